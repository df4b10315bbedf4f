"""Meituan's task templates. Importing this package registers them."""

from phoneworld.apps.meituan.app import meituan
from phoneworld.tasks.meituan import account, carts, going_out, ordering, past_orders, questions

__all__ = ["account", "carts", "going_out", "meituan", "ordering", "past_orders", "questions"]
