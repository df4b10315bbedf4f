"""Each successful recording's own goal: the state in which replaying it leaves the app."""

import re
from collections import defaultdict

from phoneworld.state import Change, diff
from phoneworld.trace_importer.fidelity import Fidelity, replay, start_of
from phoneworld.trace_importer.generation.cases import Workshop, step_of
from phoneworld.trace_importer.generation.phrases import listed, quoted
from phoneworld.trace_importer.generation.samples import new_texts
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.inference.draft import Draft, Episode, Move
from phoneworld.trace_importer.inference.vocabulary import has_han, slug
from phoneworld.trace_importer.live.machine import ROWS
from phoneworld.trace_importer.live.tables import Item, Setting
from phoneworld.trace_importer.placeholders import fill, literal, slot
from phoneworld.trace_importer.player import Player
from phoneworld.trace_importer.recording import Skipped
from phoneworld.trace_importer.spec import Answer, Case, Goal, RowGoal, Step, Values
from phoneworld.verifiers.matching import normalised

MOST_REWORDED = 20
_QUESTION = re.compile(r"[?？]|\b(what|which|how many|how much|when|who)\b|多少|什么|哪|几")


def recorded_tasks(shop: Workshop, fidelity: Fidelity) -> list[Skipped]:
    """Also measures `fidelity`. Returns the successful recordings that give no task, each with the reason."""
    skipped, reworded = [], 0
    by_instruction: dict[str, list[tuple[Episode, Case]]] = defaultdict(list)
    for episode in shop.draft.episodes:
        shop.player.start(start_of(episode))
        before = shop.player.phone.world.state.tables
        whole = replay(shop.player, episode, fidelity)
        if not episode.has_goal:
            continue
        goal = _goal(shop, episode, diff(before, shop.player.phone.world.state.tables))
        if case := whole and _case(shop, episode, goal):
            shop.keep(f"recorded.{episode.name}", "recorded", [case])
            by_instruction[str(case.instruction)].append((episode, case))
            if reworded < MOST_REWORDED and (again := _with_new_texts(shop.draft, episode, case)):
                reworded += 1
                shop.add(f"like_{slug(episode.recording.episode)}", "new values", [again])
        else:
            file = f"{episode.recording.source}/{episode.recording.episode}"
            skipped.append(Skipped(file, f"its pages are used, but it gives no task: {_why_not(episode, whole)}"))
    for alike in by_instruction.values():
        if len({case.goal.model_dump_json() for _, case in alike}) > 1:
            for episode, case in alike:
                case.instruction = f"{case.instruction} {literal(_particulars(shop.draft, episode))}"
    return skipped


def _particulars(draft: Draft, episode: Episode) -> str:
    """Recordings of one instruction may end differently. Then it does not tell the goal, so this must."""
    choices, page = listed([quoted(label) for label in _choices(draft, episode)]), episode.looks[-1].page.name
    if has_han(episode.recording.instruction):
        return f"（这一次{f'选择{choices[0]}，' * bool(choices[0])}停在“{page}”页面。）"
    return f'(This time, {f"choose {choices[1]}, and " * bool(choices[1])}stop on the "{page}" page.)'


def _why_not(episode: Episode, whole: bool) -> str:
    if not whole:
        return "its actions do not replay from its first frame to its last"
    if not is_destination(episode.looks[-1].page):
        return "it ends on a launcher, splash, loading or blank screen, or in another app"
    return "it ends as it began"


def _goal(shop: Workshop, episode: Episode, changes: list[Change]) -> Goal:
    player, meanings, goal = shop.player, shop.draft.meanings, Goal()
    values, last = player.values, episode.looks[-1]
    for change in changes:
        if isinstance(change.row, Setting):
            goal.values[literal(change.row.name)] = literal(values[change.row.name])
        elif isinstance(change.row, Item):
            cells = _literal(dict(change.row.cells))
            old = _literal(dict(change.before.cells)) if isinstance(change.before, Item) else None
            was, now = {"added": (None, cells), "deleted": (cells, None), "changed": (old, cells)}[change.kind]
            goal.rows.append(RowGoal(table=change.row.of, was=was, now=now))
    if not is_destination(last.page) or player.look is None:
        return goal
    goal.page = last.page.id
    saved = {column for row in goal.rows for column in shop.spec.tables[row.table].columns}
    open_pages = {player.app.page(entry).id for entry in player.phone.desk.stack}
    for move in episode.moves:
        typed = move.item.element.field if move.item and move.link.gesture == "type" else None
        for name in filter(None, (typed, *move.link.set)):
            kind, shown = meanings[name].kind, name in player.look.values
            chosen = kind in ("item", "date", "tab") and (shown or meanings[name].page in open_pages)
            entered = (name == typed or move.way == "returns") and (shown or kind in ("field", "secret", "picked"))
            if values[name] and name not in saved and (chosen or entered):
                goal.values[literal(name)] = literal(values[name])
    for id in player.phone.desk.top.values.get(ROWS, ()) if not last.page.listing else ():
        if row := player.phone.world.state.get(Item, id):  # it is open on the last page
            goal.values |= {literal(name): literal(text) for name, text in row.cells if name in player.look.values}
    final = episode.moves[-1] if episode.moves else None
    if final and final.way == "stays" and final.link.to and final.link.gesture.startswith("swipe"):
        goal.screen = last.id
    goal.answer = _answer(episode)
    return goal


def _literal(cells: Values) -> Values:
    return {name: literal(text) for name, text in cells.items()}


def _answer(episode: Episode) -> Answer | None:
    """A recorded answer counts if a question asked for it and the last screen shows it."""
    finish, look = episode.recording.frames[-1].action, episode.looks[-1]
    text = (finish.text or "").strip() if finish else ""
    is_asked = 0 < len(text) <= 60 and _QUESTION.search(episode.recording.instruction.lower())
    if is_asked and any(text in item.text for item in look.items):
        return Answer(kind="number" if re.fullmatch(r"\d+(\.\d+)?", text) else "name", text=literal(text))
    return None


def _case(shop: Workshop, episode: Episode, goal: Goal) -> Case | None:
    if not (goal.page or goal.values or goal.rows):
        return None
    choices = _choices(shop.draft, episode)
    case = Case(
        instruction=literal(_instruction(episode)),
        user_knows=literal(f"Choose {'; '.join(choices)}.") if choices else "",
        start=start_of(episode),
        steps=[],
        goal=goal,
    )
    inside = next(place for place, look in enumerate(episode.looks) if not look.page.outside)
    moves = [move for place, move in episode.move_at.items() if place >= inside]
    for steps in (_by_element(moves), _by_position(shop.player, moves)):
        case.steps = [Step(gesture="open_app")] * bool(inside) + steps
        if 2 * len(case.steps) + 8 >= len(episode.looks) and shop.player.solves(case, {}):
            return case
    return None


def _by_element(moves: list[Move]) -> list[Step]:
    steps = []
    for move in moves:
        only_focuses = move.link.gesture == "tap" and move.way == "stays" and move.item and move.item.element.field
        steps += [] if only_focuses else [step_of(move)]
        steps += [Step(gesture="enter")] if move.action.submit and move.way == "stays" else []
    return steps


def _by_position(player: Player, moves: list[Move]) -> list[Step]:
    steps = []
    for move in moves:
        action, step = player.as_shown(move.action, move.before.screen.size), step_of(move)
        touches = action.x is not None and not step.path
        steps.append(Step(gesture=step.gesture, text=step.text, path=action.point) if touches else step)
    return steps


def _instruction(episode: Episode) -> str:
    """As recorded, but for typed text that nothing else would tell."""
    text = episode.recording.instruction or f'Go to "{episode.looks[-1].page.name}".'
    typed = dict.fromkeys(move.link.text for move in episode.moves if move.link.gesture == "type")
    untold = [f'"{words}"' for words in typed if normalised(words) not in normalised(text)]
    return f"{text} (Type {', '.join(untold)}.)" if untold else text


def _choices(draft: Draft, episode: Episode) -> list[str]:
    """A recording often makes choices that its instruction leaves open. The user tells them when asked."""
    labels = [move.label for move in episode.moves if move.item and move.item.element.switch and move.link.to]
    labels += [
        fill(text, {}) for m in episode.moves for n, text in m.link.set.items() if draft.meanings[n].kind == "item"
    ]
    return list(dict.fromkeys(filter(None, labels)))


def _with_new_texts(draft: Draft, episode: Episode, case: Case) -> Case | None:
    """The same errand with other text in each field that takes any."""
    assert isinstance(case.instruction, str)
    guarded = {name for move in episode.moves for name in move.link.when if move.link.gesture != "type"}
    again, instruction = case.model_copy(deep=True), case.instruction
    for move in sorted(episode.moves, key=lambda move: -len(move.link.text)):
        name, old = move.item and move.item.element.field, literal(move.link.text)
        if name and old and old in instruction and name not in guarded and draft.meanings[name].kind == "field":
            instruction = instruction.replace(old, slot(name))
            again.slots.append([{name: text} for text in new_texts(move.link.text)])
            for step in again.steps:
                step.text = slot(name) if step.text == old else step.text
            for cells in (again.goal.values, *(row.now or {} for row in again.goal.rows)):
                cells.update({name: slot(name)} if name in cells else {})
    again.instruction = instruction
    return again if again.slots else None
