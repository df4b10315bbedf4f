"""Starting rows that are made when they are first read."""

import gc
import weakref
from random import Random

import pytest

from phoneworld.catalog import app_sources, load_app
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import App, Payment, Record, World, diff, fills
from phoneworld.phone.starting import Setups
from phoneworld.state import TABLES, LazyTables
from phoneworld.world import File


class Seat(Record, table="theatre.seats"):
    row: int


class Tally(Record, table="lobby.tallies"):
    seats: int


def begun(apps, seed=0, eagerly=False):
    world = World(seed, "zh")
    (Setups(apps).run_all if eagerly else Setups(apps).begin)(world)
    return world


def app_with(*setups):
    app = App("theatre", "Theatre")
    app.setups += setups
    return app


@pytest.mark.parametrize("seed", range(3))
def test_the_rows_are_those_of_running_every_setup_whatever_is_read_first(seed):
    apps = [load_app(name) for name in app_sources()]
    wanted, world = begun(apps, seed, eagerly=True).state, begun(apps, seed)
    world.elapsed_ms = 7_200_000
    for table in Random(seed).sample(list(TABLES.values()), len(TABLES)):
        assert world.state.all(table) == wanted.all(table)


def test_no_built_in_setup_has_to_run_at_the_reset():
    setups = Setups(load_app(name) for name in app_sources())
    assert [setups.functions[place] for place in setups.undeclared] == []


def test_an_episode_runs_only_the_setups_that_it_reads():
    ran = []
    world = begun([app_with(fills("theatre")(lambda world: ran.append(world.state.add(Seat(row=4)))))])
    before = world.state.tables
    world.state.add(Tally(seats=0))
    assert [change.row.table for change in diff(before, world.state.tables)] == ["lobby.tallies"] and not ran
    assert world.state.all(Seat) == world.state.all(Seat) == ran == [Seat(id=0, row=4)]
    assert len(diff(before, world.state.tables)) == 1


@pytest.mark.parametrize("declare", [fills(Tally), lambda setup: setup])
def test_a_setup_sees_the_earlier_ones_and_neither_the_later_ones_nor_the_episode(declare):
    def seat(row):
        return fills(Seat)(lambda world: world.state.add(Seat(row=row)))

    count = declare(lambda world: world.state.add(Tally(seats=len(world.state.all(Seat)))))
    state = begun([app_with(seat(1), count, seat(2))]).state
    assert state.add(Seat(row=3)).id == 2
    assert state.row(Tally).seats == 1


def test_writing_a_table_that_was_not_named_is_refused():
    state = begun([app_with(fills("theatre", Payment)(lambda world: world.state.add(Tally(seats=1))))]).state
    with pytest.raises(TypeError, match=r"wrote to lobby\.tallies, which its @fills does not name"):
        state.all(Seat)


def test_a_snapshot_keeps_no_world_alive_and_still_has_every_row():
    env = SimulatedEnv(["taobao", "clock"], screenshot=False)
    env.reset(seed=3, options={"task": "clock.create_alarm"})
    snapshot, world = env.snapshot(), weakref.ref(env.device.world)
    env.reset(seed=4)
    gc.collect()
    assert world() is None
    env.restore(snapshot)
    assert env.device.world.state.all(Payment) == begun([load_app("taobao")], 3, eagerly=True).state.all(Payment) != []


def test_reading_the_files_runs_no_setup_of_an_app_that_has_none(monkeypatch):
    world = begun([load_app(name) for name in app_sources()])
    monkeypatch.setattr(LazyTables, "__iter__", lambda self: pytest.fail("it went through every table"))
    assert world.state.all(File) and "meituan" not in world.contents
    for table in list(TABLES.values()):
        world.state.all(table)
