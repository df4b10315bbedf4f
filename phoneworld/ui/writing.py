"""Writes on a Pillow image in the phone's fonts, at the widths that `text.text_width` measures."""

from PIL import ImageDraw

from phoneworld.ui.assets import font_of
from phoneworld.ui.text import ADVANCES

MIDDLE = 0.436
"""How far the baseline lies under the middle of a line, in units of the text's size."""


def write(
    draw: ImageDraw.ImageDraw,
    start: tuple[float, float],
    text: str,
    ink: str | int | tuple[int, ...],
    size: float,
    bold: bool = False,
) -> None:
    """`start` is the left end of the baseline."""
    x, y = start
    for char in text:
        if advance := ADVANCES[bold][char]:
            draw.text((x, y), char, ink, font_of(char, size, bold), "ls")
        x += advance * size
