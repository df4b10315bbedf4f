"""Targets, moves and checks that Douyin's templates and cross-app ones share."""

from collections.abc import Callable
from random import Random

from phoneworld.apps.douyin import feed, publishing
from phoneworld.apps.douyin.app import douyin, library
from phoneworld.apps.douyin.content import Creator, Video
from phoneworld.apps.douyin.discover import search
from phoneworld.apps.douyin.parts import creators, saved, tabs, videos
from phoneworld.apps.douyin.records import NONE, Post
from phoneworld.kit import toggle_choice
from phoneworld.language import Words
from phoneworld.phone import Do, Event, Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Slide, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Allow, Check, Inserted, SameText


def open_tab(name: str) -> Tap:
    return Tap(tabs.open(name))


def page_to(video: Video, pages: int = 1) -> Slide:
    return Slide(Handler(feed.watch, (video.id,)), pages=pages)


def open_video(video: Video) -> list[Move]:
    """From a feed or a video."""
    return [*do.search_for(search, video.name), Tap(videos.open(video))]


def from_menu(video: Video, kind: str) -> list[Move]:
    return [Tap(Go(feed.menu, video.id), long=True), Tap(Do(feed.from_sheet, kind, video.id))]


def open_collections(video: Video) -> list[Move]:
    return [Tap(Go(feed.menu, video.id), long=True), Tap(feed.ADD_TO_COLLECTION)]


def may_star(video: Video) -> Allow:
    """The star is one way to the sheet of collections."""
    return Allow(saved.table, **saved.fields(video.id))


def a_video(world: World, rng: Random, where: Callable[[Video], bool] | None = None) -> do.Target[Video]:
    return do.named_item(world, rng, search, where)


def in_feed(world: World, rng: Random, name: str) -> do.Target[Video]:
    """A video some pages into a feed."""
    place = rng.randint(3, 8)
    video = feed.feed_of(world, name)[place]
    route: list[Move] = [*[Tap(Set("feed", name))] * (name != "for you"), page_to(video, place)]
    return do.Target(world, rng, video, route, it=video.name)


def a_creator(world: World, rng: Random) -> do.Target[Creator]:
    """The route ends on their page. The decoy is the creator with the like name."""
    everyone = library(world).creators
    own = rng.choice(everyone)
    route = [*do.search_for(search, own.name), Tap(creators.open(own))]
    return do.Target(world, rng, own, route, decoys=[everyone[own.id ^ 1]], it=own.name)


def publish(clip: int, caption: Words, topics: tuple[int, ...], audience: str, sound: int = NONE) -> list[Move]:
    """From a main tab."""
    return [
        Tap(Go(publishing.album)),
        Tap(Handler(publishing.compose, (clip,))),
        Type("caption", caption),
        *(Tap(Do(toggle_choice, "topics", topic)) for topic in topics),
        *((Tap(publishing.choose_sound), Tap(Pick("sound", sound))) if sound != NONE else ()),
        *((Tap(publishing.choose_audience), Tap(Pick("audience", audience))) if audience != "all" else ()),
        Tap(publishing.publish),
    ]


def published(clip: int, caption: Words, topics: tuple[int, ...], audience: str, sound: int = NONE) -> Check:
    return AllOf(
        Inserted(Post, clip=clip, caption=SameText(caption), topics=topics, audience=audience, sound=sound),
        Inserted(Event, app=douyin.id, kind="post", subject=str(clip)),
    )
