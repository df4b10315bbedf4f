"""Questions with typed answers."""

from operator import attrgetter
from random import Random
from typing import Any

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.billing import due
from phoneworld.apps.meituan.records import Coupon
from phoneworld.apps.meituan.screens import coupons, dishes, films, orders, profile, shops
from phoneworld.apps.meituan.seeding import plant_order
from phoneworld.formats import date_and_time, money
from phoneworld.language import Say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import See, Tap, Task, only_best, template
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.constraints import constrained_shop
from phoneworld.tasks.meituan.past_orders import past_order
from phoneworld.tasks.meituan.shared import (
    named_shop,
    new_shop,
    open_shop,
    open_tab,
    order_page,
    search_for,
    shop_and_dish,
    shop_of,
)
from phoneworld.verifiers import AllOf, Answer, Date, Money, Name, Names, Number, Saw, Time


@template(meituan, level=2)
def dish_price(world: World, rng: Random) -> Task:
    """The price of a dish at one branch."""
    shop, dish = shop_and_dish(world, rng, most=99)
    route = [*open_shop(shop), Tap(Go(dishes.dish, dish.id))]
    return do.look_up(
        do.Target(world, rng, dish, route, shop=shop.name, dish=dish.name),
        Money(dish.price),
        ("{shop}的{dish}现在多少钱一份？", "What does one {dish} cost now at {shop}?"),
        ("查一下{shop}里{dish}的现价", "Look up the current price of {dish} at {shop}"),
        ("想吃{shop}的{dish}，现在一份卖多少钱？", "I fancy the {dish} from {shop}. How much is one right now?"),
    )


@template(meituan, level=1)
def monthly_sales(world: World, rng: Random) -> Task:
    """How much a shop sells in a month."""
    shop = named_shop(world, rng)
    return do.look_up(
        shop,
        Number(shop.item.monthly_sales, "count"),
        ("{shop}的月售是多少？", "How many orders a month does {shop} sell?"),
        ("看看{shop}这家店月售多少单", "Check the monthly sales of {shop}"),
        ("{shop}生意怎么样？告诉我它的月售", "Is {shop} popular? Tell me its monthly sales"),
    )


@template(meituan, level=2, split="test")
def opening_time(world: World, rng: Random) -> Task:
    """When a shop opens."""
    shop = named_shop(world, rng)
    return shop.task(
        (
            ("{shop}每天几点开始营业？", "What time does {shop} open?"),
            ("帮我查{shop}的开门时间", "Find when {shop} opens"),
            ("想一大早就在{shop}下单，它几点开门？", "I'd like to order early from {shop}. When do they open?"),
        ),
        AllOf(Saw(shop.item.address, what="the shop's details"), Answer(Time(shop.item.hours[0]))),
        Tap(Do(shops.show_tab, "about")),
    )


@template(meituan, level=3)
def cheapest_dish(world: World, rng: Random) -> Task:
    """The cheapest item on a whole menu."""
    menu = meituan.content(world).menu
    shop = new_shop(
        world, rng, lambda shop: (dish := only_best(menu(shop.id), attrgetter("price"))) and not dish.sold_out
    )
    cheapest = do.best_of(world, rng, menu(shop.id), attrgetter("price"), open_shop(shop))
    return do.compare(
        cheapest.then(See(cheapest.item.name), See(menu(shop.id)[-1].name), shop=shop.name),
        attrgetter("name"),
        ("{shop}最便宜的商品叫什么？", "What is the cheapest item at {shop} called?"),
        ("告诉我{shop}菜单上现价最低的那一样", "Name the lowest-priced item on the menu of {shop}"),
        (
            "在{shop}想凑个单，店里现价最便宜的是哪样？",
            "I need something small from {shop}. Which item there is the cheapest right now?",
        ),
    )


@template(meituan, level=3, split="test")
def find_shop(world: World, rng: Random) -> Task:
    """Name the one shop that meets three conditions."""
    shop, words, route = constrained_shop(world, rng)
    rivals = [other for other in meituan.content(world).shops if other.cuisine == shop.cuisine]
    return do.compare(
        do.Target(world, rng, shop, route, rivals=rivals, shop=words),
        attrgetter("name"),
        ("{shop}叫什么？请给出带分店的全名", "What is {shop}? Give its full name, with the branch"),
        ("找出{shop}，告诉我完整店名", "Find {shop}, and tell me its full name"),
        ("我在找{shop}，它的全名是什么？带上分店名", "I'm looking for {shop}. What's its full name, branch included?"),
    )


@template(meituan, level=1)
def order_total(world: World, rng: Random) -> Task:
    """What a past order cost."""
    order, _ = past_order(world, rng)
    return do.look_up(
        order_page(world, rng, order),
        Money(order.total),
        ("我在{shop}那单实付了多少钱？", "How much did I pay for my order from {shop}?"),
        ("查一下{shop}的订单合计金额", "Look up the total of my {shop} order"),
        ("{shop}那单最后一共付了多少钱？", "What did my {shop} order come to in the end?"),
    )


@template(meituan, level=1, split="test")
def order_date(world: World, rng: Random) -> Task:
    """The day of a past order."""
    order, _ = past_order(world, rng)
    return do.look_up(
        order_page(world, rng, order),
        Date(order.placed_at.date(), world.start.date()),
        ("我是几月几号在{shop}下的单？", "On what date did I order from {shop}?"),
        ("{shop}那单是哪天点的？告诉我日期", "When was my {shop} order placed? Give the date"),
        (
            "我忘了哪天点的{shop}，看下订单是几月几号的",
            "I forget when I ordered from {shop}. What's the date on the order?",
        ),
    )


@template(meituan, level=2)
def order_contents(world: World, rng: Random) -> Task:
    """Every dish in a past order."""
    order, shop = past_order(world, rng)
    everything = meituan.content(world)
    names = Names(
        [everything.dish(item[0]).name for item in order.items], [dish.name for dish in everything.menu(shop.id)]
    )
    return do.look_up(
        order_page(world, rng, order),
        names,
        ("我上次在{shop}点了哪些商品？", "Which items did I order from {shop}?"),
        ("列出{shop}那单里所有商品的名字", "List the name of everything in my {shop} order"),
        ("{shop}那单我都点了些什么？每样都说一下", "What did I get in my {shop} order? Name every item"),
    )


@template(meituan, level=3)
def spent_at_shop(world: World, rng: Random) -> Task:
    """A sum over several orders, leaving out one that was cancelled."""
    shop = new_shop(world, rng)
    days = sorted(rng.sample(range(1, 25), 4))
    cancelled = rng.choice(days)
    called_off: dict[str, Any] = {"status": "cancelled", "reason": "plans"}
    own = [plant_order(world, rng, shop, day * 1440 + 200, **called_off if day == cancelled else {}) for day in days]
    totals = [order.total for order in own if order.status == "paid"]
    route = [open_tab(orders.all_orders), *(See(date_and_time(order.placed_at)) for order in own)]
    return do.look_up(
        do.Target(world, rng, shop, route, shop=shop.name),
        Money(sum(totals)),
        (
            "我在{shop}已送达的订单一共花了多少钱？",
            "What have I spent on delivered orders from {shop}?",
        ),
        (
            "算一下{shop}的订单总额，取消的不算",
            "Add up my {shop} orders, apart from cancelled ones, and tell me the sum",
        ),
        (
            "{shop}我点过好几次，只算已送达的，一共花了多少钱？",
            "I've ordered from {shop} a few times. Counting only delivered orders, what's the total?",
        ),
        derived_from=[money(total) for total in totals],
    )


@template(meituan, level=1)
def arrival_time(world: World, rng: Random) -> Task:
    """When an order that is under way will arrive."""
    under_way = [plant_order(world, rng, new_shop(world, rng), ago) for ago in (8, 5, 2)]
    order = rng.choice(under_way)
    at = due(order, shop_of(world, order))
    return do.look_up(
        order_page(world, rng, order),
        Time(at.hour * 60 + at.minute),
        ("{shop}的外卖预计几点送到？", "At what time should my order from {shop} arrive?"),
        ("看下{shop}那单的预计送达时间", "Check the expected arrival time of my {shop} order"),
        ("饿了，{shop}那单预计几点能到？", "I'm getting hungry. What time is my {shop} order due to arrive?"),
    )


@template(meituan, level=1)
def coupon_expiry(world: World, rng: Random) -> Task:
    """When the owner's largest or smallest coupon expires."""
    pick, size = rng.choice(((max, Say("最大", "largest")), (min, Say("最小", "smallest"))))
    coupon = pick(world.state.all(Coupon), key=attrgetter("save"))
    return do.look_up(
        do.Target(world, rng, coupon, [open_tab(profile.me), Tap(coupons.my_coupons)], size=size),
        Date(coupon.expires, world.start.date()),
        ("我面额{size}的红包哪天到期？", "On what date does my {size} coupon expire?"),
        (
            "已有红包里金额{size}的那个，到期日是几月几号？",
            "Of the coupons I have, when does the {size} run out? Give the date",
        ),
        (
            "我怕红包过期，手里面额{size}的那个哪天到期？",
            "I don't want to waste my {size} coupon. What date does it expire?",
        ),
    )


@template(meituan, level=2)
def film_director(world: World, rng: Random) -> Task:
    """Who directed a film."""
    everything = meituan.content(world).films
    film = rng.choice(everything)
    people = [name for other in everything for name in (other.director, *other.cast)]
    route = [*search_for(film.title, "film"), Tap(Go(films.film, film.id))]
    return do.look_up(
        do.Target(world, rng, film, route, film=film.title),
        Name(film.director, people),
        ("电影《{film}》的导演是谁？", "Who directed the film {film}?"),
        ("查一下《{film}》是谁导演的", "Look up the director of the film {film}"),
        ("想看《{film}》，这部电影是谁导演的？", "I'm curious about the film {film}. Who's the director?"),
    )
