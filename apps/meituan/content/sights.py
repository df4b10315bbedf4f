"""Sights, their tickets and what visitors say of them."""

from functools import cache
from math import ceil
from typing import NamedTuple

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.reviews import DEPARTURES
from phoneworld.apps.meituan.content.vocabulary import (
    TINTS,
    addresses,
    compound,
    districts,
    phrase,
    phrases,
    tables,
    word_list,
)
from phoneworld.language import Say

TICKET_IDS_PER_SIGHT = 10
COUNT = 42
THEMES = {
    "park": Say("主题乐园", "Funfairs"),
    "water": Say("玩水", "Water"),
    "animals": Say("看动物", "Animals"),
    "nature": Say("自然风光", "Nature"),
    "history": Say("名胜古迹", "History"),
    "museum": Say("展馆", "Museums"),
    "view": Say("城市观光", "Views"),
}
HOURS = ((480, 1050), (510, 1080), (540, 1020), (540, 1260), (570, 1290), (600, 1320))


class Ticket(NamedTuple):
    id: int  # sight_id * 10 + its place among the sight's tickets
    name: Say
    admits: Say
    price: int
    refundable: bool


class Sight(NamedTuple):
    id: int
    name: Say
    theme: str  # a key of THEMES
    district: Say
    address: Say
    rating: int
    review_count: int
    distance_m: int  # no two are the same
    hours: tuple[int, int]
    highlights: Say
    picture: str
    tint: str
    tickets: tuple[Ticket, ...]  # the adult's first

    @property
    def price(self) -> int:
        return min(ticket.price for ticket in self.tickets)


class VisitorReview(NamedTuple):
    id: int
    author: Say
    avatar: str
    stars: int
    days_ago: int
    topic: int  # its place in `topics()`
    text: Say
    photos: int
    ticket: Say | None  # None if it was not bought in the app


def sight_districts() -> tuple[Say, ...]:
    return districts()[::3]


@cache
def topics() -> tuple[Say, ...]:
    return tuple(phrase(name) for name, *_ in tables("sights")["topics"])


def make_sights(dice: Dice) -> tuple[Sight, ...]:
    kinds = [(theme, row) for theme in THEMES for row in tables("sights")[theme]]
    each, names = ceil(COUNT / len(kinds)), word_list("sights", "names")
    named = [(name, theme, row) for theme, row in kinds for name in dice.sample(names, each)]
    distances, sights = dice.sample(range(900, 30_000, 100), COUNT), []
    for id, (name, theme, (kind, yuan, picture, highlights)) in enumerate(dice.sample(named, COUNT)):
        district = dice.pick(sight_districts())
        sights.append(
            Sight(
                id=id,
                name=compound(name, phrase(kind)),
                theme=theme,
                district=district,
                address=dice.pick(addresses(district)),
                rating=dice.pick(range(38, 50)),
                review_count=dice.pick(range(24, 60)),
                distance_m=distances[id],
                hours=dice.pick(HOURS),
                highlights=phrase(highlights),
                picture=picture,
                tint=dice.pick(TINTS),
                tickets=_tickets(dice, id, int(yuan) * dice.pick(range(80, 130)) // 100),
            )
        )
    return tuple(sights)


def _tickets(dice: Dice, sight_id: int, adult_yuan: int) -> tuple[Ticket, ...]:
    adult, *others = tables("sights")["tickets"]
    return tuple(
        Ticket(
            id=sight_id * TICKET_IDS_PER_SIGHT + place,
            name=phrase(name),
            admits=phrase(admits),
            price=adult_yuan * int(percent) // 100 * 100,
            refundable=dice.pick(range(4)) > 0,
        )
        for place, (name, admits, percent) in enumerate((adult, *dice.sample(others, dice.pick((3, 4)))))
    )


def make_visitor_reviews(dice: Dice, sight: Sight) -> tuple[VisitorReview, ...]:
    rows, reviews = tables("sights")["topics"], []
    for id, days_ago in enumerate(dice.sample(range(1, 200), sight.review_count)):
        stars = min(5, (sight.rating + dice.pick(DEPARTURES) + 5) // 10)
        topic = dice.pick([at for at, (_, mood, _) in enumerate(rows) if (mood == "good") == (stars > 3)])
        author, avatar = dice.pick(tables("reviews")["authors"])
        text, photos = dice.pick(phrases(rows[topic][2])), dice.pick((0, 0, 1, 2, 3))
        ticket = dice.pick((None, *(ticket.name for ticket in sight.tickets)))
        reviews.append(VisitorReview(id, phrase(author), avatar, stars, days_ago, topic, text, photos, ticket))
    return tuple(reviews)
