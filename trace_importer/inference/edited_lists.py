"""Follows each listing through its recordings: how far each screen is scrolled, and which edits its picture bears."""

from collections.abc import Iterator
from typing import NamedTuple

from phoneworld.trace_importer.boxes import height
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Move
from phoneworld.trace_importer.inference.listings import ROW
from phoneworld.trace_importer.live.tables import agrees
from phoneworld.trace_importer.spec import Values

EDITS_WEIGHED = 20


class Visit(NamedTuple):
    look: DraftScreen
    earlier: DraftScreen | None
    """The last screen of the same page."""
    moves: list[Move]
    """Those since then."""


def follow_edits(draft: Draft) -> None:
    stitched = {look: look.screen.offset for look in draft.looks.values()}
    placed: set[DraftScreen] = set()
    for episode in draft.episodes:
        for visit in _visits(episode):
            _place(visit, stitched, visit.look in placed)
            placed.add(visit.look)
    _note_edits(draft)


def _visits(episode: DraftEpisode) -> Iterator[Visit]:
    last: dict[str, int] = {}
    for place, look in enumerate(episode.looks):
        if look.page.listing and not look.screen.loading:
            since = last.get(look.page.id)
            moves = [episode.move_at[at] for at in range(since or 0, place) if at in episode.move_at]
            yield Visit(look, None if since is None else episode.looks[since], moves)
            last[look.page.id] = place


def _place(visit: Visit, stitched: dict[DraftScreen, int], is_placed: bool) -> None:
    """A screen after an edit is on no tall page with those before it, so the rows that both show place it."""
    look, earlier, moves = visit
    if not (earlier and moves and (listing := look.page.listing)):
        return
    screen, start, link = look.screen, earlier.screen.offset, moves[-1].link
    deletes, shift = any(move.link.delete for move in moves), _shift(earlier, look)
    if link.gesture in ("swipe_up", "swipe_down"):
        if screen.scroll and screen.scroll == earlier.screen.scroll:
            shift = stitched[look] - stitched[earlier]
        if not is_placed and shift is not None:
            screen.offset = max(start + shift, 0)
        return
    if not is_placed and shift is not None and (start or screen.scroll):
        # Rows close up over a deleted one while the list stays where it is.
        screen.offset = max(start + (min(shift, 0) if deletes else shift), 0)
    moved, row = screen.offset - start, height(listing.row) + listing.gap
    settles = deletes and -1.25 * row <= moved < 0  # it was at its end, and has become shorter
    link.jumps = abs(moved) > row / 4 and not settles


def _shift(before: DraftScreen, after: DraftScreen) -> int | None:
    """How far up the first row has moved that both screens show, leaving out those that an edge may cut."""

    def tops(look: DraftScreen) -> list[tuple[Values, int]]:
        rows = {item.element.row: item.seen.bounds[1] for item in look.items if item.id == ROW}
        inner = list(enumerate(look.screen.rows))[1:-1]
        return [(cells, rows[place]) for place, cells in inner if place in rows and look.screen.rows.count(cells) == 1]

    later = tops(after)
    return next((top - now for cells, top in tops(before) for same, now in later if same == cells), None)


def _note_edits(draft: Draft) -> None:
    """A picture lacks the rows that were deleted, and may mark a saved row's switches, as with a flag or a star.

    It depends on such an edit only if no recording shows it without.
    """
    gone: dict[DraftScreen, list[Values]] = {}
    marked: dict[DraftScreen, list[Values]] = {}
    for episode in draft.episodes:
        for look, deleted, saved in _edits(draft, episode):
            rows = look.screen.rows
            absent = [cells for cells in deleted if not any(row and cells == cells | row for row in rows)]
            gone[look] = [cells for cells in gone.get(look, absent) if cells in absent]
            marks = [_switches(draft, row, saved) for row in rows]
            pairs = zip(marked.get(look, marks), marks, strict=True)
            marked[look] = [dict(sorted(old.items() & new.items())) for old, new in pairs]
    for look, marks in marked.items():
        look.screen.without = gone[look]
        look.screen.rows = [mark | row for row, mark in zip(look.screen.rows, marks, strict=True)]


def _edits(draft: Draft, episode: DraftEpisode) -> Iterator[tuple[DraftScreen, list[Values], list[Values]]]:
    """Each screen of a listing, with the rows of its table that have been deleted so far, and those saved."""
    deleted: dict[str, list[Values]] = {name: [] for name in draft.spec.tables}
    saved: dict[str, list[Values]] = {name: [] for name in draft.spec.tables}
    opened: list[Values] = []
    for place, look in enumerate(episode.looks):
        if listing := look.page.listing:
            yield look, deleted[listing.table][-EDITS_WEIGHED:], saved[listing.table][-EDITS_WEIGHED:]
        if not (move := episode.move_at.get(place)):
            continue
        if listing:
            row = move.item.element.row if move.item and move.link.row == "open" else None
            chosen = look.screen.selected_rows if row is None else [row]
            opened = [cells for at, cells in enumerate(look.screen.rows) if at in chosen and cells]
        if move.link.delete:
            deleted[move.link.delete] += opened
        if move.link.save:
            form = look if look.screen.values or not look.screen.under else draft.looks[look.screen.under]
            saved[move.link.save].append(dict.fromkeys(form.observed, "") | form.screen.values)


def _switches(draft: Draft, row: Values, saved: list[Values]) -> Values:
    """The switches of the form that last saved this row."""
    for form in reversed(saved):
        if (shared := {name: text for name, text in row.items() if name in form}) and agrees(form, shared):
            columns = {name for table in draft.spec.tables.values() for name in table.columns}
            return {n: text for n, text in form.items() if n in columns and draft.meanings[n].kind == "switch"}
    return {}
