import re
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import phoneworld
from phoneworld.errors import InputError, MissingExtra
from phoneworld.integrations.libraries import import_trainer
from phoneworld.integrations.row_episode import RowEpisode, episode_rows
from phoneworld.wrappers import GridActions, ScreenshotOnly
from support.trainers import EXAMPLES, ROW, small_settings, solution


def test_rows_cover_the_tasks_and_avoid_the_seeds_of_evaluation():
    env = small_settings(split="train")
    tasks = env.unwrapped.task_ids
    rows = episode_rows(env, 2 * len(tasks))
    assert sorted(row["task"] for row in rows) == sorted(tasks * 2)
    assert len({row["seed"] for row in rows}) == len(rows)
    assert min(row["seed"] for row in rows) >= 1_000_000


@pytest.mark.parametrize("row", [ROW, {"seed": np.int64(5)}, {"seed": 0, "task": None}])
def test_one_row_gives_one_start_whatever_came_before(row):
    used = small_settings()
    RowEpisode(used, {"seed": 99}).step({"type": "tap", "x": 500, "y": 306})
    starts = [RowEpisode(env, row).observation for env in (used, small_settings())]
    assert data_equivalence(*starts, exact=True)


@pytest.mark.parametrize("row", [{}, {"task": ROW["task"], "seed": None}, {"seed": "7"}])
def test_a_row_without_a_seed_is_refused(row):
    with pytest.raises(InputError, match="seed"):
        RowEpisode(small_settings(), row)


@pytest.mark.parametrize(("reward", "unfinished"), [("success", 0), ("progress", 0.5)])
def test_stopping_early_pays_what_the_step_limit_would(reward, unfinished):
    *moves, finish = (action for _, action in solution())
    stopped, cut = (RowEpisode(small_settings(reward=reward, max_steps=n), ROW) for n in (20, len(moves)))
    for move in moves:
        stopped.step(move)
        cut.step(move)
    assert (stopped.done, cut.done) == (False, True)
    assert stopped.score == cut.score == unfinished
    stopped.step(finish)
    assert stopped.score == 1


def test_the_wrappers_give_the_spaces_that_classic_trainers_take():
    env = GridActions(small_settings(screen=(36, 80)))
    assert isinstance(env.action_space, gym.spaces.Discrete)
    assert ScreenshotOnly(env).observation_space == gym.spaces.Box(0, 255, (80, 36, 3), np.uint8)
    assert ScreenshotOnly(env, (42, 42), normalize=True).observation_space == gym.spaces.Box(0, 1, (42, 42, 3))


def test_adapters_import_no_trainer():
    code = (
        "import sys; from phoneworld.integrations import openenv_app, skyrl_env, trl_tools, verl_loop;"
        "sys.exit(' '.join({'torch', 'ray', 'trl', 'verl', 'openenv', 'skyrl_gym'} & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_missing_trainer_is_named():
    with pytest.raises(MissingExtra, match="pip install some-trainer"):
        import_trainer("some_trainer", "some-trainer")


@pytest.mark.parametrize("file", sorted((EXAMPLES / "requirements").iterdir()), ids=lambda file: file.stem)
def test_each_trainer_is_pinned_tested_and_in_the_docs_at_that_version(file):
    root = EXAMPLES.parents[1]
    assert (root / "tests" / "integrations" / "installed" / f"test_{file.stem}.py").exists()
    page = (root / "docs" / "trainers.md").read_text(encoding="utf-8")
    row = next(line for line in page.splitlines() if line.startswith(f"| `{file.stem}` |"))
    named = {f"{name}=={version}" for name, version in re.findall(r"`(\S+)` (\d[\d.]+)", row)}
    assert named
    assert named <= set(file.read_text().split())


def test_rows_leave_out_what_the_dialect_cannot_say():
    env, silent = phoneworld.make("tableorder", screen=(90, 200)), "qwen2.5-vl"
    rows, limited = (episode_rows(env, 3 * len(env.unwrapped.task_ids), dialect=d) for d in (None, silent))
    assert "tableorder.call_waiter" in {row["task"] for row in rows} - {row["task"] for row in limited}


def test_recorded_outcomes_shape_the_next_round_of_rows(tmp_path):
    env, file = small_settings(task="settings.flip_switch"), tmp_path / "新 folder" / "outcomes.jsonl"
    first = episode_rows(env, 2, outcomes=file)
    assert [row["head_start"] for row in first] == [0, 0]
    for row in first * 2:
        episode = RowEpisode(env, row)
        episode.step({"type": "finish"})
        episode.record(file)
    second = episode_rows(env, 8, outcomes=file)
    assert min(row["seed"] for row in second) > max(row["seed"] for row in first)
    assert sum(row["head_start"] > 0 for row in second) == 6

    helped = RowEpisode(env, second[0])
    assert data_equivalence(helped.observation, RowEpisode(small_settings(), second[0] | {"head_start": 0}).observation)
    assert helped.lead_in and not any(step.action.type == "finish" for step in helped.lead_in)


@pytest.mark.parametrize("share", [1, -0.1, "half", float("nan")])
def test_a_head_start_that_is_no_share_is_refused(share):
    with pytest.raises(InputError, match="head_start"):
        RowEpisode(small_settings(), ROW | {"head_start": share})


def test_a_damaged_outcomes_file_is_named(tmp_path):
    (tmp_path / "outcomes.jsonl").write_text('{"task": "settings.flip_switch"}\n')
    with pytest.raises(InputError, match=r"outcomes\.jsonl, line 1: seed"):
        episode_rows(small_settings(), 1, outcomes=tmp_path / "outcomes.jsonl")
