"""Rides that exist, invoices and the account."""

from random import Random

from phoneworld.apps.didi.app import didi, tabs
from phoneworld.apps.didi.content import PRAISE, REASONS, driver_of
from phoneworld.apps.didi.records import PAYEE, Guardian, Ride, fare_of
from phoneworld.apps.didi.screens import account, billing, riding
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.formats import money
from phoneworld.kit import METHOD, QUERY, toggle_choice
from phoneworld.language import Say
from phoneworld.phone import Do, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, paid, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.didi.shared import (
    end_of,
    get_invoice,
    invoiced,
    open_trip,
    plant_booking,
    plant_trip_under_way,
    unvisited,
)
from phoneworld.verifiers import AllOf, Code, Deleted, Infeasible, Inserted, Money, Updated
from phoneworld.world import COMPANIES, Contact

_MESSAGES = (
    Say("我在北门等你", "I'll wait at the north gate"),
    Say("我有两个大箱子", "I have two large suitcases"),
    Say("到了请打电话", "Please ring when you arrive"),
    Say("我会晚两分钟下楼", "I'll be two minutes late"),
)


def _trip(world: World, rng: Random, ride: Ride) -> do.Target[Ride]:
    """A ride, with the route to its page. `{it}` is its destination."""
    return do.Target(world, rng, ride, open_trip(ride), it=end_of(world, ride).name)


@twin_templates(didi, infeasible="cancel_trip_under_way", level=2)
def cancel_ride(world: World, rng: Random, feasible: bool) -> Task:
    """Cancel a ride, unless it is under way."""
    other = plant_booking(world, rng)
    ride = rng.choice((other, plant_booking(world, rng))) if feasible else plant_trip_under_way(world, rng)
    target, reason = _trip(world, rng, ride), rng.choice(list(REASONS))
    wordings = (
        ("在滴滴取消去{it}的订单，原因选“{why}”", "In Didi, cancel the ride to {it}, with the reason “{why}”"),
        ("去{it}的那单滴滴不要了，理由是“{why}”", "Call off my Didi to {it}. The reason: “{why}”"),
        (
            "{it}我不去了，滴滴那单取消掉，原因就选“{why}”",
            "I don't need the Didi to {it} any more. Cancel it and pick “{why}” as the reason",
        ),
    )
    if not feasible:
        return target.task(wordings, Infeasible(riding.UNDER_WAY), why=REASONS[reason])
    return do.cancel(riding.cancelling, target, *wordings, reason=reason)


@template(didi, level=2, split="test")
def change_destination(world: World, rng: Random) -> Task:
    """Change where a trip under way ends."""
    ride, place = plant_trip_under_way(world, rng), unvisited(world, rng)[0]
    return do.edit(
        _trip(world, rng, ride).then(to=place.name),
        {"end": place.id},
        ("我在滴滴的车上，把终点改成{to}", "I'm in a Didi. Change the destination to {to}"),
        ("正在进行的滴滴行程改去{to}", "Make my current Didi trip end at {to} instead"),
        (
            "我已经上了滴滴，临时要改去{to}，改下目的地",
            "Change of plan: I'm already in the Didi, but I need to go to {to}. Update the destination",
        ),
        by=[Tap(riding.change_end), Type(QUERY, place.name), Tap(Do(riding.set_end, ride.id, place.id))],
    )


@template(didi, level=1)
def pay_for_ride(world: World, rng: Random) -> Task:
    """Pay one of two unpaid rides by card."""
    ride = rng.choice([plant_ride(world, rng, place, -rng.randint(100, 400)) for place in unvisited(world, rng)[:2]])
    return Task(
        instruction=wording(
            rng,
            ("用银行卡支付去{it}的滴滴车费", "Pay for my Didi ride to {it} by bank card"),
            ("去{it}那趟滴滴还没付钱，用银行卡付掉", "My Didi to {it} is unpaid. Settle it with my bank card"),
            (
                "我还欠滴滴一笔车费，是去{it}的，用银行卡结了",
                "I still owe Didi for the ride to {it}. Put it on my bank card",
            ),
            it=end_of(world, ride).name,
        ),
        verifier=AllOf(
            Updated(ride, status="paid"), paid(world, PAYEE, cents=fare_of(world, ride).total, method="card")
        ),
        solution=[*open_trip(ride), Tap(billing.payment.page), Tap(Set(METHOD, "card")), Tap(billing.payment.pay)],
    )


@template(didi, level=2)
def rate_driver(world: World, rng: Random) -> Task:
    """Rate a ride, with two tags."""
    ride, stars, (first, second) = rng.choice(world.state.all(Ride)), rng.randint(3, 5), rng.sample(list(PRAISE), 2)
    tags = [Tap(Do(toggle_choice, "praise", key)) for key in (first, second)]
    return do.edit(
        _trip(world, rng, ride).then(a=PRAISE[first], b=PRAISE[second]),
        {"stars": stars, "praise": tuple(sorted((first, second)))},
        (
            "在滴滴给去{it}那趟的司机打{stars}星，标签选“{a}”和“{b}”",
            "In Didi, give the driver of my ride to {it} {stars} stars, tagged “{a}” and “{b}”",
        ),
        ("评价去{it}的滴滴行程：{stars}星，“{a}”“{b}”", "Rate my Didi to {it}: {stars} stars, “{a}” and “{b}”"),
        (
            "送我去{it}的滴滴司机还没评价，给{stars}星，勾上“{a}”和“{b}”",
            "I haven't rated the Didi driver who took me to {it}. Give {stars} stars, and tick “{a}” and “{b}”",
        ),
        by=[Tap(riding.rate), Tap(Set("stars", stars)), *tags, Tap(riding.send_rating)],
    )


@template(didi, level=2)
def message_driver(world: World, rng: Random) -> Task:
    """Message the driver of one of two booked rides."""
    ride, text = rng.choice([plant_booking(world, rng) for _ in range(2)]), rng.choice(_MESSAGES)
    return do.message(
        riding.driver_chat,
        _trip(world, rng, ride),
        text,
        ("在滴滴给去{it}那单的司机发消息：“{text}”", "In Didi, message the driver of my ride to {it}: “{text}”"),
        (
            "告诉送我去{it}的滴滴司机，原话是“{text}”",
            "Tell the Didi driver taking me to {it}, word for word: “{text}”",
        ),
        ("我叫了辆去{it}的滴滴，给司机留个言：“{text}”", "I've got a Didi booked to {it}. Send the driver “{text}”"),
    )


@template(didi, level=1, split="test")
def ask_plate(world: World, rng: Random) -> Task:
    """Find the plate of a past ride's car."""
    ride = rng.choice(world.state.all(Ride))
    return do.look_up(
        _trip(world, rng, ride),
        Code(driver_of(world.seed, ride.id).plate),
        (
            "我把伞落在去{it}的滴滴上了，车牌号是多少？",
            "I left my umbrella in the Didi to {it}. What was its plate?",
        ),
        ("在滴滴查去{it}那趟车的车牌", "Find the number plate of my Didi ride to {it}"),
        ("上次送我去{it}的那辆滴滴，车牌号是多少？", "Which car took me to {it} on Didi? I need its plate"),
    )


@template(didi, level=2)
def ask_distance_charge(world: World, rng: Random) -> Task:
    """Find one part of a fare."""
    ride = rng.choice([ride for ride in world.state.all(Ride) if fare_of(world, ride).for_distance])
    return do.look_up(
        _trip(world, rng, ride).then(Tap(billing.fare_details)),
        Money(fare_of(world, ride).for_distance),
        (
            "去{it}那趟滴滴的里程费是多少钱？",
            "How much was the distance charge of my Didi to {it}?",
        ),
        (
            "在滴滴看去{it}的费用明细，告诉我里程费的金额",
            "In the fare details of my Didi to {it}, what was charged for distance?",
        ),
        (
            "去{it}那趟滴滴感觉有点贵，其中里程费是多少钱？",
            "My Didi to {it} seemed pricey. How much of the fare was the distance charge?",
        ),
    )


@template(didi, level=3, split="test")
def ask_total_of_two(world: World, rng: Random) -> Task:
    """Add up two fares."""
    rides = rng.sample(world.state.all(Ride), 2)
    fares, (a, b) = [fare_of(world, ride).total for ride in rides], (end_of(world, ride).name for ride in rides)
    route: list[Move] = [Tap(tabs.open("trips")), *(See(money(fare)) for fare in fares)]
    return do.look_up(
        do.Target(world, rng, rides, route, a=a, b=b),
        Money(sum(fares)),
        (
            "去{a}和去{b}的两趟滴滴一共花了多少钱？",
            "What did my Didi rides to {a} and to {b} cost together?",
        ),
        (
            "把滴滴里去{a}、{b}的车费加起来，告诉我合计",
            "Add up my Didi fares to {a} and {b}, and tell me the sum",
        ),
        (
            "我打滴滴去过{a}，也去过{b}，两趟车费一共多少钱？",
            "I took a Didi to {a} and another to {b}. What's the total of the two fares?",
        ),
        derived_from=[*map(money, fares)],
    )


@template(didi, level=3)
def invoice_rides(world: World, rng: Random) -> Task:
    """Get one company invoice for two rides."""
    rides, company = rng.sample(world.state.all(Ride), 2), rng.choice(COMPANIES)
    tax, email = f"9199{rng.randrange(10**8):08}", f"finance{rng.randint(10, 99)}@example.com"
    return Task(
        instruction=wording(
            rng,
            (
                "在滴滴把去{a}和{b}的行程开成一张发票，抬头{title}，税号{tax}，发到{email}",
                "In Didi, get one invoice for my rides to {a} and {b}: title {title}, tax number {tax}, "
                "sent to {email}",
            ),
            (
                "去{a}、{b}的两趟滴滴要报销，合开一张发票：抬头{title}，税号{tax}，邮箱{email}",
                "I'm claiming my Didi rides to {a} and {b}. Put both on one invoice to {title}, "
                "tax number {tax}, email {email}",
            ),
            (
                "公司要发票，抬头{title}，税号{tax}。把去{a}和去{b}的两趟滴滴开在一张上，发到{email}",
                "Work needs a single invoice for my Didi rides to {a} and {b}. Make it out to {title}, "
                "tax number {tax}, and have it sent to {email}",
            ),
            a=end_of(world, rides[0]).name,
            b=end_of(world, rides[1]).name,
            title=company,
            tax=tax,
            email=email,
        ),
        verifier=invoiced(rides, company, email, tax),
        solution=get_invoice(rides, company, email, tax),
    )


@template(didi, level=2, split="test")
def replace_emergency_contact(world: World, rng: Random) -> Task:
    """Swap one emergency contact for another."""
    new, *others = rng.sample(world.state.all(Contact), 3)
    old = rng.choice([world.state.add(Guardian(name=contact.name, phone=contact.phone)) for contact in others])
    return Task(
        instruction=wording(
            rng,
            ("把滴滴的紧急联系人{old}换成{new}", "In Didi, replace the emergency contact {old} with {new}"),
            ("在滴滴删除紧急联系人{old}，并添加{new}", "Remove {old} from my Didi emergency contacts, and add {new}"),
            (
                "滴滴的紧急联系人别用{old}了，删掉，改成{new}",
                "My Didi emergency contact should be {new} now, and no longer {old}. Swap them",
            ),
            old=old.name,
            new=new.name,
        ),
        verifier=AllOf(Deleted(old), Inserted(Guardian, phone=new.phone)),
        solution=[
            Tap(account.safety),
            Tap(Do(account.remove_guardian, old.id)),
            Tap(account.choose_guardian),
            Tap(Do(account.add_guardian, new.id)),
        ],
    )


@template(didi, level=1)
def set_preferences(world: World, rng: Random) -> Task:
    """Set two switches."""
    return do.toggle(world, rng, account.settings, [Tap(tabs.open("me")), Tap(didi.screens["settings"])])
