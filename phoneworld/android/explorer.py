"""Crawls an app: tries each control that navigates once, and walks known paths to pages with untried ones."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from random import Random

from phoneworld.actions import Action
from phoneworld.android.capture import Capture
from phoneworld.android.device import AndroidDevice
from phoneworld.android.errors import CommandFailed, KeyboardUnavailable
from phoneworld.android.navigation import navigates
from phoneworld.boxes import encloses
from phoneworld.device import Referee
from phoneworld.elements import INTERACTIVE_ROLES, Element
from phoneworld.errors import BadAction

EPISODE_STEPS = 25
"""Starting afresh this often keeps the crawl from sinking into one branch."""
SHORT_LABEL = 8
BACK = Action("key", key="back")

Page = Hashable
Move = Hashable


class Explorer:
    def __init__(self, device: AndroidDevice, seed: int) -> None:
        self._device, self._rng = device, Random(seed)
        self._untried: dict[Page, set[Move]] = {}
        self._leads_to: dict[Page, dict[Move, Page]] = {}

    def crawl(self, referee: Referee, actions: int, on_progress: Callable[[int, int], None]) -> None:
        """The referee starts each episode, and hears of every step."""
        done = 0
        while done < actions:
            referee.begin(referee.task_ids[0], 0)
            if self._device.screen.elements is None and not self._untried:
                raise CommandFailed("the app gives no UI tree, so it cannot be explored; record it by hand")
            started = done
            for action in self._episode():
                # The guard looks again before a touch, and may see a new screen.
                with suppress(BadAction, KeyboardUnavailable):
                    self._device.perform(action)
                referee.judge(None)
                on_progress(done := done + 1, actions)
                if done in (actions, started + EPISODE_STEPS):
                    break
            if done == started:
                raise CommandFailed(f"the app did not come to the front; {self._device.package} is there")

    def _episode(self) -> Iterator[Action]:
        """Ends once it has left the app and going back does not return to it."""
        while self._in_app():
            screen = self._device.screen
            page, moves = _page(screen), dict(self._moves(screen))
            untried = self._untried.setdefault(page, set(moves))
            untried &= set(moves)
            move = self._rng.choice([m for m in moves if m in untried]) if untried else self._way_on(page, moves)
            untried.discard(move)
            yield moves.get(move, BACK)
            self._leads_to.setdefault(page, {})[move] = _page(self._device.screen)
            if not self._in_app() and self._device.package != self._device.packages.launcher:
                yield BACK

    def _in_app(self) -> bool:
        return self._device.guard.allows(self._device.package)

    def _way_on(self, start: Page, moves: dict[Move, Action]) -> Move:
        """The first move of the shortest known path to a page with something untried; else any move."""
        queue = deque((move, page) for move, page in self._leads_to.get(start, {}).items() if move in moves)
        seen = {start}
        while queue:
            first, page = queue.popleft()
            if page not in seen:
                if self._untried.get(page):
                    return first
                seen.add(page)
                queue.extend((first, onward) for onward in self._leads_to.get(page, {}).values())
        return self._rng.choice(list(moves))

    def _moves(self, screen: Capture) -> Iterator[tuple[Move, Action]]:
        yield "back", BACK
        for element in _without_keyboard(screen):
            # A switch changes a setting of the user's, and shows no new page.
            if element.role in INTERACTIVE_ROLES - {"switch"} and "disabled" not in element.flags:
                action = self._action(element, screen)
                if self._is_safe(action, screen):
                    yield _kind(element), action

    def _is_safe(self, action: Action, screen: Capture) -> bool:
        """Stricter than the guard, which also lets an agent fill in forms."""
        guard, page = self._device.guard, screen.page
        if not guard.is_on:
            return True
        if page is None or guard.risk(action, screen):
            return False
        if action.type == "swipe":
            return True
        controls = page.under(screen.on_phone(action.point))
        return bool(controls) and all(navigates(c, page) or guard.allows_control(c.label) for c in controls)

    def _action(self, element: Element, screen: Capture) -> Action:
        (x, y), (left, top, right, bottom) = element.center, element.bounds
        if element.role == "list":
            if right - left > 4 * (bottom - top):
                return Action("swipe", (x + right) // 2, y, (x + left) // 2, y)
            return Action("swipe", x, (y + bottom) // 2, x, (y + top) // 2)
        if element.role == "input":
            shown = (e.text for e in screen.elements or () if e.role != "input")
            words = [word for text in shown for word in re.findall(r"[^\W\d_]{2,12}", text)]
            return Action("type", x, y, text=self._rng.choice(words or ["tea"]), clear=True, submit=True)
        return Action("tap", x, y)


def _without_keyboard(screen: Capture) -> list[Element]:
    """A keypad that the app draws itself is in the tree, and its keys are not worth a step each."""
    if screen.page is None or screen.elements is None:
        return []
    top = screen.page.keypad_top
    return [element for element in screen.elements if screen.on_phone(element.center)[1] < top]


def _kind(element: Element) -> Move:
    """The cards of a list have long labels and one shape, and one of them stands for all."""
    left, _, right, _ = element.bounds
    label = re.sub(r"[\d.]", "", element.text)
    named = element.role not in ("input", "list") and 0 < len(label.encode()) <= 3 * SHORT_LABEL
    return (element.role, label) if named else (element.role, left // 20, right // 20)


def _page(screen: Capture) -> Page:
    """A page is known by the controls that stay while its lists scroll."""
    elements = _without_keyboard(screen)
    lists = [element for element in elements if element.role == "list"]
    fixed = (e for e in elements if not any(other != e and encloses(other.bounds, e.bounds) for other in lists))
    return screen.package, frozenset(_kind(element) for element in fixed if element.role in INTERACTIVE_ROLES)
