"""Puts one display together: the open page, the layers over it, the keyboard and the bars."""

from collections.abc import Mapping
from typing import Any

from phoneworld.phone import bars, keyboard
from phoneworld.phone.app import App
from phoneworld.phone.context import View
from phoneworld.phone.desk import Desk
from phoneworld.phone.handlers import FieldSpec, field_of
from phoneworld.phone.records import Notification
from phoneworld.phone.system import arrived
from phoneworld.phone.variation import LOADING
from phoneworld.phone.world import World
from phoneworld.ui import At, Column, Stack, Widget
from phoneworld.ui.display import Block, Display, Node
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from phoneworld.ui.visibility import uncovered

SHORT_SIDE = 360


def size_in_dp(pixels: tuple[int, int]) -> tuple[float, float]:
    short = min(pixels)
    return pixels[0] * SHORT_SIDE / short, pixels[1] * SHORT_SIDE / short


def find_field(nodes: list[Node], key: str | None) -> tuple[FieldSpec, Node] | None:
    for node in nodes if key else ():
        if (field := field_of(node[4].on_tap)) and field.key == key:
            return field, node
    return None


def compose(world: World, apps: Mapping[str, App[Any]], desk: Desk, look: Look) -> Display:
    stack, (width, height) = desk.stack, world.screen
    base = len(stack) - 1
    while base and stack[base].screen.layer:
        base -= 1
    top, page = stack[-1], stack[base].screen
    framed = page.app.system_bars
    typing = framed and top.focus is not None and top.ready_ms <= world.elapsed_ms
    room = height - (bars.GESTURE_BAR if framed else 0)
    root, field = Block(width, height, None), None
    for entry in stack[base:]:
        view = View(world, apps, desk, entry)
        widget = LOADING if entry.ready_ms > world.elapsed_ms else entry.screen.build(view, *entry.args)
        # Like Android, the window shrinks for the keyboard, so that its bottom bar stays in reach.
        shrink = keyboard.HEIGHT if typing and entry is top else 0
        block = Layout(look._replace(accent=entry.screen.app.color), entry.scrolls).block(widget, width, room - shrink)
        field = find_field(block.nodes, entry.focus)
        _overlay(root, block, hides_all=entry.screen.layer and framed)
    above: list[Widget] = []
    if framed:
        view = View(world, apps, desk)
        white = page.dark or look.theme == "dark"
        above.append(bars.status_bar(f"{view.now:%H:%M}", white, bool(arrived(view))))
        mode = "number" if field and field[0].kind == "number" else desk.keyboard
        keys = keyboard.keyboard(mode, bool(desk.clipboard)) if typing else None
        above.append(At(Column(keys, bars.GESTURE_PILL), None, 1))
    if note := world.state.get(Notification, desk.banner):
        above.append(At(bars.notification_card(note, apps[note.app]), None, 0, dy=bars.STATUS_BAR))
    if desk.toast:
        above.append(bars.toast(desk.toast))
    if above:
        _overlay(root, Layout(look, {}).block(Stack(*above), width, height), hides_all=False)
    return Display(root)


def _overlay(root: Block, block: Block, hides_all: bool) -> None:
    below = [] if hides_all else root.nodes
    for cover in block.covers if below else ():
        below = uncovered(below, cover)
    root.nodes = below + block.nodes
    root.ops += block.ops
