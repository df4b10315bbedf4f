"""Finding the one call in a reply, whichever syntax it is in, and reading its arguments."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from phoneworld.dialects.durations import UNITS, read_duration
from phoneworld.dialects.literals import LiteralReader, Value
from phoneworld.errors import BadAction

MAX_REPLY = 200_000
MAX_CALLS = 32

THINKING_TAG = re.compile(r"<(/?)(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_BETWEEN_CALLS = re.compile(r"[\s,;`]*")
_DURATION_KEYS = ("time", "duration", "interval")
_ONLY_CLOSING_TAGS = re.compile(r"(?:[\s`]|</\w+>|<\|\w+\|>)*\Z")
_POINT_TAGS = re.compile(r"<\|box_(?:start|end)\|>|</?(?:point|bbox)>")
_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d{0,20})?")
_GROUP = re.compile(r"\d[^\d()\[\]<>]*[)\]<]")
_FUNCTION_NAME = re.compile(r"(\w+)\s*(?=\()")


@dataclass(frozen=True)
class Call:
    name: str
    """The name of the function or action, in lower case."""
    named: dict[str, Value] = field(default_factory=dict)
    unnamed: list[Value] = field(default_factory=list)

    def get(self, *keys: str | int) -> Value:
        """The first argument that is given, by name or by position."""
        arguments: dict[str | int, Value] = {**dict(enumerate(self.unnamed)), **self.named}  # type: ignore[dict-item]
        return next((arguments[key] for key in keys if arguments.get(key) is not None), None)

    def text(self, *keys: str | int) -> str:
        if (value := self.optional_text(*keys)) is None:
            raise BadAction(f"{self.name} needs {keys[0]}")
        return value

    def optional_text(self, *keys: str | int) -> str | None:
        value = self.get(*keys)
        if isinstance(value, list | dict):
            raise BadAction(f"{keys[0]} must be a string")
        return value

    def choice(self, choices: Collection[str], *keys: str | int, default: str | None = None) -> str:
        word = (self.optional_text(*keys) or default or "").strip().lower()
        if word not in choices:
            raise BadAction(f"{self.name} needs {keys[0]}: one of {', '.join(choices)}")
        return word

    def numbers(self, *keys: str | int, counts: Collection[int] = (1,)) -> list[float]:
        """Takes `[[1, 2]]`, `"(1,2)"` and `"<point>1 2</point>"` alike."""
        words = _words(self.get(*keys))
        if len(words) not in counts or not all(_NUMBER.fullmatch(word) for word in words):
            count = min(counts)
            raise BadAction(f"{self.name} needs {keys[0]}: {f'{count} numbers' if count > 1 else 'a number'}")
        return [float(word) for word in words]

    def milliseconds(self, unit: int) -> int | None:
        """How long a wait is to be, as in `2`, `"2 seconds"` or `ms=800`. None where the call does not say.

        A number alone counts in units of `unit` ms.
        """
        if self.get("unit"):
            unit = UNITS[self.choice(UNITS, "unit")]
        units: dict[str | int, int] = dict.fromkeys((*_DURATION_KEYS, 0), unit)
        for name in self.named:
            if (last_word := name.lower().rpartition("_")[2]) in UNITS:
                units[name] = UNITS[last_word]
        given = {read_duration(text, ms) for key, ms in units.items() if (text := self.optional_text(key))}
        if len(given) > 1:
            raise BadAction(f"{self.name} gives more than one length of time")
        return next(iter(given), None)

    def holds_points(self, *keys: str | int) -> bool:
        """Whether the numbers come in several groups, as in `[[1, 2], [3, 4]]`, and not as one list."""
        value = self.get(*keys)
        return len(_GROUP.findall(str(value))) > 1


def _words(value: Value) -> list[str]:
    if isinstance(value, list):
        return [word for item in value for word in _words(item)]
    return re.findall(r"[^\s,，()\[\]]+", _POINT_TAGS.sub(" ", value)) if isinstance(value, str) else []


# Reads the call that starts at a position, and says where it ends.
CallReader = Callable[[str, int, bool], tuple[Call, int]]


def read_function(reply: str, start: int, inner_quotes: bool) -> tuple[Call, int]:
    """`name(1, key='value')`."""
    if not (name := _FUNCTION_NAME.match(reply, start)):
        raise BadAction("the action is not a function call")
    reader = LiteralReader(reply, name.end(), inner_quotes)
    unnamed, named = reader.arguments()
    return Call(name[1].lower(), named, unnamed), reader.position


def read_object(reply: str, start: int, inner_quotes: bool) -> tuple[Call, int]:
    """`{"key": "value"}`, as a call with no name."""
    reader = LiteralReader(reply, start, inner_quotes)
    fields = reader.value()
    assert isinstance(fields, dict)
    return Call("", fields), reader.position


class _Found(NamedTuple):
    call: Call | BadAction
    start: int
    end: int
    in_thought: bool
    """A thinking tag was open where it stands."""


@dataclass(frozen=True)
class Syntax:
    marker: re.Pattern[str]
    """What stands just before a call."""
    bare: re.Pattern[str]
    """Where a call may start when the marker is missing. It counts only if it ends the reply."""
    read: CallReader
    example: str
    noun: str = "action"

    def find(self, reply: str, take_first: bool = False) -> tuple[Call, int, int]:
        """The call and its span. Calls in the model's thinking do not count.

        Two different ones are refused, unless `take_first`.
        """
        if len(reply) > MAX_REPLY:
            raise BadAction(f"the reply has {len(reply)} characters; the limit is {MAX_REPLY}")
        found = self._scan(reply, self.marker)
        if not found or self._quotes_marker(reply, found[0].start):
            found = self._unmarked(reply)
        if not found:
            raise BadAction(f"the reply holds no {self.noun}; write one like {self.example}")
        first, start, end, _ = found[0]
        if isinstance(first, BadAction):
            raise first
        if any(other.call != first for other in found) and (found[0].in_thought or not take_first):
            raise self._several()
        return first, start, end

    def refuse_cut_off(self, reply: str) -> None:
        """For a reply that stopped at the token limit: raises `BadAction` unless its thinking had ended.

        A chat template may open the thinking itself, so until a tag closes it any call may be a draft.
        """
        tags = THINKING_TAG.findall(reply)
        if not tags or not tags[-1]:
            raise BadAction(f"the reply was cut off at the token limit; think less before the {self.noun}")

    def _several(self) -> BadAction:
        return BadAction(f"the reply holds more than one {self.noun}; write exactly one")

    def _quotes_marker(self, reply: str, marked: int) -> bool:
        """Whether the marker is only text in a string of a call that has none."""
        for match in islice(self.bare.finditer(reply, 0, marked), MAX_CALLS):
            with suppress(BadAction):
                if match.end() < marked < self.read(reply, match.end(), False)[1]:
                    return True
        return False

    def _unmarked(self, reply: str) -> list[_Found]:
        """The call that ends the reply, with any that stand right before it. Others are mentions in a sentence."""
        found = self._scan(reply, self.bare)
        if not found or found[-1].in_thought:
            return []
        if isinstance(found[-1].call, Call) and not _ONLY_CLOSING_TAGS.match(reply, found[-1].end):
            return []
        run = [found.pop()]
        while found and _BETWEEN_CALLS.fullmatch(reply, found[-1].end, run[0].start):
            run.insert(0, found.pop())
        return run

    def _scan(self, reply: str, marker: re.Pattern[str]) -> list[_Found]:
        """The calls after each marker, without the drafts. A tag inside a call is part of its text."""
        found: list[_Found] = []
        position, is_open, has_ended = 0, False, False
        for _ in range(MAX_CALLS):
            match = marker.search(reply, position)
            ends_reply = not match and _ONLY_CLOSING_TAGS.match(reply, position)
            for closes in THINKING_TAG.findall(reply, position, match.start() if match else len(reply)):
                if closes and is_open:
                    found = [each for each in found if not each.in_thought]
                elif closes and (match or not (has_ended or ends_reply)):
                    # The chat template opened this thinking. A tag right after the last call is only a stray one.
                    found = []
                is_open, has_ended = not closes, has_ended or bool(closes)
            if not match:
                # In thinking that never ends, a call counts only if the reply ends with it.
                return found if ends_reply else [each for each in found if not each.in_thought]
            call, position = self._read(reply, match.end())
            found.append(_Found(call, match.end(), position, is_open))
            position = max(position, match.start() + 1)
        raise self._several()

    def _read(self, reply: str, start: int) -> tuple[Call | BadAction, int]:
        try:
            return self.read(reply, start, False)
        except BadAction as error:
            try:
                return self.read(reply, start, True)
            except BadAction:
                return error, start
