"""Meals that have been ordered, and their receipts."""

from collections.abc import Sequence

from phoneworld.apps.tableorder import ordering
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import SPICES
from phoneworld.apps.tableorder.records import Basket, Bill, Item, Meal, SoldOut, bill_for
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.formats import date_and_time, money, short_date
from phoneworld.kit import DIVIDER, ActionBar, Button, Card, Fact, Heading, LineItem, Note, Page, Picture
from phoneworld.kit.colors import RED
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import List, Row, Text, Widget

MEALS = Say("我的订单", "My orders")


def seat_words(row: Basket | Meal) -> Say:
    return say("{table}桌 · {n}人", "Table {table} · party of {n}", table=row.table_name, n=row.diners)


def bill_of(world: World, row: Meal) -> Bill:
    return bill_for(tableorder.content(world), row.items, row.diners, row.member)


def Receipt(view: View, items: Sequence[Item], bill: Bill) -> Widget:
    menu = tableorder.content(view.world)
    lines = (
        LineItem(
            Picture(menu[id].picture, menu[id].tint, 44, name=menu[id].name),
            menu[id].name,
            SPICES.get(spice, ""),
            menu[id].cents,
            Text(f"×{count}"),
        )
        for id, spice, count in items
    )
    discount = Fact(Say("会员折扣", "Member discount"), money(-bill.discount), RED) if bill.discount else None
    return Card(
        *lines,
        DIVIDER,
        Fact(Say("茶位费", "Tea and tableware"), money(bill.cover)),
        discount,
        Fact(Say("合计", "Total"), money(bill.total)),
    )


@tableorder.screen
def meals(view: View) -> Widget:
    def card(row: Meal) -> Widget:
        pictures = (
            Picture(menu[item[0]].picture, menu[item[0]].tint, 52, name=menu[item[0]].name) for item in row.items[:5]
        )
        return Card(Heading(short_date(row.at), Note(seat_words(row))), Row(*pictures, gap=6), on_tap=Go(meal, row.id))

    menu = tableorder.content(view.world)
    return Page(MiniBar(view, MEALS), List(*map(card, reversed(view.state.all(Meal)))))


def order_again(ctx: Context, id: int) -> None:
    items = tuple(item for item in ctx.state.row(Meal, id).items if not ctx.state.get(SoldOut, item[0]))
    ctx.state.update(ctx.state.row(Basket), items=items)
    ctx.go(ordering.seating)


@tableorder.screen
def meal(view: View, id: int) -> Widget:
    row = view.state.row(Meal, id)
    status = (
        Say("已支付，后厨制作中", "Paid. The kitchen is on it.")
        if row.at >= view.world.start
        else Say("已完成", "Finished")
    )
    top = Card(
        Text(status, 19, bold=True),
        Note(join(seat_words(row), date_and_time(row.at))),
        Fact(Say("备注", "Note"), row.note) if row.note else None,
    )
    again = ActionBar(Button(Say("再来一单", "Order the same again"), Do(order_again, id), "outline", flex=1))
    return Page(
        MiniBar(view, Say("订单详情", "Order")), List(top, Receipt(view, row.items, bill_of(view.world, row))), again
    )
