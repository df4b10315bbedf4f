"""Nothing that goes wrong may raise a score, or hide what it is a score of."""

import json
import shutil
import sys
from itertools import chain, repeat
from pathlib import Path

import pytest

from phoneworld.agents import AgentSpec
from phoneworld.dialects import get_dialect
from phoneworld.errors import InputError
from phoneworld.evaluation import Problem, Run, evaluate, summarize, task_facts
from phoneworld.evaluation.summary import compare
from phoneworld.storage.digests import package_digest
from support.cli import run_cli
from support.endpoint import Raw, scripted_endpoint
from support.policies import small_groceries
from support.runs import run_eval, solutions

IDLE = AgentSpec("idle")
PROBLEMS = [Problem("groceries.mark_urgent", seed) for seed in range(3)]
WAIT = '<tool_call>{"name": "wait", "arguments": {}}</tool_call>'


def run_against(replies, out, problems=PROBLEMS):
    with scripted_endpoint(lambda _: next(replies)) as server:
        agent = AgentSpec(server.url, get_dialect("phonebuddy"))
        return evaluate(small_groceries, agent, out, problems=problems)


def test_an_episode_that_outgrows_the_context_is_a_failure(tmp_path):
    refusal = Raw(400, {"error": {"code": "context_length_exceeded"}})
    run = run_against(chain(solutions(PROBLEMS[:1], "phonebuddy"), [WAIT, WAIT, refusal, refusal]), tmp_path)
    summary = summarize(Run.load(tmp_path))
    assert (summary["success_rate"], summary["out_of_context"], summary["faults"]) == (1 / 3, 2, 0)
    assert [result.steps for result in run.results[1:]] == [2, 0]
    assert "outgrew the model's context" in run.results[1].reasons[0] and "first prompt" in summary["warnings"][0]
    assert "seed 1: no success" in run_cli("verify", tmp_path / run.results[1].trace).out


@pytest.mark.parametrize(
    ("status", "words", "outcome"),
    [
        (400, "The decoder prompt (length 9000) is longer than the maximum model length of 8192.", "out of context"),
        (400, "prompt is too long: 210000 tokens", "out of context"),
        (400, "At most 5 image(s) may be provided in one request.", "out of context"),
        (500, "the request exceeds the available context size", "out of context"),
        (413, "", "out of context"),
        (429, "Request too large: too many tokens per minute", "fault"),
        (400, "temperature must be at most 2", "fault"),
        (500, "the engine is dead", "fault"),
    ],
)
def test_which_refusals_are_the_agents_own(tmp_path, status, words, outcome):
    (result,) = run_against(repeat(Raw(status, words)), tmp_path, PROBLEMS[:1]).results
    assert result.outcome == outcome


def test_the_split_is_named_and_the_test_split_scored_apart(tmp_path):
    summary = run_eval(tmp_path, "--agent", "solution", "--save", "none").json
    tests = sum(template.split == "test" for template in small_groceries().referee.templates.values())
    assert (summary["split"], summary["test_success_rate"]) == ("train + test", 1)
    assert 0 < summary["by_split"]["test"]["episodes"] == tests < summary["episodes"]
    assert "Success on the test split" in run_cli("compare", tmp_path, "--out", tmp_path / "report").out
    trained = run_eval(tmp_path / "train", "--agent", "idle", "--split", "train", "--save", "none").json
    assert (trained["split"], trained["test_success_rate"]) == ("train", None)


@pytest.mark.parametrize(("dialect", "lacking"), [("phonebuddy", 1), ("gui-owl", 0)])
def test_what_a_dialect_cannot_express_is_counted_apart(tmp_path, dialect, lacking):
    problems = [*PROBLEMS[:1], Problem("groceries.delete_missing", 0)]
    for _ in range(2):
        run = evaluate(small_groceries, AgentSpec("solution", get_dialect(dialect)), tmp_path, problems=problems)
    summary = summarize(run)
    assert (summary["success_rate"], summary["inexpressible"], summary["graded"]) == (1, lacking, 2 - lacking)
    assert ["declare a task infeasible" in line and "50.0%" in line for line in summary["warnings"]] == [True] * lacking


def test_a_change_of_verifier_is_refused_on_resuming_and_flagged_on_comparing(tmp_path, monkeypatch):
    before = evaluate(small_groceries, IDLE, tmp_path / "a", episodes=1)
    monkeypatch.setattr(task_facts, "package_digest", lambda *names, **more: package_digest(*names))
    with pytest.raises(InputError, match=r"code\.verifiers was"):
        evaluate(small_groceries, IDLE, tmp_path / "a", episodes=2)
    after = evaluate(small_groceries, IDLE, tmp_path / "b", episodes=1)
    assert "The code (verifiers) differs" in compare([before, after])["warnings"][-1]


def test_a_package_digest_follows_its_code_but_not_its_place_or_line_ends(tmp_path, monkeypatch):
    def digest_of(folder, code):
        (tmp_path / folder / "graded" / "inner").mkdir(parents=True)
        (tmp_path / folder / "graded" / "__init__.py").touch()
        (tmp_path / folder / "graded" / "inner" / "rule.py").write_bytes(code)
        monkeypatch.syspath_prepend(tmp_path / folder)
        return package_digest("graded")

    assert digest_of("a", b"x = 1\n") == digest_of("b", b"x = 1\r\n") != digest_of("c", b"x = 2\n")


@pytest.mark.parametrize(
    ("edited", "noticed"),
    [("brain_of_agent.py", True), ("parts_of_agent/deep.py", True), ("late_helper.py", True), ("unused.py", False)],
)
def test_an_agent_is_known_by_all_its_own_modules(tmp_path, monkeypatch, edited, noticed):
    files = {
        "agent.py": "import json, numpy\ndef act(observation):\n    import brain_of_agent\n",
        "brain_of_agent.py": "from parts_of_agent import shallow\nimportlib.import_module('late_helper')\n",
        "parts_of_agent/shallow.py": "from .deep import X\n",
    }
    (tmp_path / "parts_of_agent").mkdir()
    for name in (*files, "parts_of_agent/__init__.py", "parts_of_agent/deep.py", "late_helper.py", "unused.py"):
        (tmp_path / name).write_text(files.get(name, ""))
    monkeypatch.setattr(sys, "path", list(sys.path))
    agent = AgentSpec(f"{tmp_path / 'agent.py'}:act")
    before = agent.settings()
    (tmp_path / edited).write_text("X = 2\n")
    assert (agent.settings() != before) == noticed


def test_a_run_of_version_1_opens_and_compares_but_cannot_grow(stored_run, tmp_path):
    new = Run.load(shutil.copytree(Path(__file__).with_name("run-v2"), tmp_path / "new"))
    assert [result.outcome for result in new.results] == ["inexpressible", "success", "out of context"]
    comparison = compare([Run.load(stored_run), new])
    assert [run["split"] for run in comparison["runs"]] == ["unknown", "train + test"]
    assert "not recorded in every run" in comparison["warnings"][-1]
    with pytest.raises(InputError, match="does not record which tasks and verifiers"):
        evaluate(small_groceries, IDLE, stored_run)
    assert json.loads((stored_run / "run.json").read_bytes())["version"] == 1
