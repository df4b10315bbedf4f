"""Widgets and wordings that several of Keep's screens share."""

from phoneworld.apps.keep.content import Course, Discipline
from phoneworld.formats import amount, tenths
from phoneworld.kit import Input, Picture, scaled
from phoneworld.kit.colors import GREY, INK, WHITE, mix
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Handler
from phoneworld.ui import Column, Emoji, Gradient, Row, Text, Widget

MINUTES, KCAL = Say("分钟", "Minutes"), Say("千卡", "kcal")


def minutes(count: int) -> Say:
    return say("{n}分钟", "{n} min", n=count)


def calories(count: int) -> Say:
    return say("{n}千卡", "{n} kcal", n=count)


def kilos(weight: int) -> str:
    return f"{tenths(weight)}kg"


def kilometres(metres: int) -> str:
    return f"{amount(metres // 10)}km"


def number_input(key: str, name: Say, unit: Words, low: int, high: int, places: int = 0, initial: str = "") -> Input:
    """A field for a number from `low` to `high`, which `scaled(text, places)` reads."""
    allowed = range(low * 10**places, high * 10**places + 1)
    problem = say("请输入{a}到{b}之间的数", "Enter a number from {a} to {b}", a=low, b=high)
    return Input(
        key,
        name,
        unit,
        initial,
        rule=lambda text: None if scaled(text, places) in allowed else problem,
        kind="number",
        limit=7,
    )


def shade(discipline: Discipline) -> Gradient:
    return Gradient(mix(discipline.color, "#000000", 0.3), discipline.color, True)


def Cover(discipline: Discipline, key: Words, w: float, h: float) -> Widget:
    return Picture(discipline.picture, mix(discipline.color, WHITE, 0.7), w, h, 6, key=key)


def Poster(
    discipline: Discipline, title: Words, *lines: Words, on_tap: Handler | None = None, h: float = 120
) -> Widget:
    words = Column(Text(title, 19, WHITE, True, 2), *(Text(line, 12, WHITE) for line in lines), flex=1, gap=4)
    return Row(
        words,
        Emoji(discipline.picture, 66),
        h=h,
        gap=8,
        pad=(16, 0),
        margin=(8, 4),
        bg=shade(discipline),
        radius=10,
        on_tap=on_tap,
    )


def course_facts(course: Course) -> Say:
    gear = Say("需器械", "Equipment") if course.equipment else Say("零器械", "No equipment")
    return join(minutes(course.minutes), calories(course.kcal), gear)


def Stat(value: object, name: Words, ink: str = INK) -> Widget:
    return Column(
        Text(str(value), 23, ink, True), Text(name, 11, GREY if ink == INK else ink), flex=1, gap=1, align="center"
    )
