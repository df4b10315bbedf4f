"""The list of orders and a takeaway order's page: its status, its receipt and ordering again."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import CANCELLABLE, Stage, bill_for, due, stage
from phoneworld.apps.meituan.features import chats, main_tabs, shop_carts
from phoneworld.apps.meituan.parts import DishPicture
from phoneworld.apps.meituan.records import CANCEL_REASONS, REFUND_REASONS, Coupon, Order, Purchase
from phoneworld.apps.meituan.screens import cart, checkout, purchases, refunds, reviews, shops
from phoneworld.features import ORDER_CLOSED
from phoneworld.formats import counted, date_and_time
from phoneworld.kit import (
    DIVIDER,
    Avatar,
    Button,
    Card,
    Empty,
    Fact,
    IconButton,
    Note,
    Page,
    Price,
    Tabs,
    TitleBar,
)
from phoneworld.kit.colors import GREEN, GREY, INK, ORANGE, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Copy, Do, Go, View, World
from phoneworld.ui import At, Column, Lazy, Lines, List, Row, Spacer, Stack, Text, Widget, Wrap
from phoneworld.world import reference

STAGES: dict[Stage, Say] = {
    "unpaid": Say("待付款", "Awaiting payment"),
    "accepted": Say("商家已接单", "Accepted"),
    "cooking": Say("商家备餐中", "Being prepared"),
    "on_the_way": Say("骑手配送中", "On the way"),
    "delivered": Say("已送达", "Delivered"),
    "cancelled": Say("已取消", "Cancelled"),
    "refunded": Say("已退款", "Refunded"),
}
UNDER_WAY: tuple[Stage, ...] = ("accepted", "cooking", "on_the_way")
TABS = (
    ("all", Say("全部", "All")),
    ("unpaid", Say("待付款", "To pay")),
    ("open", Say("待使用", "Open")),
    ("review", Say("待评价", "To rate")),
    ("refund", Say("退款", "Refunds")),
)
RIDERS = (
    Say("赵师傅", "Rider Zhao"),
    Say("钱师傅", "Rider Qian"),
    Say("孙师傅", "Rider Sun"),
    Say("吴师傅", "Rider Wu"),
    Say("郑师傅", "Rider Zheng"),
)
_ROUTE = ((40, 100), (130, 100), (130, 48), (240, 48), (240, 84), (304, 84))
_STREETS = (*(((0, y), (344, y)) for y in (48, 100)), *(((x, 0), (x, 130)) for x in (70, 130, 240, 304)))


def rider(world: World, order_id: int) -> Say:
    return world.random(f"rider:{order_id}").choice(RIDERS)


def stage_of(view: View, row: Order) -> Stage:
    return stage(row, content(view).shops[row.shop_id], view.now)


def tab_of(view: View, row: Order | Purchase) -> str:
    """The tab, other than "all", that lists it."""
    if isinstance(row, Purchase):
        return "refund" if row.refunded else "open"
    now = stage_of(view, row)
    if now == "delivered":
        return "" if reviews.own_reviews.row(view, row.id) else "review"
    return "open" if now in UNDER_WAY else "unpaid" if now == "unpaid" else "refund"


def _actions(view: View, row: Order, full: bool) -> list[Widget]:
    now = stage_of(view, row)
    offered = (
        (now in CANCELLABLE, Say("取消订单", "Cancel"), refunds.cancelling.open(row.id)),
        (full and now == "delivered", Say("申请退款", "Refund"), refunds.refunding.open(row.id)),
        (full, Say("联系商家", "Message"), chats.open(row.shop_id)),
        (tab_of(view, row) == "review", Say("评价", "Rate"), reviews.own_reviews.open(row.id)),
    )
    last = (
        (Say("去支付", "Pay"), Go(checkout.payment.page, row.id))
        if now == "unpaid"
        else (Say("再来一单", "Reorder"), Do(reorder, row.id))
    )
    return [*(Button(name, tap, "outline", h=29) for shown, name, tap in offered if shown), Button(*last, h=29)]


def _order_card(view: View, row: Order) -> Widget:
    shop, own, now = (
        content(view).shops[row.shop_id],
        [content(view).dish(item[0]) for item in row.items],
        stage_of(view, row),
    )
    count = sum(item[2] for item in row.items)
    heading = Row(
        Text(shop.name, 14.5, bold=True, flex=1),
        Text(STAGES[now], 12, ORANGE if now in (*UNDER_WAY, "unpaid") else GREY),
        gap=8,
    )
    words = Column(
        Text(join(*(dish.name for dish in own), by=Say("、", ", ")), 12.5, SLATE, lines=2),
        Note(date_and_time(row.placed_at)),
        flex=1,
        gap=2,
    )
    total = Column(Price(row.total, 16, INK), Note(Say(f"共{count}件", counted(count, "item"))), align="end")
    body = Row(DishPicture(own[0], 56), words, total, gap=8)
    return Card(heading, body, Row(Spacer(), *_actions(view, row, False), gap=8), on_tap=Go(order, row.id))


@meituan.screen
def all_orders(view: View) -> Widget:
    def card(row: Order | Purchase) -> Widget:
        return _order_card(view, row) if isinstance(row, Order) else purchases.PurchaseCard(view, row)

    tab = view.get("tab", "all")
    rows: list[Order | Purchase] = [*view.state.all(Order), *view.state.all(Purchase)]
    rows = [row for row in reversed(rows) if tab in ("all", tab_of(view, row))]
    rows.sort(key=lambda row: row.placed_at if isinstance(row, Order) else row.bought_at, reverse=True)
    body = Lazy(rows, card) if rows else Empty(Say("还没有相关订单", "No orders here"), "🧾")
    return Page(
        TitleBar(Say("我的订单", "My orders")), Tabs("tab", TABS, tab), List(body, key=tab), main_tabs.Bar(view)
    )


def open_orders(ctx: Context, tab: str) -> None:
    ctx.go(all_orders)
    ctx.set(tab=tab)


def _map(now: Stage) -> Widget:
    def pin(picture: str, point: tuple[int, int]) -> Widget:
        return At(Avatar(picture, 32, WHITE), dx=point[0] - 16, dy=point[1] - 16)

    roads = (
        Row(bg="#e6efe3", radius=12),
        Lines(_STREETS, 344, 130, "#fdfdfd", 9),
        Lines((_ROUTE,), 344, 130, GREEN, 4),
    )
    return Stack(
        *roads,
        pin("🏪", _ROUTE[0]),
        pin("🏠", _ROUTE[-1]),
        pin("🛵", (190, 48) if now == "on_the_way" else (84, 100)),
        h=130,
        margin=(8, 4),
    )


@meituan.screen
def order(view: View, order_id: int) -> Widget:
    if (row := view.state.get(Order, order_id)) is None:
        return ORDER_CLOSED
    shop, now, number = (
        content(view).shops[row.shop_id],
        stage_of(view, row),
        reference(view.world, "order", order_id, 12),
    )
    bill, at = (
        bill_for(content(view), shop, row.items, view.state.get(Coupon, row.coupon_id)),
        f"{due(row, shop):%H:%M}",
    )
    reason = (CANCEL_REASONS | REFUND_REASONS).get(row.reason, "")
    detail = (
        say("预计{at}送达", "Arriving at {at}", at=at)
        if now in UNDER_WAY
        else say("{at}已送达", "Arrived at {at}", at=at)
        if now == "delivered"
        else reason
    )
    status = Card(
        Text(STAGES[now], 21, bold=True),
        Text(detail, 14, ORANGE) if detail else None,
        Wrap(*_actions(view, row, True), gap=6),
    )
    paid = Row(Spacer(), Text(Say("合计", "Total"), 13), Price(row.total, 20, INK), gap=4, align="baseline")
    copy = IconButton("content_copy", Say("复制订单号", "Copy the order number"), Copy(number), GREY, 14)
    facts = Card(
        Fact(Say("配送地址", "Address"), row.address),
        Fact(Say("收货人", "Recipient"), row.recipient),
        Fact(Say("配送骑手", "Rider"), rider(view.world, order_id))
        if now in ("on_the_way", "delivered", "refunded")
        else None,
        Fact(Say("备注", "Note"), row.note) if row.note else None,
        Fact(Say("餐具数量", "Cutlery"), dict(checkout.CUTLERY)[row.cutlery]),
        Fact(Say("下单时间", "Placed"), date_and_time(row.placed_at)),
        Row(Column(Fact(Say("订单号", "Order number"), number), flex=1), copy),
    )
    receipt = Card(*checkout.Receipt(view, shop, row.items, bill), DIVIDER, paid)
    return Page(
        TitleBar(Say("订单详情", "Order")), List(status, _map(now) if now in UNDER_WAY else None, receipt, facts)
    )


def reorder(ctx: Context, order_id: int) -> None:
    row = ctx.state.row(Order, order_id)
    shop_carts.empty(ctx, shop_id=row.shop_id)
    for dish_id, options, count in row.items:
        shop_carts.put(ctx.world, dish_id, options, count=count)
    ctx.go(shops.shop, row.shop_id)
    ctx.go(cart.cart_sheet, row.shop_id)
