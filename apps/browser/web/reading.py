"""The sites that are only read: the search engine, the encyclopedia, the weather, the buses and an advertiser."""

from datetime import timedelta

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser.app import browser
from phoneworld.apps.browser.web.parts import (
    BLUE,
    Ad,
    Anchor,
    Cells,
    Favicon,
    Hyperlink,
    Masthead,
    Para,
    Title,
    WebPage,
)
from phoneworld.formats import clock, long_date, money
from phoneworld.kit import DIVIDER, Grid
from phoneworld.kit.colors import INK, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Emoji, Gradient, Icon, Row, Spacer, Sticky, Text, Widget
from phoneworld.world import CITIES


def _result(url: str) -> Widget:
    page = at.directory()[url]
    source = Column(Text(c.SITES[at.host_of(url)].name, 12.5), Text(url, 11, SLATE), flex=1)
    lines = (
        Row(Favicon(url, 28), source, gap=8),
        Text(page.title, 17, BLUE, lines=2),
        Text(page.about, 13, SLATE, lines=2),
    )
    return Anchor(url, Column(*lines, gap=4, pad=(16, 12), margin=(0, 0, 0, 6), bg=WHITE))


def seek(view: View, url: str) -> WebPage | None:
    query = at.query_of(url)
    if url != c.SEEK and not query:
        return None
    words = Text(query or c.SITES[c.SEEK].about, 15, INK if query else SLATE, flex=1)
    edit = Go(browser.screens["omnibox"], query)
    box = Row(
        Icon("magnify", 20, SLATE),
        words,
        h=46,
        gap=10,
        pad=(14, 0),
        margin=(16, 4, 16, 12),
        bg=WHITE,
        border="#d0d4dc",
        radius=23,
        on_tap=edit,
    )
    found = at.search(query) if query else [host for host in c.SITES if host not in (c.SEEK, c.DEALS)]
    nothing = None if found else Para(view, say("没有找到与“{it}”相关的网页。", "No pages match “{it}”.", it=query))
    return WebPage([Masthead(url, solid=False), box, Ad(view), nothing, *map(_result, found)], "#f1f3f7")


def _article(view: View, id: int) -> list[Widget]:
    own = c.article(view.world, id)

    def fact(name: Words, value: Widget) -> Widget:
        return Row(
            Text(name, 14, bold=True, flex=1),
            Column(value, flex=1),
            h=38,
            pad=(12, 0),
            margin=(16, 0, 16, 1),
            bg="#f3f4f6",
        )

    face = Row(
        Emoji(("🌉🌊🗼🏛🏮🏬🔭🚂"[id % 8], "📐", "🏘")[own.kind], 64),
        h=96,
        margin=(16, 6, 16, 1),
        bg="#dfe6ee",
        justify="center",
    )
    values = (
        *(Text(str(figure), 14) for figure in own.figures),
        Hyperlink(at.article_at(own.link), c.ARTICLES[own.link], pad=(0, 8)),
    )
    rows = [Title(own.name, 26), DIVIDER, Para(view, say(*c.INTROS[own.kind], it=own.name)), face]
    rows += map(fact, c.FACT_NAMES[own.kind], values)
    for (heading, text), count in zip(c.SECTIONS[own.kind], own.counts, strict=True):
        rows += Title(heading, 19), DIVIDER, Para(view, say(*text, n=count))
    others = [other for other in range(len(c.ARTICLES)) if other == id ^ 1 or c.article(view.world, other).link == id]
    return [
        *rows,
        Title(Say("参见", "See also"), 19),
        DIVIDER,
        *(Hyperlink(at.article_at(n), c.ARTICLES[n]) for n in others),
    ]


def pedia(view: View, url: str) -> WebPage | None:
    top = Column(Masthead(url, (c.PEDIA, Say("目录", "Contents")), solid=False), bg="#eaecf0")
    ids = {at.article_at(id): id for id in range(len(c.ARTICLES))}
    if url in ids:
        return WebPage([top, *_article(view, ids[url])])
    rows = [top, Title(c.SITES[c.PEDIA].about)]
    for kind, name in enumerate(c.KINDS):
        links = (Column(Hyperlink(at.article_at(id), c.ARTICLES[id]), flex=1) for id in range(8 * kind, 8 * kind + 8))
        rows += Title(name, 19), DIVIDER, Grid(list(links), 2)
    return WebPage(rows) if url == c.PEDIA else None


def skycast(view: View, url: str) -> WebPage | None:
    def strip(name: Words, city: int, day: int) -> Widget:
        own = c.forecast(view.world, city, day)
        face, sky = c.SKIES[own.sky]
        rain = say("{sky} · 降水概率 {n}%", "{sky} · {n}% chance of rain", sky=sky, n=own.rain)
        words = Column(Text(name, 15, WHITE, bold=True), Text(rain, 12, "#c5dcf2"), flex=1)
        degrees = Text(f"{own.high}° / {own.low}°", 16, WHITE)
        return Row(Emoji(face, 30), words, degrees, gap=10, pad=(12, 9), margin=(12, 3), bg="#1d4a78", radius=14)

    top, bg = Masthead(url, (c.SKY, Say("全部城市", "All cities"))), "#0f3357"
    if url == c.SKY:
        cities = (Anchor(at.weather_at(id), strip(name, id, 0)) for id, name in enumerate(CITIES))
        return WebPage([top, Title(Say("今日各地天气", "Today around the region"), 20, WHITE), *cities], bg)
    city = next((id for id in range(len(CITIES)) if at.weather_at(id) == url), None)
    if city is None:
        return None
    today = c.forecast(view.world, city, 0)
    words = Column(
        Text(CITIES[city], 26, WHITE, bold=True),
        Text(Say("七天预报 · 最高/最低 °C", "Seven days · high / low in °C"), 13, WHITE),
        flex=1,
    )
    hero = Row(words, Emoji(c.SKIES[today.sky][0], 72), pad=(20, 18), bg=Gradient(c.SITES[c.SKY].color, bg))
    days = (strip(long_date(view.now + timedelta(days=day)), city, day) for day in range(7))
    return WebPage([top, hero, Ad(view), *days, Spacer(12)], bg)


def citybus(view: View, url: str) -> WebPage | None:
    red = c.SITES[c.BUS].color

    def line(route: str) -> Widget:
        badge = Row(Text(route, 18, bold=True), w=54, h=40, bg="#ffd23f", radius=4, justify="center")
        return Row(badge, Text(join(*c.stops(view.world, route), by=" – "), 14, lines=3, flex=1), gap=12, pad=(16, 14))

    top = Masthead(url, (c.BUS, Say("全部线路", "All routes")))
    if url == c.BUS:
        routes = (Column(Anchor(at.route_at(route), line(route)), DIVIDER) for route in c.ROUTES)
        note = Say("法定节假日按周末时刻表运行。", "Public holidays follow the weekend timetable.")
        return WebPage(
            [top, Title(Say("线路与时刻表", "Routes and timetables")), *routes, Para(view, note, SLATE), Ad(view)],
            "#fffdf5",
        )
    pages = {at.route_at(route, days): (route, days) for route in c.ROUTES for days in c.DAYS}
    if url not in pages:
        return None
    route, days = pages[url]
    switch = (
        Anchor(
            at.route_at(route, key),
            Row(
                Text(name, 14, WHITE if key == days else red, bold=True),
                h=40,
                bg=red if key == days else "#fbe3e3",
                justify="center",
            ),
            1,
            here=key == days,
        )
        for key, name in c.DAYS.items()
    )
    trips = (
        Cells([clock(minute) for minute in trip], "#f4f0e2" if n % 2 else None)
        for n, trip in enumerate(c.timetable(view.world, route, days))
    )
    heading = Sticky(Cells(c.stops(view.world, route), "#2b2b2b", WHITE, True))
    return WebPage([top, line(route), Row(*switch, pad=(16, 0, 16, 12)), heading, *trips], "#fffdf5")


def deals(view: View, url: str) -> WebPage | None:
    rng, site = view.world.random("browser.deals"), c.SITES[c.DEALS]
    cells = [
        Column(
            Emoji(face, 64),
            Text(name, 14),
            Text(money(rng.randrange(900, 9900, 100)), 18, site.color, bold=True),
            flex=1,
            gap=4,
            pad=14,
            align="center",
            bg=WHITE,
            radius=12,
        )
        for face, name in c.OFFERS
    ]
    rows = [
        Masthead(url),
        Title(site.about, 20, site.color),
        Column(Grid(cells, 2, 8), pad=12),
        Para(view, Say("仅限门店购买。", "In our shops only."), SLATE),
    ]
    return WebPage(rows, "#fff0f6") if url == c.DEALS else None
