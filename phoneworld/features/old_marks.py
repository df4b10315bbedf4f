"""Likes, follows and the other marks that the owner leaves on what people publish."""

from collections.abc import Iterable
from typing import Any

from phoneworld.features.creators import Creator
from phoneworld.features.marks import Mark
from phoneworld.formats import large_count
from phoneworld.kit import Avatar, Button, CountButton, Note
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Do, Handler, View, World
from phoneworld.ui import Column, Row, Text, Widget

LIKE, FOLLOW, COMMENT_LIKE = "like", "follow", "comment like"
REMARKS_EACH = 100
"""A like of a comment is a mark on its subject times this, plus the comment's id."""
FOLLOWING, FANS = Say("关注", "Following"), Say("粉丝", "Followers")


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
    return CountButton(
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


def fresh_name(ctx: Context, taken: Iterable[str], initial: str = "") -> str:
    """What was typed in the `NameSheet`, or nothing once a toast has said what is wrong with it."""
    name = ctx.get("name", initial).strip()
    if name and (name == initial or name not in taken):
        return name
    ctx.toast(Say("该名称已存在", "That name is taken") if name else Say("请输入名称", "Type a name"))
    return ""
