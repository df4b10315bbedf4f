"""Solutions win on every shape of screen that an env accepts."""

from pathlib import Path
from random import Random

import pytest

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone.compositor import size_in_dp

SHAPES = [
    (400, 1600),
    (1080, 2340),
    (900, 1600),
    (800, 1280),
    (768, 1024),
    (32, 32),
    (2048, 1536),
    (1600, 720),
    (1600, 400),
]


def losses(env, tasks, seed):
    for task in tasks:
        env.begin(seed, {"task": task})
        for action in env.solution():
            if any(env.act(action)[1:]):
                break
        if not env.verdict.success:
            yield task


def test_a_phone_is_360_dp_wide_and_a_tablet_640_dp_high():
    sizes = [size_in_dp(size) for size in ((720, 1600), (1080, 1920), (768, 1024), (1600, 800))]
    assert sizes == [(360, 800), (360, 640), (480, 640), (1280, 640)]


@pytest.mark.parametrize("screen", SHAPES)
def test_a_sample_of_tasks_wins(screen):
    env = SimulatedEnv(screen=screen, screenshot=False)
    with_keyboard = ["alipay.repay_friend", "calendar.cancel_unknown_event", "meituan.book_taken_seat"]
    assert not list(losses(env, with_keyboard + Random(str(screen)).sample(env.task_ids, 12), 0))
    imported = SimulatedEnv(path=Path(__file__).parents[1] / "importer" / "version-1-app", screen=screen)
    assert not list(losses(imported, imported.task_ids, 0))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "screen"), list(enumerate(SHAPES)))
def test_every_task_wins(seed, screen):
    env = SimulatedEnv(screen=screen, screenshot=False, locale=("zh", "en")[seed % 2], variation=seed % 4 > 1)
    assert not list(losses(env, env.task_ids, seed))
