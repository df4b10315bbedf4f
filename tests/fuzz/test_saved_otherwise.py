"""Our files as editors, Windows and scripts save them again."""

import json
import re
import shutil
from pathlib import Path

import pytest

from phoneworld.agents import AgentSpec
from phoneworld.android.task_file import read_tasks
from phoneworld.buddy.recipe import BUILT_IN, load_recipe
from phoneworld.envs.snapshots import Snapshot
from phoneworld.errors import InputError
from phoneworld.evaluation import Run, evaluate, load_suite
from phoneworld.recording.replay import replay
from phoneworld.rollouts import EnvRecipe
from phoneworld.storage.files import parse_json

NOTES = EnvRecipe.of("notes", screen=(90, 200))
SUITE = {"app": "notes", "options": {"max_steps": 9}, "tasks": [{"task": "notes.a", "seeds": [1], "group": "笔记"}]}
TASKS = [{"instruction": "买茶", "max_steps": 12, "split": "Test ", "checks": [{"shows": "茶"}]}]
READERS = {
    "trace.json": lambda file: replay(file.parent),
    "snapshot.json": lambda file: Snapshot.load(file).episode,
    "results.jsonl": lambda file: Run.load(file.parent).results,
    "run.json": lambda file: Run.load(file.parent).planned,
    "suite.json": lambda file: load_suite(str(file)),
    "tasks.json": read_tasks,
    "recipe.toml": load_recipe,
}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = evaluate(NOTES, AgentSpec("solution"), tmp_path_factory.mktemp("files"), episodes=1).folder
    shutil.copy(min(folder.glob("episodes/*/trace.json")), folder)
    shutil.rmtree(folder / "episodes")
    (env := NOTES()).reset(seed=1)
    env.unwrapped.snapshot().save(folder / "snapshot.json")
    for name, data in (("suite.json", SUITE), ("tasks.json", TASKS)):
        (folder / name).write_text(json.dumps(data, ensure_ascii=False, indent=1), "utf-8")
    (folder / "recipe.toml").write_text("# 配方\n" + (BUILT_IN / "pocket.toml").read_text(), "utf-8")
    return folder


@pytest.mark.parametrize("name", READERS)
def test_the_same_is_read(originals, tmp_path, name):
    folder, read = Path(shutil.copytree(originals, tmp_path / "副本 1")), READERS[name]
    file, text = folder / name, (folder / name).read_text("utf-8")
    expected = read(file)
    if name not in ("run.json", "results.jsonl"):
        file = file.rename(file.with_suffix(file.suffix.upper()))
    for encoding in ("gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"):
        file.write_text(text, encoding, newline="\r\n")
        assert read(file) == expected, encoding
    quoted = re.sub(r'(?m)(^ +|": ?|^\w+ = )(\d+(?:\.\d+)?)(?=,|\}|$)', r'\1"\2"', text)
    file.write_text(quoted, "utf-8")
    assert quoted != text and read(file) == expected


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_results_in_another_encoding_are_not_added_to(originals, tmp_path, encoding):
    file = Path(shutil.copytree(originals, tmp_path / "run"), "results.jsonl")
    file.write_bytes(saved := file.read_text("utf-8").encode(encoding))
    with pytest.raises(InputError, match="save it as UTF-8"):
        evaluate(NOTES, AgentSpec("solution"), file.parent, episodes=2)
    assert file.read_bytes() == saved


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"a": 1,\n}', "remove the comma"), ("// a\n{}", "no comments"), ('{"a"：1}', "： must be ASCII"), ("", "empty")],
)
def test_a_slip_of_the_hand_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_json(text, "file")
