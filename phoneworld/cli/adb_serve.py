"""`phoneworld adb-serve`: offers a simulated phone to any adb client."""

import os
import signal
import sys
import threading
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from phoneworld.cli.env_options import DISTURBANCES, LIFELIKE, PICTURES, PLAIN, env_flags
from phoneworld.cli.output import JsonFlag, console, errors, print_json
from phoneworld.cli.stopping import until_stopped
from phoneworld.errors import BadAction, InputError

if TYPE_CHECKING:
    from rich.console import Console

    from phoneworld.adb_server.session import Session

ENDINGS = {"finish": "done", "infeasible": "infeasible", "refused": "refused"}
CLOCK = "When the host's time passes on the phone: auto (on loading screens and countdowns), host or virtual (never)."
HELP = "Type verdict, finish [ANSWER], infeasible, refused, ask QUESTION, reset [TASK] [SEED] or quit."


def command(
    app: Annotated[str, typer.Argument(help="An app's id, folder or .py file, or phone for every app.")] = "phone",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port for `adb connect`; 0 is any free one.")] = 5655,
    task: Annotated[str | None, typer.Option(help="The first task: an id or a glob.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**63 - 1, help="The first task's seed.")] = None,
    split: Annotated[str, typer.Option(help="The tasks on offer: all, train or test.")] = "all",
    locale: Annotated[str | None, typer.Option(help="zh or en.")] = None,
    screen: Annotated[str | None, typer.Option(help="The size in pixels, such as 1080x2400.")] = None,
    variation: Annotated[bool, typer.Option("--variation", help="Vary the look, and add pop-ups and loading.")] = False,
    lifelike: Annotated[bool, typer.Option("--lifelike", help=LIFELIKE)] = False,
    disturbances: Annotated[str | None, typer.Option(help=DISTURBANCES)] = None,
    clock: Annotated[str, typer.Option(help=CLOCK)] = "auto",
    control_port: Annotated[int, typer.Option(min=0, max=65535, help="The control API's port.")] = 0,
    delay_ms: Annotated[int, typer.Option(help="Fault: wait this long before each command.")] = 0,
    failed_dumps: Annotated[float, typer.Option(help="Fault: the share of UI dumps that fail.")] = 0,
    drops: Annotated[float, typer.Option(help="Fault: the share of commands that lose the connection.")] = 0,
    pictures: Annotated[str | None, typer.Option(help=PICTURES)] = None,
    plain_instructions: Annotated[bool, typer.Option("--plain-instructions", help=PLAIN)] = False,
    as_json: JsonFlag = False,
) -> None:
    """Make a simulated phone an adb device, for agents that were written for real phones."""
    from phoneworld import make
    from phoneworld.adb_server.faults import Faults
    from phoneworld.adb_server.server import serve_phone
    from phoneworld.android.served_referee import TOKEN_VARIABLE
    from phoneworld.storage.files import validate

    asked = {"delay_ms": delay_ms, "failed_dumps": failed_dumps, "drops": drops, "seed": seed or 0}
    faults = validate(Faults, asked, "the fault options")
    options = env_flags(
        locale=locale,
        screen=screen,
        variation=variation,
        lifelike=lifelike,
        disturbances=disturbances,
        pictures=pictures,
        plain_instructions=plain_instructions,
    )
    token = os.environ.get(TOKEN_VARIABLE)
    with (
        closing(make(app, split=split, **options)) as env,
        serve_phone(env, port=port, control_port=control_port, token=token, task=task, seed=seed, clock=clock) as phone,
    ):
        phone.android.set_faults(faults)
        session, out = phone.session, errors if as_json else console
        session.on_change = lambda event: _tell(out, session, event)
        with until_stopped():
            if as_json:
                print_json({"serial": phone.serial, **phone.env_options, **session.report()})
                sys.stdout.flush()
            else:
                out.print(f"Connect with: adb connect {phone.serial}")
                out.print(f"Control API:  {phone.control}\nIts token:    {phone.token}\n{HELP}")
                _tell(out, session, "reset")
            _take_commands(out, session)
        session.finish()


def _tell(out: "Console", session: "Session", event: str) -> None:
    verdict = session.verdict
    if event == "reset":
        out.print(f"Task {session.task}, seed {session.seed}: {session.briefing.instruction}", style="bold")
        return
    outcome = ("success" if verdict.success else "failure") if session.finished else "not finished"
    out.print(f"After {session.actions} actions: {outcome}, progress {verdict.progress:.0%}")
    for reason in verdict.reasons if event != "progress" else verdict.side_effects:
        out.print(f"  {reason}")


def _take_commands(out: "Console", session: "Session") -> None:
    """Until `quit`. With no more input, or in the background of a terminal, it just serves."""
    if hasattr(signal, "SIGTTIN"):
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with suppress(OSError, UnicodeDecodeError):
        for line in sys.stdin or ():
            word, _, rest = line.strip().partition(" ")
            if word == "quit":
                return
            try:
                _obey(out, session, word, rest.strip())
            except (InputError, BadAction) as error:
                out.print(f"error: {error}")
    while not threading.Event().wait(1):
        continue


def _obey(out: "Console", session: "Session", word: str, rest: str) -> None:
    if word in ENDINGS and not session.finished:
        session.finish(rest or None, ENDINGS[word])
    elif word in ("verdict", *ENDINGS):
        _tell(out, session, "verdict")
    elif word == "ask":
        out.print(f"The user says: {session.ask(rest)}")
    elif word == "reset":
        seeds = [int(part) for part in rest.split() if part.isdecimal() and len(part) < 19]
        tasks = [part for part in rest.split() if not part.isdecimal()]
        session.reset(",".join(tasks) or None, seeds[0] if seeds else None)
    elif word:
        out.print(HELP)
