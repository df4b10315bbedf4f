"""Draws, moves and checks for Xiaohongshu. Moves start on its first screen."""

from collections.abc import Sequence
from random import Random
from typing import Any

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import Story
from phoneworld.apps.xiaohongshu.records import PICTURE_LIMIT, Post, collected, photo_names
from phoneworld.apps.xiaohongshu.screens import feed, people, reading, writing
from phoneworld.features.creators import Creator
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words
from phoneworld.phone import Do, Event, Go, Guarded, Pick, World
from phoneworld.tasks import Move, See, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import app_prefixes, most_liked, wording_in
from phoneworld.verifiers import AllOf, Check, Inserted, Like, SameText
from phoneworld.world import Place

PREFIX, in_app = app_prefixes(xiaohongshu), wording_in(xiaohongshu)


def open_tab(screen: str) -> Move:
    return Tap(feed.main_tabs.open(screen))


def search_for(words: Words) -> list[Move]:
    return do.search_for(feed.search, words, free=True)


def pick_note(world: World, rng: Random, topic: int | None = None, closed: bool = False) -> Story:
    """A note that is not collected. Its topic may be `VISITS` (it tags a place) or `REQUESTS` (its comments do)."""
    kept = collected.subjects(world)
    notes = [n for n in xiaohongshu.content(world).notes if topic in (None, n.topics[0]) and n.closed == closed]
    return rng.choice([note for note in notes if closed or note.id not in kept])


def pick_author(world: World, rng: Random) -> Creator:
    return rng.choice(xiaohongshu.content(world).authors)


def top_recommendation(world: World, note: Story) -> Place:
    """The place in the most liked comment under a request."""
    content = xiaohongshu.content(world)
    return content.recommended(world, note)[most_liked(content.remarks(world, note)).id]


def open_note(note: Story) -> list[Move]:
    """Searches for the title, which the instruction must give."""
    return [*search_for(note.title), Tap(Go(reading.note, note.id))]


def open_author(author: Creator) -> list[Move]:
    return [*search_for(author.name), Tap(Go(people.author, author.id))]


def at_note(world: World, rng: Random, note: Story) -> Target[Story]:
    """Its route ends on the note's page, and `{it}` is the title."""
    return Target(world, rng, note, open_note(note), prefix=PREFIX, it=note.title)


def own_post(world: World, rng: Random, draft: bool) -> Target[Post]:
    """Draws one of the owner's drafts or notes. Its route ends where its card shows, and `{it}` is the title."""
    post = rng.choice(world.state.all(Post, draft=draft))
    route = [open_tab("me"), *([Tap(writing.drafts)] if draft else [])]
    return Target(world, rng, post, route, prefix=PREFIX, it=post.title)


def read_comments(world: World, note: Story) -> list[Move]:
    """Opens a note and scrolls to the end of its comments."""
    return [*open_note(note), See(xiaohongshu.content(world).remarks(world, note)[-1].text)]


def start_note(pictures: Sequence[int], title: Words) -> list[Move]:
    """Leaves the editor open, with these of `PHOTOS` and a title."""
    return [
        Tap(Guarded("photos", Go(writing.album, ()))),
        Tap(Say("始终允许", "Always allow"), free=True, optional=True),
        *(Tap(Do(writing.toggle_choice, id, PICTURE_LIMIT)) for id in pictures),
        Tap(writing.use_pictures),
        Type("title", title),
    ]


def tag_place(place: Place) -> list[Move]:
    return [Tap(writing.choose_place), Type(QUERY, place.name), Tap(Pick("place", place.id))]


def with_pictures(pictures: Sequence[int]) -> Like:
    return Like(photo_names(pictures), lambda found: set(found) == set(pictures))


def published(pictures: Sequence[int], title: Words, **fields: Any) -> Check:
    return AllOf(
        Inserted(Post, pictures=with_pictures(pictures), title=SameText(title), draft=False, private=False, **fields),
        Inserted(Event, app=xiaohongshu.id, kind="publish"),
    )
