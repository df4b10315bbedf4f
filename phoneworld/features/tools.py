"""Parts for writing an app's tools: functions that an agent calls by name, instead of working the screens.

A tool takes a `Context` and typed arguments, and returns plain data. To change something, it fills in a screen's values
and runs that screen's own effect with `apply`, so that the tool and the screen cannot disagree:

    def garden_add_plant(ctx: Context, name: Line30) -> Data:
        '''Add a plant.'''
        apply(ctx, Do(plants.save, NEW), name=name)
        return {"added": name}

    TOOLS = tools_of(garden, garden_add_plant)
"""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from phoneworld.errors import BadAction
from phoneworld.phone import App, Context, Handler, Record
from phoneworld.phone.tools import Tool

__all__ = [
    "Data",
    "Day",
    "Line30",
    "Line60",
    "Line100",
    "Line200",
    "Line500",
    "Time",
    "apply",
    "chosen_options",
    "existing",
    "item_at",
    "listing",
    "minute_of",
    "tools_of",
]

R = TypeVar("R", bound=Record)
Item = TypeVar("Item")
Data = dict[str, Any]
"""A tool's result, which the agent reads as a JSON object."""
MAX_RESULT = 3600
"""The most characters of rows in a `listing`, so that the observation's message can hold the whole result."""


def _in_this_century(day: date) -> date:
    if day.year // 100 != 20:
        raise ValueError("the year must be from 2000 to 2099")
    return day


Day = Annotated[date, AfterValidator(_in_this_century)]
"""The type of a date argument. The agent writes "2026-03-14", in the years 2000 to 2099, and the tool gets a `date`."""
Time = Annotated[str, Field(pattern=r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$", description="HH:MM")]
"""The type of an argument for a time of day, such as "07:30". `minute_of` turns it into a number."""
ONE_LINE = AfterValidator(lambda text: " ".join(text.splitlines()).strip())
Line30 = Annotated[str, Field(max_length=30), ONE_LINE]
"""The type of a text argument of up to 30 characters. Line breaks become spaces, and the ends are trimmed.

Choose the `Line` type that is no longer than the `limit` of the screen's field.
"""
Line60 = Annotated[str, Field(max_length=60), ONE_LINE]
"""Like `Line30`, with up to 60 characters."""
Line100 = Annotated[str, Field(max_length=100), ONE_LINE]
"""Like `Line30`, with up to 100 characters."""
Line200 = Annotated[str, Field(max_length=200), ONE_LINE]
"""Like `Line30`, with up to 200 characters."""
Line500 = Annotated[str, Field(max_length=500), ONE_LINE]
"""Like `Line30`, with up to 500 characters."""


def tools_of(app: App[Any], *functions: Callable[..., object]) -> tuple[Tool, ...]:
    """Returns a `Tool` for each function, to be offered where `app` is installed.

    The agent sees the function's name, its docstring and the types of its arguments after the `Context`.
    """
    return tuple(Tool(function.__name__, function, app) for function in functions)


def minute_of(time: str) -> int:
    """Returns a `Time` as minutes after midnight: 450 for "07:30"."""
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def apply(ctx: Context, effect: Handler, /, **values: Any) -> None:
    """Runs a screen's `effect`, such as `Do(editor.save, id)`, as if `values` had been typed or chosen on its form.

    A value of None is left out, so that field stays as it was. If the effect writes to no table, the screen has
    refused, and this raises `BadAction` with the effect's toast as the reason.
    """
    before = ctx.state.tables
    ctx.set(**{key: value for key, value in values.items() if value is not None})
    ctx.toast("")
    ctx.run(effect)
    if ctx.state.tables is before:
        raise BadAction(ctx.desk.toast or "nothing was done, since a value is empty")


def existing(ctx: Context, table: type[R], id: int, noun: str) -> R:
    """Returns the row with this `id`, or raises `BadAction`. `noun` names a row in that message, as in "alarm"."""
    if (row := ctx.state.get(table, id)) is None:
        raise BadAction(f"there is no {noun} with the id {id}")
    return row


def item_at(items: Sequence[Item], place: int, noun: str) -> Item:
    """Like `existing`, for read-only content whose id is its index: returns `items[place]`, or raises `BadAction`."""
    if not 0 <= place < len(items):
        raise BadAction(f"there is no such {noun}")
    return items[place]


def chosen_options(names: Sequence[str], groups: Sequence[Sequence[str]]) -> tuple[int, ...]:
    """Returns the index of each name in its group of options, or raises `BadAction` with the choices.

    For example, `chosen_options(["L", "Red"], [["S", "L"], ["Red", "Blue"]])` is `(1, 0)`.
    """
    if len(names) != len(groups) or any(name not in group for name, group in zip(names, groups, strict=True)):
        raise BadAction(f"options must name one from each of these lists, in order: {groups}")
    return tuple(group.index(name) for name, group in zip(names, groups, strict=True))


def listing(rows: Iterable[Data]) -> Data:
    """Returns `{"results": [...]}` with the rows, less their empty fields.

    If they do not all fit in one result, it has the first ones, and a key "more" that asks for a narrower search.
    """
    shown, room = list[Data](), MAX_RESULT
    for row in rows:
        filled = {key: value for key, value in row.items() if value not in ("", None, [])}
        room -= len(json.dumps(filled, ensure_ascii=False)) + 2
        if room < 0:
            return {"results": shown, "more": "there are more; narrow the search"}
        shown.append(filled)
    return {"results": shown}
