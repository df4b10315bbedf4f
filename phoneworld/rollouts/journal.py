"""The trace of a rollout, with what a reviewer needs in `extra`: each step's costs and its effect on the state."""

from pathlib import Path
from typing import Any

import gymnasium as gym

from phoneworld.agents.interface import Observation
from phoneworld.agents.observations import shows_plain_raster
from phoneworld.recording.writer import EpisodeWriter, phone_env
from phoneworld.rollouts.rollout import Job, Turn
from phoneworld.tasks.engine.referee import TaskReferee

COSTS = ("prompt_tokens", "reply_tokens", "seconds", "actor", "cloud_calls")


class Journal:
    def __init__(self, env: gym.Env[Any, Any], folder: Path, observation: Observation) -> None:
        """Call it just after the reset, and `add` just after each step, before an agent can change the observation."""
        self._screens: dict[str, bytes] = {}
        self._writer, self._referee = EpisodeWriter(env, folder, held=self._screens), phone_env(env).referee
        self._changes: list[str] = []
        self._is_plain = shows_plain_raster(env)
        self._show(observation)

    def _show(self, observation: Observation) -> None:
        self._writer.show(observation["screenshot"] if self._is_plain else None)

    def add(self, turn: Turn, observation: Observation, terminated: bool) -> None:
        before, referee = self._changes, self._referee
        self._changes = [words for _, words in referee.changes_in_words()] if isinstance(referee, TaskReferee) else []
        extra = {name: getattr(turn.decision, name) for name in COSTS} | {
            "changes": [line for line in self._changes if line not in before],
            "undone": [line for line in before if line not in self._changes],
        }
        kept = {name: value for name, value in extra.items() if value}
        self._writer.took(turn.decision.reply or None, kept | {"screen_changed": turn.changed})
        if not terminated:
            self._show(observation)

    def files(self, job: Job) -> dict[str, bytes]:
        known = {"changes": self._changes} if isinstance(self._referee, TaskReferee) else {}
        self._writer.save({"attempt": job.attempt} | known)
        written = {path.name: path.read_bytes() for path in self._writer.folder.iterdir()}
        return dict(sorted((self._screens | written).items()))
