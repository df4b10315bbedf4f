"""The link to one phone, through adbutils and the adb server: time limits, exit statuses and reconnecting."""

import os
import re
import shlex
import socket
import struct
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import adbutils  # type: ignore[import-untyped]
from tenacity import (
    Retrying,
    retry_if_exception_type,
    retry_if_not_exception_type,
    stop_after_attempt,
    wait_chain,
    wait_fixed,
)

from phoneworld.android.errors import CommandFailed, DeviceLost, DeviceTimeout, Unreachable
from phoneworld.errors import InputError

RETRY_DELAYS = (0.0, 0.25, 1.0, 3.0)
"""Seconds before each new try, after a connection is lost."""
MAX_OUTPUT = 128 * 2**20
SCRATCH = "/data/local/tmp/phoneworld"
"""The start of the path of every file that we write on the phone."""

_RECEIPT = f"{SCRATCH}-receipt"
_NETWORK_SERIAL = re.compile(r"\S+:\d{1,5}")
_TCP_SOCKET = re.compile(r"tcp:(?:([^:\s]*):)?([^:]+)")
_STDOUT, _STDERR, _EXIT = 1, 2, 3


class Result(NamedTuple):
    status: int
    out: bytes
    err: bytes

    @property
    def text(self) -> str:
        return (self.out + self.err).decode(errors="replace").strip()


class AdbServer:
    """The adb server at `port`, or else the one that `adb` itself would use. It is never started from here."""

    def __init__(self, port: int | None = None) -> None:
        # The last is adbutils' name for the host. A port that is given is most often that of `private_adb`.
        variables = ("ANDROID_ADB_SERVER_ADDRESS",) * (not port) + ("ANDROID_ADB_SERVER_HOST",)
        host = next(filter(None, map(os.environ.get, variables)), "")
        named = str(port or os.environ.get("ANDROID_ADB_SERVER_PORT") or 5037)
        if not port and (spec := os.environ.get("ADB_SERVER_SOCKET")):
            if (parts := _TCP_SOCKET.fullmatch(spec)) is None:
                raise InputError(f"ADB_SERVER_SOCKET must be tcp:PORT or tcp:HOST:PORT, over IPv4, not {spec!r}")
            host, named = parts.groups("")
        self.host = "127.0.0.1" if host in ("", "localhost") else host
        if not (named.isdecimal() and len(named) < 6 and 0 < int(named) < 65536):
            raise InputError(f"the adb server's port must be from 1 to 65535, not {named!r}")
        self.port = int(named)

    @contextmanager
    def client(self, timeout: float = 10) -> Iterator[adbutils.AdbClient]:
        # Where nothing listens, adbutils would start a server, and on another port than ours.
        try:
            socket.create_connection((self.host, self.port), timeout).close()
        except OSError:
            raise Unreachable(f"no adb server at {self.host}:{self.port}; run `adb start-server`") from None
        try:
            yield adbutils.AdbClient(self.host, self.port, timeout)
        except (adbutils.AdbError, OSError, EOFError) as error:
            raise Unreachable(f"adb: {error}") from None

    def devices(self) -> dict[str, str]:
        """Each serial's state: device, offline, unauthorized and so on."""
        with self.client() as client:
            return {info.serial: info.state for info in client.list()}

    def only_device(self) -> str:
        if serial := os.environ.get("ANDROID_SERIAL"):
            return serial
        serials = list(self.devices())
        if not serials:
            raise DeviceLost("adb sees no phone; `phoneworld doctor` says what to do")
        if len(serials) > 1:
            raise InputError(f"adb sees several phones, so name one by its serial: {', '.join(serials)}")
        return serials[0]


class Link:
    """A command line is built from constants and `shlex.join`, so that no text reaches the shell unquoted."""

    def __init__(self, server: AdbServer, serial: str | Callable[[], str] | None, timeout: float) -> None:
        """`serial` may be a function that finds it at first use. With none, there must be just one phone."""
        self.server, self.timeout = server, timeout
        self._serial = serial or server.only_device
        self._user = ""

    @property
    def serial(self) -> str:
        if not isinstance(self._serial, str):
            self._serial = self._serial()
        return self._serial

    @property
    def for_user(self) -> tuple[str, str]:
        """The option that names the user in front.

        Without it `pm` may be denied for a second profile's sake, or act on the owner's apps while a guest is in front.
        """
        if not self._user:
            said = self.ask("am", "get-current-user").text
            self._user = said if said.isdecimal() else "0"
        return "--user", self._user

    def forget_user(self) -> None:
        self._user = ""

    def ask(self, *argv: str) -> Result:
        return self.read(shlex.join(argv))

    def read(self, line: str) -> Result:
        """Runs a line that does no harm if it runs twice."""
        return self._retrying(line, 0, DeviceLost)

    def act(self, line: str, extra_seconds: float = 0, name: str = "") -> None:
        """Runs a line at most once. If the answer is lost, a receipt on the phone tells whether it ran.

        A line that may hold a password has a `name`, which errors give in its place.
        """
        receipt = uuid.uuid4().hex
        try:
            result = self._retrying(f"{line} && echo {receipt} > {_RECEIPT}", extra_seconds, Unreachable)
        except Unreachable:
            raise
        except DeviceLost as error:
            if self.ask("cat", _RECEIPT).text == receipt:
                return
            raise type(error)(f"{error}. The action may or may not have arrived, so it was not sent again") from None
        # Before Android 12, `input` printed its exception and exited with 0.
        if result.status or b"java.lang." in result.out + result.err:
            refused = "INJECT_EVENTS" in result.text
            advice = '. Turn on "USB debugging (Security settings)" in the developer options' if refused else ""
            raise CommandFailed(f"{self.serial} refused {name or f'`{line[:60]}`'}: {result.text[:300]}{advice}")

    def tidy(self, line: str) -> None:
        """One short try, for closing: a phone that is gone has nothing to tidy."""
        with suppress(DeviceLost):
            self._run(line, min(self.timeout, 10))

    def _retrying(self, line: str, extra_seconds: float, retried: type[DeviceLost]) -> Result:
        serial = self.serial

        def pause_and_reconnect(seconds: float) -> None:
            time.sleep(seconds)
            if _NETWORK_SERIAL.fullmatch(serial):
                self._reconnect(serial)

        retrying = Retrying(
            retry=retry_if_exception_type(retried) & retry_if_not_exception_type(DeviceTimeout),
            stop=stop_after_attempt(len(RETRY_DELAYS) + 1),
            wait=wait_chain(*map(wait_fixed, RETRY_DELAYS)),
            sleep=pause_and_reconnect,
            reraise=True,
        )
        return retrying(self._run, line, self.timeout + extra_seconds)

    def _reconnect(self, address: str) -> None:
        with suppress(DeviceLost):
            if self.server.devices().get(address) != "device":
                with self.server.client() as client:
                    client.disconnect(address)
                    client.connect(address)

    def _run(self, line: str, timeout: float) -> Result:
        """Not adbutils' `shell2`, which opens two connections, sleeps on closing each, and hides what was sent."""
        with self.server.client(timeout) as client:
            connection = client.make_connection()
        with connection.conn as channel:
            try:
                connection.send_command(f"host:transport:{self.serial}")
                connection.check_okay()
            except (adbutils.AdbError, OSError) as error:
                raise Unreachable(f"{self.serial} cannot be reached: {error}") from None
            try:
                connection.send_command(f"shell,v2,raw:{line}")
                connection.check_okay()
                return _read_result(channel, time.monotonic() + timeout)
            except (adbutils.AdbTimeout, TimeoutError):
                raise DeviceTimeout(f"{self.serial} did not answer within {timeout:g} s") from None
            except (adbutils.AdbError, OSError, EOFError):
                raise DeviceLost(f"the connection to {self.serial} was lost") from None


def _read_result(channel: socket.socket, deadline: float) -> Result:
    streams = {_STDOUT: bytearray(), _STDERR: bytearray()}
    with channel.makefile("rb") as reader:
        while len(header := reader.read(5)) == 5:
            kind, length = struct.unpack("<BI", header)
            if length + sum(map(len, streams.values())) > MAX_OUTPUT:
                raise CommandFailed(f"the phone sent more than {MAX_OUTPUT // 2**20} MiB")
            data = reader.read(length)
            if kind == _EXIT and data:
                return Result(data[0], bytes(streams[_STDOUT]), bytes(streams[_STDERR]))
            streams.get(kind, bytearray()).extend(data)
            if time.monotonic() > deadline:
                raise TimeoutError
    raise EOFError
