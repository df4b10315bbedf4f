"""Makes the expert's actions vary as a person's do, without changing what they achieve."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from phoneworld.actions import SCALE, Action
from phoneworld.datasets.legible import point_of
from phoneworld.datasets.sight import drawn_part
from phoneworld.dialects import Screen
from phoneworld.elements import format_ui_tree
from phoneworld.phone.app import app_called
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.grips import gripped, held
from phoneworld.phone.handlers import Back, Do
from phoneworld.phone.phone import Phone
from phoneworld.phone.system import launch
from phoneworld.tasks.engine.expert import ExpertStep
from phoneworld.tasks.engine.plan import Act
from phoneworld.ui.display import Control

BY_ICON = 0.5
"""The share of apps that are opened from the launcher, not by name."""
BY_KEY = 0.5
"""The share of screens that are left with the Back key, not with their own button."""
SPREAD = 0.17
"""The standard deviation of a tap, as a share of its target's size."""
SWIPE_LENGTHS = (0.6, 1.08)
"""As a share of the expert's own. Much longer, and rows could pass unseen."""
TRIES = 4


class Variety:
    def __init__(self, phone: Phone, rng: Random, heard: Callable[[Action], Action], spread_taps: bool = True) -> None:
        """`heard` gives what an action becomes once a dialect has said it, which may round its points."""
        self._phone, self._rng, self._heard, self._spread_taps = phone, rng, heard, spread_taps

    def vary(self, steps: Iterator[ExpertStep]) -> Iterator[ExpertStep]:
        """Step each action before taking the next."""
        for step in steps:
            if step.action.type == "open_app" and self._rng.random() < BY_ICON:
                yield from self._by_icon(step)
            elif isinstance(step.move, Act) and step.action == step.move.action:
                yield step
            elif step.action.type in ("tap", "long_press"):
                yield step._replace(action=self._touch(step.action))
            else:
                yield step._replace(action=self.swipe(step.action)) if step.purpose == "scroll" else step

    def tap(self, action: Action) -> Action:
        """A touch elsewhere on the same control, most often near the middle of what is drawn of it."""
        display = self._phone.display()
        if not self._spread_taps or (target := display.touched(*action.point)) is None:
            return action
        if target.control.on_tap and target.control.on_tap.target is gripped:  # a slider's value is the point
            return action
        left, top, right, bottom = display.bounds(drawn_part(display, target))
        screen = Screen(self._phone.size, format_ui_tree(display.elements()))
        for _ in range(TRIES):
            across, down = (min(max(self._rng.gauss(0.5, SPREAD), 0.12), 0.88) for _ in range(2))
            moved = replace(action, x=_on_screen(left, right, across), y=_on_screen(top, bottom, down))
            point = self._heard(moved).point
            if display.touched(*point) == target and screen.target_at(point) == screen.target_at(action.point):
                return moved
        return action

    def swipe(self, action: Action) -> Action:
        """A swipe of another length, elsewhere on the same list, and not quite straight."""
        if action.type != "swipe":
            return action
        rng, display, (x, y), (x2, y2) = self._rng, self._phone.display(), action.point, action.end
        sideways = abs(x2 - x) > abs(y2 - y)
        own = display.scroller_at(x, y, sideways)
        for _ in range(TRIES):
            length = rng.uniform(*SWIPE_LENGTHS)
            start = (1 - length) * rng.random()
            first, last = (x, x2) if sideways else (y, y2)
            along = _on_screen(first, last, start), _on_screen(first, last, start + length)
            aside = y + rng.uniform(-8, 8) if sideways else x + rng.uniform(-220, 220)
            drift = rng.uniform(-0.06, 0.06) * abs(last - first) * (0.3 if sideways else 1)
            beside = _on_screen(aside, aside, 0), _on_screen(aside, aside + drift, 1)
            xs, ys = (along, beside) if sideways else (beside, along)
            moved = Action("swipe", xs[0], ys[0], xs[1], ys[1])
            if held(display, moved):
                continue
            if own and (hit := display.scroller_at(*self._heard(moved).point, sideways)) and hit.key == own.key:
                return moved
        return action

    def _touch(self, action: Action) -> Action:
        target = self._phone.display().touched(*action.point)
        is_back = action.type == "tap" and target and target.control.on_tap == Back()
        if is_back and not self._phone.desk.keyboard_showing and self._rng.random() < BY_KEY:
            return Action("key", key="back")
        return self.tap(action)

    def _by_icon(self, step: ExpertStep) -> Iterator[ExpertStep]:
        phone = self._phone
        app = app_called(step.action.app or "", phone.apps.values())
        if phone.desk.front != SYSTEM:
            yield step._replace(action=Action("key", key="home"))
        point = point_of(phone.display(), Control("button", phone.world.tr(app.name), on_tap=Do(launch, app.id)))
        yield step._replace(action=self.tap(Action("tap", *point))) if point else step


def _on_screen(start: float, end: float, share: float) -> int:
    return min(max(round(start + (end - start) * share), 0), SCALE)
