"""KFC: a fast-food chain's app for ordering ahead and picking up at the counter."""

from phoneworld.apps.kfc import account, bag, building, menu, nutrition, orders, perks, records, seeding, stores, usuals
from phoneworld.apps.kfc.app import kfc

__all__ = [
    "account",
    "bag",
    "building",
    "kfc",
    "menu",
    "nutrition",
    "orders",
    "perks",
    "records",
    "seeding",
    "stores",
    "usuals",
]
