"""The waitlist, and leaving it."""

from phoneworld.apps.railway12306.app import page, railway12306
from phoneworld.apps.railway12306.content import CLASSES, train_by_id
from phoneworld.apps.railway12306.records import Waitlisted
from phoneworld.apps.railway12306.screens import timetables
from phoneworld.features.journeys import day_and_weekday
from phoneworld.kit import AccentBar, Button, Card, Dialog, Empty, Page, Tag
from phoneworld.kit.colors import ORANGE, SLATE
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import List, Row, Text, Widget


@page
def waitlist(view: View) -> Widget:
    def card(row: Waitlisted) -> Widget:
        train = train_by_id(view.world, row.train_id)
        leave = Button(Say("取消候补", "Withdraw"), Go(confirm_withdraw, row.id), "outline", h=28)
        return Card(
            Row(Text(day_and_weekday(row.day), 13, SLATE, flex=1), Tag(Say("待兑现", "Waiting"), ORANGE, "wash")),
            Row(timetables.TrainTimes(train)),
            Row(Text(join(row.passenger, CLASSES[row.seat_class]), 13, flex=1), leave),
        )

    return Page(
        AccentBar(Say("候补订单", "Waitlist")),
        List(*[*map(card, view.state.all(Waitlisted))] or [Empty(Say("暂无候补订单", "You are on no waitlist"), "⏳")]),
    )


@railway12306.layer
def confirm_withdraw(view: View, id: int) -> Widget:
    return Dialog(
        Say("取消候补？", "Leave the waitlist?"),
        Say("排队位置不会保留", "You lose your place in the queue"),
        Say("确定", "Withdraw"),
        Do(withdraw, id),
    )


def withdraw(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Waitlisted, id=id))
    ctx.back()
