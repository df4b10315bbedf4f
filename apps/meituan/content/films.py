"""Films, cinemas, showings and the seats that others have taken."""

from itertools import product

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.model import HALL_COLUMNS, HALL_ROWS, Cinema, Film, Seat, Showing
from phoneworld.apps.meituan.content.vocabulary import addresses, cents, phrase, tables, venues, word_list
from phoneworld.language import Say

FILMS = 12
FILMS_SHOWING = 8
CINEMAS = 8
CREW = 4  # a director and three actors
LAST_START = 23 * 60
SEATS = tuple(product(range(1, HALL_ROWS + 1), range(1, HALL_COLUMNS + 1)))


def make_films(dice: Dice) -> tuple[Film, ...]:
    names = dice.sample(list(product(word_list("films", "surnames"), word_list("films", "given names"))), FILMS * CREW)
    people = [Say(surname.zh + given.zh, f"{surname.en} {given.en}") for surname, given in names]
    stories = dice.sample(tables("films")["films"], FILMS)
    return tuple(
        Film(
            id=place,
            title=phrase(title),
            genre=phrase(genre),
            minutes=dice.pick(range(88, 149)),
            score=dice.pick(range(72, 98)) if place < FILMS_SHOWING else 0,
            wants=dice.pick(range(3000, 480_000, 13)),
            director=people[place * CREW],
            cast=tuple(people[place * CREW + 1 : (place + 1) * CREW]),
            synopsis=phrase(synopsis),
            picture=picture,
            tint=tint,
            opens_in_days=0 if place < FILMS_SHOWING else dice.pick(range(3, 30)),
        )
        for place, (title, genre, picture, tint, synopsis) in enumerate(stories)
    )


def make_cinemas(dice: Dice) -> tuple[Cinema, ...]:
    distances, tags = dice.sample(range(400, 9000, 100), CINEMAS), word_list("films", "cinema tags")
    return tuple(
        Cinema(place, name, dice.pick(addresses(district)), distances[place], tuple(dice.sample(tags, 3)))
        for place, (name, district) in enumerate(venues(dice, Say("影城", "Cinema"), CINEMAS))
    )


def make_showings(dice: Dice, film: Film, cinema_id: int, day: int) -> tuple[Showing, ...]:
    if film.opens_in_days:
        return ()
    # A film has a hall to itself all day, so that no two showings clash.
    hall = (film.id + cinema_id + day) % FILMS_SHOWING + 1
    start, base = dice.pick(range(570, 690, 5)), dice.pick(range(2990, 4990, 100))
    showings: list[Showing] = []
    while start <= LAST_START:
        shown_as, extra = dice.pick(tables("films")["formats"])
        price = base + cents(extra) + dice.pick((0, 100, 300)) + (600 if start >= 18 * 60 else 0)
        showing_id = film.id * 1000 + cinema_id * 100 + day * 10 + len(showings)
        name = Say(f"{hall}号厅", f"Hall {hall}")
        showings.append(Showing(showing_id, film.id, cinema_id, day, start, name, phrase(shown_as), price))
        start += film.minutes // 5 * 5 + dice.pick(range(20, 65, 5))
    return tuple(showings)


def make_taken_seats(dice: Dice) -> frozenset[Seat]:
    return frozenset(dice.sample(SEATS, dice.pick(range(5, 23))))
