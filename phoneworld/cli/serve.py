"""`phoneworld serve`: the web view and the HTTP API."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from phoneworld.cli.env_options import PICTURES
from phoneworld.cli.output import JsonFlag, console, print_json
from phoneworld.cli.stopping import until_stopped
from phoneworld.registration import make
from phoneworld.web.tokens import TOKEN_VARIABLE

SPARE_CONNECTIONS = 100


def command(
    app: Annotated[str, typer.Argument(metavar="[APP|DIR|FILE.py]", help="Default: phone, every app.")] = "phone",
    host: Annotated[str, typer.Option(help="Any address but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8420,
    token: Annotated[str | None, typer.Option(envvar=TOKEN_VARIABLE, help="Clients must send this.")] = None,
    max_sessions: Annotated[int, typer.Option(min=1, max=100_000, help="The most envs held at once.")] = 512,
    expiry: Annotated[int, typer.Option(min=1, max=10**8, help="Seconds until an unused session is closed.")] = 1800,
    renderer: Annotated[str, typer.Option(help="Paints the API's screenshots: raster or browser.")] = "raster",
    pictures: Annotated[str | None, typer.Option(help=PICTURES)] = None,
    as_json: JsonFlag = False,
) -> None:
    """Do an app's tasks in a browser, or offer its envs to trainers over HTTP."""
    from phoneworld.web.app import web_app
    from phoneworld.web.server import Server
    from phoneworld.web.sessions import SessionPool

    make_env = partial(make, app, renderer=renderer, pictures=pictures, disable_env_checker=True)
    make_env().close()  # so that a bad app is reported here, not to the first client
    sessions, connections = SessionPool(make_env, max_sessions, expiry), max_sessions + SPARE_CONNECTIONS
    _allow_open_files(connections + SPARE_CONNECTIONS)
    title = Path(app).resolve().name if Path(app).exists() else app
    with Server(web_app(sessions, title), host, port, token, connections) as server, until_stopped():
        if as_json:
            print_json({"url": server.url, "page": server.page_url, "port": server.port})
        else:
            console.print(f"Serving {title} at {server.page_url}\nPress Ctrl-C to stop.")
        sys.stdout.flush()
        server.wait()
    sessions.close_all()


def _allow_open_files(count: int) -> None:
    """Each client keeps a connection, and macOS starts a process with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
