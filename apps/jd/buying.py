"""The cart by seller, and the checkout with its delivery slot and invoice."""

from phoneworld.apps.jd.app import SCARLET, jd
from phoneworld.apps.jd.invoices import NO_INVOICE, issue
from phoneworld.apps.jd.parts import Goods, go, products, self_operated, store, tabs
from phoneworld.apps.jd.records import NONE, WINDOWS, Booking, Title, slot_day, slot_name
from phoneworld.features import CartLine, Order
from phoneworld.formats import long_date, money
from phoneworld.kit import (
    CHEVRON,
    DIVIDER,
    Card,
    ChoiceRow,
    Empty,
    Fact,
    Field,
    Group,
    MenuRow,
    Note,
    Page,
    Price,
    RailTab,
    Sheet,
    TextAction,
    TitleBar,
    TotalBar,
)
from phoneworld.kit.addresses import AddressLines
from phoneworld.kit.colors import FAINT, INK
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Pick, Set, Toast, View, World
from phoneworld.ui import Column, List, Row, Text, Widget

DAYS = 7
DELIVERY, STANDARD = Say("送达时间", "Delivery time"), Say("标准配送", "Standard delivery")
FULL = Say("已约满", "Fully booked")


def slots(world: World) -> range:
    """Every window of the week from tomorrow."""
    first = (world.start.toordinal() + 1) * len(WINDOWS)
    return range(first, first + DAYS * len(WINDOWS))


def is_full(world: World, slot: int) -> bool:
    """One window of each day is."""
    day, window = divmod(slot, len(WINDOWS))
    return world.random(f"jd full:{day}").randrange(len(WINDOWS)) == window


@jd.screen
def cart(view: View) -> Widget:
    def row(line: CartLine) -> Widget:
        own = products.get(view, line.item)
        name = join(own.name, store.option_name(own, line.option))
        foot = Row(
            Price(store.terms.price(own, line.option), 16),
            store.cart.Stepper(line.count, name, line.item, line.option),
            justify="between",
        )
        return Row(
            store.cart.Checkbox([line], name),
            Column(Goods(view, (line.item, line.option, 0), foot), flex=1, on_tap=products.open(own)),
        )

    def card(title: Words, group: list[CartLine]) -> Widget:
        return Card(
            Row(store.cart.Checkbox(group, title), Text(title, 14, bold=True, flex=1)),
            *map(row, group),
            pad=(2, 4, 10, 10),
        )

    lines, groups = store.cart.lines(view)[::-1], dict[Say, list[CartLine]]()
    for line in lines:
        shop = products.get(view, line.item).seller
        groups.setdefault(Say("京东自营", "JD-run") if shop.self_operated else shop.name, []).append(line)
    ticked, none = [line for line in lines if line.ticked], Toast(Say("请先勾选商品", "Tick some items first"))
    items, bar = store.cart.items(ticked), tabs.Bar(view)
    remove = TextAction(
        Say("删除", "Remove"), go("confirm_remove", tuple(line.id for line in ticked)) if ticked else none
    )
    total = TotalBar(
        store.bill(view, items).total,
        "",
        say("去结算({n})", "Check out ({n})", n=len(items)),
        Go(checkout, items, True) if ticked else none,
    )
    cards = [card(*group) for group in groups.items()] or [Empty(Say("购物车是空的", "The cart is empty"), "🛒")]
    return Page(TitleBar(Say("购物车", "Cart"), remove, back=False), List(*cards), total, bar)


@jd.screen
def checkout(view: View, lines: tuple[tuple[int, int, int], ...], from_cart: bool) -> Widget:
    address, bill, slot = store.address(view), store.bill(view, lines), view.get("slot", NONE)
    title_id, content = view.get("invoice", (NONE, "details"))
    title = view.state.get(Title, title_id)
    where = Row(AddressLines(address) if address else Text(Say("请添加收货地址", "Add an address"), flex=1), CHEVRON)
    stripe = Row(*(Row(h=3, flex=1, bg=("#ef6a62", "#6ea3ee")[at % 2]) for at in range(12)), gap=8)
    delivery = (
        MenuRow(DELIVERY, Go(choose_slot, NONE, slot), STANDARD if slot == NONE else slot_name(slot), color=INK)
        if self_operated(view, lines)
        else Column(Fact(DELIVERY, Say("商家发货，不可预约", "Sent by the seller, no slots")), pad=(0, 12))
    )
    note = Row(Text(Say("留言", "Note"), 15), Field(view, "note", Say("选填", "Optional"), limit=60, h=44), gap=16)
    body = List(
        Card(where, stripe, on_tap=Go(store.addresses.choose, address.id if address else NONE)),
        Card(
            *(
                Goods(view, line, Row(Price(store.terms.price(products.get(view, line[0]), line[1]), 15)))
                for line in lines
            )
        ),
        Group(
            delivery,
            MenuRow(
                Say("发票", "Invoice"),
                go("invoice_form", NONE, title_id, content),
                title.name if title else NO_INVOICE,
                color=INK,
            ),
            note,
        ),
        Group(
            Column(
                Fact(Say("商品金额", "Goods"), money(bill.goods)),
                Fact(Say("运费", "Postage"), Say("免运费", "Free")),
                gap=10,
                pad=(0, 12),
            ),
            MenuRow(
                Say("优惠券", "Coupons"),
                go("coupons"),
                money(-bill.discount) if bill.discount else Say("去领券", "Claim one"),
                color=SCARLET,
            ),
        ),
    )
    return Page(
        TitleBar(Say("填写订单", "Checkout")),
        body,
        TotalBar(bill.total, "", Say("提交订单", "Place order"), Do(store.place_order, lines, from_cart)),
    )


def keep_choices(ctx: Context, order: Order) -> None:
    """Stores the checkout's slot and invoice with the order that has just been paid."""
    if (slot := ctx.get("slot", NONE)) != NONE:
        ctx.state.add(Booking(order=order.id, slot=slot))
    title_id, content = ctx.get("invoice", (NONE, "details"))
    if title := ctx.state.get(Title, title_id):
        issue(ctx.world, order.id, title, content)


store.after_order = keep_choices


@jd.layer
def choose_slot(view: View, order: int, current: int) -> Widget:
    """For an order or, with `NONE`, for the checkout."""
    every, across = slots(view.world), len(WINDOWS)
    day = view.get("day", current - current % across if current in every else every[0])

    def choosing(slot: int) -> Handler:
        return Pick("slot", slot) if order == NONE else Do(book, order, slot)

    def window(slot: int) -> Widget:
        if is_full(view.world, slot):
            return Row(Text(WINDOWS[slot % across], 15, FAINT, flex=1), Note(FULL), pad=(16, 13))
        return ChoiceRow(WINDOWS[slot % across], slot == current, choosing(slot))

    rail = Column(
        *(RailTab(long_date(slot_day(first)), first == day, Set("day", first)) for first in every[::across]), w=112
    )
    panes = Row(rail, Column(*map(window, range(day, day + across)), flex=1), align="start")
    return Sheet(
        DELIVERY, ChoiceRow(STANDARD, current == NONE, choosing(NONE), Say("不指定时间", "At any time")), DIVIDER, panes
    )


def book(ctx: Context, order: int, slot: int) -> None:
    old = ctx.state.find(Booking, order=order)
    if slot == NONE:
        ctx.state.delete(*ctx.state.all(Booking, order=order))
    elif old:
        ctx.state.update(old, slot=slot)
    else:
        ctx.state.add(Booking(order=order, slot=slot))
    ctx.back()
    ctx.toast(Say("送达时间已更新", "Delivery time updated"))
