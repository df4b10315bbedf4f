"""The world clock."""

from datetime import timedelta
from functools import lru_cache
from math import cos, sin, tau

from phoneworld.apps.clock.app import ClockPage, cities_shown, clock
from phoneworld.apps.clock.content import CITIES
from phoneworld.formats import long_date, near_day
from phoneworld.kit import QUERY, IconButton, Note
from phoneworld.kit.colors import ACCENT, GREY, SLATE, WHITE
from phoneworld.kit.material import TONAL, Fab, ListRow, LiveSearch, Panel
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Lazy, Lines, Row, Text, Widget

_FACE = 44


def difference(minutes: int) -> Say:
    hours, rest = divmod(abs(minutes), 60)
    span = join(say("{n}小时", "{n} h", n=hours), say("{n}分钟", "{n} min", n=rest) if rest else "", by=Say("", " "))
    return (
        say("比本地快{span}", "{span} ahead", span=span)
        if minutes > 0
        else say("比本地慢{span}", "{span} behind", span=span)
    )


@lru_cache(maxsize=64)
def _analogue(hour: int, minute: int) -> Widget:
    def hand(turn: float, length: float) -> tuple[tuple[float, float], ...]:
        middle = _FACE / 2
        return (middle, middle), (
            round(middle + length * sin(turn * tau), 1),
            round(middle - length * cos(turn * tau), 1),
        )

    day = 6 <= hour < 18
    hands = Lines((hand((hour + minute / 60) / 12, 11), hand(minute / 60, 17)), _FACE, _FACE, ACCENT if day else WHITE)
    return Row(hands, w=_FACE, h=_FACE, bg=TONAL if day else "#2b3050", radius=_FACE / 2)


@clock.screen
def world_clock(view: View) -> Widget:
    def row(city_id: int) -> Widget:
        city = CITIES[city_id]
        there = view.now + timedelta(minutes=city.ahead)
        remove = IconButton(
            "close", say("移除{it}", "Remove {it}", it=city.name), Do(cities_shown.remove, city_id), GREY, 18
        )
        words = Column(Text(city.name, 16), Note(near_day(there, view.now)), Note(difference(city.ahead)), flex=1)
        return Panel(
            Row(
                _analogue(there.hour, there.minute),
                words,
                Text(f"{there:%H:%M}", 28),
                remove,
                gap=10,
                pad=(14, 8, 6, 8),
            )
        )

    here = Column(
        Text(f"{view.now:%H:%M}", 64), Text(long_date(view.now), 15, SLATE), pad=(0, 8, 0, 22), align="center"
    )
    cities = [row.id for row in cities_shown.rows(view)]
    return ClockPage(view, here, Lazy(cities, row), fab=Fab("plus", Say("添加城市", "Add city"), Go(find_city)))


@clock.screen_with(focus=QUERY)
def find_city(view: View) -> Widget:
    def row(city_id: int) -> Widget:
        city, added = CITIES[city_id], cities_shown.has(view, city_id)
        time = Text(f"{view.now + timedelta(minutes=city.ahead):%H:%M}", 15, SLATE)
        return ListRow("check" if added else "earth", city.name, difference(city.ahead), Do(add_city, city_id), time)

    return LiveSearch(
        view,
        Say("搜索城市", "Search for a city"),
        lambda query: [row(id) for id, city in enumerate(CITIES) if matches(query, city.name)],
    )


def add_city(ctx: Context, city_id: int) -> None:
    ctx.back()
    cities_shown.add(ctx, city_id)
