"""What the uiautomator2 library sends, through a real adb server."""

import base64
import hashlib
import io
import json
from http.client import HTTPConnection

import adbutils
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from phoneworld.adb_server.uiautomator2 import service
from phoneworld.adb_server.uiautomator2.methods import METHODS
from support.adb import HARD_TEXT, SHOP, slate_android


@pytest.fixture
def device(phone, adb_port):
    return adbutils.AdbClient("127.0.0.1", adb_port).device(phone.serial)


def request(device, method, path, body=None):
    connection = HTTPConnection("phone.invalid")
    connection.sock = device.create_connection(adbutils.Network.TCP, service.PORT)
    connection.request(method, path, body)
    with connection.getresponse() as response:
        return response.status, response.read()


def call(device, method, *params):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
    answer = json.loads(request(device, "POST", "/jsonrpc/0", body)[1])
    return answer["result"] if "result" in answer else answer["error"]["message"]


def test_it_finds_its_server_already_running(device):
    device.sync.push(b"a jar", "/data/local/tmp/u2.jar")
    assert hashlib.md5(b"a jar").hexdigest() in device.shell(["toybox", "md5sum", "/data/local/tmp/u2.jar"])
    assert request(device, "GET", "/ping") == (200, b"pong")
    assert call(device, "deviceInfo")["currentPackageName"] == SHOP
    assert Image.open(io.BytesIO(base64.b64decode(call(device, "takeScreenshot", 1, 80)))).size == (180, 400)
    assert "立即支付" in call(device, "dumpWindowHierarchy", False, 50)


def test_a_script_finds_types_and_taps(device, slate):
    field, menu = {"className": "android.widget.EditText", "mask": 16}, {"textStartsWith": "me", "clickable": True}
    assert call(device, "waitForExists", menu, 1000) and not call(device, "waitForExists", {"text": "menu"}, 1)
    assert call(device, "objInfo", menu)["bounds"] == {"left": 0, "top": 160, "right": 180, "bottom": 200}
    assert call(device, "count", {"classNameMatches": ".*Button"}) == 2
    beside = field | {"childOrSibling": ["sibling"], "childOrSiblingSelector": [{"clickable": True, "instance": 2}]}
    assert call(device, "getText", beside) == "立即支付"
    call(device, "setText", field, "green ")
    call(device, "setClipboard", None, HARD_TEXT)
    call(device, "pasteClipboard")
    assert slate.text == f"green {HARD_TEXT}"
    slate.actions.clear()
    for step in (("click", 90, 180), ("click", 90, 180, 500), ("swipe", 90, 300, 90, 99, 55), ("pressKey", "recent")):
        assert call(device, *step) is True
    assert [action.type for action in slate.actions] == ["tap", "long_press", "swipe", "key"]


def test_what_it_cannot_do_is_an_error(device):
    assert "uiautomator.UiObjectNotFoundException" in call(device, "objInfo", {"text": "None"})
    assert "no method pinchIn" in call(device, "pinchIn", {}, 100, 50)
    assert "too costly" in call(device, "exist", {"textMatches": "(.*)*x"})
    assert [request(device, "POST", path, "{")[0] for path in ("/jsonrpc/0", "/other")] == [400, 400]
    with pytest.raises(adbutils.AdbError):
        device.create_connection(adbutils.Network.TCP, service.PORT + 1)


VALUES = [0, 1, 90, -1, 1e308, float("nan"), 10**400, "a", "", None, True, [], [1], {}, {"instance": "x"}, {"index": 0}]


@settings(max_examples=200)
@given(st.sampled_from(list(METHODS)), st.lists(st.sampled_from(VALUES), max_size=5))
def test_any_call_gets_an_answer(method, params):
    answer = service._answer(slate_android(), service._Request(method=method, params=params), None)
    assert json.loads(json.dumps(answer)).keys() in ({"result"}, {"error"})
