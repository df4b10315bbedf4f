"""Films and cinema seats."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.content.model import HALL_COLUMNS, HALL_ROWS, Seat, Showing
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import SeenFilm
from phoneworld.apps.meituan.screens import film_lists, films, tickets
from phoneworld.formats import clock, short_date
from phoneworld.language import Words, join
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Extra, Move, Tap, Task, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.shared import purchase_task
from phoneworld.verifiers import Infeasible, Inserted, Like, OnScreen, shown_on


@template(meituan, level=1)
def want_film(world: World, rng: Random) -> Task:
    """Mark a film as one to see."""
    film = rng.choice(meituan.content(world).films)
    return do.mark(
        favourites["film"],
        do.Target(world, rng, film, [Tap(films.films), Tap(Go(films.film, film.id))], film=film.title),
        ("把电影《{film}》标记为想看", "Mark the film {film} as one I want to see"),
        ("我想看《{film}》，帮我点一下“想看”", "I'd like to see {film}. Put it on my want-to-see list"),
        ("《{film}》看着不错，标个“想看”", "The film {film} looks good. Add it to the ones I want to see"),
    )


def _showing(world: World, rng: Random) -> tuple[Showing, dict[str, object], list[Move]]:
    """A showing tomorrow or the day after, the words that name it, and the moves to its seats."""
    everything, day = meituan.content(world), rng.randint(1, 2)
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
        Tap(Go(tickets.cinemas, film.id)),
        Tap(Set("day", day)),
        Tap(Handler(tickets.showtimes, (film.id, cinema.id))),
        Tap(Go(tickets.choose_seats, showing.id)),
    ]
    return showing, words, moves


def _free_seats(world: World, showing: Showing) -> list[Seat]:
    taken = meituan.content(world).taken_seats(showing.id)
    return [
        (row, column)
        for row in range(1, HALL_ROWS + 1)
        for column in range(1, HALL_COLUMNS + 1)
        if (row, column) not in taken
    ]


def _tickets(world: World, request: Words, showing: Showing, moves: Sequence[Move], seats: object) -> Task:
    cinema, at_seats = meituan.content(world).cinemas[showing.cinema_id], OnScreen(tickets.choose_seats, showing.id)
    return purchase_task(
        world,
        request,
        cinema.name,
        [*moves, Tap(tickets.order_seats)],
        at_seats,
        kind="film",
        item_id=showing.id,
        seats=seats,
    )


def seat_task(world: World, rng: Random, feasible: bool, *extras: Extra) -> Task:
    """Cross-app tasks put its instruction, without the `extras`, in a message."""
    showing, words, moves = _showing(world, rng)
    seat = rng.choice(
        _free_seats(world, showing) if feasible else sorted(meituan.content(world).taken_seats(showing.id))
    )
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
        *extras,
        seat=tickets.seat_name(seat),
        **words,
    )
    if not feasible:
        hall = join(
            short_date(world.start + timedelta(days=showing.day)), clock(showing.start), showing.format, by="  "
        )
        return Task(
            instruction=request,
            verifier=Infeasible(shown_on(hall, OnScreen(tickets.choose_seats, showing.id))),
            solution=moves,
        )
    return _tickets(world, request, showing, [*moves, Tap(Do(tickets.toggle_seat, *seat))], (seat,))


@twin_templates(meituan, infeasible="book_taken_seat", level=3)
def book_seat(world: World, rng: Random, feasible: bool) -> Task:
    """Buy a named seat, unless it is taken."""
    return seat_task(
        world,
        rng,
        feasible,
        Extra(
            "{day} {at}我想去{cinema}看《{film}》，座位就要{seat}，别的不坐。买一张，付款",
            "I want to see {film} at {cinema} on {day} at {at}, but only in {seat}. Get the ticket and pay",
        ),
    )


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
        (
            "{cinema}{day} {at}有场《{film}》，第{row}排挑{n}个连着的座位，买好付款",
            "{film} is on at {cinema} on {day} at {at}. Pick {n} seats next to each other in row {row}, and pay",
        ),
        n=count,
        row=row,
        **words,
    )
    return _tickets(
        world, request, showing, [*moves, *(Tap(Do(tickets.toggle_seat, *seat), free=True) for seat in run)], together
    )


@template(meituan, level=2)
def rate_seen_film(world: World, rng: Random) -> Task:
    """Mark a film as seen, with stars."""
    film = rng.choice([film for film in meituan.content(world).films if not film.opens_in_days])
    stars = rng.randint(2, 5)
    return Task(
        instruction=wording(
            rng,
            ("把《{film}》标记为看过，打{stars}星", "Mark the film {film} as seen, with {stars} stars"),
            ("昨晚看了《{film}》，帮我记一下，给{stars}颗星", "I saw {film} last night. Log it with {stars} stars"),
            ("电影《{film}》我看过了，评个{stars}星吧", "I've watched the film {film}, so rate it {stars} stars"),
            film=film.title,
            stars=stars,
        ),
        verifier=Inserted(SeenFilm, film_id=film.id, stars=stars),
        solution=[
            Tap(films.films),
            Tap(Go(films.film, film.id)),
            Tap(film_lists.rate_film),
            Tap(Set("stars", stars)),
            Tap(film_lists.save_seen),
        ],
        milestones=(OnScreen(film_lists.rate_film, film.id),),
    )
