"""Meituan's task templates. Importing this package registers them."""

from phoneworld.tasks.meituan import (
    account,
    carts,
    deals,
    films,
    hotels,
    ordering,
    past_orders,
    questions,
    references,
    sights,
    upkeep,
)

__all__ = [
    "account",
    "carts",
    "deals",
    "films",
    "hotels",
    "ordering",
    "past_orders",
    "questions",
    "references",
    "sights",
    "upkeep",
]
