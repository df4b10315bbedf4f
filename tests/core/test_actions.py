import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld import Action, BadAction
from phoneworld.elements import Element, format_ui_tree, parse_ui_tree
from phoneworld.envs.spaces import ActionSpace


def test_sampled_actions_survive_json():
    space = ActionSpace(["meituan"])
    space.seed(0)
    actions = [Action.parse(space.sample()) for _ in range(500)]
    assert len({action.type for action in actions}) == 12
    assert all(Action.parse(json.loads(action.to_json())) == action for action in actions)


def test_numpy_values_and_nulls_are_plain_values():
    action = Action.parse({"type": "tap", "x": np.int64(3), "y": np.float32(4.0), "text": None})
    assert action.to_json() == '{"type": "tap", "x": 3, "y": 4}'


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ("tap", "is a dict"),
        ({"type": "fly"}, "unknown action type 'fly'"),
        ({"type": "tap", "x": 1}, "tap needs y"),
        ({"type": "tap", "x": 1001, "y": 0}, "from 0 to 1000"),
        ({"type": "tap", "x": 0.5, "y": 0}, "integer"),
        ({"type": "tap", "x": True, "y": 0}, "integer"),
        ({"type": "tap", "x": float("nan"), "y": 0}, "integer"),
        ({"type": "tap", "x": 10**5000, "y": 0}, "a huge number"),
        ({"type": "tap", "x": 1, "y": 1, "text": "a"}, "takes no text"),
        ({"type": "type", "text": "a", "x": 4}, "both x and y"),
        ({"type": "type", "text": "a" * 2001}, "the limit is 2000"),
        ({"type": "type", "text": "\ud83d"}, "surrogate"),
        ({"type": "key", "key": "power"}, "one of back"),
        ({"type": "finish", "answer": "3"}, "unknown action field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_action_says_why(value, reason):
    with pytest.raises(BadAction, match=reason):
        Action.parse(value)


def test_the_ui_tree_line_of_the_design():
    line = format_ui_tree([Element(3, "button", "去结算", (712, 886, 958, 934), ("disabled",))])
    assert line == '[3] button "去结算" (712,886,958,934) disabled'


@given(st.lists(st.text(st.characters(codec="utf-8") | st.sampled_from('\n\u2028\x85"\\')), max_size=4))
def test_any_text_stays_on_its_own_line_of_the_tree(texts):
    elements = [Element(index, "text", text, (0, 1, 2, 3)) for index, text in enumerate(texts)]
    tree = format_ui_tree(elements)
    assert len(tree.splitlines()) == len(texts)
    assert parse_ui_tree(tree) == elements
