"""Bilibili: videos that play on the virtual clock, with bullet comments, coins and folders."""

from phoneworld.apps.bilibili import records, screens, seeding
from phoneworld.apps.bilibili.app import bilibili

__all__ = ["bilibili", "records", "screens", "seeding"]
