"""The pocket policy as a `TrainablePolicy`, and its folder on disk."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np
import safetensors.torch
import torch
from pydantic import BaseModel
from safetensors import SafetensorError

from phoneworld.agents import Decision
from phoneworld.agents.spec import POLICY_FILE
from phoneworld.buddy.pocket.memory import Menus, PocketMemory
from phoneworld.buddy.pocket.network import PocketNetwork
from phoneworld.buddy.policy import Diverged, Example, Prompt, Reply, Scores, TrainablePolicy, ready, scores_of
from phoneworld.datasets import Demonstration, Move, Row, read_rows
from phoneworld.datasets.layouts import ROWS_FILE
from phoneworld.datasets.samples import MISTAKE
from phoneworld.errors import InputError
from phoneworld.storage.files import parse_json, read_bytes, read_json, validate, write_json
from phoneworld.traces import StoredAction

WEIGHTS_FILE = "policy.safetensors"
NAME = "pocket"
UNSAYABLE = "left out: an action that is on none of the pocket policy's menus"
_TASK = re.compile(r"^Task: (.*)", re.MULTILINE)


class _Card(BaseModel):
    policy: Literal["pocket"]
    version: Literal[1]
    """The version of the features and the network, which the weights must match."""


class _Unlabelled(BaseModel):
    ui_tree: str
    action: StoredAction | None


class _Step(BaseModel):
    action: StoredAction
    taken: StoredAction | None = None
    unlabelled: list[_Unlabelled] = []


class Pocket(TrainablePolicy):
    micro_batch = 512

    def __init__(self) -> None:
        super().__init__(PocketNetwork())

    @classmethod
    def load(cls, folder: Path) -> "Pocket":
        validate(_Card, read_json(folder / POLICY_FILE), folder / POLICY_FILE)
        pocket, file = cls(), folder / WEIGHTS_FILE
        try:
            pocket.network.load_state_dict(safetensors.torch.load(read_bytes(file)))
        except (SafetensorError, RuntimeError):
            raise InputError("is corrupt, or holds the weights of another network", file) from None
        if not all(weight.isfinite().all() for weight in pocket.weights().values()):
            raise InputError("holds weights that are not finite", file)
        return pocket

    def save(self, folder: Path) -> None:
        (folder / WEIGHTS_FILE).write_bytes(safetensors.torch.save(self.copy_weights()))
        write_json(folder / POLICY_FILE, _Card(policy="pocket", version=1).model_dump())

    def memory(self) -> PocketMemory:
        return PocketMemory()

    @torch.inference_mode()
    def sample(self, prompt: Prompt, temperature: float, rng: Random) -> Reply:
        menus: Menus = prompt.content
        tokens: tuple[int, ...] = ()
        log_probs = []
        while (menu := menus.following(tokens)) is not None:
            with self.lock:
                odds = (self.network([menu], [menus.context])[0] / (temperature or 1)).log_softmax(0)
            if odds.isnan().any():
                raise Diverged("the policy's odds are not finite; try a lower learning_rate or a higher temperature")
            token = rng.choices(range(len(menu)), odds.exp().tolist())[0] if temperature else int(odds.argmax())
            tokens += (token,)
            log_probs.append(float(odds[token]))
        return Reply(menus.action(tokens), actor=NAME, prompt=prompt, tokens=tokens, log_probs=tuple(log_probs))

    def score(self, replies: Sequence[Reply], temperature: float = 1.0) -> Scores:
        steps = [(reply.prompt.content, reply.tokens, at) for reply in replies for at in range(len(reply.tokens))]
        logits = self.network(
            [menus.following(tokens[:at]) for menus, tokens, at in steps], [menus.context for menus, *_ in steps]
        )
        chosen = torch.tensor([[tokens[at]] for _, tokens, at in steps])
        log_probs = (logits / temperature).log_softmax(1).gather(1, chosen)[:, 0]
        return scores_of(log_probs, replies)

    def with_dropout(self, replies: Sequence[Reply], seed: int) -> Sequence[Reply]:
        rng = np.random.default_rng(seed)
        return [
            replace(reply, prompt=Prompt(reply.prompt.screen, reply.prompt.content.with_dropout(rng)))
            for reply in replies
        ]

    def imitations(self, demonstration: Demonstration, left_out: Counter[str] | None = None) -> Iterator[Reply]:
        memory, left_out = self.memory(), Counter() if left_out is None else left_out
        for move in demonstration.moves:
            prompt = memory.prompt(move.observation, "")
            action = move.label or (None if move.error or move.stale or move.mistake else move.action)
            if action and (tokens := prompt.content.tokens(action)):
                yield Reply(action, prompt=prompt, tokens=tokens)
            else:
                left_out[UNSAYABLE if action else MISTAKE if move.mistake else "left out: a bad or missing step"] += 1
            memory.note(Decision(move.action))

    def stored_examples(self, folder: Path, left_out: Counter[str] | None = None) -> list[Example]:
        episodes = groupby((row for row in read_rows(folder) if row.kind == "step"), lambda row: row.episode)
        played = (Demonstration(name, "mock", "", _moves(folder, rows)) for name, rows in episodes)
        return [ready(reply) for demonstration in played for reply in self.imitations(demonstration, left_out)]


def _moves(folder: Path, rows: Iterable[Row]) -> Iterator[Move]:
    """The steps that have no row are played too, since the policy remembers them."""
    file = folder / ROWS_FILE
    for row in rows:
        task = _TASK.search("\n".join(part.text or "" for turn in row.prompt for part in turn.content))
        if task is None:
            problem = f"the prompt of step {row.step} of {row.episode} has no line that starts with Task:"
            raise InputError(problem, file)
        texts = {"action": row.action, "taken": row.taken, "unlabelled": row.unlabelled}
        step = validate(_Step, {name: parse_json(text, file) for name, text in texts.items() if text}, file)
        for earlier in step.unlabelled:
            yield Move({"instruction": task[1], "ui_tree": earlier.ui_tree}, earlier.action, mistake=True)
        yield Move({"instruction": task[1], "ui_tree": row.ui_tree}, step.taken or step.action, label=step.action)
