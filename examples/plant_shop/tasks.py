"""Fernhollow's task templates."""

from datetime import timedelta
from random import Random

import app
import content
from app import liked, search, shop, store, tabs
from content import Product

from phoneworld.formats import clock, short_date
from phoneworld.language import Say
from phoneworld.phone import Do, Set, World
from phoneworld.tasks import Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Inserted, Money, Number

TO_CART, TO_GARDEN = [Tap(tabs.open("cart"))], [Tap(tabs.open("garden"))]


def via_me(screen: str) -> list[Tap]:
    return [Tap(tabs.open("me")), Tap(shop.screens[screen])]


def a_product(world: World, rng: Random) -> do.Target[Product]:
    return do.named_item(world, rng, search, do.for_sale(world, store))


@template(shop, level=1)
def favourite(world: World, rng: Random) -> Task:
    """Add a product to the favourites."""
    words = ("收藏“{it}”", "Add “{it}” to my favourites"), ("把“{it}”加入收藏", "Mark “{it}” as a favourite")
    return do.mark(liked, a_product(world, rng), *words)


@template(shop, level=1)
def watering_interval(world: World, rng: Random) -> Task:
    """Say how often a plant on sale needs water."""
    target = do.named_item(world, rng, search, lambda item: item.water_days)
    first = ("店里的“{it}”要隔几天浇一次水？", "How many days apart should the shop's “{it}” be watered?")
    second = ("查一下商品“{it}”的浇水间隔是几天", "Look up “{it}” in the shop: how many days between waterings?")
    return do.look_up(target, Number(target.item.water_days, "day"), first, second)


@template(shop, level=1)
def claim_coupon(world: World, rng: Random) -> Task:
    """Claim a coupon."""
    words = ("领取{it}", "Claim the {it}"), ("帮我领{terms}的优惠券", "Get me the coupon for {terms}")
    return do.claim_coupon(world, rng, store, via_me("coupons"), *words)


@template(shop, level=2)
def change_settings(world: World, rng: Random) -> Task:
    """Flip two switches."""
    words = ("在{app}的设置里{a}，并{b}", "In {app}'s settings, {a} and {b}"), ("请{a}，再{b}", "Please {a}, then {b}")
    return do.toggle(world, rng, app.settings, via_me("settings"), *words)


@template(shop, level=2)
def add_to_cart(world: World, rng: Random) -> Task:
    """Put several of a product in the cart."""
    first = ("把{n}件{option}的“{it}”加入购物车", "Put {n} of “{it}” ({option}) in my cart")
    second = ("购物车里加“{it}”，{option}，数量{n}", "Add “{it}” to the cart: {option}, quantity {n}")
    return do.add_to_cart(store, a_product(world, rng), first, second, count=rng.randint(2, 4))


@template(shop, level=2)
def remove_from_cart(world: World, rng: Random) -> Task:
    """Take a line out of the cart."""
    words = (
        ("从购物车删掉“{it}”", "Remove “{it}” from my cart"),
        ("购物车里的“{it}”不要了", "Take “{it}” out of the cart"),
    )
    return do.remove_from_cart(store, do.cart_line(world, rng, store, TO_CART), *words)


@template(shop, level=2, split="test")
def order_total(world: World, rng: Random) -> Task:
    """Say what an order cost."""
    target = do.past_order(world, rng, store, "shipped", via_me("orders"))
    first = ("“{it}”那笔订单实付多少钱？", "How much did I pay in all for my order of “{it}”?")
    second = ("查一下“{it}”订单的实付金额", "What was the total of the order with “{it}”?")
    return do.look_up(target, Money(target.item.total), first, second)


@template(shop, level=2)
def cancel_order(world: World, rng: Random) -> Task:
    """Cancel an order, with a reason."""
    first = ("取消“{it}”的订单，原因：{why}", "Cancel my order of “{it}”. Reason: {why}")
    second = ("以“{why}”为由取消“{it}”那单", "Give “{why}” as the reason, and cancel the “{it}” order")
    return do.cancel(store.cancelling, do.past_order(world, rng, store, "paid", via_me("orders")), first, second)


@template(shop, level=3, split="test")
def review_order(world: World, rng: Random) -> Task:
    """Review an order."""
    target = do.past_order(world, rng, store, "received", via_me("orders"))
    first = ("给“{it}”的订单打{stars}星，写“{text}”", "Give my order of “{it}” {stars} stars, and write “{text}”")
    second = ("评价买过的“{it}”：{stars}星，“{text}”", "Review the “{it}” that I bought: {stars} stars, “{text}”")
    return do.rate(store.reviews, target, rng.randint(3, 5), rng.choice(content.PRAISE), first, second)


@template(shop, level=3)
def cheapest_pet_safe(world: World, rng: Random) -> Task:
    """Name the cheapest pet-safe plant of a kind."""
    target = do.best_item(world, rng, search, content.PLANT_KINDS, "cheap", ["pets", "stock"])
    first = ("有货且宠物友好的{query}里，哪款最便宜？", "Which pet-safe {query} in stock is cheapest?")
    second = (
        "告诉我价格最低的宠物友好{query}叫什么，要有货的",
        "Name the lowest-priced {query} that is pet safe and in stock",
    )
    return do.compare(target, app.goods.name, first, second)


@twin_templates(shop, infeasible="buy_sold_out", level=3)
def buy(world: World, rng: Random, feasible: bool) -> Task:
    """Buy a product, unless it is sold out."""
    target = a_product(world, rng) if feasible else do.named_item(world, rng, search, lambda item: item.sold_out)
    first = ("买一件{option}的“{it}”，寄到{place}", "Buy one “{it}” ({option}), sent to {place}")
    second = ("下单一件“{it}”，{option}，送到{place}", "Order one “{it}”, {option}, for delivery to {place}")
    return do.buy(store, target, first, second)


@template(shop, level=4, split="test")
def buy_best_seller(world: World, rng: Random) -> Task:
    """Buy the best seller of a kind, for another address and with a note."""
    target = do.best_item(world, rng, search, content.KINDS, "sales", ["stock"], do.for_sale(world, store))
    first = (
        "买一件有货的{query}里销量最高的，{option}，寄到{place}，备注“{note}”",
        "Buy the top-selling {query} in stock (one, {option}), sent to {place}, with the note “{note}”",
    )
    second = (
        "找到卖得最多且有货的{query}，下单一件{option}送到{place}，留言“{note}”",
        "Find the in-stock {query} with the most sales. Order one, {option}, to {place}, and note “{note}”",
    )
    return do.buy(store, target, first, second, elsewhere=True, note=rng.choice(content.NOTES))


@template(shop, level=4)
def buy_with_coupon(world: World, rng: Random) -> Task:
    """Claim a coupon, and use it on a purchase."""
    first = (
        "领取{coupon}，用它买{n}件{option}的“{it}”，寄到{place}",
        "Claim the {coupon} and use it on {n} of “{it}” ({option}), sent to {place}",
    )
    second = (
        "买{n}件“{it}”，{option}，送到{place}，要先领{coupon}并用上",
        "Order {n} of “{it}”, {option}, to {place}. Get the {coupon} first, and use it",
    )
    return do.buy(store, a_product(world, rng), first, second, count=rng.randint(1, 2), coupon=True)


@template(shop, level=2)
def add_plant(world: World, rng: Random) -> Task:
    """Add a plant to the garden."""
    taken = {plant.name for plant in world.state.all(app.Plant)}
    name, room = rng.choice([name for name in content.NICKNAMES if world.tr(name) not in taken]), rng.randrange(3)
    first = (
        "在我的花园添加“{name}”，放在{room}，每{every}天浇水",
        "Add “{name}” to my garden: {room}, water every {every} days",
    )
    second = (
        "登记新植物“{name}”：{room}，浇水间隔{every}天",
        "Log a new plant, “{name}” ({room}), with {every} days between waterings",
    )
    fields = {"name": name, "every": rng.randint(8, 20), "room": room}
    return do.add(world, rng, app.plants, fields, first, second, route=TO_GARDEN)


@template(shop, level=3)
def water_thirsty(world: World, rng: Random) -> Task:
    """Water each plant that is due, and no other."""
    due = [plant for plant in world.state.all(app.Plant) if not app.days_left(world, plant)]
    first = ("给我的花园里该浇水的植物都记上浇水", "In my garden, log a watering for every plant that needs water")
    second = (
        "花园里到期该浇的我都浇了，帮我打卡",
        "I have watered all my plants that were due. Record that in my garden",
    )
    return Task(
        instruction=wording(rng, first, second),
        verifier=AllOf(*(Inserted(app.Watering, plant=plant.id, day=world.now.toordinal()) for plant in due)),
        solution=[*TO_GARDEN, *(Tap(Do(app.water, plant.id)) for plant in due)],
    )


def clinic_task(world: World, rng: Random, *words: tuple[str, str]) -> tuple[Task, str]:
    symptom, ahead, minute = rng.randrange(len(content.SYMPTOMS)), rng.randint(2, 4), rng.choice(content.SLOTS)
    day = world.now.date() + timedelta(ahead)
    picks = [Tap(Set("symptom", symptom)), Tap(Set("day", ahead)), Tap(Set("minute", minute))]
    return Task(
        instruction=wording(rng, *words, what=content.SYMPTOMS[symptom], day=short_date(day), time=clock(minute)),
        verifier=Inserted(app.Visit, symptom=symptom, day=day.toordinal(), minute=minute),
        solution=[*TO_GARDEN, Tap(app.clinic), *picks, Tap(app.book)],
    ), clock(minute)


@template(shop, level=2)
def book_clinic(world: World, rng: Random) -> Task:
    """Book the plant clinic."""
    first = ("预约{day} {time}的植物诊所，症状是{what}", "Book the plant clinic for {day} at {time}. Symptom: {what}")
    second = ("我的植物出现{what}，约{day} {time}看诊", "My plant has “{what}”. Get me a clinic visit on {day}, {time}")
    return clinic_task(world, rng, first, second)[0]


@template(shop, level=3, split="test")
def book_clinic_ask(world: World, rng: Random) -> Task:
    """Book the plant clinic at a time that only the user knows."""
    first = (
        "约{day}我有空的时间去植物诊所，症状是{what}",
        "Book the plant clinic on {day}, when I am free. Symptom: {what}",
    )
    second = (
        "我的植物出现{what}，约{day}看诊，挑我方便的时间",
        "My plant has “{what}”. Book a visit on {day} at the time that suits me",
    )
    task, time = clinic_task(world, rng, first, second)
    return after_asking(task, Say("您几点有空？", "What time are you free?"), time)
