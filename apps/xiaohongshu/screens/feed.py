"""The feed, topics and search."""

from collections.abc import Iterable, Sequence

from phoneworld.apps.xiaohongshu.app import content, xiaohongshu
from phoneworld.apps.xiaohongshu.content import REQUESTS, TOPICS, VISITS, Story
from phoneworld.apps.xiaohongshu.records import NOTHING, followed, likes
from phoneworld.apps.xiaohongshu.screens import people, writing
from phoneworld.features import Catalogue, ItemSearch, MainTabs, Selector, Sort, Tab
from phoneworld.features.creators import FOLLOWING, CreatorRow
from phoneworld.formats import large_count
from phoneworld.kit import (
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
    SearchPill,
    Tabs,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREY, INK, PAPER, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Go, Guarded, Handler, Swap, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import HOME_CITY

TOP_CORNERS = (6, 6, 0, 0)
CHANNELS = ((NOTHING, Say("推荐", "For you")), *enumerate(TOPICS[: REQUESTS + 1]))
NO_NOTES = Say("没有找到相关笔记", "No notes here")


def TextTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int) -> Widget:
    words = Text(name, 15, INK if on else GREY, on)
    return Row(words, flex=1, h=48, justify="center", on_tap=on_tap, role="tab", flags=selected(on))


def TabsAroundPost(*tabs: Widget) -> Widget:
    plus = Row(Icon("plus", 24, WHITE), w=46, h=32, bg=ACCENT, radius=10, justify="center")
    post = Row(plus, pad=(12, 8), on_tap=Guarded("photos", Go(writing.album, ())), label=Say("发布", "Post"))
    return BottomTabs(*tabs[:2], post, *tabs[2:])


main_tabs = MainTabs(
    xiaohongshu,
    Tab("", Say("首页", "Home"), "home"),
    Tab("", Say("热门", "Hot"), "trending"),
    Tab("", Say("消息", "Inbox"), "inbox"),
    Tab("", Say("我", "Me"), "me"),
    look=TextTab,
    bar=TabsAroundPost,
    unwind=False,
)


def NoteCard(picture: Widget, title: Words, foot: Widget, on_tap: Handler) -> Widget:
    words = Column(Column(Text(title, 13, bold=True, lines=2), h=42), foot, pad=(8, 6, 4, 2))
    return Column(picture, words, flex=1, bg=WHITE, radius=6, on_tap=on_tap, label=title)


def StoryCard(view: View, note: Story) -> Widget:
    author, like = content(view).authors[note.author], likes.Count(view, note.id, note.likes, size=15)
    foot = Row(Avatar(author.avatar, 18, of=author.name), Text(author.name, 11, GREY, flex=1), like, gap=4)
    cover = Cover(note.picture, note.id * 3, None, 176, TOP_CORNERS, note.caption)
    return NoteCard(cover, note.title, foot, stories.open(note))


def matching_notes(world: World, query: str) -> list[Story]:
    authors, words = content(world).authors, query.lstrip("#")
    return [
        n
        for n in content(world).notes
        if matches(words, n.title, authors[n.author].name, *(TOPICS[t] for t in n.topics))
    ]


stories: Catalogue[Story] = Catalogue(
    xiaohongshu, lambda world: content(world).notes, row=StoryCard, page="note", name=lambda note: note.title, columns=2
)
sorting = Selector[Story](
    xiaohongshu,
    "order",
    {
        "all": Sort(Say("综合", "All")),
        "new": Sort(Say("最新", "Newest"), lambda note: note.days),
        "hot": Sort(Say("最热", "Most liked"), lambda note: -note.likes),
    },
)
search = ItemSearch(
    stories,
    hint=Say("搜索笔记和用户", "Notes and people"),
    find=matching_notes,
    ideas=lambda view: [note.title for note in content(view).notes[-6:]],
    sorting=sorting,
)


def Cards(view: View, notes: Sequence[Story]) -> Lazy | Widget:
    return LazyGrid(notes, lambda note: StoryCard(view, note), gap=5) if notes else Empty(NO_NOTES)


def CardsOf(view: View, ids: Iterable[int]) -> Lazy | Widget:
    return Cards(view, [content(view).notes[id] for id in ids])


def hashtag(topic: int) -> Say:
    return join("#", TOPICS[topic], by="")


@xiaohongshu.screen
def home(view: View) -> Widget:
    tab, channel, notes = view.get("tab", "discover"), view.get("channel", NOTHING), content(view).notes
    if tab == "following":
        authors = followed.subjects(view)
        notes = [note for note in notes if note.author in authors]
    elif tab == "nearby":
        notes = [note for note in notes if note.kind]
    elif channel != NOTHING:
        notes = [note for note in notes if channel in note.topics]
    tabs = Tabs("tab", (("following", FOLLOWING), ("discover", Say("发现", "Explore")), ("nearby", HOME_CITY)), tab)
    past = IconButton("history", Say("浏览记录", "History"), Go(people.history), size=24)
    bar = TopBar(past, Column(tabs, flex=1, pad=(14, 0)), IconButton("magnify", SEARCH, search.open(), size=24))
    channels = (
        Tabs("channel", view.world.shuffled(CHANNELS, "channels"), channel, spread=False) if tab == "discover" else None
    )
    return Page(bar, channels, List(Cards(view, notes), key=f"{tab}:{channel}"), main_tabs.Bar(view))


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
        main_tabs.Bar(view),
        bg=WHITE,
    )


def Sortable(view: View, notes: Sequence[Story]) -> tuple[Widget, Widget]:
    return sorting.Tabs(view), List(Cards(view, sorting.apply(view, notes)), key=sorting.chosen(view))


@xiaohongshu.screen
def topic(view: View, id: int) -> Widget:
    return Page(TitleBar(hashtag(id)), *Sortable(view, [note for note in content(view).notes if id in note.topics]))


@xiaohongshu.screen
def results(view: View, query: str) -> Widget:
    authors = [
        CreatorRow(view, followed, a, Go(people.author, a.id)) for a in content(view).authors if matches(query, a.name)
    ]
    bar = TopBar(BackButton(), SearchPill(query, Go(search.page, query), bg=PAPER, ink=INK, button=False))
    rows = List(*search.Rows(view, query, empty=Empty(NO_NOTES)), key=sorting.chosen(view))
    return search.Float(view, Page(bar, Column(*authors[:3], bg=WHITE), sorting.Tabs(view), rows), rows.key)


@xiaohongshu.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "📸",
        Say("周末去哪儿", "Weekend ideas"),
        Say("看看大家都在聊什么", "See what everyone is posting"),
        xiaohongshu.color,
        Swap(topic, VISITS),
    )
