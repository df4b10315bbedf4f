"""Dianping's task templates. Importing this package registers them."""

from phoneworld.tasks.dianping import dining, finding, reviewing

__all__ = ["dining", "finding", "reviewing"]
