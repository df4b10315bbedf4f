"""Reads how long a reply asks to wait."""

import re

from phoneworld.errors import BadAction

_NAMES = {
    1: "ms msec msecs millis millisecond milliseconds 毫秒",
    1000: "s sec secs second seconds 秒 秒钟",
    60_000: "m min mins minute minutes 分 分钟",
    3_600_000: "h hr hrs hour hours 小时",
}
UNITS = {name: ms for ms, names in _NAMES.items() for name in names.split()}
"""The milliseconds in each unit."""
MAX_LENGTH = 80
_PART = re.compile(r"(\d{1,9}(?:\.\d*)?|\.\d+)\s*([^\W\d_]*)\s*")


def read_duration(text: str, unit: int) -> int:
    """Returns the milliseconds in "800 ms", "1 min 30 s" or "2秒". A number alone counts in units of `unit` ms."""
    words = text.strip().lower()
    parts = _PART.findall(words) if len(words) <= MAX_LENGTH and not _PART.sub("", words) else []
    units = UNITS | {"": unit} if len(parts) == 1 else UNITS
    if not parts or any(name not in units for _, name in parts):
        raise BadAction(f'{text[:40]!r} is not a length of time; write one like "2 seconds"')
    return round(sum(float(number) * units[name] for number, name in parts))
