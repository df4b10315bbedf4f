"""The task sampler, against simulated policies whose chances are known."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import phoneworld
from phoneworld.datasets.head_start import lead_in
from phoneworld.datasets.sampler import Outcome, Start, TaskSampler
from phoneworld.datasets.schedule import Place, schedule
from phoneworld.dialects import Conversation, Screen, get_dialect
from phoneworld.errors import InputError

PLACES = {f"{app}.{n}": Place(app, 1 + n % 2) for app, tasks in (("big", 12), ("small", 2)) for n in range(tasks)}


def group(start, wins):
    return [Outcome(**start._asdict(), reward=won, success=won) for won in wins]


def run(sampler, chance, groups):
    """Yields each start, and reports eight rollouts that win with `chance(start)`."""
    rng = Random(0)
    for _ in range(groups):
        yield (start := sampler.draw())
        sampler.report(group(start, [rng.random() < chance(start) for _ in range(8)]))


@given(st.integers(0, 2**31))
def test_with_no_reports_it_is_the_even_schedule_with_new_seeds_and_no_help(seed):
    sampler = TaskSampler(PLACES, seed)
    starts = [sampler.draw() for _ in range(48)]
    assert starts == [Start(task, seed + at) for at, task in enumerate(islice(schedule(PLACES, seed), 48))]
    assert Counter(PLACES[start.task].group for start in starts) == {"big": 24, "small": 24}


def test_it_favours_the_tasks_whose_rewards_differ_and_forgets_none():
    places = {f"app.{name}": Place("app", 1) for name in ("won", "lost", "even")}
    chances = {"app.won": 1, "app.lost": 0, "app.even": 0.5}
    starts = list(run(TaskSampler(places, 0, head_starts=False), lambda start: chances[start.task], 300))
    drawn = Counter(start.task for start in starts[100:])
    assert drawn["app.even"] > 140 and min(drawn.values()) > 15
    assert not any(start.head_start for start in starts)


def test_help_comes_for_what_is_never_solved_then_shrinks_and_ends():
    known = 0.2

    def chance(start):
        """The policy knows the end of the hard task, and learns a little more of it with each win."""
        nonlocal known
        if start.task != "app.hard":
            return 0.5
        known += 0.004 * (solved := start.head_start >= 1 - known)
        return float(solved)

    starts = list(run(TaskSampler({"app.hard": Place("app", 1), "app.easy": Place("app", 1)}, 0), chance, 200))
    hard = [start.head_start for start in starts if start.task == "app.hard"]
    helped = [share for share in hard if share]
    assert hard[0] == 0 and max(helped[:5]) > 0.8 and helped[-1] < 0.3
    assert 0 in hard[2:8] and not any(hard[-10:])
    assert not any(start.head_start for start in starts[10:] if start.task == "app.easy")


def test_where_nothing_is_solved_a_task_gets_help_at_its_first_turn():
    starts = list(run(TaskSampler(PLACES, 0), lambda start: 0.5 * bool(start.head_start), 14))
    firsts = {start.task: start for start in reversed(starts)}
    assert sum(bool(start.head_start) for start in firsts.values()) >= len(firsts) - 1


@given(st.lists(st.lists(st.booleans(), min_size=1, max_size=4), max_size=40))
def test_repeating_draws_and_reports_repeats_the_starts(results):
    def starts():
        sampler = TaskSampler(PLACES, 7)
        for wins in results:
            yield (start := sampler.draw())
            sampler.report(group(start, wins))

    first = list(starts())
    assert first == list(starts())
    assert all(0 <= start.head_start < 1 for start in first) and len({start.seed for start in first}) == len(first)


def test_only_what_can_be_expressed_is_drawn():
    sampler = TaskSampler(PLACES, 0, playable=lambda task: task.endswith("0"))
    assert {sampler.draw().task for _ in range(20)} == {"big.0", "big.10", "small.0"}
    with pytest.raises(InputError, match="express none"):
        TaskSampler(PLACES, 0, playable=lambda task: False).draw()


@pytest.mark.parametrize(("share", "steps"), [(0, 0), (0.01, 1), (0.6, 3), (0.99, 4)])
def test_a_head_start_is_the_solutions_first_steps_and_never_its_last(share, steps):
    env, start = phoneworld.make("meituan", screenshot=False), Start("meituan.flip_setting", 3, share)
    given = [decision.action for decision in lead_in(env, start, None)]
    env.reset(seed=3, options={"task": start.task})
    solution = [action for action in env.unwrapped.solution() if env.step(action)]
    assert len(solution) == 5 and given == solution[:steps]


def test_a_head_start_leaves_the_history_that_training_data_would():
    env, dialect = phoneworld.make("meituan", screen=(90, 200)), get_dialect("phonebuddy")
    steps = lead_in(env, Start("meituan.flip_setting", 3, 0.6), dialect)
    observation, _ = env.reset(seed=3, options={"task": "meituan.flip_setting"})
    conversation = Conversation(dialect)
    for step in steps:
        assert "<think>" in step.reply and dialect.parse(step.reply, Screen.of(observation)) == step.action
        conversation.observe(observation)
        conversation.add_reply(step.reply)
        observation, *_ = env.step(step.action)
    assert len(conversation.notes) == 3
    assert all(
        "<think>" not in step.reply for step in lead_in(env, Start("meituan.flip_setting", 3, 0.6), dialect, False)
    )
