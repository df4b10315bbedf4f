from datetime import timedelta

import pytest

from phoneworld.actions import Action
from phoneworld.apps.ximalaya.app import archive
from phoneworld.apps.ximalaya.content import FREE_TRACKS, Archive, track_id
from phoneworld.apps.ximalaya.playing import deck_now
from phoneworld.apps.ximalaya.records import Alarm, Deck, Options, Purchase, Skip, next_up
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks.ximalaya.shared import my_albums, new_album


@pytest.fixture
def env():
    env = SimulatedEnv(["ximalaya"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": "ximalaya.play_album"})
    return env


@pytest.fixture
def world(env):
    return env.device.world


def start(world, access="free", number=1, **fields):
    track = archive(world).track(track_id(new_album(world, world.random("test"), access).id, number))
    world.state.update(world.state.row(Deck), track=track.id, at_ms=0, since_ms=0, playing=True, **fields)
    return track


def test_speed_and_skips_carry_into_the_next_track(world):
    track = start(world)
    world.state.update(world.state.row(Options), speed=200)
    world.state.add(Skip(id=track.album.id, intro=30, outro=20))
    world.elapsed_ms = (track.ms - 20_000) // 2 + 5000
    assert (deck_now(world).track, deck_now(world).at_ms) == (track.id + 1, 40_000)


def test_the_sleep_timer_counts_time_or_tracks(world):
    world.elapsed_ms = 5 * 3_600_000
    start(world, stop_ms=90_000)
    assert (deck_now(world).playing, deck_now(world).at_ms) == (False, 90_000)
    track = start(world, stop_ms=0, tracks_left=3)
    assert (deck_now(world).playing, deck_now(world).track) == (False, track.id + 2)


def test_playback_stops_before_a_track_that_is_not_bought(world):
    track = start(world, "paid", FREE_TRACKS)
    world.state.add(Purchase(id=track.id + 1))
    world.elapsed_ms = 5 * 3_600_000
    assert (deck_now(world).playing, deck_now(world).track) == (False, track.id + 1)


def test_an_alarm_starts_its_album_only_on_its_days(world):
    at, (right, wrong, *_) = world.start + timedelta(minutes=10), my_albums(world)
    minute = at.hour * 60 + at.minute
    world.state.add(Alarm(minute=minute, days=((at.weekday() + 1) % 7,), album=wrong.id))
    world.elapsed_ms = 11 * 60_000
    assert not deck_now(world).playing
    world.state.add(Alarm(minute=minute, days=(at.weekday(),), album=right.id))
    assert (deck_now(world).playing, deck_now(world).track) == (True, next_up(world, right).id)


def test_no_title_comes_twice_in_an_album():
    own = Archive(3)
    album = max(own.albums, key=lambda it: it.track_count)
    assert len({own.track(track_id(album.id, n + 1)).title for n in range(album.track_count)}) == album.track_count


def test_listening_on_past_the_track_still_pays(env):
    env.reset(seed=0, options={"task": "ximalaya.play_numbered_track"})
    for action in env.solution():
        if action.type == "finish":
            env.device.world.elapsed_ms += 30 * 60_000
            env.step(Action("wait", ms=1000))
        reward = env.step(action)[1]
    assert reward == 1
