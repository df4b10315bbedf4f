"""A vision-language model as a `TrainablePolicy`, through transformers and peft."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch import Tensor

from phoneworld.agents import Decision, Observation
from phoneworld.agents.local_model import placeholder_tokens
from phoneworld.buddy.policy import Example, Prompt, Reply, Scores, TrainablePolicy, scores_of
from phoneworld.buddy.recipe import PolicySettings
from phoneworld.buddy.vlm_loading import load_model, load_processor
from phoneworld.datasets import Demonstration, Row, Sample, load_sample, make_samples, read_rows
from phoneworld.dialects import Conversation, Dialect, Screen, load_dialect, message, save_dialect
from phoneworld.errors import BadAction, InputError

# A checkpoint's own defaults would make the sampled distribution differ from the one that is scored.
PLAIN_SAMPLING = {"do_sample": True, "top_k": 0, "top_p": 1.0, "min_p": None}


class ChatMemory:
    def __init__(self, dialect: Dialect) -> None:
        self._conversation = Conversation(dialect)

    def prompt(self, observation: Observation, error: str) -> Prompt:
        self._conversation.observe(observation, error)
        return Prompt(Screen.of(observation), self._conversation.messages())

    def note(self, decision: Decision) -> None:
        self._conversation.add_reply(decision.reply)


class VisionLanguageModel(TrainablePolicy):
    # Architectures pad images and positions each in their own way, and one sample needs none of it.
    micro_batch = 1
    dialect: Dialect

    def __init__(self, settings: PolicySettings, checkpoint: Path | None, device: torch.device) -> None:
        self._processor = load_processor(settings)
        self._model = load_model(settings, checkpoint, device)
        super().__init__(self._model)
        self.dialect, self._settings, self._device = settings.make_dialect(), settings, device
        stops = self._model.generation_config.eos_token_id
        stops = [self._processor.tokenizer.eos_token_id, *(stops if isinstance(stops, list) else [stops])]
        self._stops = self._model.generation_config.eos_token_id = [t for t in dict.fromkeys(stops) if t is not None]
        self._placeholders = placeholder_tokens(self._model.config)

    def memory(self) -> ChatMemory:
        return ChatMemory(self.dialect)

    @torch.no_grad()
    def sample(self, prompt: Prompt, temperature: float, rng: Random) -> Reply:
        inputs = self._inputs(prompt)
        torch.manual_seed(rng.getrandbits(63))
        with self.lock, self._precision():
            output = self._model.eval().generate(
                **inputs,
                **(PLAIN_SAMPLING | {"temperature": temperature} if temperature else {"do_sample": False}),
                repetition_penalty=1.0,
                suppress_tokens=self._placeholders,
                max_new_tokens=self._settings.max_reply_tokens,
                eos_token_id=self._stops,
                pad_token_id=self._stops[0],
                output_logits=True,
                return_dict_in_generate=True,
            )
        length = inputs["input_ids"].shape[1]
        tokens = output.sequences[0, length:]
        log_probs = _log_probs(torch.cat(output.logits), tokens, temperature or 1)
        text = self._processor.decode(tokens, skip_special_tokens=True).strip()
        try:
            action, error = self.dialect.parse(text, prompt.screen), ""
        except BadAction as bad:
            action, error = None, str(bad)
        kept: dict[str, Any] = {"tokens": tuple(tokens.tolist()), "log_probs": tuple(log_probs.tolist())}
        return Reply(action, error, text, length, len(tokens), actor=self._settings.model, prompt=prompt, **kept)

    def score(self, replies: Sequence[Reply], temperature: float = 1.0) -> Scores:
        # Gradient checkpointing works only in training mode. Dropout is off for good.
        self._model.train(torch.is_grad_enabled())
        return scores_of(torch.cat([self._score(reply, temperature) for reply in replies]), replies)

    def _score(self, reply: Reply, temperature: float) -> Tensor:
        """The reply's own tokens follow the prompt's, never its text encoded again. Only they get logits."""
        inputs = self._inputs(reply.prompt)
        tokens, shape = torch.tensor(reply.tokens, device=self._device), inputs["input_ids"].shape
        fed = tokens[None, :-1]
        for name, value in inputs.items():
            if name == "input_ids":
                inputs[name] = torch.cat([value, fed], 1)
            elif value.shape == shape:
                # The others with a value a token tell images from text, which is 0.
                inputs[name] = torch.cat([value, torch.full_like(fed, int(name == "attention_mask"))], 1)
        with self._precision():
            logits = self._model(**inputs, logits_to_keep=len(tokens), use_cache=False).logits
        return _log_probs(logits[0, -len(tokens) :], tokens, temperature)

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

    def _inputs(self, prompt: Prompt) -> dict[str, Any]:
        inputs = self._processor.apply_chat_template(
            prompt.content, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
        )
        return dict(inputs.to(self._device))

    def _precision(self) -> torch.autocast:
        return torch.autocast(self._device.type, torch.bfloat16, enabled=self._device.type == "cuda")


def _log_probs(logits: Tensor, tokens: Tensor, temperature: float) -> Tensor:
    return (logits.float() / temperature).log_softmax(-1).gather(1, tokens[:, None])[:, 0]
