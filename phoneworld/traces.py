"""The one trace format, for recordings, rollouts and training data: `trace.json` beside its images."""

import logging
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from phoneworld.actions import ALL_FIELDS, CHOICES, FLAGS, LIMITS, MAX_TEXT, Action
from phoneworld.spelling import nearest
from phoneworld.storage.files import read_json, resolve_inside, validate, write_json

TRACE_FILE = "trace.json"
TRACE_VERSION = 1
MAX_STEPS = 100_000
MISSPELT = 0.75
"""How like one of the format's keys another must be to count as a misspelling of it."""


def _stored_action(value: object) -> Action:
    """Files are read more kindly than an agent's actions: any letter case, and numbers and flags as strings."""
    if isinstance(value, dict):
        value = dict(value)
        for name, item in value.items():
            if not isinstance(item, str):
                continue
            word = item.strip().lower()
            if name == "type":
                value[name] = word
            elif name in LIMITS and word.removesuffix(".0").isdecimal() and len(word) < 12:
                value[name] = int(word.removesuffix(".0"))
            elif name in FLAGS and word in ("true", "false"):
                value[name] = word == "true"
    return Action.parse(value)


def _field_schema(name: str) -> dict[str, Any]:
    if name in LIMITS:
        return {"type": "integer", "minimum": 0, "maximum": LIMITS[name]}
    if name == "arguments":
        return {"type": "object"}
    if name in CHOICES:
        return {"enum": list(CHOICES[name])}
    return {"type": "boolean"} if name in FLAGS else {"type": "string", "maxLength": MAX_TEXT}


ACTION_SCHEMA = {
    "oneOf": [
        {
            "type": "object",
            "properties": {"type": {"const": kind}} | {name: _field_schema(name) for name in (*required, *optional)},
            "required": ["type", *required],
            "additionalProperties": False,
        }
        for kind, (required, optional) in ALL_FIELDS.items()
    ]
}
StoredAction = Annotated[
    Action, PlainValidator(_stored_action), PlainSerializer(Action.to_dict), WithJsonSchema(ACTION_SCHEMA)
]


class _Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _sort_out_other_keys(cls, data: Any) -> Any:
        """A misspelt key is refused. A recorder's own key, such as "device", is kept in `extra`."""
        if not isinstance(data, dict) or data.keys() <= cls.model_fields.keys():
            return data
        own = {key: value for key, value in data.items() if key not in cls.model_fields}
        absent = tuple(key for key in cls.model_fields if key not in data)
        for key in own:
            _check_own_key(str(key), tuple(cls.model_fields), absent)
        extra = data.get("extra") or {}
        if isinstance(extra, dict) and (repeated := own.keys() & extra.keys()):
            raise ValueError(f"the key {min(repeated)!r:.80} is repeated in 'extra'; keep one")
        return data | {"extra": own | extra} if isinstance(extra, dict) else data


@lru_cache(maxsize=1024)
def _check_own_key(key: str, known: tuple[str, ...], absent: tuple[str, ...]) -> None:
    # A lost `success` does the most harm: a failed episode would become training data.
    outcome = "success" if "succe" in key.casefold() and "success" in absent else None
    if meant := nearest(key, known, 0.9) or nearest(key, absent, MISSPELT) or outcome:
        raise ValueError(f"unknown key {key!r:.80}; did you mean {meant!r}? Keys of your own go in 'extra'")
    _report_own_key(key)


@lru_cache(maxsize=1024)
def _report_own_key(key: str) -> None:
    logging.getLogger("phoneworld").warning("%.80r is no key of %s, so it is only kept in 'extra'", key, TRACE_FILE)


class Step(_Part):
    """A screenshot and the action that was taken on it."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    screenshot: str = Field(min_length=1)
    """A path inside the episode's folder."""
    action: StoredAction | None = None
    hierarchy: str | None = None
    """The path of a uiautomator dump of this screenshot."""
    package: str | None = None
    reply: str | None = None
    """The model's raw reply that gave the action."""
    message: str | None = None
    """What the user or a tool answered to the action."""
    route: str | None = None
    """On a track: gui, tool, command or user."""
    error: str | None = None
    """Why the action was a bad one. With no `action`, it could not be read at all, and still cost a step."""
    extra: dict[str, Any] | None = None
    """Kept as it is."""


class Trace(_Part):
    """One episode."""

    model_config = ConfigDict(use_attribute_docstrings=True, coerce_numbers_to_str=True)

    version: int = TRACE_VERSION
    app: str | None = None
    instruction: str | None = None
    success: bool | None = None
    """Absent means unknown."""
    env: str | None = None
    """For a rollout: the Gymnasium id that, with `task`, `seed` and `options`, replays it."""
    task: str | None = None
    task_split: str | None = None
    """train or test. It is read where asking the env would run an app's file."""
    seed: int | None = None
    options: dict[str, Any] | None = None
    fingerprint: dict[str, str] | None = None
    """What made the rollout. A replay under another fingerprint is refused."""
    verdict: dict[str, Any] | None = None
    steps: list[Step] = Field(min_length=1, max_length=MAX_STEPS)
    extra: dict[str, Any] | None = None
    """Kept as it is."""

    @field_validator("version")
    @classmethod
    def _known_version(cls, version: int) -> int:
        if version != TRACE_VERSION:
            raise ValueError(f"this PhoneWorld reads version {TRACE_VERSION}, not {version}")
        return version

    @classmethod
    def load(cls, folder: Path | str) -> "Trace":
        """Returns the trace in the folder's `trace.json`. Raises `InputError` if that is missing or not valid."""
        file = resolve_inside(Path(folder), TRACE_FILE, folder)
        return validate(cls, read_json(file), file)

    def save(self, folder: Path | str) -> None:
        """Writes `trace.json` into the folder. It writes no images, so write those that the steps name first."""
        write_json(Path(folder) / TRACE_FILE, self.model_dump(mode="json", exclude_none=True))
