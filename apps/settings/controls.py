"""The rows that show and change one setting each."""

from phoneworld.apps.settings.app import Value, put, settings, value_of
from phoneworld.apps.settings.content import CHOICES, LEVEL_STEP, LEVELS, SWITCHES
from phoneworld.kit import CHEVRON, ChoiceRow, Sheet, selected
from phoneworld.kit.colors import ACCENT, ACCENT_WASH, SLATE
from phoneworld.kit.material import TONAL, ListRow, ToggleRow
from phoneworld.language import Words, join
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Row, Text, Widget

TRACK_WIDTH = 300


def Toggle(view: View, key: str, note: Words = "") -> Widget:
    on = bool(value_of(view, key))
    return ToggleRow(SWITCHES[key], on, Do(put, key, not on), note)


def MainToggle(view: View, key: str) -> Widget:
    return Column(Toggle(view, key), pad=(4, 6), margin=(12, 6), bg=ACCENT_WASH, radius=26)


def slide(ctx: Context, key: str, dx: float = 0, dy: float = 0) -> None:
    if abs(dx) > abs(dy):
        steps = round(dx / TRACK_WIDTH * 100 / LEVEL_STEP)
        put(ctx, key, max(0, min(100, int(value_of(ctx, key)) + steps * LEVEL_STEP)))


def Slider(view: View, key: str) -> Widget:
    """A tap on the track sets it, and a swipe along the track moves it."""
    level = int(value_of(view, key))

    def stop(percent: int) -> Widget:
        left, right = (
            Row(h=4, flex=1, bg=None if percent == end else ACCENT if filled else TONAL)
            for end, filled in ((0, percent <= level), (100, percent < level))
        )
        knob = Row(w=18, h=18, bg=ACCENT, radius=9) if percent == level else None
        return Row(
            left,
            knob,
            right,
            flex=1,
            h=36,
            on_tap=Do(put, key, percent),
            label=join(LEVELS[key], f"{percent}%", by=" "),
            flags=selected(percent == level),
        )

    heading = Row(Text(LEVELS[key], 15, flex=1), Text(f"{level}%", 13, SLATE), pad=(16, 10, 16, 0))
    return Column(heading, Row(*map(stop, range(0, 101, LEVEL_STEP)), pad=(4, 0), on_swipe=Do(slide, key)))


def Chooser(view: View, key: str) -> Widget:
    name, options = CHOICES[key]
    return ListRow(None, name, options.get(value_of(view, key), ""), Go(choices, key), CHEVRON)


@settings.layer
def choices(view: View, key: str) -> Widget:
    (name, options), current = CHOICES[key], value_of(view, key)
    return Sheet(
        name, *(ChoiceRow(words, value == current, Do(choose, key, value)) for value, words in options.items())
    )


def choose(ctx: Context, key: str, value: Value) -> None:
    put(ctx, key, value)
    ctx.back()
