"""Money, dates and counts as screens and instructions write them. Nothing here reads the host's locale."""

from datetime import date, datetime

from phoneworld.language import Say, join, say

MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
"""The months' English names. January is at index 0."""
WEEKDAYS = tuple(
    Say(f"周{zh}", en)
    for zh, en in zip("一二三四五六日", ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), strict=True)
)
"""The weekdays' short names in both locales, indexed by `date.weekday()`: Monday is 0."""
_NEAR_DAYS = {-1: Say("昨天", "Yesterday"), 0: Say("今天", "Today"), 1: Say("明天", "Tomorrow")}


def amount(cents: int) -> str:
    """Returns cents as yuan, with no ¥ and no trailing zeros: 3800 is "38", and 3850 is "38.5"."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{whole}{f'.{part:02}'.rstrip('0') if part else ''}"


def money(cents: int) -> str:
    """Returns cents as a price: 3850 is "¥38.5", and -3800 is "-¥38"."""
    return f"-¥{amount(-cents)}" if cents < 0 else f"¥{amount(cents)}"


def two_decimals(cents: int) -> str:
    """Returns cents as yuan with two decimals and no sign: 3850 is "38.50", and so is -3850."""
    return f"{abs(cents) // 100}.{abs(cents) % 100:02}"


def signed(cents_paid: int) -> str:
    """Returns cents paid as a list of bills writes them: 3850 is "-38.50", and a refund of -3850 is "+38.50"."""
    return f"{'-' if cents_paid > 0 else '+'}{two_decimals(cents_paid)}"


def counted(count: int, noun: str) -> str:
    """Returns an English count of a noun whose plural adds an s: "1 night", "2 nights"."""
    return f"{count} {noun}{'s' * (count != 1)}"


def tenths(value: int) -> str:
    """Returns a count of tenths, such as a rating, with one decimal: 48 is "4.8". It must not be negative."""
    return f"{value // 10}.{value % 10}"


def distance(metres: int) -> str:
    """Returns metres as a distance, rounded down: 850 is "850m", and 1290 is "1.2km"."""
    return f"{metres}m" if metres < 1000 else f"{tenths(metres // 100)}km"


def large_count(count: int) -> Say:
    """Returns a count of likes or sales, shortened from 10,000 up: 12,345 is "1.2万" and "12.3k"."""
    if count < 10_000:
        return Say(str(count), str(count))
    zh = f"{tenths(count // 1000)}万" if count < 10**8 else f"{tenths(count // 10**7)}亿"
    return Say(zh, f"{tenths(count // 100)}k" if count < 10**6 else f"{tenths(count // 10**5)}M")


def clock(minute_of_day: int) -> str:
    """Returns minutes after midnight as a 24-hour time: 450 is "07:30". It wraps round at midnight."""
    return f"{minute_of_day // 60 % 24:02}:{minute_of_day % 60:02}"


def short_date(day: date) -> Say:
    """Returns the month and day: "2月3日" and "Feb 3"."""
    return Say(f"{day.month}月{day.day}日", f"{MONTHS[day.month - 1][:3]} {day.day}")


def long_date(day: date) -> Say:
    """Returns the month, day and weekday: "2月3日 周一" and "Feb 3, Mon"."""
    return join(short_date(day), WEEKDAYS[day.weekday()], by=Say(" ", ", "))


def near_day(day: date, today: date) -> Say:
    """Returns "Today", "Tomorrow" or "Yesterday" in both locales, or the weekday's name for any other day."""
    return _NEAR_DAYS.get(day.toordinal() - today.toordinal(), WEEKDAYS[day.weekday()])


def date_and_time(moment: datetime) -> str:
    """Returns a timestamp to the minute: "2025-02-03 09:41"."""
    return moment.isoformat(" ", "minutes")


def days_ago(days: int) -> Say:
    """The age of a post: "3d ago", or "Today"."""
    return say("{n}天前", "{n}d ago", n=days) if days else Say("今天", "Today")
