import json
import re

import pytest

from phoneworld.actions import Action
from phoneworld.agents import Completion, Decision, RoutingAgent
from phoneworld.agents.routing import MAX_GUI_STEPS, MAX_IDLE_TURNS
from phoneworld.dialects import Screen, get_dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks.engine.solver import Solver
from phoneworld.traces import Trace
from support.cli import run_cli
from support.endpoint import scripted_endpoint
from support.observations import observation

ON_TRACK = observation() | {"tools": "[]"}


def tool_call(name, **arguments):
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


def gui_replies(task, seed):
    """The screen's part of a task, as a GUI model would say it."""
    env, dialect = SimulatedEnv(["settings"], track="tools", locale="en", screen=(90, 200)), get_dialect("phonebuddy")
    env.reset(seed=seed, options={"task": task})
    for move in env.referee.task.solution[:-1]:
        for action in Solver(env.device).play(move):
            yield from dialect.format(action, Screen.of(env.observe()))
            env.act(action)
    yield tool_call("finish", text="It is open")


def test_eval_routes_between_the_screen_and_a_command(tmp_path):
    task, goal = "tools.record_serial_number", "In Settings, open About phone"

    def route(request):
        last = request["messages"][-1]["content"]
        last = last if isinstance(last, str) else last[0]["text"]
        if last.startswith("Task:"):
            return tool_call("use_gui", goal=goal)
        if serial := re.search(r'"Serial number\W+(\d{10})', last):
            path = re.search(r"Documents/\w+\.txt", request.text)[0]
            return tool_call("shell", command=f"echo {serial[1]} > {path}")
        return tool_call("finish")

    replies = iter(list(gui_replies(task, 2)))
    with scripted_endpoint(route, ["big"]) as router, scripted_endpoint(lambda _: next(replies), ["small"]) as gui:
        agent = ("--agent", gui.url, "--dialect", "phonebuddy", "--router", router.url)
        env = ("--track", "tools", "--task", task, "--locale", "en", "--screen", "90x200", "--seed", 2)
        result = run_cli("eval", "settings", *agent, *env, "--out", tmp_path, "--json").json
    assert (result["success_rate"], result["name"], len(router.requests)) == (1, "small + big", 3)
    assert not any(request.images for request in router.requests) and "It is open" in router.requests[1].text
    assert all(f"Task: {goal}" in request.text and "shell" not in request.text for request in gui.requests)
    steps = Trace.model_validate_json(next(tmp_path.rglob("trace.json")).read_bytes()).steps
    assert [step.route for step in steps] == ["gui"] * (len(gui.requests) - 1) + ["command", "user"]
    assert goal in steps[0].reply and steps[-2].extra["actor"] == "router"
    assert sum(step.extra["prompt_tokens"] for step in steps) == 100 * (len(router.requests) + len(gui.requests))


class Scripted:
    """A model that always says one thing, and a GUI agent that always does one."""

    name = "scripted"

    def __init__(self, answer):
        self.answer, self.seen = answer, []

    def complete(self, messages):
        self.seen.append(messages[-1]["content"][0]["text"])
        return Completion(self.answer)

    def reset(self, seed=0):
        pass

    def act(self, observation, error=""):
        self.seen.append(observation["instruction"])
        return Decision(self.answer)


def test_off_a_track_the_gui_agent_has_the_whole_task():
    router, gui = Scripted(""), Scripted(Action("finish"))
    assert RoutingAgent(router, gui).act(observation()).action == Action("finish")
    assert (router.seen, gui.seen) == ([], ["Order tea"])


def test_a_gui_agent_that_never_ends_is_stopped():
    router = Scripted(tool_call("use_gui", goal="Pay"))
    agent = RoutingAgent(router, Scripted(Action("wait")))
    assert all(agent.act(ON_TRACK).action == Action("wait") for _ in range(MAX_GUI_STEPS + 1))
    assert len(router.seen) == 2 and f"stopped after {MAX_GUI_STEPS} steps" in router.seen[1]


def test_goals_that_lead_to_no_action_cost_a_step():
    router = Scripted(tool_call("use_gui", goal="Pay"))
    decision = RoutingAgent(router, Scripted(Action("finish"))).act(ON_TRACK)
    assert decision.action is None and len(router.seen) == MAX_IDLE_TURNS


@pytest.mark.parametrize("reply", ["", "Done!", tool_call("tap", x=1), tool_call("use_gui", goal=" "), "\ud83d"])
def test_an_unreadable_reply_is_a_bad_action_that_the_router_hears_of(reply):
    router = Scripted(reply)
    agent = RoutingAgent(router, Scripted(Action("wait")))
    decision = agent.act(ON_TRACK)
    assert decision.action is None and decision.error and decision.reply.encode() is not None
    agent.act(ON_TRACK, decision.error)
    assert router.seen[1] == f"That failed: {decision.error}"


def test_the_router_may_refuse():
    agent = RoutingAgent(Scripted(tool_call("decline_task", status="refused")), Scripted(Action("wait")))
    assert agent.act(ON_TRACK).action == Action("finish", status="refused")


def test_the_solution_cannot_stand_in_for_the_gui_agent(tmp_path):
    with scripted_endpoint(lambda _: "") as router:
        result = run_cli("eval", "clock", "--track", "tools", "--router", router.url, "--out", tmp_path)
    assert result.code == 2 and "name a GUI --agent" in result.err
