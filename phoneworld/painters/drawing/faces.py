"""The parts of a portrait. Each takes a colour and a variant, and fills a square; they are laid over one another."""

from phoneworld.painters.drawing.svg import disc, fade, line, oval, rect, shape
from phoneworld.ui.look import mix

WHITE, BLACK, DARK = "#ffffff", "#000000", "#2a1c16"
SKINS = ("#f8d9c0", "#f1c6a3", "#e6b48c", "#c98f66")
HAIR = ("#1d1715", "#33221a", "#5e3a22", "#8a4a26")
GREY_HAIR = ("#d8d6d2", "#a9a6a2")
CLOTHES = ("#f4f2ee", "#25324d", "#b8352f", "#3d7a5a", "#e3a72f", "#2b2b2e", "#7aa6d6", "#d98aa3")
WALLS = ("#a9cdea", "#f2c9b0", "#b9dcc0", "#d8c8ec", "#f3df9e", "#c9ced6", "#f0b9c2", "#8fb9b5")
SHORT_HAIR = (
    "M28 44Q23 12 50 12Q77 12 72 44L68 30Q50 33 34 27Z",
    "M28 45Q22 16 42 13Q60 6 72 21Q76 32 72 45L67 29Q48 22 33 31Z",
    "M29 42Q26 16 50 16Q74 16 71 42L67 28Q50 23 33 28Z",
    "M27 45Q21 11 50 11Q79 11 73 45L69 35L61 37L57 31L49 37L42 32L33 37Z",
)
FRINGES = (
    "M26 54Q21 12 50 12Q79 12 74 54Q68 36 52 24Q36 34 26 54Z",
    "M26 52Q21 12 50 12Q79 12 74 52L69 36Q50 32 31 36Z",
    "M26 54Q21 12 50 12Q79 12 74 54Q70 36 64 26Q48 38 30 40Z",
    "M28 46Q24 14 50 14Q76 14 72 46Q66 26 50 25Q34 26 28 46Z",
)
LONG_HAIR = (
    "M25 36Q16 74 22 92H78Q84 74 75 36Z",
    "M25 36Q18 62 26 72H74Q82 62 75 36Z",
    "M25 36Q14 56 20 66Q12 78 26 86H74Q88 78 80 66Q86 56 75 36Z",
    "M38 14a12 11 0 1 1 24 0Z",
)
STYLES = len(SHORT_HAIR)


def clothes(color: str, variant: int) -> str:
    drawn = fade("c", mix(color, WHITE, 0.12), mix(color, BLACK, 0.2))
    drawn += shape("M8 101Q10 78 38 74H62Q90 78 92 101Z", "url(#c)")
    if variant % 2:
        return drawn + shape("M38 73L50 101L62 73Z", WHITE) + line("M37 74L47 100M63 74L53 100", BLACK, 1.2, 0.25)
    return drawn + line("M37 75Q50 91 63 75", BLACK, 2.5, 0.18)


def head(color: str, variant: int) -> str:
    shadow, width = mix(color, "#8a3a1c", 0.25), (21, 20, 22, 20.5)[variant]
    drawn = shape("M41 60V76Q50 87 59 76V60Z", shadow) + oval(50, 48, width + 3.5, 5, shadow)
    drawn += fade("f", mix(color, WHITE, 0.25), color, shadow, radial=True) + oval(50, 45, width, 26, "url(#f)")
    for x in (41, 59):
        drawn += oval(x, 46, 3.7, 2.2, WHITE) + disc(x, 46, 2, DARK) + line(f"M{x - 4} 45.5q4 -3.4 8 0", DARK, 0.9)
        drawn += line(f"M{x - 4} 40.5q4 {-1.5 - variant % 2} 8 0", DARK, 1.3, 0.8) + oval(
            x * 1.4 - 20, 55, 4, 2.6, "#f0705a", 0.2
        )
    drawn += line("M48 54q2 1.6 4 0", shadow, 1.2)
    if variant < 2:
        return drawn + shape("M43 59.5Q50 69 57 59.5Z", "#a8382f") + shape("M44.5 60H55.5Q50 64.5 44.5 60Z", WHITE)
    return drawn + line(f"M45 61q5 {variant * 2 - 2} 10 0", "#b5524a", 1.7)


def _hair(course: str, color: str) -> str:
    return fade("h", mix(color, WHITE, 0.2), color, color) + shape(course, "url(#h)")


def short_hair(color: str, variant: int) -> str:
    return _hair(SHORT_HAIR[variant], color)


def fringe(color: str, variant: int) -> str:
    return _hair(FRINGES[variant], color)


def long_hair(color: str, variant: int) -> str:
    return shape(LONG_HAIR[variant], color)


def beard(color: str, variant: int) -> str:
    return shape("M30 52Q32 74 50 74Q68 74 70 52Q66 60 60 58Q50 54 40 58Q34 60 30 52ZM43 60Q50 69 57 60Z", color, 0.85)


def glasses(color: str, variant: int) -> str:
    lenses = "".join(rect(x, 41, 14, 10.5, WHITE, (3, 5.2)[variant % 2], 0.15) for x in (34, 52))
    return f'<g stroke="{color}" stroke-width="1.3">{lenses}</g>' + line("M48 45h4M29 44h5M66 44h5", color, 1.3)
