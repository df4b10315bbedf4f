"""Notes' tools. Folders and the bin are left to the screen."""

from typing import Annotated

from pydantic import Field

from phoneworld import BadAction
from phoneworld.apps.notes import writing
from phoneworld.apps.notes.app import UNFILED, Memo, notes
from phoneworld.apps.notes.browsing import find_notes
from phoneworld.features import NEW
from phoneworld.features.tools import Data, Line60, Line100, apply, listing, tools_of
from phoneworld.phone import Context, Do

Body = Annotated[str, Field(max_length=writing.BODY_LIMIT)]


def _shown(memo: Memo) -> Data:
    items = [{"item": item, "done": item in memo.done} for item in memo.items]
    return {"note_id": memo.id, "title": memo.title} | ({"items": items} if memo.checklist else {"body": memo.body})


def _note(ctx: Context, note_id: int, checklist: bool | None = None) -> Memo:
    memo = ctx.state.get(Memo, note_id)
    if memo is None or memo.binned:
        raise BadAction(f"there is no note with the id {note_id}")
    if checklist not in (None, memo.checklist):
        raise BadAction("a checklist has items, not a body" if memo.checklist else "that note is no checklist")
    return memo


def notes_search(ctx: Context, query: str = "") -> Data:
    """Find notes and checklists by words in them, newest first."""
    return listing(map(_shown, find_notes(ctx, query)))


def notes_create(ctx: Context, title: Line100, body: Body = "") -> Data:
    """Write a new note."""
    apply(ctx, Do(writing.save, NEW, UNFILED), title=title, body=body)
    return _shown(ctx.state.all(Memo)[-1])


def notes_update(ctx: Context, note_id: int, title: Line100 | None = None, body: Body | None = None) -> Data:
    """Replace a note's title or body."""
    memo = _note(ctx, note_id, None if body is None else False)
    apply(ctx, Do(writing.save, note_id, memo.folder), title=title, body=body)
    return _shown(ctx.state.row(Memo, note_id))


def notes_add_item(ctx: Context, note_id: int, item: Line60) -> Data:
    """Add an item to a checklist."""
    apply(ctx, Do(writing.add_item, _note(ctx, note_id, checklist=True).id), **{writing.ITEM: item})
    return {"added": item}


def notes_tick_item(ctx: Context, note_id: int, item: Line60, done: bool = True) -> Data:
    """Tick an item of a checklist, or untick it."""
    memo = _note(ctx, note_id, checklist=True)
    if item not in memo.items:
        raise BadAction("the checklist has no such item")
    if done != (item in memo.done):
        apply(ctx, Do(writing.tick_item, note_id, item))
    return {"item": item, "done": done}


TOOLS = tools_of(notes, notes_search, notes_create, notes_update, notes_add_item, notes_tick_item)
