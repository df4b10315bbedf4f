"""Calling a waiter."""

from phoneworld.apps.tableorder import ordering
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import SERVICES
from phoneworld.apps.tableorder.records import Basket, Call
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.kit import ActionBar, Button, Card, Chips, Heading, Page
from phoneworld.language import Say
from phoneworld.phone import Context, Do, View
from phoneworld.ui import List, Widget

WAITER = Say("呼叫服务", "Call a waiter")


def call_waiter(ctx: Context) -> None:
    table, service = ctx.get("table", ctx.state.row(Basket).table_name), ctx.get("service", "")
    if table and service:
        ctx.state.add(Call(table_name=table, service=service))
        ctx.back()
        ctx.toast(Say("服务员马上就来", "A waiter is on the way"))
    else:
        ctx.toast(Say("请选择桌号和服务", "Choose a table and a service"))


@tableorder.screen
def waiter(view: View) -> Widget:
    table = ordering.TablePicker(view.get("table", view.state.row(Basket).table_name))
    wants = Card(
        Heading(Say("需要什么", "What do you need?")), Chips("service", list(SERVICES.items()), view.get("service", ""))
    )
    return Page(
        MiniBar(view, WAITER), List(table, wants), ActionBar(Button(Say("呼叫", "Call"), Do(call_waiter), flex=1))
    )
