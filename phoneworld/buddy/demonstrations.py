"""The steps to imitate: from solutions on either side, from recordings, and from `phoneworld collect`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

import gymnasium as gym

from phoneworld.agents import Agent, AgentSpec, SolutionAgent
from phoneworld.buddy.policy import Example, TrainablePolicy, ready
from phoneworld.buddy.recipe import Data, Recipe
from phoneworld.buddy.sides import mock_env, simulated_phones, task_ids
from phoneworld.datasets import Candidate, Demonstration, Unusable, recording_candidates, rollout_candidates
from phoneworld.datasets.layouts import ROWS_FILE
from phoneworld.datasets.rollouts import check_verdict, in_turn, play
from phoneworld.errors import InputError, MachineryFault
from phoneworld.recording.writer import phone_env
from phoneworld.trace_importer.personal_data.cleaning import Cleaner


class Corpus(NamedTuple):
    examples: list[Example]
    steps: Counter[str]
    """The number of steps from each source: mock, real, or a collected folder."""
    skipped: Counter[str]
    """Episodes, by reason."""


def gather_corpus(policy: TrainablePolicy, data: Data, recipe: Recipe, first_seed: int) -> Corpus:
    corpus = Corpus([], Counter(), Counter())
    collected = [Path(source) for source in data.data if Path(source, ROWS_FILE).is_file()]
    for folder in collected:
        examples = policy.stored_examples(folder)
        corpus.examples.extend(examples)
        corpus.steps[str(folder)] += len(examples)
    recordings = [Path(source) for source in data.data if Path(source) not in collected]
    for candidate in _candidates(policy, data, recipe, recordings, first_seed):
        try:
            demonstration = candidate.make()
            replies = list(policy.imitations(demonstration))
        except (Unusable, InputError, MachineryFault) as error:
            corpus.skipped[str(error)] += 1
            continue
        corpus.examples.extend(map(ready, replies))
        corpus.steps[demonstration.source] += len(replies)
    if not corpus.examples:
        reasons = [f"{count} × {reason}" for reason, count in corpus.skipped.most_common(5)]
        raise InputError("; ".join(["the recipe's data holds no step that this policy can learn", *reasons]))
    return corpus


def _candidates(
    policy: TrainablePolicy, data: Data, recipe: Recipe, recordings: list[Path], first_seed: int
) -> Iterator[Candidate]:
    with TemporaryDirectory(prefix="phoneworld-") as scratch:
        # Weights can give back what they were trained on.
        cleaner = Cleaner(Path(scratch), redact=False if data.keep_personal_data else None)
        found = [recording_candidates(path, Path(mkdtemp(dir=scratch)), cleaner=cleaner) for path in recordings]
        yield from chain(*found)
    env = mock_env(recipe)
    tasks = task_ids(env)
    episodes = data.mock_episodes * len(tasks)
    yield from rollout_candidates(env, AgentSpec("solution", policy.dialect), episodes, first_seed)
    if data.real_episodes:
        with simulated_phones(recipe, "train", 1) as [(make_device, served)], closing(make_device()) as device:
            # The solution looks at the served phone, and acts through adb.
            solver = SolutionAgent(served, policy.dialect)
            for task, seed in in_turn(tasks, data.real_episodes * len(tasks), first_seed + episodes):
                yield Candidate(task, partial(_through_adb, device, solver, task, seed))


def _through_adb(device: gym.Env[Any, Any], solver: Agent, task: str, seed: int) -> Demonstration:
    moves = play(device, solver, task, seed)
    check_verdict(phone_env(device).verdict.success)
    return Demonstration(f"{task}-{seed}", "real", task, moves)
