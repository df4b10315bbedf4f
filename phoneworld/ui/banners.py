"""The words and prices that are printed on pictures. They are part of the picture, so no UI tree lists them."""

from phoneworld.language import Locale, translate
from phoneworld.ui.display import Op, Run, Shape
from phoneworld.ui.text import LINE_HEIGHT, may_be_special, pieces, text_width
from phoneworld.ui.widgets import Artwork, Fill, Gradient

WHITE, YELLOW, RED, SHADE = "#ffffff", "#fff06a", "#e8231a", "#000000a0"
RIBBONS = (
    (Gradient("#e8231a", "#ff6a1a", True), WHITE),
    (Gradient("#b3120f", "#e8331c", True), YELLOW),
    (Gradient("#ffd21f", "#ffb300", True), "#5a1a00"),
    (Gradient("#1f1a17", "#4a382b", True), "#ffdf9e"),
    (Gradient("#ff2d6b", "#ff5a3c", True), WHITE),
    (Gradient("#0d7a45", "#2aa85a", True), WHITE),
)
SMALLEST = 6.5
"""Words that would have to be smaller than this, in dp, are left off."""


def printed(art: Artwork, x: float, y: float, w: float, h: float, locale: Locale) -> list[Op]:
    """What to draw over a picture that lies in this box."""
    corners = art.radius if isinstance(art.radius, tuple) else (art.radius,) * 4
    fill, ink = (SHADE, YELLOW) if art.setting == "stage" else RIBBONS[art.seed // 7 % len(RIBBONS)]
    ops: list[Op] = []
    unit, foot = min(w, h, 170), y + h
    if line := _fitted(translate(art.headline, locale), unit * 0.135, w * 0.8, ink):
        top = y + max(unit * 0.06, corners[0])
        width = text_width(line.text, line.size, True) + line.size
        _label(ops, line, fill, (0, line.size, line.size, 0), x, top, width)
    if line := _fitted(translate(art.banner, locale), min(unit * 0.19, 17), w - 6, ink):
        height = line.size * LINE_HEIGHT + 3
        if max(corners[2:]) <= height / 2 + 1:  # or it would stick out of a round picture
            foot -= height
            _label(ops, line, fill, (0, 0, *corners[2:]), x, foot, w)
    if line := _fitted(art.price, unit * 0.14, w * 0.45, YELLOW):
        width, inset = text_width(line.text, line.size, True) + line.size * 0.6, max(3, corners[2] * 0.3)
        top = foot - line.size * LINE_HEIGHT - 3 - inset
        _label(ops, line, Gradient("#ff4a26", RED), (line.size * 0.4,) * 4, x + w - width - inset, top, width)
    return ops


def _fitted(text: str, size: float, room: float, ink: str) -> Run | None:
    if may_be_special(text):
        text = "".join(piece for piece, is_emoji in pieces(text) if not is_emoji)
    if not text.strip():
        return None
    # Whole sizes, so that pictures share their glyphs.
    size = int(min(size, room / max(text_width(text, 1, True), 1)))
    return Run(text, size, ink, True) if size >= SMALLEST else None


def _label(
    ops: list[Op], line: Run, fill: Fill, radius: tuple[float, float, float, float], x: float, y: float, w: float
) -> None:
    width, height = text_width(line.text, line.size, True), line.size * LINE_HEIGHT
    ops.append((Shape(fill, radius), x, y, w, height + 3))
    ops.append((line, x + (w - width) / 2, y + 1, width, height))
