"""Moves and checks that the content apps' templates share."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from phoneworld.describing import noun_of, quoted
from phoneworld.features.comments import TOP_LEVEL, Comment, Remark
from phoneworld.features.marks import Mark
from phoneworld.features.old_marks import seed_marks, toggle_mark
from phoneworld.kit import DRAFT, QUERY
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import App, Do, Event, Go, Record, Screen, Swap, World
from phoneworld.tasks import Move, Tap, Type, wording
from phoneworld.verifiers import AllOf, Check, Inserted, Like, SameText

COMMENTS = pairs(
    "谢谢分享，很有帮助|Thanks, this helped a lot;周末就去试试|I will try this at the weekend;"
    "期待下一期|Looking forward to the next one;越看越喜欢|It keeps growing on me;太治愈了|So soothing"
)
LIST_NAMES = pairs(
    "周末计划|Weekend plans;慢慢看|No hurry;心头好|Dear to me;下雨天|Rainy days;秋日灵感|Autumn ideas;私藏|Hidden gems"
)


def wording_in(app: App[Any]) -> Callable[..., Say]:
    """Like `wording`, with the app's name put first."""
    prefix = say("在{app}里，", "On {app}, ", app=app.name)
    return lambda rng, *wordings, **values: join(prefix, wording(rng, *wordings, **values), by="")


def search_for(app: App[Any], words: Words) -> list[Move]:
    """From the app's first screen to the results."""
    return [Tap(app.screens["search"], free=True), Type(QUERY, words, submit=True)]


def open_tab(screen: Screen[[]]) -> Move:
    return Tap(Swap(screen))


def set_mark(world: World, app: App[Any], kind: str, subject: int, on: bool) -> None:
    """Plants or removes a mark, such as a like, before the task starts."""
    world.state.delete(*world.state.all(Mark, app=app.id, kind=kind, subject=subject))
    seed_marks(world, app, kind, [subject] * on)


def to_mark(world: World, app: App[Any], kind: str, subject: int) -> Check:
    """Makes sure that the mark is missing at the start, and checks that it was added."""
    set_mark(world, app, kind, subject, False)
    return Inserted(Mark, app=app.id, kind=kind, subject=subject)


def any_mark(world: World, rng: Random, app: App[Any], kind: str) -> Mark:
    return rng.choice(world.state.all(Mark, app=app.id, kind=kind))


def tap_mark(kind: str, subject: int) -> Move:
    return Tap(Do(toggle_mark, kind, subject))


def write_comment(app: App[Any], subject: int, text: Words, reply_to: int = TOP_LEVEL) -> list[Move]:
    """On a screen that shows the subject's thread."""
    return [Tap(Go(app.screens["write_comment"], subject, reply_to)), Type(DRAFT, text, submit=True)]


def commented(app: App[Any], subject: int, text: Words, reply_to: int = TOP_LEVEL) -> Check:
    return AllOf(
        Inserted(Comment, app=app.id, subject=subject, reply_to=reply_to, text=SameText(text)),
        Inserted(Event, app=app.id, kind="comment", subject=str(subject)),
    )


def most_liked(remarks: Sequence[Remark]) -> Remark:
    return max(remarks, key=lambda remark: remark.likes)


def named(table: type[Record], name: Words, world: World) -> Like:
    """Matches the id of the folder or list that the agent has made under this name."""
    return Like(
        join("the new", noun_of(table), quoted(name), by=" "),
        lambda id: SameText(name).holds_for(getattr(world.state.get(table, id), "name", "")),
    )
