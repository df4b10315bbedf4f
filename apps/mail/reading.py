"""An open conversation."""

from phoneworld.apps.mail.acting import Tools, move, toggle_star
from phoneworld.apps.mail.app import access, mail
from phoneworld.apps.mail.composing import FIELDS, HOW, LinkCard, Quoted, compose
from phoneworld.apps.mail.parts import EDGE, NO_SUBJECT, Initial, LabelTag, Pill, Star, when
from phoneworld.apps.mail.post import box_name, names_by_address, set_unread
from phoneworld.apps.mail.records import Draft, Email, Thread
from phoneworld.features import save_to_phone
from phoneworld.formats import date_and_time
from phoneworld.kit import DIVIDER, ContextMenu, IconButton, RowAction, TextAction, toggle_choice
from phoneworld.kit.colors import ACCENT_INK, SLATE, WHITE
from phoneworld.kit.files import FileRow
from phoneworld.kit.material import SURFACE, TONAL, AppBar, GonePage, ListRow, MaterialPage
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, Swap, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget, Wrap
from phoneworld.world import Attachment, file_size

OPENED, DETAILED = "opened", "detailed"
_ICONS = {"reply": "reply", "all": "reply_all", "forward": "share"}


def _Details(view: View, email: Email) -> Widget:
    names = names_by_address(view.world)
    facts: list[tuple[Words, list[str]]] = [(Say("发件人", "From"), [f"{email.name} · {email.sender}"])]
    for key, name in FIELDS.items():
        facts.append((name, [f"{names[own]} · {own}" if own in names else own for own in getattr(email, key)]))
    facts.append((Say("日期", "Date"), [date_and_time(email.at)]))
    rows = (
        Row(
            Row(Text(name, 12.5, SLATE), w=48),
            Column(*(Text(own, 12.5, lines=3) for own in lines), flex=1, gap=3),
            align="start",
        )
        for name, lines in facts
        if lines
    )
    return Column(*rows, gap=6, pad=12, margin=(16, 4), bg=WHITE, border=EDGE, radius=10)


def _Attached(view: View, id: int) -> Widget:
    file = view.state.row(Attachment, id)
    save = IconButton("download", say("保存{it}", "Save {it}", it=file.name), Do(save_to_phone, id), SLATE)
    return Column(
        FileRow(file, access.open(id), save, file_size(file.bytes)), margin=(16, 4), bg=WHITE, border=EDGE, radius=12
    )


def _Message(view: View, email: Email, is_last: bool) -> list[Widget | None]:
    heading = Row(Text(email.name, 15, bold=True), Text(when(view, email.at), 12, SLATE), gap=8)
    unfold = Do(toggle_choice, OPENED, email.id)
    if not is_last and email.id not in view.get(OPENED, tuple[int, ...]()):
        words = Column(heading, Text(" ".join(email.body[:120].split()), 13, SLATE), flex=1, gap=2)
        clip = Icon("paperclip", 18, SLATE) if email.files else None
        return [Row(Initial(email.name), words, clip, gap=12, pad=(16, 10), on_tap=unfold), DIVIDER]
    names, detailed = names_by_address(view.world), email.id in view.get(DETAILED, tuple[int, ...]())
    everyone = ", ".join(names.get(own, own) for own in (*email.to, *email.cc, *email.bcc))
    arrow = Icon("chevron_up" if detailed else "chevron_down", 18, SLATE)
    to = Row(Text(say("发给 {to}", "to {to}", to=everyone), 13, SLATE, flex=1), arrow)
    top = Row(
        Initial(email.name),
        Column(heading, to, flex=1, gap=2, pad=(12, 0, 4, 0), on_tap=Do(toggle_choice, DETAILED, email.id)),
        IconButton("reply", HOW["reply"], Go(compose, "reply", email.id), SLATE),
        IconButton("dots_vertical", Say("此邮件的选项", "Options for this email"), Go(message_menu, email.id), SLATE),
        pad=(16, 10, 4, 6),
    )
    lines = (Row(Text(line, 15, lines=90, flex=1), pad=(16, 6)) for line in email.body.split("\n\n") if line)
    return [
        top,
        _Details(view, email) if detailed else None,
        *lines,
        LinkCard(email.link),
        Row(Text(email.signature, 13, SLATE, lines=6, flex=1), pad=(16, 6)) if email.signature else None,
        Quoted(view, email.forwarded),
        *(_Attached(view, id) for id in email.files),
        Row(h=10),
        None if is_last else DIVIDER,
    ]


def mark_read(ctx: Context, id: int) -> None:
    if thread := ctx.state.get(Thread, id):
        set_unread(ctx.world, thread, False)


@mail.screen_with(on_open=mark_read)
def conversation(view: View, id: int) -> Widget:
    thread, emails = view.state.get(Thread, id), view.state.all(Email, thread=id)
    if thread is None or thread.folder == "erased" or not emails:
        return GonePage()
    place = {"inbox": Say("收件箱", "Inbox"), "bin": box_name("bin"), "spam": box_name("spam")}.get(thread.folder)
    tags = Wrap(LabelTag(place) if place else None, *map(LabelTag, thread.labels), gap=4)
    title = Column(Text(thread.subject or NO_SUBJECT, 21, lines=5), tags, flex=1, gap=6)
    warning = Row(
        Text(Say("此邮件被识别为垃圾邮件。", "This was marked as spam."), 13, lines=2, flex=1),
        TextAction(Say("不是垃圾邮件", "Not spam"), Do(move, "inbox", (id,)), ACCENT_INK),
        pad=(14, 6, 4, 6),
        margin=(16, 4),
        bg=TONAL,
        radius=12,
    )
    drafts = (
        ListRow("file_edit_outline", join(Say("草稿", "Draft"), row.subject), row.body, Go(compose, "draft", row.id))
        for row in view.state.all(Draft, thread=id)
    )
    answers = (Pill(icon, HOW[how], Go(compose, how, emails[-1].id), 1) for how, icon in _ICONS.items())
    return MaterialPage(
        AppBar("", *Tools(view, (id,))),
        List(
            Row(title, Star(thread.starred, Do(toggle_star, id)), pad=(16, 8, 4, 8), align="start"),
            warning if thread.folder == "spam" else None,
            *(part for email in emails for part in _Message(view, email, email is emails[-1])),
            *drafts,
            bg=SURFACE,
        ),
        Row(*answers, gap=8, pad=(12, 8)),
    )


def copy_part(ctx: Context, text: str) -> None:
    ctx.back()
    ctx.run(Copy(text))


@mail.layer
def message_menu(view: View, id: int) -> Widget:
    email = view.state.row(Email, id)
    return ContextMenu(
        view,
        *(RowAction(HOW[how], Swap(compose, how, id)) for how in _ICONS),
        RowAction(Say("复制正文", "Copy text"), Do(copy_part, email.body)),
        RowAction(Say("复制发件地址", "Copy sender's address"), Do(copy_part, email.sender)),
    )
