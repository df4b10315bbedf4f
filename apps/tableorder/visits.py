"""The first page, past meals, the queue, calling a waiter and membership."""

from collections.abc import Sequence

from phoneworld.apps.common.services import ServiceCard
from phoneworld.apps.tableorder import ordering
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import RESTAURANT, SERVICES, SPICES, TABLE_SIZES
from phoneworld.apps.tableorder.records import (
    MEMBER_PERCENT,
    Basket,
    Bill,
    Call,
    Item,
    Meal,
    Membership,
    QueueTicket,
    SoldOut,
    bill_for,
)
from phoneworld.apps.wechat.mini import Authorised, MiniBar
from phoneworld.apps.wechat.people import name_of
from phoneworld.apps.wechat.records import ME
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    Fact,
    Glyph,
    Grid,
    Heading,
    LineItem,
    Note,
    Page,
    Picture,
    Price,
    Shortcut,
)
from phoneworld.kit.basics import DIVIDER
from phoneworld.kit.colors import ACCENT, GREEN, INK, ORANGE, RED, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, Emoji, Gradient, List, Row, Text, Widget
from phoneworld.wording import date_and_time, money, short_date

MEALS, QUEUE, WAITER, MEMBER = (
    Say("我的订单", "My orders"),
    Say("排队取号", "Queue"),
    Say("呼叫服务", "Call a waiter"),
    Say("会员卡", "Membership"),
)


def seat_words(row: Basket | Meal) -> Say:
    return say("{table}桌 · {n}人", "Table {table} · party of {n}", table=row.table_name, n=row.diners)


def bill_of(world: World, row: Meal) -> Bill:
    return bill_for(tableorder.content(world), row.items, row.diners, row.member)


@tableorder.screen_with(dark=True)
def home(view: View) -> Widget:
    words = (
        Text(RESTAURANT, 26, WHITE, True),
        Text(Say("现炒家常菜 · 10:00-22:00", "Home cooking · 10:00-22:00"), 13, WHITE),
    )
    banner = Row(
        Column(*words, flex=1, gap=4), Emoji("🥘", 92), pad=(20, 18, 20, 26), bg=Gradient(tableorder.color, "#f79a4b")
    )
    start = Card(
        Heading(Say("堂食点餐", "Dine in"), Emoji("🥢", 30), size=19),
        Button(Say("选桌点餐", "Choose a table and order"), Go(ordering.seating)),
        pad=16,
    )
    doors = Row(
        Shortcut(Glyph("human_queue", ORANGE), QUEUE, Authorised("phone", Go(queue))),
        Shortcut(Glyph("room_service", GREEN), WAITER, Go(waiter)),
        Shortcut(Glyph("text_box", "#2f81f7"), MEALS, Go(meals)),
        Shortcut(Glyph("crown", "#c9962b"), MEMBER, Authorised("nickname", Go(membership))),
    )
    cells = [
        Column(
            Picture(dish.picture, dish.tint, None, 92), Text(dish.name, 13), Row(Price(dish.cents, 15)), flex=1, gap=2
        )
        for dish in tableorder.content(view.world)[:4]
    ]
    return Page(
        MiniBar(view, tableorder.name, tableorder.color),
        List(
            banner,
            start,
            Card(doors, pad=6),
            ServiceCard(view, Say("到店服务", "Guest services")),
            Card(Heading(Say("本店招牌", "Our signatures")), Grid(cells, 2, 10)),
        ),
    )


def Receipt(view: View, items: Sequence[Item], bill: Bill) -> Widget:
    menu = tableorder.content(view.world)
    lines = (
        LineItem(
            Picture(menu[id].picture, menu[id].tint, 44),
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
        pictures = (Picture(menu[item[0]].picture, menu[item[0]].tint, 52) for item in row.items[:5])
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


def call_waiter(ctx: Context) -> None:
    table, service = ctx.get("table", ctx.state.row(Basket).table_name), ctx.get("service", "")
    if table and service:
        ctx.state.add(Call(table_name=table, service=service))
        ctx.back()
    ctx.toast(
        Say("服务员马上就来", "A waiter is on the way")
        if table and service
        else Say("请选择桌号和服务", "Choose a table and a service")
    )


@tableorder.screen
def waiter(view: View) -> Widget:
    table = ordering.TablePicker(view.get("table", view.state.row(Basket).table_name))
    wants = Card(
        Heading(Say("需要什么", "What do you need?")), Chips("service", list(SERVICES.items()), view.get("service", ""))
    )
    return Page(
        MiniBar(view, WAITER), List(table, wants), ActionBar(Button(Say("呼叫", "Call"), Do(call_waiter), flex=1))
    )


def size_for(people: int) -> str:
    return next(letter for letter, (_, most) in TABLE_SIZES.items() if people <= most)


def waiting(world: World, size: str) -> int:
    return world.random(f"tableorder queue:{size}").randint(2, 19)


def ticket_number(world: World, people: int) -> int:
    return world.random(f"tableorder ticket:{size_for(people)}").randint(120, 480)


def take_ticket(ctx: Context) -> None:
    if people := ctx.get("people", 0):
        ctx.state.add(QueueTicket(people=people))
    else:
        ctx.toast(Say("请选择人数", "Choose how many you are"))


def cancel_ticket(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(QueueTicket, id), cancelled=True)


@tableorder.screen
def queue(view: View) -> Widget:
    lines = (
        Fact(
            say("{name}（最多{n}人）", "{name} (up to {n})", name=name, n=most),
            say("等待{n}桌", "{n} waiting", n=waiting(view.world, size)),
        )
        for size, (name, most) in TABLE_SIZES.items()
    )
    if ticket := view.state.find(QueueTicket, cancelled=False):
        number = Text(f"{size_for(ticket.people)} {ticket_number(view.world, ticket.people)}", 44, ACCENT, True)
        mine = Card(
            Column(
                Note(Say("您的排队号", "Your number")),
                number,
                Note(say("{n}人", "Party of {n}", n=ticket.people)),
                pad=12,
                align="center",
            )
        )
        button = Button(Say("取消排队", "Leave the queue"), Do(cancel_ticket, ticket.id), "outline", flex=1)
    else:
        people = Chips("people", [(n, str(n)) for n in range(1, 11)], view.get("people", 0))
        mine = Card(Heading(Say("用餐人数", "Diners")), people, Fact(Say("手机号", "Mobile"), view.world.owner.phone))
        button = Button(Say("立即取号", "Take a number"), Do(take_ticket), flex=1)
    return Page(MiniBar(view, QUEUE), List(Card(Heading(RESTAURANT), *lines, gap=12), mine), ActionBar(button))


def join_club(ctx: Context) -> None:
    ctx.state.add(Membership())
    ctx.toast(Say("已开通会员", "Welcome to the club"))


@tableorder.screen
def membership(view: View) -> Widget:
    joined = bool(view.state.all(Membership))
    status = Text(Say("已开通", "Member") if joined else Say("未开通", "Not a member yet"), 13, INK)
    card = Column(
        Heading(RESTAURANT, Emoji("👑", 34), size=20),
        Text(name_of(view, ME), 16),
        status,
        gap=14,
        pad=20,
        margin=12,
        bg=Gradient("#f3cf86", "#d9a343"),
        radius=14,
    )
    perks = Card(
        Heading(Say("会员权益", "What members get")),
        Fact(Say("菜品折扣", "Off every dish"), f"{MEMBER_PERCENT}%"),
        Fact(Say("会费", "Fee"), Say("免费", "Free")),
    )
    return Page(
        MiniBar(view, MEMBER),
        List(card, perks),
        None if joined else ActionBar(Button(Say("免费开通", "Join for free"), Do(join_club), flex=1)),
    )
