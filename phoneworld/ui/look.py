"""What changes how every screen looks without the app knowing: locale, theme and font scale."""

from functools import lru_cache
from typing import Literal, NamedTuple

from phoneworld.language import Locale
from phoneworld.ui.style import Style
from phoneworld.ui.widgets import Fill, Gradient

Theme = Literal["light", "dark", "warm"]

# These stand for a colour, so that one component serves every app.
ACCENT = "accent"
ON_ACCENT = "on accent"
ACCENT_INK = "accent ink"
ACCENT_WASH = "accent wash"
ACCENT_GLOSS = "accent gloss"

BOLD_FROM = 15.5
"""In an app of light weight, smaller text than this is never bold."""


class Look(NamedTuple):
    locale: Locale = "zh"
    theme: Theme = "light"
    font_scale: float = 1.0
    accent: str = "#3b82f6"
    """The colour of the app being laid out."""
    colors: tuple[tuple[str, str], ...] = ()
    """Its own colours in place of shared ones, as (shared, own)."""
    corners: float = 1.0
    """What its `Style` multiplies radii by."""
    bold_from: float = 0.0
    """The smallest size at which it has bold text."""

    def of_app(self, accent: str, colors: tuple[tuple[str, str], ...], style: Style) -> "Look":
        bold_from = BOLD_FROM if style.weight == "light" else 0.0
        scale = self.font_scale * style.text_scale
        return Look(self.locale, self.theme, scale, accent, colors, style.corners, bold_from)


@lru_cache(maxsize=4096)
def rgba(color: str) -> tuple[int, int, int, int]:
    if len(color) not in (7, 9) or color[0] != "#":
        raise ValueError(f'a colour is "#rrggbb" or "#rrggbbaa", not {color!r}')
    red, green, blue, alpha = bytes.fromhex(color[1:].ljust(8, "f"))
    return red, green, blue, alpha


def _hex(*channels: float) -> str:
    return "#" + bytes(min(255, max(0, round(channel))) for channel in channels).hex()


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` in it."""
    return _hex(*(a + (b - a) * share for a, b in zip(rgba(color)[:3], rgba(other)[:3], strict=True)))


def is_bright(color: str) -> bool:
    """Whether ink on it has to be dark."""
    red, green, blue, _ = rgba(color)
    return 0.3 * red + 0.6 * green + 0.1 * blue > 185


@lru_cache(maxsize=256)
def palette(accent: str, colors: tuple[tuple[str, str], ...] = ()) -> dict[Fill, str]:
    bright = is_bright(accent)
    ink = mix(accent, "#ff3c00", 0.6) if bright else accent
    on_accent = "#222222" if bright else "#ffffff"
    wash = mix(accent, "#ffffff", 0.88)
    return {ACCENT: accent, ON_ACCENT: on_accent, ACCENT_INK: ink, ACCENT_WASH: wash, **dict(colors)}


@lru_cache(maxsize=256)
def fills(accent: str, colors: tuple[tuple[str, str], ...] = ()) -> dict[Fill, Fill]:
    """The palette, with the placeholder that only a box's background can be."""
    gloss = Gradient(mix(accent, "#ffc400" if rgba(accent)[0] > rgba(accent)[2] else "#30d8ff", 0.4), accent, True)
    return {ACCENT_GLOSS: gloss, **palette(accent, colors)}


def is_pale(fill: Fill) -> bool:
    """Pale surfaces are the ones that the dark theme turns dark. Brand colours stay as they are."""
    if isinstance(fill, Gradient):
        return is_pale(fill.start) and is_pale(fill.end)
    return min(rgba(fill)[:3]) > 190


@lru_cache(maxsize=4096)
def themed_fill(fill: Fill, theme: Theme) -> Fill:
    if isinstance(fill, Gradient):
        return Gradient(themed_color(fill.start, theme), themed_color(fill.end, theme), fill.horizontal)
    return themed_color(fill, theme)


@lru_cache(maxsize=4096)
def themed_color(color: str, theme: Theme) -> str:
    if theme == "light" or not is_pale(color):
        return color
    red, green, blue, _ = rgba(color)
    if theme == "warm":
        return _hex(red, green * 0.975, blue * 0.91) + color[7:]
    low, high = min(red, green, blue), max(red, green, blue)
    # White cards stay lighter than the grey page under them, and lines lighter than both.
    level = 38 - (255 - high) * 2 if high > 238 else 56
    return _hex(*(level + (channel - low) * 0.5 for channel in (red, green, blue))) + color[7:]


@lru_cache(maxsize=1024)
def lightened_ink(color: str) -> str:
    """Ink for a surface that the dark theme has turned dark."""
    channels = rgba(color)[:3]
    if max(channels) - min(channels) > 40:
        return mix(color, "#ffffff", 0.25 if max(channels) > 180 else 0.55)
    return color if min(channels) > 140 else _hex(*(255 - channel * 0.8 for channel in channels))
