"""The orders, cart and lists that an episode starts with."""

from datetime import timedelta
from random import Random

from phoneworld.apps.taobao.app import inventory, taobao
from phoneworld.apps.taobao.content import KINDS, SHOPS_EACH, Product
from phoneworld.apps.taobao.records import (
    CartLine,
    Order,
    bills_for,
    follows,
    history,
    recipient_of,
    saved,
)
from phoneworld.kit.addresses import default_address
from phoneworld.phone import Payment, World, fills


def plant_order(world: World, rng: Random, product: Product, status: str, days_ago: int = 0) -> Order:
    """A paid order for one product. A received one arrived three days after it was placed."""
    address = default_address(world)
    assert address is not None
    days_ago = days_ago or {"paid": 0, "shipped": 2, "arrived": 3}.get(status, rng.randint(4, 8))
    at = world.start - timedelta(days=days_ago, minutes=rng.randint(20, 110))
    (bill,) = bills_for(world, [(product.id, rng.choice(product.in_stock), rng.randint(1, 2))])
    payee, title = world.tr(product.shop.name), world.tr(product.title)
    world.state.add(Payment(app=taobao.id, payee=payee, title=title, cents=bill.total, method="balance", at=at))
    return world.state.add(
        Order(
            shop_id=product.shop.id,
            items=bill.items,
            address=address.line,
            recipient=recipient_of(address),
            total=bill.total,
            placed_at=at,
            status=status,
            received_at=at + timedelta(days=3, minutes=10) if status == "received" else None,
        )
    )


def plant_cart_line(world: World, rng: Random, product: Product) -> CartLine:
    return world.state.add(
        CartLine(product_id=product.id, variant=rng.choice(product.in_stock), count=rng.randint(1, 2))
    )


@taobao.setup
@fills("taobao", Payment)
def seed(world: World) -> None:
    rng = world.random("taobao")
    ids = [kind * SHOPS_EACH + rng.randrange(SHOPS_EACH) for kind in rng.sample(range(len(KINDS)), 13)]
    past = (("received", rng.randint(15, 50)), ("received", 0), ("arrived", 0), ("shipped", 0), ("paid", 0))
    for id, (status, days_ago) in zip(ids[:5], past, strict=True):
        plant_order(world, rng, inventory(world).product(id), status, days_ago)
    for id in ids[5:8]:
        plant_cart_line(world, rng, inventory(world).product(id))
    saved.add(world, *ids[8:])
    history.add(world, *(id ^ 1 for id in ids[8:]))
    follows.add(world, *(order.shop_id for order in world.state.all(Order)))


@taobao.backlog
@fills("taobao", Payment)
def add_earlier_orders(world: World) -> None:
    """They are for favourites and for what is in the cart, which leaves tasks as many kinds of product to draw."""
    rng = world.random("taobao backlog")
    ids = [*saved.subjects(world), *(line.product_id for line in world.state.all(CartLine))]
    for id, status in zip(rng.sample(ids, 8), ("received", "arrived", "shipped", "paid") * 2, strict=True):
        plant_order(world, rng, inventory(world).product(id), status)
