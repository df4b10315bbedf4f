"""One task and seed under audit: its solution's run, and ways to rerun it with something changed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from phoneworld.actions import Action
from phoneworld.describing import Describer
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.errors import BadAction
from phoneworld.phone.app import Screen
from phoneworld.phone.grips import drawers
from phoneworld.phone.phone import Moment
from phoneworld.state import Change, diff, graded_values
from phoneworld.tasks.engine.plan import Move, Tap
from phoneworld.tasks.engine.solver import Solver, Stuck, aims_at, point_on
from phoneworld.ui.widgets import Handler
from phoneworld.verifiers.audit.extension import extension_of

Signature = Counter[Any]
NO_LIMIT = 10**6
SPARE_SWIPES = 2
STAGES_TRIED = 2


class Stage(NamedTuple):
    """A move of the solution, as it went."""

    move: Move
    before: Snapshot
    steps: int
    known: int
    """How many texts had been seen before it typed anything."""
    handler: Handler | None
    """What a tap hit."""
    siblings: list[Handler]
    """The like controls that were on screen then, from the top, with the one hit among them."""
    moment: Moment
    """The phone before the move."""


class Attempt(NamedTuple):
    description: str
    passed: bool
    should_pass: bool = False
    reasons: Sequence[str] = ()


class Trial:
    """Making one plays the solution, which raises `Stuck` if it cannot be played."""

    def __init__(self, env: SimulatedEnv, task_id: str, seed: int) -> None:
        self.env, self.phone, self.referee = env, env.device, env.referee
        self.rng = Random(f"audit:{task_id}:{seed}")
        env.begin(seed, {"task": task_id})
        self.task, self.at_reset, self.first_screen = env.referee.task, env.snapshot(), env.elements()
        self.extension = extension_of(self.referee.template.app)
        self.finish = self.task.finish(self.phone.world)
        self.errors: list[str] = []
        self.fields_tried: set[tuple[Screen[...], str]] = set()
        """The fields that have been filled with odd values. The trials of one audit share it."""
        self.seen = [self.referee.instruction]
        self.disturbed: list[tuple[Snapshot, Action]] = []
        """The episode before each action that the solution took on a disturbance's screen, and that action."""
        self.rewind(self.at_reset)
        self._note_screen()
        for action in self.referee.opening():
            self._note_disturbance(action)
            env.act(action)
        if self.disturbed:  # it has hidden the first screen until now
            self._note_screen()
        self.stages = [self._stage(move) for move in self.task.solution]
        self.solved, self.steps = env.snapshot(), env.episode.steps + 1
        self.moments = [*(stage.moment for stage in self.stages), self.phone.moment]
        """The phone before each stage, and after the last."""
        self._changes_nothing = not self.referee.changes() and self.finish == Action("finish")
        self.reference = self.signature()

    def _stage(self, move: Move) -> Stage:
        before, moment, solver = self.env.snapshot(), self.phone.moment, Solver(self.phone)
        handler, siblings, known = None, [], len(self.seen)
        for action in solver.play(move):
            if isinstance(move, Tap) and action.type == "tap" and not self.phone.desk.top.screen.interrupts:
                node = self.phone.display().touched(*action.point)
                handler = node.control.on_tap if node else None
                siblings = self._like(handler)
            if action.type == "type" and not self.phone.desk.disturbance:
                known = len(self.seen)
            self._note_disturbance(action)
            self.env.act(action)
            self.errors += filter(None, [self.env.episode.error])
            self._note_screen()
        return Stage(move, before, self.env.episode.steps - before.episode.steps, known, handler, siblings, moment)

    def _note_disturbance(self, action: Action) -> None:
        if self.phone.desk.disturbance:
            self.disturbed.append((self.env.snapshot(), action))

    def _note_screen(self) -> None:
        self.seen += ["\n".join([element.text for element in self.phone.elements()]), self.env.episode.message]

    def _like(self, handler: Handler | None) -> list[Handler]:
        """Controls with the same target, keeping to those that share as many first arguments as any does."""
        if handler is None:
            return []
        display = self.phone.display()
        nodes = (node for node in display.nodes if aims_at(Handler(handler.target), node.control.on_tap))
        like = list(
            dict.fromkeys(node.control.on_tap for node in nodes if node.control.on_tap and point_on(display, node))
        )
        hidden = (button for _, own in drawers(display) for button in own.buttons if button.target == handler.target)
        like = list(dict.fromkeys([*hidden, *like]))
        for shared in range(len(handler.args) - 1, -1, -1):
            close = [other for other in like if other.args[:shared] == handler.args[:shared]]
            if close != [handler] and close:
                return close
        return like

    @cached_property
    def saving(self) -> list[int]:
        """The places of the stages that add a row that matters."""
        changes = (diff(before.tables, after.tables) for before, after in pairwise(self.moments))
        return [place for place, own in enumerate(changes) if any(change.kind == "added" for change in own)]

    def controls(self) -> list[Handler]:
        """What the controls that a tap can reach would do, from the top."""
        display = self.phone.display()
        nodes = (node for node in display.nodes if node.control.on_tap and point_on(display, node))
        return list(dict.fromkeys(filter(None, (node.control.on_tap for node in nodes))))

    def in_words(self, change: Change) -> str:
        return Describer(self.phone.world, [change]).change(change)

    def rewind(self, snapshot: Snapshot) -> None:
        self.env.restore(replace(snapshot, episode=snapshot.episode._replace(max_steps=NO_LIMIT)))

    def perform(self, actions: Iterable[Action]) -> None:
        """Only a `finish` is judged. The verdicts on the way would be a fifth of the audit, and nothing reads them."""
        for action in actions:
            if action.type == "finish":
                self.env.act(action)
                continue
            with suppress(BadAction):
                self.referee.take(action)
            self.referee.look()

    def play(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.perform(Solver(self.phone).play(move))

    def muddle_through(self, stages: Iterable[Stage], first_row: bool = False) -> None:
        """Plays on as an agent that has gone wrong would: it takes a like control where the right one is missing.

        Raises `Stuck` if a free move cannot be played, since the outcome would then prove nothing.
        """
        for stage in stages:
            solver = Solver(self.phone, max_swipes=stage.steps + SPARE_SWIPES)
            self.perform(solver.settle())
            here, like = self.env.snapshot(), self._like(stage.handler)
            free = getattr(stage.move, "free", False)
            try:
                self.perform(solver.play(Tap(like[0]) if first_row and like and is_row_choice(stage) else stage.move))
            except Stuck:
                if free:
                    raise
                self.env.restore(here)
                if like:
                    self.perform(solver.play(Tap(like[0], optional=True)))

    def signature(self) -> Signature:
        """What the episode has achieved, worked out without asking the verifier."""
        changes = self.referee.changes()
        if self._changes_nothing:
            changes += [c for c in self.referee.changes(harmless=True) if c.row.harmless and c.kind == "deleted"]
        facts = Counter[Any]()
        for kind, row, _, fields in changes:
            if kind == "changed":
                facts.update((row.table, row.id, name, repr(getattr(row, name))) for name in fields)
            else:
                facts[row.table, kind, repr(graded_values(row))] += 1
        if self._changes_nothing and not any(fact[1] == "deleted" for fact in facts):
            entry = self.referee.outcome(None).entry
            facts.update(self.extension.achieved(self) or [(entry.screen, entry.args)])
        return facts

    def _get_past_disturbance(self) -> None:
        """So that none decides an attempt by chance. An action that is being held stays undone."""
        if (own := self.phone.desk.disturbance) and not own.holds:
            self.perform(Solver(self.phone).settle())

    def end(self, description: str, finish: Action | None = None, should_pass: bool = False) -> Attempt:
        self._get_past_disturbance()
        self.env.act(finish or self.finish)
        verdict = self.env.verdict
        return Attempt(description, verdict.success, should_pass, verdict.reasons)

    def end_if_wrong(self, description: str) -> Iterator[Attempt]:
        """Ends an episode that lacks or repeats something that the solution achieved. Any other proves nothing."""
        self._get_past_disturbance()
        signature = self.signature()
        if any(signature[fact] != count for fact, count in self.reference.items()):
            yield self.end(description)

    def some(self, wanted: Iterable[int]) -> list[int]:
        """A few of these stages; over many seeds, all of them."""
        places = [place for place in wanted if not getattr(self.stages[place].move, "free", False)]
        return self.rng.sample(places, min(STAGES_TRIED, len(places)))


def is_row_choice(stage: Stage) -> bool:
    """Whether the move picks one row of several by its id, as opposed to a tab or a menu entry."""
    numbered = stage.handler is not None and [type(arg) for arg in stage.handler.args[:1]] == [int]
    return numbered and len(stage.siblings) > 1 and not getattr(stage.move, "free", False)
