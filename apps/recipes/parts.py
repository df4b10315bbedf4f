"""Widgets that several screens share."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from phoneworld.apps.recipes.app import HERB, OAT
from phoneworld.apps.recipes.content import AISLES, CATEGORIES
from phoneworld.apps.recipes.measures import TYPED_UNITS, UNITS, Line, aisle_of, figure, parse, usual_name
from phoneworld.apps.recipes.records import Recipe
from phoneworld.kit import ActionBar, Button, Chips, IconButton, Input, Picture, Sheet, scaled, submitted
from phoneworld.kit.colors import FAINT, SLATE, WHITE
from phoneworld.kit.material import SAVE, BoxedField, Panel, Section
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Handler, Set, View
from phoneworld.ui import Column, Row, Text, Widget

T = TypeVar("T")
INGREDIENTS, STEPS, SERVINGS = Say("食材", "Ingredients"), Say("步骤", "Steps"), Say("份数", "Servings")
BLANK: Line = ("", 0, "")
MOST_SERVINGS = 24


def minutes(count: int) -> Say:
    return say("{n}分钟", "{n} min", n=count)


def serves(count: int) -> Say:
    return say("{n}人份", "Serves {n}", n=count)


def step_name(place: int) -> Say:
    return say("第{n}步", "Step {n}", n=place + 1)


def Photo(row: Recipe, w: float | None, h: float | None = None, radius: float = 10) -> Widget:
    return Picture(row.emoji, OAT, w, h, radius, key=row.name)


def RecipeRow(row: Recipe, on_tap: Handler, note: Words = "", ink: str = SLATE) -> Widget:
    facts = join(CATEGORIES[row.category], minutes(row.minutes), serves(row.servings))
    more = Text(note or join(*(food for food, _, _ in row.ingredients), by=Say("、", ", ")), 12, ink, lines=2)
    words = Column(Text(row.name, 15.5, bold=True), Text(facts, 12, HERB), more, flex=1, gap=2)
    return Panel(Row(Photo(row, 64), words, gap=12, pad=(10, 6), on_tap=on_tap))


def Servings(count: int) -> Widget:
    """Sets the screen's value "servings"."""
    return Row(
        IconButton("minus", Say("减少份数", "Fewer servings"), Set("servings", max(1, count - 1)), HERB),
        Text(serves(count), 14, bold=True),
        IconButton("plus", Say("增加份数", "More servings"), Set("servings", min(MOST_SERVINGS, count + 1)), HERB),
        bg=WHITE,
        border=FAINT,
        radius=20,
    )


def Numeral(place: int) -> Widget:
    return Row(Text(str(place + 1), 13, WHITE, bold=True), w=24, h=24, bg=HERB, radius=12, justify="center")


def Foot(words: Words, on_tap: Handler, enabled: bool = True) -> Widget:
    return ActionBar(Button(words, on_tap, flex=1, enabled=enabled))


def by_aisle(
    things: Iterable[T], food: Callable[[T], str], draw: Callable[[list[T]], Sequence[Widget]]
) -> list[Widget]:
    ordered, rows = sorted(things, key=food), []
    for aisle, name in enumerate(AISLES):
        if here := [thing for thing in ordered if aisle_of(food(thing)) == aisle]:
            rows += [Section(name), *draw(here)]
    return rows


def _positive(text: str) -> Words | None:
    return None if scaled(text, 2) else Say("请输入大于0的数", "Enter a number above 0")


def _inputs(line: Line) -> tuple[Input, Input]:
    amount = figure(line[1] / 100) if line[1] else ""
    return (
        Input("food", Say("名称", "Name"), Say("例如：面粉", "Such as flour"), line[0], limit=30),
        Input("amount", Say("数量", "Amount"), "0", amount, rule=_positive, kind="number", limit=7),
    )


def LineSheet(view: View, title: Words, line: Line, on_save: Handler) -> Widget:
    """The form for an ingredient or an item of the list, which `typed_line` reads."""
    units = Chips("unit", [(unit, UNITS[unit]) for unit in TYPED_UNITS], view.get("unit", line[2]))
    fields = (BoxedField(view, each) for each in _inputs(line))
    return Sheet(title, *fields, Column(units, pad=(16, 8)), footer=Foot(SAVE, on_save))


def typed_line(ctx: Context, line: Line) -> Line | None:
    if (form := submitted(ctx, _inputs(line))) is None:
        return None
    return (ctx.tr(usual_name(form["food"])), *parse(form["amount"], ctx.get("unit", line[2])))
