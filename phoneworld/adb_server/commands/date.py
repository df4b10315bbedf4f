"""`date`, by the phone's virtual clock. Neither the host's zone nor its language shows."""

import re
from datetime import UTC, datetime, timedelta, timezone

from phoneworld.adb_server.commands.call import AdbCall
from phoneworld.shell import Failure

ZONE_NAME, ZONE = "Asia/Shanghai", timezone(timedelta(hours=8), "CST")
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = "January February March April May June July August September October November December"
_SHORTHANDS = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "R": "%H:%M", "D": "%m/%d/%y", "r": "%I:%M:%S %p", "h": "%b"}
_SHORTHANDS |= {"c": "%a %b %e %T %Y", "x": "%D", "X": "%T", "n": "\n", "t": "\t"}
_FORMS = {"-R": "%a, %d %b %Y %T %z", "-I": "%F", "-Id": "%F", "-Is": "%FT%T%:z", "-Iseconds": "%FT%T%:z"}


def date(call: AdbCall) -> str:
    given = [arg for arg in call.args if arg != "-u"]
    if given and given[0] not in _FORMS and given[0][:1] != "+":
        raise Failure("date: cannot set date: Operation not permitted")
    form = _FORMS.get(given[0], given[0][1:]) if given else "%a %b %e %T %Z %Y"
    now = call.host.internals.now.replace(tzinfo=ZONE)
    return _formatted(form, now.astimezone(UTC) if "-u" in call.args else now) + "\n"


def _formatted(form: str, now: datetime) -> str:
    day, month, offset = _DAYS[now.weekday()], _MONTHS.split()[now.month - 1], now.strftime("%z")
    fields = {letter: now.strftime(f"%{letter}") for letter in "YymdHIMSjwuzZUWV"}
    fields |= {"A": day, "a": day[:3], "B": month, "b": month[:3], "p": "AM" if now.hour < 12 else "PM", "%": "%"}
    fields |= {"e": f"{now.day:2}", "k": f"{now.hour:2}", "l": f"{int(fields['I']):2}", "s": str(int(now.timestamp()))}
    fields |= {
        "N": f"{now.microsecond:06}000",
        "3N": f"{now.microsecond // 1000:03}",
        ":z": f"{offset[:3]}:{offset[3:]}",
    }

    def field(match: re.Match[str]) -> str:
        text = _formatted(_SHORTHANDS[match[2]], now) if match[2] in _SHORTHANDS else fields.get(match[2], match[0])
        return text.lstrip("0 ") or "0" if match[1] else text

    return re.sub(r"%(-?)(3N|:z|.)", field, form)
