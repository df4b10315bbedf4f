"""The PhoneBuddy recipe, top to bottom: SFT, online GRPO in two branches, offline GRPO, and the comparison."""

import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import torch

from phoneworld.buddy.actor import Actor
from phoneworld.buddy.comparison import compare
from phoneworld.buddy.curriculum import Curriculum
from phoneworld.buddy.demonstrations import gather_corpus
from phoneworld.buddy.engine import Engine, Learner
from phoneworld.buddy.episode_log import figures, played, replies_of
from phoneworld.buddy.groups import GroupQueue, scored
from phoneworld.buddy.grpo import WeightedReply, weigh_replies
from phoneworld.buddy.learner import BuiltInEngine
from phoneworld.buddy.policy import Prompt, Reply
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import GrpoSettings, OfflineSettings, Recipe
from phoneworld.buddy.rollout_page import is_shown, keep_rollouts
from phoneworld.buddy.run_folder import claimed, is_finished, pinned
from phoneworld.buddy.sides import check_sides, mock_env, mock_side, real_side
from phoneworld.buddy.stage_log import OnProgress, StageLog
from phoneworld.buddy.step_reward import same_action, well_formed
from phoneworld.datasets.rollouts import FIRST_SEED


def train(
    recipe: Recipe, out: Path, on_progress: OnProgress = lambda *_: None, engine: Engine | None = None
) -> dict[str, Any] | None:
    """Runs every stage of `recipe` in the folder `out`, resuming where an earlier run there stopped.

    Returns the comparison of the checkpoints, or None on every process but the first. `on_progress` is called with the
    stage, the steps done, their total, and the last step's metrics. `engine` holds the weights; by default this
    process does.
    """
    recipe = pinned(out, recipe)
    engine = engine or BuiltInEngine(recipe.policy)
    processes = engine.processes
    check_sides(recipe, processes)
    with claimed(out, recipe, processes):
        for stage in [stage for stage in recipe.stages if not is_finished(out, stage)]:
            # Every process must draw the same first weights.
            torch.manual_seed(recipe.seed)
            log = StageLog(out, stage, recipe, processes, on_progress)
            if stage == "sft":
                with engine.learner(None, recipe.sft, anchored=False) as learner:
                    supervised(recipe, learner, processes, log)
            elif stage == "offline" and (offline := recipe.offline):
                with engine.learner(out / offline.start, offline, anchored=offline.kl > 0) as learner:
                    offline_grpo(recipe, offline, learner, processes, log)
            elif online := recipe.grpo:
                with engine.learner(out / "sft", online, anchored=online.kl > 0) as learner:
                    online_grpo(recipe, online, 1.0 if stage == "real" else online.real_share, learner, processes, log)
        return compare(recipe, out, engine, on_progress)


def supervised(recipe: Recipe, learner: Learner, processes: ProcessGroup, log: StageLog) -> None:
    settings = recipe.sft
    corpus = gather_corpus(learner.policy, settings, recipe, _training_seed(log.random("data")))
    examples, batches = corpus.examples, math.ceil(len(corpus.examples) / settings.batch_size)
    shuffled_for, order = None, examples
    for step, progress in log.steps(log.resume(learner), settings.epochs * batches, learner):
        epoch, batch = divmod(step, batches)
        if epoch != shuffled_for:
            shuffled_for, order = epoch, log.random(epoch).sample(examples, len(examples))
        log.note(learner.imitate(processes.share(order[batch::batches]), progress))
    log.finish(learner, {"steps": corpus.steps, "skipped": corpus.skipped, "left_out": corpus.left_out})


def online_grpo(
    recipe: Recipe, settings: GrpoSettings, real_share: float, learner: Learner, processes: ProcessGroup, log: StageLog
) -> None:
    actor, thoughts = Actor(recipe.policy, learner.policy, settings.temperature), recipe.sft.mix(recipe.policy).thoughts
    with ExitStack() as stack:
        mock = stack.enter_context(closing(mock_env(recipe)()))
        sides: dict[str, tuple[Curriculum, GroupQueue]] = {}
        for name in ["mock"] * (real_share < 1) + ["real"] * (real_share > 0):
            side = stack.enter_context(mock_side(recipe) if name == "mock" else real_side(recipe, processes))
            patience = recipe.real.patience if sides and recipe.real else None
            curriculum = Curriculum(side, mock, learner.policy, settings, _training_seed(log.random(name)), thoughts)
            sides[name] = curriculum, stack.enter_context(GroupQueue(side, settings.group_size, patience))

        # A resumed run repeats its draws and reports, which brings each sampler back to where it was.
        done = log.resume(learner)
        for update, episodes in enumerate(log.earlier_episodes(done)):
            for name, (curriculum, _) in sides.items():
                curriculum.draw(group_count(update, settings.groups, real_share, name))
                curriculum.report([each for each in episodes if each.side == name])

        for update, progress in log.steps(done, settings.updates, learner):
            # Both sides play at once. Every process draws all the starts, and plays its share of them.
            for name, (curriculum, queue) in sides.items():
                drawn = enumerate(curriculum.draw(group_count(update, settings.groups, real_share, name)))
                shown = is_shown(update, settings.updates)
                queue.start(actor, [curriculum.plans(*each, shown and n == 0) for n, each in processes.share([*drawn])])

            weighted: list[WeightedReply] = []
            for name, (curriculum, queue) in sides.items():
                groups, own, dropped = queue.collect(), [], 0
                for group in groups:
                    kept = scored(group.rollouts)
                    weighted += weigh_replies([*map(replies_of, kept)], [each.reward for each in kept])
                    own += played(group, update + 1, name, curriculum.places[group.start.task].group)
                    dropped += len(group.rollouts) - len(kept)
                episodes = sorted(processes.gather(own), key=lambda each: each.seed)
                curriculum.report(episodes)
                log.note(figures(name, episodes, sum(processes.gather([dropped]))), episodes)
                keep_rollouts(log.folder, log.stage, name, update + 1, groups)

            log.note(learner.reinforce(weighted, settings, progress))
    left_out = sorted({task for curriculum, _ in sides.values() for task in curriculum.left_out})
    facts = {"real_share": real_share, "simulated_real_side": recipe.simulated_real_side}
    log.finish(learner, facts | {"inexpressible_tasks": left_out})


def offline_grpo(
    recipe: Recipe, settings: OfflineSettings, learner: Learner, processes: ProcessGroup, log: StageLog
) -> None:
    """Each group is several replies to one demonstrated step. No env is played."""
    policy = learner.policy
    corpus = gather_corpus(policy, settings, recipe, _training_seed(log.random("data")))

    def sample(prompt: Prompt, place: tuple[int, ...]) -> Reply:
        return policy.sample(prompt, settings.temperature, log.random(place))

    with ThreadPoolExecutor(recipe.policy.live_episodes) as threads:
        for update, progress in log.steps(log.resume(learner), settings.updates, learner):
            chosen = log.random(update).sample(corpus.examples, min(settings.groups, len(corpus.examples)))
            steps = {number: example() for number, example in processes.share(list(enumerate(chosen)))}
            asked = [
                [threads.submit(sample, shown.prompt, (update, number, n)) for n in range(settings.group_size)]
                for number, shown in steps.items()
            ]
            weighted: list[WeightedReply] = []
            marks: list[list[tuple[bool, bool]]] = []
            for shown, futures in zip(steps.values(), asked, strict=True):
                assert shown.action is not None
                replies = [future.result() for future in futures]
                group = [
                    (same_action(reply.action, shown.action, shown.prompt.screen), well_formed(reply, policy.dialect))
                    for reply in replies
                ]
                weighted += weigh_replies(
                    [[reply] for reply in replies], [hit + settings.format_weight * ok for hit, ok in group]
                )
                marks.append(group)
            marks = processes.gather(marks)
            matched, formed = map(fmean, zip(*(mark for group in marks for mark in group), strict=True))
            log.note({"matched": matched, "well_formed": formed, "no_signal": fmean(len(set(g)) < 2 for g in marks)})
            log.note(learner.reinforce(weighted, settings, progress))
    log.finish(
        learner,
        {"start": settings.start, "steps": corpus.steps, "skipped": corpus.skipped, "left_out": corpus.left_out},
    )


def group_count(update: int, groups: int, real_share: float, side: str) -> int:
    """A side's groups in one update. Rounding is carried over, so that any share comes out right in the end."""
    real = round((update + 1) * groups * real_share) - round(update * groups * real_share)
    return real if side == "real" else groups - real


def _training_seed(rng: Random) -> int:
    """Evaluation's seeds lie below these."""
    return rng.randrange(FIRST_SEED, 2**31)
