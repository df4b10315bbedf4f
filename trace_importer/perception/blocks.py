"""Cutting a picture's ink into blocks, and finding the outline of a button or field around one.

A row of a mask is held as the bits of one integer, which is many times faster than NumPy on such small pieces.
"""

import re

import numpy as np

from phoneworld.elements import Bounds
from phoneworld.trace_importer.perception.picture import Grey, Mask

WORD_GAP = 4
MAX_PADDING = 13
_STRETCH = re.compile(f"1+(?:0{{1,{WORD_GAP - 1}}}1+)*")


def bit_rows(mask: Mask) -> list[int]:
    packed = np.packbits(mask, axis=1, bitorder="little")
    data, step = packed.tobytes(), packed.shape[1]
    return [int.from_bytes(data[start : start + step], "little") for start in range(0, len(data), step)]


def _span(left: int, right: int) -> int:
    return (1 << right) - (1 << left)


def cut_blocks(rows: list[int], within: Bounds) -> list[Bounds]:
    """Cuts along empty rows, then empty columns, and so on until nothing splits. Blocks come in reading order."""
    blocks: list[Bounds] = []

    def cut(left: int, top: int, right: int, bottom: int) -> None:
        columns, start, band = _span(left, right), top, 0
        for y in range(top, bottom + 1):
            if y < bottom and (bits := rows[y] & columns):
                band |= bits
                continue
            if band and y - start > 2:
                for stretch in _STRETCH.finditer(bin(band)[:1:-1]):
                    box = (stretch.start(), start, stretch.end(), y)
                    if box == (left, top, right, bottom):
                        blocks.append(box)
                    elif box[2] - box[0] > 2:
                        cut(*box)
            start, band = y + 1, 0

    cut(*within)
    return blocks


class Outlines:
    """The straight edges of a picture."""

    def __init__(self, tone: Grey) -> None:
        signed = tone.astype(np.int16)
        self._width = tone.shape[1]
        self._level = [0, *bit_rows(np.abs(signed[1:] - signed[:-1]) > 3)]
        self._upright = bit_rows(np.abs(signed[:, 1:] - signed[:, :-1]) > 3)

    def around(self, box: Bounds) -> Bounds | None:
        """The filled or stroked shape that closely surrounds a label, if there is one."""
        left, top, right, bottom = box
        # A pill's edge is straight only over the middle of its label.
        middle = (left + (right - left) // 4, top, right - (right - left) // 4, bottom)
        above = self._rule(middle, range(top - 1, max(top - MAX_PADDING, 0), -1))
        below = above and self._rule(middle, range(bottom, min(bottom + MAX_PADDING, len(self._level))))
        if not above or not below or abs((top - above[0]) - (below[0] - bottom)) > 5:
            return None
        start, end = max(above[1], below[1]), min(above[2], below[2])
        if start > left + 4 or end < right - 4:
            return None
        reach = (below[0] - above[0]) // 2 + 4
        sides = self._upright[(top + bottom) // 2]
        before = sides & _span(max(start - reach, 0), max(min(start + 2, left - 1), 0))
        after = sides & _span(max(end - 2, right), end + reach)
        if not before or not after or end - start > 0.98 * self._width:
            return None
        return before.bit_length(), above[0], (after & -after).bit_length(), below[0]

    def _rule(self, box: Bounds, heights: range) -> tuple[int, int, int] | None:
        """The first edge that spans the box: its height, start and end."""
        span = _span(box[0], box[2])
        for y in heights:
            if (edge := self._level[y]) & span == span:
                after = ~edge >> box[2]
                return y, (~edge & _span(0, box[0])).bit_length(), box[2] + (after & -after).bit_length() - 1
        return None
