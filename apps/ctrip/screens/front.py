"""The home page, the search for hotels, and the owner's page."""

from phoneworld.apps.ctrip.app import BLUE, HEADER, ctrip, page, tabs, travellers
from phoneworld.apps.ctrip.content import all_hotels, find_hotels, hotel_by_id, hotels_in
from phoneworld.apps.ctrip.records import Booking, Favourite, Stay
from phoneworld.apps.ctrip.screens import flying, lodging
from phoneworld.features import Catalogue, ItemSearch
from phoneworld.features.forms import ServiceCard
from phoneworld.features.journeys import route_name, today
from phoneworld.kit import (
    STATUS_BAR,
    Avatar,
    Card,
    Heading,
    IconMenu,
    LazyGrid,
    Menu,
    Page,
    Picture,
    Price,
    Promotion,
    SearchPill,
    Shortcut,
    Tag,
)
from phoneworld.kit.colors import INK, ORANGE, WHITE, mix
from phoneworld.language import Say, Words, say
from phoneworld.phone import DeepLink, Go, Handler, Swap, View
from phoneworld.ui import At, Column, Gradient, Icon, List, Row, Stack, Text, Widget
from phoneworld.world import CITIES, balance

_BRONZE = "#5c3a0c"
_SIGHTS = "🌉🌊🏯🌄🌲🚢🗻🌅🌴🎡🏮🌸"

_hotels = Catalogue(
    ctrip, all_hotels, get=hotel_by_id, page="hotel", row=lambda view, one: lodging.HotelCard(one, today(view) + 1, 1)
)
search = ItemSearch(
    _hotels,
    hint=Say("城市或酒店名", "A city or a hotel"),
    find=find_hotels,
    related=lambda world, found: hotels_in(world, found[0].city if found else 1),
    ideas=lambda view: CITIES[1:9],
    empty=Say("没有找到相关酒店", "No hotels found"),
)


def _Postcard(picture: Widget, kind: Widget, title: Words, note: Words, on_tap: Handler) -> Widget:
    words = Column(
        Text(title, 15, WHITE, True, 2), Text(note, 11, WHITE), pad=(8, 6), bg="#00000088", radius=(0, 0, 10, 10)
    )
    return Stack(picture, At(kind, 0, 0, 6, 6), At(words, None, 1), flex=1, on_tap=on_tap, label=title)


def _MemberCard(view: View) -> Widget:
    name, phone = view.world.owner
    words = Column(Text(name, 18, _BRONZE, True), Text(f"{phone[:3]}****{phone[-4:]}", 12, _BRONZE), flex=1, gap=2)
    tier = Row(Icon("crown", 18, _BRONZE), Text(Say("黄金会员", "Gold member"), 14, _BRONZE, True), gap=4)
    gold = Gradient("#f9e2ae", "#e6b866", True)
    card = Row(Avatar("🙂", 48, of=name), words, tier, gap=10, pad=(14, 18), bg=gold, radius=(16, 16, 0, 0))
    return Column(card, pad=(12, STATUS_BAR + 30, 12, 0), bg=HEADER)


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
        picture = Picture(_SIGHTS[city], "#e0f0ff" if city % 3 else "#ffeedd", None, 190, 10, key=city)
        if city % 4 > 1:
            return _Postcard(
                picture,
                Tag(Say("酒店", "Hotels"), ORANGE, "solid"),
                say("住在{it}", "Stay in {it}", it=CITIES[city]),
                Say("口碑酒店精选", "Well-loved hotels"),
                Go(lodging.hotels, city, tomorrow, 1),
            )
        return _Postcard(
            picture,
            Tag(Say("机票", "Flights"), BLUE, "solid"),
            route_name(0, city),
            Say("明天出发 · 直飞", "Tomorrow, non-stop"),
            Go(flying.flights, 0, city, tomorrow),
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
            ("seat_passenger", Say("值机选座", "Check in"), tabs.open("all_orders")),
            ("account_multiple", Say("出行人", "Travellers"), Go(travellers.manage)),
            ("map", Say("地图", "Map"), DeepLink("amap", "home")),
        ]
    )
    header = Row(
        SearchPill(Say("搜索城市或酒店", "Search cities and hotels"), search.open()),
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
        tabs.Bar(view),
    )


@page
def me(view: View) -> Widget:
    counts = (
        (len(view.state.all(Booking)), Say("机票", "Flights")),
        (len(view.state.all(Stay)), Say("酒店", "Stays")),
        (len(view.state.all(Favourite)), Say("收藏", "Saved")),
    )
    targets = ("all_orders", "all_orders", "favourites")
    figures = Row(
        *(
            Shortcut(Text(str(count), 20, bold=True), name, tabs.open(to))
            for (count, name), to in zip(counts, targets, strict=True)
        )
    )
    wallet = Card(Heading(Say("我的钱包", "My wallet"), Price(balance(view.world), 18, INK), size=15))
    menu = Menu(
        ("account_multiple", Say("常用出行人", "Saved travellers"), Go(travellers.manage)),
        ("clipboard_text", Say("全部订单", "All orders"), tabs.open("all_orders")),
        ("cog", Say("设置", "Settings"), Go(ctrip.screens["settings"])),
    )
    return Page(
        _MemberCard(view),
        List(Card(figures, pad=6), wallet, menu),
        tabs.Bar(view),
    )


@ctrip.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Promotion(
        "🌴",
        Say("说走就走", "Time for a break?"),
        Say("看看哪天的机票最便宜", "See which day is cheapest to fly"),
        Swap(flying.fare_calendar, 0, 1),
    )
