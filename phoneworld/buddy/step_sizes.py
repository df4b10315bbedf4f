"""How long a recipe's episodes and prompts are, measured on the solutions of a sample of its tasks."""

from collections.abc import Sequence
from contextlib import closing
from functools import cache
from statistics import fmean
from typing import NamedTuple

from PIL import Image

from phoneworld.agents import AgentSpec
from phoneworld.buddy.chat_format import ChatFormat
from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.sides import mock_env
from phoneworld.buddy.verl.batches import encode_prompt
from phoneworld.datasets import Unusable
from phoneworld.datasets.head_start import plain_solution
from phoneworld.datasets.rollouts import FIRST_SEED
from phoneworld.datasets.sampler import Start
from phoneworld.dialects import Message, message
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import draw_problems
from phoneworld.evaluation.task_facts import task_facts
from phoneworld.recording.writer import phone_env

MAX_SOLUTIONS = 40


class Solution(NamedTuple):
    steps: int
    step_limit: int
    prompts: list[int]
    """Each step's tokens. Empty for the pocket policy, like `replies`."""
    replies: list[int]

    def prompt_at_limit(self, window: int) -> int:
        """Its longest prompt, had the history gone on growing until the step limit or the window stopped it."""
        first, last, shown = self.prompts[0], self.prompts[-1], min(self.step_limit, window + 1 if window else 10**9)
        growth = max(last - first, 0) / max(min(len(self.prompts), shown) - 1, 1)
        return max(self.prompts) + round(growth * max(shown - len(self.prompts), 0))


class StepSizes(NamedTuple):
    tasks: int
    """Those of the train split that the dialect can express."""
    solutions: list[Solution]
    image_tokens: int
    """Of one screenshot."""

    def mean(self, name: str) -> float:
        """Over solutions for `steps` and `step_limit`, and over all their steps for `prompts` and `replies`."""
        values = [getattr(solution, name) for solution in self.solutions]
        flat = [each for value in values for each in (value if isinstance(value, list) else [value])]
        return fmean(flat) if flat else 0.0


class TokenCounter:
    """Counts a prompt's tokens as the processor does, but has it prepare only one image of each size."""

    def __init__(self, chat: ChatFormat) -> None:
        self._processor, self._extra, self.largest_image = chat.processor, cache(self._extra_tokens), 0

    def __call__(self, messages: Sequence[Message]) -> int:
        sizes = [part["image"].size for turn in messages for part in turn["content"] if part["type"] == "image"]
        return self._text_tokens(messages) + sum(map(self._extra, sizes))

    def _text_tokens(self, messages: Sequence[Message]) -> int:
        text = self._processor.apply_chat_template(list(messages), add_generation_prompt=True, tokenize=False)
        return len(self._processor.tokenizer.encode(text, add_special_tokens=False))

    def _extra_tokens(self, size: tuple[int, int]) -> int:
        prompt = [message("user", Image.new("RGB", size), "Go.")]
        extra = encode_prompt(self._processor, prompt)["input_ids"].shape[1] - self._text_tokens(prompt)
        self.largest_image = max(self.largest_image, extra + 1)
        return extra


def measure_steps(recipe: Recipe, chat: ChatFormat | None) -> StepSizes:
    """`chat` is None for the pocket policy."""
    dialect, count = (chat.dialect, TokenCounter(chat)) if chat else (None, None)
    speaker, thoughts, solutions = AgentSpec("solution", dialect), recipe.sft.mix(recipe.policy).thoughts, []
    with closing(mock_env(recipe)()) as env:
        phone = phone_env(env)
        problems = draw_problems(phone.task_ids, first_seed=FIRST_SEED)
        playable = [problem for problem in problems if not task_facts(phone, problem, speaker).inexpressible]
        for task, seed, _ in playable[:MAX_SOLUTIONS]:
            try:
                solution = plain_solution(env, Start(task, seed), dialect, thoughts)
                replies = list(chat.imitations(solution)) if chat else []
            except Unusable:
                continue
            prompts = [count(reply.prompt.content) for reply in replies] if count else []
            steps = len(list(solution.moves))
            solutions.append(Solution(steps, phone.episode.max_steps, prompts, [len(r.tokens) for r in replies]))
    if not solutions or (chat and not any(solution.prompts for solution in solutions)):
        raise InputError("none of the mock side's tasks has a solution that this policy can express")
    return StepSizes(len(playable), solutions, count.largest_image if count else 0)
