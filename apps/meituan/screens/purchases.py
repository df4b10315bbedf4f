"""Paying for, showing and refunding what is not takeaway: vouchers, tickets and hotel bookings."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.parts import DealPicture, HotelPicture, SightPicture
from phoneworld.apps.meituan.records import Purchase
from phoneworld.apps.meituan.screens import deals, films, hotels, sight_page, tickets
from phoneworld.features import Cancellation, Charge, PaymentStep
from phoneworld.formats import clock, money, short_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Dialog,
    Fact,
    Note,
    Page,
    Price,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, ORANGE, SLATE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, View, World
from phoneworld.ui import Column, List, QrCode, Row, Text, Widget
from phoneworld.world import reference, send_service_text

Draft = tuple[tuple[str, Any], ...]
"""The fields of a `Purchase` that is yet to be paid for."""
REFUNDED = Say("退款成功", "Refunded")
CODE_NAMES = {
    "deal": Say("券码", "Voucher code"),
    "film": Say("取票码", "Pick-up code"),
    "hotel": Say("确认号", "Confirmation"),
    "sight": Say("入园码", "Entry code"),
}


class Summary(NamedTuple):
    seller: Say
    title: Say
    picture: Widget
    facts: tuple[tuple[Say, Words], ...]
    refundable: bool


def summarise(world: World, row: Purchase) -> Summary:
    everything, day = meituan.content(world), row.day or row.bought_at.date()
    if row.kind == "deal":
        deal = everything.deals[row.item_id]
        facts = (
            (Say("数量", "Vouchers"), str(row.count)),
            (Say("有效期至", "Valid until"), short_date(day + timedelta(days=deal.valid_days))),
        )
        return Summary(deal.venue, deal.title, DealPicture(deal, 56), facts, True)
    if row.kind == "film":
        showing = everything.showing(row.item_id)
        film, seats = everything.films[showing.film_id], join(*map(tickets.seat_name, row.seats), by=Say("、", "; "))
        when = (
            (Say("场次", "Showing"), join(short_date(day), clock(showing.start), showing.hall, by=" ")),
            (Say("座位", "Seats"), seats),
        )
        return Summary(everything.cinemas[showing.cinema_id].name, film.title, films.Poster(film, 56, 56), when, False)
    if row.kind == "sight":
        sight, ticket = everything.ticket(row.item_id)
        visit = (
            (Say("游玩日期", "Visit"), short_date(day)),
            (Say("数量", "Tickets"), str(row.count)),
            (Say("手机号", "Mobile"), row.phone),
        )
        return Summary(sight.name, ticket.name, SightPicture(sight, 56), visit, ticket.refundable)
    hotel = everything.hotels[row.item_id]
    room = hotel.rooms[row.room_id]
    stay = (
        (Say("入住", "Stay"), hotels.stay_words(day, row.count)),
        (Say("住客", "Guest"), f"{row.guest} {row.phone}"),
    )
    return Summary(hotel.name, room.name, HotelPicture(hotel, 56), stay, room.free_cancellation)


def change_count_by(ctx: Context, by: int, most: int) -> None:
    count = ctx.get("count", 1) + by
    if 1 <= count <= most:
        ctx.set(count=count)
    else:
        ctx.toast(Say(f"每单可买1至{most}张", f"Buy from 1 to {most}"))


def ask_to_pay(ctx: Context, **fields: Any) -> None:
    """Nothing is stored until it is paid for, so the draft travels as the cashier's argument. A day is its ordinal."""
    ctx.go(payment.page, tuple(fields.items()))


def _drafted(view: View, draft: Draft) -> Purchase:
    fields: dict[str, Any] = dict(draft)
    fields["day"] = fields.get("day") and date.fromordinal(fields["day"])
    return Purchase(bought_at=view.now, **fields)


def _charges(view: View, draft: Draft) -> list[Charge]:
    row = _drafted(view, draft)
    seller, title = summarise(view.world, row)[:2]
    return [Charge(seller, title, row.total, heading=join(seller, title))]


def _paid(ctx: Context, draft: Draft) -> None:
    row = ctx.state.add(_drafted(ctx, draft))
    summary = summarise(ctx.world, row)
    code = reference(ctx.world, "purchase", row.id)
    send_service_text(ctx, join(summary.seller, summary.title, join(CODE_NAMES[row.kind], code, by=" ")))
    ctx.close(payment.page, deals.buy_deal, tickets.choose_seats, hotels.book_room, sight_page.book_tickets)
    ctx.go(purchase, row.id)
    ctx.toast(Say("支付成功", "Paid"))


payment = PaymentStep(meituan, "pay_purchase", _charges, _paid)
refunding = Cancellation(
    meituan,
    Purchase,
    "confirm_refund",
    allowed=lambda _, row: not row.refunded,
    changes=lambda row, reason: {"refunded": True},
    refund=lambda world, row: Charge(summarise(world, row).seller, Say("退款", "Refund"), row.total),
    done=REFUNDED,
    refused=REFUNDED,  # it is refused only if it has been refunded already
)


def _status(row: Purchase) -> Say:
    return (
        Say("已退款", "Refunded")
        if row.refunded
        else Say("待入住", "Booked")
        if row.kind == "hotel"
        else Say("待使用", "Ready to use")
    )


def PurchaseCard(view: View, row: Purchase) -> Widget:
    summary = summarise(view.world, row)
    heading = Row(
        Text(summary.seller, 14.5, bold=True, flex=1), Text(_status(row), 12, GREY if row.refunded else ORANGE), gap=8
    )
    words = Column(Text(summary.title, 13, SLATE), Note(join(*summary.facts[0], by=" ")), flex=1, gap=2)
    return Card(heading, Row(summary.picture, words, Price(row.total, 16, INK), gap=8), on_tap=Go(purchase, row.id))


@meituan.screen
def purchase(view: View, purchase_id: int) -> Widget:
    row = view.state.row(Purchase, purchase_id)
    summary, code = summarise(view.world, row), reference(view.world, "purchase", purchase_id)
    what = Row(
        summary.picture,
        Column(Text(summary.title, 16, bold=True, lines=2), Note(summary.seller), flex=1, gap=2),
        gap=10,
    )
    pass_ = Column(
        QrCode(code, 130),
        Note(CODE_NAMES[row.kind]),
        Row(Text(code, 22, bold=True), on_tap=Copy(code)),
        gap=2,
        align="center",
    )
    rule = Say("可免费取消", "Free to cancel") if summary.refundable else Say("不可退款", "Not refundable")
    facts = (*summary.facts, (Say("实付", "Paid"), money(row.total)), (Say("退款规则", "Refunds"), rule))
    cancel = Button(
        Say("申请退款", "Cancel and refund") if summary.refundable else rule,
        refunding.open(purchase_id),
        "outline",
        flex=1,
        enabled=summary.refundable,
    )
    return Page(
        TitleBar(Say("订单详情", "Order")),
        List(
            Card(Text(_status(row), 21, bold=True), what),
            None if row.refunded else Card(pass_),
            Card(*(Fact(*fact) for fact in facts)),
        ),
        None if row.refunded else ActionBar(cancel),
    )


@meituan.layer
def confirm_refund(view: View, purchase_id: int) -> Widget:
    message = say(
        "{sum}将退回钱包余额", "{sum} goes back to your wallet.", sum=money(view.state.row(Purchase, purchase_id).total)
    )
    return Dialog(
        Say("确认退款？", "Cancel and refund?"),
        message,
        Say("确认退款", "Refund"),
        Do(refunding.cancel, purchase_id),
        Say("再想想", "Keep it"),
    )
