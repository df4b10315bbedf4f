"""Draws, planted rows and moves that several hard templates use."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from random import Random
from typing import TypeVar

from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao.content import SHOPS_EACH, Product, Variant
from phoneworld.apps.taobao.records import Order, bills_for
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.apps.taobao.tabs import main_tabs
from phoneworld.features import Cancellation
from phoneworld.features.journeys import today
from phoneworld.language import Say, join
from phoneworld.phone import Go, Payment, Record, World
from phoneworld.tasks import Move, Tap
from phoneworld.tasks import families as do
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import Check
from phoneworld.world import CITIES, SURNAMES, Contact

Row = TypeVar("Row", bound=Record)
ALL_ORDERS = (Tap(main_tabs.open("me"), free=True), Tap(Go(taobao_orders.orders, "all"), free=True))
"""From Taobao's first screen."""


def day_of(day: int) -> date:
    """The date with this ordinal."""
    return date.fromordinal(day)


def yuan_between(rng: Random, low: int, high: int, step: int = 1) -> int:
    """Draws a whole number of yuan that `step` divides, and returns it in cents."""
    return rng.randint(-(-low // step), high // step) * step * 100


def look_alike_name(world: World, rng: Random, name: str) -> str:
    """Draws a name with the same given name and another surname, which neither the owner nor a contact has."""
    starts = [world.tr(join(surname, Say("", " "), by="")) for surname in SURNAMES]
    given = next(name.removeprefix(start) for start in starts if name.startswith(start))
    taken = {world.tr(world.owner.name), *(person.name for person in world.state.all(Contact))}
    return rng.choice([start + given for start in starts if start + given not in taken])


def look_alike_number(rng: Random, phone: str) -> str:
    """Draws a number that differs from this one in two digits, none of the first three or the last two."""
    wrong = rng.sample(range(3, len(phone) - 2), 2)
    return "".join(str((int(own) + rng.randint(1, 9)) % 10) if at in wrong else own for at, own in enumerate(phone))


def distinct_products(world: World, rng: Random, count: int) -> list[Product]:
    """Draws Taobao products of different kinds, none of which the owner has ordered, saved or put in the cart."""
    found: dict[int, Product] = {}
    while len(found) < count:
        item = goods.new_product(world, rng)
        found[item.id // SHOPS_EACH] = item
    return list(found.values())


def drop_bills(world: World, unwanted: Callable[[Payment], bool]) -> None:
    """Removes payments from the starting state, which `delete` refuses to do in a ledger."""
    world.state.replace_all(Payment, [row for row in world.state.all(Payment) if not unwanted(row)])


def forget_money(world: World, *people: Contact) -> None:
    """Removes the seeded payments to and from these people, which could be taken for part of the story."""
    drop_bills(world, lambda row: row.payee in {own.name for own in people})


def order_of(world: World, rng: Random, item: Product, variant: Variant, status: str) -> Order:
    """Plants a Taobao order for one of this variant."""
    order, (bill,) = plant_order(world, rng, item, status), bills_for(world, [(item.id, variant, 1)])
    payment = world.state.all(Payment)[-1]
    drop_bills(world, lambda row: row is payment)
    world.state.add(replace(payment, cents=bill.total))
    return world.state.update(order, items=bill.items, total=bill.total)


def routes_from_home(world: World, rng: Random, first: int = 3, last: int = 7) -> Iterator[tuple[int, int, int]]:
    """Yields journeys from the home city, `first` to `last` days ahead, without end."""
    while True:
        yield 0, rng.randrange(1, len(CITIES)), today(world) + rng.randint(first, last)


def undo(world: World, way: Cancellation[Row], row: Row, reason: str = "") -> tuple[list[Move], Check]:
    """Returns the moves that cancel or return a row from where its button shows, and their check."""
    task = do.cancel(way, do.Target(world, Random(0), row, []), ("", ""), reason=reason)
    return list(task.solution), task.verifier
