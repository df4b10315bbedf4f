"""Measures of how alike two screens are."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import clip
from phoneworld.trace_importer.perception.fingerprint import Fingerprint, Structure
from phoneworld.trace_importer.perception.picture import Grey, window
from phoneworld.trace_importer.perception.thumbnails import CELL, from_cells

CHANGED = 24
BAR_ROWS = 3
EDGE_COLUMNS = 2
"""Arrows, switches and tick boxes stand here, alike on many pages."""
LEAST_BAR_CELLS = 4
LEAST_CONTENT_CELLS = 10


def difference(a: Fingerprint, b: Fingerprint) -> Grey:
    """The largest difference in each cell."""
    largest: Grey = (np.maximum(a.cells, b.cells) - np.minimum(a.cells, b.cells)).max(axis=0)
    return largest


class Likeness:
    """Each measure is a share from 0 to 1. That of a part is taken over the cells that show something."""

    def __init__(self, a: Fingerprint, b: Fingerprint, within: Bounds | None = None) -> None:
        self._a, self._b = a, b
        self._region = clip(clip(a.body, b.body), within or a.body)
        cells = window(self._region)
        self.turned = a.landscape != b.landscape
        changed = (difference(a, b)[cells] > CHANGED) | self.turned
        self._both, self._either = (a.inked & b.inked)[cells], (a.inked | b.inked)[cells]
        self._same, self._shown = self._both & ~changed, self._either | changed
        self.pixels = self._share(np.s_[:], 1) or 0
        # A low bar has content just beside it, so each bar is tried at two heights.
        low_header = self._share(np.s_[: BAR_ROWS - 1], 2 * LEAST_BAR_CELLS)
        self.header = max(self._share(np.s_[:BAR_ROWS], LEAST_BAR_CELLS) or 0, low_header or 0)
        middle = np.s_[BAR_ROWS:-BAR_ROWS, EDGE_COLUMNS:-EDGE_COLUMNS]
        self.content = self._share(middle, LEAST_CONTENT_CELLS) or 0

    def _share(self, part: slice | tuple[slice, slice], least: int) -> float | None:
        shown = int(np.count_nonzero(self._shown[part]))
        return int(np.count_nonzero(self._same[part])) / shown if shown >= least else None

    @cached_property
    def footer(self) -> float | None:
        """None where neither shows anything there, or a keyboard hides it."""
        if abs(self._a.body[3] - self._b.body[3]) > BAR_ROWS:
            return None
        shares = [self._share(np.s_[-rows:], LEAST_BAR_CELLS) for rows in (BAR_ROWS - 1, BAR_ROWS)]
        return max((share for share in shares if share is not None), default=None)

    @property
    def other_tab(self) -> bool:
        """Whether colour has left one place in the bottom bar and come to another."""
        rows = slice(self._region[3] - BAR_ROWS + 1, self._region[3])
        gain = (self._b.colourfulness[rows].astype(np.int16) - self._a.colourfulness[rows]).sum(axis=0)
        return bool(gain.max() >= 5 and gain.min() <= -5 and abs(int(gain.argmax()) - int(gain.argmin())) > 1)

    @property
    def shape(self) -> float:
        """The intersection over union of the two screens' inked cells."""
        return int(np.count_nonzero(self._both)) / max(int(np.count_nonzero(self._either)), 1)

    @property
    def fullness(self) -> float:
        return int(np.count_nonzero(self._both)) / max(self._both.size, 1)

    @cached_property
    def structure(self) -> tuple[float, float] | None:
        """How much of each screen belongs to ids that the other has too; the lesser first."""
        a, b = self._a.structure, self._b.structure
        if not (a and b):
            return None
        shares = _found_in(a, b), _found_in(b, a)
        return min(shares), max(shares)

    @property
    def labels(self) -> float:
        return _shared(self._a.labels, self._b.labels)

    @property
    def shared_labels(self) -> int:
        return len(self._a.labels & self._b.labels)

    @property
    def template(self) -> float:
        """The share of element sizes and indents that both screens have. One page lays out any content alike."""
        return _shared(self._a.forms, self._b.forms) if min(len(self._a.forms), len(self._b.forms)) >= 6 else 0

    @property
    def shifted(self) -> float:
        """The rows between the bars that are the same once one screen is moved up or down."""
        a, b = self._rows(self._a), self._rows(self._b)
        first, second = np.nonzero(a @ b.T > 0.75)
        if self.turned or not first.size:
            return 0
        least = min(int(np.count_nonzero(rows.any(axis=1))) for rows in (a, b))
        return int(np.bincount(first - second + len(b)).max()) / max(least, 30)

    def _rows(self, mark: Fingerprint) -> NDArray[np.float32]:
        """The edges along each row as a unit vector, or zeros where there are too few to tell it by."""
        left, top, right, bottom = self._region
        part = (left * CELL[0], (top + BAR_ROWS) * CELL[1], right * CELL[0], (bottom - BAR_ROWS + 1) * CELL[1])
        edges = np.diff(from_cells(mark.cells)[window(part)].astype(np.float32), axis=1)
        edges = (edges[1:] + edges[:-1]).clip(-60, 60)
        energy = np.sqrt((edges * edges).sum(axis=1, keepdims=True))
        return np.asarray(edges / np.where(energy > 160, energy, np.inf), np.float32)


def _shared(a: frozenset[object], b: frozenset[object]) -> float:
    return len(a & b) / max(len(a), len(b), 1)


def _found_in(a: Structure, b: Structure) -> float:
    return sum(share for name, share in a.owned.items() if name in b.present)
