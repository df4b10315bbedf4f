"""Task templates, and the plans that solve them through the screen. Each app's templates are in a module here."""

from phoneworld.tasks.drawing import only_best
from phoneworld.tasks.money import paid, refunded
from phoneworld.tasks.plan import Act, Ask, Call, Move, Open, Press, See, Tap, Type
from phoneworld.tasks.task import Task, template, twin_templates, wording

__all__ = [
    "Act",
    "Ask",
    "Call",
    "Move",
    "Open",
    "Press",
    "See",
    "Tap",
    "Task",
    "Type",
    "only_best",
    "paid",
    "refunded",
    "template",
    "twin_templates",
    "wording",
]
