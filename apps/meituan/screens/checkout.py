"""Checking out a cart, and paying for the order."""

from datetime import datetime, timedelta
from functools import partial

from phoneworld.apps.meituan.app import address_screens, content, meituan
from phoneworld.apps.meituan.billing import Bill, bill_for, due, is_usable, items_of, option_names, unit_price
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.apps.meituan.features import shop_carts
from phoneworld.apps.meituan.parts import DishPicture
from phoneworld.apps.meituan.records import Coupon, Items, Options, Order, Switches
from phoneworld.apps.meituan.screens import coupons, orders, shops
from phoneworld.features import Charge, PaymentStep
from phoneworld.formats import clock, counted, money
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    Button,
    Card,
    Chip,
    ChoiceRow,
    ChoiceSheet,
    Empty,
    Fact,
    Group,
    MenuRow,
    Note,
    Page,
    Price,
    Sheet,
    TextArea,
    Tick,
    TimeSlots,
    TitleBar,
    TotalBar,
)
from phoneworld.kit.addresses import ADDRESS, Address, AddressLines, default_address
from phoneworld.kit.colors import GREY, INK, ORANGE, RED, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Pick, View
from phoneworld.ui import Column, List, Row, Text, Widget, Wrap

ASAP = NO_COUPON = -1
LAST_SLOT = 21 * 60 + 30
CUTLERY: tuple[tuple[int, Say], ...] = (
    (-1, Say("按餐量提供", "As needed")),
    (0, Say("无需餐具", "No cutlery")),
    *((count, Say(f"{count}份", counted(count, "set"))) for count in range(1, 6)),
)
QUICK_NOTES = (
    Say("不要辣", "Not spicy"),
    Say("不要香菜", "No coriander"),
    Say("少放盐", "Less salt"),
    Say("放门口", "Leave at the door"),
)


def time_slots(now: datetime) -> range:
    """Today's delivery times, as minutes of the day."""
    return range((now.hour + 2) * 60, LAST_SLOT + 1, 30)


def _draft(view: View, shop_id: int) -> tuple[Order | None, Items, Bill]:
    """The order that the checkout page describes; None without an address."""
    shop, items = content(view).shops[shop_id], items_of(shop_carts.lines(view, shop_id=shop_id))
    coupon = view.state.get(Coupon, view.get("coupon", NO_COUPON))
    if coupon and not is_usable(coupon, bill_for(content(view), shop, items).goods, view.now.date()):
        coupon = None
    bill, slot = bill_for(content(view), shop, items, coupon), view.get("slot", ASAP)
    if (address := view.state.get(Address, view.get(ADDRESS, -1)) or default_address(view)) is None:
        return None, items, bill
    order = Order(
        shop_id=shop_id,
        items=items,
        address_id=address.id,
        address=address.line,
        recipient=f"{address.name} {address.phone}",
        placed_at=view.now,
        deliver_at=view.now.replace(hour=slot // 60, minute=slot % 60)
        if slot > view.now.hour * 60 + view.now.minute
        else None,
        note=view.get("note", ""),
        cutlery=view.get("cutlery", -1),
        coupon_id=coupon.id if coupon else NO_COUPON,
        total=bill.total,
        status="unpaid",
    )
    return order, items, bill


def Receipt(view: View, shop: Shop, items: Items, bill: Bill) -> list[Widget]:
    def line(dish_id: int, options: Options, count: int) -> Widget:
        dish = content(view).dish(dish_id)
        words = Column(Text(dish.name, 14), Note(join(option_names(dish, options), f"×{count}", by="  ")), flex=1)
        return Row(DishPicture(dish, 44), words, Price(unit_price(dish, options) * count, 15, INK), gap=8)

    savings = ((Say("满减优惠", "Shop discount"), bill.discount), (Say("红包", "Coupon"), bill.coupon))
    return [
        Row(Text(shop.name, 14, bold=True), CHEVRON, on_tap=Go(shops.shop, shop.id)),
        *(line(*item) for item in items),
        Fact(Say("打包费", "Packing"), money(bill.packing)),
        Fact(Say("配送费", "Delivery"), money(bill.delivery)),
        *(Fact(name, money(-cents), RED) for name, cents in savings if cents),
    ]


@meituan.screen
def checkout(view: View, shop_id: int) -> Widget:
    shop, (order, items, bill) = content(view).shops[shop_id], _draft(view, shop_id)
    title = TitleBar(Say("提交订单", "Checkout"))
    if not items:
        return Page(title, List(Empty(Say("购物车是空的", "The cart is empty"), "🛒")))
    address = order and view.state.get(Address, order.address_id)
    where = (
        AddressLines(address) if address else Text(Say("请选择收货地址", "Choose an address"), 15, ORANGE, True, flex=1)
    )
    choose = Row(
        where,
        CHEVRON,
        pad=(0, 12),
        on_tap=Go(address_screens.choose, address.id if address else -1),
        label=address.line if address else None,
    )
    slot, note, cutlery = view.get("slot", ASAP), view.get("note", ""), view.get("cutlery", -1)
    soon = say("立即送出（约{at}）", "Now (about {at})", at=f"{view.now + timedelta(minutes=shop.minutes):%H:%M}")
    usable = sum(is_usable(coupon, bill.goods, view.now.date()) for coupon in view.state.all(Coupon))
    offer = money(-bill.coupon) if bill.coupon else Say(f"{usable}个可用", f"{usable} usable")
    saved = bill.discount + bill.coupon
    return Page(
        title,
        List(
            Group(
                choose,
                MenuRow(
                    Say("送达时间", "Time"),
                    Go(choose_time, slot),
                    soon if slot == ASAP else clock(slot),
                    color="#1a7cff",
                ),
            ),
            Card(*Receipt(view, shop, items, bill)),
            Group(
                MenuRow(
                    Say("红包", "Coupon"),
                    Go(choose_coupon, bill.goods, view.get("coupon", NO_COUPON)),
                    offer,
                    color=RED if usable else GREY,
                ),
                MenuRow(Say("备注", "Note"), Go(write_note, note), note or Say("口味、偏好等要求", "Any requests")),
                MenuRow(Say("餐具数量", "Cutlery"), Go(choose_cutlery, cutlery), dict(CUTLERY)[cutlery]),
            ),
        ),
        TotalBar(
            bill.total,
            say("已优惠{sum}", "You save {sum}", sum=money(saved)) if saved else "",
            Say("提交订单", "Place order"),
            Do(place_order, shop_id),
            bill.goods >= shop.minimum,
        ),
    )


@meituan.layer
def choose_time(view: View, current: int) -> Widget:
    now = ChoiceRow(Say("立即送出", "As soon as possible"), current == ASAP, Pick("slot", ASAP))
    return Sheet(
        Say("选择送达时间（今天）", "Delivery time, today"),
        now,
        TimeSlots(time_slots(view.now), current, partial(Pick, "slot")),
    )


@meituan.layer
def choose_cutlery(view: View, current: int) -> Widget:
    return ChoiceSheet(Say("餐具数量", "Cutlery"), "cutlery", CUTLERY, current)


@meituan.layer
def choose_coupon(view: View, goods: int, current: int) -> Widget:
    def row(coupon: Coupon) -> Widget:
        usable = is_usable(coupon, goods, view.now.date())
        return coupons.CouponCard(
            coupon,
            Tick(coupon.id == current) if usable else Note(Say("未达门槛", "Spend more")),
            Pick("coupon", coupon.id),
            usable,
        )

    none = ChoiceRow(Say("不使用红包", "No coupon"), current == NO_COUPON, Pick("coupon", NO_COUPON))
    return Sheet(Say("选择红包", "Choose a coupon"), none, *map(row, coupons.held.unused(view)), h=480)


def append_note(ctx: Context, words: Say) -> None:
    ctx.set(note=f"{ctx.get('note', ctx.entry.args[0])} {ctx.tr(words)}".strip()[:100])


def save_note(ctx: Context) -> None:
    ctx.run(Pick("note", ctx.get("note", ctx.entry.args[0]).strip()))


@meituan.screen_with(focus="note")
def write_note(view: View, current: str) -> Widget:
    field = TextArea(view, "note", Say("请输入口味、偏好等要求", "Tell the shop or the rider"), current, 100)
    quick = Wrap(*(Chip(words, Do(append_note, words)) for words in QUICK_NOTES), gap=8)
    body = Column(field, Note(Say("快捷输入", "Quick notes")), quick, gap=10, pad=14)
    return Page(
        TitleBar(Say("订单备注", "Order note")),
        List(body),
        ActionBar(Button(Say("完成", "Done"), Do(save_note), flex=1)),
        bg=WHITE,
    )


def place_order(ctx: Context, shop_id: int) -> None:
    if (order := _draft(ctx, shop_id)[0]) is None:
        ctx.toast(Say("请先选择收货地址", "Choose an address first"))
        return
    coupons.held.spend(ctx, order.coupon_id)
    shop_carts.empty(ctx, shop_id=shop_id)
    order = ctx.state.add(order)
    ctx.swap(orders.order, order.id)
    ctx.go(payment.page, order.id)


def _charges(view: View, order_id: int) -> list[Charge]:
    if (order := view.state.get(Order, order_id)) is None or order.status != "unpaid":
        return []
    return [Charge(content(view).shops[order.shop_id].name, Say("外卖订单", "Takeaway order"), order.total)]


def _paid(ctx: Context, order_id: int) -> None:
    order = ctx.state.update(ctx.state.row(Order, order_id), status="paid", placed_at=ctx.now)
    shop = content(ctx).shops[order.shop_id]
    if ctx.state.row(Switches).order_updates:
        wait = (due(order, shop) - ctx.now) // timedelta(minutes=1)
        ctx.notify(Say("订单进度有更新", "Order update"), shop.name, Go(orders.order, order_id), wait)
    ctx.swap(orders.order, order_id)
    ctx.toast(Say("支付成功", "Paid"))


payment = PaymentStep(meituan, "pay_order", _charges, _paid)
