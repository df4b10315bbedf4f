"""Conversations that run over days, which the owner has seen."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from phoneworld.apps.wechat.records import ChatGroup
from phoneworld.language import Words
from phoneworld.tasks.hard.conversations.lines import Line, as_line
from phoneworld.tasks.hard.conversations.posting import Timed, people_in, post_chat, post_sms
from phoneworld.tasks.hard.filler.everyday import CATCHING_UP_TALK
from phoneworld.tasks.hard.filler.parsing import Exchange
from phoneworld.tasks.hard.story import Story
from phoneworld.world import Contact

Days = Mapping[int, Sequence[Line | Words]]
"""What was said so many days ago. Bare words are the friend's."""


class History:
    """Plants one story's conversations. Each day has `gap` exchanges on the topic, and then on other things."""

    def __init__(self, s: Story, topic: Sequence[Exchange] = ()) -> None:
        self._s = s
        self._idle = cycle([own for pool in (topic, CATCHING_UP_TALK) for own in s.rng.sample(pool, len(pool))])

    def plant(self, chat: Contact | ChatGroup, days: Days, gap: int = 2) -> list[Words]:
        """Makes this the whole of a WeChat chat, and returns the facts as they show, oldest first."""
        timed, facts = self._lay_out(people_in(self._s.world, chat), days, gap)
        post_chat(self._s.world, chat, timed, seen=True)
        return facts

    def chat(self, chat: Contact | ChatGroup, days: Days, gap: int = 2) -> None:
        """Plants a WeChat chat, and reads it from its oldest fact down."""
        facts = self.plant(chat, days, gap)
        self._s.open_chat(chat)
        self._s.see(*facts)

    def sms(self, friend: Contact, days: Days, gap: int = 2) -> None:
        """Makes this the whole of the texts with a friend, and reads them."""
        timed, facts = self._lay_out([friend], days, gap)
        post_sms(self._s.world, friend, timed, seen=True)
        self._s.open_sms(friend)
        self._s.see(*facts)

    def _lay_out(self, people: Sequence[Contact], days: Days, gap: int) -> tuple[list[Timed], list[Words]]:
        """Returns every line with its age, and the facts as they show."""
        rng = self._s.rng
        timed: list[Timed] = []
        shown: list[Words] = []
        for ago in sorted(days, reverse=True):
            idle = []
            for remark, reply in islice(self._idle, gap):
                first, second = rng.sample([*people, None], 2) if len(people) > 1 else (people[0], None)
                idle += [Line(first, remark), Line(second, reply)]
            facts = [as_line(part, people[0]) for part in days[ago]]
            # Each day ends in idle talk, so that a list's preview gives nothing away.
            cut, last = 2 * rng.randrange(gap), ago * 24 * 60 + rng.randint(5, 20)
            lines = [*idle[:cut], *facts, *idle[cut:]]
            timed += [(line, last + len(lines) - at) for at, line in enumerate(lines)]
            shown += [line.shown for line in facts]
        return timed, shown
