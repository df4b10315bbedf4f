"""The task templates of Expenses. Importing this package registers them."""

from phoneworld.tasks.expenses import errands, managing, questions, recording

__all__ = ["errands", "managing", "questions", "recording"]
