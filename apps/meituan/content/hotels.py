"""Hotels and their rooms."""

from math import ceil

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.model import Hotel, Room
from phoneworld.apps.meituan.content.vocabulary import TINTS, phrase, tables, venues, word_list


def make_hotels(dice: Dice, count: int) -> tuple[Hotel, ...]:
    kinds, each = tables("hotels")["kinds"], ceil(count / len(tables("hotels")["kinds"]))
    named = [(venue, row) for trade, *row in kinds for venue in venues(dice, phrase(trade), each)]
    hotels = []
    for place, (venue, (stars, yuan, picture)) in enumerate(dice.sample(named, count)):
        mark_up, rating, reviews, distance, tint = dice.rolls(5)
        hotels.append(
            Hotel(
                id=place,
                name=venue.name,
                district=venue.district,
                stars=int(stars),
                rating=37 + int(stars) + rating % 9,
                review_count=40 + reviews % 5000,
                distance_m=300 + distance % 150 * 100,
                amenities=tuple(dice.sample(word_list("hotels", "amenities")[: 3 * int(stars)], int(stars) + 1)),
                picture=picture,
                tint=TINTS[tint % len(TINTS)],
                rooms=_rooms(dice, int(stars), int(yuan) * (80 + mark_up % 50) // 100),
            )
        )
    return tuple(hotels)


def _rooms(dice: Dice, stars: int, base_yuan: int) -> tuple[Room, ...]:
    kinds = dice.sample(tables("hotels")["rooms"], dice.pick((3, 4)))
    kinds.sort(key=lambda kind: int(kind[-1]))
    return tuple(
        Room(
            id=place,
            name=phrase(name),
            bed=phrase(bed),
            area=int(area) + 3 * stars + roll % 5,
            breakfast=roll % 7 < stars,
            free_cancellation=roll % 3 > 0,
            price=base_yuan * int(percent) // 100 * 100,
        )
        for place, ((name, bed, area, percent), roll) in enumerate(zip(kinds, dice.rolls(len(kinds)), strict=True))
    )
