"""Group deals and their vouchers."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.content.model import Deal
from phoneworld.apps.meituan.records import Purchase
from phoneworld.apps.meituan.screens import deals, purchases, sights
from phoneworld.formats import tenths
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Extra, Move, Tap, Task, only_best, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.shared import plant_purchase, purchase_page, purchase_task, search_for
from phoneworld.verifiers import Code, OnScreen
from phoneworld.world import reference


def _buy_vouchers(world: World, instruction: Words, deal: Deal, count: int, moves: Sequence[Move]) -> Task:
    buying = [
        Tap(Go(deals.deal, deal.id)),
        Tap(deals.buy_deal),
        *[Tap(Do(deals.change_count, 1))] * (count - 1),
        Tap(deals.order_deal),
    ]
    return purchase_task(
        world,
        instruction,
        deal.venue,
        [*moves, *buying],
        OnScreen(deals.buy_deal, deal.id),
        kind="deal",
        item_id=deal.id,
        count=count,
    )


def deal_task(world: World, rng: Random, *extras: Extra) -> Task:
    """Cross-app tasks put its instruction, without the `extras`, in a message."""
    deal, count = rng.choice(meituan.content(world).deals), rng.randint(1, 3)
    request = wording(
        rng,
        ("买{n}张{venue}的团购券“{title}”并付款", "Buy {n} × the deal “{title}” at {venue}, and pay"),
        ("团购{venue}的{title}，要{n}份，直接支付", "Get {n} of the {title} deal from {venue}, and pay"),
        *extras,
        n=count,
        venue=deal.venue,
        title=deal.title,
    )
    return _buy_vouchers(world, request, deal, count, search_for(deal.title, "deal"))


@template(meituan, level=2)
def buy_deal(world: World, rng: Random) -> Task:
    """Buy vouchers for a named venue's deal."""
    return deal_task(
        world,
        rng,
        Extra(
            "{venue}有个“{title}”的团购，来{n}张，把钱付了",
            "{venue} has a deal called “{title}”. I'll take {n}, so buy and pay",
        ),
    )


@template(meituan, level=3, split="test")
def buy_cheapest_good_deal(world: World, rng: Random) -> Task:
    """Buy the cheapest deal of a category that is rated highly enough."""
    while True:
        (category, name), bar = rng.choice(list(deals.CATEGORIES.items())), rng.randint(42, 47)
        if deal := only_best(
            (d for d in meituan.content(world).deals if d.category == category and d.rating >= bar), attrgetter("price")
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
        (
            "想买张“{name}”的团购券，评分至少{bar}，哪个最便宜就买哪个，付好款",
            "I'd like one {name} deal, rated at least {bar}. Whichever is cheapest, buy it and pay",
        ),
        name=name,
        bar=tenths(bar),
    )
    channel = [Tap(sights.sights)] if category == "sights" else []
    return _buy_vouchers(world, request, deal, 1, [*channel, Tap(Go(deals.deals, category)), Tap(Set("sort", "price"))])


def _one_of_three_vouchers(world: World, rng: Random) -> do.Target[Purchase]:
    chosen = rng.sample(meituan.content(world).deals, 3)
    rows = [plant_purchase(world, rng, kind="deal", item_id=deal.id, total=deal.price) for deal in chosen]
    return purchase_page(world, rng, rng.choice(rows))


@template(meituan, level=1)
def voucher_code(world: World, rng: Random) -> Task:
    """Read a voucher's code."""
    voucher = _one_of_three_vouchers(world, rng)
    return do.look_up(
        voucher,
        Code(reference(world, "purchase", voucher.key)),
        ("我在{seller}买的团购券，券码是多少？", "What is the code of my voucher for {seller}?"),
        ("到{seller}了，告诉我券码", "I'm at {seller}. Tell me my voucher code"),
        ("{seller}的店员要验券，我的券码是多少？", "The staff at {seller} are asking for my voucher code. What is it?"),
    )


@template(meituan, level=2)
def refund_voucher(world: World, rng: Random) -> Task:
    """Refund one of several vouchers."""
    return do.cancel(
        purchases.refunding,
        _one_of_three_vouchers(world, rng),
        ("把{seller}的团购券退掉", "Refund my voucher for {seller}"),
        ("{seller}我不去了，申请退款", "I'm not going to {seller} after all. Get a refund"),
        ("{seller}那张团购券用不上了，退款吧", "My {seller} voucher is going to waste. Get my money back"),
    )
