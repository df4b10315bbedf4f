"""The stopwatch and its laps."""

from itertools import accumulate

from phoneworld.apps.clock.app import ClockPage, Stopwatch, clock
from phoneworld.apps.clock.timers import PAUSE, START, countdown, spent_ms, start_or_pause
from phoneworld.kit import ActionBar, Button
from phoneworld.kit.colors import ACCENT, GREY, SLATE
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, View
from phoneworld.ui import Row, Text, Widget


def lap_seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms // 10 % 100:02}"


def _reading(ms: int) -> str:
    return f"{countdown(ms // 1000)}.{ms // 10 % 100:02}"


@clock.screen_with(ticks=True)
def stopwatch(view: View) -> Widget:
    watch = view.state.row(Stopwatch)
    spent = spent_ms(watch, view.world.elapsed_ms)
    inner = Row(Text(_reading(spent), 38), w=216, h=216, bg=SURFACE, radius=108, justify="center")
    dial = Row(Row(inner, pad=7, bg=ACCENT if watch.running else TONAL, radius=115), pad=14, justify="center")
    laps = [
        Row(
            Text(say("第{n}圈", "Lap {n}", n=number), 15, SLATE, flex=1),
            Text(say("{n}秒", "{n} s", n=lap_seconds(lap)), 15, flex=1),
            Text(_reading(total), 15, GREY),
            pad=(36, 8),
        )
        for number, (lap, total) in enumerate(zip(watch.laps, accumulate(watch.laps), strict=True), 1)
    ]
    buttons = ActionBar(
        Button(Say("重置", "Reset"), Do(reset_stopwatch), "outline", h=48, flex=1, enabled=watch.running or spent > 0),
        Button(PAUSE if watch.running else START, Do(toggle_stopwatch), h=48, flex=1),
        Button(Say("计圈", "Lap"), Do(mark_lap), "outline", h=48, flex=1, enabled=watch.running),
        bg=SURFACE,
    )
    return ClockPage(view, dial, *reversed(laps), footer=buttons)


def toggle_stopwatch(ctx: Context) -> None:
    start_or_pause(ctx, ctx.state.row(Stopwatch))


def reset_stopwatch(ctx: Context) -> None:
    ctx.state.update(ctx.state.row(Stopwatch), running=False, laps=(), spent_ms=0)


def mark_lap(ctx: Context) -> None:
    if (watch := ctx.state.row(Stopwatch)).running:
        ctx.state.update(watch, laps=(*watch.laps, spent_ms(watch, ctx.world.elapsed_ms) - sum(watch.laps)))
