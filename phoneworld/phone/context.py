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
        """The first row that a list shows, and how many dp of it are hidden."""
        return self.entry.scrolls.get(key, TOP)


class Context(View):
    """Its entry is always the screen on top, so after `go` or `back`, `set` and `get` reach the new one."""

    __slots__ = ()

    def run(self, handler: Handler) -> None:
        if isinstance(handler.target, Screen):
            self.go(handler.target, *handler.args)
        elif handler.target is not None:
            handler.target(self, *handler.args)

    def set(self, **values: Any) -> None:
        self.desk = self.desk.with_top(values={**self.entry.values, **values})

    def focus(self, key: str | None) -> None:
        """Focuses a field, or with None hides the keyboard."""
        if key != self.entry.focus:
            self.desk = self.desk.with_top(focus=key)._replace(keyboard="letters")

    def scroll(self, key: str, row: int = 0, offset: float = 0) -> None:
        self.desk = self.desk.with_top(scrolls={**self.entry.scrolls, key: (row, offset)})

    def go(self, screen: Screen[P], *args: P.args, **_: P.kwargs) -> None:
        """Opens a screen. One of another app opens on this app's stack, so that back returns here."""
        self.focus(None)
        self.desk = self.desk.with_stack((*self.desk.stack, Entry(screen, args, focus=screen.focus)))
        if screen.on_open:
            screen.on_open(self, *args)

    def swap(self, screen: Screen[P], *args: P.args, **_: P.kwargs) -> None:
        """Opens a screen in place of this one. The app's first screen stays under it."""
        if len(self.desk.stack) > 1:
            self.back()
        if (self.entry.screen, self.entry.args) != (screen, args):
            self.go(screen, *args, **_)

    def back(self) -> None:
        if len(self.desk.stack) > 1:
            self.desk = self.desk.with_stack(self.desk.stack[:-1])
        else:
            self.go_home()

    def close(self, *screens: Screen[...]) -> None:
        """Goes back past these screens, and any layers, as when a checkout is over."""
        while len(self.desk.stack) > 1 and (self.entry.screen in screens or self.entry.screen.layer):
            self.back()

    def go_home(self) -> None:
        """Shows the launcher. Apps keep their stacks."""
        self.dismiss_system_screens()
        self.focus(None)
        self.desk = self.desk.with_stack(self.desk.stacks[SYSTEM][:1], SYSTEM)

    def open_app(self, app: App[Any]) -> None:
        """Brings an app to the front as it was left, or starts it."""
        self.dismiss_system_screens()
        stack = self.desk.stacks.get(app.id) or (Entry(app.home, focus=app.home.focus),)
        self.desk = self.desk.with_stack(stack, app.id)

    def close_app(self, app: App[Any]) -> None:
        if self.desk.front == app.id:
            self.go_home()
        self.desk = self.desk.without(app.id)

    def dismiss_system_screens(self) -> None:
        while len(self.desk.stack) > 1 and self.entry.screen.app.id == SYSTEM:
            self.back()

    def toast(self, words: Words) -> None:
        self.desk = self.desk._replace(toast=self.tr(words))

    def copy(self, text: str) -> None:
        self.desk = self.desk._replace(clipboard=text)

    def flag_unexplained(self) -> None:
        self.desk = self.desk._replace(unexplained=True)

    def notify(self, title: Words, text: Words, opens: Handler, after_minutes: int = 0) -> None:
        """Posts a notification. `opens` is a `Go`, whose screen's app is the sender."""
        screen, at = opens.target, self.now + timedelta(minutes=after_minutes)
        title, text = self.tr(title), self.tr(text)
        self.state.add(
            Notification(app=screen.app.id, title=title, text=text, at=at, screen=screen.name, args=opens.args)
        )

    def pay(self, payee: Words, title: Words, cents: int, method: str) -> Payment:
        """Takes money from the wallet, or with a negative amount gives it back."""
        app, payee, title = self.entry.screen.app.id, self.tr(payee), self.tr(title)
        return self.state.add(Payment(app=app, payee=payee, title=title, cents=cents, method=method, at=self.now))

    def log(self, kind: str, subject: object) -> None:
        """Records something that cannot be taken back."""
        self.state.add(Event(app=self.entry.screen.app.id, kind=kind, subject=str(subject), at=self.now))
