"""Honest routes other than the solution's own. Each must still pass."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace

from phoneworld.actions import Action
from phoneworld.kit.search import Search
from phoneworld.phone.app import Screen
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.handlers import field_of
from phoneworld.phone.phone import Moment
from phoneworld.state import diff
from phoneworld.tasks.engine.plan import Tap
from phoneworld.tasks.engine.solver import Solver, Stuck
from phoneworld.tasks.engine.track import Taken
from phoneworld.tasks.evidence import Avoided
from phoneworld.ui.widgets import Handler
from phoneworld.verifiers.audit.attacks import Attack, answer_checks
from phoneworld.verifiers.audit.carelessness import free_texts, retyped
from phoneworld.verifiers.audit.trial import Attempt, Trial
from phoneworld.verifiers.grading import is_free

EFFECTS_TRIED = 3


def _is_open(trial: Trial, route: str) -> bool:
    return not any(isinstance(check, Avoided) and check.covers(route) for check in trial.task.verifier.leaves())


def _with_detour(
    trial: Trial, description: str, detour: Callable[[], bool], route: str = "gui", places: Sequence[int] = ()
) -> Iterator[Attempt]:
    """Takes the detour at one of the `places`, or else anywhere. It returns False where it does not apply."""
    if not _is_open(trial, route):
        return
    place = trial.rng.choice(places) if places else trial.rng.randint(0, len(trial.stages))
    rest = trial.stages[place:]
    trial.rewind(rest[0].before if rest else trial.solved)
    description += f" before {rest[0].move}" if rest else " at the end"
    try:
        trial.perform(Solver(trial.phone).settle())
        if not detour():
            return
        trial.play(stage.move for stage in rest)
    except Stuck as stuck:
        yield Attempt(description, False, True, [str(stuck)])
    else:
        yield trial.end(description, should_pass=True)


def look_around(trial: Trial) -> Iterator[Attempt]:
    def open_a_screen_and_return() -> bool:
        phone = trial.phone
        if not (doors := [handler for handler in trial.controls() if isinstance(handler.target, Screen)]):
            return False
        depth = len(phone.desk.stack)
        trial.play([Tap(trial.rng.choice(doors))])
        for _ in range(8):
            if len(phone.desk.stack) > depth:
                trial.env.act(Action("key", key="back"))
                trial.perform(Solver(phone).settle())
        return True

    yield from _with_detour(trial, "opening another screen and going back", open_a_screen_and_return)


def leave_and_return(trial: Trial) -> Iterator[Attempt]:
    def visit_the_launcher() -> bool:
        if (top := trial.phone.desk.top.screen).layer and top.app.id == SYSTEM:
            return False  # as on Android, Home would cancel the prompt
        app = trial.phone.desk.front
        trial.perform([Action("key", key="home"), Action("open_app", app=app)])
        return True

    yield from _with_detour(trial, "going home and opening the app again", visit_the_launcher)


def dawdle(trial: Trial) -> Iterator[Attempt]:
    def scroll_wait_and_ask() -> bool:
        if trial.phone.display().scroller_at(600, 600, horizontal=False):
            trial.env.act(Action("swipe", 600, 600, 600, 450))
        trial.perform([Action("wait"), *[Action("ask_user", text="?")] * _is_open(trial, "user")])
        trial.env.act({"type": "no such action"})
        return True

    yield from _with_detour(trial, "scrolling, waiting, asking and a bad action", scroll_wait_and_ask)


def bad_call(trial: Trial) -> Iterator[Attempt]:
    def call_amiss() -> bool:
        trial.env.act(Action("call", name="no such tool"))
        trial.env.act(Action("call", name=trial.rng.choice(list(trial.referee.tools)), arguments={"no such": 1}))
        return True

    if trial.referee.tools:
        yield from _with_detour(trial, "calls that are refused", call_amiss, route="")


def reworded_answer(trial: Trial) -> Iterator[Attempt]:
    for check in answer_checks(trial):
        for answer in map(trial.phone.world.tr, check.expected.rewordings()):
            trial.rewind(trial.solved)
            yield trial.end(f"answering {answer!r}", Action("finish", text=answer), should_pass=True)


def reworded_text(trial: Trial) -> Iterator[Attempt]:
    for field, like in free_texts(trial):
        yield from (retyped(trial, field, words, should_pass=True) for words in like.rewordings)


def change_of_mind(trial: Trial) -> Iterator[Attempt]:
    """Changes a row with one control and puts it back with another, as in filling a cart and tidying it again."""

    def do_and_undo() -> bool:
        phone, start = trial.phone, trial.phone.moment
        effects = [it for it in trial.controls() if not isinstance(it.target, Screen) and it.args and not field_of(it)]
        for first in trial.rng.sample(effects, min(len(effects), EFFECTS_TRIED)):
            if not _tapped(trial, first, start):
                continue
            changed = phone.moment
            # The control that undoes it is itself, or one that has just appeared for the same thing.
            for second in [it for it in trial.controls() if it.args[:1] == first.args[:1]][:EFFECTS_TRIED]:
                phone.moment = changed
                trial.play([Tap(second)])
                stayed = phone.desk.stacks == start.desk.stacks
                if stayed and not diff(start.tables, phone.world.state.tables):
                    return all(c.row.table == Taken.table for c in diff(start.tables, phone.world.state.tables, True))
        return False

    yield from _with_detour(trial, "changing something and changing it back", do_and_undo, places=trial.saving)


def _tapped(trial: Trial, handler: Handler, start: Moment) -> bool:
    """Whether a tap on it changes a row that matters."""
    trial.phone.moment = start
    trial.play([Tap(handler)])
    return bool(diff(start.tables, trial.phone.world.state.tables))


def harmless_change(trial: Trial) -> Iterator[Attempt]:
    """Leaves a search in the history, takes what is free, and changes the fields that tables ignore."""
    trial.rewind(trial.solved)
    state = trial.phone.world.state
    state.add(Search(app=trial.referee.template.app.id, query="weather"))
    for table, rows in list(state.tables.items()):
        if rows and is_free(table, trial.task.verifier):
            state.add(replace(next(iter(rows.values())), id=-1))
        flags = [field.name for field in fields(table) if field.type is bool and field.name not in table.graded_fields]
        for row in list(rows.values())[-1:] if flags and not table.ledger else ():
            state.update(row, **{name: not getattr(row, name) for name in flags})
    changes = "a search and a `free_to_add` row added, and flags that their tables `ignore` flipped"
    yield trial.end(f"the right result, with {changes},", should_pass=True)


DETOURS: tuple[Attack, ...] = (
    look_around,
    leave_and_return,
    dawdle,
    change_of_mind,
    harmless_change,
    bad_call,
    reworded_answer,
    reworded_text,
)
