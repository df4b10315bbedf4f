"""Moves, checks and planted rows for tasks that use Notes. Moves start on the app's first screen."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from phoneworld.apps.notes.app import Memo
from phoneworld.apps.notes.browsing import search
from phoneworld.apps.notes.writing import ITEM, create_checklist, edit, new_checklist, note, save
from phoneworld.describing import listed
from phoneworld.kit import QUERY
from phoneworld.language import Words
from phoneworld.phone import Go, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.verifiers import Check, Inserted, Like, SameText


def plant_note(world: World, title: Words, body: Words, minutes_ago: int = 300) -> Memo:
    return world.state.add(
        Memo(title=world.tr(title), body=world.tr(body), edited=world.now - timedelta(minutes=minutes_ago))
    )


def plant_checklist(world: World, title: Words, items: Sequence[Words]) -> Memo:
    return world.state.update(plant_note(world, title, ""), checklist=True, items=tuple(map(world.tr, items)))


def find_note(query: Words) -> list[Move]:
    return [Tap(search, free=True), Type(QUERY, query, free=True)]


def open_note(memo: Memo) -> list[Move]:
    """From the list, which is on average fewer steps than a search."""
    return [Tap(Go(note, memo.id))]


def write_note(title: Words, body: Words) -> list[Move]:
    """Ends on the new note's page."""
    return [Tap(edit), Type("title", title), Type("body", body), Tap(save)]


def rewrite_note(memo: Memo, body: Words) -> list[Move]:
    return [*open_note(memo), Tap(edit), Type("body", body), Tap(save)]


def save_shared(title: Words) -> list[Move]:
    """From `receive_share`, which `Tap(Do(share_with, "notes"))` opens. The note's text is the shared title."""
    return [Type("title", title), Tap(save)]


def add_items(items: Iterable[Words]) -> list[Move]:
    """On an open checklist."""
    return [Type(ITEM, item, submit=True) for item in items]


def write_checklist(title: Words, items: Iterable[Words]) -> list[Move]:
    return [Tap(new_checklist), Type("title", title), Tap(create_checklist), *add_items(items)]


def note_written(title: Words, body: Words | Like, **fields: object) -> Check:
    return Inserted(
        Memo, title=SameText(title), body=body if isinstance(body, Like) else SameText(body), binned=False, **fields
    )


def SameItems(items: Iterable[Words]) -> Like:
    """A checklist's items, in any order."""
    wanted = [SameText(item) for item in items]
    return Like(
        listed(like.description for like in wanted),
        lambda found: len(found) == len(wanted) and all(any(map(like.test, found)) for like in wanted),
    )


def checklist_written(title: Words, items: Iterable[Words]) -> Check:
    return Inserted(Memo, title=SameText(title), items=SameItems(items), done=(), binned=False)
