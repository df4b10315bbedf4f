"""`am`, `monkey` and `pm`: starting, stopping and listing apps."""

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import ACTIVITY, KEYBOARDS
from phoneworld.adb_server.commands.call import AdbCall, java_exception, subcommands
from phoneworld.adb_server.commands.keyboards import broadcast
from phoneworld.shell import Failure

_HOME = "android.intent.category.HOME"
_INTENT_OPTIONS = {"-a": "act={}", "-c": "cat=[{}]", "-d": "dat={}", "-p": "pkg={}", "-n": "cmp={}"}
_VALUED = (*_INTENT_OPTIONS, "-f", "-t", "--user")


def _target(call: AdbCall) -> str:
    """The package that an intent asks for. Every activity of an app opens that app."""
    if call.option("-c") == _HOME:
        return call.host.launcher
    return (call.option("-n", "-p") or "".join(call.operands(*_VALUED)[-1:])).partition("/")[0]


def _open(call: AdbCall, package: str) -> bool:
    if package == call.host.launcher:
        call.host.perform(Action("key", key="home"))
    elif app := call.host.apps.find(package):
        call.host.apps.note_start(package)
        call.host.perform(Action("open_app", app=app.package))
    else:
        return False
    return True


def _stop(call: AdbCall, package: str) -> None:
    if app := call.host.apps.find(package):
        call.host.perform(Action("close_app", app=app.package))


def _start(call: AdbCall) -> str:
    if not call.args:
        raise java_exception("start", "IllegalArgumentException: No intent supplied")
    package, component = _target(call), call.option("-n")
    parts = [form.format(value) for option, form in _INTENT_OPTIONS.items() if (value := call.option(option))]
    intent = f"Intent {{ {' '.join(parts or [f'pkg={package}'])} }}"
    if "-S" in call.args:
        _stop(call, package)
    if not _open(call, package):
        cause = f"Error: Activity not started, unable to resolve {intent}"
        if component:
            cause = f"Error type 3\nError: Activity class {{{component}}} does not exist."
        raise Failure(cause, out=f"Starting: {intent}")
    waited = f"Status: ok\nActivity: {package}/{ACTIVITY}\nTotalTime: 0\nWaitTime: 0\nComplete\n"
    return f"Starting: {intent}\n{waited if '-W' in call.args else ''}"


def _force_stop(call: AdbCall) -> None:
    _stop(call, "".join(call.operands("--user")[:1]))


def monkey(call: AdbCall) -> str:
    """Only its use as a launcher: it sends no random events."""
    echoed = "".join(f"  bash arg: {arg}\n" for arg in call.args)
    if not _open(call, call.option("-p") or ""):
        raise Failure(status=252, out=f"{echoed}** No activities found to run, monkey aborted.")
    return f"{echoed}Events injected: 1\n"


def _installed(call: AdbCall) -> list[str]:
    return sorted({*call.host.apps.listed, call.host.launcher, *(name.partition("/")[0] for name in KEYBOARDS)})


def _apk(package: str) -> str:
    return f"/data/app/{package}/base.apk"


def _list_packages(call: AdbCall) -> str:
    wanted = "".join(call.operands("--user")[:1])
    packages = [package for package in _installed(call) if wanted in package]
    if "-3" in call.args or call.has_flag("s"):
        packages = [package for package in packages if (package in call.host.apps.listed) != call.has_flag("s")]
    return "".join(f"package:{f'{_apk(package)}=' if call.has_flag('f') else ''}{package}\n" for package in packages)


def _path(call: AdbCall) -> str:
    package = "".join(call.operands("--user")[:1])
    if package not in _installed(call) and not call.host.apps.find(package):
        raise Failure
    return f"package:{_apk(package)}\n"


def _resolve_activity(call: AdbCall) -> str:
    package = _target(call)
    if package != call.host.launcher and not call.host.apps.find(package):
        return "No activity found\n"
    return f"priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true\n{package}/{ACTIVITY}\n"


def _clear(call: AdbCall) -> None:
    """The task's state is the control API's to reset, not the agent's."""
    raise Failure("Failed")


am = subcommands({"start": _start, "start-activity": _start, "force-stop": _force_stop, "broadcast": broadcast})
pm = subcommands(
    {
        "list": subcommands({"packages": _list_packages}),
        "path": _path,
        "resolve-activity": _resolve_activity,
        "clear": _clear,
    }
)
