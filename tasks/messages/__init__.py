"""The Messages app's task templates. Importing this package registers them."""

from phoneworld.apps.messages.app import messages
from phoneworld.tasks.messages import templates

__all__ = ["messages", "templates"]
