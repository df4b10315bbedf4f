"""`phoneworld serve`: the web view and the HTTP API, or MobileWorld's protocol."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from phoneworld.cli.agent_options import with_flags
from phoneworld.cli.env_options import env_flags
from phoneworld.cli.output import JsonFlag, console, print_json
from phoneworld.cli.stopping import until_stopped
from phoneworld.errors import InputError
from phoneworld.registration import make
from phoneworld.web.tokens import TOKEN_VARIABLE

SPARE_CONNECTIONS = 100
OWN = "phoneworld"


def _mobileworld(text: str) -> Any:
    return typer.Option(help=text, rich_help_panel="With --protocol mobileworld, which also takes the env's flags")


@with_flags(env_options=env_flags)
def command(
    env_options: dict[str, Any],
    app: Annotated[str | None, typer.Argument(metavar="[APP|DIR|FILE.py]", help="Default: phone, every app.")] = None,
    protocol: Annotated[str, typer.Option(help="phoneworld, or mobileworld for its runner and trainers.")] = OWN,
    host: Annotated[str, typer.Option(help="Any address but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8420,
    token: Annotated[str | None, typer.Option(envvar=TOKEN_VARIABLE, help="Clients must send this.")] = None,
    max_sessions: Annotated[int, typer.Option(min=1, max=100_000, help="The most envs held at once.")] = 512,
    expiry: Annotated[int, typer.Option(min=1, max=10**8, help="Seconds until an unused session is closed.")] = 1800,
    renderer: Annotated[str, typer.Option(help="Paints the API's screenshots: raster or browser.")] = "raster",
    split: Annotated[str | None, _mobileworld("train, test or all (the default): tasks, and their seeds.")] = None,
    seeds: Annotated[int | None, _mobileworld("How many seeds of each task are listed; 1 by default.")] = None,
    suite: Annotated[str | None, _mobileworld("List this suite's tasks and seeds: a name or a JSON file.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Do an app's tasks in a browser, or offer its envs to trainers over HTTP."""
    from phoneworld.envs.options import choice
    from phoneworld.web.server import Server
    from phoneworld.web.sessions import SessionPool

    listing = {"split": split, "seeds": seeds, "suite": suite}
    if choice("--protocol", protocol, (OWN, "mobileworld")) == OWN:
        from phoneworld.web.app import web_app

        pictures = env_options.pop("pictures", None)  # a client may not name a folder
        for name in (*env_options, *(name for name, value in listing.items() if value is not None)):
            flag = name.replace("_", "-")
            raise InputError(f"--{flag} has no effect without --protocol mobileworld: each client sets its own options")
        make_env = partial(make, app := app or "phone", renderer=renderer, pictures=pictures, disable_env_checker=True)
        make_env().close()  # so that a bad app is reported here, not to the first client
        sessions = SessionPool(make_env, max_sessions, expiry)
        title = Path(app).resolve().name if Path(app).exists() else app
        served = web_app(sessions, title)
    else:
        from phoneworld.web.mobileworld.options import phones_and_tasks
        from phoneworld.web.mobileworld.routes import mobileworld_app

        make_phone, tasks = phones_and_tasks(app, env_options | {"renderer": renderer}, split, seeds, suite)
        sessions = SessionPool(make_phone, max_sessions, expiry)
        title, served = f"{len(tasks.problems)} tasks", mobileworld_app(sessions, tasks)
    connections = max_sessions + SPARE_CONNECTIONS
    _allow_open_files(connections + SPARE_CONNECTIONS)
    with Server(served, host, port, token, connections) as server, until_stopped():
        if as_json:
            address = {"page": server.page_url} if protocol == OWN else {"client_url": server.client_url}
            print_json({"url": server.url, **address, "port": server.port})
        elif protocol == OWN:
            console.print(f"Serving {title} at {server.page_url}\nPress Ctrl-C to stop.")
        else:
            console.print(f"Serving {title} in MobileWorld's protocol. Give each worker a phone of its own:")
            console.print(f"{server.client_url}/phones/1, and /phones/2 and so on.", soft_wrap=True)
            if split in (None, "all"):
                console.print("The list may hold held-out tasks. For training, give --split train.")
            console.print("Press Ctrl-C to stop.")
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
