"""How the commands that run for long are stopped."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from phoneworld.cli.output import errors


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl-C ends the block quietly, and so does the SIGTERM of a scheduler, so that everything is closed in order."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def resumable(advice: str = "Run the same command to carry on.") -> Iterator[None]:
    """For work that is kept as it goes: when it is stopped, says how to go on and exits as after Ctrl-C."""
    with until_stopped():
        yield
        return
    errors.print(f"Stopped. {advice}")
    raise typer.Exit(130)
