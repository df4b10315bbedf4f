"""Training data and dialects on a lifelike phone."""

from functools import partial

import numpy as np
import pytest

from phoneworld.agents import AgentSpec
from phoneworld.datasets import Demonstration, Mix, make_samples
from phoneworld.datasets.demonstrations import Unusable
from phoneworld.datasets.playing import Player
from phoneworld.datasets.rollouts import check_episode
from phoneworld.dialects import DIALECTS, get_dialect
from phoneworld.disturbances.choosing import BUILT_IN
from phoneworld.disturbances.payment_pin import payment_pin
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.evaluation.problems import Problem
from phoneworld.evaluation.task_facts import task_facts
from support.friction import ORDER, certain
from support.learnable import faults

BLANK = np.zeros((200, 90, 3), np.uint8)


def meituan(lifelike, **options):
    env = SimulatedEnv("meituan", lifelike=lifelike, screen=(90, 200), **options)
    env.device.screenshot = lambda out=None: BLANK
    return env


def demonstrate(env, dialect, seed=1):
    player = Player(env, env, dialect, Mix(mistakes=0, grounding=0, questions=0))
    return player.demonstrate(ORDER, seed, partial(check_episode, env))


@pytest.mark.parametrize(("seed", "name"), list(enumerate(DIALECTS)))
def test_every_dialect_gets_past_them_with_founded_thoughts(seed, name):
    env = meituan(list(map(certain, BUILT_IN)), locale=("zh", "en")[seed % 2])
    dialect = get_dialect(name, ask_and_decline=True, history="thoughts")
    moves = demonstrate(env, dialect, seed)
    samples = list(make_samples(Demonstration("it", "mock", ORDER, moves), dialect))
    assert len(samples) == len(moves) and [fault for sample in samples for fault in faults(sample, dialect)] == []
    pin = payment_pin(env.device.world)
    assert [sample.action.text for sample in samples].count(pin) == 1


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_thought_says_what_is_in_the_way(name):
    env = meituan([certain(name)], locale="en")
    plans = [move.reasoning.plan for move in demonstrate(env, None)]
    assert any(plan.startswith(words.en) for plan in plans for words in BUILT_IN[name].thoughts)


def test_a_dialect_that_cannot_ask_is_told_what_to_do():
    dialect = get_dialect("openphone")
    with pytest.raises(Unusable, match="--ask-and-decline"):
        demonstrate(meituan(True), dialect)
    assert demonstrate(meituan("unattended"), dialect)
    facts = partial(task_facts, problem=Problem(ORDER, 1), agent=AgentSpec("solution", dialect))
    assert "no way to ask the user, for the" in facts(meituan(True)).inexpressible
    assert facts(meituan("unattended")).inexpressible == ""
