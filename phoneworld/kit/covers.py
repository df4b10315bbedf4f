"""Cover pictures for notes, videos and records."""

from functools import lru_cache

from phoneworld.kit.colors import INK, WHITE, mix
from phoneworld.language import Words
from phoneworld.ui import Column, Emoji, Gradient, Text, Widget
from phoneworld.ui.widgets import Radius

TINTS = ("#e8906f", "#e3b04b", "#7fb685", "#5aa9c9", "#8f8fdb", "#d983a8", "#b08968", "#5fb3a6", "#6f8fc9", "#d9776f")


@lru_cache(maxsize=1024)
def Cover(emoji: str, shade: int, w: float | None, h: float, radius: Radius = 6, caption: Words = "") -> Widget:
    """A subject on one of the tints, which any number picks. With no width, it takes its parent's."""
    tint = TINTS[shade % len(TINTS)]
    words = Text(caption, 13 if h < 150 else 16, WHITE, True, align="center") if caption else None
    subject = Emoji(emoji, round(min(w or h, h) * (0.42 if caption else 0.56)))
    wash = Gradient(mix(tint, WHITE, 0.35), mix(tint, INK, 0.12))
    return Column(subject, words, w=w, h=h, gap=2, pad=(4, 0), bg=wash, radius=radius, align="center", justify="center")
