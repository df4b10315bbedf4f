"""The `serve` command."""

import json
import signal
import socket
import subprocess
import sys

import pytest
import urllib3

from phoneworld.errors import InputError
from phoneworld.web.client import RemoteEnv
from phoneworld.web.faults import ServerFull
from support.cli import run_cli

TOKEN = "a-token-for-the-test"


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_it_prints_its_address_serves_and_stops_cleanly():
    command = [sys.executable, "-m", "phoneworld", "serve", "meituan", "--port", "0", "--json"]
    command += ["--token", TOKEN, "--max-sessions", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            told = json.loads(process.stdout.readline())
            assert told["url"] == f"http://127.0.0.1:{told['port']}"
            assert b"PhoneWorld" in urllib3.request("GET", told["url"]).data
            with pytest.raises(InputError, match="token"):
                RemoteEnv(told["url"], token=TOKEN + "x")
            env = RemoteEnv(told["page"], screen=(90, 200))
            env.reset(seed=0)
            assert sum(env.step(action)[1] for action in env.solution()) == 1
            with pytest.raises(ServerFull):
                RemoteEnv(told["page"])
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.communicate() == ("", "") and process.returncode == 0


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["no-such-app"], "neither a folder nor an app"),
        (["meituan", "--host", "0.0.0.0"], "needs a token"),
        (["meituan", "--token", "short"], "at least 16"),
        (["meituan", "--renderer", "crayon"], "renderer must be"),
    ],
)
def test_bad_input_is_refused_before_anything_listens(monkeypatch, args, reason):
    monkeypatch.delenv("PHONEWORLD_TOKEN", raising=False)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it tried to listen"))
    result = run_cli("serve", *args)
    assert result.code == 2 and reason in result.err


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_cli("serve", "meituan", "--port", port := taken.getsockname()[1])
    assert result.code == 2 and f"cannot listen on 127.0.0.1 port {port}" in result.err


def test_the_client_and_the_browser_painter_load_neither_flask_nor_playwright():
    code = "import sys, phoneworld.web.client, phoneworld.painters.browser\n"
    code += "print({'flask', 'playwright'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
