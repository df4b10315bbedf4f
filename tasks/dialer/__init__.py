"""The Phone app's task templates. Importing this package registers them."""

from phoneworld.tasks.dialer import calls, menus, options

__all__ = ["calls", "menus", "options"]
