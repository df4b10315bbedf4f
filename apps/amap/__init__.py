"""Amap: places and routes in the home city."""

from phoneworld.apps.amap import records, screens, seeding
from phoneworld.apps.amap.app import amap

__all__ = ["amap", "records", "screens", "seeding"]
