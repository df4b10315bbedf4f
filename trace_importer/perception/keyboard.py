"""Finding the on-screen keyboard."""

import re
from collections.abc import Sequence

from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import area, hull
from phoneworld.trace_importer.perception.picture import Picture, runs

_INPUT_METHOD = re.compile(r"inputmethod|honeyboard|swiftkey|\.ime\b|baidu\.input|keyboard$")
GLYPH = 30


def is_input_method(package: str) -> bool:
    return bool(_INPUT_METHOD.search(package))


def find_keyboard(picture: Picture, nodes: Sequence[ViewNode]) -> Bounds | None:
    width, height = picture.full_size
    packages = {package for package in {node.package for node in nodes} if is_input_method(package)}
    keys = [node.bounds for node in nodes if node.package in packages and node.bounds[1] > height / 3]
    if keys := [key for key in keys if area(key)]:
        return 0, min(hull(keys)[1], height - 1), width, height
    top = _letter_rows(picture)
    return None if top is None else picture.to_full((0, top, *picture.size))


def _letter_rows(picture: Picture) -> int | None:
    """The top of a keyboard, found by its row of ten evenly spaced letters over a row of nine."""
    width, height = picture.size
    start = height // 2
    glyphs = picture.detail[start:] > GLYPH
    ten: float | None = None
    for top, bottom in runs(glyphs.any(axis=1)):
        if not 3 < bottom - top < 20:
            continue
        marks = runs(glyphs[top:bottom].any(axis=0), gap=3)
        middles = [(left + right) / 2 / width for left, right in marks]
        middle = (top + bottom) / 2
        if ten is not None and 14 < middle - ten < 36 and _evenly_spaced(middles, 9, 0.1):
            # Half a key, and the strip of suggestions.
            return max(round(start + ten - 1.5 * (middle - ten)), 0)
        if _evenly_spaced(middles, 10, 0.05):
            ten = middle
    return None


def _evenly_spaced(middles: list[float], count: int, first: float) -> bool:
    """Allows for a few stray marks, and for a thin letter that is missed."""
    found = sum(any(abs(x - first - 0.1 * place) < 0.02 for x in middles) for place in range(count))
    return found >= count - 1 and len(middles) <= count + 2
