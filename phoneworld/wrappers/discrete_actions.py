"""Flat `Discrete` action spaces: taps first, then a few actions that need no place."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, SupportsFloat

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from phoneworld.actions import SCALE, Action
from phoneworld.elements import INTERACTIVE_ROLES, Element
from phoneworld.envs.options import positive
from phoneworld.errors import BadAction, InputError
from phoneworld.recording.writer import phone_env

Extras = Sequence[Action | Mapping[str, Any]]
Point = tuple[int, int]

COMMON_ACTIONS = (
    Action("swipe", 500, 700, 500, 300),
    Action("swipe", 500, 300, 500, 700),
    Action("key", key="back"),
    Action("wait"),
    Action("finish"),
    Action("finish", status="infeasible"),
)
TAPPABLE = INTERACTIVE_ROLES - {"list"}
_SHARES = (0.5, 0.25, 0.75, 0.05, 0.95)


class _DiscreteActions(gym.ActionWrapper[Any, Any, Any], ABC):
    def __init__(self, env: gym.Env[Any, Any], taps: int, extras: Extras) -> None:
        super().__init__(env)
        try:
            self.extras = tuple(map(Action.parse, extras))
        except BadAction as error:
            raise InputError(f"extras: {error}") from None
        self.taps = taps
        self.action_space = gym.spaces.Discrete(taps + len(self.extras))

    def action(self, action: Any) -> Action | BadAction:
        """Returns the `Action` that a number stands for on the current screen, or a `BadAction` if there is none."""
        number = action.item() if isinstance(action, np.ndarray | np.generic) and action.size == 1 else action
        count = self.taps + len(self.extras)
        if type(number) is not int or not 0 <= number < count:
            return BadAction(f"an action is an integer from 0 to {count - 1}")
        return self._tap(number) if number < self.taps else self.extras[number - self.taps]

    @abstractmethod
    def _tap(self, number: int) -> Action | BadAction: ...


class GridActions(_DiscreteActions, gym.utils.RecordConstructorArgs):
    """Action `row * columns + column` taps the middle of that cell. The numbers after the cells are `extras`."""

    def __init__(
        self, env: gym.Env[Any, Any], columns: int = 9, rows: int = 20, extras: Extras = COMMON_ACTIONS
    ) -> None:
        """Divides the screen of `env` into `columns` by `rows` cells. `extras` are further actions, or their dicts."""
        gym.utils.RecordConstructorArgs.__init__(self, columns=columns, rows=rows, extras=extras)
        self.columns, self.rows = positive("columns", columns, 1, SCALE), positive("rows", rows, 1, SCALE)
        super().__init__(env, self.columns * self.rows, extras)

    def _tap(self, number: int) -> Action:
        row, column = divmod(number, self.columns)
        return Action("tap", int((column + 0.5) * SCALE / self.columns), int((row + 0.5) * SCALE / self.rows))


class ElementActions(_DiscreteActions, gym.utils.RecordConstructorArgs):
    """Action i taps element i of the UI tree. The numbers from `max_elements` on are `extras`."""

    def __init__(self, env: gym.Env[Any, Any], max_elements: int = 128, extras: Extras = COMMON_ACTIONS) -> None:
        """Offers the first `max_elements` elements of each screen. `extras` are further actions, or their dicts."""
        gym.utils.RecordConstructorArgs.__init__(self, max_elements=max_elements, extras=extras)
        super().__init__(env, positive("max_elements", max_elements, 1, 100_000), extras)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns a flag an action: true for each enabled control and every extra. sb3-contrib looks for this name."""
        mask = np.arange(self.taps + len(self.extras)) >= self.taps
        for element in phone_env(self).elements()[: self.taps]:
            mask[element.index] = element.role in TAPPABLE and "disabled" not in element.flags
        return mask

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Resets the env, and adds `action_mask` to the `info` that it returns."""
        observation, info = super().reset(seed=seed, options=options)
        return observation, self._with_mask(info)

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        """Takes an action's number, and adds `action_mask` to the `info` that it returns."""
        observation, reward, terminated, truncated, info = super().step(action)
        return observation, reward, terminated, truncated, self._with_mask(info)

    def _with_mask(self, info: dict[str, Any]) -> dict[str, Any]:
        # `Discrete.sample` takes only this type.
        return info | {"action_mask": self.action_masks().astype(np.int8)}

    def _tap(self, number: int) -> Action | BadAction:
        elements = phone_env(self).elements()
        if number >= len(elements):
            return BadAction(f"there is no element {number}; this screen has {len(elements)}")
        return Action("tap", *_own_point(elements[number], elements[number + 1 :]))


def _own_point(element: Element, later: Sequence[Element]) -> Point:
    """The middle, unless another control lies over it, as a button may on a card."""
    left, top, right, bottom = element.bounds
    covers = [other.bounds for other in later if other.role in TAPPABLE]
    points = ((int(left + (right - left) * a), int(top + (bottom - top) * d)) for d in _SHARES for a in _SHARES)
    free = ((x, y) for x, y in points if not any(b[0] <= x <= b[2] and b[1] <= y <= b[3] for b in covers))
    return next(free, element.center)
