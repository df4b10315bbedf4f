"""The whole table of commands that the served phone answers, in the formats of Android 13."""

from phoneworld.adb_server.commands import activities, dumpsys, keyboards, screen, system, touch, toybox
from phoneworld.adb_server.commands.call import Handler, subcommands
from phoneworld.adb_server.commands.grep import grep

COMMANDS: dict[str, Handler] = {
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
    "sleep": toybox.sleep,
    "tail": toybox.tail,
    "true": toybox.succeed,
    "uiautomator": screen.uiautomator,
    "wm": screen.wm,
}
