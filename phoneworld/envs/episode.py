"""The env's own account of the episode so far."""

from typing import NamedTuple

from phoneworld.verdict import Verdict


class EpisodeState(NamedTuple):
    """Where an episode stands: its task and seed, the steps and reward so far, and how the last action went."""

    task: str
    seed: int
    instruction: str
    max_steps: int
    verdict: Verdict
    steps: int = 0
    paid: float = 0.0
    over: bool = False
    action: str = "null"
    error: str = ""
    message: str = ""
