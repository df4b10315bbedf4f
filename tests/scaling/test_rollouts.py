import threading
from concurrent.futures import CancelledError
from functools import partial
from itertools import count, islice

import numpy as np
import pytest

from phoneworld.agents import AgentSpec, EndpointFault
from phoneworld.errors import InputError, MachineryFault
from phoneworld.rollouts import EnvRecipe, Job, Keep, open_runner
from phoneworld.rollouts.screen_change import screen_changed
from phoneworld.traces import Trace
from phoneworld.verifiers.judge import JudgeFault
from support.policies import Meddling, Weighted, essence, small_groceries

SOLUTION, RANDOM = AgentSpec("solution"), AgentSpec("random")
ALL = Keep(observations=True, trace=True, reference=True)
JOBS = [Job(None, seed, attempt) for seed in range(4) for attempt in range(2)]


def played(policy, jobs, keep=ALL, env=small_groceries, threads=1):
    with open_runner(env, threads=threads) as runner:
        return list(runner.run(policy, jobs, keep))


def test_threads_and_order_change_no_episode():
    alone = essence(played(RANDOM, JOBS))
    assert set(alone) == set(JOBS) and alone == essence(played(RANDOM, JOBS[::-1], threads=4))


def test_attempts_start_alike_and_then_differ():
    first, second = played(RANDOM, [Job(None, 5, 0), Job(None, 5, 1)])
    assert np.array_equal(first.turns[0].observation["screenshot"], second.turns[0].observation["screenshot"])
    assert first.instruction == second.instruction
    assert [turn.decision for turn in first.turns] != [turn.decision for turn in second.turns]


def test_threads_wait_for_a_model_side_by_side():
    together = threading.Barrier(4, timeout=120)
    policy = Meddling(lambda episode: episode.steps or together.wait())
    assert [rollout.reward for rollout in played(policy, JOBS, Keep(), threads=4)] == [1.0] * 8


def test_a_rollout_holds_its_trace_and_state_diff(tmp_path):
    (rollout,) = played(SOLUTION, [Job("*.mark_urgent", 1)])
    assert (rollout.task, rollout.reward, rollout.reference_steps) == ("groceries.mark_urgent", 1.0, len(rollout.turns))
    rollout.save(tmp_path / "回合 1")
    trace = Trace.load(tmp_path / "回合 1")
    assert trace.success and [step.action for step in trace.steps] == [turn.decision.action for turn in rollout.turns]
    (change,) = trace.extra["changes"]
    assert "from urgent: no to urgent: yes" in change
    assert [step.extra.get("changes") for step in trace.steps][-3:] == [None, [change], None]
    assert [turn.changed for turn in rollout.turns][-3:] == [True, True, False]


def test_nothing_bulky_is_kept_unless_asked_for(tmp_path):
    (rollout,) = played(SOLUTION, [Job(None, 1)], Keep())
    assert not rollout.files and rollout.reference_steps is None and rollout.turns[0].observation is None
    with pytest.raises(InputError, match="holds no trace"):
        rollout.save(tmp_path / "episode")


def test_new_weights_take_hold_at_the_next_batch():
    policy = Weighted()
    with open_runner(small_groceries, threads=2) as runner:
        for weight in (1.0, 2.0):
            policy.weights[0] = weight
            rollouts = [future.result() for future in runner.submit(policy, JOBS)]
            assert [(r.job, r.turns[0].decision.signature) for r in rollouts] == [(job, weight) for job in JOBS]


def test_jobs_are_taken_only_as_they_are_needed():
    seeds = count()
    with open_runner(small_groceries, threads=2) as runner:
        assert len(list(islice(runner.run(Weighted(), (Job(None, seed) for seed in seeds)), 3))) == 3
    assert next(seeds) <= 3 + 2 * runner.capacity


@pytest.mark.parametrize(
    ("where", "error", "kind"),
    [
        ("agent", EndpointFault, "endpoint"),
        ("env", MachineryFault, "device"),
        ("env", JudgeFault, "judge"),
        ("env", EndpointFault, "judge"),
    ],
)
def test_a_fault_is_reported_and_the_next_episode_is_sound(where, error, kind):
    def fail(episode):
        if (episode.seed, episode.steps) == (1, 1):
            raise error("down")

    def make():
        env = small_groceries()
        if where == "env":
            act = env.act
            env.act = lambda action: fail(env.episode) or act(action)
        return env

    faulted, sound = played(Meddling(fail) if where == "agent" else SOLUTION, [Job(None, 1), Job(None, 2)], env=make)
    assert faulted.fault == (kind, "down") and not faulted.verdict.graded and not faulted.turns
    assert sound.fault is None and sound.verdict.success


def test_a_bug_in_an_agent_is_raised():
    with pytest.raises(ZeroDivisionError):
        played(Meddling(lambda episode: 1 / 0), JOBS)


def test_closing_ends_episodes_in_progress():
    begun, runner = threading.Event(), open_runner(small_groceries)
    futures = runner.submit(Meddling(lambda episode: begun.set() or runner._pool.stopping.wait(120)), JOBS)
    assert begun.wait(120)
    runner.close()
    for future in futures:
        with pytest.raises(CancelledError):
            future.result()


@pytest.mark.parametrize(
    ("env", "options", "message"),
    [
        (small_groceries, {"threads": 0}, "threads must be"),
        (small_groceries, {"workers": 2}, "workers are Ray processes"),
        (partial(small_groceries, locale="fr"), {}, "locale must be"),
        (EnvRecipe.of("device", instruction="x"), {"threads": 2}, "one episode at a time"),
        ([], {}, "number of envs"),
    ],
)
def test_bad_options_are_named(env, options, message):
    with pytest.raises(InputError, match=message):
        open_runner(env, **options)


@pytest.mark.parametrize(
    ("tree", "patch", "changed"),
    [
        ('[0] text "9:42" (0,0,100,30)\n[1] text "a" (0,90,99,99)', np.s_[:8], False),
        ('[0] text "9:41" (0,0,100,30)\n[1] text "a" (0,90,99,99)', np.s_[100:106, 40], False),
        ('[0] text "9:41" (0,0,100,30)\n[1] text "b" (0,90,99,99)', np.s_[:0], True),
        ('[0] text "9:41" (0,0,100,30)\n[1] text "a" (0,90,99,99)', np.s_[100:120], True),
    ],
    ids=["clock", "cursor", "text", "picture"],
)
def test_only_real_changes_of_the_screen_count(tree, patch, changed):
    pixels = np.zeros((200, 90, 3), np.uint8)
    before = {"ui_tree": '[0] text "9:41" (0,0,100,30)\n[1] text "a" (0,90,99,99)', "screenshot": pixels.copy()}
    pixels[patch] = 255
    assert screen_changed(before, {"ui_tree": tree, "screenshot": pixels}) is changed
