"""What Android knows of a phone beyond its screen: the clock, running apps, settings and clipboard."""

from collections.abc import Hashable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from phoneworld.actions import Action
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.phone import Phone
from phoneworld.phone.system import notifications

SettingValue = bool | int | str


class Page(NamedTuple):
    """A screen of a built-in app, with what an intent has filled in on it."""

    app: str
    screen: str
    args: tuple[Hashable, ...] = ()
    values: Mapping[str, Hashable] = {}


class Internals(Protocol):
    clipboard: str

    @property
    def now(self) -> datetime:
        """The phone's local time."""

    @property
    def language(self) -> str: ...

    @property
    def is_timed(self) -> bool:
        """Whether the screen changes by itself: it is loading, or shows seconds."""

    @property
    def shows_notifications(self) -> bool: ...

    def pass_time(self, ms: int) -> None:
        """Moves the clock. Unlike a `wait` action, it brings no new pop-up."""

    def end_recorded_wait(self) -> bool:
        """Leaves a screen of an imported app on which the recording waited. Returns whether there was one."""

    def running(self) -> list[str]:
        """The packages of the apps that are open, the last used first."""

    def settings(self) -> Mapping[str, SettingValue]:
        """By the Settings app's own keys. Empty if that app is not installed."""

    def open_page(self, page: Page) -> None:
        """Does nothing unless the page's app is in front."""


class SimulatedInternals:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone

    @property
    def clipboard(self) -> str:
        return self._phone.desk.clipboard

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        self._phone.context.copy(text)

    @property
    def now(self) -> datetime:
        return self._phone.world.start + timedelta(milliseconds=self._phone.world.elapsed_ms)

    @property
    def language(self) -> str:
        return self._phone.world.locale

    @property
    def is_timed(self) -> bool:
        return self._phone.loading or self._phone.desk.top.screen.ticks

    @property
    def shows_notifications(self) -> bool:
        return self._phone.desk.top.screen is notifications

    def pass_time(self, ms: int) -> None:
        self._phone.world.elapsed_ms += ms

    def end_recorded_wait(self) -> bool:
        intercept = self._phone.apps[self._phone.desk.front].intercept
        return intercept is not None and intercept(self._phone.context, Action("wait"))

    def running(self) -> list[str]:
        return [self._phone.apps[id].package for id in reversed(self._phone.desk.stacks) if id != SYSTEM]

    def settings(self) -> Mapping[str, SettingValue]:
        if not self._is_built_in("settings"):
            return {}
        from phoneworld.apps.settings.app import Setting

        return {row.key: row.value for row in self._phone.world.state.all(Setting)}

    def open_page(self, page: Page) -> None:
        ctx = self._phone.context
        if ctx.desk.front == page.app and self._is_built_in(page.app):
            screen = ctx.apps[page.app].screens[page.screen]
            if (ctx.entry.screen, ctx.entry.args) != (screen, page.args):
                ctx.go(screen, *page.args)
            ctx.set(**page.values)

    def _is_built_in(self, id: str) -> bool:
        """A user's app may have the id of one of ours, and other screens and tables."""
        return id in self._phone.apps and self._phone.apps[id].origin.package == "phoneworld"
