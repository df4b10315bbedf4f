"""Samples a second of the built-in loop on SmolVLM, one at a time and in batches. Run: python benchmarks/vlm_speed.py

A sample is one step's prompt and reply. Time is the CPU time of one thread, so a busy machine changes it little.
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import torch

from phoneworld.buddy.demonstrations import gather_corpus
from phoneworld.buddy.learner import BuiltInEngine
from phoneworld.buddy.policy import Policy, Reply
from phoneworld.buddy.recipe import load_recipe
from phoneworld.datasets.rollouts import FIRST_SEED

SAMPLES = 16
SETTINGS = {
    "One at a time, float32": ["policy.generation_batch=1", "policy.micro_batch=1"],
    "Batched, float32": [],
    "Batched, bfloat16": ["policy.precision=bfloat16"],
}


def rate(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return SAMPLES / (time.process_time() - started)


def generate(policy: Policy, shown: list[Reply], threads: int) -> list[Reply]:
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(lambda seed: policy.sample(shown[seed].prompt, 1, Random(seed)), range(len(shown))))


def main() -> None:
    torch.set_num_threads(1)
    print("| | Generating, samples a second | Training, samples a second |\n| --- | --- | --- |")
    for name, changes in SETTINGS.items():
        recipe = load_recipe("smolvlm", ["sft.real_episodes=0", *changes])
        with BuiltInEngine(recipe.policy).learner(None, recipe.sft, anchored=False) as learner:
            examples = gather_corpus(learner.policy, recipe.sft, recipe, FIRST_SEED).examples[:SAMPLES]
            shown, threads = [example() for example in examples], recipe.policy.live_episodes
            generate(learner.policy, shown[:1], 1)
            rates = rate(partial(generate, learner.policy, shown, threads)), rate(partial(learner.imitate, examples, 0))
        print(f"| {name} | {rates[0]:.2f} | {rates[1]:.2f} |", flush=True)


if __name__ == "__main__":
    main()
