"""The task templates of Railway 12306. Importing this package registers them."""

from phoneworld.apps.railway12306.app import railway12306
from phoneworld.tasks.railway12306 import account, buying

__all__ = ["account", "buying", "railway12306"]
