"""Joining the frames of a scrolled page into one tall page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from phoneworld.actions import Action
from phoneworld.elements import Bounds
from phoneworld.storage.files import decode_image
from phoneworld.trace_importer import boxes
from phoneworld.trace_importer.perception.keys import assign_keys
from phoneworld.trace_importer.perception.model import Group, Layout, Perception, Screen, SeenElement
from phoneworld.trace_importer.perception.screens import open_area
from phoneworld.trace_importer.perception.scroll_offset import (
    COLUMNS,
    Rows,
    element_shift,
    moving_region,
    pixel_shift,
    rows_of,
)
from phoneworld.trace_importer.perception.sequence import is_scroll

MAX_RUN = 16
"""Screens in one tall page. A longer run is split, and the next part starts on the last one's final screen."""


@dataclass(frozen=True, slots=True)
class ScrollRun:
    screens: list[Screen]
    swipes: list[Action]
    """Swipe N leads from screen N to the next."""


@dataclass(frozen=True, slots=True)
class Scroll:
    viewport: Bounds
    """The part of the screen that scrolls. The rest is fixed: draw it from any of the screens."""
    offsets: list[int]
    """For each screen, the row of the tall page that it shows at the top of the viewport."""
    strips: dict[int, tuple[int, int]]
    """By a screen's place in the run, the rows of the tall page that it gives, from the top down."""
    layout: Layout
    """The elements that scroll, in the pixels of the tall page, with keys of their own."""
    fixed: list[SeenElement]
    """The first screen's elements that stay put, in its pixels."""


def scroll_runs(perception: Perception) -> Iterator[ScrollRun]:
    """Each distinct sequence of screens of one page that vertical swipes join."""
    seen: set[tuple[Screen, ...]] = set()
    for recording in perception.recordings:
        runs: list[ScrollRun] = []
        continues = False
        for frame, following in pairwise(recording.frames):
            before, after = perception.screen_of[frame.name], perception.screen_of[following.name]
            if before is after:
                continue
            alike = (before.page, before.size, before.kind) == (after.page, after.size, after.kind)
            if not (alike and frame.action and is_scroll(frame.action) and before.kind in ("page", "layer")):
                continues = False
                continue
            if not continues or len(runs[-1].screens) == MAX_RUN:
                runs.append(ScrollRun([before], []))
            runs[-1].screens.append(after)
            runs[-1].swipes.append(frame.action)
            continues = True
        for run in runs:
            if tuple(run.screens) not in seen:
                seen.add(tuple(run.screens))
                yield run


def stitch(run: ScrollRun) -> Scroll | None:
    """None if nothing scrolled."""
    screens = run.screens
    rows = [rows_of(decode_image(screen.frame.read_image(), screen.frame.name)) for screen in screens]
    if not (viewport := _viewport(run, rows)):
        return None
    left, top, right, bottom = viewport
    across = slice(left * COLUMNS // screens[0].size[0], -(-right * COLUMNS // screens[0].size[0]))
    offsets = [0]
    for place, swipe in enumerate(run.swipes):
        direction = 1 if swipe.end[1] < swipe.point[1] else -1
        hint = element_shift(screens[place], screens[place + 1], viewport)
        shift = pixel_shift(rows[place][top:bottom, across], rows[place + 1][top:bottom, across], direction, hint)
        # Frames that share nothing are put end to end.
        offsets.append(offsets[-1] + (direction * (bottom - top) if shift is None else shift))
    if not any(offsets):
        return None
    offsets = [offset - min(offsets) for offset in offsets]

    strips = _strips(offsets, bottom - top)
    fixed = [element for element in screens[0].elements if _is_fixed(element, screens, viewport)]
    return Scroll(viewport, offsets, strips, _layout(screens, viewport, offsets, strips), fixed)


def _viewport(run: ScrollRun, rows: list[Rows]) -> Bounds | None:
    first = run.screens[0]
    finger = boxes.to_pixels(run.swipes[0].point, first.size)
    if not (region := moving_region(rows, first.size, finger[1])):
        return None
    scrollers = [box for screen in run.screens for box in screen.layout.scrollers if boxes.holds(box, finger)]
    best = max(scrollers, key=lambda box: boxes.iou(box, region), default=region)
    # The hierarchy knows the exact edges, unless a bar lies over the list or slides away with it.
    slack = first.size[1] // 30
    left, top, right, bottom = (new if abs(new - old) <= slack else old for old, new in zip(region, best, strict=True))
    viewport = boxes.clip((left, top, right, bottom), open_area(first.size, first.keyboard, first.panel))
    return viewport if boxes.area(viewport) else None


def _strips(offsets: list[int], depth: int) -> dict[int, tuple[int, int]]:
    """The rows that each screen gives. Seams lie in the middle of overlaps, away from sticky bars and buttons."""
    places = [offsets.index(offset) for offset in sorted(set(offsets))]
    seams = [0, *((offsets[a] + depth + offsets[b]) // 2 for a, b in pairwise(places)), max(offsets) + depth]
    return dict(zip(places, pairwise(seams), strict=True))


def _is_fixed(element: SeenElement, screens: Sequence[Screen], viewport: Bounds) -> bool:
    if element.role == "list" or not boxes.holds(viewport, boxes.centre(element.bounds)):
        return True
    identity = (element.role, element.text, element.bounds)
    return not element.group and all(
        any((other.role, other.text, other.bounds) == identity for other in screen.elements) for screen in screens
    )


def _layout(screens: list[Screen], viewport: Bounds, offsets: list[int], strips: dict[int, tuple[int, int]]) -> Layout:
    elements: list[SeenElement] = []
    rows: dict[str, list[Bounds]] = defaultdict(list)
    for place, (start, end) in strips.items():
        shift = (-viewport[0], offsets[place] - viewport[1])
        earlier = list(elements)
        for element in screens[place].elements:
            box = boxes.moved(boxes.clip(element.bounds, viewport), *shift)
            if box[3] <= start or box[1] >= end or _is_fixed(element, screens, viewport):
                continue
            text_box = element.text_bounds and boxes.moved(boxes.clip(element.text_bounds, viewport), *shift)
            # What lies across a seam is seen from both sides, and may be cut off in either.
            if twin := next((e for e in earlier if e.role == element.role and _is_one_thing(e.bounds, box)), None):
                twin.bounds, twin.text = boxes.hull([twin.bounds, box]), max(twin.text, element.text, key=len)
            else:
                elements.append(replace(element, bounds=box, text_bounds=text_box, group="", row=-1))
        for group in screens[place].layout.groups:
            known = rows[group.key.partition("#")[0]]
            for row in group.rows:
                box = boxes.moved(boxes.clip(row, viewport), *shift)
                if boxes.holds(viewport, boxes.centre(row)) and box[3] > start and box[1] < end:
                    twins = [other for other in known if _is_one_thing(other, box)]
                    known[:] = [*(other for other in known if other not in twins), boxes.hull([box, *twins])]
    groups = [Group(key, tuple(sorted(found, key=lambda box: box[1::-1]))) for key, found in rows.items() if found]
    return assign_keys(Layout(screens[0].layout.source, elements, groups))


def _is_one_thing(a: Bounds, b: Bounds) -> bool:
    same_columns = abs(a[0] - b[0]) + abs(a[2] - b[2]) <= 0.1 * boxes.width(a)
    return same_columns and max(boxes.share_inside(a, b), boxes.share_inside(b, a)) > 0.5
