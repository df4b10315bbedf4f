"""Moves, checks and planted rows for Taobao's templates and for cross-app ones. Moves start on the home screen."""

from collections.abc import Sequence
from random import Random
from typing import Any

from phoneworld.apps.taobao import buying, orders, products, searching, tabs
from phoneworld.apps.taobao.app import address_screens, inventory
from phoneworld.apps.taobao.content import KINDS, SHOPS_EACH, Product, Variant
from phoneworld.apps.taobao.records import CartLine, Favourite, Item, Order, bills_for
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.kit.addresses import ADDRESS, Address, default_address
from phoneworld.language import Say, say
from phoneworld.phone import Go, Pick, Set, World
from phoneworld.tasks import Move, Tap, paid
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Allow, Check, Inserted

OPEN_CART = Tap(tabs.main_tabs.open("cart"))
PLACE_AND_PAY = (Tap(buying.submit_order), Tap(buying.payment.pay))


def new_product(world: World, rng: Random) -> Product:
    """A product of a kind that is in no order, nor the cart, nor the favourites."""
    known = [id for order in world.state.all(Order) for id, _, _ in order.items]
    known += [line.product_id for line in world.state.all(CartLine)] + [row.id for row in world.state.all(Favourite)]
    kind = rng.choice(sorted(set(range(len(KINDS))) - {id // SHOPS_EACH for id in known}))
    return inventory(world).product(kind * SHOPS_EACH + rng.randrange(SHOPS_EACH))


def look_alike(world: World, product: Product) -> Product:
    """The product with the same title at the brand's other shop."""
    return inventory(world).product(product.id ^ 1)


def named(product: Product) -> Say:
    """Words that fit this product and no other."""
    return say("{shop}的{kind}", "the {kind} from {shop}", shop=product.shop.name, kind=product.kind.name)


def plant_order_pair(world: World, rng: Random, status: str, days_ago: int = 0) -> tuple[Order, Product]:
    """An order with one of `records.STATUSES`, beside one for its look-alike."""
    product = new_product(world, rng)
    plant_order(world, rng, look_alike(world, product), status)
    return plant_order(world, rng, product, status, days_ago), product


def open_product(product: Product) -> list[Move]:
    """Searches for its shop's name."""
    return [*do.search_for(searching.search, product.shop.name), Tap(Go(products.product, product.id))]


def choose(product: Product, variant: Variant, count: int = 1, purpose: str = "buy") -> list[Move]:
    """On a product. "buy" leads to the checkout, and "cart" adds it to the cart."""
    options = (Tap(Set(key, at)) for key, at in zip(products.AXES, variant, strict=True))
    counting = (Tap(Set("count", n)) for n in range(2, count + 1))
    return [Tap(Go(products.variants, product.id, purpose)), *options, *counting, Tap(products.take_variant)]


def deliver_to(address: Address) -> list[Move]:
    """On the checkout."""
    return [Tap(address_screens.choose), Tap(Pick(ADDRESS, address.id))]


def buy(product: Product, variant: Variant, count: int = 1, address: Address | None = None) -> list[Move]:
    """Finds, orders and pays for a product, and ends on the orders that are yet to ship."""
    return [
        *open_product(product),
        *choose(product, variant, count),
        *(deliver_to(address) if address else []),
        *PLACE_AND_PAY,
    ]


def ordered(world: World, items: Sequence[Item], address: Address | None = None, **fields: Any) -> Check:
    """An order and a payment for each shop, to the default address unless another is given."""
    address = address or default_address(world)
    assert address is not None
    wanted = {"address": address.line, "status": "paid"} | fields
    return AllOf(
        *(
            AllOf(Inserted(Order, items=bill.items, **wanted), paid(world, bill.shop.name))
            for bill in bills_for(world, items)
        )
    )


def via_cart(product: Product) -> Allow:
    """For `may_change`: buying through the cart is as good as buying at once."""
    return Allow(CartLine, edit=True, product_id=product.id)


def list_orders(order: Order) -> list[Move]:
    """Opens the list that has this order."""
    shelf = next(key for key, (_, statuses) in orders.ORDER_TABS.items() if key != "all" and order.status in statuses)
    return [Tap(tabs.main_tabs.open("me")), Tap(Go(orders.orders, shelf))]


def track(order: Order) -> list[Move]:
    """Shows the tracking number of a shipped order, and the pick-up code of one that has arrived."""
    return [*list_orders(order), Tap(Go(orders.logistics, order.id))]
