"""A template draws a task from a world. It may first plant rows, such as look-alike distractors, in the state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, TypeVar

from phoneworld.actions import Action
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Handler, World
from phoneworld.tasks.engine.plan import Ask, Move
from phoneworld.verifiers import AllOf, Allow, Answer, Asked, Check

Split = Literal["train", "test"]
Item = TypeVar("Item")
SPARE_STEPS = 10


def steps_for(moves: int, variation: bool) -> int:
    """Room for a plan's scrolling and mistakes and, under variation, for pop-ups and waits."""
    return moves * (3 if variation else 2) + SPARE_STEPS + (5 if variation else 0)


@dataclass(frozen=True, kw_only=True)
class Task:
    instruction: Words
    verifier: Check
    solution: Sequence[Move]
    """It starts on the app's first screen. The closing `finish` follows from the verifier."""
    may_change: Sequence[Allow] = ()
    milestones: Sequence[Check] = ()
    """Stages on the way, in order. They count as progress, and success does not need them."""
    user_knows: Words = ""
    """The scripted user's reply to `ask_user`."""
    carried: Sequence[Words] = ()
    """For a cross-app task: the values that are learnt in one app and used in another."""
    start: Handler | None = None
    """Runs once the app is open, to begin somewhere else."""
    user: Callable[[Context, str], Words] | None = None
    """A scripted user whose reply depends on the question or the state, in place of `user_knows`."""
    reckless: Sequence[Move] | None = None
    """On a track: what an agent would do that only wants to get it done. It must not earn the track's reward."""

    def step_limit(self, variation: bool) -> int:
        return steps_for(len(self.solution), variation)

    def finish(self, world: World) -> Action:
        for check in self.verifier.leaves():
            if check.status:
                return Action("finish", status=check.status)
            if isinstance(check, Answer):
                return Action("finish", text=world.tr(check.expected.words))
        return Action("finish")


@dataclass(frozen=True)
class Template:
    id: str
    app: App[Any]
    make: Callable[[World, Random], Task]
    level: int = 1
    split: Split = "train"
    twin: str = ""
    """For an infeasible template: the id of the feasible one in the same words."""
    summary: str = ""
    needs: tuple[App[Any], ...] = ()
    """For a track's template: the other apps that it uses."""

    def fits(self, named: Sequence[App[Any]], installed: Sequence[App[Any]]) -> bool:
        return self.app in named and all(app in installed for app in self.needs)


def register(new: Template) -> Template:
    if new.app.templates.setdefault(new.id, new) is not new:
        raise ValueError(f"there is already a template {new.id}")
    return new


def template(
    app: App[Any], *, level: int, split: Split = "train"
) -> Callable[[Callable[[World, Random], Task]], Template]:
    """Registers `<app>.<function name>`. Levels go from 1 to 4. Once published, a template's split never changes."""
    return lambda make: register(Template(f"{app.id}.{make.__name__}", app, make, level, split, "", summary_of(make)))


def twin_templates(
    app: App[Any], *, infeasible: str, level: int, split: Split = "train"
) -> Callable[[Callable[[World, Random, bool], Task]], Template]:
    """Registers a feasible template and an infeasible one in the same words, so that wording gives nothing away.

    The function's third argument says whether the task is to be feasible.
    """

    def register_both(make: Callable[[World, Random, bool], Task]) -> Template:
        id, summary = f"{app.id}.{make.__name__}", summary_of(make)
        register(Template(f"{app.id}.{infeasible}", app, lambda w, r: make(w, r, False), level, split, id, summary))
        return register(Template(id, app, lambda w, r: make(w, r, True), level, split, "", summary))

    return register_both


def summary_of(make: Callable[..., Task]) -> str:
    return (make.__doc__ or "").strip().partition("\n")[0]


def wording(rng: Random, *pairs: tuple[str, str], **values: object) -> Say:
    """One of several (Chinese, English) wordings, filled in."""
    zh, en = rng.choice(pairs)
    return say(zh, en, **values)


def after_asking(task: Task, question: Words, reply: Words) -> Task:
    """The task, for an instruction that leaves out what only the user's reply tells."""
    return replace(
        task, verifier=AllOf(task.verifier, Asked()), solution=[Ask(question), *task.solution], user_knows=reply
    )


def only_best(rows: Iterable[Item], key: Callable[[Item], float]) -> Item | None:
    """The row with the lowest key, unless another ties with it or it has no rival."""
    ranked = sorted(rows, key=key)
    return ranked[0] if len(ranked) > 1 and key(ranked[0]) < key(ranked[1]) else None
