"""The steps to imitate: from solutions on either side, from recordings, and from `phoneworld collect`."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

import gymnasium as gym

from phoneworld.agents import AgentSpec
from phoneworld.buddy.policy import Example, Policy, ready
from phoneworld.buddy.recipe import Data, Recipe
from phoneworld.buddy.sides import mock_env, simulated_phones
from phoneworld.datasets import Candidate, Demonstration, Unusable, recording_candidates
from phoneworld.datasets.layouts import ROWS_FILE
from phoneworld.datasets.playing import Player
from phoneworld.datasets.rollouts import check_episode, not_scheduled_lines, plan_rollouts, schedule_problems
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError, MachineryFault
from phoneworld.recording.writer import phone_env
from phoneworld.trace_importer.personal_data.cleaning import Cleaner


class Corpus(NamedTuple):
    examples: list[Example]
    steps: Counter[str]
    """The number of steps from each source: mock, real, or a collected folder."""
    skipped: Counter[str]
    """Episodes, by reason."""
    left_out: Counter[str]
    """Steps, by reason."""


def gather_corpus(policy: Policy, data: Data, recipe: Recipe, first_seed: int) -> Corpus:
    corpus = Corpus([], Counter(), Counter(), Counter())
    collected = [Path(source) for source in data.data if Path(source, ROWS_FILE).is_file()]
    for folder in collected:
        examples = policy.stored_examples(folder, corpus.left_out)
        corpus.examples.extend(examples)
        corpus.steps[str(folder)] += len(examples)
    recordings = [Path(source) for source in data.data if Path(source) not in collected]
    for candidate in _candidates(policy, data, recipe, recordings, first_seed):
        try:
            demonstration = candidate.make()
            replies = list(policy.imitations(demonstration, corpus.left_out))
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
    policy: Policy, data: Data, recipe: Recipe, recordings: list[Path], first_seed: int
) -> Iterator[Candidate]:
    with TemporaryDirectory(prefix="phoneworld-") as scratch:
        # Weights can give back what they were trained on.
        cleaner = Cleaner(Path(scratch), redact=False if data.keep_personal_data else None)
        found = [recording_candidates(path, Path(mkdtemp(dir=scratch)), cleaner=cleaner) for path in recordings]
        yield from chain(*found)
    env, solution, mix = mock_env(recipe), AgentSpec("solution", policy.dialect), data.mix(recipe.policy)
    with closing(env()) as made:
        phone = phone_env(made)
        _, not_scheduled = schedule_problems(phone, [solution], len(phone.task_ids), first_seed, mix, by_app=False)
        tasks = len(phone.task_ids) - len(not_scheduled)
        episodes = data.mock_episodes * tasks
        real, _ = schedule_problems(phone, [solution], data.real_episodes * tasks, first_seed + episodes, mix, False)
    for line in not_scheduled_lines(not_scheduled) if data.mock_episodes or data.real_episodes else ():
        logging.getLogger("phoneworld").warning("%s (see policy.dialect.ask_and_decline)", line)
    yield from plan_rollouts(env, solution, episodes, first_seed, mix, by_app=False).candidates
    if real:
        with simulated_phones(recipe, "train", 1) as [(make_device, served)], closing(make_device()) as device:
            # The expert looks at the served phone, and acts through adb.
            assert isinstance(served.unwrapped, SimulatedEnv)
            player = Player(device, served.unwrapped, policy.dialect, mix)
            for task, seed, _ in real:
                yield Candidate(task, partial(_through_adb, device, player, task, seed))


def _through_adb(device: gym.Env[Any, Any], player: Player, task: str, seed: int) -> Demonstration:
    moves = player.demonstrate(task, seed, partial(check_episode, phone_env(device)))
    return Demonstration(f"{task}-{seed}", "real", task, moves)
