"""Finds the lists of steps in a JSON or JSON Lines file, however they are nested."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.storage.files import IMAGE_SUFFIXES
from phoneworld.trace_importer.readers.logs.actions import is_action
from phoneworld.trace_importer.readers.logs.commands import is_absent, snake
from phoneworld.trace_importer.readers.logs.mapping import MAPPING_FILE, Mapping

MAX_DEPTH = 4
SAMPLE = 12
"""How many rows tell what a list holds."""
ACTION_NAME = re.compile(r"action|tool|function|command|operation|\bop\b|\bcode\b|\bevent\b")
_REPLY_NAME = re.compile(r"response|reply|predict|output|completion|answer|raw|content|result|label|ground_truth")
_STEP_LISTS = ("steps", "trajectory", "traj", "actions", "history")
_ASKERS = ("system", "user")
_NUMBERED = re.compile(r"[A-Za-z_ -]{0,10}(\d{1,6})")


@dataclass
class Row:
    data: dict[str, Any]
    file: Path
    number: int | None = None
    """From the row's key or its file's name."""
    damage: str = ""
    """Why its line could not be read."""

    @cached_property
    def fields(self) -> dict[str, Any]:
        fields = flattened(self.data)
        if not any(map(is_image, fields.values())) and (shown := last_image(self.data.get("messages"))):
            fields["messages.image"] = shown
        return fields


@dataclass
class Table:
    rows: list[Row]
    header: dict[str, Any] = field(default_factory=dict)
    """The fields of the objects around the rows."""
    name: str = ""


def field_name(path: str) -> str:
    return ".".join(map(snake, path.split(".")))


def flattened(data: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Every value by its dotted path in snake case, with the objects as well as what they hold."""
    fields = {}
    for key, value in data.items():
        fields[path := prefix + snake(key)] = value[0] if _is_one_image(value) else None if is_absent(value) else value
        if isinstance(value, dict) and path.count(".") < 2:
            fields |= flattened(value, f"{path}.")
    return fields


def _is_one_image(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 1 and is_image(value[0])


def is_image(value: Any) -> bool:
    """A file's name, or the image itself in Base64."""
    if not isinstance(value, str):
        return False
    return value.startswith(("data:image/", "iVBORw0KGgo", "/9j/")) or (
        len(value) < 1000 and "\n" not in value and value.rstrip().lower().endswith(IMAGE_SUFFIXES)
    )


def last_image(value: Any, depth: int = 0) -> str:
    """The last image in the messages that a model was sent, or in a part of one."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != "text"]
    if isinstance(value, list) and depth < 6:
        return next(filter(None, (last_image(item, depth + 1) for item in reversed(value))), "")
    return value if is_image(value) else ""


def tables_in(value: Any, file: Path, mapping: Mapping) -> list[Table]:
    """Each list of steps, with the fields around it. Lists with both actions and screenshots are preferred."""
    if mapping.steps is None:
        return _Search(file, mapping).tables(value, {}, 0)[1]
    tables = []
    for episode in value if isinstance(value, list) else [value]:
        fields = flattened(episode) if isinstance(episode, dict) else {}
        if rows := rows_of(fields.get(field_name(mapping.steps)), file):
            tables.append(Table(rows, fields))
    if not tables:
        raise InputError(f"has no list of steps in {mapping.steps!r}, which {MAPPING_FILE} names")
    return tables


def rows_of(value: Any, file: Path) -> list[Row]:
    """A list's items, or the values of an object whose keys are step numbers."""
    if isinstance(value, list):
        return [_row(item, file) for item in value]
    if isinstance(value, dict):
        numbered = {int(key[1]): item for name, item in value.items() if (key := _NUMBERED.fullmatch(name))}
        if len(numbered) * 2 > len(value) and all(isinstance(item, dict) for item in numbered.values()):
            return [Row(item, file, number) for number, item in sorted(numbered.items())]
    return []


def _row(item: Any, file: Path) -> Row:
    if isinstance(item, InputError):
        return Row({}, file, damage=item.reason)
    return Row(item if isinstance(item, dict) else {"action": item}, file)


def sample_of(rows: list[Row]) -> list[Row]:
    return rows if len(rows) <= SAMPLE else [*rows[: SAMPLE - 2], *rows[-2:]]


def rank(rows: list[Row], mapping: Mapping) -> int:
    """2 for rows with actions, and 1 more for rows with screenshots."""
    sample = sample_of(rows)
    images = any(is_image(value) for row in sample for value in row.fields.values())
    return images + 2 * any(is_action(value, mapping) for row in sample for value in _possible_actions(row, mapping))


def may_act(name: str, value: Any) -> bool:
    """Whether a field is worth trying as an action. A text must have a likely name, since any word could pass."""
    is_named = ACTION_NAME.search(name) or _REPLY_NAME.search(name)
    return bool(is_named) or (isinstance(value, dict) and any(ACTION_NAME.search(key) for key in value))


def _possible_actions(row: Row, mapping: Mapping) -> Iterator[Any]:
    if mapping.action:
        yield row.fields.get(field_name(mapping.action))
    yield row.data
    yield from (value for name, value in row.fields.items() if may_act(name, value))


def _is_prompt(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(turn, dict) and turn.get("role") in _ASKERS for turn in value)


class _Search:
    def __init__(self, file: Path, mapping: Mapping) -> None:
        self._file, self._mapping = file, mapping

    def tables(self, value: Any, header: dict[str, Any], depth: int) -> tuple[int, list[Table]]:
        """The best rank that is found, and the tables that have it."""
        if depth > MAX_DEPTH or not isinstance(value, list | dict):
            return 0, []
        if rows := rows_of(value, self._file):
            return self._in_rows(rows, header | (flattened(value) if isinstance(value, dict) else {}), depth)
        return self._in_object(value, header, depth) if isinstance(value, dict) else (0, [])

    def _in_rows(self, rows: list[Row], header: dict[str, Any], depth: int) -> tuple[int, list[Table]]:
        """The rows are steps, or else episodes that hold steps."""
        own = rank(rows, self._mapping)
        inner, found = max((self._in_object(row.data, {}, depth) for row in sample_of(rows)), key=lambda pair: pair[0])
        has_several = any(len(table.rows) > 1 for table in found)
        is_step = any(re.fullmatch(r"action|step(_id|_index|_num(ber)?)?", name) for name in rows[0].fields)
        if inner > max(own, 1) or (inner and not own) or (inner == own and has_several and not is_step):
            tables = [self._in_object(row.data, header, depth)[1] if not row.damage else [Table([row])] for row in rows]
            return inner, [table for each in tables for table in each]
        return own, [Table(rows, header)] if own else []

    def _in_object(self, data: dict[str, Any], header: dict[str, Any], depth: int) -> tuple[int, list[Table]]:
        header = header | flattened(data)
        if (rows := self._side_by_side(data)) and rank(rows, self._mapping) == 3:
            return 3, [Table(rows, header)]
        found = {key: self.tables(value, header, depth + 1) for key, value in data.items() if not _is_prompt(value)}
        best = max((own for own, _ in found.values()), default=0)
        found = {key: pair for key, pair in found.items() if pair[0] == best > 0}
        if usual := next((key for name in _STEP_LISTS for key in found if snake(key) == name), None):
            return found[usual]
        for key, (_, tables) in found.items():
            for table in tables if len(found) > 1 else ():
                table.name = table.name or key
        return best, [table for _, tables in found.values() for table in tables]

    def _side_by_side(self, data: dict[str, Any]) -> list[Row]:
        """A list of screenshots beside a list of actions."""
        lists = {key: value for key, value in data.items() if isinstance(value, list) and value}
        images = next((value for value in lists.values() if len(value) > 1 and is_image(value[0])), None)
        if images is None:
            return []
        lists = {key: value for key, value in lists.items() if abs(len(value) - len(images)) <= 1}
        return [Row(dict(zip(lists, values, strict=True)), self._file) for values in zip_longest(*lists.values())]
