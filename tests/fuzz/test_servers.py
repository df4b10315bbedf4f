"""Damaged requests to servers that the test starts itself. None is a fault of the server's."""

import json
from functools import partial

import pytest
import urllib3

from phoneworld.adb_server.commands import run_shell
from phoneworld.adb_server.server import serve_phone
from support.browser import serving
from support.fuzz import PIECES, damaged_json, mangled, survives
from support.groceries import groceries_env

small_env = partial(groceries_env, screen=(90, 200))
OPTIONS = {"task": "*", "split": "all", "locale": "en", "screen": [90, 200], "reward": "success", "variation": False}
BODIES = {
    "/reset": {"seed": 1, "options": {"task": "*"}, "image": "jpg"},
    "/step": {"action": {"type": "type", "text": "tea", "x": 1, "y": 2, "clear": True}, "image": None},
    "/step?call": {"action": {"type": "call", "name": "a", "arguments": {"b": [1]}}, "unreadable": None},
    "/observe": {"image": "zstd"},
    "/solution": {"restart": True},
    "/restore": {"snapshot": "a"},
}
CONTROL_BODIES = {
    "/reset": {"task": "*", "seed": 1},
    "/finish": {"text": "7", "status": "done"},
    "/ask": {"text": "Which?"},
    "/faults": {"delay_ms": 0, "failed_dumps": 0.5, "drops": 0, "seed": 1},
}
LINES = [
    "input tap 45 100; input swipe 45 150 45 20 300 && input text 'a%sb' || input keyevent 67 KEYCODE_BACK",
    "uiautomator dump /sdcard/a.xml; cat /sdcard/*.xml | grep -o -E -m 2 'text=.[a-z]+' | head -n 2 >> /sdcard/b",
    "am broadcast -a ADB_INPUT_CHARS --eia chars 33590,97; am broadcast -a ADB_INPUT_B64 --es msg 6Iy2; sleep 0.5",
    'screencap -p /sdcard/s.png; ls /sdcard; rm -rf /sdcard/s*; dumpsys window 2>&1 | tail -3; echo "$? ${a}"',
]


def poster(url, **headers):
    pool = urllib3.PoolManager(retries=False, headers={"Content-Type": "application/json", **headers})

    def post(path, body):
        response = pool.request("POST", url + path, body=body)
        assert response.status < 500, f"{path} {body[:200]}"
        assert response.status < 400 or response.json()["error"]
        return response.json()

    return post


def test_the_http_api():
    with serving(small_env) as server:
        post = poster(f"{server.url}/api/sessions")
        session = "/" + post("", b"{}")["id"]

        def attempt(rng):
            if rng.random() < 0.25:
                opened = post("", damaged_json({"options": OPTIONS | {"max_steps": 3, "track": None}}, rng))
                if "id" in opened:
                    post(f"/{opened['id']}/reset", b'{"image": null}')
                    server.sessions.close(opened["id"])
            else:
                route = rng.choice(list(BODIES))
                assert "info" in post(f"{session}/reset", b'{"image": null}')
                post(session + route, damaged_json(BODIES[route], rng))

        survives(120, attempt)


@pytest.fixture
def phone():
    env = small_env()
    env.reset(seed=0)
    with serve_phone(env) as phone:
        yield phone


def test_the_control_api(phone):
    post = poster(phone.control, Authorization=f"Bearer {phone.token}")

    def attempt(rng):
        route = rng.choice(list(CONTROL_BODIES))
        post("/reset", json.dumps(CONTROL_BODIES["/reset"]).encode())
        post(route, damaged_json(CONTROL_BODIES[route], rng))

    survives(60, attempt)


def test_the_adb_shell(phone):
    def attempt(rng):
        phone.session.reset(seed=rng.randrange(9))
        line = mangled(rng.choice(LINES), rng, [*PIECES, *"|&;$`+?", "{99999}", "[a-", " -e ", "nan"])
        assert 0 <= run_shell(phone.android, line)[2] <= 255

    survives(100, attempt)


@pytest.mark.parametrize(
    ("ending", "complaint"),
    [("grep b /sdcard/a", b"lines"), ("tail /sdcard/a", b"lines"), ("echo" + " >> /sdcard/a" * 9, b"redirections")],
)
def test_a_line_that_would_fill_the_memory_is_refused(phone, ending, complaint):
    _, err, status = run_shell(phone.android, "echo > /sdcard/a;" + "cat /sdcard/a >> /sdcard/a;" * 20 + ending)
    assert status == 1 and complaint in err
