"""What a client can open on the served phone: `shell:`, `shell,v2:`, `exec:`, `sync:` and uiautomator2's port."""

import struct
import time
from functools import partial

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands import run_shell
from phoneworld.adb_server.sync import serve_sync
from phoneworld.adb_server.transport import Hangup, Service, Stream
from phoneworld.adb_server.uiautomator2.service import PORT, serve_uiautomator2

STDOUT, STDERR, EXIT = 1, 2, 3


def find_service(android: AndroidSystem, name: str) -> Service | None:
    head, _, line = name.partition(":")
    kind, *options = head.split(",")
    if kind == "sync":
        return partial(serve_sync, android.files)
    if name == f"tcp:{PORT}":
        return partial(serve_uiautomator2, android)
    if kind in ("shell", "exec"):
        return partial(_serve_shell, android, line, "v2" in options)
    return None


def _serve_shell(android: AndroidSystem, line: str, framed: bool, stream: Stream) -> None:
    faults, luck = android.faults, android.luck.random()
    time.sleep(faults.delay_ms / 1000)
    if luck < faults.drops / 2:
        raise Hangup
    out, err, status = run_shell(android, line)
    if luck < faults.drops:
        raise Hangup
    if framed:
        packets = ((STDERR, err), (STDOUT, out), (EXIT, bytes([status])))
        stream.write(b"".join(struct.pack("<BI", kind, len(data)) + data for kind, data in packets if data))
    else:
        stream.write(err + out)
