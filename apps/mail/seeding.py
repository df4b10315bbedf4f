"""The mailbox that an episode starts with."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.mail import content
from phoneworld.apps.mail.app import mail
from phoneworld.apps.mail.post import Conversation, Party, address_book, owner
from phoneworld.apps.mail.records import Draft, Email, Label, Preferences, Rule, Thread
from phoneworld.language import Say, Words, say
from phoneworld.phone import World, fills
from phoneworld.world import Attachment, File, add_acquaintances, attach, make_file, seed_contacts

mail.setup(seed_contacts)
mail.backlog(add_acquaintances)


class Letter(NamedTuple):
    """One email of a conversation to add. With no `to`, it is to the owner."""

    sender: Party
    body: Words
    files: Sequence[File] = ()
    to: Sequence[Party] = ()
    cc: Sequence[Party] = ()


def add_thread(world: World, subject: Words, letters: Sequence[Letter], at: datetime, **fields: Any) -> Conversation:
    """Stores a conversation whose last email came `at` that time. `fields` are those of `Thread`."""
    thread, me = world.state.add(Thread(subject=world.tr(subject), **fields)), owner(world)
    emails = [
        Email(
            thread=thread.id,
            subject="Re: " * (place > 0) + thread.subject,
            sender=letter.sender.address,
            name=letter.sender.name,
            to=tuple(sorted(own.address for own in letter.to or [me])),
            cc=tuple(sorted(own.address for own in letter.cc)),
            body=world.tr(letter.body),
            files=tuple(attach(world, file) for file in letter.files),
            at=at - timedelta(minutes=47 * (len(letters) - 1 - place)),
        )
        for place, letter in enumerate(letters)
    ]
    return Conversation(thread, [world.state.add(email) for email in emails])


def greeted(sender: Party, to: Words, text: Words) -> Say:
    """The text between a greeting and the sender's name."""
    return say(*content.GREETING, to=to, text=text, name=sender.name)


def daytime(world: World, rng: Random, days_ago: int) -> datetime:
    """A waking hour of that day, and never in the future."""
    at = datetime.combine(world.now.date() - timedelta(days=days_ago), time(rng.randint(9, 21), rng.randrange(60)))
    return at if at < world.now else world.now - timedelta(minutes=rng.randint(5, 90))


@mail.setup
@fills("mail", Attachment)
def seed_mailbox(world: World) -> None:
    rng, tr, me, people = world.random("mail"), world.tr, owner(world), address_book(world)
    world.state.add(Preferences(id=0, signature=tr(rng.choice(content.SIGNATURES))))
    for name in content.LABELS:
        world.state.add(Label(name=tr(name)))
    world.state.add(Rule(sender="billing@clearwave.example.com", label=tr(content.BILLS)))
    world.state.add(Rule(subject=tr(content.TALKS[0][2][0]), label=tr(content.WORK)))
    for place, (label, file, (subject, *texts)) in enumerate(rng.sample(content.TALKS, len(content.TALKS))):
        (other, copied), n, days = rng.sample(people, 2), rng.randint(11, 39), place * place // 7
        first = say(*texts[0], n=n)
        page = say("{a}\n{b}", "{a}\n{b}", a=subject, b=first)
        files = [make_file(world, tr(file), page, days_ago=days, size=n * 7100)] if file else []
        letters = [Letter(other, greeted(other, me.name, first), files, cc=[copied] * (label is content.WORK))]
        letters += [
            Letter(other, text) if turn % 2 else Letter(me, text, to=[other]) for turn, text in enumerate(texts[1:])
        ]
        add_thread(
            world,
            subject,
            letters,
            daytime(world, rng, days),
            folder="bin" if place in (9, 15) else "archive" if place in (11, 16) else "inbox",
            labels=(tr(label),) if label else (),
            starred=place % 5 == 2,
            snoozed=datetime.combine(world.now.date() + timedelta(days=place), time(8)) if place in (5, 8) else None,
            unread=place < 8 and len(letters) % 2 == 1,
        )
    for category, address, (name, *words) in content.SERVICES:
        for subject, text in zip(words[::2], words[1::2], strict=True):
            n, days = rng.randint(11, 89), rng.randrange(28)
            body = say(*content.FOOTER, text=say(*text, n=n), name=name)
            add_thread(
                world,
                say(*subject, n=n),
                [Letter(Party(tr(name), address), body)],
                daytime(world, rng, days),
                folder="spam" if category == "spam" else "inbox",
                category="primary" if category == "spam" else category,
                labels=(tr(content.BILLS),) * address.startswith("billing"),
                unread=days < 12,
            )
    for subject, text in content.DRAFTS:
        at = daytime(world, rng, rng.randint(1, 9))
        world.state.add(Draft(subject=tr(subject), body=tr(text), to=(rng.choice(people).address,), at=at))
