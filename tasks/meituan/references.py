"""Orders that the user names by their habits."""

from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.screens import cart, orders
from phoneworld.apps.meituan.seeding import plant_order, some_items
from phoneworld.phone import Do, World
from phoneworld.tasks import Tap, Task, template, wording
from phoneworld.tasks.meituan.shared import is_restaurant, new_shop, open_tab, order_task

DAY = 1440


@template(meituan, level=3)
def order_the_usual(world: World, rng: Random) -> Task:
    """Order what has been ordered most often from a shop, which is not what was ordered last."""
    shop = new_shop(world, rng, is_restaurant)
    newest, *earlier = (days * DAY + rng.randint(100, 200) for days in sorted(rng.sample(range(1, 12), 4)))
    # They differ in their dishes, since the list of orders shows neither counts nor options.
    usual, once = some_items(world, rng, shop, rng.randint(1, 2)), some_items(world, rng, shop, 3)
    *_, latest = (plant_order(world, rng, shop, ago, items=usual) for ago in reversed(earlier))
    plant_order(world, rng, shop, newest, items=once)
    request = wording(
        rng,
        (
            "{shop}，老样子，就是我点得最多的那单。送默认地址，付好款",
            "The usual from {shop}, the order I've had most. Send it to my default address and pay",
        ),
        (
            "把我在{shop}常点的那单再来一份，送默认地址并付款",
            "Get me my usual order from {shop}, to my default address, and pay",
        ),
        (
            "想吃{shop}了，平时最常点什么就照着点，送默认地址，把钱付了",
            "I fancy {shop}. Order what I normally have there, pay, and use my default address",
        ),
        shop=shop.name,
    )
    moves = [open_tab(orders.all_orders), Tap(Do(orders.reorder, latest.id), free=True), Tap(cart.go_to_checkout)]
    return order_task(world, request, shop, usual, moves)
