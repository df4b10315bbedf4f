"""What a screenshot lets one read. The UI tree holds more: names of icons, and text that is cut off or hidden."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from phoneworld.elements import INTERACTIVE_ROLES, Element
from phoneworld.phone import keyboard
from phoneworld.phone.bars import STATUS_BAR
from phoneworld.phone.desk import Desk
from phoneworld.phone.phone import Phone
from phoneworld.storage.forking import cached_property
from phoneworld.ui.display import Area, Block, Display, Node, Placed, Run
from phoneworld.ui.text import ELLIPSIS, is_emoji
from phoneworld.ui.widgets import Bitmap

TITLE_BAR = 80
"""How far down a page's title reaches, in dp."""
TITLE_SIZE = 15
WIDEST_ICON = 120
NEARBY = 200
"""How far from what shows of a control its hidden text may lie, in dp."""
LEGIBLE_SHARE = 0.5
"""Of the screen's width. The words in a narrower picture are too small to read."""
_PICTURE_FILE = re.compile(r".+\.(?:jpe?g|png)", re.IGNORECASE)
_CLOCK = re.compile(r"\d\d:\d\d")

Form = Literal["text", "cut", "hidden", "icon"]


class Shown(NamedTuple):
    element: Element
    node: Node
    form: Form
    """Its text is drawn whole, drawn with an ellipsis, not all in view, or only the name of a picture."""
    text: str
    """What can be read of it."""
    size: float = 0
    """Of its letters, in dp."""

    @property
    def name(self) -> str:
        """What someone who sees it would call it. Empty if they could not tell."""
        return self.element.text if self.form == "icon" else self.text

    @property
    def is_control(self) -> bool:
        return self.element.role in INTERACTIVE_ROLES - {"list"}


class _Line(NamedTuple):
    text: str
    x: float
    top: float
    bottom: float
    size: float


class Sight:
    """One moment of a phone's screen. It stays as it is when the phone moves on."""

    def __init__(self, phone: Phone) -> None:
        self.display: Display = phone.display()
        self.desk: Desk = phone.desk
        self.loading = phone.loading

    @cached_property
    def items(self) -> list[Shown]:
        """The elements that have a text, apart from the clock and the keyboard's keys."""
        marks = list(_marks(self.display.root, 0, 0))
        by_start: dict[str, list[int]] = {}
        lines = [mark for mark in marks if mark and mark.text]
        for at, line in enumerate(lines):
            by_start.setdefault(line.text[0], []).append(at)
        lists = [node for node in self.display.nodes if node.control.scroller]
        # A recorded screen is one bitmap, with its text already on it.
        undrawn: Form = "text" if None in marks else "icon"
        return [
            _read(element, node, lines, by_start, lists, undrawn)
            for element, node in self.display.controls()
            if element.text.strip() and not is_key(node) and not _is_clock(element, node)
        ]

    @cached_property
    def readable(self) -> list[Shown]:
        """Those that can be read, apart from text fields."""
        return [item for item in self.items if item.text and item.element.role != "input"]

    @cached_property
    def pictured(self) -> list[Shown]:
        """The lines of words that are drawn in a large picture, such as a receipt. Each has the picture's element."""
        found = []
        for item in self.items:
            node = item.node
            is_large = node.right - node.left >= LEGIBLE_SHARE * self.display.root.w
            if is_large and not item.text and _PICTURE_FILE.fullmatch(item.element.text):
                over = [other.node for other in self.items if other.text]
                runs = [
                    (top, text)
                    for text, x, top, bottom in _runs(self.display.root, 0, 0)
                    if _covers(node, x, top, bottom) and not any(_covers(other, x, top, bottom) for other in over)
                ]
                lines = (" ".join(text for _, text in own) for _, own in groupby(runs, lambda run: round(run[0])))
                found += [item._replace(form="text", text=line) for line in lines]
        return found

    @cached_property
    def charted(self) -> list[Shown]:
        """Those whose text is drawn in pieces and in another order, as a bar of a chart has its value and its name."""
        unread = [item for item in self.items if not item.text and any(map(str.isdigit, item.element.text))]
        runs = list(_runs(self.display.root, 0, 0)) if unread else []

        def is_drawn(item: Shown) -> bool:
            words = [word for text, *place in runs if _covers(item.node, *place) for word in text.split()]
            return sorted(words) == sorted(item.element.text.split())

        return [item._replace(form="text", text=item.element.text) for item in unread if is_drawn(item)]

    @property
    def title(self) -> str:
        """The one text in the title bar, or the first words of a dialog or sheet."""
        texts = [item for item in self.items if item.element.role == "text"]
        if (own := self.desk.disturbance) and not (own.form == "dialog" and (own.blocks or own.holds)):
            return ""  # an advert's slogan or a message names no screen
        if self.desk.top.screen.layer:
            first = next((item for item in self.items if item.form != "icon"), None)
            return first.text if first and first in texts and first.node.bottom > TITLE_BAR else ""
        on_top = [item for item in self.items if item.node.bottom <= TITLE_BAR and item.form != "icon"]
        titles = [item.text for item in on_top if item in texts and item.size >= TITLE_SIZE and item.text[0].isalpha()]
        has_back = len(self.desk.stack) > 1
        return titles[0] if has_back and len(titles) == 1 and all(i.element.role != "input" for i in on_top) else ""

    def at(self, point: tuple[int, int]) -> Shown | None:
        """The control that a touch at the point reaches, if it has a text."""
        touched = self.display.touched(*point)
        return next((item for item in self.items if item.node == touched), None)

    def card_of(self, item: Shown) -> Shown | None:
        """The smallest other control that the item lies in, such as the row of a button."""
        around = [other for other in self.items if other.is_control and other != item and _inside(item, other)]
        cards = [other for other in around if other.form != "icon" and other.element.role != "input"]
        return min(cards, key=lambda other: other.node.bottom - other.node.top, default=None)

    def label_of(self, item: Shown) -> str:
        """The words that say what a bare value is: those before it on its line, or else its row's title."""
        middle = (item.node.top + item.node.bottom) / 2
        before = [
            other
            for other in self.readable
            if other.element.role == "text"
            and other.node.right <= item.node.left
            and other.node.top < middle < other.node.bottom
        ]
        if card := self.card_of(item):
            return card.text if any(map(str.isalpha, card.text)) else ""
        return before[0].text if len(before) == 1 and before[0].text[0].isalpha() else ""


def drawn_part(display: Display, node: Node) -> Node:
    """The part of a control that one sees. A tab or an app's icon takes touches in the blank around it too."""
    boxes = [
        box
        for box in _boxes(display.root, 0, 0, node)
        if node.left - 1 <= box[0] and node.top - 1 <= box[1] and box[2] <= node.right + 1 and box[3] <= node.bottom + 1
    ]
    if not boxes:
        return node
    left, top, right, bottom = zip(*boxes, strict=True)
    return Node(min(left), min(top), max(right), max(bottom), node.control)


def _boxes(block: Block, x: float, y: float, near: Node) -> Iterator[Area]:
    for mark, left, top, width, height in block.ops:
        if not isinstance(mark, Placed):
            yield x + left, y + top, x + left + width, y + top + height
        elif y + top < near.bottom and near.top < y + top + height:
            yield from _boxes(mark.block, x + left, y + top, near)


def is_key(node: Node) -> bool:
    return node.control.on_tap is not None and node.control.on_tap.target is keyboard.press


def _is_clock(element: Element, node: Node) -> bool:
    return node.top + node.bottom <= 2 * STATUS_BAR and bool(_CLOCK.fullmatch(element.text))


def _inside(item: Shown, other: Shown) -> bool:
    inner, outer = item.node, other.node
    middle = (inner.top + inner.bottom) / 2
    return outer.left <= inner.left and inner.right <= outer.right and outer.top <= middle <= outer.bottom


def _marks(block: Block, x: float, y: float) -> Iterator[_Line | None]:
    """Every line of text, in view or not, and None for a bitmap."""
    for mark, left, top, width, height in block.ops:
        if isinstance(mark, Run):
            upper, lower = (y + top + height * share for share in (0.25, 0.8))
            yield _Line(_letters(mark.text), x + left + width * 0.9, upper, lower, mark.size)
        elif isinstance(mark, Placed):
            yield from _marks(mark.block, x + left, y + top)
        elif isinstance(mark, Bitmap):
            yield None


def _runs(block: Block, x: float, y: float) -> Iterator[tuple[str, float, float, float]]:
    """Every line of text as it is drawn, with its middle, top and bottom."""
    for mark, left, top, width, height in block.ops:
        if isinstance(mark, Run):
            yield mark.text, x + left + width / 2, y + top + height * 0.25, y + top + height * 0.8
        elif isinstance(mark, Placed):
            yield from _runs(mark.block, x + left, y + top)


def _covers(node: Node, x: float, top: float, bottom: float) -> bool:
    return node.left <= x <= node.right and node.top <= top and bottom <= node.bottom


def _letters(text: str) -> str:
    """Line breaks take the place of spaces, and emoji are drawn as pictures."""
    return "".join(text.split() if text.isascii() else (c for c in text if not (c.isspace() or _is_picture(c))))


def _is_picture(char: str) -> bool:
    return char in "\ufe0e\ufe0f\u200d" or is_emoji(char)


def _read(
    element: Element, node: Node, lines: list[_Line], by_start: dict[str, list[int]], lists: list[Node], undrawn: Form
) -> Shown:
    letters, form = _letters(element.text), undrawn
    for start in by_start.get(letters[:1], ()):
        own = _spelling(letters, lines[start:])
        if own and all(node.left <= n.x <= node.right and node.top <= n.top and n.bottom <= node.bottom for n in own):
            drawn = "".join(line.text for line in own)
            if drawn == letters:
                return Shown(element, node, "text", element.text, own[0].size)
            return Shown(element, node, "cut", _start_of(element.text, len(drawn) - 1) + ELLIPSIS, own[0].size)
        if own and _is_cut_off(own, node, lists):
            form = "hidden"
    return Shown(element, node, form, element.text if form == "text" else "")


def _is_cut_off(lines: list[_Line], node: Node, lists: list[Node]) -> bool:
    """Whether the lines are the node's own, and lie beyond an edge of it that a list or a bar has cut."""
    first, last = lines[0], lines[-1]
    if node.left <= first.x <= node.right and node.top - NEARBY < first.top and last.bottom < node.bottom + NEARBY:
        overlaps = first.top < node.bottom and node.top < last.bottom
        above = first.top < node.top and any(abs(area.top - node.top) < 1 for area in lists)
        # No icon is this wide, so it is a row whose title lies under a header that is pinned over the list.
        overlaps = overlaps or node.right - node.left > WIDEST_ICON
        return overlaps or above or (last.bottom > node.bottom and any(abs(a.bottom - node.bottom) < 1 for a in lists))
    return node.top <= first.top <= node.bottom and any(node.left <= a.left or a.right <= node.right for a in lists)


def _spelling(letters: str, lines: list[_Line]) -> list[_Line]:
    """The first lines, if together they spell the text, or its start and an ellipsis."""
    done = 0
    for count, line in enumerate(lines, 1):
        is_whole = letters.startswith(line.text, done)
        is_cut = line.text.endswith(ELLIPSIS) and letters.startswith(line.text[:-1], done)
        # A price has digits of several sizes on one line, but a text's next line has the same size.
        is_other = line.size != lines[0].size and not (line.top < lines[0].bottom and lines[0].top < line.bottom)
        if is_other or not (is_whole or is_cut):
            break
        done += len(line.text)
        if not is_whole or done == len(letters):
            return lines[:count]
    return []


def _start_of(text: str, letters: int) -> str:
    ends = [at + 1 for at, char in enumerate(text) if _letters(char)]
    return text[: ends[letters - 1]] if letters else ""
