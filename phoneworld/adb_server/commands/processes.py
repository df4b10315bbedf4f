"""`ps` and `pidof`."""

from zlib import crc32

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall
from phoneworld.shell import Failure

_SYSTEM = {"init": ("root", 1, 0), "zygote64": ("root", 310, 1), "system_server": ("system", 540, 310)}
"""Each one's user, id and parent."""
_COLUMNS = {"USER": "<12", "PID": ">6", "PPID": ">6", "VSZ": ">8", "RSS": ">6", "WCHAN": "<5", "ADDR": ">4", "S": ""}


def process_id(package: str) -> int:
    """It is also the id of the app's task."""
    return 2000 + crc32(package.encode()) % 900_000


def _processes(android: AndroidSystem) -> dict[str, tuple[str, int, int]]:
    packages = ("com.android.systemui", *sorted(android.running()))
    return _SYSTEM | {name: (f"u0_a{process_id(name) % 900 + 100}", process_id(name), 310) for name in packages}


def ps(call: AdbCall) -> str:
    """With or without -A it lists them all, as Android did before version 8."""
    header = [*_COLUMNS, "NAME"]
    rows = [[*map(str, ids), "2097152", "65536", "0", "0", "S", name] for name, ids in _processes(call.host).items()]
    wanted = (call.option("-o") or ",".join(header)).upper().split(",")
    names = ["NAME" if name in ("ARGS", "CMD", "CMDLINE", "COMM") else name for name in wanted]
    if unknown := [name for name in names if name not in header]:
        raise Failure(f"ps: bad -o '{unknown[0]}'")
    lines = (
        " ".join(format(row[header.index(name)], _COLUMNS.get(name, "")) for name in names) for row in (header, *rows)
    )
    return "".join(f"{line}\n" for line in lines)


def pidof(call: AdbCall) -> str:
    processes = _processes(call.host)
    if not (found := [str(processes[name][1]) for name in call.operands() if name in processes]):
        raise Failure
    return " ".join(found) + "\n"
