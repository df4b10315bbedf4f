"""From choosing a table to paying."""

from phoneworld.apps.tableorder import visits
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import CATEGORIES, RESTAURANT, SPICES, TABLES, Dish
from phoneworld.apps.tableorder.records import Basket, Bill, Item, Meal, Membership, SoldOut, bill_for
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.apps.wechat.parts import wechat_pay
from phoneworld.features import Charge, changed_items
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    CartBar,
    Chip,
    Chips,
    Empty,
    Field,
    Grid,
    Heading,
    LineItem,
    Link,
    Note,
    Page,
    Picture,
    Price,
    RailTab,
    Sheet,
    Stepper,
    TotalBar,
)
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget

SOLD_OUT = Say("已售罄", "Sold out")
MOST_OF_A_DISH = 20


def TablePicker(current: str) -> Widget:
    cells = [Column(Chip(name, Set("table", name), name == current, h=38), flex=1) for name in TABLES]
    return Card(
        Heading(Say("桌号", "Table")),
        Note(Say("见桌角的桌牌", "It is on the card at your table's corner")),
        Grid(cells, 6, 6),
    )


def sit_down(ctx: Context) -> None:
    basket = ctx.state.row(Basket)
    table, diners = ctx.get("table", basket.table_name), ctx.get("diners", basket.diners)
    if table and diners:
        ctx.state.update(basket, table_name=table, diners=diners)
        ctx.close(seating, menu)
        ctx.go(menu)
    else:
        ctx.toast(Say("请选择桌号和人数", "Choose a table and how many you are"))


@tableorder.screen
def seating(view: View) -> Widget:
    basket = view.state.row(Basket)
    cells = [
        Column(Chip(str(n), Set("diners", n), n == view.get("diners", basket.diners), h=38), flex=1)
        for n in range(1, 11)
    ]
    diners = Card(
        Heading(Say("用餐人数", "Diners")),
        Note(Say("茶位费每位2元", "Tea and tableware are ¥2 a head")),
        Grid(cells, 5, 6),
    )
    start = ActionBar(Button(Say("开始点餐", "Start ordering"), Do(sit_down), flex=1))
    return Page(MiniBar(view, RESTAURANT), List(TablePicker(view.get("table", basket.table_name)), diners), start)


def change(ctx: Context, dish_id: int, spice: str, by: int) -> None:
    basket = ctx.state.row(Basket)
    items = changed_items(basket.items, (dish_id, spice), by)
    if (dish_id, spice, MOST_OF_A_DISH + 1) in items:
        ctx.toast(say("每道菜最多{n}份", "Up to {n} of a dish", n=MOST_OF_A_DISH))
    else:
        ctx.state.update(basket, items=items)


def _stepper(dish: Dish, spice: str, count: int) -> Widget:
    return Stepper(count, Do(change, dish.id, spice, -1), Do(change, dish.id, spice, 1), dish.name)


def current_bill(view: View) -> Bill:
    basket = view.state.row(Basket)
    return bill_for(tableorder.content(view.world), basket.items, basket.diners, bool(view.state.all(Membership)))


def check_out(ctx: Context) -> None:
    if ctx.state.row(Basket).items:
        ctx.go(confirm)
    else:
        ctx.toast(Say("还没有点菜", "Choose a dish first"))


@tableorder.screen
def menu(view: View) -> Widget:
    def row(dish: Dish) -> Widget:
        count = sum(count for id, _, count in basket.items if id == dish.id)
        if view.state.get(SoldOut, dish.id):
            end: Widget = Row(Text(SOLD_OUT, 12, GREY), label=sold_out_label(dish))
        elif dish.spicy:
            end = Button(say("选辣度{n}", "Choose{n}", n=f" ×{count}" * bool(count)), Go(options, dish.id), h=26)
        else:
            end = _stepper(dish, "", count)
        words = Text(dish.name, 14.5, bold=True, lines=2), Note(say("月售{n}", "{n} sold a month", n=dish.sales))
        return Row(
            Picture(dish.picture, dish.tint, 80, name=dish.name),
            Column(*words, Row(Price(dish.cents), Spacer(), end, h=30), flex=1, gap=2),
            gap=9,
            pad=(10, 7),
        )

    basket, category = view.state.row(Basket), view.get("category", 0)
    rail = List(
        *(RailTab(name, n == category, Set("category", n)) for n, name in enumerate(CATEGORIES)),
        key="rail",
        w=80,
        bg=PAPER,
    )
    dishes = (row(dish) for dish in tableorder.content(view.world) if dish.category == category)
    count = sum(item[2] for item in basket.items)
    return Page(
        MiniBar(view, RESTAURANT),
        Row(
            Text(visits.seat_words(basket), 14, bold=True, flex=1),
            Link(Say("换桌", "Change"), Go(seating)),
            pad=(14, 6),
        ),
        Row(
            rail,
            List(Row(Note(CATEGORIES[category]), pad=(10, 6)), *dishes, key=f"dishes:{category}", bg=WHITE),
            flex=1,
            align="stretch",
        ),
        CartBar(
            count,
            current_bill(view).dishes,
            say("已点{n}份", "{n} chosen", n=count),
            Go(cart),
            Say("选好了", "Next"),
            Do(check_out),
            bool(count),
        ),
        bg=WHITE,
    )


def sold_out_label(dish: Dish) -> Words:
    return say("{dish}已售罄", "{dish} is sold out", dish=dish.name)


def add_with_spice(ctx: Context, dish_id: int) -> None:
    change(ctx, dish_id, ctx.get("spice", "mild"), 1)
    ctx.back()


@tableorder.layer
def options(view: View, dish_id: int) -> Widget:
    dish = tableorder.content(view.world)[dish_id]
    chips = Chips("spice", list(SPICES.items()), view.get("spice", "mild"), Say("辣度", "Chilli"))
    body = Column(Picture(dish.picture, dish.tint, None, 130, name=dish.name), chips, gap=14, pad=(16, 0, 16, 12))
    return Sheet(
        dish.name, body, footer=TotalBar(dish.cents, "", Say("加入购物车", "Add"), Do(add_with_spice, dish_id))
    )


@tableorder.layer
def cart(view: View) -> Widget:
    def line(item: Item) -> Widget:
        dish = tableorder.content(view.world)[item[0]]
        return Column(
            LineItem(
                Picture(dish.picture, dish.tint, 46, name=dish.name),
                dish.name,
                SPICES.get(item[1], ""),
                dish.cents,
                _stepper(dish, *item[1:]),
            ),
            pad=(16, 6),
        )

    rows = [*map(line, view.state.row(Basket).items)] or [Empty(Say("还没有点菜", "Nothing chosen yet"), "🍽️")]
    return Sheet(Say("已点菜品", "Your dishes"), *rows, h=380)


@tableorder.screen
def confirm(view: View) -> Widget:
    basket, bill = view.state.row(Basket), current_bill(view)
    note = Card(
        Row(
            Text(Say("备注", "Note"), 14, bold=True),
            Field(view, "note", Say("口味、忌口等", "Tastes or allergies"), limit=60),
            gap=14,
        )
    )
    pay_now = TotalBar(
        bill.total, "", Say("下单并支付", "Order and pay"), Go(payment.page, view.get("note", "").strip())
    )
    return Page(
        MiniBar(view, Say("确认订单", "Your order")),
        List(Card(Heading(visits.seat_words(basket))), note, visits.Receipt(view, basket.items, bill)),
        pay_now,
    )


def _charges(view: View, note: str) -> list[Charge]:
    return [Charge(RESTAURANT, visits.seat_words(view.state.row(Basket)), current_bill(view).total)]


def _paid(ctx: Context, note: str) -> None:
    basket, member = ctx.state.row(Basket), bool(ctx.state.all(Membership))
    meal = ctx.state.add(
        Meal(
            table_name=basket.table_name, diners=basket.diners, items=basket.items, note=note, member=member, at=ctx.now
        )
    )
    ctx.state.update(basket, items=())
    ctx.close(confirm, menu)
    ctx.go(visits.meal, meal.id)


payment = wechat_pay(tableorder, "pay", _charges, _paid)
