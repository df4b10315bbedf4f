"""TableOrder's task templates. Importing this package registers them, the screens and the starting state."""

from phoneworld.tasks.tableorder import dining

__all__ = ["dining"]
