"""Orders: the pick-up number, moving or cancelling a booking, ratings and invoices."""

import re

from phoneworld.apps.kfc import stores, usuals
from phoneworld.apps.kfc.app import CHERRY, chain, kfc
from phoneworld.apps.kfc.content import MODES
from phoneworld.apps.kfc.meals import subtotal, summary
from phoneworld.apps.kfc.parts import Awning, LineRows, Photo, tabs
from phoneworld.apps.kfc.records import REASONS, Invoice, Order, Rating, Voucher, off_menu, pickup_words, stamp
from phoneworld.features import Cancellation, Charge, Reviews
from phoneworld.formats import date_and_time, money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Empty,
    Fact,
    FormRow,
    Group,
    Heading,
    Input,
    MenuRow,
    Note,
    Page,
    Price,
    Sheet,
    Stars,
    Tabs,
    Tag,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View, World
from phoneworld.ui import Column, Lazy, List, QrCode, Row, Text, Widget
from phoneworld.world import reference

STAGES = {
    "booked": Say("已预约", "Booked"),
    "cooking": Say("制作中", "Being made"),
    "ready": Say("请取餐", "Ready to pick up"),
    "done": Say("已完成", "Completed"),
    "cancelled": Say("已取消", "Cancelled"),
}
MOVE, CANCEL = Say("修改取餐时间", "Change pick-up time"), Say("取消订单", "Cancel order")
RATE, INVOICE = Say("评价", "Rate this order"), Say("开发票", "Get an invoice")
TOO_LATE = Say("已开始制作，无法修改", "It is being made, and cannot be changed")


def stage_of(world: World, own: Order) -> str:
    late = stamp(world.now) - (own.pickup or stamp(own.at) + 8)
    if own.cancelled:
        return "cancelled"
    return "booked" if late < -8 else "cooking" if late < 0 else "ready" if late < 120 else "done"


def pickup_number(world: World, id: int) -> int:
    """A stride of 37 keeps the numbers of any 900 orders apart."""
    return 100 + (world.random("kfc numbers").randrange(900) + id * 37) % 900


def _give_back(ctx: Context, own: Order) -> None:
    for id, uses in own.vouchers:
        voucher = ctx.state.row(Voucher, id)
        ctx.state.update(voucher, left=voucher.left + uses)


cancelling = Cancellation(
    kfc,
    Order,
    "cancel_order",
    allowed=lambda world, own: stage_of(world, own) == "booked",
    changes=lambda own, reason: {"cancelled": reason},
    refund=lambda world, own: (
        Charge(kfc.name, Say("退款", "Refund"), own.cents, method=own.method) if own.cents else None
    ),
    reasons=REASONS,
    done=Say("已取消，款项原路退回", "Cancelled and refunded"),
    refused=TOO_LATE,
    then=_give_back,
)
ratings = Reviews(kfc, Rating, "order")


def OrderCard(view: View, own: Order) -> Widget:
    content, stage = chain(view), stage_of(view.world, own)
    when = say("{it}取餐", "Pick up {it}", it=pickup_words(own.pickup)) if own.pickup else date_and_time(own.at)
    return Card(
        Row(
            Tag(MODES[own.mode], CHERRY),
            Text(content.stores[own.store].name, 15, bold=True, flex=1),
            Text(STAGES[stage], 12, GREY if stage in ("done", "cancelled") else CHERRY),
            gap=6,
        ),
        Row(
            Photo(content.dishes[own.lines[-1][0]], 48),
            Column(Text(summary(content, own.lines), 12.5, lines=2), Note(when), flex=1, gap=3),
            Price(own.cents, 16, INK),
            gap=10,
        ),
        on_tap=Go(order, own.id),
    )


@kfc.screen
def orders(view: View) -> Widget:
    tab = view.get("tab", "all")
    rows = [
        own
        for own in reversed(view.state.all(Order))
        if tab in ("all", "past" if stage_of(view.world, own) in ("done", "cancelled") else "open")
    ]
    return Page(
        TitleBar(Say("我的订单", "My orders"), back=False),
        Tabs(
            "tab",
            [("all", Say("全部", "All")), ("open", Say("待取餐", "To pick up")), ("past", Say("历史订单", "Past"))],
            tab,
        ),
        List(Lazy(rows, lambda own: OrderCard(view, own)) if rows else Empty(Say("暂无订单", "No orders")), key=tab),
        tabs.Bar(view),
    )


@kfc.screen
def order(view: View, id: int) -> Widget:
    content, own = chain(view), view.state.row(Order, id)
    stage, code = stage_of(view.world, own), f"A{pickup_number(view.world, id)}"
    rating, bill = view.state.find(Rating, order=id), view.state.find(Invoice, order=id)
    waiting, covered = stage not in ("done", "cancelled"), subtotal(content, own.lines) - own.cents
    number = Column(
        Text(STAGES[stage], 17, bold=True),
        Note(Say("取餐号", "Pick-up number")),
        Text(code, 40, CHERRY if waiting else GREY, bold=True),
        flex=1,
        gap=2,
    )
    actions = (
        [MenuRow(MOVE, Go(move_pickup, id), pickup_words(own.pickup)), MenuRow(CANCEL, cancelling.open(id))]
        if stage == "booked"
        else []
    )
    if stage == "done" and not rating:
        actions.append(MenuRow(RATE, ratings.open(id)))
    if stage == "done" and own.cents and not bill:
        actions.append(MenuRow(INVOICE, Go(invoice, id)))
    return Page(
        TitleBar(Say("订单详情", "Order")),
        Awning(),
        List(
            Card(
                Row(number, QrCode(code, 92) if waiting else None),
                Text(join(content.stores[own.store].name, MODES[own.mode]), 14, bold=True),
            ),
            Group(*actions) if actions else None,
            Card(
                *LineRows(view, own.lines),
                Fact(Say("餐券抵扣", "Vouchers"), money(-covered)) if covered else None,
                Fact(Say("实付", "Paid"), money(own.cents), CHERRY),
                gap=10,
            ),
            Card(
                Fact(Say("下单时间", "Ordered"), date_and_time(own.at)),
                Fact(Say("订单号", "Order number"), str(reference(view.world, "kfc order", id, 12))),
                Fact(Say("备注", "Note"), own.note) if own.note else None,
                Fact(Say("取消原因", "Reason"), REASONS[own.cancelled]) if own.cancelled else None,
                Fact(Say("发票已发送", "Invoice sent"), join(bill.title, bill.email)) if bill else None,
                Row(Stars(rating.stars), Text(rating.text, 13, lines=3, flex=1), gap=8) if rating else None,
            ),
        ),
        ActionBar(
            Button(usuals.SAVE, Go(usuals.name_usual, own.lines, -1), "outline", flex=1),
            Button(Say("再来一单", "Order again"), Do(stores.refill, own.lines), flex=1),
        ),
    )


def move(ctx: Context, id: int) -> None:
    own = ctx.state.row(Order, id)
    pickup = ctx.get("pickup", own.pickup)
    off = [(line[0], why) for line in own.lines if (why := off_menu(ctx.world, own.store, pickup, line[0]))]
    if stage_of(ctx.world, own) != "booked":
        ctx.toast(TOO_LATE)
    elif off:
        ctx.toast(join(chain(ctx).dishes[off[0][0]].name, off[0][1]))
    else:
        ctx.state.update(own, pickup=pickup)
        ctx.back()
        ctx.toast(Say("取餐时间已修改", "Pick-up time changed"))


@kfc.screen
def move_pickup(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    pickup = view.get("pickup", own.pickup)
    confirm = Button(say("改为{it}", "Move to {it}", it=pickup_words(pickup)), Do(move, id), flex=1)
    return Page(
        TitleBar(MOVE),
        *stores.Times(view, chain(view).stores[own.store], pickup, lambda at: Set("pickup", at)),
        ActionBar(confirm),
        bg=WHITE,
    )


@kfc.layer
def cancel_order(view: View, id: int) -> Widget:
    confirm = Button(Say("确认取消", "Cancel and refund"), Do(cancelling.cancel, id), flex=1)
    return Sheet(Say("取消原因", "Why cancel?"), *cancelling.Reasons(view), footer=ActionBar(confirm))


@kfc.screen
def write_review(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    form = Card(Heading(chain(view).stores[own.store].name), *ratings.Form(view))
    return Page(
        TitleBar(RATE),
        List(form, Card(*LineRows(view, own.lines))),
        ActionBar(Button(Say("提交", "Submit"), Do(ratings.post, id), flex=1)),
    )


def _email(text: str) -> Say | None:
    return (
        None if re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", text) else Say("邮箱格式不正确", "That is not an email address")
    )


INPUTS = (
    Input("title", Say("发票抬头", "Made out to"), Say("个人或单位名称", "A person or a company"), limit=50),
    Input("email", Say("邮箱", "Email"), Say("用于接收电子发票", "Where to send it"), rule=_email, limit=60),
)


def send_invoice(ctx: Context, id: int) -> None:
    if texts := submitted(ctx, INPUTS):
        ctx.state.add(Invoice(order=id, title=texts["title"], email=texts["email"]))
        ctx.back()
        ctx.toast(Say("发票已发送", "Invoice sent"))


@kfc.screen
def invoice(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    sums = Card(*LineRows(view, own.lines), Fact(Say("开票金额", "Amount"), money(own.cents), CHERRY))
    return Page(
        TitleBar(INVOICE),
        List(Group(*(FormRow(view, input) for input in INPUTS)), sums),
        ActionBar(Button(Say("提交", "Submit"), Do(send_invoice, id), flex=1)),
    )
