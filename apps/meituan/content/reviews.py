"""What customers say of a shop."""

from collections.abc import Sequence

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.model import Dish, Review, Shop
from phoneworld.apps.meituan.content.vocabulary import phrase, tables, word_list
from phoneworld.language import say

MOODS = {5: "pleased", 4: "pleased", 3: "mixed", 2: "upset", 1: "upset"}
DEPARTURES = (-25, -15, -8, -3, 0, 2, 4, 5, 7, 9, 9, 12)  # of one review from the shop's rating, in tenths


def make_reviews(dice: Dice, shop: Shop, menu: Sequence[Dish]) -> tuple[Review, ...]:
    kitchen, count = kitchens()[shop.cuisine.id], dice.pick(range(6, 15))
    authors = dice.sample(tables("reviews")["authors"], count)
    ages, turn = sorted(dice.sample(range(90), count)), dice.pick(range(60))
    reviews = []
    for place, ((author, avatar), days_ago) in enumerate(zip(authors, ages, strict=True)):
        stars = min(5, (shop.rating + dice.pick(DEPARTURES) + 5) // 10)
        wordings, dish = word_list("reviews", MOODS[stars]), dice.pick(menu).name
        zh, en = wordings[(turn + place) % len(wordings)]
        text = say(zh, en, dish=dish, praise=kitchen.praise, complaint=kitchen.complaint)
        answered = dice.pick(range(6)) >= stars - 1
        reply = dice.pick(word_list("reviews", f"replies to {MOODS[stars]}")) if answered else None
        reviews.append(Review(place, phrase(author), avatar, stars, days_ago, text, dish, reply))
    return tuple(reviews)
