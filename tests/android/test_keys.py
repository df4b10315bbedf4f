"""Key codes, combinations and the cursor on a served phone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.adb_server.commands import run_shell
from support.adb import slate_android


def typed_into(text, line):
    android = slate_android()
    android.device.focused, android.device.text = True, text
    assert run_shell(android, line)[2] == 0
    return android.device.text


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("input keyevent --delay 0 67 67", "ju"),
        ("input keyevent --longpress --duration 10 KEYCODE_DEL", "jun"),
        ("input keyevent --doubletap DEL", "ju"),
        ("input keyevent 0 1 2 5 6 24 26 82 224 99999", "junk"),
        ("input keyevent 12 KEYCODE_5 149 56 77 69 KEYCODE_SLASH 81", "junk555.@-/+"),
        ("input keycombination KEYCODE_CTRL_LEFT KEYCODE_A; input keyevent 67", ""),
        ("input keycombination -t 30 113 29 && input text tea", "tea"),
        ("input keycombination 113 29; input tap 90 60; input keyevent 67", "jun"),
        ("input keycombination 113 29; input keyevent MOVE_END 67", "jun"),
        ("input keycombination 113 29; input keyevent 21; input text a", "ajunk"),
        ("input keycombination 59 29; input keycombination SHIFT_RIGHT KEYCODE_2", "junkA@"),
        ("input keycombination ALT_LEFT A; input keycombination CTRL_LEFT B", "junk"),
        ("input keycombination 59 122; input keyevent FORWARD_DEL", ""),
        ("input keyevent 122 112 112 22; input text -; input keyevent 123; input text !", "n-k!"),
        ("input keyevent 122 67", "junk"),
        ("input keyevent KEYCODE_CLEAR", ""),
        ("input keycombination 113 29; input keycombination 113 52; input keyevent 279 KEYCODE_PASTE", "junkjunk"),
        ("input keycombination 59 21; input keyevent 278 122; input keycombination 113 50", "kjunk"),
        ("am broadcast -a ADB_INPUT_TEXT --es mcode 4096,29; am broadcast -a ADB_INPUT_CODE --ei code 67", ""),
        ("input keyevent 21; am broadcast -p com.android.adbkeyboard -a ADB_INPUT_TEXT --es msg 茶", "jun茶k"),
        ("am broadcast -a ADB_INPUT_TEXT --es msg -p", "junk-p"),
        ("am broadcast -p other.app -a ADB_INPUT_TEXT --es msg a", "junk"),
        ("input -d 0 keyboard text a", "junka"),
    ],
)
def test_keys_edit_as_on_android(line, text):
    assert typed_into("junk", line) == text


@given(st.lists(st.sampled_from(["A", "B", "DEL", "FORWARD_DEL", "DPAD_LEFT", "DPAD_RIGHT", "MOVE_HOME", "MOVE_END"])))
def test_any_keys_agree_with_a_plain_editor(keys):
    left, right = "tea", ""
    for key in keys:
        left, right = {
            "DEL": (left[:-1], right),
            "FORWARD_DEL": (left, right[1:]),
            "DPAD_LEFT": (left[:-1], left[-1:] + right),
            "DPAD_RIGHT": (left + right[:1], right[1:]),
            "MOVE_HOME": ("", left + right),
            "MOVE_END": (left + right, ""),
        }.get(key, (left + key.lower(), right))
    assert typed_into("tea", f"input keyevent 0 {' '.join(keys)}") == left + right


@pytest.mark.parametrize(
    ("line", "types"),
    [
        ("input motionevent DOWN 90 300; input motionevent MOVE 90 200; input motionevent UP 90 100", ["swipe"]),
        ("input motionevent DOWN 90 300; sleep 1; input motionevent UP 90 300", ["long_press"]),
        ("input motionevent DOWN 90 300; input motionevent CANCEL; input motionevent UP 90 300", []),
        ("input keyevent PAGE_DOWN TAB DPAD_CENTER", ["swipe", "tap", "key"]),
    ],
)
def test_gestures_in_parts_and_keys_that_move(line, types):
    android = slate_android()
    assert run_shell(android, line)[2] == 0
    assert [action.type for action in android.device.actions] == types
