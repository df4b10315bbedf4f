"""Draws, moves and checks for Xiaohongshu. Moves start on its first screen."""

from collections.abc import Sequence
from random import Random
from typing import Any

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import Story
from phoneworld.apps.xiaohongshu.records import PICTURE_LIMIT, Collected, Post, photo_names
from phoneworld.apps.xiaohongshu.screens import people, reading, writing
from phoneworld.features.creators import Creator
from phoneworld.kit import QUERY
from phoneworld.language import Words
from phoneworld.phone import Do, Event, Go, Guarded, Pick, World
from phoneworld.phone.system import answer_prompt
from phoneworld.tasks import Move, See, Tap, Type
from phoneworld.tasks.families.old_community import most_liked, search_for, wording_in
from phoneworld.verifiers import AllOf, Check, Inserted, Like, SameText
from phoneworld.world import Place

in_app = wording_in(xiaohongshu)


def pick_note(world: World, rng: Random, topic: int | None = None, closed: bool = False) -> Story:
    """A note that is not collected. Its topic may be `VISITS` (it tags a place) or `REQUESTS` (its comments do)."""
    kept = {row.note for row in world.state.all(Collected)}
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
    return [*search_for(xiaohongshu, note.title), Tap(Go(reading.note, note.id))]


def open_author(author: Creator) -> list[Move]:
    return [*search_for(xiaohongshu, author.name), Tap(Go(people.author, author.id))]


def read_comments(world: World, note: Story) -> list[Move]:
    """Opens a note and scrolls to the end of its comments."""
    return [*open_note(note), See(xiaohongshu.content(world).remarks(world, note)[-1].text)]


def start_note(pictures: Sequence[int], title: Words) -> list[Move]:
    """Leaves the editor open, with these of `PHOTOS` and a title."""
    return [
        Tap(Guarded("photos", Go(writing.album, ()))),
        Tap(answer_prompt, free=True, optional=True),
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
