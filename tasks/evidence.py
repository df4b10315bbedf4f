"""Checks that require or forbid steps in a track's step log: how a thing was done, besides that it was."""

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
    """Picks steps by their route, their tool or both. A bad action is no step, and waiting goes by no route.

    Keeping to a route is no progress, so these find something only when they fail. Give them beside a goal, in `AllOf`.
    """

    def __init__(self, *, route: str = "", tool: str = "") -> None:
        if route not in (ROUTES if not tool else (*ROUTES, "")):
            raise ValueError(f"name a tool, or one of the routes {', '.join(ROUTES)}")
        self.route, self.tool = route, tool
        self.what = f"a call of {tool}" if tool else ROUTES[route]

    def covers(self, route: str, tool: str = "") -> bool:
        return self.route in ("", route) and self.tool in ("", tool)

    def steps(self, state: State) -> list[Taken]:
        return [step for step in state.all(Taken) if self.covers(step.route, step.tool) and not is_wait(step)]


class Used(Evidence):
    """The log holds such a step."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        return [] if self.steps(outcome.world.state) else [Finding(self.what, False, "one or more", "none")]


class Avoided(Evidence):
    """The log holds no such step."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        count = len(self.steps(outcome.world.state))
        return [Finding(self.what, False, "none", str(count))] if count else []


def is_wait(step: Taken) -> bool:
    return step.route == "gui" and json.loads(step.action)["type"] == "wait"
