"""Runs a Flask app on waitress, always hardened."""

import logging
import secrets
import socket
import threading
from ipaddress import ip_address
from typing import Any, Self
from urllib.parse import quote

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from phoneworld.errors import InputError
from phoneworld.web.bodies import answer_in_json
from phoneworld.web.security import MAX_REQUEST_BYTES, NEEDS_TOKEN, check_exposure, harden

THREADS = 8


class Server:
    """It listens once made, and answers on threads of its own inside `with`. Port 0 takes a free one."""

    def __init__(
        self, app: Flask, host: str = "127.0.0.1", port: int = 0, token: str | None = None, connections: int = 500
    ) -> None:
        """Listens for `app`, such as one from `env_app`, on `host` and `port`. `url` and `page_url` say where.

        Clients must send `token`, which any host but loopback needs. `connections` is the most that are open at once.
        """
        check_exposure(host, token)
        if token is None and app.config.get(NEEDS_TOKEN):
            token = secrets.token_urlsafe(24)
        harden(app, token)
        answer_in_json(app)
        listener = _listen(host, port)
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{_reachable_name(listener)}:{self.port}"
        # A browser keeps the fragment to itself, so the token is in no request line and no log.
        self.page_url = f"{self.url}/" + (f"#token={quote(token, safe='')}" if token else "")
        self.client_url = self.url.replace("//", f"//phoneworld:{quote(token, safe='')}@") if token else self.url
        """For clients that take only a URL, where the app allows that. They send the password in a header."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # more clients than threads is normal
        logging.getLogger("waitress").addFilter(_is_worth_logging)
        self._channels: dict[int, Any] = {}
        self._waitress: Any = create_server(
            app,
            self._channels,
            sockets=[listener],
            threads=THREADS,
            ident="PhoneWorld",
            connection_limit=connections,
            asyncore_use_poll=True,
            max_request_header_size=MAX_REQUEST_BYTES,
            # Up to here the app refuses with its reason. Past it, the body is not even read.
            max_request_body_size=8 * MAX_REQUEST_BYTES,
            outbuf_overflow=16 * 2**20,
        )
        self._thread = threading.Thread(target=self._waitress.run, name="phoneworld-server", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def wait(self) -> None:
        """Returns at Ctrl-C."""
        try:
            while self._thread.is_alive():
                self._thread.join(0.5)  # an endless wait cannot be interrupted on Windows
        except KeyboardInterrupt:
            pass

    def __exit__(self, *_: object) -> None:
        self._waitress.task_dispatcher.shutdown()
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))
        self._thread.join()


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Waitress trips over its own log line when a client sends something that is not HTTP and hangs up."""
    error = record.exc_info and record.exc_info[1]
    return not (isinstance(error, AttributeError) and "HTTPRequestParser" in str(error))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise InputError(f"cannot listen on {host} port {port}: {reason.partition(' (while')[0]}") from None


def _reachable_name(listener: socket.socket) -> str:
    address = ip_address(listener.getsockname()[0])
    if address.is_unspecified:
        return socket.gethostname()
    return f"[{address}]" if address.version == 6 else str(address)
