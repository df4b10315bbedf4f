"""Verdicts read as words."""

from dataclasses import fields
from datetime import date

import pytest

from phoneworld import describing
from phoneworld.apps.clock.app import Alarm
from phoneworld.apps.notes.app import Folder, Memo
from phoneworld.catalog import TRACKS, app_sources, load_app, load_track
from phoneworld.describing import Describer, describe
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Record, World
from phoneworld.state import TABLES, Change, diff
from phoneworld.verdict import Finding, Verdict
from phoneworld.verifiers.audit import audit_task
from support.verdicts import raw_parts, verdicts_in_words

COUNTS = {"cents", "coins", "count", "diners", "nights", "people", "signal", "stars"}


class LibraryLoan(Record, table="tests.library_loans"):
    title: str
    due: date
    cents: int = 0
    renewed: bool = False
    tags: tuple[str, ...] = ()


def test_a_table_that_declares_nothing_still_reads_as_words():
    loan = LibraryLoan(title="Bridges\nvol. 2", due=date(2026, 3, 5), cents=5000, renewed=True, tags=("a", "b", "c"))
    assert Describer(World(0, "en")).change(Change("added", loan)) == (
        "added a library loan (title “Bridges / vol. 2”, due Mar 5, amount ¥50.00, renewed: yes, tags “a”, “b” and “c”)"
    )


def test_a_change_names_its_row_and_only_the_fields_that_changed():
    change = Change("changed", Alarm(minute=450, days=(0, 2)), Alarm(minute=450), ("days",))
    assert Describer(World(0, "zh")).change(change) == (
        "changed the alarm (time 07:30) from repeats on no day to repeats on 周一 and 周三"
    )


def test_a_row_that_was_deleted_with_another_keeps_its_name():
    env = SimulatedEnv(["notes"], locale="en", screenshot=False)
    env.begin(0)
    world, before = env.device.world, env.device.world.state.tables
    folder = world.state.all(Folder)[0]
    world.state.update(world.state.all(Memo, folder=folder.id)[0], folder=-1)
    world.state.delete(folder)
    changes = diff(before, world.state.tables)
    moved = Describer(world, changes).change(next(change for change in changes if change.kind == "changed"))
    assert moved.endswith(f"from in the folder (name “{folder.name}”) to in no folder")


def test_describing_a_field_that_is_not_there_is_refused():
    with pytest.raises(TypeError, match="has no field 'titel'"):
        describe(LibraryLoan, "loan", titel="book")


def test_every_number_in_a_built_in_table_is_a_count_or_says_what_it_stands_for():
    for name in app_sources():
        load_app(name)
    for name in TRACKS:
        load_track(name)
    bare = [
        f"{table.table}.{field.name}"
        for table in TABLES.values()
        if not table.harmless and table.__module__.startswith("phoneworld.")
        for field in fields(table)
        if field.name in (table.graded_fields if table.graded_fields else ("id",)) and "int" in str(field.type)
        if field.name not in COUNTS | set(describing._declared(table).fields)
    ]
    # These are never shown: there is one row or none.
    assert sorted(bare) == ["meituan.elder_mode.id", "tableorder.membership.id"]


@pytest.mark.parametrize("text", ["items=((2705, (), 2),)", "total=5000", "shop.orders[3]", "Say(zh", "while_using"])
def test_the_scan_of_the_audits_verdicts_finds_python(text):
    assert raw_parts(Verdict(findings=(Finding("a new row", False, text, "none"),)))
    assert not raw_parts(Verdict(side_effects=(f"added a note (text “{text}”)",)))


def test_two_comments_in_the_same_words_are_told_apart():
    env = SimulatedEnv(["neteasemusic"], locale="en", screenshot=False)
    with verdicts_in_words():
        assert audit_task(env, "neteasemusic.like_top_comment", [0]).failures == []
