"""Bilibili's player clock and its rules for coins."""

import pytest

from phoneworld.actions import Action
from phoneworld.apps.bilibili.app import bilibili
from phoneworld.apps.bilibili.records import Coin, Folder, Saved, Watch, coins_left
from phoneworld.apps.bilibili.screens import library, player, watching
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Do, Go, Set


@pytest.fixture
def env():
    env = SimulatedEnv(["bilibili"], screen=(180, 400), max_steps=100)
    env.begin(0, {"task": "bilibili.coin_balance"})
    return env


def open_new_video(env, reposted=False):
    ctx = env.device.context
    videos = bilibili.content(ctx.world).videos
    fresh = (v for v in videos if not ctx.state.get(Watch, v.id) and not ctx.state.find(Coin, video=v.id))
    video = next(v for v in fresh if v.reposted == reposted)
    ctx.run(Go(watching.video, video.id))
    return ctx, video


def test_a_video_moves_at_its_speed_and_only_while_its_page_is_open(env):
    ctx, video = open_new_video(env)
    env.act(Action("wait", ms=4000))
    ctx.run(Do(player.adjust, "speed", 150))
    env.act(Action("wait", ms=4000))
    ctx.back()
    env.act(Action("wait", ms=4000))
    assert ctx.state.row(Watch, video.id).at_ms == 10_000


def test_a_video_stops_at_its_end(env):
    ctx, video = open_new_video(env)
    ctx.run(Do(player.seek, video.length_ms - 1000))
    env.act(Action("wait", ms=3000))
    watch = ctx.state.row(Watch, video.id)
    assert (watch.at_ms, watch.playing) == (video.length_ms, False)


@pytest.mark.parametrize(
    ("reposted", "gifts", "spent"), [(False, [1, 1, 1], 2), (False, [1, 2], 1), (False, [2, 1], 2), (True, [1, 1], 1)]
)
def test_an_original_takes_two_coins_and_a_repost_one(env, reposted, gifts, spent):
    ctx, video = open_new_video(env, reposted)
    before = coins_left(ctx)
    for count in gifts:
        for handler in (Go(watching.coin_sheet, video.id), Set("coins", count), Do(watching.give_coins, video.id)):
            ctx.run(handler)
    assert before - coins_left(ctx) == spent


@pytest.mark.parametrize(("kept", "size"), [(0, "0 videos"), (1, "1 video"), (2, "2 videos")])
def test_a_folder_counts_its_videos(env, kept, size):
    ctx = env.device.context
    ctx.state.delete(*ctx.state.all(Saved, folder=0)[kept:])
    assert library.summary(ctx, ctx.state.row(Folder, 0)).en == f"{size} · Public"
