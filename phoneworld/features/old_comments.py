"""Comment threads: other people's remarks, and the owner's comments, replies and likes."""

from collections.abc import Sequence
from typing import Any

from phoneworld.features.comments import Comment, Remark
from phoneworld.features.old_marks import COMMENT_LIKE, REMARKS_EACH, LikeButton
from phoneworld.features.old_planted import AUTHOR, FACE, planted_texts
from phoneworld.formats import days_ago
from phoneworld.kit import DRAFT, Avatar, Composer, Dropdown, IconButton, Link, Note, Sheet, take_draft
from phoneworld.kit.colors import GREY, PAPER, SLATE
from phoneworld.language import Say, say
from phoneworld.phone import App, Context, Do, Go, Handler, Screen, Set, View
from phoneworld.ui import Column, Icon, Lazy, Row, Text, Widget

TOP_LEVEL = -1
PLANTED = 99
"""The id of a planted remark."""
SAY_SOMETHING = Say("说点什么…", "Say something…")


def remark_key(subject: int, remark: Remark) -> int:
    """What a like of the remark is a mark on."""
    return subject * REMARKS_EACH + remark.id


def post_comment(ctx: Context, subject: int, reply_to: int) -> None:
    if not (text := take_draft(ctx)):
        ctx.toast(Say("评论不能为空", "Write something first"))
        return
    ctx.state.add(Comment(app=ctx.entry.screen.app.id, subject=subject, reply_to=reply_to, text=text))
    ctx.log("comment", subject)
    ctx.back()
    ctx.toast(Say("评论已发布", "Comment posted"))


def delete_comment(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Comment, id=id))
    ctx.toast(Say("评论已删除", "Comment deleted"))


def comment_writer(app: App[Any]) -> Screen[[int, int]]:
    """Adds the sheet for writing to an app. It takes the subject, and the remark to reply to or `TOP_LEVEL`."""

    @app.screen_with(layer=True, focus=DRAFT)
    def write_comment(view: View, subject: int, reply_to: int) -> Widget:
        title = Say("发表评论", "Comment") if reply_to == TOP_LEVEL else Say("回复评论", "Reply")
        return Sheet(title, Composer(view, Do(post_comment, subject, reply_to)))

    return write_comment


def CommentPill(on_tap: Handler) -> Widget:
    words = (Icon("pencil_outline", 15, GREY), Text(SAY_SOMETHING, 13, GREY))
    return Row(*words, flex=1, h=34, gap=4, pad=(10, 0), bg=PAPER, radius=17, on_tap=on_tap)


def _own(view: View, comment: Comment) -> Widget:
    words = Column(Text(view.world.owner.name, 12, GREY), Text(comment.text, 14, lines=8), flex=1, gap=2)
    delete = IconButton(
        "trash_can_outline", Say("删除评论", "Delete comment"), Do(delete_comment, comment.id), GREY, 17
    )
    indent, face = (14, 32) if comment.reply_to == TOP_LEVEL else (56, 22)
    return Row(Avatar("🐱", face), words, delete, gap=10, pad=(indent, 7, 10, 7), align="start")


def Thread(
    view: View, writer: Screen[[int, int]], subject: int, remarks: Sequence[Remark], icon: str = "heart"
) -> Lazy:
    """Rows of a `List`: a heading that changes the order, the owner's comments, and the remarks with their replies."""
    planted = enumerate(planted_texts(view, subject))
    remarks = [*(Remark(PLANTED - at, AUTHOR, FACE, Say(text, text), 0, 0) for at, text in planted), *remarks]
    mine, hottest = view.state.all(Comment, app=writer.app.id, subject=subject), view.get("hottest", False)
    rows: list[Remark | Comment | None] = [None, *(c for c in reversed(mine) if c.reply_to == TOP_LEVEL)]
    for remark in sorted(remarks, key=lambda remark: -remark.likes) if hottest else remarks:
        rows += [remark, *(comment for comment in mine if comment.reply_to == remark.id)]

    def row(item: Remark | Comment | None) -> Widget:
        if item is None:
            count = Text(say("共{n}条评论", "{n} comments", n=len(remarks) + len(mine)), 13.5, bold=True, flex=1)
            order = Say("按热度", "Most liked") if hottest else Say("按时间", "Newest")
            return Row(count, Dropdown(order, Set("hottest", not hottest)), pad=(14, 2))
        if isinstance(item, Comment):
            return _own(view, item)
        link = Row(Link(*item.link, "#2b5a96", 12.5)) if item.link else None
        foot = Row(Note(days_ago(item.days)), Text(Say("回复", "Reply"), 11.5, SLATE), gap=8)
        words = Column(Text(item.author, 12, GREY), Text(item.text, 14, lines=5), link, foot, flex=1, gap=2)
        like = LikeButton(view, remark_key(subject, item), item.likes, icon, 16, kind=COMMENT_LIKE)
        reply = Go(writer, subject, item.id)
        return Row(Avatar(item.avatar, 32), words, like, gap=10, pad=(14, 7, 10, 7), align="start", on_tap=reply)

    return Lazy(rows, row)
