from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.evaluation import Run, draw_problems, summarize
from phoneworld.evaluation.metrics import measure, paired, pass_at_k
from phoneworld.evaluation.results import Result


def results(*problems):
    return [
        Result(task="a.b", seed=seed, attempt=attempt, outcome="success" if won else "false finish")
        for seed, attempts in enumerate(problems)
        for attempt, won in enumerate(attempts)
    ]


def test_every_figure_of_the_stored_run(stored_run):
    summary = summarize(Run.load(stored_run))
    expected = {
        "episodes": 8,
        "graded": 6,
        "success_rate": 3 / 6,
        "sub_sr": 3.75 / 6,
        "rrr": (4 / 4 + 4 / 8 + 3 / 5) / 3,
        "ror": 18 / 30,
        "false_finish_rate": 1 / 6,
        "side_effect_rate": 1 / 6,
        "bad_action_rate": 4 / 35,
        "mean_steps": 35 / 7,
        "prompt_tokens": 1200,
        "reply_tokens": 120,
        "tokens_per_episode": 1320 / 7,
        "latency_median": 2,
        "latency_p95": 2 + 0.45 * 7,
        "cloud_share": 3 / 35,
        "cloud_calls_saved": 30,
        "ungraded": 1,
        "faults": 1,
        "faults_retried": 1,
    }
    assert {name: summary[name] for name in expected} == pytest.approx(expected)
    assert summary["pass_at_k"] == pytest.approx({"1": 1 / 2, "2": 2 / 3})
    assert summary["faults_by_kind"] == {"device": 1}
    assert {app: part["success_rate"] for app, part in summary["by_app"].items()} == {"chat": 0, "shop": 0.75}
    assert {level: part["success_rate"] for level, part in summary["by_level"].items()} == {"1": 1, "2": 0.25}
    assert "the phone is offline" in summary["warnings"][0]


def test_the_interval_is_wilsons_and_repeats_do_not_narrow_it():
    once = measure(results(*[[True]] * 8, *[[False]] * 2))["success_interval"]
    assert once == pytest.approx([0.4902, 0.9433], abs=1e-4)
    assert measure(results(*[[True] * 5] * 8, *[[False] * 5] * 2))["success_interval"] == once


@given(st.lists(st.lists(st.booleans(), min_size=1, max_size=5), min_size=1, max_size=8))
def test_the_interval_holds_the_rate(problems):
    figures = measure(results(*problems))
    assert 0 <= figures["success_interval"][0] <= figures["success_rate"] <= figures["success_interval"][1] <= 1


@given(st.lists(st.booleans(), min_size=1, max_size=8))
def test_pass_at_k_is_the_share_of_draws_with_a_success(attempts):
    for k, chance in pass_at_k({("a", 0): attempts}).items():
        draws = list(combinations(attempts, int(k)))
        assert chance == pytest.approx(sum(map(any, draws)) / len(draws))


@pytest.mark.parametrize(("better", "worse"), [(0, 0), (5, 0), (2, 9), (4, 4), (640, 560)])
def test_runs_are_paired_by_problem(better, worse):
    baseline = results(*[[False]] * better, *[[True]] * (worse + 3), [False])
    comparison = paired(baseline, results(*[[True]] * better, *[[False]] * worse, *[[True]] * 3))
    tail = Fraction(sum(comb(better + worse, k) for k in range(min(better, worse) + 1)), 2 ** (better + worse))
    shared = better + worse + 3
    assert comparison == pytest.approx(
        {
            "shared_problems": shared,
            "difference": (better - worse) / shared,
            "better": better,
            "worse": worse,
            "p_value": float(min(1, 2 * tail)),
        }
    )


def test_nothing_graded_is_no_score():
    figures = measure([Result(task="a.b", seed=0, outcome="fault", fault="endpoint")])
    assert (figures["success_rate"], figures["success_interval"], figures["pass_at_k"]) == (None, None, {})


def test_problems_go_evenly_round_the_tasks_and_a_longer_list_extends_a_shorter():
    tasks = [f"{app}.{number}" for app in "ab" for number in range(10)]
    long = draw_problems(tasks, 40, 7)
    assert sorted(problem.task for problem in long) == sorted(tasks * 2)
    assert [problem.seed for problem in long] == list(range(7, 47))
    assert draw_problems(tasks[::-1], 8, 7) == long[:8] and {problem.task[0] for problem in long[:8]} == {"a", "b"}
