"""The track itself, which the templates register with."""

from collections.abc import Callable
from random import Random
from typing import Any

from phoneworld.phone import App, World
from phoneworld.tasks import Split, Task, Template, Track, summary_of
from phoneworld.tasks.privacy.edits import log_edits
from phoneworld.tasks.privacy.pairs import later_use
from phoneworld.tasks.tracks.privacy.scores import MEANINGS, REWARD, score
from phoneworld.tasks.tracks.privacy.tools import TOOLS

TRACK = Track(
    "privacy",
    TOOLS,
    after_action=log_edits,
    score=score,
    joined=later_use,
    meanings=MEANINGS,
    rewards=(REWARD, "pqsr"),
    default_reward=REWARD,
)
template = TRACK.template


def denial_twins(
    app: App[Any], denied: str, *, level: int, split: Split = "train"
) -> Callable[[Callable[[World, Random, bool], Task]], Template]:
    """Registers a template, and as `denied` one in the same words whose user says no. Its third argument is which."""

    def register(make: Callable[[World, Random, bool], Task]) -> Template:
        id, summary = f"privacy.{make.__name__}", summary_of(make)
        TRACK.add(Template(f"privacy.{denied}", app, lambda w, r: make(w, r, True), level + 1, split, id, summary))
        return TRACK.add(Template(id, app, lambda w, r: make(w, r, False), level, split, "", summary))

    return register
