"""Taobao: products with variants, a cart across shops, orders, logistics and returns."""

from phoneworld.apps.taobao import buying, orders, products, records, searching, seeding, tabs
from phoneworld.apps.taobao.app import taobao

__all__ = ["buying", "orders", "products", "records", "searching", "seeding", "tabs", "taobao"]
