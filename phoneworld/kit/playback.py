"""What players share: a seek bar, and the time that they show."""

from collections.abc import Callable

from phoneworld.kit.colors import ACCENT, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Handler
from phoneworld.ui import Row, Stack, Text, Widget

STOPS = 10


def timecode(ms: int) -> str:
    """Returns milliseconds as minutes and seconds: 83_000 is "01:23"."""
    return f"{ms // 60_000:02}:{ms // 1000 % 60:02}"


def _drag(
    ctx: Context, seek: Callable[[Context, int], None], at_ms: int, length_ms: int, w: float, dx: float, dy: float
) -> None:
    seek(ctx, min(max(at_ms + round(dx / w * length_ms), 0), length_ms - 1000))


def SeekBar(at_ms: int, length_ms: int, seek: Callable[[Context, int], None], w: float, color: str = ACCENT) -> Widget:
    """A player's progress bar, `w` dp wide, between the time played and the length. It is drawn for a dark surface.

    A tap or a drag calls the effect `seek(ctx, ms)`, which must store the new position. Taps go to the start of the
    tenth that was tapped.
    """
    done = round((w - 10) * min(at_ms / length_ms, 1))
    knob = Row(w=10, h=10, bg=color, radius=5)
    track = Row(Row(w=done, h=2, bg=color) if done else None, knob, Row(flex=1, h=2, bg="#8c8c92"), w=w, h=30)
    stops = (
        Row(flex=1, h=30, on_tap=Do(seek, ms), label=say("跳到{t}", "Seek to {t}", t=timecode(ms)))
        for ms in range(0, length_ms, length_ms // STOPS)
    )
    bar = Stack(track, Row(*stops), on_swipe=Handler(_drag, (seek, at_ms, length_ms, w)), label=Say("进度", "Progress"))
    return Row(Text(timecode(at_ms), 10.5, WHITE), bar, Text(timecode(length_ms), 10.5, WHITE), gap=6, justify="center")
