"""Dishes seen from above, and drinks from the side. Each takes the food's colour and a variant, and fills a square."""

from random import Random

from phoneworld.painters.drawing.svg import disc, fade, line, oval, placed, rect, scattered, shape
from phoneworld.ui.look import mix

WHITE, BLACK = "#ffffff", "#000000"
CHILLI, SCALLION, CARROT = "#d81e12", "#4fa52b", "#f08a24"
CROCKERY = (("#fbfaf6", "#2f5d9e"), ("#2b2826", "#6b5b4c"), ("#f3ead9", "#b5412a"))
"""A dish's colour, and that of the line around its rim."""


def _vessel(variant: int, inside: str = "", depth: float = 40) -> str:
    ware, trim = CROCKERY[variant % len(CROCKERY)]
    # Flat rings, since a gradient this large takes longer to rasterise than all the food.
    rim = disc(50, 50, 49, mix(ware, BLACK, 0.16)) + disc(49.6, 49.4, 48.2, ware)
    rim += f'<circle cx="50" cy="50" r="46.3" fill="none" stroke="{trim}" stroke-width="1.1"/>'
    rim += disc(50, 50, depth + 2, BLACK, 0.13)
    if not inside:
        return rim
    shades = (mix(inside, BLACK, 0.3), mix(inside, BLACK, 0.14), inside)
    return rim + "".join(disc(50 + n * 0.4, 50 + n * 0.6, depth - n * 1.6, shade) for n, shade in enumerate(shades))


def _pieces(rng: Random, color: str, count: int, radius: float, size: float) -> str:
    """Glossy pieces of food, each with its shadow on those under it."""
    drawn = fade("p", mix(color, "#ffe2a0", 0.45), color, mix(color, "#200800", 0.5), radial=True)
    drawn += fade("q", mix(color, "#fff0c8", 0.6), mix(color, "#ffc060", 0.3), mix(color, BLACK, 0.3), radial=True)
    for x, y in scattered(rng, count, radius):
        a, b, c, d = (size * rng.uniform(0.55, 1.15) for _ in range(4))
        outline = f"M{-a:.1f} 0Q{-a:.1f} {-b:.1f} 0 {-b * 0.8:.1f}T{c:.1f} 0Q{c:.1f} {d:.1f} 0 {d * 0.7:.1f}T{-a:.1f} 0"
        turn = rng.uniform(0, 360)
        drawn += placed(x + 0.7, y + 1.1, turn, shape(outline, "#1c0600", 0.45))
        drawn += placed(x, y, turn, shape(outline, rng.choice(("url(#p)", "url(#p)", "url(#q)"))))
        drawn += placed(x - size * 0.2, y - size * 0.25, turn, oval(0, 0, size * 0.26, size * 0.07, WHITE, 0.55))
    return drawn


def _garnish(rng: Random, count: int, radius: float, *colors: str) -> str:
    drawn = ""
    for x, y in scattered(rng, count, radius):
        color, length = rng.choice(colors), rng.uniform(2.5, 6)
        slice_ = rect(0, 0, length, 2.3, color, 1), rect(0.5, 0.4, length - 1, 0.6, WHITE, 0.3, 0.4)
        drawn += placed(x, y, rng.uniform(0, 360), rect(0.3, 0.5, length, 2.4, BLACK, 1, 0.3), *slice_)
    return drawn


def _grains(rng: Random, count: int, radius: float, color: str) -> str:
    steps = ((x, y, rng.uniform(-1.4, 1.4), rng.uniform(-1.4, 1.4)) for x, y in scattered(rng, count, radius))
    return line("".join(f"M{x:.1f} {y:.1f}l{dx:.1f} {dy:.1f}" for x, y, dx, dy in steps), color, 1.3)


def plate(color: str, variant: int) -> str:
    rng = Random(f"{color}{variant}")
    food = _pieces(rng, color, 44, 32, 7.5) + _garnish(rng, 22, 31, CHILLI, SCALLION, SCALLION)
    return _vessel(variant, mix(color, "#7a2a08", 0.5), 37) + food


def fried(color: str, variant: int) -> str:
    rng = Random(variant)
    leaves = "".join(disc(x, y, 9, rng.choice((SCALLION, "#7cc242"))) for x, y in scattered(rng, 14, 34))
    crumbs = _grains(rng, 90, 29, mix(color, "#ffe9a8", 0.55)) + _grains(rng, 50, 29, mix(color, "#5a2000", 0.4))
    return _vessel(variant) + leaves + _pieces(rng, color, 15, 27, 14) + crumbs


def pot(color: str, variant: int) -> str:
    rng = Random(f"{color}{variant}")
    oil = "".join(disc(x, y, rng.uniform(1, 3), "#ff9a2a", 0.55) for x, y in scattered(rng, 40, 38))
    food = (
        _pieces(rng, "#b5683c", 20, 27, 8) + _garnish(rng, 36, 36, CHILLI, "#9e1208") + _grains(rng, 30, 20, "#ffefc4")
    )
    return _vessel(variant + 1, color, 42) + oil + food + _garnish(rng, 12, 12, SCALLION)


def soup(color: str, variant: int) -> str:
    rng = Random(f"{color}{variant}")
    food = _pieces(rng, mix(color, "#d9a066", 0.5), 11, 26, 7) + _garnish(rng, 12, 24, SCALLION, SCALLION, CARROT)
    return _vessel(variant, color, 41) + _grains(rng, 70, 37, mix(color, WHITE, 0.5)) + food


def noodles(color: str, variant: int) -> str:
    rng, strands = Random(f"{color}{variant}"), ""
    for x, y in scattered(rng, 26, 19):
        bend = rng.uniform(8, 17)
        course = "".join(f"M-16 {n * 2.3:.1f}Q0 {n * 2.3 - bend:.1f} 16 {n * 2.3:.1f}" for n in range(3))
        strands += placed(x, y, rng.uniform(0, 360), line(course, "#a8712c", 2.5), line(course, "#f6dc9a", 1.6))
    greens = "".join(
        placed(30, 34, turn, oval(0, -5, 4.5, 11, "#3f8f2a"), line("M0 6V-13", "#b9e08a", 1.3))
        for turn in (-50, -10, 30)
    )
    topping = placed(8, 6, 0, _pieces(rng, mix(color, "#6a2410", 0.5), 9, 13, 7))
    return _vessel(variant, color, 42) + strands + greens + topping + _garnish(rng, 16, 22, SCALLION, SCALLION, CHILLI)


def rice(color: str, variant: int) -> str:
    rng = Random(f"{color}{variant}")
    bed = disc(50, 50, 39, "#e6dcc4") + _grains(rng, 420, 37, "#fffdf5")
    greens = placed(-20, 18, 0, _pieces(rng, SCALLION, 6, 8, 6))
    topping = placed(9, -6, 0, disc(50, 50, 24, mix(color, BLACK, 0.2), 0.85), _pieces(rng, color, 22, 21, 7))
    return _vessel(variant) + bed + greens + topping + _garnish(rng, 10, 24, SCALLION, CARROT)


def skewers(color: str, variant: int) -> str:
    rng, drawn = Random(variant), _vessel(variant + 1) + _pieces(Random(0), color, 0, 0, 0)
    for row in range(-2, 3):
        meat = (
            placed(x, 0, rng.uniform(-20, 20), rect(-5, -4.6, 11, 11, BLACK, 4, 0.4), rect(-5.5, -5.5, 11, 11, fill, 4))
            for x in range(-26 + abs(row) * 3, 24 - abs(row) * 3, 9)
            for fill in [rng.choice(("url(#p)", "url(#q)"))]
        )
        drawn += placed(
            50, 50, -35, placed(0, row * 12.5, 0, line(f"M-36 0H{47 - abs(row) * 3}", "#e3c48c", 1.5), *meat)
        )
    return drawn + _grains(rng, 60, 28, "#ffe9b8") + _garnish(rng, 12, 27, CHILLI, SCALLION)


def cup(color: str, variant: int) -> str:
    rng, glass = Random(variant), "M27 14H73L67 92Q50 99 33 92Z"
    top = mix(color, "#fff6e0", 0.65 if variant % 2 else 0.25)
    drawn = fade("d", top, color, mix(color, BLACK, 0.28)) + line("M57 30L63 2", ("#f4efe6", "#2b2826")[variant % 2], 3)
    drawn += shape(glass, "#eef5f7", 0.75) + shape("M28.6 22H71.4L66 90Q50 96 34 90Z", "url(#d)")
    for _ in range(7):
        ice = rect(-5, -5, 10, 10, WHITE, 2.5, 0.28), line("M-3 -3.5H3", WHITE, 0.8, 0.7)
        drawn += placed(rng.uniform(38, 62), rng.uniform(30, 56), rng.uniform(0, 90), *ice)
    drawn += oval(50, 22, 21.4, 3.4, mix(top, WHITE, 0.3)) + line("M27 14Q50 21 73 14Q50 8 27 14", WHITE, 1.3, 0.9)
    return drawn + line("M33 25L37 85", WHITE, 2.6, 0.42) + line("M68 25L63.5 86", BLACK, 2.6, 0.1)


def chopsticks(color: str, variant: int) -> str:
    return line("M40 97L72 3M49 98L82 6", color, 2.6) + line("M39.6 96L71.6 3M48.6 97L81.6 6", WHITE, 0.6, 0.35)


def board(color: str, variant: int) -> str:
    """A platter seen from the side, for food to stand on."""
    return (
        oval(50, 52, 49, 15, mix(color, BLACK, 0.3))
        + oval(50, 49.5, 49, 14.5, color)
        + oval(50, 50, 40, 11, BLACK, 0.08)
    )


DISHES = {draw.__name__: draw for draw in (plate, fried, pot, soup, noodles, rice, skewers)}
"""By the setting that they serve."""
