"""The `<tool_call>` envelope, in its JSON form and in Qwen3.5's XML form."""

import json
import re
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call, Syntax, read_object
from phoneworld.dialects.literals import LiteralReader, Value
from phoneworld.dialects.tool_use import typed
from phoneworld.errors import BadAction

BUTTONS = {"back": "back", "home": "home", "menu": "recents", "enter": "enter"}

_FUNCTION = re.compile(r"<function=\s*([\w.-]+)\s*>")
_PARAMETER = re.compile(
    r"\s*<parameter=\s*(\w+)\s*>(?:\r?\n)?(.*?)(?:\r?\n)?(?:</parameter>|(?=<parameter=|</function>|</tool_call>))",
    re.DOTALL,
)
_FUNCTION_END = re.compile(r"\s*(?:</parameter>\s*)?(?:</function>|</tool_call>|\Z)")
_CLOSING_TAG = re.compile(r"</(?=(?:tool_call|think|thinking)>)")
_NUMERIC_KEY = re.compile(r"points?|\w*coordinate\d?|time|duration|interval")
_NUMBER = {"type": "number"}
_NUMBERS = {"anyOf": [_NUMBER, {"type": "array", "items": {"anyOf": [_NUMBER, {"type": "array", "items": _NUMBER}]}}]}
_XML_TAG = re.compile(r"</?(?:parameter|function|tool_call)")


def tool_call_syntax(example: str) -> Syntax:
    return Syntax(
        marker=re.compile(r"<tool_call>\s*(?:```(?:json)?\s*)?(?=\{|<function=)"),
        bare=re.compile(r"""(?=<function=|\{\s*["'“](?:name|action|arguments)["'”])"""),
        read=_read,
        example=f"<tool_call>{example}</tool_call>",
    )


def button_name(action: Action) -> str:
    return next(name for name, key in BUTTONS.items() if key == action.key)


def json_call(name: str, arguments: dict[str, Any]) -> str:
    # Other parsers cut a reply at the first closing tag, even one inside a string.
    return _CLOSING_TAG.sub(r"<\\/", json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False))


def json_arguments(call: Call) -> dict[str, Any]:
    """The arguments with numbers as numbers again, to write a call into a history."""
    return {key: typed(value, _NUMBERS if _NUMERIC_KEY.fullmatch(key) else {}) for key, value in call.named.items()}


def xml_call(name: str, arguments: dict[str, Any]) -> str:
    values = {
        key: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for key, value in arguments.items()
    }
    # The XML form has no escapes, and no way to tell null from "null".
    if None in arguments.values() or any(_XML_TAG.search(value) or value.endswith("\r") for value in values.values()):
        return json_call(name, arguments)
    parameters = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in values.items())
    return f"<function={name}>\n{parameters}</function>"


def tool_schema(name: str, description: str, parameters: dict[str, tuple[str, str]], required: list[str]) -> str:
    """One line of a prompt's `<tools>` block. A parameter is its JSON type and its meaning."""
    properties = {key: {"type": kind, "description": meaning} for key, (kind, meaning) in parameters.items()}
    schema = {"type": "object", "properties": properties, "required": required}
    return json.dumps(
        {"type": "function", "function": {"name": name, "description": description, "parameters": schema}}
    )


def _read(reply: str, start: int, inner_quotes: bool) -> tuple[Call, int]:
    if reply[start] == "<":
        return _read_xml(reply, start)
    call, end = read_object(reply, start, inner_quotes)
    body = call.named
    arguments = body.get("arguments", body.get("parameters", {k: v for k, v in body.items() if k != "name"}))
    if isinstance(arguments, str):
        arguments = LiteralReader(arguments, 0).value()
    name = body.get("name") or ""
    if not isinstance(name, str) or not isinstance(arguments, dict | None):
        raise BadAction('a tool call is {"name": a string, "arguments": an object}')
    return Call(name.strip().lower(), arguments or {}), end


def _read_xml(reply: str, start: int) -> tuple[Call, int]:
    if not (function := _FUNCTION.match(reply, start)):
        raise BadAction("the function has no name")
    arguments: dict[str, Value] = {}
    position = function.end()
    while parameter := _PARAMETER.match(reply, position):
        if arguments.setdefault(parameter[1], parameter[2]) != parameter[2]:
            raise BadAction(f"the call gives {parameter[1][:40]} twice")
        position = parameter.end()
    end = _FUNCTION_END.match(reply, position)
    if not end or not end[0].strip():
        raise BadAction("the call is cut off")
    return Call(function[1].lower(), arguments), end.end()
