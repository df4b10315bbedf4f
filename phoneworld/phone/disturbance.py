"""A disturbance is something that the phone does unasked, such as an advert, a login or a page that fails to load."""

from contextlib import suppress
from dataclasses import dataclass
from json import loads
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from phoneworld.actions import Action
from phoneworld.errors import BadAction
from phoneworld.language import Words
from phoneworld.phone.app import App
from phoneworld.phone.compositor import compose
from phoneworld.phone.context import Context, View
from phoneworld.phone.desk import SYSTEM, Desk, Entry, Interruption
from phoneworld.phone.gestures import Gestures
from phoneworld.phone.system import system
from phoneworld.phone.variation import look_of
from phoneworld.state import Change, Record, Tables, diff
from phoneworld.storage.forking import cached_property
from phoneworld.ui import Widget

if TYPE_CHECKING:
    from phoneworld.tasks.engine.plan import Move

HELD = "held action"
"""The key of the screen's value that keeps the action which a disturbance `holds`."""
SINCE = "shown since"
ANDROID_APPS = "com.android."


class Disturbed(Record, table="phone.disturbances", harmless=True, ledger=True):
    """The disturbance with this `name` began in an app, or has been `cleared` there."""

    name: str
    app: str
    cleared: bool = False


@dataclass(frozen=True)
class Turn:
    """What has just happened on the phone, for a disturbance's `trigger`.

    `view` reads the phone as it is now. `action` is the agent's, or None at the reset, and `before` is the desk that it
    was taken on.
    """

    view: View
    action: Action | None
    before: Desk
    _tables: tuple[Tables, Tables]

    @property
    def app(self) -> App[Any]:
        """The app in front."""
        return self.view.apps[self.view.desk.front]

    @property
    def online(self) -> bool:
        """Whether that app may have adverts, accounts and a server: all but Android's own, such as the clock."""
        return not self.app.package.startswith(ANDROID_APPS)

    @property
    def changes(self) -> list[Change]:
        """What the action has changed in the tables that verdicts count."""
        return diff(*self._tables)

    @property
    def launched(self) -> bool:
        """Whether the app in front has just been started, as opposed to resumed."""
        return self.view.desk.front not in self.before.stacks

    @property
    def calm(self) -> bool:
        """Whether an action has left an app's own screen in view, with no toast, pop-up or other disturbance."""
        desk = self.view.desk
        is_own = desk.top.screen.app.id != SYSTEM and not desk.top.screen.interrupts
        is_ready = desk.top.ready_ms <= self.view.world.elapsed_ms and not desk.toast
        return self.action is not None and is_own and is_ready and not self.before.top.screen.interrupts

    @property
    def opened(self) -> bool:
        """Whether it is `calm`, and the action has opened a new page that is not waiting for typing."""
        desk = self.view.desk
        if not self.calm or desk.top.screen.layer or desk.top.focus is not None:
            return False
        return all(entry[:2] != desk.top[:2] for entry in self.before.stacks.get(desk.front, ()))


class Disturbance:
    """Subclass it, set `name`, write `screen` and `recover`, and list an instance in an env's `lifelike`.

    An instance serves many episodes, so it keeps no state. Keep that in its screen's values, or in a `harmless` table.
    """

    name = ""
    """Names it in `lifelike`, in snapshots and in its random stream."""
    version = "1"
    """Change it when a seed comes to give another episode, so that old snapshots are refused."""
    chance = 0.1
    """How likely it is, each time that it could begin."""
    most: int | None = 1
    """How often it may begin in one episode. None is no limit."""
    steps = 1
    """What it adds to every task's step limit: enough to get past it, `most` times."""
    form: Literal["dialog", "page", "overlay"] = "dialog"
    """A dialog is drawn over the app, and a page in its place. An overlay leaves the app in use: any action but a tap
    on one of its own controls, whose effects are its methods, ends it and reaches the app."""
    dark = False
    """Asks for a white status bar over its page."""
    blocks = False
    """Until it is cleared, it returns whenever its app is in front, and the page under it does not count as open."""
    holds = False
    """The action that triggered it is taken back, and is carried out when it is cleared."""
    needs_user = False
    """Nothing but `ask_user` gets past it."""
    topic = ""
    """A regular expression for the words with which a question to the user names it. See `answer`."""
    thoughts: tuple[Words, ...] = ()
    """Ways to say what is in the way, one of which starts the expert's thought in training data."""

    def trigger(self, turn: Turn, rng: Random) -> bool:
        """Returns whether it begins now. It is asked at the reset and after each action, and must change nothing.

        By default it has its `chance` on each page that opens.
        """
        return turn.opened and rng.random() < self.chance

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        """Makes it happen. By default it calls `show`."""
        self.show(ctx)

    def screen(self, view: View, *args: Any) -> Widget:
        """Returns what it shows, as an app's screen does. `ACCENT` is the colour of the app under it."""
        raise NotImplementedError(f"{type(self).__name__} shows a screen, so it needs the method `screen`")

    def update(self, ctx: Context) -> None:
        """Runs after each action that leaves its screen on top, as to end a countdown."""

    def back(self, ctx: Context) -> None:
        """The effect of the Back key. By default it closes the screen or, if it `blocks`, leaves the app."""
        if self.blocks:
            ctx.go_home()
        else:
            ctx.back()

    def answer(self, ctx: Context) -> Words:
        """Returns the user's reply to a question about its `topic`, or to a plea to take over, while its screen shows.

        The user may act on `ctx` too. Such a question is not one to the task's user, so no verifier counts it.
        """
        return ""

    def recover(self, view: View) -> "Move | None":
        """Returns the expert's next move, and is asked again while its screen shows.

        None, the default, taps a control whose handler is `Back()`, or else presses Back.
        """
        return None

    def show(self, ctx: Context, *args: Any, focus: str | None = None) -> None:
        """Opens its screen with these arguments: numbers, strings and tuples of them. `focus` is a field's key."""
        # Not `go`, which would take the focus from a field of the app.
        entry = Entry(self.interruption, args, {SINCE: ctx.world.elapsed_ms}, focus=focus)
        ctx.desk = ctx.desk.with_stack((*ctx.desk.stack, entry))

    def shown_ms(self, view: View) -> int:
        """Returns for how long its screen has been open, on the virtual clock."""
        return view.world.elapsed_ms - view.get(SINCE, 0)

    def clear(self, ctx: Context) -> None:
        """The effect of getting past it: closes its screen, and carries out any action that it `holds`."""
        held = ctx.get(HELD, "")
        ctx.back()
        if self.blocks or held:
            ctx.state.add(Disturbed(name=self.name, app=ctx.desk.front, cleared=True))
        if held:
            with suppress(BadAction):  # the app's screen has changed meanwhile
                gestures = Gestures(ctx, lambda: compose(ctx.world, ctx.apps, ctx.desk, look_of(ctx.world)))
                gestures.perform(Action.parse(loads(held)))

    def _stream(self, turn: Turn) -> str:
        """Its own, so that adding or removing another disturbance changes none of its draws."""
        return f"disturbance:{self.name}:{turn.app.id}:{turn.view.world.elapsed_ms}"

    @cached_property
    def interruption(self) -> Interruption:
        """Its `Screen`."""

        def on_back(ctx: Context, *_: object) -> None:
            self.back(ctx)

        name, layer = f"disturbance.{self.name}", self.form != "page"
        return Interruption(
            system, name, self.screen, layer, None, self.dark, True, ticks=True, on_back=on_back, disturbance=self
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "interruption"}

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"
