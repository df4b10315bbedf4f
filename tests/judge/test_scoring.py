import json
from functools import partial

import pytest

from phoneworld.intervals import wilson_interval
from phoneworld.verifiers.judge import JudgeFault
from phoneworld.verifiers.judge_scoring import score_judge
from support.cli import run_cli
from support.endpoint import scripted_endpoint
from support.groceries import groceries_env

make_env = partial(groceries_env, screen=(90, 200))
SMALL = ("--episodes", 8, "--screen", "90x200")


def rates(judge):
    score = score_judge(judge, make_env, 32)
    return score["false_pass_rate"], score["false_fail_rate"]


def test_the_trivial_judges_bound_the_rates():
    assert rates(lambda _: True) == (1, 0)
    assert rates(lambda _: False) == (0, 1)


def test_the_verifier_itself_is_a_perfect_judge():
    envs = []
    score = score_judge(lambda _: envs[-1].verdict, lambda: envs.append(make_env()) or envs[-1], 32)
    assert score["disagreements"] == [] and score["successes"] >= 16 and score["failures"] >= 8
    assert score["by_play"]["solved"]["failures"] == score["by_play"]["idle"]["successes"] == 0


def test_errors_are_counted_apart():
    def judge(episode):
        if len(episode.steps) == 1:
            raise JudgeFault("garbled")
        return True

    score = score_judge(judge, make_env, 16, workers=3)
    assert score["by_play"]["idle"]["errors"] == 2 and score["by_play"]["idle"]["false_pass_rate"] is None
    assert score["errors"] + score["successes"] + score["failures"] == 16


def test_wilson_intervals_match_published_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_command_scores_a_model_judge(tmp_path):
    (tmp_path / "rubric.txt").write_text("It is done.")
    with scripted_endpoint(lambda _: json.dumps({"criteria": [{"number": 1, "met": True}]})) as server:
        flags = ("score-judge", "--judge", server.url, *SMALL)
        result = run_cli(*flags, "--rubric", tmp_path / "rubric.txt", "--json")
        unusable = run_cli(*flags)
    assert (result.code, result.json["false_pass_rate"], result.json["false_fail_rate"]) == (0, 1, 0)
    assert result.json["settings"]["rubric"] == ["It is done."]
    assert unusable.code == 1 and "8 of 8" in unusable.out and "no usable verdict" in unusable.out


def test_the_command_scores_a_function_and_can_fail_it(tmp_path):
    (tmp_path / "mine.py").write_text("def judge(episode): return False")
    result = run_cli("score-judge", "--judge", f"{tmp_path}/mine.py:judge", *SMALL, "--max-error-rate", 0.2)
    assert result.code == 1 and "False-fail rate: 100%" in result.out
    assert run_cli("score-judge", "--judge", "nonsense").code == 2
