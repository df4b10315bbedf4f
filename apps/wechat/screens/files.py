"""Sending the phone's files and photos, from a chat or from the share sheet."""

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.people import name_of
from phoneworld.apps.wechat.records import Message
from phoneworld.features import FileAccess
from phoneworld.kit import Dialog, Note
from phoneworld.kit.colors import WHITE
from phoneworld.kit.files import FilePicture, Thumbnail
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Handler, View
from phoneworld.ui import Column, Row, Text, Widget
from phoneworld.world import Attachment, file_size

MOST = 9
access = FileAccess(wechat)


def FileBubble(view: View, message: Message, menu: Handler) -> Widget:
    file, opens = view.state.row(Attachment, message.file), access.open(message.file)
    if file.kind == "picture":
        return Row(FilePicture(file, 120, radius=5), on_tap=opens, on_long_press=menu, label=file.name)
    words = Column(Text(file.name, 14.5, lines=3), Note(file_size(file.bytes)), flex=1, gap=4)
    return Row(words, Thumbnail(file), w=220, gap=10, pad=12, bg=WHITE, radius=5, on_tap=opens, on_long_press=menu)


def send_files(ctx: Context, chat: int, ids: tuple[int, ...]) -> None:
    for id in ids:
        ctx.state.add(Message(chat=chat, kind="file", text=ctx.state.row(Attachment, id).name, file=id, at=ctx.now))
    ctx.close(*(wechat.screens[name] for name in ("album", "forward", "receive_files")))
    ctx.toast(Say("已发送", "Sent"))


@wechat.layer
def confirm_files(view: View, chat: int, ids: tuple[int, ...]) -> Widget:
    title = say("发送给{who}", "Send to {who}", who=name_of(view, chat))
    names = ", ".join(view.state.row(Attachment, id).name for id in ids)
    return Dialog(title, names, Say("发送", "Send"), Do(send_files, chat, ids))
