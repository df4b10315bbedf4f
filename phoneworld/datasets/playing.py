"""Plays the episodes to learn from: the expert's own, with mistakes and variety, or an agent's with its labels."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import gymnasium as gym

from phoneworld.actions import Action
from phoneworld.agents import Agent, Observation
from phoneworld.agents.observations import unpainted, with_phone_state
from phoneworld.agents.voicing import Spoken, Voice
from phoneworld.datasets import screen_rows
from phoneworld.datasets.demonstrations import Move, Unusable
from phoneworld.datasets.legible import legible_steps
from phoneworld.datasets.mistakes import as_step, choose_mistake, rehearsal
from phoneworld.datasets.mix import Mix
from phoneworld.datasets.sight import Sight
from phoneworld.datasets.thoughts.narrator import Narrator
from phoneworld.datasets.thoughts.notes import Beat
from phoneworld.datasets.variety import Variety
from phoneworld.dialects import Dialect, Screen
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks.engine.expert import ExpertStep
from phoneworld.tasks.engine.plan import Slide, Tap, Type

ALREADY_OPEN = 1 / 3
"""The share of the episodes that would begin on the launcher, and begin in their first app instead."""
CANNOT_HAND_OVER = (
    "a disturbance needs the user, whom the dialect cannot ask; add --ask-and-decline, or use --disturbances unattended"
)
_GOLDEN = 0x9E3779B97F4A7C15


class Played(NamedTuple):
    moves: list[Move]
    is_founded: bool = True
    """Whether every value that it types or answers could be read on the way."""


class Player:
    """Plays episodes in `env`. `phone` is the simulated env behind it: the same one, or one that is served over adb."""

    def __init__(
        self, env: gym.Env[Any, Any], phone: SimulatedEnv, dialect: Dialect | None, mix: Mix, paints: bool = True
    ) -> None:
        """Without `paints`, observations have only a `painting`, and nothing is painted but what enters a prompt."""
        self._env, self._phone, self._dialect, self._mix, self._paints = env, phone, dialect, mix, paints
        self._observation: Observation = {}
        self._over = False

    def demonstrate(self, task: str, seed: int, check: Callable[[], None]) -> list[Move]:
        """An episode of the expert that passes `check`, which raises `Unusable`.

        A mistake or a short swipe may cost too many steps, or leave a value half hidden. It then plays more plainly.
        """
        # Seeds count up, so the golden ratio spreads the mistakes evenly over any run of them.
        errs = seed * _GOLDEN % 2**64 < self._mix.mistakes * 2**64
        mix = replace(self._mix, mistakes=float(errs))
        attempts = [mix, mix] * errs + [replace(mix, mistakes=0)] * 2 * mix.variety
        for number, attempt in enumerate(attempts):
            try:
                played = self._attempt(task, seed, attempt, Random(f"{task} {seed} {number}"))
                check()
            except Unusable:
                continue
            if played.is_founded:
                return played.moves
        played = self._attempt(task, seed, replace(mix, mistakes=0, variety=False), Random(f"{task} {seed}"))
        check()
        return played.moves

    def label(self, agent: Agent, task: str, seed: int) -> list[Move]:
        """DAgger: the agent plays, and the expert says what it would have done, until nothing can win any more."""
        rng, error, moves, sights = Random(f"{task} {seed}"), "", list[Move](), list[Sight]()
        self._reset(task, seed)
        agent.reset(seed)
        while not self._over and (beats := self._rehearse(rng)):
            observation = self._observation
            reasoning = Narrator(self._phone, beats, rng).reasoning(0)
            decision = agent.act(observation, error)
            error = self._step(decision.move)
            label = beats[0].step.action
            moves.append(Move(observation, decision.action, error, decision.reply, label=label, reasoning=reasoning))
            sights.append(beats[0].sight)
        return self._finished(moves, sights, rng)

    def _attempt(self, task: str, seed: int, mix: Mix, rng: Random) -> Played:
        phone, beats, moves = self._phone, list[Beat](), list[Move]()
        self._reset(task, seed)
        voice, variety = Voice(phone, self._dialect, lambda: Screen.of(self._observation)), self._variety(rng)
        if mix.variety and rng.random() < ALREADY_OPEN and (first := next(phone.expert()).action).type == "open_app":
            self._step(first)
        places = [at for at, move in enumerate(phone.referee.task.solution) if isinstance(move, Tap | Type | Slide)]
        due = rng.choice(places) if mix.mistakes and places else None

        def plan() -> Iterator[ExpertStep]:
            return variety.vary(legible_steps(phone)) if mix.variety else legible_steps(phone)

        def slip(action: Action) -> Spoken:
            return voice.say(as_step(variety.tap(action) if mix.variety and action.type == "tap" else action))

        steps = voice.speak(plan)
        while not self._over:
            spoken, wrong = next(steps), None
            if spoken.gap or spoken.step.purpose == "give_up":
                means = f" in {self._dialect.name}" if self._dialect else ""
                if spoken.step.purpose == "hand_over":
                    raise Unusable(CANNOT_HAND_OVER)
                raise Unusable(spoken.gap or f"the expert found no way to win it{means}")
            is_due = due is not None and spoken.step.place is not None and spoken.step.place >= due
            if is_due and spoken.step.purpose in ("move", "focus", "scroll"):
                wrong = choose_mistake(phone, spoken.step.action, rng, slip)
            if wrong:
                spoken, steps, due = wrong, voice.speak(plan), None
            observation, action = self._observation, spoken.step.action
            beats.append(Beat(Sight(phone.device), observation["message"], spoken.step, wrong is not None))
            reply = self._dialect.reply(spoken.call) if self._dialect else ""
            moves.append(Move(observation, action, self._step(action), reply, mistake=wrong is not None))
        narrator = Narrator(phone, beats, rng)
        moves = [move._replace(reasoning=narrator.reasoning(at)) for at, move in enumerate(moves)]
        return Played(self._finished(moves, [beat.sight for beat in beats], rng), narrator.is_founded)

    def _reset(self, task: str, seed: int) -> None:
        if self._paints:
            self._observation = with_phone_state(self._env.reset(seed=seed, options={"task": task})[0], self._env)
        else:
            self._phone.begin(seed, {"task": task})
            self._observation = unpainted(self._phone)
        self._over = False

    def _step(self, action: object) -> str:
        if not self._paints:
            self._over = any(self._phone.act(action)[1:])
            self._observation = unpainted(self._phone)
            return self._phone.episode.error
        observation, _, terminated, truncated, info = self._env.step(action)
        self._observation = with_phone_state(observation, self._env)
        self._over = terminated or truncated
        return str(info["error"])

    def _variety(self, rng: Random) -> Variety:
        dialect, voice = self._dialect, Voice(self._phone, self._dialect, lambda: Screen.of(self._observation))
        # A dialect that names controls by their marks touches only their centres.
        by_point = dialect is None or dialect.first_mark is None
        return Variety(self._phone.device, rng, lambda action: voice.say(as_step(action)).step.action, by_point)

    def _rehearse(self, rng: Random) -> list[Beat]:
        """The expert's way from here to the end. Empty if it gives up."""
        phone, future, variety = self._phone, list[Beat](), self._variety(rng)

        def plan() -> Iterator[ExpertStep]:
            for step in legible_steps(phone):
                # Only the first step is a label. Opening an app by its icon would take more than that one.
                is_varied = self._mix.variety and not future and step.action.type == "tap"
                yield step._replace(action=variety.tap(step.action)) if is_varied else step

        with rehearsal(phone):
            for step, _, _ in Voice(phone, self._dialect).speak(plan):
                future.append(Beat(Sight(phone.device), phone.episode.message, step))
                if any(phone.act(step.action)[1:]):
                    break
        return [] if future[0].step.purpose == "give_up" else future

    def _finished(self, moves: Sequence[Move], sights: Sequence[Sight], rng: Random) -> list[Move]:
        """With each screen's further rows, and without the words of the thoughts if none are wanted."""
        mix, locale, finished = self._mix, self._phone.device.world.locale, []
        for move, sight in zip(moves, sights, strict=True):
            probes = [
                screen_rows.grounding(sight, locale, rng) if rng.random() < mix.grounding else None,
                screen_rows.question(sight, sights, locale, rng) if rng.random() < mix.questions else None,
            ]
            reasoning = move.reasoning if mix.thoughts or not move.reasoning else move.reasoning.unspoken()
            finished.append(move._replace(probes=tuple(filter(None, probes)), reasoning=reasoning))
        return finished
