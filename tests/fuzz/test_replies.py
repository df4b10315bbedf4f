"""Whatever a model writes is an action or a bad action, and can stand in the next prompt."""

from contextlib import suppress

import numpy as np
import pytest

from phoneworld.actions import Action
from phoneworld.dialects import DIALECTS, Conversation, Inexpressible, Screen, get_dialect
from phoneworld.dialects.calls import MAX_REPLY
from phoneworld.errors import BadAction
from phoneworld.tool_specs import ToolSpec, format_tools, object_schema
from support.fuzz import PIECES, mangled, survives

PARAMETERS = object_schema(
    "n", n={"type": "integer"}, x={"type": "number"}, all={"type": "array"}, to={"type": "string"}
)
OBSERVATION = {
    "screenshot": np.zeros((64, 32, 3), np.uint8),
    "instruction": "Buy tea",
    "ui_tree": '[0] input "tea" (0,0,500,100) focused\n[1] button "Go" (500,0,1000,100)',
    "tools": format_tools([ToolSpec("buy", "Buys.", PARAMETERS)]),
}
SCREEN = Screen.of(OBSERVATION)
ACTIONS = [
    Action("tap", 700, 50),
    Action("swipe", 500, 800, 500, 200),
    Action("type", text='a "茶"', clear=True),
    Action("wait", ms=2000),
    Action("finish", text="7"),
    Action("call", name="buy", arguments={"n": 1, "x": 1.5, "all": [1, {"a": True}], "to": "me"}),
]
TAGS = ["<think>", "</think>", "<tool_call>", "<answer>", "<parameter=a>", "<STATE_ASSESSMENT>", "Action:", "<point>"]


def replies(dialect):
    for action in ACTIONS:
        try:
            yield from dialect.format(action, SCREEN, "Why.")
        except Inexpressible:
            continue


def take(dialect, reply):
    conversation = Conversation(dialect)
    conversation.observe(OBSERVATION)
    conversation.add_reply(reply)
    conversation.observe(OBSERVATION)
    conversation.messages()
    dialect.parse(reply, SCREEN).to_json().encode()


@pytest.mark.parametrize("name", DIALECTS)
def test_damaged_replies(name):
    dialect = get_dialect(name)
    valid = list(replies(dialect))
    survives(100, lambda rng: take(dialect, mangled(rng.choice(valid), rng, PIECES + TAGS)), BadAction)


@pytest.mark.parametrize("name", DIALECTS)
def test_a_model_that_repeats_itself_to_the_limit(name):
    """A pattern that backtracks would hold this test for minutes."""
    dialect = get_dialect(name)
    valid = list(replies(dialect))

    def attempt(rng):
        reply = rng.choice(valid)
        take(dialect, reply)
        cut = rng.randrange(len(reply))
        unit = rng.choice([reply[cut : cut + rng.randint(1, 12)], *rng.sample([*" \n[{(\"'1a`", *TAGS], 2)])
        repeats = unit * ((MAX_REPLY - len(reply)) // len(unit))
        with suppress(BadAction):
            take(dialect, reply[:cut] + repeats + reply[cut:] * rng.randrange(2))

    survives(3, attempt)
