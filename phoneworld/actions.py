"""The one action vocabulary. Coordinates are integers from 0 to 1000 on each axis, from the top left."""

import json
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from phoneworld.errors import BadAction

SCALE = 1000
MAX_TEXT = 2000
MAX_WAIT_MS = 3_600_000
FLING_MS = 250
"""A swipe whose `ms` is below this is a fling."""
KEYS = ("back", "home", "enter", "recents")
STATUSES = ("done", "infeasible", "refused")

# The required and the optional fields of each type.
FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "tap": (("x", "y"), ()),
    "double_tap": (("x", "y"), ()),
    "long_press": (("x", "y"), ()),
    "swipe": (("x", "y", "x2", "y2"), ("ms",)),
    "drag": (("x", "y", "x2", "y2"), ()),
    "type": (("text",), ("x", "y", "clear", "submit")),
    "key": (("key",), ()),
    "open_app": (("app",), ()),
    "close_app": (("app",), ()),
    "wait": ((), ("ms",)),
    "ask_user": (("text",), ()),
    "finish": ((), ("text", "status")),
}
ALL_FIELDS = FIELDS | {"call": (("name",), ("arguments",))}
"""With the one action that only a track takes: a call of one of its tools."""
LIMITS = {"x": SCALE, "y": SCALE, "x2": SCALE, "y2": SCALE, "ms": MAX_WAIT_MS}
CHOICES = {"key": KEYS, "status": STATUSES}
FLAGS = ("clear", "submit")
_DEFAULTS: dict[str, Any] = dict.fromkeys((*LIMITS, "text", "key", "app", "name", "arguments"))
_DEFAULTS |= dict.fromkeys(FLAGS, False) | {"status": "done"}
_to_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True, slots=True)
class Action:
    """One step of an agent, such as `Action("tap", 500, 120)`. Making one that is not valid raises `BadAction`.

    Coordinates are integers from 0 to 1000 on each axis, from the top left. Each `type` takes only its own fields:

        tap, double_tap, long_press   x, y
        swipe, drag                   x, y, x2, y2: where the finger goes down, and where it lifts
                                      a swipe optionally ms, its duration: under 250 it flings what it moves
        type                          text; optionally x, y to tap first, clear to empty the field, submit for Enter
        key                           key: "back", "home", "enter" or "recents"
        open_app, close_app           app: its name
        wait                          optionally ms
        ask_user                      text: the question
        finish                        optionally text, the answer, and status: "done", "infeasible" or "refused"
        call                          name of a track's tool; optionally arguments, as a dict or JSON

    `arguments` is kept as a JSON string, so that an action stays immutable.
    """

    type: str
    x: int | None = None
    y: int | None = None
    x2: int | None = None
    y2: int | None = None
    text: str | None = None
    clear: bool = False
    submit: bool = False
    key: str | None = None
    app: str | None = None
    ms: int | None = None
    status: str = "done"
    name: str | None = None
    arguments: Any = None

    def __post_init__(self) -> None:
        if not isinstance(self.type, str) or self.type not in ALL_FIELDS:
            raise BadAction(f"unknown action type {reprlib.repr(self.type)}; the types are {', '.join(FIELDS)}")
        required, optional = ALL_FIELDS[self.type]
        for name, default in _DEFAULTS.items():
            value = getattr(self, name)
            if value is default or (isinstance(value, str) and value == default):
                if name in required:
                    raise BadAction(f"{self.type} needs {name}")
            elif name in required or name in optional:
                object.__setattr__(self, name, _checked(name, value))
            else:
                raise BadAction(f"{self.type} takes no {name}")
        if (self.x is None) != (self.y is None):
            raise BadAction(f"{self.type} needs both x and y, or neither")

    @classmethod
    def parse(cls, value: object) -> "Action":
        """Returns the action for a dict such as `{"type": "tap", "x": 500, "y": 120}`, or raises `BadAction`.

        An `Action` is returned as it is. A field that is None counts as left out.
        """
        if isinstance(value, Action):
            return value
        if not isinstance(value, Mapping) or value.get("type") is None:
            raise BadAction(f'an action is a dict with a "type", not {reprlib.repr(value)}')
        fields = {name: item for name, item in value.items() if item is not None}
        for name in fields:
            if name != "type" and name not in _DEFAULTS:
                raise BadAction(f"unknown action field {reprlib.repr(name)}")
        return cls(**fields)

    @property
    def point(self) -> tuple[int, int]:
        """The (x, y) at which the finger goes down. Only for an action that has them."""
        assert self.x is not None and self.y is not None, f"{self.type} has no point"
        return self.x, self.y

    @property
    def end(self) -> tuple[int, int]:
        """The (x2, y2) at which a swipe or drag lifts the finger."""
        assert self.x2 is not None and self.y2 is not None, f"{self.type} has no end"
        return self.x2, self.y2

    def to_dict(self) -> dict[str, Any]:
        """Returns the dict that `parse` reads: the type, and the fields that differ from their defaults."""
        required, optional = ALL_FIELDS[self.type]
        fields = {name: value for name in (*required, *optional) if (value := getattr(self, name)) != _DEFAULTS[name]}
        return {"type": self.type, **fields} | ({"arguments": json.loads(self.arguments)} if self.arguments else {})

    def to_json(self) -> str:
        """Returns `to_dict()` as one line of JSON."""
        return _to_json(self.to_dict())


def _checked(name: str, value: Any) -> Any:
    if name == "arguments":
        return _arguments(value)
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        value = value.item()
    if name in LIMITS:
        is_number = type(value) is int or (isinstance(value, Real) and not isinstance(value, bool))
        if is_number and 0 <= value <= LIMITS[name] and value == int(value):
            return int(value)
        raise BadAction(f"{name} must be an integer from 0 to {LIMITS[name]}, not {_shown(value)}")
    if name in FLAGS:
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
        raise BadAction(f"{name} must be true or false, not {_shown(value)}")
    if not isinstance(value, str):
        raise BadAction(f"{name} must be a string, not {_shown(value)}")
    if name in CHOICES:
        if value.lower() in CHOICES[name]:
            return value.lower()
        raise BadAction(f"{name} must be one of {', '.join(CHOICES[name])}, not {_shown(value)}")
    if len(value) > MAX_TEXT:
        raise BadAction(f"{name} has {len(value)} characters; the limit is {MAX_TEXT}")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise BadAction(f"{name} holds half of a surrogate pair, which is not text") from None
    return value


def _arguments(value: Any) -> str | None:
    try:
        value = json.loads(_checked("the arguments' text", value)) if isinstance(value, str) else value
        text = json.dumps(dict(value), ensure_ascii=False, allow_nan=False) if isinstance(value, Mapping) else None
    except BadAction:
        raise
    except (TypeError, ValueError, RecursionError):
        text = None
    if text is None:
        raise BadAction("arguments must be a JSON object")
    return str(_checked("the arguments' text", text)) if value else None


def _shown(value: object) -> str:
    # Python refuses to print integers of thousands of digits.
    return "a huge number" if isinstance(value, int) and value.bit_length() > 64 else reprlib.repr(value)
