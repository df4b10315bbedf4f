"""Scroll positions. A position is a row and an offset into it, so rows off screen never need measuring."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from phoneworld.ui.widgets import Lazy, List, Sticky, Widget

Position = tuple[int, float]
TOP: Position = (0, 0.0)
END: Position = (2**31, 0.0)
"""The `start` of a `List` that opens scrolled to its bottom, as a chat does."""


class Scroller(NamedTuple):
    key: str
    horizontal: bool
    viewport: float
    rows: int
    extent: Callable[[int], float]
    """A row's length along the axis."""
    position: Position = TOP
    contents: Sequence[Any] = ()
    """For a strip: the nodes of its whole length."""

    def moved(self, distance: float) -> Position:
        """Where a move towards the end, or back if negative, comes to rest."""
        row, offset = self.position
        if not self.rows:
            return TOP
        if row >= self.rows:
            row, offset = self.rows - 1, self.extent(self.rows - 1)
        row, offset = self._normalised(row, offset + distance)
        filled, last = -offset, row
        while filled < self.viewport and last < self.rows:
            filled += self.extent(last)
            last += 1
        return self._normalised(row, offset - max(0.0, self.viewport - filled))

    def _normalised(self, row: int, offset: float) -> Position:
        while offset < 0 and row > 0:
            row -= 1
            offset += self.extent(row)
        while row < self.rows - 1 and offset >= (extent := self.extent(row)):
            offset -= extent
            row += 1
        return row, round(max(offset, 0.0), 3)


class Rows:
    """The parts of a `List`, numbered as one sequence."""

    def __init__(self, widget: List) -> None:
        self._parts = widget.parts
        self._starts = [0, *accumulate(len(part.items) if isinstance(part, Lazy) else 1 for part in self._parts)]
        self.count = self._starts[-1]
        self.sticky = [row for row, part in zip(self._starts, self._parts, strict=False) if type(part) is Sticky]

    def __getitem__(self, row: int) -> Widget:
        place = bisect_right(self._starts, row) - 1
        part = self._parts[place]
        if isinstance(part, Lazy):
            return part.row(part.items[row - self._starts[place]])
        return part.child if isinstance(part, Sticky) else part
