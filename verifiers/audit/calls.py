"""What the audit needs to know of a `Call`: its near misses, and what an agent must have seen to make it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from phoneworld.language import Say
from phoneworld.phone.tools import Tool
from phoneworld.phone.world import World
from phoneworld.tasks.engine.plan import Call
from phoneworld.verifiers import extraction
from phoneworld.verifiers.matching import normalised

_WORD = re.compile(r"[^\W_]+")
_OPTION = re.compile(r"(?<!\S)-[A-Za-z]+")
"""A command's options are common knowledge."""
_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d|\d\d?:\d\d")


def mistyped(text: str) -> str:
    return text[:-1] + ("7" if text[-1:] != "7" else "3")


def near_misses(call: Call, tool: Tool, world: World, rng: Random) -> Iterator[tuple[str, Call]]:
    """For each argument that matters, the call with another value for it."""
    for name, value in call.arguments.items():
        if name not in call.own_words:
            value, schema = _plain(value, world), tool.schema["properties"].get(name, {})
            other = _other_command(value, rng) if _is_command(tool, value) else _other(value, schema, rng)
            yield f"{name}={other!r} for {value!r}", replace(call, arguments={**call.arguments, name: other})


def unshown(call: Call, tool: Tool, world: World, seen: str) -> Iterator[str]:
    """The values in the call that neither the episode nor the tool's own description has shown."""
    known = normalised(f"{seen}\n{tool.description}\n{json.dumps(tool.schema, ensure_ascii=False)}")
    for name, value in call.arguments.items():
        if name not in (*call.own_words, *call.derived):
            for leaf in _leaves(_plain(value, world)):
                pieces = _WORD.findall(_OPTION.sub("", leaf)) if _is_command(tool, leaf) else [leaf]
                yield from (str(piece) for piece in pieces if not _is_in(piece, known, world.now.year))


def _plain(value: Any, world: World) -> Any:
    if isinstance(value, Say):
        return world.tr(value)
    if isinstance(value, Mapping):
        return {key: _plain(item, world) for key, item in value.items()}
    return [_plain(item, world) for item in value] if isinstance(value, list | tuple) else value


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield value


def _is_command(tool: Tool, value: Any) -> bool:
    return tool.route == "command" and isinstance(value, str)


def _is_in(value: Any, known: str, year: int) -> bool:
    """A number, date or time may have been shown in another form."""
    text = normalised(str(value))
    if isinstance(value, str) and text in known:
        return True
    if isinstance(value, str) and not _DATE_OR_TIME.fullmatch(text):
        return False

    def values(words: str) -> set[object]:
        if not isinstance(value, str):
            return {mention.value for mention in extraction.numbers(words)}
        return {m.value for m in (extraction.times(words) if ":" in text else extraction.dates(words, year))}

    return bool(values(text) & values(known))


def _other(value: Any, schema: Mapping[str, Any], rng: Random) -> Any:
    """A valid value where the schema lists some, so that it is the verifier that has to refuse it."""
    listed = [choice for option in schema.get("anyOf", [schema]) for choice in option.get("enum", ())]
    if others := [choice for choice in listed if choice != value]:
        return rng.choice(others)
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + (rng.choice((-1, 1)) if value > 1 else 1)
    if isinstance(value, list):
        return value[:-1] if len(value) > 1 else [_other(item, schema.get("items", {}), rng) for item in value]
    if isinstance(value, dict):
        return {key: _other(item, {}, rng) for key, item in value.items()}
    return mistyped(value or "")


def _other_command(line: str, rng: Random) -> str:
    """With one word changed that is not the command's name."""
    words = list(_WORD.finditer(line))
    if not words:
        return mistyped(line)
    word = rng.choice(words[1:] or words)
    return line[: word.start()] + mistyped(word[0]) + line[word.end() :]
