"""Writing: new mail, answers, drafts, and what the share sheet hands over."""

import re
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from phoneworld.apps.mail.app import access, mail, settings
from phoneworld.apps.mail.parts import EDGE, MORE, Initial
from phoneworld.apps.mail.post import address_book, answering, names_by_address, owner, post
from phoneworld.apps.mail.records import NONE, Addresses, Draft, Email, Ids, Writing
from phoneworld.formats import date_and_time
from phoneworld.kit import DIVIDER, ContextMenu, Field, IconButton, RowAction, TopBar
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.kit.material import SURFACE, TONAL, ListRow, MaterialPage
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, DeepLink, Do, Go, Set, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget, Wrap

FIELDS = {"to": Say("收件人", "To"), "cc": Say("抄送", "Cc"), "bcc": Say("密送", "Bcc")}
HOW = {"reply": Say("回复", "Reply"), "all": Say("全部回复", "Reply all"), "forward": Say("转发", "Forward")}
SUBJECT, BODY, COPIES = "subject", "body", "copies"
SEND = Say("发送", "Send")
MOST_FILES = 9
_ADDRESS = re.compile(r"[a-z0-9._%+-]+@[a-z0-9-]+(\.[a-z0-9-]+)+")


def _draft(view: View) -> Draft | None:
    """The stored draft that is being edited."""
    is_draft = view.entry.screen is compose and view.entry.args[0] == "draft"
    return view.state.get(Draft, view.entry.args[1]) if is_draft else None


def _start(view: View) -> Writing:
    """What the open composer held before anything was typed."""
    screen, args = view.entry.screen, view.entry.args
    if screen is receive_files:
        return Writing(files=args[0])
    if screen is receive_share:
        return Writing(subject=args[0], link=args)
    if args[0] in HOW:
        return answering(view.world, view.state.row(Email, args[1]), args[0])
    return _draft(view) or Writing()


def _chips(view: View, key: str) -> Addresses:
    start: Addresses = getattr(_start(view), key)
    return view.get(f"{key}_chips", start)


def _typed(view: View, key: str) -> list[str]:
    return [part for part in re.split(r"[\s,;，；、]+", view.get(key, "").lower()) if part]


def _written(view: View) -> Writing:
    """The composer's content. An address that is typed but not yet a chip counts."""
    start = _start(view)
    people: dict[str, Any] = {key: tuple(sorted({*_chips(view, key), *_typed(view, key)})) for key in FIELDS}
    subject, body = view.get(SUBJECT, start.subject).strip(), view.get(BODY, start.body).strip()
    return replace(start, **people, subject=subject, body=body, files=view.get("files", start.files))


def _all_valid(ctx: Context, addresses: Addresses) -> bool:
    wrong = [own for own in addresses if not _ADDRESS.fullmatch(own)]
    if wrong:
        ctx.toast(say("“{it}”不是有效的邮箱地址", "“{it}” is not an email address", it=wrong[0][:40]))
    return not wrong


def add_recipients(ctx: Context, key: str, *addresses: str) -> None:
    """The effect of a suggestion or, with no addresses, of the Enter key."""
    added = addresses or tuple(_typed(ctx, key))
    if _all_valid(ctx, added):
        ctx.set(**{key: "", f"{key}_chips": tuple(dict.fromkeys((*_chips(ctx, key), *added)))})


def send(ctx: Context) -> None:
    writing = _written(ctx)
    if not (everyone := (*writing.to, *writing.cc, *writing.bcc)):
        ctx.toast(Say("请至少添加一位收件人", "Add at least one recipient"))
    elif _all_valid(ctx, everyone):
        post(ctx.world, writing)
        discard(ctx)
        ctx.toast(Say("已发送", "Sent"))


def discard(ctx: Context) -> None:
    ctx.close()
    if draft := _draft(ctx):
        ctx.state.delete(draft)
    ctx.back()
    ctx.toast(Say("已舍弃草稿", "Draft discarded"))


def save_draft(ctx: Context) -> None:
    ctx.close()
    writing = _written(ctx)
    fields = {name: getattr(writing, name) for name in Writing.graded_fields}
    if draft := _draft(ctx):
        ctx.state.update(draft, **fields, at=ctx.now)
    else:
        ctx.state.add(Draft(**fields, at=ctx.now))
    ctx.back()
    ctx.toast(Say("已存为草稿", "Saved as a draft"))


def leave(ctx: Context, *args: object) -> None:
    """In place of the Back key: what was changed is kept as a draft."""
    if _written(ctx) == _start(ctx):
        ctx.back()
    else:
        save_draft(ctx)


@mail.layer
def compose_menu(view: View) -> Widget:
    return ContextMenu(
        view, RowAction(Say("保存草稿", "Save draft"), Do(save_draft)), RowAction(Say("舍弃", "Discard"), Do(discard))
    )


def attach_from(ctx: Context, photos: bool) -> None:
    ctx.close()
    ctx.run((access.pick_photos if photos else access.pick_files)(most=MOST_FILES, initial=_start(ctx).files))


@mail.layer
def attach_menu(view: View) -> Widget:
    return ContextMenu(
        view,
        RowAction(Say("添加文件", "Attach files"), Do(attach_from, False)),
        RowAction(Say("添加照片", "Attach photos"), Do(attach_from, True)),
    )


def LinkCard(link: tuple[Any, ...]) -> Widget | None:
    if not link:
        return None
    title, app_id, screen, args = link
    face = Icon("link_variant", 20, SLATE), Text(title, 14, "#1a5fd0", lines=3, flex=1)
    return Row(
        *face, gap=10, pad=12, margin=(16, 4), bg=WHITE, border=EDGE, radius=12, on_tap=DeepLink(app_id, screen, *args)
    )


def Quoted(view: View, id: int) -> Widget | None:
    """The forwarded email with this id, and any that it forwards in turn."""
    parts: list[Widget] = []
    while email := view.state.get(Email, id):
        source = join(Say("转发的邮件", "Forwarded message"), email.name, date_and_time(email.at))
        parts += [Text(source, 12, SLATE, lines=2), Text(email.body, 13.5, SLATE, lines=90)]
        id = email.forwarded
    return Column(*parts, gap=6, pad=12, margin=(16, 4), bg=TONAL, radius=8) if parts else None


def _Line(name: Words, *parts: Widget | None) -> Widget:
    label = Row(Text(name, 14, SLATE), w=54, h=46)
    return Column(Row(label, *parts, pad=(16, 0, 6, 0), align="start"), DIVIDER)


def _Recipients(view: View, key: str, trail: Widget | None) -> list[Widget]:
    chips, names = _chips(view, key), names_by_address(view.world)

    def chip(address: str) -> Widget:
        name, without = names.get(address, address), Set(f"{key}_chips", tuple(own for own in chips if own != address))
        remove = Row(Icon("close", 16, SLATE), pad=5, on_tap=without, label=say("移除{it}", "Remove {it}", it=name))
        words = Text(name if len(name) < 26 else f"{name[:24]}…", 13)
        return Row(Initial(name, 22), words, remove, h=30, gap=4, pad=(4, 0, 2, 0), bg=WHITE, border=EDGE, radius=15)

    hint = Say("姓名或邮箱", "Name or address")
    field = Row(Field(view, key, hint, on_submit=Do(add_recipients, key), size=15, h=34 if chips else 46))
    held = Wrap(*map(chip, chips), gap=4, pad=(0, 8, 0, 0)) if chips else None
    rows = [_Line(FIELDS[key], Column(held, field, flex=1), trail)]
    if query := view.get(key, "").strip():
        found = [
            own
            for own in (*address_book(view.world), owner(view.world))
            if own.address not in chips and matches(query, *own)
        ]
        rows += [
            ListRow(Initial(name, 34), name, address, Do(add_recipients, key, address)) for name, address in found[:5]
        ]
    return rows


def _Composer(view: View, title: Words) -> Widget:
    start = _start(view)
    copies = view.get(COPIES, bool(start.cc or start.bcc))
    more = (
        None
        if copies
        else IconButton("chevron_down", Say("添加抄送和密送", "Add Cc and Bcc"), Set(COPIES, True), SLATE)
    )
    subject: Widget = Row(Text(start.subject, 15, lines=2, flex=1), h=46, flex=1)
    if start.thread == NONE:  # an answer keeps its conversation's subject
        subject = Field(view, SUBJECT, Say("主题", "Subject"), start.subject, limit=120, size=15, h=46)
    body = Field(view, BODY, Say("撰写邮件", "Compose email"), start.body, limit=2000, kind="lines", size=15, h=170)
    return MaterialPage(
        TopBar(
            IconButton("arrow_left", Say("返回", "Back"), Do(leave)),
            Text(title, 20, flex=1),
            IconButton("paperclip", Say("添加附件", "Attach"), Go(attach_menu)),
            IconButton("send_outline", SEND, Do(send)),
            IconButton("dots_vertical", MORE, Go(compose_menu)),
            bg=SURFACE,
        ),
        List(
            _Line(Say("发件人", "From"), Row(Text(owner(view.world).address, 15), h=46)),
            *(row for key in (FIELDS if copies else ["to"]) for row in _Recipients(view, key, more)),
            Column(Row(subject, pad=(16, 0)), DIVIDER),
            Row(body, pad=(16, 12, 16, 0)),
            LinkCard(start.link),
            access.Picked(view, initial=start.files),
            Row(Text(settings.row(view).signature, 13, SLATE, lines=6, flex=1), pad=(16, 6)),
            Quoted(view, start.forwarded),
            bg=SURFACE,
        ),
    )


_COMPOSE = Say("写邮件", "Compose")


@mail.screen_with(on_back=leave)
def compose(view: View, how: str, id: int) -> Widget:
    """`how` is "new", "draft" with a draft's id, or one of `HOW` with an email's."""
    return _Composer(view, HOW.get(how, _COMPOSE))


@mail.screen_with(on_back=leave)
def receive_files(view: View, ids: Ids) -> Widget:
    return _Composer(view, _COMPOSE)


@mail.screen_with(on_back=leave)
def receive_share(view: View, title: str, app_id: str, screen: str, args: tuple[Hashable, ...]) -> Widget:
    return _Composer(view, _COMPOSE)
