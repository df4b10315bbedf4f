"""An endpoint that voices the solution wins every Meituan task that its dialect can express."""

import re
from functools import cache
from pathlib import Path

import pytest

import phoneworld
from phoneworld.agents import AgentSpec, SolutionAgent
from phoneworld.datasets.rollouts import play
from phoneworld.dialects import DIALECTS, Inexpressible, Screen, get_dialect
from support.endpoint import scripted_endpoint

DOCS = Path(__file__).parents[2] / "docs" / "dialects.md"
SMALL = {"screen": (180, 400)}


@cache
def special_actions():
    """The tasks whose solutions ask the user or give up, with that action."""
    env = phoneworld.make("meituan", **SMALL)
    return {
        task: move.action
        for task in env.unwrapped.task_ids
        for move in play(env, SolutionAgent(env), task, 0)
        if move.action.type == "ask_user" or move.action.status != "done"
    }


def expressible_tasks(env, dialect):
    def can_say(action):
        try:
            return bool(dialect.format(action, Screen((180, 400))))
        except Inexpressible:
            return False

    return [
        task for task in env.unwrapped.task_ids if task not in special_actions() or can_say(special_actions()[task])
    ]


def lost(env, agent, tasks, seed, also_reset=None):
    failures = {}
    for task in tasks:
        (also_reset or agent).reset()
        play(env, agent, task, seed)
        if not env.unwrapped.verdict.success:
            failures[task] = env.unwrapped.verdict.reasons
    return failures


def lost_by_an_endpoint(env, dialect, tasks, seed):
    voice = SolutionAgent(env, dialect)
    with scripted_endpoint(lambda _: voice.act(env.unwrapped.observe()).reply) as server:
        return lost(env, AgentSpec(server.url, dialect).build(), tasks, seed, also_reset=voice)


@pytest.mark.parametrize("name", DIALECTS)
def test_half_the_tasks_through_the_dialect_and_some_through_an_endpoint(name):
    env, dialect, seed = phoneworld.make("meituan", **SMALL), get_dialect(name), list(DIALECTS).index(name)
    tasks = expressible_tasks(env, dialect)
    assert len(tasks) >= 0.8 * len(env.unwrapped.task_ids)
    assert lost(env, SolutionAgent(env, dialect), tasks[seed % 2 :: 2], seed) == {}
    assert lost_by_an_endpoint(env, dialect, tasks[seed :: len(DIALECTS)], seed) == {}


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"locale": "en", "screen": (390, 844), "variation": True}], ids=["zh", "en"])
@pytest.mark.parametrize("name", DIALECTS)
def test_every_task_through_an_endpoint(name, options):
    env, dialect = phoneworld.make("meituan", **options), get_dialect(name, max_pixels=100_000)
    assert lost_by_an_endpoint(env, dialect, expressible_tasks(env, dialect), seed=100) == {}


def test_the_docs_list_the_tasks_that_need_a_question_or_giving_up():
    rows = {line.split("|")[1].strip(): line for line in DOCS.read_text("utf-8").splitlines() if line.startswith("| ")}
    for need, kind in (("Asking the user", "ask_user"), ("Declaring it infeasible", "finish")):
        tasks = {task for task, action in special_actions().items() if action.type == kind}
        assert set(re.findall(r"meituan\.\w+", rows[need])) == tasks


def test_random_scores_about_nothing():
    env = phoneworld.make("meituan", **SMALL)
    tasks = env.unwrapped.task_ids
    assert len(lost(env, AgentSpec("random").build(), tasks, 0)) >= 0.95 * len(tasks)
