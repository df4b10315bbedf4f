"""What all subcommands share: `--json`, progress on a terminal, and printing that treats users' text as text."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from phoneworld.errors import InputError, PhoneWorldError

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object on standard output.")]
OnProgress = Callable[[int, int], None]

console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
errors = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def print_json(data: dict[str, Any]) -> None:
    print(json.dumps(data, ensure_ascii=console.encoding != "utf-8"))


def report_error(error: PhoneWorldError, as_json: bool) -> None:
    errors.print(f"error: {error}", style="red")
    if as_json:
        print_json({"error": str(error), "file": error.file if isinstance(error, InputError) else None})


@contextmanager
def progress_bar(title: str) -> Iterator[OnProgress]:
    """Yields a function of (done, total). The bar shows only on a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        bar = progress.add_task(title, total=None)
        yield lambda done, total: progress.update(bar, completed=done, total=total)
