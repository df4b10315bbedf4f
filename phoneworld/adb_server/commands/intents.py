"""Which app an intent opens, and on which page. An intent may fill a form in, but never saves or sends it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Self
from urllib.parse import unquote

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.internals import Page
from phoneworld.app_names import find_app
from phoneworld.errors import BadAction
from phoneworld.features.editor import NEW
from phoneworld.kit.social import DRAFT

_EXTRAS = ("-e", "--es", "--ez", "--ei", "--el", "--ef", "--ed", "--eu", "--ecn", "--eia", "--ela", "--efa", "--esa")
_VALUED = ("-a", "-c", "-d", "-i", "-n", "-p", "-t", "-f", "-R", "--esn", "--user", "--display", "--windowingMode")
_SHOWN = {"-a": "act={}", "-c": "cat=[{}]", "-d": "dat={}", "-t": "typ={}", "-p": "pkg={}", "-n": "cmp={}"}
_HOME = "android.intent.category.HOME"

# The apps are named as in the table of app names, so that one of the user's own answers too.
_BY_LAST_WORD = {
    "Clock": "SET_ALARM SHOW_ALARMS SET_TIMER SHOW_TIMERS",
    "Phone|Contacts": "DIAL CALL CALL_BUTTON",
    "Camera": "IMAGE_CAPTURE VIDEO_CAPTURE STILL_IMAGE_CAMERA VIDEO_CAMERA",
    "Browser": "WEB_SEARCH APP_BROWSER",
    "Calendar": "APP_CALENDAR",
    "Contacts": "APP_CONTACTS",
    "Messages": "APP_MESSAGING",
    "Mail": "APP_EMAIL",
    "Photos": "APP_GALLERY",
    "Maps": "APP_MAPS",
    "Music": "APP_MUSIC MUSIC_PLAYER",
    "Files": "APP_FILES VIEW_DOWNLOADS",
    "Calculator": "APP_CALCULATOR",
    "Notes": "CREATE_NOTE",
    "Settings": "POWER_USAGE_SUMMARY",
}
"""Of an intent's action or category."""
_BY_DATA = {
    "Messages": r"(sms|mms)(to)?:|vnd\.android-dir/mms-sms",
    "Phone|Contacts": "tel:",
    "Mail": "mailto:",
    "Browser": "https?:",
    "Maps": r"geo:|google\.navigation:",
    "Contacts": r"content://(com\.android\.)?contacts|vnd\.android\.cursor\.\w+/(raw_)?(contact|person)",
    "Calendar": r"content://com\.android\.calendar|vnd\.android\.cursor\.\w+/event",
    "Photos": "image/",
    "WeChat": "weixin:",
    "Alipay": "alipays?:",
    "Taobao": "taobao:",
    "Meituan": "imeituan:",
    "Amap": "(amapuri|androidamap):",
    "Bilibili": "bilibili:",
    "Xiaohongshu": "xhsdiscover:",
    "Ctrip": "ctrip:",
    "NetEase Music": "orpheus:",
}
"""How its data or type starts."""
_SETTINGS_PAGES = {
    "wifi": "WIFI_SETTINGS WIFI",
    "bluetooth": "BLUETOOTH_SETTINGS",
    "mobile_network": "DATA_ROAMING_SETTINGS NETWORK_OPERATOR_SETTINGS DATA_USAGE_SETTINGS",
    "display": "DISPLAY_SETTINGS NIGHT_DISPLAY_SETTINGS AUTO_ROTATE_SETTINGS",
    "sound": "SOUND_SETTINGS ZEN_MODE_SETTINGS",
    "battery": "BATTERY_SAVER_SETTINGS POWER_USAGE_SUMMARY",
    "about": "DEVICE_INFO_SETTINGS",
    "app_list": "APPLICATION_SETTINGS MANAGE_APPLICATIONS_SETTINGS MANAGE_ALL_APPLICATIONS_SETTINGS",
}


class Intent(NamedTuple):
    options: Mapping[str, str]
    """By their flags, such as "-a"."""
    extras: Mapping[str, str]

    @classmethod
    def parse(cls, args: list[str]) -> Self:
        """Raises `ValueError`, with the last word, if a value is missing."""
        options: dict[str, str] = {}
        extras, words = {}, iter(args)
        try:
            for word in words:
                if word in _EXTRAS:
                    key = next(words)
                    extras[key] = next(words)
                elif word in _VALUED:
                    value = next(words)
                    options[word] = _HOME if options.get(word) == _HOME else value
                elif word[:1] != "-":
                    options.setdefault("-d" if ":" in word else "-n" if "/" in word else "-p", word)
        except StopIteration:
            raise ValueError(args[-1]) from None
        return cls(options, extras)

    def __str__(self) -> str:
        parts = [form.format(self.options[flag]) for flag, form in _SHOWN.items() if flag in self.options]
        return f"Intent {{ {' '.join(parts + ['(has extras)'] * bool(self.extras))} }}"

    @property
    def is_empty(self) -> bool:
        return self.options.keys().isdisjoint(_SHOWN)

    @property
    def verb(self) -> str:
        return self.options.get("-a", "").rpartition(".")[2]


def target(android: AndroidSystem, intent: Intent) -> str | None:
    """The package that takes the intent. Every activity of an app opens that app."""
    options = intent.options
    if named := options.get("-n", options.get("-p", "")).partition("/")[0]:
        return named if named == android.launcher or android.apps.find(named) else None
    if options.get("-c") == _HOME:
        return android.launcher
    words, data = {intent.verb, options.get("-c", "").rpartition(".")[2]}, (options.get(f, "") for f in ("-d", "-t"))
    kinds = ["Settings"] * options.get("-a", "").startswith("android.settings.")
    kinds += [kind for kind, known in _BY_LAST_WORD.items() if not words.isdisjoint(known.split())]
    kinds += [kind for given in data for kind, start in _BY_DATA.items() if re.match(start, given)]
    return _package_of(android, kinds[0]) if kinds else None


def _package_of(android: AndroidSystem, kind: str) -> str | None:
    for name in kind.split("|"):
        with suppress(BadAction):
            return android.apps.shown(find_app(name, {app.package: app for app in android.apps.listed.values()}))
    return None


def open_package(android: AndroidSystem, package: str, intent: Intent | None = None) -> bool:
    if package == android.launcher:
        android.perform(Action("key", key="home"))
    elif app := android.apps.find(package):
        android.apps.note_start(package)
        android.perform(Action("open_app", app=app.package))
        for page in _pages(intent) if intent else ():
            android.internals.open_page(page)
            android.note_change()
    else:
        return False
    return True


def open_kind(android: AndroidSystem, kind: str) -> None:
    if package := _package_of(android, kind):
        open_package(android, package)


def _pages(intent: Intent) -> list[Page]:
    """The page that the intent means in each built-in app that could take it."""
    verb = intent.verb
    extras = {key.rpartition(".")[2]: value[:200] for key, value in intent.extras.items()}

    def filled(**sources: str) -> dict[str, str]:
        return {key: extras[name] for key, name in sources.items() if name in extras}

    if verb == "SET_ALARM":
        hour, minutes = (extras.get(name, "0") for name in ("HOUR", "MINUTES"))
        is_valid = (
            "HOUR" in extras and hour.isdecimal() and minutes.isdecimal() and int(hour) < 24 and int(minutes) < 60
        )
        time = {"minute": int(hour) * 60 + int(minutes)} if is_valid else {}
        return [Page("clock", "edit", (NEW,), {**time, **filled(label="MESSAGE")})]
    if verb in ("SET_TIMER", "SHOW_TIMERS"):
        return [Page("clock", "timers")]
    if verb in ("INSERT", "INSERT_OR_EDIT"):
        return [
            Page("contacts", "edit", (NEW,), filled(name="name", phone="phone", email="email", company="company")),
            Page("calendar", "edit", (NEW,), filled(title="title", place="eventLocation")),
        ]
    if text := re.fullmatch(r"(?:sms|mms)(?:to)?:/*(\+?[0-9]{1,20})(?:\?body=(.*))?", intent.options.get("-d", "")):
        body = extras.get("sms_body") or unquote(text[2] or "")[:200]
        return [Page("messages", "thread", (text[1],), {DRAFT: body} if body else {})]
    if number := re.fullmatch(r"tel:/*(\+?[0-9]{1,15})", unquote(intent.options.get("-d", "")).replace("-", "")):
        return [Page("dialer", "keypad", (), {"digits": number[1]})]
    return [Page("settings", screen) for screen, verbs in _SETTINGS_PAGES.items() if verb in verbs.split()]
