"""Meals saved under a name, to order again."""

from phoneworld.apps.kfc import stores
from phoneworld.apps.kfc.app import chain, kfc
from phoneworld.apps.kfc.meals import Lines, subtotal
from phoneworld.apps.kfc.parts import LineRows
from phoneworld.apps.kfc.records import Usual
from phoneworld.kit import ActionBar, Button, Card, Dialog, Empty, Field, IconButton, Page, Price, Sheet, TitleBar
from phoneworld.kit.colors import GREY, PAPER
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget

TITLE, SAVE = Say("我的常点", "My usuals"), Say("存为常点", "Save as a usual")
RENAME, DELETE = Say("重命名", "Rename"), Say("删除", "Delete")


def _name(view: View, id: int) -> str:
    own = view.state.get(Usual, id)
    return own.name if own else ""


def save(ctx: Context, lines: Lines, id: int) -> None:
    name = ctx.get("name", _name(ctx, id)).strip()
    if not name:
        ctx.toast(Say("请输入名称", "Enter a name"))
    elif any(own.id != id for own in ctx.state.all(Usual, name=name)):
        ctx.toast(Say("已有同名的常点", "You have a usual of that name"))
    else:
        if own := ctx.state.get(Usual, id):
            ctx.state.update(own, name=name)
        else:
            ctx.state.add(Usual(name=name, lines=lines))
        ctx.back()
        ctx.toast(Say("已保存", "Saved"))


@kfc.screen_with(layer=True, focus="name")
def name_usual(view: View, lines: Lines, id: int) -> Widget:
    """`id` is the usual to rename, or -1 to save the lines as a new one."""
    field = Field(
        view, "name", Say("起个名字", "Give it a name"), _name(view, id), limit=24, on_submit=Do(save, lines, id)
    )
    button = Button(Say("保存", "Save"), Do(save, lines, id), flex=1)
    return Sheet(
        SAVE if id < 0 else RENAME,
        Column(Row(field, bg=PAPER, radius=8, pad=(10, 4)), pad=(16, 4)),
        footer=ActionBar(button),
    )


def delete(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Usual, id=id))
    ctx.back()


@kfc.layer
def confirm_delete(view: View, id: int) -> Widget:
    return Dialog(say("删除“{it}”？", "Delete “{it}”?", it=_name(view, id)), "", DELETE, Do(delete, id))


@kfc.screen
def usuals(view: View) -> Widget:
    def card(own: Usual) -> Widget:
        head = Row(
            Text(own.name, 17, bold=True, flex=1),
            IconButton(
                "pencil_outline", say("重命名{it}", "Rename {it}", it=own.name), Go(name_usual, (), own.id), GREY, 19
            ),
            IconButton(
                "trash_can_outline", say("删除{it}", "Delete {it}", it=own.name), Go(confirm_delete, own.id), GREY, 19
            ),
        )
        again = Button(
            Say("点这份", "Order this"),
            Do(stores.refill, own.lines),
            h=32,
            label=say("点{it}", "Order {it}", it=own.name),
        )
        return Card(head, *LineRows(view, own.lines), Row(Price(subtotal(chain(view), own.lines)), Spacer(), again))

    cards = [card(own) for own in reversed(view.state.all(Usual))]
    return Page(
        TitleBar(TITLE), List(*cards or [Empty(Say("可在餐袋或订单里保存常点", "Save one from your bag or an order"))])
    )
