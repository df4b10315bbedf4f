"""A hard task is written as a story: each call plants what the phone holds, and adds the moves that read or do it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import Any, NamedTuple

from phoneworld import Action
from phoneworld.apps.alipay import alipay
from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.app import tabs as calendar_tabs
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import ME, ChatGroup, Message, Unread
from phoneworld.apps.wechat.screens import chats as chat_screens
from phoneworld.features.journeys import moment, today
from phoneworld.formats import money, signed
from phoneworld.kit import DRAFT
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import App, Go, Handler, Payment, Record, World
from phoneworld.tasks import Act, Fling, Move, Open, See, Tap, Task, Template, Type, summary_of, wording
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.hard.filler.everyday import EVERYDAY_REMARKS, EVERYDAY_TALK
from phoneworld.tasks.hard.filler.parsing import Exchange
from phoneworld.tasks.hard.props import day_of
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Allow, Answer, Caption, Check, Expected, Just, Like, Saw, normalised
from phoneworld.world import Contact, Sms

TEMPLATES: dict[str, Template] = {}
BACK = Act(Action("key", key="back"), free=True)
CUE = 14
"""So many characters of a text are evidence that it was read, since a preview may cut off the rest."""
POINTERS = (
    "@{me} 我还有点事要补充，私聊跟你说|@{me} I have something to add. I'll message you directly",
    "@{me} 有个变动，我单独发你|@{me} there's a change, which I'll send you privately",
    "@{me} 等下看一眼我的私信，跟这事有关|@{me} look out for a private message from me about this",
)


def text(pair: str, **values: object) -> Say:
    """Returns the `Say` for "中文|English", with `{name}` filled in from the keywords."""
    zh, en = pair.split("|")
    return say(zh, en, **values)


class Line(NamedTuple):
    """A WeChat message from a contact, or from the owner if `sender` is None. With `cents` it is a transfer."""

    sender: Contact | None
    words: Words
    cents: int = 0
    status: str = "waiting"


class Story:
    """Collects one task's solution and checks, in the order in which an agent would go through the apps."""

    def __init__(self, world: World, rng: Random) -> None:
        self.world, self.rng, self.state, self.today = world, rng, world.state, today(world)
        self._moves: list[Move] = []
        self._checks: list[Check] = []
        self._allowed: list[Allow] = []
        self._app: App[Any] = wechat
        self._cues: dict[App[Any], list[str]] = {}
        self._changed: set[App[Any]] = set()
        self._read: list[Words] = []
        self._over_chat_list = False
        self._read_upwards: dict[int, slice] = {}
        self._said: list[Exchange] = []

    def friends(self, count: int) -> list[Contact]:
        """Draws different contacts."""
        return chats.pick_friends(self.world, self.rng, count)

    def clear(self, *tables: type[Record]) -> None:
        """Empties tables whose seeded rows could give a second right outcome."""
        for own in tables:
            self.state.delete(*self.state.all(own))

    def open(self, app: App[Any], *moves: Move) -> None:
        """Starts on the app's first screen."""
        self._app, self._over_chat_list = app, False
        self.then(Open(app), *moves)

    def then(self, *moves: Move) -> None:
        """Goes on from the screen that the last move left."""
        self._moves += moves

    def work_out(self, *moves: Move) -> None:
        """Like `then`, for moves that type what no screen shows, such as a sum."""
        self.then(*(replace(move, free=True) if isinstance(move, Type) else move for move in moves))

    def see(self, *shown: Words) -> None:
        """Scrolls to each text. Any one of them is evidence that the app was consulted."""
        self.then(*map(See, shown))
        self._read += shown
        self.accept(*shown)

    def accept(self, *shown: Words) -> None:
        """Adds evidence that the open app was consulted, which another route may meet in place of the solution's."""
        self._cues.setdefault(self._app, []).extend(self.world.tr(words)[:CUE] for words in shown)

    def inspect(self, page: Handler, *shown: Words) -> None:
        """Opens a row's own page, reads these texts and comes back."""
        self.then(Tap(page, free=True))
        self.see(*shown)
        self.then(BACK)

    def expect(self, *checks: Check, allow: Sequence[Allow] = ()) -> None:
        """Adds checks of what the open app should have changed."""
        self._checks += checks
        self._allowed += allow
        self._changed.add(self._app)

    def answer(self, expected: Expected, *derived_from: Words) -> None:
        """Makes the task a question."""
        self._checks.append(Answer(expected, derived_from))

    def group(self, name: str, members: Sequence[Contact]) -> ChatGroup:
        """Gives one of the owner's WeChat groups this name, as "中文|English", and these members."""
        ids, old = tuple(sorted(member.id for member in members)), chats.pick_group(self.world, self.rng)
        return self.state.update(old, name=self.world.tr(text(name)), members=ids, admin=ME, notice="")

    def open_chat(self, chat: Contact | ChatGroup) -> None:
        """Goes to a WeChat chat by the list of chats, or by a search if it has no messages."""
        if self.state.find(Message, chat=chat.id) is None:
            self.open(wechat, *chats.open_chat(self.world, chat.id))
            return
        if self._over_chat_list:
            self.then(BACK)
        else:
            self.open(wechat)
        self.then(Tap(Go(chat_screens.chat, chat.id)))
        self._over_chat_list = True

    def chat(
        self, chat: Contact | ChatGroup, *lines: Line | Words, noise: int = 6, minutes_ago: int = 15
    ) -> list[Message]:
        """Makes these lines, among small talk, the whole of a chat, and reads them. Bare words are the friend's."""
        people = [chat] if isinstance(chat, Contact) else [self.state.row(Contact, id) for id in chat.members]
        said = [line if isinstance(line, Line) else Line(people[0], line) for line in lines]
        talk = list(said)
        for count, words in enumerate(self.rng.sample(EVERYDAY_REMARKS, noise)):
            # The first goes last, so that the list of chats gives nothing away.
            talk.insert(self.rng.randint(1, len(talk)) if count else len(talk), Line(self.rng.choice(people), words))
        self.state.delete(*self.state.all(Message, chat=chat.id), *self.state.all(Unread, id=chat.id))
        rows = [self._post(chat.id, line, minutes_ago + 2 * (len(talk) - at)) for at, line in enumerate(talk)]
        self.open_chat(chat)
        start = len(self._moves)
        self.see(*(money(line.cents) if line.cents else line.words for line in reversed(said)))
        self._read_upwards[chat.id] = slice(start, len(self._moves))
        return [row for row, line in zip(rows, talk, strict=True) if line in said]

    def thread(
        self, chat: Contact | ChatGroup, topic: Sequence[Exchange], *parts: Line | Words | int, minutes_ago: int = 15
    ) -> list[Message]:
        """Like `chat`, for a long one that the owner has seen. A number stands for so many exchanges of idle talk.

        The solution reads it from the top. With no unread badge, only a pointer on some screen leads to it.
        """
        people = [chat] if isinstance(chat, Contact) else [self.state.row(Contact, id) for id in chat.members]
        talk: list[Line] = []
        said: list[int] = []
        for part in parts:
            if isinstance(part, int):
                for _ in range(part):
                    speakers = [chat, None] if isinstance(chat, Contact) else self.rng.sample([*people, None], 2)
                    talk += map(Line, speakers, self._exchange(topic))
            else:
                said.append(len(talk))
                talk.append(part if isinstance(part, Line) else Line(people[0], part))
        self.state.delete(*self.state.all(Message, chat=chat.id))
        rows = [self._post(chat.id, line, minutes_ago + 2 * (len(talk) - 1 - at)) for at, line in enumerate(talk)]
        self.state.delete(*self.state.all(Unread, id=chat.id))
        self.open_chat(chat)
        self.then(Fling("top"))
        self.see(*(money(talk[at].cents) if talk[at].cents else talk[at].words for at in said))
        return [rows[at] for at in said]

    def _exchange(self, topic: Sequence[Exchange]) -> Exchange:
        """Mostly on the topic. Nothing is said twice until the topic and everyday talk are both used up."""
        own, other = ([it for it in pool if it not in self._said] for pool in (topic, EVERYDAY_TALK))
        if not (own or other):
            self._said.clear()
            return self._exchange(topic)
        self._said.append(self.rng.choice(own if own and (not other or self.rng.random() < 0.7) else other))
        return self._said[-1]

    def ago(self, message: Message) -> int:
        """How many minutes old a message is, for planting what it points to."""
        return (self.world.now - message.at) // timedelta(minutes=1)

    def aside(self, group: ChatGroup, friend: Contact, *lines: Line | Words) -> None:
        """After a group's chat, one member adds these lines in private, and two others write about nothing.

        That member mentions it in the group, on the screen that the chat opens on.
        """
        last = self.state.all(Message, chat=group.id)[-1]
        pointer = text(POINTERS[friend.id % len(POINTERS)], me=self.world.owner.name)
        if last.text in map(self.world.tr, EVERYDAY_REMARKS):
            # Small talk stays last, so that the list of chats gives nothing away.
            self.state.update(last, sender=friend.id, text=self.world.tr(pointer))
            chats.plant_message(self.world, group.id, last.text, self.ago(last), sender=last.sender)
        else:
            self._post(group.id, Line(friend, pointer), self.ago(last))
        if reading := self._read_upwards.pop(group.id, None):
            # Looking for each older line starts from the bottom again, so one more row could cost many swipes.
            self._moves[reading] = [Fling("top"), *reversed(self._moves[reading]), See(pointer)]
            self._read_upwards.clear()
        others = [self.state.row(Contact, id) for id in group.members if id != friend.id]
        for person in self.rng.sample([friend, *self.rng.sample(others, 2)], 3):
            said = lines if person is friend else ()
            self.chat(person, *said, noise=1 if said else 2, minutes_ago=self.rng.randint(0, 5))

    def _post(self, chat: int, line: Line, minutes_ago: int) -> Message:
        transfer = {"kind": "transfer", "cents": line.cents, "status": line.status} if line.cents else {}
        sender = line.sender.id if line.sender else ME
        row = chats.plant_message(self.world, chat, line.words, minutes_ago, sender=sender, **transfer)
        if line.sender and line.status == "taken":
            payee = line.sender.name
            self.state.add(
                Payment(app=wechat.id, payee=payee, title=row.text, cents=-row.cents, method="balance", at=row.at)
            )
        return row

    def sms(self, friend: Contact, *lines: Words, minutes_ago: int = 1) -> None:
        """Makes these the only texts from a friend, and reads them. By default they are newer than any chat."""
        self.state.delete(*self.state.all(Sms, phone=friend.phone))
        for at, words in enumerate(lines):
            texts.plant_sms(self.world, friend.phone, words, minutes_ago + len(lines) - 1 - at)
        self.open(messages, *texts.open_thread(friend.phone))
        self.see(*reversed(lines))

    def note(self, title: str, *lines: Words, stale: Sequence[Words] = ()) -> Say:
        """Plants a note and reads it, and returns its title. `stale` is the text of an old one with a like title."""
        name = text(title)
        if stale:
            old = text("{it}（去年）|{it} (last year)", it=name)
            memos.plant_note(self.world, old, join(*stale, by="\n"), 370 * 24 * 60)
        memo = memos.plant_note(self.world, name, join(*lines, by="\n"), self.rng.randint(3000, 9000))
        self.open(notes, *memos.open_note(memo))
        self.see(lines[0], lines[-1])
        return name

    def free_days(self, *days: int) -> None:
        """Removes the seeded events that fall on these days."""
        self.state.delete(*(row for row in self.state.all(Appointment) if any(map(row.falls_on, days))))

    def event(self, title: Words, day: int, start: int, end: int, **fields: Any) -> Appointment:
        """Plants an event. `fields` are its others, such as `note` and `category`."""
        words = {name: self.world.tr(value) for name, value in fields.items()}
        row = events.plant_event(self.world, title, day_of(day), start, end - start)
        return self.state.update(row, **words)

    def busy(self, *spans: tuple[int, int, int]) -> list[Appointment]:
        """Makes these (day, start, end) the only events of their days, and reads them in the schedule."""
        self.free_days(*(day for day, _, _ in spans))
        titles = events.unused_titles(self.world, self.rng, len(spans))
        rows = [self.event(title, *span) for title, span in zip(titles, sorted(spans), strict=True)]
        self.open_schedule()
        self.see(*(row.title for row in rows))
        return rows

    def open_schedule(self) -> None:
        """Opens Calendar's list of coming events."""
        self.open(calendar, Tap(calendar_tabs.open("schedule"), free=True))

    def bill(
        self, payee: Words, title: Words, cents: int, day: int, minute: int = 0, method: str = "balance"
    ) -> Payment:
        """Plants a past Alipay payment. Money that came in is negative."""
        at, tr = moment(day, minute or self.rng.randint(9 * 60, 20 * 60)), self.world.tr
        return self.state.add(
            Payment(app=alipay.id, payee=tr(payee), title=tr(title), cents=cents, method=method, at=at)
        )

    def read_bills(self, query: Words, rows: Iterable[Payment]) -> None:
        """Searches Alipay's bills, and reads these."""
        self.open(alipay)
        self.work_out(*payments.find_bills(query))
        self.see(*(signed(row.cents) for row in sorted(rows, key=lambda row: row.at, reverse=True)))

    def caption(self) -> Like:
        """Matches a label or note that was not asked for, if it keeps to the words that the agent has read."""
        return Caption(*self._read)

    def pay(self, friend: Contact, cents: int) -> None:
        """Transfers a sum in Alipay."""
        self.open(alipay, *payments.send_transfer(friend, cents, worked_out=True))
        self.expect(payments.transferred(self.world, friend.phone, cents, about=join(*self._read, by=" ")))

    def tell(self, chat: Contact | ChatGroup, value: Expected) -> None:
        """Sends a value, and nothing else, on WeChat."""
        self.open_chat(chat)
        self.work_out(Type(DRAFT, value.words), Tap(chat_screens.conversations.send))
        self.expect(chats.sent(chat.id, Just(value)))

    def tell_by_sms(self, friend: Contact, value: Expected) -> None:
        """Texts a value, and nothing else."""
        self.open(messages)
        self.work_out(*texts.send_sms(friend, value.words))
        self.expect(texts.sms_sent(friend.phone, Just(value)))

    def task(self, *wordings: str, rules: str = "|", **values: object) -> Task:
        """Returns the task. `wordings` and `rules` are "中文|English"; the rules follow whichever wording is drawn."""
        zh_rules, en_rules = rules.split("|")
        pairs = [(zh + zh_rules, f"{en} {en_rules}".strip()) for zh, en in (own.split("|") for own in wordings)]
        instruction = wording(self.rng, *pairs, **values)
        given = normalised(self.world.tr(instruction))
        # The outcome shows whether it was read well. This only keeps a guess from earning anything.
        consulted = [
            # WeChat lists Alipay's bills too.
            Saw(*dict.fromkeys(cues), app=None if app is alipay else app, what=join("the details in", app.name, by=" "))
            for app, cues in self._cues.items()
            if app not in self._changed
        ]
        return Task(
            instruction=instruction,
            verifier=AllOf(*consulted, *self._checks),
            solution=self._moves,
            may_change=self._allowed,
            carried=[words for words in self._read if normalised(self.world.tr(words)) not in given],
        )


def hard(app: App[Any]) -> Callable[[Callable[[Story], Task]], Template]:
    """Returns a decorator that registers `hard.<the function's name>` in the test split. It is mainly about `app`."""

    def register(write: Callable[[Story], Task]) -> Template:
        id = f"hard.{write.__name__}"
        TEMPLATES[id] = Template(id, app, lambda world, rng: write(Story(world, rng)), 4, "test", "", summary_of(write))
        return TEMPLATES[id]

    return register
