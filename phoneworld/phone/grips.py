"""Controls that take a stroke before the list under them does: wheels, sliders, pagers and rows that slide open.

Each is a box whose `on_swipe` is `Grip(...)`. That holds all that the control can do, so the solver can read it too.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from phoneworld.actions import SCALE, Action
from phoneworld.phone.context import Context
from phoneworld.phone.desk import Desk
from phoneworld.phone.flinging import travel
from phoneworld.ui.display import Control, Display, Node
from phoneworld.ui.widgets import Handler

TOUCH_SLOP = 8
"""A finger that moves fewer dp than this has tapped."""
WHEEL_ROW = 40
THUMB = 20
"""A slider's knob, in dp. Its middle stays half of that inside each end of the track."""
OPENING_STROKE = 32
PAGING_STROKE = 48
"""A pager springs back from a stroke that travels fewer dp than this."""
OPEN_ROW = "open row"
"""The screen's value that holds the key of the row that has been slid open."""
ANCHOR = "long press"
"""Where a menu was asked for, in dp. It is kept with the menu's scroll positions, since it is no choice."""


class Scale(NamedTuple):
    """A wheel, a slider or a pager: the handler of each of its values, in order, and the place of the current one."""

    choices: tuple[Handler, ...]
    at: int
    is_wheel: bool
    wraps: bool = False
    pages: Literal["", "down", "across"] = ""
    """For a pager, where its next page lies."""

    @property
    def is_upright(self) -> bool:
        return self.is_wheel or self.pages == "down"

    def way(self, start: int, end: int) -> int:
        """The fewest steps between two places, negative if they go backwards."""
        count = len(self.choices)
        return (end - start + count // 2) % count - count // 2 if self.wraps else end - start

    def after(self, steps: int) -> int:
        count = len(self.choices)
        return (self.at + steps) % count if self.wraps else min(max(self.at + steps, 0), count - 1)


class Drawer(NamedTuple):
    """A row with buttons behind its right end."""

    key: str
    buttons: tuple[Handler, ...]
    is_open: bool


def Grip(kind: Scale | Drawer) -> Handler:
    return Handler(gripped, (kind,))


def gripped(ctx: Context, kind: Scale | Drawer, *stroke: float) -> None:
    """Only marks a handler: the phone works out what a touch does from where it lands."""


def grip_of(control: Control) -> Scale | Drawer | None:
    handler = control.on_swipe
    return handler.args[0] if handler and handler.target is gripped else None


def scales(display: Display) -> Iterator[tuple[Node, Scale]]:
    return ((node, own) for node in display.nodes if isinstance(own := grip_of(node.control), Scale))


def drawers(display: Display) -> Iterator[tuple[Node, Drawer]]:
    return ((node, own) for node in display.nodes if isinstance(own := grip_of(node.control), Drawer))


def stroke_of(display: Display, action: Action) -> tuple[float, float]:
    """How far the finger of a swipe or drag goes, across and down, in dp."""
    (x, y), (x2, y2) = action.point, action.end
    return (x2 - x) * display.root.w / SCALE, (y2 - y) * display.root.h / SCALE


def held(display: Display, action: Action) -> tuple[Node, Scale | Drawer] | None:
    """The control that takes a swipe or drag, unless a list or strip inside it does."""
    dx, dy = stroke_of(display, action)
    sideways = abs(dx) > abs(dy)
    for node in display.under(*action.point):
        if (own := grip_of(node.control)) and sideways != (isinstance(own, Scale) and own.is_upright):
            return node, own
        if (scroller := node.control.scroller) and scroller.horizontal == sideways:
            break
    return None


def landing(display: Display, action: Action) -> tuple[Node, Scale, int] | None:
    """The wheel, slider or pager that a touch moves, and the place that it leaves it at."""
    if action.x is None:
        return None
    if action.x2 is not None and abs(complex(*stroke_of(display, action))) >= TOUCH_SLOP:
        node, own = held(display, action) or (None, None)
        if node is None or not isinstance(own, Scale):
            return None
        if own.pages:
            moved = travel(action, stroke_of(display, action)[own.is_upright])
            return node, own, own.after((moved <= -PAGING_STROKE) - (moved >= PAGING_STROKE))
        if own.is_wheel:
            return node, own, own.after(round(-travel(action, stroke_of(display, action)[1]) / WHEEL_ROW))
        return node, own, _place_under(display, node, own, action.x2)
    touched = display.touched(*action.point)
    for node, own in scales(display) if touched else ():
        if node == touched:
            return node, own, _place_under(display, node, own, action.x)
        if touched and touched.control.on_tap in own.choices:
            return node, own, own.choices.index(touched.control.on_tap)
    return None


def _place_under(display: Display, track: Node, slider: Scale, x: int) -> int:
    share = (x * display.root.w / SCALE - track.left - THUMB / 2) / (track.right - track.left - THUMB)
    return round(min(max(share, 0), 1) * (len(slider.choices) - 1))


def x_of(display: Display, track: Node, slider: Scale, place: int) -> int:
    """Where a slider's knob is at this place, from 0 to 1000."""
    along = (track.right - track.left - THUMB) * place / max(len(slider.choices) - 1, 1)
    return round((track.left + THUMB / 2 + along) * SCALE / display.root.w)


def Taps(once: Handler, twice: Handler) -> Handler:
    """Returns an `on_tap` that runs `once` for a tap, and only `twice` for a double tap."""
    return Handler(tapped, (once, twice))


def tapped(ctx: Context, once: Handler, twice: Handler) -> None:
    ctx.run(once)


def move_scale(ctx: Context, display: Display, action: Action) -> None:
    if landed := landing(display, action):
        _, own, place = landed
        if place != own.at:
            ctx.run(own.choices[place])


def pull(ctx: Context, drawer: Drawer, distance: float) -> None:
    """A long enough stroke to the left opens it. `close_row` does the closing."""
    if distance <= -OPENING_STROKE:
        ctx.set(**{OPEN_ROW: drawer.key})


def close_row(ctx: Context, before: Desk) -> None:
    """Slides shut the row that was open on the top screen of `before`, though another screen may now lie over it."""
    stack, depth = ctx.desk.stacks.get(before.front, ()), len(before.stack) - 1
    if depth < len(stack) and (entry := stack[depth]).values.get(OPEN_ROW) == before.top.values[OPEN_ROW]:
        shut = entry._replace(values={key: value for key, value in entry.values.items() if key != OPEN_ROW})
        stacks = {**ctx.desk.stacks, before.front: (*stack[:depth], shut, *stack[depth + 1 :])}
        ctx.desk = ctx.desk._replace(stacks=stacks)
