"""What is turned on and off: an app's settings, and the items ticked in a list."""

from collections.abc import Mapping

from phoneworld.kit import (
    Group,
    Page,
    SwitchRow,
    TitleBar,
)
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Record, View, World
from phoneworld.state import TABLES
from phoneworld.ui import List, Widget


def flip_switch(ctx: Context, table: str, name: str) -> None:
    row = ctx.state.row(TABLES[table])
    ctx.state.update(row, **{name: not getattr(row, name)})


def seed_switches(world: World, table: type[Record]) -> None:
    rng = world.random(table.table)
    world.state.add(table(id=0, **{name: rng.random() < 0.5 for name in table.graded_fields}))


def SwitchesPage(view: View, table: type[Record], names: Mapping[str, Say]) -> Widget:
    row = view.state.row(table)
    rows = [SwitchRow(words, getattr(row, name), Do(flip_switch, table.table, name)) for name, words in names.items()]
    return Page(TitleBar(Say("设置", "Settings")), List(Group(*view.world.shuffled(rows, table.table))))
