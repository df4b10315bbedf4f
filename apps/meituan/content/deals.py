"""Group deals, which are bought in the app and used at a venue."""

from math import ceil
from typing import cast

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.model import Deal, DealCategory
from phoneworld.apps.meituan.content.vocabulary import TINTS, phrase, phrases, tables, venues


def make_deals(dice: Dice, count: int) -> tuple[Deal, ...]:
    kinds = [(category, row) for category, rows in tables("deals").items() for row in rows]
    offers = [
        (category, venue, row)
        for category, (trade, *row) in kinds
        for venue in venues(dice, phrase(trade), ceil(count / len(kinds)))
    ]
    deals = []
    for place, (category, venue, (title, yuan, picture, items)) in enumerate(dice.sample(offers, count)):
        mark_up, cut, sold, rating, distance, days, tint = dice.rolls(7)
        list_yuan = int(yuan) * (85 + mark_up % 40) // 100
        deals.append(
            Deal(
                id=place,
                title=phrase(title),
                venue=venue.name,
                category=cast(DealCategory, category),
                price=list_yuan * (45 + cut % 40) // 100 * 100 + (90 if list_yuan < 150 else 0),
                list_price=list_yuan * 100,
                sold=30 + sold % 9000,
                rating=39 + rating % 12,
                distance_m=300 + distance % 120 * 100,
                items=phrases(items),
                valid_days=(7, 15, 30, 60, 90)[days % 5],
                picture=picture,
                tint=TINTS[tint % len(TINTS)],
            )
        )
    return tuple(deals)
