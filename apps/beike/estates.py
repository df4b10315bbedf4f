"""Estates, their price trends and past sales, and the city's prices."""

from collections.abc import Sequence
from datetime import date, timedelta

from phoneworld.apps.beike.app import BLUE, CORAL, beike, city
from phoneworld.apps.beike.content import WAN, Sale, big_money, layout, size
from phoneworld.apps.beike.listings import Section
from phoneworld.apps.beike.parts import EstateRow, HomeRows, Pair, Ruled, Stat, exact, followed_estates, per_metre, to
from phoneworld.apps.beike.words import FLOORS, KINDS
from phoneworld.formats import distance
from phoneworld.kit import (
    Card,
    Chip,
    Grid,
    Heading,
    IconButton,
    LineChart,
    MenuRow,
    Note,
    Page,
    Picture,
    Sideways,
    Tabs,
    TitleBar,
)
from phoneworld.kit.colors import GREEN, WHITE
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Go, Set, View, World
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget
from phoneworld.world import DISTRICTS, HOME_CITY

MONTHS = pairs("1月|Jan;2月|Feb;3月|Mar;4月|Apr;5月|May;6月|Jun;7月|Jul;8月|Aug;9月|Sep;10月|Oct;11月|Nov;12月|Dec")
SALES, ALL = Say("历史成交", "Past sales"), Say("全部", "All")


def trend_months(world: World) -> list[Say]:
    """The six whole months before this one."""
    return [MONTHS[(world.start.month - 1 - back) % 12] for back in range(6, 0, -1)]


def sold_on(world: World, sale: Sale) -> date:
    return world.start.date() - timedelta(days=sale.days_ago)


def Trend(view: View, prices: Sequence[int]) -> Widget:
    points = [(month, price, f"{price:,}") for month, price in zip(trend_months(view.world), prices, strict=True)]
    return Card(Heading(Say("均价走势", "Price trend"), Note(Say("元/平", "¥/m²"))), LineChart(points, BLUE), pad=16)


def Change(prices: Sequence[int]) -> Widget:
    change = (prices[-1] / prices[-2] - 1) * 100
    return Stat(f"{change:+.1f}%", Say("比前一月", "On the month"), CORAL if change > 0 else GREEN, 15)


@beike.screen
def estate(view: View, id: int) -> Widget:
    town = city(view)
    own, kind = town.estates[id], view.get("kind", 0)
    facts: list[tuple[Words, Words]] = [
        (Say("建成", "Built"), str(own.built)),
        (Say("户数", "Households"), str(own.households)),
        (Say("物业费", "Fee"), say("{n}/平/月", "{n}/m² a month", n=exact(own.fee))),
        (Say("地铁", "Metro"), distance(own.metres)),
    ]
    head = Card(
        Row(Text(own.name, 20, bold=True, flex=1), followed_estates.FollowButton(view, id)),
        Note(join(DISTRICTS[own.district], own.address)),
        Row(Stat(per_metre(own.price), Say("参考均价", "Average price"), CORAL, 20), Change(own.trend)),
        Grid([Pair(*fact) for fact in facts], 2, 7),
        MenuRow(SALES, Go(sales, id), say("近一年{n}套", "{n} in a year", n=len(town.sales(id)))),
        pad=(16, 12, 16, 0),
    )
    return Page(
        TitleBar(Say("小区", "Estate")),
        List(
            Picture("🏢", "#dfe9f7", None, 110, 0, key=id),
            head,
            Trend(view, own.trend),
            Tabs("kind", list(enumerate(KINDS)), kind),
            HomeRows(view, town.homes_in(id, kind)),
        ),
    )


@beike.screen
def sales(view: View, id: int) -> Widget:
    beds = view.get("beds", 0)

    def row(sale: Sale) -> Widget:
        asked = say(
            "挂牌{price} · {n}天成交", "Asked {price} · sold in {n} days", price=big_money(sale.asked), n=sale.took
        )
        words = (
            Text(join(layout(sale.beds), size(sale.area), FLOORS[sale.floor]), 14, bold=True),
            Note(sold_on(view.world, sale).isoformat()),
            Note(asked),
        )
        price = Text(big_money(sale.price), 16, CORAL, True), Note(per_metre(sale.price * WAN // sale.area))
        return Ruled(Column(*words, flex=1, gap=4), Column(*price, gap=4, align="end"))

    shown = [sale for sale in city(view).sales(id) if beds in (0, sale.beds)]
    tabs = Tabs("beds", [(0, ALL), *((n, layout(n)) for n in range(1, 5))], beds)
    return Page(
        TitleBar(SALES),
        Section(city(view).estates[id].name),
        tabs,
        List(Lazy(shown, row), key=f"sales:{beds}"),
        bg=WHITE,
    )


@beike.screen
def all_estates(view: View, district: int = -1) -> Widget:
    town, district, order = city(view), view.get("district", district), view.get("order", 0)
    shown = sorted(
        town.estates if district < 0 else town.in_district(district), key=lambda own: (0, own.price, -own.built)[order]
    )
    chips = [Chip(name, Set("district", n), n == district) for n, name in enumerate((ALL, *DISTRICTS), -1)]
    return Page(
        TitleBar(Say("找小区", "Estates"), IconButton("magnify", Say("搜索", "Search"), to("search"))),
        Sideways("districts", chips, 6, (16, 6)),
        Tabs("order", list(enumerate(pairs("默认|Default;均价最低|Cheapest;房龄最新|Newest"))), order),
        List(Lazy(shown, lambda own: EstateRow(view, own)), key=f"estates:{district}:{order}"),
        bg=WHITE,
    )


@beike.screen
def market(view: View) -> Widget:
    trends = [city(view).trend(id) for id in range(len(DISTRICTS))]

    def row(id: int) -> Widget:
        price = Stat(per_metre(trends[id][-1]), Say("均价", "Average"), size=15)
        return Ruled(Text(DISTRICTS[id], 14, bold=True, flex=1), price, Change(trends[id]), on_tap=Go(all_estates, id))

    whole = [sum(month) // len(month) for month in zip(*trends, strict=True)]
    return Page(
        TitleBar(say("{it}房价", "{it} prices", it=HOME_CITY)), List(Trend(view, whole), *map(row, range(len(trends))))
    )
