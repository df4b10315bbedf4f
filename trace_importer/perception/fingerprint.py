"""The little that is kept of a screen for comparing it with others."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, rescaled
from phoneworld.trace_importer.perception.model import Layout, SeenElement
from phoneworld.trace_importer.perception.picture import Grey, Mask, Picture, window
from phoneworld.trace_importer.perception.thumbnails import GRID, THUMBNAIL, to_cells
from phoneworld.trace_importer.perception.views import ViewOnScreen

_OWNER_GRID = (24, 48)
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class Structure:
    """The ids in a hierarchy."""

    owned: dict[str, float]
    """For each id, the share of the screen in which it is the innermost."""
    present: frozenset[str]
    """Those ids and the ones around them."""


@dataclass(frozen=True, slots=True)
class Fingerprint:
    cells: Grey
    """A thumbnail, by cell."""
    inked: Mask
    """The cells that hold text, icons or photos."""
    colourfulness: Grey
    """How colourful each cell is."""
    body: Bounds
    """In cells: what the system's bars and the keyboard leave."""
    landscape: bool
    structure: Structure | None
    """None without a hierarchy, or where it has too few ids to go by."""
    labels: frozenset[str]
    """The hierarchy's texts below the title bar, without their numbers."""
    forms: frozenset[int]
    """Digests of the sizes and indents of those elements."""


def fingerprint(
    picture: Picture, keyboard: Bounds | None, views: Sequence[ViewOnScreen], layout: Layout
) -> Fingerprint:
    cells = to_cells(_shrunk(picture.tone, THUMBNAIL))
    inked = _shrunk(picture.ink.view(np.uint8) * np.uint8(255), GRID) > 8
    bottom = min(picture.body[3], picture.to_small(keyboard)[1]) if keyboard else picture.body[3]
    landscape = picture.size[0] > picture.size[1]
    body = (0, 3 if landscape else 2, GRID[0], bottom * GRID[1] // picture.size[1])
    below = [e for e in layout.elements if layout.source == "hierarchy" and e.bounds[3] > picture.full_size[1] / 8]
    labels = frozenset(_DIGITS.sub("", element.text)[:40] for element in below if not element.editable) - {""}
    forms = frozenset(_form(element) for element in below)
    structure = _structure(views, picture.full_size)
    colourfulness = _shrunk(picture.light - picture.tone, GRID)
    return Fingerprint(cells, inked, colourfulness, body, landscape, structure, labels, forms)


def _shrunk(grey: Grey, size: tuple[int, int]) -> Grey:
    return np.asarray(Image.fromarray(grey).resize(size, Image.Resampling.BOX))


def _form(element: SeenElement) -> int:
    """The width of a text depends on what it says."""
    left, top, right, bottom = element.bounds
    return hash((left // 4, (bottom - top) // 4, 0 if element.text_bounds else (right - left) // 4 + 1))


def _structure(views: Sequence[ViewOnScreen], size: tuple[int, int]) -> Structure | None:
    named = [view for view in views if view.name and not _is_clear_sheet(view, size)]
    if not named:
        return None
    owner = np.full(_OWNER_GRID[::-1], -1)
    for place, view in enumerate(named):
        owner[window(rescaled(view.bounds, size, _OWNER_GRID))] = place
    counts = np.bincount(owner[owner >= 0], minlength=1)
    owned: Counter[str] = Counter()
    present: set[str] = set()
    for place in np.flatnonzero(counts).tolist():
        owned[named[place].name] += int(counts[place])
        present.update(view.name for view in named[place].ancestors())
    if len(owned) < 4:
        return None
    total = owned.total()
    return Structure({name: count / total for name, count in owned.items()}, frozenset(present | owned.keys()))


def _is_clear_sheet(view: ViewOnScreen, size: tuple[int, int]) -> bool:
    """An empty container, which apps leave over the page for what may come."""
    return not view.children and not view.scrolls and area(view.bounds) > 0.5 * size[0] * size[1]
