"""The online loop, with a real side that stalls or fails on demand."""

import json
import shutil
import threading
from concurrent.futures import wait
from contextlib import contextmanager

import gymnasium as gym
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.buddy import groups, training
from phoneworld.buddy.learner import BuiltInLearner
from phoneworld.buddy.sides import Side, mock_env
from phoneworld.buddy.stage_log import read_log
from phoneworld.buddy.training import group_count, train
from phoneworld.errors import MachineryFault
from phoneworld.rollouts import open_runner
from support.adb import running_adb, served_slate
from support.endpoint import scripted_endpoint
from support.training import TASKS, short_recipe

MIXED = ['grpo.branches=["mixed"]', "evaluation.mock_episodes=0"]


@pytest.fixture
def phone(monkeypatch):
    """Replaces the real side with a mock env that calls `on_reset(seed, task)`."""

    def plug(on_reset):
        class Phone(gym.Wrapper):
            def reset(self, *, seed=None, options=None):
                on_reset(seed, options["task"])
                return super().reset(seed=seed, options=options)

        @contextmanager
        def real_side(recipe, processes):
            with open_runner([lambda: Phone(mock_env(recipe)())]) as runner:
                yield Side("real", runner, TASKS)

        monkeypatch.setattr(training, "real_side", real_side)
        monkeypatch.setattr(training, "check_sides", lambda *_: None)

    return plug


def judge_reply(request):
    return json.dumps({"criteria": [{"number": n, "evidence": "seen", "met": True} for n in (1, 2, 3, 4)]})


def column(folder, name):
    return [line.get(name) for line in read_log(folder, "mixed")]


@given(st.integers(1, 9), st.integers(1, 9), st.floats(0, 1))
def test_any_share_of_groups_comes_out_right(updates, groups, share):
    real, mock = ([group_count(u, groups, share, side) for u in range(updates)] for side in ("real", "mock"))
    assert [r + m for r, m in zip(real, mock, strict=True)] == [groups] * updates
    assert abs(sum(real) - share * updates * groups) <= 0.5 and min(real + mock) >= 0


def test_a_group_shares_its_start_and_seeds_are_never_those_of_evaluation(phone, tmp_path):
    starts = []
    phone(lambda *start: starts.append(start))
    train(short_recipe(*MIXED, "grpo.sampler=uniform", mock_only=False), tmp_path)
    assert starts == [start for start in starts[::4] for _ in range(4)]
    assert len(set(starts)) == 4 and {task for _, task in starts} == set(TASKS)
    assert min(seed for seed, _ in starts) >= 1_000_000


def test_a_stuck_phone_does_not_stall_mock_rollouts_and_its_group_joins_later(phone, tmp_path, monkeypatch):
    released, resets = threading.Event(), []

    def on_reset(*start):
        assert released.wait(300)
        resets.append(start)

    def on_progress(stage, done, total, metrics):
        if stage == "mixed" and done == 3:
            assert not resets
            released.set()
            monkeypatch.setattr(groups, "wait", lambda futures, _: wait(futures))

    phone(on_reset)
    train(short_recipe(*MIXED, "real.patience=0", "grpo.sampler=uniform", mock_only=False), tmp_path, on_progress)
    assert column(tmp_path, "mock/episodes") == [4, 4, 4, 4]
    assert column(tmp_path, "real/episodes") == [0, 0, 0, 4]
    assert len(set(resets)) == 1


def test_faulted_episodes_are_dropped_not_scored(phone, tmp_path, monkeypatch):
    resets, weighted = [], []

    def on_reset(*start):
        resets.append(start)
        if len(resets) % 4 != 0:
            raise MachineryFault("the cable fell out")

    phone(on_reset)
    monkeypatch.setattr(BuiltInLearner, "reinforce", lambda self, weighted, *_: weighted.extend(weighted) or {})
    recipe = short_recipe(
        'grpo.branches=["real"]',
        "evaluation.mock_episodes=0",
        "grpo.temperature=0.5",
        "grpo.sampler=uniform",
        mock_only=False,
    )
    played = train(recipe, tmp_path)["checkpoints"]["real"]["rl_episodes"]
    assert played == {"mock": 0, "real": 8, "dropped": 24}
    # Had the faults counted as failures, each success would have had an advantage.
    assert any(line["real/success"] for line in read_log(tmp_path, "real"))
    assert weighted == []


def test_a_dead_phone_stops_the_run_with_its_reason(phone, tmp_path):
    def on_reset(*_):
        raise MachineryFault("the cable fell out")

    phone(on_reset)
    with pytest.raises(MachineryFault, match=r"no real episode could be scored in 3 updates.*cable fell out"):
        train(short_recipe(*MIXED, mock_only=False), tmp_path)
    assert (tmp_path / "state" / "mixed.safetensors").exists()


@pytest.mark.skipif(not shutil.which("adb"), reason="adb is not installed")
def test_a_phone_named_by_serial_is_paid_by_its_checker_and_its_judge(tmp_path):
    (tmp_path / "tasks.txt").write_text("Press Menu\n")
    (tmp_path / "check.py").write_text("def short(episode):\n    return len(episode.steps) < 9\n")
    with running_adb() as port, served_slate() as slate, scripted_endpoint(judge_reply) as judge:
        options = f"adb_port={port}, guard=false, settle=0, max_steps=3, tasks='{tmp_path / 'tasks.txt'}'"
        real = f"real={{phones=[{{serial='{slate.serial}'}}], options={{{options}}}, judge='{judge.url}'}}"
        changes = real, f"real.checker={tmp_path / 'check.py'}:short", "grpo.updates=1", "grpo.temperature=50"
        train(short_recipe(*MIXED, *changes, "grpo.group_size=8", mock_only=False), tmp_path / "run")
    [line] = read_log(tmp_path / "run", "mixed")
    assert 0 < len(judge.requests) < 8
    assert line["real/reward"] == len(judge.requests) / 8
