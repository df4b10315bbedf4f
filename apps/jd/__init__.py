"""JD: electronics with specifications and comparison, delivery slots, invoices, price protection and warranties."""

from phoneworld.apps.jd import browsing, buying, comparing, invoices, orders, products, questions, seeding, services
from phoneworld.apps.jd.app import jd

__all__ = [
    "browsing",
    "buying",
    "comparing",
    "invoices",
    "jd",
    "orders",
    "products",
    "questions",
    "seeding",
    "services",
]
