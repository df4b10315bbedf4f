"""Taobao's task templates. Importing this package registers them."""

from phoneworld.apps.taobao import seeding
from phoneworld.apps.taobao.app import taobao
from phoneworld.tasks.taobao import after_sales, shopping

__all__ = ["after_sales", "seeding", "shopping", "taobao"]
