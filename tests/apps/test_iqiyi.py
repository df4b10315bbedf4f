import pytest

from phoneworld.apps.iqiyi import downloads, membership, playback, series
from phoneworld.apps.iqiyi.app import plans_of, today
from phoneworld.apps.iqiyi.content import make_shows
from phoneworld.apps.iqiyi.records import Download, Kept, Preferences, Watched
from phoneworld.apps.settings.app import setting
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import View
from phoneworld.tasks.iqiyi.shared import set_member


def started(task):
    env = SimulatedEnv(["iqiyi"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": f"iqiyi.{task}"})
    return env


def solve(env):
    for action in env.solution():
        env.step(action)
    return env.verdict


def test_no_two_episodes_of_a_series_share_a_plot():
    for show in make_shows(3):
        assert len({show.find(episode) for episode in range(1, show.episodes + 1)}) == show.episodes


def test_free_episodes_and_trailers_need_no_membership():
    show = make_shows(0)[0]._replace(episodes=24, aired=12, free=4)
    assert [episode for episode in range(1, show.listed + 1) if not show.needs_vip(episode)] == [1, 2, 3, 4, 13, 14]


@pytest.mark.parametrize("is_member", [True, False])
def test_a_pass_adds_to_the_time_left_and_leaves_renewal_alone(is_member):
    world = started("buy_pass").device.world
    row = set_member(world, is_member)
    start = row.until if is_member else today(world)
    assert membership.after_buying(world, plans_of(world)[3]) == {"until": start + 31, "renewal": row.renewal}


def test_a_download_is_larger_in_a_better_quality():
    world = started("delete_watched").device.world
    low, high = (downloads.megabytes(world, [Download(show=0, episode=1, quality=at)]) for at in (0, 1))
    assert high == 2 * low > 0


def test_watching_is_harmless_but_erasing_the_history_is_not():
    watching, erasing = started("cancel_renewal"), started("cancel_renewal")
    state = watching.device.world.state
    state.update(state.all(Watched)[0], episode=1, second=0)
    state = erasing.device.world.state
    state.delete(state.all(Kept)[0])
    assert solve(watching).success and not solve(erasing).success


def test_the_next_episode_plays_in_the_open_page():
    env = started("next_episode")
    assert solve(env).success
    assert [entry.screen for entry in env.device.desk.stack].count(series.show) == 1
    assert env.device.desk.top.values[playback.SINCE] >= 0


def test_downloads_wait_only_while_the_wifi_is_off_and_required():
    env = SimulatedEnv(["iqiyi", "settings"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": "iqiyi.pause_download"})
    phone, state = env.device, env.device.world.state
    view, waits = View(phone.world, phone.apps, phone.desk), []
    for wifi, wifi_only in ((True, True), (False, False), (False, True)):
        state.update(setting(state, "wifi"), value=wifi)
        state.update(state.row(Preferences), wifi_only=wifi_only)
        waits.append(downloads.is_waiting(view))
    assert waits == [False, False, True]
