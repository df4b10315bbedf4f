"""Puts one display together: the open page, the layers over it, the keyboard and the bars."""

from collections.abc import Mapping
from datetime import time
from functools import lru_cache
from typing import Any

from phoneworld.phone import bars, keyboard
from phoneworld.phone.app import MIN_HEIGHT, App, Screen
from phoneworld.phone.context import View
from phoneworld.phone.desk import Desk
from phoneworld.phone.handlers import FieldSpec, field_of
from phoneworld.phone.records import Notification
from phoneworld.phone.system import arrived
from phoneworld.phone.variation import LOADING
from phoneworld.phone.world import World
from phoneworld.ui import At, Column, Gradient, Stack, Widget
from phoneworld.ui.display import Block, Display, Node, Placed, RawNode, Shape
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look, is_bright, rgba
from phoneworld.ui.style import styled
from phoneworld.ui.visibility import uncovered

SHORT_SIDE = 360
NIGHT = 64
"""A colour with no channel above this is dark enough for the gesture bar to take it on."""


def size_in_dp(pixels: tuple[int, int], min_height: float = MIN_HEIGHT) -> tuple[float, float]:
    """A screen that would be lower than `min_height` dp is laid out as a tablet's, and shows more."""
    width, height = pixels
    if height * SHORT_SIDE < width * min_height:
        return width * min_height / height, float(min_height)
    short = min(pixels)
    return width * SHORT_SIDE / short, height * SHORT_SIDE / short


def find_field(nodes: list[RawNode], key: str | None) -> tuple[FieldSpec, Node] | None:
    for left, top, right, bottom, control in nodes if key else ():
        if (field := field_of(control.on_tap)) and field.key == key:
            return field, Node(left, top, right, bottom, control)
    return None


def compose(world: World, apps: Mapping[str, App[Any]], desk: Desk, look: Look) -> Display:
    stack, (width, height) = desk.stack, world.screen
    if stack[-1].screen.interrupts:  # disturbances that began together show one at a time
        stack = (*(entry for entry in stack[:-1] if not entry.disturbance), stack[-1])
    base = len(stack) - 1
    while base and stack[base].screen.layer:
        base -= 1
    top, page = stack[-1], stack[base].screen
    framed = page.app.system_bars
    typing = desk.keyboard_showing and top.ready_ms <= world.elapsed_ms
    room = height - (bars.GESTURE_BAR if framed else 0)
    root, field = Block(width, height, None), None
    for entry in stack[base:]:
        view = View(world, apps, desk, entry)
        # Like Android, the window shrinks for the keyboard, so that its bottom bar stays in reach.
        shrink = keyboard.HEIGHT if typing and entry is top else 0
        own = entry.disturbance
        app = _app_under(desk) if own else entry.screen.app
        layout = Layout(look.of_app(app.color, app.colors, app.style), entry.scrolls)
        doing = "building"
        try:
            with styled(app.style):  # layout too, since it builds the rows of lists
                widget = LOADING if entry.ready_ms > world.elapsed_ms else entry.screen.build(view, *entry.args)
                doing = "laying out"
                block = layout.block(widget, width, room - shrink)
        except Exception as error:  # the traceback may have no line of the screen's own
            error.add_note(f"while {doing} the screen {entry.screen}")
            raise
        field = find_field(block.nodes, entry.focus)
        _overlay(root, block, hides_all=entry.screen.layer and framed and not (own and own.form == "overlay"))
    foot = None
    if framed:
        is_dark = page.dark and stack[base].ready_ms <= world.elapsed_ms  # a loading page is pale
        white = is_dark or (look.theme == "dark" and not is_bright(_color_at(root, 0) or "#000000"))
        if is_dark and top.screen is page and not typing and (color := _color_at(root, room - 1)):
            foot = color if max(rgba(color)[:3]) < NIGHT and rgba(color)[3] == 255 else None
        status = _status_bar(world.now.time(), white, bool(arrived(View(world, apps, desk))), look, world.screen)
        _overlay(root, status, hides_all=False)
    mode = keyboard.mode_of(desk, field[0] if field else None)
    keys = (mode, bool(desk.clipboard)) if typing else None
    note = world.state.get(Notification, desk.banner)
    if framed or keys or note or desk.toast:
        card = note and bars.notification_card(note, apps[note.app])
        _overlay(root, _above(framed, foot, keys, card, desk.toast, look, world.screen), hides_all=False)
    return Display(root)


def _app_under(desk: Desk) -> App[Any]:
    screen: Screen[...] = next(entry.screen for entry in reversed(desk.stack) if not entry.disturbance)
    return screen.app


def _color_at(block: Block, depth: float) -> str | None:
    """What is painted at the left edge, this far down."""
    for mark, x, y, _, h in reversed(block.ops):
        if x <= 0 and y <= depth < y + h:
            if isinstance(mark, Shape):
                return mark.fill.start if isinstance(mark.fill, Gradient) else mark.fill
            if isinstance(mark, Placed) and (color := _color_at(mark.block, depth - y)):
                return color
    return block.bg


@lru_cache(maxsize=1024)
def _status_bar(now: time, white: bool, notified: bool, look: Look, size: tuple[float, float]) -> Block:
    # Its ink is already chosen, so no theme may change it.
    return Layout(look._replace(theme="light"), {}).block(
        Stack(bars.status_bar(f"{now:%H:%M}", white, notified)), *size
    )


@lru_cache(maxsize=256)
def _above(
    framed: bool,
    foot: str | None,
    keys: tuple[str, bool] | None,
    card: Widget | None,
    toast: str,
    look: Look,
    size: tuple[float, float],
) -> Block:
    """The keyboard, the gesture bar, a banner and a toast. They seldom change from one step to the next."""
    layers: list[Widget] = []
    if framed or keys:
        layers.append(
            At(Column(keys and keyboard.keyboard(*keys), bars.gesture_pill(foot) if framed else None), None, 1)
        )
    if card:
        layers.append(At(card, None, 0, dy=bars.STATUS_BAR))
    if toast:
        layers.append(bars.toast(toast))
    return Layout(look, {}).block(Stack(*layers), *size)


def _overlay(root: Block, block: Block, hides_all: bool) -> None:
    below = [] if hides_all else root.nodes
    for cover in block.covers if below else ():
        below = uncovered(below, cover)
    root.nodes = below + block.nodes
    root.ops += block.ops
