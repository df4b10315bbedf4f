"""The display list: absolute boxes that both painters, hit testing and the UI tree read, so they cannot disagree."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from phoneworld.actions import SCALE
from phoneworld.elements import Bounds, Element
from phoneworld.ui.scrolling import Position, Scroller
from phoneworld.ui.widgets import Artwork, Bitmap, Emoji, Fill, Handler, Icon, Lines, QrCode, Radius

Area = tuple[float, float, float, float]
"""Left, top, right and bottom in dp."""
NUDGE = 1e-4
"""Added to a pixel's place before rounding down, so that an edge that is whole on paper never lands one short."""
_new = tuple.__new__
_round = float.__round__  # quicker than the built-in


class Shape(NamedTuple):
    fill: Fill
    radius: Radius
    border: str | None = None
    """Drawn inside the edge, `border_width` pixels wide."""


def border_width(scale: float) -> int:
    return max(1, round(0.7 * scale))


class Run(NamedTuple):
    """One line of text, whose baseline is `text.BASELINE` times its size below its top."""

    text: str
    size: float
    color: str
    bold: bool


class Placed(NamedTuple):
    block: "Block"
    clip: Area | None
    """In the coordinates of the block that holds this one."""


Mark = Shape | Run | Icon | Emoji | Artwork | QrCode | Bitmap | Lines | Placed
Op = tuple[Mark, float, float, float, float]
"""What to draw, with its x, y, width and height. The native painter reads ops and marks by position."""


class Control(NamedTuple):
    """What a part of the screen means. An empty role keeps it out of the UI tree."""

    role: str
    text: str = ""
    flags: tuple[str, ...] = ()
    on_tap: Handler | None = None
    on_long_press: Handler | None = None
    on_swipe: Handler | None = None
    scroller: Scroller | None = None
    is_icon: bool = False
    """It is a button that draws only an icon, so its text is a description."""


class Node(NamedTuple):
    """A control and where it is on the screen, in dp."""

    left: float
    top: float
    right: float
    bottom: float
    control: Control


RawNode = tuple[float, float, float, float, Control]
"""A `Node` as layout keeps it. A step moves and clips hundreds, and plain tuples are quicker to make and unpack."""


@dataclass(slots=True, eq=False)
class Block:
    """A laid-out part of the screen, with coordinates from its own top left. Blocks are shared and never changed."""

    w: float
    h: float
    bg: str | None
    """Where set, the block is opaque, and nothing is drawn outside it."""
    ops: list[Op] = field(default_factory=list)
    nodes: list[RawNode] = field(default_factory=list)
    """In drawing order, cut down to what can be seen."""
    covers: list[Area] = field(default_factory=list)
    """The areas that hide what lies under this block."""
    scrolls: list[tuple[str, Position | None]] = field(default_factory=list)
    """The scroll positions that the layout depends on."""


class Photographs(Protocol):
    """What painters need of a picture pack."""

    def files_of(self, subject: str) -> Sequence[str]:
        """The photographs of a subject. A file's name stands for its content, in every pack."""

    def read(self, file: str) -> bytes: ...


class Display:
    """A whole screen. Its methods take and give coordinates from 0 to 1000."""

    __slots__ = ("_elements", "_nodes", "pack", "root")

    def __init__(self, root: Block, pack: Photographs | None = None) -> None:
        self.root = root
        self.pack = pack
        """Only painters read it."""
        self._elements: list[Element] | None = None
        self._nodes: list[Node] | None = None

    @property
    def nodes(self) -> list[Node]:
        """Every node that can be seen, in drawing order."""
        if self._nodes is None:
            self._nodes = [_new(Node, raw) for raw in self.root.nodes]
        return self._nodes

    def bounds(self, node: Node) -> Bounds:
        across, down = SCALE / self.root.w, SCALE / self.root.h
        return round(node.left * across), round(node.top * down), round(node.right * across), round(node.bottom * down)

    def elements(self) -> list[Element]:
        if self._elements is None:
            across, down = SCALE / self.root.w, SCALE / self.root.h
            elements: list[Element] = []
            for x, y, r, b, control in self.root.nodes:
                role, text, flags = control[:3]
                if role:
                    bounds = (_round(x * across), _round(y * down), _round(r * across), _round(b * down))
                    elements.append(_new(Element, (len(elements), role, text, bounds, flags)))
            self._elements = elements
        return self._elements

    def controls(self) -> list[tuple[Element, Node]]:
        """Each element of the UI tree with the node behind it."""
        return list(zip(self.elements(), (node for node in self.nodes if node.control.role), strict=True))

    def icons(self) -> set[int]:
        """The indexes of the elements that are buttons with no words on them."""
        return {element.index for element, node in self.controls() if node.control.is_icon}

    def with_menus(self) -> set[int]:
        """The indexes of the elements that take a long press."""
        return {element.index for element, node in self.controls() if node.control.on_long_press}

    def under(self, x: int, y: int) -> list[Node]:
        """The nodes at a point, from the topmost down."""
        # The far edges belong to the last pixel.
        px, py = min(x, SCALE - 0.01) * self.root.w / SCALE, min(y, SCALE - 0.01) * self.root.h / SCALE
        return [
            Node(left, top, right, bottom, control)
            for left, top, right, bottom, control in reversed(self.root.nodes)
            if top <= py < bottom and left <= px < right
        ]

    def touched(self, x: int, y: int) -> Node | None:
        """The node that takes a touch at a point."""
        for node in self.under(x, y):
            control = node.control
            if control.on_tap or control.on_long_press or "disabled" in control.flags:
                return node
        return None

    def scroller_at(self, x: int, y: int, horizontal: bool) -> Scroller | None:
        scrollers = (node.control.scroller for node in self.under(x, y))
        return next((scroller for scroller in scrollers if scroller and scroller.horizontal == horizontal), None)

    def swipe_handler(self, x: int, y: int) -> Handler | None:
        return next((node.control.on_swipe for node in self.under(x, y) if node.control.on_swipe), None)
