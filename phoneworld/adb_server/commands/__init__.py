"""`adb shell` on a served phone: every command that it answers, in the formats of Android 13."""

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands import activities, dumpsys, keyboards, screen, system, touch
from phoneworld.adb_server.commands.call import AdbHandler, subcommands
from phoneworld.shell import run_line, toybox
from phoneworld.shell.grep_command import grep

COMMANDS: dict[str, AdbHandler] = {
    "am": activities.am,
    "cat": toybox.cat,
    "cmd": subcommands({"activity": activities.am, "package": activities.pm, "input": touch.input_command}),
    "dumpsys": dumpsys.dumpsys,
    "echo": toybox.echo,
    "getprop": system.getprop,
    "grep": grep,
    "head": toybox.head,
    "ime": keyboards.ime,
    "input": touch.input_command,
    "ls": toybox.ls,
    "mkdir": toybox.succeed,
    "monkey": activities.monkey,
    "pm": activities.pm,
    "rm": toybox.rm,
    "screencap": screen.screencap,
    "settings": system.settings,
    "sleep": system.sleep,
    "tail": toybox.tail,
    "true": toybox.succeed,
    "uiautomator": screen.uiautomator,
    "wm": screen.wm,
}


def run_shell(android: AndroidSystem, line: str) -> tuple[bytes, bytes, int]:
    """Runs the line of `adb shell LINE`. Returns standard output, standard error and the exit status."""
    if not line:
        return b"", b"This phone has no interactive shell. Give the command: adb shell COMMAND\n", 1
    with android.lock:
        return run_line(android, line, COMMANDS, touch.with_double_taps)
