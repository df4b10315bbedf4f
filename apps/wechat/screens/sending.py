"""Sending what is not typed: photos, places, contact cards, forwarded messages and what other apps share."""

from collections.abc import Callable, Sequence
from typing import Any

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import ALBUM, ICONS, KINDS
from phoneworld.apps.wechat.people import Face, chat_ids, name_of
from phoneworld.apps.wechat.records import FIRST_GROUP, Message
from phoneworld.apps.wechat.screens import files, money
from phoneworld.kit import QUERY, Avatar, Dialog, Grid, Note, Page, Picture, Sheet, Shortcut
from phoneworld.kit.colors import PAPER
from phoneworld.kit.flat import BACKDROP, Bar, Entry, Picker
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import Contact, Place, places

SEND = Say("发送", "Send")
Draft = tuple[str, str, str, str, tuple[Any, ...]]
"""A message's kind, text, app, screen and args."""


@wechat.layer
def attach(view: View, chat: int) -> Widget:
    handlers = {
        "photo": Go(album, chat),
        "place": Go(pick_place, chat),
        "packet": Go(money.red_packet, chat),
        "contact": Go(pick_card, chat),
    }
    if chat < FIRST_GROUP:
        handlers["transfer"] = Go(money.transfer, chat)
    handlers["file"] = files.access.pick_files(most=files.MOST, then=Handler(files.confirm_files, (chat,)))
    cells = [
        Shortcut(Row(Icon(ICONS[kind], 28, "#4c4c4c"), pad=14, bg=PAPER, radius=12), KINDS[kind], handler)
        for kind, handler in handlers.items()
    ]
    return Sheet(name_of(view, chat), Column(Grid(cells, 4), pad=(10, 0, 10, 20)))


def PhotoGrid(cell: Callable[[str], Widget]) -> Widget:
    return Column(Grid([cell(photo) for photo in ALBUM], 4, 3), pad=3)


@wechat.screen
def album(view: View, chat: int) -> Widget:
    def cell(photo: str) -> Widget:
        return Column(
            Picture(photo, "#dcecf7", None, 86, 0, always_drawn=True),
            flex=1,
            on_tap=Go(confirm_send, chat, ("photo", photo, "", "", ())),
            label=ALBUM[photo],
        )

    pick = files.access.pick_photos(most=files.MOST, then=Handler(files.confirm_files, (chat,)))
    more = Entry(
        Icon("image_multiple", 28, wechat.color), Text(Say("手机里的照片", "Photos on this phone"), 15.5), on_tap=pick
    )
    return Page(Bar(Say("相册", "Album")), List(PhotoGrid(cell), more), bg=BACKDROP)


def _chats(view: View, title: Words, ids: Sequence[int], on_pick: Callable[[int], Handler]) -> Widget:
    found = [id for id in ids if matches(view.get(QUERY, ""), name_of(view, id))]
    return Picker(
        view, title, Lazy(found, lambda id: Entry(Face(view, id), Text(name_of(view, id), 15.5), on_tap=on_pick(id)))
    )


@wechat.screen
def pick_place(view: View, chat: int) -> Widget:
    def row(place: Place) -> Widget:
        draft = ("place", view.tr(place.name), "amap", "place", (place.id,))
        return Entry(
            Avatar(place.picture, 40, PAPER, 5),
            Text(place.name, 15),
            Note(place.address),
            on_tap=Go(confirm_send, chat, draft),
        )

    found = [place for place in places(view.world) if matches(view.get(QUERY, ""), place.name)]
    return Picker(view, Say("发送位置", "Send a location"), Lazy(found, row))


@wechat.screen
def pick_card(view: View, chat: int) -> Widget:
    names = {contact.id: contact.name for contact in view.state.all(Contact) if contact.id != chat}
    return _chats(
        view,
        KINDS["contact"],
        list(names),
        lambda id: Go(confirm_send, chat, ("contact", names[id], "wechat", "friend", (id,))),
    )


def _recipients(view: View, draft: Draft) -> Widget:
    return _chats(view, Say("选择聊天", "Choose a chat"), chat_ids(view), lambda id: Go(confirm_send, id, draft))


def _file_recipients(view: View, ids: tuple[int, ...]) -> Widget:
    return _chats(view, Say("选择聊天", "Choose a chat"), chat_ids(view), lambda id: Go(files.confirm_files, id, ids))


@wechat.screen
def receive_files(view: View, ids: tuple[int, ...]) -> Widget:
    return _file_recipients(view, ids)


@wechat.screen
def forward(view: View, id: int) -> Widget:
    old = view.state.row(Message, id)
    if old.kind == "file":
        return _file_recipients(view, (old.file,))
    return _recipients(view, (old.kind, old.text, old.app, old.screen, old.args))


@wechat.screen
def receive_share(view: View, title: str, app_id: str, screen: str, args: tuple[Any, ...]) -> Widget:
    return _recipients(view, ("card", title, app_id, screen, args))


def send_draft(ctx: Context, chat: int, draft: Draft) -> None:
    kind, text, app, screen, args = draft
    ctx.state.add(Message(chat=chat, kind=kind, text=text, app=app, screen=screen, args=args, at=ctx.now))
    ctx.close(album, pick_place, pick_card, forward, receive_share)
    ctx.toast(Say("已发送", "Sent"))


@wechat.layer
def confirm_send(view: View, chat: int, draft: Draft) -> Widget:
    title = say("发送给{who}", "Send to {who}", who=name_of(view, chat))
    return Dialog(title, ALBUM.get(draft[1], draft[1]), SEND, Do(send_draft, chat, draft))
