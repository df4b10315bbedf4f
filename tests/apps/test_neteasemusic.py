"""How NetEase Music's queue follows the clock, and is graded."""

import pytest

from phoneworld.apps.neteasemusic import queueing
from phoneworld.apps.neteasemusic.app import content
from phoneworld.apps.neteasemusic.screens import lists
from phoneworld.envs.simulated import SimulatedEnv
from support.system_apps import play


@pytest.fixture
def ctx():
    env = SimulatedEnv(["neteasemusic"], screen=(180, 400))
    env.begin(0, {"task": "neteasemusic.like_song"})
    lists.play(env.device.context, 8, (5, 6, 7, 8))
    return env.device.context


def test_unavailable_songs_neither_play_nor_join_the_queue(ctx):
    lists.play(ctx, 7, (7,))
    deck = queueing.deck_now(ctx.world)
    assert (deck.song, deck.queue) == (8, (5, 6, 8))


@pytest.mark.parametrize(("mode", "song"), [("loop", 5), ("single", 8), ("shuffle", 6)])
def test_the_mode_decides_what_follows_a_song(ctx, mode, song):
    queueing.change(ctx, mode=mode)
    ctx.world.elapsed_ms += content(ctx).songs[8].length_ms + 3000
    deck = queueing.deck_now(ctx.world)
    assert (deck.song, deck.at_ms) == (song, 3000)


def test_the_sleep_timer_stops_the_music_once(ctx):
    queueing.change(ctx, mode="single")
    queueing.set_timer(ctx, 10)
    ctx.world.elapsed_ms += 25 * 60_000
    deck = queueing.deck_now(ctx.world)
    assert (deck.playing, deck.at_ms) == (False, 600_000 % content(ctx).songs[8].length_ms)
    queueing.set_playing(ctx, True)
    ctx.world.elapsed_ms += 2000
    assert queueing.deck_now(ctx.world).playing


def test_the_queue_keeps_its_last_song(ctx):
    for song in (8, 5, 6):
        queueing.dequeue(ctx, song)
    deck = queueing.deck_now(ctx.world)
    assert (deck.song, deck.queue) == (6, (6,))


@pytest.mark.parametrize("skips", [False, True])
def test_a_song_that_is_playing_already_is_not_the_next_one(skips):
    env = SimulatedEnv(["neteasemusic"], screenshot=False)
    env.begin(0, {"task": "neteasemusic.queue_next"})
    play(env.device, *env.referee.task.solution)
    if skips:
        queueing.skip(env.device.context, 1)
    env.step({"type": "finish"})
    assert env.verdict.success != skips


def test_one_song_is_singular():
    assert [lists.song_count(range(n)).en for n in range(3)] == ["0 songs", "1 song", "2 songs"]
