"""Tickets that exist, passengers and settings."""

from random import Random

from phoneworld.apps.railway12306.app import passengers, pickers, railway12306, tabs
from phoneworld.apps.railway12306.content import MEALS, train_by_id, trains_between
from phoneworld.apps.railway12306.records import (
    PAYEE,
    Meal,
    Ticket,
    Waitlisted,
    refund_fee,
    settings,
    time_left,
)
from phoneworld.apps.railway12306.screens import dining, orders, timetables, waiting
from phoneworld.features.journeys import DAY, day_name
from phoneworld.features.travellers import KINDS, OWNER, Traveller
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Tap, Task, paid, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.families.travel import (
    add_person,
    myself,
    new_traveller,
    person_added,
    pick,
    traveller_words,
)
from phoneworld.tasks.railway12306.shared import new_journeys, open_ticket, plant_trip, seats_on, ticket_words
from phoneworld.verifiers import AllOf, Infeasible, Inserted, Money, OnScreen, Updated, shown_on


def _own_ticket(world: World, rng: Random) -> do.Target[Ticket]:
    """Plants the owner's ticket beside a companion's. The route ends on its page."""
    ticket, train = plant_trip(world, rng)
    return do.Target(world, rng, ticket, open_ticket(ticket), it=ticket_words(ticket, train))


@template(railway12306, level=2)
def refund_ticket(world: World, rng: Random) -> Task:
    """Refund the owner's ticket, and not a companion's."""
    return do.cancel(
        orders.ticket_refund,
        _own_ticket(world, rng),
        ("在12306把{it}退了", "In Railway 12306, refund {it}"),
        (
            "行程取消了，用12306退掉{it}，别人的不要动",
            "I can't go. Refund {it} in Railway 12306, and nobody else's",
        ),
        ("{it}用不上了，上12306退票", "I won't be using {it}, so get it refunded on 12306"),
    )


@template(railway12306, level=2, split="test")
def ask_refund_fee(world: World, rng: Random) -> Task:
    """Find a refund's fee without refunding."""
    ticket = _own_ticket(world, rng).then(Tap(orders.refund))
    return do.look_up(
        ticket,
        Money(refund_fee(ticket.item.price, time_left(world, ticket.item))),
        (
            "在12306看看现在退{it}要扣多少退票费，先别退",
            "In Railway 12306, what is the fee to refund {it} now? Don't refund it",
        ),
        (
            "{it}如果现在退，手续费是多少？只在12306里查，不要退",
            "Without refunding it, find in Railway 12306 what fee I'd pay to refund {it}",
        ),
        (
            "我在犹豫要不要退{it}，12306会扣多少退票费？先别退",
            "I might give up {it}. What refund fee would 12306 charge? Don't refund it yet",
        ),
    )


@twin_templates(railway12306, infeasible="change_ticket_again", level=3)
def change_ticket(world: World, rng: Random, feasible: bool) -> Task:
    """Change a ticket to another day's train, unless it has been changed before."""
    ticket, train = plant_trip(world, rng, changed=not feasible)
    days = [ticket.day + step for step in (*rng.sample((-1, 1, 2), 3), 3, 4, 5)]
    offers = (seats_on(world, (train.origin, train.destination, day)) for day in days)
    at_other_fares = ([seat for seat in seats if seat.train.fare("second") != ticket.price] for seats in offers)
    seat = rng.choice(next(filter(None, at_other_fares)))
    instruction = wording(
        rng,
        (
            "在12306把{it}改签到{day}的{code}次二等座",
            "In Railway 12306, change {it} to second class on {code} on {day}",
        ),
        (
            "{it}要改签，换成{day}{code}次的二等座，在12306里办",
            "Use Railway 12306's Change to move {it} to {code} on {day}, second class",
        ),
        (
            "我想改坐{day}的{code}次二等座，上12306把{it}改签过去",
            "I'd rather take {code} on {day}, in second class. Change {it} to that on 12306",
        ),
        it=ticket_words(ticket, train),
        day=day_name(seat.day),
        code=seat.train.code,
    )
    if not feasible:
        return Task(
            instruction=instruction,
            verifier=Infeasible(shown_on(orders.ALREADY_CHANGED, OnScreen(orders.ticket, ticket.id))),
            solution=open_ticket(ticket),
        )
    price = seat.train.fare("second")
    return Task(
        instruction=instruction,
        verifier=AllOf(
            Updated(ticket, train_id=seat.train.id, day=seat.day, seat_class="second", price=price, changed=True),
            paid(world, PAYEE, cents=price - ticket.price),
        ),
        solution=[
            *open_ticket(ticket),
            Tap(timetables.change_trains),
            *pick(pickers.day, DAY, seat.day),
            Tap(Go(timetables.train, seat.train.id, seat.day, ticket.id)),
            Tap(Go(orders.confirm_change, ticket.id, seat.train.id, seat.day, "second")),
            Tap(orders.change_ticket),
        ],
    )


@template(railway12306, level=2, split="test")
def order_meal(world: World, rng: Random) -> Task:
    """Order food to a seat."""
    (ticket, train), dish, count = plant_trip(world, rng), rng.randrange(len(MEALS)), rng.randint(2, 3)
    name, _, cents = MEALS[dish]
    return Task(
        instruction=wording(
            rng,
            ("在12306给{it}订{n}份{dish}，一次付清", "In Railway 12306, order {n} × {dish} for {it}, in one order"),
            ("用{it}在12306下一单餐：{dish}{n}份", "Place one meal order on {it} in Railway 12306: {n} × {dish}"),
            (
                "车上想吃{dish}，上12306订{n}份，下成一单，用{it}",
                "I'd like {n} × {dish} on board. Put it in as a single order on 12306, for {it}",
            ),
            it=ticket_words(ticket, train),
            n=count,
            dish=name,
        ),
        verifier=AllOf(
            Inserted(Meal, ticket_id=ticket.id, dish=dish, count=count), paid(world, PAYEE, cents=cents * count)
        ),
        solution=[
            *open_ticket(ticket),
            Tap(dining.meals),
            *[Tap(Do(dining.count_dish, dish, 1))] * count,
            Tap(dining.order_meals),
        ],
    )


@template(railway12306, level=1)
def leave_waitlist(world: World, rng: Random) -> Task:
    """Withdraw one of several waitlist orders."""
    origin, destination, day = next(new_journeys(world, rng))
    trains = rng.sample(trains_between(world, origin, destination), 3)
    row = rng.choice(
        [
            world.state.add(
                Waitlisted(train_id=train.id, day=day, seat_class=train.cheapest_class, passenger=myself(world).name)
            )
            for train in trains
        ]
    )
    return do.delete(
        do.Target(world, rng, row, [Tap(waiting.waitlist)], code=train_by_id(world, row.train_id).code),
        ("在12306取消{code}次的候补", "In Railway 12306, take me off the waitlist for {code}"),
        (
            "{code}次不等了，把12306里这趟的候补订单撤掉",
            "I've stopped waiting for {code}. Withdraw that waitlist order in Railway 12306",
        ),
        (
            "我在12306候补了{code}次，现在不需要了，取消吧",
            "I'm on the 12306 waitlist for {code}, but I no longer need it. Cancel that",
        ),
        by=[Tap(Go(waiting.confirm_withdraw, row.id)), Tap(waiting.withdraw)],
    )


@template(railway12306, level=2)
def add_passenger(world: World, rng: Random) -> Task:
    """Save a new passenger."""
    person = new_traveller(world, rng, rng.choice(list(KINDS)))
    return Task(
        instruction=wording(
            rng,
            ("在12306添加乘车人{who}", "In Railway 12306, add the passenger {who}"),
            ("把{who}存到12306的乘车人里", "Save {who} among my Railway 12306 passengers"),
            (
                "以后要帮{who}买票，先加到12306的乘车人里",
                "I'll be buying tickets for {who}. Add them as a passenger on 12306",
            ),
            who=traveller_words(person),
        ),
        verifier=person_added(person),
        solution=[Tap(passengers.manage), *add_person(passengers, person)],
    )


@template(railway12306, level=1, split="test")
def delete_passenger(world: World, rng: Random) -> Task:
    """Delete the passenger whose ID number ends a certain way."""
    people = world.state.all(Traveller)
    person = rng.choice(
        [p for p in people if p.id != OWNER and sum(other.document[-4:] == p.document[-4:] for other in people) == 1]
    )
    return do.delete(
        do.Target(world, rng, person, [Tap(passengers.manage)], end=person.document[-4:]),
        ("在12306删除证件尾号为{end}的乘车人", "In Railway 12306, delete the passenger whose ID ends in {end}"),
        (
            "12306里证件号以{end}结尾的乘车人不用了，删掉",
            "I no longer book for the passenger with the ID ending {end}. Remove them from Railway 12306",
        ),
        (
            "12306的乘车人里有一位证件尾号是{end}，把这个人删了",
            "One of my 12306 passengers has an ID that ends in {end}. Delete that one",
        ),
        by=passengers.editor,
    )


@template(railway12306, level=1)
def set_alerts(world: World, rng: Random) -> Task:
    """Set two switches."""
    return do.toggle(world, rng, settings, [Tap(tabs.open("me")), Tap(railway12306.screens["settings"])])
