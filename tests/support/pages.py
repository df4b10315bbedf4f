"""The docs' code blocks, and a reader who types a page's blocks in order."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from phoneworld import Action
from phoneworld.android.private_adb import private_adb
from phoneworld.dialects import Screen, get_dialect
from support.endpoint import scripted_endpoint

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
SHELL = ("sh", "bash", "console")
_BLOCK = re.compile(r"(<!-- not run: .+ -->\n+)?^```(\w*)\n((?s:.*?))^```", re.M)
_SERVER = re.compile(r"^(phoneworld (?:serve|adb-serve|mcp .*--port)\b[^#\n]*).*$", re.M)
_OUR_PORTS = ("8420", "8430", "5655")
_TOKEN = "a-token-for-the-tests-of-the-docs"


def blocks(page, *languages, only_runnable=False):
    """Each is its language and its code."""
    found = _BLOCK.findall(PAGES[page].read_text("utf-8"))
    return [(kind, code) for excuse, kind, code in found if kind in languages and not (excuse and only_runnable)]


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def _model_for(code):
    """Stands in for every model that a block names. As an agent it finishes at once, and as a judge it says no."""
    if "--judge" in code:
        return lambda _: json.dumps({"criteria": [{"number": number, "met": False} for number in range(1, 5)]})
    dialects = re.findall(r"--dialect (\S+)", code)
    return lambda _: get_dialect(dialects[0]).format(Action("finish"), Screen((720, 1600)), "It is done.")[0]


class Reader(ExitStack):
    """Runs blocks as they are written, in the current folder, but on ports and endpoints of its own.

    A server keeps running, as in another terminal, until the reader is closed.
    """

    def __init__(self, page):
        super().__init__()
        self.page, self.names = page, {}
        self._ports = {port: _free_port() for port in _OUR_PORTS}
        self._env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        self._env |= dict.fromkeys(("TOKEN", "PHONEWORLD_CONTROL_TOKEN"), _TOKEN)

    def run(self, language, code):
        code = re.sub("|".join(_OUR_PORTS), lambda port: self._ports[port[0]], code)
        if language == "python":
            exec(compile(code, self.page, "exec"), self.names)
            return
        code = re.sub(r"^\$ ", "", code, flags=re.M)
        if "http://localhost:" in code:
            url = self.enter_context(scripted_endpoint(_model_for(code))).url
            code = re.sub(r"http://localhost:\d+/v1", url, code)
        if re.search("^adb ", code, re.M):
            self._env["ANDROID_ADB_SERVER_PORT"] = str(self.enter_context(private_adb()))
        for place, part in enumerate(_SERVER.split(code)):
            if place % 2:
                self._serve(part if "--port" in part else f"{part} --port 0")
            elif part.strip():
                self._type(part)

    def _type(self, script):
        command = ["bash", "-e", "-o", "pipefail", "-c", script]
        done = subprocess.run(command, env=self._env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        said = done.stdout + done.stderr
        # An MCP episode that no client plays is lost, which is status 1.
        assert done.returncode == script.startswith("phoneworld mcp"), f"{script}\n{said}"
        assert not re.search(r'Traceback|^\{"error"', said, re.M), said

    def _serve(self, line):
        log = Path(f"server-{time.monotonic_ns()}.log")
        with log.open("w") as out:
            command = ["bash", "-c", f"exec {line}"]
            server = subprocess.Popen(command, env=self._env, stdin=subprocess.PIPE, stdout=out, stderr=out)
        self.callback(self._stop, server, log)
        deadline = time.monotonic() + 120
        while not (address := re.search(r"(http://127\.0\.0\.1:\d+)\D", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, f"{line}\n{log.read_text()}"
            time.sleep(0.05)
        self._env["CONTROL"] = address[1]

    @staticmethod
    def _stop(server, log):
        server.send_signal(signal.SIGTERM)
        server.communicate(timeout=60)
        assert "Traceback" not in log.read_text()
