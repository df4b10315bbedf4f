"""Screenshots of the HTML painter's screens, taken by Chromium.

Playwright's API is tied to one thread, refuses a running asyncio loop and does not survive a fork. So it runs in a
process of its own, `browser_host`, which all the painters of this process share through two pipes.
"""

import atexit
import json
import os
import subprocess
import sys
import threading
from base64 import b64decode
from io import BytesIO
from weakref import WeakSet

import numpy as np
from PIL import Image

from phoneworld.device import Pixels
from phoneworld.errors import MachineryFault
from phoneworld.painters.html import paint_html
from phoneworld.ui.display import Display

STOP_SECONDS = 60


class BrowserPainter:
    """The browser starts at the first `paint` in a process, and stops when the last painter that used it closes."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size

    def paint(self, display: Display, out: Pixels | None = None) -> Pixels:
        width, height = self._size
        png = _HOST.screenshot(self, {"html": paint_html(display, self._size), "width": width, "height": height})
        frame = np.empty((height, width, 3), np.uint8) if out is None else out
        frame[:] = np.asarray(Image.open(BytesIO(b64decode(png))).convert("RGB"))
        return frame

    def close(self) -> None:
        _HOST.release(self)


class _Host:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users: WeakSet[BrowserPainter] = WeakSet()
        self._process: subprocess.Popen[bytes] | None = None

    def screenshot(self, user: BrowserPainter, request: dict[str, object]) -> str:
        with self._lock:
            self._users.add(user)
            reply: dict[str, str] = {}
            try:
                reply = self._exchange(json.dumps(request).encode() + b"\n")
            finally:
                # After a fault or a Ctrl-C the next line in the pipe is not the next frame, so start afresh.
                if "png" not in reply:
                    self.stop()
            if "png" not in reply:
                raise MachineryFault(reply.get("error", "the browser stopped, or took too long over a frame"))
            return reply["png"]

    def _exchange(self, request: bytes) -> dict[str, str]:
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        unsent = memoryview(request)
        try:
            while unsent:
                unsent = unsent[process.stdin.write(unsent) :]
        except OSError:
            pass  # it has ended, and may have said why
        line = bytearray()
        while not line.endswith(b"\n"):
            if not (part := process.stdout.read(2**16)):
                return {}
            line += part
        reply: dict[str, str] = json.loads(line)
        return reply

    def release(self, user: BrowserPainter) -> None:
        with self._lock:
            self._users.discard(user)
            if not self._users:
                self.stop()

    def stop(self) -> None:
        if process := self._hang_up():
            try:
                process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def _hang_up(self) -> subprocess.Popen[bytes] | None:
        process, self._process = self._process, None
        if process and process.stdin and process.stdout:
            process.stdin.close()
            process.stdout.close()
        return process

    def leave_to_parent(self) -> None:
        """A forked child that kept the pipes would read its parent's frames, and keep that browser alive."""
        self._lock, self._users = threading.Lock(), WeakSet()
        if process := self._hang_up():
            process.returncode = 0  # it is not this process's to wait for


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "phoneworld.painters.browser_host"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,  # a buffer has a lock and contents, which a fork would copy
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,  # out of reach of Ctrl-C, so that it ends in good order
    )


_HOST = _Host()
atexit.register(_HOST.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_HOST.leave_to_parent)
