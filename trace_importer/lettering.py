"""Where and how an element's text or tick is painted, so that the live app can paint another."""

from typing import TYPE_CHECKING, Literal

import numpy as np

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, centre, clip, grown, height, holds, moved, rescaled, width
from phoneworld.trace_importer.perception import measure_text
from phoneworld.trace_importer.perception.colours import distance, hex_color
from phoneworld.trace_importer.perception.picture import extent, runs
from phoneworld.trace_importer.pictures import Pictures
from phoneworld.trace_importer.redrawing import font_size
from phoneworld.trace_importer.spec import Lettering, Switch
from phoneworld.ui.text import LINE_HEIGHT

if TYPE_CHECKING:
    from phoneworld.trace_importer.inference.draft import DraftScreen, Item


def lettering_of(pictures: Pictures, item: "Item", within: Bounds | None = None) -> Lettering:
    look, whole = item.look, (0, 0, *item.look.screen.size)
    box = _clear_of_icons(item, item.seen.text_bounds or item.element.bounds)
    found = measure_text(pictures.image(look.source), box, item.text)
    if item.text and found.size < whole[2] // 40 and height(box) > 4 * found.size:
        # Those were no letters, but what shows past the round corners of a tile.
        found = measure_text(pictures.image(look.source), grown(box, -width(box) // 14, -height(box) // 10), item.text)
    size = min(max(font_size(found, item.text, box), whole[2] // 45), whole[2] // 4, 1000)
    left, top, right, bottom = letters = found.bounds
    is_centred = found.align == "center" and not item.element.field
    align: Literal["start", "center", "end"] = "center" if is_centred else "start"
    limit = _room_to_right(item, letters, within or look.screen.panel or whole)
    if is_centred:
        reach = max(width(box) // 2, width(letters) // 2 + size // 2)
        left, right = centre(letters)[0] - reach, centre(letters)[0] + reach
    else:
        right = max(box[2] - size // 2, right) if item.element.field else max(limit, right + size // 2)
    room = round(size * LINE_HEIGHT * max(found.lines, 1))
    top = (top + bottom - room) // 2 - (size // 16 if found.lines else 0)
    cover = clip(grown(letters, size // 4, max(size // 8, 2)), whole)
    return Lettering(
        bounds=(left, top, max(right, left + 1), top + room),
        cover=cover if found.lines and area(cover) else None,
        size=size,
        color=hex_color(found.ink),
        background=hex_color(found.background),
        align=align,
    )


def _clear_of_icons(item: "Item", box: Bounds) -> Bounds:
    """A search box's bounds take in the icons at its ends, and a card's the lines under its title."""
    left, top, right, bottom = box
    for other in item.look.items:
        icon = other.element.bounds
        if other is not item and not other.painted and holds(box, centre(icon)) and width(icon) < width(box) / 4:
            is_first = centre(icon)[0] < centre(box)[0]
            left, right = (max(left, icon[2]), right) if is_first else (left, min(right, icon[0]))
            top, bottom = (max(top, icon[1]), min(bottom, icon[3])) if is_first and item.painted else (top, bottom)
        elif other is not item and other.painted and holds(box, centre(icon)) and icon[1] > top + height(icon):
            bottom = min(bottom, icon[1])
    return (left, top, right, bottom) if area((left, top, right, bottom)) else box


def _room_to_right(item: "Item", letters: Bounds, within: Bounds) -> int:
    y = centre(letters)[1]
    beside = (other.element.bounds for other in item.look.items if other is not item)
    starts = [box[0] for box in beside if box[1] <= y < box[3] and box[0] >= letters[2]]
    return min([*starts, within[2] - width(within) // 30])


def tight_panel(look: "DraftScreen", panel: Bounds) -> Bounds:
    """A dialog's window is often larger than its card, and shows the dimmed page around it."""
    grey = look.source.thumbnail
    left, top, right, bottom = rescaled(panel, look.screen.size, grey.shape[::-1])
    inside, outside = grey[top:bottom, left:right], np.concatenate([grey[len(grey) // 20 : top], grey[bottom:]])
    if not (inside.size and outside.size) or not (lit := extent(inside > np.percentile(outside, 90) + 20)):
        return panel
    card = clip(rescaled(moved(lit, left, top), grey.shape[::-1], look.screen.size), panel)
    is_whole = all(holds(grown(card, 4, 4), centre(i.element.bounds)) for i in look.items if i.element.role != "list")
    return card if is_whole and area(card) else panel


def locate_mark(pictures: Pictures, item: "Item", switch: Switch) -> None:
    """Finds the tick box, dot or knob at either end of a wide control."""
    source, box = item.look.source, clip(switch.bounds or item.element.bounds, (0, 0, *item.look.screen.size))
    if not area(box):
        return
    switch.background = pictures.color(source, box, edge=width(box) < 3 * height(box))
    if width(box) < 2.2 * height(box):
        return
    inner = grown(box, -2, -height(box) // 8)
    pixels = np.asarray(pictures.image(source).crop(inner), np.int16)
    inked = (distance(pixels, list(bytes.fromhex(switch.background[1:]))) > 24).any(axis=0)
    blobs = runs(inked, gap=height(box) // 8)
    ends = [blob for blob in blobs[-1:] if blob[0] > 0.7 * width(box)] + blobs[:1]
    if ends:
        left, right = inner[0] + ends[0][0], inner[0] + ends[0][1]
        pad = height(box) // 12 + 1
        half = min((right - left) // 2 + pad, height(box) // 2)
        switch.bounds = (left - pad, centre(box)[1] - half, right + pad, centre(box)[1] + half)
