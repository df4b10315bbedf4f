"""Buyers' offers on the owner's listings, and shipping what has been sold."""

import re
from collections.abc import Iterator

from phoneworld.apps.xianyu.app import CREAM, market, xianyu
from phoneworld.apps.xianyu.bargaining import Line, Talk
from phoneworld.apps.xianyu.content import COURIERS, OPENERS, Person
from phoneworld.apps.xianyu.parts import CONFIRM, Credit, Face, OwnPhoto, Rows, SumInput, Summary, postage_words
from phoneworld.apps.xianyu.records import DELIVERIES, Listing, Offer, Reply, Sale
from phoneworld.features import Chat
from phoneworld.formats import money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    Dialog,
    Fact,
    FormRow,
    Input,
    Note,
    Page,
    Sheet,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.addresses import PLACES
from phoneworld.kit.colors import ORANGE, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget

SALES, SHIP, COUNTER = Say("我卖出的", "Sold"), Say("去发货", "Ship"), Say("还价", "Counter")
_OFFER_STATES = {
    "open": Say("待回复", "Waiting"),
    "accepted": Say("已同意", "Accepted"),
    "declined": Say("已拒绝", "Declined"),
    "countered": Say("已还价", "Countered"),
}
_SALE_STATES = {
    "paid": Say("待发货", "To ship"),
    "shipped": Say("已发货", "Shipped"),
    "done": Say("交易成功", "Completed"),
}
_COURIER = Say("快递公司", "Courier")
replies = Chat(xianyu, Reply, "offer", screen="buyer_chat")


def buyer_of(source: View | World, offer: Offer) -> Person:
    return market(source).people[offer.buyer]


def _parts(view: View, id: int) -> tuple[Offer, Listing, Person]:
    offer = view.state.row(Offer, id)
    return offer, view.state.row(Listing, offer.listing), buyer_of(view, offer)


def OfferRow(view: View, offer: Offer) -> Widget:
    _, own, who = _parts(view, offer.id)
    line = join(say("出价{sum}", "Offers {sum}", sum=money(offer.cents)), _OFFER_STATES[offer.status])
    words = Column(
        Row(Text(who.name, 14, bold=True), Credit(who), gap=6), Text(line, 13, SLATE), Note(own.title), flex=1, gap=2
    )
    return Row(
        Face(who, 44), words, OwnPhoto(view, own, 46), gap=10, pad=(12, 9), bg=WHITE, on_tap=replies.open(offer.id)
    )


def _lines(view: View, offer: Offer, own: Listing) -> Iterator[Line]:
    yield OPENERS[offer.buyer % len(OPENERS)], False
    yield say("我出价{sum}", "I offer {sum}", sum=money(offer.cents)), False
    if offer.status == "countered":
        yield say("我还价{sum}", "I counter with {sum}", sum=money(offer.counter)), True
    elif offer.status != "open":
        yield _OFFER_STATES[offer.status], True
    if sale := view.state.find(Sale, offer=offer.id):
        yield say("好，已付款{sum}。", "Great, I have paid {sum}.", sum=money(sale.cents)), False
        if own.delivery != "pickup":
            yield (
                say("请发{it}，别的送不到。", "Please use {it}. No other comes here.", it=COURIERS[offer.courier]),
                False,
            )
    elif offer.status == "countered":
        yield say("太贵了，我最多出{sum}。", "Too much. {sum} is the most I can pay.", sum=money(offer.most)), False
    for reply in replies.rows(view, offer.id):
        yield reply.text, True


def _sell(ctx: Context, offer: Offer, cents: int) -> None:
    ctx.state.update(ctx.state.row(Listing, offer.listing), status="sold")
    ctx.state.add(Sale(offer=offer.id, cents=cents))


def accept(ctx: Context, id: int) -> None:
    offer = ctx.state.update(ctx.state.row(Offer, id), status="accepted", counter=0)
    _sell(ctx, offer, offer.cents)
    ctx.back()


def decline(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(Offer, id), status="declined", counter=0)


def _counter_input(view: View, id: int) -> Input:
    offer, own, _ = _parts(view, id)
    return SumInput("sum", Say("我的还价", "My price"), above=offer.cents, below=own.cents + 1)


def send_counter(ctx: Context, id: int) -> None:
    if form := submitted(ctx, [_counter_input(ctx, id)]):
        offer = ctx.state.update(ctx.state.row(Offer, id), status="countered", counter=scaled(form["sum"], 2))
        if offer.counter <= offer.most:
            _sell(ctx, offer, offer.counter)
        ctx.back()


@xianyu.screen
def buyer_chat(view: View, id: int) -> Widget:
    offer, own, who = _parts(view, id)
    made = view.state.find(Sale, offer=id)
    buttons: list[Widget] = []
    if made:
        buttons.append(Button(Say("查看订单", "View the sale"), Go(sale, made.id), h=34, flex=1))
    elif offer.status != "declined":
        buttons.append(Button(Say("拒绝", "Decline"), Do(decline, id), "quiet", h=34, flex=1))
        if own.status == "on":
            buttons.append(Button(COUNTER, Go(counter, id), "quiet", h=34, flex=1))
            buttons.append(Button(Say("同意", "Accept"), Go(confirm_accept, id), h=34, flex=1))
    note = Say("我的标价", "My listed price") if own.status == "on" else Say("已不在售", "No longer on sale")
    return Page(
        TitleBar(who.name),
        Column(Summary(OwnPhoto(view, own, 56), own.title, own.cents, note), pad=(12, 4, 12, 10), bg=WHITE),
        Talk(view, who, _lines(view, offer, own)),
        ActionBar(*buttons) if buttons else None,
        replies.Composer(view, id),
    )


@xianyu.layer
def confirm_accept(view: View, id: int) -> Widget:
    offer, own, who = _parts(view, id)
    title = say("以{sum}卖出？", "Sell for {sum}?", sum=money(offer.cents))
    return Dialog(title, join(own.title, who.name), CONFIRM, Do(accept, id))


@xianyu.layer
def counter(view: View, id: int) -> Widget:
    offer, own, _ = _parts(view, id)
    note = say("买家出价{a}，标价{b}", "Offered {a}, listed at {b}", a=money(offer.cents), b=money(own.cents))
    body = Column(Note(note), FormRow(view, _counter_input(view, id)), pad=(16, 4))
    return Sheet(COUNTER, body, footer=ActionBar(Button(Say("发送还价", "Send"), Do(send_counter, id), flex=1)))


@xianyu.screen
def sales(view: View) -> Widget:
    def card(made: Sale) -> Widget:
        _, own, who = _parts(view, made.offer)
        head = Row(Face(who, 22), Text(who.name, 13, flex=1), Note(_SALE_STATES[made.status], color=ORANGE), gap=6)
        summary = Summary(OwnPhoto(view, own, 64), own.title, made.cents, Say("成交价", "Sale price"))
        return Card(head, summary, on_tap=Go(sale, made.id))

    return Page(TitleBar(SALES), List(Rows(view.state.all(Sale)[::-1], card)))


def hand_over(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(Sale, id), status="shipped")


@xianyu.screen
def sale(view: View, id: int) -> Widget:
    made = view.state.row(Sale, id)
    offer, own, who = _parts(view, made.offer)
    pickup = own.delivery == "pickup"
    where = join(who.name, DELIVERIES["pickup"] if pickup else PLACES[who.id % len(PLACES)])
    rows = List(
        Column(Text(_SALE_STATES[made.status], 21, bold=True), Note(where, 2, SLATE), gap=6, pad=(16, 20), bg=CREAM),
        Card(Summary(OwnPhoto(view, own, 72), own.title, made.cents, "" if pickup else postage_words(own.postage))),
        Card(
            Fact(Say("标价", "Listed price"), money(own.cents)),
            Fact(Say("成交价", "Sale price"), money(made.cents)),
            Fact(_COURIER, COURIERS[made.courier]) if made.tracking else None,
            Fact(TRACKING.name, made.tracking) if made.tracking else None,
        ),
    )
    send = Button(Say("已当面交付", "Handed over"), Do(hand_over, id)) if pickup else Button(SHIP, Go(ship, id))
    contact = Button(Say("联系买家", "Chat with buyer"), replies.open(offer.id), "quiet")
    foot = ActionBar(contact, Spacer(), send if made.status == "paid" else None)
    return Page(TitleBar(Say("卖出详情", "Sale")), rows, foot)


def _tracking_problem(text: str) -> Words | None:
    return None if re.fullmatch(r"[0-9]{10}", text) else Say("快递单号为10位数字", "A tracking number has 10 digits")


TRACKING = Input(
    "tracking", Say("快递单号", "Tracking number"), Say("10位数字", "10 digits"), rule=_tracking_problem, kind="number"
)


def send_parcel(ctx: Context, id: int) -> None:
    if (form := submitted(ctx, [TRACKING])) is None:
        return
    if (courier := ctx.get("courier", -1)) < 0:
        ctx.toast(Say("请选择快递公司", "Choose a courier"))
    elif ctx.state.find(Sale, tracking=form["tracking"]):
        ctx.toast(Say("该单号已被使用", "That number is already in use"))
    else:
        ctx.state.update(ctx.state.row(Sale, id), status="shipped", courier=courier, tracking=form["tracking"])
        ctx.back()


@xianyu.screen
def ship(view: View, id: int) -> Widget:
    made = view.state.row(Sale, id)
    _, own, who = _parts(view, made.offer)
    form = List(
        Card(Summary(OwnPhoto(view, own, 56), own.title, made.cents, join(who.name, PLACES[who.id % len(PLACES)]))),
        Card(Chips("courier", list(enumerate(COURIERS)), view.get("courier", -1), _COURIER), FormRow(view, TRACKING)),
    )
    return Page(
        TitleBar(SHIP), form, ActionBar(Button(Say("确认发货", "Mark as shipped"), Do(send_parcel, id), flex=1))
    )
