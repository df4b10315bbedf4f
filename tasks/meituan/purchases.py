"""What the templates of deals, films and hotels share: paying for a purchase, finding it and refunding it."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Any

from phoneworld.apps.meituan.records import Purchase
from phoneworld.apps.meituan.screens import orders, purchases
from phoneworld.language import Words
from phoneworld.phone import Go, World
from phoneworld.tasks import Move, Tap, Task, paid, refunded
from phoneworld.tasks.meituan.shared import open_tab
from phoneworld.verifiers import AllOf, Check, Inserted, Updated


def purchase_task(
    world: World, instruction: Words, seller: Words, moves: Sequence[Move], reached: Check, **fields: Any
) -> Task:
    """`moves` get as far as the cashier, and `reached` is the milestone on the way."""
    verifier = AllOf(Inserted(Purchase, **fields), paid(world, seller))
    return Task(
        instruction=instruction,
        verifier=verifier,
        solution=[*moves, Tap(purchases.settle_purchase)],
        milestones=(reached,),
    )


def plant_purchase(world: World, rng: Random, **fields: Any) -> Purchase:
    return world.state.add(Purchase(bought_at=world.now - timedelta(minutes=rng.randint(600, 9000)), **fields))


def open_purchase(row: Purchase) -> list[Move]:
    return [open_tab(orders.all_orders), Tap(Go(purchases.purchase, row.id))]


def refund_task(world: World, instruction: Words, row: Purchase, seller: Words) -> Task:
    verifier = AllOf(Updated(row, refunded=True), refunded(world, seller, row.total))
    return Task(
        instruction=instruction,
        verifier=verifier,
        solution=[*open_purchase(row), Tap(purchases.confirm_refund), Tap(purchases.refund_purchase)],
    )
