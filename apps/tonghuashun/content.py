"""A fictional market, as it stood at the last close. Prices are cents, and percentages are hundredths of a percent."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import accumulate, groupby
from random import Random
from typing import NamedTuple

from phoneworld.language import Say, join, pairs, say

SECTORS = pairs("半导体|Chips;医药|Pharma;电力|Power;食品|Foods;汽车|Motors;银行|Banks;航运|Shipping;软件|Software")
TRADES = pairs("微电|Micro;药业|Pharma;电力|Power;食品|Foods;汽车|Motors;银行|Bank;航运|Marine;软件|Soft")
HOUSES = pairs(
    "岚川|Lanchuan;岚州|Lanzo;澄屿|Chengyu;澄野|Chengye;砚山|Yanshan;砚海|Yanhai;栖禾|Qihe;栖衡|Qiheng;"
    "沐岑|Mucen;沐辰|Muchen;珩泽|Hengze;珩舟|Hengzo;芷湾|Zhiwan;芷原|Zhiyuan;霁峰|Jifeng;霁岭|Jiling"
)
INDICES = pairs("云海综指|Yunhai All;江川成指|River 300;新锐指数|Growth 50")
CHAIRS = pairs("顾远帆|Gu Yuanfan;沈知秋|Shen Zhiqiu;陆明澈|Lu Mingche;许砚青|Xu Yanqing;程若岚|Cheng Ruolan")
GROUPS = pairs("长线|Long term;短线|Short term;观察|On radar")
NEW_GROUPS = pairs("高股息|Income;养老|Pension;抄底|Bargains;下周关注|Next week;龙头|Leaders")
PER_SECTOR, LOT, DAYS, CANDLES = 12, 100, 110, 20


class Stock(NamedTuple):
    id: int
    name: Say
    code: str
    sector: int
    price: int
    previous: int
    change: int
    turnover: int
    pe: int  # in hundredths
    dividend: int
    cap: int  # in hundreds of millions of yuan


class Candle(NamedTuple):
    day: date
    open: int
    high: int
    low: int
    close: int
    lots: int


class Year(NamedTuple):
    year: int
    revenue: int  # in hundreds of millions of yuan, as is the profit
    profit: int
    eps: int
    roe: int


class Notice(NamedTuple):
    title: Say
    body: Say
    day: date
    figure: int  # what it announces: cents, or a day's ordinal


def percent_of(part: int, whole: int) -> int:
    return round(part * 10_000 / whole)


def make_stocks(seed: int) -> list[Stock]:
    """No two share a change, turnover, P/E, yield or market value, so every ranking has one order."""
    rng, count = Random(f"stocks {seed}"), len(SECTORS) * PER_SECTOR
    spans = (range(790_000, 799_999), range(20, 1800), range(501, 6000, 2), range(1, 600, 2), range(21, 1200, 2))
    codes, turnovers, pes, dividends, caps = (rng.sample(span, count) for span in spans)
    stocks: list[Stock] = []
    taken = {0}
    for sector, trade in enumerate(TRADES):
        mood = rng.uniform(-0.02, 0.025)
        for house in rng.sample(HOUSES, PER_SECTOR):
            id, change, previous, price = len(stocks), 0, 0, 0
            while change in taken:
                previous = rng.randint(1500, 6000)  # so that a limit 25 cents off is within the limits
                price = round(previous * (1 + mood + rng.uniform(-0.055, 0.055)))
                change = percent_of(price - previous, previous)
            taken.add(change)
            name = Say(house.zh + trade.zh, f"{house.en} {trade.en}")
            figures = turnovers[id], pes[id], dividends[id], caps[id]
            stocks.append(Stock(id, name, str(codes[id]), sector, price, previous, change, *figures))
    return stocks


def trading_days(start: datetime, count: int) -> list[date]:
    """The last weekdays whose session has closed, newest first."""
    last = (start - timedelta(hours=15)).date()
    return [day for ago in range(count * 2 + 3) if (day := last - timedelta(ago)).weekday() < 5][:count]


@lru_cache(256)
def intraday(stock: Stock) -> tuple[int, ...]:
    """The price every five minutes, from the opening to the close."""
    rng = Random(f"minutes {stock.code} {stock.price}")
    walk = [0.0, *accumulate(rng.uniform(-0.005, 0.005) * stock.previous for _ in range(48))]
    first = stock.previous * rng.uniform(0.99, 1.01)
    low, high = limits(stock)
    prices = (round(first + at + (stock.price - first - walk[-1]) * n / 48) for n, at in enumerate(walk))
    return tuple(min(high, max(low, price)) for price in prices)


def limits(stock: Stock) -> tuple[int, int]:
    return (stock.previous * 9 + 5) // 10, (stock.previous * 11 + 5) // 10


def last_candle(stock: Stock, day: date) -> Candle:
    line = intraday(stock)
    return Candle(day, line[0], max(line), min(line), stock.price, 20_000 + stock.turnover * 37)


@lru_cache(64)
def candles(stock: Stock, start: datetime, period: str) -> tuple[Candle, ...]:
    """Oldest first. The period is "day" or "week"."""
    if period == "week":
        weeks = groupby(candles(stock, start, "day"), lambda candle: candle.day.isocalendar()[:2])
        return tuple(merged(list(days)) for _, days in weeks)[-CANDLES:]
    rng, days = Random(f"days {stock.code} {stock.price}"), trading_days(start, DAYS)
    made, close = [last_candle(stock, days[0])], stock.previous
    for day in days[1:]:
        opening = round(close * rng.uniform(0.965, 1.035))
        high = round(max(opening, close) * rng.uniform(1.002, 1.02))
        low = round(min(opening, close) * rng.uniform(0.98, 0.998))
        made.append(Candle(day, opening, high, low, close, rng.randint(15_000, 90_000)))
        close = round(opening * rng.uniform(0.993, 1.007))
    return tuple(reversed(made))


def merged(days: list[Candle]) -> Candle:
    high, low = max(day.high for day in days), min(day.low for day in days)
    return Candle(days[-1].day, days[0].open, high, low, days[-1].close, sum(day.lots for day in days))


def order_book(stock: Stock) -> list[tuple[int, int]]:
    """Prices and lots, from the fifth ask down to the fifth bid. The first ask is the last price."""
    lots = Random(f"book {stock.code}").sample(range(120, 990), 10)
    return [(stock.price + 4 - level, size) for level, size in enumerate(lots)]


def accounts(stock: Stock, year: int) -> list[Year]:
    """The four years before `year`, newest first."""
    rng = Random(f"accounts {stock.code}")
    eps, roes = max(12, stock.price * 100 // stock.pe), rng.sample(range(300, 2400), 4)
    earnings = [eps, *rng.sample([each for each in range(eps // 2, eps * 3 // 2) if each != eps], 3)]
    profits = [max(1, stock.cap * each // stock.price) for each in earnings]
    return [Year(year - 1 - n, profits[n] * rng.randint(6, 11), profits[n], earnings[n], roes[n]) for n in range(4)]


def staff(stock: Stock) -> int:
    return Random(f"staff {stock.code}").randint(600, 9900)


def notice_age(stock: Stock, place: int) -> int:
    return 1 + int(stock.code) % 19 + place * 2


def notices(stock: Stock, today: date) -> list[Notice]:
    """Newest first. The first puts off the meeting that the fourth called, and the third replaces the fifth."""
    rng = Random(f"notices {stock.code}")
    planned = today + timedelta(rng.randint(8, 14))
    meeting = planned + timedelta(rng.randint(3, 12))
    paid, proposed = rng.sample(range(110, 990, 10), 2)
    cap = stock.price * rng.randint(115, 140) // 100

    def notice(place: int, title: Say, zh: str, en: str, figure: int) -> Notice:
        value = date.fromordinal(figure).isoformat() if "{day}" in zh else f"{figure / 100:.2f}"
        body = say(zh, en, **{"day" if "{day}" in zh else "sum": value})
        return Notice(
            title, join(stock.name, body, by=Say("：", ": ")), today - timedelta(notice_age(stock, place)), figure
        )

    titles = pairs(
        "关于股东大会延期的公告|Shareholders' meeting postponed;股份回购方案|Share buyback plan;"
        "分红实施公告|Final dividend notice;关于召开股东大会的通知|Notice of shareholders' meeting;"
        "分红预案|Dividend proposal"
    )
    texts = [
        (
            "因会务安排调整，股东大会延期至{day}召开，议案不变。",
            "the shareholders' meeting is put off to {day}. Its agenda stands.",
            meeting.toordinal(),
        ),
        (
            "公司拟以自有资金回购股份，回购价格不超过每股{sum}元。",
            "the company will buy back shares at up to ¥{sum} each, from its own funds.",
            cap,
        ),
        (
            "经调整，本次实际每10股派发现金{sum}元（含税）。",
            "as revised, the dividend paid is ¥{sum} per 10 shares, before tax.",
            paid,
        ),
        (
            "公司定于{day}在总部召开股东大会。",
            "the shareholders will meet at the head office on {day}.",
            planned.toordinal(),
        ),
        (
            "董事会提议每10股派发现金{sum}元，以实施公告为准。",
            "the board proposes ¥{sum} per 10 shares, subject to the final notice.",
            proposed,
        ),
    ]
    return [notice(place, titles[place], *text) for place, text in enumerate(texts)]
