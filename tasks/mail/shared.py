"""Planting, moves and checks for Mail. `find`, `open_*` and `write` start on its first screen.

ann, bob = correspondents(world, rng, 2)
bill = plant_thread(world, rng, "Bill", Letter(ann, "Attached.", [make_file(world, "bill.pdf", "¥20")]))
moves = [*open_thread(bill), *answer(bill, "forward", to=[bob]), SEND]
check = forwarded(bill.emails[-1], [bob])
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from phoneworld.apps.mail import acting, boxes, composing, preferences
from phoneworld.apps.mail.listing import select
from phoneworld.apps.mail.post import Conversation, Party, address_book, answering, owner
from phoneworld.apps.mail.reading import conversation
from phoneworld.apps.mail.records import NONE, Addresses, Email, Thread
from phoneworld.apps.mail.searching import search
from phoneworld.apps.mail.seeding import Letter, add_thread, daytime, greeted
from phoneworld.describing import listed, quoted
from phoneworld.kit import QUERY, toggle_choice
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Context, Do, Go, Handler, Screen, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks.families import pick_files, pick_photos
from phoneworld.verifiers import AllOf, Caption, Check, Inserted, Like, SameText, normalised
from phoneworld.world import File, make_file

TOPICS = pairs(
    "展会筹备|Trade fair plan;年度预算|Annual budget;官网改版|Website refresh;仓库盘点|Stock count;"
    "客户回访|Client survey;培训安排|Training schedule;办公室装修|Office refit;供应商名单|Supplier shortlist"
)
"""Subjects that no starting mail has."""
REMARKS = pairs(
    "我把要点整理好了，你有空看一下。|I have pulled the main points together. Have a look when you can.;"
    "和大家聊过了，基本没有异议，就等你的意见。|I have talked to the others and nobody objects, so it is over to you.;"
    "进度比预想的快，细节我们见面再说。|It is going faster than we thought. Let us cover the details in person."
)
SEND, COMPOSE = Tap(composing.send), Tap(Go(composing.compose, "new", NONE))
TO_SETTINGS = Tap(preferences.options)


def correspondents(world: World, rng: Random, count: int) -> list[Party]:
    """Contacts with an address, whose names are in no other's and not the owner's."""
    people = address_book(world)
    names = [own.name.casefold() for own in (*people, owner(world))]
    return rng.sample([own for own in people if sum(own.name.casefold() in name for name in names) == 1], count)


def letter(
    world: World, sender: Party, text: Words, *files: File, to: Sequence[Party] = (), cc: Sequence[Party] = ()
) -> Letter:
    """A `Letter` that greets the owner and is signed."""
    return Letter(sender, greeted(sender, owner(world).name, text), files, to, cc)


def paper(world: World, name: Words, *lines: Words) -> File:
    """A one-page PDF to attach, headed by its name. It is in no folder of the phone."""
    return make_file(world, f"{world.tr(name)}.pdf", join(name, *lines, by="\n"))


def plant_thread(
    world: World, rng: Random, subject: Words, *letters: Letter, days_ago: int | None = None, **fields: Any
) -> Conversation:
    """Adds a conversation to the inbox, from the last week unless `days_ago` is given. `fields` are a `Thread`'s."""
    days = rng.randint(1, 6) if days_ago is None else days_ago
    return add_thread(world, subject, letters, daytime(world, rng, days), **fields)


def plant_rivals(
    world: World, rng: Random, subject: Words, sender: Party, other: Party, *files: File, **fields: Any
) -> None:
    """Adds two look-alikes: the subject from someone else, and a longer one from the sender."""
    plant_thread(world, rng, subject, letter(world, other, rng.choice(REMARKS), *files), **fields)
    longer = say("{it}（去年）", "{it} (last year)", it=subject)
    plant_thread(world, rng, longer, letter(world, sender, rng.choice(REMARKS), *files), **fields)


def find(words: Words) -> list[Move]:
    return [Tap(search, free=True), Type(QUERY, words, free=True)]


def tap_thread(own: Conversation) -> Move:
    return Tap(Go(conversation, own.thread.id))


def open_thread(own: Conversation, query: Words = "") -> list[Move]:
    """Searches for the subject, or for `query` if the instruction does not give that."""
    return [*find(query or own.thread.subject), tap_thread(own)]


def open_box(name: str) -> list[Move]:
    return [Tap(boxes.drawer), Tap(Do(boxes.open_box, name))]


def tick(chosen: Sequence[Conversation]) -> list[Move]:
    """On a list: selects these, from the top down."""
    newest_first = sorted(chosen, key=lambda own: own.emails[-1].at, reverse=True)
    return [Tap(Do(select, own.thread.id)) for own in newest_first]


def from_menu(screen: Screen[...]) -> list[Move]:
    """Over a selection or an open conversation: the line of its menu that leads to this screen."""
    return [Tap(acting.menu), Tap(Handler(Context.swap, (screen,)))]


def move_to(folder: str) -> Move:
    return Tap(Handler(acting.move, (folder,)))


def label_as(name: str, new: bool = False) -> list[Move]:
    """Over a selection or an open conversation."""
    choosing = [Tap(acting.name_label), *name_label(name)] if new else [Tap(Do(toggle_choice, "labels", name))]
    return [*from_menu(acting.label_as), *choosing, Tap(acting.save_labels)]


def name_label(name: Words) -> list[Move]:
    return [Type(acting.NAME, name), Tap(acting.save_label)]


def fill(
    to: Sequence[Party] = (),
    subject: Words = "",
    body: Words = "",
    *,
    cc: Sequence[Party] = (),
    bcc: Sequence[Party] = (),
    files: Sequence[File] = (),
    photos: Sequence[File] = (),
) -> list[Move]:
    """On an open composer, such as the share sheet's. A contact is found by name; a `Party` with no name is typed."""
    moves: list[Move] = [Tap(Set(composing.COPIES, True))] if cc or bcc else []
    for key, people in (("to", to), ("cc", cc), ("bcc", bcc)):
        for name, address in people:
            picking: list[Move] = [Type(key, name, free=True), Tap(Do(composing.add_recipients, key, address))]
            moves += picking if name else [Type(key, address, submit=True)]
    moves += [Type(key, text) for key, text in ((composing.SUBJECT, subject), (composing.BODY, body)) if text]
    if files:
        moves += [Tap(composing.attach_menu), Tap(Do(composing.attach_from, False)), *pick_files(*files)]
    if photos:
        moves += [Tap(composing.attach_menu), Tap(Do(composing.attach_from, True)), *pick_photos(*photos)]
    return moves


def write(to: Sequence[Party], subject: Words, body: Words = "", **more: Any) -> list[Move]:
    """Writes a new email and sends it. `more` is as for `fill`."""
    return [COMPOSE, *fill(to, subject, body, **more), SEND]


def answer(own: Conversation, how: str, **more: Any) -> list[Move]:
    """On an open conversation: starts a "reply", an "all" or a "forward" of its last email, and fills it in."""
    return [Tap(Go(composing.compose, how, own.emails[-1].id)), *fill(**more)]


def addresses(people: Sequence[Party]) -> Addresses:
    return tuple(sorted(own.address for own in people))


def _text(words: Words | Like) -> Like:
    """With no words, a short covering note passes too."""
    if isinstance(words, Like):
        return words
    return (
        SameText(words)
        if words
        else Caption("fyi forward forwarding attached attachment see email 转发 附件 查收 邮件")
    )


def sent(
    to: Sequence[Party],
    subject: Words | Like,
    body: Words | Like = "",
    *,
    cc: Sequence[Party] = (),
    bcc: Sequence[Party] = (),
    **fields: Any,
) -> Check:
    """One new email to just these people. For attachments, give `files=attached(world, ...)`."""
    email = Inserted(
        Email,
        to=addresses(to),
        cc=addresses(cc),
        bcc=addresses(bcc),
        subject=_text(subject),
        body=_text(body),
        **fields,
    )
    return AllOf(email, Inserted(Thread, subject=_text(subject), folder="archive"))


def replied(world: World, own: Conversation, body: Words | Like, how: str = "reply", **fields: Any) -> Check:
    """One reply to the conversation's last email: to its sender or, with "all", to everyone on it."""
    start = answering(world, own.emails[-1], how)
    return Inserted(
        Email, thread=start.thread, subject=start.subject, to=start.to, cc=start.cc, body=_text(body), **fields
    )


def forwarded(email: Email, to: Sequence[Party], note: Words | Like = "") -> Check:
    """That email passed on, with its attachments."""
    subject = f"Fwd: {email.subject.removeprefix('Re: ').removeprefix('Fwd: ')}"
    return Inserted(
        Email,
        forwarded=email.id,
        subject=subject,
        to=addresses(to),
        body=_text(note),
        files=email.files,
        link=email.link,
    )


def just_labels(*names: str) -> Like:
    """A matcher for a conversation's labels, one of which the agent has typed."""
    typed = [SameText(name) for name in names]
    return Like(
        listed(map(quoted, names)),
        lambda found: len(found) == len(names) and all(any(map(own.holds_for, found)) for own in typed),
    )


def same_address(address: str) -> Like:
    return Like(quoted(address), lambda found: normalised(found) == address)


def plant_mail(world: World, rng: Random, **fields: Any) -> tuple[Conversation, dict[str, Words]]:
    """One email among its look-alikes, and the words `{who}` and `{it}` that tell it from them."""
    (sender, other), subject = correspondents(world, rng, 2), rng.choice(TOPICS)
    plant_rivals(world, rng, subject, sender, other, **fields)
    own = plant_thread(world, rng, subject, letter(world, sender, rng.choice(REMARKS)), **fields)
    return own, {"who": sender.name, "it": subject}


def shop(world: World, rng: Random) -> tuple[Party, Party]:
    """A firm that has not written before, and another whose name starts alike."""
    stem = rng.choice(pairs("松果|Pinecone;蓝鹭|Blueheron;麦穗|Wheatear;白桦|Birchway"))
    one, other = (
        Party(world.tr(join(stem, trade, by=Say("", " "))), f"mail@{stem.en}-{trade.en}.example.com".lower())
        for trade in rng.sample(pairs("文具|Stationery;印务|Print;花艺|Flowers;租车|Cars"), 2)
    )
    return one, other
