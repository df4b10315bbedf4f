"""The intraday line, the order book and the candles."""

from collections.abc import Sequence

from phoneworld.apps.tonghuashun.app import BLUE, DOWN, UP
from phoneworld.apps.tonghuashun.content import CANDLES, Candle, Stock, intraday, order_book
from phoneworld.apps.tonghuashun.parts import Stat, tone
from phoneworld.formats import two_decimals
from phoneworld.kit import IconButton
from phoneworld.kit.colors import GREY, LINE, ORANGE, PAPER, WHITE
from phoneworld.language import Say
from phoneworld.phone import Set, View
from phoneworld.ui import At, Column, Lines, Row, Spacer, Stack, Text, Widget

HEIGHT, SLOT = 190, 15


def Rules(w: float) -> Widget:
    heights = (1 + (HEIGHT - 2) * n / 4 for n in range(5))
    return Lines(tuple(((0, y), (w, y)) for y in heights), w, HEIGHT, LINE, 1)


def Intraday(stock: Stock, w: float = 216) -> Widget:
    line = intraday(stock)
    reach = max(abs(price - stock.previous) for price in line) + 2

    def path(prices: Sequence[float], color: str) -> Widget:
        points = ((w * n / 48, HEIGHT / 2 * (1 - (at - stock.previous) / reach)) for n, at in enumerate(prices))
        return Lines((tuple(points),), w, HEIGHT, color, 1.2)

    means = [sum(line[: n + 1]) / (n + 1) for n in range(len(line))]
    scale = (At(Text(two_decimals(stock.previous + reach * n), 10, tone(n)), 0, (1 - n) / 2) for n in (1, 0, -1))
    times = Row(Text("09:30", 10, GREY), Spacer(), Text("11:30/13:00", 10, GREY), Spacer(), Text("15:00", 10, GREY))
    return Column(Stack(Rules(w), path(means, ORANGE), path(line, BLUE), *scale, w=w, h=HEIGHT), times, w=w, gap=3)


def Book(stock: Stock, pickable: bool = False) -> Widget:
    """If `pickable`, a tap on a level puts its price into the field "price"."""
    rows = []
    for level, (price, lots) in enumerate(order_book(stock)):
        name = Say(f"卖{5 - level}", f"Ask {5 - level}") if level < 5 else Say(f"买{level - 4}", f"Bid {level - 4}")
        cells = Text(name, 11, GREY, flex=1), Text(two_decimals(price), 11, tone(price - stock.previous))
        tap = Set("price", two_decimals(price)) if pickable else None
        rows.append(Row(*cells, Text(str(lots), 11), h=25 if pickable else 20.5, gap=8, on_tap=tap))
    return Column(*rows[:5], Row(h=1, bg=LINE), *rows[5:], w=116)


def Candles(view: View, series: Sequence[Candle], period: str) -> Widget:
    """Twenty candles over their volumes. The screen's value named `period` is the place of the chosen one."""
    chosen = view.get(period, len(series) - 1)
    end = len(series) - (len(series) - 1 - chosen) // CANDLES * CANDLES
    start = max(0, end - CANDLES)
    shown, own = series[start:end], series[chosen]
    top, foot = max(each.high for each in shown), min(each.low for each in shown)
    most, scale = max(each.lots for each in shown), HEIGHT / (top - foot)

    def stick(place: int) -> Widget:
        each = series[place]
        ink, upper, lower = (
            UP if each.close >= each.open else DOWN,
            max(each.open, each.close),
            min(each.open, each.close),
        )
        return Stack(
            At(Row(w=1, h=max(1, (each.high - each.low) * scale), bg=ink), 0.5, 0, 0, (top - each.high) * scale),
            At(Row(w=9, h=max(1, (upper - lower) * scale), bg=ink), 0.5, 0, 0, (top - upper) * scale),
            At(Row(w=9, h=40 * each.lots / most, bg=ink), 0.5, 1),
            w=SLOT,
            h=HEIGHT + 50,
            bg="#dfe8f7" if place == chosen else None,
            on_tap=Set(period, place),
            label=each.day.isoformat(),
        )

    def step(icon: str, name: Say, by: int) -> Widget:
        return IconButton(icon, name, Set(period, min(len(series) - 1, max(0, chosen + by))), GREY, 20)

    when = own.day.isoformat()
    title = Text(
        Say(f"截至 {when} 当周", f"Week to {when}") if period == "week" else when,
        12.5,
        bold=True,
        flex=1,
        align="center",
    )
    prices = {
        Say("开盘", "Open"): own.open,
        Say("最高", "High"): own.high,
        Say("最低", "Low"): own.low,
        Say("收盘", "Close"): own.close,
    }
    figures = (Stat(name, two_decimals(price)) for name, price in prices.items())
    marks = (At(Text(two_decimals(top - (top - foot) * n // 4), 10, GREY), 1, n / 4) for n in range(5))
    dates = (Row(Text(f"{each.day:%m-%d}", 10, GREY), w=SLOT * 5) for each in shown[::5])
    return Column(
        Row(
            step("chevron_double_left", Say("更早", "Earlier"), -CANDLES),
            step("chevron_left", Say("前一根", "Previous candle"), -1),
            title,
            step("chevron_right", Say("后一根", "Next candle"), 1),
            step("chevron_double_right", Say("更晚", "Later"), CANDLES),
        ),
        Row(*figures, Stat(Say("成交量(手)", "Lots"), str(own.lots)), pad=6, bg=PAPER),
        Row(
            Stack(At(Rules(SLOT * CANDLES)), At(Row(*map(stick, range(start, end)))), w=SLOT * CANDLES, h=HEIGHT + 50),
            Stack(*marks, w=40, h=HEIGHT),
            align="start",
        ),
        Row(*dates),
        pad=(8, 0, 8, 8),
        gap=4,
        bg=WHITE,
    )
