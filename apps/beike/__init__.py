"""Beike: homes to buy and rent in the home city, with a map, floor plans, prices, loans, viewings and valuations."""

from phoneworld.apps.beike import calculators, estates, finding, listings, mapping, owning, seeding, tabs, viewings
from phoneworld.apps.beike.app import beike

__all__ = [
    "beike",
    "calculators",
    "estates",
    "finding",
    "listings",
    "mapping",
    "owning",
    "seeding",
    "tabs",
    "viewings",
]
