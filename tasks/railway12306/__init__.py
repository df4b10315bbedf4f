"""The task templates of Railway 12306. Importing this package registers them."""

from phoneworld.tasks.railway12306 import account, buying

__all__ = ["account", "buying"]
