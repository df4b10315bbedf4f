"""Direct messages, and the owner's comments and likes."""

from phoneworld.apps.weibo.app import BLUE, ORANGE, weibo
from phoneworld.apps.weibo.cards import NOTHING, Cards, Face, Quoted, UserRow
from phoneworld.apps.weibo.content import NAMES, NONE
from phoneworld.apps.weibo.model import author_name, chats, comments, files, go, liked, status_by_id, tabs
from phoneworld.apps.weibo.records import Message
from phoneworld.kit import CHEVRON, Bubble, Conversation, Dialog, Empty, IconButton, Note, Page, TitleBar
from phoneworld.kit.colors import WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.kit.material import Disc
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget
from phoneworld.world import file_by_id

MY_COMMENTS, MY_LIKES = Say("我的评论", "My comments"), Say("我的赞", "My likes")


@weibo.screen
def inbox(view: View) -> Widget:
    def entry(icon: str, color: str, name: Words, on_tap: Handler) -> Widget:
        return Row(Disc(icon, color, 44), Text(name, 15, flex=1), CHEVRON, gap=10, pad=(14, 9), on_tap=on_tap)

    def row(last: Message) -> Widget:
        note = last.text or (Say("[图片]", "[Photo]") if last.files else Say("[微博]", "[Post]"))
        return UserRow(view, last.user, note=note, on_tap=chats.open(last.user))

    return Page(
        TitleBar(Say("消息", "Messages"), back=False),
        List(
            entry("comment_processing", "#4cb87a", MY_COMMENTS, Go(my_comments)),
            entry("thumb_up", ORANGE, MY_LIKES, Go(my_likes)),
            *map(row, sorted(chats.latest(view).values(), key=lambda it: -it.id)),
        ),
        tabs.Bar(view),
        bg=WHITE,
    )


@weibo.screen
def my_comments(view: View) -> Widget:
    rows: list[Widget] = [
        Column(
            Row(Face(view, NONE, 30), Text(it.text, 15, lines=4, flex=1), gap=8, pad=12),
            Quoted(view, status_by_id(view, it.subject)),
            bg=WHITE,
        )
        for it in reversed(comments.rows(view))
    ]
    return Page(TitleBar(MY_COMMENTS), List(*rows or [Empty(NOTHING, "💬")]))


@weibo.screen
def my_likes(view: View) -> Widget:
    return Page(
        TitleBar(MY_LIKES), List(Cards(view, [it for id in liked.subjects(view) if (it := status_by_id(view, id))]))
    )


@weibo.screen
def chat(view: View, user: int) -> Widget:
    def bubble(message: Message) -> Widget:
        face = Face(view, NONE if message.mine else user, 36)
        if message.text:
            return Bubble(message.text, message.mine, face)
        if message.files:
            photos = (file for id in message.files if (file := file_by_id(view.world, id)))
            card = Column(*(Row(FilePicture(it, 140), on_tap=files.open(it.id), label=it.name) for it in photos), gap=4)
        elif shared := status_by_id(view, message.status):
            name = Text(join("@", author_name(view, shared), by=""), 13, BLUE)
            card = Column(
                name,
                Text(shared.name, 14, lines=3),
                Note(Say("微博", "Post")),
                w=220,
                gap=4,
                pad=10,
                bg=WHITE,
                radius=12,
                on_tap=go("status", shared.id),
            )
        else:
            card = Column(Quoted(view, None), w=220)
        return Row(*((Spacer(), card, face) if message.mine else (face, card)), gap=8, pad=(12, 6), align="start")

    top = TitleBar(
        NAMES[user],
        IconButton(
            "image_outline", Say("发图片", "Send photos"), files.pick_photos(most=9, then=go("confirm_photos", user))
        ),
        IconButton("account_outline", Say("主页", "Profile"), go("profile", user)),
    )
    return Page(top, Conversation([bubble(row) for row in chats.rows(view, user)]), chats.Composer(view, user))


def send_photos(ctx: Context, user: int, ids: tuple[int, ...]) -> None:
    ctx.state.add(Message(user=user, files=ids))
    ctx.back()


@weibo.layer
def confirm_photos(view: View, user: int, ids: tuple[int, ...]) -> Widget:
    title = say("发送给{it}？", "Send to {it}?", it=NAMES[user])
    return Dialog(title, say("{n}张图片", "Photos: {n}", n=len(ids)), Say("发送", "Send"), Do(send_photos, user, ids))
