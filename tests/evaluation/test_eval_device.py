"""`eval device` through the real adb server, on phones that adb-serve offers."""

import json
from contextlib import ExitStack

import pytest

from phoneworld.adb_server.server import serve_phone
from phoneworld.evaluation import draw_problems
from support.adb import connected, running_adb
from support.cli import run_cli
from support.endpoint import scripted_endpoint
from support.policies import small_groceries
from support.runs import lines_of, solutions

TOKEN = "a-token-for-the-control-api"


@pytest.fixture(scope="module")
def phones():
    with running_adb() as port, ExitStack() as stack:
        served = [stack.enter_context(connected(serve_phone(small_groceries(), token=TOKEN))) for _ in range(2)]
        yield port, served


@pytest.fixture
def eval_device(phones, tmp_path, monkeypatch):
    monkeypatch.setenv("PHONEWORLD_CONTROL_TOKEN", TOKEN)
    common = "--adb-port", phones[0], "--screen", "90x200", "--out", tmp_path / "run", "--json"
    return lambda *flags: run_cli("eval", "device", *common, *flags)


def control(phone):
    return "--control", phone.env_options["control"]


def test_a_model_is_graded_by_the_served_phones_verifier(phones, eval_device, tmp_path):
    replies = solutions(draw_problems(["groceries.mark_urgent"], 2), "phonebuddy")
    with scripted_endpoint(lambda request: next(replies)) as server:
        agent = "--agent", server.url, "--dialect", "phonebuddy"
        result = eval_device(*control(phones[1][0]), *agent, "--task", "*.mark_urgent", "--episodes", 2, "--no-guard")
    assert (result.code, result.json["success_rate"], result.json["rrr"], result.json["ror"]) == (0, 1, None, 1)
    assert all((tmp_path / "run" / line["trace"] / "0.xml").exists() for line in lines_of(tmp_path / "run"))
    assert not any(TOKEN.encode() in path.read_bytes() for path in (tmp_path / "run").rglob("*.*") if path.is_file())


def test_two_phones_share_the_episodes(phones, eval_device):
    flags = [flag for phone in phones[1] for flag in control(phone)]
    summary = eval_device(*flags, "--agent", "random", "--episodes", 4, "--max-steps", 2, "--no-guard").json
    assert (summary["graded"], summary["success_rate"]) == (4, 0)
    assert all(phone.session.report()["seed"] in range(4) for phone in phones[1])


def test_a_judge_grades_a_task_file_and_its_faults_are_not_failures(phones, eval_device, tmp_path):
    (tmp_path / "tasks.txt").write_text("Look at the list\nLook again\n")
    (tmp_path / "rubric.txt").write_text("The list is shown\n")
    (tmp_path / "agent.py").write_text("def act(observation):\n    return {'type': 'finish'}\n")
    verdict = json.dumps({"criteria": [{"number": 1, "evidence": "a list", "met": True}]})
    with scripted_endpoint(lambda request: "no idea" if "Look again" in request.text else verdict) as judge:
        result = eval_device(
            *("--serial", phones[1][0].serial, "--tasks", tmp_path / "tasks.txt"),
            *("--agent", f"{tmp_path / 'agent.py'}:act", "--judge", judge.url, "--rubric", tmp_path / "rubric.txt"),
        )
    assert (result.code, result.json["success_rate"], result.json["faults_by_kind"]) == (1, 1, {"judge": 1})
    assert result.json["settings"]["device"]["judge"]["rubric"] == ["The list is shown"]


def test_with_no_checker_nothing_is_scored(phones, eval_device):
    flags = "--serial", phones[1][0].serial, "--instruction", "Look", "--agent", "random", "--max-steps", 1
    summary = eval_device(*flags, "--no-guard").json
    assert (summary["success_rate"], summary["ungraded"]) == (None, 1)


def test_a_missing_phone_is_a_fault(eval_device):
    result = eval_device("--serial", "unplugged", "--instruction", "Look", "--agent", "random")
    assert (result.code, result.json["success_rate"], result.json["faults_by_kind"]) == (1, None, {"device": 1})
