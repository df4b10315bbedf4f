"""What Android knows of a phone beyond its screen: the clock, running apps, settings and clipboard."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from phoneworld.actions import Action
from phoneworld.errors import BadAction
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.disturbance import Disturbance
from phoneworld.phone.disturbing import disturb, lift_overlay
from phoneworld.phone.phone import Moment, Phone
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

    def icons_and_menus(self) -> tuple[set[int], set[int]]:
        """The indexes of the screen's buttons that show no words, and of its elements that take a long press."""

    def pass_time(self, ms: int) -> None:
        """Moves the clock. Unlike a `wait` action, it brings no new pop-up."""

    def end_transients(self) -> bool:
        """Ends what lasts until the next action, such as a toast or a recorded wait. Returns whether there was any."""

    def type_text(self, action: Action, continues: bool) -> None:
        """Performs a `type` action. If it `continues` the last one, the two count as one, with no pop-up between."""

    def running(self) -> list[str]:
        """The packages of the apps that are open, the last used first."""

    def settings(self) -> Mapping[str, SettingValue]:
        """By the Settings app's own keys. Empty if that app is not installed."""

    def open_page(self, page: Page) -> None:
        """Does nothing unless the page's app is in front."""


class SimulatedInternals:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._typing: tuple[Moment, Action] | None = None
        """The last `type` action, with the phone as it was before it."""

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
        if own := self._phone.desk.disturbance:
            # All their screens tick, but one with no `update` stays until it is dealt with.
            return type(own).update is not Disturbance.update
        return self._phone.loading or self._phone.desk.top.screen.ticks

    @property
    def shows_notifications(self) -> bool:
        return self._phone.desk.top.screen is notifications

    def icons_and_menus(self) -> tuple[set[int], set[int]]:
        display = self._phone.display()
        return display.icons(), display.with_menus()

    def pass_time(self, ms: int) -> None:
        ctx = self._phone.context
        ctx.world.elapsed_ms += ms
        if ctx.desk.disturbance:
            # With none that could begin, this only lets the one on the screen end.
            disturb((), ctx, None, ctx.desk, ctx.state.tables)

    def end_transients(self) -> bool:
        ctx, before, wait = self._phone.context, self._phone.moment, Action("wait")
        ctx.desk = ctx.desk._replace(toast="", banner=-1)
        lift_overlay(ctx, wait, self._phone.display())
        if intercept := ctx.apps[ctx.desk.front].intercept:
            intercept(ctx, wait)
        return self._phone.moment != before

    def type_text(self, action: Action, continues: bool) -> None:
        phone, now = self._phone, self._phone.moment
        if continues and self._typing:
            start, earlier = self._typing
            with suppress(BadAction):
                whole = action if action.clear else replace(earlier, text=f"{earlier.text}{action.text}")
                phone.moment = start
                phone.perform(whole)
                self._typing = start, whole
                return
            phone.moment = now
        phone.perform(action)
        self._typing = now, action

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
