"""The mailbox's rules: what each box holds, how mail is sent and delivered, and what filters do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from phoneworld.apps.mail.records import NONE, Email, NewlyRead, Preferences, Rule, Thread, Writing
from phoneworld.language import Say, Words, matches
from phoneworld.phone import World
from phoneworld.world import Contact

BOXES = {
    "primary": ("inbox", Say("主要", "Primary")),
    "promotions": ("tag_outline", Say("推广", "Promotions")),
    "updates": ("information_outline", Say("动态", "Updates")),
    "starred": ("star_outline", Say("已加星标", "Starred")),
    "snoozed": ("clock_outline", Say("已延后", "Snoozed")),
    "sent": ("send_outline", Say("已发送", "Sent")),
    "drafts": ("file_outline", Say("草稿", "Drafts")),
    "all": ("email_multiple_outline", Say("所有邮件", "All mail")),
    "spam": ("alert_octagon_outline", Say("垃圾邮件", "Spam")),
    "bin": ("delete_outline", Say("已删除", "Bin")),
}
"""The icon and name of each box. A label's box is `LABEL` and then its name."""
LABEL = "label:"
THROWN_OUT = ("spam", "bin")


class Party(NamedTuple):
    """Someone who writes or is written to."""

    name: str
    address: str


class Conversation(NamedTuple):
    thread: Thread
    emails: Sequence[Email]
    """Oldest first."""


def owner(world: World) -> Party:
    name = world.owner.name
    return Party(world.tr(name), f"{name.en.lower().replace(' ', '.')}@example.org")


def address_book(world: World) -> list[Party]:
    return [Party(row.name, row.email.lower()) for row in world.state.all(Contact) if row.email]


def names_by_address(world: World) -> dict[str, str]:
    return {address: name for name, address in address_book(world)} | {owner(world).address: world.tr(Say("我", "me"))}


def box_name(box: str) -> Words:
    return BOXES[box][1] if box in BOXES else box.removeprefix(LABEL)


def conversations(world: World) -> list[Conversation]:
    """All that are not erased, newest first. One that is back from a snooze counts from then."""
    emails: dict[int, list[Email]] = {}
    for email in world.state.all(Email):
        emails.setdefault(email.thread, []).append(email)
    threads = (row for row in world.state.all(Thread) if row.folder != "erased" and row.id in emails)
    found, now = [Conversation(row, emails[row.id]) for row in threads], world.now
    return sorted(
        found,
        key=lambda own: (at if (at := own.thread.snoozed) and at <= now else own.emails[-1].at, own.thread.id),
        reverse=True,
    )


def is_snoozed(world: World, thread: Thread) -> bool:
    return thread.snoozed is not None and thread.snoozed > world.now


def in_box(world: World, box: str, among: Sequence[Conversation]) -> list[Conversation]:
    me = owner(world).address

    def holds(thread: Thread, emails: Sequence[Email]) -> bool:
        if box in THROWN_OUT or thread.folder in THROWN_OUT:
            return thread.folder == box
        match box:
            case "all":
                return True
            case "starred":
                return thread.starred
            case "snoozed":
                return is_snoozed(world, thread)
            case "sent":
                return any(email.sender == me for email in emails)
        if box.startswith(LABEL):
            return box.removeprefix(LABEL) in thread.labels
        return thread.folder == "inbox" and thread.category == box and not is_snoozed(world, thread)

    return [own for own in among if holds(*own)]


def set_unread(world: World, thread: Thread, unread: bool) -> None:
    if thread.unread and not thread.marked_unread and not world.state.get(NewlyRead, thread.id):
        world.state.add(NewlyRead(id=thread.id))
    world.state.update(thread, unread=unread, marked_unread=unread and not world.state.get(NewlyRead, thread.id))


def catches(rule: Rule, email: Email) -> bool:
    return matches(rule.sender, email.sender, email.name) and matches(rule.subject, email.subject)


def apply_rule(world: World, rule: Rule, thread: Thread) -> Thread:
    folder = "bin" if rule.delete else "archive" if rule.archive and thread.folder == "inbox" else thread.folder
    labels = tuple(sorted({*thread.labels, rule.label} - {""}))
    return world.state.update(thread, folder=folder, labels=labels, starred=thread.starred or rule.star)


def arrive(world: World, email: Email) -> None:
    """Puts a stored email's conversation in the inbox, and runs the filters."""
    thread = world.state.update(world.state.row(Thread, email.thread), folder="inbox", snoozed=None, unread=True)
    for rule in world.state.all(Rule):
        if catches(rule, email):
            thread = apply_rule(world, rule, thread)


def post(world: World, writing: Writing) -> Email:
    """Sends what the owner wrote. A reply to a conversation that is erased starts a new one."""
    me, thread = owner(world), world.state.get(Thread, writing.thread) if writing.thread != NONE else None
    if thread is None or thread.folder == "erased":
        thread = world.state.add(Thread(subject=writing.subject, folder="archive"))
    fields = {name: getattr(writing, name) for name in Writing.graded_fields}
    email = Email(**fields, sender=me.address, name=me.name, at=world.now)
    email = world.state.add(replace(email, thread=thread.id, signature=world.state.row(Preferences).signature))
    if me.address in (*email.to, *email.cc, *email.bcc):
        arrive(world, email)
    return email


def answering(world: World, email: Email, how: str) -> Writing:
    """What the composer starts with for "reply", "all" or "forward"."""
    me, subject = owner(world).address, email.subject.removeprefix("Re: ").removeprefix("Fwd: ")
    if how == "forward":
        return Writing(
            subject=f"Fwd: {subject}", files=email.files, link=email.link, forwarded=email.id, thread=email.thread
        )
    to = set(email.to) if email.sender == me else {email.sender}
    cc: set[str] = set()
    if how == "all":
        to |= set(email.to) - {me}
        cc = set(email.cc) - to - {me}
    return Writing(subject=f"Re: {subject}", to=tuple(sorted(to)), cc=tuple(sorted(cc)), thread=email.thread)
