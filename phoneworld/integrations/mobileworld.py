"""Runs an agent of ours in MobileWorld's harness: `mw eval --agent-type FILE.py`, where the file makes the class."""

import importlib
from collections import deque
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any
from urllib.parse import unquote

import numpy as np
import urllib3

from phoneworld.actions import Action
from phoneworld.agents import Agent
from phoneworld.agents.observations import observation_of
from phoneworld.android.letterbox import Letterbox
from phoneworld.app_names import known_packages
from phoneworld.dialects.screen import Screen
from phoneworld.errors import BadAction, InputError, MissingExtra
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator

Fields = dict[str, Any]
XML_SECONDS = 60
_TOUCHES = {"tap": "click", "double_tap": "double_tap", "long_press": "long_press"}
_KEYS = {"back": "navigate_back", "home": "navigate_home", "enter": "keyboard_enter"}


def mobileworld_agent(make_agent: Callable[[], Agent], ui_tree: bool = True) -> type:
    """Returns a subclass of MobileWorld's `BaseAgent` that plays with an agent from `make_agent`.

    Its runner makes one for each task, on several threads, so give a function such as `AgentSpec(...).build`.
    The runner hands over only a screenshot. With `ui_tree`, the tree is read from the server's `/xml` at each step.
    """
    base, models = _theirs("agents.base"), _theirs("runtime.utils.models")

    def start(self: Any, env: Any = None, **settings: object) -> None:
        base.BaseAgent.__init__(self)
        self.player = Player(make_agent(), (lambda: _nodes(env.base_url, env.device)) if ui_tree and env else list)

    def predict(self: Any, observation: Mapping[str, Any]) -> tuple[str, Any]:
        reply, fields = self.player.step(observation)
        if "app_name" in fields:
            fields["app_name"] = _their_name(fields["app_name"], getattr(models, "APP_DICT", {}))
        return reply, models.JSONAction(**fields)

    methods = {
        "__init__": start,
        "predict": predict,
        "initialize_hook": lambda self, instruction: self.player.begin(instruction),
        "reset": lambda self: None,
        "get_total_token_usage": lambda self: self.player.usage(),
    }
    return type("PhoneWorldAgent", (base.BaseAgent,), methods)


class Player:
    """Our agent, one step of MobileWorld's at a time. An action that takes several there is charged for each."""

    def __init__(self, agent: Agent, read_nodes: Callable[[], list[ViewNode]]) -> None:
        self._agent, self._read_nodes = agent, read_nodes
        self._prompt_tokens = self._reply_tokens = 0
        self._queued: deque[Fields] = deque()

    def begin(self, instruction: str) -> None:
        self._instruction, self._error = instruction, ""
        self._replaced = ("", "")
        """What a field held, and what the agent typed in its place."""
        self._queued.clear()
        self._agent.reset()

    def step(self, theirs: Mapping[str, Any]) -> tuple[str, Fields]:
        """The agent's reply, and the action to send."""
        if self._queued:
            return "", self._queued.popleft()
        image = theirs["screenshot"].convert("RGB")
        observation = dict(observation_of(np.array(image), self._read_nodes(), image.size, self._instruction))
        observation["message"] = theirs.get("ask_user_response") or ""
        screen = Screen.of(observation)
        decision = self._agent.act(observation, self._error or self._uncleared(screen))
        self._prompt_tokens += decision.prompt_tokens
        self._reply_tokens += decision.reply_tokens
        self._error, self._replaced = "", ("", "")
        try:
            if (action := decision.action) is None:
                raise BadAction(decision.error)
            self._queued.extend(their_actions(action, image.size))
            if action.clear:
                self._replaced = (screen.held_text(action), action.text or "")
        except BadAction as error:
            # The runner ends an episode at its own `unknown`, where a bad action should cost only a step.
            self._error = str(error)
            self._queued.append({"action_type": "wait"})
        return decision.reply, self._queued.popleft()

    def _uncleared(self, screen: Screen) -> str:
        """MobileWorld's own server takes `clear_text` and ignores it."""
        held, (old, new) = screen.held_text(Action("type", text="")), self._replaced
        # The cursor may have stood anywhere in the old text.
        if old and new and sorted(held) == sorted(old + new):
            return f"this phone did not empty the field before typing, so it now holds {held!r}"
        return ""

    def usage(self) -> dict[str, int]:
        counts = {"prompt_tokens": self._prompt_tokens, "completion_tokens": self._reply_tokens}
        return counts | {"cached_tokens": 0, "total_tokens": sum(counts.values())}


def their_actions(action: Action, size: tuple[int, int]) -> list[Fields]:
    """MobileWorld's actions for one of ours, of which there is at least one."""
    pixel = Letterbox(size, size).pixel
    match action.type:
        case "tap" | "double_tap" | "long_press":
            x, y = pixel(action.point)
            return [{"action_type": _TOUCHES[action.type], "x": x, "y": y}]
        case "swipe" | "drag":
            (x, y), (x2, y2) = pixel(action.point), pixel(action.end)
            return [{"action_type": "drag", "start_x": x, "start_y": y, "end_x": x2, "end_y": y2}]
        case "type":
            focusing = their_actions(Action("tap", *action.point), size) if action.x is not None else []
            typing = {"action_type": "input_text", "text": action.text} | ({"clear_text": True} if action.clear else {})
            return [*focusing, typing] + [{"action_type": _KEYS["enter"]}] * action.submit
        case "key" if action.key in _KEYS:
            return [{"action_type": _KEYS[action.key]}]
        case "open_app":
            return [{"action_type": "open_app", "app_name": action.app}]
        case "wait":
            return [{"action_type": "wait"}]
        case "ask_user":
            return [{"action_type": "ask_user", "text": action.text}]
        case "finish" if action.status != "done":
            # The runner keeps `finished` to itself, so only a status tells the server that the agent gave up.
            return [{"action_type": "status", "goal_status": "infeasible"}, {"action_type": "finished"}]
        case "finish":
            return [{"action_type": "answer", "text": action.text} if action.text else {"action_type": "finished"}]
    raise BadAction(f"{action.key or action.type} is not available here")


def _their_name(name: str, packages: Mapping[str, str]) -> str:
    """MobileWorld opens an app only by a name in its own table, so "时钟" and a package must become "Clock"."""
    if name.lower() in map(str.lower, packages):
        return name
    meant = (name, *known_packages(name))
    return next((theirs for package in meant for theirs in packages if packages[theirs] == package), name)


def _nodes(url: str, device: str) -> list[ViewNode]:
    """Empty if the dump fails, as it does during an animation."""
    address = urllib3.util.parse_url(url)
    try:
        response = urllib3.request(
            "GET",
            f"{address._replace(auth=None).url.rstrip('/')}/xml",
            fields={"device": device, "return_content": "true"},
            headers=urllib3.make_headers(basic_auth=address.auth and unquote(address.auth)),
            timeout=XML_SECONDS,
            retries=False,
        )
        return parse_uiautomator(response.json()["content"], "/xml").nodes if response.status == 200 else []
    except (urllib3.exceptions.HTTPError, InputError, ValueError, KeyError):
        return []


def _theirs(module: str) -> ModuleType:
    try:
        return importlib.import_module(f"mobile_world.{module}")
    except ImportError as error:
        raise MissingExtra(f"install MobileWorld from github.com/Tongyi-MAI/MobileWorld ({error})") from error
