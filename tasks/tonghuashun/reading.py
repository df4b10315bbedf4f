"""Questions about quotes, charts, rankings, accounts and announcements."""

from datetime import date
from random import Random

from phoneworld.apps.tonghuashun import content, markets, quotes, screener
from phoneworld.apps.tonghuashun.app import in_sector, stocks, tonghuashun
from phoneworld.apps.tonghuashun.content import CANDLES, SECTORS, Stock
from phoneworld.apps.tonghuashun.records import Member
from phoneworld.formats import short_date, two_decimals
from phoneworld.language import Words
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, only_best, template, wording
from phoneworld.tasks.tonghuashun.shared import (
    WATCHLIST,
    a_group,
    new_stock,
    open_sector,
    open_stock,
    run_screener,
    sort_by,
)
from phoneworld.verifiers import Answer, Date, Money, Name, Number


def naming(world: World, instruction: Words, stock: Stock, route: list[Move]) -> Task:
    answer = Name(stock.name, (each.name for each in stocks(world)))
    return Task(instruction=instruction, verifier=Answer(answer), solution=[*route, See(stock.name)])


def pricing(instruction: Words, cents: int, route: list[Move]) -> Task:
    return Task(instruction=instruction, verifier=Answer(Money(cents)), solution=[*route, See(two_decimals(cents))])


def open_notice(stock: Stock, place: int) -> list[Move]:
    return [*open_stock(stock), Tap(quotes.notices), Tap(Go(quotes.notice, stock.id, place))]


@template(tonghuashun, level=1, split="test")
def last_price(world: World, rng: Random) -> Task:
    """Give the price of a stock that is named by its code."""
    stock = new_stock(world, rng)
    words = wording(
        rng,
        ("股票{code}的最新价是多少？", "What is the last price of stock {code}?"),
        ("查一下代码{code}现在多少钱一股", "Look up what one share of {code} costs now"),
        ("朋友推荐了{code}这只股票，它现在什么价？", "A friend tipped the stock {code}. What is its price now?"),
        code=stock.code,
    )
    return pricing(words, stock.price, open_stock(stock, stock.code))


@template(tonghuashun, level=1, split="test")
def book_depth(world: World, rng: Random) -> Task:
    """Read one level of an order book."""
    stock, level = new_stock(world, rng), rng.randint(2, 5)
    lots = content.order_book(stock)[4 + level][1]
    words = wording(
        rng,
        ("{it}的买{n}挂了多少手？", "How many lots are at Bid {n} for {it}?"),
        ("看看{it}的五档盘口，买{n}有多少手？", "In the order book of {it}, how many lots wait at Bid {n}?"),
        ("告诉我{it}买{n}的挂单手数", "Tell me the number of lots at Bid {n} of {it}"),
        it=stock.name,
        n=str(level),
    )
    return Task(instruction=words, verifier=Answer(Number(lots)), solution=[*open_stock(stock), See(str(lots))])


@template(tonghuashun, level=2, split="test")
def close_on_day(world: World, rng: Random) -> Task:
    """Find a day's candle and read its close."""
    stock, place = new_stock(world, rng), content.DAYS - rng.randint(3, CANDLES)
    candle = content.candles(stock, world.start, "day")[place]
    words = wording(
        rng,
        ("{it}在{day}的收盘价是多少？", "What did {it} close at on {day}?"),
        ("从日K里查一下{it}{day}收在多少", "Use the daily chart to find the close of {it} on {day}"),
        ("我在复盘，需要{it}{day}的收盘价", "I am going over my trades. Tell me the closing price of {it} on {day}"),
        it=stock.name,
        day=short_date(candle.day),
    )
    return pricing(words, candle.close, [*open_stock(stock), Tap(Set("period", "day")), Tap(Set("day", place))])


@template(tonghuashun, level=3, split="test")
def busiest_day(world: World, rng: Random) -> Task:
    """Find the tallest volume bar and give its date."""
    for stock in rng.sample(stocks(world), len(stocks(world))):
        series = content.candles(stock, world.start, "day")
        second, top = sorted(series[-CANDLES:], key=lambda candle: candle.lots)[-2:]
        if top.lots > second.lots * 1.08 and top != series[-1]:  # plain to the eye
            break
    words = wording(
        rng,
        (
            "{it}最近20个交易日里，哪天成交量最大？",
            "On which of the last 20 trading days did {it} have its highest volume?",
        ),
        (
            "看{it}的日K，最近20根里成交量最大的是几月几日？",
            "Among the latest 20 daily candles of {it}, which date has the most volume?",
        ),
        (
            "找出{it}近20个交易日成交量最高的日期",
            "Find the date on which {it} traded the most lots in the last 20 sessions",
        ),
        it=stock.name,
    )
    route = [
        *open_stock(stock),
        Tap(Set("period", "day")),
        Tap(Set("day", series.index(top))),
        See(top.day.isoformat()),
    ]
    return Task(instruction=words, verifier=Answer(Date(top.day, world.start.date())), solution=route)


@template(tonghuashun, level=2, split="test")
def weekly_low(world: World, rng: Random) -> Task:
    """Read the low of the week that holds a date."""
    stock, place = new_stock(world, rng), rng.randrange(2, CANDLES - 2)
    week = content.candles(stock, world.start, "week")[place]
    words = wording(
        rng,
        ("{it}在截至{day}的那一周，最低价是多少？", "What was the low of {it} in the week to {day}?"),
        ("从周K里查{it}{day}那一周的最低价", "Use the weekly chart to find the low of {it} for the week ending {day}"),
        ("{day}那一周，{it}最低到过多少？", "How low did {it} go in the week that ended on {day}?"),
        it=stock.name,
        day=short_date(week.day),
    )
    return pricing(words, week.low, [*open_stock(stock), Tap(Set("period", "week")), Tap(Set("week", place))])


@template(tonghuashun, level=1, split="test")
def biggest_faller(world: World, rng: Random) -> Task:
    """Turn the market's ranking round."""
    words = wording(
        rng,
        ("全市场跌幅最大的是哪只股票？", "Which stock fell most in the whole market, in percent?"),
        ("看看股票排行，涨幅垫底的是哪只？", "In the rankings, which stock has the worst percentage change?"),
        ("告诉我最新行情里跌幅第一的股票名称", "Name the market's biggest percentage faller of the last session"),
    )
    route: list[Move] = [Tap(Go(markets.ranking, "-change")), Tap(Set("sort", "change"))]
    return naming(world, words, min(stocks(world), key=lambda each: each.change), route)


@template(tonghuashun, level=2, split="test")
def cheapest_in_sector(world: World, rng: Random) -> Task:
    """Name the stock of a sector with the lowest P/E."""
    sector = rng.randrange(len(SECTORS))
    words = wording(
        rng,
        ("{sector}板块里市盈率最低的是哪只？", "Which stock in the {sector} sector has the lowest P/E?"),
        ("找出{sector}板块市盈率最低的股票", "Name the {sector} stock with the lowest P/E"),
        ("我想买{sector}股，按市盈率看哪只最便宜？", "I am looking at the {sector} sector. Which is cheapest by P/E?"),
        sector=SECTORS[sector],
    )
    return naming(
        world,
        words,
        min(in_sector(world, sector), key=lambda each: each.pe),
        [*open_sector(sector), *sort_by("pe", False)],
    )


@template(tonghuashun, level=2, split="test")
def best_yield_in_group(world: World, rng: Random) -> Task:
    """Compare the stocks of a watchlist group."""
    group = a_group(world, rng)
    best = max(
        (stocks(world)[row.stock] for row in world.state.all(Member, group=group.id)), key=lambda each: each.dividend
    )
    words = wording(
        rng,
        ("自选分组“{group}”里哪只股息率最高？", "Which stock in my “{group}” group has the highest yield?"),
        (
            "比较“{group}”分组的股票，告诉我股息率最高的那只",
            "Compare the watchlist group “{group}” and name its best dividend yield stock",
        ),
        (
            "我想多拿分红，“{group}”分组里谁的股息率最高？",
            "I want dividends. In my group “{group}”, which stock yields most?",
        ),
        group=group.name,
    )
    return naming(world, words, best, [WATCHLIST, Tap(Set("group", group.id))])


@template(tonghuashun, level=2, split="test")
def count_screened(world: World, rng: Random) -> Task:
    """Count the stocks that pass three rules."""
    rules = [rng.choice(("pe_low", "pe_mid", "pe_high")), "yield_2", rng.choice(("cap_small", "cap_large"))]
    count = len(screener.passing(world, rules))
    words = wording(
        rng,
        ("同时满足{rules}的股票有多少只？", "How many stocks meet all of these: {rules}?"),
        ("用条件选股筛{rules}，能选出几只？", "Run the screener with {rules}. How many stocks does it find?"),
        ("数一数全市场{rules}的股票", "Count the stocks in the market with {rules}"),
        rules=screener.in_words(rules),
    )
    return Task(
        instruction=words, verifier=Answer(Number(count, "count")), solution=[*run_screener(rules), See(str(count))]
    )


@template(tonghuashun, level=3, split="test")
def eps_in_best_year(world: World, rng: Random) -> Task:
    """Cross two columns of a company's accounts."""
    stock = new_stock(world, rng)
    best = only_best(content.accounts(stock, world.start.year), lambda year: -year.roe)
    assert best
    words = wording(
        rng,
        (
            "{it}近四年里ROE最高的那年，每股收益是多少？",
            "What was the EPS of {it} in the year of its highest ROE, of the last four?",
        ),
        (
            "看{it}的财务，ROE最高那年的每股收益是多少元？",
            "In the financials of {it}, what is the EPS for the year with the best ROE?",
        ),
        (
            "告诉我{it}在ROE最好的年报里的每股收益",
            "Tell me the EPS in the annual report of {it} that has the highest ROE",
        ),
        it=stock.name,
    )
    return pricing(words, best.eps, [*open_stock(stock), Tap(quotes.company)])


@template(tonghuashun, level=2, split="test")
def meeting_date(world: World, rng: Random) -> Task:
    """Give the date of a meeting that a later announcement has moved."""
    stock = new_stock(world, rng)
    day = date.fromordinal(content.notices(stock, world.start.date())[0].figure)
    words = wording(
        rng,
        ("{it}的股东大会哪天开？", "When is the shareholders' meeting of {it}?"),
        (
            "查一下公告，{it}股东大会的召开日期是哪天？",
            "Check the announcements: on what date will the shareholders of {it} meet?",
        ),
        (
            "我想参加{it}的股东大会，该几月几日去？",
            "I want to attend the shareholders' meeting of {it}. On what date should I go?",
        ),
        it=stock.name,
    )
    return Task(
        instruction=words,
        verifier=Answer(Date(day, world.start.date())),
        solution=[*open_notice(stock, 0), See(day.isoformat())],
    )
