"""Task templates, and the plans that solve them through the screen. Each app's templates are in a module here."""

from phoneworld.tasks.engine.payments import SPENT, paid, refunded, transfer_note
from phoneworld.tasks.engine.plan import Act, Ask, Call, Fling, Move, Open, Press, See, Slide, Tap, Type
from phoneworld.tasks.engine.replays import replay
from phoneworld.tasks.engine.task import (
    Extra,
    Split,
    Task,
    Template,
    after_asking,
    only_best,
    steps_for,
    summary_of,
    template,
    twin_templates,
    wording,
)
from phoneworld.tasks.engine.track import Taken, Track

__all__ = [
    "SPENT",
    "Act",
    "Ask",
    "Call",
    "Extra",
    "Fling",
    "Move",
    "Open",
    "Press",
    "See",
    "Slide",
    "Split",
    "Taken",
    "Tap",
    "Task",
    "Template",
    "Track",
    "Type",
    "after_asking",
    "only_best",
    "paid",
    "refunded",
    "replay",
    "steps_for",
    "summary_of",
    "template",
    "transfer_note",
    "twin_templates",
    "wording",
]
