"""The simulated phone: a `Device` whose whole state is a few immutable values."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, Protocol

from phoneworld.actions import Action
from phoneworld.device import Pixels
from phoneworld.elements import Element
from phoneworld.errors import BadAction
from phoneworld.language import Locale
from phoneworld.phone import variation
from phoneworld.phone.app import App
from phoneworld.phone.compositor import compose, size_in_dp
from phoneworld.phone.context import Context
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.disturbance import Disturbance
from phoneworld.phone.disturbing import VARIATION, disturb, lift_overlay
from phoneworld.phone.gestures import Gestures
from phoneworld.phone.starting import Setups
from phoneworld.phone.system import arrived, system
from phoneworld.phone.tools import Tool
from phoneworld.phone.world import World
from phoneworld.state import Tables
from phoneworld.ui.display import Display, Photographs
from phoneworld.ui.widgets import Handler

STEP_MS = 2000
"""How far an action moves the clock, and so does a `wait` that names no time."""


def duration(action: Action) -> int:
    """How far the action moves the clock, in milliseconds."""
    return action.ms if action.type == "wait" and action.ms is not None else STEP_MS


class Painter(Protocol):
    def paint(self, display: Display, out: Pixels | None = None) -> Pixels: ...

    def close(self) -> None: ...


class Moment(NamedTuple):
    """All that changes during an episode."""

    desk: Desk
    tables: Tables
    elapsed_ms: int


class Phone:
    remembers = False
    """Keeps every screen until the next reset, for the audit, which goes over the same ground again and again."""
    pack: Photographs | None = None
    """The photographs that painters show in place of drawn pictures."""

    def __init__(
        self,
        apps: Sequence[App[Any]],
        size: tuple[int, int],
        painter: Painter,
        locale: Locale,
        varied: bool = False,
        disturbances: Sequence[Disturbance] = (),
    ) -> None:
        """`disturbances` are those of `lifelike`. A phone that is `varied` has variation's own besides."""
        self.apps: dict[str, App[Any]] = {app.id: app for app in (*apps, system)}
        self.size, self.painter = size, painter
        self.disturbances = tuple(disturbances)
        self._disturbances = (*disturbances, *(VARIATION if varied else ()))
        self._setups = Setups(self.apps.values())
        self._notes = {key: note for app in apps for key, note in app.notes.items()}
        min_height = max((app.min_height for app in apps), default=0)
        self._power_on(World(0, locale, varied, size_in_dp(size, min_height)))

    def _power_on(self, world: World) -> None:
        self.world, self.look = world, variation.look_of(world)
        world.app_names = {id: app.name for id, app in self.apps.items()}
        self.context = Context(world, self.apps, Desk({SYSTEM: (Entry(system.home),)}))
        self._shown: tuple[tuple[Any, ...], Display] | None = None
        self._last_shown: tuple[Desk, Tables, int] | None = None
        self._earlier: dict[Hashable, list[tuple[tuple[Any, ...], Display]]] = {}

    def reset(self, seed: int, prepare: Callable[[World], None] | None = None) -> None:
        """A new world, with every app's starting state, showing the launcher. `prepare` runs before the setups."""
        self._power_on(World(seed, self.world.locale, self.world.variation, self.world.screen))
        if prepare:
            prepare(self.world)
            self._setups.run_all(self.world)
        else:
            self._setups.begin(self.world)

    def launch(self, app: App[Any], start: Handler | None = None) -> None:
        """Opens the app in which an episode starts and runs `start` in it, with whatever disturbs a launch."""
        ctx, before = self.context, self.desk
        ctx.open_app(app)
        if start:
            ctx.run(start)
        if ctx.entry.screen.app is not system and not ctx.desk.toast:
            disturb(self.disturbances, ctx, None, before, self.world.state.tables)

    @property
    def desk(self) -> Desk:
        return self.context.desk

    @property
    def package(self) -> str:
        return self.apps[self.desk.front].package

    @property
    def loading(self) -> bool:
        return self.desk.top.ready_ms > self.world.elapsed_ms

    @property
    def moment(self) -> Moment:
        return Moment(self.context.desk, self.world.state.tables, self.world.elapsed_ms)

    @moment.setter
    def moment(self, moment: Moment) -> None:
        self.context.desk, self.world.state.tables, self.world.elapsed_ms = moment

    def perform(self, action: Action) -> None:
        ctx, world, before = self.context, self.world, self.moment
        seen, known = self.display(), arrived(ctx)
        if ctx.desk.toast or ctx.desk.banner != -1 or ctx.desk.unexplained:
            ctx.desk = ctx.desk._replace(toast="", banner=-1, unexplained=False)
        untouched = ctx.desk
        lift_overlay(ctx, action, seen)
        met = ctx.desk

        def display() -> Display:
            # A touch lands on what the agent saw, with any banner still on it. Keys reach a field under a banner.
            is_as_seen = ctx.desk is untouched and world.state.tables is before.tables
            return seen if is_as_seen and action.x is not None else self.display()

        try:
            Gestures(ctx, display).perform(action)
        except BadAction:
            self.moment = before
            raise
        world.elapsed_ms += duration(action)
        if self._disturbances:
            disturb(self._disturbances, ctx, action, met, before.tables)
        if fresh := [note for note in arrived(ctx) if note not in known]:
            ctx.desk = ctx.desk._replace(banner=fresh[-1].id)

    def call(self, tool: Tool, arguments: dict[str, Any]) -> str:
        """Runs a tool as if from its app's first screen, so that it can share effects with screens. Nothing opens."""
        before, app = self.moment, tool.app or system
        desk = Desk(self.desk.stacks).with_stack((Entry(app.home),), app.id)
        try:
            result = tool.call(Context(self.world, self.apps, desk), arguments)
        except BadAction:
            self.moment = before
            raise
        self.world.elapsed_ms += STEP_MS
        return result

    def display(self) -> Display:
        """The screen as it is now. It is laid out again only when something that it could show has changed."""
        world, desk, last = self.world, self.context.desk, self._last_shown
        if self._shown and last and last[0] is desk and last[1] is world.state.tables and last[2] == world.elapsed_ms:
            return self._shown[1]
        # Dicts compare without their order, which here says which app is in front.
        key = (
            world.elapsed_ms // (1 if desk.top.screen.ticks else 60_000),
            self.loading,
            tuple(desk.stacks),
            desk,
            world.state.tables,
        )
        if self._shown is None or self._shown[0] != key:
            self._shown = (key, self._recalled(key) if self.remembers else compose(world, self.apps, desk, self.look))
            self._shown[1].pack = self.pack
        self._last_shown = (desk, world.state.tables, world.elapsed_ms)
        return self._shown[1]

    def _recalled(self, key: tuple[Any, ...]) -> Display:
        top = self.desk.top
        alike = self._earlier.setdefault((top.screen, top.args, top.focus, *top.scrolls.values()), [])
        display = next((display for earlier, display in alike if earlier == key), None)
        if display is None:
            alike.append((key, display := compose(self.world, self.apps, self.desk, self.look)))
        return display

    def screenshot(self, out: Pixels | None = None) -> Pixels:
        return self.painter.paint(self.display(), out)

    def elements(self) -> list[Element]:
        return self.display().elements()

    def notes(self) -> dict[str, bool]:
        return {key: note(self.context) for key, note in self._notes.items()}

    def close(self) -> None:
        self.painter.close()
