"""Saving a form and deleting a listed row become changes to tables."""

import re
from typing import NamedTuple

from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Member, Move, values_of
from phoneworld.trace_importer.inference.listings import ROW, list_members
from phoneworld.trace_importer.inference.vocabulary import COLLECT, DELETE, REFUSE, SAVE, alike, is_only
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import Link, Page, Table, Values

REACH = 6
"""Steps after a save within which its row is looked for."""


class Sighting(NamedTuple):
    """A member that shows a row of a table, with the row's cells."""

    table: str
    look: DraftScreen
    member: Member
    values: Values
    is_new: bool = False
    """The recording has just added the row."""


def find_tables(draft: Draft) -> None:
    sightings: list[Sighting] = []
    for episode in draft.episodes:
        typed: Values = {}
        for place, move in enumerate(episode.moves):
            if move.link.gesture == "type" and move.item and (name := move.item.element.field):
                typed |= {name: move.link.text} if draft.meanings[name].kind == "field" else {}
            own = {name: text for name, text in typed.items() if draft.meanings[name].page == move.before.page.id}
            submits = move.is_plain_tap or move.link.gesture == "enter" or move.action.submit
            entered = own or (
                _filled(draft, move.before) if move.way == "returns" and is_only(SAVE, move.label) else {}
            )
            if entered and submits and _save_form(draft, episode.moves[place : place + REACH], entered, sightings):
                typed = {name: text for name, text in typed.items() if name not in own}
    for move in draft.moves():
        # A row that opens a form with its own texts in it is one of that form's rows.
        member, form = move.before.own_member(move.item) if move.item else None, move.after
        if (
            member
            and form.page.id in draft.spec.tables
            and move.way == "forward"
            and _mentions(member, _filled(draft, form))
        ):
            sightings.append(Sighting(form.page.id, move.before, member, form.observed))
    for table, look, member, values, is_new in sorted(sightings, key=lambda sighting: -len(sighting.member.texts)):
        if not look.page.listing:
            cells = {name: values.get(name, "") for name in draft.spec.tables[table].columns}
            list_members(draft, table, look, member, cells, is_new)
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if move.is_plain_tap and is_only(DELETE, move.label):
                _delete(draft, episode, place)
    for episode in draft.episodes:
        _touch_rows(draft, episode)
    for page in draft.spec.pages:
        _bind_counter(draft, page)


def _filled(draft: Draft, look: DraftScreen) -> Values:
    own = {name: text for name, text in look.observed.items() if text and name in draft.meanings}
    return {
        n: text
        for n, text in own.items()
        if (draft.meanings[n].kind, draft.meanings[n].page) == ("field", look.page.id)
    }


def _confirmed(moves: list[Move]) -> Move | None:
    """The move itself or, where it opens a dialog, the one that agrees to it."""
    if moves[0].way != "forward" or moves[0].after.page.kind != "layer":
        return moves[0]
    answer = next((move for move in moves[1:] if move.way != "stays"), None)
    return answer if answer and answer.item and not is_only(REFUSE, answer.label) else None


def _save_form(draft: Draft, moves: list[Move], typed: Values, sightings: list[Sighting]) -> bool:
    move, page = moves[0], moves[0].before.page
    shown = [(step.after, member) for step in moves for member in step.after.own_members if _mentions(member, typed)]
    shown = [(look, member) for look, member in shown if look.page is not page or not _has(move.before, member)]
    is_save = is_only(SAVE, move.label) and (move.way != "stays" or bool(shown) or is_only(COLLECT, move.label))
    appears = bool(shown) and shown[0][0] is move.after and move.way != "forward" and not is_only(REFUSE, move.label)
    if not (is_save or appears) or is_only(DELETE, move.label) or not (commit := _confirmed(moves)):
        return False
    if page.id not in draft.spec.tables:
        names = dict.fromkeys(name for item in draft.items_of(page) for name in values_of(item.element))
        columns = [name for name in names if draft.meanings[name].kind not in ("query", "secret")]
        draft.spec.labels[f"(table) {page.id}"] = page.name if draft.is_named(page) else move.label
        draft.spec.tables[page.id] = Table(columns=columns, required=[name for name in columns if name in typed][:1])
        for name in columns:  # a form's switches are drafts until it is saved
            draft.spec.values.setdefault(name, draft.spec.settings.pop(name, ""))
    commit.link.save = page.id
    page.resets = list(dict.fromkeys([*page.resets, *_own_columns(draft, page)]))
    opener = move.trail_before[-1].by if move.trail_before else None
    opened = opener.before.own_member(opener.item) if opener and opener.item else None
    is_new = not (opener and opened and _mentions(opened, _filled(draft, opener.after)))
    sightings += [Sighting(page.id, look, member, move.before.observed | typed, is_new) for look, member in shown[:1]]
    return True


def _own_columns(draft: Draft, page: Page) -> list[str]:
    """A new form starts empty, but for what the page before it chose, such as the day."""
    columns = draft.spec.tables[page.id].columns
    return [name for name in columns if draft.meanings[name].page == page.id and draft.meanings[name].kind != "date"]


def _mentions(member: Member, typed: Values) -> bool:
    """A text beside a row's label is a setting's value, not an item, so only a title counts, or one of many texts."""
    texts = member.texts if len(member.texts) > 2 else [member.title] if member.title else []
    return any(alike(item.text, text) for item in texts if not item.element.field for text in typed.values())


def _has(look: DraftScreen, member: Member) -> bool:
    texts = [item.text for item in member.texts]
    return any([item.text for item in other.texts] == texts for other in look.own_members)


def _delete(draft: Draft, episode: DraftEpisode, place: int) -> None:
    if not (commit := _confirmed(episode.moves[place : place + REACH])):
        return
    after = commit.after
    earlier = (move.before for move in reversed(episode.moves[max(place - 30, 0) : place + 1]))
    before = next((look for look in earlier if look.page is after.page), None)
    gone = [member for member in before.own_members if member.title and not _has(after, member)] if before else []
    if before and not after.page.listing:
        touched = [m.before.own_member(m.item) for m in episode.moves[max(place - 30, 0) : place + 1] if m.item]
        if model := next((member for member in gone if member in touched), None):
            draft.spec.tables[after.page.id] = draft.spec.tables.get(after.page.id) or Table(columns=[])
            list_members(draft, after.page.id, before, model, {})
    if after.page.listing and gone:
        commit.link.delete = after.page.listing.table


def _touch_rows(draft: Draft, episode: DraftEpisode) -> None:
    """A long press on a row starts choosing rows, and so do the taps that follow it. Any other tap opens one."""
    chosen: list[int] = []
    for move in episode.moves:
        item = move.item
        if item and item.element.row is not None and item.element.row < len(move.before.screen.rows):
            row = item.element.row
            selects = (
                move.way == "stays" and not move.link.delete and (move.link.gesture == "long_press" or bool(chosen))
            )
            move.link.on = item.id if item.element.role == "button" else ROW
            move.link.row, move.rows = "select" if selects else "open", dict(move.before.screen.rows[row])
            if not selects and (listing := move.before.page.listing):
                columns = draft.spec.tables[listing.table].columns
                move.rows |= {
                    name: text
                    for name, text in move.after.observed.items()
                    if name in columns and name not in move.rows
                }
            move.link.mode = selects and not chosen
            if selects:
                chosen = [other for other in chosen if other != row] if row in chosen else [*chosen, row]
                move.after.screen.selected_rows = chosen
            if move.link.mode and not any(link.row == "select" for link in move.before.page.links):
                move.before.page.links.append(Link(on=ROW, row="select", origin="inferred"))
        elif move.after.page.kind != "layer":
            chosen = []


def _bind_counter(draft: Draft, page: Page) -> None:
    """The bar that says how many rows are chosen, as in "2 / 3" or "2 selected"."""
    for look in draft.looks_of[page.id] if page.listing else ():
        counts = [str(len(look.screen.selected_rows)), str(len(look.screen.rows))]
        for item in look.items if look.screen.selected_rows and page.listing else ():
            numbers = re.findall(r"\d+", item.text)
            if numbers and numbers == counts[: len(numbers)] and item.painted and not item.is_bound:
                assert page.listing is not None
                names = page.listing.counts = (
                    draft.declare("draft", page, "chosen"),
                    draft.declare("draft", page, "listed"),
                )
                words = [literal(part) for part in re.split(r"\d+", item.text)]
                item.element.shows = words[0] + "".join(
                    slot(n) + part for n, part in zip(names, words[1:], strict=False)
                )
                look.observed |= dict(zip(names, counts, strict=True))
