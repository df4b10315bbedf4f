"""Tasks that carry a value from one app to another."""

from phoneworld.tasks.cross.templates import TEMPLATES

__all__ = ["TEMPLATES"]
