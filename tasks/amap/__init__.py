"""The task templates of Amap. Importing this package registers them."""

from phoneworld.apps.amap.app import amap
from phoneworld.tasks.amap import getting_there, information, keeping

__all__ = ["amap", "getting_there", "information", "keeping"]
