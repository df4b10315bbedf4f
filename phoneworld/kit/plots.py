"""Bar charts, line charts and progress bars, sized for a `Card`."""

from collections.abc import Sequence

from phoneworld.kit.colors import GREY, LINE, SLATE, WHITE, mix
from phoneworld.language import Words, join
from phoneworld.ui import At, Column, Lines, Row, Stack, Text, Widget

WIDTH = 320
Point = tuple[Words, int, Words]
"""A name on the axis, a value, and the value as it is written."""


def Progress(done: int, whole: int, color: str, h: float = 6) -> Widget:
    """A horizontal bar, `h` dp thick, that is filled with `color` to the share `done / whole`."""
    share = min(1, max(0, done) / whole) if whole else 0
    filled = Row(h=h, flex=share, bg=color, radius=h / 2) if share else None
    return Row(filled, Row(flex=1 - share), h=h, bg=LINE, radius=h / 2)


def BarChart(points: Sequence[Point], color: str, h: float = 110) -> Widget:
    """A chart with a bar for each point, the tallest `h` dp high.

    A point is (name on the axis, value, the value as it is written), such as `("Mon", 5200, "5.2k")`.
    """
    top = max((value for _, value, _ in points), default=0) or 1

    def bar(name: Words, value: int, written: Words) -> Widget:
        body = Row(
            w=18,
            h=max(2, round(h * value / top)),
            bg=color if value else LINE,
            radius=(4, 4, 0, 0) if value * h > 8 * top else 0,
        )
        parts = (Text(written, 10, SLATE), body, Text(name, 10.5, GREY))
        return Column(*parts, flex=1, gap=3, align="center", label=join(name, written, by=" "))

    return Row(*(bar(*point) for point in points), h=h + 46, align="end")


def LineChart(points: Sequence[Point], color: str, h: float = 130) -> Widget:
    """A line through one to eight points, scaled from their lowest value to their highest. It is 320 dp wide.

    A point is (name on the axis, value, the value as it is written), such as `("Feb 3", 652, "65.2")`.
    """
    values = [value for _, value, _ in points]
    low, span, step = min(values), max(values) - min(values) or 1, WIDTH / len(points)
    path = tuple((step * (at + 0.5), h - 24 - (h - 50) * (value - low) / span) for at, value in enumerate(values))
    rules = tuple(((0.0, y), (float(WIDTH), y)) for y in (26.0, h / 2 + 1, h - 24))
    dot = Row(w=8, h=8, bg=WHITE, border=color, radius=4)

    def mark(at: int) -> Widget:
        # A dip is labelled underneath, where the line is not.
        (x, y), text = path[at], Text(points[at][2], 10, SLATE)
        dips = 2 * values[at] < values[max(at - 1, 0)] + values[min(at + 1, len(values) - 1)]
        parts = (dot, text) if dips else (text, dot)
        column = Column(*parts, w=step, h=28, gap=2, align="center", justify="start" if dips else "end")
        return At(column, dx=x - step / 2, dy=y - (4 if dips else 24))

    marks = map(mark, range(len(points)))
    line = At(Lines((path,), WIDTH, h, color, 2.5)) if len(path) > 1 else None
    axis = Row(*(Text(name, 10, GREY, align="center", flex=1) for name, _, _ in points))
    return Column(Stack(Lines(rules, WIDTH, h, mix(GREY, WHITE, 0.8), 0.7), line, *marks), axis, w=WIDTH)
