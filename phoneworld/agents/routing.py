"""A routing agent: a text model calls tools and commands where it can, and hands the rest to a GUI agent."""

import json
from dataclasses import replace

from phoneworld.actions import Action
from phoneworld.agents.interface import Agent, Decision, Observation
from phoneworld.dialects import Message, Screen, message
from phoneworld.dialects.chat import Completion, Model
from phoneworld.dialects.tool_calls import json_call, tool_call_syntax
from phoneworld.dialects.tool_use import tool_action, tool_listing
from phoneworld.elements import parse_ui_tree
from phoneworld.errors import BadAction
from phoneworld.tool_specs import ToolSpec, object_schema

MAX_GUI_STEPS = 30
"""The steps that the GUI agent may spend on one goal, before the router is asked again."""
MAX_IDLE_TURNS = 4
"""Replies in a row that lead to no action, before that costs a step."""
MAX_SCREEN_TEXT = 1500

_TEXT = {"type": "string"}
USE_GUI = ToolSpec(
    "use_gui",
    "Hand a goal to the agent that works the screen. It knows nothing else, so name the app and give every detail.",
    object_schema("goal", goal=_TEXT),
)
FINISH = ToolSpec("finish", "End the task, with the answer if it asks for one.", object_schema(text=_TEXT))
SYNTAX = tool_call_syntax(json_call(USE_GUI.name, {"goal": "In Alipay, transfer 20 yuan to Lin Anran"}))
PROMPT = """\
You carry out a task on a phone for its owner, one tool call at a time. You cannot see the screen.

{tools}

Prefer a tool or a command, since they are exact and quick. Call use_gui only for what none of them can do, such as \
paying, or where the owner asks for the screen. Keep to any way of working that the owner asks for.
Say briefly what you will do. Then make exactly one call, like this:
{example}"""


class RoutingAgent:
    """An agent in which the text model `router` calls tools, and hands goals that need the screen to the agent `gui`.

    In an env without a track there are no tools, so `gui` plays the whole task.
    """

    def __init__(self, router: Model, gui: Agent) -> None:
        self._router, self._gui = router, gui
        self.reset()

    def reset(self, seed: int = 0) -> None:
        """Forgets the router's chat, and resets the GUI agent with `seed`."""
        self._gui.reset(seed)
        self._seed, self._goal, self._gui_steps = seed, "", 0
        self._chat: list[Message] = []

    def act(self, observation: Observation, error: str = "") -> Decision:
        """Returns the router's tool call or the GUI agent's next action, with the costs of both models."""
        if not observation.get("tools"):
            return self._gui.act(observation, error)
        tools = (*Screen.of(observation).offered, USE_GUI, FINISH)
        news = f"That failed: {error}" if error else f"Result: {observation['message']}"
        if not self._chat:
            self._chat = [message("system", PROMPT.format(tools=tool_listing(tools), example=SYNTAX.example))]
            news = f"Task: {observation['instruction']}"
        spent: list[Decision | Completion] = []
        for _ in range(MAX_IDLE_TURNS):
            if self._goal:
                spent.append(step := self._gui_step(observation, error))
                if not (news := self._report(step, observation)):
                    return _with_costs(step, spent)
                self._goal = ""
            self._chat.append(message("user", news))
            completion = self._router.complete(self._chat)
            reply = completion.text.encode(errors="replace").decode()
            spent.append(completion._replace(text=reply))
            self._chat.append(message("assistant", reply or "(no reply)"))
            try:
                if completion.cut_off:
                    SYNTAX.refuse_cut_off(reply)
                if action := self._follow(reply, tools):
                    return _with_costs(Decision(action, actor="router"), spent)
            except BadAction as bad:
                return _with_costs(Decision(None, str(bad), actor="router"), spent)
        self._goal = ""
        return _with_costs(Decision(None, "the GUI agent ends each goal without acting", actor="router"), spent)

    def _follow(self, reply: str, tools: tuple[ToolSpec, ...]) -> Action | None:
        """The action that a reply asks for, or None once its goal is handed over."""
        call = SYNTAX.find(reply)[0]
        if call.name == FINISH.name:
            return Action("finish", text=call.optional_text("text") or None)
        if call.name == USE_GUI.name:
            if not (goal := call.text("goal").strip()):
                raise BadAction("use_gui needs a goal")
            self._goal, self._gui_steps = goal, 0
            self._gui.reset(self._seed)
            return None
        if (tool := next((tool for tool in tools if tool.name == call.name), None)) is None:
            raise BadAction(f"{call.name[:40]!r} is not one of the tools")
        return tool_action(tool, call.named)

    def _gui_step(self, observation: Observation, error: str) -> Decision:
        """The GUI agent sees the goal as its task, and no tools."""
        if self._gui_steps == MAX_GUI_STEPS:
            return Decision(Action("finish", text=f"It was stopped after {MAX_GUI_STEPS} steps.", status="infeasible"))
        own = {key: value for key, value in observation.items() if key != "tools"} | {"instruction": self._goal}
        self._gui_steps += 1
        return self._gui.act(own, error) if self._gui_steps > 1 else self._gui.act(own | {"message": ""})

    def _report(self, step: Decision, observation: Observation) -> str:
        """What the router is told once the GUI agent ends its goal, which does not end the episode. Else empty."""
        if step.action is None or step.action.type != "finish":
            return ""
        texts = dict.fromkeys(element.text for element in parse_ui_tree(observation["ui_tree"]) if element.text)
        shown = json.dumps(list(texts), ensure_ascii=False)[:MAX_SCREEN_TEXT]
        return f"The GUI agent reports: {step.action.status}. {step.action.text or ''}\nText on the screen: {shown}"


def _with_costs(decision: Decision, spent: list[Decision | Completion]) -> Decision:
    """Its reply is all that was said for the step, so that a trace shows each goal."""
    replies = (part.reply if isinstance(part, Decision) else part.text for part in spent)
    return replace(
        decision,
        reply="\n\n".join(filter(None, replies)),
        prompt_tokens=sum(part.prompt_tokens for part in spent),
        reply_tokens=sum(part.reply_tokens for part in spent),
        seconds=sum(part.seconds for part in spent),
        cloud_calls=sum(part.cloud_calls for part in spent if isinstance(part, Decision)),
    )
