"""One parcel: its journey, cancelling it and redirecting it."""

from datetime import timedelta

from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.parcel.content import COURIER, DROPS, GOODS, PICKUPS, SERVICES, STAGES
from phoneworld.apps.parcel.records import BOOKED, DELIVERED, IN_LOCKER, Shipment, fee_of, locker_code, waybill
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.features import Cancellation, Charge
from phoneworld.formats import date_and_time, money
from phoneworld.kit import ActionBar, Button, Card, ChoiceRow, Dialog, Fact, Heading, Note, Page, Sheet
from phoneworld.kit.colors import ACCENT, FAINT, GREY, INK
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Copy, Do, Go, Set, Share, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget
from phoneworld.world import CITIES, HOME_CITY

CANCEL, DROP = Say("取消寄件", "Cancel pickup"), Say("收件方式", "Delivery option")

cancelling = Cancellation(
    parcel,
    Shipment,
    "confirm_cancel",
    allowed=lambda world, row: row.stage == BOOKED and not row.cancelled,
    changes=lambda row, reason: {"cancelled": True},
    refund=lambda world, row: Charge(COURIER, Say("退运费", "Postage refund"), fee_of(world, row)),
    refused=Say("该运单已不能取消", "This pickup can no longer be cancelled"),
)


def party_of(row: Shipment) -> Say:
    return say("来自{who}", "From {who}", who=row.name) if row.incoming else say("寄给{who}", "To {who}", who=row.name)


def headline(row: Shipment) -> Say:
    return join(party_of(row), status_of(row))


def status_of(row: Shipment) -> Say:
    return Say("已取消", "Cancelled") if row.cancelled else STAGES[row.stage]


def ends_of(row: Shipment) -> tuple[Say, Say]:
    return (CITIES[row.city], HOME_CITY) if row.incoming else (HOME_CITY, CITIES[row.city])


def _journey(row: Shipment) -> list[Widget]:
    start, end = ends_of(row)
    events = (
        Say("已下单，等待快递员取件", "Booked, and waiting for the courier"),
        say("快递员已在{city}取件", "Collected in {city}", city=start),
        say("已离开{a}转运中心，发往{b}", "Left the {a} hub for {b}", a=start, b=end),
        say("已到达{city}，正在派送", "Reached {city}, and out for delivery", city=end),
        Say("已送达收件地点", "Arrived at the drop-off point"),
        Say("已签收，感谢使用", "Signed for. Thank you."),
    )
    steps: list[Widget] = []
    for stage in range(row.stage, -1, -1):
        last, at = stage == row.stage, row.at + timedelta(minutes=817 * stage)
        words = Column(Text(events[stage], 13.5, INK if last else GREY, last, 2), Note(date_and_time(at)), flex=1)
        steps.append(
            Row(
                Icon("record_circle" if last else "circle_medium", 18, ACCENT if last else FAINT),
                words,
                gap=8,
                align="start",
            )
        )
    return steps


@parcel.screen
def shipment(view: View, id: int) -> Widget:
    row, number = view.state.row(Shipment, id), waybill(view.world, id)
    code = (
        Fact(Say("取件码", "Collection code"), locker_code(view.world, id), ACCENT) if row.stage == IN_LOCKER else None
    )
    copy = Row(
        Note(say("运单号 {n}", "Waybill {n}", n=number)), Icon("content_copy", 13, GREY), gap=6, on_tap=Copy(number)
    )
    waiting = cancelling.allowed(view.world, row)
    facts = Card(
        Fact(
            Say("寄件人", "From") if row.incoming else Say("收件人", "To"),
            join(row.name, row.phone, CITIES[row.city], row.street, by=Say(" ", ", ")),
        ),
        Fact(Say("物品", "Contents"), join(GOODS[row.goods], f"{row.kilos}kg", SERVICES[row.service])),
        Fact(DROP, DROPS[row.drop]) if row.incoming else Fact(Say("运费", "Postage"), money(fee_of(view.world, row))),
        Fact(Say("上门时间", "Pickup"), PICKUPS[row.pickup]) if waiting else None,
    )
    actions = ActionBar(
        Button(Say("分享", "Share"), Share(join(COURIER, number), Go(shipment, id)), "quiet", flex=1),
        Button(CANCEL, Go(confirm_cancel, id), "outline", flex=1) if waiting else None,
        Button(DROP, Go(drop_sheet, id), flex=1) if row.incoming and row.stage not in (IN_LOCKER, DELIVERED) else None,
    )
    top = Card(Column(Text(status_of(row), 21, bold=True), Text(party_of(row), 14), label=headline(row)), copy, code)
    return Page(
        MiniBar(view, Say("运单详情", "Tracking")),
        List(top, facts, Card(Heading(Say("物流轨迹", "Journey")), *_journey(row), gap=12)),
        actions,
    )


@parcel.layer
def confirm_cancel(view: View, id: int) -> Widget:
    message = say(
        "运费{sum}将退回钱包余额",
        "{sum} goes back to your wallet.",
        sum=money(fee_of(view.world, view.state.row(Shipment, id))),
    )
    return Dialog(CANCEL, message, Say("确认取消", "Cancel it"), Do(cancelling.cancel, id), Say("再想想", "Keep it"))


def save_drop(ctx: Context, id: int) -> None:
    row = ctx.state.row(Shipment, id)
    ctx.state.update(row, drop=ctx.get("drop", row.drop))
    ctx.back()


@parcel.layer
def drop_sheet(view: View, id: int) -> Widget:
    current = view.get("drop", view.state.row(Shipment, id).drop)
    rows = (ChoiceRow(name, key == current, Set("drop", key)) for key, name in DROPS.items())
    return Sheet(DROP, *rows, footer=ActionBar(Button(Say("保存", "Save"), Do(save_drop, id), flex=1)))
