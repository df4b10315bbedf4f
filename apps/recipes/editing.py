"""The recipe editor. Its lists are values of the screen until Save."""

from typing import Any

from phoneworld.apps.recipes.app import CLAY, HERB, recipes
from phoneworld.apps.recipes.content import CATEGORIES
from phoneworld.apps.recipes.measures import Line, line_text
from phoneworld.apps.recipes.parts import (
    BLANK,
    INGREDIENTS,
    MOST_SERVINGS,
    SERVINGS,
    STEPS,
    Foot,
    LineSheet,
    step_name,
    typed_line,
)
from phoneworld.apps.recipes.records import NEW, Recipe
from phoneworld.kit import Chips, IconButton, Input, Sheet, TextAction, TextArea, scaled, submitted
from phoneworld.kit.colors import SLATE
from phoneworld.kit.material import SAVE, AppBar, BoxedField, GonePage, ListRow, MaterialPage, Panel, Section
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget

_EMPTY = Recipe(name="", ingredients=(), steps=())


def _count(key: str, name: Say, initial: int, most: int) -> Input:
    def rule(text: str) -> Words | None:
        return None if 1 <= scaled(text, 0) <= most else say("请输入1到{n}", "Enter 1 to {n}", n=most)

    return Input(key, name, "", str(initial), rule=rule, kind="number", limit=4)


def _inputs(row: Recipe) -> tuple[Input, ...]:
    return (
        Input("name", Say("菜名", "Name"), Say("这道菜叫什么", "What is it called?"), row.name, limit=40),
        _count("serves", SERVINGS, row.servings, MOST_SERVINGS),
        _count("minutes", Say("用时（分钟）", "Minutes"), row.minutes, 1440),
    )


def _stored(view: View) -> Recipe:
    return view.state.get(Recipe, view.entry.args[0]) or _EMPTY


def _list(view: View, key: str) -> tuple[Any, ...]:
    """The draft of the "ingredients" or the "steps"."""
    return tuple(view.get(key, getattr(_stored(view), key)))


def _put(ctx: Context, key: str, place: int, value: Line | str) -> None:
    ctx.back()
    old = _list(ctx, key)
    ctx.set(**{key: (*old, value) if place == NEW else (*old[:place], value, *old[place + 1 :])})
    ctx.focus(None)


def move_up(ctx: Context, key: str, place: int) -> None:
    old = _list(ctx, key)
    ctx.set(**{key: (*old[: place - 1], old[place], old[place - 1], *old[place + 1 :])})


def move_down(ctx: Context, key: str, place: int) -> None:
    move_up(ctx, key, place + 1)


def remove(ctx: Context, key: str, place: int) -> None:
    old = _list(ctx, key)
    ctx.set(**{key: old[:place] + old[place + 1 :]})


def save_ingredient(ctx: Context, place: int, line: Line) -> None:
    if new := typed_line(ctx, line):
        _put(ctx, "ingredients", place, new)


def save_step(ctx: Context, place: int, text: str) -> None:
    if new := ctx.get("text", text).strip():
        _put(ctx, "steps", place, new)
    else:
        ctx.toast(Say("请填写步骤", "Describe the step"))


def save(ctx: Context, id: int, as_copy: bool) -> None:
    old = _stored(ctx)
    if (form := submitted(ctx, _inputs(old))) is None:
        ctx.scroll("list")
        return
    fields: dict[str, Any] = {key: _list(ctx, key) for key in ("ingredients", "steps")}
    if not all(fields.values()):
        ctx.toast(Say("至少需要一种食材和一个步骤", "Add at least one ingredient and one step"))
        return
    fields |= {"name": form["name"], "category": ctx.get("category", old.category)}
    fields |= {"servings": scaled(form["serves"], 0), "minutes": scaled(form["minutes"], 0)}
    if id == NEW or as_copy:
        new = ctx.state.add(Recipe(emoji=old.emoji, **fields))
        ctx.swap(recipes.screens["recipe"], new.id)
    else:
        ctx.state.update(old, **fields)
        ctx.back()
    ctx.toast(Say("已保存", "Saved"))


def _rows(key: str, entries: list[tuple[Words, Handler]], add: Say, on_add: Handler) -> list[Widget]:
    def row(place: int, words: Words, on_tap: Handler) -> Widget:
        def button(icon: str, verb: Say, does: Handler, shown: bool = True, ink: str = SLATE) -> Widget:
            return Row(IconButton(icon, join(verb, words, by=": "), does, ink, 18) if shown else None, w=36)

        return Row(
            Row(Text(words, 14, lines=6, flex=1), flex=1, pad=(14, 8, 2, 8), on_tap=on_tap),
            button("arrow_up", Say("上移", "Move up"), Do(move_up, key, place), place > 0),
            button("arrow_down", Say("下移", "Move down"), Do(move_down, key, place), place < len(entries) - 1),
            button("close", Say("移除", "Remove"), Do(remove, key, place), ink=CLAY),
        )

    rows = (row(place, *entry) for place, entry in enumerate(entries))
    return [Panel(*rows, ListRow(Icon("plus", 20, HERB), add, on_tap=on_add))]


@recipes.screen
def edit(view: View, id: int) -> Widget:
    old = _stored(view)
    if id != NEW and old is _EMPTY:
        return GonePage()
    name, servings, minutes = (BoxedField(view, each) for each in _inputs(old))
    lines: list[tuple[Words, Handler]] = [
        (line_text(line), Go(edit_ingredient, n, line)) for n, line in enumerate(_list(view, "ingredients"))
    ]
    steps: list[tuple[Words, Handler]] = [
        (f"{n + 1}. {text}", Go(edit_step, n, text)) for n, text in enumerate(_list(view, "steps"))
    ]
    copy = None if id == NEW else TextAction(Say("另存为副本", "Save as copy"), Do(save, id, True), SLATE)
    return MaterialPage(
        AppBar(
            Say("新建菜谱", "New recipe") if id == NEW else Say("编辑", "Edit"),
            copy,
            TextAction(SAVE, Do(save, id, False), HERB),
        ),
        List(
            name,
            Row(Column(servings, flex=1), Column(minutes, flex=1)),
            Panel(Column(Chips("category", list(enumerate(CATEGORIES)), view.get("category", old.category)), pad=8)),
            Section(INGREDIENTS),
            *_rows("ingredients", lines, Say("添加食材", "Add ingredient"), Go(edit_ingredient, NEW, BLANK)),
            Section(STEPS),
            *_rows("steps", steps, Say("添加步骤", "Add step"), Go(edit_step, NEW, "")),
            Spacer(20),
        ),
    )


@recipes.layer
def edit_ingredient(view: View, place: int, line: Line) -> Widget:
    return LineSheet(view, Say("食材", "Ingredient"), line, Do(save_ingredient, place, line))


@recipes.screen_with(layer=True, focus="text")
def edit_step(view: View, place: int, text: str) -> Widget:
    area = TextArea(view, "text", Say("写上“10分钟”就会有计时器", "Write “10 minutes” to get a timer"), text)
    title = Say("新步骤", "New step") if place == NEW else step_name(place)
    return Sheet(title, Column(area, pad=(16, 4)), footer=Foot(SAVE, Do(save_step, place, text)))
