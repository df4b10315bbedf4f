"""`settings` and `svc`. They read what the Settings app shows, but only its screens can change that."""

from collections.abc import Callable

from phoneworld.adb_server.android_system import KEYBOARDS, AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall, java_exception, subcommands
from phoneworld.adb_server.internals import SettingValue
from phoneworld.shell import Failure

MAX_STORED = 1000
_NAMESPACES = ("system", "secure", "global")
_KEYBOARD = ("secure", "default_input_method")


def _scaled(top: int) -> Callable[[SettingValue], int]:
    return lambda percent: round(int(percent) * top / 100)


_OF_THE_APP: dict[tuple[str, str], tuple[str, Callable[[SettingValue], object], SettingValue]] = {
    ("global", "wifi_on"): ("wifi", int, True),
    ("global", "bluetooth_on"): ("bluetooth", int, False),
    ("global", "airplane_mode_on"): ("airplane_mode", int, False),
    ("global", "mobile_data"): ("mobile_data", int, True),
    ("global", "data_roaming"): ("data_roaming", int, False),
    ("global", "zen_mode"): ("do_not_disturb", int, False),
    ("global", "low_power"): ("battery_saver", int, False),
    ("global", "device_name"): ("device_name", str, "PhoneWorld"),
    ("secure", "night_display_activated"): ("night_light", int, False),
    ("secure", "adaptive_charging_enabled"): ("adaptive_charging", int, False),
    ("system", "accelerometer_rotation"): ("auto_rotate", int, False),
    ("system", "screen_brightness"): ("brightness", _scaled(255), 50),
    ("system", "screen_brightness_mode"): ("auto_brightness", int, False),
    ("system", "screen_off_timeout"): ("screen_timeout", lambda seconds: int(seconds) * 1000, 1800),
    ("system", "sound_effects_enabled"): ("touch_sounds", int, False),
    ("system", "vibrate_when_ringing"): ("vibrate_for_calls", int, False),
    **{
        ("system", f"volume_{stream}{output}"): (f"{own}_volume", _scaled(top), 50)
        for stream, own, top in (("music", "media", 15), ("ring", "ring", 7), ("alarm", "alarm", 7))
        for output in ("", "_speaker")
    },
}
"""The Settings app's key, its value as Android gives it, and the value on a phone without that app."""
_OTHERS = {
    ("global", "adb_enabled"): "1",
    ("global", "auto_time"): "1",
    ("global", "development_settings_enabled"): "1",
    ("global", "device_provisioned"): "1",
    **{
        ("global", f"{name}_scale"): "0.0" for name in ("window_animation", "transition_animation", "animator_duration")
    },
    ("secure", "accessibility_enabled"): "0",
    ("secure", "android_id"): "70686f6e65776f72",
    ("secure", "navigation_mode"): "2",
    ("secure", "user_setup_complete"): "1",
    ("system", "font_scale"): "1.0",
    ("system", "time_12_24"): "24",
    ("system", "user_rotation"): "0",
}


def _owned(android: AndroidSystem) -> dict[tuple[str, str], str]:
    values = android.internals.settings()
    return {name: str(shown(values[key])) for name, (key, shown, _) in _OF_THE_APP.items() if key in values}


def all_settings(android: AndroidSystem) -> dict[tuple[str, str], str]:
    plain = {name: str(shown(value)) for name, (_, shown, value) in _OF_THE_APP.items()}
    enabled = ":".join(name for name in KEYBOARDS if name in android.enabled_keyboards)
    keyboards = {_KEYBOARD: android.keyboard, ("secure", "enabled_input_methods"): enabled}
    return plain | _OTHERS | android.settings | _owned(android) | keyboards


def _words(call: AdbCall, count: int) -> list[str]:
    if len(call.args) < count or call.args[0] not in _NAMESPACES:
        raise Failure("Bad arguments", 255)
    return call.args[:count]


def _get(call: AdbCall) -> str:
    namespace, key = _words(call, 2)
    return all_settings(call.host).get((namespace, key), "null") + "\n"


def _list(call: AdbCall) -> str:
    (wanted,), listed = _words(call, 1), sorted(all_settings(call.host).items())
    return "".join(f"{key}={value}\n" for (namespace, key), value in listed if namespace == wanted)


def _store(android: AndroidSystem, command: str, name: tuple[str, str], value: str) -> None:
    if _owned(android).get(name, value) != value:
        raise java_exception(command, f"SecurityException: on the simulated phone, {name[1]} is changed in Settings")
    if name == _KEYBOARD and value in android.enabled_keyboards:
        android.keyboard = value
    if name not in android.settings and len(android.settings) >= MAX_STORED:
        raise java_exception(command, "IllegalStateException: too many settings")
    android.settings[name] = value


def _put(call: AdbCall) -> None:
    namespace, key, value = _words(call, 3)
    _store(call.host, "put", (namespace, key), value)


def _delete(call: AdbCall) -> str:
    namespace, key = _words(call, 2)
    return f"Deleted {int(call.host.settings.pop((namespace, key), None) is not None)} rows\n"


_VERBS = subcommands({"get": _get, "list": _list, "put": _put, "delete": _delete})


def settings(call: AdbCall) -> str | bytes | None:
    """`--user N` may come before or after the verb."""
    args = call.args.copy()
    if "--user" in args[:2]:
        del args[args.index("--user") : args.index("--user") + 2]
    return _VERBS(call._replace(args=args))


def svc(call: AdbCall) -> None:
    keys = {"wifi": "wifi_on", "bluetooth": "bluetooth_on", "data": "mobile_data"}
    service, verb = [*call.args, "", ""][:2]
    if service in keys and verb in ("enable", "disable"):
        _store(call.host, "svc", ("global", keys[service]), str(int(verb == "enable")))
    elif (service, verb) != ("power", "stayon"):  # the screen never goes off
        raise Failure("usage: svc wifi|bluetooth|data enable|disable, or svc power stayon")
