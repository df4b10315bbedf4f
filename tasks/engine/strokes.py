"""The touches that set a wheel or a slider, turn a page, open a row, and fling a list."""

from phoneworld.actions import SCALE, Action
from phoneworld.phone.grips import THUMB, WHEEL_ROW, Scale, held, landing, x_of
from phoneworld.ui.display import Display, Node

EDGE = 40
"""A drag ends at least this far inside the screen, from 0 to 1000."""
ROW_SWIPE = (0.8, 0.35)
"""Where a swipe that opens a row starts and ends, as shares of the row's width."""
PAGE_SWIPE = 0.2
"""How far each end of a swipe that turns a page is from the middle, as a share of the pager's length."""


def ways_to_move(display: Display, node: Node, scale: Scale, goal: int) -> list[Action]:
    """Touches that move it, most natural first: for a wheel taps and then a drag, for a slider the other way round."""
    left, top, right, bottom = display.bounds(node)
    x, y = (left + right) // 2, (top + bottom) // 2
    taps = [Action("tap", *it.center) for it, own in display.controls() if own.control.on_tap in scale.choices]
    if scale.pages:
        reach = PAGE_SWIPE if goal > scale.at else -PAGE_SWIPE
        dx, dy = (0, round((bottom - top) * reach)) if scale.is_upright else (round((right - left) * reach), 0)
        ways = [Action("swipe", x + dx, y + dy, x - dx, y - dy), *taps]
    elif scale.is_wheel:
        row, steps = WHEEL_ROW * SCALE / display.root.h, scale.way(scale.at, goal)
        start = round(y + (bottom - top) * (0.4 if steps > 0 else -0.4))
        end = min(max(round(start - steps * row), EDGE), SCALE - EDGE)
        ways = [*taps, Action("drag", x, start, x, end)]
    else:
        start, end = (x_of(display, node, scale, place) for place in (scale.at, goal))
        is_far = abs(end - start) * display.root.w / SCALE >= THUMB / 2
        ways = [*[Action("drag", start, y, end, y)] * is_far, Action("tap", end, y), *taps]
    return [way for way in ways if steps_left(display, way, scale, goal) is not None]


def steps_left(display: Display, action: Action, scale: Scale, goal: int) -> int | None:
    """How far from the goal a touch leaves the wheel or slider. None if it does not reach that control."""
    landed = landing(display, action)
    return abs(scale.way(landed[2], goal)) if landed and landed[1] == scale else None


def nearest(display: Display, ways: list[Action], scale: Scale, goal: int) -> Action | None:
    """The first of the touches that get nearest to the goal, or None if none gets nearer than it is."""
    gaps = {way: gap for way in ways if (gap := steps_left(display, way, scale, goal)) is not None}
    best = min(gaps, key=gaps.__getitem__, default=None)
    return best if best and gaps[best] < abs(scale.way(scale.at, goal)) else None


def opening(display: Display, row: Node) -> Action | None:
    """The swipe that slides a row open, or None if something else would take it."""
    left, top, right, bottom = display.bounds(row)
    start, end = (round(left + (right - left) * share) for share in ROW_SWIPE)
    swipe = Action("swipe", start, (top + bottom) // 2, end, (top + bottom) // 2)
    return swipe if (taken := held(display, swipe)) and taken[0] == row else None


def clear_of_wheels(display: Display, swipe: Action, area: Node) -> Action:
    """A swipe up or down the list in `area`, started further along if a wheel would take it where it starts."""
    if (taken := held(display, swipe)) is None:
        return swipe
    (x, y), (_, end), (_, top, _, bottom) = swipe.point, swipe.end, display.bounds(taken[0])
    _, low, _, high = display.bounds(area)
    starts = [it for it in ((top - 2, bottom + 2) if end < y else (bottom + 2, top - 2)) if low < it < high]
    return Action("swipe", x, starts[0], x, min(max(starts[0] + end - y, 0), SCALE)) if starts else swipe
