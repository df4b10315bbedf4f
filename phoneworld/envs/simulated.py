"""Makes the env of a simulated phone: the entry point of every id but the real device's."""

import json
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from phoneworld.actions import Action
from phoneworld.catalog import (
    ALL,
    absolute,
    app_name,
    cross_templates,
    hard_templates,
    is_app_file,
    load_track,
    names_hard_tasks,
)
from phoneworld.disturbances.choosing import Lifelike, as_option, chosen_disturbances, fingerprint_of
from phoneworld.envs.env import Info, PhoneEnv
from phoneworld.envs.installing import AppSource, NoTasks, checked_sources, install
from phoneworld.envs.options import choice, flag, matching_ids, refuse_unknown, screen_size
from phoneworld.envs.snapshots import Snapshot, restore_snapshot
from phoneworld.errors import InputError
from phoneworld.language import LOCALES
from phoneworld.packs.pack import open_pack
from phoneworld.painters.raster import RasterPainter
from phoneworld.phone.app import App
from phoneworld.phone.phone import Painter, Phone
from phoneworld.tasks.engine.expert import ExpertStep
from phoneworld.tasks.engine.referee import TaskReferee
from phoneworld.tasks.engine.replays import PREFIX as REPLAY
from phoneworld.tasks.engine.task import Template
from phoneworld.version import VERSION


class SimulatedEnv(PhoneEnv):
    """The Gymnasium env of a simulated phone. `gym.make` and `phoneworld.make` give one as `env.unwrapped`.

    It pickles, in mid-episode too, when its apps are named by id, folder or file.
    """

    device: Phone
    referee: TaskReferee

    def __init__(
        self,
        apps: AppSource | Sequence[AppSource] | None = None,
        *,
        path: str | PathLike[str] | None = None,
        task: str | None = None,
        split: str = "all",
        locale: str | None = None,
        screen: tuple[int, int] | None = None,
        renderer: str = "raster",
        reward: str | None = None,
        variation: bool = False,
        lifelike: Lifelike = False,
        max_steps: int | None = None,
        render_mode: str | None = None,
        screenshot: bool = True,
        marks: bool = False,
        track: str | None = None,
        path_type: str | None = None,
        pictures: str | PathLike[str] | None = None,
        plain_instructions: bool = False,
        **unknown: object,
    ) -> None:
        """Makes a phone that holds `apps`, and beside them the app at `path`.

        `apps` lists app ids, imported apps' folders, apps' `.py` files and `App` objects, in any mix. With "all" among
        them, or with neither argument, the phone holds every built-in app, and episodes start on the launcher.
        `path` is one folder or `.py` file. A `.py` file is run, unless `path_type="folder"` allows only data there;
        `path_type="file"` allows only Python.

        `task` (ids or globs, joined by commas), `split` ("all", "train" or "test") and `track` choose the tasks.
        The hard tasks are offered only if `task` names them, as "hard.*" does.
        `locale` is "zh" or "en", `screen` is (width, height) in pixels, and `renderer` is "raster" or "browser".
        `reward` is "success" or "progress". `variation` lets the seed change the look and add pop-ups, and `max_steps`
        replaces each task's step limit. `screenshot=False` leaves the picture out of observations, and `marks=True`
        draws each control's index on it.

        `lifelike=True` includes `variation`, and adds the friction of a real phone: a payment PIN, logins, adverts and
        more. To choose among these or add your own, list names and `Disturbance` objects instead.

        `pictures` is the folder of a pack, whose photographs replace drawn pictures. It changes only pixels.
        `plain_instructions=True` gives each instruction in its template's own words, with no greeting or thanks.

        Raises `InputError` for an app or option that cannot be used.
        """
        self._arguments = {k: value for k, value in locals().items() if k not in ("self", "unknown", "__class__")}
        refuse_unknown(unknown, SimulatedEnv)
        sources = checked_sources((ALL if path is None else ()) if apps is None else apps)
        path = _checked_path(path, path_type)
        if not sources and path is None:
            what = "the app's .py file" if path_type == "file" else "the folder that import-trace wrote"
            raise InputError(f"there is no app to install; this env needs path=, {what}")
        # Absolute, so that a copy in another process or working folder finds the same apps.
        self._arguments |= {"apps": sources, "path": path}
        disturbances = chosen_disturbances(lifelike)
        variation = flag("variation", variation) or bool(disturbances)
        if isinstance(lifelike, Iterator):  # it has been used up
            self._arguments["lifelike"] = disturbances
        whole_phone = ALL in sources
        named, installed, separate, own_size, own_locale = install(sources, path)
        locale = own_locale if locale is None else locale
        size = screen_size(own_size if screen is None else screen)
        phone = Phone(
            installed, size, _painter(renderer, size), choice("locale", locale, LOCALES), variation, disturbances
        )
        choice("split", split, ("all", "train", "test"))
        on_track = None if track is None else load_track(track)
        if reward is None:
            reward = on_track.default_reward if on_track else "success"
        offered = [t for t in on_track.templates.values() if t.fits(named, installed)] if on_track else []
        if not on_track or task is not None:
            offered += [t for app in named for t in app.templates.values()] + (cross_templates() if whole_phone else [])
        if whole_phone and names_hard_tasks(task):
            offered += hard_templates()
        if isinstance(task, str) and task.startswith(REPLAY):
            offered += [t for app in named for t in app.replays.values()]
        wanted = set(matching_ids(list(_by_id(offered)), task) if offered else ())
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
        if disturbances:
            fingerprint["lifelike"] = fingerprint_of(disturbances)
        if pictures is not None:
            phone.pack = pack = open_pack(pictures)
            fingerprint["pictures"], self._arguments["pictures"] = pack.digest, Path(pictures).resolve()
        plain_instructions = flag("plain_instructions", plain_instructions)
        referee = TaskReferee(phone, templates, whole_phone, on_track, separate, plain_instructions)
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
            fingerprint=fingerprint
            | {f"app {app.id}": "+".join([app.version, *sorted(app.revisions)]) for app in installed},
        )
        self.options = {"locale": locale, "screen": list(size), "variation": bool(variation), "reward": reward}
        if disturbances:
            self.options["lifelike"] = as_option(disturbances)
        if pictures is not None:
            self.options["pictures"] = str(self._arguments["pictures"])
        if plain_instructions:
            self.options["plain_instructions"] = True
        if track is not None:
            self.options["track"] = track
        if max_steps is not None:
            self.options["max_steps"] = int(max_steps)
        listed = [source.id if isinstance(source, App) else str(source) for source in sources]
        if path is not None:
            self.options["path"] = str(path)
        # The env's id, or else the task's, tells the app of a phone that was made for just one.
        is_told = listed == [ALL] or (
            len(sources) == 1 and (apps == app_name(listed[0]) or isinstance(sources[0], App))
        )
        if listed and (path is not None or not is_told):
            self.options["apps"] = ALL if listed == [ALL] else listed

    def with_options(self, **options: Any) -> "SimulatedEnv":
        """Returns a new env with the arguments of this one, and `options` in place of some, as in `locale="en"`."""
        return SimulatedEnv(**self._arguments | options)

    def solution(self) -> Iterator[Action]:
        """Yields actions that win from the current state, ending with `finish`. Step each before taking the next.

        From the start they are the task's own solution. After other actions they first go back and undo mistakes. If
        it finds no way to win, the one action is a `finish` with the status "infeasible".
        """
        _ = self.episode  # raises before the first reset
        return self.referee.solution()

    def expert(self) -> Iterator[ExpertStep]:
        """Yields the steps of `solution`, each with its purpose and the move of the task's plan that it serves."""
        _ = self.episode
        return self.referee.expert()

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
        """Returns how a track counts the action: "gui", "tool", "command" or "user". None without a track."""
        return self.referee.route(action) if self.referee.track else None

    def info(self) -> Info:
        """Returns the `info` of the last reset or step. On a track it also has `scores`, as a JSON string."""
        return super().info() | ({"scores": json.dumps(self.verdict.scores)} if self.referee.track else {})

    def app_name(self, task: str) -> str:
        """Returns the shown name of the app in which the task with this id starts."""
        return self.device.world.tr(self.referee.templates[task].app.name)

    def split_of(self, task: str) -> str:
        """Returns the split of the task with this id: "train" or "test"."""
        return self.referee.templates[task].split

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"spec": self.spec, "_np_random": self._np_random, "_np_random_seed": self._np_random_seed}
        return _unpickled, (self._arguments, self._episode and self.snapshot(), self.action_space), state


def _unpickled(arguments: dict[str, Any], snapshot: Snapshot | None, action_space: Any) -> SimulatedEnv:
    env = SimulatedEnv(**arguments)
    env.action_space = action_space
    if snapshot:
        env.restore(snapshot)
    return env


def _checked_path(path: str | PathLike[str] | None, path_type: str | None) -> Path | None:
    choice("path_type", path_type, (None, "folder", "file"))
    if path is None:
        return None
    if not isinstance(path, str | PathLike):
        raise InputError(f"path is one folder or .py file, not {path!r:.80}; list several in apps=")
    if path_type == "folder" and is_app_file(path):
        raise InputError("is Python, which Imported-v0 never runs; use PhoneWorld/Built-v0", path)
    if path_type == "file" and not is_app_file(path):
        example = Path(path, "app.py")
        raise InputError(
            f"is not a .py file; name the app's own, such as {example}, or use PhoneWorld/Imported-v0", path
        )
    return absolute(path)


def _by_id(templates: Iterable[Template]) -> dict[str, Template]:
    found: dict[str, Template] = {}
    for template in templates:
        if (first := found.setdefault(template.id, template)) is not template:
            raise InputError(f"{first.app.id} and {template.app.id} both have a task {template.id}; rename one of them")
    return found


def _painter(renderer: str, size: tuple[int, int]) -> Painter:
    if choice("renderer", renderer, ("raster", "browser")) == "raster":
        return RasterPainter(size)
    from phoneworld.painters.browser import BrowserPainter

    return BrowserPainter(size)
