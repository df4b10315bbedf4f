"""What the tests of the trainers' adapters share."""

import importlib
import sys
from pathlib import Path

import phoneworld
from phoneworld.dialects import Screen, get_dialect

EXAMPLES = Path(__file__).parents[2] / "examples" / "trainers"
ROW = {"prompt": [{"role": "user", "content": ""}], "task": "settings.flip_switch", "seed": 3}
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
