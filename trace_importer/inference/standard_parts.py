"""Links that no recording took but every phone user expects: back arrows, bars that many pages share, and waiting."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from phoneworld.trace_importer.boxes import centre, gap_across, height, holds, hull, iou, width
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Item, Move
from phoneworld.trace_importer.inference.searches import add_search_parts
from phoneworld.trace_importer.inference.vocabulary import CLEAR, REFUSE, SEARCH, alike, is_dismissal, is_only, says
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.placeholders import literal
from phoneworld.trace_importer.spec import Link, Page


def add_standard_parts(draft: Draft) -> None:
    linked = {(move.before.page.id, move.item.id) for move in draft.moves() if move.item and move.link.gesture == "tap"}
    linked |= {(page.id, link.on) for page in draft.spec.pages for link in page.links}
    linked |= set(_shortcuts_in_pickers(draft, linked))
    add_search_parts(draft, linked)
    _same_controls(draft, linked)
    _same_doors(draft, linked)
    _icons_of_labels(draft)
    bars, first = _bar_links(draft), draft.looks[draft.spec.start].page
    for page in draft.spec.pages:
        for item in draft.items_of(page) if not page.outside else ():
            if (page.id, item.id) in linked or item.is_bound or not item.element.is_control:
                continue
            if link := _expected(item, page is first) or _shared(item, bars):
                page.links.append(link)
                linked.add((page.id, item.id))
    for episode in draft.episodes:
        _waiting(episode)
        _launching(episode)


def _same_controls(draft: Draft, linked: set[tuple[str, str]]) -> None:
    """A card opens from its picture and its price as from its title, and one label on a page leads to one place."""
    opening: dict[tuple[str, str], Link] = {}
    for move in draft.moves():
        if move.item and move.way == "forward" and move.link.gesture == "tap" and (key := _what(draft, move.item)):
            opening.setdefault((move.before.page.id, key), move.link)
    for page in draft.spec.pages:
        for item in draft.items_of(page):
            link = opening.get((page.id, _what(draft, item))) if item.element.is_control else None
            if link and (page.id, item.id) not in linked and not item.is_bound:
                _lend(link, item, linked)


def _same_doors(draft: Draft, linked: set[tuple[str, str]]) -> None:
    """A button that names the page it opens, such as Cart, opens it from every page that has it in the same place."""
    doors: dict[str, tuple[Item, Move]] = {}
    for move in draft.moves():
        item, page = move.item, move.after.page
        is_free = item and move.way == "forward" and move.link.gesture == "tap" and not move.link.when
        if item and is_free and item.name and draft.is_named(page) and bare(item.name) in bare(page.name):
            doors |= {} if item.element.card else {item.name: (item, move)}
    for look in draft.looks.values():
        for item in (item for item in look.items if item.name in doors and item.element.is_control):
            model, move = doors[item.name]
            is_same = iou(model.element.bounds, item.element.bounds) > 0.8 and not item.is_bound
            if is_same and look.page is not move.after.page and (look.page.id, item.id) not in linked:
                _lend(move.link, item, linked)


def _icons_of_labels(draft: Draft) -> None:
    """A floating button that opens a menu becomes the icon of the entry beside it, and so one control with it."""
    touched = {move.item for move in draft.moves()}
    for episode in draft.episodes:
        for opening, move in pairwise(episode.moves):
            icon = move.before.find(opening.item.id) if opening.item and opening.after is not opening.before else None
            if icon and icon not in touched and not icon.painted and move.item and move.item.painted:
                label, box = move.item.element.bounds, icon.element.bounds
                if 0 <= gap_across(label, box) < width(box) / 2 and box[1] < centre(label)[1] < box[3]:
                    move.item.element.bounds = hull([label, box])
                    move.before.items.remove(icon)


def _shortcuts_in_pickers(draft: Draft, linked: set[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """A choice that was found by typing may also be listed in its picker. That entry and its siblings pick too."""
    for move in (move for move in draft.moves() if move.way == "returns"):
        picked = [name for name in move.link.set if draft.meanings[name].kind == "picked"]
        opening = next(iter(move.trail_before[len(move.trail) :]), (None, None))[1] if picked else None
        if opening is None:
            continue
        # A goal may hold the typed words, which the entry stands for.
        typed = {name: literal(text) for name, text in move.before.observed.items() if name in draft.spec.values}
        name, items = picked[0], [item for item in opening.after.items if item.element.is_control and item.name]
        same = [item for item in items if literal(item.name) == move.link.set[name]]
        groups = {item.member.group for item in same if item.member}
        subject = {draft.subjects[opening.after.page.id]: opening.subject} if opening.subject else {}
        for item in items:
            is_choice = item in same or (item.member is not None and item.member.group in groups)
            if is_choice and (item.look.page.id, item.id) not in linked and not item.is_bound:
                values = (typed if item in same else {}) | {name: literal(item.name)}
                item.look.page.links.append(_lent(move.link, item, search=None, when=subject, set=values))
                yield item.look.page.id, item.id


def _lent(link: Link, item: Item, **changes: object) -> Link:
    update: dict[str, object] = {"on": item.id, "screen": None, "origin": "inferred", "count": 0, "recordings": []}
    return link.model_copy(update=update | changes, deep=True)


def _lend(link: Link, item: Item, linked: set[tuple[str, str]]) -> None:
    item.look.page.links.append(_lent(link, item))
    linked.add((item.look.page.id, item.id))


def _what(draft: Draft, item: Item) -> str:
    """The card that a control stands for, or its label if it is in no card and no list."""
    if card := draft.cards.get(item.element.card or ""):
        own = [card.title, *(text for name, text in card.fields.items() if not name.startswith("text"))]
        is_large = width(item.element.bounds) > 0.2 * item.look.screen.size[0] and not item.painted
        return card.id if is_large or any(alike(item.text, text) for text in own) else f"{card.id} {item.text}"
    is_repeated = sum(other.text == item.text and other.element.is_control for other in item.look.items) > 2
    return item.name if any(map(str.isalpha, item.name)) and not is_repeated and not item.member else ""


def _expected(item: Item, is_first_page: bool) -> Link | None:
    look, (x, y) = item.look, centre(item.element.bounds)
    across, down = look.screen.size
    field = next((o.element for o in look.items if o.element.field and o.box[1] < y < o.box[3]), None)
    is_bare = not item.name and (not look.has_hierarchy or not item.label) and width(item.element.bounds) < 0.2 * across
    ends_field = field is not None and is_bare and holds(field.bounds, (x, y)) and x > centre(field.bounds)[0]
    if field and field.field and (is_only(CLEAR, item.label) or (ends_field and look.screen.values.get(field.field))):
        return Link(on=item.id, set={field.field: ""}, origin="inferred")
    left, top, right, bottom = look.screen.panel or (0, 0, 0, 0)
    in_corner = x > right - 0.15 * (right - left) > 0 and y < top + 0.08 * down
    is_beneath = 0 < bottom < 0.9 * down and y > bottom - 0.04 * down and abs(x - across / 2) < 0.03 * across
    is_cross = is_bare and look.page.kind == "layer" and (in_corner or is_beneath)
    closes = is_cross or (is_only(REFUSE, item.label) and (look.page.kind == "layer" or y < 0.2 * down or field))
    leaves_mode = x < 0.13 * across and y < 0.12 * down and bool(look.screen.selected_rows)
    goes_back = is_dismissal(item) and not is_only(REFUSE, item.label) and (not is_first_page or bool(item.label))
    return Link(on=item.id, back=True, origin="inferred") if closes or leaves_mode or goes_back else None


def _bar_key(item: Item) -> str | None:
    """What names a button of the bottom bar, or a search box at the top, on any page."""
    down, bounds = item.look.screen.size[1], item.element.bounds
    is_search = bounds[3] < 0.16 * down and says(SEARCH, item.seen.view_id) and not item.element.field
    if item.look.page.kind != "page" or height(bounds) > 0.12 * down or not (is_search or bounds[1] > 0.84 * down):
        return None
    if item.element.role == "tab" or is_search:
        return item.base_id
    beside = [
        o for o in item.look.items if abs(o.box[1] - item.box[1]) < height(bounds) / 2 and o.text and o is not item
    ]
    return (item.seen.view_id or item.text or None) if len(beside) >= 2 else None


def _bar_links(draft: Draft) -> dict[str, tuple[Item, Link, Page]]:
    taps: dict[str, list[Move]] = defaultdict(list)
    for move in draft.moves():
        is_plain = move.link.gesture == "tap" and not (move.link.save or move.link.delete or move.link.when)
        if move.item and is_plain and move.way != "stays" and (key := _bar_key(move.item)):
            taps[key].append(move)
    bars = {}
    for key, moves in taps.items():
        move = min(moves, key=lambda move: move.after.screen.loading)
        if move.item and len({other.after.page.id for other in moves}) == 1:
            bars[key] = (move.item, Link(to=move.after.id, set=dict(move.link.set)), move.after.page)
    # The tab that is selected on the app's first screen leads there, even where it has another name, such as Home.
    first = draft.looks[draft.spec.start]
    for selected in (item for item in first.items if item.element.selected and _bar_key(item)):
        others = _bar_labels(first) - {selected.text}
        for look in (look for look in draft.looks.values() if look is first or len(others & _bar_labels(look)) > 2):
            for item in (item for item in look.items if iou(item.element.bounds, selected.element.bounds) > 0.7):
                if key := _bar_key(item):
                    bars.setdefault(key, (selected, Link(to=first.id), first.page))
    return bars


def _bar_labels(look: DraftScreen) -> set[str]:
    return {item.text for item in look.items if item.element.role == "tab" and item.text and _bar_key(item)}


def _shared(item: Item, bars: dict[str, tuple[Item, Link, Page]]) -> Link | None:
    names = (item.base_id, item.seen.view_id, item.text)
    if not any(name in bars for name in names) or (key := _bar_key(item)) not in bars:
        return None
    model, link, page = bars[key or ""]
    if iou(model.element.bounds, item.element.bounds) < 0.5 and not holds(model.element.bounds, centre(item.box)):
        return None
    stays: dict[str, object] = {"to": None, "set": {}} if page is item.look.page else {}
    return link.model_copy(update={"on": item.id, "origin": "inferred"} | stays)


def _waiting(episode: DraftEpisode) -> None:
    """A screen that is still loading gives way to the next one recorded."""
    for look, following in zip(episode.looks, episode.looks[1:], strict=False):
        passes = look.page is following.page or look.page.kind not in ("page", "layer")
        if look.screen.loading and following is not look and passes and not following.page.outside:
            look.page.links.append(Link(gesture="wait", screen=look.id, to=following.id, origin="inferred"))


def _launching(episode: DraftEpisode) -> None:
    inside = episode.first_inside
    for look in episode.looks[:inside]:
        to, names = episode.looks[inside].id, [episode.name]
        look.page.links.append(Link(gesture="open_app", screen=look.id, to=to, origin="inferred", recordings=names))
