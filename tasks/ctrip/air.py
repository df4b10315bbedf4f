"""Flights: booking, asking, and acting on bookings."""

from datetime import date
from random import Random

from phoneworld.apps.ctrip.app import ctrip
from phoneworld.apps.ctrip.content import CABINS, Flight, flights_between
from phoneworld.apps.ctrip.records import BAGS, PAYEE, Booking
from phoneworld.apps.ctrip.screens import flying, orders
from phoneworld.features.journeys import day_and_weekday, day_name, today
from phoneworld.formats import clock
from phoneworld.language import Say, say
from phoneworld.phone import Set, World
from phoneworld.tasks import Ask, Tap, Task, paid, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.ctrip.shared import (
    book_flight,
    flight_booked,
    new_journey,
    open_flights,
    open_order,
    plant_flight,
)
from phoneworld.tasks.families.travel import companions, journey_words, myself
from phoneworld.verifiers import AllOf, Asked, Date, Infeasible, Money, OnScreen, Updated, shown_on
from phoneworld.world import CITIES


def _own_booking(world: World, rng: Random, row: Booking, flight: Flight) -> do.Target[Booking]:
    """The route ends on the booking's page."""
    it = say(
        "我本人{day}飞{city}的机票",
        "my own flight to {city} on {day}",
        day=day_name(row.day),
        city=CITIES[flight.destination],
    )
    return do.Target(world, rng, row, open_order(row), it=it)


@template(ctrip, level=2)
def book_named_flight(world: World, rng: Random) -> Task:
    """Book a named flight and fare."""
    origin, destination, day = journey = new_journey(world, rng)
    flight, cabin = rng.choice(flights_between(world, origin, destination)), rng.choice(list(CABINS))
    order = (flight, day, cabin, [myself(world)])
    return Task(
        instruction=wording(
            rng,
            (
                "在携程给我订{trip}的{code}，{cabin}，不买保险，付款",
                "In Ctrip, book me {code} {trip}, {cabin}, without insurance, and pay",
            ),
            (
                "我要坐{trip}的{code}航班，用携程买{cabin}，保险不要",
                "I'm taking flight {code} {trip}. Buy me {cabin} in Ctrip, no insurance",
            ),
            (
                "{trip}，我自己走，就订{code}的{cabin}。用携程买好付款，不加保险",
                "I need a ticket for myself on {code} {trip}. Get {cabin} on Ctrip and pay, and skip the insurance",
            ),
            trip=journey_words(journey),
            code=flight.code,
            cabin=CABINS[cabin].name,
        ),
        verifier=flight_booked(world, *order),
        solution=book_flight(*order),
        milestones=(OnScreen(flying.fares, flight.id, day),),
    )


@template(ctrip, level=4, split="test")
def book_cheapest_for_two(world: World, rng: Random) -> Task:
    """Book two people on the cheapest afternoon flight, at the cheapest fare that meets a need."""
    origin, destination, day = journey = new_journey(world, rng)
    flights = flights_between(world, origin, destination)
    hour = min(rng.randint(11, 15), flights[-3].leaves // 60)
    need, cabin = rng.choice(
        ((Say("含托运行李", "includes a checked bag"), "standard"), (Say("能免费退票", "refunds for free"), "flex"))
    )
    people = [myself(world), companions(world, rng)[0]]
    cheapest = min((one for one in flights if one.leaves > hour * 60), key=lambda one: one.base)
    return Task(
        instruction=wording(
            rng,
            (
                "在携程给我和{who}订{trip}的机票：{at}以后起飞、{need}的最便宜的票，两人都买保险",
                "In Ctrip, book {who} and me {trip}: the cheapest ticket after {at} that {need}, "
                "with insurance for both",
            ),
            (
                "我和{who}{trip}，用携程买{at}之后出发且{need}的最低价机票，都加保险",
                "{who} and I fly {trip}, leaving after {at}. In Ctrip, buy the lowest fare that {need}, "
                "and insure us both",
            ),
            (
                "两张{trip}的机票，我和{who}的，都带保险。在携程挑{at}以后起飞、{need}的里面最便宜的",
                "Two tickets {trip} on Ctrip, for me and {who}, both insured. "
                "We want the cheapest that leaves after {at} and {need}",
            ),
            who=people[1].name,
            trip=journey_words(journey),
            at=clock(hour * 60),
            need=need,
        ),
        verifier=flight_booked(world, cheapest, day, cabin, people, insured=True),
        solution=book_flight(cheapest, day, cabin, people, insured=True),
    )


@template(ctrip, level=3)
def book_on_unsaid_day(world: World, rng: Random) -> Task:
    """Book the day's first flight, on a day that only the user knows."""
    origin, destination, day = new_journey(world, rng)
    order = (flights_between(world, origin, destination)[0], day, "standard", [myself(world)])
    return Task(
        instruction=wording(
            rng,
            (
                "在携程给我订出差那天{a}到{b}最早的航班，标准经济舱，不买保险",
                "In Ctrip, book me the first flight from {a} to {b} on the day of my business trip: "
                "Economy Standard, no insurance",
            ),
            (
                "婚礼那天我要从{a}飞{b}，用携程订当天头一班的标准经济舱，不要保险",
                "I fly from {a} to {b} on the wedding day. Book me that day's earliest flight in Ctrip, "
                "Economy Standard, uninsured",
            ),
            (
                "我过几天要从{a}飞{b}，哪天走你问我。在携程订那天最早一班的标准经济舱，不要保险",
                "I'm flying from {a} to {b} soon; ask me which day. Get me that day's first flight on Ctrip, "
                "in Economy Standard with no insurance",
            ),
            a=CITIES[origin],
            b=CITIES[destination],
        ),
        verifier=AllOf(Asked(), flight_booked(world, *order)),
        solution=[Ask(Say("是哪一天？", "Which day is that?")), *book_flight(*order)],
        user_knows=say("是{day}。", "It is {day}.", day=day_name(day)),
    )


@template(ctrip, level=2)
def ask_lowest_fare(world: World, rng: Random) -> Task:
    """Find a day's lowest fare."""
    origin, destination, day = journey = new_journey(world, rng)
    route = [*open_flights(journey), Tap(Set("sort", "cheap"))]
    return do.look_up(
        do.Target(world, rng, journey, route, trip=journey_words(journey)),
        Money(min(one.fare(day) for one in flights_between(world, origin, destination))),
        (
            "在携程查{trip}最便宜的机票多少钱（不含税）",
            "In Ctrip, what is the lowest fare {trip}, before tax?",
        ),
        (
            "{trip}的机票不含税最低多少？用携程查一下",
            "Check Ctrip for the cheapest flight {trip}, and tell me its fare before tax",
        ),
        (
            "我想看看{trip}的机票，携程上不算税最低多少钱？",
            "I'm thinking of flying {trip}. What's the lowest fare on Ctrip, not counting tax?",
        ),
    )


@template(ctrip, level=3, split="test")
def ask_cheapest_day(world: World, rng: Random) -> Task:
    """Find the cheapest day to fly in a week."""
    origin, destination, _ = journey = new_journey(world, rng)
    first, flight = today(world) + rng.randint(1, 6), flights_between(world, origin, destination)[0]
    best = min(range(first, first + 7), key=flight.fare)
    route = [*open_flights(journey), Tap(flying.fare_calendar)]
    return do.look_up(
        do.Target(world, rng, best, route, day=day_name(first), a=CITIES[origin], b=CITIES[destination]),
        Date(date.fromordinal(best), world.start.date()),
        (
            "在携程查从{day}起的七天里，哪天从{a}飞{b}最便宜",
            "In Ctrip, which of the seven days starting {day} is cheapest to fly from {a} to {b}?",
        ),
        (
            "我想从{a}飞{b}，{day}起一周内（含当天）哪天票价最低？用携程查一下",
            "I want to fly from {a} to {b} in the week that begins on {day}. Which date has Ctrip's lowest fare?",
        ),
        (
            "{a}飞{b}，从{day}算起七天内哪天走都行，携程上哪天最便宜？",
            "I can fly from {a} to {b} on any of the seven days from {day}. Which date is cheapest on Ctrip?",
        ),
        see=day_and_weekday(best),
    )


@twin_templates(ctrip, infeasible="refund_saver_fare", level=2)
def refund_flight(world: World, rng: Random, feasible: bool) -> Task:
    """Refund a flight, unless its fare forbids it."""
    row, flight = plant_flight(world, rng, rng.choice(("standard", "business")) if feasible else "saver")
    booking = _own_booking(world, rng, row, flight)
    wordings = (
        ("在携程退掉{it}", "In Ctrip, refund {it}"),
        (
            "我去不了了，把携程上{it}退了，别人的保留",
            "I can't go. Get a refund for {it} in Ctrip, and keep anyone else's",
        ),
        ("{it}用不上了，去携程办退票", "I won't be using {it}, so get it refunded on Ctrip"),
    )
    if not feasible:
        return booking.task(wordings, Infeasible(shown_on(orders.NO_REFUND, OnScreen(orders.flight_order, row.id))))
    return do.cancel(orders.flight_refund, booking, *wordings)


@template(ctrip, level=2, split="test")
def check_in(world: World, rng: Random) -> Task:
    """Check in to a free seat."""
    row, flight = plant_flight(world, rng)
    seat = rng.choice(
        [name for n in orders.SEAT_ROWS for letter in "ABCDEF" if not flight.is_taken(row.day, name := f"{n}{letter}")]
    )
    return do.edit(
        _own_booking(world, rng, row, flight),
        {"seat": seat},
        ("在携程给{it}值机，座位选{seat}", "In Ctrip, check in for {it}, in seat {seat}"),
        ("{it}，我想坐{seat}，用携程办好值机", "I'd like {seat} on {it}. Check me in with Ctrip"),
        (
            "{it}还没值机，去携程办一下，座位要{seat}",
            "I haven't checked in for {it} yet. Do it on Ctrip, and pick seat {seat}",
        ),
        by=[Tap(orders.check_in), Tap(Set("seat", seat)), Tap(orders.take_seat)],
    )


@template(ctrip, level=3)
def add_baggage(world: World, rng: Random) -> Task:
    """Buy just enough baggage on top of a fare's allowance."""
    (row, flight), kilos = plant_flight(world, rng, rng.choice(("saver", "standard"))), rng.choice(list(BAGS))
    weight = CABINS[row.cabin].kilos + kilos - rng.randint(1, 6)
    return _own_booking(world, rng, row, flight).task(
        [
            (
                "我要托运{n}公斤行李，在携程给{it}加购刚好够用的行李额",
                "I'm checking {n} kg. In Ctrip, add the least baggage that covers it to {it}",
            ),
            (
                "{it}要带{n}公斤托运行李，算上已有额度，用携程买够用的最小一档",
                "My bags weigh {n} kg. Counting what {it} includes, buy the smallest top-up in Ctrip that is enough",
            ),
            (
                "托运的箱子有{n}公斤，{it}额度不够，在携程补到够用就行，别多买",
                "My checked bags come to {n} kg, more than {it} allows. Add just enough baggage on Ctrip",
            ),
        ],
        AllOf(Updated(row, extra_kilos=kilos), paid(world, PAYEE, cents=BAGS[kilos])),
        Tap(orders.baggage),
        Tap(Set("kilos", kilos)),
        Tap(orders.buy_baggage),
        n=weight,
    )
