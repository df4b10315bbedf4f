"""Settings: a table of one row, whose fields are switches and other choices."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Generic

from phoneworld.describing import describe, switches
from phoneworld.features.base import Feature, R, Source
from phoneworld.kit import ChoiceRow, Group, Page, SwitchRow, TitleBar
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Do, View, World, fills
from phoneworld.ui import List, Widget

TITLE = Say("设置", "Settings")


class Settings(Feature, Generic[R]):
    """Reads and changes the one row of `table`, which has the id 0: an app's settings, or the owner's profile in it.

    `switches` gives the label of each true-or-false field. The app's setup adds the row, or calls `seed`.
    """

    def __init__(self, app: App[Any], table: type[R], switches: Mapping[str, Say] | None = None) -> None:
        super().__init__(app)
        self.table, self.switches = table, switches or {}

    def row(self, source: Source) -> R:
        """The row as it is now."""
        return source.state.row(self.table)

    def seed(self, world: World) -> None:
        """Adds the row, with each switch on or off by the seed and any other field at its default."""
        rng = world.random(self.table.table)
        drawn: dict[str, Any] = {name: rng.random() < 0.5 for name in self.table.graded_fields if name in self.switches}
        world.state.add(self.table(id=0, **drawn))

    def flip(self, ctx: Context, field: str) -> None:
        """The effect of a switch."""
        self.set(ctx, field, not getattr(self.row(ctx), field))

    def set(self, ctx: Context, field: str, value: Hashable) -> None:
        """The effect that sets a field."""
        ctx.state.update(self.row(ctx), **{field: value})

    def choose(self, ctx: Context, field: str, value: Hashable) -> None:
        """The effect that sets a field, and closes the sheet or page on which it was chosen."""
        self.set(ctx, field, value)
        ctx.back()

    def Switch(self, view: View, field: str, note: Words = "") -> Widget:
        """The row of one switch, for a `Group`."""
        return SwitchRow(self.switches[field], getattr(self.row(view), field), Do(self.flip, field), note)

    def Choices(
        self, view: View, field: str, options: Iterable[tuple[Hashable, Words]], closes: bool = True
    ) -> list[Widget]:
        """A row for each (value, label) that a field can have, as in a `Sheet`, which a choice `closes`."""
        current, effect = getattr(self.row(view), field), self.choose if closes else self.set
        return [ChoiceRow(name, value == current, Do(effect, field, value)) for value, name in options]

    def Page(self, view: View) -> Widget:
        """A whole screen of all the switches."""
        rows = [self.Switch(view, field) for field in self.switches]
        return Page(TitleBar(TITLE), List(Group(*view.world.shuffled(rows, self.table.table))))


def switch_settings(app: App[Any], table: type[R], labels: Mapping[str, Say], noun: str = "") -> Settings[R]:
    """Settings that are only switches: adds the screen `settings`, the starting row, and the words for verdicts.

    `table` has a true-or-false field for each key of `labels`. `noun` is what verdicts call the row.
    """
    settings = Settings(app, table, labels)
    app.screen_with(name="settings", default=True)(settings.Page)
    app.setup(fills(table)(settings.seed))
    describe(table, noun or f"{app.name.en} settings", by="", **switches(labels))
    return settings
