"""What the apps' `tools.py` share. A tool fills in a screen's values and runs that screen's own effect."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from phoneworld.errors import BadAction
from phoneworld.phone import App, Context, Handler, Record
from phoneworld.phone.tools import Tool

R = TypeVar("R", bound=Record)
Item = TypeVar("Item")
Data = dict[str, Any]
MAX_RESULT = 3600
"""Characters of rows in a result, so that the observation's message holds all of it."""


def _in_this_century(day: date) -> date:
    if day.year // 100 != 20:
        raise ValueError("the year must be from 2000 to 2099")
    return day


Day = Annotated[date, AfterValidator(_in_this_century)]
Time = Annotated[str, Field(pattern=r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$", description="HH:MM")]
# The lengths of the screens' fields.
ONE_LINE = AfterValidator(lambda text: " ".join(text.splitlines()).strip())
Line30 = Annotated[str, Field(max_length=30), ONE_LINE]
Line60 = Annotated[str, Field(max_length=60), ONE_LINE]
Line100 = Annotated[str, Field(max_length=100), ONE_LINE]
Line200 = Annotated[str, Field(max_length=200), ONE_LINE]
Line500 = Annotated[str, Field(max_length=500), ONE_LINE]


def tools_of(app: App[Any], *functions: Callable[..., object]) -> tuple[Tool, ...]:
    return tuple(Tool(function.__name__, function, app) for function in functions)


def minute_of(time: str) -> int:
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def apply(ctx: Context, effect: Handler, /, **values: Any) -> None:
    """Runs a screen's effect with these values on the form. Where the screen would refuse, so does the tool."""
    before = ctx.state.tables
    ctx.set(**{key: value for key, value in values.items() if value is not None})
    ctx.toast("")
    ctx.run(effect)
    if ctx.state.tables is before:
        raise BadAction(ctx.desk.toast or "nothing was done, since a value is empty")


def existing(ctx: Context, table: type[R], id: int, noun: str) -> R:
    if (row := ctx.state.get(table, id)) is None:
        raise BadAction(f"there is no {noun} with the id {id}")
    return row


def item_at(items: Sequence[Item], place: int, noun: str) -> Item:
    """For content, whose id is a place in a list."""
    if not 0 <= place < len(items):
        raise BadAction(f"there is no such {noun}")
    return items[place]


def chosen_options(names: Sequence[str], groups: Sequence[Sequence[str]]) -> tuple[int, ...]:
    """The place of each name in its group."""
    if len(names) != len(groups) or any(name not in group for name, group in zip(names, groups, strict=True)):
        raise BadAction(f"options must name one from each of these lists, in order: {groups}")
    return tuple(group.index(name) for name, group in zip(names, groups, strict=True))


def listing(rows: Iterable[Data]) -> Data:
    """As many of the rows as a result holds, without their empty fields."""
    shown, room = list[Data](), MAX_RESULT
    for row in rows:
        filled = {key: value for key, value in row.items() if value not in ("", None, [])}
        room -= len(json.dumps(filled, ensure_ascii=False)) + 2
        if room < 0:
            return {"results": shown, "more": "there are more; narrow the search"}
        shown.append(filled)
    return {"results": shown}
