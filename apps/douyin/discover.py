"""Search, the hot list, topics and sounds."""

from phoneworld.apps.douyin.app import NIGHT, PINK, douyin, library
from phoneworld.apps.douyin.content import SOUNDS, TOPICS, Video
from phoneworld.apps.douyin.parts import SoundRow, Wall, creators, saved_sounds, tag, videos
from phoneworld.features import Filter, ItemSearch, Marks, Selector, Sort, Toggles
from phoneworld.formats import large_count
from phoneworld.kit import ActionBar, Button, Cover, Empty, FilterBar, Heading, Link, Note, Page, Tabs, TitleBar
from phoneworld.kit.colors import GREY, ORANGE, WHITE
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Do, Go, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

HOT = Say("抖音热榜", "Hot list")
_KINDS = [("videos", Say("视频", "Videos")), ("users", Say("用户", "Users")), ("sounds", Say("音乐", "Sounds"))]


def _hot_row(view: View, place: int) -> Widget:
    words, heat = library(view).hot[place]
    rank = Row(Text(str(place + 1), 15, (PINK, ORANGE, ORANGE, GREY)[min(place, 3)], True), w=24)
    return Row(
        rank,
        Text(words, 15, flex=1),
        Note(large_count(heat)),
        h=44,
        gap=6,
        pad=(16, 0),
        on_tap=Go(search.results, view.tr(words)),
    )


def _hottest(view: View) -> list[Widget]:
    heading = Column(Heading(HOT, Link(Say("完整榜单", "See all"), Go(hot))), pad=(16, 6))
    return [heading, *(_hot_row(view, place) for place in range(6))]


_ORDERS: dict[str, Sort[Video]] = {
    "best": Sort(Say("综合排序", "Relevance")),
    "liked": Sort(Say("最多点赞", "Most liked"), lambda video: -video.likes),
    "new": Sort(Say("最新发布", "Newest"), lambda video: video.days),
}
sorting = Selector(douyin, "sort", _ORDERS, sheet="sort_results")
filters: Toggles[Video] = Toggles(
    {
        "short": Filter(Say("1分钟以下", "Under 1 min"), lambda video: video.seconds < 60),
        "week": Filter(Say("一周内", "Past week"), lambda video: video.days <= 7),
        "series": Filter(Say("合集", "In a series"), lambda video: video.episode > 0),
    }
)
search = ItemSearch(
    videos,
    hint=Say("搜索视频、用户、音乐", "Videos, users and sounds"),
    by=lambda video: (video.name, video.creator.name, tag(TOPICS[video.topic])),
    ideas=lambda view: TOPICS,
    below=_hottest,
    sorting=sorting,
    filters=filters,
)


@douyin.screen
def results(view: View, query: str) -> Widget:
    kind, nothing = view.get("kind", "videos"), Empty(search.empty, "🔍")
    top = search.QueryBar(query), Tabs("kind", _KINDS, kind)
    people = [creator for creator in creators.all(view) if matches(query, creator.name, creator.handle)]
    if kind == "users":
        return Page(*top, List(creators.Rows(view, people, nothing), key=kind), bg=WHITE)
    if kind == "sounds":
        rows = [SoundRow(id) for id, name in enumerate(SOUNDS) if matches(query, name)]
        return Page(*top, List(*rows or [nothing], key=kind), bg=WHITE)
    named = [creators.row(view, creator) for creator in people if query.casefold() == view.tr(creator.name).casefold()]
    listing = List(*named, *search.Rows(view, query), key=repr((sorting.chosen(view), filters.chosen(view))))
    return Page(*top, FilterBar([sorting.Dropdown(view)], filters.Chips(view)), listing, bg=WHITE)


@douyin.screen_with(dark=True)
def hot(view: View) -> Widget:
    rows = Lazy(range(len(library(view).hot)), lambda place: _hot_row(view, place))
    return Page(TitleBar(HOT, bg=NIGHT, ink=WHITE), List(rows), bg=WHITE)


def SaveButton(view: View, marks: Marks, id: int, words: Say) -> Widget:
    on = marks.has(view, id)
    return Row(Button(Say("已收藏", "Saved") if on else words, Do(marks.toggle, id), "quiet" if on else "solid", h=32))


def Header(picture: Widget, name: Words, note: Words, button: Widget | None = None) -> Widget:
    return Row(picture, Column(Text(name, 19, bold=True, lines=2), Note(note), button, flex=1, gap=7), gap=14, pad=16)


@douyin.screen
def topic(view: View, id: int) -> Widget:
    shown = sorted((video for video in videos.all(view) if video.topic == id), key=lambda video: -video.likes)
    note = say("{n}个视频", "{n} videos", n=len(shown))
    header = Header(Cover(shown[0].emoji, id, 92, 92), tag(TOPICS[id]), note)
    return Page(TitleBar(Say("话题", "Topic")), List(header, Wall(shown)), bg=WHITE)


@douyin.screen
def sound(view: View, id: int) -> Widget:
    shown = [video for video in videos.all(view) if video.sound == id]
    save = SaveButton(view, saved_sounds, id, Say("收藏音乐", "Save sound"))
    header = Header(
        Cover("🎧", id, 100, 100), SOUNDS[id], say("{n}个视频使用", "Used in {n} videos", n=len(shown)), save
    )
    use = ActionBar(Button(Say("拍同款", "Use this sound"), Go(douyin.screens["album"], id), flex=1))
    return Page(TitleBar(Say("音乐", "Sound")), List(header, Wall(shown)), use, bg=WHITE)
