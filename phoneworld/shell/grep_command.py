"""`grep`, with `-E`, `-F`, `-i`, `-v`, `-o`, `-c`, `-q`, `-m`, `-e`, `-A`, `-B` and `-C`."""

import math
import re
import warnings

from phoneworld.shell.call import Call, Failure, Host
from phoneworld.shell.toybox import read_lines

MAX_WORK = 10**10
_SWAPPED_IN_BASIC = re.compile(r"\\?[|(){}+?]|\\.")


def grep(call: Call[Host]) -> str | None:
    """`grep PATTERN [FILE...]`: returns the matching lines, or raises `Failure` with status 1 if there are none."""
    operands = call.operands("-e", "-m", "-A", "-B", "-C")
    patterns = [value for name, value in zip(call.args, call.args[1:], strict=False) if name == "-e"]
    if not patterns:
        patterns, operands = operands[:1], operands[1:]
    if not patterns:
        raise Failure("grep: no REGEX", 2)
    lines = [line.decode(errors="replace").removesuffix("\n") for line in read_lines(call, "grep", operands)]
    pattern = _compiled(call, patterns, lines)
    limit = re.search(r"(?:^| )-m ?(\d{1,9})\b", " ".join(call.args))
    inverted = call.has_flag("v")
    places = [n for n, line in enumerate(lines) if bool(pattern.search(line)) != inverted][: limit and int(limit[1])]
    found = [lines[place] for place in places]
    if not found:
        raise Failure(out="0" if call.has_flag("c") else "")
    if call.has_flag("c"):
        found = [str(len(found))]
    elif call.has_flag("o"):
        found = [match[0] for line in found for match in pattern.finditer(line) if match[0]]
    elif any(call.value(option) for option in ("-A", "-B", "-C")):
        found = _with_context(call, lines, places)
    return None if call.has_flag("q") else "".join(f"{line}\n" for line in found)


def _with_context(call: Call[Host], lines: list[str], places: list[int]) -> list[str]:
    before, after = (call.value(option) or call.value("-C") or "0" for option in ("-B", "-A"))
    if not re.fullmatch(r"[0-9]{1,9} [0-9]{1,9}", f"{before} {after}"):
        raise Failure("grep: the context is not a number of lines", 2)
    shown: list[str] = []
    end = 0
    for place in places:
        start = max(place - int(before), end)
        shown += ["--"] * (bool(shown) and start > end) + lines[start : (end := place + int(after) + 1)]
    return shown


def _compiled(call: Call[Host], patterns: list[str], lines: list[str]) -> re.Pattern[str]:
    if call.has_flag("F"):
        source = "|".join(map(re.escape, patterns))
    else:
        source = "|".join(patterns if call.has_flag("E") else map(_extended, patterns))
        if too_costly(source, lines):
            raise Failure(f"grep: bad REGEX '{source}': too costly for the simulated phone", 2)
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(source, re.IGNORECASE if call.has_flag("i") else 0)
    except (re.error, OverflowError, RecursionError) as error:
        raise Failure(f"grep: bad REGEX '{source}': {error}", 2) from None


def _extended(basic: str) -> str:
    """Converts a basic regular expression, where `|(){}+?` are special only after a backslash, to an extended one."""

    def swap(match: re.Match[str]) -> str:
        text = match[0]
        return f"\\{text}" if len(text) == 1 else text[1] if text[1] in "|(){}+?" else text

    return _SWAPPED_IN_BASIC.sub(swap, basic)


def too_costly(source: str, lines: list[str]) -> bool:
    """Python's matcher backtracks, so one pattern could hold the phone for hours. This bounds its work."""
    bare = re.sub(r"\\.", "", source)
    if re.search(r"\)[*+{]|\(\?", bare):
        return True
    branches = [bare] if "(" in bare else bare.split("|")
    loops = max(len(re.findall(r"[*+{]", branch)) for branch in branches)
    forks = max(len(re.findall(r"[?|]", branch)) for branch in branches)
    longest = max(map(len, lines), default=0) + 2
    return math.log(sum(map(len, lines)) + 1) + loops * math.log(longest) + forks * math.log(2) > math.log(MAX_WORK)
