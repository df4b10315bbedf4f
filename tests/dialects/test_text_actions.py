import gymnasium as gym
import pytest

from phoneworld.dialects import Screen
from phoneworld.wrappers import TextActions
from support.groceries import groceries_env


@pytest.fixture
def env():
    return TextActions(groceries_env(task="groceries.add_item", screen=(180, 400)), dialect="openphone")


def test_replies_play_an_episode(env):
    observation, _ = env.reset(seed=3)
    for action in env.unwrapped.solution():
        for reply in env.dialect.format(action, Screen.of(observation)):
            observation, reward, terminated, _, info = env.step(reply)
    assert (reward, terminated, info["success"]) == (1.0, True, True)


@pytest.mark.parametrize("reply", ["I am done.", "<CALLED_FUNCTION>tap(999)</CALLED_FUNCTION>", "", None])
def test_a_bad_reply_costs_a_step_and_changes_nothing(env, reply):
    first, info = env.reset(seed=3)
    for steps_left in reversed(range(info["max_steps"])):
        observation, reward, terminated, truncated, info = env.step(reply)
        assert (reward, terminated, truncated) == (0, False, steps_left == 0)
        assert info["error"] and observation["ui_tree"] == first["ui_tree"]


def test_a_step_needs_a_reset(env):
    with pytest.raises(gym.error.ResetNeeded):
        env.step("finish()")


def test_sampled_replies_can_be_stepped(env):
    env.reset(seed=3)
    env.action_space.seed(0)
    assert env.action_space.contains('text("少辣😀")') and not env.action_space.contains({"type": "wait"})
    assert env.step(env.action_space.sample())[4]["error"]


def test_a_vector_env_takes_a_list_of_replies():
    envs = gym.vector.SyncVectorEnv([lambda: TextActions(groceries_env(screen=(90, 200)), "autoglm")] * 2)
    envs.reset(seed=0)
    _, _, terminated, _, info = envs.step(['finish(message="好")', "hmm"])
    assert list(terminated) == [True, False] and [bool(error) for error in info["error"]] == [False, True]
