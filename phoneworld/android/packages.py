"""Installed apps: from a name to a package, and how to open it. adb cannot read names, so a table gives them."""

import re
import shlex
from collections.abc import Mapping

from phoneworld.android.adb import Link
from phoneworld.android.errors import CommandFailed
from phoneworld.app_names import Names, distance, find_app, known_packages, name_key, name_keys, similar_packages
from phoneworld.errors import BadAction

_LISTED = re.compile(r"^package:(\S+)", re.MULTILINE)
_MAIN = ("-a", "android.intent.action.MAIN")
_HOME, _ICON = ("-c", "android.intent.category.HOME"), ("-c", "android.intent.category.LAUNCHER")
_AS_FROM_LAUNCHER = ("-f", "0x10200000")


class Packages:
    def __init__(self, link: Link, names: Mapping[str, str]) -> None:
        self._link = link
        self.names = dict(names)
        """The user's own names, each with its package. They come before the table."""
        self.served: dict[str, Names] = {}
        """What a served phone's apps are called, by the package that adb shows."""
        self._installed: list[str] = []
        self._launcher: str | None = None

    def resolve(self, name: str, *, similar: bool = False, sole: bool = False) -> str:
        """The installed package with this name. Of several makers' apps of one kind it takes the likeliest.

        With `similar`, one maker's app stands in for another's that is absent. With `sole`, nothing is left to guess.
        """
        found = self._matching(name, sole)
        if not found:
            self._installed = self._listed()
            found = self._matching(name, sole)
        if not found and similar:
            found = [package for package in similar_packages(name) if package in self._installed][:1]
        if not found:
            raise BadAction(f"no installed app is called {name!r}")
        if len(found) > 1:
            raise BadAction(f"{name!r} could be any of {', '.join(sorted(found)[:5])}; give the package")
        return found[0]

    def forget(self) -> None:
        """Between episodes, apps may have been installed or another user have taken the phone."""
        self._installed, self._launcher = [], None
        self._link.forget_user()

    def stop_command(self, package: str, clear_data: bool = False) -> str:
        return shlex.join([*(("pm", "clear") if clear_data else ("am", "force-stop")), *self._link.for_user, package])

    @property
    def launcher(self) -> str:
        if self._launcher is None:
            self._launcher = self._activity(*_HOME).partition("/")[0]
        return self._launcher

    def launch_command(self, package: str) -> str:
        activity = self._activity(*_ICON, package)
        if activity == "No activity found":
            raise BadAction(f"{package} has no screen to open")
        if activity.startswith(f"{package}/"):
            return shlex.join(
                ["am", "start", *self._link.for_user, "-W", *_MAIN, *_ICON, *_AS_FROM_LAUNCHER, "-n", activity]
            )
        # An app with several icons. This way is the second choice because it also turns auto-rotation on.
        # Unless told to press no system keys, it fails on a phone that has none.
        return shlex.join(["monkey", "-p", package, *_ICON, "--pct-syskeys", "0", "1"])

    def _activity(self, *intent: str) -> str:
        options = ("--brief", *self._link.for_user)
        answer = self._link.ask("cmd", "package", "resolve-activity", *options, *_MAIN, *intent).text
        return answer.rpartition("\n")[2].strip()

    def _listed(self) -> list[str]:
        said = self._link.ask("pm", "list", "packages", *self._link.for_user).text
        if not (listed := _LISTED.findall(said)):
            raise CommandFailed(f"{self._link.serial} did not list its apps: {said[:300]}")
        return listed

    def _matching(self, name: str, sole: bool) -> list[str]:
        keys = name_keys(name)
        own = [package for key in keys for alias, package in self.names.items() if name_key(alias) == key]
        exact = [package for package in self._installed if package.casefold() == name.strip().casefold()]
        for package in (*own, *exact):
            if package in self._installed:
                return [package]
        if self._installed and any(distance(name, app) for app in self.served.values()):
            return [find_app(name, self.served)]
        known = [package for package in known_packages(name) if package in self._installed]
        spelt = [package for package in self._installed if set(keys) & set(map(name_key, package.split(".")[1:]))]
        if not known:
            return spelt
        # "Notes" is com.example.notes sooner than Google Keep, but "Phone" is not the service com.android.phone.
        others = [package for package in spelt if not known_packages(package) and self._has_icon(package)]
        if sole:
            return known + others
        return others if len(others) == 1 and keys[-1] not in name_key(known[0]) else known[:1]

    def _has_icon(self, package: str) -> bool:
        return "/" in self._activity(*_ICON, package)
