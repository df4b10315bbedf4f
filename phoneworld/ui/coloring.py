"""What a look makes of each colour and shape that a widget asks for. Both layouts look it up here."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from phoneworld.ui.display import Shape
from phoneworld.ui.look import Look, fills, is_pale, lightened_ink, palette, themed_color, themed_fill
from phoneworld.ui.widgets import Fill, Radius

Key = TypeVar("Key")
Value = TypeVar("Value")
ShapeKey = tuple[Fill | None, Radius, str | None, float]
"""A box's `bg`, `radius` and `border`, and its shorter side where the app's style changes its corners."""
MOST_KEPT = 1024


class _Memo(dict[Key, Value]):
    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MOST_KEPT:
            self.clear()
        self[key] = value = self._make(key)
        return value


class Coloring(NamedTuple):
    shapes: dict[ShapeKey, tuple[Shape, bool]]
    """With whether the dark theme has turned the shape's surface dark."""
    inks: tuple[dict[str, str], dict[str, str]]
    """The colours of text and icons: on any other surface, and on one that the dark theme turns dark."""


@lru_cache(maxsize=256)
def coloring(look: Look) -> Coloring:
    return Coloring(_Memo(partial(_shape, look)), (_Memo(partial(_ink, look, False)), _Memo(partial(_ink, look, True))))


def _ink(look: Look, on_pale: bool, color: str) -> str:
    color = palette(look.accent, look.colors).get(color, color)
    return lightened_ink(color) if on_pale and look.theme == "dark" else color


def _shape(look: Look, key: ShapeKey) -> tuple[Shape, bool]:
    bg, radius, border, side = key
    fill = fills(look.accent, look.colors).get(bg := bg or "#ffffff", bg)
    if radius and look.corners != 1:
        radius = rounded(radius, look.corners, side)
    if border:
        border = themed_color(palette(look.accent, look.colors).get(border, border), look.theme)
    shown = fill if look.theme == "light" else themed_fill(fill, look.theme)
    return Shape(shown, radius, border), look.theme == "dark" and is_pale(fill)


def rounded(radius: Radius, corners: float, side: float) -> Radius:
    """The radius in an app's style, for a box whose shorter side is `side`. Circles and pills stay what they are."""
    if not isinstance(radius, tuple):
        return radius if radius * 2 >= side - 1 else min(radius * corners, side / 2)
    first, second, third, fourth = [min(own * corners, side / 2) for own in radius]
    return first, second, third, fourth
