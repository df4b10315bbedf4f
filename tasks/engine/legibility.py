"""Whether enough of a row shows to tell it from its look-alikes."""

from collections.abc import Iterator

from phoneworld.ui.display import Block, Display, Node, Placed, Run
from phoneworld.ui.text import ELLIPSIS

ROW_WIDTH = 120
"""In dp. A control this wide is a row or a card, which is known by its name, and no icon."""
READABLE = 0.7
"""The share of a line's height that must show."""


def is_cut_above_its_name(display: Display, node: Node) -> bool:
    """Whether the foot of a list that can scroll further hides a line of this row's name."""
    if node.right - node.left < ROW_WIDTH or not any(_cuts(other, node) for other in display.nodes):
        return False
    name, shown, hidden = "".join(node.control.text.split()), "", False
    for text, x, y in _lines(display.root, 0, 0):
        if node.left <= x < node.right and y > node.top:
            line = "".join(text.split()).rstrip(ELLIPSIS)
            shown += line if y <= node.bottom else ""
            hidden |= y > node.bottom and len(line) > 1 and line in name
    return hidden and name not in shown


def _cuts(listing: Node, node: Node) -> bool:
    own = listing.control.scroller
    return bool(own and not own.horizontal and abs(listing.bottom - node.bottom) < 0.5 and own.moved(1) != own.position)


def _lines(block: Block, left: float, top: float) -> Iterator[tuple[str, float, float]]:
    """Each line of text, in view or not, with its left edge and the depth to which it must show."""
    for mark, x, y, _, h in block.ops:
        if isinstance(mark, Placed):
            yield from _lines(mark.block, left + x, top + y)
        elif isinstance(mark, Run):
            yield mark.text, left + x, top + y + h * READABLE
