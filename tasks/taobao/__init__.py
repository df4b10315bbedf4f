"""Taobao's task templates. Importing this package registers them."""

from phoneworld.tasks.taobao import after_sales, shopping

__all__ = ["after_sales", "shopping"]
