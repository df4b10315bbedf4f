"""A trip as the clock moves it on: following, cancelling, paying, rating and messaging the driver."""

from datetime import timedelta

from phoneworld.apps.didi.app import TANGERINE, didi
from phoneworld.apps.didi.content import CARS, PRAISE, REASONS, driver_of
from phoneworld.apps.didi.records import PAYEE, Fare, Message, Ride, cancel_fee, fare_of, stage
from phoneworld.apps.didi.screens import billing, calling
from phoneworld.features.maps import FloatingBar, MapButton, MapPage, Marker, along, ends, framing, street_path
from phoneworld.features.place_search import PlaceFinder
from phoneworld.formats import date_and_time, money, tenths
from phoneworld.kit import (
    QUERY,
    ActionBar,
    Avatar,
    Bubble,
    Button,
    Card,
    Chip,
    ChoiceRow,
    Composer,
    Conversation,
    Fact,
    Link,
    Note,
    Page,
    Price,
    Sheet,
    StarPicker,
    Stars,
    TextAction,
    TitleBar,
    take_draft,
    toggle_choice,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREEN, GREY, INK, PAPER
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, Set, Share, View
from phoneworld.ui import Column, Emoji, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap
from phoneworld.world import places

STAGES = {
    "booked": Say("预约成功", "Booked"),
    "coming": Say("司机正在赶来", "Driver on the way"),
    "riding": Say("行程中", "On the trip"),
    "unpaid": Say("待支付", "Awaiting payment"),
    "paid": Say("已完成", "Completed"),
    "cancelled": Say("已取消", "Cancelled"),
}
UNDER_WAY = Say("已上车，行程不能取消", "Picked up, so it cannot be cancelled")


def RideLines(view: View, ride: Ride) -> Widget:
    def line(color: str, words: Words) -> Widget:
        return Row(Icon("circle_medium", 16, color), Text(words, 13.5, flex=1), gap=2)

    everywhere, phase = places(view.world), stage(view.world, ride)
    heading = Row(
        Text(CARS[ride.car].name, 15, bold=True),
        Note(date_and_time(ride.pickup_at)),
        Spacer(),
        Text(STAGES[phase], 11.5, ACCENT_INK if ride.status == "open" else GREY),
        gap=6,
    )
    price = None if phase == "cancelled" else Price(fare_of(view.world, ride).total, 16, INK)
    return Column(
        heading,
        Row(
            Column(line(GREEN, everywhere[ride.start].name), line(ACCENT, everywhere[ride.end].name), flex=1, gap=2),
            price,
        ),
        flex=1,
        gap=6,
    )


@didi.screen
def trips(view: View) -> Widget:
    rides = sorted(view.state.all(Ride), key=lambda ride: ride.pickup_at, reverse=True)
    cards = Lazy(
        rides,
        lambda ride: Card(
            Row(RideLines(view, ride)), on_tap=Go(trip, ride.id), label=places(view.world)[ride.end].name
        ),
    )
    return Page(
        TitleBar(Say("我的行程", "My trips"), TextAction(Say("开发票", "Invoices"), Go(billing.invoices)), back=False),
        List(cards),
        calling.MainTabs(view),
    )


def _progress(view: View, ride: Ride, phase: str, fare: Fare) -> Words:
    since = (view.now - ride.pickup_at) // timedelta(minutes=1)
    if phase == "coming":
        return say("约{n}分钟后到达上车点", "At the pickup point in {n} min", n=-since)
    if phase == "riding":
        return join(say("还有{n}分钟", "{n} min to go", n=fare.minutes - since), UNDER_WAY)
    return join(date_and_time(ride.pickup_at), REASONS.get(ride.reason, ""))


@didi.screen
def trip(view: View, ride_id: int) -> Widget:
    ride, driver = view.state.row(Ride, ride_id), driver_of(view.world.seed, ride_id)
    start, end = places(view.world)[ride.start], places(view.world)[ride.end]
    phase = stage(view.world, ride)
    fare = fare_of(view.world, ride)
    path, since = street_path(start, end), (view.now - ride.pickup_at) / timedelta(minutes=1)
    where = (start.x + round(since * 220), start.y) if phase == "coming" else along(path, since / fare.minutes)
    car = [Marker(where, "car", TANGERINE)] if phase in ("coming", "riding") else []
    status = Column(Text(STAGES[phase], 20, bold=True), Note(_progress(view, ride, phase, fare), 2), pad=(16, 0, 16, 8))
    who = Column(
        Row(Text(driver.plate, 20, bold=True), on_tap=Copy(driver.plate)),
        Note(join(CARS[ride.car].name, driver.model)),
        Note(join(driver.name, f"★{tenths(driver.rating)}")),
        flex=1,
    )
    facts = Column(
        Fact(Say("路线", "Route"), join(start.name, end.name, by=" → ")),
        Fact(Say("乘车人", "Rider"), ride.rider) if ride.rider else None,
        None
        if phase == "cancelled"
        else Row(
            Price(fare.total, 20, INK),
            Spacer(),
            Stars(ride.stars) if ride.stars else None,
            Link(Say("费用明细", "Fare details"), Go(billing.fare_details, ride_id)),
            gap=8,
        ),
        gap=4,
        pad=(16, 8, 16, 0),
    )
    if phase in ("booked", "coming"):
        action = Button(Say("取消订单", "Cancel ride"), Go(cancel, ride_id), "outline", flex=1)
    elif phase == "riding":
        action = Button(Say("修改终点", "Change end"), Go(change_end, ride_id), "outline", flex=1)
    elif phase == "unpaid":
        action = Button(Say("去支付", "Pay"), Go(billing.pay, ride_id), flex=1)
    elif phase == "paid" and not ride.stars:
        action = Button(Say("评价司机", "Rate driver"), Go(rate, ride_id), flex=1)
    else:
        action = Button(Say("再来一单", "Ride again"), Do(ride_again, ride_id), flex=1)
    share = MapButton(
        "share_variant_outline", Say("分享行程", "Share trip"), Share(join(driver.plate, end.name), Go(trip, ride_id))
    )
    actions = ActionBar(Button(Say("联系司机", "Message"), Go(chat, ride_id), "outline", flex=1), action)
    card = Row(who, Emoji(CARS[ride.car].picture, 56), pad=(12, 8), margin=(12, 0), bg=PAPER, radius=12)
    return MapPage(
        view,
        framing(path),
        FloatingBar(share),
        status,
        card,
        facts,
        actions,
        path=path,
        markers=[*ends(start, end), *car],
    )


def ride_again(ctx: Context, ride_id: int) -> None:
    ride = ctx.state.row(Ride, ride_id)
    ctx.go(calling.ride_to, ride.end)
    ctx.set(start=ride.start, car=ride.car)


@didi.layer
def cancel(view: View, ride_id: int) -> Widget:
    fee, reason = cancel_fee(view.world, view.state.row(Ride, ride_id)), view.get("reason", "")
    note = (
        say("司机已出发，需支付取消费{sum}", "The driver has set off, so the fee is {sum}", sum=money(fee))
        if fee
        else Say("现在取消免费", "It is free to cancel now")
    )
    rows = (ChoiceRow(name, key == reason, Set("reason", key)) for key, name in REASONS.items())
    return Sheet(
        Say("取消原因", "Why cancel?"),
        Row(Note(note, 2, ACCENT_INK), pad=(16, 0)),
        *rows,
        footer=ActionBar(Button(Say("确认取消", "Confirm"), Do(cancel_ride, ride_id), flex=1, enabled=bool(reason))),
    )


def cancel_ride(ctx: Context, ride_id: int) -> None:
    ride, reason = ctx.state.row(Ride, ride_id), ctx.get("reason", "")
    ctx.back()
    if stage(ctx.world, ride) not in ("booked", "coming"):
        ctx.toast(UNDER_WAY)
        return
    if fee := cancel_fee(ctx.world, ride):
        ctx.pay(PAYEE, Say("取消费", "Cancellation fee"), fee, "balance")
    ctx.state.update(ride, status="cancelled", reason=reason)


@didi.screen_with(focus=QUERY)
def change_end(view: View, ride_id: int) -> Widget:
    return PlaceFinder(view, Say("新的目的地", "New destination"), lambda id: Do(set_end, ride_id, id))


def set_end(ctx: Context, ride_id: int, place_id: int) -> None:
    ride = ctx.state.row(Ride, ride_id)
    ctx.back()
    if stage(ctx.world, ride) == "riding" and place_id != ride.start:
        ctx.state.update(ride, end=place_id)
    else:
        ctx.toast(Say("无法修改为该终点", "The trip cannot be changed to end there"))


@didi.screen
def rate(view: View, ride_id: int) -> Widget:
    stars, praise = view.get("stars", 0), view.get("praise", ())
    chips = Wrap(*(Chip(name, Do(toggle_choice, "praise", key), key in praise) for key, name in PRAISE.items()), gap=8)
    form = Card(
        Column(Avatar("🧔", 60), Text(driver_of(view.world.seed, ride_id).name, 16, bold=True), gap=6, align="center"),
        StarPicker("stars", stars),
        chips,
        gap=14,
        pad=16,
    )
    return Page(
        TitleBar(Say("评价司机", "Rate your driver")),
        List(Card(Row(RideLines(view, view.state.row(Ride, ride_id)))), form),
        ActionBar(Button(Say("匿名提交", "Submit"), Do(send_rating, ride_id), flex=1, enabled=stars > 0)),
    )


def send_rating(ctx: Context, ride_id: int) -> None:
    ctx.state.update(ctx.state.row(Ride, ride_id), stars=ctx.get("stars", 0), praise=ctx.get("praise", ()))
    ctx.back()
    ctx.toast(Say("感谢评价", "Thanks for rating"))


@didi.screen
def chat(view: View, ride_id: int) -> Widget:
    driver = driver_of(view.world.seed, ride_id)
    hello = Bubble(
        view.tr(Say("您好，我已接单，有事请留言。", "Hello, I've taken your ride. Message me any time.")),
        False,
        Avatar("🧔"),
    )
    mine = (Bubble(row.text, True, Avatar("🙂")) for row in view.state.all(Message, ride_id=ride_id))
    return Page(
        TitleBar(join(driver.name, driver.plate)),
        Conversation([hello, *mine]),
        Composer(view, Do(send_message, ride_id)),
    )


def send_message(ctx: Context, ride_id: int) -> None:
    if text := take_draft(ctx):
        ctx.state.add(Message(ride_id=ride_id, text=text))
