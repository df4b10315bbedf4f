"""Reads the three kinds of filler from their "中文|English" texts."""

from phoneworld.language import Say, phrases

Exchange = tuple[Say, ...]
"""A remark, and someone else's reply."""


def remarks(*texts: str) -> tuple[Say, ...]:
    """Each text is a message that needs no reply."""
    return phrases(*texts)


def exchanges(*texts: str) -> tuple[Exchange, ...]:
    """Each text is a remark and its reply, with " > " between them."""
    return tuple(remarks(*own.split(" > ")) for own in texts)


def paragraphs(*texts: str) -> tuple[Say, ...]:
    """Each has an empty line before it, so that a note's last lines are below the fold in either language."""
    return tuple(Say(f"\n{own.zh}", f"\n{own.en}") for own in remarks(*texts))
