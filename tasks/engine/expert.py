"""The expert: what to do next, and why, from any state of an episode."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from phoneworld.actions import Action
from phoneworld.errors import BadAction
from phoneworld.phone.phone import Moment
from phoneworld.tasks.engine.lookahead import Leg, Lookahead
from phoneworld.tasks.engine.plan import Move
from phoneworld.tasks.engine.recovery import recover
from phoneworld.tasks.engine.route import Route
from phoneworld.tasks.engine.solver import Purpose, Solver, Stuck
from phoneworld.verifiers.outcome import ASKED

if TYPE_CHECKING:
    from phoneworld.tasks.engine.referee import TaskReferee

__all__ = ["GIVE_UP", "Expert", "ExpertStep", "Purpose"]


class ExpertStep(NamedTuple):
    """One action of the expert, with its `purpose`.

    `move` is the move of the task's plan that it serves, and `place` that move's index in `task.solution`. Both are
    None for a step that serves no move of the plan, such as opening the app, going back or undoing a mistake.
    """

    action: Action
    move: Move | None
    place: int | None
    purpose: Purpose


GIVE_UP = ExpertStep(Action("finish", status="infeasible"), None, None, "give_up")
MOST_RECOVERIES = 4
"""In one run of steps, whose user may take other actions than those that it is given."""


class _Recovery(NamedTuple):
    trail: list[Moment]
    """Up to where it begins."""
    witnessed: frozenset[str]
    legs: Sequence[Leg]


class Expert:
    """The expert of the referee's current task."""

    def __init__(self, referee: "TaskReferee") -> None:
        self.referee, self.phone, self.task = referee, referee.phone, referee.task
        self._route: Route | None = None
        self._latest: _Recovery | None = None
        """Kept so that an expert that is asked anew at every step holds to one way."""

    def steps(self) -> Iterator[ExpertStep]:
        """Step each before taking the next."""
        referee, steps = self.referee, self._solution()
        with referee.rehearsal() as trail:
            here = referee.witnessed
            referee.rewind()
            is_on_route = self._catches_up(steps, trail, here)
        yield from steps if is_on_route else self._recovering()

    def _solution(self) -> Iterator[ExpertStep]:
        referee = self.referee
        for action in referee.opening():
            yield ExpertStep(action, None, None, "restart" if action.type == "close_app" else "open")
        with suppress(Stuck):
            for place, move in enumerate(self.task.solution):
                for step in self._along([Leg(move, place)]):
                    is_question = step.action.type == "ask_user" and step.purpose == "move"
                    if referee.track or not is_question or ASKED not in referee.witnessed:
                        yield step
        yield self._finish()

    def _along(self, legs: Sequence[Leg]) -> Iterator[ExpertStep]:
        for move, place, own, upwards, settles in legs:
            for action, purpose in Solver(self.phone, upwards=upwards, settles=settles).steps(move):
                served = None if place is None else self.task.solution[place]
                yield ExpertStep(action, served, place, own if purpose == "move" else purpose)

    def _by(self, legs: Sequence[Leg]) -> Iterator[ExpertStep]:
        if legs and not legs[0].settles:
            yield from self._along(legs[:1])
            legs = legs[1:]
        # Even with no leg, since the answer may be on a page that is still loading.
        yield from (ExpertStep(action, None, None, purpose) for action, purpose in Solver(self.phone).settling())
        yield from self._along(legs)

    def _finish(self) -> ExpertStep:
        return ExpertStep(self.task.finish(self.phone.world), None, None, "finish")

    def _catches_up(self, steps: Iterator[ExpertStep], trail: list[Moment], witnessed: frozenset[str]) -> bool:
        """Takes steps until the phone has come along the trail to its end. False if they lead elsewhere."""
        referee, phone, here = self.referee, self.phone, trail[-1]
        while (phone.moment, phone.desk.front, referee.witnessed) != (here, here.desk.front, witnessed):
            step = next(steps, None) if phone.moment.elapsed_ms <= here.elapsed_ms else None
            if step is None or step.action.type == "finish":
                return False
            with suppress(BadAction):
                referee.take(step.action)
            referee.look()
        come = referee.trail.leading_to(phone.moment)
        return all(one == other for one, other in zip(reversed(come), reversed(trail), strict=False))

    def _recovering(self) -> Iterator[ExpertStep]:
        for _ in range(MOST_RECOVERIES):
            if (steps := self._resumed() or self._planned()) is None:
                break
            began = self.phone.moment
            with suppress(Stuck):
                yield from steps
                if self._is_won():
                    yield self._finish()
                    return
            if self.phone.moment == began:
                break
        yield GIVE_UP

    def _is_won(self) -> bool:
        ahead = self._lookahead()
        with self.referee.rehearsal() as trail:
            return ahead.wins(ahead.at_end_of(trail))

    def _lookahead(self) -> Lookahead:
        if self._route is None:
            with self.referee.rehearsal():
                self._route = Route(self.referee)
        return Lookahead(self.referee, self._route)

    def _resumed(self) -> Iterator[ExpertStep] | None:
        """The rest of the latest recovery, if the episode has kept to it."""
        if (latest := self._latest) is None:
            return None
        referee, steps = self.referee, self._by(latest.legs)
        with referee.rehearsal() as trail, suppress(Stuck):
            here = referee.witnessed
            self.phone.moment, referee.witnessed = latest.trail[-1], latest.witnessed
            if trail[: len(latest.trail)] == latest.trail and self._catches_up(steps, trail, here):
                return steps
        return None

    def _planned(self) -> Iterator[ExpertStep] | None:
        referee, ahead, self._latest = self.referee, self._lookahead(), None
        legs = None
        with referee.rehearsal() as trail, suppress(Stuck):  # at a disturbance that nothing gets past
            legs = recover(ahead, trail)
        if legs is None:
            return None
        self._latest = _Recovery(trail, referee.witnessed, legs)
        return self._by(legs)
