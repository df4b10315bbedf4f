"""SVG shapes as text. A drawing is 100 units high."""

from collections.abc import Iterator
from math import cos, sin, sqrt
from random import Random

GOLDEN_ANGLE = 2.39996


def rect(x: float, y: float, w: float, h: float, fill: str, radius: float = 0, opacity: float = 1) -> str:
    box = f'x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}"'
    return f'<rect {box} rx="{radius:.1f}" fill="{fill}" fill-opacity="{opacity}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}" fill="{fill}" fill-opacity="{opacity}"/>'
    )


def disc(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, fill, opacity)


def shape(course: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{course}" fill="{fill}" fill-opacity="{opacity}"/>'


def line(course: str, color: str, width: float, opacity: float = 1) -> str:
    pen = f'stroke="{color}" stroke-width="{width:.1f}" stroke-opacity="{opacity}" stroke-linecap="round"'
    return f'<path d="{course}" fill="none" {pen}/>'


def placed(x: float, y: float, degrees: float, *shapes: str) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees:.0f})">{"".join(shapes)}</g>'


def fade(id: str, *colors: str, radial: bool = False) -> str:
    """Defines the fill `url(#id)`: top to bottom, or outwards from a little above and left of the middle."""
    stops = "".join(f'<stop offset="{n / (len(colors) - 1):.2f}" stop-color="{c}"/>' for n, c in enumerate(colors))
    if radial:
        return f'<radialGradient id="{id}" cx=".42" cy=".38" r=".7">{stops}</radialGradient>'
    return f'<linearGradient id="{id}" x2="0" y2="1">{stops}</linearGradient>'


def scattered(rng: Random, count: int, radius: float) -> Iterator[tuple[float, float]]:
    """Points spread evenly over a disc in the middle, from the rim inwards, so that what is drawn on them heaps up."""
    start = rng.random() * 6
    for number in range(count, 0, -1):
        reach, angle = radius * sqrt((number - 0.5) / count), start + number * GOLDEN_ANGLE
        yield 50 + reach * cos(angle) + rng.uniform(-2, 2), 50 + reach * sin(angle) + rng.uniform(-2, 2)
