"""Queueing for a table."""

from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import RESTAURANT, TABLE_SIZES
from phoneworld.apps.tableorder.records import QueueTicket
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.kit import ActionBar, Button, Card, Chips, Fact, Heading, Note, Page
from phoneworld.kit.colors import ACCENT
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, View, World
from phoneworld.ui import Column, List, Text, Widget

QUEUE = Say("排队取号", "Queue")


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
