"""The Settings app's task templates. Importing this package registers them."""

from phoneworld.apps.settings.app import settings
from phoneworld.tasks.settings import templates

__all__ = ["settings", "templates"]
