"""What a row offers besides its tap: buttons behind it, and a menu on a long press."""

from collections.abc import Hashable
from typing import NamedTuple

from phoneworld.kit.colors import INK, RED, WHITE
from phoneworld.kit.pages import CLOSE
from phoneworld.language import Words
from phoneworld.phone import IGNORE, Back, Handler, View
from phoneworld.phone.bars import GESTURE_BAR, STATUS_BAR
from phoneworld.phone.grips import ANCHOR, OPEN_ROW, Drawer, Grip
from phoneworld.ui import At, Column, Row, Stack, Text, Tile, Widget

_BUTTON = 76
_MENU_WIDTH, _MENU_ROW, _MENU_PAD, _MARGIN = 190, 46, 6, 8


class RowAction(NamedTuple):
    """A button of a `SwipeRow` or a line of a `ContextMenu`: its `name`, and the handler that a tap on it runs.

    `color` fills the button. A menu does not use it.
    """

    name: Words
    on_tap: Handler
    color: str = RED


def SwipeRow(view: View, key: Hashable, row: Widget, *actions: RowAction, bg: str = WHITE) -> Widget:
    """A `row` that slides left under a swipe to show the buttons of `actions`, such as Delete.

    `key` tells it from the screen's other such rows, as its id does. One row is open at a time, and the next touch
    closes it. `bg` is the colour behind the row.
    """
    drawer = Drawer(str(key), tuple(action.on_tap for action in actions), view.get(OPEN_ROW, None) == str(key))
    if not drawer.is_open:
        return Column(row, on_swipe=Grip(drawer))
    width = _BUTTON * len(actions)
    buttons = (
        Row(Text(name, 14, WHITE, lines=2, align="center"), w=_BUTTON, bg=color, justify="center", on_tap=on_tap)
        for name, on_tap, color in actions
    )
    # A tap on what is left of the row only closes it.
    shifted = Column(row, margin=(-width, 0, width, 0)), Row(on_tap=IGNORE)
    return Tile(Stack(*shifted, At(Row(*buttons, align="stretch"), 1, None), on_swipe=Grip(drawer)), bg)


def ContextMenu(view: View, *actions: RowAction | None) -> Widget:
    """A small menu at the point that was long-pressed. Return it from an `@app.layer` screen.

    Give the row `on_long_press=Go(that_screen, ...)`. A tap outside closes it. Choosing a line does not, so use
    `Swap`, or an effect that calls `ctx.close()`. Actions that are None are left out. Opened by a tap, it is at the top
    right.
    """
    lines = [
        Row(Text(name, 15, INK), h=_MENU_ROW, pad=(18, 0), on_tap=on_tap) for name, on_tap, _ in filter(None, actions)
    ]
    (width, height), tall = view.world.screen, _MENU_ROW * len(lines) + 2 * _MENU_PAD
    x, y = view.entry.scrolls.get(ANCHOR, (width, STATUS_BAR + 46))
    left = max(min(x, width - _MENU_WIDTH - _MARGIN), _MARGIN)
    top = max(y if y + tall <= height - GESTURE_BAR - _MARGIN else y - tall, STATUS_BAR)
    menu = Column(*lines, w=_MENU_WIDTH, pad=(0, _MENU_PAD), bg=WHITE, radius=8, border="#d0d0d0", on_tap=IGNORE)
    return Stack(Row(bg="#00000014", on_tap=Back(), label=CLOSE), At(menu, 0, 0, left, top))
