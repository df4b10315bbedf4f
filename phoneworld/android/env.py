"""`PhoneWorld/Device-v0`: the env of an Android phone or emulator, and a vector env of several."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import gymnasium as gym

from phoneworld.actions import MAX_WAIT_MS, Action
from phoneworld.android.adb import AdbServer, Link
from phoneworld.android.checkers import Checker
from phoneworld.android.device import AndroidDevice
from phoneworld.android.guard import Consent
from phoneworld.android.referee import CheckingReferee
from phoneworld.android.served_referee import Control, ServedReferee
from phoneworld.android.task_file import DeviceTask, read_tasks
from phoneworld.device import Referee
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.options import choice, flag, matching_ids, refuse_unknown, screen_size
from phoneworld.errors import InputError
from phoneworld.storage.files import validate

SETTLE_SECONDS = 5.0
TIMEOUT_SECONDS = 30.0
LONGEST_REAL_WAIT_MS = 60_000


class DeviceEnv(PhoneEnv):
    """A `PhoneEnv` on a phone that adb reaches. Making it connects to nothing."""

    device: AndroidDevice

    def __init__(
        self,
        serial: str | None = None,
        instruction: str | None = None,
        *,
        tasks: str | PathLike[str] | None = None,
        control: str | None = None,
        token: str | None = None,
        task: str | None = None,
        split: str = "all",
        app: str | None = None,
        checker: Checker | Sequence[Checker] = (),
        guard: bool | Consent = True,
        allow_apps: Sequence[str] | None = None,
        allow_controls: Sequence[str] = (),
        clear_data: bool = False,
        app_names: Mapping[str, str] | None = None,
        screen: tuple[int, int] = (720, 1600),
        settle: float | None = None,
        timeout: float = TIMEOUT_SECONDS,
        adb_port: int | None = None,
        reward: str = "success",
        max_steps: int | None = None,
        render_mode: str | None = None,
        screenshot: bool = True,
        marks: bool = False,
        **unknown: object,
    ) -> None:
        refuse_unknown(unknown, DeviceEnv)
        if token is not None and control is None:
            raise InputError("token= is that of adb-serve's control API, so it needs control=")
        if sum(source is not None for source in (instruction, tasks, control)) != 1:
            raise InputError("give one of instruction=, tasks= (a task file) and control= (the address of adb-serve)")
        checkers: list[Any] = list(checker) if isinstance(checker, list | tuple) else [checker]
        if not all(map(callable, checkers)):
            raise InputError(f"a checker is a function of the episode, not {checker!r}")
        if allow_controls and guard is False:
            raise InputError("allow_controls spares the guard's questions, so it has no effect with the guard off")
        allowed = [allow_apps] if isinstance(allow_apps, str) else allow_apps
        served = self._served = None if control is None else Control(control, token)
        # A served phone is at rest as soon as it has answered, and its waits cost no time.
        settle = (0 if served else SETTLE_SECONDS) if settle is None else settle
        device = AndroidDevice(
            Link(
                AdbServer(adb_port), serial or (served.serial if served else None), _seconds("timeout", timeout, 0.01)
            ),
            screen_size(screen),
            settle=_seconds("settle", settle, 0),
            max_wait_ms=MAX_WAIT_MS if served else LONGEST_REAL_WAIT_MS,
            guard=guard,
            allow_controls=[allow_controls] if isinstance(allow_controls, str) else list(allow_controls),
            app_names=app_names or {},
        )
        referee: Referee
        if served is None:
            chosen = _tasks(instruction, tasks, task, choice("split", split, ("all", "train", "test")), app, allowed)
            if clear_data and not any(each.app for each in chosen.values()):
                raise InputError("clear_data wipes the app on which a task starts, and no task names an app; give app=")
            referee = CheckingReferee(device, chosen, checkers, flag("clear_data", clear_data))
        elif checkers or app or clear_data or split != "all":
            raise InputError("with control=, adb-serve decides the app, the split, the reset and the verdict")
        else:
            referee = ServedReferee(device, served, task, allowed)
        super().__init__(
            device,
            referee,
            reward=reward,
            max_steps=max_steps,
            render_mode=render_mode,
            screenshot=screenshot,
            marks=marks,
            apps=[*filter(None, [app]), *(allowed or ())],
        )

    def begin(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        super().begin(seed, options)
        self._hear(self.episode.instruction)

    def _take(self, action: Action) -> str:
        reply = super()._take(action)
        self._hear(reply, action.text or "")
        return reply

    def _hear(self, text: str, question: str = "") -> None:
        # A served phone's tasks are fictional.
        if self._served is None:
            self.device.passwords.hear(text, question)

    @property
    def fingerprint(self) -> dict[str, str]:
        """What identifies this env in a run's record.

        It includes a served phone's fingerprint, which decides the episodes.
        """
        served = self._served.phone["fingerprint"] if self._served else {}
        return self._fingerprint | {f"served {name}": value for name, value in served.items()}

    @fingerprint.setter
    def fingerprint(self, value: dict[str, str]) -> None:
        self._fingerprint = value


def make_device_vector(phones: Sequence[str | Mapping[str, Any]], **options: Any) -> gym.vector.AsyncVectorEnv:
    """Returns a Gymnasium vector env of `PhoneWorld/Device-v0`, with one worker process for each phone.

    Each of `phones` is an adb serial such as "emulator-5554", or a dict of that phone's own env options. `options` are
    the env options that all share.
    """
    own = [{"serial": phone} if isinstance(phone, str) else dict(phone) for phone in phones]
    names = {phone.get("serial") or phone.get("control") for phone in own}
    if isinstance(phones, str) or not own or len(names) < len(own):
        raise InputError("a vector env needs a list of different phones")
    makers = [partial(gym.make, "phoneworld:PhoneWorld/Device-v0", **options | phone) for phone in own]
    return gym.vector.AsyncVectorEnv(makers)


def _seconds(name: str, value: object, least: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value < math.inf:
        raise InputError(f"{name} must be a number of seconds, at least {least}, not {value!r}")
    return value


def _tasks(
    instruction: str | None,
    file: str | PathLike[str] | None,
    pattern: str | None,
    split: str,
    app: str | None,
    allow_apps: Sequence[str] | None,
) -> dict[str, DeviceTask]:
    """`app` is the default of each task. `allow_apps` replaces the file's own lists."""
    if file is None:
        tasks = {"device.task": validate(DeviceTask, {"instruction": instruction}, "Device-v0")}
    else:
        tasks = read_tasks(Path(file))
    ids = [id for id in matching_ids(list(tasks), pattern) if split in ("all", tasks[id].split)]
    if not ids:
        raise InputError(f"no task is in the {split} split", file)
    shared = {} if allow_apps is None else {"allow_apps": list(allow_apps)}
    return {id: tasks[id].model_copy(update={"app": tasks[id].app or app, **shared}) for id in ids}
