"""Conversations that have just arrived, and have a badge."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.wechat.records import ChatGroup
from phoneworld.language import Say, Words
from phoneworld.tasks import Fling, Move, See
from phoneworld.tasks.hard.conversations.lines import Line, as_line, said
from phoneworld.tasks.hard.conversations.posting import people_in, post_chat, post_sms
from phoneworld.tasks.hard.filler.everyday import EVERYDAY_REMARKS
from phoneworld.tasks.hard.story import Story
from phoneworld.world import Contact

POINTERS = (
    "@{me} 我还有点事要补充，私聊跟你说|@{me} I have something to add. I'll message you directly",
    "@{me} 有个变动，我单独发你|@{me} there's a change, which I'll send you privately",
    "@{me} 等下看一眼我的私信，跟这事有关|@{me} look out for a private message from me about this",
)


class Chatter:
    """Deals out one subject's remarks in a drawn order, each of them once, to set facts screens apart."""

    def __init__(self, rng: Random, remarks: Sequence[Say], people: Sequence[Contact] = ()) -> None:
        self._rng, self._left, self._people = rng, rng.sample(remarks, len(remarks)), people

    def __call__(self, count: int) -> list[Words]:
        """The next remarks, for a conversation with one friend."""
        return [self._left.pop() for _ in range(count)]

    def lines(self, count: int) -> list[Line]:
        """The next remarks, each from one of a group's members."""
        return [Line(self._rng.choice(self._people), words) for words in self(count)]


def unread_chat(
    s: Story,
    chat: Contact | ChatGroup,
    *parts: Line | Words,
    noise: int = 1,
    minutes_ago: int = 15,
    aside: tuple[Contact, Words] | None = None,
) -> None:
    """Makes these lines and `noise` everyday remarks the whole of a WeChat chat, and reads them.

    `aside` is a member of the group and what they add in private. They mention it on the screen that the chat opens on.
    """
    rng, people = s.rng, people_in(s.world, chat)
    lines = [as_line(part, people[0]) for part in parts]
    newest_first = [line.shown for line in reversed(lines)]
    for count, words in enumerate(rng.sample(EVERYDAY_REMARKS, noise)):
        # The first goes last, so that the list of chats gives nothing away.
        lines.insert(rng.randint(1, len(lines)) if count else len(lines), Line(rng.choice(people), words))
    timed = [(line, minutes_ago + 2 * (len(lines) - at)) for at, line in enumerate(lines)]
    moves: list[Move] = [See(words) for words in newest_first]
    if aside:
        pointer = said(aside[0], POINTERS[aside[0].id % len(POINTERS)], me=s.world.owner.name)
        timed.insert(-1, (pointer, timed[-1][1]))
        # Looking for each older line starts from the bottom again, so one more row could cost many swipes.
        moves = [Fling("top"), *reversed(moves), See(pointer.words)]
    post_chat(s.world, chat, timed, seen=False)
    s.open_chat(chat)
    s.then(*moves)
    s.learn(*newest_first)
    if aside:
        _write_privately(s, people, *aside)


def _write_privately(s: Story, members: Sequence[Contact], friend: Contact, words: Words) -> None:
    """Two other members write about nothing, so that a badge alone does not tell which chat matters."""
    others = [own for own in members if own.id != friend.id]
    for person in s.rng.sample([friend, *s.rng.sample(others, 2)], 3):
        parts = [words] if person is friend else []
        unread_chat(s, person, *parts, noise=1 if parts else 2, minutes_ago=s.rng.randint(0, 5))


def unread_sms(s: Story, friend: Contact, *lines: Words, minutes_ago: int = 1) -> None:
    """Makes these the only texts from a friend, and reads them. By default they are newer than any chat."""
    timed = [(Line(friend, words), minutes_ago + len(lines) - 1 - at) for at, words in enumerate(lines)]
    post_sms(s.world, friend, timed, seen=False)
    s.open_sms(friend)
    s.see(*reversed(lines))
