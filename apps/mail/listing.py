"""Lists of conversations: their rows, swiping them and selecting them."""

from collections.abc import Sequence

from phoneworld.apps.mail.acting import SELECTED, Tools, mark, move, snooze, toggle_star
from phoneworld.apps.mail.app import access, settings
from phoneworld.apps.mail.parts import EDGE, NO_SUBJECT, Initial, LabelTag, Star, when
from phoneworld.apps.mail.post import THROWN_OUT, Conversation, is_snoozed, names_by_address, owner
from phoneworld.apps.mail.reading import conversation
from phoneworld.apps.mail.records import SWIPES, Ids, Thread
from phoneworld.formats import short_date
from phoneworld.kit import IconButton, RowAction, SwipeRow, TopBar, selected, toggle_choice
from phoneworld.kit.colors import ACCENT, ACCENT_INK, INK, SLATE, WHITE
from phoneworld.kit.files import FILE_ICONS
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Icon, Lazy, Row, Text, Widget
from phoneworld.world import Attachment


def selection(view: View) -> Ids:
    return view.get(SELECTED, ())


def select(ctx: Context, id: int) -> None:
    ctx.focus(None)
    toggle_choice(ctx, SELECTED, id)


def end_selection(ctx: Context, *args: object) -> None:
    """In place of the Back key."""
    if selection(ctx):
        ctx.set(selected=())
    else:
        ctx.back()


def SelectionBar(view: View, shown: Sequence[Conversation]) -> Widget:
    ids, every = selection(view), tuple(sorted(own.thread.id for own in shown))
    close = IconButton("close", Say("取消选择", "Clear selection"), Set(SELECTED, ()))
    box = Icon("checkbox_marked" if ids == every else "checkbox_blank_outline", 22, ACCENT_INK)
    tick = Set(SELECTED, () if ids == every else every)
    return Column(
        TopBar(close, Text(str(len(ids)), 19, flex=1), *Tools(view, ids), bg=TONAL),
        Row(box, Text(Say("全选", "Select all"), 14), h=40, gap=20, pad=(24, 0), bg=TONAL, on_tap=tick),
    )


def _swipe_action(view: View, thread: Thread) -> RowAction | None:
    kind, ids = settings.row(view).swipe, (thread.id,)
    if thread.folder in THROWN_OUT or (kind == "archive" and thread.folder != "inbox"):
        return None
    reading = Say("已读", "Read") if thread.unread else Say("未读", "Unread")
    return {
        "archive": RowAction(SWIPES["archive"], Do(move, "archive", ids), "#1e8e3e"),
        "delete": RowAction(SWIPES["delete"], Do(move, "bin", ids), "#c5372c"),
        "snooze": RowAction(SWIPES["snooze"], Go(snooze, ids), "#d97706"),
        "read": RowAction(reading, Do(mark, not thread.unread, ids), "#1a73e8"),
    }[kind]


def _FileChip(view: View, id: int) -> Widget:
    file = view.state.row(Attachment, id)
    icon, color = FILE_ICONS[file.kind]
    face = Icon(icon, 15, color), Text(file.name, 12, SLATE)
    return Row(
        *face,
        h=26,
        gap=5,
        pad=(9, 0),
        bg=WHITE,
        border=EDGE,
        radius=13,
        on_tap=None if selection(view) else access.open(id),
    )


def _ThreadRow(view: View, own: Conversation) -> Widget:
    (thread, emails), me, chosen = own, owner(view.world).address, selection(view)
    last, on, bold = emails[-1], thread.id in chosen, thread.unread
    others = [email.name for email in emails if email.sender != me]
    who: Words = ", ".join(dict.fromkeys(view.tr(Say("我", "me")) if it.sender == me else it.name for it in emails))
    if not others:
        names = names_by_address(view.world)
        others = [names.get(address, address) for address in (*last.to, *last.cc, *last.bcc)]
        who = say("收件人：{to}", "To: {to}", to=", ".join(others))
    tick = Row(Icon("check", 24, WHITE), w=40, h=40, bg=ACCENT, radius=20, justify="center")
    label = say("选择{it}", "Select {it}", it=thread.subject)
    face = Row(tick if on else Initial(others[0] if others else ""), on_tap=Do(select, thread.id), label=label)
    stamp = Text(when(view, last.at), 12, INK if bold else SLATE, bold)
    if thread.snoozed and is_snoozed(view.world, thread):
        stamp = Text(say("延后至{day}", "Until {day}", day=short_date(thread.snoozed)), 12, "#b45309")
    heading = Text(join(who, str(len(emails)) if emails[1:] else "", by="  "), 15.5, INK, bold, flex=1)
    snippet = " ".join(last.body[:120].split()) if settings.row(view).snippets else ""
    lines = Column(
        Text(thread.subject or NO_SUBJECT, 13.5, INK if bold else SLATE, bold),
        Row(Text(snippet, 13, SLATE, flex=1), *map(LabelTag, thread.labels[:2]), gap=4),
        flex=1,
        gap=1,
    )
    files = list(dict.fromkeys(id for email in emails for id in email.files))
    more = Text(f"+{len(files) - 1}", 12, SLATE) if files[1:] else None
    words = Column(
        Row(heading, stamp, gap=8, pad=(0, 0, 10, 0)),
        Row(lines, Star(thread.starred, Do(toggle_star, thread.id))),
        Row(_FileChip(view, files[0]), more, gap=6, pad=(0, 3, 0, 0)) if files else None,
        flex=1,
    )
    row = Row(
        face,
        words,
        gap=14,
        pad=(16, 9, 6, 9),
        align="start",
        bg=TONAL if on else SURFACE,
        on_tap=Do(select, thread.id) if chosen else Go(conversation, thread.id),
        on_long_press=Do(select, thread.id),
        flags=selected(on),
    )
    action = None if chosen else _swipe_action(view, thread)
    return SwipeRow(view, thread.id, row, action, bg=SURFACE) if action else row


def ThreadRows(view: View, shown: Sequence[Conversation]) -> Lazy:
    return Lazy(shown, lambda own: _ThreadRow(view, own))
