"""The timers, and the keypad that starts one. The stopwatch runs and pauses in the same way."""

from phoneworld.apps.clock.app import ClockPage, Stopwatch, Timer, clock
from phoneworld.kit import ActionBar, Button, Chip, Empty, Grid, IconButton, Input
from phoneworld.kit.colors import ACCENT_INK, GREY, INK, RED, WHITE
from phoneworld.kit.material import DELETE, SURFACE, AppBar, BoxedField, Fab, MaterialPage, Meter, Panel, Section
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Do, Go, Handler, Notification, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

DIGITS = "digits"
START, PAUSE = Say("开始", "Start"), Say("暂停", "Pause")
_TIMER_LABEL = Input("label", Say("标签", "Label"), Say("选填", "Optional"), required=False, limit=30)


def spent_ms(row: Timer | Stopwatch, now_ms: int) -> int:
    return row.spent_ms + (now_ms - row.since_ms if row.running else 0)


def start_or_pause(ctx: Context, row: Timer | Stopwatch) -> None:
    now = ctx.world.elapsed_ms
    ctx.state.update(row, running=not row.running, since_ms=now, spent_ms=spent_ms(row, now))


def countdown(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{f'{hours}:' if hours else ''}{rest // 60:02}:{rest % 60:02}"


def duration(seconds: int) -> Say:
    parts = ((seconds // 3600, "小时", "h"), (seconds // 60 % 60, "分钟", "min"), (seconds % 60, "秒", "s"))
    return join(*(Say(f"{count}{zh}", f"{count} {en}") for count, zh, en in parts if count), by=Say("", " "))


def typed_seconds(digits: str) -> int:
    """The keypad fills hours, minutes and seconds from the right."""
    number = int(digits or 0)
    return number // 10_000 * 3600 + number // 100 % 100 * 60 + number % 100


@clock.screen_with(ticks=True)
def timers(view: View) -> Widget:
    def card(timer: Timer) -> Widget:
        left = max(0, timer.seconds - spent_ms(timer, view.world.elapsed_ms) // 1000)
        bar = Meter(left / timer.seconds)
        heading = Row(
            Text(join(timer.label, duration(timer.seconds)), 15, flex=1),
            IconButton("close", DELETE, Do(delete_timer, timer.id), GREY, 20),
        )
        count = Text(countdown(left) if left else Say("时间到", "Time's up"), 42, INK if left else RED, flex=1)
        toggle = Button(PAUSE if timer.running else START, Do(toggle_timer, timer.id), h=38) if left else None
        return Panel(Column(heading, Row(count, toggle), bar, gap=4, pad=(18, 4, 12, 16)))

    rows = view.state.all(Timer)
    presets = Row(
        *(Chip(duration(n * 60), Do(start_timer, n * 60), bg=WHITE, radius=16, h=34) for n in (1, 3, 5, 10)),
        gap=8,
        pad=(16, 4, 16, 8),
    )
    listed = Lazy(rows, card) if rows else Empty(Say("没有计时器", "No timers"), "⏳")
    return ClockPage(
        view,
        Section(Say("快速开始", "Quick start")),
        presets,
        listed,
        fab=Fab("plus", Say("添加计时器", "Add timer"), Go(new_timer)),
    )


def press_digit(ctx: Context, key: str) -> None:
    ctx.set(**{DIGITS: (ctx.get(DIGITS, "") + key).lstrip("0")[:6]})


@clock.screen
def new_timer(view: View) -> Widget:
    digits = view.get(DIGITS, "")
    padded, ink = digits.zfill(6), ACCENT_INK if digits else GREY
    units = (Say("时", "h"), Say("分", "m"), Say("秒", "s"))
    shown = Row(
        *(
            Row(Text(padded[2 * n : 2 * n + 2], 46, ink), Text(unit, 16, ink), align="baseline")
            for n, unit in enumerate(units)
        ),
        gap=12,
        pad=14,
        justify="center",
    )

    def key(face: Widget, on_tap: Handler, label: Words, enabled: bool) -> Widget:
        return Row(
            face,
            flex=1,
            h=70,
            bg=WHITE,
            radius=35,
            justify="center",
            on_tap=on_tap,
            label=label,
            flags=() if enabled else ("disabled",),
        )

    keys = [
        key(Text(name, 26), Do(press_digit, name), name, len(digits) < 6 and int(digits + name) > 0)
        for name in (*"123456789", "00", "0")
    ]
    erase = key(Icon("backspace_outline", 24), Set(DIGITS, digits[:-1]), Say("退格", "Backspace"), bool(digits))
    start = Button(START, Do(start_timer, typed_seconds(digits)), flex=1, h=48, enabled=bool(digits))
    return MaterialPage(
        AppBar(Say("添加计时器", "Add timer")),
        List(shown, BoxedField(view, _TIMER_LABEL), Column(Grid([*keys, erase], 3, 8), pad=(40, 14))),
        ActionBar(start, bg=SURFACE),
    )


def _alert(ctx: Context) -> None:
    """A timer that ends posts a notification, which the phone times to the minute."""
    ctx.state.delete(*ctx.state.all(Notification, app=clock.id, screen=timers.name))
    now = ctx.world.elapsed_ms
    for timer in ctx.state.all(Timer, running=True):
        if (left := timer.seconds * 1000 - spent_ms(timer, now)) > 0:
            wait = -(-(now + left) // 60_000) - now // 60_000
            ctx.notify(timer.label or duration(timer.seconds), Say("时间到", "Time's up"), Go(timers), wait)


def start_timer(ctx: Context, seconds: int) -> None:
    if seconds:
        ctx.state.add(Timer(seconds=seconds, label=_TIMER_LABEL.value(ctx), since_ms=ctx.world.elapsed_ms))
        ctx.close(new_timer)
        _alert(ctx)


def toggle_timer(ctx: Context, timer_id: int) -> None:
    start_or_pause(ctx, ctx.state.row(Timer, timer_id))
    _alert(ctx)


def delete_timer(ctx: Context, timer_id: int) -> None:
    ctx.state.delete(ctx.state.row(Timer, timer_id))
    _alert(ctx)
