"""A dial that picks a time of day, as its minute of the day."""

from math import cos, sin, tau

from phoneworld.kit import IconButton
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, INK, ON_ACCENT, SLATE
from phoneworld.kit.material import SURFACE, MaterialDialog
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Handler, Pick, Set, View
from phoneworld.ui import At, Column, Lines, Row, Spacer, Stack, Text, Widget

MINUTE = "minute"
_DIAL, _OUTER, _INNER, _KNOB = 252, 104, 68, 34


def choose_hour(ctx: Context, hour: int) -> None:
    ctx.set(hour=hour, dial=MINUTE)


def confirm_time(ctx: Context, key: str, minute_of_day: int) -> None:
    ctx.run(Pick(key, minute_of_day))


def _offset(turn: float, radius: float) -> tuple[int, int]:
    return round(radius * sin(turn * tau)), round(-radius * cos(turn * tau))


def _mark(number: int, turn: float, radius: float, on: bool, on_tap: Handler) -> Widget:
    face = Text(f"{number:02}", 15 if radius == _OUTER else 13, ON_ACCENT if on else INK)
    knob = Row(
        face,
        w=_KNOB,
        h=_KNOB,
        bg=ACCENT if on else None,
        radius=_KNOB / 2,
        justify="center",
        on_tap=on_tap,
        flags=selected(on),
    )
    return At(knob, 0.5, 0.5, *_offset(turn, radius))


def _dial(marks: list[Widget], turn: float, radius: float) -> Widget:
    middle, (dx, dy) = _DIAL / 2, _offset(turn, radius)
    hand = Lines((((middle, middle), (middle + dx, middle + dy)),), _DIAL, _DIAL, ACCENT)
    pin = At(Row(w=8, h=8, bg=ACCENT, radius=4), 0.5, 0.5)
    return Row(
        Stack(Row(w=_DIAL, h=_DIAL, bg=SURFACE, radius=middle), At(hand), pin, *marks, w=_DIAL, h=_DIAL),
        justify="center",
    )


def TimePicker(view: View, key: str, current: int) -> Widget:
    """A dialog with a clock dial, for the hour and then the minute. Return it from an `@app.layer` screen.

    It starts at `current`, in minutes after midnight. OK closes it and sets the value `key` of the screen that opened
    it to the chosen time, in the same unit.
    """
    hour, minute = view.get("hour", current // 60 % 24), view.get(MINUTE, current % 60)
    shown = view.get("dial", "hour")

    def part(name: str, number: int) -> Widget:
        on = name == shown
        face = Text(f"{number:02}", 42, ACCENT_INK if on else INK)
        return Row(
            face,
            w=84,
            h=68,
            bg=ACCENT_WASH if on else SURFACE,
            radius=10,
            justify="center",
            on_tap=Set("dial", name),
            role="tab",
            flags=selected(on),
        )

    def ring(hour: int) -> float:
        return _OUTER if hour < 12 else _INNER

    if shown == MINUTE:
        marks = [_mark(n, n / 60, _OUTER, n == minute, Set(MINUTE, n)) for n in range(0, 60, 5)]
        dial = _dial(marks, minute / 60, _OUTER)
    else:
        marks = [_mark(n, n / 12, ring(n), n == hour, Do(choose_hour, n)) for n in range(24)]
        dial = _dial(marks, hour / 12, ring(hour))
    nudges = Column(
        IconButton("chevron_up", Say("加一分钟", "One minute later"), Set(MINUTE, (minute + 1) % 60), SLATE, 20),
        IconButton("chevron_down", Say("减一分钟", "One minute earlier"), Set(MINUTE, (minute - 1) % 60), SLATE, 20),
    )
    digits = Row(Spacer(34), part("hour", hour), Text(":", 40), part(MINUTE, minute), nudges, gap=6, justify="center")
    return MaterialDialog(
        Say("选择时间", "Select time"), digits, dial, on_confirm=Do(confirm_time, key, hour * 60 + minute)
    )
