"""The shell and the table of commands, without a socket."""

import shlex
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.adb_server.android_system import KEYBOARDS, AndroidSystem
from phoneworld.adb_server.commands import COMMANDS, run_shell
from phoneworld.adb_server.faults import Faults
from phoneworld.android.letterbox import Letterbox
from phoneworld.app_names import Names
from phoneworld.shell import file_store
from phoneworld.shell.syntax import parse
from support.adb import LAUNCHER, NOTES, SHOP, Slate, slate_android


@pytest.fixture
def android():
    return slate_android()


def said(android, line):
    out, err, status = run_shell(android, line)
    return (out + err).decode(), status


@pytest.mark.parametrize(
    "line",
    [
        r"""echo 'a  b' "c \"d\" \$e" f\ g h""i '' j""",
        "echo a && echo b || echo c; echo d # no",
        "cat /no/file 2>/dev/null && echo yes || echo no $?",
        "echo $5x ${nothing}y \"$nothing\" '$5' a#b",
        "echo a | grep b | grep c || echo none",
        "true || echo a | grep a; echo $?",
        "echo oops >&2; echo a\necho b &&\n echo c",
        "echo 'one two' | grep -o 't\\(w\\|x\\)o'; echo a+b | grep a+b; echo ab | grep -E 'a+b|c'",
        "echo A | grep -i -c a; echo a | grep -v a; echo $?; echo a.b | grep -F -q . && echo dot",
        "echo a:b:c:d | cut -d: -f1,3-; echo abc | cut -c -2; echo no | cut -d : -f 2; echo a b | wc -w",
        "echo ' a  b c' | awk '{print $2, $NF}'; echo a/b | awk -F/ '{ print $1 }'; echo a | awk '{print $3}'",
        "echo tea | base64; echo dGVhCg== | base64 -d; echo a | md5sum; sh -c 'echo a; false' || echo $?",
        "echo '1\na\n2\n3\n4\na\na\n5\n6' | grep -A 1 a; echo '1\n2\na\n3' | grep -B1 a; echo 'a\n2' | grep -C 9 a",
        "echo -n a; echo b | head -n 1 | tail -1",
    ],
)
def test_it_agrees_with_a_real_shell(android, line):
    real = subprocess.run(["sh", "-c", line], capture_output=True)
    assert run_shell(android, line) == (real.stdout, real.stderr, real.returncode)


@given(st.lists(st.text().filter(lambda word: "\0" not in word), min_size=1))
def test_quoted_words_arrive_as_they_were(words):
    assert [command.argv for command in parse(shlex.join(words))] == [words]


WORDS = """tap swipe draganddrop text keyevent touchscreen start broadcast force-stop list packages path clear dump size
get secure set enable disable window activity input_method package resolve-activity -a -c -n -p -d -e -m -o -E -r -f -S
--es --user msg code chars ADB_INPUT_B64 ADB_INPUT_CHARS ADB_INPUT_TEXT ADB_INPUT_CODE 0 67 90 60 -1 1e308 nan 55296 ²
99999999999999999999 /sdcard /sdcard/a /sdcard/a/b /sdcard/* .. / /dev/tty '' [ 'a{9999999999}' '(' 茶 $? -t -A -F -u
--ei HOUR mcode , 4096,29 +%-d +% sms:1 android.settings.SETTINGS put delete global wifi_on DOWN UP 113 29 122 - 1-"""
MORE = ["input keycombination", "input motionevent", "am start -a", "settings put", "sh -c", "dumpsys package"]
OPERATORS = ["; ", " && ", " || ", " | ", " & ", " > /sdcard/a; ", " 2>&1 | ", " >> /sdcard/a; ", " &> /; "]
COMMAND = st.tuples(
    st.sampled_from(
        [*COMMANDS, *["input tap", "input swipe", "input keyevent", "am start", "am broadcast -a"] * 2, *MORE]
    ),
    st.lists(st.sampled_from([*WORDS.split(), SHOP, *KEYBOARDS]), max_size=6).map(" ".join),
    st.sampled_from(OPERATORS),
).map(" ".join)


@settings(max_examples=400)
@given(st.lists(COMMAND, max_size=5).map(lambda parts: "".join(parts) + "true") | st.text("a1 '\"\\$?|&;<>(){}`#\n\0"))
def test_any_line_gets_an_answer(line):
    android = slate_android()
    android.device.focused = True
    out, err, status = run_shell(android, line)
    assert isinstance(out, bytes) and isinstance(err, bytes) and 0 <= status <= 255


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("input tap 1 1; echo it's", "no closing quote"),
        ("input tap 1 1; echo $(id)", "unexpected '('"),
        ('input tap 1 1; echo "`id`"', "unexpected '`'"),
        ("input tap 1 1 &&", "unexpected EOF"),
        ("input tap 1 1;" * 300, "up to 256 commands"),
        ("", "no interactive shell"),
        ("dumpsys window | grep -E '(.*)*x'", "too costly"),
        ("dumpsys window | grep '.*.*.*.*.*.*x'", "too costly"),
    ],
)
def test_what_it_cannot_run_has_no_effect(android, line, complaint):
    text, status = said(android, line)
    assert complaint in text and status
    assert android.device.actions == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("input tap 90 200", [{"type": "tap", "x": 503, "y": 501}]),
        ("input touchscreen -d 0 tap 90.7 200.2", [{"type": "tap", "x": 503, "y": 501}]),
        ("input tap 500 200", []),
        ("input swipe 90 200 90 200 100", [{"type": "tap", "x": 503, "y": 501}]),
        ("input swipe 90 200 91 200 1000", [{"type": "long_press", "x": 503, "y": 501}]),
        ("input draganddrop 0 0 90 999", [{"type": "drag", "x": 3, "y": 1, "x2": 503, "y2": 1000}]),
        ("input tap 90 200 & sleep 0.1; input tap 90 200", [{"type": "double_tap", "x": 503, "y": 501}]),
        ("input tap 0 0; input tap 90 200", [{"type": "tap", "x": 3, "y": 1}, {"type": "tap", "x": 503, "y": 501}]),
        ("input keyevent 4 KEYCODE_APP_SWITCH VOLUME_UP", [{"type": "key", "key": key} for key in ("back", "recents")]),
        ("am broadcast -a ADB_EDITOR_CODE --ei code 3", [{"type": "key", "key": "enter"}]),
        (f"am start -S -n {NOTES}/.Any", [{"type": kind, "app": NOTES} for kind in ("close_app", "open_app")]),
        ("sleep 90", [{"type": "wait", "ms": 90_000}]),
    ],
)
def test_commands_become_actions(android, line, expected):
    assert said(android, line)[1] == 0
    assert android.device.taken() == expected


@given(st.integers(0, 1000), st.integers(0, 1000), st.sampled_from([(180, 400), (720, 1600), (1080, 2400)]))
def test_a_tap_comes_back_within_one_pixel(x, y, size):
    android = slate_android()
    android.device.size = size
    run_shell(android, "input tap {} {}".format(*Letterbox(size, size).pixel((x, y))))
    (tap,) = android.device.actions
    assert abs(tap.x - x) <= max(500 / size[0] + 0.5, 1) and abs(tap.y - y) <= max(500 / size[1] + 0.5, 1)


@pytest.mark.parametrize(
    ("line", "text", "status"),
    [
        ("uiautomator dump", "UI hierchary dumped to: /sdcard/window_dump.xml\n", 0),
        ("wm density", "Physical density: 80\n", 0),
        ("settings get system nothing", "null\n", 0),
        ("getprop ro.build.version.sdk", "33\n", 0),
        ("pm list packages notes", f"package:{NOTES}\n", 0),
        ("dumpsys nothing", "Can't find service: nothing\n", 0),
        ("am broadcast -a X", "Broadcasting: Intent { act=X flg=0x400000 }\nBroadcast completed: result=0\n", 0),
        ("ime set a/.B", "Unknown input method a/.B cannot be selected for user #0\n", 255),
        ("monkey -p no.such 1 | tail -n 1", "** No activities found to run, monkey aborted.\n", 0),
        ("am start -n a/.B > /dev/null", "Error type 3\nError: Activity class {a/.B} does not exist.\n", 1),
        (f"pm clear {SHOP}", "Failed\n", 1),
        ("rm /sdcard/x", "rm: /sdcard/x: No such file or directory\n", 1),
        ("echo a > /sdcard/d/1.x; echo b >> /sdcard/d/1.x; cat /sdcard/d/*.x; rm /sdcard/d/*; ls /sdcard", "a\nb\n", 0),
    ],
)
def test_answers_are_androids(android, line, text, status):
    assert said(android, line) == (text, status)


def test_text_has_androids_limits(android):
    slate = android.device
    slate.focused = True
    assert "NullPointerException" in said(android, "input text 茶")[0]
    said(android, "input text green tea; input keyevent KEYCODE_DEL 62 KEYCODE_A")
    assert slate.text == "gree a"
    done = said(android, f"ime set {KEYBOARDS[1]}; am broadcast -a ADB_INPUT_TEXT --es msg lost")
    assert "Broadcast completed" in done[0] and slate.text == "gree a"


def test_a_failed_dump_exits_with_0_and_leaves_the_old_file(android):
    said(android, "uiautomator dump /sdcard/ui.xml")
    android.device.text = "new"
    android.set_faults(Faults(failed_dumps=1))
    assert said(android, "uiautomator dump /sdcard/ui.xml") == ("ERROR: could not get idle state.\n", 0)
    assert 'text="Search"' in said(android, "cat /sdcard/ui.xml")[0]


def test_an_app_takes_the_package_of_the_real_one():
    android = AndroidSystem(slate := Slate(), slate, [Names(SHOP, ("shop", "美团"))], LAUNCHER)
    assert said(android, "input keyevent 3; monkey -p com.sankuai.meituan 1")[1] == 0
    assert android.device.package == SHOP
    assert "u0 com.sankuai.meituan/" in said(android, "dumpsys window | grep mCurrentFocus")[0]


def test_a_full_store_drops_its_oldest_file(android, monkeypatch):
    monkeypatch.setattr(file_store, "MAX_BYTES", 10)
    assert said(android, "echo 1234 > /sdcard/a; echo 1234 > /sdcard/b; echo 1 > /sdcard/c; ls /sdcard")[0] == "b\nc\n"
