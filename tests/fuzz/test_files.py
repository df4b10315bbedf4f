"""A damaged file is read or refused by name. Whatever is read can then be used."""

import json
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from phoneworld.agents import AgentSpec
from phoneworld.android.task_file import read_tasks
from phoneworld.buddy.recipe import BUILT_IN, load_recipe
from phoneworld.datasets import collect, load_sample, read_rows, rollout_candidates
from phoneworld.dialects import get_dialect
from phoneworld.envs.snapshots import Snapshot
from phoneworld.errors import InputError
from phoneworld.evaluation import Run, evaluate, load_suite, write_reports
from phoneworld.recording.replay import replay
from phoneworld.rollouts import EnvRecipe
from phoneworld.storage.files import read_json
from support.fuzz import damaged_json, mangled, mutated, survives
from support.groceries import groceries_env

NOTES = EnvRecipe.of("notes", screen=(90, 200))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return evaluate(NOTES, AgentSpec("solution"), tmp_path_factory.mktemp("run"), episodes=2).folder


def damaged_lines(lines, rng):
    lines = list(lines)
    lines[at] = damaged_json(json.loads(lines[at := rng.randrange(len(lines))]), rng)
    return b"\n".join(lines) + b"\n"


def test_traces(run, tmp_path):
    trace = read_json(min(run.glob("episodes/*/trace.json")))
    trace["steps"] = [{"screenshot": "0.jpg", "action": step["action"]} for step in trace["steps"][-2:]]

    def attempt(rng):
        (tmp_path / "trace.json").write_bytes(damaged_json(trace, rng))
        replay(tmp_path)

    survives(100, attempt, InputError)


def test_snapshots(tmp_path):
    env = groceries_env(screen=(90, 200))
    env.reset(seed=1, options={"task": "groceries.add_item"})
    for _, action in zip(range(2), env.solution(), strict=False):
        env.step(action)
    stored = env.snapshot().to_dict()

    def attempt(rng):
        (tmp_path / "snapshot.json").write_bytes(damaged_json(stored, rng))
        env.restore(Snapshot.load(tmp_path / "snapshot.json"))
        env.observe()
        for action in ({"type": "key", "key": "back"}, {"type": "key", "key": "home"}, {"type": "finish"}):
            if not env.episode.over:
                env.step(action)

    survives(200, attempt, InputError)


def test_run_folders(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    folder = Path(shutil.copytree(run, tmp_path / "run"))
    files = {path: path.read_bytes() for path in (folder / "run.json", min(folder.glob("episodes/*/trace.json")))}
    results = (folder / "results.jsonl").read_bytes()

    def attempt(rng):
        chosen = rng.choice([None, None, *files])
        for path, data in files.items():
            path.write_bytes(damaged_json(json.loads(data), rng) if path == chosen else data)
        (folder / "results.jsonl").write_bytes(results if chosen else damaged_lines(results.splitlines(), rng))
        write_reports([Run.load(folder), Run.load(run)], tmp_path / "report")

    survives(30, attempt, InputError)


def test_suites(tmp_path):
    task = NOTES().unwrapped.task_ids[0]
    options = {"locale": "en", "screen": [90, 200], "max_steps": 1, "variation": False}
    suite = {"version": 1, "app": "notes", "options": options, "tasks": [{"task": task, "seeds": [1], "group": "a"}]}

    def attempt(rng):
        (tmp_path / "suite.json").write_bytes(damaged_json(suite, rng))
        read = load_suite(str(tmp_path / "suite.json"))
        shutil.rmtree(tmp_path / "run", ignore_errors=True)
        # The whole phone is slow to load.
        env = EnvRecipe.of(read.app.replace("phone", "notes"), **read.options.model_dump(exclude_none=True))
        evaluate(env, AgentSpec("idle"), tmp_path / "run", problems=read.problems, save="none")

    # The command line reports the system's own refusal of a name that is too long.
    survives(60, attempt, (InputError, OSError))


def test_device_task_files(tmp_path):
    checks = [{"shows": "茶", "flags": ["checked"]}, {"shell": ["getprop", "a"], "prints": "1"}, {"answer": "7"}]
    tasks = {"tasks": [{"id": "a", "instruction": "Buy", "max_steps": 3, "allow_apps": ["x"], "checks": checks}]}

    def attempt(rng):
        (tmp_path / "tasks.json").write_bytes(damaged_json(tasks, rng))
        for task in read_tasks(tmp_path / "tasks.json").values():
            for check in task.checks:
                check.checker()

    survives(200, attempt, InputError)


def test_recipes(tmp_path):
    text = (BUILT_IN / "qwen3.5-4b.toml").read_text()

    def attempt(rng):
        (tmp_path / "recipe.toml").write_bytes(mangled(text, rng).encode())
        load_recipe(tmp_path / "recipe.toml").model_dump_json()

    survives(100, attempt, InputError)


@pytest.mark.skipif(not find_spec("accelerate"), reason="needs the train extra")
def test_a_recipes_env_options():
    from phoneworld.buddy.sides import mock_env, task_ids

    options = {"locale": "en", "screen": [90, 200], "max_steps": 5, "reward": "success", "marks": False, "track": None}
    recipe = load_recipe("pocket")

    def attempt(rng):
        if isinstance(changed := mutated(options, rng), dict):
            mock = recipe.mock.model_copy(update={"app": "notes", "tasks": [], "options": changed})
            task_ids(mock_env(recipe.model_copy(update={"mock": mock})))

    survives(60, attempt, InputError)


def test_data_sets(tmp_path):
    dialect = get_dialect("phonebuddy")
    collect(rollout_candidates(NOTES, AgentSpec("solution", dialect), 1), tmp_path, dialect)
    file = tmp_path / "train" / "metadata.jsonl"
    lines = file.read_bytes().splitlines()[:1]

    def attempt(rng):
        file.write_bytes(damaged_lines(lines, rng))
        for row in read_rows(tmp_path):
            sample = load_sample(row, tmp_path)
            assert dialect.image_size(sample.screen.size) and isinstance(sample.screen.offered, tuple)

    survives(100, attempt, InputError)
