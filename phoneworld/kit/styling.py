"""The shapes that an app's `Style` chooses among. Each takes a component's usual look, and returns it or another."""

from functools import lru_cache

from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, INK, LINE, ON_ACCENT, WHITE, mix
from phoneworld.ui import Column, Fill, Icon, Row, Text, Widget, current_style
from phoneworld.ui.assets import has_icon
from phoneworld.ui.look import ACCENT_GLOSS
from phoneworld.ui.widgets import Box, edges

EDGE = "#dcdee3"
_HAIRLINE = Row(h=0.6, bg=LINE)


def dense(length: float) -> float:
    """A row's height or padding, at the app's density."""
    return round(length * current_style().density)


def is_heavy() -> bool:
    return current_style().weight == "heavy"


def carded(card: Box) -> Widget:
    """A white, rounded, inset card as the app has its cards."""
    kind = current_style().cards
    if kind == "usual":
        return card
    if kind == "outlined":
        return card._replace(border=EDGE)
    if kind == "raised":
        side, above, _, below = edges(card.margin)
        margin = (side, above, side, below + 1)
        return Column(card._replace(margin=0), pad=(0.5, 0.5, 0.5, 2.5), margin=margin, bg=EDGE, radius=card.radius)
    left, top, right, bottom = edges(card.pad)
    wide = card._replace(radius=0, margin=0, pad=(left + 3, top, right + 3, bottom))
    return wide._replace(margin=(0, 0, 0, 8)) if kind == "flat" else Column(wide, _HAIRLINE)


def button_radius(h: float) -> float:
    return {"rounded": min(8, h / 4), "square": 3}.get(current_style().buttons, h / 2)


def button_fill() -> Fill:
    return ACCENT_GLOSS if current_style().buttons == "glossy" else ACCENT


def search_box(box: Box) -> Box:
    """A search pill as the app has them."""
    kind = current_style().search
    if kind == "outlined":
        return box._replace(bg=WHITE, border=ACCENT)
    return box._replace(radius=7) if kind == "box" else box


def outline_of(icon: str) -> str:
    """The icon's outlined form, where the set has one."""
    return f"{icon}_outline" if has_icon(f"{icon}_outline") else icon


def icon_face(icon: str, color: str, size: float) -> Widget | None:
    """An icon in a square of `size` dp as the app has its icons, or None if it leaves that to each component.

    `color` is "#rrggbb" or `ACCENT`.
    """
    kind = current_style().icons
    return None if kind == "usual" else _face(kind, icon, color, size)


@lru_cache(maxsize=1024)
def _face(kind: str, icon: str, color: str, size: float) -> Widget:
    own = color == ACCENT
    ink, bg = ACCENT_INK if own else color, None
    if kind in ("tile", "disc"):
        ink, bg = ON_ACCENT if own else WHITE, color
    elif kind == "wash":
        bg = ACCENT_WASH if own else mix(color, WHITE, 0.86)
    elif kind == "outline":
        icon, ink = outline_of(icon), INK
    radius = size * 0.24 if kind == "tile" else size / 2
    return Row(Icon(icon, size * (0.58 if bg else 0.78), ink), w=size, h=size, bg=bg, radius=radius, justify="center")


def titled(title: Text) -> Text:
    """A title bar's title as the app has them."""
    return title._replace(size=title.size + 5, bold=True) if current_style().title_bar == "large" else title
