import json

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from phoneworld.actions import Action
from phoneworld.elements import Element
from phoneworld.errors import InputError
from phoneworld.wrappers import COMMON_ACTIONS, ElementActions, GridActions, ScreenshotOnly
from support.groceries import groceries_env

FINISH = COMMON_ACTIONS.index(Action("finish"))


def small_env(**options):
    return groceries_env(screen=(90, 200), locale="en", **options)


def index_of(env, role, text):
    return next(e.index for e in env.unwrapped.elements() if e.role == role and text in e.text)


@pytest.mark.filterwarnings("ignore:.*different from the unwrapped version")
@pytest.mark.parametrize("actions", [ElementActions, GridActions])
@pytest.mark.parametrize("options", [{}, {"size": (84, 84), "normalize": True}])
def test_wrapped_envs_pass_gymnasiums_check_with_stock_spaces(actions, options):
    env = ScreenshotOnly(actions(small_env()), **options)
    check_env(env, skip_render_check=True, skip_close_check=True)
    assert type(env.action_space) is gym.spaces.Discrete and type(env.observation_space) is gym.spaces.Box


def test_a_task_can_be_done_by_element_numbers():
    env = ElementActions(small_env(task="*.delete_item", plain_instructions=True))
    observation, _ = env.reset(seed=1)
    name = observation["instruction"].removeprefix("Delete ").removesuffix(" from the list")
    while name not in [element.text for element in env.unwrapped.elements()]:
        env.step(env.taps)
    for text in (name, "Delete"):
        env.step(index_of(env, "button", text))
    env.step(max(e.index for e in env.unwrapped.elements() if e.text == "Delete"))
    assert env.step(np.int64(env.taps + FINISH))[1:3] == (1.0, True)


def test_the_mask_allows_controls_and_extras_only():
    env = ElementActions(small_env(), max_elements=40)
    _, info = env.reset(seed=1)
    buttons = [element.index for element in env.unwrapped.elements() if element.role == "button"]
    assert np.flatnonzero(env.action_masks()).tolist() == [*buttons, *range(40, 46)]
    assert all(env.action_masks()[env.action_space.sample(info["action_mask"])] for _ in range(20))
    after = env.step(index_of(env, "button", "Add"))[4]["action_mask"]
    assert after[index_of(env, "input", "")] and not np.array_equal(after, info["action_mask"])
    assert np.array_equal(ScreenshotOnly(env).get_wrapper_attr("action_masks")(), after)


def test_a_card_is_tapped_beside_the_button_on_it_and_disabled_controls_are_masked(monkeypatch):
    env = ElementActions(small_env(), max_elements=2, extras=())
    card, button = Element(0, "button", "", (0, 0, 400, 400)), Element(1, "button", "", (150, 150, 250, 250))
    elements = [card, button._replace(flags=("disabled",)), button._replace(index=2)]
    monkeypatch.setattr(env.unwrapped, "elements", lambda: elements)
    assert env.action(0) == Action("tap", 100, 200)
    assert env.action_masks().tolist() == [True, False]


def test_grid_cells_run_by_rows_and_extras_follow():
    env = GridActions(small_env(), columns=2, rows=4, extras=[{"type": "type", "text": "奶茶"}])
    assert [env.action(number).to_dict() for number in (0, 1, 2, 7, np.array(8))] == [
        *({"type": "tap", "x": x, "y": y} for x, y in ((250, 125), (750, 125), (250, 375), (750, 875))),
        {"type": "type", "text": "奶茶"},
    ]
    env.reset(seed=0)
    assert json.loads(env.step(7)[4]["action"]) == {"type": "tap", "x": 750, "y": 875}


@pytest.mark.parametrize("number", [-1, 127, 134, 1.5, True, "3", None, np.array([1, 2])])
def test_a_number_that_names_nothing_costs_a_step(number):
    env = ElementActions(small_env())
    before, _ = env.reset(seed=0)
    after, *_, info = env.step(number)
    assert info["error"] and env.unwrapped.episode.steps == 1 and after["ui_tree"] == before["ui_tree"]


def test_the_image_is_the_screenshot_at_the_size_and_scale_asked_for():
    whole = small_env().reset(seed=2)[0]["screenshot"]
    assert np.array_equal(ScreenshotOnly(small_env()).reset(seed=2)[0], whole)
    half = ScreenshotOnly(small_env(), (45, 100), normalize=True).reset(seed=2)[0]
    assert np.allclose(half, whole.reshape(100, 2, 45, 2, 3).mean((1, 3)) / 255, atol=0.005)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ScreenshotOnly(small_env(screenshot=False)), "has a screenshot"),
        (lambda: GridActions(small_env(), rows=0), "rows must be"),
        (lambda: ElementActions(small_env(), extras=[{"type": "tap"}]), "extras: tap needs x"),
    ],
)
def test_bad_options_are_named(make, message):
    with pytest.raises(InputError, match=message):
        make()
