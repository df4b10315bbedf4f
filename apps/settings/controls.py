"""The rows that show and change one setting each."""

from phoneworld.apps.settings.app import Value, put, settings, value_of
from phoneworld.apps.settings.content import CHOICES, LEVEL_STEP, LEVELS, SWITCHES
from phoneworld.kit import CHEVRON, ChoiceRow, Sheet, Slider
from phoneworld.kit.colors import ACCENT_WASH, SLATE
from phoneworld.kit.material import ListRow, ToggleRow
from phoneworld.language import Words
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Row, Text, Widget


def Toggle(view: View, key: str, note: Words = "") -> Widget:
    on = bool(value_of(view, key))
    return ToggleRow(SWITCHES[key], on, Do(put, key, not on), note)


def MainToggle(view: View, key: str) -> Widget:
    return Column(Toggle(view, key), pad=(4, 6), margin=(12, 6), bg=ACCENT_WASH, radius=26)


def Level(view: View, key: str) -> Widget:
    level, name = int(value_of(view, key)), LEVELS[key]
    icons = ("brightness_5", "brightness_7") if key == "brightness" else ("volume_low", "volume_high")
    heading = Row(Text(name, 15, flex=1), Text(f"{level}%", 13, SLATE), pad=(16, 10, 16, 0))
    return Column(heading, Slider(name, range(0, 101, LEVEL_STEP), level, lambda it: Do(put, key, it), "%", icons))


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
