"""A vision-language model as a `TrainablePolicy`, through transformers and peft."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Literal

import torch
from PIL import Image
from torch import Tensor
from torch.nn.functional import pad

from phoneworld.agents.generation import Generator, Request, encode
from phoneworld.buddy.chat_format import ChatFormat, ChatMemory
from phoneworld.buddy.policy import Example, Prompt, Reply, Scores, TrainablePolicy, scores_of
from phoneworld.buddy.recipe import PolicySettings
from phoneworld.buddy.vlm_loading import compute_dtype, load_model, load_processor
from phoneworld.datasets import Demonstration
from phoneworld.dialects import Dialect, Screen, message, save_dialect

Role = Literal["both", "sampling", "training"]


class VisionLanguageModel(TrainablePolicy):
    dialect: Dialect

    def __init__(
        self, settings: PolicySettings, checkpoint: Path | None, device: torch.device, role: Role = "both"
    ) -> None:
        """A model that is only for `"training"` stays on the CPU, for its caller to shard."""
        self._device = device
        self.micro_batch, self.dtype = settings.micro_batch, compute_dtype(settings, device)
        self._processor = load_processor(settings)
        # Weights that train stay in float32, where small steps are not rounded away.
        is_frozen = settings.lora_rank or role == "sampling"
        self._model = load_model(settings, checkpoint, self.dtype if is_frozen else torch.float32)
        super().__init__(self._model if role == "training" else self._model.to(device))
        limits = settings.max_reply_tokens, settings.generation_batch
        self._generator = Generator(self._model, self._processor, settings.model, *limits, self._sampling)
        self._stops = self._generator.stops
        self._format = ChatFormat(settings, self._processor, self._stops, self._generator.placeholders)
        self.dialect = self._format.dialect
        # So that an inference server also stops there.
        self._model.generation_config.eos_token_id = self._stops

    def memory(self) -> ChatMemory:
        return self._format.memory()

    def sample(self, prompt: Prompt, temperature: float, rng: Random) -> Reply:
        made = self._generator.generate(Request(prompt.content, temperature, rng.getrandbits(63)))
        return self._format.reply(prompt, made.prompt_tokens, made.tokens, made.log_probs)

    def score(self, replies: Sequence[Reply], temperature: float = 1.0) -> Scores:
        """Each reply's own tokens follow its prompt's, never its text encoded again. Only they get logits."""
        inputs = dict(encode(self._processor, [reply.prompt.content for reply in replies], "right").to(self._device))
        shape, starts = inputs["input_ids"].shape, inputs["attention_mask"].sum(1).tolist()
        width = max(start + len(reply.tokens) - 1 for start, reply in zip(starts, replies, strict=True))
        for name, value in inputs.items():
            if isinstance(value, Tensor) and value.shape == shape:
                # Those with a value for each token, beside the ids and the mask, tell images from text, which is 0.
                inputs[name] = pad(value, (0, width - shape[1]), value=self._stops[0] if name == "input_ids" else 0)
        scored = torch.zeros_like(inputs["input_ids"], dtype=torch.bool)
        for row, (start, reply) in enumerate(zip(starts, replies, strict=True)):
            end = start + len(reply.tokens) - 1
            inputs["input_ids"][row, start:end] = torch.tensor(reply.tokens[:-1])
            inputs["attention_mask"][row, start:end] = 1
            scored[row, start - 1 : end] = True
        # Gradient checkpointing works only in training mode. Dropout is off for good.
        self._model.train(torch.is_grad_enabled())
        head = self._model.get_output_embeddings()
        with self._precision(), head.register_forward_pre_hook(lambda _, states: (states[0][scored][None],)):
            logits = self._model(**inputs, use_cache=False).logits[0]
        tokens = torch.tensor([[token] for reply in replies for token in reply.tokens], device=self._device)
        return scores_of((logits.float() / temperature).log_softmax(1).gather(1, tokens)[:, 0], replies)

    def filler(self) -> Reply:
        messages = [message("user", Image.new("RGB", (64, 64)), "?")]
        return Reply(None, prompt=Prompt(Screen((64, 64)), messages), tokens=(self._stops[0],))

    def imitations(self, demonstration: Demonstration, left_out: Counter[str] | None = None) -> Iterator[Reply]:
        return self._format.imitations(demonstration, left_out)

    def stored_examples(self, folder: Path, left_out: Counter[str] | None = None) -> list[Example]:
        return self._format.stored_examples(folder, left_out)

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._processor.save_pretrained(folder)
        save_dialect(self.dialect, folder)

    @contextmanager
    def _sampling(self) -> Iterator[None]:
        with self.lock, self._precision():
            yield

    def _precision(self) -> torch.autocast:
        return torch.autocast(self._device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)
