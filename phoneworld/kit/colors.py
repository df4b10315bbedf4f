"""The colours that apps share. The four accents stand for the colour of whichever app is being shown."""

from phoneworld.ui.look import ACCENT, ACCENT_INK, ACCENT_WASH, ON_ACCENT, mix
from phoneworld.ui.widgets import INK

__all__ = ["ACCENT", "ACCENT_INK", "ACCENT_WASH", "INK", "ON_ACCENT", "mix"]

WHITE = "#ffffff"
PAPER = "#f5f5f5"
LINE = "#eeeeee"
FAINT = "#bbbbbb"
GREY = "#8a8a8a"
SLATE = "#575757"
RED = "#ff3b24"
ORANGE = "#ff7a00"
GREEN = "#12a765"


def deepened(tint: str) -> str:
    """A pale tint with more of its colour."""
    return mix(WHITE, tint, 2.1)
