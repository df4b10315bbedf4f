"""The filters that agents put after a pipe on the phone. Each reads the files that it is given, or else the pipe."""

import binascii
import hashlib
import re
from base64 import b64decode, encodebytes

from phoneworld.shell.call import Call, Failure, Host
from phoneworld.shell.toybox import read_input, read_lines

_FIELD = r"\$(?:\d{1,4}|NF)"
_AWK = re.compile(rf"\s*\{{\s*print\s*({_FIELD}(?:\s*,\s*{_FIELD}){{0,15}})\s*;?\s*\}}\s*")
_SPAN = re.compile(r"(?=.)([0-9]{0,6})(-?)([0-9]{0,6})")


def _lines(call: Call[Host], tool: str, files: list[str]) -> list[str]:
    return [line.decode(errors="replace").removesuffix("\n") for line in read_lines(call, tool, files)]


def cut(call: Call[Host]) -> str:
    """`cut -d SEPARATOR -f LIST` and `cut -c LIST`."""
    separator, fields = call.value("-d") or "\t", call.value("-f")
    spans = [_SPAN.fullmatch(part) for part in (fields or call.value("-c") or "").split(",", 15)]
    if not all(spans):
        raise Failure("cut: give -f or -c a list such as 1,3-5")
    slices = [slice(int(s[1] or 1) - 1, int(s[3] or 10**9) if s[2] else int(s[1])) for s in spans if s]

    def kept(line: str) -> str:
        if not fields:
            return "".join(line[part] for part in slices)
        words = line.split(separator)
        return separator.join(word for part in slices for word in words[part]) if len(words) > 1 else line

    return "".join(f"{kept(line)}\n" for line in _lines(call, "cut", call.operands("-d", "-f", "-c")))


def awk(call: Call[Host]) -> str:
    """`awk [-F SEPARATOR] '{print $1, $NF}'`, and no other program."""
    source, *files = call.operands("-F") or [""]
    if (program := _AWK.fullmatch(source)) is None:
        raise Failure("awk: the simulated phone runs only programs such as '{print $1, $NF}'", 2)
    wanted, separator = re.findall(r"\d+|NF", program[1]), (call.value("-F") or "").strip(" ") or None

    def printed(line: str) -> str:
        fields = [line, *line.split(separator)]
        return " ".join(fields[-1] if name == "NF" else "".join(fields[int(name) :][:1]) for name in wanted)

    return "".join(f"{printed(line)}\n" for line in _lines(call, "awk", files))


def wc(call: Call[Host]) -> str:
    data = read_input(call, "wc", files := call.operands())
    counts = {"l": data.count(b"\n"), "w": sum(1 for _ in re.finditer(rb"\S+", data)), "c": len(data)}
    shown = [count for flag, count in counts.items() if call.has_flag(flag)] or counts.values()
    return " ".join([*map(str, shown), *files]) + "\n"


def base64(call: Call[Host]) -> bytes:
    data = read_input(call, "base64", call.operands("-w"))
    if not call.has_flag("d"):
        return encodebytes(data).replace(b"\n", b"") if call.value("-w") == "0" else encodebytes(data)
    try:
        return b64decode(data)
    except binascii.Error:
        raise Failure("base64: bad input") from None


def md5sum(call: Call[Host]) -> str:
    def line(paths: list[str]) -> str:
        digest = hashlib.md5(read_input(call, "md5sum", paths), usedforsecurity=False).hexdigest()
        return f"{digest}  {paths[0] if paths else '-'}\n"

    return "".join(line([path]) for path in dict.fromkeys(call.operands())) or line([])
