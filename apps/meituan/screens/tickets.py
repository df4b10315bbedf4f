"""Buying cinema tickets: cinemas, showings and seats."""

from datetime import timedelta

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import HALL_COLUMNS, HALL_ROWS, SHOWING_DAYS, Cinema, Seat, Showing
from phoneworld.apps.meituan.parts import minutes
from phoneworld.apps.meituan.records import Purchase
from phoneworld.apps.meituan.screens import films, purchases
from phoneworld.formats import clock, distance, short_date
from phoneworld.kit import (
    Button,
    Card,
    Chip,
    DayStrip,
    Empty,
    Heading,
    Note,
    Page,
    Price,
    Tag,
    TitleBar,
    TotalBar,
    selected,
)
from phoneworld.kit.colors import GREEN, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap

MOST_SEATS = 4


def seat_name(seat: Seat) -> Say:
    return Say(f"{seat[0]}排{seat[1]}座", f"Row {seat[0]} Seat {seat[1]}")


def on_sale(world: World, film_id: int, cinema_id: int, day: int) -> list[Showing]:
    """Days count from the episode's first."""
    elapsed = (world.now - world.start.replace(hour=0, minute=0)) // timedelta(minutes=1)
    return [s for s in meituan.content(world).showings(film_id, cinema_id, day) if day * 1440 + s.start > elapsed]


@meituan.screen
def cinemas(view: View, film_id: int) -> Widget:
    day = view.get("day", 0)

    def row(cinema: Cinema) -> Widget:
        showings = on_sale(view.world, film_id, cinema.id, day)
        price = (
            Row(Price(min(s.price for s in showings), 16), Note(Say("起", "+")), align="baseline") if showings else None
        )
        times = " | ".join(clock(s.start) for s in showings) or Say("当日已无场次", "No more showings that day")
        tags = Row(*(Tag(tag, "#3f8fb5") for tag in cinema.tags), gap=4)
        where = Row(Note(cinema.address), Spacer(), Note(distance(cinema.distance_m)))
        return Card(
            Heading(cinema.name, price, size=15),
            where,
            tags,
            Note(times),
            gap=5,
            on_tap=Go(showtimes, film_id, cinema.id, day),
        )

    days = DayStrip("day", view.world.start.date(), SHOWING_DAYS, day)
    return Page(TitleBar(content(view).films[film_id].title), days, List(Lazy(content(view).cinemas, row)))


@meituan.screen
def showtimes(view: View, film_id: int, cinema_id: int, first_day: int) -> Widget:
    item, cinema, day = content(view).films[film_id], content(view).cinemas[cinema_id], view.get("day", first_day)

    def row(showing: Showing) -> Widget:
        times = Column(
            Text(clock(showing.start), 19, bold=True),
            Note(say("{at}散场", "Ends {at}", at=clock(showing.start + item.minutes))),
            w=84,
        )
        buy = Button(
            Say("购票", "Seats"),
            Go(choose_seats, showing.id),
            "hot",
            h=28,
            label=say("购票：{at}", "Seats: {at}", at=clock(showing.start)),
        )
        return Card(
            Row(times, Column(Text(showing.format, 13), Note(showing.hall), flex=1), Price(showing.price), buy, gap=10)
        )

    rows = [*map(row, on_sale(view.world, film_id, cinema_id, day))] or [
        Empty(Say("当日已无场次", "No more showings that day"), "🎬")
    ]
    stage = Column(
        films.Poster(item, 76, 104),
        Text(item.title, 16, WHITE, True),
        Text(join(item.genre, minutes(item.minutes), cinema.address), 11.5, "#cfcfd8"),
        gap=4,
        pad=12,
        align="center",
        bg=item.tint,
    )
    return Page(
        TitleBar(cinema.name),
        stage,
        DayStrip("day", view.world.start.date(), SHOWING_DAYS, day),
        List(*rows, key=f"day {day}"),
    )


def _seats(view: View) -> tuple[Seat, ...]:
    return view.get("seats", tuple[Seat, ...]())


def toggle_seat(ctx: Context, row: int, column: int) -> None:
    seats = set(_seats(ctx)) ^ {(row, column)}
    if len(seats) > MOST_SEATS:
        ctx.toast(Say(f"一次最多选{MOST_SEATS}个座位", f"At most {MOST_SEATS} seats at a time"))
    else:
        ctx.set(seats=tuple(sorted(seats)))


@meituan.screen
def choose_seats(view: View, showing_id: int) -> Widget:
    showing, chosen = content(view).showing(showing_id), _seats(view)
    mine = (seat for row in view.state.all(Purchase, kind="film", item_id=showing_id) for seat in row.seats)
    taken = content(view).taken_seats(showing_id).union(mine)

    def seat(place: Seat) -> Widget:
        color = "#f58f8b" if place in taken else GREEN if place in chosen else "#d5d5d5"
        flags = ("disabled",) if place in taken else selected(place in chosen)
        return Row(
            Icon("sofa_single", 28, color),
            flex=1,
            h=38,
            justify="center",
            on_tap=Do(toggle_seat, *place),
            label=seat_name(place),
            flags=flags,
        )

    def number(value: int) -> Widget:
        return Row(Note(str(value)), flex=1, justify="center")

    columns = range(1, HALL_COLUMNS + 1)
    rows = (
        Row(number(row), *(seat((row, column)) for column in columns), pad=(4, 0, 14, 0))
        for row in range(1, HALL_ROWS + 1)
    )
    keys = ((Say("可选", "Free"), "#d5d5d5"), (Say("已售", "Taken"), "#f58f8b"), (Say("已选", "Yours"), GREEN))
    legend = Row(
        *(Row(Icon("sofa_single", 16, color), Note(name), gap=3) for name, color in keys),
        gap=18,
        pad=12,
        justify="center",
    )
    screen = Row(
        Note(join(showing.hall, Say("银幕", "screen"), by=" ")),
        h=22,
        margin=(70, 4, 60, 14),
        bg="#e2e2e2",
        radius=(0, 0, 14, 14),
        justify="center",
    )
    when = join(
        short_date(view.world.start + timedelta(days=showing.day)), clock(showing.start), showing.format, by="  "
    )
    picked = (
        Wrap(*(Chip(seat_name(place), Do(toggle_seat, *place), True) for place in chosen), gap=6) if chosen else None
    )
    return Page(
        TitleBar(content(view).cinemas[showing.cinema_id].name),
        List(
            legend,
            screen,
            Row(Spacer(), *map(number, columns), pad=(4, 0, 14, 0)),
            *rows,
            Spacer(10),
            Card(Text(content(view).films[showing.film_id].title, 16, bold=True), Note(when), picked),
        ),
        TotalBar(
            showing.price * len(chosen), "", Say("确认选座", "Confirm seats"), Do(order_seats, showing_id), bool(chosen)
        ),
    )


def order_seats(ctx: Context, showing_id: int) -> None:
    showing, seats = content(ctx).showing(showing_id), _seats(ctx)
    day = ctx.world.start.toordinal() + showing.day
    purchases.ask_to_pay(
        ctx, kind="film", item_id=showing_id, count=len(seats), seats=seats, day=day, total=showing.price * len(seats)
    )
