import copy
import pickle
import tracemalloc
from functools import partial

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.agents import RandomAgent
from phoneworld.envs.vector import PhoneVectorEnv
from phoneworld.errors import InputError
from support.groceries import groceries, groceries_env

SMALL = {"screen": (90, 200)}
FINISH, WAIT = {"type": "finish"}, {"type": "wait"}


def vector(count, **options):
    return PhoneVectorEnv(count, apps=[groceries.groceries], **SMALL | options)


def starts(info):
    return list(zip(info["task"], info["seed"], strict=True))


@pytest.mark.parametrize("mode", AutoresetMode)
@settings(max_examples=4)
@given(seed=st.integers(0, 2**40), marks=st.booleans())
def test_it_gives_what_the_stock_vector_env_gives(mode, seed, marks):
    options = {"max_steps": 5, "reward": "progress", "marks": marks}
    ours = vector(3, autoreset_mode=mode, **options)
    stock = SyncVectorEnv([partial(groceries_env, **SMALL, **options)] * 3, autoreset_mode=mode)

    def both(call):
        result = call(ours)
        assert data_equivalence(result, call(stock), exact=True)
        assert result[0] in ours.observation_space
        return result

    assert ours.observation_space == stock.observation_space and ours.action_space == stock.action_space
    agent, ends = RandomAgent(), 0
    agent.reset(seed)
    observation, _ = both(lambda env: env.reset(seed=seed))
    for step in range(14):
        actions = [agent.act({"ui_tree": tree, "instruction": "x"}).action for tree in observation["ui_tree"]]
        actions[0] = {2: FINISH, 4: {"type": "fly"}}.get(step, actions[0])
        observation, _, terminated, truncated, info = both(lambda env, actions=actions: env.step(actions))
        ended = terminated | truncated
        ends += ended.sum()
        assert ("final_obs" in info) == (mode is AutoresetMode.SAME_STEP and ended.any())
        if mode is AutoresetMode.DISABLED and ended.any():
            observation, _ = both(lambda env, ended=ended: env.reset(options={"reset_mask": ended}))
    assert ends >= 6
    both(lambda env: env.reset())
    both(lambda env: env.reset(seed=[5, None, 7], options={"task": "*.add_item"}))


def test_make_vec_is_native_and_pays_for_solutions():
    envs = gym.make_vec("PhoneWorld/Phone-v0", 2, apps=[groceries.groceries], task="*.mark_urgent", **SMALL)
    assert type(envs) is PhoneVectorEnv
    envs = gym.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=3)
    plans, returns = envs.unwrapped.call("solution"), {}
    while len(returns) < 2:
        info = envs.step([WAIT if index in returns else next(plan) for index, plan in enumerate(plans)])[4]
        returns |= {index: info["episode"]["r"][index] for index in np.flatnonzero(info.get("_episode", []))}
    assert returns == {0: 1.0, 1: 1.0}
    envs.close()
    envs.close()


def test_frames_are_reused_only_when_asked():
    for reuse in (False, True):
        envs = vector(2, copy=not reuse)
        first = envs.reset(seed=0)[0]["screenshot"]
        assert first.shape == (2, 200, 90, 3)
        assert np.shares_memory(first, envs.step([WAIT, WAIT])[0]["screenshot"]) == reuse


def test_final_obs_is_not_painted_over():
    envs = vector(1, autoreset_mode="SameStep", copy=False)
    last = envs.reset(seed=0)[0]["screenshot"][0].copy()
    observation, *_, info = envs.step([FINISH])
    assert np.array_equal(info["final_obs"][0]["screenshot"], last)
    assert not np.array_equal(observation["screenshot"][0], last)


def test_without_screenshots_there_are_only_texts():
    envs = vector(2, screenshot=False)
    assert set(envs.reset(seed=0)[0]) == set(envs.observation_space.spaces) == {"instruction", "ui_tree", "message"}


@pytest.mark.parametrize("seed", [None, 11])
def test_a_group_starts_from_one_task_and_state(seed):
    observation, info = vector(6, group_size=3).reset(seed=seed)
    frames, begun = observation["screenshot"], starts(info)
    assert begun == [begun[0]] * 3 + [begun[3]] * 3 and begun[0] != begun[3]
    assert (frames[:3] == frames[0]).all() and (frames[3:] == frames[3]).all() and (frames[0] != frames[3]).any()


def test_each_group_takes_its_own_seed_and_task():
    _, info = vector(4, group_size=2).reset(seed=np.array([8, 3]), options={"task": ["*.add_item", "*.how_many"]})
    assert starts(info) == [("groceries.add_item", 8)] * 2 + [("groceries.how_many", 3)] * 2


@pytest.mark.parametrize("mode", AutoresetMode)
def test_members_play_the_same_series_of_episodes_at_their_own_pace(mode):
    envs = vector(2, group_size=2, autoreset_mode=mode, screenshot=False)
    envs.reset()
    series = [[episode[:2]] for episode in envs.get_attr("episode")]
    for step in range(24):
        ended = envs.step([FINISH, FINISH if step % 3 == 2 else WAIT])[2]
        if mode is AutoresetMode.DISABLED:
            envs.reset(options={"reset_mask": ended})
        for seen, episode in zip(series, envs.get_attr("episode"), strict=True):
            seen += [episode[:2]] * (episode[:2] != seen[-1])
    fast, slow = series
    assert 5 < len(slow) < len(fast) and slow == fast[: len(slow)]
    level = starts(envs.reset()[1])
    assert level[0] == level[1] and level[0] not in fast


def test_seedless_group_resets_follow_from_the_last_seed():
    def second_start():
        envs = vector(4, group_size=2, screenshot=False)
        envs.reset(seed=4)
        return starts(envs.reset()[1])

    assert second_start() == second_start()


def test_attributes_reach_every_env():
    envs = vector(2, render_mode="rgb_array")
    observation, _ = envs.reset(seed=0)
    assert envs.get_attr("task_ids") == (groceries_env().task_ids,) * 2
    assert np.array_equal(envs.render(), observation["screenshot"])
    envs.envs[1].restore(envs.call("snapshot")[0])
    assert len(set(envs.observe()["ui_tree"])) == 1 < len(set(observation["ui_tree"]))
    envs.set_attr("note", ["a", "b"])
    assert envs.get_attr("note") == ("a", "b")


def test_the_space_of_many_large_screens_takes_no_memory():
    tracemalloc.start()
    space = vector(50, screen=(1080, 2400)).observation_space["screenshot"]
    assert space == pickle.loads(pickle.dumps(space)) == copy.deepcopy(space)
    assert repr(space) == "Box(0, 255, (50, 2400, 1080, 3), uint8)"
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1080 * 2400 * 3


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda envs: envs.step([WAIT]), "list of 2 actions"),
        (lambda envs: envs.step({"type": "wait", "ms": 1}), "list of 2 actions"),
        (lambda envs: envs.reset(seed=[1]), "needs 2, one for each env"),
        (lambda envs: envs.reset(seed=[1, -1]), "seed must be an integer"),
        (lambda envs: envs.reset(options={"task": [None, "nothing"]}), "no task matches"),
        (lambda envs: envs.reset(options={"tasks": "x"}), "no option 'tasks'"),
        (lambda envs: envs.reset(options={"reset_mask": np.array([1, 0])}), "reset_mask must be"),
        (lambda envs: envs.reset(options={"reset_mask": np.zeros(2, bool)}), "reset_mask must be"),
        (lambda envs: envs.set_attr("note", [1]), "a list of 2"),
        (lambda envs: vector(3, group_size=2), "multiple of group_size"),
        (lambda envs: vector(0), "num_envs must be"),
        (lambda envs: vector(1, autoreset_mode="never"), "'NextStep', 'SameStep', 'Disabled'"),
    ],
)
def test_bad_input_is_refused_before_any_env_moves(call, message):
    envs = vector(2, screenshot=False)
    envs.reset(seed=20)
    before = envs.get_attr("episode")
    with pytest.raises(InputError, match=message):
        call(envs)
    assert envs.get_attr("episode") == before


def test_an_ended_episode_needs_a_reset_when_autoreset_is_off():
    envs = vector(2, autoreset_mode=AutoresetMode.DISABLED)
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([WAIT, WAIT])
    envs.reset(seed=0)
    envs.step([WAIT, FINISH])
    with pytest.raises(gym.error.ResetNeeded, match=r"envs \[1\]"):
        envs.step([WAIT, WAIT])
    assert envs.get_attr("episode")[0].steps == 1
