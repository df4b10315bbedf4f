"""The online loop, with a real side that stalls or fails on demand."""

import json
import shutil
import threading
from collections import Counter
from concurrent.futures import wait
from contextlib import contextmanager

import gymnasium as gym
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.buddy import groups, training
from phoneworld.buddy.episode_log import Played, figures, why_nothing_is_learnt
from phoneworld.buddy.learner import BuiltInLearner
from phoneworld.buddy.sides import Side, mock_env
from phoneworld.buddy.stage_log import read_log
from phoneworld.buddy.training import group_count, train
from phoneworld.datasets.sampler import groups_of
from phoneworld.errors import MachineryFault
from phoneworld.evaluation.runs import Run, read_results
from phoneworld.rollouts import open_runner
from phoneworld.traces import Trace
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


HARD = 'mock.tasks=["meituan.favourite_shop"]', "mock.options.max_steps=12"


@pytest.fixture(scope="module")
def helped_run(tmp_path_factory):
    """With next to no SFT, so that nothing is won by chance. Gives the folder, and what each update learnt from."""
    folder, updates = tmp_path_factory.mktemp("helped"), []
    reinforce = BuiltInLearner.reinforce
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BuiltInLearner, "reinforce", lambda *given: updates.append(given[1]) or reinforce(*given))
        train(
            short_recipe(*HARD, "sft.epochs=1", "sft.learning_rate=1e-6", "grpo.updates=8", "grpo.group_size=8"), folder
        )
    return folder, updates


def episodes_in(folder):
    return list(read_results(folder / "logs" / "mixed.episodes.jsonl", Played))


def test_a_group_with_no_signal_is_replaced_within_the_same_episodes(helped_run):
    episodes = episodes_in(helped_run[0])
    assert column(helped_run[0], "mock/episodes") == [16] * 8
    groups = list(groups_of(episodes).values())
    assert sum(group[0].replacement for group in groups) == sum(column(helped_run[0], "mock/replaced")) > 0
    for group in groups:
        assert len(group) == (8 if len({each.reward for each in group[:4]}) > 1 and not group[0].replacement else 4)
    lost = {g[0].seed for g in groups if not (g[0].head_start or g[0].replacement or any(e.success for e in g))}
    assert lost and lost <= {each.seed for each in episodes if each.replacement and each.head_start}


def test_of_a_head_start_only_the_hint_is_trained_on_and_evaluation_has_neither(helped_run):
    folder, updates = helped_run
    actors = Counter(each.reply.actor for weighted in updates for each in weighted)
    with_signal = [g for g in groups_of(episodes_in(folder)).values() if len({each.reward for each in g}) > 1]
    assert set(actors) == {"pocket", "hint"}
    assert actors["hint"] == sum(len(group) // 2 for group in with_signal if group[0].head_start)
    assert actors.total() == sum(each.steps for group in with_signal for each in group)
    assert json.loads((folder / "evaluation" / "sft.json").read_text())["mock"]["success_rate"] == 0
    assert any(column(folder, "mock/helped_success")) and column(folder, "mock/success")[0] == 0


def test_sample_rollouts_are_whole_traces_in_the_viewer(helped_run):
    folder = helped_run[0]
    runs = [Run.load(each) for each in sorted((folder / "rollouts").iterdir()) if each.is_dir()]
    assert [run.header.name for run in runs] == [f"mixed, update {step}, mock side" for step in (1, 3, 6, 8)]
    traces = [Trace.load(run.folder / result.trace) for run in runs for result in run.results]
    assert len(traces) == 16 and "head start" in {
        step.extra.get("actor") for t in traces for step in t.steps if step.extra
    }
    page = (folder / "rollouts.html").read_text()
    assert all(run.header.name in page for run in runs) and "rollouts/mixed-00008-mock/3/0.jpg" in page


def test_a_run_that_learns_nothing_says_so_once_and_early(tmp_path, caplog):
    def on_progress(stage, done, *_):
        warned.append(len(caplog.messages))

    warned = []
    changes = "sft.epochs=1", "sft.learning_rate=1e-6", "grpo.groups=8", "grpo.head_starts=false"
    train(short_recipe(*MIXED, *changes), tmp_path, on_progress)
    assert warned[-4:] == [0, 1, 1, 1]
    assert "In updates 1 to 2, 100% of 32 groups had equal rewards. The policy wins almost none" in caplog.text
    assert "100% of its groups had equal rewards" in (tmp_path / "comparison.md").read_text()


def test_tasks_that_the_policy_cannot_express_are_never_drawn(tmp_path):
    tasks = 'mock.tasks=["meituan.flip_setting", "meituan.order_total"]'
    train(short_recipe(*MIXED, tasks), tmp_path)
    assert {each.task for each in episodes_in(tmp_path)} == {"meituan.flip_setting"}
    assert json.loads((tmp_path / "mixed" / "stage.json").read_text())["inexpressible_tasks"] == ["meituan.order_total"]


def episode(seed, success, task="a.one", **facts):
    known = {"step": 1, "side": "mock", "app": task[0], "steps": 2, "tokens": 4, "surprise": 1.0}
    return Played(task=task, seed=seed, reward=success, success=success, **known | facts)


def test_figures_against_plain_arithmetic():
    episodes = [
        *(episode(1, True), episode(1, False, out_of_steps=True, bad_actions=2)),
        *(episode(2, False, "b.two", overflow=True), episode(2, False, "b.two", cut_off=1)),
        *[episode(2, True, "b.two", head_start=0.4, replacement=True, surprise=4.0)] * 2,
    ]
    expected = {"episodes": 6, "dropped": 1, "groups": 3, "replaced": 1, "no_signal": 2 / 3, "entropy": 12 / 24}
    expected |= {"bad_actions": 2 / 12, "cut_off": 1 / 12, "out_of_steps": 1 / 6, "overflow": 1}
    expected |= {"helped": 2, "helped_success": 1, "head_start": 0.4, "reward": 0.25, "success": 0.25, "steps": 2}
    expected |= {"app/a": 0.5, "app/b": 0, "task/a.one": 0.5, "task/b.two": 0}
    assert figures("mock", episodes, 1) == pytest.approx({f"mock/{name}": value for name, value in expected.items()})


@pytest.mark.parametrize(
    ("wins", "facts", "cause"),
    [
        ((1, 1), {}, "already wins"),
        ((0, 0), {"overflow": True}, "context"),
        ((0, 0), {"cut_off": 2, "bad_actions": 2}, "max_reply_tokens"),
        ((0, 0), {"bad_actions": 2}, "no valid action"),
        ((0, 1), {}, "same way every time"),
    ],
)
def test_the_warning_names_the_cause(wins, facts, cause):
    episodes = [episode(seed, won, **facts) for seed, won in enumerate(wins) for _ in range(2)]
    assert cause in why_nothing_is_learnt(episodes)
    assert not why_nothing_is_learnt([*episodes, episode(9, True), episode(9, False)])
