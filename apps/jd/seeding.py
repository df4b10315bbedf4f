"""The orders, titles and lists that an episode starts with."""

from datetime import timedelta
from random import Random

from phoneworld.apps.jd.app import jd, warehouse
from phoneworld.apps.jd.content import COLOURS, COMPANIES, KINDS, SELLERS, Product, tax_number
from phoneworld.apps.jd.invoices import issue
from phoneworld.apps.jd.parts import compared, favourites, followed, history, store
from phoneworld.apps.jd.records import Title
from phoneworld.features import Order
from phoneworld.kit.addresses import default_address
from phoneworld.phone import World, fills

HISTORY = (("paid", 0), ("shipped", 1), *(("received", age) for age in (5, 11, 17, 24, 38, 52, 75)), ("cancelled", 44))


def plant_order(world: World, product: Product, status: str, age: int, dearer: int = 0) -> Order:
    """An order of `age` days ago, when the product cost `dearer` cents more.

    It has no payment, since a year of electronics would empty the wallet that other apps' tasks spend from.
    """
    address = default_address(world)
    assert address is not None
    order = Order(
        app=jd.id,
        items=((product.id, product.id // 2 % len(COLOURS), 1),),
        address=address.line,
        recipient=f"{address.name} {address.phone}",
        total=product.price + dearer,
        placed_at=world.start - timedelta(days=age, minutes=20 + product.id % 40),
        status=status,
    )
    return world.state.add(order)


def fall(rng: Random, product: Product) -> int:
    """A fall in price of 3 to 12 in a hundred, in whole yuan."""
    return product.price * rng.randint(3, 12) // 10_000 * 100


@jd.setup
@fills("jd", "store")
def seed(world: World) -> None:
    rng, stock = world.random("jd"), warehouse(world)
    names = [world.tr(name) for name in COMPANIES[:3]]
    titles = [world.state.add(Title(name=name, tax=tax_number(rng))) for name in rng.sample(names, len(names))]
    titles.append(world.state.add(Title(name=world.tr(world.owner.name), company=False)))
    kinds = [stock.of_kind(kind) for kind in rng.sample(range(len(KINDS)), 5)]
    drawn = rng.sample([own for kind in kinds for own in kind[::2] if not own.sold_out], len(HISTORY) + 8)
    for status, age in HISTORY:
        own = drawn.pop()
        order = plant_order(world, own, status, age, fall(rng, own) * rng.randrange(2))
        if status == "received" and rng.random() < 0.5:
            issue(world, order.id, rng.choice(titles))
    for own in drawn[:3]:
        store.cart.put(world, own.id, rng.randrange(len(COLOURS)))
    favourites.add(world, *(own.id for own in drawn[3:]))
    history.add(world, *(own.id for own in drawn[::-1]))
    followed.add(world, *rng.sample(range(len(SELLERS)), 3))
    compared.add(world, *(own.id for own in rng.sample(kinds[0], 2)))
