"""A vision-language model's prompts and replies as tokens. It needs none of the weights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from phoneworld.agents import Decision, Observation
from phoneworld.agents.generation import placeholder_tokens, stop_tokens
from phoneworld.buddy.policy import Example, Prompt, Reply
from phoneworld.buddy.recipe import PolicySettings
from phoneworld.buddy.vlm_loading import load_config, load_processor, model_source
from phoneworld.datasets import Demonstration, Row, Sample, load_sample, make_samples, read_rows
from phoneworld.dialects import Conversation, Dialect, Screen, load_dialect, message
from phoneworld.errors import BadAction, InputError, import_extra


class ChatMemory:
    def __init__(self, dialect: Dialect) -> None:
        self._conversation = Conversation(dialect)

    def prompt(self, observation: Observation, error: str) -> Prompt:
        self._conversation.observe(observation, error)
        return Prompt(Screen.of(observation), self._conversation.messages())

    def note(self, decision: Decision) -> None:
        self._conversation.add_reply(decision.reply)


class ChatFormat:
    def __init__(self, settings: PolicySettings, processor: Any, stops: list[int], placeholders: list[int]) -> None:
        self.settings, self.processor, self.stops, self.placeholders = settings, processor, stops, placeholders
        self.dialect: Dialect = settings.make_dialect()

    @classmethod
    def load(cls, settings: PolicySettings) -> "ChatFormat":
        """For a process that holds no model."""
        processor, config = load_processor(settings), load_config(settings)
        defaults = import_extra("transformers", "train").GenerationConfig
        try:
            generation = defaults.from_pretrained(model_source(settings))
        except OSError:
            generation = defaults.from_model_config(config)
        return cls(settings, processor, stop_tokens(generation, processor), placeholder_tokens(config))

    def memory(self) -> ChatMemory:
        return ChatMemory(self.dialect)

    def reply(self, prompt: Prompt, prompt_tokens: int, tokens: Sequence[int], log_probs: Sequence[float]) -> Reply:
        text = self.processor.decode(tokens, skip_special_tokens=True).strip()
        try:
            if cut_off := tokens[-1] not in self.stops:
                self.dialect.syntax.refuse_cut_off(text)
            action, error = self.dialect.parse(text, prompt.screen), ""
        except BadAction as bad:
            action, error = None, str(bad)
        return Reply(
            action,
            error,
            text,
            prompt_tokens,
            len(tokens),
            actor=self.settings.model,
            prompt=prompt,
            tokens=tuple(tokens),
            log_probs=tuple(log_probs),
            cut_off=cut_off,
        )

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
        render = partial(self.processor.apply_chat_template, tokenize=False)
        opening = render(sample.messages, add_generation_prompt=True)
        whole = render([*sample.messages, message("assistant", sample.reply)])
        # A template may open the turn with an empty thought, which a reply that has its own does not begin with.
        text = whole.removeprefix(opening) if whole.startswith(opening) else sample.reply
        encoded = self.processor.tokenizer.encode(text, add_special_tokens=False)
        tokens = [token for token in encoded if token not in self.placeholders] + self.stops[:1]
        end = next(at for at, token in enumerate(tokens) if token in self.stops)
        prompt = Prompt(sample.screen, sample.messages)
        return Reply(sample.action, reply=sample.reply, prompt=prompt, tokens=tuple(tokens[: end + 1]))
