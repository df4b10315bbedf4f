"""A trip as the clock moves it on: following, cancelling, paying, rating and messaging the driver."""

from datetime import timedelta

from phoneworld.apps.didi.app import TANGERINE, didi, tabs
from phoneworld.apps.didi.content import CARS, PRAISE, REASONS, driver_of
from phoneworld.apps.didi.records import PAYEE, Fare, Message, Ride, cancel_fee, fare_of, stage
from phoneworld.apps.didi.screens import billing, calling
from phoneworld.features import REASON, Cancellation, Charge, Chat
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
    toggle_choice,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREEN, GREY, INK, PAPER
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, Share, View, World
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


def _fee_as_refund(world: World, ride: Ride) -> Charge | None:
    """Nothing has been paid yet, so cancelling gives nothing back. A fee is a negative refund."""
    fee = cancel_fee(world, ride)
    return Charge(PAYEE, Say("取消费", "Cancellation fee"), -fee) if fee else None


cancelling = Cancellation(
    didi,
    Ride,
    "cancel",
    allowed=lambda world, ride: stage(world, ride) in ("booked", "coming"),
    changes=lambda ride, reason: {"status": "cancelled", "reason": reason},
    refund=_fee_as_refund,
    reasons=REASONS,
    refused=UNDER_WAY,
)
driver_chat = Chat(didi, Message, "ride_id")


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
        tabs.Bar(view),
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
    if cancelling.allowed(view.world, ride):
        action = Button(Say("取消订单", "Cancel ride"), Go(cancel, ride_id), "outline", flex=1)
    elif phase == "riding":
        action = Button(Say("修改终点", "Change end"), Go(change_end, ride_id), "outline", flex=1)
    elif phase == "unpaid":
        action = Button(Say("去支付", "Pay"), Go(billing.payment.page, ride_id), flex=1)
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
    fee, reason = cancel_fee(view.world, view.state.row(Ride, ride_id)), view.get(REASON, "")
    note = (
        say("司机已出发，需支付取消费{sum}", "The driver has set off, so the fee is {sum}", sum=money(fee))
        if fee
        else Say("现在取消免费", "It is free to cancel now")
    )
    return Sheet(
        Say("取消原因", "Why cancel?"),
        Row(Note(note, 2, ACCENT_INK), pad=(16, 0)),
        *cancelling.Reasons(view),
        footer=ActionBar(
            Button(Say("确认取消", "Confirm"), Do(cancelling.cancel, ride_id), flex=1, enabled=bool(reason))
        ),
    )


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
    stars, praise, driver = view.get("stars", 0), view.get("praise", ()), driver_of(view.world.seed, ride_id)
    chips = Wrap(*(Chip(name, Do(toggle_choice, "praise", key), key in praise) for key, name in PRAISE.items()), gap=8)
    form = Card(
        Column(Avatar("👨", 60, of=driver.name), Text(driver.name, 16, bold=True), gap=6, align="center"),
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
    face, own = Avatar("👨", of=driver.name), Avatar("🙂", of=view.world.owner.name)
    hello = Say("您好，我已接单，有事请留言。", "Hello, I've taken your ride. Message me any time.")
    bubbles = [Bubble(view.tr(hello), False, face), *driver_chat.Bubbles(view, ride_id, face, own)]
    return Page(TitleBar(join(driver.name, driver.plate)), Conversation(bubbles), driver_chat.Composer(view, ride_id))
