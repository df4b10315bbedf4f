"""Takes tasks, resets and verdicts from the control API of `phoneworld adb-serve`."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from phoneworld.actions import Action
from phoneworld.android.device import AndroidDevice
from phoneworld.android.referee import unless_blocked
from phoneworld.app_names import Names
from phoneworld.device import Briefing
from phoneworld.envs.options import matching_ids
from phoneworld.errors import InputError
from phoneworld.verdict import Verdict
from phoneworld.web.connection import Connection

TOKEN_VARIABLE = "PHONEWORLD_CONTROL_TOKEN"
TIMEOUT = 60


class Control:
    """A client of the control API."""

    def __init__(self, url: str, token: str | None) -> None:
        self._url, self._token = url, token or os.environ.get(TOKEN_VARIABLE)
        if not self._token:
            raise InputError(f"control needs the token that adb-serve prints: give token=, or set {TOKEN_VARIABLE}")
        self._connection = Connection(url, self._token, TIMEOUT)

    def __reduce__(self) -> tuple[Any, ...]:
        return Control, (self._url, self._token)

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        return self._connection.call("GET" if body is None else "POST", path, body)

    @cached_property
    def phone(self) -> Any:
        return self.call("/phone")

    def serial(self) -> str:
        return str(self.phone["serial"])


class ServedReferee:
    def __init__(
        self, device: AndroidDevice, control: Control, pattern: str | None, allow_apps: Sequence[str] | None
    ) -> None:
        self._device, self._control, self._pattern, self._allow_apps = device, control, pattern, allow_apps

    @property
    def task_ids(self) -> Sequence[str]:
        return matching_ids(self._control.phone["tasks"], self._pattern)

    def begin(self, task_id: str, seed: int) -> Briefing:
        # The env waits with `sleep`, so its episodes need not depend on how fast the host is.
        episode = self._control.call("/reset", {"task": task_id, "seed": seed, "clock": "virtual"})
        apps, aliases = self._control.phone["apps"], self._control.phone.get("aliases", {})
        self._device.packages.served = {
            shown: Names(own, tuple(names), tuple(aliases.get(shown, ()))) for shown, (own, *names) in apps.items()
        }
        self._device.begin(self._allow_apps)
        return Briefing(episode["instruction"], episode["max_steps"])

    def reply(self, question: str) -> str:
        return str(self._control.call("/ask", {"text": question})["reply"])

    def judge(self, finish: Action | None) -> Verdict:
        if finish is None:
            told = self._control.call("/episode")["verdict"]
        else:
            told = self._control.call("/finish", {"text": finish.text, "status": finish.status})["verdict"]
        return unless_blocked(Verdict.from_dict(told), self._device)
