"""The home map, and calling or booking a car."""

from collections.abc import Callable
from datetime import timedelta

from phoneworld.apps.didi.app import didi, tabs
from phoneworld.apps.didi.content import CARS, Car, driver_of
from phoneworld.apps.didi.records import NOW, Ride, Usual, fare_for, stage
from phoneworld.apps.didi.screens import account, billing, riding
from phoneworld.features.journeys import day_name, moment, today
from phoneworld.features.maps import MapButton, MapPage, Marker, ends, framing, my_place, spot, street_path
from phoneworld.features.place_search import USUAL, PlaceFinder
from phoneworld.formats import clock, date_and_time, distance
from phoneworld.kit import (
    CHEVRON,
    QUERY,
    STATUS_BAR,
    ActionBar,
    Button,
    Card,
    Chip,
    DayStrip,
    Dropdown,
    FormRow,
    Grid,
    Link,
    MobileInput,
    Note,
    Page,
    Price,
    Promotion,
    Shortcut,
    TextAction,
    Tick,
    TimeSlots,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, GREEN, INK, PAPER, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Handler, Pick, Set, Swap, View
from phoneworld.ui import Column, Emoji, Icon, List, Row, Text, Widget
from phoneworld.world import HOME_CITY, metres_between, places, send_service_text

_RIDER = MobileInput("phone", Say("手机号", "Mobile"), Say("乘车人手机号", "The rider's number"))


@didi.screen
def home(view: View) -> Widget:
    here, usual = my_place(view.world), view.state.row(Usual)
    start = Row(
        Icon("circle_medium", 22, GREEN),
        Text(say("从 {it} 上车", "Pickup at {it}", it=here.name), 13.5, GREEN),
        gap=4,
        pad=(20, 0, 20, 8),
    )
    where = Row(
        Icon("circle_medium", 22, ACCENT),
        Text(Say("输入目的地", "Where to?"), 20, bold=True),
        h=56,
        gap=4,
        pad=(8, 0),
        margin=(12, 0),
        bg=PAPER,
        radius=14,
        on_tap=Go(where_to),
    )
    chips = Row(
        Chip(Say("回家", "Go home"), Go(ride_to, usual.home), radius=15),
        Chip(Say("去公司", "Go to work"), Go(ride_to, usual.work), radius=15),
        gap=8,
        pad=(12, 8),
    )
    airport, station = (
        next(place for place in places(view.world) if place.category == kind) for kind in ("airport", "station")
    )
    services = (
        ("✈️", Say("送机", "Airport"), Go(ride_to, airport.id)),
        ("🚄", Say("送站", "Station"), Go(ride_to, station.id)),
        ("🧾", Say("开发票", "Invoices"), Go(billing.invoices)),
        ("🛡️", Say("安全中心", "Safety"), Go(account.safety)),
    )
    menu = Grid(
        [Shortcut(Emoji(face, 32), name, go) for face, name, go in view.world.shuffled(services, "ride services")], 4
    )
    live = next((row for row in view.state.all(Ride, status="open") if stage(view.world, row) != "booked"), None)
    notice = (
        None
        if live is None
        else Row(
            Text(riding.STAGES[stage(view.world, live)], 13.5, ACCENT_INK, True, flex=1),
            CHEVRON,
            pad=10,
            margin=(12, 0, 12, 8),
            bg=ACCENT_WASH,
            radius=10,
            on_tap=Go(riding.trip, live.id),
        )
    )
    cars = (Marker((here.x + dx, here.y + dy), "car", SLATE) for dx, dy in ((-620, 330), (540, -480), (380, 700)))
    city = Row(Row(Text(HOME_CITY, 14, bold=True), pad=(12, 6), bg=WHITE, radius=16), pad=(12, STATUS_BAR + 6, 12, 0))
    return MapPage(
        view,
        (*spot(here), 6),
        city,
        notice,
        start,
        where,
        chips,
        menu,
        tabs.Bar(view),
        markers=[Marker(spot(here), "human_handsup", GREEN, Say("在这里上车", "Pickup point")), *cars],
    )


def _usual_chips(view: View, on_pick: Callable[[int], Handler]) -> list[Widget]:
    return [Chip(name, on_pick(getattr(view.state.row(Usual), key))) for key, name in USUAL.items()]


@didi.screen_with(focus=QUERY)
def where_to(view: View) -> Widget:
    def on_pick(id: int) -> Handler:
        return Swap(ride_to, id)

    return PlaceFinder(view, Say("你要去哪儿", "Where to?"), on_pick, *_usual_chips(view, on_pick))


@didi.screen_with(focus=QUERY)
def choose_pickup(view: View) -> Widget:
    def on_pick(id: int) -> Handler:
        return Pick("start", id)

    return PlaceFinder(view, Say("你在哪儿上车", "Pickup point"), on_pick, *_usual_chips(view, on_pick))


def booked_words(booked: int) -> Say:
    return join(day_name(booked // 1440), clock(booked), by=" ")


@didi.screen
def ride_to(view: View, place_id: int) -> Widget:
    start, end = places(view.world)[view.get("start", my_place(view.world).id)], places(view.world)[place_id]
    chosen = view.get("car", "express")
    booked = view.get("booked", NOW)
    rider = view.get("rider", "")
    metres = metres_between(start, end)

    def offer(key: str, car: Car) -> Widget:
        words = Column(
            Text(car.name, 15, bold=True),
            Note(say("{n}座 · 约{wait}分钟接驾", "{n} seats · {wait} min away", n=car.seats, wait=car.wait)),
            flex=1,
        )
        return Row(
            Emoji(car.picture, 34),
            words,
            Price(fare_for(metres, key).total, 18, INK),
            Tick(key == chosen),
            gap=10,
            pad=(14, 4),
            bg=ACCENT_WASH if key == chosen else None,
            on_tap=Set("car", key),
            role="radio",
            flags=("checked",) * (key == chosen),
        )

    journey = Column(
        Row(
            Icon("circle_medium", 18, GREEN),
            Text(start.name, 13.5, flex=1),
            Text(Say("修改", "Change"), 12, ACCENT_INK),
            h=30,
            on_tap=Go(choose_pickup),
        ),
        Row(Icon("circle_medium", 18, ACCENT), Text(end.name, 13.5, bold=True, flex=1), Note(distance(metres)), h=26),
        flex=1,
        pad=(6, 2, 10, 2),
        bg=WHITE,
        radius=12,
        on_tap=IGNORE,
    )
    top = Row(
        MapButton("chevron_left", Say("返回", "Back"), Back()),
        journey,
        gap=8,
        pad=(10, STATUS_BAR + 4, 10, 0),
        align="start",
    )
    options = Row(
        Dropdown(booked_words(booked) if booked else Say("现在出发", "Leave now"), Go(choose_time), bool(booked)),
        Dropdown(rider or Say("本人乘车", "For me"), Go(choose_rider), bool(rider)),
        Link(Say("计价规则", "Rates"), Go(billing.rates)),
        pad=(14, 0),
        justify="between",
    )
    call = ActionBar(
        Button(
            Say("确认预约", "Book ride") if booked else Say("立即呼叫", "Request now"),
            Do(call_car, start.id, place_id),
            flex=1,
        )
    )
    path = street_path(start, end)
    return MapPage(
        view,
        framing(path),
        top,
        *(offer(*item) for item in CARS.items()),
        options,
        call,
        path=path,
        markers=ends(start, end),
    )


@didi.screen
def choose_time(view: View) -> Widget:
    day, soonest = today(view) + view.get("ahead", 0), today(view) * 1440 + view.now.hour * 60 + view.now.minute + 30
    slots = [minute for minute in range(5 * 60, 24 * 60, 30) if day * 1440 + minute > soonest]
    now = TextAction(Say("现在", "Now"), Pick("booked", NOW), ACCENT_INK)
    times = List(TimeSlots(slots, -1, lambda minute: Pick("booked", day * 1440 + minute)), key=f"slots:{day}")
    return Page(
        TitleBar(Say("预约出发时间", "Pickup time"), now),
        DayStrip("ahead", view.now.date(), 3, day - today(view)),
        times,
        bg=WHITE,
    )


@didi.screen
def choose_rider(view: View) -> Widget:
    form = Card(
        FormRow(view, _RIDER),
        Row(
            Button(Say("本人乘车", "For me"), Pick("rider", ""), "outline", h=36, flex=1),
            Button(Say("确定", "Use this number"), Do(set_rider), h=36, flex=1),
            gap=8,
        ),
    )
    return Page(
        TitleBar(Say("选择乘车人", "Who is riding?")),
        List(form, account.ContactRows(view, lambda contact: Pick("rider", contact.phone))),
    )


def set_rider(ctx: Context) -> None:
    if typed := submitted(ctx, [_RIDER]):
        ctx.run(Pick("rider", "" if typed["phone"] == ctx.world.owner.phone else typed["phone"]))


def call_car(ctx: Context, start: int, end: int) -> None:
    car, booked = ctx.get("car", "express"), ctx.get("booked", NOW)
    at = moment(*divmod(booked, 1440)) if booked else ctx.now + timedelta(minutes=CARS[car].wait)
    if start == end:
        ctx.toast(Say("起点和终点不能相同", "You are already there"))
    elif at <= ctx.now:
        ctx.toast(Say("预约时间已过", "That time has passed"))
    elif not booked and any(stage(ctx.world, row) in ("coming", "riding") for row in ctx.state.all(Ride)):
        ctx.toast(Say("你有进行中的行程", "You already have a ride under way"))
    else:
        ride = ctx.state.add(
            Ride(
                start=start,
                end=end,
                car=car,
                booked=booked,
                rider=ctx.get("rider", ""),
                called_at=ctx.now,
                pickup_at=at,
            )
        )
        driver = driver_of(ctx.world.seed, ride.id)
        send_service_text(
            ctx,
            say(
                "{who}已接单，车牌{plate}，{at}来接。",
                "{who} accepted. Plate {plate}, pickup at {at}.",
                who=driver.name,
                plate=driver.plate,
                at=date_and_time(at),
            ),
        )
        ctx.swap(riding.trip, ride.id)


@didi.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Promotion(
        "🚕",
        Say("安心出行", "Ride with peace of mind"),
        Say("添加紧急联系人，守护每一程", "Add an emergency contact"),
        Swap(account.safety),
    )
