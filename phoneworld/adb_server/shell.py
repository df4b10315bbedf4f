"""Runs a command line against the fixed table. Nothing here starts a process or opens a file of the host."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from phoneworld.adb_server.commands import COMMANDS
from phoneworld.adb_server.commands.call import Call, Failure, Handler
from phoneworld.adb_server.file_store import FileError
from phoneworld.adb_server.handset import Handset
from phoneworld.adb_server.shell_syntax import STATUS, Command, ShellSyntaxError, parse

MAX_OUTPUT = 64 * 2**20
_SHELL = "/system/bin/sh"
_DOUBLE_TAP_GAPS = {"0.05", "0.1", "0.15", "0.2", "0.25"}


def run_line(handset: Handset, line: str, table: Mapping[str, Handler] = COMMANDS) -> tuple[bytes, bytes, int]:
    """Standard output, standard error and the exit status."""
    try:
        commands = list(_with_double_taps(parse(line)))
    except ShellSyntaxError as error:
        return b"", f"{_SHELL}: {error}\n".encode(), 1
    if not line:
        return b"", b"This phone has no interactive shell. Give the command: adb shell COMMAND\n", 1
    out, err, piped, status, skipping = bytearray(), bytearray(), b"", 0, False
    with handset.lock:
        for place, command in enumerate(commands):
            if command.after != "|":
                piped, skipping = b"", command.after == ("&&" if status else "||")
            if skipping:
                continue
            argv = [word.replace(STATUS, str(status)) for word in command.argv]
            piped, errors, status = _redirected(handset, command, *_run(table, Call(handset, argv, piped)))
            err += errors
            if place + 1 == len(commands) or commands[place + 1].after != "|":
                out += piped
            if len(out) + len(err) > MAX_OUTPUT:
                return b"", f"{_SHELL}: the output is over {MAX_OUTPUT // 2**20} MiB\n".encode(), 1
    return bytes(out), bytes(err), status


def _run(table: Mapping[str, Handler], call: Call) -> tuple[bytes, bytes, int]:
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


def _redirected(handset: Handset, command: Command, out: bytes, err: bytes, status: int) -> tuple[bytes, bytes, int]:
    shown_out, shown_err = bytearray(), bytearray()
    targets = {"1": shown_out, "2": shown_err}
    files: list[tuple[str, bytearray]] = []
    for operator, path in command.redirects:
        source = operator[0] if operator[0] in "2&" else "1"
        if ">&" in operator:
            targets[source] = targets[operator[-1]]
        else:
            appending = ">>" in operator and handset.files.is_file(path)
            files.append((path, bytearray(handset.files.read(path) if appending else b"")))
            targets |= dict.fromkeys("12" if source == "&" else source, files[-1][1])
    targets["2"] += err
    targets["1"] += out
    for path, data in files:
        try:
            if path != "/dev/null":
                handset.files.write(path, bytes(data))
        except FileError as error:
            return b"", f"{_SHELL}: can't create {path}: {error}\n".encode(), 1
    return bytes(shown_out), bytes(shown_err), status


def _with_double_taps(commands: list[Command]) -> Iterator[Command]:
    """The phone's time is virtual, so two taps on one point are a double tap when they share a command line."""
    place = 0
    while place < len(commands):
        command, rest = commands[place], [later.argv for later in commands[place + 1 : place + 3]]
        paused = bool(rest) and rest[0] in [["sleep", gap] for gap in _DOUBLE_TAP_GAPS]
        if command.argv[:2] == ["input", "tap"] and rest[paused : paused + 1] == [command.argv]:
            yield replace(command, argv=["input", "doubletap", *command.argv[2:]])
            place += 2 + paused
        else:
            yield command
            place += 1
