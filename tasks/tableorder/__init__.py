"""TableOrder's task templates. Importing this package registers them, the screens and the starting state."""

from phoneworld.apps.tableorder import home, seeding
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.tasks.tableorder import dining

__all__ = ["dining", "home", "seeding", "tableorder"]
