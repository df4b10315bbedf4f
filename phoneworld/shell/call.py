"""What a command of the table is given, and how it fails."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from phoneworld.shell.file_store import FileStore


class Host(Protocol):
    """The simulated machine that commands run on. The shell itself needs only its files."""

    @property
    def files(self) -> FileStore:
        """The files that commands and redirections read and write."""


_H = TypeVar("_H", bound=Host, covariant=True)


class Call(NamedTuple, Generic[_H]):
    """One run of a command: the machine, the arguments after the command's name, and its standard input."""

    host: _H
    args: list[str]
    stdin: bytes = b""

    def option(self, *names: str) -> str | None:
        """Returns the word after the first of the options `names`, or None: `option("-n")` is "5" for `head -n 5`."""
        return next((value for name, value in zip(self.args, self.args[1:], strict=False) if name in names), None)

    def value(self, name: str) -> str | None:
        """Like `option`, for a one-letter option whose value may be joined to it: `-d ,` or `-d,`."""
        return self.option(name) or next((arg[2:] for arg in self.args if arg[:2] == name and arg[2:]), None)

    def operands(self, *valued: str) -> list[str]:
        """Returns the words that are neither options nor the values of the options in `valued`."""
        before = ["", *self.args]
        return [arg for last, arg in zip(before, self.args, strict=False) if arg[:1] != "-" and last not in valued]

    def has_flag(self, letter: str) -> bool:
        """Whether a one-letter flag was given, alone or among others: `rm -rf` has "r" and "f"."""
        return any(arg[:1] == "-" and arg[1:].isalpha() and letter in arg for arg in self.args)

    def rest(self) -> "Call[_H]":
        """Returns this call without its first argument, to pass to a subcommand."""
        return self._replace(args=self.args[1:])


Handler = Callable[[Call[_H]], str | bytes | None]
"""A command: it takes a `Call` and returns its standard output, or raises `Failure`."""


class Failure(Exception):
    """Raised by a command to end with the exit `status`, printing `err` on standard error and `out` on standard output.

    Android's tools differ in where they complain, and some still exit with 0.
    """

    def __init__(self, err: str = "", status: int = 1, out: str = "") -> None:
        self.err, self.status, self.out = err and f"{err}\n", status, out and f"{out}\n"
