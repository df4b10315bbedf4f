"""A track's tools as an agent learns of them: the observation's `tools`, which only a track has."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

Schema = Mapping[str, Any]
MAX_TOOLS_TEXT = 64_000


class ToolSpec(NamedTuple):
    name: str
    description: str
    parameters: Schema
    """A JSON Schema."""
    route: str = "tool"


def format_tools(specs: Iterable[ToolSpec]) -> str:
    """A JSON list. The schemas lose the titles that pydantic makes of their names, which would only cost tokens."""
    specs = (spec._replace(parameters=_untitled(spec.parameters)) for spec in specs)
    return json.dumps([spec._asdict() for spec in specs], ensure_ascii=False)


@lru_cache(maxsize=16)
def parse_tools(text: str) -> tuple[ToolSpec, ...]:
    return tuple(ToolSpec(**fields) for fields in json.loads(text))


def object_schema(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _untitled(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_untitled, schema))
    if not isinstance(schema, Mapping):
        return schema
    # A parameter that is named "title" holds a schema, not a string.
    return {key: _untitled(value) for key, value in schema.items() if not (key == "title" and isinstance(value, str))}
