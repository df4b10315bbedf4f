"""Generates replies with a transformers model, in batches. Evaluation and training both do it here."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from random import Random
from typing import Any, NamedTuple

import torch
from torch import Tensor

from phoneworld.agents.batching import Batcher
from phoneworld.agents.interface import ContextOverflow, EndpointFault
from phoneworld.dialects import Message
from phoneworld.dialects.trl_chat import tools_of


class Request(NamedTuple):
    messages: Sequence[Message]
    temperature: float
    seed: int


class Generated(NamedTuple):
    text: str
    tokens: tuple[int, ...]
    """With the token that ends the turn, unless the reply was `cut_off`."""
    log_probs: tuple[float, ...]
    prompt_tokens: int
    cut_off: bool


class Generator:
    """Threads share it, and those that ask at about the same time are answered in one batch."""

    def __init__(
        self,
        model: Any,
        processor: Any,
        name: str,
        max_tokens: int,
        batch_size: int,
        using_model: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """`using_model` is entered around each batch, to take a lock or set the precision."""
        self._model, self._processor, self._name, self._max_tokens = model, processor, name, max_tokens
        self._using_model, self._batcher = using_model, Batcher(self._generate_all, batch_size)
        self.stops, self.placeholders = (
            stop_tokens(model.generation_config, processor),
            placeholder_tokens(model.config),
        )
        self._context = getattr(model.config.get_text_config(), "max_position_embeddings", None)

    def generate(self, request: Request) -> Generated:
        """Raises `ContextOverflow` for a prompt that leaves no room for a reply."""
        return self._batcher(request)

    def _generate_all(self, requests: Sequence[Request]) -> Sequence[Generated | Exception]:
        try:
            with self._using_model(), torch.no_grad():
                return self._generate(requests)
        except torch.OutOfMemoryError:
            if len(requests) == 1:
                return [EndpointFault(f"{self._name} ran out of memory; try fewer or smaller screenshots (max_pixels)")]
        half = self._batcher.size = len(requests) // 2
        return [*self._generate_all(requests[:half]), *self._generate_all(requests[half:])]

    def _generate(self, requests: Sequence[Request]) -> Sequence[Generated | Exception]:
        if any(tools_of(request.messages) != tools_of(requests[0].messages) for request in requests):
            # A chat template takes one list of tools for a whole batch.
            return [result for request in requests for result in self._generate([request])]
        inputs = encode(self._processor, [request.messages for request in requests], "left")
        lengths = inputs.get("attention_mask", torch.ones_like(inputs["input_ids"])).sum(1).tolist()
        room = self._context - max(lengths) if self._context else self._max_tokens
        if room < self._max_tokens and len(requests) > 1:
            # One long prompt must not shorten the others' replies.
            return [result for request in requests for result in self._generate([request])]
        if room <= 0:
            return [ContextOverflow(f"{self._name} takes {self._context:,} tokens, and the prompt has {lengths[0]:,}")]
        sampler = _Sampler(requests, self.placeholders)
        with self._plain_settings(min(room, self._max_tokens)):
            self._model.eval().generate(**inputs.to(self._model.device, self._model.dtype), logits_processor=[sampler])
        tokens, log_probs = (torch.stack(steps, 1).tolist() for steps in (sampler.tokens, sampler.log_probs))
        return [*map(self._reply, tokens, log_probs, lengths)]

    def _reply(self, tokens: list[int], log_probs: list[float], prompt_tokens: int) -> Generated:
        end = next((at + 1 for at, token in enumerate(tokens) if token in self.stops), None)
        text = self._processor.decode(torch.tensor(tokens[:end]), skip_special_tokens=True).strip()
        return Generated(text, tuple(tokens[:end]), tuple(log_probs[:end]), prompt_tokens, end is None)

    @contextmanager
    def _plain_settings(self, max_tokens: int) -> Iterator[None]:
        """A checkpoint's own, such as `top_k=1` or a repetition penalty, would change what a temperature means."""
        # An adapter passes `generate` on to the model beneath it.
        model = self._model.get_base_model() if hasattr(self._model, "get_base_model") else self._model
        own = model.generation_config
        model.generation_config = type(own)(
            do_sample=False, max_new_tokens=max_tokens, eos_token_id=self.stops, pad_token_id=self.stops[0]
        )
        try:
            yield
        finally:
            model.generation_config = own


class _Sampler:
    """A logits processor that chooses each row's token itself, with that row's temperature and random numbers.

    So a reply does not depend on the others in its batch, and no step's logits need be kept.
    """

    def __init__(self, requests: Sequence[Request], banned: list[int]) -> None:
        self._requests, self._banned = requests, banned
        self._rngs = [Random(request.seed) for request in requests]
        self.tokens: list[Tensor] = []
        self.log_probs: list[Tensor] = []

    def __call__(self, _: Tensor, logits: Tensor) -> Tensor:
        temperatures = logits.new_tensor([[request.temperature] for request in self._requests], dtype=torch.float32)
        log_probs = (logits.float() / temperatures.where(temperatures > 0, 1)).log_softmax(1)
        allowed = log_probs.clone()
        allowed[:, self._banned] = -torch.inf
        chosen = allowed.argmax(1, keepdim=True)
        if any(request.temperature for request in self._requests):
            totals = allowed.softmax(1).cumsum(1, dtype=torch.float64)
            draws = totals.new_tensor([[rng.random()] for rng in self._rngs]) * totals[:, -1:]
            drawn = torch.searchsorted(totals, draws, right=True).clamp(max=logits.shape[1] - 1)
            chosen = drawn.where(temperatures > 0, chosen)
        self.tokens.append(chosen[:, 0])
        self.log_probs.append(log_probs.gather(1, chosen)[:, 0])
        return torch.full_like(logits, -torch.inf).scatter(1, chosen, 0)


def encode(processor: Any, prompts: Sequence[Sequence[Message]], padding_side: str) -> Any:
    """The model's inputs for a batch of prompts, each ending where the reply begins."""
    return processor.apply_chat_template(
        [list(messages) for messages in prompts],
        tools=tools_of(prompts[0]),
        add_generation_prompt=True,
        tokenize=True,
        return_dict=True,
        return_tensors="pt",
        processor_kwargs={"padding": True, "padding_side": padding_side},
    )


def stop_tokens(generation_config: Any, processor: Any) -> list[int]:
    """The tokenizer's end of turn comes first: some checkpoints' configs name only the end of a document."""
    own = generation_config.eos_token_id
    stops = [processor.tokenizer.eos_token_id, *(own if isinstance(own, list) else [own])]
    return [token for token in dict.fromkeys(stops) if token is not None]


def placeholder_tokens(config: object) -> list[int]:
    """In a reply, one of these would stand for an image that is not there."""
    tokens = (getattr(config, name, None) for name in ("image_token_id", "video_token_id", "vision_start_token_id"))
    return [token for token in tokens if token is not None]
