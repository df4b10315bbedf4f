"""An app's Python file works wherever an app is named, and runs only when the user names it."""

import json
import pickle
import re
import shutil
import subprocess
import sys

import gymnasium as gym
import pytest

import phoneworld
from phoneworld import InputError
from phoneworld.agents import AgentSpec
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.evaluation import load_suite
from phoneworld.rollouts import EnvRecipe, Job, open_runner
from phoneworld.web.app import web_app
from phoneworld.web.bodies import answer_in_json
from phoneworld.web.sessions import SessionPool
from phoneworld.wrappers import RecordEpisodes
from support.app_files import GROCERIES, IMPORTED, TESTS, edit, solve, times_run, write_app
from support.cli import run_cli

SMALL = {"screen": (90, 200)}
BUILT = "PhoneWorld/Built-v0"


@pytest.fixture
def file(tmp_path):
    return write_app(tmp_path / "我的 app")


def almost_solved(env, task, seed=0):
    env.reset(seed=seed, options={"task": task})
    for action in env.solution():
        if action.type != "finish":
            env.step(action)
    return env


def test_the_example_app_is_solved_from_its_file():
    env = gym.make(BUILT, path=GROCERIES, **SMALL)
    assert [solve(env, task) for task in env.unwrapped.task_ids] == [1] * 5


def test_it_runs_once_and_not_as_a_script_and_leaves_imports_alone(file):
    paths = list(sys.path)
    envs = [phoneworld.make(file), phoneworld.make(str(file)), gym.make(BUILT, path=file.parent / "lists/../app.py")]
    assert [solve(env, "picker.choose") for env in envs] == [1, 1, 1] and times_run(file) == 1
    assert (file.parent / "unrelated.txt").read_text() == "not the app's" and not list(file.parent.rglob("*.pyc"))
    assert sys.path == paths and not {"content", "extras"} & set(sys.modules)


@pytest.mark.parametrize("line", ["from . import tasks", "from .tasks import choose", "import tasks as own"])
def test_siblings_can_be_imported_in_any_way(file, line):
    edit(file, "import tasks", line)
    assert solve(phoneworld.make(file), "picker.choose") == 1


def test_a_file_may_take_its_app_from_a_sibling_and_import_a_built_in_one(file):
    main = file.with_name("my-shop.v2.py")
    main.write_text("from phoneworld.apps.clock import clock\nimport app\n")
    assert phoneworld.make(main).unwrapped.task_ids == ["picker.choose"]


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("app.py", True),
        ("tasks.py", True),
        ("extras/footer.py", True),
        ("lists/words.json", True),
        ("unrelated.txt", False),
        ("agent.py", False),
    ],
)
def test_the_fingerprint_follows_the_files_that_the_app_uses(file, name, counts):
    before = almost_solved(SimulatedEnv(file), "picker.choose").snapshot()
    with (file.parent / name).open("a") as changed:
        changed.write("\n")
    env = SimulatedEnv(file)
    assert (env.fingerprint != before.fingerprint, times_run(file)) == (counts, 1 + counts)
    if counts:
        with pytest.raises(InputError, match="app picker was"):
            env.restore(before)


def test_a_snapshot_restores_in_a_copy_of_the_folder_and_back(file, tmp_path):
    env = almost_solved(SimulatedEnv(file), "picker.choose")
    env.step({"type": "key", "key": "home"})
    copy = SimulatedEnv(shutil.copytree(file.parent, tmp_path / "copy") / "app.py")
    snapshots = env.snapshot(), Snapshot.from_dict(env.snapshot().to_dict())
    for other in (copy, env):
        for snapshot in snapshots:
            other.restore(snapshot)
            assert other.step({"type": "finish"})[1] == 1


def test_a_file_with_a_built_in_apps_table_does_not_disturb_that_app(tmp_path):
    clock = SimulatedEnv("clock", screenshot=False)
    own = SimulatedEnv(write_app(tmp_path, table="clock.alarms"))
    for env, task in ((clock, "clock.alarm_for_abroad"), (own, "picker.choose")):
        assert pickle.loads(pickle.dumps(almost_solved(env, task))).step({"type": "finish"})[1] == 1


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("app.py", "def pick(ctx, word):", "def pick(ctx, word)", r"app\.py, line 18: SyntaxError: expected ':'"),
        ("tasks.py", "import content", "import content,", r"tasks\.py, line 1: SyntaxError"),
        ("content.py", "words.json", "gone.json", r"content\.py, line 4: FileNotFoundError"),
        ("tasks.py", "import content", "import contnet", r"tasks\.py, line 1: ModuleNotFoundError.*'contnet'"),
        ("app.py", "import tasks", "raise SystemExit(3)", r"app\.py, line 30: SystemExit: 3"),
        (
            "app.py",
            "import tasks",
            'two = App("two", "Two")',
            r"several apps: picker \(.*line 11\) and two \(.*line 30\)",
        ),
        ("app.py", "def home", "def start", r"app\.py, line 11: the app picker has no screen named home"),
        ("app.py", "import tasks", "", r"app\.py, line 11: the app picker has no task templates; .*import the module"),
        ("app.py", 'App("picker"', 'App("system"', r"line 11: the id 'system' is the phone's own"),
        ("app.py", '"Picker")', '"Picker", host="mall")', r"line 11: picker needs the app 'mall'"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line_and_can_be_mended(file, name, old, new, message):
    right = (file.parent / name).read_bytes()
    edit(file.parent / name, old, new)
    with pytest.raises(InputError, match=message):
        phoneworld.make(file)
    (file.parent / name).write_bytes(right)
    assert solve(phoneworld.make(file), "picker.choose") == 1


def test_a_file_without_an_app_and_a_missing_one_are_refused(file):
    for name, message in (("content.py", "makes no App"), ("gone.py", "no such file")):
        result = run_cli("list", file.with_name(name))
        assert result.code == 2 and message in " ".join(result.err.split())


def test_a_folder_is_only_data(file):
    for make, message in (
        (lambda: phoneworld.make(file.parent), r"name the file: .*app\.py"),
        (lambda: phoneworld.make([file.parent]), r"name the file: .*app\.py"),
        (lambda: gym.make(BUILT, path=file.parent), "is not a .py file"),
        (lambda: gym.make(BUILT), "needs path=, the app's .py file"),
        (lambda: gym.make("PhoneWorld/Imported-v0", path=file), "never runs"),
    ):
        with pytest.raises(InputError, match=message):
            make()
    assert times_run(file) == 0


def test_it_is_unpickled_in_mid_episode_in_another_process_and_folder(file, monkeypatch):
    monkeypatch.chdir(file.parent)
    data = pickle.dumps(almost_solved(SimulatedEnv(["app.py"]), "picker.choose"))
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).step({'type': 'finish'})[1])"
    done = subprocess.run([sys.executable, "-c", code], input=data, cwd=TESTS.parent, capture_output=True, check=True)
    assert done.stdout.strip() == b"1.0"


@pytest.mark.parametrize(("mode", "context"), [(None, None), ("sync", None), ("async", "fork"), ("async", "spawn")])
def test_vector_envs(file, mode, context):
    single = almost_solved(SimulatedEnv(file), "picker.choose", 4)
    envs = gym.make_vec(BUILT, 2, mode, {"context": context} if context else None, path=str(file), **SMALL)
    try:
        envs.reset(seed=[4, 4])
        envs.step([json.loads(single.episode.action), {"type": "wait"}])
        assert envs.step([{"type": "finish"}] * 2)[1].tolist() == [1, 0]
    finally:
        envs.close()


def test_the_local_runner(file):
    with open_runner(EnvRecipe.of(file, **SMALL), threads=3) as runner:
        assert [r.reward for r in runner.run(AgentSpec("solution"), [Job(None, s) for s in range(6)])] == [1] * 6
    assert times_run(file) == 1


def test_commands_take_the_file(tmp_path):
    def result(*args):
        done = run_cli(*args, "--json")
        assert done.code == 0, done.err
        return done.json

    listed = result("list", GROCERIES)
    assert listed["apps"][0]["env"] == BUILT and len(listed["tasks"]) == 5
    assert result("verify", GROCERIES, "--seeds", 1, "--task", "*.mark_urgent")["episodes"] == 2
    assert result("gallery", GROCERIES, "--out", tmp_path)["sheets"] == [str(tmp_path / "groceries-zh-1.png")]
    flags = "--agent", "solution", "--screen", "90x200", "--episodes", 2
    assert result("eval", GROCERIES, *flags, "--out", tmp_path / "run")["success_rate"] == 1
    assert result("collect", GROCERIES, *flags, "--out", tmp_path / "data")["episodes"] == 2


@pytest.mark.parametrize(("command", "typed"), [(["adb-serve", "--port", "0"], "quit\n"), (["mcp"], "")])
def test_commands_that_serve_one_episode_take_the_file(file, command, typed):
    pytest.importorskip("mcp")
    line = [sys.executable, "-m", "phoneworld", *command, str(file), "--json"]
    done = subprocess.run(line, input=typed, capture_output=True, encoding="utf-8", timeout=300, check=False)
    assert '"picker.choose"' in done.stdout + done.stderr and "Traceback" not in done.stderr


def test_serve_takes_the_file(file):
    line = [sys.executable, "-m", "phoneworld", "serve", str(file), "--port", "0", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(found[1] for text in server.stdout if (found := re.search(r'"url": "(.*?)"', text)))
            with gym.make("PhoneWorld/Remote-v0", url=url, **SMALL) as env:
                assert solve(env, "picker.choose") == 1
        finally:
            server.terminate()


def test_a_run_is_not_resumed_with_an_edited_app(file, tmp_path):
    command = "eval", file, "--agent", "solution", "--save", "none", "--out", tmp_path / "run"
    assert run_cli(*command).code == run_cli(*command).code == 0
    edit(file.with_name("tasks.py"), "Choose {word}", "Take {word}")
    assert run_cli(*command).code == 2


def test_a_recipe_names_the_file(file):
    pytest.importorskip("torch")
    from phoneworld.buddy.recipe import load_recipe
    from phoneworld.buddy.sides import mock_env, task_ids

    recipe = load_recipe("pocket", [f"mock.app='{file}'", "mock.tasks=[]"])
    assert task_ids(mock_env(recipe)) == ["picker.choose"]


@pytest.mark.slow
def test_every_stage_of_training_runs_on_the_file(file, tmp_path):
    pytest.importorskip("torch")
    changes = [f"mock.app='{file}'", "mock.tasks=[]", "sft.mock_episodes=2", "sft.real_episodes=1", "sft.epochs=2"]
    changes += ["grpo.updates=1", "grpo.group_size=2", "evaluation.mock_episodes=1", "evaluation.real_episodes=1"]
    done = run_cli("train", "--out", tmp_path / "run", "--json", *(f"--set={change}" for change in changes))
    played = {stage: sum(row["rl_episodes"].values()) for stage, row in done.json["checkpoints"].items()}
    assert played == {"sft": 0, "real": 2, "mixed": 2}


@pytest.mark.parametrize("others", [[], ["clock", IMPORTED]])
def test_a_trace_cannot_have_a_file_run(file, tmp_path, others):
    with RecordEpisodes(phoneworld.make([file, *others] if others else file, **SMALL), tmp_path / "out") as env:
        solve(env, "picker.choose")
    (episode,) = env.saved
    # A file that this process has not loaded, as in a trace from someone else.
    theirs = write_app(tmp_path / "theirs", "picker")
    edit(episode / "trace.json", file.parent.name, "theirs")
    refused = run_cli("verify", episode, "--json")
    assert refused.code == 2 and f"add --app {theirs}" in refused.json["error"]
    assert run_cli("verify", episode, "--app", IMPORTED).code == 2
    collect = "collect", tmp_path / "out", "--keep-personal-data", "--json", "--out"
    assert run_cli(*collect, tmp_path / "train").json["episodes"] == 1
    assert "not known to be in the test split" in run_cli(*collect, tmp_path / "test", "--split", "test").out
    edit(episode / "trace.json", '"task_split": "train",', "")
    assert "not known to be in the train split" in run_cli(*collect, tmp_path / "unknown").out
    assert run_cli(*collect, tmp_path / "all", "--split", "all").json["episodes"] == 1
    assert run_cli("verify", episode, "--app", file).code == 0
    assert times_run(theirs) == 0


def test_a_files_saved_test_tasks_stay_out_of_training_data(tmp_path):
    with RecordEpisodes(phoneworld.make(GROCERIES, **SMALL), tmp_path / "out") as env:
        solve(env, "groceries.mark_urgent")
        solve(env, "groceries.how_many")
    done = run_cli("collect", tmp_path / "out", "--keep-personal-data", "--json", "--out", tmp_path / "data").json
    assert done["episodes"] == 1 and [item["reason"] for item in done["skipped"]] == [
        "its task is not known to be in the train split"
    ]


def test_a_suite_cannot_have_a_file_run(file, tmp_path):
    suite = file.with_name("suite.json")
    suite.write_text(json.dumps({"app": str(file), "tasks": [{"task": "picker.choose", "seeds": [1, 2]}]}))
    flags = "--suite", suite, "--agent", "solution", "--save", "none", "--out", tmp_path / "run", "--json"
    with pytest.raises(InputError, match="runs only if you name it"):
        load_suite(str(suite))
    assert run_cli("eval", *flags).code == 2 and times_run(file) == 0
    assert run_cli("eval", file, *flags).json["success_rate"] == 1


def test_a_request_cannot_have_a_file_run(file):
    app = web_app(SessionPool(lambda **options: phoneworld.make(GROCERIES, **options), 2, 60), "Groceries")
    answer_in_json(app)
    for options, status in (({"path": str(file)}, 400), ({"apps": [str(file)]}, 400), ({"locale": "en"}, 201)):
        assert app.test_client().post("/api/sessions", json={"options": options}).status_code == status
    assert times_run(file) == 0
