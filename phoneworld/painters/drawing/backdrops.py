"""What lies behind a picture's subject. Each takes a tint, a variant and the width of a drawing that is 100 high."""

from collections.abc import Iterator
from random import Random

from phoneworld.painters.drawing.svg import disc, fade, line, oval, rect, shape
from phoneworld.ui.look import mix

WHITE, BLACK = "#ffffff", "#000000"
VARIANTS = 4
WOODS = ("#8a5630", "#2e2a28", "#c89a62", "#7d1f17")
SKIES = (("#2f86dd", "#cfeaff"), ("#5a6fc4", "#ffc58a"), ("#4aa8e8", "#eef8ff"), ("#141c4a", "#7a5aa0"))
WALLS = ("#e9dccb", "#c9d6cf", "#e8c9bd", "#c4b29c")


def _across(rng: Random, width: float, least: float, most: float) -> Iterator[tuple[float, float]]:
    """The left edges and widths of things that stand side by side."""
    x = -rng.uniform(0, least)
    while x < width:
        yield x, (step := rng.uniform(least, most))
        x += step


def _wash(width: float, *colors: str, radial: bool = False) -> str:
    return fade("b", *colors, radial=radial) + rect(0, 0, width, 100, "url(#b)")


def _planks(rng: Random, wood: str, width: float, top: int) -> str:
    drawn = ""
    for y in range(top, 100, 17):
        drawn += rect(0, y, width, 17, mix(wood, rng.choice((WHITE, BLACK)), rng.uniform(0, 0.1)))
        grain = "".join(
            f"M0 {y + rng.uniform(1, 16):.1f}q{width / 2:.0f} {rng.uniform(-3, 3):.1f} {width:.0f} 0" for _ in range(4)
        )
        drawn += line(grain, BLACK, 0.5, 0.13) + rect(0, y, width, 0.7, BLACK, 0, 0.3)
    return drawn


def _ridge(rng: Random, width: float, low: float, high: float, color: str) -> str:
    peaks = "".join(f"L{x:.0f} {rng.uniform(high, low):.0f}" for x, _ in _across(rng, width + 24, 8, 22))
    return shape(f"M-22 100{peaks}V100Z", color)


def _sky(rng: Random, variant: int, width: float) -> str:
    drawn = _wash(width, *SKIES[variant], SKIES[variant][1])
    for x, step in _across(rng, width, 35, 60):
        y = rng.uniform(8, 30)
        drawn += "".join(
            oval(x + n * 7, y - n % 2 * 3, step / 5, 4, WHITE, 0.15 if variant == 3 else 0.5) for n in range(4)
        )
    return drawn


def tabletop(tint: str, variant: int, width: float) -> str:
    return _planks(Random(variant), WOODS[variant], width, 0)


def counter(tint: str, variant: int, width: float) -> str:
    """A café's table, with lamps and shelves out of focus behind it."""
    rng, wall = Random(variant), ("#4a2c1a", "#b8281c", "#e2c9a2", "#35523a")[variant]
    drawn = _wash(width, mix(wall, "#ffd9a0", 0.4), wall, mix(wall, BLACK, 0.4), radial=True)
    for x, step in _across(rng, width, 7, 16):
        drawn += rect(x, rng.uniform(30, 50), step * 0.7, 40, rng.choice((BLACK, "#ffe2b0")), 2, 0.13)
        drawn += disc(x, rng.uniform(2, 36), rng.uniform(3, 8), "#ffe6a8", round(rng.uniform(0.15, 0.5), 2))
    return drawn + _planks(rng, WOODS[variant % 2 * 2], width, 62)


def studio(tint: str, variant: int, width: float) -> str:
    wall = mix(mix(WHITE, tint, 2.4), "#8a8580", (0.1, 0.3, 0.5, 0.2)[variant])
    drawn = _wash(width, mix(wall, WHITE, 0.7), wall, mix(wall, BLACK, 0.15), radial=True)
    if variant % 2:
        drawn += rect(width / 2 - 38, 6, 76, 120, WHITE, 38, 0.35)
    else:
        drawn += "".join(shape(f"M{x} 0h13l-40 76h-13Z", WHITE, 0.22) for x in range(30, int(width) + 40, 24))
    drawn += rect(0, 76, width, 24, mix(wall, BLACK, 0.16)) + rect(width / 2 - 44, 87, 88, 13, mix(wall, WHITE, 0.45))
    return drawn + oval(width / 2, 87, 44, 8, mix(wall, WHITE, 0.8))


def outdoors(tint: str, variant: int, width: float) -> str:
    rng, haze = Random(variant), SKIES[variant][0]
    drawn = _sky(rng, variant, width) + _ridge(rng, width, 56, 30, mix(haze, "#9fb4c8", 0.6))
    drawn += _ridge(rng, width, 68, 50, mix(haze, "#2f6b45", 0.7))
    drawn += fade("g", mix(haze, "#8cc04a", 0.85), "#2f6a2a") + rect(0, 72, width, 28, "url(#g)")
    for x, step in _across(rng, width, 5, 13):
        green = mix("#1f5a2a", "#78b040", rng.random() * 0.7)
        drawn += oval(x, 70, step * 0.6, step * 0.8, green) + disc(x - 1, 68 - step * 0.3, step * 0.33, "#d8f08a", 0.2)
    return drawn


def city(tint: str, variant: int, width: float) -> str:
    rng, haze = Random(variant), SKIES[variant][0]
    drawn = _sky(rng, variant, width)
    for tallest, shade in ((18, "#a9b8cc"), (38, "#4a566b")):
        for x, step in _across(rng, width, 10, 19):
            top = rng.uniform(tallest, tallest + 28)
            drawn += rect(x, top, step - 1, 100, mix(shade, haze, rng.uniform(0.1, 0.4)))
            panes = (f"M{x + dx:.1f} {y}h1" for y in range(int(top) + 4, 84, 5) for dx in range(3, int(step) - 3, 4))
            drawn += line("".join(panes), "#ffe6a0" if variant % 2 else "#e4f2ff", 1.8, 0.65)
    drawn += "".join(disc(x, 84, step * 0.6, "#2f6a3a") for x, step in _across(rng, width, 6, 12))
    return drawn + rect(0, 86, width, 14, "#55565c") + rect(0, 86, width, 2, "#b8b4ac")


def sea(tint: str, variant: int, width: float) -> str:
    rng = Random(variant)
    drawn = _sky(rng, variant, width) + _ridge(rng, width * 0.4, 50, 38, mix(SKIES[variant][0], "#2f5a50", 0.6))
    drawn += fade("g", mix(SKIES[variant][0], "#0a5aa0", 0.7), "#35c4cf") + rect(0, 50, width, 50, "url(#g)")
    waves = (
        f"M{x:.0f} {y}q3 -1.5 {step / 2:.0f} 0" for y in range(54, 90, 6) for x, step in _across(rng, width, 12, 30)
    )
    shore = f"M0 88Q{width / 2:.0f} 84 {width:.0f} 97"
    return (
        drawn + line("".join(waves), WHITE, 0.7, 0.5) + shape(shore + "V100H0Z", "#f0dcae") + line(shore, WHITE, 2, 0.8)
    )


def room(tint: str, variant: int, width: float) -> str:
    rng, wall = Random(variant), WALLS[variant]
    drawn = _wash(width, mix(wall, WHITE, 0.5), wall, mix(wall, BLACK, 0.25), radial=True)
    window, shelf = (4, width - 36) if variant % 2 else (width - 40, 2)
    drawn += fade("g", "#9fd2f7", "#f4fbff", "#8fbf7a") + rect(window, 8, 36, 48, WHITE)
    drawn += "".join(rect(window + x, 10, 15, 44, "url(#g)") for x in (2, 19))
    drawn += "".join(rect(window + x, 4, 3.4, 62, mix(wall, "#6a4a30", 0.5 - x % 2 * 0.2), 1) for x in (-4, -1, 34, 37))
    for y in (24, 46):
        for x, step in _across(rng, 26, 2.5, 5):
            tall = rng.uniform(8, 14)
            drawn += rect(shelf + x + 4, y - tall, step - 0.5, tall, rng.choice((*WOODS, "#3f6a8a", "#f0e6d2")))
        drawn += rect(shelf, y, 34, 2, WOODS[0])
    return drawn + _planks(rng, WOODS[2], width, 72) + rect(0, 70, width, 2.5, WHITE) + oval(width / 2, 90, 46, 8, wall)


def stage(tint: str, variant: int, width: float) -> str:
    rng, glow = Random(variant), ("#ff9a3c", "#35b8ff", "#ff4f9a", "#9a6bff")[variant]
    dark = mix(tint, "#0c0a18", 0.75)
    drawn = _wash(width, mix(glow, WHITE, 0.3), mix(glow, dark, 0.6), dark, radial=True)
    for x, _ in _across(rng, width, 16, 30):
        drawn += shape(f"M{x:.0f} -4L{x + rng.uniform(-45, 25):.0f} 100h24Z", mix(glow, WHITE, 0.6), 0.14)
        drawn += disc(x, rng.uniform(4, 60), rng.uniform(0.6, 1.6), WHITE, 0.7)
    return drawn + _ridge(rng, width, 84, 66, mix(dark, glow, 0.16)) + _ridge(rng, width, 94, 82, dark)


def plain(tint: str, variant: int, width: float) -> str:
    return _wash(width, mix(tint, WHITE, 0.35), mix(tint, BLACK, 0.1))


SURROUNDINGS = {draw.__name__: draw for draw in (studio, outdoors, city, sea, room, stage)}
"""By the setting that they serve."""
TINTED = (studio, stage, plain)
"""The others take no notice of the tint."""
