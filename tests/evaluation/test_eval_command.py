import json
import sys

import pytest

from phoneworld.evaluation import Run, draw_problems, load_suite, suite_names
from phoneworld.evaluation.evaluator import MAX_FAULTS_IN_A_ROW
from phoneworld.rollouts import EnvRecipe
from support.cli import run_cli
from support.endpoint import Raw, scripted_endpoint
from support.policies import small_groceries
from support.runs import lines_of, run_eval, solutions

FINISH = '<tool_call>{"name":"finish","arguments":{"text":""}}</tool_call>'


def endpoint_flags(server):
    return "--agent", server.url, "--dialect", "phonebuddy", "--retries", 0, "--threads", 1


def test_the_solution_scores_in_full_and_its_episodes_replay(tmp_path):
    result = run_eval(tmp_path / "评测 1", "--locale", "en", "--variation", "--max-steps", 40)
    summary = result.json
    assert (result.code, summary["episodes"], summary["success_rate"], summary["rrr"]) == (0, 5, 1, 1)
    assert set(summary["by_task"]) == set(small_groceries().task_ids)
    recorded = {"locale": "en", "variation": True, "screen": "90x200", "max_steps": 40, "app groceries": "1"}
    assert summary["settings"]["env"].items() >= recorded.items()
    for line in lines_of(tmp_path / "评测 1"):
        assert run_cli("verify", tmp_path / "评测 1" / line["trace"]).code == 0


def test_chance_scores_nothing_and_its_episodes_replay_too(tmp_path):
    summary = run_eval(tmp_path, "--agent", "random", "--episodes", 5, "--repeats", 2, "--threads", 3).json
    assert (summary["episodes"], summary["pass_at_k"]) == (10, {"1": 0, "2": 0})
    assert summary["outcomes"]["false finish"] and summary["outcomes"]["out of steps"] and 0 < summary["ror"] < 1
    for line in lines_of(tmp_path):
        replayed = run_cli("verify", tmp_path / line["trace"], "--json").json
        assert replayed["steps"] == line["steps"] and {f["check"] for f in replayed["failures"]} == {"verdict"}


def test_split_task_and_seed_choose_the_problems(tmp_path):
    assert list(run_eval(tmp_path / "a", "--split", "test").json["by_task"]) == ["groceries.how_many"]
    run_eval(tmp_path / "b", "--task", "*.delete_*", "--seed", 50, "--episodes", 3)
    assert {(line["task"][:16], line["seed"]) for line in lines_of(tmp_path / "b")} == {
        ("groceries.delete", seed) for seed in (50, 51, 52)
    }


def test_a_users_function_is_scored_by_what_it_did(tmp_path):
    (tmp_path / "agent.py").write_text(
        "class Agent:\n"
        "    def reset(self):\n"
        "        self.moves = iter([{'type': 'fly'}, {'type': 'wait'}, {'type': 'finish', 'status': 'infeasible'}])\n"
        "    def act(self, observation):\n"
        "        return next(self.moves)\n"
    )
    flags = "--agent", f"{tmp_path / 'agent.py'}:Agent", "--task", "*.delete_item", "--save", "none"
    summary = run_eval(tmp_path / "run", *flags).json
    assert (summary["outcomes"]["gave up"], summary["bad_action_rate"], summary["ror"]) == (1, 1 / 3, 0)
    assert not (tmp_path / "run" / "episodes").exists()


def test_an_endpoint_is_scored_with_its_tokens_and_no_key_is_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-reports")
    replies = solutions(draw_problems(["groceries.mark_urgent"], 2), "phonebuddy")
    with scripted_endpoint(lambda request: next(replies)) as server:
        flags = *endpoint_flags(server), "--task", "*.mark_urgent", "--episodes", 2, "--save", "failures"
        summary = run_eval(tmp_path, *flags).json
    assert (summary["name"], summary["success_rate"]) == ("scripted", 1) and summary["latency_median"] > 0
    assert (summary["prompt_tokens"], summary["reply_tokens"]) == (
        100 * len(server.requests),
        10 * len(server.requests),
    )
    assert summary["settings"]["agent"]["dialect"]["name"] == "phonebuddy"
    assert not any(b"not-for-reports" in path.read_bytes() for path in tmp_path.iterdir())


def test_the_clouds_share_is_reported(tmp_path):
    def cloud(request):
        return '{"start": 2}' if "Rate how" in request.text else "CLOUD" if "one word" in request.text else FINISH

    with scripted_endpoint(lambda request: "no idea") as small, scripted_endpoint(cloud) as large:
        summary = run_eval(tmp_path, *endpoint_flags(small), "--cloud", large.url, "--episodes", 1).json
    assert (summary["mean_steps"], summary["cloud_share"], summary["cloud_calls_saved"]) == (3, 1 / 3, 0)


def test_faults_are_counted_apart_and_played_again(tmp_path):
    answers = iter([FINISH, Raw(503, "busy"), FINISH, FINISH])
    with scripted_endpoint(lambda request: next(answers)) as server:
        first = run_eval(tmp_path, *endpoint_flags(server), "--episodes", 3)
        second = run_eval(tmp_path, *endpoint_flags(server), "--episodes", 3)
    assert (first.code, first.json["graded"], first.json["faults_by_kind"]) == (1, 2, {"endpoint": 1})
    assert first.json["false_finish_rate"] == 1 and "HTTP 503" in first.json["warnings"][0]
    assert (second.code, second.json["episodes"], second.json["graded"], second.json["faults_retried"]) == (0, 3, 3, 1)


def test_a_dead_endpoint_stops_the_run_and_leaves_the_folder_usable(tmp_path):
    with scripted_endpoint(lambda request: Raw(404, "no such model")) as server:
        result = run_eval(tmp_path, *endpoint_flags(server), "--episodes", 100)
    assert (result.code, result.json["success_rate"], result.json["faults"]) == (1, None, MAX_FAULTS_IN_A_ROW + 1)
    assert "Unfinished" in result.json["warnings"][0]
    assert run_eval(tmp_path, "--episodes", 1).json["success_rate"] == 1 == len(lines_of(tmp_path))


def test_without_the_extra_there_is_no_workbook_and_a_note_says_so(tmp_path, monkeypatch):
    for module in ("openpyxl", "openai", "ray"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.chdir(tmp_path)
    for number in (1, 2):
        result = run_cli("eval", "groceries", "--episodes", 1)
        assert result.code == 0 and "100.0%" in result.out and '"agents" extra' in result.out
        assert [path.suffix for path in sorted(tmp_path.glob(f"runs/eval-00{number}/report.*"))] == [".html", ".json"]
    assert '"ray" extra' in run_eval(tmp_path / "ray", "--ray", "local").err


@pytest.fixture
def suite(tmp_path):
    tasks = [
        {"task": "groceries.add_item", "seeds": [3, 9], "group": "writing"},
        {"task": "groceries.how_many", "seeds": [3], "group": "reading"},
    ]
    file, options = tmp_path / "我的 suite.json", {"locale": "en", "plain_instructions": True}
    file.write_text(json.dumps({"app": "groceries", "options": options, "tasks": tasks}), "utf-8-sig")
    return file


def test_a_suite_fixes_tasks_seeds_and_options(suite, tmp_path):
    summary = run_cli("eval", "--suite", suite, "--out", tmp_path / "a", "--save", "none", "--json").json
    assert {group: part["episodes"] for group, part in summary["by_group"].items()} == {"reading": 1, "writing": 2}
    assert [(r.seed, r.instruction[:3]) for r in Run.load(tmp_path / "a").results] == [
        (3, "Add"),
        (9, "Add"),
        (3, "Wha"),
    ]
    assert run_eval(tmp_path / "b", "--suite", suite, "--task", "*.how_many").json["episodes"] == 1


@pytest.mark.parametrize("name", suite_names())
def test_published_suites_name_only_test_tasks_or_a_whole_track(name):
    suite = load_suite(name.upper())
    options = {"track": suite.options.track} if suite.options.track else {"split": "test"}
    with EnvRecipe.of(suite.app, task=suite.options.task, **options)() as env:
        assert {problem.task for problem in suite.problems} <= set(env.unwrapped.task_ids)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"tasks": [', "cut off"),
        ('{"tasks": []}', "tasks: List should have at least 1"),
        ('{"version": 2, "tasks": [{"task": "a", "seeds": [1]}]}', "version"),
        ('{"tasks": [{"task": "groceries.how_many", "seeds": [1, 1]}]}', "2 times with seed 1"),
        ('{"tasks": [{"task": "groceries.how_much", "seeds": [1]}]}', "no task matches"),
        ('{"tasks": [{"task": "groceries.*", "seeds": [1]}]}', "one task by its id"),
    ],
)
def test_a_bad_suite_is_refused(suite, tmp_path, text, message):
    suite.write_text(text)
    result = run_eval(tmp_path / "run", "--suite", suite)
    assert result.code == 2 and message in result.err and not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("nowhere", "neither a folder nor an app"),
        ("groceries --episodes 0", "episodes must be"),
        ("groceries --episodes 99999999999", "episodes must be"),
        ("groceries --repeats 0", "repeats must be"),
        ("groceries --seed -1", "seed must be"),
        ("groceries --threads 0", "threads must be"),
        ("groceries --workers 2", "workers are Ray processes"),
        ("groceries --save some", "save must be"),
        ("groceries --split dev", "split must be"),
        ("groceries --serial x", "need `phoneworld eval device`"),
        ("--suite nothing", "there is no suite"),
        ("--suite nothing --episodes 3", "a suite fixes"),
        ("device", "one of --tasks, --instruction and --control"),
        ("device --instruction x", "name another --agent"),
        ("device --instruction x --locale en", "for simulated phones"),
        ("device --instruction x --serial a --serial a", "same phone twice"),
        ("device --instruction x --rubric r.txt", "need --judge"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_written(tmp_path, args, message):
    result = run_cli("eval", *args.split(), "--out", tmp_path / "run")
    assert result.code == 2 and message in result.err and not (tmp_path / "run").exists()
