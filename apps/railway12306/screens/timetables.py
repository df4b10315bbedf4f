"""Finding a train: the list, one train's classes, its stops, and the departure board."""

from phoneworld.apps.railway12306.app import page, pickers, railway12306
from phoneworld.apps.railway12306.content import CLASSES, Train, train_by_id, trains_between
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.screens import booking, orders
from phoneworld.features import Filter, Selector, Sort, Toggles
from phoneworld.features.journeys import (
    DAY,
    DESTINATION,
    DayBar,
    SortBar,
    Timeline,
    day_and_weekday,
    moment,
    route_name,
)
from phoneworld.formats import clock
from phoneworld.kit import DIVIDER, AccentBar, Button, Card, Empty, Group, Link, MenuRow, Page, Price
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, FAINT, GREEN, GREY, INK, ORANGE, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget
from phoneworld.world import CITIES

SOLD_OUT = Say("售完", "Sold out")
NO_TICKET = -1
sorting = Selector[Train](
    railway12306,
    "sort",
    {
        "early": Sort(Say("发时最早", "Earliest"), lambda one: one.leaves),
        "quick": Sort(Say("耗时最短", "Quickest"), lambda one: one.minutes),
        "cheap": Sort(Say("价格最低", "Cheapest"), lambda one: one.lowest_fare),
    },
)


def _filters(day: int) -> Toggles[Train]:
    return Toggles[Train](
        {
            "fast": Filter(Say("只看高铁/动车", "High-speed only"), lambda one: one.high_speed),
            "free": Filter(
                Say("最低席别有票", "Cheapest class on sale"), lambda one: one.seats_left(day, one.cheapest_class)
            ),
        }
    )


def TrainTimes(train: Train) -> Widget:
    return Timeline(train.leaves, train.minutes, train.start, train.end, train.code)


def _left(count: int) -> Say:
    return SOLD_OUT if not count else Say("有票", "Plenty") if count > 20 else Say(f"{count}张", f"{count} left")


def _card(one: Train, day: int, changing: int) -> Widget:
    def availability(name: str) -> Widget:
        left = one.seats_left(day, name)
        return Column(Text(CLASSES[name], 11, SLATE), Text(_left(left), 11.5, GREEN if left else FAINT), flex=1)

    price = Row(Price(one.lowest_fare, 17, ORANGE), w=68, justify="end")
    classes = Row(*(availability(name) for name, _ in one.fares), *[Spacer()] * (3 - len(one.fares)))
    return Card(
        Row(TrainTimes(one), price),
        classes,
        gap=6,
        pad=(12, 9),
        on_tap=Go(train, one.id, day, changing),
        label=one.code,
    )


def _listing(view: View, title: Words, origin: int, destination: int, first_day: int, changing: int) -> Widget:
    day = view.get(DAY, first_day)
    filters = _filters(day)
    to_come = [one for one in trains_between(view.world, origin, destination) if moment(day, one.leaves) > view.now]
    found = sorting.apply(view, filters.apply(view, to_come))
    rows = (
        Lazy(found, lambda one: _card(one, day, changing))
        if found
        else Empty(Say("当天没有符合条件的车次", "No such trains that day"), "🚉")
    )
    fast, free = (name in filters.chosen(view) for name in filters.options)
    return Page(
        AccentBar(title),
        DayBar(view, day, Go(pickers.day, DAY, day)),
        Row(*filters.Chips(view), gap=8, pad=(10, 7), bg=WHITE),
        List(rows, key=f"trains:{day}:{sorting.chosen(view)}:{fast}:{free}"),
        SortBar(view, sorting, "clock_outline", "timer_sand", "currency_cny"),
    )


@page
def trains(view: View, origin: int, destination: int, day: int) -> Widget:
    return _listing(view, route_name(origin, destination), origin, destination, day, NO_TICKET)


@page
def change_trains(view: View, ticket_id: int) -> Widget:
    ticket = view.state.row(Ticket, ticket_id)
    old = train_by_id(view.world, ticket.train_id)
    return _listing(view, Say("改签", "Change ticket"), old.origin, old.destination, ticket.day, ticket_id)


@page
def train(view: View, train_id: int, day: int, changing: int) -> Widget:
    one = train_by_id(view.world, train_id)

    def offer(name: str, cents: int) -> Widget:
        left, label = one.seats_left(day, name), CLASSES[name]
        if changing != NO_TICKET:
            action = Button(
                Say("改签", "Change"),
                Go(orders.confirm_change, changing, train_id, day, name),
                h=30,
                enabled=left > 0,
                label=say("改签{it}", "Change to {it}", it=label),
            )
        else:
            verb = Say("预订", "Book") if left else Say("候补", "Waitlist")
            action = Button(
                verb,
                Go(booking.book, train_id, day, name),
                "solid" if left else "outline",
                h=30,
                label=join(verb, label, by=" "),
            )
        return Row(
            Text(label, 14.5, flex=1),
            Price(cents, 17, ORANGE),
            Row(Text(_left(left), 12, GREEN if left else GREY), w=56, justify="center"),
            action,
            h=58,
            gap=6,
        )

    summary = Card(
        Row(
            Text(day_and_weekday(day), 13, SLATE, flex=1), Link(Say("经停站", "Stops"), Go(stops, train_id), ACCENT_INK)
        ),
        Row(TrainTimes(one)),
    )
    terms = Row(Link(Say("退改签规则", "Refund and change rules"), Go(orders.rules)), pad=(20, 4))
    return Page(AccentBar(one.code), List(summary, Group(*(offer(*fare) for fare in one.fares)), terms))


def _columns(*cells: Words, ink: str = INK) -> Widget:
    return Row(*(Text(cell, 13, ink, flex=1 if at else 1.7) for at, cell in enumerate(cells)), h=42, pad=(16, 0))


@page
def stops(view: View, train_id: int) -> Widget:
    one = train_by_id(view.world, train_id)
    rows = (
        _columns(Say("车站", "Station"), Say("到达", "Arrives"), Say("发车", "Leaves"), ink=GREY),
        DIVIDER,
        _columns(one.start, "--", clock(one.leaves), ink=ACCENT_INK),
        *(_columns(town, clock(at), clock(at + 2 + at % 3)) for town, at in one.stops),
        _columns(one.end, clock(one.leaves + one.minutes), "--", ink=ACCENT_INK),
    )
    return Page(
        AccentBar(say("{code} 时刻表", "{code} timetable", code=one.code)),
        List(Row(TrainTimes(one), pad=16, bg=ACCENT_WASH), *rows),
        bg=WHITE,
    )


@page
def board(view: View) -> Widget:
    city = view.get(DESTINATION, 1)
    found = trains_between(view.world, 0, city) if city else ()
    where = Column(
        MenuRow(
            Say("云州出发，开往", "From Yunzhou to"),
            Go(pickers.city, DESTINATION, city),
            CITIES[city],
            color=ACCENT_INK,
        ),
        pad=(16, 0),
    )
    heading = Column(
        _columns(Say("车站", "Station"), Say("车次", "Train"), Say("开点", "Leaves"), Say("检票口", "Gate"), ink=GREY),
        bg=PAPER,
    )
    rows: list[Widget] = [
        Column(
            _columns(one.start, one.code, clock(one.leaves), one.gate),
            DIVIDER,
            on_tap=Go(stops, one.id),
            label=one.code,
        )
        for one in found
    ]
    return Page(
        AccentBar(Say("车站大屏", "Departures")),
        where,
        heading,
        List(*rows or [Empty(Say("请选择其他城市", "Choose another city"), "🚉")]),
        bg=WHITE,
    )
