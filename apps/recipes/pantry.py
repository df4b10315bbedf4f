"""The pantry, and what can be cooked from it."""

from phoneworld.apps.recipes.app import CLAY, CREAM, HERB, OAT, recipes, tabs, to
from phoneworld.apps.recipes.browsing import found
from phoneworld.apps.recipes.content import FOODS
from phoneworld.apps.recipes.measures import usual_name
from phoneworld.apps.recipes.parts import RecipeRow, by_aisle
from phoneworld.apps.recipes.records import Stock, food_id, held, lacking
from phoneworld.kit import QUERY, Empty, IconButton, Tabs, TextAction
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.kit.material import AppBar, Disc, ListRow, LiveSearch, MaterialPage, Panel
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Icon, List, Row, Text, Widget, Wrap

COOKABLE = Say("能做什么菜？", "What can I cook?")


def stock_up(ctx: Context, food: str) -> None:
    if not held(ctx.state, food):
        ctx.state.add(Stock(id=food_id(food), food=food))


def use_up(ctx: Context, food: str) -> None:
    ctx.state.delete(*ctx.state.all(Stock, food=food))
    ctx.toast(say("已移除{it}", "Removed {it}", it=food))


@recipes.screen
def pantry(view: View) -> Widget:
    def jar(food: str) -> Widget:
        out = IconButton("close", say("移除{it}", "Remove {it}", it=food), Do(use_up, food), SLATE, 16)
        return Row(Text(food, 14), out, pad=(12, 0, 0, 0), bg=WHITE, border=OAT, radius=10)

    foods = [row.food for row in view.state.all(Stock)]
    ready = sum(not lacking(view.state, row) for row in found(view))
    note = say("现有食材能做{n}道", "Ready to cook: {n}", n=ready)
    return MaterialPage(
        AppBar(Say("储藏室", "Pantry"), TextAction(Say("添加", "Add food"), Go(add_stock), HERB), back=False),
        List(
            Panel(ListRow(Disc("pot_steam", CLAY), COOKABLE, note, Go(cookable), Icon("chevron_right", 22, SLATE))),
            *by_aisle(foods, str, lambda here: [Wrap(*map(jar, here), gap=8, pad=(14, 2))]),
        ),
        tabs=tabs.Bar(view),
    )


@recipes.screen_with(focus=QUERY)
def add_stock(view: View) -> Widget:
    def row(food: str) -> Widget:
        if held(view.state, food):
            return ListRow(Icon("check", 22, HERB), food, trail=Text(Say("家里有", "In pantry"), 12, HERB))
        return ListRow("plus", food, on_tap=Do(stock_up, food))

    def results(query: str) -> list[Widget]:
        known = sorted(view.tr(food.name) for food in FOODS.values() if matches(query, food.name))
        own = view.tr(usual_name(query[:30]))
        return [*map(row, known + [own] * (bool(own) and own not in known))]

    return LiveSearch(view, Say("要添加的食材", "Food to add"), results)


@recipes.screen
def cookable(view: View) -> Widget:
    short = view.get("short", 0)
    rows = [
        RecipeRow(
            row,
            to("recipe", row.id),
            say("缺：{it}", "Missing: {it}", it=join(*gaps, by=", ")) if gaps else "",
            CLAY if gaps else SLATE,
        )
        for row in found(view)
        if len(gaps := lacking(view.state, row)) == short
    ]
    heads = [(0, Say("食材齐全", "Ready")), (1, Say("缺1样", "Missing 1")), (2, Say("缺2样", "Missing 2"))]
    none = Empty(Say("没有这样的菜谱", "No such recipes"), "🥣")
    return MaterialPage(
        AppBar(COOKABLE), Tabs("short", heads, short, bg=CREAM), List(*(rows or [none]), key=f"short:{short}")
    )
