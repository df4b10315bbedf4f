"""An adb server of one's own, for training on served phones and for tests. It sees no real phone or emulator."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tenacity import RetryError, retry, retry_if_exception_type, stop_after_delay, wait_fixed

from phoneworld.android.errors import DeviceLost
from phoneworld.errors import MachineryFault

START_SECONDS = 60
_NO_DISCOVERY = {"ADB_MDNS": "0", "ADB_EMU": "0", "ADB_USB": "0", "ADB_LOCAL_TRANSPORT_MAX_PORT": "1"}
# Its input closes when this process ends, by SIGKILL too, and it then ends the server and removes the server's home.
_KEEPER = """
import os, shutil, signal, subprocess, sys, threading
signal.signal(signal.SIGINT, signal.SIG_IGN)
server = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
signal.signal(signal.SIGTERM, lambda *_: server.kill())
threading.Thread(target=lambda: (os.read(0, 1), server.kill()), daemon=True).start()
server.wait()
shutil.rmtree(os.environ["HOME"], ignore_errors=True)
"""


@contextmanager
def private_adb() -> Iterator[int]:
    """A context manager that starts an adb server of its own on loopback, and stops it when the block ends.

    It yields the server's port, to give to an env as `adb_port`. Raises `MachineryFault` if adb is not installed.
    """
    adb = shutil.which("adb")
    if adb is None:
        raise MachineryFault("adb is not installed; `phoneworld doctor` says how to get it")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="phoneworld-adb-") as home:
        server = subprocess.Popen(
            [sys.executable, "-I", "-c", _KEEPER, adb, "-L", f"tcp:localhost:{port}", "server", "nodaemon"],
            env=os.environ | _NO_DISCOVERY | {"HOME": home, "TMPDIR": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            _wait_for(server, port)
            yield port
        finally:
            server.communicate(b"\n")


def _wait_for(server: "subprocess.Popen[bytes]", port: int) -> None:
    @retry(retry=retry_if_exception_type(OSError), stop=stop_after_delay(START_SECONDS), wait=wait_fixed(0.02))
    def listens() -> bool:
        if server.poll() is not None:
            return False
        socket.create_connection(("127.0.0.1", port)).close()
        return True

    with suppress(RetryError):
        if listens():
            return
    raise DeviceLost(f"the adb server did not start on port {port}")
