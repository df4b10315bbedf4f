"""Likes, follows and the other marks that the owner leaves on what people publish."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from phoneworld.describing import HIDDEN, Shown, describe
from phoneworld.describing import subject as find_subject
from phoneworld.formats import large_count
from phoneworld.kit import ActionBar, Avatar, Button, Field, Note, Sheet
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT_INK, INK, PAPER, SLATE
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Do, Handler, Record, View, World
from phoneworld.ui import Column, Icon, Row, Text, Widget

LIKE, FOLLOW, COMMENT_LIKE = "like", "follow", "comment like"
REMARKS_EACH = 100
"""A like of a comment is a mark on its subject times this, plus the comment's id."""
FOLLOWING, FANS = Say("关注", "Following"), Say("粉丝", "Followers")


class Mark(Record, table="community.marks"):
    """The owner's mark of some kind on a piece of an app's content."""

    app: str
    kind: str
    subject: int


class Creator(NamedTuple):
    id: int
    name: Say
    avatar: str
    bio: Say
    fans: int


def marks(view: View, kind: str) -> list[int]:
    """What has this mark in the app on screen, newest first."""
    return [mark.subject for mark in reversed(view.state.all(Mark, app=view.entry.screen.app.id, kind=kind))]


def is_marked(view: View, kind: str, subject: int) -> bool:
    return view.state.find(Mark, subject=subject, kind=kind, app=view.entry.screen.app.id) is not None


def toggle_mark(ctx: Context, kind: str, subject: int) -> None:
    app = ctx.entry.screen.app.id
    if old := ctx.state.find(Mark, subject=subject, kind=kind, app=app):
        ctx.state.delete(old)
    else:
        ctx.state.add(Mark(app=app, kind=kind, subject=subject))


def seed_marks(world: World, app: App[Any], kind: str, subjects: Iterable[int]) -> None:
    for subject in subjects:
        world.state.add(Mark(app=app.id, kind=kind, subject=subject))


def Counter(
    icon: str, name: Words, count: Words, on_tap: Handler, on: bool = False, size: float = 22, upright: bool = False
) -> Widget:
    """An icon that also has an outline form, with a count beside or under it."""
    face = Icon(icon if on else f"{icon}_outline", size, ACCENT_INK if on else SLATE)
    box = Column if upright else Row
    words = Text(count, 12, SLATE) if count else None
    return box(face, words, flex=upright, gap=3, pad=4, align="center", on_tap=on_tap, label=name, flags=selected(on))


def LikeButton(
    view: View,
    subject: int,
    others: int,
    icon: str = "heart",
    size: float = 22,
    upright: bool = False,
    kind: str = LIKE,
) -> Widget:
    on = is_marked(view, kind, subject)
    return Counter(
        icon, Say("点赞", "Like"), large_count(others + on), Do(toggle_mark, kind, subject), on, size, upright
    )


def FollowButton(view: View, creator: int) -> Widget:
    on = is_marked(view, FOLLOW, creator)
    words = Say("已关注", "Following") if on else Say("关注", "Follow")
    return Button(words, Do(toggle_mark, FOLLOW, creator), "quiet" if on else "solid", h=28)


def fans_of(view: View, creator: Creator) -> Words:
    return large_count(creator.fans + is_marked(view, FOLLOW, creator.id))


def CreatorRow(view: View, creator: Creator, on_tap: Handler) -> Widget:
    fans = say("{n}粉丝", "{n} followers", n=fans_of(view, creator))
    words = Column(Text(creator.name, 14.5, bold=True), Note(fans), flex=1, gap=1)
    return Row(Avatar(creator.avatar, 42), words, FollowButton(view, creator.id), gap=10, pad=(14, 8), on_tap=on_tap)


def Figure(value: Words, name: Words, on_tap: Handler | None = None, ink: str = INK) -> Widget:
    """A number over its name, as on a profile."""
    return Column(Text(value, 16, ink, True), Text(name, 11.5, ink), pad=(10, 4), align="center", on_tap=on_tap)


def days_ago(days: int) -> Say:
    return say("{n}天前", "{n}d ago", n=days) if days else Say("今天", "Today")


def NameSheet(view: View, title: Words, on_save: Handler, initial: str = "", *more: Widget) -> Widget:
    """A whole layer that asks for the name of a folder or a list. Declare it with `focus="name"`."""
    field = Field(view, "name", Say("输入名称", "Name"), initial, on_submit=on_save, limit=40, h=42)
    body = Column(Row(field, pad=(12, 0), bg=PAPER, radius=8), *more, pad=(16, 4))
    return Sheet(title, body, footer=ActionBar(Button(Say("完成", "Done"), on_save, flex=1)))


def fresh_name(ctx: Context, taken: Iterable[str], initial: str = "") -> str:
    """What was typed in the `NameSheet`, or nothing once a toast has said what is wrong with it."""
    name = ctx.get("name", initial).strip()
    if name and (name == initial or name not in taken):
        return name
    ctx.toast(Say("该名称已存在", "That name is taken") if name else Say("请输入名称", "Type a name"))
    return ""


def _marked(world: World, id: int, app_id: str, kind: str) -> Any:
    if kind != COMMENT_LIKE:
        return find_subject(world, id, app_id, kind)
    on, place = divmod(id, REMARKS_EACH)
    remarks = find_subject(world, on, app_id, "remarks")
    return next((remark.in_words for remark in remarks if remark.id == place), "the newest comment")


describe(Mark, "mark", by="kind subject", app=HIDDEN, subject=Shown("on", _marked, ("app", "kind")))
