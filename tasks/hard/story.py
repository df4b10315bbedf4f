"""A hard task is written as a story: each call plants what the phone holds, and adds the moves that read or do it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from random import Random
from typing import Any

from phoneworld.apps.alipay import alipay
from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.app import tabs as calendar_tabs
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import ME, ChatGroup, Message
from phoneworld.apps.wechat.screens import chats as chat_screens
from phoneworld.features.journeys import moment, today
from phoneworld.formats import signed
from phoneworld.kit import DRAFT
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import App, Go, Payment, Record, World
from phoneworld.tasks import Move, Tap, Task, Template, Type, summary_of
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.hard.filler.parsing import Exchange
from phoneworld.tasks.hard.props import day_of
from phoneworld.tasks.hard.script import BACK, Script
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import Expected, Just
from phoneworld.world import Contact


def text(pair: str, **values: object) -> Say:
    """Returns the `Say` for "中文|English", with `{name}` filled in from the keywords."""
    zh, en = pair.split("|")
    return say(zh, en, **values)


class Story(Script):
    """A script that knows the everyday apps: their groups, notes, events and bills. `conversations` plants chats."""

    def __init__(self, world: World, rng: Random) -> None:
        super().__init__(world, rng)
        self.state, self.today = world.state, today(world)
        self.used_talk: list[Exchange] = []
        self._over_chat_list = False

    def open(self, app: App[Any], *moves: Move) -> None:
        """Starts on the app's first screen."""
        self._over_chat_list = False
        super().open(app, *moves)

    def friends(self, count: int) -> list[Contact]:
        """Draws different contacts."""
        return chats.pick_friends(self.world, self.rng, count)

    def clear(self, *tables: type[Record]) -> None:
        """Empties tables whose seeded rows could give a second right outcome."""
        for own in tables:
            self.state.delete(*self.state.all(own))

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

    def open_sms(self, friend: Contact) -> None:
        """Goes to the texts with a friend."""
        self.open(messages, *texts.open_thread(friend.phone))

    def ago(self, message: Message) -> int:
        """How many minutes old a message is, for planting what it points to."""
        return (self.world.now - message.at) // timedelta(minutes=1)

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

    def busy(self, *spans: tuple[int, int, int]) -> None:
        """Makes these (day, start, end) the only events of their days, and reads them in the schedule."""
        self.free_days(*(day for day, _, _ in spans))
        titles = events.unused_titles(self.world, self.rng, len(spans))
        rows = [self.event(title, *span) for title, span in zip(titles, sorted(spans), strict=True)]
        self.open_schedule()
        self.see(*(row.title for row in rows))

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


def hard(app: App[Any]) -> Callable[[Callable[[Story], Task]], Template]:
    """Returns a decorator that makes the template `hard.<the function's name>`, which is mainly about `app`.

    A phone offers it, in the test split, once its group's `TEMPLATES` lists it.
    """

    def make(write: Callable[[Story], Task]) -> Template:
        id = f"hard.{write.__name__}"
        return Template(id, app, lambda world, rng: write(Story(world, rng)), 4, "test", "", summary_of(write))

    return make
