"""The episode on a served phone: its task, and how it stands. The agent can reach none of this through adb."""

import secrets
from collections.abc import Callable
from random import Random
from typing import Any, get_args

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.host_clock import Clock
from phoneworld.device import Referee
from phoneworld.envs.options import choice, matching_ids
from phoneworld.verdict import Verdict


class Session:
    def __init__(self, android: AndroidSystem, referee: Referee, clock: Clock) -> None:
        self.android, self.referee, self._clock = android, referee, choice("clock", clock, get_args(Clock))
        self.on_change: Callable[[str], None] = lambda event: None
        """Told of each "reset", "progress" and "finish"."""
        android.after_change = self._judge

    def reset(self, task: str | None = None, seed: int | None = None, clock: Clock | None = None) -> dict[str, Any]:
        """A seed that is not given is drawn, and a task is drawn from those that match. `clock` is for this episode."""
        tasks = matching_ids(self.referee.task_ids, task)
        with self.android.lock:
            self.seed = secrets.randbelow(2**31) if seed is None else seed
            self.task = Random(self.seed).choice(tasks)
            self.briefing = self.referee.begin(self.task, self.seed)
            self.android.restart(clock or self._clock)
            self.actions, self.finished = 0, False
            self.verdict: Verdict = self.referee.judge(None)
            self.on_change("reset")
            return self.report()

    def finish(self, text: str | None = None, status: str = "done") -> dict[str, Any]:
        """The first verdict stands until the next reset."""
        with self.android.lock:
            if not self.finished:
                self.verdict = self.referee.judge(Action("finish", text=text, status=status))
                self.finished = True
                self.on_change("finish")
            return self.report()

    def ask(self, question: str) -> str:
        with self.android.in_use():
            reply = self.referee.reply(question)
            # The user may have taken the phone over, as for a captcha.
            self.android.note_change(by_action=True)
            return reply

    def report(self) -> dict[str, Any]:
        with self.android.lock:
            return {
                "task": self.task,
                "seed": self.seed,
                **self.briefing._asdict(),
                "actions": self.actions,
                "finished": self.finished,
                "verdict": self.verdict.to_dict(),
            }

    def _judge(self, by_action: bool) -> None:
        if not self.finished:
            self.actions += by_action
            before, self.verdict = self.verdict, self.referee.judge(None)
            if (before.progress, before.side_effects) != (self.verdict.progress, self.verdict.side_effects):
                self.on_change("progress")
