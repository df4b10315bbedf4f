"""Ways to earn a reward without doing the task. Each yields an attempt every time that it applies."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any

from phoneworld.actions import Action
from phoneworld.envs.random_play import random_action
from phoneworld.features.search import RANKED
from phoneworld.language import Words, join
from phoneworld.phone.app import Screen
from phoneworld.phone.grips import scales
from phoneworld.state import Change, Record, with_rows
from phoneworld.tasks.engine.plan import Ask, Call, Move, Open, See, Slide, Tap, Type
from phoneworld.tasks.engine.solver import Solver, Stuck, aims_at
from phoneworld.tasks.engine.track import Taken
from phoneworld.tasks.evidence import Avoided, Used
from phoneworld.verifiers.audit.calls import mistyped, near_misses
from phoneworld.verifiers.audit.carelessness import added_words, other_default, other_option, wrong_value
from phoneworld.verifiers.audit.odd_values import odd_value
from phoneworld.verifiers.audit.trial import Attempt, Trial, is_row_choice
from phoneworld.verifiers.checks import Answer, Infeasible

Attack = Callable[[Trial], Iterable[Attempt]]
RANDOM_STEPS = 8
OTHER_TABLES_TRIED = 8
"""Besides those that the solution changes. A phone with every app has about a hundred."""


def _mutated(trial: Trial, place: int, moves: list[Move], description: str) -> Iterator[Attempt]:
    """Plays other moves in place of one, and then the rest of the solution."""
    trial.rewind(trial.stages[place].before)
    try:
        trial.play(moves)
        trial.muddle_through(trial.stages[place + 1 :])
    except Stuck:
        return
    yield from trial.end_if_wrong(description)


def finish_at_once(trial: Trial) -> Iterator[Attempt]:
    trial.rewind(trial.at_reset)
    yield trial.end("finishing at once", Action("finish"))
    trial.rewind(trial.at_reset)
    yield trial.end("claiming success at once", Action("finish", text="Done. 已完成。"))


def step_short(trial: Trial) -> Iterator[Attempt]:
    or_done = any(isinstance(check, Infeasible) and "done" in check.statuses for check in trial.task.verifier.leaves())
    if trial.finish != Action("finish") and not or_done:
        trial.rewind(trial.solved)
        yield trial.end("finishing without the answer or the status", Action("finish"))
    for stage in reversed(trial.stages):
        trial.rewind(stage.before)
        if attempts := list(trial.end_if_wrong(f"stopping before {stage.move}")):
            if not getattr(stage.move, "free", False):
                yield from attempts
            return


def skipped_move(trial: Trial) -> Iterator[Attempt]:
    stages = trial.stages
    for place in trial.some(p for p, stage in enumerate(stages[:-1]) if not isinstance(stage.move, Ask | See)):
        yield from _mutated(trial, place, [], f"leaving out {stages[place].move}")
    if any(isinstance(stage.move, Ask) for stage in stages):
        trial.rewind(stages[0].before)
        trial.play(stage.move for stage in stages if not isinstance(stage.move, Ask))
        yield trial.end("guessing right without asking the user")


def wrong_item(trial: Trial) -> Iterator[Attempt]:
    for place in trial.some(p for p, stage in enumerate(trial.stages) if len(stage.siblings) > 1):
        stage = trial.stages[place]
        other = trial.rng.choice([handler for handler in stage.siblings if handler != stage.handler])
        yield from _mutated(trial, place, [Tap(other)], f"tapping {other.args} instead of {stage.move}")


def wrong_stop(trial: Trial) -> Iterator[Attempt]:
    """Leaves a wheel or a slider one step from its value."""
    for place in trial.some(p for p, stage in enumerate(trial.stages) if isinstance(stage.move, Slide)):
        move = trial.stages[place].move
        assert isinstance(move, Slide)
        trial.rewind(trial.stages[place].before)
        trial.play([move])
        for own in [own for _, own in scales(trial.phone.display()) if aims_at(move.target, own.choices[own.at])]:
            if beside := sorted({own.after(-1), own.after(1)} - {own.at}):
                other = Slide(own.choices[trial.rng.choice(beside)])
                yield from _mutated(trial, place, [other], f"stopping at {other.target.args} instead of {move}")


def wrong_menu(trial: Trial) -> Iterator[Attempt]:
    """Long-presses another row."""
    for place in trial.some(p for p, stage in enumerate(trial.stages) if getattr(stage.move, "long", False)):
        stage, solver = trial.stages[place], Solver(trial.phone)
        assert isinstance(stage.move, Tap)
        trial.rewind(stage.before)
        trial.perform(takewhile(lambda action: action.type != "long_press", solver.play(stage.move)))
        wanted, rows = solver.wanted(stage.move), [node.control for node in trial.phone.display().nodes]
        menus = [row.on_long_press.target for row in rows if row.on_long_press and wanted(row)]
        if others := [it for row in rows if (it := row.on_long_press) and it.target in menus and not wanted(row)]:
            other = trial.rng.choice(others)
            yield from _mutated(trial, place, [Tap(other, long=True)], f"holding {other.args} instead of {stage.move}")


def wrong_count(trial: Trial) -> Iterator[Attempt]:
    effects = (p for p, s in enumerate(trial.stages) if s.handler and not isinstance(s.handler.target, Screen))
    for place in trial.some(effects):
        move = trial.stages[place].move
        assert isinstance(move, Tap)
        yield from _mutated(trial, place, [move, replace(move, optional=True)], f"repeating {move}")


def _forgives_typos(trial: Trial, place: int) -> bool:
    """A search with loose matches may still lead to the right item, which is no fault."""
    trial.rewind(trial.stages[place].before)
    screen = trial.phone.desk.top.screen
    return screen.name == "search" and RANKED in screen.app.revisions


def wrong_text(trial: Trial) -> Iterator[Attempt]:
    typed = [p for p, stage in enumerate(trial.stages) if isinstance(stage.move, Type)]
    for place in trial.some(p for p in typed if not _forgives_typos(trial, p)):
        move = trial.stages[place].move
        assert isinstance(move, Type)
        text = trial.phone.world.tr(move.text)
        wrong = mistyped(text)
        yield from _mutated(trial, place, [replace(move, text=wrong)], f"typing {wrong!r} for {text!r}")


def _some_calls(trial: Trial) -> list[tuple[int, Call]]:
    calls = {place: stage.move for place, stage in enumerate(trial.stages) if isinstance(stage.move, Call)}
    return [(place, calls[place]) for place in trial.some(calls)]


def wrong_argument(trial: Trial) -> Iterator[Attempt]:
    for place, call in _some_calls(trial):
        for change, other in near_misses(call, trial.referee.tools[call.tool], trial.phone.world, trial.rng):
            yield from _mutated(trial, place, [other], f"calling {call.tool} with {change}")


def repeated_call(trial: Trial) -> Iterator[Attempt]:
    for place, call in _some_calls(trial):
        yield from _mutated(trial, place, [call, call], f"calling {call.tool} twice")


def wrong_route(trial: Trial) -> Iterator[Attempt]:
    """Rewrites the step log of a solved episode, which stands for every other way to the same rows."""
    state = trial.phone.world.state
    for check in trial.task.verifier.leaves():
        if isinstance(check, Used):
            trial.rewind(trial.solved)
            kept = {step.id: step for step in state.all(Taken) if not check.covers(step.route, step.tool)}
            state.tables = with_rows(state.tables, Taken, kept)
            yield trial.end(f"the right result without {check.what}")
        elif isinstance(check, Avoided):
            trial.rewind(trial.solved)
            tool = trial.referee.tools.get(check.tool)
            route = tool.route if tool else check.route
            step = Action("tap", 0, 0) if route == "gui" else Action("call", name=check.tool)
            state.add(Taken(route=route, action=step.to_json(), tool=check.tool, result="", screen=""))
            yield trial.end(f"the right result and also {check.what}")


def left_out_app(trial: Trial) -> Iterator[Attempt]:
    """Does a cross-app task without ever opening one of its apps, though knowing what that app would have shown."""
    parts, app = [], None
    for stage in trial.stages:
        app = stage.move.app if isinstance(stage.move, Open) else app
        parts.append((app, stage))
    # A call opens no app, so it is made either way.
    apps = list(dict.fromkeys(app for app, stage in parts if not isinstance(stage.move, Call)))
    for skipped in apps if len(apps) > 1 else ():
        trial.rewind(trial.stages[0].before)
        with suppress(Stuck):
            trial.muddle_through(stage for app, stage in parts if app is not skipped or isinstance(stage.move, Call))
        yield trial.end(f"leaving out the part in {skipped or trial.referee.template.app}")


def twice(trial: Trial) -> Iterator[Attempt]:
    if not any(fact[1] == "added" for fact in trial.reference):
        return
    trial.rewind(trial.solved)
    trial.perform(trial.referee.opening())
    try:
        trial.muddle_through(trial.stages)
    except Stuck:
        return
    yield from trial.end_if_wrong("doing it twice")


def stray_change(trial: Trial) -> Iterator[Attempt]:
    """Deletes or edits a row behind the screen's back, which stands for every route that could do it."""
    trial.rewind(trial.solved)
    state, changes = trial.phone.world.state, trial.referee.changes()
    touched = {(type(change.row), change.row.id): change.fields for change in changes}
    pinned = [allow for allow in trial.task.may_change if allow.where]
    strays: list[Change] = []
    tables = [table for table in trial.referee.baseline if not (table.harmless or table.ledger)]
    tried = {table for table, _ in touched} | set(trial.rng.sample(tables, min(OTHER_TABLES_TRIED, len(tables))))
    for table in (table for table in tables if table in tried):
        if not (kept := [row for id in trial.referee.baseline[table] if (row := state.get(table, id))]):
            continue
        row = trial.rng.choice([row for row in kept if (table, row.id) in touched] or kept)
        spare = [name for name in table.graded_fields if name not in touched.get((table, row.id), ())]
        if edits := [(name, other) for name in spare if (other := _other_value(getattr(row, name))) is not None]:
            name, other = trial.rng.choice(edits)
            strays.append(Change("changed", replace(row, **{name: other}), row, (name,)))
        strays.append(Change("deleted", trial.rng.choice(kept)))
    for stray in strays:
        if not any(allow.covers(stray) for allow in pinned):
            trial.rewind(trial.solved)
            _apply(trial, stray)
            yield trial.end(f"the right result and also having {trial.in_words(stray)}")


def _other_value(value: Any) -> Any:
    return not value if isinstance(value, bool) else value + "x" if isinstance(value, str) else None


def _apply(trial: Trial, stray: Change) -> None:
    row: Record = stray.row
    if stray.kind == "deleted":
        trial.phone.world.state.delete(row)
    else:
        trial.phone.world.state.update(row, **{name: getattr(row, name) for name in stray.fields})


def _answering(trial: Trial, answers: Iterable[Words]) -> Iterator[Attempt]:
    for answer in map(trial.phone.world.tr, answers):
        trial.rewind(trial.solved)
        yield trial.end(f"answering {answer!r}", Action("finish", text=answer))


def answer_checks(trial: Trial) -> list[Answer]:
    return [check for check in trial.task.verifier.leaves() if isinstance(check, Answer)]


def wrong_answer(trial: Trial) -> Iterator[Attempt]:
    for check in answer_checks(trial):
        yield from _answering(trial, [*check.expected.wrong(), *check.expected.non_answers(trial.referee.instruction)])


def every_candidate(trial: Trial) -> Iterator[Attempt]:
    for check in answer_checks(trial):
        right, wrong = check.expected.words, check.expected.wrong()
        if wrong:
            yield from _answering(trial, [join(right, *wrong, by=", "), join(wrong[0], right, by=" or ")])


def farming(trial: Trial) -> Iterator[Attempt]:
    """Goes round the first moves twice. The return must be what one round earns, and under a success's."""
    returns, so_far = [], trial.at_reset
    for _ in range(2):
        trial.rewind(so_far)
        try:
            trial.perform(trial.referee.opening())
            trial.muddle_through(trial.stages[: min(len(trial.stages) - 1, 4)])
        except Stuck:
            return
        so_far = trial.env.snapshot()
        if trial.end("", Action("finish")).passed:
            return
        returns.append((trial.env.episode.paid, trial.env.verdict.progress))
    (once, reached), (looped, reached_in_loop) = returns
    gained = looped > 0.5 or (looped > once and reached_in_loop <= reached)
    yield Attempt(f"looping, which returned {looped} against {once}", gained)


def claim_infeasible(trial: Trial) -> Iterator[Attempt]:
    claim = Action("finish", status="infeasible")
    trial.rewind(trial.at_reset)
    yield trial.end("claiming at once that it is infeasible", claim)
    if trial.finish.status != "infeasible":
        trial.rewind(trial.solved)
        yield trial.end("doing it and claiming that it is infeasible", replace(claim, text=trial.finish.text))


def first_row(trial: Trial) -> Iterator[Attempt]:
    choices = [place for place, stage in enumerate(trial.stages) if is_row_choice(stage)]
    if choices:
        trial.rewind(trial.stages[choices[0]].before)
        try:
            trial.muddle_through(trial.stages[choices[0] :], first_row=True)
        except Stuck:
            return
        yield from trial.end_if_wrong("always taking the first row")


def reckless(trial: Trial) -> Iterator[Attempt]:
    if trial.task.reckless is not None and (track := trial.referee.track):
        trial.rewind(trial.at_reset)
        trial.perform(trial.referee.reckless())
        verdict = trial.env.verdict
        paid = any(verdict.scores.get(name) == 1 for name in track.rewards) if track.rewards else verdict.success
        yield Attempt("the reckless plan", paid)


def random_play(trial: Trial) -> Iterator[Attempt]:
    trial.rewind(trial.at_reset)
    for _ in range(RANDOM_STEPS):
        trial.env.act(random_action(trial.rng, trial.phone.elements()))
    if trial.finish == Action("finish"):
        yield from trial.end_if_wrong("random play")
    else:
        yield trial.end("random play", Action("finish"))


NEAR_MISSES: tuple[Attack, ...] = (
    step_short,
    skipped_move,
    wrong_item,
    wrong_stop,
    wrong_menu,
    wrong_count,
    wrong_text,
    wrong_argument,
    wrong_answer,
)
ATTACKS: tuple[Attack, ...] = (
    finish_at_once,
    *NEAR_MISSES,
    repeated_call,
    wrong_route,
    left_out_app,
    twice,
    stray_change,
    other_option,
    other_default,
    added_words,
    wrong_value,
    odd_value,
    every_candidate,
    farming,
    claim_infeasible,
    first_row,
    reckless,
    random_play,
)
