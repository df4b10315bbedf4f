"""WeRead's task templates, all in the test split. Importing this package registers them."""

from phoneworld.tasks.weread import annotating, asking, managing

__all__ = ["annotating", "asking", "managing"]
