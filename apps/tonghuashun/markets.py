"""The home page, the market with its sectors and rankings, and the news."""

from phoneworld.apps.tonghuashun import content
from phoneworld.apps.tonghuashun.app import DOWN, UP, in_sector, stocks, tabs
from phoneworld.apps.tonghuashun.content import INDICES, SECTORS, Stock
from phoneworld.apps.tonghuashun.parts import (
    COLUMNS,
    Bar,
    Cell,
    Heads,
    Line,
    Named,
    QuoteRow,
    QuoteTable,
    SearchButton,
    gain,
    page,
    to,
    tone,
)
from phoneworld.apps.tonghuashun.quotes import NoticeRow
from phoneworld.apps.tonghuashun.records import Watch
from phoneworld.formats import two_decimals
from phoneworld.kit import Card, Grid, Heading, IconMenu, Link, Page, PromoBanner, SearchPill, Tabs, TopBar
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say
from phoneworld.phone import Go, Handler, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

RANKINGS, BY_SECTOR, MORE = Say("股票排行", "Rankings"), Say("行业板块", "Sectors"), Say("更多", "More")


def mean_change(listed: list[Stock]) -> int:
    return round(sum(each.change for each in listed) / len(listed))


def ranked_sectors(view: View) -> list[tuple[int, int]]:
    return sorted(((mean_change(in_sector(view, id)), id) for id in range(len(SECTORS))), reverse=True)


def Board(name: Say, figure: str, note: Say | str, change: int, on_tap: Handler) -> Widget:
    ink = tone(change)
    words = Text(name, 12.5), Text(figure, 16, ink, bold=True), Text(note, 10.5, ink)
    return Column(
        *words,
        flex=1,
        pad=(2, 8),
        gap=2,
        align="center",
        bg="#fdf0f0" if change > 0 else "#edf8f1",
        radius=10,
        on_tap=on_tap,
    )


def Indices(view: View) -> Widget:
    changes = [mean_change(stocks(view)[id::3]) for id in range(len(INDICES))]
    boards = (
        Board(
            INDICES[id], two_decimals((10_000 + change) * (33, 104, 21)[id]), gain(change, "%"), change, Go(index, id)
        )
        for id, change in enumerate(changes)
    )
    return Card(Row(*boards, gap=6))


def Leaders(view: View, title: Say, column: str) -> list[Widget]:
    leaders = sorted(stocks(view), key=lambda each: -getattr(each, column))[:8]
    heading = Row(Column(Heading(title, Link(MORE, Go(ranking, f"-{column}"))), flex=1), pad=(12, 8), bg=WHITE)
    return [Row(h=8), heading, Heads(Say("名称", "Name"), *COLUMNS.values()), *map(QuoteRow, leaders)]


@page
def home(view: View) -> Widget:
    menu = [
        ("podium", RANKINGS, Go(ranking, "-change")),
        ("view_grid", BY_SECTOR, Go(sectors)),
        ("filter", Say("条件选股", "Screener"), to("screener")),
        ("bell", Say("我的预警", "My alerts"), to("alerts")),
        ("folder", Say("自选分组", "Groups"), to("groups")),
        ("clipboard_text", Say("委托撤单", "Open orders"), to("orders")),
        ("history", Say("历史委托", "History"), to("history")),
        ("bookmark", Say("我的策略", "Strategies"), to("strategies")),
    ]
    advert = PromoBanner(
        "📈",
        Say("百万模拟金，练手零风险", "Practise with ¥1,000,000"),
        Say("模拟炒股", "Paper trading"),
        tabs.open("account"),
    )
    bar = TopBar(Spacer(8), SearchPill(Say("股票名称或代码", "Stock name or code"), to("search"), button=False), bg=UP)
    return Page(
        bar,
        List(Card(IconMenu(menu)), Indices(view), advert, *Leaders(view, Say("热股榜", "Most traded"), "turnover")),
        tabs.Bar(view),
    )


@page
def markets(view: View) -> Widget:
    rising = sum(each.change > 0 for each in stocks(view))
    falling = len(stocks(view)) - rising
    breadth = Row(
        Text(Say(f"涨 {rising}", f"{rising} up"), 12, UP),
        Row(h=6, flex=rising, bg=UP),
        Row(h=6, flex=falling, bg=DOWN),
        Text(Say(f"跌 {falling}", f"{falling} down"), 12, DOWN),
        gap=4,
    )
    boards = [
        Board(
            SECTORS[id],
            gain(change, "%"),
            max(in_sector(view, id), key=lambda each: each.change).name,
            change,
            Go(sector, id),
        )
        for change, id in ranked_sectors(view)[:6]
    ]
    return Page(
        Bar(Say("行情", "Markets"), SearchButton(), back=False),
        List(
            Indices(view),
            Card(breadth),
            Card(Heading(BY_SECTOR, Link(MORE, Go(sectors))), Grid(boards, 3, 6)),
            *Leaders(view, Say("涨幅榜", "Top gainers"), "change"),
        ),
        tabs.Bar(view),
    )


@page
def ranking(view: View, sort: str) -> Widget:
    return Page(Bar(RANKINGS, SearchButton()), *QuoteTable(view, stocks(view), sort=sort))


@page
def index(view: View, id: int) -> Widget:
    return Page(Bar(INDICES[id], SearchButton()), *QuoteTable(view, stocks(view)[id::3], sort="-change"))


@page
def sectors(view: View) -> Widget:
    def row(change: int, id: int) -> Widget:
        members = in_sector(view, id)
        rising = sum(each.change > 0 for each in members)
        cells = Cell(gain(change, "%"), tone(change)), Cell(str(rising), UP), Cell(str(len(members) - rising), DOWN)
        return Line(Named(SECTORS[id], f"7880{id + 11}"), *cells, on_tap=Go(sector, id))

    heads = Heads(Say("板块", "Sector"), COLUMNS["change"], Say("上涨家数", "Risers"), Say("下跌家数", "Fallers"))
    return Page(Bar(BY_SECTOR), heads, List(*(row(*each) for each in ranked_sectors(view))))


@page
def sector(view: View, id: int) -> Widget:
    return Page(Bar(SECTORS[id], SearchButton()), *QuoteTable(view, in_sector(view, id)))


@page
def news(view: View) -> Widget:
    scope, today = view.get("scope", "watched"), view.world.start.date()
    listed = [stocks(view)[row.stock] for row in view.state.all(Watch)] if scope == "watched" else stocks(view)

    def row(item: tuple[Stock, int]) -> Widget:
        return NoticeRow(*item, content.notices(item[0], today)[item[1]])

    # Each company's lead story, with the newest first.
    items = sorted(((each, int(each.code) % 5) for each in listed), key=lambda item: content.notice_age(*item))
    scopes = Tabs("scope", [("watched", Say("自选公告", "My stocks")), ("all", Say("全市场", "Whole market"))], scope)
    return Page(
        Bar(Say("资讯", "News"), SearchButton(), back=False), scopes, List(Lazy(items, row), key=scope), tabs.Bar(view)
    )
