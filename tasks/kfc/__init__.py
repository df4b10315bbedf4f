"""KFC's task templates. Importing this package registers them, the screens and the starting state."""

from phoneworld.tasks.kfc import asking, keeping, ordering

__all__ = ["asking", "keeping", "ordering"]
