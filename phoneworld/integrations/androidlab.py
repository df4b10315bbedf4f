"""Runs an agent of ours in AndroidLab's harness, in the place of one of its `AutoTask` classes."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from phoneworld.actions import Action
from phoneworld.agents import Agent
from phoneworld.agents.observations import observation_of
from phoneworld.android.letterbox import Letterbox
from phoneworld.dialects.screen import Screen, finger_direction
from phoneworld.errors import BadAction
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.storage.files import read_image, read_text


class AndroidLabTask:
    """Plays one AndroidLab task with `agent`, in the place of the harness's own `AutoTask`.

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
        agent.reset()

    def init_visual_agent(self) -> None:
        """Does nothing. OpenPhone's fork of the harness expects this method."""

    def run_step(self, round_count: int) -> None:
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
        self.record.update_after(done, decision.reply)
        self.record.turn_number += 1

    def _perform(self, action: Action, screen: Screen) -> None:
        executor, pixel = self.page_executor, Letterbox(screen.size, screen.size).pixel
        match action.type:
            case "tap" | "long_press":
                getattr(executor, action.type)(list(pixel(action.point)))
            case "swipe" | "drag":
                direction = finger_direction(action, screen.size)
                length = math.dist(pixel(action.point), pixel(action.end))
                # The controller doubles a vertical distance.
                distance = round(length / 2 if direction in ("up", "down") else length)
                executor.swipe(list(pixel(action.point)), direction=direction, dist=distance)
            case "type":
                self._type(action, screen)
            case "key" if action.key != "recents":
                getattr(executor, f"press_{action.key}")()
            case "open_app":
                executor.launch(app=action.app)
            case "wait":
                executor.wait()
            case "finish":
                executor.finish(action.text)
            case _:
                raise BadAction(f"{action.key or action.type} is not available here")

    def _type(self, action: Action, screen: Screen) -> None:
        # The controller clears the field first, and puts the text in a shell command without escaping it.
        text = ("" if action.clear else screen.held_text(action)) + (action.text or "")
        if unsafe := sorted(set(text) & set("\"'`$\\;&|<>()\n")):
            raise BadAction(f"this harness cannot type {' '.join(map(repr, unsafe))}")
        if action.x is not None:
            self._perform(Action("tap", *action.point), screen)
        self.controller.text(text)
        if action.submit:
            self.controller.enter()
        self.page_executor.current_return = {"operation": "do", "action": "Type", "kwargs": {"text": text}}


def _nodes(step: dict[str, Any]) -> list[ViewNode]:
    for file in (step.get("xml"), step.get("ac_xml")):
        if file and file != "ERROR":
            return parse_uiautomator(read_text(Path(file)), file).nodes
    return []
