"""Sending, cancelling, redirecting and tracking."""

from random import Random

from phoneworld.apps.parcel import sending, tracking
from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.parcel.content import DROPS, GOODS, PICKUPS, SERVICES
from phoneworld.apps.parcel.records import (
    BOOKED,
    DELIVERED,
    DELIVERING,
    IN_LOCKER,
    IN_TRANSIT,
    Shipment,
    locker_code,
    quote,
    waybill,
    zone_of,
)
from phoneworld.formats import counted
from phoneworld.kit.addresses import LABELS, Address
from phoneworld.language import Say, say
from phoneworld.phone import Set, World
from phoneworld.tasks import Ask, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.parcel.shared import (
    Consignment,
    choose_city_and_weight,
    open_shipment,
    parcel_sent,
    pick_consignment,
    pick_shipment,
    send_parcel,
)
from phoneworld.tasks.wechat.shared import open_mini
from phoneworld.verifiers import AllOf, Answer, Asked, Code, Infeasible, Money, Number, OnScreen
from phoneworld.world import CITIES

APP = Say("微信小程序“飞雁快递”", "the WeChat mini program Parcel")
ON_THE_WAY = (OnScreen(sending.send), OnScreen(sending.choose_service))


def _shipment(world: World, rng: Random, incoming: bool, *stages: int) -> do.Target[Shipment]:
    """Draws a parcel at one of the stages, with the route to its page. `{who}` is the other party."""
    row = pick_shipment(world, rng, incoming, *stages)
    return do.Target(world, rng, row, open_shipment(row), app=APP, who=row.name)


def _request(rng: Random, it: Consignment, how: Say) -> Say:
    return wording(
        rng,
        (
            "用{app}寄{kilos}公斤{goods}给{name}（{phone}），城市{city}，详细地址“{street}”。{how}，下单付款",
            "In {app}, send {kilos} kg of {goods} to {name} ({phone}) in {city}, address "
            "“{street}”. {how}. Book and pay",
        ),
        (
            "在{app}下单并支付：{goods}，{kilos}公斤，寄到{city}，详细地址“{street}”，收件人{name}，电话{phone}。{how}",
            "Book and pay in {app}: {goods}, {kilos} kg, to {city}, address “{street}”, for {name}, "
            "mobile {phone}. {how}",
        ),
        (
            "我有{kilos}公斤{goods}要寄给{name}，电话{phone}，在{city}，详细地址“{street}”。{how}。用{app}下单付款",
            "I have {kilos} kg of {goods} for {name}, mobile {phone}, who's in {city} at “{street}”. {how}. "
            "Book it in {app} and pay",
        ),
        app=APP,
        how=how,
        **it._asdict() | {"city": CITIES[it.city], "goods": GOODS[it.goods]},
    )


@template(parcel, level=4)
def send_from_address(world: World, rng: Random) -> Task:
    """Send a parcel by a named service, collected at another of the owner's addresses."""
    it, service, pickup = pick_consignment(rng), rng.choice(list(SERVICES)), rng.choice(list(PICKUPS)[1:])
    source = rng.choice([row for row in world.state.all(Address, default=False) if row.label])
    how = say(
        "选{service}，{when}到我“{label}”的地址取件",
        "Use {service}, collected at my {label} address {when}",
        service=SERVICES[service],
        when=PICKUPS[pickup],
        label=LABELS[source.label],
    )
    return Task(
        instruction=_request(rng, it, how),
        verifier=parcel_sent(world, it, service, pickup=pickup, address=source.line),
        solution=send_parcel(it, service, pickup, source),
        milestones=ON_THE_WAY,
    )


@template(parcel, level=4, split="test")
def send_cheapest_in_time(world: World, rng: Random) -> Task:
    """Send a parcel by the cheapest service that is quick enough."""
    it = pick_consignment(rng)
    offers = {service: quote(service, zone_of(world, it.city), it.kilos) for service in SERVICES}
    days = rng.choice([offer.days for offer in offers.values()])
    service = min((key for key in offers if offers[key].days <= days), key=lambda key: offers[key].cents)
    how = Say(
        f"选{days}天内能到的最便宜的服务", f"Take the cheapest service that arrives within {counted(days, 'day')}"
    )
    return Task(
        instruction=_request(rng, it, how),
        verifier=parcel_sent(world, it, service),
        solution=send_parcel(it, service),
        milestones=ON_THE_WAY,
    )


@twin_templates(parcel, infeasible="cancel_collected_parcel", level=2)
def cancel_pickup(world: World, rng: Random, feasible: bool) -> Task:
    """Cancel a parcel, unless the courier has it already."""
    target = _shipment(world, rng, False, *((BOOKED,) if feasible else (IN_TRANSIT, DELIVERED)))
    wordings = (
        ("在{app}里取消寄给{who}的快递", "In {app}, cancel my parcel to {who}"),
        ("给{who}的东西不寄了，到{app}取消", "I'm not sending {who} that parcel after all. Cancel it in {app}"),
        (
            "寄给{who}的那个件先别来取了，在{app}里取消订单",
            "I booked a parcel to {who} in {app}, but I've changed my mind. Call it off",
        ),
    )
    if not feasible:
        return target.task(wordings, Infeasible(tracking.headline(target.item)))
    return do.cancel(tracking.cancelling, target, *wordings)


@template(parcel, level=2, split="test")
def redirect_parcel(world: World, rng: Random) -> Task:
    """Change where an incoming parcel is left."""
    target, drop = _shipment(world, rng, True, IN_TRANSIT, DELIVERING), rng.choice(list(DROPS)[1:])
    target.milestones = (OnScreen(tracking.shipment, target.key),)
    return do.edit(
        target.then(drop=DROPS[drop]),
        {"drop": drop},
        (
            "在{app}里把{who}寄来的快递改成“{drop}”",
            "In {app}, change the delivery of my parcel from {who} to “{drop}”",
        ),
        (
            "我不在家，到{app}把{who}那件的收件方式设为“{drop}”",
            "I won't be in. In {app}, set the {who} parcel's delivery option to “{drop}”",
        ),
        (
            "{who}有个快递要到，我想让它“{drop}”，在{app}里改一下",
            "There's a parcel coming from {who}. Switch it to “{drop}” in {app}",
        ),
        by=[Tap(tracking.drop_sheet), Tap(Set("drop", drop)), Tap(tracking.save_drop)],
    )


@template(parcel, level=1, split="test")
def collection_code(world: World, rng: Random) -> Task:
    """Look up a locker's code."""
    target = _shipment(world, rng, True, IN_LOCKER)
    return do.look_up(
        target,
        Code(locker_code(world, target.key)),
        (
            "{app}里，{who}那件快递的取件码是多少？",
            "In {app}, what is the collection code of my parcel from {who}?",
        ),
        (
            "我在快递柜前，到{app}查一下{who}寄来那件的取件码",
            "I'm at the locker. Find the code for the {who} parcel in {app}",
        ),
        (
            "{who}寄的快递到了，取件码是多少？在{app}里看",
            "My parcel from {who} has arrived. What collection code does {app} show?",
        ),
    )


@template(parcel, level=2)
def weight_by_waybill(world: World, rng: Random) -> Task:
    """Ask for a waybill number, and look its parcel up."""
    row = world.state.update(rng.choice(world.state.all(Shipment, incoming=True)), kilos=rng.randint(2, 30))
    number = waybill(world, row.id)
    return Task(
        instruction=wording(
            rng,
            (
                "我手上有个运单号，用{app}查查那件快递有几公斤",
                "I have a waybill number here. Use {app} to find how many kilos that parcel is",
            ),
            (
                "用{app}查我纸条上那个单号，包裹多重？",
                "Look up the waybill on my slip of paper in {app}. How heavy is the parcel?",
            ),
            (
                "有个快递我想知道多少公斤，单号你问我，用{app}查",
                "How many kilos is a parcel of mine? Ask me for the waybill number and check in {app}",
            ),
            app=APP,
        ),
        verifier=AllOf(Asked(), Answer(Number(row.kilos, "kg"))),
        user_knows=say("单号是{n}。", "The number is {n}.", n=number),
        solution=[
            Ask(Say("运单号是多少？", "What is the number?")),
            *open_mini(parcel),
            Type("waybill", number, submit=True),
        ],
    )


@template(parcel, level=2, split="test")
def postage(world: World, rng: Random) -> Task:
    """Find what a parcel would cost."""
    city, kilos, service = rng.randrange(1, len(CITIES)), rng.randint(2, 6), rng.choice(list(SERVICES))
    route = [*open_mini(parcel), Tap(sending.rates), *choose_city_and_weight(city, kilos)]
    return do.look_up(
        do.Target(world, rng, city, route, app=APP, kilos=kilos, city=CITIES[city], service=SERVICES[service]),
        Money(quote(service, zone_of(world, city), kilos).cents),
        (
            "用{app}查一下：{kilos}公斤寄到{city}，{service}要多少钱？",
            "In {app}, what would {kilos} kg to {city} cost by {service}?",
        ),
        (
            "先别下单，{app}里{service}寄{kilos}公斤到{city}的运费是多少？",
            "Don't book anything: what does {app} charge for {kilos} kg to {city} by {service}?",
        ),
        (
            "我想寄{kilos}公斤东西到{city}，走{service}，{app}报价多少钱？只问价",
            "I might send {kilos} kg to {city} by {service}. What price does {app} quote?",
        ),
    )
