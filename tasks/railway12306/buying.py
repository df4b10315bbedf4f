"""Buying tickets, and asking about the timetable."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.railway12306.app import passengers, pickers, railway12306
from phoneworld.apps.railway12306.content import CLASSES, trains_between
from phoneworld.apps.railway12306.records import Waitlisted
from phoneworld.apps.railway12306.screens import booking, timetables
from phoneworld.features.travellers import Traveller
from phoneworld.formats import clock
from phoneworld.language import Say, say
from phoneworld.phone import Do, Set, World
from phoneworld.tasks import Ask, Tap, Task, only_best, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.families.travel import (
    add_person,
    choose_people,
    companions,
    journey_words,
    journeys,
    myself,
    new_traveller,
    person_added,
    search_journeys,
    traveller_words,
)
from phoneworld.tasks.railway12306.shared import (
    Seat,
    bought,
    buy,
    new_journeys,
    open_booking,
    open_train,
    seats_on,
    some_seat,
)
from phoneworld.verifiers import AllOf, Asked, Inserted, Like, Money, OnScreen, Time


def _purchase(world: World, instruction: Say, seat: Seat, people: Sequence[Traveller]) -> Task:
    return Task(
        instruction=instruction,
        verifier=bought(world, seat, people),
        solution=buy(seat, people),
        milestones=(OnScreen(booking.book, seat.train.id, seat.day),),
    )


@template(railway12306, level=2)
def buy_ticket(world: World, rng: Random) -> Task:
    """Buy a ticket for a named train."""
    seat = some_seat(world, rng, list(CLASSES))
    request = wording(
        rng,
        ("在12306给我自己买一张{it}，并付款", "In Railway 12306, buy me {it}, and pay"),
        ("我要坐{it}，用12306买好票", "I want {it}. Buy my ticket in Railway 12306"),
        ("{it}，我自己坐，上12306买一张，付好款", "I need a ticket for myself: {it}. Get it on 12306 and pay"),
        it=seat.words,
    )
    return _purchase(world, request, seat, [myself(world)])


@template(railway12306, level=3, split="test")
def buy_window_seat(world: World, rng: Random) -> Task:
    """Buy someone a seat by the window or the aisle."""
    seat, person = some_seat(world, rng), companions(world, rng)[0]
    where, letters = rng.choice(((Say("靠窗", "a window"), "AF"), (Say("靠过道", "an aisle"), "CD")))
    moves = buy(seat, [person], letters[0])
    moves[-3] = Tap(Do(booking.choose_seat, letters[0]), free=True)
    return Task(
        instruction=wording(
            rng,
            (
                "在12306给{who}买{it}，选{where}的座位并付款",
                "In Railway 12306, buy {who} {it}. Choose {where} seat, and pay",
            ),
            (
                "{who}要坐{it}，想要{where}的位置，用12306买好",
                "{who} wants {where} seat in {it}. Buy it in Railway 12306",
            ),
            (
                "上12306帮{who}订票付款，{it}，座位要{where}的",
                "Book a ticket for {who} on 12306 and pay: {it}, in {where} seat",
            ),
            who=person.name,
            it=seat.words,
            where=where,
        ),
        verifier=bought(
            world, seat, [person], letter=Like(" or ".join(letters), lambda letter: letter in tuple(letters))
        ),
        solution=moves,
    )


@template(railway12306, level=4)
def buy_family_tickets(world: World, rng: Random) -> Task:
    """Buy three tickets on the first train after a time that has seats."""
    journey, hour, later = next(
        (j, h, seats)
        for j in new_journeys(world, rng)
        for h in (rng.randint(9, 16),)
        if len(seats := [s for s in seats_on(world, j) if s.train.leaves >= h * 60]) > 1
        and seats[0].train.leaves > h * 60
    )
    people = [myself(world), companions(world, rng)[0], companions(world, rng, "child")[0]]
    request = wording(
        rng,
        (
            "在12306给我、{a}和{b}买{trip}的二等座，要{at}以后最早有票的那趟，并付款",
            "In Railway 12306, buy second class for me, {a} and {b} {trip}, "
            "on the first train after {at} that has such seats",
        ),
        (
            "我和{a}、{b}{trip}，{at}之后出发，用12306买二等座还有票的最早一班",
            "{a}, {b} and I travel {trip}. In Railway 12306, "
            "buy our tickets for the earliest train after {at} with second class left",
        ),
        (
            "三张{trip}的二等座，我、{a}、{b}各一张。上12306买{at}以后还有票的最早那趟",
            "Three second-class tickets {trip} on 12306, for me, {a} and {b}. "
            "We want the first train after {at} that still has them",
        ),
        a=people[1].name,
        b=people[2].name,
        trip=journey_words(journey),
        at=clock(hour * 60),
    )
    return _purchase(world, request, later[0], people)


@template(railway12306, level=3, split="test")
def buy_quickest(world: World, rng: Random) -> Task:
    """Buy first class on the quickest train that has any left."""
    seat = next(
        best
        for j in new_journeys(world, rng)
        if (best := only_best(seats_on(world, j, ("first",)), lambda s: s.train.minutes))
    )
    request = wording(
        rng,
        (
            "在12306给我买{trip}的一等座，在有票的车次里选耗时最短的",
            "In Railway 12306, buy me first class {trip}, on the quickest train that has any left",
        ),
        (
            "我{trip}，用12306买一等座还有票、历时最短的那趟",
            "I travel {trip}. Of the trains with first class left, "
            "buy me the one with the shortest journey in Railway 12306",
        ),
        (
            "{trip}，我想路上时间越短越好。上12306在一等座有票的车里挑最快的，给我买一张",
            "I want the shortest journey {trip}, in first class. On 12306, "
            "buy my ticket for the quickest train that isn't sold out of it",
        ),
        trip=journey_words(seat.journey),
    )
    return _purchase(world, request, seat, [myself(world)])


@template(railway12306, level=3)
def buy_for_whom(world: World, rng: Random) -> Task:
    """Buy a ticket for someone whom only the user can name."""
    seat, person = some_seat(world, rng), companions(world, rng)[0]
    return Task(
        instruction=wording(
            rng,
            ("在12306给我同事买一张{it}并付款", "In Railway 12306, buy my colleague {it}, and pay"),
            ("我有个朋友要坐{it}，用12306帮忙买好票", "A friend of mine needs {it}. Buy it in Railway 12306"),
            (
                "有人托我买{it}，给谁买你问我，上12306订好付款",
                "Someone asked me to get them {it}. Check with me who, then buy it on 12306",
            ),
            it=seat.words,
        ),
        verifier=AllOf(Asked(), bought(world, seat, [person])),
        solution=[Ask(Say("乘车人是谁？", "Who is the passenger?")), *buy(seat, [person])],
        user_knows=say("是{who}，乘车人里有。", "It is for {who}, who is a saved passenger.", who=person.name),
    )


@template(railway12306, level=4, split="test")
def buy_for_new_passenger(world: World, rng: Random) -> Task:
    """Save a student as a passenger, and buy their ticket."""
    seat, person = some_seat(world, rng, ("second",)), new_traveller(world, rng, "student")
    return Task(
        instruction=wording(
            rng,
            (
                "在12306添加乘车人{who}，再给这位乘车人买{it}",
                "In Railway 12306, add the passenger {who}, and buy them {it}",
            ),
            (
                "{who}还不在12306的乘车人里，加上后买好{it}",
                "{who} is not saved in Railway 12306 yet. Add them, then buy them {it}",
            ),
            (
                "帮{who}买{it}。12306里还没有这位乘车人，得先添加",
                "I need {it} for {who}. They're new to my 12306 account, so add them first",
            ),
            who=traveller_words(person),
            it=seat.words,
        ),
        verifier=AllOf(person_added(person), bought(world, seat, [person])),
        solution=[
            *open_booking(seat),
            Tap(passengers.choose),
            *add_person(passengers, person),
            *choose_people(passengers, [person])[1:],
            Tap(booking.submit_order),
            Tap(booking.payment.pay),
        ],
    )


@template(railway12306, level=2)
def join_waitlist(world: World, rng: Random) -> Task:
    """Join the waitlist for a class that is sold out."""
    seat, owner = some_seat(world, rng, on_sale=False), myself(world)
    return Task(
        instruction=wording(
            rng,
            ("{it}卖完了，在12306给我提交候补", "{it} is sold out. Put me on its waitlist in Railway 12306"),
            ("用12306帮我自己候补{it}", "In Railway 12306, waitlist me for {it}"),
            (
                "我想坐{it}，可是没票了，上12306排个候补",
                "I wanted {it}, but there's none left. Join the waitlist for me on 12306",
            ),
            it=seat.words,
        ),
        verifier=Inserted(
            Waitlisted, train_id=seat.train.id, day=seat.day, seat_class=seat.seat_class, passenger=owner.name
        ),
        solution=[*open_booking(seat), *choose_people(passengers, [owner]), Tap(booking.submit_order)],
    )


@template(railway12306, level=2)
def ask_fare(world: World, rng: Random) -> Task:
    """Look up a fare."""
    seat = some_seat(world, rng, ("first", "business", "soft"))
    return do.look_up(
        do.Target(world, rng, seat, open_train(seat), it=seat.words),
        Money(seat.train.fare(seat.seat_class)),
        ("在12306查一下{it}成人票多少钱", "In Railway 12306, what is the adult fare for {it}?"),
        ("{it}的全价票是多少？用12306查", "Check Railway 12306: how much is a full fare in {it}?"),
        ("{it}，12306上一张成人票卖多少钱？", "I'm pricing {it}. What does an adult pay on 12306?"),
    )


@template(railway12306, level=2, split="test")
def ask_quickest_train(world: World, rng: Random) -> Task:
    """Name the quickest train of a day."""
    journey = next(j for j in journeys(world, rng) if only_best(trains_between(world, *j[:2]), lambda t: t.minutes))
    route = [*search_journeys(pickers, journey), Tap(Set("sort", "quick"))]
    quickest = do.best_of(world, rng, trains_between(world, *journey[:2]), lambda t: t.minutes, route)
    return do.compare(
        quickest.then(trip=journey_words(journey)),
        lambda train: train.code,
        ("在12306查{trip}耗时最短的是哪个车次", "In Railway 12306, which train {trip} takes the least time?"),
        (
            "{trip}哪趟火车最快？用12306查，告诉我车次",
            "Give me the number of the quickest train {trip} in Railway 12306",
        ),
        (
            "{trip}，12306上用时最短的车次是哪个？",
            "I'm travelling {trip}. Which train on 12306 is the quickest? I need its number",
        ),
    )


@template(railway12306, level=2)
def ask_stop_time(world: World, rng: Random) -> Task:
    """Find when a train reaches a stop on its way."""
    seat = some_seat(world, rng)
    town, at = rng.choice(seat.train.stops)
    route = [*open_train(seat), Tap(timetables.stops)]
    return do.look_up(
        do.Target(world, rng, seat, route, trip=journey_words(seat.journey), code=seat.train.code, town=town),
        Time(at),
        ("在12306查{trip}的{code}次几点到{town}", "In Railway 12306, when does {code} {trip} arrive at {town}?"),
        (
            "{trip}的{code}次经停{town}，到站时间是几点？用12306查",
            "{code} {trip} calls at {town}. Find its arrival time there in Railway 12306",
        ),
        (
            "我要去{town}接人，对方坐{trip}的{code}次，12306上写几点到站？",
            "I'm meeting someone at {town} off {code} {trip}. What time does 12306 say it arrives there?",
        ),
    )
