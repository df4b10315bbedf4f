"""Hotel rooms, compared against a companion's wishes."""

from itertools import permutations, product
from random import Random

from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.content import AMENITIES, Hotel, hotels_in
from phoneworld.apps.ctrip.records import Stay
from phoneworld.apps.ctrip.screens import lodging
from phoneworld.features.journeys import day_name
from phoneworld.formats import tenths
from phoneworld.phone import Handler, World
from phoneworld.tasks import Task
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.families.travel import myself
from phoneworld.tasks.hard.conversations import Chatter, unread_chat, unread_sms
from phoneworld.tasks.hard.filler.travel import HOLIDAY_REMARKS
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.world import CITIES


def _flexible_room(hotel: Hotel) -> int:
    return next(at for at, room in enumerate(hotel.rooms) if room.breakfast and room.cancellable)


def _room_price(hotel: Hotel) -> int:
    return hotel.rooms[_flexible_room(hotel)].price


def _tempting_hotels(world: World, rng: Random) -> tuple[int, str, str, int, list[Hotel]]:
    """A city, a needed amenity, a needless one, a rating, and the hotels that fit, the cheapest suitable room first.

    The first is to be ruled out. Of all draws, this one has the most ways in which a missed wish misses the second.
    """
    draws = []
    for city in range(1, len(CITIES)):
        ranked = sorted(hotels_in(world, city), key=_room_price)
        for (kept, dropped), rating in product(permutations(AMENITIES, 2), range(39, 46)):
            fitting = [own for own in ranked if kept in own.amenities and own.rating >= rating]
            if not 4 <= len(fitting) <= 6 or len(set(map(_room_price, fitting[:3]))) < 3:
                continue
            best = fitting[1]
            cheaper = [own for own in ranked if _room_price(own) < _room_price(best)]
            traps = (
                any(kept in own.amenities and own.rating < rating for own in cheaper),
                any(kept not in own.amenities and own.rating >= rating for own in cheaper),
                dropped not in best.amenities,
                best != min(fitting[1:], key=lambda own: own.rooms[0].price),
            )
            draws.append((sum(traps), (city, kept, dropped, rating, fitting)))
    most = max(count for count, _ in draws)
    return rng.choice([draw for count, draw in draws if count == most])


@hard(ctrip)
def cheapest_room_that_suits(s: Story) -> Task:
    """Book the cheapest room that meets a companion's wishes, which change over a long chat and a text."""
    world, rng, (friend,), me = s.world, s.rng, s.friends(1), [myself(s.world)]
    s.clear(Stay)
    city, kept, dropped, rating, (shunned, best, *others) = _tempting_hotels(world, rng)
    day, nights, talk = s.today + rng.randint(3, 7), rng.randint(2, 3), Chatter(rng, HOLIDAY_REMARKS)
    fitting = [own for own in hotels_in(world, city) if own in (best, *others)]
    unread_chat(
        s,
        friend,
        text("这回的酒店，评分至少得{n}|This time the hotel has to be rated {n} or better", n=tenths(rating)),
        *talk(6),
        text(
            "去{city}就{a}入住、{b}退房吧|For {city}, let's check in on {a} and out on {b}",
            city=CITIES[city],
            a=day_name(day - 1),
            b=day_name(day + nights),
        ),
        text("酒店必须有：{a}、{b}|The hotel must have: {a}, {b}", a=AMENITIES[dropped], b=AMENITIES[kept]),
        *talk(3),
        text("早饭得含在房费里，我可不想一早出去找吃的|Breakfast has to come with the room. I'm not hunting for it"),
        text(
            "我同事住过一家特别差的，名字我短信发你，别订到了|"
            "A colleague stayed somewhere awful. I'll text you which to avoid"
        ),
        *talk(3),
        text("对了，“{a}”不用了|Come to think of it, forget “{a}”", a=AMENITIES[dropped]),
        text("我得晚一天到，退房日不变|I have to arrive a day later. Same check-out day"),
        *talk(2),
        text("保险起见，订能免费取消的|To be safe, get one with free cancellation"),
        *talk(1),
    )
    unread_sms(
        s,
        friend,
        text("别订的那家是{it}|The one to avoid is {it}", it=best.name),
        text("记混了，那家没问题。差的是{it}|I mixed them up, that one is fine. The bad one is {it}", it=shunned.name),
    )
    s.open(ctrip, *flights.open_hotels(city, day, nights))
    for hotel in fitting:
        s.inspect(Handler(lodging.hotel, (hotel.id,)), hotel.rooms[_flexible_room(hotel)].name)
    s.see(hotels_in(world, city)[-1].name)
    stay = (best, day, nights, _flexible_room(best), me)
    s.then(*flights.book_room(*stay))
    s.expect(flights.room_booked(world, *stay))
    return s.task(
        "按{who}在微信里提的要求，在携程订符合条件的最便宜的房间。|"
        "On Ctrip, book the cheapest room that meets everything {who} asks for on WeChat.",
        "我和{who}要出去玩，日期和对酒店的要求都在微信聊天里。去携程找满足要求、房价最低的那间订下来。|"
        "{who} and I are going away; the dates and wishes for the hotel are in our WeChat chat. Find the "
        "lowest-priced room on Ctrip that fits, and book it.",
        "酒店还没订。看看{who}微信上是怎么说的，在携程挑合要求的房间里最省钱的。|"
        "We still have no hotel. See what {who} wants on WeChat, and take the least expensive room on Ctrip that "
        "qualifies.",
        rules="订一间，入住人写我（{me}），付好款。|One room, with me ({me}) as the guest, and pay.",
        who=friend.name,
        me=world.owner.name,
    )
