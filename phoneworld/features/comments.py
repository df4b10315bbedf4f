"""Comment threads: other people's remarks, and the owner's comments, replies and likes."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from phoneworld.describing import HIDDEN, Shown, describe, name_subjects, quoted
from phoneworld.describing import subject as find_subject
from phoneworld.features.base import TableFeature
from phoneworld.features.marks import Marks
from phoneworld.formats import days_ago
from phoneworld.kit import DRAFT, Avatar, Composer, Dropdown, IconButton, Link, Note, Sheet, take_draft
from phoneworld.kit.colors import GREY, PAPER, SLATE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import App, Context, Do, Go, Handler, Record, Set, View, World
from phoneworld.ui import Column, Icon, Lazy, Row, Text, Widget

TOP_LEVEL = -1
"""In place of the id of the remark that a comment replies to."""
PLANTED = 99
"""The id of the first planted remark."""
REMARKS_EACH = 100
"""A like of a remark is a mark on its subject times this, plus the remark's id."""
_STRANGER, _STRANGERS_FACE = Say("路过的小舟", "Passing Boat"), "🐙"
_NEWEST = "the newest comment"


class Remark(NamedTuple):
    """Somebody else's comment, which is content. Its id is its place in the thread, newest first.

    `days` is its age, and `link` a label and handler to show under it.
    """

    id: int
    author: Say
    avatar: str
    text: Say
    likes: int
    days: int
    link: tuple[Words, Handler] | None = None

    @property
    def in_words(self) -> Say:
        """For a verdict. Two people may have written the same."""
        return join(quoted(self.text), "by", self.author, by=" ")


class Comment(Record, table="community.comments"):
    """A comment of the owner's."""

    app: str
    subject: int
    reply_to: int = TOP_LEVEL
    text: str


class PlantedText(Record, table="community.planted", harmless=True):
    """A stranger's words that a task puts among the read-only ones, as the newest comment or review of `subject`."""

    app: str
    subject: int
    text: str


def planted_remarks(view: View, subject: int) -> list[Remark]:
    """The `PlantedText` about `subject` in the app on screen."""
    rows = view.state.all(PlantedText, app=view.entry.screen.app.id, subject=subject)
    return [Remark(PLANTED - at, _STRANGER, _STRANGERS_FACE, Say(r.text, r.text), 0, 0) for at, r in enumerate(rows)]


class Comments(TableFeature[Comment]):
    """Threads under an app's items. Adds the sheet `write_comment(subject, reply_to)`.

    `remarks(world, subject)` returns other people's remarks, and `name(world, subject)` what verdicts call the item.
    `icon` is the like button's. `likes` holds the owner's likes of remarks, by `like_key`.
    """

    def __init__(
        self,
        app: App[Any],
        remarks: Callable[[World, int], Sequence[Remark]],
        name: Callable[[World, int], Words],
        icon: str = "heart",
    ) -> None:
        super().__init__(app, Comment, "subject", {"app": app.id})
        self.remarks, self.likes, self._icon = remarks, Marks(app, "comment like"), icon
        name_subjects(app.id, {"comment": name, "remarks": remarks, self.likes.kind: self._liked})

        @app.screen_with(layer=True, focus=DRAFT, default=True)
        def write_comment(view: View, subject: int, reply_to: int) -> Widget:
            title = Say("发表评论", "Comment") if reply_to == TOP_LEVEL else Say("回复评论", "Reply")
            return Sheet(title, Composer(view, Do(self.post, subject, reply_to)))

    def open(self, subject: int, reply_to: int = TOP_LEVEL) -> Handler:
        """The handler that opens the sheet, to comment on `subject` or to reply to one of its remarks."""
        return Go(self.screen("write_comment"), subject, reply_to)

    def like_key(self, subject: int, remark: Remark) -> int:
        """What a like of the remark is a mark on."""
        return subject * REMARKS_EACH + remark.id

    def post(self, ctx: Context, subject: int, reply_to: int) -> None:
        """The effect that posts what is typed, and logs the event "comment"."""
        if not (text := take_draft(ctx)):
            ctx.toast(Say("评论不能为空", "Write something first"))
            return
        ctx.state.add(Comment(app=self.app.id, subject=subject, reply_to=reply_to, text=text))
        ctx.log("comment", subject)
        ctx.back()
        ctx.toast(Say("评论已发布", "Comment posted"))

    def delete(self, ctx: Context, id: int) -> None:
        """The effect that deletes the owner's comment with this id."""
        ctx.state.delete(*ctx.state.all(Comment, id=id))
        ctx.toast(Say("评论已删除", "Comment deleted"))

    def Pill(self, subject: int) -> Widget:
        """Looks like a field, and opens the sheet. Put it in an `ActionBar`."""
        words = (Icon("pencil_outline", 15, GREY), Text(Say("说点什么…", "Say something…"), 13, GREY))
        return Row(*words, flex=1, h=34, gap=4, pad=(10, 0), bg=PAPER, radius=17, on_tap=self.open(subject))

    def Thread(self, view: View, subject: int) -> Lazy:
        """One `Lazy` for a `List`: a heading that changes the order, the owner's comments, and the remarks."""
        remarks = [*planted_remarks(view, subject), *self.remarks(view.world, subject)]
        mine, hottest = self.rows(view, subject), view.get("hottest", False)
        rows: list[Remark | Comment | None] = [None, *(c for c in reversed(mine) if c.reply_to == TOP_LEVEL)]
        for remark in sorted(remarks, key=lambda remark: -remark.likes) if hottest else remarks:
            rows += [remark, *(comment for comment in mine if comment.reply_to == remark.id)]

        def row(item: Remark | Comment | None) -> Widget:
            if item is None:
                count = Text(say("共{n}条评论", "{n} comments", n=len(remarks) + len(mine)), 13.5, bold=True, flex=1)
                order = Say("按热度", "Most liked") if hottest else Say("按时间", "Newest")
                return Row(count, Dropdown(order, Set("hottest", not hottest)), pad=(14, 2))
            return self._own(view, item) if isinstance(item, Comment) else self._theirs(view, subject, item)

        return Lazy(rows, row)

    def _own(self, view: View, comment: Comment) -> Widget:
        words = Column(Text(view.world.owner.name, 12, GREY), Text(comment.text, 14, lines=8), flex=1, gap=2)
        label = Say("删除评论", "Delete comment")
        delete = IconButton("trash_can_outline", label, Do(self.delete, comment.id), GREY, 17)
        indent, face = (14, 32) if comment.reply_to == TOP_LEVEL else (56, 22)
        return Row(Avatar("🐱", face, of=view.world.seed), words, delete, gap=10, pad=(indent, 7, 10, 7), align="start")

    def _theirs(self, view: View, subject: int, remark: Remark) -> Widget:
        link = Row(Link(*remark.link, "#2b5a96", 12.5)) if remark.link else None
        foot = Row(Note(days_ago(remark.days)), Text(Say("回复", "Reply"), 11.5, SLATE), gap=8)
        words = Column(Text(remark.author, 12, GREY), Text(remark.text, 14, lines=5), link, foot, flex=1, gap=2)
        like = self.likes.Count(view, self.like_key(subject, remark), remark.likes, self._icon, 16)
        reply = self.open(subject, remark.id)
        return Row(
            Avatar(remark.avatar, 32, of=remark.author),
            words,
            like,
            gap=10,
            pad=(14, 7, 10, 7),
            align="start",
            on_tap=reply,
        )

    def _liked(self, world: World, key: int) -> Words:
        subject, place = divmod(key, REMARKS_EACH)
        return _remark_in_words(world, place, self.app.id, subject)


def _remark_in_words(world: World, id: int, app_id: str, subject: int) -> Words:
    remarks: Sequence[Remark] = find_subject(world, subject, app_id, "remarks")
    return next((remark.in_words for remark in remarks if remark.id == id), _NEWEST)


describe(
    Comment,
    "comment",
    by="text",
    app=HIDDEN,
    subject=Shown("on", lambda world, id, app_id: find_subject(world, id, app_id, "comment"), ("app",)),
    reply_to=Shown("in reply to", _remark_in_words, ("app", "subject"), {TOP_LEVEL: "nobody"}),
)
