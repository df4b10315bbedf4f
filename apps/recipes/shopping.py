"""The shopping list, and filling it from a recipe or from the plan."""

from datetime import date

from phoneworld.apps.recipes.app import CLAY, HERB, recipes, tabs
from phoneworld.apps.recipes.measures import Line, merged, quantity
from phoneworld.apps.recipes.pantry import stock_up
from phoneworld.apps.recipes.parts import BLANK, Foot, LineSheet, Servings, by_aisle, typed_line
from phoneworld.apps.recipes.records import NEW, Item, Meal, Recipe, day_of, food_id, held, needs, week_days
from phoneworld.formats import long_date
from phoneworld.kit import ActionBar, Button, Chip, Empty, IconButton, TextAction, Tick, toggle_choice
from phoneworld.kit.colors import GREY, INK, SLATE
from phoneworld.kit.material import AppBar, GonePage, MaterialPage, Panel
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, State, View
from phoneworld.ui import List, Row, Text, Widget, Wrap

ADD_TO_LIST = Say("加入采购清单", "Add to shopping list")


def put_on_list(state: State, line: Line) -> None:
    food, amount, unit = line
    if old := state.get(Item, food_id(food, unit)):
        # What is ticked has been bought, so it does not count towards what is wanted now.
        state.update(old, amount=amount + (0 if old.ticked else old.amount), ticked=False)
    else:
        state.add(Item(id=food_id(food, unit), food=food, amount=amount, unit=unit))


def tick(ctx: Context, id: int) -> None:
    row = ctx.state.row(Item, id)
    ctx.state.update(row, ticked=not row.ticked)


def drop(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(Item, id))


def clear_ticked(ctx: Context) -> None:
    ctx.state.delete(*ctx.state.all(Item, ticked=True))


def put_away(ctx: Context) -> None:
    for row in ctx.state.all(Item, ticked=True):
        stock_up(ctx, row.food)
    clear_ticked(ctx)
    ctx.toast(Say("已放入储藏室", "Moved to the pantry"))


def Ticked(line: Line, on: bool, on_tap: Handler, note: Words = "", struck: bool = False) -> Widget:
    amount = quantity(*line[1:])
    return Row(
        Tick(on),
        Text(line[0], 15, GREY if struck else INK, flex=1, strike=struck),
        Text(note, 11.5, HERB) if note else None,
        Text(amount, 14, CLAY, bold=True),
        flex=1,
        h=40,
        gap=10,
        pad=(12, 0, 8, 0),
        on_tap=on_tap,
        role="checkbox",
        label=join(line[0], amount, note),
        flags=("checked",) * on,
    )


@recipes.screen
def shopping(view: View) -> Widget:
    def item(row: Item) -> Widget:
        line = (row.food, row.amount, row.unit)
        return Row(
            Ticked(line, row.ticked, Do(tick, row.id), struck=row.ticked),
            IconButton(
                "pencil_outline", say("修改{it}", "Edit {it}", it=row.food), Go(edit_item, row.id, line), SLATE, 18
            ),
            IconButton("delete_outline", say("删除{it}", "Delete {it}", it=row.food), Do(drop, row.id), SLATE, 18),
        )

    rows = by_aisle(view.state.all(Item), lambda row: row.food, lambda here: [Panel(*map(item, here))])
    ticked = ActionBar(
        Button(Say("清除已勾选", "Clear ticked"), Do(clear_ticked), "quiet", flex=1, h=36),
        Button(Say("已勾选放入储藏室", "Ticked to pantry"), Do(put_away), flex=1, h=36),
    )
    return MaterialPage(
        AppBar(
            Say("采购清单", "Shopping list"),
            TextAction(Say("添加", "Add item"), Go(edit_item, NEW, BLANK), HERB),
            back=False,
        ),
        List(*(rows or [Empty(Say("没有要买的", "Nothing to buy"), "🧺")])),
        ticked if view.state.find(Item, ticked=True) else None,
        tabs=tabs.Bar(view),
    )


def save_item(ctx: Context, id: int, line: Line) -> None:
    if new := typed_line(ctx, line):
        if new != line:
            ctx.state.delete(*ctx.state.all(Item, id=id))
            put_on_list(ctx.state, new)
        ctx.back()


@recipes.layer
def edit_item(view: View, id: int, line: Line) -> Widget:
    return LineSheet(view, Say("要买的东西", "Item to buy"), line, Do(save_item, id, line))


def add_lines(ctx: Context, lines: tuple[Line, ...]) -> None:
    for line in lines:
        put_on_list(ctx.state, line)
    ctx.back()
    ctx.toast(Say("已加入采购清单", "Added to the shopping list"))


def Review(view: View, head: Widget, lines: list[Line]) -> Widget:
    """What the pantry holds starts unticked. The value "flipped" has the foods where the user chose otherwise."""
    flipped: tuple[str, ...] = view.get("flipped", ())
    chosen = tuple(line for line in lines if held(view.state, line[0]) == (line[0] in flipped))

    def row(line: Line) -> Widget:
        note = Say("家里有", "In pantry") if held(view.state, line[0]) else ""
        return Row(Ticked(line, line in chosen, Do(toggle_choice, "flipped", line[0]), note))

    rows = by_aisle(lines, lambda line: line[0], lambda here: [Panel(*map(row, here))])
    add = Foot(say("加入{n}项", "Add {n} to the list", n=len(chosen)), Do(add_lines, chosen), bool(chosen))
    return MaterialPage(
        AppBar(ADD_TO_LIST), List(head, *(rows or [Empty(Say("没有安排", "Nothing planned"), "📅")])), add
    )


@recipes.screen
def shop_recipe(view: View, id: int, servings: int) -> Widget:
    if not (row := view.state.get(Recipe, id)):
        return GonePage()
    count = view.get("servings", servings)
    head = Row(Text(row.name, 16, bold=True, lines=2, flex=1), Servings(count), gap=8, pad=(16, 6))
    return Review(view, head, merged(needs(row, count)))


def planned_needs(state: State, days: tuple[int, ...] | range) -> list[Line]:
    meals = [meal for meal in state.all(Meal) if day_of(meal.id) in days]
    return merged(line for meal in meals for line in needs(state.row(Recipe, meal.recipe), meal.servings))


@recipes.screen
def shop_plan(view: View, week: int) -> Widget:
    picked: tuple[int, ...] = view.get("days", ())
    days = week_days(view, week)
    chips = (Chip(long_date(date.fromordinal(day)), Do(toggle_choice, "days", day), day in picked) for day in days)
    head = Panel(Wrap(Chip(Say("整周", "Whole week"), Set("days", ()), not picked), *chips, gap=6, pad=10))
    return Review(view, head, planned_needs(view.state, picked or days))
