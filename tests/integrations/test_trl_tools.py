import inspect
import json
from unittest.mock import Mock, patch

import numpy as np
import pytest

from phoneworld.actions import FIELDS
from phoneworld.errors import MachineryFault
from phoneworld.integrations.trl_tools import OVER, PhoneTools, PhoneToolsFactory
from support.trainers import ROW, small_settings, solution, tool_calls

ENDED = [{"type": "text", "text": OVER}]
CALLS = [
    *(("tap", (1, 2, kind)) for kind in ("tap", "double_tap", "long_press")),
    *(("swipe", (500, 600, 500, 400, drag)) for drag in (False, True)),
    ("type_text", ("少辣",)),
    ("press_key", ("back",)),
    ("close_app", ("settings",)),
    ("open_app", ("settings",)),
    ("wait", ()),
    ("ask_user", ("Which?",)),
    ("finish", ()),
]


def started(env=None, **options):
    phone = PhoneTools(env or small_settings(**options))
    phone.reset(**ROW)
    return phone


def test_the_public_methods_are_the_actions_and_nothing_else():
    env = small_settings(max_steps=50)
    phone, taken = started(env), set()
    for name, arguments in CALLS:
        getattr(phone, name)(*arguments)
        taken.add(json.loads(env.unwrapped.episode.action)["type"])
    assert taken == set(FIELDS)
    public = {name for name, _ in inspect.getmembers(PhoneTools) if not name.startswith("_")}
    assert public == {"reset", "get_reward", *dict(CALLS)}


def test_every_step_shows_its_screen_and_the_episode_freezes_at_the_end():
    phone, steps = PhoneTools(small_settings()), solution()
    blocks = phone.reset(**ROW)
    assert steps[0][0]["instruction"] in blocks[0]["text"]
    assert "button" not in blocks[0]["text"]
    for (seen, _), (name, arguments) in zip(steps, tool_calls(steps), strict=True):
        assert np.array_equal(blocks[-1]["image"], seen["screenshot"])
        assert phone.get_reward() == 0
        blocks = getattr(phone, name)(**arguments)
    assert blocks == phone.tap(500, 333) == phone.finish() == ENDED
    assert phone.get_reward() == 1
    phone.reset(**ROW)
    assert phone.get_reward() == 0


def test_a_bad_action_costs_a_step_and_the_limit_freezes_too():
    phone = started(max_steps=2)
    assert "x must be" in phone.tap("left", 5)[0]["text"]
    assert phone.wait() == phone.finish() == ENDED


def test_a_text_model_gets_the_tree():
    (block,) = started(screenshot=False).wait()
    assert '] button "' in block["text"]


def test_a_fault_is_not_scored_though_trl_swallows_it():
    env = small_settings()
    phone = started(env)
    with patch.object(env, "step", side_effect=MachineryFault("gone")), pytest.raises(MachineryFault):
        phone.wait()
    assert (phone.finish(), phone.get_reward()) == (ENDED, None)
    phone.reset(**ROW)
    assert phone.get_reward() == 0


def test_the_factory_closes_what_trl_does_not():
    envs = [small_settings(), small_settings()]
    for env in envs:
        env.close = Mock()
    with PhoneToolsFactory(iter(envs).__next__) as factory:
        factory(), factory()
        assert not any(env.close.called for env in envs)
    assert all(env.close.called for env in envs)
