"""`am`, `monkey` and `cmd statusbar`: starting and stopping apps."""

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import ACTIVITY
from phoneworld.adb_server.commands.call import AdbCall, intent_of, subcommands
from phoneworld.adb_server.commands.intents import open_package, target
from phoneworld.adb_server.commands.keyboards import broadcast
from phoneworld.adb_server.commands.keys import open_notifications
from phoneworld.adb_server.commands.processes import process_id
from phoneworld.shell import Failure


def _stop(call: AdbCall, package: str) -> None:
    if app := call.host.apps.find(package):
        call.host.perform(Action("close_app", app=app.package))


def _start(call: AdbCall) -> str:
    intent = intent_of(call, "start")
    if (package := target(call.host, intent)) is None:
        cause = f"Error: Activity not started, unable to resolve {intent}"
        if component := intent.options.get("-n"):
            cause = f"Error type 3\nError: Activity class {{{component}}} does not exist."
        raise Failure(cause, out=f"Starting: {intent}")
    if "-S" in call.args:
        _stop(call, package)
    open_package(call.host, package, intent)
    waited = f"Status: ok\nActivity: {package}/{ACTIVITY}\nTotalTime: 0\nWaitTime: 0\nComplete\n"
    return f"Starting: {intent}\n{waited if '-W' in call.args else ''}"


def _force_stop(call: AdbCall) -> None:
    _stop(call, "".join(call.operands("--user")[:1]))


def _kill(call: AdbCall) -> None:
    """It spares the app in front."""
    for package in call.host.running()[1:]:
        if call.operands("--user")[:1] in ([], [package]):
            _stop(call, package)


def _remove_task(call: AdbCall) -> None:
    for package in call.host.running():
        if call.args[:1] == [str(process_id(package))]:
            _stop(call, package)


def monkey(call: AdbCall) -> str:
    """Only its use as a launcher: it sends no random events."""
    echoed = "".join(f"  bash arg: {arg}\n" for arg in call.args)
    if not open_package(call.host, call.option("-p") or ""):
        raise Failure(status=252, out=f"{echoed}** No activities found to run, monkey aborted.")
    return f"{echoed}Events injected: 1\n"


def _collapse(call: AdbCall) -> None:
    if call.host.internals.shows_notifications:
        call.host.perform(Action("key", key="back"))


am = subcommands(
    {
        "start": _start,
        "start-activity": _start,
        "force-stop": _force_stop,
        "kill": _kill,
        "kill-all": _kill,
        "stack": subcommands({"remove": _remove_task}),
        "broadcast": broadcast,
        "get-current-user": lambda call: "0\n",
    }
)
statusbar = subcommands({"expand-notifications": lambda call: open_notifications(call.host), "collapse": _collapse})
