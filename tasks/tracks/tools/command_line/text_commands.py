"""The filters. Each reads the files that it is given, or else the pipe."""

import re
from itertools import groupby
from string import digits

from phoneworld import shell
from phoneworld.shell import Call, Failure
from phoneworld.tasks.tracks.tools.command_line.file_commands import expanded, operands, storage, walk
from phoneworld.tasks.tracks.tools.command_line.storage import TerminalCall

_NUMBER = re.compile(r"\s*-?[0-9]{1,18}(\.[0-9]{1,18})?")
_RANGE = re.compile(r"([0-9]{1,4})(?:(-)([0-9]{0,4}))?")
_ESCAPES = {"n": "\n", "t": "\t", "\\": "\\"}


def lines_of(data: bytes) -> list[str]:
    return [line.decode(errors="replace") for line in data.splitlines()]


def _lines(call: TerminalCall, name: str, flags: str, *valued: str) -> list[str]:
    return lines_of(shell.read_input(call, name, operands(call, name, flags, *valued)))


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _value(call: TerminalCall, option: str) -> str | None:
    """`-d ,` or `-d,`."""
    return call.option(option) or next((arg[2:] for arg in call.args if arg[:2] == option and arg[2:]), None)


def echo(call: TerminalCall) -> str:
    if call.args[:1] != ["-e"]:
        return shell.echo(call)
    return re.sub(r"\\([nt\\])", lambda escape: _ESCAPES[escape[1]], shell.echo(call.rest()))


def cat(call: TerminalCall) -> bytes:
    return shell.read_input(call, "cat", operands(call, "cat", ""))


def head(call: TerminalCall) -> bytes:
    operands(call, "head", digits, "-n")
    return shell.head(call)


def tail(call: TerminalCall) -> bytes | str:
    operands(call, "tail", digits, "-n")
    if first := re.fullmatch(r"\+([0-9]{1,9})", _value(call, "-n") or ""):
        return _joined(_lines(call, "tail", "", "-n")[max(int(first[1]) - 1, 0) :])
    return shell.tail(call)


def grep(call: TerminalCall) -> str | None:
    """Adds what takes several files to the adb shell's grep: -r, -l, -h, and each file's name before its lines."""
    named = call.operands("-e", "-m")[0 if "-e" in call.args else 1 :]
    options = call.args.copy()
    for word in reversed(named):
        del options[len(options) - 1 - options[::-1].index(word)]
    operands(call._replace(args=[word for word in options if word[:1] == "-"]), "grep", "cEFhilnoqRrsv", "-e", "-m")
    deep, files = call.has_flag("r") or call.has_flag("R"), storage(call)
    paths = expanded(call, named)
    if deep:
        paths = [path for start in paths or ["."] for path in walk(files, start)]
    elif not paths:
        return _matches(call._replace(args=options))
    found, matched = "", False
    for path in (path for path in paths if not files.is_folder(path)):
        data = shell.read_input(call, "grep", [path])
        try:
            lines, matched = _matches(Call(call.host, options, data)) or "", True
        except Failure as failure:
            if failure.err:
                raise
            lines = failure.out * (not call.has_flag("l"))
        prefix = f"{path}:" * ((deep or len(paths) > 1) and not call.has_flag("h"))
        shown = [path] if lines and call.has_flag("l") else [prefix + line for line in lines.splitlines()]
        found += _joined(shown)
    if not matched:
        raise Failure(out=found.rstrip("\n"))
    return found


def _matches(call: TerminalCall) -> str | None:
    found = shell.grep(call)
    if not found or not call.has_flag("n") or call.has_flag("c") or call.has_flag("o"):
        return found
    numbered = enumerate(call.stdin.decode(errors="replace").splitlines(), 1)
    return _joined([next(f"{n}:{line}" for n, line in numbered if line == hit) for hit in found.splitlines()])


def sort(call: TerminalCall) -> str:
    lines, separator = _lines(call, "sort", "nru", "-t", "-k"), _value(call, "-t")
    column = re.match(r"([1-9][0-9]{0,3})(,[0-9]+)?([nr]*)$", _value(call, "-k") or "1")
    if column is None:
        raise Failure("sort: -k takes a field's number, from 1")

    def key(line: str) -> tuple[float, str]:
        fields = line.split(separator)[int(column[1]) - 1 :]
        text = (separator or " ").join(fields[:1] if column[2] else fields)
        if call.has_flag("n") or "n" in column[3]:
            return float(number[0]) if (number := _NUMBER.match(text)) else 0, ""
        return 0, text

    ordered = sorted(sorted(lines), key=key, reverse=call.has_flag("r") or "r" in column[3])
    return _joined([next(same) for _, same in groupby(ordered, key)] if call.has_flag("u") else ordered)


def uniq(call: TerminalCall) -> str:
    runs = [(line, len(list(same))) for line, same in groupby(_lines(call, "uniq", "cdu"))]
    kept = [(line, count) for line, count in runs if not call.has_flag("d" if count == 1 else "u")]
    return _joined([f"{count:>7} {line}" if call.has_flag("c") else line for line, count in kept])


def cut(call: TerminalCall) -> str:
    lines, separator = _lines(call, "cut", "", "-d", "-f", "-c"), _value(call, "-d") or "\t"
    fields = _value(call, "-f")
    ranges = [_RANGE.fullmatch(part) for part in (fields or _value(call, "-c") or "").split(",")]
    if not all(ranges):
        raise Failure("cut: give -f or -c a list such as 1,3-5")
    spans = [(int(span[1]), int(span[3] or 10**6) if span[2] else int(span[1])) for span in ranges if span]

    def cut_line(line: str) -> str:
        parts = line.split(separator) if fields else list(line)
        kept = [part for n, part in enumerate(parts, 1) if any(first <= n <= last for first, last in spans)]
        return line if fields and len(parts) == 1 else (separator if fields else "").join(kept)

    return _joined(list(map(cut_line, lines)))


def wc(call: TerminalCall) -> str:
    def counted(path: str) -> str:
        data, file = shell.read_input(call, "wc", [path] if path else []), storage(call).file(path)
        counts = {"l": data.count(b"\n"), "w": len(data.split()), "c": file.bytes if file else len(data)}
        asked = [count for flag, count in counts.items() if call.has_flag(flag)] or counts.values()
        return " ".join([*map(str, asked), path]).rstrip()

    return _joined(list(map(counted, operands(call, "wc", "clw") or [""])))
