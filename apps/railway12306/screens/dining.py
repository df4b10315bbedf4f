"""Ordering meals to a ticket's seat."""

from phoneworld.apps.railway12306.app import page
from phoneworld.apps.railway12306.content import MEALS, train_by_id
from phoneworld.apps.railway12306.records import PAYEE, Meal, Ticket, is_upcoming
from phoneworld.apps.railway12306.screens import orders
from phoneworld.kit import AccentBar, Card, Empty, LineItem, Page, Picture, Stepper, TotalBar
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import List, Widget


@page
def meal_trips(view: View) -> Widget:
    cards = [
        orders.TicketCard(view, row, Go(meals, row.id))
        for row in view.state.all(Ticket)
        if is_upcoming(view.world, row)
    ]
    return Page(
        AccentBar(Say("选择订餐行程", "Meals for which trip?")),
        List(*cards or [Empty(Say("暂无车票", "No tickets"), "🎫")]),
    )


def _basket(view: View) -> list[tuple[int, int]]:
    return [(dish, count) for dish in range(len(MEALS)) if (count := view.get(f"dish{dish}", 0))]


def count_dish(ctx: Context, dish: int, step: int) -> None:
    ctx.set(**{f"dish{dish}": ctx.get(f"dish{dish}", 0) + step})


@page
def meals(view: View, ticket_id: int) -> Widget:
    row, total = view.state.row(Ticket, ticket_id), sum(MEALS[dish].cents * count for dish, count in _basket(view))
    dishes = (
        Card(
            LineItem(
                Picture(picture, "#fff0dc", 60, name=name),
                name,
                Say("送到座位", "Brought to your seat"),
                cents,
                Stepper(view.get(f"dish{dish}", 0), Do(count_dish, dish, -1), Do(count_dish, dish, 1), name),
            ),
            pad=8,
        )
        for dish, (name, picture, cents) in enumerate(MEALS)
    )
    note = join(train_by_id(view.world, row.train_id).code, row.passenger)
    return Page(
        AccentBar(Say("列车订餐", "Meals on board")),
        List(*dishes),
        TotalBar(total, note, Say("余额支付", "Pay from wallet"), Do(order_meals, ticket_id, total), total > 0),
    )


def order_meals(ctx: Context, ticket_id: int, cents: int) -> None:
    if orders.still_upcoming(ctx, ctx.state.row(Ticket, ticket_id)):
        for dish, count in _basket(ctx):
            ctx.state.add(Meal(ticket_id=ticket_id, dish=dish, count=count))
        ctx.pay(PAYEE, Say("列车订餐", "Meals on board"), cents, "balance")
        ctx.back()
        ctx.toast(Say("订餐成功", "Meals ordered"))
