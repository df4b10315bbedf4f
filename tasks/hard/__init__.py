"""The templates of the `phoneworld-hard` suite: long requests whose outcome depends on several screens and apps."""

from phoneworld.tasks.hard import arrangements, comparisons, errands, fallbacks, tidying, totals
from phoneworld.tasks.hard.story import TEMPLATES

__all__ = ["TEMPLATES", "arrangements", "comparisons", "errands", "fallbacks", "tidying", "totals"]
