"""Search, the list of homes with its drop-down panels, and saved searches."""

from phoneworld.apps.beike.app import BLUE, MIST, beike, city
from phoneworld.apps.beike.content import SALE
from phoneworld.apps.beike.filters import GROUPS, PANELS, SORTS, Rules, found, parted, rule_name, rule_names
from phoneworld.apps.beike.parts import DELETE, EstateRow, HomeRows, Options, to
from phoneworld.apps.beike.records import SavedSearch
from phoneworld.apps.beike.words import FREQUENCIES, KINDS
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    STATUS_BAR,
    ActionBar,
    BackButton,
    Button,
    Card,
    Chip,
    ChoiceSheet,
    Dropdown,
    Empty,
    Grid,
    IconButton,
    Layer,
    Link,
    Note,
    Page,
    SearchPage,
    SearchPill,
    Sheet,
    TextAction,
    TitleBar,
    TopBar,
    selected,
    toggled,
)
from phoneworld.kit.colors import GREY, INK, PAPER, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import IGNORE, Context, Do, Go, Handler, Pick, Set, View
from phoneworld.ui import Column, List, Row, Text, Widget
from phoneworld.world import DISTRICTS

HINT = Say("搜小区或区域", "Estate or district")
SAVED = Say("我的订阅", "Saved searches")


def counted_homes(count: int) -> Say:
    return say("{n}套", "{n} home" if count == 1 else "{n} homes", n=count)


@beike.screen_with(focus=QUERY)
def search(view: View, initial: str = "") -> Widget:
    estates = city(view).estates

    def shortcuts(typed: str) -> list[Widget]:
        return [EstateRow(view, own) for own in estates if matches(typed, own.name)][:6]

    return SearchPage(
        view,
        results,
        HINT,
        [*DISTRICTS, *(own.name for own in estates[::6])],
        lambda typed: [name for name in DISTRICTS if matches(typed, name)],
        shortcuts=shortcuts,
    )


@beike.screen
def results(view: View, query: str) -> Widget:
    # A district's name becomes its filter, so that a saved search is the same by either route.
    rules = tuple(f"district:{n}" for n, name in enumerate(DISTRICTS) if query.casefold() in map(str.casefold, name))
    return HomeList(view, SALE, rules, "" if rules else query)


@beike.screen
def browse(view: View, kind: int, rules: Rules = (), query: str = "") -> Widget:
    return HomeList(view, kind, rules, query)


def switch_kind(ctx: Context, kind: int, rules: Rules) -> None:
    """Price bands mean other sums for rents, so they are dropped."""
    ctx.set(kind=kind, rules=tuple(rule for rule in rules if parted(rule)[0] != "price"))


def KindSwitch(kind: int, rules: Rules) -> Widget:
    def half(own: int) -> Widget:
        on = own == kind
        words = Text(KINDS[own], 13, BLUE if on else GREY, on)
        return Row(
            words,
            pad=(6, 9),
            on_tap=Do(switch_kind, own, rules) if not on else Set("kind", own),
            role="tab",
            flags=selected(on),
        )

    return Row(half(0), half(1))


def Panels(rules: Rules, opens: list[Handler], *more: Widget, current: int = -1) -> Widget:
    def head(place: int) -> Widget:
        name, groups = PANELS[place]
        count = sum(parted(rule)[0] in groups for rule in rules)
        return Dropdown(join(name, str(count) if count else "", by=" "), opens[place], bool(count) or place == current)

    return Row(*map(head, range(len(PANELS))), *more, h=42, pad=(8, 0), bg=WHITE, justify="between")


def FilterHeads(kind: int, rules: Rules, query: str, *more: Widget) -> Widget:
    return Panels(rules, [Go(filter_panel, place, kind, rules, query) for place in range(len(PANELS))], *more)


def HomeList(view: View, kind: int, rules: Rules, query: str) -> Widget:
    kind, rules, order = view.get("kind", kind), view.get("rules", rules), view.get("sort", 0)
    shown = sorted(found(city(view), kind, rules, query), key=SORTS[order][1])
    top = TopBar(
        BackButton(),
        KindSwitch(kind, rules),
        SearchPill(query or Say("搜索", "Search"), Go(search, query), bg=PAPER, button=False),
        IconButton("map_outline", Say("地图找房", "Map search"), to("map_search", kind, rules)),
    )
    sort = IconButton("sort", Say("排序", "Sort"), Go(choose_sort, order), BLUE if order else INK, 20)
    summary = Row(
        Text(join(counted_homes(len(shown)), rule_names(kind, rules)), 12, GREY, flex=1, lines=3),
        Button(Say("订阅", "Save search"), Go(subscribe, kind, rules, query), "outline", h=28)
        if rules or query
        else None,
        gap=8,
        pad=(16, 6),
        bg=MIST,
    )
    named = (own for own in city(view).estates if query.casefold() in map(str.casefold, own.name))
    rows = List(*(EstateRow(view, own) for own in named), HomeRows(view, shown), key=f"homes:{kind}:{rules}:{order}")
    return Page(top, FilterHeads(kind, rules, query, sort), summary, rows, bg=WHITE)


@beike.layer
def choose_sort(view: View, current: int) -> Widget:
    return ChoiceSheet(Say("排序", "Sort"), "sort", [(n, name) for n, (name, _) in enumerate(SORTS)], current)


def tick(ctx: Context, rule: str, rules: Rules) -> None:
    ctx.set(draft=toggled(rules, rule))


def apply_filters(ctx: Context, rules: Rules) -> None:
    ctx.run(Pick("rules", rules))


@beike.layer
def filter_panel(view: View, panel: int, kind: int, rules: Rules, query: str) -> Widget:
    panel, draft = view.get("panel", panel), view.get("draft", rules)
    groups = PANELS[panel][1]

    def section(key: str) -> Widget:
        group = GROUPS[kind][key]
        keys = (f"{key}:{n}" for n in range(len(group.options)))
        cells = [Column(Chip(rule_name(kind, rule), Do(tick, rule, draft), rule in draft), flex=1) for rule in keys]
        return Column(
            Text(group.name, 14, bold=True), Grid(cells, 2 if key in ("price", "area") else 3, 7), gap=7, pad=(14, 7)
        )

    count = counted_homes(len(found(city(view), kind, draft, query)))
    rest = tuple(rule for rule in draft if parted(rule)[0] not in groups)
    buttons = ActionBar(
        Button(Say("重置", "Reset"), Set("draft", rest), "quiet", flex=1),
        Button(say("查看{n}", "Show {n}", n=count), Do(apply_filters, draft), flex=2),
    )
    heads = Panels(draft, [Set("panel", place) for place in range(len(PANELS))], current=panel)
    return Layer(
        Column(heads, DIVIDER, *map(section, groups), buttons, bg=WHITE, on_tap=IGNORE), None, 0, STATUS_BAR + 46
    )


def search_name(kind: int, rules: Rules, query: str) -> Words:
    return join(KINDS[kind], query, rule_names(kind, rules))


def save_search(ctx: Context, kind: int, rules: Rules, query: str) -> None:
    row = ctx.state.find(SavedSearch, kind=kind, rules=rules, query=query)
    row = row or ctx.state.add(SavedSearch(kind=kind, rules=rules, query=query))
    ctx.state.update(row, frequency=ctx.get("frequency", row.frequency))
    ctx.back()
    ctx.toast(Say("订阅已保存", "Search saved"))


@beike.layer
def subscribe(view: View, kind: int, rules: Rules, query: str) -> Widget:
    row = view.state.find(SavedSearch, kind=kind, rules=rules, query=query)
    often = Options(
        "frequency",
        Say("新房源提醒", "Tell me of new homes"),
        FREQUENCIES,
        view.get("frequency", row.frequency if row else 0),
    )
    body = Column(Text(search_name(kind, rules, query), 14, lines=6), often, gap=10, pad=(16, 6))
    save = Button(Say("保存", "Save"), Do(save_search, kind, rules, query), flex=1)
    return Sheet(Say("订阅此条件", "Save this search"), body, footer=ActionBar(save))


def delete_search(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(SavedSearch, id))


@beike.screen
def searches(view: View) -> Widget:
    def card(row: SavedSearch) -> Widget:
        terms = row.kind, row.rules, row.query
        shown = found(city(view), *terms)
        fresh = say("近30天新上{n}套", "{n} new in 30 days", n=sum(home.days <= 30 for home in shown))
        often = Link(
            join(Say("提醒：", "Alerts: "), FREQUENCIES[row.frequency], by=""), Go(subscribe, *terms), BLUE, 13
        )
        return Card(
            Text(search_name(*terms), 15, bold=True, lines=4),
            Note(join(counted_homes(len(shown)), fresh)),
            Row(often, TextAction(DELETE, Do(delete_search, row.id), GREY), justify="between"),
            on_tap=Go(browse, *terms),
        )

    rows = [card(row) for row in reversed(view.state.all(SavedSearch))] or [
        Empty(Say("还没有订阅", "No saved searches"))
    ]
    return Page(TitleBar(SAVED, IconButton("plus", Say("新建订阅", "New search"), Go(browse, SALE))), List(*rows))
