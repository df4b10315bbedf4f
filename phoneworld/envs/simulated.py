"""Makes the env of a simulated phone: the entry point of every id but the real device's."""

import json
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from phoneworld.actions import Action
from phoneworld.catalog import app_name, app_sources, cross_templates, load_app, load_track
from phoneworld.envs.env import Info, PhoneEnv
from phoneworld.envs.options import choice, flag, matching_ids, refuse_unknown, screen_size
from phoneworld.envs.snapshots import Snapshot, restore_snapshot
from phoneworld.errors import InputError
from phoneworld.language import LOCALES, Say
from phoneworld.painters.raster import RasterPainter
from phoneworld.phone.app import App
from phoneworld.phone.phone import Painter, Phone
from phoneworld.tasks.engine.referee import TaskReferee
from phoneworld.version import VERSION

DEFAULT_SCREEN = (720, 1600)


class NoTasks(InputError):
    """The app, or the chosen split of it, has no task to set."""


class SimulatedEnv(PhoneEnv):
    """A `PhoneEnv` on a simulated phone. It adds its construction from options, tracks and pickling."""

    device: Phone
    referee: TaskReferee

    def __init__(
        self,
        apps: str | Sequence[str | App[Any]] | None = None,
        *,
        path: str | PathLike[str] | None = None,
        task: str | None = None,
        split: str = "all",
        locale: str | None = None,
        screen: tuple[int, int] | None = None,
        renderer: str = "raster",
        reward: str | None = None,
        variation: bool = False,
        max_steps: int | None = None,
        render_mode: str | None = None,
        screenshot: bool = True,
        marks: bool = False,
        track: str | None = None,
        **unknown: object,
    ) -> None:
        """The phone holds `apps`, and beside them the imported app at `path`.

        With `apps="all"`, or with neither, it holds every written app, and episodes start on the launcher.
        """
        self._arguments = {k: value for k, value in locals().items() if k not in ("self", "unknown", "__class__")}
        refuse_unknown(unknown, SimulatedEnv)
        whole_phone = apps == "all" or (apps is None and path is None)
        chosen = list(app_sources()) if whole_phone else [apps] if isinstance(apps, str) else list(apps or ())
        named, own_size, own_locale = _named(chosen, path)
        locale = own_locale if locale is None else locale
        installed = _with_needs(named)
        size = screen_size(own_size if screen is None else screen)
        phone = Phone(
            installed, size, _painter(renderer, size), choice("locale", locale, LOCALES), flag("variation", variation)
        )
        choice("split", split, ("all", "train", "test"))
        on_track = None if track is None else load_track(track)
        if reward is None:
            reward = on_track.default_reward if on_track else "success"
        offered = [t for t in on_track.templates.values() if t.fits(named, installed)] if on_track else []
        if not on_track or task is not None:
            offered += [t for app in named for t in app.templates.values()] + (cross_templates() if whole_phone else [])
        wanted = set(matching_ids([t.id for t in offered], task) if offered else ())
        templates = {t.id: t for t in offered if t.id in wanted and split in ("all", t.split)}
        if not templates and task is not None and offered:
            raise InputError(f"no task matches {task!r} in the {split} split")
        if not templates:
            where = f" in the {split} split" * (split != "all") + f" on the {track} track" * bool(track)
            raise NoTasks(f"has no tasks{where}", path or installed[0].id)
        fingerprint = {
            "phoneworld": VERSION,
            "locale": locale,
            "screen": "{}x{}".format(*size),
            "variation": str(bool(variation)),
        } | ({"track": track} if track else {})
        referee = TaskReferee(phone, templates, whole_phone, on_track)
        super().__init__(
            phone,
            referee,
            tools=list(referee.tools.values()) if on_track else None,
            rewards=on_track.rewards if on_track else (),
            reward=reward,
            max_steps=max_steps,
            render_mode=render_mode,
            screenshot=screenshot,
            marks=marks,
            apps=[app.id for app in installed if not app.host],
            fingerprint=fingerprint | {f"app {app.id}": app.version for app in installed},
        )
        self.options = {"locale": locale, "screen": list(size), "variation": bool(variation), "reward": reward}
        if track is not None:
            self.options["track"] = track
        if max_steps is not None:
            self.options["max_steps"] = int(max_steps)
        if (path is not None and chosen) or (len(chosen) > 1 and not whole_phone):
            self.options["apps"] = "all" if whole_phone else [app.id for app in named[: len(chosen)]]
        if path is not None:
            self.options["path"] = self._arguments["path"] = str(Path(path).resolve())

    def with_options(self, **options: Any) -> "SimulatedEnv":
        """A new env like this one."""
        return SimulatedEnv(**self._arguments | options)

    def solution(self) -> Iterator[Action]:
        """Yields the actions of the task's own solution, ending with `finish`. Step each before taking the next."""
        _ = self.episode  # raises before the first reset
        return self.referee.solution()

    def snapshot(self) -> Snapshot:
        """Returns the whole episode as it stands, to `restore` here or in another env with the same options."""
        return Snapshot(self.fingerprint, self.episode, self.referee.witnessed, self.device.moment)

    def restore(self, snapshot: Snapshot) -> None:
        """Puts the episode back as it was in `snapshot`. Call `observe` for the observation.

        Raises `InputError` if the snapshot was taken under another `fingerprint`.
        """
        self._episode = restore_snapshot(self.referee, self._episode, self.fingerprint, snapshot)

    def _take(self, action: Action) -> str:
        return self.referee.take(action)

    def route(self, action: Action) -> str | None:
        return self.referee.route(action) if self.referee.track else None

    def info(self) -> Info:
        return super().info() | ({"scores": json.dumps(self.verdict.scores)} if self.referee.track else {})

    def app_name(self, task: str) -> str:
        return self.device.world.tr(self.referee.templates[task].app.name)

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"spec": self.spec, "_np_random": self._np_random, "_np_random_seed": self._np_random_seed}
        return _unpickled, (self._arguments, self._episode and self.snapshot(), self.action_space), state


def _unpickled(arguments: dict[str, Any], snapshot: Snapshot | None, action_space: Any) -> SimulatedEnv:
    env = SimulatedEnv(**arguments)
    env.action_space = action_space
    if snapshot:
        env.restore(snapshot)
    return env


def _named(
    apps: Sequence[str | App[Any]], path: str | PathLike[str] | None
) -> tuple[list[App[Any]], tuple[int, int], str]:
    """The apps, with the screen and the locale that they have unless others are asked for."""
    written = [load_app(app) if isinstance(app, str) else app for app in apps]
    if path is None:
        if not written:
            raise InputError("an imported app needs path=, the folder that import-trace wrote")
        return written, DEFAULT_SCREEN, "zh"
    from phoneworld.trace_importer.loading import load_imported

    imported, size = load_imported(Path(path))
    for app in _with_needs(written):
        if shared := _names(app) & _names(imported):
            way_out = "use PhoneWorld/Imported-v0, or list the other apps in apps="
            raise InputError(f"is called {min(shared)!r}, and so is the written app {app.id}; {way_out}", path)
    return [*written, imported], size, imported.spec.language


def _names(app: App[Any]) -> set[str]:
    """All that `open_app` and an instruction may call it."""
    names = (app.name.zh, app.name.en) if isinstance(app.name, Say) else (app.name,)
    return {name.casefold() for name in (app.id, app.package, *names) if name}


def _with_needs(named: list[App[Any]]) -> list[App[Any]]:
    installed = list(named)
    for app in installed:
        known = {other.id for other in installed}
        installed += [load_app(id) for id in dict.fromkeys(app.needs) if id not in known and app_name(id)]
    return installed


def _painter(renderer: str, size: tuple[int, int]) -> Painter:
    if choice("renderer", renderer, ("raster", "browser")) == "raster":
        return RasterPainter(size)
    from phoneworld.painters.browser import BrowserPainter

    return BrowserPainter(size)
