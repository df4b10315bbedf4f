"""The home page, the services and the owner's page."""

from phoneworld.apps.railway12306.app import HEADER, page, passengers, pickers, railway12306, tabs
from phoneworld.apps.railway12306.records import Ticket, is_upcoming, time_left
from phoneworld.apps.railway12306.screens import dining, orders, timetables, waiting
from phoneworld.features.forms import ServiceCard
from phoneworld.features.journeys import DAYS_ON_SALE, km_between, route_name, search_journey, today
from phoneworld.kit import (
    CHEVRON,
    DIVIDER,
    STATUS_BAR,
    Card,
    Destination,
    Heading,
    IconMenu,
    Menu,
    Note,
    OwnerHeader,
    Page,
    Picture,
    Promotion,
    TitleBar,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import DeepLink, Do, Go, Swap, View
from phoneworld.ui import Column, Emoji, Icon, List, Row, Text, Widget

_TRIP_SERVICES: tuple[Destination, ...] = (
    ("bed", Say("酒店住宿", "Hotels"), DeepLink("ctrip", "hotel_search")),
    ("car", Say("约车", "Rides"), DeepLink("didi", "home")),
    ("map_marker_radius", Say("车站导航", "Map"), DeepLink("amap", "home")),
)


def _station_services() -> list[Destination]:
    return [
        ("monitor_dashboard", Say("车站大屏", "Departures"), Go(timetables.board)),
        ("timer_sand", Say("候补订单", "Waitlist"), Go(waiting.waitlist)),
        ("food", Say("餐饮特产", "Meals"), Go(dining.meal_trips)),
        ("account_multiple", Say("乘车人", "Passengers"), Go(passengers.manage)),
        ("book_open_variant", Say("退改规则", "Rules"), Go(orders.rules)),
    ]


@page
def home(view: View) -> Widget:
    slogan = Column(
        Text(Say("坐着火车看山河", "See the country by rail"), 21, WHITE, True),
        Text(say("{n}天内车票正在发售", "On sale up to {n} days ahead", n=DAYS_ON_SALE), 12, WHITE),
        flex=1,
        gap=3,
    )
    banner = Row(slogan, Emoji("🚄", 72), pad=(20, STATUS_BAR + 12, 20, 14), bg=HEADER)
    search = Row(
        Text(Say("查询车票", "Search trains"), 17, WHITE, True),
        h=44,
        bg=ACCENT,
        radius=6,
        justify="center",
        on_tap=Do(search_journey, timetables.trains),
    )
    form = Card(Text(Say("火车票", "Train tickets"), 15, ACCENT_INK, True), pickers.Form(view), search, pad=16)
    coming = [row for row in view.state.all(Ticket) if is_upcoming(view.world, row)]
    nearest = (
        [
            Column(Heading(Say("我的行程", "Next trip")), pad=(16, 8, 16, 2)),
            orders.TicketCard(view, min(coming, key=lambda row: time_left(view.world, row))),
        ]
        if coming
        else []
    )
    menu = IconMenu(view.world.shuffled([*_station_services(), *_TRIP_SERVICES], "rail services"))
    return Page(banner, List(form, Card(menu, pad=6), *nearest), tabs.Bar(view))


@page
def services(view: View) -> Widget:
    def getaway(city: int) -> Widget:
        picture = Picture("🌊🏯🌄🌲"[city - 1], "#e3f0ff", 96, 58, 6)
        words = Column(Text(route_name(0, city), 15, lines=2), Note(f"{km_between(0, city)} km"), flex=1, gap=4)
        row = Row(picture, words, Icon("train", 20, ACCENT), CHEVRON, gap=10, pad=(15, 9))
        return Column(row, DIVIDER, bg=WHITE, on_tap=Go(timetables.trains, 0, city, today(view) + 1))

    own = Card(Heading(Say("站车服务", "Station and train")), IconMenu(_station_services()))
    others = Card(Heading(Say("行程服务", "Around your trip")), IconMenu(_TRIP_SERVICES))
    return Page(
        TitleBar(Say("出行服务", "Services"), bg=ACCENT, ink=WHITE, back=False),
        List(own, ServiceCard(view, Say("温馨服务", "Passenger care")), others, *map(getaway, range(1, 5))),
        tabs.Bar(view),
    )


@page
def me(view: View) -> Widget:
    points = sum(row.price for row in view.state.all(Ticket, refunded=False)) // 20
    header = OwnerHeader(view, say("{n}积分", "{n} points", n=points), HEADER)
    *often_used, passengers_entry, rules_entry = _station_services()
    menu = Menu(
        ("ticket_confirmation", Say("我的车票", "My tickets"), tabs.open("tickets")),
        rules_entry,
        passengers_entry,
        ("cog", Say("设置", "Settings"), Go(railway12306.screens["settings"])),
    )
    shortcuts = Card(Heading(Say("常用功能", "Often used")), IconMenu([*often_used, passengers_entry]))
    return Page(header, List(shortcuts, menu), tabs.Bar(view))


@railway12306.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Promotion(
        "🍱",
        Say("热餐送到座位", "Hot meals at your seat"),
        Say("开车前即可预订", "Order before you board"),
        Swap(dining.meal_trips),
    )
