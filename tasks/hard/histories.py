"""Conversations that run over days and several screens, with the facts among talk on the same subject."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice

from phoneworld.apps.messages import messages
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import ME, ChatGroup, Message, Unread
from phoneworld.formats import money
from phoneworld.language import Words
from phoneworld.phone import Payment
from phoneworld.tasks.hard.filler.everyday import CATCHING_UP_TALK
from phoneworld.tasks.hard.filler.parsing import Exchange
from phoneworld.tasks.hard.props import drop_bills
from phoneworld.tasks.hard.story import Line, Story, text
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.wechat import shared as chats
from phoneworld.world import Contact, Sms

Days = Mapping[int, Sequence[Line | Words]]
"""What was said so many days ago. Bare words are the friend's."""


def mine(pair: str, **values: object) -> Line:
    """A message from the owner, as "中文|English"."""
    return Line(None, text(pair, **values))


def said(sender: Contact, pair: str, **values: object) -> Line:
    """A message from this contact, as "中文|English"."""
    return Line(sender, text(pair, **values))


def forget_money(s: Story, *people: Contact) -> None:
    """Removes the seeded payments to and from these people, which could be taken for part of the story."""
    drop_bills(s.world, lambda row: row.payee in {own.name for own in people})


class History:
    """Plants one story's conversations. Each day has `gap` exchanges on the topic, and then on other things."""

    def __init__(self, s: Story, topic: Sequence[Exchange] = ()) -> None:
        self.s = s
        self._idle = cycle([own for pool in (topic, CATCHING_UP_TALK) for own in s.rng.sample(pool, len(pool))])

    def plant(self, chat: Contact | ChatGroup, days: Days, gap: int = 2) -> list[Words]:
        """Makes this the whole of a WeChat chat, and returns the facts as they show, oldest first."""
        s = self.s
        people = [chat] if isinstance(chat, Contact) else [s.state.row(Contact, id) for id in chat.members]
        s.state.delete(*s.state.all(Message, chat=chat.id))
        facts = []
        for line, minutes_ago, is_fact in self._lines(people, days, gap):
            transfer = {"kind": "transfer", "cents": line.cents, "status": line.status} if line.cents else {}
            sender = line.sender.id if line.sender else ME
            row = chats.plant_message(s.world, chat.id, line.words, minutes_ago, sender=sender, **transfer)
            if line.status == "taken":
                cents = -row.cents if line.sender else row.cents
                s.state.add(
                    Payment(app=wechat.id, payee=chat.name, title=row.text, cents=cents, method="balance", at=row.at)
                )
            if is_fact:
                facts.append(money(line.cents) if line.cents else line.words)
        s.state.delete(*s.state.all(Unread, id=chat.id))
        return facts

    def chat(self, chat: Contact | ChatGroup, days: Days, gap: int = 2) -> None:
        """Plants a WeChat chat, and reads it from its oldest fact down."""
        facts = self.plant(chat, days, gap)
        self.s.open_chat(chat)
        self.s.see(*facts)

    def sms(self, friend: Contact, days: Days, gap: int = 2) -> None:
        """Makes this the whole of the texts with a friend, and reads them."""
        s, lines = self.s, list(self._lines([friend], days, gap))
        s.state.delete(*s.state.all(Sms, phone=friend.phone))
        for line, minutes_ago, _ in lines:
            row = texts.plant_sms(s.world, friend.phone, line.words, minutes_ago, mine=line.sender is None)
            s.state.update(row, read=True)
        s.open(messages, *texts.open_thread(friend.phone))
        s.see(*(line.words for line, _, is_fact in lines if is_fact))

    def _lines(self, people: Sequence[Contact], days: Days, gap: int) -> Iterator[tuple[Line, int, bool]]:
        """Yields each line, its age in minutes, and whether it is a fact."""
        rng = self.s.rng
        for ago in sorted(days, reverse=True):
            idle = []
            for remark, reply in islice(self._idle, gap):
                first, second = rng.sample([*people, None], 2) if len(people) > 1 else (people[0], None)
                idle += [(Line(first, remark), False), (Line(second, reply), False)]
            facts = [(own if isinstance(own, Line) else Line(people[0], own), True) for own in days[ago]]
            # Each day ends in idle talk, so that a list's preview gives nothing away.
            cut, last = 2 * rng.randrange(gap), ago * 24 * 60 + rng.randint(5, 20)
            lines = [*idle[:cut], *facts, *idle[cut:]]
            for at, (line, is_fact) in enumerate(lines):
                yield line, last + len(lines) - at, is_fact
