"""Quick evaluation runs of the example app."""

import json

from phoneworld.dialects import Screen, get_dialect
from support.cli import run_cli
from support.policies import small_groceries

HOSTILE = '=1+1 </script><img src=x onerror="window.hacked=1"> \x07[red] 少辣😀'


def run_eval(out, *flags):
    return run_cli("eval", "groceries", "--screen", "90x200", "--out", out, "--json", *flags)


def lines_of(run):
    return [json.loads(line) for line in (run / "results.jsonl").read_bytes().splitlines()]


def solutions(problems, dialect):
    """The solutions' replies, in the order in which one thread will ask for them."""
    env, dialect = small_groceries(), get_dialect(dialect)
    for task, seed, _ in problems:
        observation, _ = env.reset(seed=seed, options={"task": task})
        for action in env.solution():
            (reply,) = dialect.format(action, Screen.of(observation))
            yield reply
            observation = env.step(action)[0]
