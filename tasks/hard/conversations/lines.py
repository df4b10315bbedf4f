"""One message of a conversation, before it is planted."""

from typing import NamedTuple

from phoneworld.formats import money
from phoneworld.language import Words
from phoneworld.tasks.hard.story import text
from phoneworld.world import Contact


class Line(NamedTuple):
    """A message from a contact, or from the owner if `sender` is None. With `cents` it is a WeChat transfer."""

    sender: Contact | None
    words: Words
    cents: int = 0
    status: str = "waiting"

    @property
    def shown(self) -> Words:
        """What the solution looks for on the screen."""
        return money(self.cents) if self.cents else self.words


def mine(pair: str, **values: object) -> Line:
    """A message from the owner, as "中文|English"."""
    return Line(None, text(pair, **values))


def said(sender: Contact, pair: str, **values: object) -> Line:
    """A message from this contact, as "中文|English"."""
    return Line(sender, text(pair, **values))


def as_line(part: Line | Words, friend: Contact) -> Line:
    """Bare words are the friend's."""
    return part if isinstance(part, Line) else Line(friend, part)
