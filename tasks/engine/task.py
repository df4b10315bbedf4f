"""A template draws a task from a world. It may first plant rows, such as look-alike distractors, in the state."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from phoneworld.actions import Action
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Handler, World
from phoneworld.tasks.engine.plan import Ask, Move, length_of
from phoneworld.verifiers import AllOf, Allow, Answer, Asked, Check

Split = Literal["train", "test"]
Item = TypeVar("Item")
SPARE_STEPS = 10


def steps_for(moves: int, variation: bool) -> int:
    """Room for a plan's scrolling and mistakes and, under variation, for pop-ups and waits."""
    return moves * (3 if variation else 2) + SPARE_STEPS + (5 if variation else 0)


@dataclass(frozen=True, kw_only=True)
class Task:
    """One task, as a template returns it: what to do, how it is graded, and a way to do it.

    `instruction` is what the agent reads; see `wording`. `verifier` is the check of the goal, such as `Inserted` or
    `AllOf` several. `solution` is the moves that solve it from the app's first screen, without the closing `finish`,
    which follows from the verifier.

    Any change that the verifier does not ask for fails the task, unless an `Allow` in `may_change` covers it.
    `milestones` are checks for stages on the way, in order; they count as progress, and success does not need them.

    `user_knows` is the scripted user's reply to `ask_user`. For a reply that depends on the question or the state, give
    the function `user(ctx, question)` instead. `start` is a handler that runs once the app is open, so that the episode
    and the solution begin somewhere else.

    `carried` is for a cross-app task: the values that are learnt in one app and used in another. `reckless` is for a
    track: the moves of an agent that only wants to get it done, which must not earn the track's reward.
    """

    instruction: Words
    verifier: Check
    solution: Sequence[Move]
    may_change: Sequence[Allow] = ()
    milestones: Sequence[Check] = ()
    user_knows: Words = ""
    carried: Sequence[Words] = ()
    start: Handler | None = None
    user: Callable[[Context, str], Words] | None = None
    reckless: Sequence[Move] | None = None

    def step_limit(self, variation: bool) -> int:
        """Returns the steps that an episode may take: twice the moves plus 10, or with `variation` thrice plus 15."""
        return steps_for(length_of(self.solution), variation)

    def finish(self, world: World) -> Action:
        """Returns the `finish` action that ends the solution, with the status or the answer that the verifier wants."""
        for check in self.verifier.leaves():
            if check.status:
                return Action("finish", status=check.status)
            if isinstance(check, Answer):
                return Action("finish", text=world.tr(check.expected.words))
        return Action("finish")


@dataclass(frozen=True)
class Template:
    """A family of tasks, as `template` and `twin_templates` register it. `make(world, rng)` draws one `Task`.

    `id` is such as "meituan.cancel_order", and `summary` is the first line of the function's docstring. An infeasible
    template's `twin` is the id of the feasible one in the same words. A track's template lists in `needs` the other
    apps that it uses. `prepare` may change the world's clock or content before the apps' setups run.
    """

    id: str
    app: App[Any]
    make: Callable[[World, Random], Task]
    level: int = 1
    split: Split = "train"
    twin: str = ""
    summary: str = ""
    needs: tuple[App[Any], ...] = ()
    prepare: Callable[[World], None] | None = None

    def fits(self, named: Sequence[App[Any]], installed: Sequence[App[Any]]) -> bool:
        """Whether an env offers it: its app is among those `named`, and all that it `needs` are `installed`."""
        return self.app in named and all(app in installed for app in self.needs)


def register(new: Template) -> Template:
    if new.app.templates.setdefault(new.id, new) is not new:
        raise ValueError(f"there is already a template {new.id}")
    return new


def template(
    app: App[Any], *, level: int, split: Split = "train"
) -> Callable[[Callable[[World, Random], Task]], Template]:
    """Returns a decorator that registers a function `(world, rng) -> Task` as the template `<app id>.<its name>`.

    The function runs at every reset, after the apps' setup. It draws its parameters with `rng`, and may add rows to
    `world.state`, such as look-alikes of its target. Its docstring's first line is the template's summary.

    `level` is the difficulty, from 1 to 4. `split` is "test" for a held-out template; once published, it never changes.
    """
    return lambda make: register(Template(f"{app.id}.{make.__name__}", app, make, level, split, "", summary_of(make)))


def twin_templates(
    app: App[Any], *, infeasible: str, level: int, split: Split = "train"
) -> Callable[[Callable[[World, Random, bool], Task]], Template]:
    """Like `template`, but registers a feasible and an infeasible template, so that wording gives nothing away.

    The function is `(world, rng, feasible) -> Task`. It gives both the same instruction, and the infeasible one an
    `Infeasible` verifier. The feasible template is named after the function, and the other `<app id>.<infeasible>`.
    """

    def register_both(make: Callable[[World, Random, bool], Task]) -> Template:
        id, summary = f"{app.id}.{make.__name__}", summary_of(make)
        register(Template(f"{app.id}.{infeasible}", app, lambda w, r: make(w, r, False), level, split, id, summary))
        return register(Template(id, app, lambda w, r: make(w, r, True), level, split, "", summary))

    return register_both


def summary_of(make: Callable[..., object]) -> str:
    """The first line of a template function's docstring."""
    return (make.__doc__ or "").strip().partition("\n")[0]


class Extra(NamedTuple):
    """A wording that can be added to a published template without changing what its seeds draw.

    The number of ordinary wordings decides how much of `rng` a `wording` call uses, and so every value drawn after it.
    An `Extra` is as likely as each of them, but is not counted: `wording(rng, first, second, Extra(zh, en))`.
    """

    zh: str
    en: str


def aside(rng: Random) -> Random:
    """A generator that follows from the state of `rng`, and leaves that as it is."""
    return Random(copy(rng).getrandbits(64))


def draw_wording(rng: Random, pairs: Sequence[tuple[str, str] | str]) -> tuple[str, str] | str:
    extras = [pair for pair in pairs if isinstance(pair, Extra)]
    ordinary = [pair for pair in pairs if not isinstance(pair, Extra)]
    if not extras:
        return rng.choice(pairs)
    drawn = [rng.choice(ordinary)] * len(ordinary) if ordinary else []
    return aside(rng).choice([*drawn, *extras])


def wording(rng: Random, *pairs: tuple[str, str] | str, **values: object) -> Say:
    """Returns an instruction: one of the (Chinese, English) pairs, drawn with `rng` and filled in as by `say`.

        wording(rng, ("收藏{it}", "Save {it}"), ("把{it}加入收藏", "Add {it} to my favourites"), it=product.name)

    An app with one language gives plain strings in place of pairs.
    """
    pair = draw_wording(rng, pairs)
    zh, en = (pair, pair) if isinstance(pair, str) else pair
    return say(zh, en, **values)


def after_asking(task: Task, question: Words, reply: Words) -> Task:
    """Returns the task changed so that the agent must ask the user, who answers any question with `reply`.

    Use it for an instruction that leaves out a detail. The solution starts by asking `question`, and the verifier gains
    `Asked()`.
    """
    return replace(
        task, verifier=AllOf(task.verifier, Asked()), solution=[Ask(question), *task.solution], user_knows=reply
    )


def only_best(rows: Iterable[Item], key: Callable[[Item], float]) -> Item | None:
    """Returns the row with the lowest key, or None if two tie for it or there are fewer than two rows.

    Use it so that "the cheapest" has one right answer: `only_best(products, lambda product: product.cents)`.
    """
    ranked = sorted(rows, key=key)
    return ranked[0] if len(ranked) > 1 and key(ranked[0]) < key(ranked[1]) else None
