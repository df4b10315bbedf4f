"""Fares, paying and invoices."""

import re
from collections.abc import Sequence

from phoneworld.apps.didi.app import didi
from phoneworld.apps.didi.content import CARS, Car
from phoneworld.apps.didi.records import CANCEL_FEE, PAYEE, Invoice, Ride, fare_of
from phoneworld.apps.didi.screens import riding
from phoneworld.features import Charge, PaymentStep
from phoneworld.features.journeys import duration
from phoneworld.formats import distance, money
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    Button,
    Card,
    Empty,
    Fact,
    FormRow,
    Group,
    Heading,
    Input,
    Link,
    Note,
    Page,
    Price,
    TextAction,
    Tick,
    TitleBar,
    TotalBar,
    submitted,
    toggle_choice,
)
from phoneworld.kit.colors import ACCENT_INK, INK, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Emoji, Lazy, List, Row, Text, Widget
from phoneworld.world import places

_TITLE = Input("title", Say("抬头", "Title"), Say("公司名称或个人姓名", "Company or person"))
_TAX = Input("tax", Say("税号", "Tax no."), Say("个人可不填", "Companies only"), required=False, limit=20)
_EMAIL = Input(
    "email",
    Say("邮箱", "Email"),
    Say("用于接收电子发票", "Where to send it"),
    rule=lambda text: (
        None if re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", text) else Say("邮箱格式不正确", "That is not an email address")
    ),
)


@didi.screen
def rates(view: View) -> Widget:
    def card(car: Car) -> Widget:
        prices = join(
            say("起步{sum}", "{sum} to start", sum=money(car.base)),
            say("{sum}/公里", "{sum}/km", sum=money(car.per_km)),
            say("{sum}/分钟", "{sum}/min", sum=money(car.per_minute)),
        )
        return Card(Row(Emoji(car.picture, 40), Column(Text(car.name, 15, bold=True), Note(prices), flex=1), gap=12))

    rule = say(
        "司机出发前或下单3分钟内取消免费，之后收取{sum}。",
        "Cancelling is free before the driver sets off, or within 3 minutes of calling. After that it costs {sum}.",
        sum=money(CANCEL_FEE),
    )
    return Page(
        TitleBar(Say("计价规则", "Rates")), List(*map(card, CARS.values()), Card(Text(rule, 13, SLATE, lines=4)))
    )


@didi.screen
def fare_details(view: View, ride_id: int) -> Widget:
    ride = view.state.row(Ride, ride_id)
    fare = fare_of(view.world, ride)
    parts = Card(
        Row(Price(fare.total, 34, INK), justify="center", pad=10),
        DIVIDER,
        Fact(Say("起步价", "Base fare"), money(fare.base)),
        Fact(say("里程费（{far}）", "Distance ({far})", far=distance(fare.metres)), money(fare.for_distance)),
        Fact(say("时长费（{long}）", "Time ({long})", long=duration(fare.minutes)), money(fare.for_time)),
        Row(Link(Say("计价规则", "Rates"), Go(rates)), justify="center"),
        gap=12,
    )
    return Page(TitleBar(Say("费用明细", "Fare details")), List(Card(Row(riding.RideLines(view, ride))), parts))


def _fare_due(view: View, ride_id: int) -> list[Charge]:
    if (ride := view.state.row(Ride, ride_id)).status != "open":
        return []
    return [Charge(PAYEE, places(view.world)[ride.end].name, fare_of(view.world, ride).total)]


def _fare_paid(ctx: Context, ride_id: int) -> None:
    ctx.state.update(ctx.state.row(Ride, ride_id), status="paid")
    ctx.back()
    ctx.toast(Say("支付成功", "Paid"))


payment = PaymentStep(didi, "pay", _fare_due, _fare_paid)


def _uninvoiced(view: View) -> list[Ride]:
    done = {id for invoice in view.state.all(Invoice) for id in invoice.rides}
    return [ride for ride in reversed(view.state.all(Ride, status="paid")) if ride.id not in done]


def _total(view: View, ids: Sequence[int]) -> int:
    return sum(fare_of(view.world, view.state.row(Ride, id)).total for id in ids)


@didi.screen
def invoices(view: View) -> Widget:
    chosen, rides = view.get("rides", ()), _uninvoiced(view)

    def row(ride: Ride) -> Widget:
        on = ride.id in chosen
        return Row(
            Tick(on),
            riding.RideLines(view, ride),
            gap=8,
            pad=10,
            margin=(8, 4),
            bg=WHITE,
            radius=12,
            on_tap=Do(toggle_choice, "rides", ride.id),
            role="checkbox",
            label=places(view.world)[ride.end].name,
            flags=("checked",) * on,
        )

    return Page(
        TitleBar(Say("行程开票", "Get an invoice"), TextAction(Say("历史", "History"), Go(invoice_history))),
        List(Lazy(rides, row) if rides else Empty(Say("没有可开票的行程", "No trips left to invoice"), "🧾")),
        TotalBar(
            _total(view, chosen),
            say("已选{n}个行程", "{n} chosen", n=len(chosen)),
            Say("下一步", "Next"),
            Go(invoice_form, chosen),
            bool(chosen),
        ),
    )


@didi.screen
def invoice_form(view: View, rides: tuple[int, ...]) -> Widget:
    facts = Card(
        Fact(Say("发票内容", "For"), Say("客运服务费", "Passenger transport")),
        Fact(Say("发票金额", "Amount"), money(_total(view, rides)), ACCENT_INK),
    )
    return Page(
        TitleBar(Say("开具电子发票", "Invoice details")),
        List(Group(*(FormRow(view, input) for input in (_TITLE, _TAX, _EMAIL))), facts),
        ActionBar(Button(Say("提交", "Submit"), Do(issue_invoice, rides), flex=1)),
    )


def issue_invoice(ctx: Context, rides: tuple[int, ...]) -> None:
    if not set(rides) <= {ride.id for ride in _uninvoiced(ctx)}:  # through another app's link, while this form waited
        ctx.close(invoice_form, invoices)
        ctx.toast(Say("所选行程已开过发票", "One of these trips already has an invoice"))
    elif typed := submitted(ctx, (_TITLE, _TAX, _EMAIL)):
        ctx.state.add(
            Invoice(
                rides=rides,
                title=typed["title"],
                tax_number=typed["tax"],
                email=typed["email"],
                cents=_total(ctx, rides),
            )
        )
        ctx.close(invoice_form, invoices)
        ctx.go(invoice_history)


@didi.screen
def invoice_history(view: View) -> Widget:
    cards = [
        Card(
            Heading(row.title, Price(row.cents, 17, INK)),
            Fact(Say("行程数", "Trips"), str(len(row.rides))),
            Fact(Say("税号", "Tax no."), row.tax_number or "--"),
            Fact(Say("已发送至", "Sent to"), row.email),
        )
        for row in reversed(view.state.all(Invoice))
    ]
    return Page(
        TitleBar(Say("开票历史", "Invoice history")),
        List(*cards or [Empty(Say("还没有开过发票", "No invoices yet"), "🧾")]),
    )
