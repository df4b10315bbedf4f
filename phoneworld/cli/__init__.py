"""The `phoneworld` command. Each subcommand is the `command` function of one module here."""

import importlib
import os
import sys
from collections.abc import Sequence

import typer

from phoneworld.cli.combinations import CheckedCommand
from phoneworld.errors import InputError, MissingExtra, PhoneWorldError
from phoneworld.version import VERSION

COMMANDS = {
    "demo": "demo",
    "list": "list_apps",
    "serve": "serve",
    "import-trace": "import_trace",
    "build": "build",
    "verify": "verify",
    "gallery": "gallery",
    "pictures": "pictures",
    "bench": "bench",
    "record": "record",
    "adb-serve": "adb_serve",
    "mcp": "mcp_serve",
    "doctor": "doctor",
    "eval": "evaluate",
    "compare": "compare",
    "score-judge": "score_judge",
    "score-steps": "score_steps",
    "collect": "collect",
    "train": "train",
}


def _options(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    """Mock phone apps as fast, verifiable Gymnasium environments."""
    if version:
        print(VERSION)
        raise typer.Exit


def build_app(names: Sequence[str] = tuple(COMMANDS)) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_options)
    for name in names:
        app.command(name, cls=CheckedCommand)(importlib.import_module(f"{__name__}.{COMMANDS[name]}").command)
    return app


def main(argv: Sequence[str] | None = None) -> None:
    """Exits 0 on success, 1 on a failed check or a fault of the machinery, and 2 on bad input."""
    from phoneworld.cli.output import report_error

    args = list(sys.argv[1:] if argv is None else argv)
    # Loading only the command that was asked for keeps start-up short.
    app = build_app(args[:1]) if args and args[0] in COMMANDS else build_app()
    try:
        app(args, prog_name="phoneworld")
    except PhoneWorldError as error:
        report_error(error, as_json="--json" in args)
        sys.exit(2 if isinstance(error, InputError | MissingExtra) else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        report_error(InputError(error.strerror or str(error), error.filename), as_json="--json" in args)
        sys.exit(1)
