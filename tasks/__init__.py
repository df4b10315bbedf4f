"""Task templates, and the plans that solve them through the screen. Each app's templates are in a module here."""

from phoneworld.tasks.plan import Act, Ask, Move, Press, See, Tap, Type
from phoneworld.tasks.task import Task, template, twin_templates, wording

__all__ = ["Act", "Ask", "Move", "Press", "See", "Tap", "Task", "Type", "template", "twin_templates", "wording"]
