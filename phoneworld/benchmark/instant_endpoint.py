"""An OpenAI-compatible server on loopback that answers at once, with replies that were written beforehand."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain, repeat
from multiprocessing import get_context
from multiprocessing.connection import Connection

Script = Mapping[str, Sequence[str]]
"""The replies of each episode, by its instruction."""


@contextmanager
def instant_endpoint(script: Script) -> Iterator[str]:
    """Yields its URL. It has a process of its own, so that its work does not count as the caller's."""
    ours, theirs = get_context("spawn").Pipe()
    server = get_context("spawn").Process(target=_serve, args=(script, theirs), daemon=True)
    server.start()
    try:
        yield f"http://127.0.0.1:{ours.recv()}/v1"
    finally:
        server.kill()
        server.join()


def _serve(script: Script, parent: Connection) -> None:
    # One instruction may hold another.
    left = {words: chain(script[words], repeat(script[words][-1])) for words in sorted(script, key=len, reverse=True)}

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_POST(self) -> None:
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
            parts = (part for turn in asked if isinstance(turn["content"], list) for part in turn["content"])
            text = "\n".join(part.get("text", "") for part in parts)
            reply = next(next(replies) for words, replies in left.items() if words in text)
            body = json.dumps({"choices": [{"message": {"content": reply}, "finish_reason": "stop"}]}).encode()
            self.send_response_only(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    parent.send(server.server_port)
    server.serve_forever()
