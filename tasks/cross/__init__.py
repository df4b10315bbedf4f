"""Tasks that carry a value from one app to another."""

from phoneworld.tasks.cross.registry import TEMPLATES

__all__ = ["TEMPLATES"]
