"""What timers and the stopwatch share: time that runs and pauses with the virtual clock."""

from phoneworld.apps.clock.app import Stopwatch, Timer
from phoneworld.language import Say
from phoneworld.phone import Context

START, PAUSE = Say("开始", "Start"), Say("暂停", "Pause")


def spent_ms(row: Timer | Stopwatch, now_ms: int) -> int:
    return row.spent_ms + (now_ms - row.since_ms if row.running else 0)


def start_or_pause(ctx: Context, row: Timer | Stopwatch) -> None:
    now = ctx.world.elapsed_ms
    ctx.state.update(row, running=not row.running, since_ms=now, spent_ms=spent_ms(row, now))


def countdown(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{f'{hours}:' if hours else ''}{rest // 60:02}:{rest % 60:02}"
