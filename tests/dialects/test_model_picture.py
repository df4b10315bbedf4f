"""The picture that a model gets of a simulated phone is painted at its size."""

import gymnasium as gym
import numpy as np
import pytest
from PIL import Image

from phoneworld.agents.observations import shows_plain_raster, unpainted, with_phone_state
from phoneworld.dialects import Conversation, get_dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.painters.raster import Painting

SIZE = (540, 1200)
SMALL = get_dialect("qwen3-vl", max_pixels=300_000)


def picture(observation, dialect=SMALL):
    conversation = Conversation(dialect)
    conversation.observe(observation)
    return np.asarray(conversation.image)


@pytest.fixture
def env():
    return SimulatedEnv(["meituan"], screen=SIZE)


def test_it_shows_what_a_resized_screenshot_does_in_the_same_places(env):
    observation, _ = env.reset(seed=0)
    painted, resized = picture(with_phone_state(observation, env)), picture(observation)
    assert painted.shape == resized.shape == (*SMALL.image_size(SIZE)[::-1], 3)
    assert not np.array_equal(painted, resized)

    def distance(one, other):
        coarse = (np.asarray(Image.fromarray(own).reduce(4), float) for own in (one, other))
        return np.abs(np.subtract(*coarse)).mean()

    assert distance(painted, resized) < distance(resized, np.roll(resized, 2, axis=0))


def test_data_and_evaluation_give_the_same_pixels_at_every_step(env):
    observation, _ = env.reset(seed=1)
    for action in env.solution():
        for dialect in (SMALL, get_dialect("androidworld"), get_dialect("qwen3-vl")):
            assert np.array_equal(
                picture(with_phone_state(observation, env), dialect), picture(unpainted(env), dialect)
            )
        observation = env.step(action)[0]


@pytest.mark.parametrize("steps", [0, 2])
def test_a_screenshot_that_was_changed_in_place_reaches_the_model(env, steps):
    observation, _ = env.reset(seed=0)
    for _ in range(steps):
        with_phone_state(observation, env)
        observation = env.step({"type": "wait"})[0]
    observation["screenshot"][:200] = (1, 2, 3)
    assert picture(with_phone_state(observation, env))[50, 50].tolist() == [1, 2, 3]


def test_marks_and_wrappers_are_not_bypassed(env):
    assert shows_plain_raster(gym.make("PhoneWorld/Clock-v0"))
    assert not shows_plain_raster(gym.Wrapper(env))
    marked = env.with_options(marks=True)
    observation, _ = marked.reset(seed=0)
    assert not shows_plain_raster(marked) and with_phone_state(observation, marked)["painting"] is None


def test_a_very_different_shape_is_left_to_resizing(env):
    env.reset(seed=0)
    assert np.array_equal(Painting(env.device.display(), SIZE).pixels((300, 300)), env.device.screenshot())
