"""The packages of a served phone. Agents open an app by the package of the real one that it stands for."""

import re
from collections.abc import Sequence
from contextlib import suppress

from phoneworld.app_names import Names, find_app, real_packages
from phoneworld.errors import BadAction

_PACKAGE = re.compile(r"[^\s.]+(\.[^\s.]+)+")


class InstalledApps:
    def __init__(self, apps: Sequence[Names]) -> None:
        self.listed: dict[str, Names] = {}
        """By the package that `pm list packages` shows."""
        own = {app.package for app in apps}
        for app in apps:
            real = real_packages(app)
            free = [package for package in real if package not in own and package not in self.listed]
            self.listed[free[0] if free and app.package not in real else app.package] = app
        self.restart()

    def restart(self) -> None:
        self._shown = {app.package: package for package, app in self.listed.items()}

    def shown(self, own: str) -> str:
        """The package that adb shows for the device's own: the one by which the app was last started."""
        return self._shown.get(own, own)

    def note_start(self, package: str) -> None:
        """An agent that starts Google's Clock looks for Google's package in front."""
        if app := self.find(package):
            self._shown[app.package] = package

    def find(self, package: str) -> Names | None:
        """The app that has this package, or that stands for the real one that has it. Android knows no app by name."""
        if package in self.listed:
            return self.listed[package]
        with suppress(BadAction):
            app = self.listed[find_app(package, self.listed)]
            return app if package == app.package or (_PACKAGE.fullmatch(package) and package not in app.own) else None
        return None
