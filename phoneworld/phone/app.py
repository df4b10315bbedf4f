"""An app is a state machine: named screens, each a pure function from state to widgets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from phoneworld.actions import Action
from phoneworld.app_names import Names, distance, find_app
from phoneworld.language import LOCALES, Locale, Say, Words
from phoneworld.storage.origins import current_origin
from phoneworld.ui import Style, Widget
from phoneworld.ui.style import USUAL

if TYPE_CHECKING:
    from phoneworld.phone.context import Context, View
    from phoneworld.phone.world import World
    from phoneworld.tasks.engine.task import Template

P = ParamSpec("P")
Content = TypeVar("Content")
MIN_HEIGHT = 640
"""In dp. A page needs this much for its bars, its content and the keyboard."""


@dataclass(frozen=True, eq=False, repr=False)
class Screen(Generic[P]):
    """A page or dialog of an app, as `@app.screen` returns it. Open it with `Go(screen, *args)`.

    `build` is the decorated function, and `name` is that function's name. The other fields are the arguments of
    `App.screen_with`.
    """

    app: "App[Any]"
    name: str
    build: Callable[Concatenate["View", P], Widget]
    layer: bool = False
    focus: str | None = None
    dark: bool = False
    interrupts: bool = False
    on_open: Callable[..., None] | None = None
    ticks: bool = False
    on_back: Callable[..., None] | None = None

    def __repr__(self) -> str:
        return f"{self.app.id}.{self.name}"


class App(Generic[Content]):
    """An app: its screens, its starting state and its task templates.

    Make one with `shop = App("shop", "Shop")`, and add screens with `@shop.screen`, starting rows with `@shop.setup`
    and tasks with `@template(shop, ...)`. It needs a screen named `home`.
    """

    def __init__(
        self,
        id: str,
        name: Words,
        *,
        package: str = "",
        icon: str = "apps",
        color: str = "#3b82f6",
        content: Callable[[int], Content] | None = None,
        system_bars: bool = True,
        version: str = "1",
        needs: tuple[str, ...] = (),
        host: str | None = None,
        colors: Mapping[str, str] | None = None,
        locale: Locale | None = None,
        aliases: Sequence[Words] = (),
        style: Style = USUAL,
    ) -> None:
        """`id` starts the ids of its tasks, and `name` is shown to the user: a string, or a `Say` in both languages.

        `package` is its Android package, by default `world.phone.<id>`. `icon` names a Material Design icon, and
        `color` is its accent colour. `content` takes a seed and returns the read-only content, such as a shop's
        products; it runs at every reset, so keep it lazy. `colors` replaces shared colours on all its screens, those of
        features too: `{PAPER: "#f6f3e8", RED: "#b8552e"}` gives cream pages and brown prices. `style` gives
        them the app's type, density, cards and icons.

        With `system_bars=False` the phone draws no status bar, gesture bar or keyboard over the app, and swipes from
        the edges go to the app. `needs` lists the ids of apps to install beside this one. A mini-app names the id of
        its `host`, and opens only inside it. Change `version` when a seed comes to give another episode, so that old
        rollouts are not replayed on it.

        An app that is written in one language names it in `locale`, "zh" or "en". That is then its envs' default, and
        the only one that is audited.

        `aliases` are other names that `open_app` takes, such as a nickname or another package. An app with the name or
        package of a well-known one also answers to that app's usual names, as "哔哩哔哩" does to "B站".
        """
        if locale not in (None, *LOCALES):
            raise ValueError(f'locale is "zh" or "en", not {locale!r}')
        if not isinstance(style, Style):
            raise ValueError(f"style is a phoneworld.ui.Style, not {style!r}")
        self.style = style
        self.locale, self.aliases = locale, _flattened(aliases)
        self.id, self.icon, self.color, self.system_bars = id, icon, color, system_bars
        self.name = Say(name, name) if isinstance(name, str) else name
        self.version, self.host, self.needs = version, host, (*needs, host) if host else needs
        self.package = package or f"world.phone.{id}"
        self.colors = tuple((colors or {}).items())
        self.origin = current_origin()
        """The line of source that made it."""
        self.screens: dict[str, Screen[...]] = {}
        self._defaults: set[str] = set()
        self.intercept: Callable[[Context, Action], bool] | None = None
        """Sees each action while the app is in front, and returns True if it has dealt with it."""
        self.notes: dict[str, Callable[[View], bool]] = {}
        """Keys that the app adds to the `info` of every step, whichever app is in front."""
        self.min_height: float = MIN_HEIGHT
        """The lowest screen, in dp, on which its pages fit. A wide screen is scaled until it is this high."""
        self.templates: dict[str, Template] = {}
        self.replays: dict[str, Template] = {}
        """The worlds of the recordings that it was built from."""
        self.setups: list[Callable[[World], None]] = []
        self.backlogs: list[Callable[[World], None]] = []
        self.revisions: set[str] = set() if style == USUAL else {"styled"}
        """What has changed its episodes since the first release, such as a backlog. The fingerprint covers it."""
        # The rollouts of a group share a seed, and so share one content.
        self.make_content = lru_cache(maxsize=8)(content) if content else None

    def __repr__(self) -> str:
        return f"App({self.id!r})"

    @property
    def home(self) -> Screen[...]:
        """The screen named `home`, on which the app opens."""
        return self.screens["home"]

    def content(self, world: "World") -> Content:
        """Returns what the `content` function makes for this world's seed. It is made once, on first use."""
        content: Content | None = world.contents.get(self.id)
        if content is None:
            assert self.make_content is not None, f"{self} has no content"
            content = world.contents[self.id] = self.make_content(world.seed)
        return content

    def setup(self, function: Callable[["World"], None]) -> Callable[["World"], None]:
        """A decorator for a function that takes the `World` and adds the app's starting rows, at every reset."""
        self.setups.append(function)
        return function

    def backlog(self, function: Callable[["World"], None]) -> Callable[["World"], None]:
        """Like `setup`, for the rows that only make lists long, such as old orders. It runs after every app's setups.

        So rows that are added here, from a random stream of their own, change no other starting row and no id.
        """
        self.backlogs.append(function)
        self.revisions.add("backlog")
        return function

    def screen(self, build: Callable[Concatenate["View", P], Widget]) -> Screen[P]:
        """A decorator that makes a page of a function `(view, *args) -> Widget`. Returns the `Screen`.

        The function's name is the screen's. Its arguments must be plain: numbers, strings and tuples of them.
        """
        return self.screen_with()(build)

    def layer(self, build: Callable[Concatenate["View", P], Widget]) -> Screen[P]:
        """Like `screen`, for a dialog or sheet, which is drawn over the screen that opened it."""
        return self.screen_with(layer=True)(build)

    def screen_with(
        self,
        *,
        layer: bool = False,
        focus: str | None = None,
        dark: bool = False,
        interrupts: bool = False,
        on_open: Callable[..., None] | None = None,
        ticks: bool = False,
        name: str = "",
        default: bool = False,
        on_back: Callable[..., None] | None = None,
    ) -> Callable[[Callable[Concatenate["View", P], Widget]], Screen[P]]:
        """Returns a decorator like `screen`, with options: `@app.screen_with(focus="query")`.

        `layer` makes it a dialog or sheet. `focus` is the key of a field to focus on opening, and `dark` asks for a
        white status bar. A screen that `interrupts` is a pop-up, which the phone may raise at any moment under
        `variation`. `on_open` is an effect that gets a `Context` and the screen's arguments; it should change only
        harmless tables. Set `ticks` if the screen shows seconds (`world.elapsed_ms`): others are rebuilt for the clock
        once a minute. `on_back` is an effect like `on_open` that runs in place of the Back key, as to end a selection;
        it calls `ctx.back()` when the screen should close.

        The screen has its function's name, or `name`. A feature's screen is a `default`, which gives way to one of the
        same name that the app defines, before or after.
        """

        def register(build: Callable[Concatenate["View", P], Widget]) -> Screen[P]:
            own = name or build.__name__
            if own in self.screens and default and own not in self._defaults:
                return cast("Screen[P]", self.screens[own])
            if own in self.screens and (default or own not in self._defaults):
                raise ValueError(f"{self.id} already has a screen named {own}")
            (self._defaults.add if default else self._defaults.discard)(own)
            screen = Screen(self, own, build, layer or interrupts, focus, dark, interrupts, on_open, ticks, on_back)
            self.screens[own] = screen
            return screen

        return register

    def answers_to(self, name: str) -> bool:
        """Returns whether `open_app` with this name opens the app, where no other fits it better. No mini-app does."""
        return not self.host and distance(name, all_names(self)) is not None


def _flattened(aliases: Sequence[Words]) -> tuple[str, ...]:
    listed = (aliases,) if isinstance(aliases, str) else aliases
    names = tuple(name for alias in listed for name in (alias if isinstance(alias, Say) else (alias,)))
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise ValueError(f"aliases is a list of names, not {aliases!r}")
    return names


def app_called(name: str, apps: Iterable[App[Any]]) -> App[Any]:
    """The one of `apps` that `open_app` opens by this name. Raises `BadAction` if there is none, or it could be two."""
    openable, plain = [app for app in apps if not app.host], plain_name(name)
    exact = next((app for app in openable if plain in names_of(app)), None)
    return exact or find_app(name, {app: all_names(app) for app in openable})


def all_names(app: App[Any]) -> Names:
    return Names(app.package, (*app.name, app.id), app.aliases)


def names_of(app: App[Any]) -> set[str]:
    """Its id, its package and its name in each language, as `plain_name` spells them."""
    return {plain_name(own) for own in (app.id, app.package, *app.name)}


def plain_name(name: str) -> str:
    return "".join(name.casefold().split())
