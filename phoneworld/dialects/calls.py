"""Finding the one call in a reply, whichever syntax it is in, and reading its arguments."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from phoneworld.dialects.literals import LiteralReader, Value
from phoneworld.errors import BadAction

MAX_REPLY = 200_000
MAX_CALLS = 32

_THINKING = re.compile(r"\s*<(?:think|thinking|REASONING)>")
_THINKING_END = re.compile(r"</(?:think|thinking|REASONING)>")
_ONLY_CLOSING_TAGS = re.compile(r"(?:[\s`]|</\w+>|<\|\w+\|>)*\Z")
_POINT_TAGS = re.compile(r"<\|box_(?:start|end)\|>|</?(?:point|bbox)>")
_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d{0,20})?")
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

    def milliseconds(self, unit: int, *keys: str | int) -> int | None:
        """A duration in units of `unit` ms, such as `2` or `"2 seconds"`. None where none is given."""
        number = _NUMBER.match((self.optional_text(*keys) or "").strip())
        return round(float(number[0]) * unit) if number else None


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


@dataclass(frozen=True)
class Syntax:
    marker: re.Pattern[str]
    """What stands just before a call."""
    bare: re.Pattern[str]
    """Where a call may start when the marker is missing. It counts only if it ends the reply."""
    read: CallReader
    example: str
    noun: str = "action"

    def find(self, reply: str) -> tuple[Call, int, int]:
        """The call and its span. Calls in the model's thinking do not count, and two different ones are refused."""
        if len(reply) > MAX_REPLY:
            raise BadAction(f"the reply has {len(reply)} characters; the limit is {MAX_REPLY}")
        found = self._scan(reply, self.marker)
        cut_off_in_thought = _THINKING.match(reply) and not _THINKING_END.search(reply)
        if not found and not cut_off_in_thought:
            found = self._scan(reply, self.bare)[-1:]
            found = [c for c in found if isinstance(c[0], BadAction) or _ONLY_CLOSING_TAGS.match(reply, c[2])]
        if not found:
            raise BadAction(f"the reply holds no {self.noun}; write one like {self.example}")
        first, start, end = found[0]
        if isinstance(first, BadAction):
            raise first
        if any(call != first for call, _, _ in found):
            raise BadAction(f"the reply holds more than one {self.noun}; write exactly one")
        return first, start, end

    def _scan(self, reply: str, marker: re.Pattern[str]) -> list[tuple[Call | BadAction, int, int]]:
        found: list[tuple[Call | BadAction, int, int]] = []
        position = 0
        for _ in range(MAX_CALLS):
            if not (match := marker.search(reply, position)):
                # A closing tag just after a call is a stray one, unless the thinking was opened before the call.
                only_thought = _THINKING.match(reply) and _THINKING_END.search(reply, position)
                return [] if only_thought and found and not _THINKING_END.search(reply, 0, found[-1][1]) else found
            if _THINKING_END.search(reply, position, match.start()):
                found.clear()
            call, position = self._read(reply, match.end())
            found.append((call, match.end(), position))
            position = max(position, match.start() + 1)
        raise BadAction(f"the reply holds more than one {self.noun}; write exactly one")

    def _read(self, reply: str, start: int) -> tuple[Call | BadAction, int]:
        try:
            return self.read(reply, start, False)
        except BadAction as error:
            try:
                return self.read(reply, start, True)
            except BadAction:
                return error, start
