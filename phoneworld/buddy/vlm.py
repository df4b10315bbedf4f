"""A vision-language model as a `TrainablePolicy`, through transformers and peft."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Literal

import torch
from PIL import Image
from torch import Tensor
from torch.nn.functional import pad

from phoneworld.agents import Decision, Observation
from phoneworld.agents.generation import Generator, Request, encode
from phoneworld.buddy.policy import Example, Prompt, Reply, Scores, TrainablePolicy, scores_of
from phoneworld.buddy.recipe import PolicySettings
from phoneworld.buddy.vlm_loading import compute_dtype, load_model, load_processor
from phoneworld.datasets import Demonstration, Row, Sample, load_sample, make_samples, read_rows
from phoneworld.dialects import Conversation, Dialect, Screen, load_dialect, message, save_dialect
from phoneworld.errors import BadAction, InputError

Role = Literal["both", "sampling", "training"]


class ChatMemory:
    def __init__(self, dialect: Dialect) -> None:
        self._conversation = Conversation(dialect)

    def prompt(self, observation: Observation, error: str) -> Prompt:
        self._conversation.observe(observation, error)
        return Prompt(Screen.of(observation), self._conversation.messages())

    def note(self, decision: Decision) -> None:
        self._conversation.add_reply(decision.reply)


class VisionLanguageModel(TrainablePolicy):
    dialect: Dialect

    def __init__(
        self, settings: PolicySettings, checkpoint: Path | None, device: torch.device, role: Role = "both"
    ) -> None:
        """A model that is only for `"training"` stays on the CPU, for its caller to shard."""
        self.dialect, self._settings, self._device = settings.make_dialect(), settings, device
        self.micro_batch, self.dtype = settings.micro_batch, compute_dtype(settings, device)
        self._processor = load_processor(settings)
        # Weights that train stay in float32, where small steps are not rounded away.
        is_frozen = settings.lora_rank or role == "sampling"
        self._model = load_model(settings, checkpoint, self.dtype if is_frozen else torch.float32)
        super().__init__(self._model if role == "training" else self._model.to(device))
        limits = settings.max_reply_tokens, settings.generation_batch
        self._generator = Generator(self._model, self._processor, settings.model, *limits, self._sampling)
        self._stops, self._placeholders = self._generator.stops, self._generator.placeholders
        # So that an inference server also stops there.
        self._model.generation_config.eos_token_id = self._stops

    def memory(self) -> ChatMemory:
        return ChatMemory(self.dialect)

    def sample(self, prompt: Prompt, temperature: float, rng: Random) -> Reply:
        made = self._generator.generate(Request(prompt.content, temperature, rng.getrandbits(63)))
        try:
            if made.cut_off:
                self.dialect.syntax.refuse_cut_off(made.text)
            action, error = self.dialect.parse(made.text, prompt.screen), ""
        except BadAction as bad:
            action, error = None, str(bad)
        return Reply(
            action,
            error,
            made.text,
            made.prompt_tokens,
            len(made.tokens),
            actor=self._settings.model,
            prompt=prompt,
            tokens=made.tokens,
            log_probs=made.log_probs,
            cut_off=made.cut_off,
        )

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
        return map(self._imitation, make_samples(demonstration, self.dialect, notes=left_out))

    def stored_examples(self, folder: Path, left_out: Counter[str] | None = None) -> list[Example]:
        theirs, ours = load_dialect(folder).settings(), self.dialect.settings()
        # Rows with their whole history are what any window shows of all but the longest episodes.
        theirs["window"] = theirs["window"] or ours["window"]
        if changed := [name for name in ours if ours[name] != theirs[name]]:
            what = ", ".join(f"{name} {theirs[name]!r:.40}, not {ours[name]!r:.40}" for name in changed)
            raise InputError(f"was collected with other prompts than the recipe's policy.dialect ({what})", folder)
        return [partial(self._stored, row, folder) for row in read_rows(folder)]

    def _stored(self, row: Row, folder: Path) -> Reply:
        return self._imitation(load_sample(row, folder))

    def _imitation(self, sample: Sample) -> Reply:
        """The reply as the chat template writes it, up to the token that ends the turn."""
        render = partial(self._processor.apply_chat_template, tokenize=False)
        opening = render(sample.messages, add_generation_prompt=True)
        whole = render([*sample.messages, message("assistant", sample.reply)])
        # A template may open the turn with an empty thought, which a reply that has its own does not begin with.
        text = whole.removeprefix(opening) if whole.startswith(opening) else sample.reply
        encoded = self._processor.tokenizer.encode(text, add_special_tokens=False)
        tokens = [token for token in encoded if token not in self._placeholders] + self._stops[:1]
        end = next(at for at, token in enumerate(tokens) if token in self._stops)
        prompt = Prompt(sample.screen, sample.messages)
        return Reply(sample.action, reply=sample.reply, prompt=prompt, tokens=tuple(tokens[: end + 1]))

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
