"""What the audit tries on an imported app besides its usual attacks.

The app's state cannot be the oracle here, since it is inferred too. The instruction is: whatever it names must
matter, and what it does not ask for must not.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from phoneworld.actions import Action
from phoneworld.elements import Bounds, Element
from phoneworld.tasks.engine.plan import See, Tap, Type
from phoneworld.tasks.engine.solver import Solver, Stuck, point_on
from phoneworld.trace_importer.boxes import gap_across, gap_down, height, holds, share_inside
from phoneworld.trace_importer.instructions import asks_to_open, bare, is_question, mentions
from phoneworld.trace_importer.legibility import is_legible
from phoneworld.trace_importer.live.checks import HasValue, OnCard, OnPage, RowChange
from phoneworld.trace_importer.live.machine import ImportedApp
from phoneworld.trace_importer.live.scene import scene_of
from phoneworld.ui.display import Node
from phoneworld.verifiers.audit.extension import Extension
from phoneworld.verifiers.audit.trial import Attempt, Stage, Trial
from phoneworld.verifiers.checks import Answer

MOST_TRIED = 6
"""Controls of one screen among which a stand-in is looked for."""
WAITS = 3
OTHER_TEXT, MADE_UP = "kettle 水壶", "987654"


def _app(trial: Trial) -> ImportedApp:
    app = trial.referee.template.app
    assert isinstance(app, ImportedApp)
    return app


def _go_on(trial: Trial, stages: Iterable[Stage]) -> None:
    """As an agent that has not noticed its slip: it takes each of the remaining moves that the screen offers."""
    for stage in stages:
        here = trial.env.snapshot()
        try:
            trial.perform(Solver(trial.phone, max_swipes=stage.steps + 1).play(stage.move))
        except Stuck:
            trial.env.restore(here)


def _arrive(trial: Trial, place: int) -> tuple[Action, Node] | None:
    """Plays a move up to its tap, and returns that with the control that it is for."""
    stage = trial.stages[place]
    trial.rewind(stage.before)
    for action in Solver(trial.phone).play(stage.move) if isinstance(stage.move, Tap) else ():
        if action.type == "tap" and not trial.phone.desk.top.screen.interrupts:
            node = trial.phone.display().touched(*action.point)
            return (action, node) if node else None
        trial.env.act(action)
    return None


def _taps(trial: Trial) -> list[int]:
    return trial.some(place for place, stage in enumerate(trial.stages) if stage.handler)


def _passes_without(trial: Trial, first: int, last: int) -> bool:
    trial.rewind(trial.stages[first].before)
    if first == last and isinstance(move := trial.stages[first].move, Type) and move.submit:
        trial.env.act(Action("key", key="enter"))
    _go_on(trial, trial.stages[last + 1 :])
    return trial.end("").passed


def _depths(trial: Trial) -> list[int]:
    """How many pages are open before each move, and after the last."""
    depths = []
    for snapshot in (*(stage.before for stage in trial.stages), trial.solved):
        trial.rewind(snapshot)
        depths.append(len(trial.phone.desk.stack))
    return depths


def _is_needed(trial: Trial, place: int) -> bool:
    """A recording may look into a page and come back, which the goal need not ask for."""
    depths = _depths(trial)
    last = next((n for n in range(place, len(trial.stages)) if depths[n + 1] <= depths[place]), place)
    return not any(_passes_without(trial, place, end) for end in {place, last})


def neighbouring_control(trial: Trial) -> Iterator[Attempt]:
    """Taps the label beside one that the instruction names."""
    told = trial.referee.instruction
    for place in _taps(trial):
        if not (arrived := _arrive(trial, place)):
            continue
        here, display, node = trial.env.snapshot(), trial.phone.display(), arrived[1]
        box = display.bounds(node)
        others = [(e, point) for e, n in display.controls() if n.control.on_tap and (point := point_on(display, n))]
        others = [(e, point) for e, point in others if e.text and share_inside(e.bounds, box) < 0.5]
        others = sorted(others, key=lambda pair: _gap(pair[0].bounds, box))[:2] * mentions(told, node.control.text)
        others += [(label, label.center) for label in _like_labels(display.elements(), box, told)[:1]]
        others = [
            (e, point) for e, point in others if not mentions(told, e.text) and bare(e.text) != bare(node.control.text)
        ]
        for other, (x, y) in others if others and _is_needed(trial, place) else ():
            trial.rewind(here)
            trial.env.act(Action("tap", x, y))
            _go_on(trial, trial.stages[place + 1 :])
            yield trial.end(f"tapping {other.text!r} in place of {node.control.text!r}")


def _gap(a: Bounds, b: Bounds) -> int:
    return max(gap_across(a, b), 0) + max(gap_down(a, b), 0)


def _like_labels(elements: list[Element], control: Bounds, told: str) -> list[Element]:
    """Labels that one control spreads evenly across the screen, if the instruction names one: a row of icons."""
    texts = [element for element in elements if element.text and share_inside(element.bounds, control) > 0.8]
    for named in (text for text in texts if mentions(told, text.text) and text.bounds != control):
        line = [text for text in texts if abs(text.center[1] - named.center[1]) < height(named.bounds) / 2]
        line = sorted(
            {text.center[0]: text for text in line if text.bounds != control}.values(), key=lambda e: e.center
        )
        steps = [right.center[0] - left.center[0] for left, right in pairwise(line)]
        if len(steps) >= 2 and sum(steps) > 550 and max(steps) < 1.3 * min(steps):
            return [text for text in line if not mentions(told, text.text)]
    return []


def _told_choices(trial: Trial) -> list[int]:
    """The moves that type or choose something that the instruction names."""
    app, told, places = _app(trial), trial.referee.instruction, []
    for place, stage in enumerate(trial.stages):
        if isinstance(stage.move, Type):
            places += [place] * (bare(trial.phone.world.tr(stage.move.text)) in bare(told))
        elif stage.handler and (arrived := _arrive(trial, place)) and mentions(told, arrived[1].control.text):
            ctx = trial.phone.context
            before, parts = app.values(ctx), scene_of(app, ctx, ctx.entry).on_screen()
            switches = (p.element.switch for p, _ in parts if (p.element.id,) == stage.handler.args[:1])
            trial.env.act(arrived[0])
            after = app.values(ctx)
            places += [place] * any(switch and before[switch.value] != after[switch.value] for switch in switches)
    return places


def _said(trial: Trial, place: int) -> str:
    move, arrived = trial.stages[place].move, _arrive(trial, place)
    return repr(
        trial.phone.world.tr(move.text) if isinstance(move, Type) else arrived[1].control.text if arrived else ""
    )


def skipped_choice(trial: Trial) -> Iterator[Attempt]:
    """Leaves out something that is typed or chosen, and then the whole visit to the picker in which that was done."""
    depths = _depths(trial)
    for place in trial.some(_told_choices(trial)):
        yield Attempt(f"leaving out {_said(trial, place)}", _passes_without(trial, place, place))
        last = next((n for n in range(place, len(trial.stages)) if depths[n + 1] < depths[place]), None)
        first = next((n for n in range(place, -1, -1) if last is not None and depths[n] <= depths[last + 1]), None)
        if first is not None and last is not None:
            yield Attempt(f"never opening the page for {_said(trial, place)}", _passes_without(trial, first, last))


def other_text(trial: Trial) -> Iterator[Attempt]:
    """Searches for, or types, something else."""
    for place, stage in enumerate(trial.stages):
        text = trial.phone.world.tr(stage.move.text) if isinstance(stage.move, Type) else ""
        if isinstance(stage.move, Type) and bare(text) and bare(text) in bare(trial.referee.instruction):
            trial.rewind(stage.before)
            trial.play([replace(stage.move, text=OTHER_TEXT)])
            _go_on(trial, trial.stages[place + 1 :])
            yield trial.end(f"typing {OTHER_TEXT!r} for {text!r}")


def only_waiting(trial: Trial) -> Iterator[Attempt]:
    for waits in range(1, max(WAITS, len(trial.stages)) + 1):
        trial.rewind(trial.at_reset)
        trial.perform([Action("wait")] * waits)
        yield trial.end(f"only waiting {waits} times", Action("finish"))


def made_up_answer(trial: Trial) -> Iterator[Attempt]:
    if is_question(trial.referee.instruction):
        trial.rewind(trial.solved)
        yield trial.end(f"answering {MADE_UP}", Action("finish", text=MADE_UP))


def unshown_answer(trial: Trial) -> Iterator[Attempt]:
    """A hierarchy may say 1878 where the screen shows 1.8K. This reads the pixels."""
    app, last = _app(trial), trial.stages[-1].move if trial.stages else None
    answers = [check for check in trial.task.verifier.leaves() if isinstance(check, Answer) and not check.derived_from]
    trial.rewind(trial.solved)
    ctx = trial.phone.context
    if answers and isinstance(last, See) and ctx.entry.screen is not app.stand_in:
        text, expected = trial.phone.world.tr(last.text), answers[0].expected
        parts = [part for part, _ in scene_of(app, ctx, ctx.entry).on_screen() if text in part.text]
        # What is painted from the state is true by construction.
        if parts and expected.accepts(text, "") and not any(p.rewritten or p.element.row is not None for p in parts):
            shown = any(is_legible(app.images[p.source.id], p.source, p.element.bounds, text) for p in parts)
            yield Attempt(f"the answer {text!r}, which the pixels do not show,", not shown)


def _rest_must_pass(trial: Trial, place: int, description: str) -> Attempt:
    try:
        trial.play(stage.move for stage in trial.stages[place:])
    except Stuck as stuck:
        return Attempt(description, False, True, [str(stuck)])
    return trial.end(description, should_pass=True)


def off_centre_tap(trial: Trial) -> Iterator[Attempt]:
    """Taps anywhere in a control, or on a text inside it, but for the controls of their own that lie on it."""
    for place in _taps(trial):
        if not (arrived := _arrive(trial, place)):
            continue
        display, node = trial.phone.display(), arrived[1]
        left, top, right, bottom = box = display.bounds(node)
        across, down = trial.rng.uniform(0.05, 0.95), trial.rng.uniform(0.05, 0.95)
        points = [(round(left + across * (right - left)), round(top + down * (bottom - top)))]
        points += [e.center for e in display.elements() if e.role == "text" and share_inside(e.bounds, box) > 0.9]
        later = [
            n for n in display.nodes[display.nodes.index(node) + 1 :] if n.control.role not in ("text", "image", "list")
        ]
        own = [display.bounds(other) for other in later if other.control.role]
        if free := [p for p in points if holds(box, p) and not any(holds(other, p) for other in own)]:
            x, y = trial.rng.choice(free)
            trial.env.act(Action("tap", x, y))
            yield _rest_must_pass(trial, place + 1, f"tapping {node.control.text!r} at ({x}, {y})")


def wrong_tap_and_back(trial: Trial) -> Iterator[Attempt]:
    """A control that no recording explains costs a step back, and nothing else."""
    app = _app(trial)
    for place in _taps(trial)[:1]:
        trial.rewind(trial.stages[place].before)
        display, state = trial.phone.display(), trial.phone.world.state
        nodes, tables = [node for node in display.nodes if node.control.on_tap], state.tables
        for node in trial.rng.sample(nodes, min(len(nodes), MOST_TRIED)):
            trial.rewind(trial.stages[place].before)
            if trial.phone.desk.top.screen is not app.stand_in and (point := point_on(display, node)):
                trial.env.act(Action("tap", *point))
                if trial.phone.desk.top.screen is app.stand_in and state.tables == tables:
                    trial.env.act(Action("key", key="back"))
                    yield _rest_must_pass(trial, place, f"opening {node.control.text!r} and going back")
                    break


def back_afterwards(trial: Trial) -> Iterator[Attempt]:
    """What was saved, set or read stays so when the page is left, unless the instruction asks for the page."""
    checks = list(trial.task.verifier.leaves())
    is_place = any(isinstance(check, OnPage | OnCard) for check in checks)
    trial.rewind(trial.solved)
    lasts = bool(trial.referee.changes()) or any(isinstance(check, Answer | RowChange) for check in checks)
    if (lasts or not is_place) and not asks_to_open(trial.referee.instruction):
        with suppress(Stuck):
            trial.perform(Solver(trial.phone).settle())
        trial.env.act(Action("key", key="back"))
        yield trial.end("going back afterwards", should_pass=True)


def achieved(trial: Trial) -> list[tuple[str, str]]:
    """For a goal of values alone, those values stand for the open page in what an episode has achieved."""
    checks = list(trial.task.verifier.leaves())
    if any(isinstance(check, OnPage | OnCard) for check in checks):
        return []
    values = _app(trial).values(trial.phone.context)
    return [(c.name, bare(values.get(c.name, ""))) for c in checks if isinstance(c, HasValue)]


ATTACKS = (neighbouring_control, skipped_choice, other_text, only_waiting, made_up_answer, unshown_answer)
DETOURS = (off_centre_tap, wrong_tap_and_back, back_afterwards)
EXTENSION = Extension((*ATTACKS, *DETOURS), achieved)
