"""Tasks that carry a value from one app to another."""

from phoneworld.tasks.cross import paperwork, pastimes, templates
from phoneworld.tasks.cross.registry import TEMPLATES

__all__ = ["TEMPLATES", "paperwork", "pastimes", "templates"]
