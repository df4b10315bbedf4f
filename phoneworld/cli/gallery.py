"""`phoneworld gallery`: contact sheets of an app's screens."""

from collections import Counter
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from phoneworld.catalog import app_sources
from phoneworld.cli.env_options import LIFELIKE, PICTURES
from phoneworld.cli.output import JsonFlag, console, print_json, progress_bar
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError, PhoneWorldError
from phoneworld.gallery import contact_sheet, screens_of
from phoneworld.storage.outputs import replace_files
from phoneworld.tasks.engine.replays import PREFIX
from phoneworld.verifiers.audit.odd_values import raised


def command(
    apps: Annotated[list[str] | None, typer.Argument(help="Ids, folders or .py files. Every app if left out.")] = None,
    out: Annotated[Path, typer.Option(help="The folder for the sheets.")] = Path("out/gallery"),
    locale: Annotated[str | None, typer.Option(help="zh or en; by default zh, or the app's own.")] = None,
    width: Annotated[int, typer.Option(min=90, max=1080, help="Of each screen, in pixels.")] = 270,
    columns: Annotated[int, typer.Option(min=1, max=20)] = 6,
    rows: Annotated[int, typer.Option(min=1, max=20, help="More screens go on further sheets.")] = 2,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    variation: bool = False,
    lifelike: Annotated[bool, typer.Option("--lifelike", help=LIFELIKE)] = False,
    pictures: Annotated[str | None, typer.Option(help=PICTURES)] = None,
    as_json: JsonFlag = False,
) -> None:
    """Draw every screen that an app's tasks and controls reach."""
    names, sheets, drawn = apps or list(app_sources()), [], Counter[str]()
    missed: list[str] = []
    with progress_bar("Drawing") as show:
        for done, name in enumerate(names):
            show(done, len(names))
            size = (width, width * 20 // 9)
            env = SimulatedEnv(
                [name], locale=locale, screen=size, variation=variation, lifelike=lifelike, pictures=pictures
            )
            (id, app), found = next(iter(env.device.apps.items())), _screens(env, seed, name)
            if app.replays:  # such as a splash screen, on which only a recording starts
                found = _screens(env.with_options(task=f"{PREFIX}*"), seed, name) | found
            missed += (repr(screen) for screen in app.screens.values() if repr(screen) not in found)
            screens = iter(found.items())
            while batch := list(islice(screens, columns * rows)):
                drawn[id], png = drawn[id] + 1, BytesIO()  # two files may hold apps with one id
                contact_sheet(batch, columns).save(png, "PNG")
                sheets.append(out / f"{id}-{env.device.world.locale}-{drawn[id]}.png")
                replace_files(out, {sheets[-1].name: png.getvalue()})
    if as_json:
        print_json({"sheets": list(map(str, sheets)), "not_reached": missed})
        return
    console.print("\n".join(map(str, sheets)))
    if missed:
        console.print(f"Not drawn, since no solution or control led there at this seed: {', '.join(missed)}")


def _screens(env: SimulatedEnv, seed: int, name: str) -> dict[str, Image.Image]:
    try:
        return screens_of(env, seed)
    except Exception as error:  # the app's own code may raise anything
        notes = " ".join(getattr(error, "__notes__", ())).split()
        screens = [
            screen for app in env.device.apps.values() for screen in app.screens.values() if repr(screen) in notes
        ]
        if isinstance(error, PhoneWorldError) and not screens:
            raise
        # A bad widget is found only after its screen has returned, so the error's own line is then one of ours.
        code = getattr(screens[0].build, "__code__", None) if screens else None
        start = f"; that screen starts at {code.co_filename}:{code.co_firstlineno}" if code else ""
        raise InputError(f"cannot be drawn: {raised(error)}{start}", name) from error
