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
    """A row of a track's step log, which has one for each action that went through, for verifiers to read.

    `route` is "gui", "tool", "command" or "user", and `action` is the action as JSON. `tool` is the name of the tool
    called, if any, and `result` what it or the user replied. `screen` is where the action was taken, as `app.screen`.
    Steps that only get past a disturbance of `lifelike`, such as asking for the PIN, have no row.
    """

    route: str
    action: str
    tool: str
    result: str
    screen: str


@dataclass(eq=False)
class Track:
    """An opt-in set of templates, with tools that the agent may `call` and scores besides success."""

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
        """Returns a decorator that registers `<track>.<function name>`, which starts in `app` and also uses `needs`."""
        return lambda make: self.add(
            Template(f"{self.name}.{make.__name__}", app, make, level, split, "", summary_of(make), needs)
        )

    def add(self, new: Template) -> Template:
        """Registers a template and returns it. Raises `ValueError` if its id is taken."""
        if self.templates.setdefault(new.id, new) is not new:
            raise ValueError(f"there is already a template {new.id}")
        return new
