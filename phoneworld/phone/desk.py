"""The state of the phone around its apps: back stacks, focus, scroll positions and the like. It is immutable."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from phoneworld.phone.app import Screen
from phoneworld.ui.scrolling import Position

if TYPE_CHECKING:
    from phoneworld.phone.disturbance import Disturbance

SYSTEM = "system"
MAX_BACK_STACK = 40


@dataclass(frozen=True, eq=False, repr=False)
class Interruption(Screen[...]):
    """The screen of a disturbance. It is the phone's, and lies on the stack of the app that it disturbs."""

    disturbance: "Disturbance" = field(kw_only=True)


class Entry(NamedTuple):
    """An open screen on a back stack: the `Screen` and the `args` that it was opened with.

    It also holds its `values`, the position of each list in `scrolls`, and the key of the field in `focus`.
    """

    screen: Screen[...]
    args: tuple[Any, ...] = ()
    values: Mapping[str, Any] = {}
    """What has been typed or chosen on it and not yet saved."""
    scrolls: Mapping[str, Position] = {}
    focus: str | None = None
    ready_ms: int = 0
    """It shows as loading until the clock gets here."""

    @property
    def disturbance(self) -> "Disturbance | None":
        """The disturbance whose screen this is, if it is one's."""
        return self.screen.disturbance if isinstance(self.screen, Interruption) else None


class Desk(NamedTuple):
    """The phone's state that is not in tables: each app's back stack, the keyboard, the clipboard and the toast."""

    stacks: dict[str, tuple[Entry, ...]]
    """The back stack of each running app, the one in front last. The launcher's is always there."""
    keyboard: str = "letters"
    """Its layout. While pinyin is being typed, the letters and the page of candidates, as in "pinyin nihao 0"."""
    clipboard: str = ""
    toast: str = ""
    banner: int = -1
    """The id of the notification that has just arrived."""
    unexplained: bool = False
    """The last action touched a control of an imported app that no recording explains."""

    @property
    def front(self) -> str:
        return next(reversed(self.stacks))

    @property
    def stack(self) -> tuple[Entry, ...]:
        return self.stacks[self.front]

    @property
    def top(self) -> Entry:
        return self.stack[-1]

    @property
    def disturbance(self) -> "Disturbance | None":
        """The disturbance whose screen is on top, if there is one."""
        return self.top.disturbance

    @property
    def keyboard_showing(self) -> bool:
        """Whether the phone's own keyboard is up, so that Back hides it before it closes the screen."""
        top = self.top
        return top.focus is not None and top.screen.app.system_bars

    @property
    def takes_edge_swipes(self) -> bool:
        """Whether swipes from the edges go back, go home and open the notifications. They come with the bars."""
        return self.top.screen.app.system_bars

    def with_stack(self, stack: tuple[Entry, ...], app_id: str | None = None) -> "Desk":
        """Replaces an app's stack and brings the app to the front."""
        app_id = app_id or self.front
        if len(stack) > MAX_BACK_STACK:
            stack = (stack[0], *stack[2:])
        return self._replace(stacks={**self.without(app_id).stacks, app_id: stack})

    def with_top(self, **fields: Any) -> "Desk":
        return self.with_stack((*self.stack[:-1], self.top._replace(**fields)))

    def without(self, app_id: str) -> "Desk":
        return self._replace(stacks={other: stack for other, stack in self.stacks.items() if other != app_id})
