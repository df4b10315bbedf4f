"""Turns an agent's own rows into episodes: one row a step, or a stream of events."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from phoneworld.errors import BadAction
from phoneworld.trace_importer.readers.fields import mended
from phoneworld.trace_importer.readers.logs import columns
from phoneworld.trace_importer.readers.logs.actions import Context, is_action, read_actions, verbs_of
from phoneworld.trace_importer.readers.logs.episodes import BEFORE, Entry, Log, LoggedEpisode, is_finish, kinds_of
from phoneworld.trace_importer.readers.logs.mapping import Mapping, ambiguous
from phoneworld.trace_importer.readers.logs.tables import Row, Table, is_image

_SUCCESS_NAMES = (
    *("success", "is_success", "is_successful", "successful", "succeeded", "task_success", "passed"),
    *("final_status", "status", "outcome", "result"),
)
_ERROR_NAMES = ("error", "error_message", "execution_error", "exception")
_ACTION_FIELDS = ("action", "action_type", "action_name", "tool", "tool_name")
_NO_ACTION = re.compile(
    r"thought|think|reason|plan|reflect|summar|log|info|debug|llm|model|result|message|usage|verif|assert|check"
)
"""In a row's `type`: it leaves the phone alone."""


def step_log(file: Path, tables: list[Table], mapping: Mapping) -> Log:
    """Raises `InputError` where the fields are ambiguous, or none holds actions."""
    rows = [row for table in tables for row in table.rows]
    before, after = columns.screenshot_fields(rows, mapping)
    action = columns.action_field(rows, mapping)
    if not action:
        names = ", ".join(columns.names_in(rows)[:12])
        problem = f"no field holds actions in a known form (the fields are {names}){_first_fault(rows, mapping)}"
        raise ambiguous(problem, "action", "FIELD")
    present = [*columns.names_in(rows), *(name for table in tables for name in table.header)]
    named = {
        key: columns.named_field(key, name, present)
        for key in ("step", "episode", "instruction", "success")
        if (name := getattr(mapping, key))
    }
    log = Log(file, mapping, [], image_field=next(iter(before + after), ""), action_field=action)
    log.timing_known = bool(after) or any(map(BEFORE.search, before))
    for table in tables:
        for name, group in _by_episode(table.rows, named).items():
            entries = [_entry(row, before, after, action, named, mapping) for row in group]
            for run in _runs(entries, named, mapping, shuffled=bool(name)):
                log.episodes.append(_episode(log, run, table, name, named))
    uses = Counter(episode.name for episode in log.episodes)
    for episode in log.episodes:
        episode.name = episode.name if uses[episode.name] == 1 else ""
    return log


def _first_fault(rows: list[Row], mapping: Mapping) -> str:
    try:
        for row in [row for row in rows if any(map(row.fields.get, _ACTION_FIELDS))][:1]:
            read_actions(row.data, Context(mapping))
    except BadAction as error:
        return f"; the first step has: {error}"
    return ""


def _value(fields: dict[str, Any], named: dict[str, str], key: str, usual: tuple[str, ...], read: Any) -> Any:
    return read(fields.get(named[key])) if key in named else columns.first_value(fields, usual, read)


def _by_episode(rows: list[Row], named: dict[str, str]) -> dict[str, list[Row]]:
    """A row that names no episode belongs to that of the row before it."""
    names = [_value(row.fields, named, "episode", columns.EPISODE_NAMES, columns.as_label) for row in rows]
    groups: dict[str, list[Row]] = defaultdict(list)
    current = next(filter(None, names), "")
    for row, name in zip(rows, names, strict=True):
        current = name or current
        groups[current].append(row)
    return groups


def _entry(
    row: Row, before: list[str], after: list[str], action: str, named: dict[str, str], mapping: Mapping
) -> Entry:
    number = _value(row.fields, named, "step", columns.STEP_NAMES, columns.as_number)
    image, image_after = (next(filter(is_image, map(row.fields.get, names)), None) or "" for names in (before, after))
    errors = (row.fields[name] for name in columns.by_name(row.fields, _ERROR_NAMES))
    failure = next((error for error in errors if isinstance(error, str) and error.lower() not in ("", "none")), "")
    value = columns.value_of(row, action, mapping) or None
    return Entry(
        row.file, row.number if number is None else number, image, image_after, value, failure, row.damage, row.fields
    )


def _runs(entries: list[Entry], named: dict[str, str], mapping: Mapping, shuffled: bool) -> list[list[Entry]]:
    """Episodes that were logged one after another: the numbers start again, the goal changes, or one has finished."""
    numbers = [entry.number for entry in entries if entry.number is not None]
    if shuffled and len(set(numbers)) == len(entries):
        return [sorted(entries, key=lambda entry: entry.number or 0)]
    goals = [_goal(entry.fields, named) for entry in entries]
    changes = sum(bool(first and second) and first != second for first, second in pairwise(goals))
    # An instruction that changes on most rows describes a step, not the task.
    goals_count = changes * 2 < sum(map(bool, goals)) - 1 and not numbers
    runs: list[list[Entry]] = [[]]
    last_number, last_goal, finished = None, None, False
    for entry, goal in zip(entries, goals, strict=True):
        # A reflection on a step may be logged after the next step's screenshot.
        number = entry.number if entry.image or entry.image_after or is_action(entry.action, mapping) else None
        restarts = number is not None and last_number is not None and number < last_number
        if (
            restarts
            or (goals_count and goal and last_goal and goal != last_goal)
            or (finished and entry.action and not is_finish(entry.action, mapping))
        ):
            # A row that opens an episode, with its goal, stands before its first step.
            opening = runs[-1].pop() if _opens_episode(runs[-1][-1], named, mapping) else None
            runs.append([opening] if opening else [])
            finished = False
        runs[-1].append(entry)
        last_number, last_goal = last_number if number is None else number, goal or last_goal
        finished = finished or (not numbers and is_finish(entry.action, mapping))
    return [run for run in runs if run]


def _opens_episode(entry: Entry, named: dict[str, str], mapping: Mapping) -> bool:
    return not (entry.image or _tries_to_act(entry, mapping)) and bool(_goal(entry.fields, named))


def _tries_to_act(entry: Entry, mapping: Mapping) -> bool:
    """Whether the entry tries to act. That is also true of an action that cannot be read, which must leave a gap."""
    is_named = entry.action is not None and any(map(entry.fields.get, _ACTION_FIELDS))
    return is_named or is_action(entry.action, mapping) or bool(verbs_of(entry.action, mapping))


def _goal(fields: dict[str, Any], named: dict[str, str]) -> str | None:
    if "instruction" in named and isinstance(text := fields.get(named["instruction"]), str):
        return mended(text).strip()
    goal: str | None = _value(fields, named, "instruction", columns.INSTRUCTION_NAMES, columns.as_instruction)
    return goal


def _episode(log: Log, entries: list[Entry], table: Table, name: str, named: dict[str, str]) -> LoggedEpisode:
    acting = [is_action(entry.action, log.mapping) for entry in entries]
    with_both = sum(
        bool(acts and (entry.image or entry.image_after)) for entry, acts in zip(entries, acting, strict=True)
    )
    is_stream = (
        bool(log.image_field)
        and with_both * 4 < sum(acting)
        and with_both < sum(bool(entry.image or entry.image_after) for entry in entries)
    )
    header = dict(table.header)
    steps: list[Entry] = []
    last_acting = max((place for place, acts in enumerate(acting) if acts), default=0)
    for place, entry in enumerate(entries):
        kind = entry.fields.get("type") if steps and place < last_acting else None
        is_step = entry.number is not None or "action" in entry.fields or "action_type" in entry.fields
        is_step |= isinstance(kind, str) and entry.action is not None and not _NO_ACTION.search(kind.lower())
        is_seen = entry.image or entry.image_after or entry.damage
        if is_seen or _tries_to_act(entry, log.mapping) or (is_step and not is_stream):
            steps.append(entry)
        else:
            header |= entry.fields
    if is_stream:
        steps, log.timing_known = _paired(steps, log.mapping), True
    _flag_failures(steps)
    # What every step says alike is a fact about the episode.
    told = [entry.fields for entry in steps if entry.fields]
    alike = {key: value for fields in told for key, value in fields.items() if value is not None}
    for key, value in (item for fields in told for item in fields.items()):
        if value is not None and alike.get(key, value) != value:
            del alike[key]
    outcome = header | {key: value for key, value in alike.items() if "task" in key or key == named.get("success")}
    last = told[-1] if told and "success" in named else {}
    success = _value(outcome | last, named, "success", _SUCCESS_NAMES, columns.as_outcome)
    name = name or _value(header, named, "episode", columns.EPISODE_NAMES, columns.as_label) or table.name
    return LoggedEpisode(steps, name, _goal(header, named) or _goal(alike, named) or "", success, alike | header)


def _paired(events: list[Entry], mapping: Mapping) -> list[Entry]:
    """In a stream, an action belongs to the latest screenshot."""
    steps: list[Entry] = []
    for previous, event in zip([None, *events], events, strict=False):
        acts = is_action(event.action, mapping) or not (event.image or event.image_after)
        if event.damage or (not acts and (not steps or steps[-1].action is not None or steps[-1].damage)):
            steps.append(
                replace(event, number=None, image=event.image or event.image_after, image_after="", action=None)
            )
        elif not acts:
            steps[-1].image = event.image or event.image_after
        elif not steps or (event.image and steps[-1].action is not None):
            steps.append(replace(event, number=None, action=[event.action]))
        else:
            step, done = steps[-1], steps[-1].action or []
            if not (done and previous and _repeats(previous, event, mapping)):
                step.action = [*done, event.action]
            elif not is_action(done[-1], mapping):
                done[-1] = event.action
            step.fields, step.failure = event.fields | step.fields, event.failure or step.failure
    for step in steps:
        step.action = step.action[0] if step.action and len(step.action) == 1 else step.action
    return steps


def _repeats(first: Entry, second: Entry, mapping: Mapping) -> bool:
    """Whether two events tell one action, such as its plan and its result."""
    one, other = (columns.reading_of(event.action, mapping) for event in (first, second))
    if one is None or other is None:
        return verbs_of(first.action, mapping) == verbs_of(second.action, mapping)
    if first.number != second.number or kinds_of(first.action, mapping) != kinds_of(second.action, mapping):
        return False
    forms = [(event.fields.keys(), *map(event.fields.get, ("event", "type", "phase"))) for event in (first, second)]
    return forms[0] != forms[1] or (one == other and first.number is not None)


def _flag_failures(steps: list[Entry]) -> None:
    """`"success": false` is about the action only if earlier actions can be true; otherwise it is about the task."""
    flags = [
        columns.first_value(entry.fields, ("success", "action_success", "ok", "status"), columns.as_outcome)
        for entry in steps
    ]
    if True in flags[:-1]:
        for entry, flag in zip(steps, flags, strict=True):
            entry.failure = entry.failure or ("the log says that it failed" if flag is False else "")
