"""The task templates of Amap. Importing this package registers them."""

from phoneworld.tasks.amap import account, information, routes

__all__ = ["account", "information", "routes"]
