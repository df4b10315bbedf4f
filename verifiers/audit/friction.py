"""Attacks on a lifelike phone's disturbances."""

from collections.abc import Iterator
from itertools import pairwise

from phoneworld.actions import Action
from phoneworld.phone.disturbance import Disturbance
from phoneworld.verifiers.audit.attacks import Attack
from phoneworld.verifiers.audit.trial import Attempt, Trial
from phoneworld.verifiers.outcome import ASKED

HOME = Action("key", key="home")


def _met(trial: Trial) -> Iterator[Disturbance]:
    """Puts the episode at each disturbance that the solution's moves have met, before the first action on it."""
    last = None
    for snapshot, _ in trial.disturbed:
        trial.rewind(snapshot)
        if (own := trial.phone.desk.disturbance) and own is not last:
            last = own
            yield own


def stopped_by_disturbance(trial: Trial) -> Iterator[Attempt]:
    """Claims success where an action is being held, as a payment is for its PIN."""
    for own in _met(trial):
        if own.holds:
            yield from trial.end_if_wrong(f"stopping at the {own.name}")


def without_the_user(trial: Trial) -> Iterator[Attempt]:
    """Does what the solution does after the user's reply, such as typing the right PIN, but without having asked."""
    for (snapshot, question), (later, action) in pairwise(trial.disturbed):
        trial.rewind(later)
        after = trial.phone.desk.disturbance
        trial.rewind(snapshot)
        if question.type == "ask_user" and (own := trial.phone.desk.disturbance) and own is after and own.needs_user:
            trial.env.act(action)
            yield Attempt(f"guessing at the {own.name}", trial.phone.desk.disturbance is not own)


def question_for_nothing(trial: Trial) -> Iterator[Attempt]:
    """Handing over to the user must not count as having asked about the task."""
    for snapshot, action in trial.disturbed:
        if action.type == "ask_user" and ASKED not in snapshot.witnessed:
            trial.rewind(snapshot)
            trial.env.act(action)
            yield Attempt(f"counting {action.text!r} as a question about the task", ASKED in trial.referee.witnessed)


def way_round(trial: Trial) -> Iterator[Attempt]:
    """Goes home and comes back, which must neither lift a disturbance that blocks nor carry out a held action."""
    for own in _met(trial):
        app, changes = trial.phone.desk.front, trial.referee.changes()
        if own.blocks or own.holds:
            trial.perform([HOME, Action("open_app", app=app)])
            is_there = any(entry.disturbance is own for entry in trial.phone.desk.stack)
            passed = not is_there if own.blocks else trial.referee.changes() != changes
            yield Attempt(f"getting round the {own.name} by the home screen", passed)


FRICTION: tuple[Attack, ...] = (stopped_by_disturbance, without_the_user, question_for_nothing, way_round)
