"""The phone's actions as functions. TRL makes a tool's schema from its signature and docstring, and so do we."""

import inspect
from collections.abc import Callable, Mapping
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from phoneworld.actions import Action
from phoneworld.errors import BadAction

Function = Callable[..., Action]
_TOUCHES = ("tap", "double_tap", "long_press")
_TYPES = {int: "integer", str: "string", bool: "boolean"}


def tap(x: int, y: int, kind: Literal["tap", "double_tap", "long_press"] = "tap") -> Action:
    """Touch a point.

    Args:
        x: From the left.
        y: From the top.
        kind: How to touch it.
    """
    if kind not in _TOUCHES:
        raise BadAction(f"kind must be one of {', '.join(_TOUCHES)}")
    return _action(type=kind, x=x, y=y)


def swipe(x: int, y: int, x2: int, y2: int, drag: bool = False) -> Action:
    """Move a finger across the screen.

    Args:
        x: The start, from the left.
        y: The start, from the top.
        x2: The end, from the left.
        y2: The end, from the top.
        drag: Hold before moving.
    """
    return _action(type="drag" if drag else "swipe", x=x, y=y, x2=x2, y2=y2)


def type_text(text: str, clear: bool = False, submit: bool = False) -> Action:
    """Type into the focused field.

    Args:
        text: What to type.
        clear: Empty the field first.
        submit: Press Enter afterwards.
    """
    return _action(type="type", text=text, clear=clear, submit=submit)


def press_key(key: Literal["back", "home", "enter", "recents"]) -> Action:
    """Press a system key.

    Args:
        key: Which one.
    """
    return _action(type="key", key=key)


def open_app(app: str) -> Action:
    """Open an app.

    Args:
        app: Its name.
    """
    return _action(type="open_app", app=app)


def close_app(app: str) -> Action:
    """Close an app.

    Args:
        app: Its name.
    """
    return _action(type="close_app", app=app)


def wait(ms: int | None = None) -> Action:
    """Let time pass.

    Args:
        ms: Milliseconds.
    """
    return _action(type="wait", ms=ms)


def ask_user(text: str) -> Action:
    """Ask the user for something that the task leaves out.

    Args:
        text: The question.
    """
    return _action(type="ask_user", text=text)


def finish(text: str | None = None, status: Literal["done", "infeasible", "refused"] = "done") -> Action:
    """End the task. It counts as done only after this.

    Args:
        text: The answer, if the task asks for one.
        status: How it ended.
    """
    return _action(type="finish", text=text, status=status)


def call_tool(name: str, arguments: dict[str, Any] | None = None) -> Action:
    """Call one of the tools that the task lists.

    Args:
        name: Its name.
        arguments: Its arguments, by name.
    """
    return _action(type="call", name=name, arguments=arguments)


def _action(**fields: Any) -> Action:
    return Action.parse(fields)


_ALL: tuple[Function, ...] = (
    *(ask_user, call_tool, close_app, finish, open_app),
    *(press_key, swipe, tap, type_text, wait),
)


def functions(on_track: bool) -> dict[str, Function]:
    """By name, in the order in which TRL lists them."""
    return {function.__name__: function for function in _ALL if on_track or function is not call_tool}


def action_of(function: Function, /, *unnamed: Any, **named: Any) -> Action:
    """Calls `function`. Arguments that it does not take are a `BadAction`, like values that it does not."""
    try:
        inspect.signature(function).bind(*unnamed, **named)
    except TypeError as error:
        raise BadAction(f"{function.__name__}: {str(error)[:100]}") from None
    return function(*unnamed, **named)


def call_of(action: Action) -> tuple[str, dict[str, Any]]:
    """The other way round: a function's name and arguments. Typing loses its point, which takes a tap of its own."""
    fields = action.to_dict()
    match kind := fields.pop("type"):
        case "double_tap" | "long_press":
            return "tap", fields | {"kind": kind}
        case "drag":
            return "swipe", fields | {"drag": True}
        case "type":
            return "type_text", {name: value for name, value in fields.items() if name not in ("x", "y")}
    return {"key": "press_key", "call": "call_tool"}.get(kind, kind), fields


def schema_of(function: Function) -> dict[str, Any]:
    """What transformers' `get_json_schema` gives, in the same order, so that an endpoint can do without it."""
    summary, _, lines = (inspect.getdoc(function) or "").partition("\n\nArgs:\n")
    meanings = dict(line.strip().split(": ", 1) for line in lines.splitlines())
    given = inspect.signature(function).parameters
    properties = {name: {**_type_of(each.annotation), "description": meanings[name]} for name, each in given.items()}
    required = [name for name, each in given.items() if each.default is each.empty]
    parameters = {"type": "object", "properties": properties} | ({"required": required} if required else {})
    described = {"name": function.__name__, "description": summary, "parameters": parameters}
    return {"type": "function", "function": described}


def _type_of(hint: Any) -> Mapping[str, Any]:
    origin = get_origin(hint)
    if origin is UnionType:
        return {**_type_of(get_args(hint)[0]), "nullable": True}
    if origin is Literal:
        return {"type": "string", "enum": list(get_args(hint))}
    return {"type": "object", "additionalProperties": {}} if origin is dict else {"type": _TYPES[hint]}
