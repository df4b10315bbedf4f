"""The episode on a served phone: its task, and how it stands. The agent can reach none of this through adb."""

import secrets
from collections.abc import Callable
from random import Random
from typing import Any

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.device import Referee
from phoneworld.envs.options import matching_ids
from phoneworld.verdict import Verdict


class Session:
    def __init__(self, android: AndroidSystem, referee: Referee) -> None:
        self.android, self.referee = android, referee
        self.on_change: Callable[[str], None] = lambda event: None
        """Told of each "reset", "progress" and "finish"."""
        android.after_action = self._count_action

    def reset(self, task: str | None = None, seed: int | None = None) -> dict[str, Any]:
        """A seed that is not given is drawn, and a task is drawn from those that match."""
        tasks = matching_ids(self.referee.task_ids, task)
        with self.android.lock:
            self.seed = secrets.randbelow(2**31) if seed is None else seed
            self.task = Random(self.seed).choice(tasks)
            self.briefing = self.referee.begin(self.task, self.seed)
            self.android.restart()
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
        with self.android.lock:
            reply = self.referee.reply(question)
            self._count_action()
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

    def _count_action(self) -> None:
        if not self.finished:
            self.actions += 1
            before, self.verdict = self.verdict, self.referee.judge(None)
            if (before.progress, before.side_effects) != (self.verdict.progress, self.verdict.side_effects):
                self.on_change("progress")
