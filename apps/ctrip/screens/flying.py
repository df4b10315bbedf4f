"""Finding a flight, choosing its fare, and booking it."""

from phoneworld.apps.ctrip.app import BLUE, ctrip, page, pickers, travellers
from phoneworld.apps.ctrip.content import AIRLINES, CABINS, Cabin, Flight, flight_by_id, flights_between
from phoneworld.apps.ctrip.records import INSURANCE, PAYEE, TAX, Booking, fare_for
from phoneworld.apps.ctrip.screens import orders
from phoneworld.apps.ctrip.screens.parts import Banner
from phoneworld.features import Charge, Filter, PaymentStep, Selector, Sort
from phoneworld.features.journeys import (
    DAY,
    DayBar,
    SortBar,
    Timeline,
    chosen_journey,
    day_and_weekday,
    day_name,
    days_on_sale,
    moment,
    route_name,
    search_journey,
)
from phoneworld.features.travellers import chosen_travellers
from phoneworld.formats import clock, money
from phoneworld.kit import (
    CHEVRON,
    AccentBar,
    Button,
    Card,
    Empty,
    Fact,
    Group,
    Link,
    Menu,
    Note,
    Page,
    Price,
    SwitchRow,
    Tag,
    TotalBar,
)
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, GREEN, GREY, ORANGE, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget
from phoneworld.world import CITIES, send_service_text

sorting = Selector[Flight](
    ctrip,
    "sort",
    {
        "early": Sort(Say("从早到晚", "Earliest"), lambda one: one.leaves),
        "cheap": Sort(Say("低价优先", "Cheapest"), lambda one: one.base),
        "quick": Sort(Say("耗时最短", "Quickest"), lambda one: one.minutes),
    },
)


def _flown_by(airline: int) -> Filter[Flight]:
    return Filter(AIRLINES[airline][1], lambda one: one.airline == airline)


airlines = Selector[Flight](
    ctrip,
    "airline",
    {-1: Filter(Say("不限", "Any")), **{n: _flown_by(n) for n in range(len(AIRLINES))}},
    sheet="choose_airline",
    title=Say("航空公司", "Airline"),
)


def FlightTimes(flight: Flight) -> Widget:
    start, end = (
        join(CITIES[city], f"T{terminal}", by=" ")
        for city, terminal in zip((flight.origin, flight.destination), flight.terminals, strict=True)
    )
    return Timeline(flight.leaves, flight.minutes, start, end, Say("直飞", "Direct"))


def Carrier(flight: Flight, *trailing: Widget) -> Widget:
    _, name, color = AIRLINES[flight.airline]
    return Row(Icon("airplane", 14, color), Text(join(name, flight.code, by=" "), 12, SLATE, flex=1), *trailing, gap=4)


def refund_terms(cabin: Cabin) -> Say:
    if not cabin.refundable:
        return Say("不可退票", "Non-refundable")
    if not cabin.fee_percent:
        return Say("免费退票", "Free refund")
    return say("退票费{n}%", "{n}% refund fee", n=cabin.fee_percent)


def baggage_terms(kilos: int) -> Say:
    return say("托运行李{n}kg", "{n} kg checked", n=kilos) if kilos else Say("无免费托运", "No checked bag")


@page
def flight_search(view: View) -> Widget:
    origin, destination, _ = chosen_journey(view)
    banner = Banner(Say("下一站，去远方", "Where next?"), "🛫")
    form = Card(
        Text(Say("单程", "One way"), 15, ACCENT_INK, True),
        pickers.Form(view),
        Button(Say("查询", "Search flights"), Do(search_journey, flights), h=46),
        pad=16,
    )
    calendar = (
        Menu(("calendar_month", Say("低价日历", "Low fare calendar"), Go(fare_calendar, origin, destination)))
        if origin != destination
        else None
    )
    others = [city for city in range(len(CITIES)) if city not in (origin, destination)][:4]
    elsewhere: tuple[Widget, ...] = (
        Text(Say("更多航线", "More routes"), 15, bold=True),
        *(
            Row(Text(route_name(origin, city), 14, flex=1), CHEVRON, h=38, on_tap=Go(fare_calendar, origin, city))
            for city in others
        ),
    )
    return Page(AccentBar(Say("机票", "Flights")), List(banner, form, calendar, Card(*elsewhere)))


@page
def fare_calendar(view: View, origin: int, destination: int) -> Widget:
    cheapest = min(flights_between(view.world, origin, destination), key=lambda flight: flight.base)

    def row(day: int) -> Widget:
        fare = cheapest.fare(day)
        bar = Row(w=20 + (fare // 100 - cheapest.base) * 0.6, h=8, bg="#8cc6fb", radius=4)
        return Row(
            Row(Text(day_and_weekday(day), 13.5), w=112),
            bar,
            Spacer(),
            Price(fare, 16, ACCENT_INK),
            h=44,
            pad=(16, 0),
            on_tap=Go(flights, origin, destination, day),
        )

    return Page(
        AccentBar(route_name(origin, destination)),
        Row(Note(Say("每日最低票价，不含税费", "Each day's lowest fare, before tax")), pad=(16, 8), bg=ACCENT_WASH),
        List(Lazy(days_on_sale(view)[1:], row)),
        bg=WHITE,
    )


@page
def flights(view: View, origin: int, destination: int, first_day: int) -> Widget:
    day = view.get(DAY, first_day)
    to_come = [one for one in flights_between(view.world, origin, destination) if moment(day, one.leaves) > view.now]
    found = sorting.apply(view, airlines.apply(view, to_come))

    def card(one: Flight) -> Widget:
        return Card(
            Row(FlightTimes(one), Row(Price(one.fare(day), 20, ACCENT_INK), w=76, justify="end")),
            Carrier(one),
            gap=4,
            pad=(12, 10),
            on_tap=Go(fares, one.id, day),
            label=one.code,
        )

    filters = Row(
        airlines.Dropdown(view, Say("航空公司", "Airline")),
        Link(Say("低价日历", "Low fares"), Go(fare_calendar, origin, destination), ACCENT_INK),
        pad=(14, 0),
        justify="between",
        bg=WHITE,
    )
    rows = Lazy(found, card) if found else Empty(Say("当天没有符合条件的航班", "No such flights that day"), "🛫")
    return Page(
        AccentBar(route_name(origin, destination)),
        DayBar(view, day, Go(pickers.day, DAY, day)),
        filters,
        List(rows, key=f"flights:{day}:{sorting.chosen(view)}:{airlines.chosen(view)}"),
        SortBar(view, sorting, "clock_outline", "currency_cny", "timer_sand"),
    )


def FlightSummary(flight: Flight, day: int) -> Widget:
    return Card(Carrier(flight, Text(day_and_weekday(day), 12.5, bold=True)), Row(FlightTimes(flight)))


@page
def fares(view: View, flight_id: int, day: int) -> Widget:
    flight = flight_by_id(view.world, flight_id)

    def offer(key: str, cabin: Cabin) -> Widget:
        terms = Row(
            Tag(baggage_terms(cabin.kilos), BLUE if cabin.kilos else GREY),
            Tag(refund_terms(cabin), GREY if cabin.fee_percent else GREEN),
            gap=5,
        )
        words = Column(
            Row(Price(flight.fare(day, key), 22, ACCENT_INK), Text(cabin.name, 13), gap=8), terms, flex=1, gap=5
        )
        order = Row(
            Text(Say("订", "Book"), 15, WHITE, True),
            w=52,
            h=42,
            bg=ORANGE,
            radius=6,
            justify="center",
            on_tap=Go(book_flight, flight_id, day, key),
            label=say("订{it}", "Book {it}", it=cabin.name),
        )
        return Card(Row(words, order))

    return Page(
        AccentBar(route_name(flight.origin, flight.destination)),
        List(FlightSummary(flight, day), *(offer(*item) for item in CABINS.items())),
    )


def _drafts(view: View, flight_id: int, day: int, cabin: str) -> list[Booking]:
    flight, insured = flight_by_id(view.world, flight_id), view.get("insured", False)
    return [
        Booking(
            flight_id=flight_id,
            day=day,
            cabin=cabin,
            traveller=person.name,
            fare=fare_for(flight, day, cabin, person.kind),
            insured=insured,
        )
        for person in chosen_travellers(view)
    ]


@page
def book_flight(view: View, flight_id: int, day: int, cabin: str) -> Widget:
    flight, insured, terms = flight_by_id(view.world, flight_id), view.get("insured", False), CABINS[cabin]
    facts = Card(
        Fact(terms.name, money(flight.fare(day, cabin))),
        Fact(Say("机建燃油（每人）", "Tax, each"), money(TAX)),
        Note(join(baggage_terms(terms.kilos), refund_terms(terms), Say("儿童半价", "Children pay half")), 2),
    )
    cover = Group(
        SwitchRow(
            Say("航空意外险", "Travel insurance"),
            insured,
            Set("insured", not insured),
            say("{sum}/人", "{sum} each", sum=money(INSURANCE)),
        )
    )
    total = sum(row.total for row in _drafts(view, flight_id, day, cabin))
    return Page(
        AccentBar(Say("填写订单", "Your booking")),
        List(
            FlightSummary(flight, day),
            facts,
            travellers.Chosen(view, lambda person: fare_for(flight, day, cabin, person.kind)),
            cover,
        ),
        TotalBar(total, "", Say("去支付", "Continue"), Do(submit_flight, flight_id, day, cabin)),
    )


def submit_flight(ctx: Context, flight_id: int, day: int, cabin: str) -> None:
    rows = _drafts(ctx, flight_id, day, cabin)
    flyers = {row.traveller for row in ctx.state.all(Booking, flight_id=flight_id, day=day, refunded=False)}
    if not rows:
        ctx.toast(Say("请选择出行人", "Choose who is travelling"))
    elif any(row.traveller in flyers for row in rows):
        ctx.toast(Say("出行人已预订该航班", "A traveller is already on this flight"))
    else:
        choices = ctx.entry.values
        ctx.go(payment.page, flight_id, day, cabin)
        ctx.set(**choices)


def _due(view: View, flight_id: int, day: int, cabin: str) -> list[Charge]:
    code, rows = flight_by_id(view.world, flight_id).code, _drafts(view, flight_id, day, cabin)
    if not rows:  # the travellers were deleted in another app meanwhile
        return []
    return [Charge(PAYEE, code, sum(row.total for row in rows), join(code, day_name(day), CABINS[cabin].name))]


def _paid(ctx: Context, flight_id: int, day: int, cabin: str) -> None:
    rows = [ctx.state.add(row) for row in _drafts(ctx, flight_id, day, cabin)]
    flight = flight_by_id(ctx.world, flight_id)
    send_service_text(
        ctx,
        say(
            "已出票：{day} {code} {route}，{at}起飞。",
            "Ticketed: {code}, {route}, {day} at {at}.",
            day=day_name(day),
            code=flight.code,
            route=route_name(flight.origin, flight.destination),
            at=clock(flight.leaves),
        ),
    )
    ctx.close(payment.page, book_flight, fares, flights)
    ctx.go(orders.flight_order, rows[0].id)


payment = PaymentStep(ctrip, "pay_flight", _due, _paid)
