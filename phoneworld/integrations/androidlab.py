"""Runs an agent of ours in AndroidLab's harness, in the place of one of its `AutoTask` classes."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from phoneworld.actions import Action
from phoneworld.agents import Agent
from phoneworld.agents.observations import observation_of
from phoneworld.android.letterbox import Letterbox
from phoneworld.dialects.screen import Screen, finger_direction
from phoneworld.errors import BadAction, InputError
from phoneworld.integrations.harness_phone import has_adb_keyboard, installed_package, typing_commands
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.storage.files import read_image, read_text

FAILED = "ERROR"
"""What the harness gives in place of a failed command's output."""


class AndroidLabTask:
    """Plays one AndroidLab task with `agent`, in the place of the harness's own `AutoTask`, in either fork.

    Return one from `get_agent` in a subclass of `TextOnlyMobileTask_AutoTest`, which passes itself as `test`. The
    executor's methods are called directly, so a reply never reaches the harness's `exec`.
    """

    def __init__(self, agent: Agent, test: Any) -> None:
        self._agent = agent
        self._instruction: str = test.instruction
        self._error = ""
        self.controller, self.page_executor, self.record = test.controller, test.page_executor, test.record
        self.record.command_per_step = [test.command_per_step]
        # Two of the benchmark's apps give a hierarchy only through its accessibility service.
        needs_service = any(app in self._instruction for app in ("map.me", "pimusic"))
        self._use_service = needs_service and self.controller.check_ac_survive()
        # OpenPhone's fork has another recorder, and an emulator without ADBKeyboard.
        self._is_original = hasattr(self.record, "update_after")
        agent.reset()

    def init_visual_agent(self) -> None:
        """Does nothing. OpenPhone's fork of the harness expects this method."""

    def run_step(self, round_count: int = 0) -> None:
        """Takes the screen, asks the agent, performs its action and records the step. `round_count` is not used."""
        self.record.update_before(controller=self.controller, need_screenshot=True, ac_status=self._use_service)
        step = self.record.contents[-1]
        image = read_image(Path(step["image"]))
        observation = observation_of(np.asarray(image), _nodes(step), image.size, self._instruction)
        decision = self._agent.act(observation, self._error)
        try:
            if decision.action is None:
                raise BadAction(decision.error)
            self._perform(decision.action, Screen.of(observation))
            self._error, done = "", self.page_executor.current_return
        except BadAction as error:
            self._error, done = str(error), {"operation": "do", "action": "Invalid", "kwargs": {"error": str(error)}}
        if self._is_original:
            self.record.update_after(done, decision.reply)
        else:
            took_over, watched = decision.actor == "cloud", decision.cloud_calls > (decision.actor == "cloud")
            self.record.update_after_cot(
                done, decision.reply, None, None, cloud_status=took_over, control_status=watched
            )
        self.record.turn_number += 1

    def _perform(self, action: Action, screen: Screen) -> None:
        executor, pixel = self.page_executor, Letterbox(screen.size, screen.size).pixel
        match action.type:
            case "tap" | "long_press":
                getattr(executor, action.type)(list(pixel(action.point)))
            case "swipe" | "drag":
                direction = finger_direction(action, screen.size)
                (x, y), (x2, y2) = pixel(action.point), pixel(action.end)
                # The controller moves along one axis, and doubles a vertical distance.
                distance = round(abs(y2 - y) / 2) if direction in ("up", "down") else abs(x2 - x)
                executor.swipe([x, y], direction=direction, dist=distance)
            case "type":
                self._type(action, screen)
            case "key" if action.key != "recents":
                getattr(executor, f"press_{action.key}")()
            case "open_app":
                self._open(action.app or "")
            case "wait":
                executor.wait()
            case "finish":
                executor.finish(action.text)
            case _:
                raise BadAction(f"{action.key or action.type} is not available here")

    def _type(self, action: Action, screen: Screen) -> None:
        """The controller's own `text` always clears the field, and the fork's hands the text to the host's shell."""
        commands = typing_commands(action.text or "", action.clear, has_adb_keyboard(self._shell, self._is_original))
        if action.x is not None:
            self._perform(Action("tap", *action.point), screen)
            self._shell("sleep 1")  # for the field to take the focus
        for command in commands:
            if self._shell(command) == FAILED:
                raise BadAction("the phone did not take all of the text")
        if action.submit:
            self.controller.enter()
        self.page_executor.current_return = {"operation": "do", "action": "Type", "kwargs": {"text": action.text}}

    def _open(self, name: str) -> None:
        """The executor's own `launch` opens the app with the nearest name, however far that is."""
        own_names = getattr(sys.modules.get("templates.packages"), "apps_dict", {})
        package = installed_package(self._shell, name, own_names)
        if self.controller.launch_app(package) == FAILED:
            raise BadAction(f"{package} could not be opened")
        self.page_executor.current_return = {"operation": "do", "action": "Launch", "kwargs": {"package": package}}

    def _shell(self, command: str) -> str:
        # The line goes through the host's shell too. `run_command` would rewrite each "adb" in it.
        line = shlex.join(["adb", "-s", str(self.controller.device), "shell", command])
        return str(self.controller.execute_adb(line, self.controller.type))


def _nodes(step: dict[str, Any]) -> list[ViewNode]:
    """Empty if the dump failed or was cut off, since the screenshot is still good."""
    for file in (step.get("xml"), step.get("ac_xml")):
        if file and file != FAILED:
            with suppress(InputError):
                return parse_uiautomator(read_text(Path(file)), file).nodes
    return []
