"""Checks on how a task was done: they require or forbid steps in a track's step log."""

import json

from phoneworld.state import State
from phoneworld.tasks.engine.track import Taken
from phoneworld.verdict import Finding
from phoneworld.verifiers import Check, Outcome
from phoneworld.verifiers.checks import Claims

ROUTES = {
    "gui": "a step on the screen",
    "tool": "a call of a tool",
    "command": "a command",
    "user": "a question to the user",
}


class Evidence(Check):
    """The base of `Used` and `Avoided`, which picks steps by their `route` (a key of `ROUTES`), their `tool` or both.

    Bad actions and waits are never picked. These checks give a finding only when they fail, so that they add no
    progress: put them beside a goal, in `AllOf`.
    """

    def __init__(self, *, route: str = "", tool: str = "") -> None:
        if route not in (ROUTES if not tool else (*ROUTES, "")):
            raise ValueError(f"name a tool, or one of the routes {', '.join(ROUTES)}")
        self.route, self.tool = route, tool
        self.what = f"a call of {tool}" if tool else ROUTES[route]

    def covers(self, route: str, tool: str = "") -> bool:
        """Whether a step by this route and tool is one that it picks."""
        return self.route in ("", route) and self.tool in ("", tool)

    def steps(self, state: State) -> list[Taken]:
        """Returns the logged steps that it picks, in order."""
        return [step for step in state.all(Taken) if self.covers(step.route, step.tool) and not is_wait(step)]


class Used(Evidence):
    """Passes if the agent took at least one such step: `Used(route="command")`."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        return [] if self.steps(outcome.world.state) else [Finding(self.what, False, "one or more", "none")]


class Avoided(Evidence):
    """Passes if the agent took no such step: `Avoided(route="gui")`."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        count = len(self.steps(outcome.world.state))
        return [Finding(self.what, False, "none", str(count))] if count else []


def is_wait(step: Taken) -> bool:
    """Whether a logged step is a `wait`, which goes by no route."""
    return step.route == "gui" and json.loads(step.action)["type"] == "wait"
