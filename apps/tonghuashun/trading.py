"""Paper trading: the account, the order ticket, open orders and history."""

from datetime import date

from phoneworld.apps.tonghuashun.app import BLUE, UP, stocks, tabs, tonghuashun
from phoneworld.apps.tonghuashun.charts import Book
from phoneworld.apps.tonghuashun.content import LOT, limits
from phoneworld.apps.tonghuashun.parts import Bar, Cell, Heads, Line, Named, SearchButton, Stat, gain, page, to, tone
from phoneworld.apps.tonghuashun.quotes import Deal
from phoneworld.apps.tonghuashun.records import Order, cash, fill_price, free_cash, positions, sellable
from phoneworld.formats import two_decimals
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    Dialog,
    Empty,
    Field,
    Heading,
    IconMenu,
    Note,
    Page,
    Tabs,
    scaled,
)
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

SIDES = {"buy": Say("买入", "Buy"), "sell": Say("卖出", "Sell")}
INKS = {"buy": UP, "sell": BLUE}
STATUSES = {"open": Say("未成交", "Open"), "filled": Say("已成交", "Filled"), "cancelled": Say("已撤单", "Cancelled")}
OPEN_ORDERS, HISTORY, CANCEL = Say("委托撤单", "Open orders"), Say("历史委托", "History"), Say("撤单", "Cancel")
NAME, PRICE, SHARES = Say("名称", "Name"), Say("价格", "Price"), Say("股数", "Shares")
PROFIT, VALUE, COST = Say("盈亏", "Profit"), Say("市值", "Value"), Say("成本价", "Avg cost")
NONE_TO_SELL = Say("没有可卖的股份", "No shares to sell")


def most_shares(view: View, id: int, side: str, price: int) -> int:
    if side == "sell":
        return sellable(view.state, id, view.now.toordinal())
    return free_cash(view.state) // price // LOT * LOT if price else 0


def refusal(view: View, id: int, side: str, price: int, shares: int) -> Words | None:
    low, high = limits(stocks(view)[id])
    if not low <= price <= high:
        return Say("价格须在跌停价与涨停价之间", "The price must be within the day's limits")
    if not shares or shares % LOT:
        return Say("股数须为100的整数倍", "Shares must be a multiple of 100")
    if shares > most_shares(view, id, side, price):
        return (
            Say("可用资金不足", "Not enough cash")
            if side == "buy"
            else Say("可卖股数不足", "Not enough shares to sell")
        )
    return None


def review(ctx: Context, id: int, side: str) -> None:
    price, shares = scaled(ctx.get("price", two_decimals(stocks(ctx)[id].price)), 2), scaled(ctx.get("shares", ""), 0)
    ctx.focus(None)
    if problem := refusal(ctx, id, side, price, shares):
        ctx.toast(problem)
    else:
        ctx.go(confirm_order, id, side, price, shares)


def place(ctx: Context, id: int, side: str, price: int, shares: int) -> None:
    fill = fill_price(stocks(ctx)[id], side, price)
    ctx.state.add(
        Order(
            stock=id,
            side=side,
            price=price,
            shares=shares,
            status="filled" if fill else "open",
            day=ctx.now.toordinal(),
            fill=fill,
        )
    )
    ctx.close(ticket)
    ctx.toast(STATUSES["filled"] if fill else Say("委托已提交，等待成交", "Order placed, and waiting"))


def cancel(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(Order, id), status="cancelled")
    ctx.close()
    ctx.toast(STATUSES["cancelled"])


def summary(view: View, id: int, side: str, price: int, shares: int) -> Words:
    values = {"side": SIDES[side], "it": stocks(view)[id].name, "n": str(shares), "price": two_decimals(price)}
    return say("{side} {it} {n}股，限价{price}元", "{side} {n} shares of {it}, limit ¥{price}", **values)


@page
def account(view: View) -> Widget:
    held = [(stocks(view)[id], each) for id, each in positions(view.state).items()]
    value, profit = sum(own.price * each.shares for own, each in held), sum(each.profit(own) for own, each in held)
    funds = Card(
        Note(Say("总资产（元）", "Total assets (¥)")),
        Text(two_decimals(cash(view.state) + value), 26, bold=True),
        Row(
            Stat(Say("总盈亏", "Total profit"), gain(profit), tone(profit)),
            Stat(Say("总市值", "Holdings"), two_decimals(value)),
            Stat(Say("可用资金", "Available cash"), two_decimals(free_cash(view.state))),
        ),
    )
    menu = IconMenu(
        [
            ("magnify_plus", Say("选股下单", "Find a stock"), to("search")),
            ("clipboard_text", OPEN_ORDERS, Go(orders)),
            ("history", HISTORY, Go(history)),
        ],
        3,
    )
    rows = (
        Line(
            Named(own.name, own.code),
            Cell(gain(each.profit(own)), tone(each.profit(own)), 12),
            Cell(str(each.shares)),
            Cell(two_decimals(round(each.cost / each.shares))),
            Cell(two_decimals(own.price)),
            on_tap=Go(position, own.id),
        )
        for own, each in held
        if each.shares
    )
    heads = Heads(Say("持仓", "Positions"), PROFIT, SHARES, COST, Say("现价", "Last"))
    return Page(
        Bar(Say("模拟炒股", "Paper trading"), SearchButton(), back=False),
        List(funds, Card(menu), heads, *rows),
        tabs.Bar(view),
    )


def OrderRow(view: View, order: Order, cancellable: bool = False) -> Widget:
    last = Cell(STATUSES[order.status], GREY, 11.5)
    if cancellable:
        last = Row(Text(CANCEL, 13, BLUE, bold=True), h=44, flex=1, justify="end", on_tap=Go(confirm_cancel, order.id))
    name = Named(stocks(view)[order.stock].name, date.fromordinal(order.day).isoformat())
    return Line(
        name,
        Cell(SIDES[order.side], INKS[order.side]),
        Cell(two_decimals(order.fill or order.price)),
        Cell(str(order.shares)),
        last,
    )


def OrderHeads() -> Widget:
    return Heads(NAME, Say("方向", "Side"), PRICE, SHARES, Say("状态", "Status"))


@page
def position(view: View, id: int) -> Widget:
    own, held = stocks(view)[id], positions(view.state)[id]
    free = Stat(Say("可卖", "Can sell"), str(most_shares(view, id, "sell", 0)))
    figures = Row(
        Stat(PROFIT, gain(held.profit(own)), tone(held.profit(own))),
        Stat(VALUE, two_decimals(held.shares * own.price)),
        Stat(SHARES, str(held.shares)),
        free,
    )
    rows = (OrderRow(view, order) for order in reversed(view.state.all(Order, stock=id)))
    deals = (Deal(name, INKS[side], Go(ticket, id, side)) for side, name in SIDES.items())
    return Page(
        Bar(Say("持仓详情", "Position")),
        List(Card(Heading(own.name), figures), OrderHeads(), *rows),
        ActionBar(*deals, Button(Say("看行情", "Quote"), to("stock", id), "outline", flex=1)),
    )


@page
def ticket(view: View, id: int, side: str) -> Widget:
    own, ink = stocks(view)[id], INKS[side]
    low, high = map(two_decimals, limits(own))
    most = most_shares(view, id, side, scaled(view.get("price", two_decimals(own.price)), 2))

    def box(key: str, name: Say, hint: Words, initial: str = "") -> Widget:
        return Row(
            Row(Text(name, 13, GREY), w=52),
            Field(view, key, hint, initial, kind="number", limit=8, h=38),
            pad=(8, 0),
            border=ink,
            radius=6,
        )

    parts = {Say("全仓", "All"): 1, Say("半仓", "Half"): 2, Say("1/4仓", "1/4"): 4}
    room = Say(f"可买 {most} 股", f"Can buy {most}") if side == "buy" else Say(f"可卖 {most} 股", f"Can sell {most}")
    form = Column(
        Text(own.name, 16, bold=True),
        box("price", Say("限价", "Limit"), PRICE, two_decimals(own.price)),
        Note(Say(f"跌停 {low}  涨停 {high}", f"Day's limits {low} – {high}")),
        box("shares", SHARES, Say("100的整数倍", "Lots of 100")),
        Note(room if most or side == "buy" else NONE_TO_SELL),
        Row(*(Chip(name, Set("shares", str(most // part // LOT * LOT))) for name, part in parts.items()), gap=6),
        Row(Deal(SIDES[side], ink, Do(review, id, side))),
        flex=1,
        gap=7,
    )
    rows = (OrderRow(view, order) for order in reversed(view.state.all(Order, stock=id)))
    title = say("模拟{side}", "{side} (paper)", side=SIDES[side])
    return Page(
        Bar(title),
        List(Row(form, Book(own, True), gap=12, pad=10, bg=WHITE, align="start"), Row(h=8), OrderHeads(), *rows),
    )


@tonghuashun.layer
def confirm_order(view: View, id: int, side: str, price: int, shares: int) -> Widget:
    words = summary(view, id, side, price, shares)
    return Dialog(
        Say("委托确认", "Confirm the order"), words, Say("确认", "Confirm"), Do(place, id, side, price, shares)
    )


@page
def orders(view: View) -> Widget:
    rows = [OrderRow(view, order, True) for order in reversed(view.state.all(Order, status="open"))]
    return Page(Bar(OPEN_ORDERS), OrderHeads(), List(*rows or [Empty(Say("没有未成交的委托", "No open orders"))]))


@tonghuashun.layer
def confirm_cancel(view: View, id: int) -> Widget:
    order = view.state.row(Order, id)
    words = summary(view, order.stock, order.side, order.price, order.shares)
    return Dialog(
        Say("撤销这笔委托？", "Cancel this order?"),
        words,
        Say("确认撤单", "Cancel order"),
        Do(cancel, id),
        Say("保留", "Keep"),
    )


@page
def history(view: View) -> Widget:
    status = view.get("status", "")
    listed = [order for order in reversed(view.state.all(Order)) if status in ("", order.status)]
    choices = Tabs("status", [("", Say("全部", "All")), *STATUSES.items()], status)
    return Page(
        Bar(HISTORY),
        choices,
        OrderHeads(),
        List(Lazy(listed, lambda order: OrderRow(view, order)), key=f"orders:{status}"),
    )
