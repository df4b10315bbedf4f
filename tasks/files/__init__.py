"""The task templates of Files. Importing this package registers them."""

from phoneworld.tasks.files import finding, tidying

__all__ = ["finding", "tidying"]
