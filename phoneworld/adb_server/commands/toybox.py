"""The small Unix tools, over the virtual file store."""

import re
from io import BytesIO

from phoneworld.actions import MAX_WAIT_MS, Action
from phoneworld.adb_server.commands.call import Call, Failure
from phoneworld.adb_server.file_store import MAX_BYTES, FileError

MAX_LINES = 1_000_000


def succeed(call: Call) -> None:
    """Also `mkdir`, since a folder is there as soon as a file is in it."""


def echo(call: Call) -> str:
    return " ".join(call.args[1:]) if call.args[:1] == ["-n"] else " ".join(call.args) + "\n"


def read_input(call: Call, tool: str, patterns: list[str]) -> bytes:
    """The files named, or else standard input."""
    files, data = call.handset.files, bytearray()
    for path in (path for pattern in patterns for path in files.matching(pattern)):
        try:
            data += files.read(path)
        except FileError as error:
            raise Failure(f"{tool}: {path}: {error}") from None
        if len(data) > MAX_BYTES:
            raise Failure(f"{tool}: {path}: File too large")
    return bytes(data) if patterns else call.stdin


def read_lines(call: Call, tool: str, patterns: list[str]) -> list[bytes]:
    """With their ends. Short lines take many times their size in memory."""
    data = read_input(call, tool, patterns)
    if data.count(b"\n") > MAX_LINES:
        raise Failure(f"{tool}: the input has over {MAX_LINES} lines")
    return BytesIO(data).readlines()


def cat(call: Call) -> bytes:
    return read_input(call, "cat", call.operands())


def head(call: Call) -> bytes:
    lines = read_lines(call, "head", call.operands("-n"))
    return b"".join(lines[: _line_count(call)])


def tail(call: Call) -> bytes:
    lines = read_lines(call, "tail", call.operands("-n"))
    return b"".join(lines[max(len(lines) - _line_count(call), 0) :])


def _line_count(call: Call) -> int:
    count = re.search(r"(?:^| )-(?:n ?)?(\d{1,9})\b", " ".join(call.args))
    return int(count[1]) if count else 10


def ls(call: Call) -> str:
    files, names = call.handset.files, []
    for path in (path for pattern in call.operands() or ["/"] for path in files.matching(pattern)):
        children = [path] if files.is_file(path) else files.children(path)
        if children is None:
            raise Failure(f"ls: {path}: No such file or directory")
        names += children
    return "".join(f"{name}\n" for name in names)


def rm(call: Call) -> None:
    files, problems = call.handset.files, []
    for path in [path for pattern in call.operands() for path in files.matching(pattern)]:
        is_folder = files.children(path) is not None
        if files.is_file(path) or (is_folder and call.has_flag("r")):
            files.remove(path)
        elif is_folder or not call.has_flag("f"):
            problems.append(f"rm: {path}: {'Is a directory' if is_folder else 'No such file or directory'}")
    if problems:
        raise Failure("\n".join(problems))


def sleep(call: Call) -> None:
    """Moves the phone's virtual clock, and returns at once."""
    seconds = "".join(call.args[:1])
    if not re.fullmatch(r"\d{1,9}\.?\d{0,9}|\.\d{1,9}", seconds):
        raise Failure(f"sleep: Not a number '{seconds}'")
    call.handset.perform(Action("wait", ms=min(round(float(seconds) * 1000), MAX_WAIT_MS)))
