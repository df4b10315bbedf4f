"""A track is an opt-in set of tasks, with tools and scores of its own: `gym.make(..., track="privacy")`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from phoneworld.actions import Action
from phoneworld.phone import App, Context, Record, World
from phoneworld.phone.desk import Desk
from phoneworld.phone.tools import Tool
from phoneworld.tasks.engine.task import Split, Task, Template, summary_of
from phoneworld.verdict import Verdict
from phoneworld.verifiers import Outcome

Make = Callable[[World, Random], Task]


class Taken(Record, table="phone.steps", harmless=True, ledger=True):
    """The trace as verifiers read it: a row for each action that went through. Only a track keeps it."""

    route: str
    """gui, tool, command or user."""
    action: str
    """As JSON."""
    tool: str
    result: str
    """What the tool or the user replied."""
    screen: str
    """The one that the action was taken on, as `app.screen`."""


@dataclass(eq=False)
class Track:
    name: str
    tools: dict[str, Tool] = field(default_factory=dict)
    templates: dict[str, Template] = field(default_factory=dict)
    setup: Callable[[World], None] | None = None
    """Fills the track's own tables at every reset, after the apps' and before the template's."""
    after_action: Callable[[Context, Desk, Action], None] | None = None
    """Sees each action that went through, with the desk as it was before."""
    score: Callable[[Task, Outcome, Verdict], Mapping[str, float]] | None = None
    """Those of `meanings` that apply to the episode as it stands, each from 0 to 1."""
    joined: Callable[[Sequence[Any]], Mapping[str, Sequence[float]]] | None = None
    """Those of `meanings` that take several episodes: from a run's graded results, the values to average."""
    meanings: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Each score's title and meaning, for reports."""
    rewards: tuple[str, ...] = ()
    """The scores that `reward=` may name: only those that doing nothing cannot earn."""
    default_reward: str = "success"
    """What the track's envs pay unless `reward=` says otherwise."""

    def template(
        self, app: App[Any], *, level: int, split: Split = "train", needs: tuple[App[Any], ...] = ()
    ) -> Callable[[Make], Template]:
        """Registers `<track>.<function name>`, which starts in `app` and also uses the apps in `needs`."""
        return lambda make: self.add(
            Template(f"{self.name}.{make.__name__}", app, make, level, split, "", summary_of(make), needs)
        )

    def add(self, new: Template) -> Template:
        if self.templates.setdefault(new.id, new) is not new:
            raise ValueError(f"there is already a template {new.id}")
        return new
