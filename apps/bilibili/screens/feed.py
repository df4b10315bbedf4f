"""The feed, channels, uploaders and search."""

from collections.abc import Sequence

from phoneworld.apps.bilibili.app import bilibili, content
from phoneworld.apps.bilibili.content import ZONE_ICONS, ZONES, Video
from phoneworld.apps.bilibili.records import followed, watch_later
from phoneworld.apps.bilibili.screens import library
from phoneworld.features import Catalogue, ItemSearch, MainTabs, Selector, Sort, Tab
from phoneworld.features.creators import FANS, CreatorRow, fans_of
from phoneworld.formats import days_ago, large_count
from phoneworld.kit import (
    TINTS,
    Advert,
    Avatar,
    BackButton,
    Card,
    Cover,
    Empty,
    Figure,
    Glyph,
    Grid,
    Heading,
    IconButton,
    LazyGrid,
    MenuRow,
    Note,
    Page,
    SearchPill,
    Sheet,
    Shortcut,
    Tabs,
    Tag,
    TitleBar,
    TopBar,
    timecode,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, INK, ORANGE, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Share, Swap, View, World
from phoneworld.ui import At, Column, Gradient, Icon, Lazy, List, Radius, Row, Spacer, Stack, Text, Widget

NO_VIDEOS = Say("这里还没有视频", "No videos here")


main_tabs = MainTabs(
    bilibili,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("view_grid", Say("分区", "Channels"), "zones"),
    Tab("pinwheel", Say("动态", "Updates"), "updates"),
    Tab("account", Say("我的", "Me"), "me"),
    unwind=False,
)


def plays(video: Video) -> Say:
    return say("{n}播放", "{n} plays", n=large_count(video.views))


def Thumbnail(video: Video, w: float | None, h: float, radius: Radius = 6, views: bool = False) -> Widget:
    def badge(words: Words) -> Widget:
        return Row(Text(words, 10, WHITE), pad=(4, 0), bg="#00000066", radius=3)

    length = At(badge(timecode(video.length_ms)), 1, 1, -4, -4)
    return Stack(
        Cover(video.picture, video.id * 7, w, h, radius, headline=video.subject),
        length,
        At(badge(plays(video)), 0, 1, 4, -4) if views else None,
    )


def MoreButton(video: Video) -> Widget:
    return IconButton("dots_vertical", Say("更多", "More"), Go(video_menu, video.id), GREY, 16)


def VideoRow(view: View, video: Video, note: Words = "", end: Widget | None = None) -> Widget:
    facts = Note(note or join(plays(video), days_ago(video.days)))
    words = Column(
        Text(video.title, 13.5, lines=2), Note(content(view).uploaders[video.uploader].name), facts, flex=1, gap=1
    )
    return Row(
        Thumbnail(video, 128, 76),
        words,
        end or MoreButton(video),
        gap=8,
        pad=(12, 6, 2, 6),
        on_tap=catalogue.open(video),
        label=video.title,
    )


def matching_videos(world: World, query: str) -> list[Video]:
    uploaders = content(world).uploaders
    return [v for v in content(world).videos if matches(query, v.title, uploaders[v.uploader].name, ZONES[v.zone])]


catalogue: Catalogue[Video] = Catalogue(
    bilibili, lambda world: content(world).videos, row=VideoRow, page="video", name=lambda video: video.title
)
sorting = Selector[Video](
    bilibili,
    "order",
    {
        "all": Sort(Say("默认排序", "Default")),
        "views": Sort(Say("播放多", "Most played"), lambda video: -video.views),
        "new": Sort(Say("新发布", "Newest"), lambda video: video.days),
    },
)
search = ItemSearch(
    catalogue,
    hint=Say("搜索视频或UP主", "Videos and uploaders"),
    find=matching_videos,
    ideas=lambda view: dict.fromkeys(video.subject for video in content(view).popular[:8]),
    sorting=sorting,
)


def Rows(view: View, videos: Sequence[Video]) -> Lazy | Widget:
    return catalogue.Rows(view, videos, Empty(NO_VIDEOS, "📺"))


def Sortable(view: View, videos: Sequence[Video]) -> tuple[Widget, Widget]:
    return sorting.Tabs(view), List(Rows(view, sorting.apply(view, videos)), key=sorting.chosen(view))


@bilibili.screen
def home(view: View) -> Widget:
    def card(video: Video) -> Widget:
        foot = Row(
            Tag("UP", GREY),
            Text(content(view).uploaders[video.uploader].name, 11, GREY, flex=1),
            MoreButton(video),
            gap=4,
        )
        words = Column(Column(Text(video.title, 13, lines=2), h=42), foot, pad=(8, 5, 0, 0))
        return Column(
            Thumbnail(video, None, 108, (6, 6, 0, 0), True),
            words,
            flex=1,
            bg=WHITE,
            radius=6,
            on_tap=catalogue.open(video),
            label=video.title,
        )

    tab, videos = view.get("tab", "feed"), content(view).videos
    face = Row(
        Avatar("🐱", 32, of=view.world.seed),
        pad=(8, 0),
        on_tap=main_tabs.open("me"),
        label=Say("我的头像", "My picture"),
    )
    pill = SearchPill(videos[-1].subject, search.open(), bg=PAPER, ink=GREY, button=False)
    bar = TopBar(face, pill, IconButton("history", library.HISTORY, Go(library.history), SLATE))
    tabs = Tabs(
        "tab", (("feed", Say("推荐", "For you")), ("hot", Say("热门", "Popular")), *enumerate(ZONES)), tab, spread=False
    )
    if tab == "hot":
        return Page(bar, tabs, List(Rows(view, content(view).popular[:30]), key=tab), main_tabs.Bar(view), bg=WHITE)
    shown = [video for video in videos if tab in ("feed", video.zone)]
    return Page(bar, tabs, List(LazyGrid(shown, card, gap=6), key=f"feed:{tab}"), main_tabs.Bar(view))


def toggle_later(ctx: Context, id: int) -> None:
    ctx.close()
    watch_later.toggle(ctx, id)


@bilibili.layer
def video_menu(view: View, id: int) -> Widget:
    video, waiting = content(view).videos[id], watch_later.has(view, id)
    later = Say("移出稍后再看", "Remove from Watch later") if waiting else Say("添加至稍后再看", "Watch later")
    rows = Column(
        MenuRow(later, Do(toggle_later, id), icon=Icon("clock_plus_outline")),
        MenuRow(
            Say("UP主", "Uploader"),
            Swap(uploader, video.uploader),
            content(view).uploaders[video.uploader].name,
            Icon("account_outline"),
        ),
        MenuRow(Say("分区", "Channel"), Swap(zone, video.zone), ZONES[video.zone], Icon("view_grid_outline")),
        pad=(16, 0),
    )
    return Sheet(video.title, rows)


@bilibili.screen
def zones(view: View) -> Widget:
    cells = [Shortcut(Glyph(ZONE_ICONS[id], TINTS[id], 44), name, Go(zone, id)) for id, name in enumerate(ZONES)]
    grid = Column(
        Grid(view.world.shuffled(cells, "zones"), 3), Heading(Say("全站排行榜", "Top overall")), gap=10, pad=12
    )
    return Page(
        TitleBar(Say("分区", "Channels"), back=False),
        List(grid, Rows(view, content(view).popular[:10])),
        main_tabs.Bar(view),
        bg=WHITE,
    )


@bilibili.screen
def zone(view: View, id: int) -> Widget:
    return Page(
        TitleBar(ZONES[id]), *Sortable(view, [video for video in content(view).videos if video.zone == id]), bg=WHITE
    )


@bilibili.screen
def updates(view: View) -> Widget:
    def post(video: Video) -> Widget:
        who = content(view).uploaders[video.uploader]
        when = Note(join(days_ago(video.days), Say("投稿了视频", "posted a video")))
        heading = Row(
            Avatar(who.avatar, 36, of=who.name),
            Column(Text(who.name, 14, ACCENT_INK, True), when, flex=1),
            MoreButton(video),
            gap=8,
            on_tap=Go(uploader, who.id),
        )
        return Card(
            heading,
            Thumbnail(video, None, 160, views=True),
            Text(video.title, 14.5),
            on_tap=catalogue.open(video),
            label=video.title,
        )

    uploaders = followed.subjects(view)
    videos = sorted(
        (video for video in content(view).videos if video.uploader in uploaders), key=lambda video: video.days
    )
    return Page(
        TitleBar(Say("动态", "Updates"), back=False),
        List(Lazy(videos, post) if videos else Empty(NO_VIDEOS)),
        main_tabs.Bar(view),
    )


@bilibili.screen
def uploader(view: View, id: int) -> Widget:
    who, videos = content(view).uploaders[id], [video for video in content(view).videos if video.uploader == id]
    figures = (
        Figure(fans_of(view, followed, who), FANS),
        Figure(large_count(sum(video.likes for video in videos)), Say("获赞", "Likes")),
    )
    header = Column(
        Row(Avatar(who.avatar, 68, of=who.name), Spacer(), *figures, followed.FollowButton(view, id), gap=4),
        Row(Text(who.name, 17, ACCENT_INK, True), Tag(f"LV{3 + id % 4}", ORANGE, "solid"), gap=6),
        Note(who.bio),
        gap=4,
        pad=(14, 8),
    )
    share = IconButton("share_outline", Say("分享", "Share"), Share(who.name, Go(uploader, id)))
    return Page(TitleBar("", share, bg=Gradient("#ffd3e0", "#cdeeff", True)), header, *Sortable(view, videos), bg=WHITE)


@bilibili.screen
def results(view: View, query: str) -> Widget:
    people = [
        CreatorRow(view, followed, who, Go(uploader, who.id))
        for who in content(view).uploaders
        if matches(query, who.name)
    ]
    bar = TopBar(BackButton(), SearchPill(query, Go(search.page, query), bg=PAPER, ink=INK, button=False))
    rows = List(*search.Rows(view, query, empty=Empty(NO_VIDEOS, "📺")), key=sorting.chosen(view))
    return search.Float(view, Page(bar, Column(*people[:3]), sorting.Tabs(view), rows, bg=WHITE), rows.key)


@bilibili.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "📺",
        Say("知识充电周", "Learning week"),
        Say("每天十分钟，学点新东西", "Something new in ten minutes"),
        bilibili.color,
        Swap(zone, 0),
    )
