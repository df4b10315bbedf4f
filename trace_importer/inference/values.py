"""Walks each recording with its values, to learn what each screen shows and what each link must set for that."""

from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Move, Opened, values_of
from phoneworld.trace_importer.inference.needs import Needs, lasting_changes
from phoneworld.trace_importer.inference.vocabulary import alike
from phoneworld.trace_importer.live.tables import agrees, plain, with_line
from phoneworld.trace_importer.placeholders import fill, literal, names_in, unfill
from phoneworld.trace_importer.spec import Values

ROWS_WEIGHED = 200


def settle_values(draft: Draft) -> None:
    spec, home = draft.spec, draft.looks[draft.spec.start].page
    # Those that begin in the middle of the app have been changing it already.
    episodes = sorted(
        draft.episodes, key=lambda e: next((k.page for k in e.looks if not k.page.outside), None) is not home
    )
    first_seen: Values = {}
    for look in (draft.looks[spec.start], *(look for episode in episodes for look in episode.looks)):
        for name, text in look.observed.items():
            first_seen.setdefault(name, text)
    for name, meaning in draft.meanings.items():
        starts_empty = meaning.kind in ("query", "field", "secret", "flag") and meaning.page != home.id
        if (
            name in first_seen
            and not starts_empty
            and (meaning.kind not in ("query", "field") or name in draft.looks[spec.start].observed)
        ):
            (spec.settings if name in spec.settings else spec.values)[name] = first_seen[name]
    _add_resets(draft)
    settled, needs = set[DraftScreen](), Needs(draft)
    for episode in episodes:
        _walk(draft, episode, settled, needs)
        _starting_rows(draft, episode)
    for name, table in spec.tables.items():
        _complete(draft, name, [row for episode in episodes for row in episode.rows[name]])
        for row in (row for episode in episodes for row in episode.rows[name]):
            if len(table.rows) < ROWS_WEIGHED and not any(_is_same_row(known, row) for known in table.rows):
                table.rows.append(row)


def _complete(draft: Draft, table: str, rows: list[Values]) -> None:
    """A row that one recording saw only cut off takes the rest of its listed cells from another that saw it whole."""
    listings = [page.listing for page in draft.spec.pages if page.listing and page.listing.table == table]
    listed = {name for listing in listings for element in listing.elements for name in names_in(element.shows or "")}
    whole = [row for row in rows if listed <= row.keys()][:ROWS_WEIGHED]
    for row in (row for row in rows if not listed <= row.keys()):
        if same := next((other for other in whole if _is_same_row(other, row)), None):
            row |= {name: same[name] for name in sorted(listed - row.keys())}


def _add_resets(draft: Draft) -> None:
    """A page opens on its first tab with nothing chosen, and new results are not filtered."""
    pages = {page.id: page for page in draft.spec.pages}
    searches = {move.after.page.id for move in draft.moves() if move.searched}
    for name, meaning in draft.meanings.items():
        if meaning.owner in searches and name in draft.spec.values:
            pages[meaning.owner].resets.append(name)
        elif meaning.kind in ("tab", "option", "pick") and not meaning.owner:
            pages[meaning.page].resets.append(name)


def _walk(draft: Draft, episode: DraftEpisode, settled: set[DraftScreen], needs: Needs) -> None:
    defaults = draft.spec.values | draft.spec.settings
    values, known = dict(defaults), set[str]()
    made: dict[str, Move] = {}
    undo: dict[str, Values] = {}
    trail: tuple[Opened, ...] = ()
    for place, look in enumerate(episode.looks):
        if move := episode.move_at.get(place - 1):
            known |= _apply(draft, move, values, undo)
            added = draft.spec.tables[move.link.save].added if move.link.save else None
            made |= dict.fromkeys([*(move.link.set.keys() & draft.spec.settings.keys()), *filter(None, [added])], move)
            trail = move.trail
        elif not place or look.page is not episode.looks[place - 1].page:
            trail = (Opened(look.page, None),)
            if name := draft.subjects.get(look.page.id):  # nothing says what opened it
                values[name] = f"({look.id})"
                episode.values |= {} if place else {name: values[name]}
        for name, text in look.observed.items():
            if name not in known and name in defaults:
                known.add(name)
                values[name] = text
                episode.values |= {name: text} if text != defaults[name] else {}
        needs.see(look, trail, values, lasting_changes(episode, look, values, made))
        if look not in settled:
            settled.add(look)
            look.screen.values = _shown(draft, look, episode.looks[max(place - 1, 0)], values)


def _apply(draft: Draft, move: Move, values: Values, undo: dict[str, Values]) -> set[str]:
    """Does what the link will do when played, adding to it what it takes to arrive at the recorded values."""
    link, element, page = move.link, move.item.element if move.item else None, move.after.page
    changes: Values = {}
    if move.way == "forward":
        undo[page.id] = {name: values[name] for name in page.drafts}
        changes |= {name: draft.spec.values[name] for name in page.resets if name not in move.before.page.drafts}
    elif link.back:
        changes |= undo.pop(move.before.page.id, {})
    fresh = set(changes)
    if link.gesture == "type" and element and element.field:
        changes[element.field] = link.text
    elif link.gesture == "tap" and element and (switch := element.switch):
        is_toggle = switch.look not in ("radio", "dial", "option")
        changes[switch.value] = "" if is_toggle and values[switch.value] == switch.on else switch.on
    if link.row == "open" and (listing := move.before.page.listing):
        columns = draft.spec.tables[listing.table].columns
        changes |= {name: draft.spec.values[name] for name in columns} | (move.rows or {})
        fresh -= set(columns)
    now = values | changes
    changes |= {name: fill(template, now) for name, template in link.set.items()}
    for pattern, template in link.unpack.items():
        changes |= unfill(pattern, fill(template, now)) or dict.fromkeys(names_in(pattern), "")
    if link.save and (table := draft.spec.tables[link.save]).added:
        changes[table.added] = with_line(values[table.added], changes[table.columns[0]])
    for name, text in _arrival(draft, move).items():
        old = changes.get(name, values[name])
        is_news = plain(old) != plain(text) and not alike(old, text) and (move.way == "forward" or _may_edit(move))
        if is_news and (name not in changes or name in fresh) and name not in draft.spec.settings:
            link.set[name], changes[name] = literal(text), text
    values |= changes
    return set(changes)


def _arrival(draft: Draft, move: Move) -> Values:
    """What the next screen shows, but for numbers that follow from the tables."""
    counts = (move.after.page.listing and move.after.page.listing.counts) or ()
    shown = {name: text for name, text in move.after.observed.items() if name in draft.meanings and name not in counts}
    return {name: text for name, text in shown.items() if draft.meanings[name].kind != "count"}


def _may_edit(move: Move) -> bool:
    return move.way == "stays" and move.link.to is not None and (move.link.gesture != "type" or move.action.submit)


def _shown(draft: Draft, look: DraftScreen, came_from: DraftScreen, values: Values) -> Values:
    names = {name for item in look.items for name in values_of(item.element)}
    near = (look.page.id, came_from.page.id)
    lasting = {name for name in draft.spec.settings if values[name] and draft.meanings[name].page in near}
    counts = look.page.listing.counts if look.page.listing else None
    counted = [*(counts or ()), *(name for name in names if draft.meanings[name].kind == "count")]
    shown = values | {name: look.observed.get(name, "") for name in counted}
    return {name: shown[name] for name in sorted(names | lasting) if shown.get(name)}


def _starting_rows(draft: Draft, episode: DraftEpisode) -> None:
    """The rows that the recording saw and did not save itself, with all that it saw of each."""
    episode.rows = {name: [] for name in draft.spec.tables}
    saved: dict[str, list[Values]] = {name: [] for name in draft.spec.tables}
    for place, look in enumerate(episode.looks):
        move, listing = episode.move_at.get(place), look.page.listing
        if listing:
            known, matched = episode.rows[listing.table], list[Values]()
            for at, row in enumerate(look.screen.rows):
                old = next(
                    (r for r in known[-ROWS_WEIGHED:] if _is_same_row(r, row) and not any(r is m for m in matched)),
                    None,
                )
                if (
                    old is None
                    and row
                    and not any(_is_same_row(cells, row) for cells in saved[listing.table][-ROWS_WEIGHED:])
                ):
                    known.insert(_place_among(known, matched, look.screen.rows[at + 1 :]), old := {})
                if old is not None:
                    old |= row | (move.rows if move and move.rows and _is_same_row(move.rows, row) else {}) | old
                    matched.append(old)
        if move and move.link.save:
            typed = {move.item.element.field: move.link.text} if move.item and move.item.element.field else {}
            form = look if look.screen.values or not look.screen.under else draft.looks[look.screen.under]
            saved[move.link.save].append(
                form.screen.values | typed | {k: fill(v, {}) for k, v in move.link.set.items() if v}
            )


def _place_among(known: list[Values], above: list[Values], below: list[Values]) -> int:
    """Where a row goes that a screen shows between others. One that scrolling up brings in is not the last."""
    first = max(len(known) - ROWS_WEIGHED, 0)
    free = [(place, row) for place, row in enumerate(known[first:], first) if not any(row is r for r in above)]
    return next((place for shown in below for place, row in free if row == row | shown and shown), len(known))


def _is_same_row(a: Values, b: Values) -> bool:
    shared = a.keys() & b.keys()
    return bool(shared) and agrees(a, {name: b[name] for name in shared})
