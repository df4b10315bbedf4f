"""The cross-app templates, and the suite that holds them beside single-app and mini-app ones."""

from collections import Counter
from itertools import takewhile

import pytest

from phoneworld.actions import Action
from phoneworld.catalog import app_sources, cross_templates, load_app
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.evaluation.suites import load_suite
from phoneworld.phone import Payment
from phoneworld.tasks import Open
from phoneworld.tasks.engine.solver import Solver
from phoneworld.verifiers.audit import audit_task
from support.cli import run_cli
from support.verdicts import verdicts_in_words

TASKS = [template.id for template in cross_templates()]
APPS = [load_app(name) for name in app_sources()]
FIELDS_TRIED = set()


@pytest.fixture(scope="module")
def env():
    return SimulatedEnv(task="cross.*", locale="en", screenshot=False)


def route(env, task):
    """The ids of the apps that the solution opens, in order."""
    env.begin(0, {"task": task})
    return list(dict.fromkeys(move.app.id for move in env.referee.task.solution if isinstance(move, Open)))


def test_tasks_span_two_to_four_apps_and_use_every_app(env):
    routes = [route(env, task) for task in TASKS]
    assert len(routes) >= 160 and {len(apps) for apps in routes} == {2, 3, 4}
    sources, destinations = ({app for apps in routes for app in apps[part]} for part in (slice(-1), slice(1, None)))
    trained = {app.id for app in APPS if any(template.split == "train" for template in app.templates.values())}
    assert trained - sources == {"clock", "tableorder"}
    assert trained - destinations == set()


@pytest.mark.parametrize("task", TASKS)
def test_the_solution_wins_in_sixty_steps_with_values_that_the_instruction_lacks(env, task):
    env.begin(1, {"task": task})
    carried = [env.device.world.tr(value) for value in env.referee.task.carried]
    assert carried and not any(value in env.episode.instruction for value in carried)
    for action in env.solution():
        env.act(action)
    assert env.verdict.success and env.episode.steps <= 60


@pytest.mark.parametrize("task", ["cross.alarm_for_train", "cross.join_live_class", "cross.tagged_place_by_taxi"])
def test_the_audit_leaves_out_each_app_and_finds_nothing(env, task):
    with verdicts_in_words():
        result = audit_task(env, task, [0], FIELDS_TRIED)
    assert result.failures == [] and result.applied["left_out_app"] == len(route(env, task))


@pytest.mark.parametrize("task", ["cross.order_total_to_friend", "cross.order_total_into_note"])
def test_the_order_whose_total_is_asked_for_is_in_no_wallets_bills(env, task):
    for seed in range(5):
        env.begin(seed, {"task": task})
        payees = [bill.payee for bill in env.device.world.state.all(Payment, app="meituan")]
        assert payees and not any(payee in env.episode.instruction for payee in payees)


def test_a_value_read_in_a_cut_off_preview_is_evidence():
    env = SimulatedEnv(task="cross.song_from_wechat_message", locale="zh", screenshot=False)
    env.begin(3)
    source, *rest = env.referee.task.solution
    looking = list(takewhile(lambda move: not isinstance(move, Open), rest))
    for move in (source, *rest[len(looking) :]):
        for action in Solver(env.device).play(move):
            env.act(action)
        assert env.device.world.tr(looking[-1].text) not in str(env.elements())
    env.act(Action("finish"))
    assert env.verdict.success


def test_the_suite_has_three_groups_of_fifty_from_the_test_split():
    templates = {t.id: t for t in (*(t for app in APPS for t in app.templates.values()), *cross_templates())}
    problems = load_suite("phoneworld-150").problems
    chosen = [(group, templates[task]) for task, _, group in problems]
    assert Counter(group for group, _ in chosen) == {"single-app": 50, "mini-app": 50, "cross-app": 50}
    assert sorted(seed for _, seed, _ in problems) == list(range(900_000, 900_150))
    for group, template in chosen:
        assert template.split == "test"
        assert group == ("cross-app" if template.id in TASKS else "mini-app" if template.app.host else "single-app")
    assert len({template.app for group, template in chosen if group != "cross-app"}) == 21
    assert {template.level for group, template in chosen if group == "single-app"} == {1, 2, 3, 4}


@pytest.mark.slow
def test_the_solutions_score_full_marks_on_the_suite():
    env = SimulatedEnv(screenshot=False)
    for task, seed, _ in load_suite("phoneworld-150").problems:
        env.begin(seed, {"task": task})
        for action in env.solution():
            env.act(action)
        assert env.verdict.success, (task, seed)


@pytest.mark.slow
@pytest.mark.parametrize("options", [("--locale", "zh"), ("--locale", "en", "--variation")])
def test_the_full_audit_finds_nothing(options):
    assert run_cli("verify", "phone", "--task", "cross.*", "--seeds", 20, *options, "--json").json["failures"] == []
