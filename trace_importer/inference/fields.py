"""Fields take any text. What was typed is followed to where it shows again."""

import re
from collections import defaultdict
from difflib import SequenceMatcher

from phoneworld.trace_importer.boxes import area, centre, height, holds, iou
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Item, Move
from phoneworld.trace_importer.inference.looks import add_item
from phoneworld.trace_importer.inference.vocabulary import SEARCH, SECRET, humanised, says
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.live.tables import plain
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.recording import Skipped
from phoneworld.trace_importer.spec import Page, Results

REACH = 30
"""Steps within which typed text is looked for again."""

Filled = set[tuple[str, str, str]]
"""A page, the id of a field on it, and a text that the field is known to have held as its value."""


def find_fields(draft: Draft) -> None:
    filled = _filled_from_rows(draft)
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if move.link.gesture == "type" and move.item:
                _typed(draft, episode, place, move.item, filled)
                _check_shown(draft, episode, place, move.item)
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if (name := move.typed_in) and draft.meanings[name].kind == "query":
                _follow(draft, name, move, episode.moves[place + 1 : place + REACH])
    doors = {(m.before.page.id, m.item.id) for m in draft.moves() if m.item and m.way != "stays"}
    for look in draft.looks.values():
        for item in look.items:
            if item.element.role == "input" and not item.element.field:
                is_search = says(SEARCH, f"{item.seen.view_id} {item.text} {item.seen.hint}")
                is_search = is_search or (not look.has_hierarchy and _is_near_top(item))
                # From pixels alone, a box that nobody typed in is sure to be one only where search boxes are.
                is_sure = is_search and look.source.layout.source == "ocr" and (look.page.id, item.id) not in doors
                if look.has_hierarchy or is_sure:
                    _make_field(draft, item, is_search, "", filled)
            if item.element.field and item.seen.focused:
                look.screen.focus = item.id
    tapped = {move.item for move in draft.moves() if move.link.gesture == "tap"}
    for move in draft.moves():
        if not any(item.element.field and item in tapped for item in move.after.items):
            _focus_after_door(draft, move)
    for page in draft.spec.pages:
        own = [n for n, m in draft.meanings.items() if m.page == page.id and m.kind in ("query", "field", "secret")]
        page.resets += own
        _find_enabling(draft, page, own)


def _filled_from_rows(draft: Draft) -> Filled:
    """What a form repeats from the row that opened it is no hint.

    One text alone may be a setting's name, so it counts only if the recording goes on to clear it.
    """
    cleared = {(move.before.page.id, move.item.id) for move in draft.moves() if move.item and move.action.clear}
    filled: Filled = set()
    for move in draft.moves():
        if move.way == "forward" and move.item and (row := move.before.own_member(move.item)):
            page, said = move.after.page.id, " ".join(item.text for item in row.texts)
            fields = [item for item in move.after.items if item.element.role == "input" and item.text]
            same = [item for item in fields if re.search(rf"(?<![A-Za-z\d]){re.escape(item.text)}(?![A-Za-z\d])", said)]
            filled |= {(page, item.id, item.text) for item in same if len(same) > 1 or (page, item.id) in cleared}
    return filled


def _focus_after_door(draft: Draft, move: Move) -> None:
    """A tap on a search bar leaves the empty box of the next screen ready for typing."""
    door, after = move.item, move.after
    if door and move.link.gesture == "tap" and (door.element.role == "input" or says(SEARCH, door.label)):
        boxes = [item for item in after.items if item.element.field]
        name = (boxes[0].element.field or "") if len(boxes) == 1 else ""
        if name and draft.meanings[name].kind == "query" and after is not move.before and not after.observed.get(name):
            after.screen.focus = boxes[0].id


def _is_near_top(item: Item) -> bool:
    return item.element.bounds[3] < item.look.screen.size[1] / 5


def _find_enabling(draft: Draft, page: Page, fields: list[str]) -> None:
    """A button that is disabled on just those screens where some field is empty."""
    states: dict[str, list[Item]] = defaultdict(list)
    for item in draft.items_of(page) if fields else ():
        states[item.id].append(item)
    for twins in states.values():
        if len({twin.element.disabled for twin in twins}) == 2:
            fits = (
                n for n in fields if all(twin.element.disabled != bool(twin.look.observed.get(n)) for twin in twins)
            )
            name = next(fits, None)
            for twin in twins:
                twin.element.enabled_by = name


def _check_shown(draft: Draft, episode: DraftEpisode, place: int, item: Item) -> None:
    """A log may give a pattern or a placeholder for what was typed. The next screenshot tells."""
    move = episode.moves[place]
    typed, box = bare(move.action.text or ""), item.element.bounds
    shown = [i for i in move.after.items if i.element.role == "input" and iou(i.element.bounds, box) > 0.5]
    if not typed or not shown or item.element.secret or draft.meanings[item.element.field or ""].kind == "secret":
        return
    text, later = shown[0].name, episode.moves[place : place + 3]
    is_old = bare(text) in ("", bare(item.text), bare(item.element.hint), bare(shown[0].seen.hint))
    # Without its symbols, a pattern such as "k.*e" would be found in the very text that it stands for.
    reduced = bare if typed == plain(move.action.text or "") else plain
    echoes = (reduced(i.text) for step in later for i in step.after.items)
    is_there = bare(text) in typed or bare(text).endswith(typed)
    is_there = is_there or any(reduced(move.action.text or "") in echo for echo in echoes)
    is_misread = len(bare(text)) - len(typed) in (0, 1) and SequenceMatcher(None, bare(text), typed).ratio() >= 0.6
    if not (is_old or is_there or (is_misread and not move.after.has_hierarchy)):
        episode.doubt = f"it types {move.action.text!r}, but the next screenshot shows {text!r}"
        draft.remarks.append(Skipped(move.after.source.frame.name, episode.doubt))


def _typed(draft: Draft, episode: DraftEpisode, place: int, item: Item, filled: Filled) -> None:
    move, following = episode.moves[place], episode.moves[place + 1 : place + 2]
    typed = move.action.text or ""
    submits = move.action.submit or any(later.link.gesture == "enter" for later in following)
    is_alone = sum(other.element.role == "input" for other in move.before.items) == 1
    named_so = says(SEARCH, f"{item.seen.view_id} {item.text} {item.seen.hint}")
    is_query = named_so or (is_alone and _is_near_top(item) and (submits or not move.before.has_hierarchy))
    if move.way == "stays" and not move.after.has_hierarchy and not move.after.find(item.id):
        _same_box(move.after, item)
    after = move.after.find(item.id)
    # Text that the field held before is a hint, unless what was typed went on after it.
    appended = after is not None and bool(item.text) and after.text == item.text + typed
    name = item.element.field or _make_field(draft, item, is_query, "" if appended else item.text, filled)
    if move.action.x is None:
        move.before.screen.focus = item.id
    if move.way == "stays":
        move.after.screen.focus = item.id
    held = "" if move.action.clear else move.before.observed.get(name, "")
    move.link.text = held + typed
    if not (move.after.has_hierarchy and after) or item.element.secret:
        move.after.observed[name] = move.link.text
    if typed not in draft.meanings[name].choices:
        draft.meanings[name].choices.append(typed)


def _same_box(look: DraftScreen, field: Item) -> None:
    """Typing changes a field's pixels, so on the next screen it is known only by its place."""
    box = field.element.bounds
    inside = [item for item in look.items if item.painted and holds(box, centre(item.seen.text_bounds or box))]
    twin = next((item for item in look.items if item.element.is_control and iou(item.element.bounds, box) > 0.5), None)
    twin = twin or add_item(look, field.id, "input", "", box)
    if inside and not twin.painted:
        twin.element.text, twin.seen.text_bounds = inside[0].text, inside[0].seen.text_bounds
    twin.element.id, twin.element.role = field.id, "input"


def _make_field(draft: Draft, item: Item, is_query: bool, hint: str, filled: Filled) -> str:
    twins = draft.twins(item)
    is_unchanging = len({twin.text for twin in twins}) == 1 and not item.seen.hint
    if (item.look.page.id, item.id, item.text) in filled and not is_query:
        hint, is_unchanging = next((twin.seen.hint for twin in twins if twin.seen.hint), ""), False
    hint = item.seen.hint or hint or (item.text if is_unchanging else "")
    secret = item.seen.password or says(SECRET, f"{item.seen.view_id} {hint}")
    own_name = humanised(item.seen.view_id)
    label = hint if hint and weight(hint) <= 24 and item.look.has_hierarchy else own_name or hint
    label = ("搜索" if draft.spec.language == "zh" else "search") if is_query else label
    kind = "secret" if secret else "query" if is_query else "field"
    name = draft.declare(kind, item.look.page, item.seen.view_id or item.id, label)  # type: ignore[arg-type]
    for twin in twins:
        element = twin.element
        element.role, element.field, element.hint, element.secret = "input", name, hint, item.seen.password
        if twin.look.has_hierarchy and not (element.secret and twin.text not in ("", hint)):
            twin.look.observed[name] = "" if twin.text == hint else twin.text
    return name


def bind_echoes(draft: Draft) -> None:
    """Runs once tables have claimed their rows, which repeat typed text in a way of their own."""
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if (name := move.typed_in) and draft.meanings[name].kind == "field":
                _follow(draft, name, move, episode.moves[place + 1 : place + REACH])
    for move in draft.moves():
        # A dialog about an open row, such as "Delete Bread?", names whichever row is open.
        opener = move.trail_before[-1].by if move.way == "forward" and move.after.page.kind == "layer" else None
        for name, text in (opener.rows or {}).items() if opener else ():
            _bind(draft, move.after, name, text)
    for look in draft.looks.values():
        for name in sorted({item.element.field or "" for item in look.items} & draft.spec.searches.keys()):
            if look.observed.get(name):
                _empty_for_others(draft, look, name)


def _follow(draft: Draft, name: str, typing: Move, later: list[Move]) -> None:
    text, is_query = typing.link.text, draft.meanings[name].kind == "query"
    retyped = (
        n
        for n, move in enumerate(later)
        if move.link.gesture == "type" and (is_query or move.link.on == typing.link.on)
    )
    for move in [typing, *later[: next(retyped, len(later))]] if plain(text) else ():
        if typing.before.page.id not in (opened.page.id for opened in move.trail) and is_query:
            break
        (_bind_query if is_query else _bind)(draft, move.after, name, text)
    if typing.way == "stays" and (is_query or not typing.after.find(typing.link.on)):
        typing.link.when[name] = text


def _bind_query(draft: Draft, look: DraftScreen, name: str, text: str) -> None:
    """A box at the top of a later page that holds the same words is the same box."""
    for item in look.items:
        is_box = item.element.role == "input" and _is_near_top(item) and item.element.field in (None, name)
        # OCR reads the magnifier and the caret as a letter each.
        if is_box and bare(text) in bare(item.text) and len(bare(item.text)) - len(bare(text)) <= 2:
            for twin in draft.twins(item):
                twin.element.role, twin.element.field = "input", name
                if twin.look.has_hierarchy:
                    twin.look.observed.setdefault(name, "" if twin.text == twin.seen.hint else twin.text)
            look.observed.setdefault(name, text)


def _bind(draft: Draft, look: DraftScreen, name: str, text: str) -> None:
    for item in look.items:
        if item.is_bound or not item.painted or item.element.role == "input":
            continue
        is_whole = plain(item.text) == plain(text)
        if (is_whole and weight(text) >= 2) or (weight(text) >= 4 and text in item.text):
            template = slot(name) if is_whole else _around(item.text, text, name)
            item.element.shows = template
            look.observed.setdefault(name, text)


def _around(shown: str, text: str, name: str) -> str:
    return slot(name).join(literal(part) for part in shown.split(text))


def _empty_for_others(draft: Draft, look: DraftScreen, name: str) -> None:
    """What lies under the search box answers this search only."""
    boxes = [item for item in look.items if name == item.element.field]
    if not boxes or look.screen.results or look.screen.loading or look.page.listing:
        return
    (width, bottom), top = look.screen.size, max(item.element.bounds[3] for item in boxes)
    bars = [item.element.bounds[1] for item in look.items if item.element.role == "tab" and item.box[1] > 0.85 * bottom]
    bottom = look.source.keyboard[1] if look.source.keyboard else min(bars, default=bottom)
    if look.screen.scroll:
        bottom = min(bottom, draft.spec.scrolls[look.screen.scroll].bounds[3])
    region = (0, top + (0 if look.has_hierarchy else height(boxes[0].element.bounds) // 3), width, bottom)
    if area(region) and iou(region, boxes[0].element.bounds) < 0.1:
        look.screen.results = Results(bounds=region, background=draft.pictures.color(look.source, region), value=name)
