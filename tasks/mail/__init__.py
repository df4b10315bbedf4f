"""The task templates of Mail. Importing this package registers them."""

from phoneworld.tasks.mail import errands, questions, sorting, writing

__all__ = ["errands", "questions", "sorting", "writing"]
