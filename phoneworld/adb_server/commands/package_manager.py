"""`pm` and `cmd package`."""

from phoneworld.adb_server.android_system import ACTIVITY, KEYBOARDS, AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall, intent_of, java_exception, subcommands
from phoneworld.adb_server.commands.intents import target
from phoneworld.shell import Failure


def installed(android: AndroidSystem) -> list[str]:
    apps = (android.apps.shown(app.package) for app in android.apps.listed.values())
    return sorted({*apps, android.launcher, *(name.partition("/")[0] for name in KEYBOARDS)})


def is_installed(android: AndroidSystem, package: str) -> bool:
    return package in installed(android) or android.apps.find(package) is not None


def _apk(package: str) -> str:
    return f"/data/app/{package}/base.apk"


def _list_packages(call: AdbCall) -> str:
    wanted = "".join(call.operands("--user")[:1])
    packages = [] if call.has_flag("d") else [package for package in installed(call.host) if wanted in package]
    if "-3" in call.args or call.has_flag("s"):
        packages = [package for package in packages if bool(call.host.apps.find(package)) != call.has_flag("s")]
    return "".join(f"package:{f'{_apk(package)}=' if call.has_flag('f') else ''}{package}\n" for package in packages)


def _path(call: AdbCall) -> str:
    package = "".join(call.operands("--user")[:1])
    if not is_installed(call.host, package):
        raise Failure
    return f"package:{_apk(package)}\n"


def _activity(package: str, indent: str = "") -> str:
    match = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true"
    return f"{indent}{match}\n{indent}{package}/{ACTIVITY}\n"


def _resolve_activity(call: AdbCall) -> str:
    package = target(call.host, intent_of(call, "resolve-activity"))
    return _activity(package) if package else "No activity found\n"


def _query_activities(call: AdbCall) -> str:
    intent, android = intent_of(call, "query-activities"), call.host
    packages = [package] if (package := target(android, intent)) else []
    if intent.options.get("-c", "").endswith(".LAUNCHER") and intent.options.keys().isdisjoint(("-p", "-n")):
        packages = [package for package in installed(android) if android.apps.find(package)]
    if "--components" in call.args:
        return "".join(f"{package}/{ACTIVITY}\n" for package in packages)
    found = "".join(f"  Activity #{n}:\n{_activity(package, '    ')}" for n, package in enumerate(packages))
    return f"{len(packages)} activities found:\n{found}" if packages else "No activities found\n"


def _clear(call: AdbCall) -> None:
    """The task's state is the control API's to reset, not the agent's."""
    raise Failure("Failed")


def _grant(call: AdbCall) -> None:
    raise java_exception("grant", "SecurityException: on the simulated phone, a permission is changed on the screen")


pm = subcommands(
    {
        "list": subcommands(
            {"packages": _list_packages, "users": lambda call: "Users:\n\tUserInfo{0:Owner:c13} running\n"}
        ),
        "path": _path,
        "resolve-activity": _resolve_activity,
        "query-activities": _query_activities,
        "clear": _clear,
        "grant": _grant,
        "revoke": _grant,
    }
)
