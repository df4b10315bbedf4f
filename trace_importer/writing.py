"""Writes `app.json` for people: defaults are left out, and each element, link and step has one line."""

import json
from collections.abc import Iterator
from typing import Any

from phoneworld.trace_importer.spec import AppSpec

_ONE_LINE_EACH = ("elements", "links", "steps", "rows", "strips")
_WIDTH = 160


def spec_data(spec: AppSpec) -> dict[str, Any]:
    return spec.model_dump(mode="json", exclude_defaults=True)


def spec_text(data: dict[str, Any]) -> str:
    return "".join(_pieces(data, 0, "")) + "\n"


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _is_flat(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return not any(isinstance(part, dict | list) for part in parts)


def _pieces(value: Any, depth: int, name: str) -> Iterator[str]:
    if not isinstance(value, dict | list) or (_is_flat(value) and (depth > 2 or len(_compact(value)) < _WIDTH)):
        yield _compact(value)
        return
    indent = "\n" + " " * (depth + 1)
    yield "{" if isinstance(value, dict) else "["
    for place, part in enumerate(value):
        yield ("," if place else "") + indent
        if isinstance(value, dict):
            yield f"{_compact(part)}: "
            yield from _pieces(value[part], depth + 1, part)
        else:
            yield from [_compact(part)] if name in _ONE_LINE_EACH else _pieces(part, depth + 1, "")
    yield indent[:-1] + ("}" if isinstance(value, dict) else "]")
