"""`phoneworld record`: traces from a phone, driven by a person or by the explorer."""

import secrets
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from phoneworld.cli.output import JsonFlag, console, errors, print_json, progress_bar
from phoneworld.cli.stopping import until_stopped
from phoneworld.errors import InputError

if TYPE_CHECKING:
    from phoneworld.android.device import AndroidDevice
    from phoneworld.android.env import DeviceEnv

EPISODE_LIMIT = 1000
NO_GOAL = "Use the phone. Every step is recorded."


def command(
    out: Annotated[Path, typer.Option(help="Each episode becomes a new folder in this one.")] = Path("recordings"),
    serial: Annotated[str | None, typer.Option(help="The phone, if adb sees several, or HOST:PORT.")] = None,
    app: Annotated[str | None, typer.Option(help="A name or package. Each episode restarts it.")] = None,
    instruction: Annotated[str | None, typer.Option(help="The goal that the person will reach.")] = None,
    tasks: Annotated[Path | None, typer.Option(help="A task file, from which the person picks goals.")] = None,
    explore: Annotated[int | None, typer.Option(min=1, metavar="N", help="Crawl the app for N actions.")] = None,
    seed: Annotated[int, typer.Option(help="The explorer's seed.")] = 0,
    allow_app: Annotated[list[str] | None, typer.Option(help="Another app that may be used. Repeatable.")] = None,
    allow_control: Annotated[list[str] | None, typer.Option(help="A label that the guard lets by. Repeatable.")] = None,
    guard: Annotated[bool, typer.Option(help="Ask before committing anything; explore only navigation.")] = True,
    clear_data: Annotated[bool, typer.Option("--clear-data", help="Wipe the app's data at each restart.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The web view's port; 0 takes a free one.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Record traces from an Android phone, for import-trace."""
    from phoneworld.android.adb import AdbServer, Link
    from phoneworld.android.env import TIMEOUT_SECONDS, DeviceEnv
    from phoneworld.android.explorer import Explorer
    from phoneworld.android.recorder import Recorder
    from phoneworld.android.screen_grabber import native_size

    if explore and (instruction or tasks):
        raise InputError("the explorer follows no goal, so --explore takes no --instruction or --tasks")
    if out.exists() and not out.is_dir():
        raise InputError("is a file, and --out must be a folder", out)
    link = Link(AdbServer(), serial, TIMEOUT_SECONDS)
    size = native_size(link)
    if explore and app is None:
        with closing(DeviceEnv(link.serial, NO_GOAL, settle=0)) as probe:
            app = _app_in_front(probe.device)
    env = DeviceEnv(
        link.serial,
        instruction or (None if tasks else NO_GOAL),
        tasks=tasks,
        app=app,
        allow_apps=allow_app,
        allow_controls=allow_control or (),
        # The explorer asks nobody: it leaves alone whatever needs consent.
        guard=(lambda question: False) if guard and explore else guard,
        clear_data=clear_data,
        screen=size,
        max_steps=EPISODE_LIMIT,
    )
    env.device.guard.person_drives = not explore
    recorder = env.referee = Recorder(env.referee, env.device, out, app, keep_goal=bool(instruction or tasks))
    with closing(env), until_stopped():
        if explore:
            with progress_bar("Exploring") as on_progress:
                Explorer(env.device, seed).crawl(recorder, explore, on_progress)
        else:
            _let_a_person_drive(env, app or link.serial, port)
    episodes, steps = len(recorder.steps), sum(recorder.steps.values())
    if as_json:
        print_json({"out": str(out), "episodes": episodes, "steps": steps, "folders": list(map(str, recorder.steps))})
    else:
        console.print(f"Recorded {steps} steps in {episodes} episodes, in {out}.")
        console.print("They may show personal data. `phoneworld import-trace` makes an app of them.")


def _app_in_front(device: "AndroidDevice") -> str:
    if device.package in ("", device.packages.launcher):
        raise InputError("no app is in front to explore; open one on the phone, or give --app")
    return device.package


def _let_a_person_drive(env: "DeviceEnv", title: str, port: int) -> None:
    from phoneworld.web.app import env_app
    from phoneworld.web.server import Server

    env.reset()
    # The page drives a real phone, so other users of this machine must not reach it.
    with Server(env_app(env, title), port=port, token=secrets.token_urlsafe(24)) as server:
        errors.print(f"Drive the phone at {server.page_url}\nPress Ctrl-C to stop.")
        server.wait()
