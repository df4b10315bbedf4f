"""Links that no recording took but every phone user expects: back arrows, bars that many pages share, and waiting."""

from collections import defaultdict

from phoneworld.trace_importer.inference.draft import Draft, Episode, Item, Move
from phoneworld.trace_importer.inference.vocabulary import BACK, CLEAR, REFUSE, SEARCH, is_only, says
from phoneworld.trace_importer.perception.boxes import centre, height, holds, overlap, width
from phoneworld.trace_importer.spec import Link, Page


def add_shortcuts(draft: Draft) -> None:
    linked = {(move.before.page.id, move.link.on) for move in draft.moves() if move.link.gesture == "tap"}
    linked |= {(page.id, link.on) for page in draft.spec.pages for link in page.links}
    bars, first = _bar_links(draft), draft.looks[draft.spec.start].page
    for page in draft.spec.pages:
        for item in draft.items_of(page) if not page.outside else ():
            if (page.id, item.id) in linked or item.element.field or item.element.switch:
                continue
            if (
                not item.label
                and centre(item.element.bounds)[1] > 0.12 * item.look.screen.size[1]
                and item.id not in bars
            ):
                continue
            if link := _expected(item, page is first) or _shared(item, bars):
                page.links.append(link)
                linked.add((page.id, item.id))
    for episode in draft.episodes:
        _waiting(episode)
        _launching(episode)


def _expected(item: Item, is_first_page: bool) -> Link | None:
    look, (x, y) = item.look, centre(item.element.bounds)
    across, down = look.screen.size
    in_corner = x < 0.13 * across and 0.03 * down < y < 0.12 * down
    is_arrow = (
        in_corner and not look.has_hierarchy and len(item.text) < 2 and width(item.element.bounds) < 0.15 * across
    )
    closes = is_only(REFUSE, item.label) and (look.page.kind == "layer" or y < 0.2 * down)
    leaves_mode = in_corner and bool(look.screen.selected_rows) and item.element.role == "button"
    if leaves_mode or closes or (not is_first_page and (is_only(BACK, item.label) or is_arrow)):
        return Link(on=item.id, back=True, origin="inferred")
    if is_only(CLEAR, item.label):
        line = (o.element for o in look.items if o.element.field and o.box[1] < y < o.box[3])
        if field := next(line, None):
            return Link(on=item.id, set={field.field or "": ""}, origin="inferred")
    return None


def _bar_key(item: Item) -> str | None:
    """What names a button of the bottom bar, or a search box at the top, on any page."""
    down, bounds = item.look.screen.size[1], item.element.bounds
    is_search = bounds[3] < 0.16 * down and says(SEARCH, item.seen.view_id)
    if item.look.page.kind != "page" or height(bounds) > 0.12 * down or not (is_search or bounds[1] > 0.84 * down):
        return None
    if item.element.role == "tab" or is_search:
        return item.id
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
    for look in draft.looks.values():
        for item in look.items:
            # A tab that is selected on the app's first screen leads there.
            if look.id == draft.spec.start and item.element.selected and (key := _bar_key(item)):
                bars.setdefault(key, (item, Link(to=look.id), look.page))
    return bars


def _shared(item: Item, bars: dict[str, tuple[Item, Link, Page]]) -> Link | None:
    if not any(name in bars for name in (item.id, item.seen.view_id, item.text)) or (key := _bar_key(item)) not in bars:
        return None
    model, link, page = bars[key or ""]
    if overlap(model.element.bounds, item.element.bounds) < 0.5 and not holds(model.element.bounds, centre(item.box)):
        return None
    stays: dict[str, object] = {"to": None, "set": {}} if page is item.look.page else {}
    return link.model_copy(update={"on": item.id, "origin": "inferred"} | stays)


def _waiting(episode: Episode) -> None:
    """A screen that is still loading gives way to the next one recorded."""
    for look, following in zip(episode.looks, episode.looks[1:], strict=False):
        passes = look.page is following.page or look.page.kind not in ("page", "layer")
        if look.screen.loading and following is not look and passes and not following.page.outside:
            look.page.links.append(Link(gesture="wait", screen=look.id, to=following.id, origin="inferred"))


def _launching(episode: Episode) -> None:
    inside = next((place for place, look in enumerate(episode.looks) if not look.page.outside), None)
    for look in episode.looks[: inside or 0]:
        to, names = episode.looks[inside or 0].id, [episode.name]
        look.page.links.append(Link(gesture="open_app", screen=look.id, to=to, origin="inferred", recordings=names))
