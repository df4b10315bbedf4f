"""Intents, readings and the clock of a served mock phone."""

import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

import phoneworld
from phoneworld.actions import Action
from phoneworld.adb_server import host_clock
from phoneworld.adb_server.commands import intents, run_shell
from phoneworld.adb_server.server import serve_phone
from phoneworld.android.served_referee import Control
from phoneworld.apps.settings.app import put
from phoneworld.errors import InputError
from phoneworld.state import diff
from phoneworld.trace_importer import importer
from phoneworld.trace_importer.recording import Reading
from support.adb import adb_serve, slate_android
from support.drawn_screens import TOP, episode, menu, shops, tap
from support.friction import ORDER, at, showing


@pytest.fixture(scope="module")
def _whole():
    with phoneworld.make("phone", screen=(180, 400)) as env, serve_phone(env, clock="virtual") as phone:
        yield phone


@pytest.fixture
def whole(_whole):
    _whole.session.reset("meituan.add_to_cart", 1)
    said(_whole, "monkey -p com.sankuai.meituan 1")
    return _whole


def said(phone, line):
    out, err, _ = run_shell(phone.android, line)
    return (out + err).decode()


@pytest.mark.parametrize(
    ("intent", "screen", "shown"),
    [
        ("-a android.settings.SETTINGS", "settings.home", ""),
        ("-a android.settings.LOCALE_SETTINGS", "settings.home", ""),
        *((f"-a android.settings.{v.split()[0]}", f"settings.{s}", "") for s, v in intents._SETTINGS_PAGES.items()),
        ("--user 0 -W -n com.google.android.deskclock/com.android.deskclock.DeskClock", "clock.home", ""),
        ("com.android.contacts/.Main", "contacts.home", ""),
        ("-a android.intent.action.SHOW_ALARMS", "clock.home", ""),
        ("-a android.intent.action.SET_TIMER --ei android.intent.extra.alarm.LENGTH 60", "clock.timers", ""),
        (
            "-a android.intent.action.SET_ALARM --ei android.intent.extra.alarm.HOUR 7 "
            "--ei android.intent.extra.alarm.MINUTES 35 --es android.intent.extra.alarm.MESSAGE Run",
            "clock.edit",
            "7:35.*Run",
        ),
        ("-a android.intent.action.SET_ALARM --ei android.intent.extra.alarm.HOUR 99", "clock.edit", ""),
        ("-a android.intent.action.MAIN -c android.intent.category.APP_CALENDAR", "calendar.home", ""),
        ("-a android.intent.action.MAIN -c android.intent.category.APP_MUSIC", "neteasemusic.home", ""),
        ("-c android.intent.category.HOME -c android.intent.category.DEFAULT", "system.home", ""),
        ("-a android.intent.action.SENDTO -d sms:13800138000 --es sms_body 'On my way'", "messages.thread", "On my"),
        ("-a android.intent.action.VIEW 'smsto:10086?body=a%20b'", "messages.thread", "10086.*a b"),
        ("-a android.intent.action.DIAL -d tel:10086", "dialer.keypad", "10086"),
        ("-a android.intent.action.VIEW -d 'geo:0,0?q=tea'", "amap.home", ""),
        ("-a android.intent.action.VIEW -d weixin://", "wechat.home", ""),
        (
            "-a android.intent.action.INSERT -t vnd.android.cursor.dir/contact -e name Ada -e phone 139",
            "contacts.edit",
            "Ada.*139",
        ),
        (
            "-a android.intent.action.INSERT -d content://com.android.calendar/events -e title Tea",
            "calendar.edit",
            "Tea",
        ),
    ],
)
def test_a_standard_intent_opens_its_page_and_saves_nothing(whole, intent, screen, shown):
    device = whole.android.device
    before = device.world.state.tables
    assert run_shell(whole.android, f"am start {intent}")[1:] == (b"", 0)
    assert repr(device.desk.top.screen) == screen and diff(before, device.world.state.tables) == []
    assert re.search(shown, said(whole, "uiautomator dump /dev/tty"))


def test_an_intent_that_no_app_takes_fails_as_on_android():
    android = slate_android()
    for intent in ("-a android.intent.action.VIEW -d https://example.com", "-a android.settings.SETTINGS", "-a X"):
        assert b"unable to resolve Intent" in run_shell(android, f"am start {intent}")[1]
    assert android.device.actions == []


def test_the_date_is_the_phones(whole):
    said(whole, "sleep 65")
    now = whole.android.device.world.start + timedelta(seconds=2 + 65)
    assert said(whole, "date") == f"{now:%a %b} {now.day:2} {now:%H:%M:%S} CST 2026\n"
    assert said(whole, "date '+%F %T %-d %z %%'") == f"{now:%Y-%m-%d %H:%M:%S} {now.day} +0800 %\n"
    universal = (now - timedelta(hours=8)).replace(tzinfo=UTC)
    assert said(whole, "date +%s; date -u +%H") == f"{universal.timestamp():.0f}\n{universal:%H}\n"
    assert datetime.fromisoformat(said(whole, "date -Iseconds").strip()) == universal
    assert "not permitted" in said(whole, "date 010100002020")


def test_running_apps_show_alike_in_every_report(whole):
    said(whole, "monkey -p com.tencent.mm 1")
    order = ["com.tencent.mm", "com.sankuai.meituan", "com.android.launcher3"]
    assert re.findall(r"\* Hist #0: ActivityRecord\{\S+ u0 (\S+)/", said(whole, "dumpsys activity activities")) == order
    recents = said(whole, "dumpsys activity recents")
    assert re.findall(r"Recent #\d.* A=\d+:(\S+)", recents) == order
    pid = said(whole, "pidof com.sankuai.meituan")
    assert said(whole, "ps -A | grep meituan | awk '{print $2}'") == pid and pid.strip().isdecimal()
    assert "stopped=false" in said(whole, "dumpsys package com.sankuai.meituan")
    said(whole, f"am stack remove {re.findall(r' id=([0-9]+)', recents)[1]}")
    assert "meituan" not in said(whole, "ps; dumpsys activity") and said(whole, "pidof com.sankuai.meituan") == ""
    assert said(whole, "dumpsys package no.such") == "Unable to find package: no.such\n"


def test_settings_read_the_settings_app_and_cannot_do_its_tasks(whole):
    for key, value in {"bluetooth": True, "brightness": 100, "screen_timeout": 30}.items():
        put(whole.android.device.context, key, value)
    line = "settings get global bluetooth_on; settings --user 0 list system | grep -E 'brightness=|off_time'"
    for change in ("true", "settings put global bluetooth_on 1"):
        assert said(whole, f"{change}; {line}") == "1\nscreen_brightness=255\nscreen_off_timeout=30000\n"
    for change in ("settings put global bluetooth_on 0", "svc bluetooth disable"):
        assert "SecurityException" in said(whole, change) and said(whole, line).startswith("1\n")
    assert said(whole, "settings put system pointer_location 1; settings get system pointer_location") == "1\n"
    whole.session.reset()
    assert said(whole, "settings get system pointer_location") == "null\n"


def test_the_notification_shade_opens_and_closes(whole):
    for opening in ("cmd statusbar expand-notifications", "input keyevent 83"):
        said(whole, opening)
        assert whole.android.device.desk.top.screen.name == "notifications"
        said(whole, "cmd statusbar collapse; cmd statusbar collapse")
        assert repr(whole.android.device.desk.top.screen) == "meituan.home"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("getprop ro.secure; getprop ro.debuggable; getprop persist.sys.locale", "1\n0\nzh-CN\n"),
        ("dumpsys battery | grep level | cut -d: -f2", " 80\n"),
        ("dumpsys input | grep -o 'logicalFrame=[^]]*]'", "logicalFrame=[0, 0, 180, 400]\n"),
        ("dumpsys window | grep mCurrentFocus | awk -F / '{print $1}' | awk '{print $NF}'", "com.sankuai.meituan\n"),
        (
            "dumpsys package com.tencent.mm | grep -A 1 MAIN: | tail -1 | awk '{print $2}'",
            "com.tencent.mm/.MainActivity\n",
        ),
        ("cmd package query-activities --components -c android.intent.category.LAUNCHER | grep -c tencent.mm", "1\n"),
        ("am get-current-user; whoami; id -u", "0\nshell\n2000\n"),
        ("sh -c 'which input && toybox echo a; false' || echo no", "/system/bin/input\na\nno\n"),
    ],
)
def test_readings(whole, line, answer):
    assert said(whole, line) == answer


@pytest.fixture
def host(monkeypatch):
    """The host's clock, which moves only when a test moves it."""
    host = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(host_clock, "time", SimpleNamespace(monotonic=lambda: host.seconds))
    return host


def meet_loading(phone, env):
    device = phone.android.device
    for seed in range(200):
        phone.session.reset("meituan.add_to_cart", seed)
        for action in map(Action.parse, env.unwrapped.referee.solution()):
            if action.type == "finish":
                break
            phone.android.perform(action)
            if device.desk.top.ready_ms - device.world.elapsed_ms == 3000:
                return device.desk.top.ready_ms
    raise AssertionError("no long loading screen was met")


def test_a_loading_screen_ends_on_the_hosts_clock_and_then_time_stands_still(host):
    with phoneworld.make("meituan", variation=True, screen=(180, 400)) as env, serve_phone(env) as phone:
        ready_ms, device = meet_loading(phone, env), phone.android.device
        actions, pictures = phone.session.actions, []
        for pause in (0, 1.45, 1.45, 0.2, 500):
            host.seconds += pause
            pictures.append(run_shell(phone.android, "screencap -p")[0])
        assert [picture == pictures[0] for picture in pictures] == [True, True, True, False, False]
        assert (device.world.elapsed_ms, phone.session.actions) == (ready_ms, actions)


@pytest.mark.parametrize(("clock", "at_home", "on_timers"), [("auto", 0, 30), ("host", 30, 30), ("virtual", 0, 0)])
def test_which_waits_count(whole, host, clock, at_home, on_timers):
    whole.session.reset("meituan.add_to_cart", 1, clock)

    def waited():
        before = int(said(whole, "date +%s"))
        host.seconds += 30
        return int(said(whole, "date +%s")) - before

    assert waited() == at_home
    said(whole, "am start -a android.intent.action.SHOW_TIMERS")
    assert waited() == on_timers


def served_at(name):
    """A served phone on which the disturbance has just begun."""
    env = at(name)
    moment, phone = env.device.moment, serve_phone(env, task=ORDER, seed=1)
    env.device.moment = moment
    return env, phone


@pytest.mark.parametrize(
    ("name", "seconds"), [("splash", 5), ("skeleton", 3.5), ("call", 20), ("shift", 2), ("message", 2)]
)
def test_a_timed_disturbance_ends_for_an_agent_that_waits_and_looks_again(host, name, seconds):
    env, phone = served_at(name)
    with phone:
        first = said(phone, "uiautomator dump /dev/tty")
        host.seconds += 1.25
        said(phone, "uiautomator dump /dev/tty")
        assert showing(env) == name
        host.seconds += seconds - 1.125
        assert said(phone, "uiautomator dump /dev/tty") != first and showing(env) is None


@pytest.mark.parametrize("name", ["login", "coupon", "message"])
def test_what_waits_for_the_agent_is_still_there_for_a_slow_one(host, name):
    env, phone = served_at(name)
    with phone:
        before = env.device.moment
        host.seconds += 60
        said(phone, "screencap -p /sdcard/a.png")
        host.seconds += 60
        said(phone, "dumpsys window")
        assert env.device.moment == before and showing(env) == name


def test_a_screen_on_which_a_recording_waited_ends_too(host, tmp_path, monkeypatch):
    notice, sound = menu("Signing you in", ["One moment"], "#202040", "white"), menu("Sound", ["Ring", "Alarm tone"])
    steps = (shops(), tap(200, TOP + 30)), (notice, Action("wait")), (sound, Action("finish"))
    recording = episode(*steps, name="0", nodes=True, success=True, instruction="Look around")
    monkeypatch.setattr(importer, "read_recordings", lambda *_: Reading([recording]))
    importer.import_recordings([tmp_path / "drawn"], tmp_path / "app", importer.Options(ocr=False))
    with phoneworld.make(tmp_path / "app") as env, serve_phone(env, task="*.open_sound") as phone:
        phone.android.perform(steps[0][1])
        for pause, shown in ((0, "One moment"), (1, "One moment"), (1, "Alarm tone")):
            host.seconds += pause
            assert shown in said(phone, "uiautomator dump /dev/tty")
        assert phone.session.finish()["verdict"]["success"]


def test_text_that_is_sent_in_pieces_is_one_action_and_no_pop_up_cuts_it():
    with phoneworld.make("meituan", variation=True, screenshot=False) as env, serve_phone(env) as phone:
        device, text, disturbed = phone.android.device, "noodles", 0
        for seed in range(40):
            phone.session.reset("meituan.add_to_cart", seed, "virtual")
            phone.android.perform(Action("tap", 447, 98))
            if phone.android.editing.field:
                start = device.moment
                for line in ("am broadcast -a ADB_CLEAR_TEXT", *(f"input text {letter}" for letter in text)):
                    said(phone, line)
                in_pieces, device.moment = device.moment, start
                device.perform(Action("type", text=text))
                assert in_pieces == device.moment
                disturbed += device.desk.top.screen.interrupts
    assert disturbed


def test_the_command_offers_variation_and_lifelike():
    with adb_serve("clock", "--variation", "--disturbances", "call", "--clock", "host") as (_, started):
        served = Control(started["control"], started["token"]).phone["fingerprint"]
    with phoneworld.make("clock", variation=True, lifelike=["call"]) as env:
        assert served == env.unwrapped.fingerprint != phoneworld.make("clock").unwrapped.fingerprint


def test_an_unknown_clock_is_refused():
    with phoneworld.make("clock", screenshot=False) as env, pytest.raises(InputError, match="clock must be one of"):
        serve_phone(env, clock="real")
