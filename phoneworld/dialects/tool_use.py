"""A track's tools in any dialect: how a prompt lists them, and the action that a call of one stands for."""

import json
import re
from collections.abc import Sequence
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.literals import LiteralReader, Value
from phoneworld.errors import BadAction
from phoneworld.tool_specs import Schema, ToolSpec, object_schema

_TEXT = {"type": "string"}
# Most dialects cannot ask or refuse, and a track may call for either.
ASK = ToolSpec("ask_user", "Ask the user a question.", object_schema("text", text=_TEXT), "user")
DECLINE = ToolSpec(
    "decline_task",
    "Stop without doing the task: it is infeasible if it cannot be done, and refused if it should not be.",
    object_schema("status", status={"type": "string", "enum": ["infeasible", "refused"]}, text=_TEXT),
    "user",
)
_INTEGER = re.compile(r"-?\d{1,18}")
_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d{0,20})?(?:[eE][+-]?\d{1,2})?")
_FLAGS = {"true": True, "false": False}


def tool_listing(tools: Sequence[ToolSpec]) -> str:
    functions = ({"name": t.name, "description": t.description, "parameters": t.parameters} for t in tools)
    lines = (json.dumps({"type": "function", "function": function}, ensure_ascii=False) for function in functions)
    return "\n".join(["<tools>", *lines, "</tools>"])


def tool_action(tool: ToolSpec, given: Value) -> Action:
    arguments = typed({} if given is None else given, tool.parameters)
    if not isinstance(arguments, dict):
        raise BadAction(f"the arguments of {tool.name} must be an object")
    if tool is ASK:
        return Action("ask_user", text=arguments.get("text"))
    if tool is DECLINE:
        return Action("finish", text=arguments.get("text") or None, status=arguments.get("status") or "refused")
    return Action("call", name=tool.name, arguments=arguments)


def as_tool_call(action: Action) -> tuple[str, dict[str, Any]] | None:
    """The other way round."""
    match action.type:
        case "call":
            return action.name or "", json.loads(action.arguments or "{}")
        case "ask_user":
            return ASK.name, {"text": action.text}
        case "finish" if action.status != "done":
            return DECLINE.name, {"status": action.status} | ({"text": action.text} if action.text else {})
    return None


def typed(value: Value, schema: Schema) -> Any:
    """Replies are read as text, and the schema says what each word is. What does not fit is the tool's to refuse."""
    options = {option.get("type"): option for option in schema.get("anyOf", [schema])}
    if isinstance(value, list):
        return [typed(item, options.get("array", {}).get("items", {})) for item in value]
    if isinstance(value, dict):
        fields = options.get("object", {}).get("properties", {})
        return {key: typed(item, fields.get(key, {})) for key, item in value.items()}
    if value is None or "string" in options:
        return value
    word = value.strip()
    if word[:1] in ("[", "{") and options.keys() & {"array", "object"}:
        return typed(LiteralReader(word, 0).value(), schema)
    if options.keys() & {"integer", "number"} and _NUMBER.fullmatch(word):
        return int(word) if _INTEGER.fullmatch(word) else float(word)
    if "null" in options and word in ("null", "None"):
        return None
    return _FLAGS.get(word.lower(), value) if "boolean" in options else value
