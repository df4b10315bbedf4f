"""One phone of the server: its task, what the agent has claimed, and the grade as the episode stands."""

from typing import Any

import gymnasium as gym

from phoneworld.actions import Action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import BadAction
from phoneworld.evaluation.problems import Problem
from phoneworld.verdict import Verdict
from phoneworld.web.mobileworld.actions import Fields, read_action
from phoneworld.web.mobileworld.tasks import task_name


class MobileWorldPhone(gym.Wrapper[Any, Any, Any, Any]):
    """The protocol has no finish, so an answer or a status is only noted, and the phone goes on working."""

    def __init__(self, env: SimulatedEnv) -> None:
        super().__init__(env)
        self.phone = env
        # Clients look at a phone, and press Home, before they set a task.
        self.start(Problem(env.task_ids[0], 0))
        env.device.perform(Action("key", key="home"))
        self.problem: Problem | None = None

    def start(self, problem: Problem) -> None:
        self.problem = None
        self.phone.begin(problem.seed, {"task": problem.task})
        self.problem, self._answer, self._status = problem, "", "done"

    def take(self, fields: Fields) -> tuple[str, str]:
        """Returns the user's reply to a question, and why the action was a bad one. Either may be empty."""
        try:
            move: Action | BadAction = read_action(fields, self.phone.device.size)
        except BadAction as bad:
            move = bad
        if self.phone.episode.over:
            return "", f"the episode has had its {self.phone.episode.max_steps} steps"
        if isinstance(move, Action) and move.type == "finish":
            return "", self._claim(move)
        if isinstance(move, Action) and move.type != "wait":
            self._status = "done"  # an agent that goes on has not given up
        self.phone.act(move)
        return self.phone.episode.message, self.phone.episode.error

    def _claim(self, finish: Action) -> str:
        if finish.text is None:
            self._status = finish.status
        elif self._answer and finish.text != self._answer:
            return "the task was already answered, and the first answer stands"
        else:
            self._answer = finish.text
        return ""

    def grade(self, problem: Problem) -> Verdict:
        """What a finish would earn now. It changes nothing."""
        if problem != self.problem:
            doing = f"is doing {task_name(self.problem)}" if self.problem else "has no task"
            raise gym.error.ResetNeeded(f"this phone {doing}, so {task_name(problem)} cannot be graded")
        return self.phone.referee.judge(Action("finish", text=self._answer or None, status=self._status))
