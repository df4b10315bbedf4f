"""What an open page shows now: the recorded screen, and each way in which the state differs from it.

Drawing and typing both read the scene, so they agree. Its boxes are in the recorded screen's pixels.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from phoneworld.elements import Bounds
from phoneworld.phone import View
from phoneworld.phone.desk import Entry
from phoneworld.trace_importer.live.machine import OFFSET, ROWS, ImportedApp
from phoneworld.trace_importer.live.navigation import NO_ROW
from phoneworld.trace_importer.live.tables import Item, same_search
from phoneworld.trace_importer.placeholders import fill, names_in
from phoneworld.trace_importer.spec import Element, Listing, ScreenSpec, Scroll

SCROLLER = "page"


class Part(NamedTuple):
    element: Element
    source: ScreenSpec
    text: str
    on: bool = False
    rewritten: bool = False
    switched: bool = False
    dy: int = 0
    """From where it is on `source` to where it is drawn."""
    row: int = NO_ROW
    disabled: bool = False
    lines: tuple[str, ...] = ()
    """Those of its agenda."""

    @property
    def box(self) -> Bounds:
        return shifted(self.element.bounds, self.dy)


class Cutting(NamedTuple):
    source: ScreenSpec
    box: Bounds
    dy: int = 0


@dataclass(slots=True)
class Sheet:
    """Content that scrolls within `viewport`. Its boxes are where they would be at offset 0."""

    viewport: Bounds
    height: int
    cuttings: list[Cutting] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    chosen: list[Bounds] = field(default_factory=list)


@dataclass(slots=True)
class Scene:
    look: ScreenSpec
    parts: list[Part]
    scale: tuple[float, float]
    """From pixels to dp."""
    origin: tuple[float, float]
    offset: float = 0
    sheet: Sheet | None = None
    blank: tuple[Bounds, str] | None = None
    heading: Cutting | None = None
    """What stands above a listing, in place of the rows that the picture has scrolled there."""
    floating: list[Part] = field(default_factory=list)
    no_results: bool = False

    @property
    def as_recorded(self) -> bool:
        moved = self.sheet is not None and bool(self.sheet.cuttings)
        painted = any(part.rewritten or part.switched or part.element.agenda for part in self.parts)
        return not (moved or self.blank or painted)

    def on_screen(self) -> list[tuple[Part, Bounds]]:
        """In drawing order."""
        moving = []
        for part in self.sheet.parts if self.sheet else ():
            assert self.sheet is not None
            (left, top, right, bottom), window = shifted(part.box, -round(self.offset)), self.sheet.viewport
            moving.append((part, (left, max(top, window[1]), right, min(bottom, window[3]))))
        return [*((part, part.box) for part in self.parts), *moving, *((part, part.box) for part in self.floating)]


def shifted(box: Bounds, dy: int) -> Bounds:
    return box[0], box[1] + dy, box[2], box[3] + dy


def centred_in(box: Bounds, region: Bounds) -> bool:
    return 2 * region[0] <= box[0] + box[2] < 2 * region[2] and 2 * region[1] <= box[1] + box[3] < 2 * region[3]


def placement(size: tuple[int, int], screen: tuple[float, float]) -> tuple[tuple[float, float], tuple[float, float]]:
    """The scale and origin of a picture on the screen. One that is turned the other way is letterboxed."""
    across, down = screen[0] / size[0], screen[1] / size[1]
    if (size[0] > size[1]) == (screen[0] > screen[1]):
        return (across, down), (0, 0)
    scale = min(across, down)
    return (scale, scale), ((screen[0] - size[0] * scale) / 2, (screen[1] - size[1] * scale) / 2)


def scene_of(app: ImportedApp, view: View, entry: Entry) -> Scene:
    look, values, listing = app.look(entry), app.values(view), app.page(entry).listing
    rows = (
        app.store.rows_where(view.state, listing.table, {name: values[name] for name in listing.where})
        if listing
        else []
    )
    if listing and listing.counts:
        values |= {listing.counts[0]: str(len(entry.values.get(ROWS, ()))), listing.counts[1]: str(len(rows))}
    scene = Scene(look, _parts(look, look.elements, values), *placement(look.size, view.world.screen))
    for place, part in enumerate(scene.parts):
        if agenda := part.element.agenda:
            listed = app.store.rows_where(view.state, agenda.table, agenda.where)
            scene.parts[place] = part._replace(lines=tuple(dict(row.cells).get(agenda.column, "") for row in listed))
    position = entry.scrolls.get(SCROLLER)
    scene.offset = entry.values.get(OFFSET, look.offset) if position is None else position[1] / scene.scale[1]
    if (results := look.results) and not same_search(values[results.value], look.values.get(results.value, "")):
        _clear(scene, results.bounds)
        # Where a search can be submitted, the words are only being typed.
        scene.blank, scene.no_results = (results.bounds, results.background), results.value not in app.spec.searches
    elif listing and not look.loading:
        _list_rows(app, rows, entry, scene, listing, values)
    elif look.scroll:
        _scroll(app, scene, app.spec.scrolls[look.scroll], values)
    return scene


def _parts(source: ScreenSpec, elements: list[Element], values: Mapping[str, str], dy: int = 0) -> list[Part]:
    parts = []
    for element in elements:
        text, on, rewritten, switched = element.text, False, False, False
        if element.field:
            text = values[element.field]
            rewritten = text != source.values.get(element.field, "")
            text = "•" * len(text) if element.secret else text
        elif element.shows and element.row is None:
            rewritten = any(values[name] != source.values.get(name, "") for name in names_in(element.shows))
            text = fill(element.shows, values) if rewritten else text
        if switch := element.switch:
            on = values[switch.value] == switch.on
            switched = on != (source.values.get(switch.value, "") == switch.on)
        disabled = not values[element.enabled_by].strip() if element.enabled_by else element.disabled
        parts.append(Part(element, source, text, on, rewritten, switched, dy, disabled=disabled))
    return parts


def _clear(scene: Scene, region: Bounds) -> None:
    """Takes the parts in a region off the scene, but for those that float over it."""
    inside = [part for part in scene.parts if centred_in(part.box, region)]
    scene.floating = [part for part in inside if part.element.fixed]
    scene.parts = [part for part in scene.parts if not centred_in(part.box, region)]


def _scroll(app: ImportedApp, scene: Scene, scroll: Scroll, values: Mapping[str, str]) -> None:
    look, (left, top, right, bottom) = scene.look, scroll.bounds
    sheet = scene.sheet = Sheet(scroll.bounds, sum(strip.bottom - strip.top for strip in scroll.strips))
    if abs(scene.offset - look.offset) < 1:
        return  # the recorded screen itself, under an empty list that takes the swipes
    _clear(scene, scroll.bounds)
    scene.offset = max(min(scene.offset, sheet.height - (bottom - top)), 0)
    for strip in scroll.strips:
        source, box, dy = app.looks[strip.screen], (left, strip.top, right, strip.bottom), top - strip.top
        sheet.cuttings.append(Cutting(source, box, dy))
        moving = [e for e in source.elements if centred_in(e.bounds, box) and not e.fixed and e.role != "list"]
        sheet.parts += _parts(source, moving, values, dy)
        top += strip.bottom - strip.top


def _list_rows(
    app: ImportedApp, rows: list[Item], entry: Entry, scene: Scene, listing: Listing, values: Mapping[str, str]
) -> None:
    look, chosen = scene.look, entry.values.get(ROWS, ())
    if order := listing.order:
        rows.sort(key=lambda row: dict(row.cells).get(order, ""))
    model, pitch = app.looks[listing.screen], listing.row[3] - listing.row[1] + listing.gap
    sheet = scene.sheet = Sheet(listing.bounds, pitch * len(rows))
    room = listing.bounds[3] - listing.bounds[1]
    is_cut_off = look.offset > 0 or (len(rows) > len(look.rows) and (len(look.rows) + 0.5) * pitch > room)
    ids = _recorded_ids(look, [(row.id, dict(row.cells)) for row in rows], is_cut_off)
    end = max(sheet.height - room, 0)
    # A list that has become shorter settles at its end, which its rows' height gives only roughly.
    settles = max(look.offset, end) < scene.offset and look.offset > 0 and abs(end - look.offset) < pitch / 4
    is_at_stop = abs(scene.offset - look.offset) < 1 or settles
    if ids is not None and is_at_stop and {ids[n] for n in look.selected_rows if n < len(ids)} == set(chosen):
        scene.offset = look.offset
        for place, part in enumerate(scene.parts):
            if part.element.row is not None and part.element.row < len(ids):
                scene.parts[place] = part._replace(row=ids[part.element.row], on=ids[part.element.row] in chosen)
        sheet.height = max(sheet.height, look.offset + room) if is_cut_off or sheet.height > room + pitch // 4 else 0
        return
    _clear(scene, listing.bounds)
    _restore_heading(app, scene, listing, values)
    scene.blank = (listing.bounds, listing.background)
    scene.offset = min(scene.offset, end)
    for place, row in enumerate(rows):
        dy, cells = listing.bounds[1] - listing.row[1] + place * pitch, dict(row.cells)
        if not listing.plain:
            sheet.cuttings.append(Cutting(model, listing.row, dy))
        if row.id in chosen:
            sheet.chosen.append(shifted(listing.row, dy))
        for element in listing.elements:
            text = element.text if element.shows is None else _cell_text(element.shows, cells)
            rewritten = listing.plain or element.shows is not None
            sheet.parts.append(Part(element, model, text, row.id in chosen, rewritten, False, dy, row.id))


def _restore_heading(app: ImportedApp, scene: Scene, listing: Listing, values: Mapping[str, str]) -> None:
    """A scrolled picture has rows above the place where the listing starts. They give way to what stood there."""
    look, (left, bottom, right, _) = scene.look, listing.bounds
    tops = [part.box[1] for part in scene.parts if part.element.row is not None]
    tops += [app.spec.scrolls[look.scroll].bounds[1]] if look.scroll else []
    scene.parts = [part for part in scene.parts if part.element.row is None]
    if not look.offset or min(tops, default=bottom) >= bottom:
        return
    box = (left, min(tops), right, bottom)
    unscrolled = (s for s in app.page_of[look.id].screens if not (s.offset or s.loading) and s.size == look.size)
    if source := next(unscrolled, None):
        scene.heading = Cutting(source, box)
        scene.parts = [part for part in scene.parts if not centred_in(part.box, box)]
        above = [element for element in source.elements if centred_in(element.bounds, box) and element.row is None]
        scene.parts += _parts(source, above, values)


def _cell_text(template: str, cells: Mapping[str, str]) -> str:
    """The words around a value say nothing without it."""
    return fill(template, cells) if any(cells.get(name) for name in names_in(template)) else ""


def _recorded_ids(look: ScreenSpec, rows: list[tuple[int, dict[str, str]]], is_cut_off: bool) -> list[int] | None:
    """The id of each row in the picture, if it shows just these rows, or as many of them as fit."""
    if len(rows) != len(look.rows) and not is_cut_off:
        return None
    if any(gone.items() <= cells.items() for gone in look.without for _, cells in rows):
        return None
    # A row that is cut off may show too little to be told from others, but for its neighbours.
    for first in range(len(rows) - len(look.rows) + 1):
        run = rows[first : first + len(look.rows)]
        if all(shown.items() <= cells.items() for shown, (_, cells) in zip(look.rows, run, strict=True)):
            return [id for id, _ in run]
    ids: list[int] = []
    for shown in look.rows:
        same = (id for id, cells in rows if id not in ids and shown.items() <= cells.items())
        if (id := next(same, None)) is None:
            return None
        ids.append(id)
    return ids
