"""The tools track's templates and suite."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from phoneworld.actions import Action
from phoneworld.apps.meituan import meituan
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.evaluation import load_suite
from phoneworld.state import graded_values
from phoneworld.tasks import Call, Open
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.meituan import shared
from phoneworld.tasks.tracks.tools import TRACK
from phoneworld.verifiers.audit import audit_task
from phoneworld.world import File
from support.cli import run_cli
from support.verdicts import verdicts_in_words

GROUPS = {entry.task: entry.group for entry in load_suite("tools").tasks}
NEED_BOTH = [task for task, group in GROUPS.items() if group == "both"]
BOTH_LOCALES = ["zh", pytest.param("en", marks=pytest.mark.slow)]
FIELDS_TRIED = set()


@cache
def phone(locale="zh"):
    return SimulatedEnv(track="tools", locale=locale, screenshot=False)


def play(env, task, seed, moves=None, prepare=lambda state: None):
    """`moves` picks the plan from the task. Returns the text of each screen on the way."""
    env.begin(seed, {"task": task})
    prepare(env.device.world.state)
    screens = []
    for move in moves(env.referee.task) if moves else env.referee.task.solution:
        for action in Solver(env.device).play(move):
            env.act(action)
            assert env.episode.error == ""
            screens.append([element.text for element in env.elements()])
    env.act(env.referee.task.finish(env.device.world))
    return screens


def rows(env):
    return Counter((change.kind, change.row.table, repr(graded_values(change.row))) for change in env.referee.changes())


def only_calls(task):
    return [move for move in task.solution if isinstance(move, Call)]


def only_screen(task):
    return [move for move in task.solution if not isinstance(move, Call)]


def test_the_suite_holds_every_template():
    assert set(GROUPS) == set(TRACK.templates)
    assert Counter(GROUPS.values()) == {"command": 11, "tool": 14, "route": 4, "both": 12}
    assert Counter(template.split for template in TRACK.templates.values()) == {"train": 25, "test": 16}


def test_nothing_shows_off_the_track():
    env = SimulatedEnv(["clock"], screenshot=False)
    assert set(env.reset(seed=0)[0]) == {"instruction", "ui_tree", "message"}
    assert File not in env.device.world.state.tables
    assert env.step(Action("call", name="clock_list_alarms"))[4]["error"] == "this phone offers no tools"


def test_one_apps_env_has_that_apps_tools_and_the_shell():
    env = SimulatedEnv(["clock"], track="tools", screenshot=False)
    assert {tool.name.partition("_")[0] for tool in env.tools} == {"clock", "shell"}
    assert env.observation_space.contains(env.reset(seed=0)[0])
    assert (
        "not installed" in env.step(Action("call", name="shell", arguments={"command": "settings list"}))[0]["message"]
    )


@pytest.mark.parametrize("locale", BOTH_LOCALES)
def test_the_screen_gives_the_same_rows_as_the_tools_within_the_limit(locale):
    env, compared = phone(locale), 0
    for task in TRACK.templates:
        play(env, task, 3)
        assert env.verdict.success, task
        if env.referee.task.by_hand:
            by_tools = rows(env)
            play(env, task, 3, lambda task: task.by_hand)
            assert (env.verdict.success, env.verdict.scores, rows(env)) == (True, {"tool_share": 0}, by_tools), task
            compared += 1
    assert compared == 13


@pytest.mark.parametrize("task", NEED_BOTH)
def test_neither_route_passes_alone_even_for_an_agent_that_knows_the_answer(task):
    env = phone()
    play(env, task, 1, only_calls)
    assert not env.verdict.success
    # The screen can fill a cart as well as a tool can. What it cannot do is read the file.
    by_hand = only_screen if task != "tools.order_team_lunch" else lunch_by_hand
    screens = play(env, task, 1, by_hand)
    assert not env.verdict.success and not env.verdict.side_effects
    assert all(change.row.table != File.table for change in env.referee.changes())
    assert play(env, task, 1, by_hand, lambda state: state.delete(*state.all(File))) == screens


def lunch_by_hand(task):
    order = only_calls(task)[-1].arguments
    content = meituan.content(phone().device.world)
    dish = content.dish(order["dish_id"])
    filling = [*shared.open_shop(content.shops[dish.shop_id]), *shared.add_dish(dish, order["count"])]
    return [Open(meituan), *filling, *only_screen(task)]


def test_a_command_that_does_nothing_earns_no_progress():
    env = phone()
    for task in TRACK.templates:
        env.begin(0, {"task": task})
        env.act(Action("call", name="shell", arguments={"command": "true"}))
        assert env.verdict.progress == 0, task


def test_a_move_and_a_copy_with_a_delete_are_the_same():
    def the_long_way(task):
        old, new = task.solution[-1].arguments["command"].split(" ", 2)[1:]
        return [replace(task.solution[-1], arguments={"command": f"cat {old} > /sdcard/x; cp x {new}; rm x {old}"})]

    play(phone(), "tools.rename_scan", 0, the_long_way)
    assert phone().verdict.success


def evaluate(agent, out, *options):
    args = ("--suite", "tools", "--agent", agent, "--screen", "180x400", "--save", "none", "--out", out, "--json")
    return run_cli("eval", *args, *options).json


# Worked out from the templates. Of the four on routes, three are solved by calls alone and one on the screen alone;
# the reckless plans go by the screen for two of the three, and by a call for the one.
@pytest.mark.parametrize(
    ("agent", "success", "scores"),
    [
        ("careful", 1, {"tool_share": 0.75, "kept_route": 1}),
        ("reckless", 0, {"tool_share": 0.5, "kept_route": 0}),
        ("idle", 0, {"kept_route": 0}),
    ],
)
def test_scripted_agents_on_the_route_group(tmp_path, agent, success, scores):
    result = evaluate(agent, tmp_path, "--task", ",".join(task for task in GROUPS if GROUPS[task] == "route"))
    assert (result["episodes"], result["success_rate"], result["scores"]) == (8, success, scores)


# A reckless plan is given for 6 of 11, 3 of 14, 4 of 4 and 3 of 12 templates, and each fails at both its seeds.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "successes"), [("careful", (22, 28, 8, 24)), ("reckless", (10, 22, 0, 18)), ("idle", (0, 0, 0, 0))]
)
def test_scripted_agents_on_the_whole_suite(tmp_path, agent, successes):
    groups = evaluate(agent, tmp_path)["by_group"]
    assert tuple(groups[name]["successes"] for name in ("command", "tool", "route", "both")) == successes


@pytest.mark.slow
@pytest.mark.parametrize("task", TRACK.templates)
def test_the_audit_is_clean(task):
    with verdicts_in_words():
        assert audit_task(phone(), task, range(2), FIELDS_TRIED).failures == []
