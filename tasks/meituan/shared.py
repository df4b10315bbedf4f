"""What Meituan's templates share: drawing shops, dishes and orders, the usual moves, and the tasks that pay."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from random import Random
from typing import Any

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.billing import items_of
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.features import favourites, main_tabs, shop_carts
from phoneworld.apps.meituan.records import CartLine, Coupon, Options, Order, Purchase
from phoneworld.apps.meituan.screens import checkout, dishes, orders, purchases, search, shops
from phoneworld.apps.meituan.seeding import available
from phoneworld.kit import METHOD
from phoneworld.kit.addresses import default_address
from phoneworld.language import Say, Words, say
from phoneworld.phone import Back, Do, Go, Screen, Set, World
from phoneworld.tasks import Move, Tap, Task, paid
from phoneworld.tasks import families as do
from phoneworld.verifiers import ANY, AllOf, Allow, Check, Holds, Inserted, Like, OnScreen, Updated


def new_shop(world: World, rng: Random, fits: Callable[[Shop], object] = lambda _: True) -> Shop:
    """A shop that the owner has nothing to do with yet, and whose brand has other branches to be mistaken for it."""
    state, everything = world.state, meituan.content(world).shops
    known = {row.shop_id for row in state.all(Order)} | {row.shop_id for row in state.all(CartLine)}
    known |= set(favourites["shop"].subjects(world))
    branches = Counter(shop.brand for shop in everything)
    while True:
        shop = rng.choice(everything)
        if shop.id not in known and (branches[shop.brand] > 1 or rng.random() < 0.05) and fits(shop):
            return shop


def shop_of(world: World, order: Order) -> Shop:
    return meituan.content(world).shops[order.shop_id]


def is_restaurant(shop: Shop) -> bool:
    return shop.cuisine.channel in ("food", "drinks")


def plain_dishes(world: World, shop: Shop) -> list[Dish]:
    return [dish for dish in available(world, shop) if not dish.options]


def count_for(shop: Shop, price: int, least: int = 1) -> int:
    """The fewest that meet the shop's minimum order."""
    return max(least, -(-shop.minimum // price))


def shop_and_dish(world: World, rng: Random, options: bool = False, most: int = 3) -> tuple[Shop, Dish]:
    """A dish of which at most `most` meet the minimum order."""

    def fitting(shop: Shop) -> list[Dish]:
        return [d for d in available(world, shop) if bool(d.options) == options and count_for(shop, d.price) <= most]

    shop = new_shop(world, rng, lambda shop: is_restaurant(shop) and fitting(shop))
    return shop, rng.choice(fitting(shop))


def search_for(words: Words, scope: str = "") -> list[Move]:
    """From the home page to the results, on the tab `scope`: "deal", "hotel" or "film"."""
    return [*do.search_for(search.shop_search, words), *([Tap(Set("scope", scope))] if scope else [])]


def open_shop(shop: Shop) -> list[Move]:
    return [*search_for(shop.brand), Tap(Go(shops.shop, shop.id))]


def named_shop(world: World, rng: Random, milestone: Screen[[int]] | None = None) -> do.Target[Shop]:
    """A `new_shop`, whose name is `{shop}`. The route ends on its page. `milestone` is a screen that takes its id."""
    shop = new_shop(world, rng)
    reached = [OnScreen(milestone, shop.id)] if milestone else []
    return do.Target(world, rng, shop, open_shop(shop), milestones=reached, shop=shop.name)


def add_dish(dish: Dish, count: int = 1, options: Options = ()) -> list[Move]:
    if not dish.options:
        return [Tap(Do(shop_carts.add_one, dish.id, ()))] * count
    choices = (Tap(Set(dishes.option_key(group), at)) for group, at in enumerate(options) if at)
    return [Tap(Go(dishes.choose_options, dish.id)), *choices, *[Tap(dishes.add_chosen)] * count, Tap(Back())]


def open_tab(screen: Screen[[]]) -> Move:
    return Tap(main_tabs.open(screen.name))


def open_order(order: Order) -> list[Move]:
    return [open_tab(orders.all_orders), Tap(Go(orders.order, order.id))]


def named_order(world: World, rng: Random, order: Order, milestones: Sequence[Check] = ()) -> do.Target[Order]:
    """The order, named by its `{shop}`. The route ends on the list of orders."""
    route = [open_tab(orders.all_orders)]
    return do.Target(world, rng, order, route, milestones=milestones, shop=shop_of(world, order).name)


def order_page(world: World, rng: Random, order: Order, milestones: Sequence[Check] = ()) -> do.Target[Order]:
    """As `named_order`, but the route goes on to the order's page."""
    return named_order(world, rng, order, milestones).then(Tap(Go(orders.order, order.id)))


def cart_of(shop: Shop) -> Allow:
    return Allow(CartLine, edit=True, most=20, shop_id=shop.id)


def order_task(
    world: World,
    instruction: Words,
    shop: Shop,
    items: Iterable[tuple[int, Options, int]],
    moves: Sequence[Move],
    *more: Check,
    method: str = "",
    user_knows: Words = "",
    **fields: Any,
) -> Task:
    """`moves` get as far as the checkout page. Unless `fields` say otherwise, it goes to the default address now."""
    items, home_address = tuple(sorted(items)), default_address(world)
    assert home_address is not None
    # A coupon only lowers the price, so the agent may use one unasked.
    wanted = {"address": home_address.line, "coupon_id": ANY} | fields
    in_cart = Holds("the cart is right", lambda now: items_of(now.world.state.all(CartLine, shop_id=shop.id)) == items)
    choose_method = [Tap(Set(METHOD, method))] if method else []
    return Task(
        instruction=instruction,
        verifier=AllOf(
            Inserted(Order, shop_id=shop.id, items=items, **wanted),
            paid(world, shop.name, **{"method": method} if method else {}),
            *more,
        ),
        solution=[*moves, Tap(checkout.place_order), *choose_method, Tap(checkout.payment.pay)],
        may_change=(
            cart_of(shop),
            Allow(Coupon, edit=("used",), id=Like("the order's", lambda id: _pays_an_order(world, shop, id))),
        ),
        milestones=(OnScreen(shops.shop, shop.id), in_cart),
        user_knows=user_knows,
    )


def order_settled(world: World, order: Order) -> Check:
    """An order that was awaiting payment has been paid for."""
    return AllOf(Updated(order, status="paid"), paid(world, shop_of(world, order).name, cents=order.total))


def _pays_an_order(world: World, shop: Shop, coupon_id: int) -> bool:
    return world.state.find(Order, shop_id=shop.id, coupon_id=coupon_id) is not None


def portions(count: int, dish: Words) -> Say:
    return say("{n}份{dish}", "{n} × {dish}", n=count, dish=dish)


def purchase_task(
    world: World, instruction: Words, seller: Words, moves: Sequence[Move], reached: Check, **fields: Any
) -> Task:
    """`moves` get as far as the cashier, and `reached` is the milestone on the way."""
    verifier = AllOf(Inserted(Purchase, **fields), paid(world, seller))
    return Task(
        instruction=instruction,
        verifier=verifier,
        solution=[*moves, Tap(purchases.payment.pay)],
        milestones=(reached,),
    )


def plant_purchase(world: World, rng: Random, **fields: Any) -> Purchase:
    return world.state.add(Purchase(bought_at=world.now - timedelta(minutes=rng.randint(600, 9000)), **fields))


def purchase_page(world: World, rng: Random, row: Purchase) -> do.Target[Purchase]:
    """The purchase, named by its `{seller}`. The route ends on its page."""
    route = [open_tab(orders.all_orders), Tap(Go(purchases.purchase, row.id))]
    return do.Target(world, rng, row, route, seller=purchases.summarise(world, row).seller)
