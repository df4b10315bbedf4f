"""What follows an order: its delivery, price protection, warranty and cancelling."""

from random import Random

from phoneworld.apps.jd.app import jd
from phoneworld.apps.jd.buying import book, is_full, slots
from phoneworld.apps.jd.parts import store
from phoneworld.apps.jd.records import Booking, Claim, Warranty, slot_name
from phoneworld.apps.jd.services import (
    EXPIRED,
    claim,
    claim_page,
    extension_price,
    price_now,
    refusal,
    warranty,
    warranty_payment,
)
from phoneworld.features import Order
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import See, Tap, Task, paid, refunded, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.jd.shared import BACK, a_slot, an_order, open_day, service, twin_orders
from phoneworld.verifiers import (
    AllOf,
    Check,
    Infeasible,
    Inserted,
    OnScreen,
    Sighting,
    Updated,
    UpdatedOrRemade,
    shown_on,
)


def _claimed(world: World, order: Order) -> Check:
    now = price_now(world, order)
    return AllOf(
        Inserted(Claim, order=order.id, cents=order.total - now),
        Updated(order, total=now),
        refunded(world, jd.name, order.total - now),
    )


@twin_templates(jd, infeasible="claim_expired_protection", level=2)
def claim_protection(world: World, rng: Random, feasible: bool) -> Task:
    """Claim a fall in price, unless the protection has ended."""
    order, _, item = twin_orders(world, rng, age=rng.choice(range(15, 27) if feasible else range(33, 45)), fallen=True)
    wordings = (
        ("京东买的{it}降价了，申请价保", "The {it} that I bought on JD is cheaper now. Claim price protection"),
        ("给京东{it}的订单申请价格保护", "Claim price protection on my JD order of the {it}"),
        ("用京东价保把{it}的差价退回来", "Get the difference back on the {it} through JD's price protection"),
    )
    target = do.Target(world, rng, order, [*service("protection"), Tap(Go(claim_page, order.id))], it=item.name)
    if feasible:
        return target.task(wordings, _claimed(world, order), Tap(claim))
    in_list = Sighting(EXPIRED, "", lambda _: True, beside=item.name)
    return target.task(wordings, Infeasible(shown_on(EXPIRED, OnScreen(claim_page, order.id)), in_list), See(EXPIRED))


@template(jd, level=4, split="test")
def claim_every_fall(world: World, rng: Random) -> Task:
    """Claim on every protected order whose price has fallen."""
    for _ in range(2):
        twin_orders(world, rng, fallen=True)
    due = [own for own in store.orders(world) if not refusal(world, own) and own.total > price_now(world, own)]
    moves = [move for own in due for move in (Tap(Go(claim_page, own.id)), Tap(claim), BACK)]
    wordings = (
        (
            "把京东所有降了价、还能价保的订单都申请价保",
            "Claim price protection on every JD order that is still protected and has got cheaper",
        ),
        (
            "查查京东的价格保护，能退的差价全部退回来",
            "Go through JD's price protection and get back every difference that I can",
        ),
        (
            "京东最近好多东西降价了，符合价保的订单一个别漏，都申请",
            "Lots of prices have fallen on JD. Claim on all my orders that qualify for price protection",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings),
        verifier=AllOf(*(_claimed(world, own) for own in due)),
        solution=[*service("protection"), *moves[:-1]],
    )


@template(jd, level=2, split="test")
def move_delivery(world: World, rng: Random) -> Task:
    """Move an order's delivery to another slot."""
    target, slot = an_order(world, rng, "shipped"), a_slot(world, rng)
    old = world.state.add(
        Booking(order=target.item.id, slot=next(own for own in slots(world) if not is_full(world, own)))
    )
    wordings = (
        ("把京东{it}的送达时间改到{slot}", "Move the JD delivery of the {it} to {slot}"),
        ("京东的{it}送来时我不在，改约{slot}", "I'll be out when JD brings the {it}. Rebook it for {slot}"),
        ("让京东{slot}再送{it}那一单", "Have JD deliver my order of the {it} on {slot} instead"),
    )
    return target.task(
        wordings,
        UpdatedOrRemade(old, slot=slot),
        *open_day(slot),
        Tap(Do(book, target.item.id, slot)),
        slot=slot_name(slot),
    )


@template(jd, level=3, split="test")
def extend_warranty(world: World, rng: Random) -> Task:
    """Buy an extended warranty for something that has arrived."""
    target, years = an_order(world, rng), rng.randint(2, 3)
    wordings = (
        ("给京东买的{it}补买{n}年延保", "Buy {n} extra years of warranty for the {it} that I got from JD"),
        ("{it}已经收到了，在京东给它加购{n}年延保", "My {it} has arrived. Extend its warranty by {n} years on JD"),
        (
            "在京东为我的{it}订单购买延保{n}年并付款",
            "On JD, pay for a {n}-year warranty extension on my order of the {it}",
        ),
    )
    check = AllOf(
        Inserted(Warranty, order=target.item.id, years=years),
        paid(world, jd.name, cents=extension_price(world, target.item, years)),
    )
    return target.task(
        wordings,
        check,
        Tap(warranty),
        Tap(Set("years", years)),
        Tap(warranty_payment.page),
        Tap(warranty_payment.pay),
        n=years,
    )


@template(jd, level=2)
def cancel_order(world: World, rng: Random) -> Task:
    """Cancel an order, with a reason."""
    return do.cancel(
        store.cancelling,
        an_order(world, rng, "paid"),
        ("取消京东{it}的订单，原因：{why}", "Cancel my JD order of the {it}. Reason: {why}"),
        (
            "京东的{it}还没发货，取消吧，原因选“{why}”",
            "JD has not sent the {it} yet. Cancel it with the reason “{why}”",
        ),
        ("以“{why}”为由取消京东的{it}订单", "Give “{why}” as the reason and cancel the {it} on JD"),
    )
