"""Orders that exist: tracking, receiving, redirecting, cancelling, returning and rating."""

from random import Random

from phoneworld.apps.taobao import orders
from phoneworld.apps.taobao.app import taobao
from phoneworld.apps.taobao.content import OPINIONS
from phoneworld.apps.taobao.records import Order, pickup_code, tracking_number
from phoneworld.kit.addresses import Address
from phoneworld.language import Say
from phoneworld.phone import Go, World
from phoneworld.tasks import Tap, Task, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.taobao import shared
from phoneworld.tasks.taobao.shared import list_orders, named, plant_order_pair
from phoneworld.verifiers import Code, Infeasible

COMPLAINTS = {
    "damaged": Say("到手就是坏的", "it came broken"),
    "wrong": Say("寄来的是别的东西", "they sent something else entirely"),
    "unlike": Say("和详情页写的不一样", "it differs from its listing"),
}


def _listed_order(world: World, rng: Random, status: str, days_ago: int = 0) -> do.Target[Order]:
    """Plants an order beside one for a look-alike. The route ends on the list that has both."""
    order, product = plant_order_pair(world, rng, status, days_ago)
    return do.Target(world, rng, order, list_orders(order), it=named(product))


@template(taobao, level=1)
def parcel_pickup_code(world: World, rng: Random) -> Task:
    """Find a parcel's pick-up code."""
    order = _listed_order(world, rng, "arrived")
    code = pickup_code(world, order.item)
    return do.look_up(
        order.then(Tap(Go(orders.logistics, order.key))),
        Code(code),
        ("淘宝上{it}到驿站了，取件码是多少？", "What is the pick-up code for {it} on Taobao?"),
        ("查一下淘宝{it}的取件码", "On Taobao, find the code to collect {it}"),
        ("我去驿站拿{it}，淘宝上的取件码是多少？", "I'm off to collect {it}. What pick-up code does Taobao give?"),
        derived_from=[code],
    )


@template(taobao, level=1, split="test")
def parcel_tracking_number(world: World, rng: Random) -> Task:
    """Find a parcel's tracking number."""
    order = _listed_order(world, rng, "shipped")
    number = tracking_number(world, order.item)
    return do.look_up(
        order.then(Tap(Go(orders.logistics, order.key))),
        Code(number),
        ("淘宝{it}的快递单号是多少？", "What is the tracking number of {it} on Taobao?"),
        ("告诉我在淘宝买的{it}的运单号", "I ordered {it} on Taobao. Give me the courier's number for it"),
        (
            "我想查{it}到哪了，淘宝上的快递单号是多少？",
            "I'd like to track {it}. What tracking number does Taobao show?",
        ),
        derived_from=[number],
    )


@template(taobao, level=1)
def confirm_receipt(world: World, rng: Random) -> Task:
    """Confirm that a parcel came."""
    order = _listed_order(world, rng, "arrived")
    return do.edit(
        order,
        {"status": "received"},
        ("{it}拿到了，在淘宝确认收货", "I have collected {it}. Confirm receipt on Taobao"),
        ("给淘宝里{it}点确认收货", "On Taobao, mark {it} as received"),
        ("淘宝买的{it}已经到手了，确认收货吧", "I've got {it} now, so let Taobao know it was received"),
        by=[Tap(Go(orders.confirm_receipt, order.key)), Tap(orders.receive)],
    )


@template(taobao, level=2, split="test")
def redirect_order(world: World, rng: Random) -> Task:
    """Send an unshipped order to another address."""
    order = _listed_order(world, rng, "paid")
    address = rng.choice(world.state.all(Address, default=False, name=world.tr(world.owner.name)))
    return do.edit(
        order.then(place=address.place),
        {"address": address.line},
        ("淘宝{it}还没发货，改寄到{place}", "Have Taobao send my order of {it} to {place} instead"),
        ("把淘宝{it}那单的收货地址改成{place}", "On Taobao, change the address for {it} to {place}"),
        (
            "淘宝买{it}时地址填错了，应该寄到{place}，改一下",
            "I gave Taobao the wrong address for {it}. It should go to {place}",
        ),
        by=[Tap(Go(orders.redirect, order.key)), *shared.deliver_to(address), Tap(orders.save_redirect)],
    )


@template(taobao, level=2)
def cancel_order(world: World, rng: Random) -> Task:
    """Cancel an unshipped order."""
    return do.cancel(
        orders.cancelling,
        _listed_order(world, rng, "paid"),
        ("取消淘宝{it}的订单，原因选“{why}”", "Cancel my Taobao order of {it}, with the reason “{why}”"),
        ("淘宝{it}那单取消掉，理由“{why}”", "On Taobao, call off {it}. The reason: “{why}”"),
        (
            "{it}我不想要了，去淘宝取消订单，原因就选“{why}”",
            "I don't want {it} after all. Cancel the Taobao order and pick “{why}” as the reason",
        ),
    )


@twin_templates(taobao, infeasible="return_too_late", level=2, split="test")
def return_order(world: World, rng: Random, feasible: bool) -> Task:
    """Return an order for the reason that fits, unless its seven days are over."""
    order = _listed_order(world, rng, "received", 0 if feasible else rng.randint(12, 20))
    reason = rng.choice(list(COMPLAINTS))
    order.then(why=COMPLAINTS[reason])
    wordings = (
        ("淘宝{it}{why}，按对应原因申请退货", "Return {it} on Taobao, with the right reason: {why}"),
        ("在淘宝退掉{it}，它{why}，原因要选对", "About {it} on Taobao: {why}. Return it for that reason"),
        (
            "淘宝买的{it}有问题，{why}。申请退货，原因照实选",
            "There's a problem with {it} on Taobao: {why}. Ask to return it, and pick the reason that fits",
        ),
    )
    if not feasible:
        too_late = Infeasible(orders.too_late_notice(world, order.item))
        return order.task(wordings, too_late, Tap(orders.returning.open(order.key)))
    return do.cancel(orders.returning, order, *wordings, reason=reason)


@template(taobao, level=2)
def rate_order(world: World, rng: Random) -> Task:
    """Rate an order."""
    order, (stars, text) = _listed_order(world, rng, "received"), rng.choice(OPINIONS)
    return do.rate(
        orders.ratings,
        order,
        stars,
        text,
        ("在淘宝给{it}打{stars}星，写“{text}”", "On Taobao, give {it} {stars} stars and write “{text}”"),
        ("评价淘宝{it}：{stars}星，“{text}”", "Review {it} on Taobao: {stars} stars, “{text}”"),
        (
            "淘宝买的{it}还没评价，给{stars}星，就写“{text}”",
            "I haven't reviewed {it} on Taobao yet. Make it {stars} stars, with the words “{text}”",
        ),
    )
