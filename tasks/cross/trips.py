"""Trains, flights, hotels and rides: their errands, their facts, and the arrangements around a journey."""

from datetime import date
from random import Random

from phoneworld.apps.calendar import calendar
from phoneworld.apps.clock import clock
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.content import CABINS, Flight, flights_between, hotels_in
from phoneworld.apps.ctrip.records import Stay
from phoneworld.apps.ctrip.seeding import plant_booking
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.content import CARS, driver_of
from phoneworld.apps.didi.records import Ride, Usual
from phoneworld.apps.didi.screens import calling
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.apps.wechat import wechat
from phoneworld.features.journeys import day_name, today
from phoneworld.formats import clock as hhmm
from phoneworld.formats import counted
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words, say
from phoneworld.phone import Pick, Swap, World
from phoneworld.tasks import Extra, Move, See, Tap, Task, Type, wording
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.cross.facts import Fact, Outlet
from phoneworld.tasks.cross.parts import Errand, Part, chain, reading, sentences
from phoneworld.tasks.cross.sources import Source
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import companions, journey_words, myself
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.wechat.shared import open_chat, send_text, sent
from phoneworld.verifiers import ANY, Caption, Code, Just, Name, Time
from phoneworld.world import CITIES, Place, places, reference

HOME = 0
"""The owner's city."""
PICKUP_EVERY = 30
LATEST_ALARM = 10 * 60
"""Episodes start at this time of day or later, so an earlier alarm rings tomorrow."""


def train_arrival(world: World, rng: Random) -> Fact:
    ticket, train = trains.plant_trip(world, rng)
    name = say(
        "铁路12306里{it}的到站时间", "the arrival time on {it} in Railway 12306", it=trains.ticket_words(ticket, train)
    )
    minute = train.leaves + train.minutes
    return Fact(name, reading(railway12306, trains.open_ticket(ticket), hhmm(minute)), hhmm(minute), Just(Time(minute)))


def hotel_confirmation(world: World, rng: Random) -> Fact:
    stay, hotel = flights.plant_hotel_stay(world, rng)
    flights.plant_hotel_stay(world, rng)  # a decoy
    name = say(
        "我在携程订的{city}那家酒店的确认号",
        "the confirmation number of my Ctrip hotel in {city}",
        city=CITIES[hotel.city],
    )
    code = reference(world, "stay", stay.id)
    return Fact(name, reading(ctrip, flights.open_order(stay), code), code, Just(Code(code)))


def number_plate(world: World, rng: Random) -> Fact:
    ride = rng.choice([rides.plant_booking(world, rng) for _ in range(2)])
    name = say(
        "我在滴滴预约的去{it}那辆车的车牌号",
        "the number plate of the Didi that I booked to {it}",
        it=rides.end_of(world, ride).name,
    )
    plate = driver_of(world.seed, ride.id).plate
    plates = [driver_of(world.seed, other.id).plate for other in world.state.all(Ride)]
    return Fact(name, reading(didi, rides.open_trip(ride), plate), plate, Just(Name(plate, plates)))


def _flying(world: World, rng: Random) -> tuple[Flight, int, Say, Part]:
    """A daytime flight from home, its day, the words that ask for it, and booking it."""
    while (journey := flights.new_journey(world, rng))[0] != HOME:
        pass
    it = rng.choice([one for one in flights_between(world, *journey[:2]) if one.leaves + one.minutes < 22 * 60])
    cabin = rng.choice(("saver", "standard", "flex"))
    words = say(
        "{trip}的{code}航班，{cabin}",
        "flight {code} {trip}, {cabin}",
        trip=journey_words(journey),
        code=it.code,
        cabin=CABINS[cabin].name,
    )
    booking = (it, journey[2], cabin, [myself(world)])
    return it, journey[2], words, Part(ctrip, flights.book_flight(*booking), flights.flight_booked(world, *booking))


def flight(world: World, rng: Random) -> Errand:
    it, _, words, part = _flying(world, rng)
    order = wording(
        rng,
        ("在携程给我本人订这张机票，不买保险，付好款", "Book that flight for me on Ctrip, without insurance, and pay"),
        ("照着去携程买我自己的机票并付款，保险不要", "Buy my own ticket for it on Ctrip, with no insurance"),
        Extra(
            "那趟航班是我自己坐，上携程订好付款，不要保险",
            "I'm the one flying. Get that ticket on Ctrip and pay, and skip the insurance",
        ),
    )
    return Errand(say("你订{it}", "You should book {it}", it=words), order, part, [it.code])


def _seats_from_home(world: World, rng: Random, days_ahead: int, latest: int = 24 * 60) -> list[trains.Seat]:
    """Second-class seats on two trains to one city."""
    cities = (city for origin, city, _ in trains.new_journeys(world, rng) if origin == HOME)
    offers = (trains.seats_on(world, (HOME, city, today(world) + days_ahead)) for city in cities)
    early = ([seat for seat in seats if seat.train.leaves <= latest] for seats in offers)
    return rng.sample(next(seats for seats in early if len(seats) > 1), 2)


def alarm_for_train(world: World, rng: Random) -> Task:
    """Set an alarm some time ahead of the owner's train."""
    before = rng.choice((60, 75, 90))
    seats = _seats_from_home(world, rng, 1, LATEST_ALARM + before - 1)
    # A companion's ticket is for another train.
    holders = zip(seats, (myself(world), companions(world, rng)[0]), strict=True)
    ticket, _ = (plant_ticket(world, seat.train, seat.day, person) for seat, person in holders)
    leaves = seats[0].train.leaves
    alarms.make_room_for_alarm(world, leaves - before)
    instruction = wording(
        rng,
        (
            "在铁路12306查我本人（{me}）明天那趟火车几点开，在时钟里设一个比开车早{n}分钟的闹钟",
            "See in Railway 12306 when my own train leaves tomorrow (I am {me}), and set an alarm in Clock for "
            "{n} minutes before that",
        ),
        (
            "我明天要赶火车，铁路12306里{me}那张票是我的。按发车时间提前{n}分钟定个闹钟",
            "I have a train to catch tomorrow: the ticket for {me} in Railway 12306. Add an alarm {n} minutes ahead "
            "of its departure",
        ),
        Extra(
            "明天的火车我怕误点。在铁路12306看我（{me}）那张票几点发车，定个早{n}分钟的闹钟",
            "I don't want to miss my train tomorrow. Check the ticket for me, {me}, in Railway 12306, "
            "and set an alarm {n} minutes before it leaves",
        ),
        me=world.owner.name,
        n=before,
    )
    return chain(
        instruction,
        reading(railway12306, trains.open_ticket(ticket), hhmm(leaves), "when the train leaves"),
        Part(
            clock,
            alarms.add_alarm(leaves - before),
            alarms.alarm_added(leaves - before, Caption(alarms.LEAVING, seats[0].words, seats[0].train.start)),
        ),
        carried=[hhmm(leaves)],
    )


def _ride_from_home(world: World, rng: Random, to: Place, query: Words, day: int, latest: int) -> tuple[Say, Part]:
    """The car's type, and booking it for the last pickup time that is not after `latest`."""
    car, home = rng.choice(list(CARS)), places(world)[world.state.row(Usual).home]
    booked = rides.booked_time(day, latest - latest % PICKUP_EVERY)
    moves: list[Move] = [
        Tap(calling.where_to),
        Type(QUERY, query),
        Tap(Swap(calling.ride_to, to.id)),
        Tap(calling.choose_pickup),
        Tap(Pick("start", home.id)),
        *rides.request(world, car, booked),
    ]
    return CARS[car].name, Part(didi, moves, rides.requested(world, to, car, booked, home))


def ride_to_flight(world: World, rng: Random) -> Task:
    """Book a car to the airport in good time for the owner's flight."""
    day, hours, (_, city, _) = today(world) + rng.randint(1, 2), rng.choice((2, 3)), flights.new_journey(world, rng)
    mine, theirs = rng.sample([one for one in flights_between(world, HOME, city) if one.leaves >= 8 * 60], 2)
    plant_booking(world, theirs, day, "standard", companions(world, rng)[0])
    booking = plant_booking(world, mine, day, "standard", myself(world))
    airport = next(place for place in places(world) if place.category == "airport")
    car, riding = _ride_from_home(world, rng, airport, airport.name, day, mine.leaves - hours * 60)
    instruction = wording(
        rng,
        (
            "在携程查我本人（{me}）{day}的航班几点起飞，再用滴滴预约一辆从家到{to}的{car}，"
            "选比起飞早至少{n}小时的最晚时段",
            "See on Ctrip when my own flight leaves on {day} (I am {me}). Then book Didi's {car} from home to {to}, "
            "for the latest time offered that is at least {n} hours before take-off",
        ),
        (
            "我{day}坐飞机，携程里{me}那张机票是我的。在滴滴约{car}从家去{to}，上车时间离起飞至少{n}小时，越晚越好",
            "I fly on {day}, on the Ctrip booking for {me}. Reserve Didi's {car} from home to {to}, "
            "with pickup as late as possible but at least {n} hours before the flight",
        ),
        Extra(
            "{day}我得从家去{to}赶飞机，航班看携程里我（{me}）的机票。约一辆滴滴{car}，"
            "在起飞前至少{n}小时的时段里挑最晚的",
            "I need a Didi, the {car}, from home to {to} for my flight on {day}. It's on Ctrip under my name, {me}. "
            "Take the latest pickup that is at least {n} hours before take-off",
        ),
        me=world.owner.name,
        day=day_name(day),
        to=airport.name,
        car=car,
        n=hours,
    )
    leaves = hhmm(mine.leaves)
    return chain(
        instruction,
        reading(ctrip, flights.open_order(booking), leaves, "when the flight leaves"),
        riding,
        carried=[leaves],
    )


def visit_a_friend(source: Source, world: World, rng: Random) -> Task:
    """Buy the train ticket that a friend suggests, book a car to its station, and tell them when it arrives."""
    seat, other = _seats_from_home(world, rng, rng.randint(1, 2))
    lead = source(
        world, rng, *(say("你坐{it}，我去接你", "Book {it}, and I'll meet you", it=s.words) for s in (seat, other))
    )
    train, me, friend = seat.train, [myself(world)], lead.friend
    station = next(place for place in places(world) if place.name.zh == f"{train.start.zh}站")
    car, riding = _ride_from_home(world, rng, station, train.start, seat.day, train.leaves - 60)
    arrives = train.leaves + train.minutes
    order = wording(
        rng,
        (
            "在铁路12306给我本人买好这张票；用滴滴预约一辆从家到发车车站的{car}，选比开车早至少1小时的最晚时段；"
            "最后用微信只把火车的到站时间发给对方",
            "Buy that ticket for me in Railway 12306. Book Didi's {car} from home to the station that it leaves from, "
            "for the latest time offered that is at least an hour before the train. Then send them just the train's "
            "arrival time on WeChat",
        ),
        (
            "照着在铁路12306买我自己的票，再在滴滴约{car}从家去那趟车的出发站，上车时间离发车至少1小时，越晚越好，"
            "然后在微信上告诉对方火车几点到，只发时间，不加别的字",
            "Get my own ticket for it in Railway 12306, and reserve Didi's {car} from home to its departure station, "
            "with pickup as late as possible but at least an hour ahead. Then tell them on WeChat when the train gets "
            "in, with nothing else",
        ),
        Extra(
            "我就坐那趟车去，在铁路12306买好我的票。再约一辆滴滴{car}从家到出发站，"
            "在发车前至少1小时的时段里挑最晚的。最后微信告诉对方火车几点到站，只发时间",
            "I'll take that train, so buy my ticket in Railway 12306. I also need a Didi, the {car}, "
            "from home to the departure station, at the latest pickup that is at least an hour before it leaves. "
            "Last, WeChat them the train's arrival time and nothing else",
        ),
        car=car,
    )
    return chain(
        sentences(lead.words, order),
        lead.showing(train.code),
        Part(railway12306, trains.buy(seat, me), trains.bought(world, seat, me)),
        riding,
        Part(wechat, [*open_chat(world, friend.id), *send_text(hhmm(arrives))], sent(friend.id, Just(Time(arrives)))),
        carried=[train.code, hhmm(train.leaves), hhmm(arrives)],
    )


def _itinerary(world: World, rng: Random) -> tuple[Flight, int, Say, list[Part]]:
    """A flight, its day, the words that ask for it and a hotel, and booking each."""
    it, day, words, flying = _flying(world, rng)
    hotel, nights, me = rng.choice(hotels_in(world, it.destination)), rng.randint(1, 2), [myself(world)]
    stay = (hotel, day, nights, room := rng.randrange(len(hotel.rooms)), me)
    details = say(
        "出差坐{flight}。当天起住{hotel}，{room}，{nights}",
        "Work trip: {flight}. Stay {nights} from that day at {hotel}, {room}",
        flight=words,
        hotel=hotel.name,
        room=hotel.rooms[room].name,
        nights=Say(f"{nights}晚", counted(nights, "night")),
    )
    moves = [*flights.open_hotels(it.destination, day, nights), *flights.book_room(*stay)]
    return it, day, details, [flying, Part(ctrip, moves, flights.room_booked(world, *stay))]


def business_trip(source: Source, outlet: Outlet, world: World, rng: Random) -> Task:
    """Book an itinerary's flight and hotel, put the flight in the calendar, and pass on the hotel's confirmation."""
    it, ordinal, details, (flying, staying) = _itinerary(world, rng)
    lead = source(world, rng, details, _itinerary(world, rng)[2])
    code, title = reference(world, "stay", len(world.state.all(Stay))), Say("出差航班", "Work flight")
    staying, day = staying._replace(moves=[*staying.moves, See(code)]), date.fromordinal(ordinal)
    order = wording(
        rng,
        (
            "照着在携程给我本人订好机票（不买保险）和酒店并付款，按起飞的日期和时间在日历里建一个叫“{title}”的日程",
            "Book and pay for that flight, without insurance, and that hotel on Ctrip, both for me. "
            "Add a Calendar event called “{title}” that starts at take-off",
        ),
        (
            "去携程用我自己的名字把机票和酒店都订好付款，保险不要，再把起飞时间加进日历，标题写“{title}”",
            "On Ctrip, buy the flight with no insurance and the room, in my own name. "
            "Put the flight's date and departure time in Calendar as “{title}”",
        ),
        Extra(
            "出差的机票和酒店都还没订，上携程给我本人订好付款，不要保险。日历里再按起飞时间记一条“{title}”",
            "Neither the flight nor the hotel is booked yet. Get both for me on Ctrip, with no insurance, and pay. "
            "Then mark take-off in Calendar as “{title}”",
        ),
        title=title,
    )
    name = Say("这次酒店订单的确认号", "the new hotel booking's confirmation number")
    about = Caption(details, Say("机场 航站楼 起飞 到达 入住 酒店 携程", "airport terminal depart arrive hotel"))
    in_calendar = events.event_added(title, day, it.leaves, end=ANY, place=about, note=about)
    words, passing_on = outlet(world, rng, Fact(name, staying, code, Just(Code(code))))
    return chain(
        sentences(lead.words, order, words),
        lead.showing(it.code),
        flying,
        staying,
        Part(calendar, events.add_event(world, title, day, it.leaves), in_calendar),
        passing_on,
        carried=[it.code, hhmm(it.leaves), code],
    )
