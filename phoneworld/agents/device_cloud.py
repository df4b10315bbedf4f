"""OpenPhone's device-and-cloud agent: a small model acts, and a large one watches and takes over when it is stuck."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from phoneworld.agents.interface import Agent, Decision, Observation
from phoneworld.agents.model_agent import ModelAgent
from phoneworld.dialects import message
from phoneworld.dialects.chat import Completion

RATING_PROMPT = """\
A small model is about to carry out this task on a phone, and you will check on it from time to time.

Task: {instruction}

Rate how likely it is to go wrong. Choose after how many steps the checks start, and how many steps lie between two \
checks: from start 1 and every 2 for a hard task, to start 5 and every 5 for an easy one.
Reply with JSON only, such as {{"start": 3, "every": 3}}."""

MONITOR_PROMPT = """\
A small model is carrying out this task on a phone. The image is the screen as it is now.

Task: {instruction}

Its steps so far:
{steps}

You take over if it has repeated one action twice, has made no progress for four steps, or is in the wrong app.
Reply with one word: CLOUD to take over, or DEVICE to let it go on."""


class Schedule(NamedTuple):
    start: int = 5
    every: int = 5

    @classmethod
    def read(cls, reply: str) -> "Schedule":
        """A number that cannot be read keeps its default, and each is held within the prompt's range."""

        def number(name: str, least: int) -> int:
            found = re.findall(rf"{name}\W{{1,6}}(\d{{1,6}})", reply, re.IGNORECASE)
            return min(max(int(found[-1]), least), 5) if found else 5

        return cls(number("start", 1), number("every", 2))

    def is_due(self, steps_taken: int) -> bool:
        return steps_taken >= self.start and (steps_taken - self.start) % self.every == 0


class DeviceCloudAgent:
    """An agent in which the small `device` agent acts, and the large `cloud` agent takes over when it is stuck.

    The cloud model rates the task at the first step, which decides how often it checks on the progress. Once it has
    taken over, it plays the rest of the episode.
    """

    def __init__(self, device: Agent, cloud: ModelAgent) -> None:
        self._device = device
        self._cloud = cloud
        self.reset()

    def reset(self, seed: int = 0) -> None:
        """Resets both agents with `seed`, and gives the next episode to the device agent."""
        self._device.reset(seed)
        self._cloud.reset(seed)
        self._schedule: Schedule | None = None
        self._steps: list[str] = []
        self._last_tree = ""
        self._handed_over = False

    def act(self, observation: Observation, error: str = "") -> Decision:
        """Returns the decision of whichever agent is in charge. Its costs include the cloud model's checks."""
        oversight = [] if self._handed_over else self._oversee(observation, error)
        if self._handed_over:
            decision = replace(self._cloud.act(observation, error), actor="cloud", cloud_calls=1)
        else:
            decision = replace(self._device.act(observation, error), actor="device")
            self._steps.append(decision.action.to_json() if decision.action else "an unreadable reply")
            self._last_tree = observation["ui_tree"]
            # The cloud model follows in its own dialect, so that it knows the past when it takes over.
            self._cloud.conversation.add_action(decision.action, decision.reply)
        return replace(
            decision,
            prompt_tokens=decision.prompt_tokens + sum(call.prompt_tokens for call in oversight),
            reply_tokens=decision.reply_tokens + sum(call.reply_tokens for call in oversight),
            seconds=decision.seconds + sum(call.seconds for call in oversight),
            cloud_calls=decision.cloud_calls + len(oversight),
        )

    def _oversee(self, observation: Observation, error: str) -> list[Completion]:
        """Rates the task at its first step, and monitors when that is due. Returns the calls that it made."""
        conversation, model = self._cloud.conversation, self._cloud.model
        conversation.observe(observation, error)
        instruction = observation["instruction"]
        if self._schedule is None:
            rating = model.complete([message("user", RATING_PROMPT.format(instruction=instruction))])
            self._schedule = Schedule.read(rating.text)
            return [rating]
        if error or (self._last_tree and observation["ui_tree"] == self._last_tree):
            self._steps[-1] += f" ({error or 'the screen did not change'})"
        if not self._schedule.is_due(len(self._steps)):
            return []
        steps = "\n".join(f"{number}. {step}" for number, step in enumerate(self._steps, 1))
        question = MONITOR_PROMPT.format(instruction=instruction, steps=steps)
        check = model.complete([message("user", conversation.image, question)])
        self._handed_over = re.findall(r"\b(CLOUD|DEVICE)\b", check.text.upper())[-1:] == ["CLOUD"]
        return [check]


def cloud_usage(steps: Iterable[tuple[str, int]]) -> dict[str, float]:
    """Sums up how much a `DeviceCloudAgent` used its cloud model, from each step's `(actor, cloud_calls)`.

    Returns `cloud_steps`, `cloud_share`, `cloud_calls`, and `cloud_calls_saved` against a cloud model that takes every
    step.
    """
    rows = list(steps)
    cloud_steps = sum(actor == "cloud" for actor, _ in rows)
    calls = sum(count for _, count in rows)
    return {
        "cloud_steps": cloud_steps,
        "cloud_share": cloud_steps / len(rows) if rows else 0.0,
        "cloud_calls": calls,
        "cloud_calls_saved": len(rows) - calls,
    }
