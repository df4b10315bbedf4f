"""`screencap`, `uiautomator dump` and `wm`."""

import struct
from contextlib import suppress

from PIL import Image

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall, subcommands
from phoneworld.phone.compositor import size_in_dp
from phoneworld.recording.hierarchy_xml import hierarchy_xml
from phoneworld.shell import Failure
from phoneworld.shell.file_store import FileError, normal_path

_RGBA_8888 = _SRGB = 1
_TERMINALS = ("/dev/tty", "/dev/stdout", "/proc/self/fd/1")


def screencap(call: AdbCall) -> bytes | None:
    path = "".join(call.operands("-d")[:1])
    if call.has_flag("p") or path.endswith(".png"):
        data = call.host.png()
    else:
        call.host.note_look()
        image = Image.fromarray(call.host.device.screenshot()).convert("RGBA")
        data = struct.pack("<4I", *image.size, _RGBA_8888, _SRGB) + image.tobytes()
    if not path:
        return data
    try:
        call.host.files.write(path, data)
    except FileError as error:
        raise Failure(f"Error opening file: {path} ({error})") from None
    return None


def dump_xml(android: AndroidSystem) -> str:
    android.note_look()
    device = android.device
    return hierarchy_xml(device.elements(), android.package, device.size, *android.internals.icons_and_menus())


def _dump(call: AdbCall) -> str:
    android = call.host
    path = ["/sdcard/window_dump.xml", *call.operands()][-1]
    if android.luck.random() < android.faults.failed_dumps:
        raise Failure("ERROR: could not get idle state.", 0)
    xml = dump_xml(android)
    # The misspelling is Android's.
    done = f"UI hierchary dumped to: {path if path[:1] == '/' else normal_path(path)}\n"
    if path in _TERMINALS:
        return xml + done
    # Android only logs a file that it cannot write.
    with suppress(FileError):
        android.files.write(path, xml.encode())
    return done


def density(android: AndroidSystem) -> int:
    """Android's measure: 160 where a pixel is one dp."""
    return round(min(size := android.device.size) * 160 / min(size_in_dp(size)))


def _reading(call: AdbCall, line: str) -> str:
    if call.operands("-d") not in ([], ["reset"]):
        raise Failure("Error: the simulated screen cannot be changed", 255)
    return f"{line}\n"


uiautomator = subcommands({"dump": _dump})
wm = subcommands(
    {
        "size": lambda call: _reading(call, "Physical size: {}x{}".format(*call.host.device.size)),
        "dismiss-keyguard": lambda call: None,
        "density": lambda call: _reading(call, f"Physical density: {density(call.host)}"),
    }
)
