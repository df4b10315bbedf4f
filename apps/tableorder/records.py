"""TableOrder's tables, and how a bill is worked out."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import SERVICES, SPICES, Dish
from phoneworld.describing import Shown, describe, listed
from phoneworld.language import Words, join
from phoneworld.phone import Record, World

Item = tuple[int, str, int]
"""A dish's id, its strength ("" if it has none) and how many."""
COVER = 200
"""For each diner's tea and tableware."""
MEMBER_PERCENT = 10


class Basket(Record, table="tableorder.basket", harmless=True):
    """Its one row is what has been chosen and not yet ordered."""

    table_name: str = ""
    diners: int = 0
    items: tuple[Item, ...] = ()


class SoldOut(Record, table="tableorder.sold_out"):
    """Its id is the dish's."""


class Meal(Record, table="tableorder.meals", ignore=("at",), derived=("member",)):
    table_name: str
    diners: int
    items: tuple[Item, ...]
    note: str = ""
    member: bool = False
    at: datetime


class Call(Record, table="tableorder.calls"):
    table_name: str
    service: str


class QueueTicket(Record, table="tableorder.queue"):
    people: int
    cancelled: bool = False


class Membership(Record, table="tableorder.membership"):
    """One row once the owner has joined."""


class Bill(NamedTuple):
    dishes: int
    cover: int
    discount: int

    @property
    def total(self) -> int:
        return self.dishes + self.cover - self.discount


def bill_for(menu: Sequence[Dish], items: Sequence[Item], diners: int, member: bool) -> Bill:
    """A member's discount is on the dishes alone."""
    dishes = sum(menu[id].cents * count for id, _, count in items)
    return Bill(dishes, diners * COVER, dishes * MEMBER_PERCENT // 100 * member)


def _dishes(world: World, items: Sequence[Item]) -> Words:
    menu = tableorder.content(world)
    return listed(
        join(f"{count} ×", menu[id].name, join("(", SPICES[spice], ")", by="") if spice else "", by=" ")
        for id, spice, count in items
    )


describe(SoldOut, "sold-out dish", id=Shown("", lambda world, id: tableorder.content(world)[id]))
describe(Meal, "order at the table", table_name="table", items=Shown("", _dishes))
describe(Call, "call for a waiter", table_name="table", service=Shown("for", SERVICES))
