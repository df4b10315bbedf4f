"""The policy whose weights are in verl's inference servers."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

import ray

from phoneworld.agents.interface import ContextOverflow, EndpointFault
from phoneworld.buddy.chat_format import ChatFormat
from phoneworld.buddy.policy import Example, Memory, Policy, Prompt, Reply
from phoneworld.buddy.recipe import PolicySettings
from phoneworld.buddy.verl.batches import encode_prompt
from phoneworld.buddy.verl.cluster import WorkerFailed
from phoneworld.buddy.verl.settings import VerlSettings
from phoneworld.buddy.vlm_loading import load_processor
from phoneworld.datasets import Demonstration
from phoneworld.dialects import message

NEVER = -100.0
"""As a bias on a token's logit."""


class ServedPolicy(Policy):
    """It holds no weights, so it travels cheaply to the mock side's Ray workers, which then ask the servers."""

    def __init__(self, settings: PolicySettings, limits: VerlSettings, client: Any) -> None:
        self._settings, self._limits, self._client = settings, limits, client
        self.format, self._encoder = _loaded(settings.model_dump_json())
        self.dialect = self.format.dialect

    def __reduce__(self) -> tuple[Any, ...]:
        return ServedPolicy, (self._settings, self._limits, self._client)

    def memory(self) -> Memory:
        return self.format.memory()

    def imitations(self, demonstration: Demonstration, left_out: Counter[str] | None = None) -> Iterator[Reply]:
        return self.format.imitations(demonstration, left_out)

    def stored_examples(self, folder: Path, left_out: Counter[str] | None = None) -> list[Example]:
        return self.format.stored_examples(folder, left_out)

    def sample(self, prompt: Prompt, temperature: float, rng: Random) -> Reply:
        """The servers draw from generators of their own, so `rng` is not used."""
        ids = encode_prompt(self._encoder, prompt.content)["input_ids"][0].tolist()
        if len(ids) > (limit := self._limits.max_prompt_tokens):
            raise ContextOverflow(f"verl.max_prompt_tokens is {limit:,}, and the prompt has {len(ids):,}")
        images = [part["image"] for turn in prompt.content for part in turn["content"] if part["type"] == "image"]
        request = {"prompt_ids": ids, "sampling_params": self._sampling(temperature), "image_data": images}
        try:
            output = asyncio.run(self._client.generate(uuid4().hex, **request))
        except ray.exceptions.RayTaskError as error:
            raise EndpointFault(str(WorkerFailed.of(error))) from error
        except ray.exceptions.RayError as error:
            raise WorkerFailed.of(error) from error
        if not output.token_ids or len(output.token_ids) != len(output.log_probs):
            raise EndpointFault("the inference server gave no reply, or none with log-probabilities")
        return self.format.reply(prompt, len(ids), output.token_ids, output.log_probs)

    def _sampling(self, temperature: float) -> dict[str, Any]:
        """A checkpoint's own defaults would make the sampled distribution differ from the one that is trained."""
        sampling = {
            "temperature": temperature,
            "top_p": 1.0,
            "top_k": -1,
            "repetition_penalty": 1.0,
            "max_tokens": self._settings.max_reply_tokens,
            "stop_token_ids": self.format.stops,
            "logprobs": True,
        }
        if self._limits.rollout == "sglang":
            # An image's token with no image would stop the workers. verl bans those only in vLLM.
            sampling["logit_bias"] = {str(token): NEVER for token in self.format.placeholders}
        return sampling


@lru_cache(maxsize=1)
def _loaded(settings: str) -> tuple[ChatFormat, Any]:
    """Prompts get a processor of their own. Encoding one turns the tokenizer's padding on, and encoding a hint turns it
    off, which fails while another thread uses that tokenizer.
    """
    chat = ChatFormat.load(PolicySettings.model_validate_json(settings))
    encode_prompt(encoder := load_processor(chat.settings), [message("user", "Hello")])
    return chat, encoder
