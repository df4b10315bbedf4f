"""Texts with `{name}` in them. A placeholder only stands for a value: nothing is ever evaluated."""

import re
from collections.abc import Mapping
from functools import lru_cache

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")


def literal(text: str) -> str:
    """A template that gives exactly this text."""
    return text.replace("{", "{{").replace("}", "}}")


def slot(name: str) -> str:
    return f"{{{name}}}"


def fill(template: str, values: Mapping[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], "") if match[1] else match[0][0], template)


def fill_all(templates: Mapping[str, str], values: Mapping[str, str]) -> dict[str, str]:
    return {fill(name, values): fill(template, values) for name, template in templates.items()}


@lru_cache(maxsize=4096)
def names_in(template: str) -> tuple[str, ...]:
    return tuple(name for name in _PLACEHOLDER.findall(template) if name)


def unfill(template: str, text: str) -> dict[str, str] | None:
    """The values with which `template` gives `text`, or None. Each takes as little as it can."""
    first, *rest = fill(template, dict.fromkeys(names_in(template), "\0")).split("\0")
    if not text.startswith(first) or not (rest or text == first):
        return None
    values, start = {}, len(first)
    for place, (name, after) in enumerate(zip(names_in(template), rest, strict=False), start=1):
        is_last = place == len(rest)
        end = (len(text) - len(after) if text.endswith(after) else -1) if is_last else text.find(after, start)
        if end < start:
            return None
        values[name], start = text[start:end], end + len(after)
    return values
