"""Booking and cancelling hotel rooms."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from random import Random
from typing import Any

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.content.model import Hotel, Room
from phoneworld.apps.meituan.screens import hotels, purchases
from phoneworld.formats import short_date
from phoneworld.language import Say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Extra, Move, Tap, Task, Type, only_best, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.shared import plant_purchase, purchase_page, purchase_task, search_for
from phoneworld.verifiers import Infeasible, OnScreen, SameText, shown_on
from phoneworld.world import make_person

SUPERLATIVES: dict[str, tuple[Say, Callable[[Hotel], int]]] = {
    "-rating": (Say("评分最高", "top-rated"), lambda hotel: -hotel.rating),
    "distance_m": (Say("距离最近", "nearest"), lambda hotel: hotel.distance_m // 100),
    "price": (Say("起价最低", "lowest-priced"), lambda hotel: hotel.price),
}


def _stay(world: World, rng: Random) -> tuple[date, int, dict[str, object], list[Move]]:
    first, nights = world.now.date() + timedelta(days=rng.randint(2, 30)), rng.randint(1, 4)
    words: dict[str, object] = {"first": short_date(first), "last": short_date(first + timedelta(days=nights))}
    days = (Tap(Do(hotels.pick_day, first.toordinal() + after)) for after in (0, nights))
    return first, nights, words, [Tap(hotels.choose_dates), *days]


def _booking(
    world: World, request: Say, moves: Sequence[Move], hotel: Hotel, room: Room, first: date, nights: int, **guest: Any
) -> Task:
    """`moves` get as far as the filled-in form."""
    stay = {"item_id": hotel.id, "room_id": room.id, "day": first, "count": nights}
    ordering, at_hotel = [*moves, Tap(hotels.order_room)], OnScreen(hotels.hotel, hotel.id)
    return purchase_task(world, request, hotel.name, ordering, at_hotel, kind="hotel", **stay, **guest)


def room_task(world: World, rng: Random, *extras: Extra) -> Task:
    """Cross-app tasks put its instruction, without the `extras`, in a message."""
    hotel, (first, nights, words, dates) = rng.choice(meituan.content(world).hotels), _stay(world, rng)
    room = rng.choice(hotel.rooms)
    request = wording(
        rng,
        (
            "给我订{hotel}的{room}，{first}入住，{last}离店，并付款",
            "Book me the {room} at {hotel} from {first} to {last}, and pay",
        ),
        (
            "{first}到{last}我要住{hotel}，订一间{room}并支付",
            "I'm staying at {hotel} from {first} to {last}. Reserve and pay for the {room}",
        ),
        *extras,
        hotel=hotel.name,
        room=room.name,
        **words,
    )
    moves = [
        *search_for(hotel.district, "hotel"),
        Tap(Go(hotels.hotel, hotel.id)),
        *dates,
        Tap(Go(hotels.book_room, hotel.id, room.id)),
    ]
    return _booking(world, request, moves, hotel, room, first, nights, guest=SameText(world.owner.name))


@template(meituan, level=3)
def book_hotel(world: World, rng: Random) -> Task:
    """Book a named room for given dates."""
    return room_task(
        world,
        rng,
        Extra(
            "我要一间{hotel}的{room}，{first}住到{last}，订好把钱付了",
            "I need the {room} at {hotel}, checking in {first} and out {last}. Book it in my name and pay",
        ),
    )


@template(meituan, level=4)
def book_best_hotel_for_guest(world: World, rng: Random) -> Task:
    """Find a hotel and a room by conditions, and book it in someone else's name."""
    hotel = room = None
    while hotel is None or room is None:
        stars, sort = rng.randint(2, 5), rng.choice(list(SUPERLATIVES))
        best, key = SUPERLATIVES[sort]
        hotel = only_best((hotel for hotel in meituan.content(world).hotels if hotel.stars == stars), key)
        # A hotel's rooms rise in price.
        room = hotel and next((room for room in hotel.rooms if room.breakfast), None)
    guest, (first, nights, words, dates) = make_person(rng), _stay(world, rng)
    request = wording(
        rng,
        (
            "在{stars}星级酒店里选{best}的一家，订含早餐的最便宜的房型，{first}入住{last}离店，住客{name}，手机{phone}，并付款",
            "At the {best} {stars}-star hotel, book the cheapest room with breakfast from {first} to {last} "
            "for {name}, mobile {phone}, and pay",
        ),
        (
            "帮{name}（手机{phone}）订{first}到{last}的酒店并支付：{stars}星级里{best}的那家，要带早餐的房型中最便宜的",
            "Book and pay for {name} (mobile {phone}), {first} to {last}: the {best} {stars}-star hotel, "
            "in its cheapest room that includes breakfast",
        ),
        (
            "{name}{first}到{last}要住酒店，手机{phone}。选{best}的{stars}星级酒店，订含早餐里最便宜的房，付好款",
            "{name} (mobile {phone}) needs a hotel from {first} to {last}. Take the {best} {stars}-star one, "
            "book its cheapest room with breakfast, and pay",
        ),
        stars=stars,
        best=best,
        name=guest.name,
        phone=guest.phone,
        **words,
    )
    finding = [
        Tap(hotels.hotels),
        *map(Tap, hotels.star_filter.choosing(stars)),
        *map(Tap, hotels.sorting.choosing(sort)),
        Tap(Go(hotels.hotel, hotel.id)),
    ]
    moves = [
        *finding,
        *dates,
        Tap(Go(hotels.book_room, hotel.id, room.id)),
        Type("guest", guest.name),
        Type("phone", guest.phone),
    ]
    return _booking(world, request, moves, hotel, room, first, nights, guest=SameText(guest.name), phone=guest.phone)


@twin_templates(meituan, infeasible="cancel_prepaid_hotel", level=2, split="test")
def cancel_hotel(world: World, rng: Random, feasible: bool) -> Task:
    """Cancel a booking, unless its room is not refundable."""
    rooms = [(hotel, room) for hotel in meituan.content(world).hotels for room in hotel.rooms]
    hotel, room = rng.choice([pair for pair in rooms if pair[1].free_cancellation == feasible])
    other = rng.choice([pair for pair in rooms if pair[0] is not hotel and pair[1].free_cancellation])
    guest = {"guest": world.tr(world.owner.name), "phone": world.owner.phone}
    row, _ = (
        plant_purchase(
            world, rng, kind="hotel", item_id=h.id, room_id=r.id, day=_stay(world, rng)[0], total=r.price, **guest
        )
        for h, r in ((hotel, room), other)
    )
    booking = purchase_page(world, rng, row)
    wordings = (
        ("取消我在{seller}的预订并退款", "Cancel my booking at {seller} for a refund"),
        ("{seller}不住了，帮我退掉", "I won't stay at {seller}. Cancel it and get my money back"),
        (
            "行程有变，{seller}订的房间取消退款吧",
            "My plans have changed, so the room at {seller} needs cancelling and refunding",
        ),
    )
    if feasible:
        return do.cancel(purchases.refunding, booking, *wordings)
    notice = shown_on(Say("不可退款", "Not refundable"), OnScreen(purchases.purchase, row.id))
    return booking.task(wordings, Infeasible(notice))
