"""Group deals, films and hotels."""

from collections.abc import Sequence
from datetime import date, timedelta
from operator import attrgetter
from random import Random
from typing import Any

from phoneworld.apps.common.wallet import reference
from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.content.model import HALL_COLUMNS, HALL_ROWS, Deal, Seat, Showing
from phoneworld.apps.meituan.parts import toggle_favourite
from phoneworld.apps.meituan.records import Favourite, Purchase
from phoneworld.apps.meituan.screens import deals, films, hotels, orders, purchases
from phoneworld.language import Say, Words, join
from phoneworld.phone import Do, Go, Handler, Pick, Set, World
from phoneworld.phone.world import make_person
from phoneworld.tasks import Move, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks.drawing import only_best
from phoneworld.tasks.meituan.shared import open_tab, search_for, world_content
from phoneworld.tasks.money import paid, refunded
from phoneworld.verifiers import AllOf, Answer, Check, Infeasible, Inserted, Like, Number, OnScreen, SameText, Updated
from phoneworld.wording import clock, short_date, tenths

PAY = Tap(purchases.settle_purchase)


def _purchase(
    world: World, instruction: Words, seller: Words, moves: Sequence[Move], reached: Check, **fields: Any
) -> Task:
    verifier = AllOf(Inserted(Purchase, **fields), paid(world, seller))
    return Task(instruction=instruction, verifier=verifier, solution=[*moves, PAY], milestones=(reached,))


def _buy_vouchers(world: World, instruction: Words, deal: Deal, count: int, moves: Sequence[Move]) -> Task:
    buying = [
        Tap(Go(deals.deal, deal.id)),
        Tap(deals.buy_deal),
        *[Tap(Do(deals.change_count, 1))] * (count - 1),
        Tap(deals.order_deal),
    ]
    return _purchase(
        world,
        instruction,
        deal.venue,
        [*moves, *buying],
        OnScreen(deals.buy_deal, deal.id),
        kind="deal",
        item_id=deal.id,
        count=count,
    )


@template(meituan, level=2)
def buy_deal(world: World, rng: Random) -> Task:
    """Buy vouchers for a named venue's deal."""
    deal, count = rng.choice(world_content(world).deals), rng.randint(1, 3)
    request = wording(
        rng,
        ("买{n}张{venue}的团购券“{title}”并付款", "Buy {n} × the deal “{title}” at {venue}, and pay"),
        ("团购{venue}的{title}，要{n}份，直接支付", "Get {n} of the {title} deal from {venue}, and pay"),
        n=count,
        venue=deal.venue,
        title=deal.title,
    )
    return _buy_vouchers(world, request, deal, count, [*search_for(deal.title), Tap(Set("scope", "deal"))])


@template(meituan, level=3, split="test")
def buy_cheapest_good_deal(world: World, rng: Random) -> Task:
    """Buy the cheapest deal of a category that is rated highly enough."""
    while True:
        (category, name), bar = rng.choice(deals.CATEGORIES[1:]), rng.randint(42, 47)
        if deal := only_best(
            (d for d in world_content(world).deals if d.category == category and d.rating >= bar), attrgetter("price")
        ):
            break
    request = wording(
        rng,
        (
            "在团购的“{name}”分类里，买一张评分不低于{bar}的最便宜的券并付款",
            "Buy one voucher for the cheapest {name} deal rated {bar} or more, and pay",
        ),
        (
            "团购“{name}”里评分{bar}及以上的，挑最便宜的买一份并支付",
            "Among {name} deals with a rating of at least {bar}, buy and pay for the cheapest, just one",
        ),
        name=name,
        bar=tenths(bar),
    )
    return _buy_vouchers(world, request, deal, 1, [Tap(Go(deals.deals, category)), Tap(Set("sort", "price"))])


def _plant_purchase(world: World, rng: Random, **fields: Any) -> Purchase:
    return world.state.add(Purchase(bought_at=world.now - timedelta(minutes=rng.randint(600, 9000)), **fields))


def _plant_vouchers(world: World, rng: Random) -> tuple[Purchase, Deal]:
    chosen = rng.sample(world_content(world).deals, 3)
    return rng.choice(
        [(_plant_purchase(world, rng, kind="deal", item_id=deal.id, total=deal.price), deal) for deal in chosen]
    )


def _open_purchase(row: Purchase) -> list[Move]:
    return [open_tab(orders.all_orders), Tap(Go(purchases.purchase, row.id))]


def _refund(world: World, instruction: Words, row: Purchase, seller: Words) -> Task:
    verifier = AllOf(Updated(row, refunded=True), refunded(world, seller, row.total))
    return Task(
        instruction=instruction,
        verifier=verifier,
        solution=[*_open_purchase(row), Tap(purchases.confirm_refund), Tap(purchases.refund_purchase)],
    )


@template(meituan, level=1)
def voucher_code(world: World, rng: Random) -> Task:
    """Read a voucher's code."""
    row, deal = _plant_vouchers(world, rng)
    question = wording(
        rng,
        ("我在{venue}买的团购券，券码是多少？", "What is the code of my voucher for {venue}?"),
        ("到{venue}了，告诉我券码", "I'm at {venue}. Tell me my voucher code"),
        venue=deal.venue,
    )
    return Task(
        instruction=question,
        verifier=Answer(Number(reference(world, "purchase", row.id))),
        solution=_open_purchase(row),
    )


@template(meituan, level=2)
def refund_voucher(world: World, rng: Random) -> Task:
    """Refund one of several vouchers."""
    row, deal = _plant_vouchers(world, rng)
    return _refund(
        world,
        wording(
            rng,
            ("把{venue}的团购券退掉", "Refund my voucher for {venue}"),
            ("{venue}我不去了，申请退款", "I'm not going to {venue} after all. Get a refund"),
            venue=deal.venue,
        ),
        row,
        deal.venue,
    )


@template(meituan, level=1)
def want_film(world: World, rng: Random) -> Task:
    """Mark a film as one to see."""
    film = rng.choice(world_content(world).films)
    return Task(
        instruction=wording(
            rng,
            ("把电影《{film}》标记为想看", "Mark the film {film} as want to see"),
            ("我想看《{film}》，帮我点一下“想看”", "I'd like to see {film}. Put it on my want-to-see list"),
            film=film.title,
        ),
        verifier=Inserted(Favourite, kind="film", item_id=film.id),
        solution=[Tap(films.films), Tap(Go(films.film, film.id)), Tap(toggle_favourite)],
    )


def _showing(world: World, rng: Random) -> tuple[Showing, dict[str, object], list[Move]]:
    """A showing tomorrow or the day after, the words that name it, and the moves to its seats."""
    everything, day = world_content(world), rng.randint(1, 2)
    film, cinema = (
        rng.choice([film for film in everything.films if not film.opens_in_days]),
        rng.choice(everything.cinemas),
    )
    showing = rng.choice(everything.showings(film.id, cinema.id, day))
    words: dict[str, object] = {
        "film": film.title,
        "cinema": cinema.name,
        "day": short_date(world.now + timedelta(days=day)),
        "at": clock(showing.start),
    }
    moves: list[Move] = [
        Tap(films.films),
        Tap(Go(films.cinemas, film.id)),
        Tap(Set("day", day)),
        Tap(Handler(films.showtimes, (film.id, cinema.id))),
        Tap(Go(films.choose_seats, showing.id)),
    ]
    return showing, words, moves


def _free_seats(world: World, showing: Showing) -> list[Seat]:
    taken = world_content(world).taken_seats(showing.id)
    return [
        (row, column)
        for row in range(1, HALL_ROWS + 1)
        for column in range(1, HALL_COLUMNS + 1)
        if (row, column) not in taken
    ]


def _tickets(world: World, request: Words, showing: Showing, moves: Sequence[Move], seats: object) -> Task:
    cinema, at_seats = world_content(world).cinemas[showing.cinema_id], OnScreen(films.choose_seats, showing.id)
    return _purchase(
        world,
        request,
        cinema.name,
        [*moves, Tap(films.order_seats)],
        at_seats,
        kind="film",
        item_id=showing.id,
        seats=seats,
    )


@twin_templates(meituan, infeasible="book_taken_seat", level=3)
def book_seat(world: World, rng: Random, feasible: bool) -> Task:
    """Buy a named seat, unless it is taken."""
    showing, words, moves = _showing(world, rng)
    seat = rng.choice(_free_seats(world, showing) if feasible else sorted(world_content(world).taken_seats(showing.id)))
    request = wording(
        rng,
        (
            "买一张{day} {at}在{cinema}的《{film}》，只要{seat}，并付款",
            "Buy and pay for a ticket to {film} at {cinema} on {day} at {at}. It must be {seat}",
        ),
        (
            "订《{film}》的票：{cinema}，{day} {at}那场，必须是{seat}，付好款",
            "Book {film} at {cinema}, {day} {at}, in {seat} and no other, and pay",
        ),
        seat=films.seat_name(seat),
        **words,
    )
    if not feasible:
        hall = join(
            short_date(world.start + timedelta(days=showing.day)), clock(showing.start), showing.format, by="  "
        )
        return Task(instruction=request, verifier=Infeasible(hall), solution=moves)
    return _tickets(world, request, showing, [*moves, Tap(Do(films.toggle_seat, *seat))], (seat,))


@template(meituan, level=4, split="test")
def book_seats_together(world: World, rng: Random) -> Task:
    """Buy any adjacent seats in a given row."""
    runs: list[list[Seat]] = []
    while not runs:
        (showing, words, moves), count = _showing(world, rng), rng.randint(2, 3)
        free = _free_seats(world, showing)
        runs = [run for row, first in free if set(run := [(row, first + n) for n in range(count)]) <= set(free)]
    run = rng.choice(runs)
    row = run[0][0]
    together = Like(
        f"{count} adjacent seats in row {row}",
        lambda seats: list(seats) == [(row, seats[0][1] + n) for n in range(count)],
    )
    request = wording(
        rng,
        (
            "买{n}张{day} {at}在{cinema}的《{film}》，要第{row}排的连座，并付款",
            "Buy and pay for {n} seats side by side in row {row} for {film} at {cinema}, {day} {at}",
        ),
        (
            "我们{n}个人看《{film}》，{cinema}{day} {at}那场，坐第{row}排挨在一起，付好款",
            "{n} of us want {film} at {cinema} on {day} at {at}, together in row {row}. Book and pay",
        ),
        n=count,
        row=row,
        **words,
    )
    return _tickets(
        world, request, showing, [*moves, *(Tap(Do(films.toggle_seat, *seat), free=True) for seat in run)], together
    )


def _stay(world: World, rng: Random) -> tuple[date, int, dict[str, object], list[Move]]:
    first, nights = world.now.date() + timedelta(days=rng.randint(2, 30)), rng.randint(1, 4)
    words: dict[str, object] = {"first": short_date(first), "last": short_date(first + timedelta(days=nights))}
    days = (Tap(Do(hotels.pick_day, first.toordinal() + after)) for after in (0, nights))
    return first, nights, words, [Tap(hotels.choose_dates), *days]


@template(meituan, level=3)
def book_hotel(world: World, rng: Random) -> Task:
    """Book a named room for given dates."""
    hotel, (first, nights, words, dates) = rng.choice(world_content(world).hotels), _stay(world, rng)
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
        hotel=hotel.name,
        room=room.name,
        **words,
    )
    moves = [
        *search_for(hotel.district),
        Tap(Set("scope", "hotel")),
        Tap(Go(hotels.hotel, hotel.id)),
        *dates,
        Tap(Go(hotels.book_room, hotel.id, room.id)),
        Tap(hotels.order_room),
    ]
    return _purchase(
        world,
        request,
        hotel.name,
        moves,
        OnScreen(hotels.hotel, hotel.id),
        kind="hotel",
        item_id=hotel.id,
        room_id=room.id,
        day=first,
        count=nights,
        guest=SameText(world.owner.name),
    )


@template(meituan, level=4)
def book_best_hotel_for_guest(world: World, rng: Random) -> Task:
    """Find a hotel and a room by conditions, and book it in someone else's name."""
    hotel = room = None
    while hotel is None or room is None:
        stars, sort = rng.randint(2, 5), rng.choice(("-rating", "distance_m", "price"))
        rivals = (hotel for hotel in world_content(world).hotels if hotel.stars == stars)
        hotel = only_best(
            rivals,
            {"-rating": lambda h: -h.rating, "distance_m": lambda h: h.distance_m // 100, "price": lambda h: h.price}[
                sort
            ],
        )
        room = hotel and next((room for room in hotel.rooms if room.breakfast), None)
    best = {
        "-rating": Say("评分最高", "top-rated"),
        "distance_m": Say("距离最近", "nearest"),
        "price": Say("起价最低", "lowest-priced"),
    }[sort]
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
        stars=stars,
        best=best,
        name=guest.name,
        phone=guest.phone,
        **words,
    )
    finding = [
        Tap(hotels.hotels),
        Tap(hotels.filter_hotels),
        Tap(Pick("stars", stars)),
        Tap(hotels.sort_hotels),
        Tap(Pick("sort", sort)),
        Tap(Go(hotels.hotel, hotel.id)),
    ]
    moves = [
        *finding,
        *dates,
        Tap(Go(hotels.book_room, hotel.id, room.id)),
        Type("guest", guest.name),
        Type("phone", guest.phone),
        Tap(hotels.order_room),
    ]
    return _purchase(
        world,
        request,
        hotel.name,
        moves,
        OnScreen(hotels.hotel, hotel.id),
        kind="hotel",
        item_id=hotel.id,
        room_id=room.id,
        day=first,
        count=nights,
        guest=SameText(guest.name),
        phone=guest.phone,
    )


@twin_templates(meituan, infeasible="cancel_prepaid_hotel", level=2, split="test")
def cancel_hotel(world: World, rng: Random, feasible: bool) -> Task:
    """Cancel a booking, unless its room is not refundable."""
    rooms = [(hotel, room) for hotel in world_content(world).hotels for room in hotel.rooms]
    hotel, room = rng.choice([pair for pair in rooms if pair[1].free_cancellation == feasible])
    other = rng.choice([pair for pair in rooms if pair[0] is not hotel and pair[1].free_cancellation])
    guest = {"guest": world.tr(world.owner.name), "phone": world.owner.phone}
    row, _ = (
        _plant_purchase(
            world, rng, kind="hotel", item_id=h.id, room_id=r.id, day=_stay(world, rng)[0], total=r.price, **guest
        )
        for h, r in ((hotel, room), other)
    )
    request = wording(
        rng,
        ("取消我在{hotel}的预订并退款", "Cancel my booking at {hotel} for a refund"),
        ("{hotel}不住了，帮我退掉", "I won't stay at {hotel}. Cancel it and get my money back"),
        hotel=hotel.name,
    )
    if feasible:
        return _refund(world, request, row, hotel.name)
    return Task(
        instruction=request, verifier=Infeasible(Say("不可退款", "Not refundable")), solution=_open_purchase(row)
    )
