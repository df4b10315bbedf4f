"""Xianyu's task templates. Importing this package registers them."""

from phoneworld.tasks.xianyu import purchases, sales

__all__ = ["purchases", "sales"]
