"""The feed, topics and search."""

from collections.abc import Iterable, Sequence

from phoneworld.apps.xiaohongshu.app import content, xiaohongshu
from phoneworld.apps.xiaohongshu.content import REQUESTS, TOPICS, VISITS, Story
from phoneworld.apps.xiaohongshu.records import NOTHING
from phoneworld.apps.xiaohongshu.screens import people, reading, writing
from phoneworld.features.creators import FOLLOWING
from phoneworld.features.marks import FOLLOW
from phoneworld.features.old_marks import CreatorRow, LikeButton, marks
from phoneworld.formats import large_count
from phoneworld.kit import (
    QUERY,
    SEARCH,
    Advert,
    Avatar,
    BackButton,
    BottomTabs,
    Cover,
    Empty,
    IconButton,
    LazyGrid,
    Note,
    Page,
    SearchPage,
    SearchPill,
    Tabs,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREY, INK, PAPER, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Go, Guarded, Handler, Screen, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import HOME_CITY

TOP_CORNERS = (6, 6, 0, 0)
CHANNELS = ((NOTHING, Say("推荐", "For you")), *enumerate(TOPICS[: REQUESTS + 1]))
NO_NOTES = Say("没有找到相关笔记", "No notes here")


def MainTabs(view: View) -> Widget:
    def tab(name: Say, screen: Screen[[]]) -> Widget:
        on = screen is view.entry.screen
        words = Text(name, 15, INK if on else GREY, on)
        return Row(words, flex=1, h=48, justify="center", on_tap=Swap(screen), role="tab", flags=selected(on))

    plus = Row(Icon("plus", 24, WHITE), w=46, h=32, bg=ACCENT, radius=10, justify="center")
    post = Row(plus, pad=(12, 8), on_tap=Guarded("photos", Go(writing.album, ())), label=Say("发布", "Post"))
    return BottomTabs(
        tab(Say("首页", "Home"), home),
        tab(Say("热门", "Hot"), trending),
        post,
        tab(Say("消息", "Inbox"), people.inbox),
        tab(Say("我", "Me"), people.me),
    )


def NoteCard(picture: Widget, title: Words, foot: Widget, on_tap: Handler) -> Widget:
    words = Column(Column(Text(title, 13, bold=True, lines=2), h=42), foot, pad=(8, 6, 4, 2))
    return Column(picture, words, flex=1, bg=WHITE, radius=6, on_tap=on_tap, label=title)


def Cards(view: View, notes: Sequence[Story]) -> Lazy | Widget:
    def card(note: Story) -> Widget:
        author = content(view).authors[note.author]
        foot = Row(
            Avatar(author.avatar, 18),
            Text(author.name, 11, GREY, flex=1),
            LikeButton(view, note.id, note.likes, size=15),
            gap=4,
        )
        return NoteCard(
            Cover(note.picture, note.id * 3, None, 176, TOP_CORNERS, note.caption),
            note.title,
            foot,
            Go(reading.note, note.id),
        )

    return LazyGrid(notes, card, gap=5) if notes else Empty(NO_NOTES)


def CardsOf(view: View, ids: Iterable[int]) -> Lazy | Widget:
    return Cards(view, [content(view).notes[id] for id in ids])


def hashtag(topic: int) -> Say:
    return join("#", TOPICS[topic], by="")


@xiaohongshu.screen
def home(view: View) -> Widget:
    tab, channel, notes = view.get("tab", "discover"), view.get("channel", NOTHING), content(view).notes
    if tab == "following":
        followed = marks(view, FOLLOW)
        notes = [note for note in notes if note.author in followed]
    elif tab == "nearby":
        notes = [note for note in notes if note.kind]
    elif channel != NOTHING:
        notes = [note for note in notes if channel in note.topics]
    tabs = Tabs("tab", (("following", FOLLOWING), ("discover", Say("发现", "Explore")), ("nearby", HOME_CITY)), tab)
    past = IconButton("history", Say("浏览记录", "History"), Go(people.history), size=24)
    bar = TopBar(past, Column(tabs, flex=1, pad=(14, 0)), IconButton("magnify", SEARCH, Go(search, ""), size=24))
    channels = (
        Tabs("channel", view.world.shuffled(CHANNELS, "channels"), channel, spread=False) if tab == "discover" else None
    )
    return Page(bar, channels, List(Cards(view, notes), key=f"{tab}:{channel}"), MainTabs(view))


@xiaohongshu.screen
def trending(view: View) -> Widget:
    def row(rank: int, id: int) -> Widget:
        notes = [note for note in content(view).notes if id in note.topics]
        count = say(
            "{n}篇笔记 · {k}人赞过", "{n} notes · {k} likes", n=len(notes), k=large_count(sum(n.likes for n in notes))
        )
        words = Column(Text(hashtag(id), 15, bold=True), Note(count), flex=1, gap=2)
        number = Row(Text(str(rank), 16, ACCENT_INK if rank < 4 else GREY, True), w=24)
        return Row(
            number,
            words,
            Cover(notes[0].picture, id, 48, 48),
            gap=8,
            pad=(16, 7),
            on_tap=Go(topic, id),
            label=hashtag(id),
        )

    order = view.world.random("trending topics").sample(range(len(TOPICS)), len(TOPICS))
    return Page(
        TitleBar(Say("热门话题", "Trending"), back=False),
        List(*(row(*r) for r in enumerate(order, 1))),
        MainTabs(view),
        bg=WHITE,
    )


def Sortable(view: View, notes: Sequence[Story]) -> tuple[Widget, Widget]:
    order = view.get("order", "all")
    if order != "all":
        notes = sorted(notes, key=lambda note: note.days if order == "new" else -note.likes)
    tabs = Tabs(
        "order",
        (("all", Say("综合", "All")), ("new", Say("最新", "Newest")), ("hot", Say("最热", "Most liked"))),
        order,
    )
    return tabs, List(Cards(view, notes), key=order)


@xiaohongshu.screen
def topic(view: View, id: int) -> Widget:
    return Page(TitleBar(hashtag(id)), *Sortable(view, [note for note in content(view).notes if id in note.topics]))


def found(view: View, query: str) -> list[Story]:
    authors = content(view).authors
    return [
        n
        for n in content(view).notes
        if matches(query.lstrip("#"), n.title, authors[n.author].name, *(TOPICS[t] for t in n.topics))
    ]


@xiaohongshu.screen_with(focus=QUERY)
def search(view: View, initial: str) -> Widget:
    ideas = [note.title for note in content(view).notes[-6:]]
    return SearchPage(
        view,
        results,
        Say("搜索笔记和用户", "Notes and people"),
        ideas,
        lambda typed: [n.title for n in found(view, typed)[:8]],
    )


@xiaohongshu.screen
def results(view: View, query: str) -> Widget:
    authors = [CreatorRow(view, a, Go(people.author, a.id)) for a in content(view).authors if matches(query, a.name)]
    bar = TopBar(BackButton(), SearchPill(query, Go(search, query), bg=PAPER, ink=INK, button=False))
    return Page(bar, Column(*authors[:3], bg=WHITE), *Sortable(view, found(view, query)))


@xiaohongshu.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "📸",
        Say("周末去哪儿", "Weekend ideas"),
        Say("看看大家都在聊什么", "See what everyone is posting"),
        xiaohongshu.color,
        Swap(topic, VISITS),
    )
