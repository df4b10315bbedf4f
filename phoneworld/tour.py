"""Walks an app through its screens, for its graph, its gallery, and to find controls that do nothing."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import networkx as nx

from phoneworld.actions import Action
from phoneworld.elements import Element
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.phone.app import Screen
from phoneworld.phone.handlers import Do
from phoneworld.phone.keyboard import press
from phoneworld.phone.system import answer_prompt, permission_prompt
from phoneworld.tasks.engine.solver import point_on
from phoneworld.ui.widgets import Handler

SWIPES_PER_SCREEN = 2
NO_LIMIT = 10**6


@dataclass
class Tour:
    stops: dict[Screen[...], Snapshot] = field(default_factory=dict)
    """Each screen that was reached, as it first appeared."""
    graph: "nx.DiGraph[str]" = field(default_factory=nx.DiGraph)
    """Screens, joined by the taps that lead from one to another. Each edge has the control's `text`."""
    dead: list[tuple[Screen[...], Element]] = field(default_factory=list)
    """Controls that are neither disabled nor already chosen, and whose tap changes nothing. A slider's may not."""


def tour(env: SimulatedEnv, seed: int = 0) -> Tour:
    """Explores the env's apps at one seed: plays each task's solution, and tries each screen's controls.

    Returns a `Tour`: a snapshot of each screen reached (`stops`), the taps that join them (`graph`), and the controls
    that do nothing (`dead`). Reset the env before using it again.
    """
    result, waiting, offered = Tour(), deque[tuple[Screen[...], Snapshot]](), set[object]()

    def note_screen() -> None:
        """A screen is explored again when it leads somewhere new, as a form that can now delete its row does."""
        screen, nodes = env.device.desk.top.screen, env.device.display().nodes
        targets = {node.control.on_tap.target for node in nodes if node.control.on_tap}
        doors = {target for target in targets if isinstance(target, Screen)} - offered
        if (screen not in result.stops or doors - result.stops.keys()) and not env.episode.over:
            snapshot = env.snapshot()
            snapshot = replace(snapshot, episode=snapshot.episode._replace(max_steps=NO_LIMIT))
            result.stops.setdefault(screen, snapshot)
            waiting.append((screen, snapshot))
            offered.update(doors)

    for task in env.task_ids:
        env.begin(seed, {"task": task})
        note_screen()
        for action in env.solution():
            env.act(action)
            note_screen()
    while waiting:
        screen, snapshot = waiting.popleft()
        env.restore(snapshot)
        for element, changed in _try_controls(env):
            if env.device.desk.top.screen is permission_prompt and screen is not permission_prompt:
                note_screen()
                env.device.context.run(Do(answer_prompt, "always"))
            note_screen()
            if (reached := env.device.desk.top.screen) is not screen:
                result.graph.add_edge(repr(screen), repr(reached), text=element.text)
            elif (
                not changed and element.role != "slider" and not {"selected", "checked", "focused"} & set(element.flags)
            ):
                result.dead.append((screen, element))
    return result


def _kind(handler: Handler) -> Hashable:
    """Rows of one list are of one kind. Tabs are each of their own, and so is a form for a new row, whose id is -1."""
    words: list[Any] = [arg for arg in handler.args[:2] if isinstance(arg, str | Screen) or arg == -1]
    return handler.target, *words


def _try_controls(env: SimulatedEnv) -> Iterator[tuple[Element, bool]]:
    """Leaves the env just after each tap or long press, and says whether that changed anything."""
    phone, tried = env.device, set[Hashable]()
    for _ in range(SWIPES_PER_SCREEN + 1):
        env.act(Action("wait", ms=0))
        here, display, before = env.snapshot(), phone.display(), phone.moment[:2]
        for element, node in display.controls():
            handler = node.control.on_tap
            if (
                handler
                and handler.target is not press
                and _kind(handler) not in tried
                and (point := point_on(display, node))
            ):
                tried.add(_kind(handler))
                env.act(Action("tap", *point))
                yield element, phone.moment[:2] != before or phone.desk.front != before[0].front
                env.restore(here)
            if (menu := node.control.on_long_press) and _kind(menu) not in tried and (point := point_on(display, node)):
                tried.add(_kind(menu))
                env.act(Action("long_press", *point))
                yield element, phone.moment[:2] != before
                env.restore(here)
        if not display.scroller_at(600, 600, horizontal=False):
            return
        env.act(Action("swipe", 600, 600, 600, 100))
