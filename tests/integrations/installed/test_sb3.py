import pytest

import phoneworld
from phoneworld.wrappers import GridActions, ScreenshotOnly
from support.trainers import example, small_settings

sb3 = pytest.importorskip("stable_baselines3")
pytestmark = pytest.mark.slow


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_wrapped_env_passes_the_checker_without_a_warning():
    from stable_baselines3.common.env_checker import check_env

    check_env(ScreenshotOnly(GridActions(small_settings(screen=(36, 80)))))


def test_plain_ppo_trains_on_the_wrapped_env():
    env = ScreenshotOnly(GridActions(phoneworld.make("meituan", screen=(36, 80), max_steps=4)))
    model = sb3.PPO("CnnPolicy", env, n_steps=16, batch_size=16, n_epochs=1).learn(16)
    assert len(model.ep_info_buffer) >= 4


def test_the_bare_env_is_refused():
    with pytest.raises(AssertionError, match="action spaces"):
        sb3.PPO("MultiInputPolicy", ScreenshotOnly(small_settings()))


def test_ppo_learns_the_task():
    before, after = example("sb3_ppo").train()
    assert before < 0.2
    assert after > 0.8
