"""The home page and the owner's page."""

from phoneworld.apps.ctrip.app import BLUE, HEADER, ctrip, page, travellers
from phoneworld.apps.ctrip.content import Hotel, hotels_in
from phoneworld.apps.ctrip.records import SWITCHES, Booking, Favourite, Stay, Switches
from phoneworld.apps.ctrip.screens import flying, lodging, orders
from phoneworld.features.forms.services import ServiceCard
from phoneworld.features.journeys import route_name, today
from phoneworld.features.old_chrome import TabBar, switch_tab
from phoneworld.features.old_settings import SwitchesPage
from phoneworld.kit import (
    QUERY,
    STATUS_BAR,
    BackButton,
    Card,
    Empty,
    FeedCard,
    Heading,
    IconMenu,
    LazyGrid,
    Menu,
    Note,
    OwnerHeader,
    Page,
    Picture,
    Price,
    Promotion,
    SearchPage,
    SearchPill,
    Shortcut,
    Tag,
    TopBar,
)
from phoneworld.kit.colors import INK, ORANGE, PAPER, WHITE, mix
from phoneworld.language import Say, matches, say
from phoneworld.phone import DeepLink, Do, Go, Handler, Swap, View
from phoneworld.ui import Column, Gradient, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import CITIES, balance

_SIGHTS = "🌉🌊🏯🌄🌲🚢🗻🌅🌴🎡🏮🌸"


def MainTabs(view: View) -> Widget:
    return TabBar(
        view,
        ("home", Say("首页", "Home"), home),
        ("heart", Say("收藏", "Saved"), lodging.favourites),
        ("calendar_check", Say("行程", "Trips"), orders.all_orders),
        ("account_circle", Say("我的", "Me"), me),
    )


@page
def home(view: View) -> Widget:
    def tile(icon: str, name: Say, color: str, go: Handler) -> Widget:
        return Column(
            Icon(icon, 30, WHITE),
            Text(name, 13, WHITE, True),
            flex=1,
            h=72,
            gap=2,
            align="center",
            justify="center",
            bg=Gradient(mix(color, WHITE, 0.25), color),
            radius=10,
            on_tap=go,
        )

    def getaway(city: int) -> Widget:
        tomorrow = today(view) + 1
        picture = Picture(_SIGHTS[city], "#e0f0ff" if city % 3 else "#ffeedd", None, 130, (10, 10, 0, 0))
        if city % 4 > 1:
            return FeedCard(
                picture,
                say("住在{it}", "Stay in {it}", it=CITIES[city]),
                Note(Say("口碑酒店精选", "Well-loved hotels")),
                on_tap=Go(lodging.hotels, city, tomorrow, 1),
                corner=Tag(Say("酒店", "Hotels"), ORANGE, "solid"),
            )
        return FeedCard(
            picture,
            route_name(0, city),
            Note(Say("明天出发 · 直飞", "Tomorrow, non-stop")),
            on_tap=Go(flying.flights, 0, city, tomorrow),
            corner=Tag(Say("机票", "Flights"), BLUE, "solid"),
        )

    tiles = (
        tile("office_building", Say("酒店", "Hotels"), "#fa5956", Go(lodging.hotel_search)),
        tile("airplane", Say("机票", "Flights"), "#3c83fa", Go(flying.flight_search)),
        tile("train", Say("火车票", "Trains"), "#5b6ff5", DeepLink("railway12306", "home")),
        tile("car", Say("打车", "Rides"), "#25bfa0", DeepLink("didi", "home")),
    )
    more = IconMenu(
        [
            ("calendar_month", Say("低价日历", "Low fares"), Go(flying.fare_calendar, 0, 1)),
            ("seat_passenger", Say("值机选座", "Check in"), Do(switch_tab, orders.all_orders)),
            ("account_multiple", Say("出行人", "Travellers"), Go(travellers.manage)),
            ("map", Say("地图", "Map"), DeepLink("amap", "home")),
        ]
    )
    header = Row(
        SearchPill(Say("搜索城市或酒店", "Search cities and hotels"), Go(search, "")),
        pad=(12, STATUS_BAR + 8, 12, 12),
        bg=HEADER,
    )
    return Page(
        header,
        List(
            Card(Row(*view.world.shuffled(tiles, "trip tiles"), gap=5), more, pad=8),
            ServiceCard(view, Say("旅行服务", "Travel services")),
            LazyGrid(range(1, 11), getaway),
        ),
        MainTabs(view),
    )


def _matching(view: View, query: str) -> list[Hotel]:
    # A query that names a city spares drawing the hotels of the others.
    named = [n for n, city in enumerate(CITIES) if any(name.casefold() in query.casefold() for name in city)]
    return [
        hotel
        for city in named or range(len(CITIES))
        for hotel in hotels_in(view.world, city)
        if matches(query, hotel.name)
    ]


@ctrip.screen_with(focus=QUERY)
def search(view: View, initial: str) -> Widget:
    return SearchPage(
        view,
        results,
        Say("城市或酒店名", "A city or a hotel"),
        CITIES[1:9],
        lambda typed: [hotel.name for hotel in _matching(view, typed)[:8]],
    )


@ctrip.screen
def results(view: View, query: str) -> Widget:
    found = _matching(view, query)
    rows = (
        Lazy(found, lambda hotel: lodging.HotelCard(hotel, today(view) + 1, 1))
        if found
        else Empty(Say("没有找到相关酒店", "No hotels found"), "🔍")
    )
    return Page(TopBar(BackButton(), SearchPill(query, Swap(search, query), bg=PAPER, ink=INK)), List(rows))


@page
def me(view: View) -> Widget:
    counts = (
        (len(view.state.all(Booking)), Say("机票", "Flights")),
        (len(view.state.all(Stay)), Say("酒店", "Stays")),
        (len(view.state.all(Favourite)), Say("收藏", "Saved")),
    )
    targets = (orders.all_orders, orders.all_orders, lodging.favourites)
    figures = Row(
        *(
            Shortcut(Text(str(count), 20, bold=True), name, Do(switch_tab, to))
            for (count, name), to in zip(counts, targets, strict=True)
        )
    )
    wallet = Card(Heading(Say("我的钱包", "My wallet"), Price(balance(view.world), 18, INK), size=15))
    menu = Menu(
        ("account_multiple", Say("常用出行人", "Saved travellers"), Go(travellers.manage)),
        ("clipboard_text", Say("全部订单", "All orders"), Do(switch_tab, orders.all_orders)),
        ("cog", Say("设置", "Settings"), Go(settings)),
    )
    return Page(
        OwnerHeader(view, Say("黄金会员", "Gold member"), HEADER),
        List(Card(figures, pad=6), wallet, menu),
        MainTabs(view),
    )


@ctrip.screen
def settings(view: View) -> Widget:
    return SwitchesPage(view, Switches, SWITCHES)


@ctrip.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Promotion(
        "🌴",
        Say("说走就走", "Time for a break?"),
        Say("看看哪天的机票最便宜", "See which day is cheapest to fly"),
        Swap(flying.fare_calendar, 0, 1),
    )
