"""An app's style: the few values from which the kit and layout give it a look of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, get_args, get_type_hints

_RANGES = {"text_scale": (0.85, 1.15), "density": (0.7, 1.4), "corners": (0.0, 2.0)}


@dataclass(frozen=True, kw_only=True, slots=True)
class Style:
    """How an app looks, apart from its colours: `App("shop", "Shop", style=Style(cards="flat", buttons="square"))`.

    `text_scale`, a light `weight` and `corners` apply to every widget of the app. The other values choose among the
    looks of the kit's components, and so of the features' screens. "usual" leaves each component its own look.
    """

    text_scale: float = 1.0
    """Multiplies the size of all text, on top of the phone's font scale."""
    weight: Literal["light", "usual", "heavy"] = "usual"
    """Light leaves only large text bold. Heavy also sets the names of rows and chips in bold."""
    density: float = 1.0
    """Multiplies the height of rows, and the padding of cards. Below 1 is tighter."""
    corners: float = 1.0
    """Multiplies every corner's radius, except those of circles and pills."""
    cards: Literal["usual", "flat", "lined", "outlined", "raised"] = "usual"
    """Flat and lined cards run from edge to edge, with a gap or a hairline between them."""
    icons: Literal["usual", "tile", "disc", "wash", "filled", "outline"] = "usual"
    buttons: Literal["usual", "rounded", "square", "glossy"] = "usual"
    chips: Literal["usual", "pill", "outlined", "solid"] = "usual"
    search: Literal["usual", "outlined", "box", "plain"] = "usual"
    title_bar: Literal["usual", "centered", "left", "large"] = "usual"
    headings: Literal["usual", "marked", "large", "quiet"] = "usual"
    tabs: Literal["usual", "full", "large", "pill"] = "usual"
    tab_bar: Literal["usual", "plain", "ink", "pill", "line"] = "usual"
    switches: Literal["usual", "thin", "large"] = "usual"
    dialogs: Literal["usual", "split", "stacked"] = "usual"

    def __post_init__(self) -> None:
        for name, kind in get_type_hints(Style).items():
            value = getattr(self, name)
            if name in _RANGES:
                low, high = _RANGES[name]
                if not (isinstance(value, int | float) and low <= value <= high):
                    raise ValueError(f"{name} is a number from {low:g} to {high:g}, not {value!r}")
            elif value not in get_args(kind):
                raise ValueError(f"{name} is one of {', '.join(get_args(kind))}, not {value!r}")


USUAL = Style()
_CURRENT = ContextVar("style", default=USUAL)


def current_style() -> Style:
    """Returns the `Style` of the app whose screen is being built, for a component of your own to follow.

    Outside a screen it is the default, so a widget that is made at import does not follow its app's style.
    """
    return _CURRENT.get()


@contextmanager
def styled(style: Style) -> Iterator[None]:
    """Components take their look as they are built. So a widget's value says all, and tiles are cached by it alone."""
    token = _CURRENT.set(style)
    try:
        yield
    finally:
        _CURRENT.reset(token)
