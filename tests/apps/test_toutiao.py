import pytest

from phoneworld.actions import Action
from phoneworld.apps.toutiao.app import newsroom
from phoneworld.apps.toutiao.arranging import lineup
from phoneworld.apps.toutiao.content import CHANNELS, Newsroom
from phoneworld.apps.toutiao.feed import feed_of
from phoneworld.apps.toutiao.listening import playing, queue
from phoneworld.apps.toutiao.parts import blocked, preferences
from phoneworld.apps.toutiao.records import BlockedSource, BlockedWord, Dismissed, Playback
from phoneworld.envs.simulated import SimulatedEnv


@pytest.fixture
def env():
    made = SimulatedEnv(["toutiao"], locale="en", screen=(90, 200))
    made.reset(seed=0, options={"task": "toutiao.move_a_channel"})
    return made


def tap(env, *texts):
    for text in texts:
        env.step(Action("tap", *next(it for it in env.device.elements() if it.text == text).center))


def test_the_arrows_reorder_channels_without_a_drag(env):
    world = env.device.world
    *start, second_last, last = lineup(world)
    tap(env, "Channels", "Edit", CHANNELS[last].en, "Decrease Position")
    assert lineup(world) == (*start, last, second_last)


def test_opening_the_last_channel_from_the_editor_shows_its_tab(env):
    name = CHANNELS[lineup(env.device.world)[-1]].en
    tap(env, "Channels", name)
    assert [it.text for it in env.device.elements() if it.role == "tab" and "selected" in it.flags] == [name, "Home"]


def test_blocked_words_and_sources_leave_a_feed(env):
    world = env.device.world
    world.state.delete(*world.state.all(Dismissed), *world.state.all(BlockedSource))
    assert len(feed_of(world, 0)) == 16
    word = world.state.add(BlockedWord(word="ROBOT"))
    assert len(feed_of(world, 0)) == 12
    world.state.delete(word)
    blocked.add(world, 0)
    assert [it.source for it in feed_of(world, 0)] == [1] * 8


def test_reading_aloud_goes_down_the_queue_at_its_speed_and_stops(env):
    world = env.device.world
    order = queue(world)
    world.state.update(preferences.row(world), speed=200)
    world.state.update(world.state.row(Playback), article=order[0], since=world.elapsed_ms)
    world.elapsed_ms += newsroom(world).article(order[0]).minutes * 30_000 + 5_000
    assert playing(world) == (order[1], 10_000, True)
    world.elapsed_ms += 3_600_000
    assert playing(world) == (order[-1], 0, False)


def test_headlines_are_unique_in_both_locales():
    names = [it.name for it in Newsroom(1).articles]
    assert len({it.zh for it in names}) == len({it.en for it in names}) == 352
