"""An app imported from recordings of the example app."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest
from gymnasium.utils.env_checker import check_env

import phoneworld
from phoneworld.envs.random_play import random_action
from support.cli import run_cli
from support.importing import User, recorded_actions

ADD, URGENT, DELETE, COUNT = (f"recorded.errands.00000{number}" for number in range(4))


@pytest.mark.parametrize("task", [ADD, URGENT, DELETE])
def test_a_recording_replays_to_reward_1_and_fails_a_step_short(grocery_app, grocery_recordings, task):
    *actions, finish = recorded_actions(grocery_recordings / task.rpartition(".")[2])
    assert User(grocery_app, task).do(*actions, finish).reward == 1
    assert User(grocery_app, task).do(*actions[:-1], finish).reward == 0


def test_a_recorded_answer_counts_once_a_screen_has_shown_it(grocery_app, grocery_recordings):
    swipe, tap, finish = recorded_actions(grocery_recordings / COUNT.rpartition(".")[2])
    assert User(grocery_app, COUNT).do(swipe, tap, finish).reward == 1
    assert User(grocery_app, COUNT).do(swipe, tap, finish | {"text": "30"}).reward == 0
    scrolled, unscrolled = User(grocery_app, COUNT).do(swipe), User(grocery_app, COUNT)
    assert f"× {finish['text']}" in set(scrolled.texts) - set(unscrolled.texts)
    assert (scrolled.do(finish).reward, unscrolled.do(finish).reward) == (1, 0)


def test_new_text_is_saved_listed_and_fails_the_recorded_goal(grocery_app):
    user = User(grocery_app, ADD).tap("Add").write("What to buy", "Rope {x} <b>").write("How many", "3")
    assert "Rope {x} <b>" in user.texts
    user.tap("Save").swipe(800, 100).swipe(800, 100)
    assert {"Rope {x} <b>", "× 3"} <= set(user.texts)
    assert "Soy milk" not in user.texts
    assert user.finish() == 0
    reason = user.env.unwrapped.verdict.reasons[0]
    assert "imported.rows" not in reason and '"Soy milk"' in reason and '"Rope {x} <b>"' in reason


def test_fields_are_filled_in_any_order(grocery_app):
    assert (
        User(grocery_app, ADD).tap("Add").write("How many", "7").write("What to buy", "soy milk").tap("Save").finish()
    )


def test_an_empty_form_is_not_saved_and_a_draft_is_dropped(grocery_app):
    user = User(grocery_app, ADD).tap("Add", "Save")
    assert user.info["unexplained"] and not user.changes
    assert "Rope" not in user.write("What to buy", "Rope").back().tap("Add").texts


def test_any_row_opens_with_its_own_text_and_can_be_deleted(grocery_app):
    user = User(grocery_app, DELETE).tap("Honey")
    assert user.find("Honey").role == "input"
    user.tap("Delete", "Cancel")
    assert not user.changes
    user.tap("Delete", "Delete")
    assert "Honey" not in user.texts and "Bread" in user.texts
    assert user.finish() == 0


def test_a_switch_keeps_its_state(grocery_app):
    user = User(grocery_app, URGENT).tap("Milk")
    off = user.obs["screenshot"].copy()
    assert "checked" in user.tap("Urgent").find("Urgent").flags
    assert (user.obs["screenshot"] != off).any()
    assert "checked" not in user.tap("Save", "Eggs").find("Urgent").flags
    assert "checked" in user.back().tap("Milk").find("Urgent").flags


def test_it_passes_the_audit(grocery_app):
    result = run_cli("verify", grocery_app, "--seeds", 1, "--json")
    assert (result.code, result.json["failures"]) == (0, [])


@pytest.mark.parametrize("options", [{}, {"variation": True}, {"screen": (800, 360)}])
def test_random_play_never_raises(grocery_app, options):
    env, rng = phoneworld.make(grocery_app, screenshot=False, max_steps=60, **options), Random(0)
    for seed in range(6):
        env.reset(seed=seed)
        while not any(env.step(random_action(rng, env.unwrapped.elements()))[2:4]):
            pass
        assert env.unwrapped.episode.over


def test_it_is_a_gymnasium_env_that_pickles_and_shares_its_app(grocery_app):
    user = User(grocery_app, ADD).tap("Add").write("What to buy", "Rope")
    copy = pickle.loads(pickle.dumps(user.env.unwrapped))
    assert copy.elements() == user.env.unwrapped.elements()
    assert copy.device.apps["groceries"] is user.env.unwrapped.device.apps["groceries"]
    check_env(copy, skip_render_check=True)


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_app_of_each_version_loads_and_verifies(version):
    folder = Path(__file__).with_name(f"version-{version}-app")
    assert json.loads((folder / "app.json").read_text(encoding="utf-8"))["version"] == version
    assert User(folder, "recorded.errands.000000").tap("Add").find("What to buy").role == "input"
    assert run_cli("verify", folder, "--seeds", 1).code == 0
