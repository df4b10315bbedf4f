"""Device-v0 through a real adb server. What only a real phone does is staged by replacing one of its commands."""

import itertools
import socket
import subprocess
import threading

import gymnasium as gym
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.adb_server import services
from phoneworld.adb_server.android_system import KEYBOARDS
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.transport import Hangup
from phoneworld.android import adb
from phoneworld.android.errors import CommandFailed, DeviceLost, DeviceTimeout, KeyboardUnavailable, Unreachable
from phoneworld.errors import InputError, MachineryFault
from phoneworld.shell.call import Failure
from support.adb import FIELD, HARD_TEXT, LAUNCHER, MENU, NOTES, SHOP, disconnect, served_slate, tap, typing

USERS_KEYBOARD = KEYBOARDS[1]


@pytest.fixture
def lines(monkeypatch):
    """Every command line that the phone has run."""
    seen, real = [], services.run_shell
    monkeypatch.setattr(services, "run_shell", lambda android, line: seen.append(line) or real(android, line))
    return seen


def fail(*args, **options):
    def failing(call, real):
        raise Failure(*args, **options)

    return failing


def test_a_step_is_two_round_trips(make, lines):
    env = make(guard=False, app=None)
    lines.clear()
    env.step(tap(MENU))
    assert len(lines) == 2


def test_reset_restarts_the_app_and_clears_its_data_only_if_asked(make, slate, stage, lines):
    make().reset()
    assert slate.taken() == [{"type": "close_app", "app": SHOP}, {"type": "open_app", "app": SHOP}]
    assert not any("pm clear" in line for line in lines)
    cleared = []
    stage("pm", lambda call, real: cleared.append(call.args[-1]) if call.args[0] == "clear" else real(call))
    make(clear_data=True)
    assert cleared == [SHOP]


def test_a_locked_phone_is_not_the_agents_failure(make, slate, stage):
    stage("am", lambda call, real: setattr(slate, "package", "com.android.systemui"))
    with pytest.raises(CommandFailed, match="is the phone unlocked"):
        make()


def test_an_app_with_several_icons_opens(make, slate, stage):
    stage("cmd", lambda call, real: "priority=0\nandroid/com.android.internal.app.ResolverActivity\n")
    make(app="notes")
    assert slate.package == NOTES


def test_app_names_become_packages(make, slate):
    env = make(app=None, app_names={"我的 笔记": NOTES})
    assert slate.package == LAUNCHER
    for name, package in (("我的笔记", NOTES), ("Shop", SHOP), (NOTES.upper(), NOTES)):
        env.step({"type": "open_app", "app": name})
        assert env.unwrapped.device.package == package
    for name, error in (("微信", "no installed app"), ("example", "could be any of"), ("adbkeyboard", "no screen")):
        assert error in env.step({"type": "open_app", "app": name})[4]["error"]
    with pytest.raises(InputError, match="no installed app is called 'nothing'"):
        make(app="nothing")


@pytest.mark.parametrize("damage", [lambda png: b"", lambda png: png[:200], lambda png: b"Capturing failed."])
def test_a_bad_screenshot_raises_and_is_never_black(make, stage, damage):
    env = make()
    stage("screencap", lambda call, real: damage(real(call)))
    with pytest.raises(CommandFailed, match="no usable screenshot"):
        env.step(tap(MENU))


def test_a_secure_frame_is_flagged(make, slate, monkeypatch):
    env = make()
    assert not env.step(tap(MENU))[4]["black_frame"]
    secure = np.zeros((400, 180, 3), np.uint8)
    secure[:12] = 255
    monkeypatch.setattr(slate, "screenshot", lambda: secure)
    assert env.step(tap(MENU))[4]["black_frame"]


def test_a_foldables_warning_is_skipped(make, stage, slate):
    stage("screencap", lambda call, real: b"[Warning] Multiple displays were found <id>\n" + real(call))
    obs, *_, info = make().step(tap(MENU))
    assert np.array_equal(obs["screenshot"], slate.screenshot()) and not info["tree_missing"]


def test_a_failed_dump_is_retried_and_never_gives_the_old_tree(make, phone, stage, slate):
    env, calls = make(guard=False), itertools.count()
    stage("uiautomator", lambda call, real: real(call) if next(calls) >= 2 else fail("ERROR: null root", 0)(call, real))
    assert "Menu" in env.step(tap(MENU))[0]["ui_tree"]
    phone.android.set_faults(Faults(failed_dumps=1))
    obs, *_, info = env.step(tap(MENU))
    assert (obs["ui_tree"], info["tree_missing"], info["error"]) == ("", True, "")
    assert np.array_equal(obs["screenshot"], slate.screenshot()) and env.unwrapped.device.package == SHOP


@pytest.mark.parametrize("command", ["uiautomator", "screencap"])
def test_a_hung_dump_loses_the_tree_and_a_hung_screenshot_raises(make, stage, monkeypatch, command):
    env, released, real_run = make(guard=False, app=None), threading.Event(), adb.Link._run

    def hang(call, real):
        call.host.lock.release()
        released.wait()
        call.host.lock.acquire()
        raise EOFError

    stage(command, hang)
    monkeypatch.setattr(
        adb.Link, "_run", lambda link, line, limit: real_run(link, line, 1 if command in line else limit)
    )
    try:
        if command == "uiautomator":
            assert env.step(tap(MENU))[4]["tree_missing"]
        else:
            with pytest.raises(DeviceTimeout, match="did not answer within 1 s"):
                env.step(tap(MENU))
    finally:
        released.set()


@pytest.mark.parametrize("status", [255, 0])
def test_a_refused_input_raises_whatever_its_exit_status(make, stage, status):
    env = make()
    stage("input", fail("java.lang.SecurityException: Injecting requires INJECT_EVENTS permission", status))
    with pytest.raises(CommandFailed, match="Security settings"):
        env.step(tap(MENU))


def test_coordinates_go_as_whole_pixels(make, lines):
    env = make()
    for point in ((0, 0), (6, 3), (1000, 1000)):
        env.step(tap(point))
    assert [line.split(" &&")[0] for line in lines if "input tap" in line] == [
        "input tap 0 0",
        "input tap 1 1",
        "input tap 179 399",
    ]


def test_it_follows_rotation_within_one_shape(make, slate):
    env = make()
    slate.size = (400, 180)
    obs = env.step({"type": "wait"})[0]
    assert obs["screenshot"].shape == (400, 180, 3)
    assert not obs["screenshot"][:159].any() and obs["screenshot"][160:240, 90].all()
    menu = env.unwrapped.elements()[1]
    assert menu.bounds == (0, 478, 1000, 499)
    env.step(tap(menu.center))
    assert 400 < slate.actions[-1].y < 500
    assert "black border" in env.step(tap((500, 100)))[4]["error"] and len(slate.taken("tap")) == 1


def test_it_waits_until_the_screen_is_at_rest(make, slate, phone, stage):
    env, frames = make(guard=False, app=None, settle=600), iter([50, 80, 110, 140, 170])

    def animate(call, real):
        slate.shade = next(frames, 170)
        slate.text = f"shade {slate.shade}"
        call.host._png = None
        return real(call)

    stage("screencap", animate)
    obs, *_, info = env.step(tap(MENU))
    assert obs["screenshot"][200, 170, 1] == 170 and "shade 170" in obs["ui_tree"] and not info["unsettled"]
    frames = itertools.cycle([50, 150])
    assert make(settle=0.05).step({"type": "wait"})[4]["unsettled"]


def test_any_text_arrives_exactly(make, slate):
    env = make(guard=False, max_steps=1000)

    @settings(max_examples=15)
    @given(st.text() | st.sampled_from([HARD_TEXT, "'; input keyevent 3 #", "$(reboot)\n", "茶" * 2000]))
    def check(text):
        assert env.step(typing(text, FIELD, clear=True))[4]["error"] == ""
        assert slate.text == text

    check()
    assert slate.package == SHOP


def test_a_broadcast_that_nothing_heard_is_flagged(make, stage):
    env = make()
    assert not env.step(typing("少辣", FIELD))[4]["text_differs"]
    stage("am", lambda call, real: "Broadcast completed: result=0\n")
    assert env.step(typing("多糖"))[4]["text_differs"]


def test_without_adbkeyboard_ascii_arrives_and_the_rest_raises(make, phone, slate, stage):
    phone.android.keyboard = USERS_KEYBOARD
    stage("ime", lambda call, real: f"{USERS_KEYBOARD}\n")
    stage("pm", lambda call, real: fail()(call, real) if call.args[0] == "path" else real(call))
    env = make()
    for text in ("old", '1.2 it\'s $5 & %s 100% `x` "y" % s'):
        env.step(typing(text, FIELD, clear=True))
        assert slate.text == text
    slate.actions.clear()
    with pytest.raises(KeyboardUnavailable, match="not installed"):
        env.step(typing("少辣", FIELD))
    assert slate.actions == []


@pytest.fixture
def pinyin(phone, stage):
    """The phone's only keyboard."""
    phone.android.keyboard = "com.example.pinyin/.Keyboard"
    stage("ime", lambda call, real: "")
    stage("pm", lambda call, real: "" if call.args[0] == "path" else real(call))


@pytest.mark.parametrize(("held", "arrives"), [("", "茶"), ("", ""), ("matcha", "茶"), ("matcha", "")])
def test_letters_that_a_keyboard_converts_or_holds_are_a_fault(pinyin, make, phone, slate, stage, held, arrives):
    env = make(guard=False)
    assert env.step(typing(held, FIELD))[4]["error"] == ""
    stage("input", lambda call, real: phone.android.editing.insert(arrives))
    with pytest.raises(KeyboardUnavailable, match="changed what was typed"):
        env.step(typing("cha", submit=True))
    assert slate.text == held + arrives


def test_with_no_tree_such_a_keyboard_is_given_only_digits(pinyin, make, phone, slate):
    phone.android.set_faults(Faults(failed_dumps=1))
    env = make(guard=False)
    env.step(typing("12", FIELD))
    with pytest.raises(KeyboardUnavailable, match="may convert"):
        env.step(typing("cha"))
    assert slate.text == "12"


@pytest.mark.parametrize(
    ("said", "cause"),
    [("java.lang.SecurityException: uid 2000 does not have WRITE_SECURE_SETTINGS", "denies"), ("", "did not become")],
)
def test_a_keyboard_that_cannot_be_selected_says_why(make, phone, stage, said, cause):
    phone.android.keyboard = USERS_KEYBOARD
    stage("ime", lambda call, real: real(call) if call.args[0] == "list" else said)
    with pytest.raises(KeyboardUnavailable, match=cause):
        make().step(typing("少辣", FIELD))


def test_the_keyboard_is_checked_each_time_and_given_back(make, phone, slate):
    android, env = phone.android, make()
    android.enabled_keyboards = {USERS_KEYBOARD}
    for _ in range(2):
        android.keyboard = USERS_KEYBOARD
        env.step(typing("茶", FIELD))
    assert slate.text == "茶茶"
    env.close()
    assert (android.keyboard, android.enabled_keyboards) == (USERS_KEYBOARD, {USERS_KEYBOARD})
    assert android.files.children("/data/local/tmp") == []


def test_a_refused_connection_starts_no_adb_server(monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *args, **options: pytest.fail(f"it ran {args}"))
    monkeypatch.setattr(adb, "RETRY_DELAYS", (0,))
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        env = gym.make("PhoneWorld/Device-v0", serial="a", instruction="Go", adb_port=ours.getsockname()[1])
        with pytest.raises(Unreachable, match="run `adb start-server`"):
            env.reset()
        env.close()


@pytest.mark.parametrize("arrives", [True, False])
def test_a_tap_whose_answer_is_lost_is_never_sent_again(make, slate, monkeypatch, arrives):
    env, sent, real = make(), [], services.run_shell

    def dropping(android, line):
        if "input tap" not in line:
            return real(android, line)
        sent.append(line)
        if arrives:
            real(android, line)
        raise Hangup

    monkeypatch.setattr(services, "run_shell", dropping)
    if arrives:
        assert env.step(tap(MENU))[4]["error"] == ""
    else:
        with pytest.raises(DeviceLost, match="not sent again"):
            env.step(tap(MENU))
        assert env.unwrapped.episode.steps == 0
    assert (len(sent), len(slate.taken("tap"))) == (1, arrives)


def test_under_random_drops_every_tap_lands_once_or_raises(make, phone, slate):
    env, landed = make(guard=False, app=None), []
    phone.android.set_faults(Faults(drops=0.25, seed=3))
    for y in range(300, 700, 40):
        try:
            assert env.step(tap((500, y)))[4]["error"] == ""
            landed.append(y)
        except DeviceLost:
            continue
    arrived = [action.y // 10 * 10 for action in slate.actions]
    assert len(landed) > 3 and len(set(arrived)) == len(arrived) and set(landed) <= set(arrived)


def test_a_phone_that_stays_away_raises_a_machinery_fault(make, phone, monkeypatch):
    env = make()
    monkeypatch.setattr(adb, "RETRY_DELAYS", (0, 0))
    phone.android.set_faults(Faults(drops=1))
    with pytest.raises(MachineryFault) as raised:
        env.step(tap(MENU))
    assert isinstance(raised.value, DeviceLost)


def test_it_connects_by_itself_and_asks_which_of_several_phones(make, adb_port):
    assert make(serial=None).unwrapped.device.package == SHOP
    with served_slate() as second:
        try:
            make(serial=second.serial).step(tap(MENU))
            assert len(second.android.device.taken("tap")) == 1
            with pytest.raises(InputError, match="several phones"):
                make(serial=None)
        finally:
            disconnect(second)
