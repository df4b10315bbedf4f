"""Runs a command line against a table of commands, with its pipes, conditions and redirections."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from phoneworld.shell.call import Call, Failure, Handler, Host
from phoneworld.shell.file_store import FileError, FileStore
from phoneworld.shell.syntax import STATUS, Command, ShellSyntaxError, parse

_H = TypeVar("_H", bound=Host)
MAX_OUTPUT = 64 * 2**20
_SHELL = "/system/bin/sh"


def run_line(
    host: _H, line: str, table: Mapping[str, Handler[_H]], rewrite: Callable[[list[Command]], Iterable[Command]] = iter
) -> tuple[bytes, bytes, int]:
    """Runs a line such as `ls /sdcard | grep txt` on `host`. Returns standard output, standard error and the status.

    `table` maps each command's name to its function. `rewrite` may change the parsed commands before they run.
    """
    try:
        commands = list(rewrite(parse(line)))
    except ShellSyntaxError as error:
        return b"", f"{_SHELL}: {error}\n".encode(), 1
    out, err, piped, status, skipping = bytearray(), bytearray(), b"", 0, False
    for place, command in enumerate(commands):
        if command.after != "|":
            piped, skipping = b"", command.after == ("&&" if status else "||")
        if skipping:
            continue
        argv = [word.replace(STATUS, str(status)) for word in command.argv]
        piped, errors, status = _redirected(host.files, command, *_run(table, Call(host, argv, piped)))
        err += errors
        if place + 1 == len(commands) or commands[place + 1].after != "|":
            out += piped
        if len(out) + len(err) > MAX_OUTPUT:
            return b"", f"{_SHELL}: the output is over {MAX_OUTPUT // 2**20} MiB\n".encode(), 1
    return bytes(out), bytes(err), status


def _run(table: Mapping[str, Handler[_H]], call: Call[_H]) -> tuple[bytes, bytes, int]:
    if not call.args:
        return b"", b"", 0
    name = call.args[0].removeprefix("/system/bin/")
    if name not in table:
        return b"", f"{_SHELL}: {call.args[0]}: inaccessible or not found\n".encode(), 127
    try:
        output = table[name](call.rest()) or b""
    except Failure as failure:
        return failure.out.encode(), failure.err.encode(), failure.status
    return output.encode() if isinstance(output, str) else output, b"", 0


def _redirected(store: FileStore, command: Command, out: bytes, err: bytes, status: int) -> tuple[bytes, bytes, int]:
    shown_out, shown_err = bytearray(), bytearray()
    targets = {"1": shown_out, "2": shown_err}
    files: list[tuple[str, bytearray]] = []
    for operator, path in command.redirects:
        source = operator[0] if operator[0] in "2&" else "1"
        if ">&" in operator:
            targets[source] = targets[operator[-1]]
        else:
            appending = ">>" in operator and store.is_file(path)
            files.append((path, bytearray(store.read(path) if appending else b"")))
            targets |= dict.fromkeys("12" if source == "&" else source, files[-1][1])
    targets["2"] += err
    targets["1"] += out
    for path, data in files:
        try:
            if path != "/dev/null":
                store.write(path, bytes(data))
        except FileError as error:
            return b"", f"{_SHELL}: can't create {path}: {error}\n".encode(), 1
    return bytes(shown_out), bytes(shown_err), status
