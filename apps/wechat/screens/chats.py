"""A conversation, its bubbles and the menu of a message."""

from datetime import timedelta

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import ALBUM, ICONS, KINDS, STATUSES
from phoneworld.apps.wechat.parts import AMBER
from phoneworld.apps.wechat.people import Face, name_of
from phoneworld.apps.wechat.records import FIRST_GROUP, ME, ChatGroup, Favourite, Message, Unread
from phoneworld.apps.wechat.screens import details, files, money, sending
from phoneworld.features import Chat, Marks
from phoneworld.formats import money as yuan
from phoneworld.kit import DRAFT, ContextMenu, Field, IconButton, Note, Page, Picture, RowAction
from phoneworld.kit.colors import INK, WHITE
from phoneworld.kit.flat import BACKDROP, Bar, Caption, Solid, stamp
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Copy, DeepLink, Do, Go, View
from phoneworld.ui import END, Column, Icon, Lazy, List, Row, Spacer, Text, Widget

TIMESTAMP_GAP = timedelta(minutes=5)
"""A message shows its time if the one before it is at least this much older."""

conversations = Chat(wechat, Message, "chat")
favourites = Marks(wechat, table=Favourite, on=Say("已收藏", "Added to Favourites"), off=Say("已取消收藏", "Removed"))


def preview(view: View, message: Message, most: int = 34) -> str:
    """Cut here and not only by the layout, so that a list's UI tree tells no more than its pixels."""
    text = message.text
    if message.kind != "text":
        text = f"[{view.tr(KINDS[message.kind])}] {'' if message.kind == 'photo' else text}"
    if message.chat >= FIRST_GROUP and message.sender != ME:
        text = f"{name_of(view, message.sender)}: {text}"
    most = most if text.isascii() else most // 2
    return text[:most] + "…" * (len(text) > most)


def _body(view: View, message: Message) -> Widget:
    menu, kind = Go(message_menu, message.id), message.kind
    if kind == "text":
        bg = "#95ec69" if message.sender == ME else WHITE
        return Row(Text(message.text, 15, lines=40), pad=(11, 9), bg=bg, radius=5, on_long_press=menu)
    if kind == "file":
        return files.FileBubble(view, message, menu)
    if kind == "photo":
        return Row(
            Picture(message.text, "#dcecf7", 120, radius=5, always_drawn=True),
            on_long_press=menu,
            label=ALBUM.get(message.text, message.text),
        )
    source: Words = view.apps[message.app].name if kind == "card" and message.app in view.apps else KINDS[kind]
    if kind in ("transfer", "packet"):
        title = yuan(message.cents) if kind == "transfer" else message.text
        detail = join(STATUSES[message.status], message.text if kind == "transfer" else "")
        words = Column(Text(title, 15, WHITE, True), Text(detail, 12, WHITE, lines=2), flex=1)
        top = Row(Icon(ICONS[kind], 36, WHITE), words, gap=10)
        bg = AMBER if message.status == "waiting" else "#f5bd84"
        return Column(
            top,
            Note(source, color=WHITE),
            w=220,
            gap=8,
            pad=(12, 12, 12, 5),
            bg=bg,
            radius=5,
            on_tap=Go(money.received, message.id),
        )
    app = view.apps.get(message.app) if kind == "card" else None
    mark = Icon(app.icon, 36, app.color) if app else Icon(ICONS[kind], 36, wechat.color)
    top = Row(Text(message.text, 14.5, INK, lines=3, flex=1), mark, gap=10)
    link = DeepLink(message.app, message.screen, *message.args)
    return Column(
        top, Note(source), w=220, gap=8, pad=(12, 12, 12, 5), bg=WHITE, radius=5, on_tap=link, on_long_press=menu
    )


def _line(view: View, message: Message, before: Message | None) -> Widget:
    mine, name = message.sender == ME, name_of(view, message.sender)
    face = Row(Face(view, message.sender, 38), on_tap=Go(details.friend, message.sender), label=name)
    author = Note(name) if message.chat >= FIRST_GROUP and not mine else None
    side = Column(author, _body(view, message), flex=1, gap=2, align="end" if mine else "start")
    row = Row(*((Spacer(38), side, face) if mine else (face, side, Spacer(38))), gap=9, pad=(12, 6), align="start")
    if before and message.at - before.at < TIMESTAMP_GAP:
        return row
    day = "" if message.at.date() == view.now.date() else stamp(message.at, view.now)
    return Column(Row(Note(join(day, f"{message.at:%H:%M}", by=" ")), pad=8, justify="center"), row)


def mark_read(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Unread, id=id))


@wechat.screen_with(on_open=mark_read)
def chat(view: View, id: int) -> Widget:
    messages, group = conversations.rows(view, id), view.state.get(ChatGroup, id)
    title = f"{group.name}({len(group.members) + 1})" if group else name_of(view, id)
    lines = Lazy(range(len(messages)), lambda n: _line(view, messages[n], messages[n - 1] if n else None))
    send = Do(conversations.send, id)
    field = Field(view, DRAFT, Say("发消息", "Message"), on_submit=send, limit=500, h=38)
    composer = Row(
        Row(field, flex=1, pad=(10, 0, 2, 0), bg=WHITE, radius=5),
        IconButton("plus_circle_outline", Say("更多功能", "Attach"), Go(sending.attach, id), size=27),
        Solid(sending.SEND, send, w=None) if view.get(DRAFT, "").strip() else None,
        pad=(12, 7, 8, 7),
        bg="#f7f7f7",
    )
    return Page(
        Bar(title, IconButton("dots_horizontal", details.CHAT_INFO, Go(details.chat_info, id))),
        List(lines, key=f"chat:{len(messages)}", start=END),
        Caption(details.LEFT) if group and group.left else composer,
        bg=BACKDROP,
    )


def copy_message(ctx: Context, id: int) -> None:
    ctx.back()
    ctx.run(Copy(ctx.state.row(Message, id).text))


def toggle_favourite(ctx: Context, id: int) -> None:
    ctx.back()
    favourites.toggle(ctx, id)


@wechat.layer
def message_menu(view: View, id: int) -> Widget:
    keep = Say("取消收藏", "Remove from Favourites") if favourites.has(view, id) else Say("收藏", "Add to Favourites")
    return ContextMenu(
        view,
        RowAction(Say("复制", "Copy"), Do(copy_message, id)),
        RowAction(Say("转发", "Forward"), Go(sending.forward, id)),
        RowAction(keep, Do(toggle_favourite, id)),
    )
