"""Moves and checks for ordering at a table."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.tableorder import ordering, visits
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import RESTAURANT, TABLES
from phoneworld.apps.tableorder.records import Item, Meal, bill_for
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Type, paid
from phoneworld.tasks.wechat.shared import open_mini
from phoneworld.verifiers import AllOf, Check, Inserted, SameText

Seat = tuple[str, int]
"""A table's name, and how many diners."""


def pick_seat(rng: Random) -> Seat:
    return rng.choice(TABLES), rng.randint(2, 8)


def take_seat(seat: Seat) -> list[Move]:
    """On the page of tables. It ends on the menu."""
    return [Tap(Set("table", seat[0])), Tap(Set("diners", seat[1])), Tap(ordering.sit_down)]


def open_menu(seat: Seat) -> list[Move]:
    """From WeChat's first screen."""
    return [*open_mini(tableorder), Tap(ordering.seating), *take_seat(seat)]


def open_meal(meal: Meal) -> list[Move]:
    """From WeChat's first screen to a past meal's receipt."""
    return [*open_mini(tableorder), Tap(visits.meals), Tap(Go(visits.meal, meal.id))]


def add_dishes(world: World, items: Sequence[Item]) -> list[Move]:
    """On the menu, as it first opens."""
    moves, category = list[Move](), 0
    for id, spice, count in sorted(items):
        if (wanted := tableorder.content(world)[id].category) != category:
            moves.append(Tap(Set("category", category := wanted)))
        strength = [Tap(Set("spice", spice))] if spice != "mild" else []
        one = (
            [Tap(Go(ordering.options, id)), *strength, Tap(ordering.add_with_spice)]
            if spice
            else [Tap(Do(ordering.change, id, "", 1))]
        )
        moves += one * count
    return moves


def order_and_pay(note: Words = "") -> list[Move]:
    """From the menu to the receipt."""
    return [
        Tap(ordering.check_out),
        *([Type("note", note)] if note else []),
        Tap(ordering.payment.page),
        Tap(ordering.payment.pay),
    ]


def ordered(world: World, seat: Seat, items: Sequence[Item], note: Words = "", member: bool = False) -> Check:
    """One new meal and its payment."""
    noted = {"note": SameText(note)} if note else {}
    total = bill_for(tableorder.content(world), items, seat[1], member).total
    return AllOf(
        Inserted(Meal, table_name=seat[0], diners=seat[1], items=tuple(sorted(items)), **noted),
        paid(world, RESTAURANT, cents=total),
    )
