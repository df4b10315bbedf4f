"""Douban's task templates. Importing this package registers them."""

from phoneworld.tasks.douban import asking, collecting, shelving

__all__ = ["asking", "collecting", "shelving"]
