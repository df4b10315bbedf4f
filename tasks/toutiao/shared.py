"""Targets, moves and checks that Toutiao's templates and cross-app ones share."""

from random import Random

from phoneworld.apps.toutiao import account, arranging, feed, stories
from phoneworld.apps.toutiao.content import FOR_YOU, NATIONAL, SOURCES, TOPICS, Article, Story
from phoneworld.apps.toutiao.listening import queue
from phoneworld.apps.toutiao.parts import articles, blocked, follows, preferences, tabs
from phoneworld.apps.toutiao.reading import source
from phoneworld.language import Say, Words, join
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, Press, Slide, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import Like

BACK = Press("back")


def open_tab(name: str) -> Tap:
    return Tap(tabs.open(name))


def open_article(article: Article) -> list[Move]:
    """From the home screen."""
    return [*do.search_for(feed.search, article.name), Tap(articles.open(article))]


def open_story(story: Story) -> list[Move]:
    """From a main tab."""
    return [open_tab("stories"), Tap(Go(stories.story, story.id))]


def choose_town(town: int) -> list[Move]:
    """From a main tab, to Me."""
    return [open_tab("me"), Tap(arranging.cities), Tap(Do(preferences.choose, "town", town))]


def block_word(word: Words) -> list[Move]:
    """On the page of blocked words."""
    return [Type("word", word), Tap(account.block_typed)]


def move_channel(id: int, position: int) -> list[Move]:
    """While the channels are being edited."""
    return [Tap(Set("chosen", id)), Slide(Do(arranging.move_channel, id, position))]


def set_quiet(start: int, end: int) -> list[Move]:
    """On the page of push settings, while quiet hours are off."""
    return [
        Tap(account.quiet_hours),
        Tap(Set("quiet", True)),
        Tap(Handler(account.pick_time, ("start",))),
        *do.turn_to_time(start),
        Tap(Handler(account.pick_time, ("end",))),
        *do.turn_to_time(end),
        Tap(account.save_quiet),
    ]


def an_article(world: World, rng: Random) -> do.Target[Article]:
    """It is not in the queue. The route ends on its page."""
    return do.named_item(world, rng, feed.search, lambda it: it.id < NATIONAL and it.id not in queue(world))


def in_feed(world: World, rng: Random) -> Article:
    return rng.choice(feed.feed_of(world, FOR_YOU)[2:10])


def a_source(world: World, rng: Random) -> do.Target[int]:
    """One that is neither followed nor blocked. The route ends on its page, and the decoy has the like name."""
    taken = {*follows.subjects(world), *blocked.subjects(world)}
    id = rng.choice([id for id in range(2 * len(TOPICS)) if id not in taken])
    route = [*do.search_for(feed.search, SOURCES[id]), Tap(Go(source, id))]
    return do.Target(world, rng, id, route, decoys=[id ^ 1], it=SOURCES[id])


def in_quotes(*names: Words) -> Say:
    return join(*(join("“", name, "”", by="") for name in names), by=Say("、", ", "))


def extended(old: tuple[int, ...], new: list[int], description: str) -> Like:
    """Matches an order that keeps the `old` items as they were, and has the `new` ones anywhere."""
    return Like(
        description, lambda ids: sorted(ids) == sorted((*old, *new)) and tuple(id for id in ids if id in old) == old
    )
