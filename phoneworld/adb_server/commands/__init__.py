"""`adb shell` on a served phone: every command that it answers, in the formats of Android 13."""

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands import (
    activities,
    date,
    dumpsys,
    keyboards,
    package_manager,
    processes,
    screen,
    settings,
    system,
    touch,
)
from phoneworld.adb_server.commands.call import AdbCall, AdbHandler, subcommands
from phoneworld.shell import Failure, filters, run_line, toybox
from phoneworld.shell.grep_command import grep


def _sh(call: AdbCall) -> bytes:
    if call.args[:1] != ["-c"] or len(call.args) < 2:
        raise Failure("sh: only `sh -c LINE` works on the simulated phone")
    out, err, status = run_line(call.host, call.args[1], COMMANDS, touch.with_double_taps)
    if status or err:
        raise Failure(err.decode(errors="replace").rstrip("\n"), status, out.decode(errors="replace").rstrip("\n"))
    return out


def _toybox(call: AdbCall) -> str | bytes | None:
    return subcommands({name: handler for name, handler in COMMANDS.items() if name != "toybox"})(call)


def _which(call: AdbCall) -> str:
    if not (found := [name for name in call.operands() if name in COMMANDS]):
        raise Failure
    return "".join(f"/system/bin/{name}\n" for name in found)


_SERVICES: dict[str, AdbHandler] = {
    "activity": activities.am,
    "input": touch.input_command,
    "input_method": subcommands({"ime": keyboards.ime}),
    "package": package_manager.pm,
    "settings": settings.settings,
    "statusbar": activities.statusbar,
    "window": screen.wm,
}
COMMANDS: dict[str, AdbHandler] = {
    "am": activities.am,
    "awk": filters.awk,
    "base64": filters.base64,
    "cat": toybox.cat,
    "chmod": toybox.succeed,
    "cmd": subcommands(_SERVICES),
    "cut": filters.cut,
    "date": date.date,
    "dumpsys": dumpsys.dumpsys,
    "echo": toybox.echo,
    "egrep": lambda call: grep(call._replace(args=["-E", *call.args])),
    "false": toybox.fail,
    "getprop": system.getprop,
    "grep": grep,
    "head": toybox.head,
    "id": system.user_id,
    "ime": keyboards.ime,
    "input": touch.input_command,
    "ls": toybox.ls,
    "md5sum": filters.md5sum,
    "mkdir": toybox.succeed,
    "monkey": activities.monkey,
    "pidof": processes.pidof,
    "pm": package_manager.pm,
    "ps": processes.ps,
    "rm": toybox.rm,
    "screencap": screen.screencap,
    "settings": settings.settings,
    "sh": _sh,
    "sleep": system.sleep,
    "svc": settings.svc,
    "tail": toybox.tail,
    "toybox": _toybox,
    "true": toybox.succeed,
    "uiautomator": screen.uiautomator,
    "uname": system.uname,
    "wc": filters.wc,
    "which": _which,
    "whoami": lambda call: "shell\n",
    "wm": screen.wm,
}


def run_shell(android: AndroidSystem, line: str) -> tuple[bytes, bytes, int]:
    """Runs the line of `adb shell LINE`. Returns standard output, standard error and the exit status."""
    if not line:
        return b"", b"This phone has no interactive shell. Give the command: adb shell COMMAND\n", 1
    with android.in_use():
        return run_line(android, line, COMMANDS, touch.with_double_taps)
