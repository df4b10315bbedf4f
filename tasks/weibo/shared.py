"""Targets, moves and checks that Weibo's templates and cross-app ones share."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from phoneworld.apps.weibo import account, composing, discover, timeline
from phoneworld.apps.weibo.app import square, weibo
from phoneworld.apps.weibo.content import NAMES, NONE, TOPICS, Status, at, tag
from phoneworld.apps.weibo.markup import parse
from phoneworld.apps.weibo.model import go, tabs
from phoneworld.apps.weibo.records import OWN, Post
from phoneworld.describing import quoted
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words, join, pairs
from phoneworld.phone import Back, Do, Event, Go, Pick, Swap, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Check, Inserted, Like, SameText

NEWS = pairs(
    "今天也是元气满满的一天|Full of energy today;终于等到这一天|The day has come at last;"
    "分享一点小快乐|Sharing a little joy;"
    "新人来报到|New here and saying hello;值得记录的一刻|A moment worth keeping;慢慢来比较快|Slow and steady does it"
)
REACTIONS = pairs(
    "写得真好|Nicely put;这个很实用|This is really useful;推荐给大家|Recommended to all;受教了|I learnt a lot"
)
BACK = Tap(Back(), free=True)
WRITE = (Tap(timeline.create), Tap(Swap(composing.compose, NONE, "")))
SEND = Tap(composing.publish)


def open_tab(name: str) -> Tap:
    return Tap(tabs.open(name))


def quotes(items: Iterable[Words]) -> Say:
    return join(*map(quoted, items), by=Say("、", ", "))


def search_for(words: Words) -> list[Move]:
    """From Home or Discover."""
    return [Tap(discover.search), Type(QUERY, words, submit=True)]


def open_status(status: Status) -> list[Move]:
    return [*search_for(status.name), Tap(Go(timeline.status, status.id))]


def open_profile(user: int) -> list[Move]:
    return [*search_for(NAMES[user]), Tap(go("profile", user))]


def originals(world: World) -> list[Status]:
    return [it for it in square(world).statuses if it.circle != NONE and not it.poll]


def a_status(world: World, rng: Random, among: Sequence[Status] = ()) -> do.Target[Status]:
    """The route ends on its page. It fills `{it}` and `{who}`."""
    own = rng.choice(among or originals(world))
    return do.Target(world, rng, own, open_status(own), it=own.name, who=NAMES[own.author])


def own_menu(own: Post) -> Tap:
    return Tap(Go(timeline.post_menu, OWN + own.id))


TO_MY_POSTS = (open_tab("me"), Tap(account.my_posts))


def an_own_post(world: World, rng: Random) -> do.Target[Post]:
    """One that is not pinned. The route ends on its menu."""
    own = rng.choice(world.state.all(Post, pinned=False))
    return do.Target(world, rng, own, [*TO_MY_POSTS, own_menu(own)], it=own.text)


def add_mention(user: int) -> list[Move]:
    return [Tap(composing.mention), Type(QUERY, NAMES[user], free=True), Tap(Do(composing.insert, "user", user))]


def add_topic(topic: int) -> list[Move]:
    return [Tap(composing.choose_topic), Tap(Do(composing.insert, "topic", topic))]


def set_audience(audience: str) -> list[Move]:
    return [Tap(composing.choose_audience), Tap(Pick("audience", audience))] if audience != "all" else []


def saying(words: Words, topics: Sequence[int] = (), mentions: Sequence[int] = ()) -> Like:
    """Matches a post's text with just these topics and mentions, wherever they stand in it."""
    known = {spelling.casefold(): id for id, name in enumerate(TOPICS) for spelling in name}

    def test(text: str) -> bool:
        found = parse(text)
        tags = {known.get(name.casefold(), NONE) for name in found.topics}
        return SameText(words).holds_for(found.words) and tags == set(topics) and set(found.mentions) == set(mentions)

    return Like(join(quoted(words), *(tag(TOPICS[id]) for id in topics), *map(at, mentions), by=" "), test)


def posted(text: Like | str, circle: int = NONE, source: int = NONE, **fields: Any) -> Check:
    """The check for one new post or, given a `source`, one repost."""
    kind, subject = ("post", circle) if source == NONE else ("repost", source)
    return AllOf(
        Inserted(Post, text=text, circle=circle, source=source, **fields),
        Inserted(Event, app=weibo.id, kind=kind, subject=str(subject)),
    )


def write_repost(id: int, text: Words) -> list[Move]:
    """From where the post shows, to the filled form."""
    return [Tap(Go(timeline.repost_menu, id)), Tap(Swap(composing.repost, id)), Type(composing.TEXT, text)]
