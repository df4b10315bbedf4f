"""`phoneworld mcp`, through the SDK's own client."""

import asyncio
import base64
import io
import json
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager

import pytest
from mcp import Client, StdioServerParameters, stdio_client
from PIL import Image

from phoneworld.actions import FIELDS
from phoneworld.catalog import TRACKS, load_track
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.mcp_server.session import OVER, Session
from phoneworld.mcp_server.transports import sdk_server
from phoneworld.wrappers import RecordEpisodes
from support.cli import run_cli

TASK = "tools.join_wifi_from_file"
COMMAND = [
    "-m",
    "phoneworld",
    "mcp",
    "settings",
    "--track",
    "tools",
    "--task",
    TASK,
    "--seed",
    "7",
    "--screen",
    "90x200",
]


def make_env(**options):
    return SimulatedEnv(["settings"], **{"track": "tools", "task": TASK, "screen": (90, 200)} | options)


def solution():
    env = make_env()
    env.begin(7)
    calls = []
    for action in env.solution():
        env.act(action)
        fields = action.to_dict()
        kind = fields.pop("type")
        calls.append((fields["name"], fields["arguments"]) if kind == "call" else (kind, fields))
    return calls


def talk(server, calls, **options):
    """The tools on offer, and the result of each call."""

    async def run():
        async with Client(server, **options) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    return asyncio.run(run())


def in_process(calls, env=None):
    ended = []
    return *talk(sdk_server(Session(env or make_env(), 7, ended.append)), calls), ended


def test_a_client_solves_a_task_over_stdio_and_only_the_person_gets_the_verdict(tmp_path):
    server = StdioServerParameters(command=sys.executable, args=[*COMMAND, "--out", str(tmp_path / "out"), "--json"])
    with (tmp_path / "stderr").open("w+") as log:
        _, (first, read, *_, last) = talk(stdio_client(server, log), [("look", {}), *solution()], mode="legacy")
    text, image = first.content
    assert text.text.startswith("Task: ") and "[0] " in text.text
    assert (image.mime_type, Image.open(io.BytesIO(base64.b64decode(image.data))).size) == ("image/jpeg", (90, 200))
    assert "\t" in read.content[0].text and [part.text for part in last.content] == [OVER]
    report = json.loads((tmp_path / "stderr").read_text())
    assert (report["success"], report["task"], report["seed"]) == (True, TASK, 7)
    assert run_cli("verify", report["trace"]).code == 0
    routes = [step["route"] for step in json.loads((tmp_path / "out/000000/trace.json").read_bytes())["steps"]]
    assert routes[0] == "command" and set(routes[1:-1]) == {"gui"}


def test_no_result_tells_how_the_episode_stands():
    *steps, finish = solution()
    after = [("look", {}), ("tap", {"x": 1, "y": 1})]
    tools, won, (success,) = in_process([*steps, finish, *after])
    _, lost, (failure,) = in_process([finish, *after])
    assert (success.verdict.success, failure.verdict.success) == (True, False)
    assert won[-3:] == lost and [result.is_error for result in lost] == [False, True, True]
    said = json.dumps([[part.text for part in result.content if part.type == "text"] for result in won])
    assert not re.search("success|progress|side_effect|max_steps|seed|graded|score|reward|join_wifi", said)
    assert all(result.structured_content is None for result in won)
    assert [tool.name for tool in tools] == ["look", *FIELDS, *(tool.name for tool in make_env().tools)]


def test_off_a_track_there_are_only_the_screens_actions():
    tools, _, _ = in_process([], make_env(track=None, task=None))
    assert [tool.name for tool in tools] == ["look", *FIELDS]
    assert not {"look", *FIELDS} & {name for track in TRACKS for name in load_track(track).tools}


def test_a_bad_call_is_an_error_result_and_the_step_limit_ends_the_episode():
    bad = [("tap", {"x": 5000, "y": 1}), ("wait", {"type": "finish"}), ("shell", {"line": "ls"}), ("reset", {})]
    _, results, (episode,) = in_process([*bad, ("look", {}), ("wait", {})], make_env(max_steps=4))
    assert [result.is_error for result in results] == [True] * 4 + [False] * 2
    assert "x must be an integer from 0 to 1000" in results[0].content[0].text
    assert (results[-1].content[0].text, episode.steps, episode.verdict.success) == (OVER, 4, False)


def test_a_trace_that_cannot_be_written_is_a_fault_and_no_verdict(tmp_path):
    (tmp_path / "file").touch()
    _, (result,), ended = in_process([("wait", {})], RecordEpisodes(make_env(), tmp_path / "file" / "out"))
    assert result.is_error and str(tmp_path) not in result.content[0].text and ended == []


@pytest.mark.parametrize("args", [["nope"], ["clock", "--task", "nope"], ["clock", "--seed", -1], ["--track", "x"]])
def test_bad_input_exits_2(args):
    assert run_cli("mcp", *args).code == 2


@contextmanager
def served(*args):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *COMMAND, *args], text=True, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.slow
def test_http_on_loopback():
    with served("--port", "0", "--json") as process:
        url = re.search(r"http://127\.0\.0\.1:\d+/mcp", process.stderr.readline())[0]
        headers = {"Origin": "https://example.com", "Content-Type": "application/json"}
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                urllib.request.Request(url, b"{}", headers)
            )
        talk(url, solution())
        assert json.loads(process.stdout.readline())["success"]
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 0


@pytest.mark.slow
@pytest.mark.parametrize("stop", [lambda p: p.stdin.close(), lambda p: p.send_signal(signal.SIGTERM)])
def test_an_episode_that_is_left_is_saved_and_reported(tmp_path, stop):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    with served("--out", str(tmp_path)) as process:
        for id, (method, params) in enumerate([("initialize", hello), ("tools/call", {"name": "wait"})]):
            print(json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params}), file=process.stdin)
            process.stdin.flush()
            assert "result" in json.loads(process.stdout.readline())
        stop(process)
        assert process.wait(30) == 1 and "left unfinished after 1 steps" in process.stderr.read()
    assert "success" not in json.loads((tmp_path / "000000/trace.json").read_bytes())
