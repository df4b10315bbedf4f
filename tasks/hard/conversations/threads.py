"""A long chat of one sitting, which the owner has seen."""

from collections.abc import Sequence

from phoneworld.apps.wechat.records import ChatGroup, Message
from phoneworld.language import Words
from phoneworld.tasks import Fling
from phoneworld.tasks.hard.conversations.lines import Line, as_line
from phoneworld.tasks.hard.conversations.posting import people_in, post_chat
from phoneworld.tasks.hard.filler.everyday import EVERYDAY_TALK
from phoneworld.tasks.hard.filler.parsing import Exchange
from phoneworld.tasks.hard.story import Story
from phoneworld.world import Contact


def thread(
    s: Story, chat: Contact | ChatGroup, topic: Sequence[Exchange], *parts: Line | Words | int, minutes_ago: int = 15
) -> list[Message]:
    """Makes these parts the whole of a WeChat chat, reads it from the top, and returns the messages of the facts.

    A number stands for so many exchanges of idle talk.
    """
    people = people_in(s.world, chat)
    lines: list[Line] = []
    facts: list[int] = []
    for part in parts:
        if isinstance(part, int):
            for _ in range(part):
                speakers = [chat, None] if isinstance(chat, Contact) else s.rng.sample([*people, None], 2)
                lines += map(Line, speakers, _draw_exchange(s, topic))
        else:
            facts.append(len(lines))
            lines.append(as_line(part, people[0]))
    timed = [(line, minutes_ago + 2 * (len(lines) - 1 - at)) for at, line in enumerate(lines)]
    rows = post_chat(s.world, chat, timed, seen=True)
    s.open_chat(chat)
    s.then(Fling("top"))
    s.see(*(lines[at].shown for at in facts))
    return [rows[at] for at in facts]


def _draw_exchange(s: Story, topic: Sequence[Exchange]) -> Exchange:
    """Mostly on the topic. Nothing is said twice in a story until the topic and everyday talk are both used up."""
    own, other = ([it for it in pool if it not in s.used_talk] for pool in (topic, EVERYDAY_TALK))
    if not (own or other):
        s.used_talk.clear()
        return _draw_exchange(s, topic)
    s.used_talk.append(s.rng.choice(own if own and (not other or s.rng.random() < 0.7) else other))
    return s.used_talk[-1]
