"""The task templates of Didi. Importing this package registers them."""

from phoneworld.tasks.didi import afterwards, hailing

__all__ = ["afterwards", "hailing"]
