import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.state import Record, State, diff, dump_tables, load_tables


class Thing(Record, table="test.things", ignore=("seen",)):
    name: str
    sizes: tuple[int, ...] = ()
    seen: int = 0


class Glance(Record, table="test.glances", harmless=True):
    name: str


class Entry(Record, table="test.entries", ledger=True):
    cents: int


@pytest.fixture
def state():
    state = State()
    for name in "abc":
        state.add(Thing(name=name))
    return state


def test_the_diff_names_rows_and_fields_and_passes_over_what_is_harmless(state):
    before = state.tables
    state.update(state.row(Thing, 0), name="z")
    state.update(state.row(Thing, 1), seen=5)
    state.delete(state.row(Thing, 2))
    state.add(Thing(name="d"))
    state.add(Glance(name="a"))
    assert list(map(str, diff(before, state.tables))) == [
        "changed test.things[0] name 'a' → 'z'",
        "added test.things[3] name='d', sizes=()",
        "deleted test.things[2] name='c', sizes=()",
    ]
    assert len(diff(before, state.tables, harmless=True)) == 4


def test_deleting_a_row_and_adding_it_back_is_no_change(state):
    before = state.tables
    state.delete(state.row(Thing, 1))
    state.add(Thing(name="b"))
    assert diff(before, state.tables) == []


def test_a_ledger_only_grows(state):
    row = state.add(Entry(cents=5))
    with pytest.raises(TypeError, match="ledger"):
        state.delete(row)


@given(st.lists(st.tuples(st.sampled_from("+-~"), st.integers(0, 9))))
def test_writes_never_reach_a_snapshot_and_tables_survive_json(moves):
    state, history = State(), []
    for move, number in moves:
        history.append((state.tables, dump_tables(state.tables)))
        rows = state.all(Thing)
        if move == "+" or not rows:
            state.add(Thing(name=str(number), sizes=(number,)))
        elif move == "-":
            state.delete(rows[number % len(rows)])
        else:
            state.update(rows[number % len(rows)], sizes=(1, number))
    assert all(load_tables(dumped) == tables for tables, dumped in history)
