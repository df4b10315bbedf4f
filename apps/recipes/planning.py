"""The meal planner, for this week and the next."""

from datetime import date

from phoneworld.apps.recipes.app import CLAY, CREAM, HERB, recipes, tabs, to
from phoneworld.apps.recipes.browsing import SEARCH_HINT, found
from phoneworld.apps.recipes.parts import SERVINGS, Foot, Photo, RecipeRow, Servings, serves
from phoneworld.apps.recipes.records import NEW, SLOTS, Meal, Recipe, day_of, slot_id, slot_name, week_days
from phoneworld.formats import WEEKDAYS, long_date, short_date
from phoneworld.kit import Chips, Tabs, TextAction
from phoneworld.kit.colors import GREY, INK, SLATE
from phoneworld.kit.material import SAVE, AppBar, GonePage, LiveSearch, MaterialPage, Panel, Section
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Swap, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget

WEEKS = [(0, Say("本周", "This week")), (1, Say("下周", "Next week"))]


def _slot(view: View, id: int) -> Widget:
    name = Row(Text(SLOTS[id % len(SLOTS)], 11.5, GREY), w=62)
    if not (meal := view.state.get(Meal, id)):
        label = join(Say("添加", "Add"), slot_name(id), by=" ")
        return Row(name, Icon("plus", 18, HERB), h=32, on_tap=Go(pick_recipe, id), label=label)
    dish = view.state.row(Recipe, meal.recipe)
    words = Column(
        Text(dish.name, 13.5, bold=True, lines=2), Text(serves(meal.servings), 11, SLATE), flex=1, pad=(8, 0, 0, 0)
    )
    return Row(name, Photo(dish, 32, radius=6), words, pad=(0, 3), on_tap=Go(plan_meal, dish.id, meal.servings, id, id))


@recipes.screen
def planner(view: View) -> Widget:
    def card(day: int) -> Widget:
        when, ink = date.fromordinal(day), CLAY if day == view.now.toordinal() else INK
        head = Column(Text(WEEKDAYS[when.weekday()], 16, ink, bold=True), Text(short_date(when), 11, ink), w=62)
        slots = Column(*(_slot(view, slot_id(day, slot)) for slot in range(len(SLOTS))), flex=1)
        return Panel(Row(head, slots, pad=(12, 2, 6, 2)))

    week = view.get("week", 0)
    return MaterialPage(
        AppBar(
            Say("用餐计划", "Planner"),
            TextAction(Say("按计划采购", "Shop for plan"), to("shop_plan", week), HERB),
            back=False,
        ),
        Tabs("week", WEEKS, week, bg=CREAM),
        List(*map(card, week_days(view, week)), key=f"week:{week}"),
        tabs=tabs.Bar(view),
    )


@recipes.screen
def pick_recipe(view: View, slot: int) -> Widget:
    def results(query: str) -> list[Widget]:
        return [RecipeRow(row, Swap(plan_meal, row.id, row.servings, slot, NEW)) for row in found(view, query)]

    return LiveSearch(view, SEARCH_HINT, results)


def _chosen(view: View, slot: int) -> int:
    start = slot_id(view.now.toordinal(), len(SLOTS) - 1) if slot == NEW else slot
    return slot_id(view.get("day", day_of(start)), view.get("slot", start % len(SLOTS)))


def save_meal(ctx: Context, id: int, servings: int, slot: int, old: int) -> None:
    at = _chosen(ctx, slot)
    new = Meal(id=at, slot=at, recipe=id, servings=ctx.get("servings", servings))
    ctx.state.delete(*(meal for meal in ctx.state.all(Meal) if meal.id in (old, new.id)))
    ctx.state.add(new)
    ctx.back()
    ctx.toast(say("已安排：{when}", "Planned for {when}", when=slot_name(new.id)))


def unplan(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Meal, id=id))
    ctx.back()


@recipes.screen
def plan_meal(view: View, id: int, servings: int, slot: int, old: int) -> Widget:
    """The form starts on `slot`, and `old` is the meal that it changes. Either may be `NEW`."""
    if not (row := view.state.get(Recipe, id)):
        return GonePage()
    chosen = _chosen(view, slot)
    days = (
        Chips("day", [(day, long_date(date.fromordinal(day))) for day in week_days(view, week)], day_of(chosen), name)
        for week, name in WEEKS
    )
    taken = view.state.get(Meal, chosen) if chosen != old else None
    form = List(
        RecipeRow(row, to("recipe", id)),
        Panel(
            Column(
                *days, Chips("slot", list(enumerate(SLOTS)), chosen % len(SLOTS), Say("餐次", "Meal")), gap=10, pad=10
            )
        ),
        Row(Column(Section(SERVINGS), flex=1), Servings(view.get("servings", servings)), pad=(0, 4, 14, 4)),
    )
    action = say("替换{it}", "Replace {it}", it=view.state.row(Recipe, taken.recipe).name) if taken else SAVE
    drop = None if old == NEW else TextAction(Say("移出计划", "Remove"), Do(unplan, old), CLAY)
    return MaterialPage(
        AppBar(Say("安排一餐", "Plan a meal"), drop), form, Foot(action, Do(save_meal, id, servings, slot, old))
    )
