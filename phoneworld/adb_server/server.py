"""Serves a simulated phone on two loopback ports: adb for the agent, and the control API for whoever runs it."""

import secrets
import threading
from contextlib import ExitStack
from functools import partial
from typing import Any, Self

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.system import PROPERTIES
from phoneworld.adb_server.control import control_app
from phoneworld.adb_server.host_clock import Clock
from phoneworld.adb_server.internals import SimulatedInternals
from phoneworld.adb_server.services import find_service
from phoneworld.adb_server.session import Session
from phoneworld.adb_server.transport import Listener
from phoneworld.device import Referee
from phoneworld.errors import InputError
from phoneworld.phone.app import all_names
from phoneworld.phone.system import system
from phoneworld.web.server import Server

_IDENTITY = (f"ro.product.{part}" for part in ("name", "model", "device"))
BANNER = "device::" + "".join(f"{name}={PROPERTIES[name]};" for name in _IDENTITY) + "features=shell_v2"


class ServedPhone:
    """A running server: adb at the address `serial`, and the control API at the URL `control`, which needs `token`.

    It listens from the moment it is made until `close`, or the end of a `with` block. A port of 0 is any free one.
    """

    def __init__(
        self,
        android: AndroidSystem,
        referee: Referee,
        *,
        port: int = 0,
        control_port: int = 0,
        token: str | None = None,
        task: str | None = None,
        seed: int | None = None,
        clock: Clock = "auto",
        fingerprint: dict[str, str] | None = None,
    ) -> None:
        self.android, self.session = android, Session(android, referee, clock)
        self.token = token or secrets.token_urlsafe(24)
        self.session.reset(task, seed)
        with ExitStack() as stack:
            try:
                listener = stack.enter_context(Listener(port, BANNER, partial(find_service, android)))
            except (OSError, OverflowError) as error:
                raise InputError(f"cannot listen on port {port} ({error}); choose another") from None
            self.serial = f"127.0.0.1:{listener.server_address[1]}"
            app = control_app(self.session, {"serial": self.serial, "fingerprint": fingerprint or {}})
            self.control = stack.enter_context(Server(app, port=control_port, token=self.token)).url
            threading.Thread(target=listener.serve_forever, args=(0.05,), daemon=True).start()
            stack.callback(listener.shutdown)
            self._stack = stack.pop_all()

    @property
    def env_options(self) -> dict[str, str]:
        """What `PhoneWorld/Device-v0` needs to drive this phone and be graded by it."""
        return {"control": self.control, "token": self.token}

    def close(self) -> None:
        """Stops listening on both ports."""
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def serve_phone(env: Any, **options: Any) -> ServedPhone:
    """Serves a simulated env's phone over adb, on loopback, and returns the running `ServedPhone`.

    The options are `port` and `control_port` (by default any free ones), `token` for the control API (by default a
    random one), and the `task` and `seed` of the first episode. `clock` says when the host's time passes on the phone:
    "auto" on a loading screen or a countdown, "host" always, and "virtual" never. Nothing else may step `env` while it
    is served.
    """
    env = env.unwrapped
    if "track" in env.options:
        raise InputError("a track cannot be served over adb, which carries neither its tools nor its log of steps")
    phone = env.device
    apps = [all_names(app) for app in phone.apps.values() if app is not system and not app.host]
    android = AndroidSystem(phone, SimulatedInternals(phone), apps, system.package)
    return ServedPhone(android, env.referee, fingerprint=env.fingerprint, **options)
