"""TableOrder's task templates. Importing this package registers them, and the starting state."""

from phoneworld.apps.tableorder import seeding
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.tasks.tableorder import dining

__all__ = ["dining", "seeding", "tableorder"]
