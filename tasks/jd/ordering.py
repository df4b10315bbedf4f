"""The cart, and orders with a warranty, a delivery slot or an invoice."""

from random import Random

from phoneworld.apps.jd.app import jd
from phoneworld.apps.jd.content import COLOURS, WEIGHT
from phoneworld.apps.jd.invoices import invoice_form
from phoneworld.apps.jd.parts import PLANS, option_of, products, store, tabs
from phoneworld.apps.jd.records import Booking, slot_name
from phoneworld.features import CartLine
from phoneworld.kit.addresses import ADDRESS, Address
from phoneworld.phone import Pick, World
from phoneworld.tasks import See, Tap, Task, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.jd.choosing import compare_all, listing, rivals
from phoneworld.tasks.jd.shared import (
    PAY,
    a_company,
    a_product,
    a_slot,
    choose_title,
    invoiced,
    new_company,
    open_day,
    ordered,
    through_cart,
    to_checkout,
)
from phoneworld.verifiers import AllOf, Check, Inserted, Like


@template(jd, level=2)
def add_with_warranty(world: World, rng: Random) -> Task:
    """Put a product in the cart with an extended warranty."""
    target, colour, years = a_product(world, rng, True), rng.randrange(len(COLOURS)), rng.randint(1, 3)
    wordings = (
        (
            "把一件{colour}的{it}加入京东购物车，带{plan}",
            "Add one {it} in {colour} to my JD cart, with {plan} of warranty",
        ),
        ("京东加购一件{it}，{colour}，选{plan}", "Put the {it} in my JD cart: one, {colour}, {plan} of warranty"),
        (
            "我想给{it}配{plan}，选{colour}，先放一件到京东购物车",
            "I want the {colour} {it} with {plan} of warranty. Just put one in the JD cart",
        ),
    )
    check = Inserted(CartLine, **store.cart.fields(target.item.id, option_of(colour, years)), count=1)
    return target.task(
        wordings, check, *to_checkout(target.item, colour, years, "cart"), colour=COLOURS[colour], plan=PLANS[years]
    )


@template(jd, level=2)
def remove_from_cart(world: World, rng: Random) -> Task:
    """Take one line out of the cart."""
    target = do.cart_line(world, rng, store, [Tap(tabs.open("cart"))])
    return do.remove_from_cart(
        store,
        target,
        ("把{it}从京东购物车删掉", "Remove the {it} from my JD cart"),
        ("京东购物车里的{it}不要了，删除", "I no longer want the {it} in my JD cart. Delete it"),
        ("清理一下京东购物车，只删{it}", "Take just the {it} out of my cart on JD"),
    )


@template(jd, level=3)
def buy_with_slot(world: World, rng: Random) -> Task:
    """Buy a product for delivery in a given slot."""
    target, colour, slot = a_product(world, rng, True), rng.randrange(len(COLOURS)), a_slot(world, rng)
    item, target.may_change = target.item, through_cart(target.item)
    wordings = (
        ("在京东买一件{colour}的{it}，约{slot}送达", "Buy one {it} in {colour} on JD, delivered {slot}"),
        (
            "我只有{slot}在，京东下单一件{it}（{colour}），就约这个时间送",
            "I'm only in on {slot}. Order one {colour} {it} on JD for that slot",
        ),
        (
            "京东下单并付款：{it}，{colour}，一件，送达时间{slot}",
            "Order and pay on JD: one {it}, {colour}, delivery time {slot}",
        ),
    )
    moves = (*to_checkout(item, colour), *open_day(slot), Tap(Pick("slot", slot)), *PAY)
    return target.task(
        wordings,
        AllOf(ordered(world, item, colour), booked(world, slot)),
        *moves,
        colour=COLOURS[colour],
        slot=slot_name(slot),
    )


def _new_order(world: World) -> Like:
    old = {order.id for order in store.orders(world)}
    return Like("the new order", lambda id: id not in old)


def booked(world: World, slot: int) -> Check:
    return Inserted(Booking, order=_new_order(world), slot=slot)


@template(jd, level=4)
def buy_for_company(world: World, rng: Random) -> Task:
    """Buy a product with a warranty, another address, a slot, and an invoice to a new title."""
    target, colour, years = a_product(world, rng, True), rng.randrange(len(COLOURS)), rng.randint(1, 3)
    item, target.may_change = target.item, through_cart(target.item)
    slot, address = a_slot(world, rng), rng.choice(world.state.all(Address, default=False))
    title, added, adding = new_company(world, rng)
    wordings = (
        (
            "在京东买一件{colour}的{it}，带{plan}，{slot}送到{place}。发票开给{name}，税号{tax}",
            "Buy one {colour} {it} on JD with {plan} of warranty, delivered to {place} on "
            "{slot}. Invoice it to {name}, tax number {tax}",
        ),
        (
            "公司要一件{it}（{colour}，{plan}），京东下单，寄{place}，约{slot}，开票抬头{name}，税号{tax}",
            "Work needs one {it} ({colour}, {plan} of warranty). Order it on JD to {place} for "
            "{slot}, with an invoice for {name}, tax number {tax}",
        ),
        (
            "京东下单一件{it}：{colour}、{plan}、地址{place}、送达时间{slot}、发票抬头{name}（税号{tax}）",
            "Place a JD order for one {it}: {colour}, {plan} of warranty, address {place}, delivery "
            "{slot}, invoice title {name} (tax number {tax})",
        ),
    )
    check = AllOf(
        ordered(world, item, option_of(colour, years), address),
        booked(world, slot),
        added,
        invoiced(_new_order(world), title),
    )
    moves = [
        *to_checkout(item, colour, years),
        Tap(store.addresses.choose),
        Tap(Pick(ADDRESS, address.id)),
        *open_day(slot),
        Tap(Pick("slot", slot)),
    ]
    moves += [Tap(invoice_form), *adding, *choose_title(title), *PAY]
    return target.task(
        wordings,
        check,
        *moves,
        colour=COLOURS[colour],
        plan=PLANS[years],
        slot=slot_name(slot),
        place=address.place,
        name=title.name,
        tax=title.tax,
    )


@template(jd, level=4, split="test")
def compare_and_buy(world: World, rng: Random) -> Task:
    """Buy the lightest of four products, with a slot and an invoice."""
    items, colour, slot, title = (
        rivals(world, rng, 4),
        rng.randrange(len(COLOURS)),
        a_slot(world, rng),
        a_company(world, rng),
    )
    best = min(items, key=lambda own: own.grams)
    wordings = (
        (
            "在京东对比{all}，买一件最轻的，{colour}，{slot}送达，发票开给{name}",
            "Compare {all} on JD. Buy one of the lightest in {colour}, delivered {slot} and invoiced to {name}",
        ),
        (
            "{all}里哪款最轻就在京东买哪款，一件{colour}，约{slot}，抬头用{name}",
            "Whichever is lightest of {all}, order one on JD in {colour} for {slot}, with the invoice title {name}",
        ),
        (
            "京东下单{all}中净重最小的一款：一件，{colour}，送达时间{slot}，开票给{name}",
            "From {all}, buy the one with the lowest net weight on JD: one, "
            "{colour}, delivery {slot}, invoice to {name}",
        ),
    )
    moves = [
        *compare_all(items),
        See(WEIGHT),
        Tap(products.open(best)),
        *to_checkout(best, colour),
        *open_day(slot),
        Tap(Pick("slot", slot)),
    ]
    return Task(
        instruction=wording(
            rng, *wordings, all=listing(items), colour=COLOURS[colour], slot=slot_name(slot), name=title.name
        ),
        verifier=AllOf(ordered(world, best, colour), booked(world, slot), invoiced(_new_order(world), title)),
        solution=[*moves, Tap(invoice_form), *choose_title(title), *PAY],
        may_change=through_cart(best),
    )
