"""The owner's Meituan account at the start of an episode: past orders, coupons, favourites, chats and a cart."""

from datetime import timedelta
from random import Random
from typing import Any

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.billing import bill_for
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import CartLine, Coupon, Items, Message, Order, Place, Profile, Switches
from phoneworld.kit import Search
from phoneworld.kit.addresses import Address, default_address
from phoneworld.language import Say
from phoneworld.phone import Payment, World, fills

COUPON_TITLES = (
    Say("天天神券", "Daily Coupon"),
    Say("老朋友回归礼", "Welcome Back"),
    Say("会员红包", "Member Gift"),
    Say("周末加餐券", "Weekend Treat"),
    Say("夜宵专享券", "Night Owl"),
    Say("品质好店券", "Top Shops"),
)
NICKNAMES = (
    Say("吃货小队长", "SnackCaptain"),
    Say("今天吃什么", "WhatsForLunch"),
    Say("半糖去冰", "HalfSugar"),
    Say("干饭选手", "RiceFan"),
)
GREETINGS = (
    Say("感谢下单，用餐愉快！有问题随时联系我们。", "Thanks for your order. Message us any time."),
    Say("新品上架啦，欢迎下次来尝尝。", "We have new dishes. Do try them next time."),
    Say("您的餐已出锅，骑手马上来取。", "Your food is ready, and the rider is on the way."),
)


def available(world: World, shop: Shop) -> list[Dish]:
    return [dish for dish in meituan.content(world).menu(shop.id) if not dish.sold_out]


def some_items(world: World, rng: Random, shop: Shop, kinds: int) -> Items:
    """Enough to meet the shop's minimum order."""
    menu = meituan.content(world).lazy_menu(shop.id)
    dishes = [menu.dish(place) for place in rng.sample(menu.on_sale(), kinds)]
    counts = [rng.choice((1, 1, 2)) for _ in dishes]
    while sum(dish.price * count for dish, count in zip(dishes, counts, strict=True)) < shop.minimum:
        counts[rng.randrange(kinds)] += 1
    return tuple(sorted((dish.id, (0,) * len(dish.options), count) for dish, count in zip(dishes, counts, strict=True)))


def plant_order(world: World, rng: Random, shop: Shop, minutes_ago: int, items: Items = (), **fields: Any) -> Order:
    address, items = rng.choice(world.state.all(Address)), items or some_items(world, rng, shop, rng.randint(1, 3))
    total, at = bill_for(meituan.content(world), shop, items).total, world.now - timedelta(minutes=minutes_ago)
    where = {"address_id": address.id, "address": address.line, "recipient": f"{address.name} {address.phone}"}
    rest: dict[str, Any] = {**where, "status": "paid", **fields}
    order = Order(shop_id=shop.id, items=items, placed_at=at, total=total, **rest)
    if order.status != "unpaid":
        title = world.tr(Say("外卖订单", "Takeaway order"))
        world.state.add(
            Payment(app=meituan.id, payee=world.tr(shop.name), title=title, cents=total, method="balance", at=at)
        )
    return world.state.add(order)


def plant_cart(world: World, rng: Random, shop: Shop, kinds: int) -> list[CartLine]:
    lines = (
        CartLine(shop_id=shop.id, dish_id=id, options=options, count=n)
        for id, options, n in some_items(world, rng, shop, kinds)
    )
    return [world.state.add(line) for line in lines]


@meituan.setup
@fills("meituan", Payment, Search)
def seed_account(world: World) -> None:
    rng, state, content = world.random("meituan"), world.state, meituan.content(world)
    shops = rng.sample(content.shops, 12)
    for shop, days in zip(shops, sorted(rng.sample(range(1, 28), 6), reverse=True), strict=False):
        order = plant_order(world, rng, shop, days * 1440 + rng.randint(-90, 90))
        if rng.random() < 0.5:
            state.add(Message(shop_id=shop.id, mine=False, text=world.tr(rng.choice(GREETINGS)), at=order.placed_at))
    plant_cart(world, rng, shops[6], 2)
    favourites["shop"].add(world, *(shop.id for shop in rng.sample(shops[4:], 6)))
    favourites["deal"].add(world, rng.randrange(60))
    for title, save, days in zip(
        rng.sample(COUPON_TITLES, 4), rng.sample(range(3, 13), 4), rng.sample(range(1, 25), 4), strict=True
    ):
        spend = 500 * rng.randint(save // 2 + 2, save // 2 + 5)
        state.add(
            Coupon(title=world.tr(title), save=save * 100, spend=spend, expires=world.now.date() + timedelta(days=days))
        )
    for shop in shops[9:]:
        state.add(Search(app=meituan.id, query=world.tr(rng.choice((shop.brand, shop.cuisine.name)))))
    state.add(
        Profile(
            id=0, nickname=f"{world.tr(rng.choice(NICKNAMES))}{rng.randint(10, 99)}", avatar=rng.choice("🐱🐼🦊🐰🐯")
        )
    )
    state.add(Switches(id=0, **{name: rng.random() < 0.5 for name in Switches.graded_fields}))
    home = default_address(world)
    state.add(Place(id=0, name=home.place if home else ""))


@meituan.backlog
@fills(Order, Payment)
def add_recent_orders(world: World) -> None:
    """Each is from a brand of its own, so that a shop's name still picks out one order."""
    rng, shops = world.random("meituan backlog"), meituan.content(world).shops
    known = {shops[row.shop_id].brand for row in world.state.all(Order)}
    known |= {shops[row.shop_id].brand for row in world.state.all(CartLine)}
    fresh = {shop.brand: shop for shop in rng.sample(shops, 12) if shop.brand not in known}
    for shop in list(fresh.values())[:5]:
        plant_order(world, rng, shop, rng.randint(200, 6000))
