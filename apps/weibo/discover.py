"""Search, hot searches, topics and super topics."""

from phoneworld.apps.weibo.app import BLUE, ORANGE, SCARLET, square, weibo
from phoneworld.apps.weibo.cards import Cards, FollowPill, Pill, UserRow, circle_name
from phoneworld.apps.weibo.content import ADVERT, CIRCLES, EMBLEMS, NAMES, NONE, TOPICS, tag
from phoneworld.apps.weibo.model import author_name, everything, go, joined, tabs, unmuted, whole_text
from phoneworld.apps.weibo.records import CheckIn
from phoneworld.formats import large_count
from phoneworld.kit import (
    AD,
    QUERY,
    ActionBar,
    BackButton,
    Button,
    Empty,
    Grid,
    Heading,
    Link,
    Note,
    Page,
    Picture,
    SearchPage,
    SearchPill,
    Tabs,
    Tag,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Swap, View
from phoneworld.ui import Column, Gradient, List, Row, Spacer, Text, Widget

HOT, HINT = Say("微博热搜", "Hot searches"), Say("搜微博、找人、超话", "Posts, people, super topics")
_ORDERS = [("new", Say("最新", "Latest")), ("hot", Say("热门", "Most liked"))]
_KINDS = [("posts", Say("综合", "Posts")), ("users", Say("用户", "People")), ("circles", Say("超话", "Super topics"))]
_NAVY = "#3b4470"


@weibo.screen_with(focus=QUERY)
def search(view: View, initial: str = "") -> Widget:
    ideas = [TOPICS[it.topic] for it in square(view).trends[:8]]
    return SearchPage(
        view, results, HINT, ideas, lambda typed: [it for it in (*NAMES, *TOPICS, *CIRCLES) if matches(typed, it)][:10]
    )


@weibo.screen
def results(view: View, query: str) -> Widget:
    kind, words = view.get("kind", "posts"), query.strip('#@“”"')
    people = [UserRow(view, id, FollowPill(view, id)) for id, name in enumerate(NAMES) if matches(words, name)]
    circles = [CircleRow(view, id) for id in range(len(CIRCLES)) if matches(words, circle_name(id))]
    top = (
        TopBar(BackButton(), SearchPill(query, Swap(search, query), bg=PAPER, button=False), Spacer(8)),
        Tabs("kind", _KINDS, kind),
    )
    nothing = Empty(Say("没有找到相关结果", "No results"), "🔍")
    if kind != "posts":
        return Page(*top, List(*(people if kind == "users" else circles) or [nothing], key=kind))
    found = [it for it in everything(view) if matches(words, whole_text(view, it), author_name(view, it))]
    return Page(*top, List(*people[:2], *circles[:1], Spacer(6), Cards(view, found) if found else nothing))


def _trend_row(view: View, place: int, brief: bool = False) -> Widget:
    trend = square(view).trends[place]
    rank = Row(Text(str(place + 1), 14, SCARLET if place < 3 else ORANGE, True), w=14 if brief else 24)
    name, opens = TOPICS[trend.topic], Go(topic, view.tr(TOPICS[trend.topic]))
    if brief:
        return Row(rank, Text(name, 13.5, flex=1), flex=1, h=34, gap=3, on_tap=opens)
    mark = (
        Tag(Say("热", "Hot"), ORANGE, "solid")
        if place < 3
        else Tag(Say("新", "New"), SCARLET, "solid")
        if trend.heat % 4 == 0
        else None
    )
    return Row(
        rank, Text(name, 15), Note(str(trend.heat)), Spacer(), mark, h=44, gap=7, pad=(14, 0), bg=WHITE, on_tap=opens
    )


@weibo.screen
def discover(view: View) -> Widget:
    board = Column(
        Heading(HOT, Link(Say("更多热搜", "Full list"), Go(hot_searches), ORANGE)),
        Grid([_trend_row(view, place, True) for place in range(8)], 2),
        pad=(14, 8),
        margin=(0, 0, 0, 8),
        bg=WHITE,
    )
    shown = unmuted(view, (it for it in everything(view) if it.topic != NONE))
    return Page(
        TopBar(Spacer(6), SearchPill(HINT, Go(search), bg=PAPER, button=False), Spacer(6)),
        List(board, Cards(view, shown)),
        tabs.Bar(view),
    )


@weibo.screen_with(dark=True)
def hot_searches(view: View) -> Widget:
    rows = [_trend_row(view, place) for place in range(len(TOPICS))]
    dot = Row(Text("•", 14, BLUE), w=24)
    rows.insert(
        3,
        Row(dot, Text(ADVERT, 15, flex=1), Tag(AD, BLUE), h=44, gap=7, pad=(14, 0), on_tap=Go(topic, view.tr(ADVERT))),
    )
    words = (
        Text(HOT, 28, WHITE, True),
        Text(Say("实时热点，每分钟更新", "What people are searching for now"), 12, WHITE),
    )
    banner = Column(*words, gap=4, pad=(16, 8, 16, 22), align="center", bg=Gradient(ORANGE, SCARLET))
    return Page(TitleBar("", bg=ORANGE, ink=WHITE), List(banner, *rows), bg=WHITE)


def _banner(emoji: str, title: Words, *lines: Words) -> Widget:
    words = Column(Text(title, 18, WHITE, True, lines=2), *(Text(line, 12, "#dfe2f2") for line in lines), flex=1, gap=4)
    return Row(Picture(emoji, "#ffe9d2", 68), words, gap=12, pad=(14, 4, 14, 16), bg=_NAVY)


@weibo.screen_with(dark=True)
def topic(view: View, name: str) -> Widget:
    order, lines = view.get("order", "new"), []
    for place, trend in enumerate(square(view).trends):
        if name.casefold() in (it.casefold() for it in TOPICS[trend.topic]):
            name = view.tr(TOPICS[trend.topic])
            lines = [
                say(
                    "阅读 {n} · 热搜第{at}位",
                    "{n} reads · No. {at} in hot searches",
                    n=large_count(trend.heat * 3),
                    at=place + 1,
                ),
                say("主持人：{it}", "Host: {it}", it=NAMES[trend.host]),
            ]
    token = view.tr(tag(name))
    shown = [it for it in everything(view) if token.casefold() in view.tr(whole_text(view, it)).casefold()]
    if order == "hot":
        shown.sort(key=lambda it: -it.counts[1])
    return Page(
        TitleBar(Say("话题", "Topic"), bg=_NAVY, ink=WHITE),
        List(_banner("📰", token, *lines), Tabs("order", _ORDERS, order), Cards(view, shown)),
        ActionBar(Button(Say("参与讨论", "Join the discussion"), go("compose", NONE, f"{token} "), flex=1)),
    )


def check_in(ctx: Context, circle: int) -> None:
    if joined.has(ctx, circle) and not ctx.state.find(CheckIn, circle=circle):
        ctx.state.add(CheckIn(circle=circle))
        ctx.toast(Say("签到成功", "Checked in"))


def _check_in_button(view: View, circle: int) -> Widget:
    if view.state.find(CheckIn, circle=circle):
        return Row(Note(Say("已签到", "Checked in")), pad=6)
    if joined.has(view, circle):
        return Button(Say("签到", "Check in"), Do(check_in, circle), h=28)
    return Pill(Say("+关注", "+ Follow"), Do(joined.toggle, circle))


def _members(view: View, circle: int) -> Say:
    return say("{n}粉丝", "{n} members", n=large_count(square(view).members(circle)))


def CircleRow(view: View, circle: int) -> Widget:
    words = Column(Text(CIRCLES[circle], 15), Note(_members(view, circle)), flex=1, gap=4)
    picture = Picture(EMBLEMS[circle][0], "#ffe9d2", 50)
    return Row(
        picture, words, _check_in_button(view, circle), gap=12, pad=(14, 8), bg=WHITE, on_tap=Go(super_topic, circle)
    )


@weibo.screen
def super_topics(view: View) -> Widget:
    def section(title: Words, mine: bool) -> list[Widget]:
        rows = [CircleRow(view, id) for id in range(len(CIRCLES)) if joined.has(view, id) == mine]
        return [Row(Text(title, 13, GREY), pad=(14, 9)), *rows] if rows else []

    rows = *section(Say("我关注的超话", "Super topics I follow"), True), *section(Say("为你推荐", "Suggested"), False)
    return Page(TitleBar(Say("超话社区", "Super topics"), back=False), List(*rows), tabs.Bar(view))


@weibo.screen_with(dark=True)
def super_topic(view: View, id: int) -> Widget:
    order, others = view.get("order", "new"), square(view).checked_in(id)
    shown = [it for it in everything(view) if it.circle == id]
    if order == "hot":
        shown.sort(key=lambda it: -it.counts[1])
    if view.state.find(CheckIn, circle=id):
        note = say("你是今天第{n}个签到的", "You are No. {n} today", n=others + 1)
    else:
        note = (
            Say("今天还没签到", "Not checked in today")
            if joined.has(view, id)
            else Say("关注后可签到", "Follow to check in")
        )
    leave = Pill(Say("已关注", "Following"), Do(joined.toggle, id), False) if joined.has(view, id) else None
    facts = join(_members(view, id), say("{n}帖子", "{n} posts", n=len(shown)))
    return Page(
        TitleBar("", bg=_NAVY, ink=WHITE),
        List(
            _banner(EMBLEMS[id][0], circle_name(id), facts),
            Row(Text(note, 13, flex=1, lines=2), leave, _check_in_button(view, id), gap=8, pad=(14, 10), bg=WHITE),
            Tabs("order", _ORDERS, order),
            Cards(view, shown),
        ),
        ActionBar(Button(Say("发帖", "Post here"), go("compose", id, ""), flex=1)),
    )
