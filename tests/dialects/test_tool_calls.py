"""A track's tools, in every dialect."""

import re
from functools import cache
from random import Random

import pytest

from phoneworld.actions import Action
from phoneworld.catalog import TRACKS, load_track
from phoneworld.dialects import DIALECTS, Conversation, Inexpressible, Screen, get_dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import BadAction
from phoneworld.integrations.chat_episode import ChatEpisode, chat_env
from phoneworld.integrations.trl_tools import OVER, PhoneToolsFactory
from phoneworld.phone.tools import described
from phoneworld.tool_specs import parse_tools
from support.observations import observation

TEXTS = ["", "007", "true", "null", "38.00", " a\nb ", "\"'\\", "少辣😀", "</parameter>", "[1]", "x=1, y)", "{width}"]
ALARM = {"task": "tools.repeating_alarm", "seed": 5}


@cache
def on_track(name="tools"):
    return observation() | {"tools": described(tuple(load_track(name).tools.values()))}


def prompt(dialect, seen):
    conversation = Conversation(dialect)
    conversation.observe(seen)
    return "\n".join(part.get("text", "") for turn in conversation.messages() for part in turn["content"])


def some_value(rng, schema):
    schema = rng.choice(schema.get("anyOf", [schema]))
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if schema["type"] == "array":
        return [some_value(rng, schema["items"]) for _ in range(rng.randrange(3))]
    values = {"string": TEXTS, "integer": [-1, 0, 1440], "number": [0.5, 3], "boolean": [True, False], "null": [None]}
    return rng.choice(values[schema["type"]])


@pytest.mark.parametrize("name", DIALECTS)
@pytest.mark.parametrize("track", TRACKS)
def test_every_tool_is_shown_and_its_calls_come_back_exactly(name, track):
    dialect, screen, rng = get_dialect(name), Screen.of(on_track(track)), Random(0)
    shown = prompt(dialect, on_track(track))
    actions = [Action("ask_user", text="Which?"), Action("finish", status="refused", text="No")]
    actions += [Action("finish", status="infeasible")]
    for tool in parse_tools(screen.tools) * 4:
        assert f'"name": "{tool.name}"' in shown
        fields = {key: some_value(rng, it) for key, it in tool.parameters["properties"].items() if rng.random() < 0.8}
        actions.append(Action("call", name=tool.name, arguments=fields))
    for action in actions:
        (reply,) = dialect.format(action, screen, thought="I will call it.")
        assert dialect.parse(reply, screen) == action, reply


@pytest.mark.parametrize("name", DIALECTS)
def test_a_track_only_adds_to_the_prompt_and_off_it_there_are_no_calls(name):
    dialect, screen, action = get_dialect(name), Screen.of(on_track()), Action("call", name="clock_list_alarms")
    added = dialect.tool_instructions(screen)
    assert prompt(dialect, on_track()).replace(added, "") == prompt(dialect, observation())
    with pytest.raises(Inexpressible):
        dialect.format(action, Screen.of(observation()))
    with pytest.raises(BadAction):
        dialect.parse(dialect.format(action, screen)[0], Screen.of(observation()))
    example = re.sub(r"\bargument\b", "command", added.partition("next screen:\n")[2]).replace("tool_name", "shell")
    assert dialect.parse(example, screen) == Action("call", name="shell", arguments={"command": "value"})


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("ui-tars-1.5", "Action: clock_update_alarm(alarm_id='3', on=False)"),
        ("openphone", "call_tool('Clock_Update_Alarm', {'alarm_id': 3, 'on': false})"),
        ("androidworld", 'Action: {"action_type": "clock_update_alarm", "alarm_id": 3, "on": false}'),
        ("qwen3-vl", r'{"name": "clock_update_alarm", "arguments": "{\"alarm_id\": 3, \"on\": false}"}'),
    ],
)
def test_other_ways_that_models_write_a_call(name, reply):
    action = Action("call", name="clock_update_alarm", arguments={"alarm_id": 3, "on": False})
    assert get_dialect(name).parse(reply, Screen.of(on_track())) == action


def test_a_trainers_chat_shows_the_tools_and_their_results():
    env = chat_env("clock", "qwen3.5", track="tools", screen=(90, 200))
    episode = ChatEpisode(env, ALARM)
    for action in env.unwrapped.solution():
        episode.step(env.dialect.format(action, Screen.of(episode.observation))[0])
    assert episode.score == 1 and "clock_create_alarm" in episode.messages[0]["content"][0]["text"]
    assert '"alarm_id": ' in episode.messages[-1]["content"][0]["text"]


def test_trl_gets_one_more_method_on_a_track():
    env = SimulatedEnv(["clock"], track="tools", screenshot=False)
    with PhoneToolsFactory(lambda: env) as factory:
        phone = factory()
        assert '"name": "clock_create_alarm"' in phone.reset(**ALARM)[0]["text"]
        call = next(env.solution()).to_dict()
        assert phone.call_tool(call["name"], call["arguments"])[0]["text"].startswith('The tool returns: {"alarm_id"')
        assert phone.finish()[0]["text"] == OVER and phone.get_reward() == 1
