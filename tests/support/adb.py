"""Debian's adb on a port of its own, and a small phone that notes what reaches it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from datetime import datetime, timedelta

import numpy as np
import pytest

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.server import ServedPhone
from phoneworld.android.adb import AdbServer
from phoneworld.android.private_adb import private_adb
from phoneworld.app_names import Names
from phoneworld.device import Briefing
from phoneworld.elements import Element
from phoneworld.errors import BadAction
from phoneworld.verdict import Finding, Verdict

HARD_TEXT = "1.2 it's $5 & %s 少辣😀"
SHOP, NOTES, LAUNCHER = "com.example.shop", "com.example.notes", "com.example.launcher"
FIELD, PAY, MENU = (500, 150), (500, 850), (500, 450)


@contextmanager
def running_adb():
    """Points adb's client and adbutils at a server of our own, so that nothing reaches the default one."""
    if shutil.which("adb") is None:
        pytest.skip("adb is not installed")
    with private_adb() as port, pytest.MonkeyPatch.context() as patch:
        for name in ("ANDROID_SERIAL", "ADB_SERVER_SOCKET", "ANDROID_ADB_SERVER_HOST", "ANDROID_ADB_SERVER_ADDRESS"):
            patch.delenv(name, raising=False)
        patch.setenv("ANDROID_ADB_SERVER_PORT", str(port))
        patch.setenv("ADB_MDNS", "0")
        patch.setenv("ADB_EMU", "0")
        yield port


@contextmanager
def connected(phone):
    assert "ANDROID_ADB_SERVER_PORT" in os.environ
    with phone:
        assert b"connected to" in adb("connect", phone.serial).stdout
        try:
            yield phone
        finally:
            disconnect(phone)


def disconnect(phone):
    """Or the adb server would keep dialling a port that is no longer ours."""
    with AdbServer().client() as client:
        client.disconnect(phone.serial)


def tap(point):
    return {"type": "tap", "x": point[0], "y": point[1]}


def typing(text, point=(None, None), **options):
    return {"type": "type", "text": text, "x": point[0], "y": point[1], **options}


def adb(*args, **options):
    return subprocess.run(
        ["adb", *map(str, args)], capture_output=True, timeout=120, stdin=subprocess.DEVNULL, **options
    )


class Slate:
    """A `Device`, its `Internals` and a `Referee`: a search field, a menu and a pay button. It wants "tea"."""

    task_ids = ("slate.type", "slate.other")
    now, language, clipboard, is_timed, shows_notifications = datetime(2026, 3, 5, 9, 7, 2), "en", "", False, False

    def __init__(self):
        self.size = (180, 400)
        self.begin("slate.type", 0)

    def begin(self, task_id, seed):
        self.actions, self.package, self.text, self.focused, self.shade = [], SHOP, "", False, 200
        return Briefing(f"Type tea ({task_id}, {seed})", 10)

    def perform(self, action):
        if action.type == "type":
            if not self.focused:
                raise BadAction("no focus")
            self.text = ("" if action.clear else self.text) + action.text
        elif action.type == "tap":
            self.focused = 100 <= action.y < 200
        elif action.type == "open_app":
            self.package = action.app
        elif action.key == "home" or (action.type == "close_app" and action.app == self.package):
            self.package = LAUNCHER
        self.actions.append(action)

    def icons_and_menus(self):
        return set(), set()

    def screenshot(self, out=None):
        pixels = np.full((self.size[1], self.size[0], 3), self.shade, np.uint8)
        pixels[:, : len(self.actions) % 100, 0] = 0
        return pixels

    def elements(self):
        flags = ("focused",) * self.focused + ("empty",) * (not self.text)
        return [
            Element(0, "input", self.text or "Search", (0, 100, 1000, 200), flags),
            Element(1, "button", "Menu", (0, 400, 1000, 500)),
            Element(2, "button", "立即支付", (0, 800, 1000, 900)),
        ]

    def reply(self, question):
        return f"About {question}: green"

    def judge(self, finish):
        typed = self.text == "tea"
        return Verdict(typed and finish is not None, float(typed), (Finding("text", typed, "tea", self.text),))

    def pass_time(self, ms):
        self.now += timedelta(milliseconds=ms)

    def end_transients(self):
        return False

    def type_text(self, action, continues):
        self.perform(action)

    def running(self):
        return [self.package]

    def settings(self):
        return {}

    def open_page(self, page):
        pass

    def taken(self, *types):
        return [action.to_dict() for action in self.actions if action.type in types or not types]


def slate_android():
    return AndroidSystem(
        slate := Slate(), slate, [Names(SHOP, ("Corner Shop", "小店")), Names(NOTES, ("Jotter",))], LAUNCHER
    )


def served_slate(**options):
    android = slate_android()
    return ServedPhone(android, android.device, **options)


@contextmanager
def adb_serve(*args, stdin=subprocess.DEVNULL):
    """The real command in a process of its own, with what it printed on starting."""
    command = [sys.executable, "-m", "phoneworld", "adb-serve", *map(str, args), "--port", "0", "--json"]
    with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            started = process.stdout.readline()
            assert started, process.stderr.read().decode()
            yield process, json.loads(started)
        finally:
            process.kill()
