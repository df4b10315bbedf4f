"""Sights: finding one, reading its reviews and booking its tickets."""

from datetime import timedelta
from operator import attrgetter
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.content.sights import THEMES, Sight, topics
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.screens import purchases, sight_page, sight_reviews, sights
from phoneworld.formats import short_date, tenths
from phoneworld.language import Say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, only_best, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.shared import purchase_task, search_for
from phoneworld.verifiers import Number, OnScreen

REMARKS = (
    Say("值得再去一次", "Worth a second visit"),
    Say("早上人少，建议早点到", "Quiet in the morning, so come early"),
    Say("半天就能逛完", "Half a day is enough"),
)


def named_sight(world: World, rng: Random) -> do.Target[Sight]:
    """A sight, whose name is `{sight}`. The route ends on its page."""
    sight = rng.choice(meituan.content(world).sights)
    route: list[Move] = [*search_for(sight.name), Tap(Go(sight_page.sight, sight.id))]
    return do.Target(world, rng, sight, route, milestones=[OnScreen(sight_page.sight, sight.id)], sight=sight.name)


@template(meituan, level=2)
def count_sight_reviews(world: World, rng: Random) -> Task:
    """Read how many of a sight's reviews speak of one topic."""
    target = named_sight(world, rng)
    said = [review.topic for review in meituan.content(world).visitor_reviews(target.key)]
    topic = rng.choice([topic for topic in said if said.count(topic) > 1])
    return do.look_up(
        target.then(Tap(Go(sight_reviews.sight_reviews, target.key)), topic=topics()[topic]),
        Number(said.count(topic), "count"),
        ("{sight}的评价里，有多少条说“{topic}”？", "How many reviews of {sight} are tagged “{topic}”?"),
        (
            "想去{sight}，帮我看看评价里“{topic}”这个标签有几条",
            "I'm thinking of going to {sight}. How many of its reviews come under “{topic}”?",
        ),
        ("查下{sight}的评价，“{topic}”的有几条", "Check the reviews for {sight}: how many say “{topic}”?"),
    )


@template(meituan, level=3)
def save_nearest_good_sight(world: World, rng: Random) -> Task:
    """Save the nearest sight of a theme that is rated highly enough."""
    while True:
        theme, bar = rng.choice(list(THEMES)), rng.randint(40, 46)
        good = (own for own in meituan.content(world).sights if own.theme == theme and own.rating >= bar)
        if sight := only_best(good, attrgetter("distance_m")):
            break
    route = [
        Tap(sights.sights),
        Tap(Go(sights.sight_list, theme)),
        Tap(Set("sort", "distance")),
        Tap(Go(sight_page.sight, sight.id)),
    ]
    return do.mark(
        favourites["sight"],
        do.Target(world, rng, sight, route, theme=THEMES[theme], bar=tenths(bar)),
        (
            "在景点门票的“{theme}”里，收藏评分不低于{bar}的最近的那个景点",
            "Under {theme} in Sights, save the nearest place that is rated {bar} or more",
        ),
        (
            "周末想出去玩，景点门票里“{theme}”这一类，{bar}分及以上的挑个离我最近的，先收藏着",
            "I fancy a day out. In Sights, find the closest {theme} place with at least {bar} stars and save it",
        ),
        (
            "景点门票“{theme}”分类，至少{bar}分，哪个最近就收藏哪个",
            "Sights, {theme} category, rated at least {bar}: favourite whichever is nearest",
        ),
    )


@template(meituan, level=3)
def book_sight_tickets(world: World, rng: Random) -> Task:
    """Buy tickets of one kind to a sight, for a given day."""
    target, count, day = named_sight(world, rng), rng.randint(1, 4), rng.randint(1, sight_page.BOOKING_DAYS - 1)
    ticket, when = rng.choice(target.item.tickets), world.start.date() + timedelta(days=day)
    request = wording(
        rng,
        ("订{n}张{day}{sight}的“{ticket}”并付款", "Book {n} × “{ticket}” for {sight} on {day}, and pay"),
        (
            "{day}去{sight}玩，帮我买{n}张“{ticket}”，直接付了",
            "We're off to {sight} on {day}. Get {n} × “{ticket}” and pay for it",
        ),
        ("{sight}，“{ticket}”{n}张，{day}用，买好付款", "{sight}, {day}, “{ticket}” × {n}. Buy and pay"),
        n=count,
        day=short_date(when),
        sight=target.item.name,
        ticket=ticket.name,
    )
    moves = [
        *target.route,
        Tap(Set("day", day)),
        Tap(Go(sight_page.book_tickets, ticket.id, day)),
        *[Tap(Do(purchases.change_count_by, 1, sight_page.MOST_TICKETS))] * (count - 1),
        Tap(sight_page.order_tickets),
    ]
    booking = OnScreen(sight_page.book_tickets, ticket.id)
    return purchase_task(
        world, request, target.item.name, moves, booking, kind="sight", item_id=ticket.id, count=count, day=when
    )


@template(meituan, level=2)
def review_sight(world: World, rng: Random) -> Task:
    """Give a sight stars and a dictated remark."""
    return do.rate(
        sight_reviews.own_reviews,
        named_sight(world, rng),
        rng.randint(3, 5),
        rng.choice(REMARKS),
        ("给{sight}打{stars}星，评价写“{text}”", "Give {sight} {stars} stars, and write “{text}”"),
        (
            "刚从{sight}回来，帮我写条评价：{stars}星，“{text}”",
            "Just back from {sight}. Post a review for me: {stars} stars, “{text}”",
        ),
        ("评价一下{sight}，就写“{text}”，给{stars}颗星", "Review {sight} with the words “{text}” and {stars} stars"),
    )
