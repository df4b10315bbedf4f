"""The owner's page, shelves, yearly statistics and settings."""

from collections import Counter
from datetime import date

from phoneworld.apps.douban.app import AMBER, LEAF, douban
from phoneworld.apps.douban.content import FILM, KINDS
from phoneworld.apps.douban.groups import my_posts
from phoneworld.apps.douban.lists import MY_LISTS, doulists
from phoneworld.apps.douban.parts import (
    KIND_NAMES,
    PRIVATE,
    Header,
    Poster,
    PosterStrip,
    Quote,
    Rating,
    SubjectRow,
    day_text,
    followed,
    history,
    length_of,
    subjects,
    tabs,
)
from phoneworld.apps.douban.records import DONE, Interest, Preferences, done_in, shelved
from phoneworld.features import switch_settings
from phoneworld.formats import tenths
from phoneworld.kit import (
    BarChart,
    Chip,
    Chips,
    Empty,
    Figure,
    IconMenu,
    Note,
    OwnerHeader,
    Page,
    Progress,
    Sideways,
    Tabs,
    TitleBar,
)
from phoneworld.kit.colors import PAPER, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

MY_YEAR, SHELVES = Say("年度统计", "My year"), Say("我的书影音", "My shelves")
ORDERS = [
    ("day", Say("按标记时间", "By date")),
    ("stars", Say("按我的评分", "By my stars")),
    ("score", Say("按豆瓣评分", "By score")),
]
preferences = switch_settings(
    douban,
    Preferences,
    {
        "releases": Say("想看的电影上映提醒", "Release alerts"),
        "replies": Say("小组回复通知", "Group reply alerts"),
        "digest": Say("每周精选推送", "Weekly digest"),
        "public_groups": Say("公开我加入的小组", "Show my groups to others"),
        "public_stats": Say("公开我的年度统计", "Show my year to others"),
    },
)
following = followed.add_screen("following", Say("我的关注", "Following"))
visited = history.add_screen("history", Say("浏览历史", "History"))


@douban.screen
def me(view: View) -> Widget:
    def card(kind: int) -> Widget:
        own = KINDS[kind]
        counts = (
            Figure(str(len(shelved(view.state, kind, n))), name, Go(shelf, kind, n))
            for n, name in enumerate(own.statuses)
        )
        covers = (Poster(subjects.get(view, row.id), 34) for row in shelved(view.state, kind, DONE)[:5])
        head = Row(Text(own.name, 15, bold=True, flex=1), *covers, gap=5)
        return Column(
            head, Row(*counts, justify="between", pad=(8, 0)), gap=8, pad=12, margin=(14, 4), bg=PAPER, radius=12
        )

    entries = [
        ("format_list_bulleted", MY_LISTS, Go(doulists)),
        ("chart_box", MY_YEAR, Go(stats)),
        ("account_heart", Say("我的关注", "Following"), Go(following)),
        ("comment_text", Say("我的帖子", "My posts"), Go(my_posts)),
        ("history", Say("浏览历史", "History"), Go(visited)),
        ("cog", Say("设置", "Settings"), Go(douban.screens["settings"])),
    ]
    note = say("{n}条标记", "{n} marks", n=len(view.state.all(Interest)))
    rows = List(IconMenu(entries, 3), Header(SHELVES), Lazy(range(len(KINDS)), card), Spacer(12), bg=WHITE)
    return Page(OwnerHeader(view, note, "#cfe8d3", "#1d3b26"), rows, tabs.Bar(view), bg=WHITE)


@douban.screen
def shelf(view: View, kind: int, first: int) -> Widget:
    status, tag, order = view.get("status", first), view.get("tag", ""), view.get("order", "day")
    marks = shelved(view.state, kind, status)
    tags = sorted({it for row in marks for it in row.tags} | ({tag} - {""}))
    shown = [row for row in marks if not tag or tag in row.tags]
    if order != "day":
        shown.sort(key=lambda row: -(row.stars if order == "stars" else subjects.get(view, row.id).score))

    def entry(row: Interest) -> Widget:
        mine = Row(Note(Say("我的评分", "Mine")), Rating(row.stars * 2), gap=6) if row.stars else None
        facts = Note(
            join(day_text(row.day), *(f"#{it}" for it in row.tags), PRIVATE if row.private else "", by="  "), 2
        )
        return SubjectRow(view, subjects.get(view, row.id), mine, facts, Quote(row.text) if row.text else None)

    names = [
        (n, join(name, str(len(shelved(view.state, kind, n))), by=" ")) for n, name in enumerate(KINDS[kind].statuses)
    ]
    chips = [Chip(it or Say("全部标签", "All tags"), Set("tag", it), it == tag, h=27) for it in ("", *tags)]
    rows = Lazy(shown, entry) if shown else Empty(Say("这里还是空的", "Nothing here yet"))
    return Page(
        TitleBar(join(SHELVES, KINDS[kind].name)),
        Tabs("status", names, status),
        Sideways("tags", chips, 6, (12, 6)),
        Column(Chips("order", ORDERS, order), pad=(12, 2, 12, 6)),
        List(rows, key=f"{status} {tag} {order}", bg=WHITE),
        bg=WHITE,
    )


@douban.screen
def stats(view: View) -> Widget:
    kind, year = view.get("kind", FILM), view.get("year", view.now.year)
    marks = done_in(view.state, kind, year)
    items, rated = [subjects.get(view, row.id) for row in marks], [row.stars for row in marks if row.stars]
    months = Counter(date.fromordinal(row.day).month for row in marks)
    years = sorted({view.now.year, *(date.fromordinal(row.day).year for row in view.state.all(Interest, status=DONE))})
    figures = Row(
        Figure(str(len(marks)), KINDS[kind].statuses[DONE], ink=WHITE),
        Figure(view.tr(length_of(kind, sum(it.length for it in items))), Say("累计", "In all"), ink=WHITE),
        Figure(tenths(round(10 * sum(rated) / len(rated))) if rated else "-", Say("平均星级", "Mean stars"), ink=WHITE),
        justify="between",
        pad=(20, 16),
        margin=(14, 4),
        bg="#27593a",
        radius=14,
    )

    def bar(genre: Say, count: int) -> Widget:
        return Row(
            Row(Text(genre, 13), w=80),
            Column(Progress(count, len(items), AMBER, 8), flex=1),
            Text(str(count), 13),
            gap=10,
            pad=(14, 5),
        )

    best = [it for it, row in zip(items, marks, strict=True) if row.stars == 5]
    rows = List(
        Column(Chips("year", [(it, str(it)) for it in reversed(years)], year), pad=(14, 8)),
        figures,
        Header(Say("每月数量", "By month")),
        Column(BarChart([(str(n), months[n], str(months[n])) for n in range(1, 13)], LEAF, 70), pad=(10, 0)),
        Header(Say("类型偏好", "By genre")) if items else None,
        *(bar(*it) for it in Counter(it.genre for it in items).most_common()),
        Header(Say("我的五星", "My five stars")) if best else None,
        PosterStrip(f"best {kind} {year}", best) if best else None,
        Spacer(20),
        bg=WHITE,
    )
    return Page(TitleBar(MY_YEAR), Tabs("kind", KIND_NAMES, kind), rows, bg=WHITE)
