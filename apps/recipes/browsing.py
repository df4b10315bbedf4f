"""The box, its search, a recipe's page and the unit converter."""

from phoneworld.apps.recipes import cooking
from phoneworld.apps.recipes.app import CLAY, CREAM, HERB, OAT, recipes, tabs, to
from phoneworld.apps.recipes.content import CATEGORIES
from phoneworld.apps.recipes.measures import UNITS, VOLUMES, WEIGHTS, figure, quantity
from phoneworld.apps.recipes.parts import INGREDIENTS, STEPS, Numeral, Photo, RecipeRow, Servings, minutes, serves
from phoneworld.apps.recipes.records import NEW, Cooked, Meal, Recipe, Timer, held, needs
from phoneworld.kit import (
    QUERY,
    ActionBar,
    Button,
    Chip,
    Chips,
    Empty,
    IconButton,
    Input,
    LazyGrid,
    Sideways,
    Tabs,
    scaled,
)
from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.kit.material import (
    DELETE,
    EDIT,
    SHARE,
    AppBar,
    BoxedField,
    Confirm,
    Fab,
    GonePage,
    LiveSearch,
    MaterialPage,
    Panel,
    SearchHeader,
)
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Set, Share, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget

ALL, FAVOURITES = -1, -2
SEARCH_HINT, CONVERTER = Say("搜索菜名或食材", "Name or ingredient"), Say("单位换算", "Unit converter")
THE_END = Say("以上是全部菜谱", "That is every recipe in the box")


def found(view: View, query: str = "") -> list[Recipe]:
    rows = [row for row in view.state.all(Recipe) if matches(query, row.name, *(line[0] for line in row.ingredients))]
    return sorted(rows, key=lambda row: row.name.casefold())


def RecipeCard(row: Recipe) -> Widget:
    facts = Row(
        Icon("clock_outline", 14, SLATE),
        Text(join(minutes(row.minutes), serves(row.servings)), 11.5, SLATE, flex=1),
        Icon("heart", 14, CLAY) if row.favourite else None,
        gap=3,
    )
    words = Column(Column(Text(row.name, 14, bold=True, lines=2), h=42), facts, pad=(9, 7))
    photo = Photo(row, None, 96, 12)
    return Column(photo, words, flex=1, bg=WHITE, border=OAT, radius=12, on_tap=Go(recipe, row.id))


@recipes.screen
def home(view: View) -> Widget:
    kind, quick = view.get("category", ALL), view.get("quick", False)
    rows = [row for row in found(view) if kind in (ALL, row.category) or (kind == FAVOURITES and row.favourite)]
    if quick:
        rows.sort(key=lambda row: row.minutes)
    kinds = [(ALL, Say("全部", "All")), (FAVOURITES, Say("收藏", "Favourites")), *enumerate(CATEGORIES)]
    chips = [Chip(name, Set("category", each), each == kind, bg=OAT, radius=15) for each, name in kinds]
    order = Chip(Say("用时最短优先", "Quickest first"), Set("quick", not quick), quick, bg=OAT, h=26)
    return MaterialPage(
        SearchHeader(
            SEARCH_HINT,
            Go(search),
            IconButton("scale_balance", CONVERTER, Go(converter)),
            IconButton("timer_outline", cooking.TIMERS, Go(cooking.timers)),
        ),
        Sideways("kinds", chips, 6, 10, CREAM),
        Row(Text(say("共{n}道", "Recipes: {n}", n=len(rows)), 13, SLATE, flex=1), order, pad=(14, 4)),
        List(
            LazyGrid(rows, RecipeCard) if rows else Empty(Say("这里还没有菜谱", "No recipes here"), "🥣"),
            Row(Text(THE_END, 12, GREY) if kind == ALL else None, h=80, pad=(16, 0)),
            key=f"box:{kind}:{quick}",
        ),
        fab=Fab("plus", Say("新建菜谱", "New recipe"), to("edit", NEW)),
        tabs=tabs.Bar(view),
    )


@recipes.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    return LiveSearch(
        view, SEARCH_HINT, lambda query: [RecipeRow(row, Go(recipe, row.id)) for row in found(view, query)]
    )


def toggle_favourite(ctx: Context, id: int) -> None:
    row = ctx.state.row(Recipe, id)
    ctx.state.update(row, favourite=not row.favourite)


def _ingredients(view: View, row: Recipe, servings: int) -> list[Widget]:
    us = view.get("us", False)
    units = Chips("us", [(False, Say("公制", "Metric")), (True, Say("美制", "US"))], us)
    lines = (
        Row(
            Row(Text(quantity(amount, unit, us), 15, CLAY, bold=True), w=96),
            Text(food, 15, flex=1),
            Text(Say("家里有", "In pantry"), 11.5, HERB) if held(view.state, food) else None,
            h=36,
            pad=(14, 0),
        )
        for food, amount, unit in needs(row, servings)
    )
    return [Row(Servings(servings), Spacer(), Column(units, w=124), pad=(14, 8, 4, 4)), Panel(*lines)]


@recipes.screen
def recipe(view: View, id: int) -> Widget:
    if not (row := view.state.get(Recipe, id)):
        return GonePage()
    tab, servings = view.get("tab", "ingredients"), view.get("servings", row.servings)
    if tab == "ingredients":
        body = _ingredients(view, row, servings)
    elif tab == "steps":
        body = [
            Row(Numeral(place), Text(step, 15, lines=8, flex=1), gap=12, pad=(16, 12), align="start")
            for place, step in enumerate(row.steps)
        ]
    else:
        log = Button(cooking.LOG_IT, Go(cooking.write_log, id, NEW), "quiet", flex=1)
        body = [Row(log, pad=(12, 8)), *cooking.Entries(view, view.state.all(Cooked, recipe=id))]
    heart = Say("取消收藏", "Remove from favourites") if row.favourite else Say("收藏", "Add to favourites")
    facts = join(CATEGORIES[row.category], minutes(row.minutes))
    return MaterialPage(
        AppBar(
            "",
            IconButton("heart" if row.favourite else "heart_outline", heart, Do(toggle_favourite, id), CLAY),
            IconButton("share_variant_outline", SHARE, Share(row.name, Go(recipe, id))),
            IconButton("pencil_outline", EDIT, to("edit", id)),
            IconButton("delete_outline", DELETE, Go(confirm_delete, id)),
        ),
        List(
            Column(Photo(row, None, 140, 16), pad=(12, 0)),
            Column(Text(row.name, 22, bold=True, lines=2), Text(facts, 13, SLATE), pad=(16, 8), gap=2),
            Tabs("tab", [("ingredients", INGREDIENTS), ("steps", STEPS), ("log", Say("记录", "Log"))], tab, bg=CREAM),
            *body,
        ),
        ActionBar(
            Button(Say("加入计划", "Plan"), to("plan_meal", id, servings, NEW, NEW), "quiet", flex=1),
            Button(Say("加入采购", "Shop"), to("shop_recipe", id, servings), "quiet", flex=1),
            Button(Say("开始烹饪", "Cook"), Go(cooking.cook, id, servings), flex=1),
        ),
    )


def delete(ctx: Context, id: int) -> None:
    for timer in ctx.state.all(Timer, recipe=id):
        cooking.stop_timer(ctx, timer.id)
    ctx.state.delete(*ctx.state.all(Meal, recipe=id), *ctx.state.all(Cooked, recipe=id), *ctx.state.all(Recipe, id=id))
    ctx.close(recipe)


@recipes.layer
def confirm_delete(view: View, id: int) -> Widget:
    warning = Say("它的用餐计划和烹饪记录也会删除。", "Its planned meals and log entries go too.")
    return Confirm(Say("删除这道菜谱？", "Delete this recipe?"), warning, DELETE, Do(delete, id))


@recipes.screen
def converter(view: View) -> Widget:
    field, unit = Input("amount", Say("数量", "Amount"), "0", "1", kind="number", limit=7), view.get("unit", "cup")
    sizes = WEIGHTS if unit in WEIGHTS else VOLUMES
    value = scaled(field.value(view), 2) / 100 * sizes[unit]
    results = (
        Row(Text(join(figure(value / size), UNITS[each], by=" "), 18, CLAY, bold=True), h=46, pad=(16, 0))
        for each, size in sizes.items()
        if each != unit
    )
    units = Chips("unit", [(each, UNITS[each]) for each in (*WEIGHTS, *VOLUMES)], unit)
    return MaterialPage(AppBar(CONVERTER), List(BoxedField(view, field), Panel(Column(units, pad=10)), Panel(*results)))
