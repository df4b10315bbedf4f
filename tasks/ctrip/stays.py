"""Hotels: booking, asking, saving and cancelling."""

from random import Random

from phoneworld.apps.ctrip.app import ctrip, tabs
from phoneworld.apps.ctrip.content import AMENITIES, flights_between, hotel_by_id, hotels_in
from phoneworld.apps.ctrip.records import PAYEE, saved
from phoneworld.apps.ctrip.screens import lodging, orders
from phoneworld.apps.ctrip.seeding import plant_booking
from phoneworld.features.journeys import day_name
from phoneworld.phone import World
from phoneworld.tasks import Press, Tap, Task, refunded, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.ctrip.shared import (
    book_room,
    find_hotel,
    new_journey,
    open_hotel,
    open_hotels,
    open_order,
    plant_hotel_stay,
    room_booked,
)
from phoneworld.tasks.families.travel import companions, myself
from phoneworld.verifiers import AllOf, Code, PhoneNumber, Updated
from phoneworld.world import CITIES, reference


@template(ctrip, level=3)
def book_named_hotel(world: World, rng: Random) -> Task:
    """Book a named room."""
    (_, city, day), nights, room = new_journey(world, rng), rng.randint(1, 3), rng.randrange(4)
    hotel = rng.choice(hotels_in(world, city))
    order = (hotel, day, nights, room, [myself(world)])
    return Task(
        instruction=wording(
            rng,
            (
                "在携程给我订{it}的{room}，{day}入住，住{n}，并付款",
                "In Ctrip, book me a {room} at {it} from {day} for {n}, and pay",
            ),
            (
                "我{day}起在{it}住{n}，用携程订一间{room}",
                "I'm staying at {it} for {n} from {day}. Book me one {room} in Ctrip",
            ),
            (
                "{it}的{room}给我来一间，{day}入住，住{n}，在携程订好付款",
                "I need one {room} at {it} for myself, checking in {day} for {n}. Book it on Ctrip and pay",
            ),
            it=hotel.name,
            room=hotel.rooms[room].name,
            day=day_name(day),
            n=lodging.nights_words(nights),
        ),
        verifier=room_booked(world, *order),
        solution=[*open_hotels(city, day, nights), *book_room(*order)],
    )


@template(ctrip, level=4, split="test")
def book_best_rated(world: World, rng: Random) -> Task:
    """Book someone the cheapest room with breakfast at the best-rated hotel of a class."""
    _, city, day = new_journey(world, rng)
    nights = rng.randint(2, 3)
    stars = rng.randint(3, 5)
    guest = companions(world, rng)[0]
    hotel = max((one for one in hotels_in(world, city) if one.stars == stars), key=lambda one: one.rating)
    order = (hotel, day, nights, next(n for n, room in enumerate(hotel.rooms) if room.breakfast), [guest])
    filters = map(Tap, [*lodging.star_filter.choosing(stars), *lodging.sorting.choosing("best")])
    return Task(
        instruction=wording(
            rng,
            (
                "在携程给{who}订{city}评分最高的{stars}星级酒店里含早餐的最便宜房型，{day}入住{n}",
                "In Ctrip, book {who} the cheapest room with breakfast at {city}'s top-rated {stars}-star hotel, "
                "from {day} for {n}",
            ),
            (
                "{who}{day}到{city}住{n}，用携程在{stars}星级里挑评分第一的酒店，订最便宜的含早房",
                "{who} stays in {city} for {n} from {day}. At Ctrip's best-rated {stars}-star hotel there, "
                "book the cheapest room with breakfast",
            ),
            (
                "帮{who}在{city}找个住处，{day}起住{n}。携程上评分最高的{stars}星级酒店，订含早餐里最便宜的房",
                "{who} needs a hotel in {city} from {day} for {n}. On Ctrip, go for the top-rated {stars}-star one, "
                "and book its cheapest room that comes with breakfast",
            ),
            who=guest.name,
            city=CITIES[city],
            stars=stars,
            day=day_name(day),
            n=lodging.nights_words(nights),
        ),
        verifier=room_booked(world, *order),
        solution=[*open_hotels(city, day, nights), *filters, *book_room(*order)],
    )


@template(ctrip, level=2)
def save_cheapest_with_amenity(world: World, rng: Random) -> Task:
    """Save a city's cheapest hotel that has an amenity."""
    _, city, day = new_journey(world, rng)
    key, hotel = next(
        (key, min(fits, key=lambda one: one.rooms[0].price))
        for key in rng.sample(list(AMENITIES), 4)
        if (fits := [one for one in hotels_in(world, city) if key in one.amenities])
    )
    narrowing = map(Tap, [lodging.amenity_filters.turning(key), *lodging.sorting.choosing("cheap")])
    route = [*open_hotels(city, day, 1), *narrowing, open_hotel(hotel)]
    return do.mark(
        saved,
        do.Target(world, rng, hotel, route, city=CITIES[city], has=AMENITIES[key]),
        (
            "在携程收藏{city}带“{has}”的酒店里起价最低的一家",
            "In Ctrip, save the cheapest hotel in {city} that offers “{has}”",
        ),
        (
            "{city}有“{has}”的酒店哪家最便宜？在携程把它加入收藏",
            "Which {city} hotel with “{has}” has the lowest price? Add it to my saved hotels in Ctrip",
        ),
        (
            "我想在{city}住有“{has}”的酒店，把携程上起价最低的那家先收藏着",
            "I want a hotel with “{has}” in {city}. Save the cheapest one on Ctrip for later",
        ),
    )


@template(ctrip, level=1, split="test")
def unsave_lowest_rated(world: World, rng: Random) -> Task:
    """Remove the lowest-rated saved hotel."""
    hotel = min((hotel_by_id(world, id) for id in saved.subjects(world)), key=lambda one: one.rating)
    return do.unmark(
        saved,
        do.Target(world, rng, hotel, [Tap(tabs.open("favourites")), open_hotel(hotel)]),
        ("把携程收藏里评分最低的酒店取消收藏", "In Ctrip, remove the lowest-rated of my saved hotels"),
        (
            "携程收藏的酒店中，评分最差的那家不要了",
            "Unsave whichever of my saved Ctrip hotels has the worst rating",
        ),
        (
            "携程收藏的酒店太多了，看看哪家评分最低，取消收藏",
            "I've saved too many hotels on Ctrip. See which is rated lowest, and unsave it",
        ),
    )


@template(ctrip, level=2)
def ask_front_desk(world: World, rng: Random) -> Task:
    """Find a hotel's phone number."""
    hotel = rng.choice(hotels_in(world, new_journey(world, rng)[1]))
    return do.look_up(
        do.Target(world, rng, hotel, [*find_hotel(hotel), Tap(lodging.hotel_details)], it=hotel.name),
        PhoneNumber(hotel.phone),
        ("在携程查{it}的前台电话", "Find the front desk number of {it} in Ctrip"),
        ("我想给{it}打电话，携程上的号码是多少？", "I want to ring {it}. What number does Ctrip give?"),
        ("{it}前台电话多少？携程上应该有", "What's the front desk number at {it}? It should be on Ctrip"),
    )


@template(ctrip, level=1, split="test")
def ask_confirmation(world: World, rng: Random) -> Task:
    """Find a stay's confirmation number."""
    row, hotel = rng.choice([plant_hotel_stay(world, rng) for _ in range(2)])
    return do.look_up(
        do.Target(world, rng, row, open_order(row), city=CITIES[hotel.city]),
        Code(reference(world, "stay", row.id)),
        ("我在携程订的{city}酒店，确认号是多少？", "What is the confirmation number of my Ctrip hotel in {city}?"),
        (
            "前台要确认号，帮我在携程查{city}那笔酒店订单的",
            "The desk wants my confirmation number. Find it for my {city} stay in Ctrip",
        ),
        (
            "快到{city}的酒店了，携程订单上的确认号是多少？",
            "I'm about to check in at my hotel in {city}. What's the confirmation number on Ctrip?",
        ),
    )


@template(ctrip, level=3)
def cancel_whole_trip(world: World, rng: Random) -> Task:
    """Cancel the flight to a city and the hotel there, and leave another stay alone."""
    plant_hotel_stay(world, rng)
    stay, hotel = plant_hotel_stay(world, rng)
    flight = plant_booking(
        world, rng.choice(flights_between(world, 0, hotel.city)), stay.day, "standard", myself(world)
    )
    return Task(
        instruction=wording(
            rng,
            (
                "{city}之行取消了，在携程把去那里的机票和酒店都退掉",
                "My trip to {city} is off. In Ctrip, refund the flight and cancel the hotel",
            ),
            (
                "我不去{city}了，携程上相关的酒店和机票都帮我退了",
                "I'm not going to {city} after all. Cancel both the hotel and the flight in Ctrip",
            ),
            (
                "{city}去不成了，携程上订的机票要退，酒店也要取消",
                "{city} has fallen through, so my Ctrip flight there needs refunding and the hotel cancelling",
            ),
            city=CITIES[hotel.city],
        ),
        verifier=AllOf(
            Updated(stay, cancelled=True),
            refunded(world, PAYEE, stay.total),
            Updated(flight, refunded=True),
            refunded(world, PAYEE, flight.total - flight.refund_fee),
        ),
        solution=[
            *open_order(flight),
            Tap(orders.refund_flight),
            Tap(orders.flight_refund.cancel),
            Press("back"),
            open_order(stay)[1],
            Tap(orders.confirm_cancel),
            Tap(orders.stay_refund.cancel),
        ],
    )
