"""What the tests of the trainers' adapters share."""

import base64
import importlib
import io
import json
import sys
from pathlib import Path

from PIL import Image

import phoneworld
from phoneworld.agents import ModelAgent
from phoneworld.dialects import Screen, get_dialect
from phoneworld.dialects.chat import Completion

EXAMPLES = Path(__file__).parents[2] / "examples" / "trainers"
ROW = {"prompt": [{"role": "user", "content": ""}], "task": "settings.flip_switch", "seed": 1_000_002}
SMALL = {"screen": (64, 128), "locale": "en"}


def example(name):
    if str(EXAMPLES) not in sys.path:
        sys.path.append(str(EXAMPLES))
    return importlib.import_module(name)


def small_settings(**options):
    return phoneworld.make("settings", **SMALL | options)


def solution(row=ROW, app="settings", **options):
    """The actions that win a row's episode, each with the observation before it."""
    steps = []
    with phoneworld.make(app, **SMALL | options) as env:
        observation, _ = env.reset(seed=int(row["seed"]), options={"task": row["task"]})
        for action in env.unwrapped.solution():
            steps.append((observation, action))
            observation = env.step(action)[0]
    return steps


def winning_replies(dialect, *arguments, **options):
    steps = solution(*arguments, **options)
    return [reply for seen, action in steps for reply in get_dialect(dialect).format(action, Screen.of(seen))]


def tool_calls(steps):
    """Taps and a finish, as the names and arguments of TRL's tools."""
    return [(action.type, {k: v for k, v in action.to_dict().items() if k != "type"}) for _, action in steps]


def xml_call(name, arguments):
    parameters = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in arguments.items())
    return f"<tool_call>\n<function={name}>\n{parameters}</function>\n</tool_call>"


def json_call(name, arguments):
    return f"<tool_call>\n{json.dumps({'name': name, 'arguments': arguments}, ensure_ascii=False)}\n</tool_call>"


class ScriptedModel:
    name = "scripted"

    def __init__(self, replies):
        self._replies, self.prompts = iter(replies), []

    def complete(self, messages):
        self.prompts.append(messages)
        return Completion(next(self._replies))


def evaluated(dialect, replies, row=ROW, app="settings", **options):
    """The prompts that eval's agent sends to a model with these replies, and the episode's last `info`."""
    model, over = ScriptedModel(replies), False
    with phoneworld.make(app, **SMALL | options) as env:
        agent = ModelAgent(model, dialect, env)
        observation, info = env.reset(seed=row["seed"], options={"task": row["task"]})
        while not over:
            observation, _, *ends, info = env.step(agent.act(observation, info["error"]).move)
            over = any(ends)
    return model.prompts, info


def as_served(messages):
    """A request's messages as an OpenAI-style server hands them to the chat template."""

    def part(each):
        if "text" in each:
            return each
        data = base64.b64decode(each["image_url"]["url"].partition(",")[2])
        return {"type": "image", "image": Image.open(io.BytesIO(data))}

    def turn(each):
        content = each["content"] or []
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else list(map(part, content))
        functions = [call["function"] for call in each.get("tool_calls", ())]
        calls = [{"type": "function", "function": f | {"arguments": json.loads(f["arguments"])}} for f in functions]
        return each | {"content": parts} | ({"tool_calls": calls} if calls else {})

    return list(map(turn, messages))
