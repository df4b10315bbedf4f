"""Bilibili's task templates. Importing this package registers them."""

from phoneworld.tasks.bilibili import keeping, viewing

__all__ = ["keeping", "viewing"]
