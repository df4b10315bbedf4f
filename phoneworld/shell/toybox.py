"""The small Unix tools, over the virtual file store."""

import re
from io import BytesIO

from phoneworld.shell.call import Call, Failure, Host
from phoneworld.shell.file_store import MAX_BYTES, FileError

MAX_LINES = 1_000_000


def succeed(call: Call[Host]) -> None:
    """`true`: does nothing. It also serves as `mkdir` where folders are implied by their files."""


def fail(call: Call[Host]) -> None:
    raise Failure


def echo(call: Call[Host]) -> str:
    """`echo [-n] WORD...`: returns the arguments, and a newline unless `-n` comes first."""
    return " ".join(call.args[1:]) if call.args[:1] == ["-n"] else " ".join(call.args) + "\n"


def read_input(call: Call[Host], tool: str, patterns: list[str]) -> bytes:
    """Returns the content of the files that `patterns` name, or standard input if there are none.

    `tool` is the command's name, for the message of the `Failure` that an unreadable file raises.
    """
    files, data = call.host.files, bytearray()
    for path in (path for pattern in patterns for path in files.matching(pattern)):
        try:
            data += files.read(path)
        except FileError as error:
            raise Failure(f"{tool}: {path}: {error}") from None
        if len(data) > MAX_BYTES:
            raise Failure(f"{tool}: {path}: File too large")
    return bytes(data) if patterns else call.stdin


def read_lines(call: Call[Host], tool: str, patterns: list[str]) -> list[bytes]:
    """As `read_input`, split into lines that keep their ends.

    Their number is limited, to bound the memory they take.
    """
    data = read_input(call, tool, patterns)
    if data.count(b"\n") > MAX_LINES:
        raise Failure(f"{tool}: the input has over {MAX_LINES} lines")
    return BytesIO(data).readlines()


def cat(call: Call[Host]) -> bytes:
    return read_input(call, "cat", call.operands())


def head(call: Call[Host]) -> bytes:
    """`head [-n COUNT] [FILE...]`: returns the first lines of the input, 10 by default."""
    lines = read_lines(call, "head", call.operands("-n"))
    return b"".join(lines[: _line_count(call)])


def tail(call: Call[Host]) -> bytes:
    """`tail [-n COUNT] [FILE...]`: returns the last lines of the input, 10 by default."""
    lines = read_lines(call, "tail", call.operands("-n"))
    return b"".join(lines[max(len(lines) - _line_count(call), 0) :])


def _line_count(call: Call[Host]) -> int:
    count = re.search(r"(?:^| )-(?:n ?)?(\d{1,9})\b", " ".join(call.args))
    return int(count[1]) if count else 10


def ls(call: Call[Host]) -> str:
    files, names = call.host.files, []
    for path in (path for pattern in call.operands() or ["/"] for path in files.matching(pattern)):
        children = [path] if files.is_file(path) else files.children(path)
        if children is None:
            raise Failure(f"ls: {path}: No such file or directory")
        names += children
    return "".join(f"{name}\n" for name in names)


def rm(call: Call[Host]) -> None:
    files, problems = call.host.files, []
    for path in [path for pattern in call.operands() for path in files.matching(pattern)]:
        is_folder = files.children(path) is not None
        if files.is_file(path) or (is_folder and call.has_flag("r")):
            files.remove(path)
        elif is_folder or not call.has_flag("f"):
            problems.append(f"rm: {path}: {'Is a directory' if is_folder else 'No such file or directory'}")
    if problems:
        raise Failure("\n".join(problems))
