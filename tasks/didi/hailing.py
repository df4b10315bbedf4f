"""Calling and booking cars."""

from random import Random

from phoneworld.apps.didi.app import didi
from phoneworld.apps.didi.content import CARS
from phoneworld.apps.didi.records import Usual, fare_for
from phoneworld.apps.didi.screens import calling
from phoneworld.features.journeys import today
from phoneworld.features.place_search import USUAL
from phoneworld.formats import money
from phoneworld.language import Say, say
from phoneworld.phone import Go, Pick, World
from phoneworld.tasks import Ask, Tap, Task, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.didi.shared import booked_time, open_fares, request, requested, unvisited
from phoneworld.verifiers import AllOf, Asked, Money
from phoneworld.world import Contact, metres_between, places


@template(didi, level=1)
def call_car(world: World, rng: Random) -> Task:
    """Call a car of a named type."""
    place, car = unvisited(world, rng)[0], rng.choice(list(CARS))
    return Task(
        instruction=wording(
            rng,
            ("用滴滴叫一辆{car}，现在去{it}", "In Didi, get me a ride to {it} now. Choose the {car}"),
            ("我要去{it}，马上在滴滴叫{car}", "I need to get to {it}. Request Didi's {car} right away"),
            ("打个滴滴去{it}，要{car}，现在就走", "Call me a Didi to {it}. I'm leaving now, and I want the {car}"),
            it=place.name,
            car=CARS[car].name,
        ),
        verifier=requested(world, place, car),
        solution=[*open_fares(place), *request(world, car)],
    )


@template(didi, level=1, split="test")
def ride_home(world: World, rng: Random) -> Task:
    """Go home or to work in the car that meets a need."""
    key = rng.choice(list(USUAL))
    place = places(world)[getattr(world.state.row(Usual), key)]
    need, car = rng.choice(
        (
            (Say("最便宜的", "is cheapest"), "saver"),
            (Say("能坐下五个人的", "seats five of us"), "van"),
            (Say("接驾最快的", "can pick me up soonest"), "express"),
        )
    )
    return Task(
        instruction=wording(
            rng,
            ("用滴滴叫车{to}，选{need}车型", "Get a Didi {to} now, in the type that {need}"),
            ("现在{to}，在滴滴叫{need}那种车", "I'm heading {to}. In Didi, request whichever car type {need}"),
            ("该{to}了，打个滴滴，车型要{need}", "Time to go {to}. Call a Didi, and pick the type that {need}"),
            to=Say("回家", "home") if key == "home" else Say("去公司", "to work"),
            need=need,
        ),
        verifier=requested(world, place, car),
        solution=[Tap(Go(calling.ride_to, place.id)), *request(world, car)],
    )


@template(didi, level=3)
def book_ride(world: World, rng: Random) -> Task:
    """Book a ride between two places for another day."""
    (start, end), car = unvisited(world, rng)[:2], rng.choice(list(CARS))
    booked = booked_time(today(world) + rng.randint(1, 2), rng.randrange(6 * 60, 22 * 60, 30))
    return Task(
        instruction=wording(
            rng,
            ("在滴滴预约{when}从{a}到{b}的{car}", "In Didi, book the {car} from {a} to {b} for {when}"),
            ("{when}我要从{a}出发去{b}，用滴滴约一辆{car}", "On {when} I go from {a} to {b}. Reserve Didi's {car}"),
            (
                "提前约辆滴滴{car}，{when}在{a}接我，送到{b}",
                "I need picking up at {a} on {when}, to go to {b}. Book the {car} on Didi",
            ),
            when=calling.booked_words(booked),
            a=start.name,
            b=end.name,
            car=CARS[car].name,
        ),
        verifier=requested(world, end, car, booked, start),
        solution=[*open_fares(end, start), *request(world, car, booked)],
    )


@template(didi, level=4, split="test")
def book_for_contact(world: World, rng: Random) -> Task:
    """Book the dearest car within a budget for somebody else."""
    start, end = unvisited(world, rng)[:2]
    contact = rng.choice(world.state.all(Contact))
    car = rng.choice(("taxi", "premier"))
    booked = booked_time(today(world) + 1, rng.randrange(6 * 60, 22 * 60, 30))
    budget = (fare_for(metres_between(start, end), car).total // 100 + 2) * 100
    return Task(
        instruction=wording(
            rng,
            (
                "在滴滴替联系人{who}预约{when}从{a}到{b}的车，乘车人填对方，选{sum}以内最贵的车型",
                "In Didi, book a ride with my contact {who} as the rider, from {a} to {b} on {when}, "
                "in the most expensive type under {sum}",
            ),
            (
                "{who}{when}要从{a}去{b}，用滴滴代叫（乘车人选对方），车型选不超过{sum}里最贵的",
                "{who} goes from {a} to {b} on {when}. Book a Didi with them as the rider, "
                "in the priciest type within {sum}",
            ),
            (
                "帮联系人{who}约辆滴滴，{when}从{a}到{b}，乘车人写对方。预算{sum}，在这以内挑最贵的车型",
                "My contact {who} needs a Didi from {a} to {b} on {when}. Put them as the rider, "
                "and choose the most expensive type within {sum}",
            ),
            who=contact.name,
            when=calling.booked_words(booked),
            a=start.name,
            b=end.name,
            sum=money(budget),
        ),
        verifier=requested(world, end, car, booked, start, contact.phone),
        solution=[
            *open_fares(end, start),
            Tap(calling.choose_rider),
            Tap(Pick("rider", contact.phone)),
            *request(world, car, booked),
        ],
    )


@template(didi, level=2)
def ride_to_dinner(world: World, rng: Random) -> Task:
    """Call a car to a place that only the user can name."""
    place, car = unvisited(world, rng)[0], rng.choice(list(CARS))
    return Task(
        instruction=wording(
            rng,
            ("用滴滴叫一辆{car}，现在送我去见客户", "Get Didi's {car} now to take me to my client meeting"),
            ("我得马上去赴约，在滴滴叫{car}", "I must leave for my appointment. Request Didi's {car} now"),
            (
                "约的人在等我了，现在叫辆滴滴{car}送我过去",
                "Someone's expecting me. Call the {car} on Didi to take me there now",
            ),
            car=CARS[car].name,
        ),
        verifier=AllOf(Asked(), requested(world, place, car)),
        solution=[Ask(Say("目的地是哪里？", "Where are you going?")), *open_fares(place), *request(world, car)],
        user_knows=say("去{it}。", "To {it}.", it=place.name),
    )


@template(didi, level=2)
def ask_fare(world: World, rng: Random) -> Task:
    """Get a quote without calling."""
    (start, end), car = unvisited(world, rng)[:2], rng.choice(list(CARS))
    return do.look_up(
        do.Target(world, rng, end, open_fares(end, start), a=start.name, b=end.name, car=CARS[car].name),
        Money(fare_for(metres_between(start, end), car).total),
        (
            "在滴滴查从{a}到{b}坐{car}要多少钱，不要叫车",
            "What does Didi's {car} cost from {a} to {b}? Don't request it",
        ),
        ("从{a}去{b}，滴滴{car}的预估价是多少？只查价格", "Just check the price: Didi's {car} from {a} to {b}"),
        (
            "先不叫车，就想知道滴滴{car}从{a}到{b}大概多少钱",
            "I'm not booking yet, but how much would the {car} be on Didi from {a} to {b}?",
        ),
    )
