"""From the tasks of `app.json` to templates with verifiers and plans."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

from phoneworld.actions import SCALE, Action
from phoneworld.errors import InputError
from phoneworld.language import Say, Words
from phoneworld.phone import Context, Do, World
from phoneworld.tasks import Act, Move, Press, See, Tap, Task, Type
from phoneworld.tasks.engine.task import Template
from phoneworld.trace_importer import spec as model
from phoneworld.trace_importer.live import inputs
from phoneworld.trace_importer.live.checks import HasValue, NoAnswer, OnCard, OnPage, RowChange, Then, shows
from phoneworld.trace_importer.live.machine import RECORDING, ImportedApp, app_of
from phoneworld.trace_importer.live.navigation import NO_ROW, show
from phoneworld.trace_importer.live.scene import placement
from phoneworld.trace_importer.live.tables import Item, agrees
from phoneworld.trace_importer.placeholders import fill, fill_all
from phoneworld.verifiers import (
    Allow,
    Answer,
    AnyOf,
    Check,
    Holds,
    Name,
    Number,
    Saw,
    Time,
)
from phoneworld.verifiers.answers import Expected, shown_answer

Slots = Mapping[str, str]


def template_of(app: ImportedApp, task: model.Task, id: str | None = None) -> Template:
    """`id` replaces the task's own, which still decides what a seed draws."""
    return Template(id or task.id, app, partial(_draw, app, task), task.level, task.split, summary=task.kind)


def _draw(app: ImportedApp, task: model.Task, world: World, _: Random) -> Task:
    rng = world.random(task.id)
    case = rng.choice(task.cases)
    try:
        return task_of(app, case, draw_slots(case, rng), world)
    except (LookupError, ValueError, ArithmeticError) as error:
        raise InputError(f"the task {task.id} cannot be set: {error}", model.APP_FILE) from None


def draw_slots(case: model.Case, rng: Random) -> dict[str, str]:
    return {name: text for group in case.slots for name, text in rng.choice(group).items()}


def task_of(app: ImportedApp, case: model.Case, slots: Slots, world: World) -> Task:
    start, wording = case.start, case.instruction
    fill_state(app, start, world)
    instruction: Words = (
        fill(wording, slots) if isinstance(wording, str) else Say(fill(wording.zh, slots), fill(wording.en, slots))
    )
    return Task(
        instruction=instruction,
        verifier=_verifier(app, case.goal, slots, world),
        solution=_submitting([_move(app, step, slots, world) for step in case.steps]),
        may_change=[Allow(app.store.tables.settings, edit=True, name=name) for name in case.goal.free],
        user_knows=fill(case.user_knows, slots),
        start=Do(begin, *start.via, start.screen) if start.screen else None,
    )


def fill_state(app: ImportedApp, start: model.Start, world: World) -> None:
    app.store.fill_rows(world.state, start.rows)
    app.store.write(world.state, start.values | {RECORDING: start.recording})


def begin(ctx: Context, *looks: str) -> None:
    app, last = app_of(ctx), looks[-1]
    for look in filter(None, (*(looks[:-1] or [app.looks[last].under]), last)):
        show(ctx, look)
    if app.page_of[last].outside:
        ctx.desk = ctx.desk.with_stack(ctx.desk.stack[-1:])


def _row(app: ImportedApp, world: World, cells: Mapping[str, str]) -> Item:
    for row in world.state.all(app.store.tables.rows):
        if agrees(dict(row.cells), cells):
            return row
    raise LookupError(f"no row has {cells}")


def _submitting(moves: list[Move]) -> list[Move]:
    """Typing and the Enter after it become one move, since Enter needs the field to have the focus still."""
    joined: list[Move] = []
    for move in moves:
        if move == Press("enter") and joined and isinstance(last := joined[-1], Type) and not last.submit:
            joined[-1] = replace(last, submit=True)
        else:
            joined.append(move)
    return joined


def _path(app: ImportedApp, step: model.Step, world: World) -> list[int]:
    """A step's points on this phone, which letterboxes an app that was recorded on a screen turned the other way."""
    _, margins = placement(app.looks[app.spec.start].size, world.screen)
    shares = [margin / side for margin, side in zip(margins, world.screen, strict=True)]
    return [round(share * SCALE + at * (1 - 2 * share)) for at, share in zip(step.path, cycle(shares))]


def _move(app: ImportedApp, step: model.Step, slots: Slots, world: World) -> Move:
    on, text, path = fill(step.on, slots), fill(step.text, slots), _path(app, step, world)
    match step.gesture:
        case "tap" | "long_press" | "type" if step.path:
            typed = text if step.gesture == "type" else None
            return Act(Action(step.gesture, path[0], path[1], text=typed, clear=typed is not None))
        case "tap" | "long_press":
            row, is_long = _row(app, world, fill_all(step.row, slots)).id if step.row else NO_ROW, step.gesture != "tap"
            if on and on not in app.names.ids:
                return Tap(app.names.control(on) or on, long=is_long)
            return Tap(Do(inputs.hold if is_long else inputs.touch, on, row), long=is_long) if on else Press("back")
        case "type":
            field = None if on in app.names.ids else app.names.field(on)
            return Type(field.id if field else on, text)
        case "see":
            return See(text)
        case "enter" | "back" | "home" | "recents":
            return Press(step.gesture)
        case "open_app" | "close_app":
            return Act(Action(step.gesture, app=text or app.spec.name))
        case "wait":
            return Act(Action("wait"))
    x, y, x2, y2 = path
    return Act(Action("swipe", x, y, x2, y2))


def _verifier(app: ImportedApp, goal: model.Goal, slots: Slots, world: World) -> Check:
    changes: list[Check] = []
    ending: list[Check] = []
    for name, text in fill_all(goal.values, slots).items():
        name = app.names.value(name) or name
        (changes if name in app.spec.settings else ending).append(HasValue(app.store, name, text))
    for row in goal.rows:
        old = None if row.was is None else _row(app, world, fill_all(row.was, slots))
        now = None if row.now is None else fill_all(row.now, slots)
        changes.append(RowChange(app.store, row.table, old, now, fill_all(row.has, slots)))
    if goal.page:
        ending.append(OnPage(app, app.names.page(goal.page) or goal.page))
    if goal.card:
        ending.append(OnCard(app, fill(goal.card, slots)))
    if goal.screen:
        ending.append(Holds(f"the page is as on screen {goal.screen}", partial(shows, app, app.looks[goal.screen])))
    if answer := goal.answer:
        sources = tuple(fill(text, slots) for text in answer.derived_from)
        answered = Answer(_expected(answer, slots), sources)
        shown = [HasValue(app.store, name, text) for name, text in answer.unless.items()]
        changes.append(AnyOf(answered, Then([], [*shown, NoAnswer()])) if shown else answered)
        ending += [] if goal.page or goal.values else [_evidence(app, sources or (fill(answer.text, slots),))]
    return Then(changes, ending)


def _evidence(app: ImportedApp, texts: tuple[str, ...]) -> Check:
    """`Saw` passes over fields, but a form that opens with a row's cells does show them."""
    columns = (name for table in app.spec.tables.values() for name in table.columns)
    in_forms = [HasValue(app.store, name, texts[0]) for name in columns if app.spec.values.get(name) == ""]
    return AnyOf(Saw(*texts), *in_forms) if in_forms else Saw(*texts)


def _expected(answer: model.Answer, slots: Slots) -> Expected:
    text = fill(answer.text, slots)
    if answer.kind == "shown":
        return shown_answer(text, answer.among)
    if answer.kind == "time":
        hour, minute = text.split(":")
        return Time(int(hour) * 60 + int(minute))
    return Number(text.replace(",", "")) if answer.kind == "number" else Name(text, answer.among)
