"""Mail's tables."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from phoneworld.describing import HIDDEN, Shown, describe, listed, ordinal_day
from phoneworld.formats import date_and_time
from phoneworld.language import Say, Words
from phoneworld.phone import Record, World
from phoneworld.world import file_names

Ids = tuple[int, ...]
Addresses = tuple[str, ...]
NONE = -1
SWIPES = {
    "archive": Say("归档", "Archive"),
    "delete": Say("删除", "Delete"),
    "snooze": Say("延后", "Snooze"),
    "read": Say("标为已读或未读", "Mark as read or unread"),
}


class Thread(Record, table="mail.threads", ignore=("unread",)):
    """A conversation. Reading is harmless, so of its read marks only `marked_unread` counts.

    `folder` is "inbox", "archive", "spam", "bin" or "erased". `labels` holds sorted names.
    """

    subject: str
    folder: str = "inbox"
    category: str = "primary"
    starred: bool = False
    labels: tuple[str, ...] = ()
    snoozed: datetime | None = None
    unread: bool = False
    marked_unread: bool = False


class NewlyRead(Record, table="mail.newly_read", harmless=True):
    """Has the id of a conversation that came unread. Marking that unread again only puts it back."""


class Writing(Record, table="mail.writing"):
    """What an email and a draft have in common. It has no rows of its own.

    Addresses are sorted and in lower case. `link` is what the share sheet gave: a title, an app, a screen and its
    arguments. `forwarded` is the id of the email that is passed on.
    """

    subject: str = ""
    to: Addresses = ()
    cc: Addresses = ()
    bcc: Addresses = ()
    body: str = ""
    files: Ids = ()
    link: tuple[Any, ...] = ()
    forwarded: int = NONE
    thread: int = NONE


class Email(
    Writing, table="mail.emails", ledger=True, ignore=("at",), derived=("thread", "sender", "name", "signature")
):
    """A ledger, so that what was sent still shows once its conversation is erased."""

    sender: str
    name: str
    signature: str = ""
    at: datetime


class Draft(Writing, table="mail.drafts", ignore=("at",), free_to_add=True):
    """Leaving the composer saves one, so a new one is no side effect."""

    at: datetime


class Label(Record, table="mail.labels"):
    name: str


class Rule(Record, table="mail.rules"):
    """A filter for arriving mail. Its `sender` and `subject` are parts to look for."""

    sender: str = ""
    subject: str = ""
    label: str = ""
    archive: bool = False
    star: bool = False
    delete: bool = False


class Preferences(Record, table="mail.preferences"):
    signature: str = ""
    swipe: str = "archive"
    snippets: bool = True
    away: bool = False
    first_day: int = 0
    last_day: int = 0
    away_subject: str = ""
    away_text: str = ""
    contacts_only: bool = False


def _all(_: World, parts: Iterable[str]) -> Words:
    return listed(parts)


_WRITING: dict[str, Any] = {
    **{field: Shown(field, _all) for field in ("to", "cc", "bcc")},
    "files": Shown("with", file_names),
    "link": Shown("link", lambda _, link: link[0]),
    "forwarded": Shown("forwarding", Email),
    "thread": Shown("in", Thread),
}
describe(
    Thread,
    "conversation",
    labels=Shown("labels", _all),
    snoozed=Shown("snoozed until", lambda _, at: date_and_time(at)),
)
describe(Writing, "message", **_WRITING)
describe(Email, "email", by="subject sender", sender="from", name=HIDDEN, signature=HIDDEN, **_WRITING)
describe(Draft, "draft", **_WRITING)
describe(Label, "label")
describe(
    Rule, "mail filter", by="sender subject", sender="from", archive="skips the inbox", star="stars", delete="deletes"
)
describe(
    Preferences,
    "Mail settings",
    by="",
    swipe=Shown("swipe action", SWIPES),
    snippets="previews",
    away="auto-reply",
    first_day=Shown("first day", ordinal_day, special={0: "none"}),
    last_day=Shown("last day", ordinal_day, special={0: "none"}),
    away_subject="auto-reply subject",
    away_text="auto-reply message",
)
