"""A log's episodes as it tells them, before any screenshot is opened or any point is scaled."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from phoneworld.dialects import Dialect
from phoneworld.errors import BadAction
from phoneworld.trace_importer.readers.logs.actions import Context, read_actions
from phoneworld.trace_importer.readers.logs.mapping import Mapping

MARKED = re.compile(
    r"(?<![a-z])(marked|annotat\w+|labell?ed|som|overlay|highlight\w*|draw(n|ed)?|vis|visuali[sz]\w+|grid"
    r"|crop(ped)?|thumb(nail)?|bbox|boxes|bounds)s?(?![a-z])"
)
"""In the name of a field, file or folder: an image that the agent drew on or cut."""
BEFORE = re.compile(r"(?<![a-z])(before|pre)(?![a-z])")
AFTER = re.compile(r"(?<![a-z])(after|post|next)(?![a-z])")


@dataclass
class Entry:
    """One step."""

    file: Path
    number: int | None = None
    image: str = ""
    """The screenshot that the action was taken on, as the log writes it."""
    image_after: str = ""
    action: Any = None
    failure: str = ""
    """The error that the log reports for the action."""
    damage: str = ""
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass
class LoggedEpisode:
    """An episode as its log tells it: one entry for each step."""

    entries: list[Entry]
    name: str = ""
    instruction: str = ""
    success: bool | None = None
    header: dict[str, Any] = field(default_factory=dict)


@dataclass
class Log:
    file: Path
    mapping: Mapping
    episodes: list[LoggedEpisode]
    format: str = "log"
    image_field: str = ""
    action_field: str = ""
    timing_known: bool = False
    """Otherwise `Entry.image` may turn out to be from after the action."""
    dialect: Dialect | None = None
    """Where a data set stores its dialect's settings."""
    folder: Path | None = None
    """Where a log is one file for each step: the folder that holds them all."""
    alone: bool = True
    """No other log lies in its folder."""
    notes: list[str] = field(default_factory=list)
    """What is left out of episodes that are still read."""

    @property
    def home(self) -> Path:
        return self.folder or self.file.parent


def kinds_of(action: Any, mapping: Mapping) -> list[str] | None:
    """The types of the actions in a field's value, or None if it cannot be read."""
    try:
        return [each.type for each in read_actions(action, Context(mapping))]
    except BadAction:
        return None


def is_finish(action: Any, mapping: Mapping) -> bool:
    return "finish" in (kinds_of(action, mapping) or ())


def step_numbers(entries: list[Entry]) -> list[int]:
    """The log's own numbers if they count steps, so that a missing one shows. Otherwise 1, 2, 3 and so on."""
    numbers: list[int] = []
    for entry in entries:
        numbers.append(entry.number if entry.number is not None else numbers[-1] + 1 if numbers else 0)
    rises = [later - earlier for earlier, later in pairwise(numbers)]
    counts = any(entry.number is not None for entry in entries) and (len(rises) < 2 or 1 in rises)
    return numbers if counts and min(rises, default=1) > 0 else list(range(1, len(entries) + 1))


def last_number(path: str) -> tuple[str, int | None]:
    """A path's pattern, with `#` for its last number, and that number."""
    found = re.fullmatch(r"(.*\D|)(\d{1,18})(\D*)", path[-1000:], re.DOTALL)
    return (f"{found[1]}#{found[3]}", int(found[2])) if found else (path[-1000:], None)
