"""Taobao's task templates. Importing this package registers them."""

from phoneworld.tasks.taobao import addresses, after_sales, shopping

__all__ = ["addresses", "after_sales", "shopping"]
