"""Wheels, and the pickers that are made of them."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT_INK, FAINT, GREY, INK, LINE, WHITE
from phoneworld.kit.material import OK, MaterialDialog
from phoneworld.kit.pages import CANCEL, Layer, TextAction
from phoneworld.kit.time_picker import MINUTE, confirm_time
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Context, Do, Handler, Pick, Set, View
from phoneworld.phone.grips import WHEEL_ROW, Grip, Scale
from phoneworld.ui import Column, Row, Text, Widget

Value = TypeVar("Value", bound=Hashable)
HOUR, PATH = "hour", "path"
_TWO_DIGITS = [(number, f"{number:02}") for number in range(60)]
_RULE = Row(h=1, bg=LINE)


class Branch(NamedTuple):
    """An option of a `CascadePicker`, with the options that it offers on the next wheel."""

    name: Words
    below: Sequence["Branch"] = ()


def Wheel(
    name: Words,
    options: Sequence[tuple[Value, Words]],
    current: Value,
    on_pick: Callable[[Value], Handler],
    wraps: bool = False,
    size: float = 18,
) -> Widget:
    """A wheel that shows five of its `options`, which are (value, name) pairs, with `current` in the middle.

    A swipe or drag turns it by whole rows, and a tap on a neighbour chooses that. Either runs `on_pick(value)`, such as
    `lambda hour: Set("hour", hour)`. One that `wraps` has no ends. Put it in a `Row`, whose width it shares; `size` is
    that of the chosen text, and `name` labels it in the UI tree.
    """
    values = [value for value, _ in options]
    scale = Scale(tuple(map(on_pick, values)), values.index(current), True, wraps and len(values) > 2)

    def row(steps: int) -> Widget:
        place = scale.after(steps)
        if scale.way(scale.at, place) != steps:
            return Row(h=WHEEL_ROW)
        face = Text(options[place][1], size * (1 - 0.12 * abs(steps)), (INK, GREY, FAINT)[abs(steps)], not steps)
        on_tap = scale.choices[place] if steps else IGNORE
        return Row(face, h=WHEEL_ROW, justify="center", on_tap=on_tap, role="button", flags=selected(not steps))

    rows = (row(-2), row(-1), _RULE, row(0), _RULE, row(1), row(2))
    return Column(*rows, flex=1, on_swipe=Grip(scale), role="list", label=name)


def TimeWheels(view: View, key: str, current: int) -> Widget:
    """A dialog with a wheel for the hour and one for the minute. It takes and sets what `TimePicker` does."""
    hour, minute = view.get(HOUR, current // 60 % 24), view.get(MINUTE, current % 60)
    wheels = Row(
        Wheel(Say("小时", "Hour"), _TWO_DIGITS[:24], hour, lambda number: Set(HOUR, number), True, 24),
        Wheel(Say("分钟", "Minute"), _TWO_DIGITS, minute, lambda number: Set(MINUTE, number), True, 24),
        gap=24,
        pad=(48, 0),
    )
    return MaterialDialog(Say("选择时间", "Select time"), wheels, on_confirm=Do(confirm_time, key, hour * 60 + minute))


def choose_branch(ctx: Context, level: int, place: int, above: tuple[int, ...]) -> None:
    """The levels below are left out of the path, which puts them back on their first option."""
    ctx.set(**{PATH: (*above, place)})


def confirm_path(ctx: Context, key: str, path: tuple[int, ...]) -> None:
    ctx.run(Pick(key, path))


def CascadePicker(
    view: View, title: Words, key: str, levels: Sequence[Words], tree: Sequence[Branch], current: tuple[int, ...] = ()
) -> Widget:
    """A bottom sheet of linked wheels, as for province, city and district. Return it from an `@app.layer` screen.

    `levels` names the wheels, and `tree` is that many `Branch`es deep. Turning one puts those after it back on their
    first option. A choice is a path: the place of the option on each wheel, such as (2, 0, 5). It starts at `current`.
    OK closes it and sets the value `key` of the screen that opened it to the path.
    """
    path = (*view.get(PATH, current), *[0] * len(levels))[: len(levels)]

    def wheel(level: int) -> Widget:
        branches = tree
        for place in path[:level]:
            branches = branches[place].below
        options = [(place, branch.name) for place, branch in enumerate(branches)]
        return Wheel(
            levels[level], options, path[level], lambda it: Do(choose_branch, level, it, path[:level]), size=15
        )

    heading = Row(
        TextAction(CANCEL, Back(), GREY),
        Text(title, 16, bold=True, align="center", flex=1),
        TextAction(OK, Do(confirm_path, key, path), ACCENT_INK),
        h=48,
        pad=(8, 0),
    )
    wheels = Row(*map(wheel, range(len(levels))), pad=(12, 12, 12, 28))
    return Layer(Column(heading, _RULE, wheels, bg=WHITE, radius=(16, 16, 0, 0), on_tap=IGNORE), None, 1)
