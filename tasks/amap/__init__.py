"""The task templates of Amap. Importing this package registers them."""

from phoneworld.tasks.amap import getting_there, information, keeping

__all__ = ["getting_there", "information", "keeping"]
