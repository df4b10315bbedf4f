"""iQIYI's task templates. Importing this package registers them."""

from phoneworld.tasks.iqiyi import finding, keeping, watching

__all__ = ["finding", "keeping", "watching"]
