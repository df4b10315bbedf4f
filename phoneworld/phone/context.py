"""What a screen may read (`View`), and what an effect may do besides (`Context`)."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, ParamSpec, TypeVar

from phoneworld.language import Words
from phoneworld.phone.app import App, Screen
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.records import Event, Notification, Payment
from phoneworld.phone.world import World
from phoneworld.state import State
from phoneworld.ui.scrolling import TOP, Position
from phoneworld.ui.widgets import Handler

P = ParamSpec("P")
Value = TypeVar("Value")


class View:
    """What a screen's function gets as its first argument, to read the phone's state. It must change nothing.

    `view.state` holds the tables, `view.get` the screen's own values, and `view.world` the seed, language and clock.
    `view.apps` has the installed apps by id.
    """

    __slots__ = ("_entry", "apps", "desk", "world")

    def __init__(self, world: World, apps: Mapping[str, App[Any]], desk: Desk, entry: Entry | None = None) -> None:
        self.world, self.apps, self.desk, self._entry = world, apps, desk, entry

    @property
    def entry(self) -> Entry:
        """The open screen that is being built, with its arguments and values."""
        return self._entry or self.desk.top

    @property
    def state(self) -> State:
        """The tables of every app, as in `view.state.all(Order)`."""
        return self.world.state

    @property
    def now(self) -> datetime:
        """The time on the virtual clock, to the minute."""
        return self.world.now

    def tr(self, words: Words) -> str:
        """Returns the words in the episode's language. A plain string comes back as it is."""
        return self.world.tr(words)

    def get(self, key: str, default: Value) -> Value:
        """Returns this screen's value `key`, or `default`: a field's text, or what `Set` or `Pick` put there."""
        value: Value = self.entry.values.get(key, default)
        return value

    def scrolled(self, key: str = "list") -> Position:
        """Returns where the list with this `key` stands: its first row on screen, and the dp of it that are hidden."""
        return self.entry.scrolls.get(key, TOP)


class Context(View):
    """What an effect gets as its first argument: a `View` that can also change tables and move between screens.

    Its entry is always the screen on top, so after `go` or `back`, `set` and `get` reach the new one.
    """

    __slots__ = ()

    def run(self, handler: Handler) -> None:
        """Does what a tap on a control with this handler would do, as in `ctx.run(Go(cart))`."""
        if isinstance(handler.target, Screen):
            self.go(handler.target, *handler.args)
        elif handler.target is not None:
            handler.target(self, *handler.args)

    def set(self, /, **values: Any) -> None:
        """Sets values of the screen on top, as in `ctx.set(tab="orders")`. They last until it is closed."""
        self.desk = self.desk.with_top(values={**self.entry.values, **values})

    def focus(self, key: str | None) -> None:
        """Focuses the field with this `key`, or with None hides the keyboard."""
        if key != self.entry.focus:
            self.desk = self.desk.with_top(focus=key)._replace(keyboard="letters")

    def scroll(self, key: str, row: int = 0, offset: float = 0) -> None:
        """Scrolls the list with this `key` so that `row` is at the top, with `offset` dp of it hidden."""
        self.desk = self.desk.with_top(scrolls={**self.entry.scrolls, key: (row, offset)})

    def go(self, screen: Screen[P], *args: P.args, **_: P.kwargs) -> None:
        """Opens `screen` with these arguments. Another app's opens on this app's stack, so that Back returns here."""
        self.focus(None)
        self.desk = self.desk.with_stack((*self.desk.stack, Entry(screen, args, focus=screen.focus)))
        if screen.on_open:
            screen.on_open(self, *args)

    def swap(self, screen: Screen[P], *args: P.args, **_: P.kwargs) -> None:
        """Opens `screen` with these arguments in place of this one. The app's first screen stays under it."""
        if len(self.desk.stack) > 1:
            self.back()
        if (self.entry.screen, self.entry.args) != (screen, args):
            self.go(screen, *args, **_)

    def back(self) -> None:
        """Closes the screen on top. On an app's first screen it shows the launcher."""
        if len(self.desk.stack) > 1:
            self.desk = self.desk.with_stack(self.desk.stack[:-1])
        else:
            self.go_home()

    def close(self, *screens: Screen[...]) -> None:
        """Goes back until the top is neither one of `screens` nor a layer, as when a checkout is over."""
        while len(self.desk.stack) > 1 and (self.entry.screen in screens or self.entry.screen.layer):
            self.back()

    def go_home(self) -> None:
        """Shows the launcher. Apps keep their stacks."""
        self.dismiss_system_screens()
        self.focus(None)
        self.desk = self.desk.with_stack(self.desk.stacks[SYSTEM][:1], SYSTEM)

    def open_app(self, app: App[Any]) -> None:
        """Brings `app` to the front as it was left, or starts it on its `home` screen."""
        self.dismiss_system_screens()
        stack = self.desk.stacks.get(app.id) or (Entry(app.home, focus=app.home.focus),)
        self.desk = self.desk.with_stack(stack, app.id)

    def close_app(self, app: App[Any]) -> None:
        """Forgets the open screens of `app`, and shows the launcher if it was in front. Its tables stay."""
        if self.desk.front == app.id:
            self.go_home()
        self.desk = self.desk.without(app.id)

    def dismiss_system_screens(self) -> None:
        """Closes any of the phone's own screens that are on top, such as the share sheet or a pop-up."""
        while len(self.desk.stack) > 1 and self.entry.screen.app.id == SYSTEM:
            self.back()

    def toast(self, words: Words) -> None:
        """Shows a short message, until the next action."""
        self.desk = self.desk._replace(toast=self.tr(words))

    def copy(self, text: str) -> None:
        """Puts `text` on the clipboard."""
        self.desk = self.desk._replace(clipboard=text)

    def flag_unexplained(self) -> None:
        """Marks this step as one that no recording explains, which an imported app reports in `info["unexplained"]`."""
        self.desk = self.desk._replace(unexplained=True)

    def notify(self, title: Words, text: Words, opens: Handler, after_minutes: int = 0) -> None:
        """Posts a notification with this `title` and `text`, now or `after_minutes` on the virtual clock.

        `opens` is the `Go` that a tap on it follows. That screen's app is shown as the sender.
        """
        screen, at = opens.target, self.now + timedelta(minutes=after_minutes)
        title, text = self.tr(title), self.tr(text)
        self.state.add(
            Notification(app=screen.app.id, title=title, text=text, at=at, screen=screen.name, args=opens.args)
        )

    def pay(self, payee: Words, title: Words, cents: int, method: str) -> Payment:
        """Takes `cents` from the wallet, or with a negative amount gives them back. Returns the new `Payment`.

        `payee` and `title` say who is paid and for what. `method` is "balance", "card" or "credit".
        """
        app, payee, title = self.entry.screen.app.id, self.tr(payee), self.tr(title)
        return self.state.add(Payment(app=app, payee=payee, title=title, cents=cents, method=method, at=self.now))

    def log(self, kind: str, subject: object) -> None:
        """Adds an `Event` for something that cannot be taken back, as in `ctx.log("review", order.id)`."""
        self.state.add(Event(app=self.entry.screen.app.id, kind=kind, subject=str(subject), at=self.now))
