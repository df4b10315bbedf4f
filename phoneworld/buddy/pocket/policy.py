"""The pocket policy as a `TrainablePolicy`, and its folder on disk."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Literal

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
from phoneworld.errors import InputError
from phoneworld.storage.files import parse_json, read_bytes, read_json, validate, write_json
from phoneworld.traces import StoredAction

WEIGHTS_FILE = "policy.safetensors"
NAME = "pocket"
_TASK = re.compile(r"^Task: (.*)", re.MULTILINE)


class _Card(BaseModel):
    policy: Literal["pocket"]
    version: Literal[1]
    """The version of the features and the network, which the weights must match."""


class _Step(BaseModel):
    action: StoredAction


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

    def imitations(self, demonstration: Demonstration) -> Iterator[Reply]:
        memory = self.memory()
        for observation, action, error, _, stale in demonstration.moves:
            prompt = memory.prompt(observation, "")
            if action and not (error or stale) and (tokens := prompt.content.tokens(action)):
                yield Reply(action, prompt=prompt, tokens=tokens)
            memory.note(Decision(action))

    def stored_examples(self, folder: Path) -> list[Example]:
        episodes = groupby(read_rows(folder), lambda row: row.episode)
        played = (Demonstration(name, "mock", "", map(partial(_move, folder), rows)) for name, rows in episodes)
        return [ready(reply) for demonstration in played for reply in self.imitations(demonstration)]


def _move(folder: Path, row: Row) -> Move:
    file = folder / ROWS_FILE
    task = _TASK.search("\n".join(part.text or "" for turn in row.prompt for part in turn.content))
    if task is None:
        raise InputError(f"the prompt of step {row.step} of {row.episode} has no line that starts with Task:", file)
    action = validate(_Step, {"action": parse_json(row.action, file)}, file).action
    return Move({"instruction": task[1], "ui_tree": row.ui_tree}, action)
