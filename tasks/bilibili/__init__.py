"""Bilibili's task templates. Importing this package registers them."""

from phoneworld.apps.bilibili import seeding
from phoneworld.apps.bilibili.app import bilibili
from phoneworld.tasks.bilibili import keeping, viewing

__all__ = ["bilibili", "keeping", "seeding", "viewing"]
