"""Red bars, coloured figures and the quote table."""

from collections.abc import Sequence
from operator import attrgetter

from phoneworld.apps.tonghuashun.app import DOWN, UP, tonghuashun
from phoneworld.apps.tonghuashun.content import Stock
from phoneworld.formats import two_decimals
from phoneworld.kit import DIVIDER, Empty, IconButton, TitleBar
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import Go, Handler, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

page = tonghuashun.screen_with(dark=True)
COLUMNS = {
    "price": Say("最新", "Last"),
    "change": Say("涨幅", "Chg"),
    "turnover": Say("换手", "Turn."),
    "pe": Say("市盈率", "P/E"),
    "dividend": Say("股息率", "Yield"),
}


def to(screen: str, *args: int | str) -> Handler:
    """Opens a screen by name, since the modules' screens lead to each other."""
    return Go(tonghuashun.screens[screen], *args)


def tone(change: int) -> str:
    return UP if change > 0 else DOWN if change < 0 else INK


def gain(hundredths: int, unit: str = "") -> str:
    return f"{hundredths / 100:+.2f}{unit}"


def large_sum(hundred_millions: int) -> Say:
    return Say(f"{hundred_millions}亿", f"{hundred_millions / 10:.1f}B")


def SearchButton() -> Widget:
    return IconButton("magnify", Say("搜索", "Search"), to("search"), WHITE)


def Bar(title: Words, *actions: Widget, back: bool = True) -> Widget:
    return TitleBar(title, *actions, bg=UP, ink=WHITE, back=back)


def Stat(name: Words, value: Words, ink: str = INK) -> Widget:
    return Column(Text(name, 10.5, GREY), Text(value, 13, ink, bold=True), flex=1, gap=1)


def Cell(value: Words, ink: str = INK, size: float = 12.5) -> Widget:
    return Text(value, size, ink, flex=1, align="end")


def Named(name: Words, note: Words, w: float = 104) -> Widget:
    return Column(Text(name, 12.5), Text(note, 10, GREY), w=w, gap=1)


def Line(*cells: Widget, on_tap: Handler | None = None) -> Widget:
    return Column(Row(*cells, h=48, pad=(8, 0), on_tap=on_tap), DIVIDER, bg=WHITE)


def Heads(first: Words, *others: Words) -> Widget:
    cells = (Cell(name, GREY, 11) for name in others)
    return Column(Row(Row(Text(first, 11, GREY), w=104), *cells, h=30, pad=(8, 0)), DIVIDER, bg=WHITE)


def QuoteRow(stock: Stock) -> Widget:
    ink = tone(stock.change)
    return Line(
        Named(stock.name, stock.code),
        Cell(two_decimals(stock.price), ink, 12),
        Cell(gain(stock.change, "%"), ink, 11),
        Cell(f"{two_decimals(stock.turnover)}%", size=11),
        Cell(two_decimals(stock.pe), size=11),
        Cell(f"{two_decimals(stock.dividend)}%", size=11),
        on_tap=to("stock", stock.id),
    )


def QuoteTable(view: View, listed: Sequence[Stock], key: str = "", sort: str = "") -> list[Widget]:
    """A tap on a heading sorts from the highest ("-price"), and another from the lowest ("price")."""
    sort = view.get("sort", sort)
    if sort:
        listed = sorted(listed, key=attrgetter(sort.lstrip("-")), reverse=sort.startswith("-"))

    def head(column: str) -> Widget:
        on, falling = sort.lstrip("-") == column, sort == f"-{column}"
        arrow = "arrow_down" if falling else "arrow_up" if on else "unfold_more_horizontal"
        ink, tap = UP if on else GREY, Set("sort", column if falling else f"-{column}")
        return Row(Text(COLUMNS[column], 10.5, ink), Icon(arrow, 10, ink), h=34, flex=1, justify="end", on_tap=tap)

    heads = Row(Row(Text(Say("名称", "Name"), 11, GREY), w=104), *map(head, COLUMNS), pad=(8, 0), bg=WHITE)
    rows = Lazy(listed, QuoteRow) if listed else Empty(Say("暂无股票", "No stocks"), "📈")
    return [heads, DIVIDER, List(rows, key=f"quotes:{key}:{sort}", bg=WHITE)]
