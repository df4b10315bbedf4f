"""Tickets that have been bought: their details, refunds and changes, and the rules for those."""

from phoneworld.apps.railway12306.app import BLUE, page, railway12306, tabs
from phoneworld.apps.railway12306.content import CLASSES, MEALS, REFUND_RULE, RULES, SEAT_LETTERS, train_by_id
from phoneworld.apps.railway12306.records import (
    PAYEE,
    Meal,
    Ticket,
    fare_for,
    is_upcoming,
    refund_fee,
    seat_of,
    time_left,
)
from phoneworld.apps.railway12306.screens import dining, timetables
from phoneworld.features import Cancellation, Charge
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.features.travellers import KINDS
from phoneworld.formats import clock, money
from phoneworld.kit import (
    DIVIDER,
    AccentBar,
    ActionBar,
    Button,
    Card,
    Dialog,
    Empty,
    Fact,
    Heading,
    IconButton,
    Link,
    Note,
    Page,
    Price,
    Sheet,
    Tabs,
    Tag,
    TitleBar,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREEN, GREY, ORANGE, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Copy, Do, Go, Handler, Share, View, World
from phoneworld.ui import Column, Lazy, List, QrCode, Row, Spacer, Text, Widget
from phoneworld.world import reference, send_service_text

ALREADY_CHANGED = Say("本票已改签过，不能再次改签", "Changed once already, so it cannot be changed again")
_LAPSED = Say("该车票已失效", "This ticket is no longer valid")


def text_ticket(ctx: Context, row: Ticket) -> None:
    train = train_by_id(ctx.world, row.train_id)
    send_service_text(
        ctx,
        say(
            "{who}已购{day}{code}次{seat}，{start}站{at}开，检票口{gate}。",
            "{who}: {code} on {day}, {seat}. Leaves {start} at {at}, gate {gate}.",
            who=row.passenger,
            day=day_name(row.day),
            code=train.code,
            seat=seat_of(ctx.world, row),
            start=train.start,
            at=clock(train.leaves),
            gate=train.gate,
        ),
    )


def _status(view: View, row: Ticket) -> Widget:
    if not is_upcoming(view.world, row):
        return Tag(Say("已退票", "Refunded") if row.refunded else Say("已出站", "Travelled"), GREY, "wash")
    return Tag(Say("改签票", "Changed") if row.changed else Say("已支付", "Paid"), GREEN, "wash")


def TicketCard(view: View, row: Ticket, on_tap: Handler | None = None) -> Widget:
    train = train_by_id(view.world, row.train_id)
    return Card(
        Row(Text(day_and_weekday(row.day), 13, SLATE, flex=1), _status(view, row)),
        Row(timetables.TrainTimes(train)),
        DIVIDER,
        Row(Text(join(row.passenger, CLASSES[row.seat_class]), 13, flex=1), Price(row.price, 15, ORANGE)),
        gap=6,
        on_tap=on_tap or Go(ticket, row.id),
        label=join(train.code, row.passenger),
    )


@page
def tickets(view: View) -> Widget:
    tab = view.get("tab", "coming")
    rows = sorted(
        (row for row in view.state.all(Ticket) if is_upcoming(view.world, row) == (tab == "coming")),
        key=lambda row: abs(time_left(view.world, row)),
    )
    cards = Lazy(rows, lambda row: TicketCard(view, row)) if rows else Empty(Say("暂无车票", "No tickets"), "🎫")
    periods = Tabs("tab", (("coming", Say("未出行", "Upcoming")), ("past", Say("历史订单", "History"))), tab)
    return Page(
        TitleBar(Say("火车票订单", "Train orders"), bg=ACCENT, ink=WHITE, back=False),
        periods,
        List(cards, key=tab),
        tabs.Bar(view),
    )


@page
def ticket(view: View, ticket_id: int) -> Widget:
    row = view.state.row(Ticket, ticket_id)
    train, number = train_by_id(view.world, row.train_id), f"E{reference(view.world, 'ticket', ticket_id, 9)}"
    journey = Card(
        Row(
            Text(day_and_weekday(row.day), 13, SLATE, flex=1),
            Link(Say("经停站", "Stops"), Go(timetables.stops, train.id), ACCENT_INK),
        ),
        Row(timetables.TrainTimes(train)),
    )
    facts = Card(
        Row(Text(row.passenger, 16, bold=True), Tag(KINDS[row.kind], BLUE), Spacer(), _status(view, row), gap=6),
        Fact(CLASSES[row.seat_class], seat_of(view.world, row)),
        Fact(Say("检票口", "Gate"), train.gate),
        Fact(Say("票价", "Fare"), money(row.price), ORANGE),
        Column(Fact(Say("订单号", "Order number"), number), on_tap=Copy(number)),
        *(
            Fact(Say("订餐", "Meal"), join(MEALS[meal.dish].name, f"×{meal.count}", by=" "))
            for meal in view.state.all(Meal, ticket_id=ticket_id)
        ),
        Note(ALREADY_CHANGED, 2, ORANGE) if row.changed else None,
    )
    live = is_upcoming(view.world, row)
    code = (
        Card(Column(QrCode(number, 130), Note(Say("请持证件进站乘车", "Bring your ID to the station")), align="center"))
        if live
        else None
    )
    actions = ActionBar(
        Button(
            Say("改签", "Change"), Go(timetables.change_trains, ticket_id), "outline", flex=1, enabled=not row.changed
        ),
        Button(Say("退票", "Refund"), Go(refund, ticket_id), "outline", flex=1),
        Button(Say("订餐", "Meals"), Go(dining.meals, ticket_id), flex=1),
    )
    share = IconButton(
        "share_variant_outline",
        Say("分享", "Share"),
        Share(join(day_name(row.day), train.code), Go(ticket, ticket_id)),
        WHITE,
    )
    return Page(AccentBar(Say("订单详情", "Ticket"), share), List(journey, facts, code), actions if live else None)


@page
def rules(view: View) -> Widget:
    return Page(
        AccentBar(Say("退改规则", "Rules")),
        List(*(Card(Heading(title), Text(text, 13.5, SLATE, lines=6)) for title, text in RULES)),
    )


def _meal_cents(world: World, ticket_id: int) -> int:
    return sum(MEALS[meal.dish].cents * meal.count for meal in world.state.all(Meal, ticket_id=ticket_id))


def _money_back(world: World, row: Ticket) -> Charge:
    fee = refund_fee(row.price, time_left(world, row))
    return Charge(PAYEE, Say("退票", "Ticket refund"), row.price + _meal_cents(world, row.id) - fee)


ticket_refund = Cancellation(
    railway12306,
    Ticket,
    "refund",
    allowed=is_upcoming,
    changes=lambda row, reason: {"refunded": True},
    refund=_money_back,
    done=Say("退票成功", "Refunded"),
    refused=_LAPSED,
)


@railway12306.layer
def refund(view: View, ticket_id: int) -> Widget:
    row, food = view.state.row(Ticket, ticket_id), _meal_cents(view.world, ticket_id)
    fee = refund_fee(row.price, time_left(view.world, row))
    facts = Column(
        Fact(Say("票价", "Fare"), money(row.price)),
        Fact(Say("餐费", "Meals"), money(food)) if food else None,
        Fact(Say("退票费", "Refund fee"), money(fee)),
        Fact(Say("应退款", "You get back"), money(_money_back(view.world, row).cents), ORANGE),
        Note(REFUND_RULE, 4),
        gap=10,
        pad=(16, 8),
    )
    return Sheet(
        Say("退票确认", "Refund this ticket?"),
        facts,
        footer=ActionBar(Button(Say("确认退票", "Confirm refund"), Do(ticket_refund.cancel, ticket_id), flex=1)),
    )


def still_upcoming(ctx: Context, row: Ticket) -> bool:
    """The train may have left while a screen was open."""
    if not (upcoming := is_upcoming(ctx.world, row)):
        ctx.toast(_LAPSED)
    return upcoming


@railway12306.layer
def confirm_change(view: View, ticket_id: int, train_id: int, day: int, seat_class: str) -> Widget:
    row, train = view.state.row(Ticket, ticket_id), train_by_id(view.world, train_id)
    price = fare_for(train.fare(seat_class), seat_class, row.kind)
    difference = Say("补差价", "To pay") if price >= row.price else Say("退差价", "To be returned")
    message = join(
        join(day_name(day), train.code, CLASSES[seat_class]),
        join(difference, money(abs(price - row.price)), by=" "),
        by=Say("，", ". "),
    )
    return Dialog(
        Say("确认改签？仅可改签一次", "Change it? You can only do so once"),
        message,
        Say("确认改签", "Change"),
        Do(change_ticket, ticket_id, train_id, day, seat_class, price),
    )


def change_ticket(ctx: Context, ticket_id: int, train_id: int, day: int, seat_class: str, price: int) -> None:
    old = ctx.state.row(Ticket, ticket_id)
    ctx.close(timetables.train, timetables.change_trains)
    if old.changed:  # through a shared link, while this screen waited
        ctx.toast(ALREADY_CHANGED)
    elif still_upcoming(ctx, old):
        letter = old.letter if old.letter in SEAT_LETTERS.get(seat_class, "") else ""
        text_ticket(
            ctx,
            ctx.state.update(
                old, train_id=train_id, day=day, seat_class=seat_class, price=price, letter=letter, changed=True
            ),
        )
        if price != old.price:
            ctx.pay(PAYEE, Say("改签差价", "Fare difference"), price - old.price, "balance")
        ctx.toast(Say("改签成功", "Ticket changed"))
