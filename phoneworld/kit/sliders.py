"""A slider."""

from collections.abc import Callable

from phoneworld.kit.colors import ACCENT, FAINT, SLATE
from phoneworld.language import Words, join, say
from phoneworld.phone import Handler
from phoneworld.phone.grips import THUMB, Grip, Scale
from phoneworld.ui import Icon, Row, Widget

_TRACK = "#d9dce3"


def Slider(
    name: Words,
    values: range,
    current: int,
    on_pick: Callable[[int], Handler],
    unit: str = "",
    icons: tuple[str, str] = ("minus", "plus"),
) -> Widget:
    """A slider over `values`, as wide as its column, with its knob on the one nearest to `current`.

    A tap on the track or a drag along it runs `on_pick(value)` for the value under the finger. The `icons` at its ends
    are buttons that move it one step, for agents that can touch only the middle of an element. It draws no number; the
    UI tree has `name`, the value and its `unit`, as in "Brightness 70%".
    """
    at = min(range(len(values)), key=lambda place: abs(values[place] - current))
    scale = Scale(tuple(map(on_pick, values)), at, False)

    def end(icon: str, step: int, label: Words) -> Widget:
        is_stuck = scale.after(step) == at
        face, flags = Icon(icon, 20, FAINT if is_stuck else SLATE), ("disabled",) * is_stuck
        return Row(face, pad=10, on_tap=scale.choices[scale.after(step)], label=label, flags=flags)

    track = Row(
        Row(flex=at, h=4, bg=ACCENT, radius=(2, 0, 0, 2)) if at else None,
        Row(w=THUMB, h=THUMB, bg=ACCENT, radius=THUMB / 2),
        Row(flex=ahead, h=4, bg=_TRACK, radius=(0, 2, 2, 0)) if (ahead := len(values) - 1 - at) else None,
        flex=1,
        h=40,
        on_tap=Grip(scale),
        on_swipe=Grip(scale),
        role="slider",
        label=join(name, f"{current}{unit}", by=" "),
    )
    less, more = say("调低{it}", "Decrease {it}", it=name), say("调高{it}", "Increase {it}", it=name)
    return Row(end(icons[0], -1, less), track, end(icons[1], 1, more), pad=(6, 0))
