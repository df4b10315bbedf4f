"""Debian's adb and adbutils against the served phone, with the commands that phone agents send."""

import base64
import io
import re
import struct
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import adbutils
import numpy as np
import pytest
from PIL import Image

from phoneworld.android.keyboard import ADB_KEYBOARD
from support.adb import HARD_TEXT, LAUNCHER, NOTES, SHOP, adb


@pytest.fixture
def run(phone):
    return lambda *args, **options: adb("-s", phone.serial, *args, **options)


@pytest.fixture
def host_shell(phone):
    """As agents run adb: one string, through the host's shell."""

    def host_shell(rest):
        done = subprocess.run(f"adb -s {phone.serial} {rest}", shell=True, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return host_shell


def test_it_is_listed_as_a_device(phone):
    (line,) = [line for line in adb("devices", "-l").stdout.decode().splitlines() if phone.serial in line]
    assert line.split()[1:4] == ["device", "product:phoneworld", "model:PhoneWorld"]


def test_shell_v2_keeps_status_and_streams_apart(run):
    done = run("shell", "echo out; cat /sdcard/none")
    assert (done.returncode, done.stdout) == (1, b"out\n")
    assert done.stderr == b"cat: /sdcard/none: No such file or directory\n"
    assert run("shell", "reboot").returncode == 127


def test_the_old_shell_and_exec_merge_the_streams(run):
    assert b"No such file" in run("shell", "-x", "cat /sdcard/none").stdout
    assert run("exec-out", "echo", "a b").stdout == b"a b\n"


def test_screenshots_arrive_exactly_in_every_form(run, slate, tmp_path):
    slate.size = (720, 1600)
    noise = np.random.default_rng(0).integers(0, 256, (1600, 720, 3), np.uint8)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(slate, "screenshot", lambda: noise)
        assert np.array_equal(Image.open(io.BytesIO(run("exec-out", "screencap", "-p").stdout)), noise)
        run("shell", "screencap", "/storage/emulated/0/截 图.png".replace(" ", r"\ "))
        assert run("pull", "/sdcard/截 图.png", tmp_path).returncode == 0
        assert np.array_equal(Image.open(tmp_path / "截 图.png"), noise)
        raw = run("exec-out", "screencap").stdout
    assert struct.unpack("<3I", raw[:12]) == (720, 1600, 1)
    assert np.array_equal(np.frombuffer(raw[16:], np.uint8).reshape(1600, 720, 4)[..., :3], noise)


def test_push_list_and_pull(run, tmp_path):
    data = bytes(range(256)) * 30_000
    (tmp_path / "a.bin").write_bytes(data)
    assert run("push", tmp_path / "a.bin", "/sdcard/").returncode == 0
    assert b"a.bin" in run("ls", "/sdcard").stdout
    assert run("pull", "/sdcard", tmp_path / "back").returncode == 0
    assert (tmp_path / "back" / "a.bin").read_bytes() == data


def test_no_path_or_command_reaches_the_host(run, tmp_path):
    secret, planted = tmp_path / "secret", tmp_path / "planted"
    secret.write_text("hidden")
    for path in (secret, f"/sdcard/../..{secret}"):
        assert run("pull", path, tmp_path / "stolen").returncode == 1
        assert b"hidden" not in run("shell", f"cat {path}").stdout
    for line in (f"echo x > {planted}", f"touch {planted}", f"echo $(touch {planted})", f"rm -rf {tmp_path}"):
        run("shell", line)
    assert run("push", secret, planted).returncode == 1
    assert sorted(tmp_path.iterdir()) == [secret]


def test_many_clients_at_once(run):
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda number: run("shell", "echo", number).stdout, range(12))
    assert list(answers) == [f"{number}\n".encode() for number in range(12)]


def test_what_open_autoglm_sends(run, slate, tmp_path):
    assert ADB_KEYBOARD.encode() in run("shell", "ime", "list", "-s").stdout
    launched = run("shell", "monkey", "-p", NOTES, "-c", "android.intent.category.LAUNCHER", "1")
    assert launched.returncode == 0
    assert any(
        "mCurrentFocus" in line and NOTES in line
        for line in run("shell", "dumpsys", "window").stdout.decode().split("\n")
    )
    assert run("shell", "screencap", "-p", "/sdcard/tmp.png").stdout == b""
    run("pull", "/sdcard/tmp.png", tmp_path / "shot.png")
    assert Image.open(tmp_path / "shot.png").size == (180, 400)
    run("shell", "input", "tap", "90", "60")
    keyboard = run("shell", "settings", "get", "secure", "default_input_method").stdout.decode().strip()
    # Its warm-up sends an empty text, which adb drops from the command line.
    for text in ("", "old", None, HARD_TEXT):
        extra = (
            ("ADB_CLEAR_TEXT",)
            if text is None
            else ("ADB_INPUT_B64", "--es", "msg", base64.b64encode(text.encode()).decode())
        )
        run("shell", "am", "broadcast", "-a", *extra)
    assert run("shell", "ime", "set", keyboard).returncode == 0
    assert slate.text == HARD_TEXT
    run("shell", "input", "swipe", 90, 180, 90, 180, 3000)
    run("shell", "input", "keyevent", "KEYCODE_HOME")
    assert [action["type"] for action in slate.taken()][-2:] == ["long_press", "key"]


def test_what_appagent_sends(host_shell, slate, tmp_path):
    assert host_shell("shell wm size").split(": ")[1].split("x") == ["180", "400"]
    host_shell("shell uiautomator dump /sdcard/1.xml")
    host_shell(f"pull /sdcard/1.xml {tmp_path}/1.xml")
    clickable = [node for node in ElementTree.parse(tmp_path / "1.xml").iter() if node.get("clickable") == "true"]
    assert [(node.get("text"), node.get("bounds")) for node in clickable[:2]] == [
        ("Search", "[0,40][180,80]"),
        ("Menu", "[0,160][180,200]"),
    ]
    host_shell("shell input tap 90 60")
    host_shell("shell input text green%stea")
    assert slate.text == "green tea"


def test_what_androidlab_sends(host_shell, slate):
    front = "shell dumpsys window | grep mCurrentFocus | awk -F '/' '{print $1}' | awk '{print $NF}'"
    assert host_shell(front) == SHOP
    slate.focused, slate.text = True, "old words"
    host_shell("shell input keyevent --press " + "67 " * 100)
    host_shell(f"shell am broadcast -a ADB_INPUT_B64 --es msg '{base64.b64encode('北京南站'.encode()).decode()}'")
    assert slate.text == "北京南站"
    host_shell("shell input swipe 90 200 -360.0 200 400")
    assert slate.taken("swipe") == [{"type": "swipe", "x": 503, "y": 501, "x2": 3, "y2": 501}]
    host_shell(f"shell am force-stop {SHOP}")
    assert host_shell(front) == LAUNCHER


def test_what_mobile_agent_sends(host_shell, slate):
    assert "mInputShown=false" in host_shell("shell dumpsys input_method")
    host_shell("shell input tap 90 60")
    report = host_shell("shell dumpsys input_method")
    assert "mInputShown=true" in report
    assert report.split("hintText=")[-1].split(" label")[0] == "Search"
    for rest in ("input text a", "input text %s", 'input text "?"', 'am broadcast -a ADB_INPUT_TEXT --es msg "茶"'):
        host_shell(f"shell {rest}")
    assert slate.text == "a ?茶"
    host_shell("shell am start -a android.intent.action.MAIN -c android.intent.category.HOME")
    assert slate.package == LAUNCHER


def test_what_mobile_agent_v3_5_sends(host_shell, slate):
    """It checks that an app is among the user's own, and turns its keyboard off again after each text."""
    assert f"package:{NOTES}" in host_shell("shell pm list packages -3").split()
    slate.focused = True
    for text in ("周末", "100天"):
        for rest in (
            f"ime enable {ADB_KEYBOARD}",
            f"ime set {ADB_KEYBOARD}",
            f'am broadcast -a ADB_INPUT_TEXT --es msg "{text}"',
            f"ime disable {ADB_KEYBOARD}",
        ):
            host_shell(f"shell {rest}")
    assert slate.text == "周末100天"


def test_what_droidbot_sends(host_shell, slate):
    assert re.search(r"real 180 x 400", host_shell("shell dumpsys display"))
    assert "SurfaceOrientation: 0" in host_shell("shell dumpsys input")
    assert [host_shell(f"shell getprop ro.{name}") for name in ("secure", "debuggable", "sf.lcd_density")] == [
        "1",
        "0",
        "80",
    ]
    host_shell(f"shell am start {NOTES}")
    assert re.search(rf"ACTIVITY {NOTES}/\S+ \w+ pid=\d+", host_shell("shell dumpsys activity top"))
    slate.actions.clear()
    for rest in ("input keyevent VOLUME_UPVOLUME_DOWN", "am broadcast -a android.intent.action.CREATE_SHORTCUT"):
        host_shell(f"shell {rest}")
    host_shell("shell input touchscreen swipe 170 100 110 120 1000")
    assert [action.type for action in slate.actions] == ["swipe"]


def test_adbutils_parses_every_answer(phone, adb_port, slate):
    device = adbutils.AdbClient("127.0.0.1", adb_port).device(phone.serial)
    assert (device.window_size(), device.rotation(), device.is_screen_on()) == ((180, 400), 0, True)
    assert device.screenshot(error_ok=False).size == (180, 400)
    assert "立即支付" in device.dump_hierarchy()
    assert device.prop.model == "PhoneWorld"
    assert device.list_packages(["-3"]) == [NOTES, SHOP]
    assert (device.app_info(NOTES).version_name, device.battery().level) == ("1.0", 80)
    device.app_start(NOTES)
    assert device.app_current().package == NOTES
    assert [device.shell2("cat /none", v2=v2).returncode for v2 in (False, True)] == [1, 1]
    device.click(90, 60)
    device.send_keys("it's $5")
    assert slate.text == "it's $5"
