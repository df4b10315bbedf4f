"""What a command of the table is given, and how it fails."""

from collections.abc import Callable
from typing import NamedTuple

from phoneworld.adb_server.handset import Handset


class Call(NamedTuple):
    handset: Handset
    args: list[str]
    stdin: bytes = b""

    def option(self, *names: str) -> str | None:
        """The word after the first of these options."""
        return next((value for name, value in zip(self.args, self.args[1:], strict=False) if name in names), None)

    def operands(self, *valued: str) -> list[str]:
        """The words that are neither options nor the values of the options in `valued`."""
        before = ["", *self.args]
        return [arg for last, arg in zip(before, self.args, strict=False) if arg[:1] != "-" and last not in valued]

    def has_flag(self, letter: str) -> bool:
        return any(arg[:1] == "-" and arg[1:].isalpha() and letter in arg for arg in self.args)

    def rest(self) -> "Call":
        """The call of a subcommand."""
        return self._replace(args=self.args[1:])


Handler = Callable[[Call], str | bytes | None]


class Failure(Exception):
    """Android's tools differ in where they complain, and some still exit with 0."""

    def __init__(self, err: str = "", status: int = 1, out: str = "") -> None:
        self.err, self.status, self.out = err and f"{err}\n", status, out and f"{out}\n"


def subcommands(table: dict[str, Handler]) -> Handler:
    def dispatch(call: Call) -> str | bytes | None:
        name = call.args[0] if call.args else "help"
        if name not in table:
            raise Failure(f"Unknown command: {name}", 255)
        return table[name](call.rest())

    return dispatch


def java_exception(command: str, exception: str) -> Failure:
    return Failure(f"\nException occurred while executing '{command}':\njava.lang.{exception}", 255)
