"""The element that a recorded touch was aimed at, and the other screens of its page that show it."""

from collections import Counter

from phoneworld.elements import Bounds
from phoneworld.trace_importer import perception as seen
from phoneworld.trace_importer.boxes import area, centre, holds, hull, iou, share_inside, to_pixels
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item
from phoneworld.trace_importer.inference.looks import add_item
from phoneworld.trace_importer.instructions import weight

MOST_SPREAD = 40
"""Targets of a page that are looked for on all its screens, which keeps the work linear."""
SAME_PICTURE = 9.0
"""The mean difference in grey levels below which two spots look the same."""


class Targets:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._spread: set[tuple[str, str]] = set()
        self._counts: Counter[str] = Counter()
        self._pixel_pages = {look.page.id for look in draft.looks.values() if not look.has_hierarchy}

    def at(self, look: DraftScreen, point: tuple[int, int], named: Bounds | None) -> Item:
        spot = to_pixels(point, look.screen.size)
        known = [
            item for item in look.items if (look.page.id, item.id) in self._spread and holds(item.element.bounds, spot)
        ]
        target = seen.tap_target(look.source, point, named)
        item = next((item for item in known if iou(item.element.bounds, target.bounds) > 0.5), None)
        item = item or _item_for(look, target)
        if not holds(item.element.bounds, spot):
            item.element.bounds = hull([item.element.bounds, (*spot, spot[0] + 1, spot[1] + 1)])
        item.element.disabled = False
        over = [other for other in look.items[look.items.index(item) + 1 :] if other.element.is_control]
        if covering := [other for other in over if holds(other.element.bounds, spot)]:
            look.items.remove(item)  # the recording shows which control is on top here
            look.items.insert(look.items.index(covering[-1]) + 1, item)
        self.spread(item)
        return item

    def spread(self, item: Item) -> None:
        """Gives the item's id to whatever looks the same on the page's other screens, where no hierarchy says."""
        look = item.look
        if (look.page.id, item.id) in self._spread:
            return
        self._spread.add((look.page.id, item.id))
        if look.has_hierarchy and not item.seen.key.startswith("spot") and look.page.id not in self._pixel_pages:
            return
        self._counts[look.page.id] += 1
        for other in self._draft.looks_of[look.page.id] if self._counts[look.page.id] <= MOST_SPREAD else ():
            by_pixels = not (look.has_hierarchy and other.has_hierarchy) or item.seen.key.startswith("spot")
            if by_pixels and other is not look and other.screen.size == look.screen.size:
                self._spread_to(other, item)

    def _spread_to(self, look: DraftScreen, item: Item) -> None:
        bounds, role = item.element.bounds, item.element.role
        if twin := look.find(item.id):
            if iou(twin.element.bounds, bounds) > 0.2 and share_inside(twin.element.bounds, bounds) > 0.8:
                twin.element.bounds = bounds
            return
        free = [other for other in look.items if (look.page.id, other.id) not in self._spread]
        free = [other for other in free if other.element.is_control == item.element.is_control]
        if item.element.card:  # like buttons on other cards act on other items
            same = [other for other in free if other.element.card == item.element.card and other.text == item.text]
            for other in same[:1]:
                other.element.id = item.id
            return
        placed = [other for other in free if iou(other.seen.bounds, item.seen.bounds) > 0.5]
        twin = max(placed, key=lambda other: iou(other.seen.bounds, item.seen.bounds), default=None)
        is_same_field = twin is not None and role == twin.element.role == "input"
        if is_same_field or self._draft.pictures.difference(item.look.source, look.source, bounds) < SAME_PICTURE:
            twin = twin or add_item(look, item.id, role, item.text, bounds)
            twin.element.bounds = bounds
        else:
            worded = [other for other in free if other.text == item.text and weight(item.text) >= 4]
            twin = worded[0] if len(worded) == 1 and item.painted else None
        if twin:
            twin.element.id = item.id


def _item_for(look: DraftScreen, target: seen.Target) -> Item:
    item = next((item for item in look.items if item.seen is target.element), None)
    if item and iou(item.element.bounds, target.bounds) > 0.4:
        item.element.bounds = hull([item.element.bounds, target.bounds])
        return item
    return cover(look, target.bounds, item)


def cover(look: DraftScreen, bounds: Bounds, named_by: Item | None) -> Item:
    """A control over a row, or over a bare spot."""
    member = named_by.member if named_by else None
    is_row = member is not None and area(bounds) > 0.4 * area(member.box)
    title = member.title if member and member.title and is_row else named_by
    x, y = centre(bounds)
    id = f"row@{title.id}" if title else f"spot@{x},{y}" + ("" if look.has_hierarchy else f"~{look.id[:4]}")
    item = look.find(id[:200]) or add_item(look, id, "button", title.text if title else "", bounds)
    item.seen.doubtful = bool(title and title.seen.doubtful)
    item.element.card = item.element.card or (named_by.element.card if named_by else None)
    if member and item.member is None:
        item.member, item.stem = member, "row" if is_row else named_by.stem if named_by else ""
        item.box = member.box if is_row else item.box
        member.items.append(item)
    return item
