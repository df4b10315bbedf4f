"""The channels' feeds, the hot board, search, and "not interested"."""

from functools import partial

from phoneworld.apps.toutiao.app import AMBER, RED, newsroom, toutiao
from phoneworld.apps.toutiao.arranging import STRIP, TAB_WIDTH, channels, cities, lineup
from phoneworld.apps.toutiao.content import CHANNELS, FIXED, FOLLOWING, FOR_YOU, HOT, LOCAL, SOURCES, TOWNS, Article
from phoneworld.apps.toutiao.parts import (
    LATER,
    NOTHING,
    NewsCard,
    SourceRow,
    articles,
    blocked,
    follows,
    preferences,
    tabs,
)
from phoneworld.apps.toutiao.records import NONE, REASONS, BlockedWord, Dismissed
from phoneworld.apps.toutiao.stories import StoryRow
from phoneworld.features import ItemSearch
from phoneworld.formats import large_count
from phoneworld.kit import (
    Chip,
    Group,
    Heading,
    IconButton,
    Link,
    MenuRow,
    Note,
    Page,
    SearchPill,
    Sheet,
    Tabs,
    TitleBar,
    TopBar,
    among,
    selected,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, matches, say
from phoneworld.phone import Context, Do, Go, Set, View, World
from phoneworld.ui import Column, Gradient, Icon, Lazy, List, Row, Strip, Text, Widget, Wrap

BOARD, NOT_INTERESTED = Say("头条热榜", "Hot board"), Say("不感兴趣", "Not interested")
PINNED = 2


def feed_of(world: World, channel: int) -> list[Article]:
    """A channel's cards, without what the owner has dismissed or blocked. Pinned headlines are no part of it."""
    room, state = newsroom(world), world.state
    if channel == FOLLOWING:
        found = sorted((it for id in follows.subjects(world) for it in room.by(id)), key=lambda it: (it.hours, it.id))
    elif channel == FOR_YOU:
        found = room.front[PINNED:]
    else:
        found = room.local(preferences.row(world).town) if channel == LOCAL else room.section(channel)
    gone, sources = {row.article for row in state.all(Dismissed)}, set(blocked.subjects(world))
    words = [row.word.casefold() for row in state.all(BlockedWord)]
    return [
        it
        for it in found
        if it.id not in gone
        and it.source not in sources
        and not any(word in name.casefold() for word in words for name in it.name)
    ]


def add_word(ctx: Context, word: str) -> None:
    if all(row.word.casefold() != word.casefold() for row in ctx.state.all(BlockedWord)):
        ctx.state.add(BlockedWord(word=word))
    ctx.close()
    ctx.toast(say("已屏蔽“{it}”", "“{it}” is blocked", it=word))


def dismiss(ctx: Context, id: int, reason: int) -> None:
    ctx.state.delete(*ctx.state.all(Dismissed, article=id))
    ctx.state.add(Dismissed(article=id, reason=reason))
    ctx.close()
    ctx.toast(Say("已从信息流移除", "Removed from your feeds"))


def block_source(ctx: Context, id: int) -> None:
    blocked.add(ctx, id)
    ctx.close()
    ctx.toast(say("已屏蔽“{it}”", "“{it}” is blocked", it=SOURCES[id]))


@toutiao.layer
def not_interested(view: View, id: int) -> Widget:
    own = articles.get(view, id)
    reasons = Wrap(*(Chip(name, Do(dismiss, id, at), h=34) for at, name in enumerate(REASONS)), gap=8)
    blocks = Group(
        MenuRow(
            Say("屏蔽来源", "Block source"),
            Do(block_source, own.source),
            SOURCES[own.source],
            Icon("account_cancel_outline", 20),
        ),
        MenuRow(Say("屏蔽关键词", "Block word"), Do(add_word, view.tr(own.keyword)), own.keyword, Icon("cancel", 20)),
    )
    return Sheet(NOT_INTERESTED, Column(Note(own.name, 2), reasons, gap=10, pad=(16, 4, 16, 10)), blocks)


def _ranked(board: list[tuple[Article, int]]) -> Lazy:
    def row(place: int) -> Widget:
        own, heat = board[place]
        rank = Row(Text(str(place + 1), 16, (RED, AMBER, AMBER, GREY)[min(place, 3)], True), w=24)
        return Row(
            rank,
            Text(own.name, 15, lines=2, flex=1),
            Note(large_count(heat)),
            gap=8,
            pad=(14, 11),
            on_tap=articles.open(own),
        )

    return Lazy(range(len(board)), row)


def _banner(*end: Widget) -> Widget:
    words = Column(Text(BOARD, 22, RED, True), Note(Say("按热度排序", "Ranked by heat")), flex=1, gap=2)
    return Row(Icon("fire", 38, RED), words, *end, gap=6, pad=14, bg=Gradient("#ffe3dc", WHITE))


@toutiao.screen
def hot_board(view: View) -> Widget:
    town, tab = preferences.row(view).town, view.get("board", NONE)
    options = [(NONE, Say("总榜", "National")), (town, TOWNS[town])]
    return Page(
        TitleBar(BOARD),
        Tabs("board", options, tab),
        List(_banner(), _ranked(newsroom(view).board(tab)), key=f"board {tab}"),
        bg=WHITE,
    )


def _pinned(own: Article) -> Widget:
    foot = Row(Text(Say("置顶", "Pinned"), 11.5, RED), Note(SOURCES[own.source]), gap=8)
    return Column(Text(own.name, 15.5, lines=2), foot, gap=2, pad=(14, 6), on_tap=articles.open(own))


def _rows(view: View, channel: int) -> list[Lazy | Widget]:
    room = newsroom(view)
    if channel == HOT:
        return [_banner(Link(Say("完整榜单", "Full board"), Go(hot_board))), _ranked(room.board()[:15])]

    def card(own: Article) -> Widget:
        return NewsCard(view, own, IconButton("close", NOT_INTERESTED, Go(not_interested, own.id), GREY, 14))

    shown = feed_of(view.world, channel)
    cards = Lazy(shown, card)
    if channel == FOR_YOU:
        return [
            *map(_pinned, room.front[:PINNED]),
            among(cards, [partial(StoryRow, view, it) for it in room.stories[:3]], 4, 9),
        ]
    top: list[Widget] = []
    if channel == LOCAL:
        name, change = TOWNS[preferences.row(view).town], Link(Say("切换城市", "Change city"), Go(cities), INK, 13)
        top = [
            Row(
                Icon("map_marker", 20, RED),
                Text(name, 19, bold=True, flex=1),
                change,
                gap=4,
                pad=14,
                bg=Gradient("#e3efff", WHITE),
            )
        ]
    return [*top, cards if shown else NOTHING]


@toutiao.screen_with(dark=True)
def home(view: View) -> Widget:
    shown, asked = (*FIXED, *lineup(view)), view.get("channel", FOR_YOU)
    current = asked if asked in shown else FOR_YOU

    def tab(id: int) -> Widget:
        on = id == current
        line = Row(w=18, h=3, bg=RED if on else WHITE, radius=1.5)
        name = Text(CHANNELS[id], 16, RED if on else INK, on)
        return Column(
            name,
            line,
            gap=4,
            w=TAB_WIDTH + 24 * (id == FOLLOWING and view.tr(CHANNELS[id]).isascii()),
            pad=(0, 9, 0, 2),
            align="center",
            on_tap=Set("channel", id),
            role="tab",
            flags=selected(on),
        )

    edit = IconButton("menu", Say("频道管理", "Channels"), Go(channels))
    return Page(
        TopBar(
            Row(w=6),
            SearchPill(search.hint, search.open(), button=False),
            IconButton("fire", BOARD, Go(hot_board), WHITE),
            IconButton("clock_outline", LATER, Go(toutiao.screens["read_later"]), WHITE),
            bg=RED,
        ),
        Row(Strip(Row(*map(tab, shown)), STRIP, flex=1), edit, pad=(4, 0)),
        List(*_rows(view, current), key=f"feed {current} {preferences.row(view).town if current == LOCAL else ''}"),
        tabs.Bar(view),
        bg=WHITE,
    )


def _hottest(view: View) -> list[Widget]:
    rows = _ranked(newsroom(view).board()[:6])
    return [Column(Heading(BOARD, size=14), pad=(14, 6)), *map(rows.row, rows.items)]


search = ItemSearch(
    articles,
    hint=Say("搜索资讯、来源、追踪", "News, sources and stories"),
    by=lambda it: (it.name, SOURCES[it.source]),
    below=_hottest,
    ideas=lambda view: dict.fromkeys(it.keyword for it in newsroom(view).front[:10]),
    bg=WHITE,
)


@toutiao.screen
def results(view: View, query: str) -> Widget:
    sources = [
        SourceRow(view, id, follows.FollowButton(view, id)) for id, name in enumerate(SOURCES) if matches(query, name)
    ]
    stories = [StoryRow(view, it) for it in newsroom(view).stories if matches(query, it.name)]
    news = search.Rows(view, query) if search.find(view, query) or not stories else []
    return search.Float(view, Page(search.QueryBar(query), List(*sources[:4], *stories, *news), bg=WHITE))
