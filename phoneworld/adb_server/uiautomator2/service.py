"""One HTTP request on an adb stream. The library pings first, and starts its own server only if nothing answers."""

import json
import re
import time
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.transport import Stream
from phoneworld.adb_server.uiautomator2.methods import METHODS, NotFound, matches
from phoneworld.adb_server.uiautomator2.selectors import Selector
from phoneworld.errors import BadAction

PORT = 9008
MAX_HEADERS, MAX_BODY = 8192, 2**20
POLL_SECONDS = 0.1
_WAITS = {"waitForExists": True, "waitUntilGone": False}


class _Request(BaseModel):
    method: str
    params: list[Any] | None = None
    id: int | str | None = None


def serve_uiautomator2(android: AndroidSystem, stream: Stream) -> None:
    head = bytearray()
    while not head.endswith(b"\r\n\r\n") and len(head) < MAX_HEADERS:
        head += stream.read(1)
    length = re.search(rb"(?im)^content-length: *(\d{1,9})\r$", head)
    status, body = "400 Bad Request", b"The simulated phone answers GET /ping and POST /jsonrpc/0"
    if head.startswith(b"GET /ping "):
        status, body = "200 OK", b"pong"
    elif head.startswith(b"POST /jsonrpc/0 ") and length and int(length[1]) <= MAX_BODY:
        with suppress(ValidationError):
            request = _Request.model_validate_json(stream.read(int(length[1])))
            answer = {"jsonrpc": "2.0", "id": request.id, **_answer(android, request, stream)}
            status, body = "200 OK", json.dumps(answer).encode()
    stream.write(f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode() + body)


def _answer(android: AndroidSystem, request: _Request, stream: Stream) -> dict[str, object]:
    name, params = request.method, request.params or []
    if name not in METHODS and name not in _WAITS:
        return _error(-32601, f"the simulated phone has no method {name}")
    try:
        if name in _WAITS:
            return {"result": _wait(android, stream, _WAITS[name], *params)}
        with android.in_use():
            result = METHODS[name](android, *params)
    except NotFound as missing:
        return _error(-32002, f"androidx.test.uiautomator.UiObjectNotFoundException: {missing}")
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError, BadAction) as error:
        return _error(-32602, f"bad parameters for {name}: {error}")
    return {"result": True if result is None else result}


def _error(code: int, message: str) -> dict[str, object]:
    return {"error": {"code": code, "message": message[:1000], "data": ""}}


def _wait(android: AndroidSystem, stream: Stream, present: bool, selector: Selector, ms: float) -> bool:
    """It waits on the host, and does not hold the phone meanwhile."""
    deadline = time.monotonic() + ms / 1000
    while True:
        with android.in_use():
            if bool(matches(android, selector)) == present:
                return True
        if not time.monotonic() < deadline or stream.closes_within(POLL_SECONDS):
            return False
