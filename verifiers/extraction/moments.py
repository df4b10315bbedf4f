"""Dates and times of day."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from phoneworld.formats import MONTHS
from phoneworld.verifiers.extraction.text import Fit, Mention, blanked, pattern
from phoneworld.verifiers.extraction.units import SPELLING

_MONTHS = [name[:3].lower() for name in MONTHS]
_MONTH = "|".join(["sept", *(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS)])
_YEAR, _TH = r"(?:19|20)\d\d", "(?:st|nd|rd|th)"
_DATES = [
    pattern(form)
    for form in (
        rf"(?<![\d.])(?P<y>{_YEAR})([-/.])(?P<m>\d\d?)\2(?P<d>\d\d?)(?!\d)",
        rf"(?<![\d.])(?P<m>\d\d?)([-/.])(?P<d>\d\d?)\2(?P<y>{_YEAR})(?!\d)",
        r"(?<![\d.])(?:(?P<y>\d{4}) ?年 ?)?(?P<m>\d\d?) ?月份? ?(?P<d>\d\d?)(?!\d)(?: ?[日号])?(?![张个笔次单条])",
        rf"(?<![\d.:¥$])(?P<d>\d\d?){_TH}?[ -](?:of )?(?P<m>{_MONTH})>(?! \d\d?(?![\d:]))"
        rf"(?:,?[ -](?P<y>{_YEAR})(?!\d))?",
        rf"<(?P<m>{_MONTH})\.? ?(?:the )?(?P<d>\d\d?)(?![\d:]|\.\d){_TH}?(?:,? (?P<y>{_YEAR})(?!\d))?",
    )
]
_SHORT_DATE = pattern(rf"(?<![\d.:¥$/-])(?P<m>\d\d?)(?P<by>[-/.])(?P<d>\d\d?)(?![\d:]|[-/.]\d| ?(?:{SPELLING}))")
_MONTH_OF_YEAR = pattern(rf"<(?:{_MONTH}),? {_YEAR}(?!\d)|(?<!\d)(?:{_YEAR} ?年 ?)?\d\d? ?月(?!售|销)|{_YEAR} ?年")
_DAY_ALONE = pattern(rf"(?<![\d.])(\d\d?)(?:{_TH}>(?! [a-z]{{4}})| ?[日号](?![线楼馆厅]))")
_LAST_DAY = pattern(rf"(?<=\0)[-–~至到]\d\d?(?![\d.]| ?(?:{SPELLING}))")
"""The 8 of "Feb 2–8", once the date before it is blanked out."""
_NEAR_DAYS = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1, "今天": 0, "今日": 0, "明天": 1, "明日": 1}
_NEAR_DAYS |= {"day after tomorrow": 2, "day before yesterday": -2, "昨天": -1, "昨日": -1, "后天": 2, "前天": -2}
_NEAR_DAYS |= {"大后天": 3, "大前天": -3}
_RELATIVE = pattern(
    rf"<(?P<near>{'|'.join(_NEAR_DAYS)})>|<in (?P<ahead>\d{{1,3}}) days>|(?P<days>\d{{1,3}})(?: days ago>|天之?[前后])"
    r"|(?P<week>[本这上下])个?(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])"
)

_PART = "凌晨|清晨|早晨|早上|[今明]早|上午|中午|下午|傍晚|晚上|[今明昨]晚|夜里|夜间|半夜|深夜|早|晚"
_HALF = (
    r"[ap]\.?m>|(?:in the|this|tomorrow|(?:on )?[a-z]+day) (?:morning|afternoon|evening|night)"
    r"|at night|tonight|noon|midnight"
)
_TIME = pattern(
    rf"(?:(?P<part>{_PART}|<(?:tonight|morning|afternoon|evening) at)的? ?)?"
    r"(?:<(?<![\d:.])(?<!from )(?<!open )(?P<offset>half|(?:a )?quarter|\d\d? minutes|\d\d?(?= past)|[12]0|2?5)"
    rf" (?P<way>past|to) (?!\d\d?(?:[:.]\d| ?(?:{SPELLING})))|差(?P<short>\d\d?)分)?"
    r"(?<![\d.¥$])(?<!\d:)(?P<hour>\d\d?)"
    r"(?::(?P<minute>\d\d)(?::\d\d)?(?!\d|\.\d)"
    r"| ?[点时](?:钟|整| ?(?P<spoken>半|[1１3]刻|\d\d?(?!\d))(?: ?分)?)?"
    rf"|(?:[. ](?P<loose>\d\d))?(?= ?(?:{_HALF}))| o'clock|(?(way)(?!\d)|(?!)))"
    rf"(?: ?(?P<half>{_HALF}))?|<(?P<word>noon|midday|midnight)>"
)
_LATE = pattern(r"^p|afternoon|evening|night|下午|晚|夜")
_SPOKEN = {"半": 30, "half": 30, "1刻": 15, "１刻": 15, "quarter": 15, "a quarter": 15, "3刻": 45}


def dates(text: str, year: int, today: date | None = None) -> list[Mention]:
    """Values are (month, day), with the year in front where it is not `year`. `today` gives "tomorrow" a meaning."""
    found = []
    for form in (*_DATES, _SHORT_DATE):
        matches = list(form.finditer(text))
        for match in matches:
            parts = match.groupdict()
            month = int(match["m"]) if match["m"].isdigit() else _MONTHS.index(match["m"][:3].casefold()) + 1
            day, given = int(match["d"]), int(parts.get("y") or year)
            if month > 12 and match["m"].isdigit() and "月" not in match[0]:
                month, day = day, month
            if month <= 12 and day <= 31:
                fit = Fit.WEAK if parts.get("by") == "." else Fit.LIKELY if "by" in parts else Fit.SURE
                found.append(Mention(_day(given, month, day, year), *match.span(), fit))
        text = blanked(text, (match.span() for match in matches))
    if today:
        found += [Mention(_day(d.year, d.month, d.day, year), *span, Fit.WEAK) for d, span in _relative(text, today)]
        days = _DAY_ALONE.finditer(text)
        found += [Mention(_day(today.year, today.month, int(m[1]), year), *m.span(), Fit.WEAK) for m in days]
    return sorted(found, key=lambda mention: mention.start)


def _day(given_year: int, month: int, day: int, year: int) -> tuple[int, ...]:
    return (month, day) if given_year == year else (given_year, month, day)


def _relative(text: str, today: date) -> Iterator[tuple[date, tuple[int, int]]]:
    for match in _RELATIVE.finditer(text):
        if match["near"]:
            days = _NEAR_DAYS.get(match["near"].casefold(), 0)
        elif match["week"]:
            weekday = min("一二三四五六日天".index(match["weekday"]), 6)
            days = {"上": -7, "下": 7}.get(match["week"], 0) + weekday - today.weekday()
        else:
            days = int(match["ahead"] or match["days"]) * (1 if match["ahead"] or match[0].endswith("后") else -1)
        yield today + timedelta(days=days), match.span()


def times(text: str) -> list[Mention]:
    """Values are minutes of the day. A time with no "pm" or 下午 is on the 24-hour clock."""
    found = []
    for match in _TIME.finditer(text):
        if match["word"]:
            found.append(Mention(0 if match["word"].lower() == "midnight" else 720, *match.span(), Fit.LIKELY))
            continue
        hour, minute = int(match["hour"]), _minutes(match["minute"] or match["spoken"] or match["loose"])
        if hour > 24 or minute > 59:
            continue
        part = (match["half"] or match["part"] or "").lower()
        if hour == 12 and re.search("^a\\.?m|night|凌晨|晚|夜", part):
            hour = 0
        elif hour < 12 and ((_LATE.search(part) and not ("夜" in part and hour < 6)) or (part == "中午" and hour < 3)):
            hour += 12
        offset = _minutes(match["offset"] or match["short"])
        minute += offset if (match["way"] or "").lower() == "past" else -offset
        # "一点" is also "a little".
        found.append(Mention((hour * 60 + minute) % 1440, *match.span(), Fit.WEAK if match[0] == "１点" else Fit.SURE))
    return found


def _minutes(words: str | None) -> int:
    digits = re.match(r"\d+", words or "")
    return _SPOKEN.get((words or "").lower(), int(digits[0]) if digits else 0)


def without_moments(text: str) -> str:
    """With dates and times blanked out, so that their digits are not taken for amounts or codes."""
    for form in (*_DATES, _MONTH_OF_YEAR):
        text = blanked(text, (match.span() for match in form.finditer(text)))
    text = blanked(text, (match.span() for match in _LAST_DAY.finditer(text)))
    short = [m.span() for m in _SHORT_DATE.finditer(text) if m["by"] == "/" and int(m["d"]) not in (5, 10)]
    return blanked(text, [*short, *((mention.start, mention.end) for mention in times(text))])
