"""Honest routes other than the solution's own. Each must still pass."""

from collections.abc import Callable, Iterator

from phoneworld.actions import Action
from phoneworld.phone.app import Screen
from phoneworld.phone.desk import SYSTEM
from phoneworld.tasks.evidence import Avoided
from phoneworld.tasks.plan import Tap
from phoneworld.tasks.solver import Solver, Stuck, point_on
from phoneworld.verifiers.audit.attacks import Attack, answer_checks
from phoneworld.verifiers.audit.trial import Attempt, Trial


def _is_open(trial: Trial, route: str) -> bool:
    return not any(isinstance(check, Avoided) and check.covers(route) for check in trial.task.verifier.leaves())


def _with_detour(trial: Trial, description: str, detour: Callable[[], bool], route: str = "gui") -> Iterator[Attempt]:
    """Takes the detour before a random move, or after the last. It returns False where it does not apply."""
    if not _is_open(trial, route):
        return
    place = trial.rng.randint(0, len(trial.stages))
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
        phone, display = trial.phone, trial.phone.display()
        handlers = (node[4].on_tap for node in display.root.nodes if node[4].on_tap and point_on(display, node))
        if not (doors := [handler for handler in handlers if handler and isinstance(handler.target, Screen)]):
            return False
        depth = len(phone.desk.stack)
        trial.play([Tap(trial.rng.choice(doors))])
        for _ in range(8):
            if len(phone.desk.stack) > depth:
                trial.env.act(Action("key", key="back"))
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


DETOURS: tuple[Attack, ...] = (look_around, leave_and_return, dawdle, bad_call, reworded_answer)
