"""One stock: its quote and charts, its figures and its announcements."""

from phoneworld.apps.tonghuashun import content
from phoneworld.apps.tonghuashun.app import BLUE, UP, in_sector, stocks, tonghuashun
from phoneworld.apps.tonghuashun.charts import Book, Candles, Intraday
from phoneworld.apps.tonghuashun.parts import (
    COLUMNS,
    Bar,
    Cell,
    Heads,
    Line,
    Named,
    QuoteRow,
    SearchButton,
    Stat,
    gain,
    large_sum,
    page,
    to,
    tone,
)
from phoneworld.apps.tonghuashun.records import Watch
from phoneworld.apps.tonghuashun.watching import unwatch, watch
from phoneworld.formats import two_decimals
from phoneworld.kit import DIVIDER, QUERY, ActionBar, Card, Fact, Group, Heading, MenuRow, Note, Page, Tabs
from phoneworld.kit.colors import INK, WHITE
from phoneworld.kit.material import LiveSearch
from phoneworld.language import Say, join, matches
from phoneworld.phone import Do, Go, Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

PERIODS = [("line", Say("分时", "Intraday")), ("day", Say("日K", "Daily")), ("week", Say("周K", "Weekly"))]
FIGURES, NOTICES = Say("简况与财务", "Company and financials"), Say("公告", "Announcements")


@tonghuashun.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        found = (
            [each for each in stocks(view) if matches(query, each.name, each.code)]
            if query
            else sorted(stocks(view), key=lambda each: -each.turnover)[:6]
        )
        rows = [
            Line(
                Named(each.name, each.code, 130),
                Cell(content.SECTORS[each.sector]),
                Cell(gain(each.change, "%"), tone(each.change)),
                on_tap=Go(stock, each.id),
            )
            for each in found
        ]
        return rows if query else [Card(Heading(Say("大家都在搜", "Trending"))), *rows]

    return LiveSearch(view, Say("股票名称或代码", "Stock name or code"), results)


def Tool(icon: str, name: Say, on_tap: Handler) -> Widget:
    return Column(Icon(icon, 20, INK), Text(name, 10.5), w=50, align="center", on_tap=on_tap)


def Deal(name: Say, color: str, on_tap: Handler) -> Widget:
    return Row(Text(name, 15, WHITE, bold=True), h=40, flex=1, bg=color, radius=8, justify="center", on_tap=on_tap)


@page
def stock(view: View, id: int) -> Widget:
    own, period = stocks(view)[id], view.get("period", "line")
    last, ink = content.last_candle(own, content.trading_days(view.world.start, 1)[0]), tone(own.change)
    quote = Column(
        Text(two_decimals(own.price), 30, ink, bold=True),
        Text(f"{gain(own.price - own.previous)}  {gain(own.change, '%')}", 12.5, ink),
        Note(Say(f"已收盘 {last.day:%m-%d}", f"Closed {last.day:%m-%d}")),
        w=116,
    )
    prices = {Say("开盘", "Open"): last.open, Say("最高", "High"): last.high, Say("最低", "Low"): last.low}
    figures = Column(
        Row(
            *(Stat(name, two_decimals(price), tone(price - own.previous)) for name, price in prices.items()),
            Stat(Say("昨收", "Prev."), two_decimals(own.previous)),
        ),
        Row(
            Stat(Say("市值", "Mkt cap"), large_sum(own.cap)),
            Stat(Say("换手", "Turnover"), f"{two_decimals(own.turnover)}%"),
            Stat(Say("市盈率", "P/E"), two_decimals(own.pe)),
            Stat(Say("股息率", "Yield"), f"{two_decimals(own.dividend)}%"),
        ),
        flex=1,
        gap=5,
    )
    if period == "line":
        chart: Widget = Row(Intraday(own), Book(own), gap=10, pad=8, bg=WHITE, align="start")
    else:
        chart = Candles(view, content.candles(own, view.world.start, period), period)
    watched = view.state.find(Watch, stock=id)
    return Page(
        Bar(join(own.name, own.code, by=" "), SearchButton()),
        List(
            Row(quote, figures, pad=(10, 8, 4, 8), bg=WHITE),
            Tabs("period", PERIODS, period),
            chart,
            Group(
                MenuRow(FIGURES, Go(company, id)),
                MenuRow(NOTICES, Go(notices, id)),
                MenuRow(Say("所属板块", "Sector"), to("sector", own.sector), content.SECTORS[own.sector]),
            ),
            Heads(Say("同板块", "Same sector"), *COLUMNS.values()),
            Lazy([each for each in in_sector(view, own.sector) if each != own], QuoteRow),
        ),
        ActionBar(
            Deal(Say("买入", "Buy"), UP, to("ticket", id, "buy")),
            Deal(Say("卖出", "Sell"), BLUE, to("ticket", id, "sell")),
            Tool("bell_outline", Say("预警", "Alert"), to("alert", id)),
            Tool("folder_outline", Say("分组", "Groups"), to("file_stock", id)),
            Tool("minus_box_outline", Say("删自选", "Unwatch"), Do(unwatch, id))
            if watched
            else Tool("plus_box_outline", Say("加自选", "Watch"), Do(watch, id)),
        ),
    )


@page
def company(view: View, id: int) -> Widget:
    own = stocks(view)[id]
    years = [
        Line(
            Named(str(year.year), Say("年报", "Annual report")),
            Cell(large_sum(year.revenue)),
            Cell(large_sum(year.profit)),
            Cell(two_decimals(year.eps)),
            Cell(f"{two_decimals(year.roe)}%"),
        )
        for year in content.accounts(own, view.world.start.year)
    ]
    profile = Card(
        Heading(own.name),
        Fact(Say("所属板块", "Sector"), content.SECTORS[own.sector]),
        Fact(Say("董事长", "Chair"), content.CHAIRS[int(own.code) % len(content.CHAIRS)]),
        Fact(Say("员工人数", "Employees"), str(content.staff(own))),
        Fact(Say("上市年份", "Listed in"), str(1998 + int(own.code) % 22)),
        Fact(Say("总市值", "Market cap"), large_sum(own.cap)),
    )
    heads = Heads(Say("报告期", "Year"), Say("营收", "Revenue"), Say("净利润", "Profit"), Say("每股收益", "EPS"), "ROE")
    return Page(Bar(FIGURES), List(profile, heads, *years))


def NoticeRow(own: content.Stock, place: int, item: content.Notice) -> Widget:
    words = Text(item.title, 15, lines=2), Note(join(own.name, item.day.isoformat(), by="  "))
    return Column(Column(*words, pad=12, gap=4, on_tap=Go(notice, own.id, place)), DIVIDER, bg=WHITE)


@page
def notices(view: View, id: int) -> Widget:
    own = stocks(view)[id]
    rows = (NoticeRow(own, *each) for each in enumerate(content.notices(own, view.world.start.date())))
    return Page(Bar(NOTICES), List(*rows))


@page
def notice(view: View, id: int, place: int) -> Widget:
    own = stocks(view)[id]
    item = content.notices(own, view.world.start.date())[place]
    pledge = Say(
        "本公司及董事会保证公告内容真实、准确、完整。",
        "The board confirms that this announcement is true and complete.",
    )
    text = Card(
        Text(item.title, 19, bold=True, lines=2),
        Note(item.day.isoformat()),
        Text(item.body, 15, lines=8),
        Note(pledge, 3),
        gap=12,
    )
    return Page(Bar(Say("公告详情", "Announcement")), List(text, QuoteRow(own)))
