"""Bookings that exist: check-in, baggage, refunds and cancelling."""

from typing import Any

from phoneworld.apps.ctrip.app import BLUE, ctrip, page, tabs
from phoneworld.apps.ctrip.content import CABINS, flight_by_id, hotel_by_id
from phoneworld.apps.ctrip.records import BAGS, INSURANCE, PAYEE, Booking, Stay
from phoneworld.apps.ctrip.screens import flying, lodging
from phoneworld.apps.ctrip.screens.parts import ShareButton, TabTitle
from phoneworld.features import Cancellation, Charge
from phoneworld.features.journeys import day_name, moment, route_name, today
from phoneworld.formats import clock, money
from phoneworld.kit import (
    CHEVRON,
    AccentBar,
    ActionBar,
    Button,
    Card,
    ChoiceRow,
    Dialog,
    Fact,
    Glyph,
    Note,
    Page,
    Picture,
    Price,
    Sheet,
    Tabs,
    selected,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, FAINT, INK, LINE, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, Set, View, World
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget
from phoneworld.world import reference

NO_REFUND = Say("该票价不可退票", "This fare cannot be refunded")
SEAT_ROWS = range(11, 23)
_REFUNDED = Say("机票已退款", "Flight refunded")
_LAPSED = Say("该订单已失效", "This booking is no longer valid")


def _is_live(world: World, row: Booking) -> bool:
    return not row.refunded and moment(row.day, flight_by_id(world, row.flight_id).leaves) > world.now


flight_refund = Cancellation(
    ctrip,
    Booking,
    "refund_flight",
    allowed=_is_live,
    changes=lambda row, reason: {"refunded": True},
    refund=lambda world, row: Charge(PAYEE, _REFUNDED, row.total - row.refund_fee),
    done=_REFUNDED,
    refused=_LAPSED,
)
stay_refund = Cancellation(
    ctrip,
    Stay,
    "confirm_cancel",
    allowed=lambda world, row: not row.cancelled,
    changes=lambda row, reason: {"cancelled": True},
    refund=lambda world, row: Charge(PAYEE, Say("酒店退款", "Hotel refund"), row.total),
)


def _flight_status(view: View, row: Booking) -> Say:
    if not _is_live(view.world, row):
        return Say("已退票", "Refunded") if row.refunded else Say("已出行", "Flown")
    return Say("已值机", "Checked in") if row.seat else Say("已出票", "Ticketed")


def _stay_status(view: View, row: Stay) -> Say:
    if row.cancelled:
        return Say("已取消", "Cancelled")
    return Say("已完成", "Completed") if row.day < today(view) else Say("待入住", "Confirmed")


def _card(view: View, row: Booking | Stay) -> Widget:
    if isinstance(row, Booking):
        flight = flight_by_id(view.world, row.flight_id)
        icon = "airplane"
        title = route_name(flight.origin, flight.destination)
        status = _flight_status(view, row)
        go = Go(flight_order, row.id)
        lines = (
            join(day_name(row.day), clock(flight.leaves), flight.code),
            join(row.traveller, CABINS[row.cabin].name),
        )
    else:
        hotel = hotel_by_id(view.world, row.hotel_id)
        icon, title, status, go = "office_building", hotel.name, _stay_status(view, row), Go(stay_order, row.id)
        lines = (lodging.stay_words(row.day, row.nights), hotel.rooms[row.room].name)
    heading = Row(
        Glyph(icon, BLUE, 22, 11), Text(title, 14.5, bold=True, lines=2, flex=1), Text(status, 12, ACCENT_INK), gap=8
    )
    return Card(
        heading,
        Row(Column(*(Text(line, 12.5, SLATE) for line in lines), flex=1, gap=2), Price(row.total, 17, INK)),
        on_tap=go,
    )


@page
def all_orders(view: View) -> Widget:
    tab = view.get("tab", "all")
    rows: list[Booking | Stay] = [
        *(view.state.all(Booking) if tab != "hotels" else ()),
        *(view.state.all(Stay) if tab != "flights" else ()),
    ]
    kinds = Tabs(
        "tab",
        (("all", Say("全部", "All")), ("flights", Say("机票", "Flights")), ("hotels", Say("酒店", "Hotels"))),
        tab,
    )
    cards = Lazy(sorted(rows, key=lambda row: -row.day), lambda row: _card(view, row))
    return Page(
        TabTitle(Say("我的行程", "My trips")),
        kinds,
        List(cards, key=tab),
        tabs.Bar(view),
    )


def _status_band(status: Words) -> Widget:
    return Row(Text(status, 23, WHITE, True), pad=(18, 4, 18, 16), bg=ACCENT)


@page
def flight_order(view: View, id: int) -> Widget:
    row = view.state.row(Booking, id)
    flight = flight_by_id(view.world, row.flight_id)
    cabin = CABINS[row.cabin]
    number = reference(view.world, "flight", id, 10)
    facts = Card(
        Fact(Say("出行人", "Traveller"), row.traveller),
        Fact(Say("舱位", "Fare"), cabin.name),
        Fact(Say("座位", "Seat"), row.seat or Say("未选座", "Not chosen")),
        Fact(Say("行李", "Baggage"), flying.baggage_terms(cabin.kilos + row.extra_kilos)),
        Fact(Say("保险", "Insurance"), money(INSURANCE)) if row.insured else None,
        Fact(Say("退票规则", "Refunds"), flying.refund_terms(cabin) if cabin.refundable else NO_REFUND),
        Fact(Say("总额", "Total"), money(row.total), ACCENT_INK),
        Column(Fact(Say("票号", "Ticket number"), number), on_tap=Copy(number)),
        gap=10,
    )
    actions = ActionBar(
        Button(Say("退票", "Refund"), Go(refund_flight, id), "outline", flex=1, enabled=cabin.refundable),
        Button(Say("加行李", "Bags"), Go(baggage, id), "outline", flex=1, enabled=not row.extra_kilos),
        Button(Say("值机选座", "Check in"), Go(check_in, id), flex=1.2),
    )
    share = ShareButton(join(day_name(row.day), flight.code), Go(flight_order, id))
    return Page(
        AccentBar(Say("订单详情", "Booking"), share),
        List(_status_band(_flight_status(view, row)), flying.FlightSummary(flight, row.day), facts),
        actions if _is_live(view.world, row) else None,
    )


def _amend(ctx: Context, id: int, cents: int, title: Words, **fields: Any) -> None:
    """Closes the screen that asked, and changes a booking whose flight has not left."""
    row = ctx.state.row(Booking, id)
    ctx.back()
    if not _is_live(ctx.world, row):
        ctx.toast(_LAPSED)
        return
    ctx.state.update(row, **fields)
    if cents:
        ctx.pay(PAYEE, title, cents, "balance")
    ctx.toast(title)


@ctrip.layer
def refund_flight(view: View, id: int) -> Widget:
    row = view.state.row(Booking, id)
    message = say(
        "手续费{fee}，退回{sum}",
        "The fee is {fee}, and you get back {sum}.",
        fee=money(row.refund_fee),
        sum=money(row.total - row.refund_fee),
    )
    return Dialog(
        Say("确认退票？", "Refund this ticket?"),
        message,
        Say("确认退票", "Refund"),
        Do(flight_refund.cancel, id),
    )


@ctrip.layer
def baggage(view: View, id: int) -> Widget:
    chosen = view.get("kilos", 0)
    rows = (
        ChoiceRow(f"{kilos} kg", kilos == chosen, Set("kilos", kilos), money(cents)) for kilos, cents in BAGS.items()
    )
    return Sheet(
        Say("加购行李额（限一次）", "Extra baggage (once only)"),
        *rows,
        footer=ActionBar(
            Button(Say("余额支付", "Pay from wallet"), Do(buy_baggage, id, chosen), flex=1, enabled=chosen > 0)
        ),
    )


def buy_baggage(ctx: Context, id: int, kilos: int) -> None:
    if ctx.state.row(Booking, id).extra_kilos:  # through a shared link, while this sheet waited
        ctx.back()
        ctx.toast(Say("行李额只能加购一次", "Baggage can be added only once"))
    else:
        _amend(ctx, id, BAGS[kilos], Say("已加购行李额", "Baggage added"), extra_kilos=kilos)


@page
def check_in(view: View, id: int) -> Widget:
    row = view.state.row(Booking, id)
    flight, chosen = flight_by_id(view.world, row.flight_id), view.get("seat", row.seat)
    others = {
        other.seat
        for other in view.state.all(Booking, flight_id=row.flight_id, day=row.day, refunded=False)
        if other.id != id
    }

    def seat(name: str) -> Widget:
        taken, on = flight.is_taken(row.day, name) or name in others, name == chosen
        face = Text(name, 11, WHITE if on else FAINT if taken else ACCENT_INK)
        return Row(
            face,
            w=40,
            h=36,
            bg=ACCENT if on else LINE if taken else ACCENT_WASH,
            radius=(10, 10, 4, 4),
            justify="center",
            on_tap=Set("seat", name),
            flags=("disabled",) if taken else selected(on),
        )

    def seats(number: int) -> Widget:
        return Row(
            *(Spacer(20) if letter == " " else seat(f"{number}{letter}") for letter in "ABC DEF"),
            gap=6,
            pad=(0, 4),
            justify="center",
        )

    legend = Row(
        Note(join(flight.code, Say("A、F靠窗，灰色已被占用", "A and F are windows; grey is taken"))),
        pad=10,
        justify="center",
        bg=PAPER,
    )
    confirm = Button(
        join(Say("确认值机", "Check in"), chosen, by=" "), Do(take_seat, id, chosen), flex=1, enabled=bool(chosen)
    )
    return Page(
        AccentBar(Say("值机选座", "Choose a seat")), legend, List(Lazy(SEAT_ROWS, seats)), ActionBar(confirm), bg=WHITE
    )


def take_seat(ctx: Context, id: int, seat: str) -> None:
    _amend(ctx, id, 0, Say("值机成功", "Checked in"), seat=seat)


@page
def stay_order(view: View, id: int) -> Widget:
    row = view.state.row(Stay, id)
    hotel, code = hotel_by_id(view.world, row.hotel_id), reference(view.world, "stay", id)
    room = hotel.rooms[row.room]
    where = Card(
        Row(
            Picture(hotel.picture, "#e0f0ff", 56, key=hotel.name),
            Column(Text(hotel.name, 15, bold=True, lines=2), Note(hotel.address), flex=1),
            CHEVRON,
            gap=10,
        ),
        on_tap=Go(lodging.hotel, hotel.id, today(view) + 1, 1),
    )
    facts = Card(
        Fact(Say("日期", "Dates"), lodging.stay_words(row.day, row.nights)),
        Fact(Say("房型", "Room"), room.name),
        Fact(Say("政策", "Terms"), lodging.room_terms(room)),
        Fact(Say("入住人", "Guests"), join(*row.guests, by=", ")),
        Fact(Say("总额", "Total"), money(row.total), ACCENT_INK),
        Column(Fact(Say("确认号", "Confirmation"), code), on_tap=Copy(code)),
        gap=10,
    )
    action = ActionBar(
        Button(Say("取消订单", "Cancel booking"), Go(confirm_cancel, id), "outline", flex=1, enabled=room.cancellable)
    )
    return Page(
        AccentBar(Say("订单详情", "Booking")),
        List(_status_band(_stay_status(view, row)), where, facts),
        action if not row.cancelled and row.day >= today(view) else None,
    )


@ctrip.layer
def confirm_cancel(view: View, id: int) -> Widget:
    message = say("{sum}将退回钱包", "{sum} goes back to your wallet.", sum=money(view.state.row(Stay, id).total))
    return Dialog(
        Say("取消该订单？", "Cancel this stay?"),
        message,
        Say("确认取消", "Cancel it"),
        Do(stay_refund.cancel, id),
        Say("再想想", "Keep it"),
    )
