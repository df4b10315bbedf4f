"""`screencap`, `uiautomator dump` and `wm`."""

import struct
from contextlib import suppress

from PIL import Image

from phoneworld.adb_server.commands.call import Call, Failure, subcommands
from phoneworld.adb_server.file_store import FileError, normal
from phoneworld.adb_server.handset import Handset
from phoneworld.phone.compositor import size_in_dp
from phoneworld.recording.hierarchy_xml import hierarchy_xml

_RGBA_8888 = _SRGB = 1
_TERMINALS = ("/dev/tty", "/dev/stdout", "/proc/self/fd/1")


def screencap(call: Call) -> bytes | None:
    path = "".join(call.operands("-d")[:1])
    if call.has_flag("p") or path.endswith(".png"):
        data = call.handset.png()
    else:
        image = Image.fromarray(call.handset.device.screenshot()).convert("RGBA")
        data = struct.pack("<4I", *image.size, _RGBA_8888, _SRGB) + image.tobytes()
    if not path:
        return data
    try:
        call.handset.files.write(path, data)
    except FileError as error:
        raise Failure(f"Error opening file: {path} ({error})") from None
    return None


def _dump(call: Call) -> str:
    handset, device = call.handset, call.handset.device
    path = ["/sdcard/window_dump.xml", *call.operands()][-1]
    if handset.luck.random() < handset.faults.failed_dumps:
        raise Failure("ERROR: could not get idle state.", 0)
    xml = hierarchy_xml(device.elements(), handset.package, device.size)
    # The misspelling is Android's.
    done = f"UI hierchary dumped to: {path if path[:1] == '/' else normal(path)}\n"
    if path in _TERMINALS:
        return xml + done
    # Android only logs a file that it cannot write.
    with suppress(FileError):
        handset.files.write(path, xml.encode())
    return done


def density(handset: Handset) -> int:
    """Android's measure: 160 where a pixel is one dp."""
    return round(min(size := handset.device.size) * 160 / min(size_in_dp(size)))


def _reading(call: Call, line: str) -> str:
    if call.operands("-d"):
        raise Failure("Error: the simulated screen cannot be changed", 255)
    return f"{line}\n"


uiautomator = subcommands({"dump": _dump})
wm = subcommands(
    {
        "size": lambda call: _reading(call, "Physical size: {}x{}".format(*call.handset.device.size)),
        "density": lambda call: _reading(call, f"Physical density: {density(call.handset)}"),
    }
)
