"""Installed apps: from a name to a package, and how to open it. adb cannot read names, so a table gives them."""

import re
import shlex
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from phoneworld.android.adb import Link
from phoneworld.errors import BadAction
from phoneworld.storage.files import read_json

_LISTED = re.compile(r"^package:(\S+)", re.MULTILINE)
_MAIN = ("-a", "android.intent.action.MAIN")
_HOME, _ICON = ("-c", "android.intent.category.HOME"), ("-c", "android.intent.category.LAUNCHER")
_AS_FROM_LAUNCHER = ("-f", "0x10200000")


@cache
def _known_names() -> dict[str, list[str]]:
    return dict(read_json(Path(__file__).parent / "data" / "app_names.json"))


def _key(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def known_packages(name: str) -> list[str]:
    return [package for package, names in _known_names().items() if _key(name) in map(_key, names)]


class Packages:
    def __init__(self, link: Link, names: Mapping[str, str]) -> None:
        self._link = link
        self.names = dict(names)
        """The user's own names, each with its package. They come before the table."""
        self._installed: list[str] = []
        self._launcher: str | None = None

    def resolve(self, name: str) -> str:
        found = self._matching(name)
        if not found:
            self._installed = _LISTED.findall(self._link.ask("pm", "list", "packages").text)
            found = self._matching(name)
        if not found:
            raise BadAction(f"no installed app is called {name!r}")
        if len(found) > 1:
            raise BadAction(f"{name!r} could be any of {', '.join(sorted(found)[:5])}; give the package")
        return found[0]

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
            return shlex.join(["am", "start", "-W", *_MAIN, *_ICON, *_AS_FROM_LAUNCHER, "-n", activity])
        # An app with several icons. This way is the second choice because it also turns auto-rotation on.
        return shlex.join(["monkey", "-p", package, *_ICON, "1"])

    def _activity(self, *intent: str) -> str:
        answer = self._link.ask("cmd", "package", "resolve-activity", "--brief", *_MAIN, *intent).text
        return answer.rpartition("\n")[2].strip()

    def _matching(self, name: str) -> list[str]:
        key = _key(name)
        own = [package for alias, package in self.names.items() if _key(alias) == key]
        exact = [package for package in self._installed if package.casefold() == key]
        for package in (*own, *exact, *known_packages(name)):
            if package in self._installed:
                return [package]
        return [package for package in self._installed if key in package.casefold().split(".")[1:]]
