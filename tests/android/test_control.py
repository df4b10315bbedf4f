import json
import signal
import socket
import subprocess

import pytest
import urllib3

from phoneworld.android.served_referee import Control
from phoneworld.errors import InputError
from support.adb import adb, adb_serve
from support.cli import run_cli


@pytest.fixture
def control(phone):
    return Control(phone.control, phone.token)


def test_every_route_needs_the_token(phone):
    for method, path in [("GET", "/phone"), ("GET", "/episode")] + [
        ("POST", f"/{name}") for name in ("reset", "finish", "ask", "faults")
    ]:
        for headers in ({}, {"Authorization": "Bearer " + "x" * 32}):
            assert urllib3.request(method, phone.control + path, json={}, headers=headers).status == 401
    assert not phone.session.finished


def test_an_episode_from_reset_to_verdict(phone, control):
    episode = control.call("/reset", {"task": "*.other", "seed": 5})
    assert (episode["instruction"], episode["actions"]) == ("Type tea (slate.other, 5)", 0)
    adb("-s", phone.serial, "shell", "input tap 90 60; input text tea; screencap /sdcard/a.png")
    episode = control.call("/episode")
    assert (episode["actions"], episode["verdict"]["progress"], episode["verdict"]["success"]) == (2, 1, False)
    assert control.call("/finish", {})["verdict"]["success"]
    adb("-s", phone.serial, "shell", "input text more")
    assert control.call("/finish", {})["verdict"]["success"]
    control.call("/reset", {})
    assert adb("-s", phone.serial, "shell", "ls /sdcard").stdout == b""


def test_the_task_is_out_of_the_agents_reach(phone):
    everything = "getprop; dumpsys window; dumpsys activity; uiautomator dump /dev/tty; ls /sdcard /data/local/tmp"
    shown = adb("-s", phone.serial, "shell", everything).stdout.decode()
    assert "hierarchy" in shown
    assert not any(secret in shown for secret in (phone.token, phone.control, "Type tea", "slate."))


def test_faults_can_be_changed(phone, control, monkeypatch):
    slept = []
    monkeypatch.setattr("phoneworld.adb_server.services.time", type("Clock", (), {"sleep": slept.append}))
    control.call("/faults", {"delay_ms": 1500, "failed_dumps": 1})
    assert b"could not get idle state" in adb("-s", phone.serial, "shell", "uiautomator dump").stderr
    assert slept == [1.5]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/reset", {"task": "none"}, "no task matches"),
        ("/reset", {"seed": -1}, "seed"),
        ("/faults", {"drops": 2}, "drops"),
    ],
)
def test_a_bad_request_changes_nothing(phone, control, path, body, cause):
    before = control.call("/episode")
    with pytest.raises(InputError, match=cause):
        control.call(path, body)
    assert control.call("/episode") == before


def test_the_terminal_shows_the_task_and_the_verdict():
    with adb_serve("meituan", "--seed", 3, "--screen", "360x800", stdin=subprocess.PIPE) as (process, started):
        assert started["seed"] == 3 and started["instruction"] and started["serial"].startswith("127.0.0.1:")
        process.stdin.write(f"verdict\nask 哪家\nreset nothing\nreset {started['task']} 8\n".encode())
        process.stdin.flush()
        shown = []
        while "seed 8" not in "".join(shown):
            shown.append(process.stderr.readline().decode())
            assert shown[-1]
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 0
        shown = "".join(shown) + process.stderr.read().decode()
    assert "The user says: " in shown
    assert "not finished" in shown and "no task matches" in shown and "After 0 actions: failure" in shown


def test_bad_options_exit_with_2():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for args, cause in (
            (["--port", busy.getsockname()[1]], "cannot listen"),
            (["--port", 0, "--task", "nothing"], "no task matches"),
            (["--port", 0, "--drops", 3], "drops"),
        ):
            result = run_cli("adb-serve", "meituan", *args, "--json")
            assert result.code == 2 and cause in json.loads(result.out)["error"]
