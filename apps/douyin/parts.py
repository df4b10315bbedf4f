"""The features, and the widgets that several screens share."""

from collections.abc import Sequence

from phoneworld.apps.douyin.app import NIGHT, douyin, library
from phoneworld.apps.douyin.content import CLIPS, SOUNDS, Creator, Video
from phoneworld.apps.douyin.records import SWITCHES, Collection, Filed, Message, Privacy, Profile, video_name
from phoneworld.describing import name_subjects
from phoneworld.features import (
    FOLLOW,
    LIKE,
    Catalogue,
    Chat,
    Comments,
    Folders,
    History,
    MainTabs,
    Marks,
    Settings,
    Tab,
)
from phoneworld.formats import days_ago, large_count
from phoneworld.kit import Avatar, Cover, Empty, LazyGrid, Note, selected, timecode
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, View, World
from phoneworld.ui import At, Column, Icon, Lazy, Row, Spacer, Stack, Text, Widget
from phoneworld.world import Contact

NOTHING = Say("这里还没有内容", "Nothing here yet")
FRIENDS = 8


def Face(creator: Creator, size: float) -> Widget:
    return Avatar(creator.face, size, of=creator.name)


def Still(video: Video, w: float | None, h: float, radius: float = 0) -> Widget:
    return Cover(video.emoji, video.id, w, h, radius)


def length(video: Video) -> str:
    return timecode(video.seconds * 1000)


def tag(topic: Words) -> Say:
    return join("#", topic, by="")


def VideoCard(view: View, video: Video) -> Widget:
    time = Row(Text(length(video), 11, WHITE), pad=(4, 1), bg="#00000077", radius=3)
    likes = Icon("heart_outline", 13, GREY), Note(large_count(video.likes))
    return Column(
        Stack(Still(video, None, 190, 6), At(time, 1, 1, -5, -5)),
        Text(video.name, 13.5, lines=2),
        Row(Face(video.creator, 16), Text(video.creator.name, 11, GREY, flex=1), gap=4),
        Row(Note(days_ago(video.days)), Spacer(), *likes, gap=2),
        flex=1,
        gap=3,
        on_tap=videos.open(video),
    )


def CreatorRow(view: View, creator: Creator, button: Widget | None = None) -> Widget:
    fans = Note(say("粉丝 {n}", "{n} followers", n=large_count(creator.fans)))
    words = Column(Text(creator.name, 15, bold=True), fans, flex=1, gap=3)
    button = button or follows.FollowButton(view, creator.id)
    return Row(Face(creator, 50), words, button, gap=12, pad=(16, 9), on_tap=creators.open(creator))


def SoundRow(id: int) -> Widget:
    words = Text(SOUNDS[id], 15, flex=1)
    return Row(Cover("🎧", id, 50, 50), words, gap=12, pad=(16, 8), on_tap=Go(douyin.screens["sound"], id))


def play(video: Video, among: Sequence[Video]) -> Handler:
    return Go(douyin.screens["video"], video.id, tuple(other.id for other in among))


def Thumb(picture: Widget, title: Words, icon: str, note: Words, on_tap: Handler) -> Widget:
    foot = Row(Icon(icon, 13, WHITE), Text(note, 11, WHITE), gap=3)
    words = Column(Text(title, 11.5, WHITE, True, lines=2), foot, pad=5, gap=2, bg="#00000077")
    return Stack(picture, At(words, None, 1), flex=1, on_tap=on_tap)


def Wall(shown: Sequence[Video]) -> Lazy | Widget:
    """Three videos to a row. One that is opened pages through the others."""

    def cell(video: Video) -> Widget:
        return Thumb(Still(video, None, 156), video.name, "heart_outline", large_count(video.likes), play(video, shown))

    return LazyGrid(shown, cell, 3, 2) if shown else Empty(NOTHING, "🎬")


def VideoRow(video: Video, among: Sequence[Video], lead: Words = "", end: Widget | None = None) -> Widget:
    facts = Note(join(length(video), say("{n}赞", "{n} likes", n=large_count(video.likes))))
    words = Column(Text(join(lead, video.name), 14.5, lines=2), Note(video.creator.name), facts, flex=1, gap=4)
    return Row(Still(video, 66, 84, 6), words, end, gap=12, pad=(16, 6), on_tap=play(video, among))


def Count(number: Words, name: Words, on_tap: Handler | None = None) -> Widget:
    return Row(Text(number, 16, bold=True), Text(name, 12, GREY), gap=4, pad=(0, 6), on_tap=on_tap)


def _tab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int) -> Widget:
    if icon == "plus":
        plus = Row(Icon(icon, 20, WHITE), w=38, h=28, bg=NIGHT, radius=10, border=WHITE, justify="center")
        return Row(plus, flex=1, h=50, justify="center", on_tap=Go(douyin.screens["album"]), label=name)
    words = Text(name, 15.5, WHITE if on else "#8e8e96", True)
    return Row(words, flex=1, h=50, justify="center", on_tap=on_tap, role="tab", label=name, flags=selected(on))


def _bar(*drawn: Widget) -> Widget:
    return Row(*drawn, bg=NIGHT)


def Tool(icon: str, name: Words, on_tap: Handler, ink: str = INK) -> Widget:
    words = Text(name, 11.5, lines=2, align="center")
    return Column(Icon(icon, 25, ink), words, flex=1, gap=5, pad=(2, 8), align="center", on_tap=on_tap)


def friends_of(source: View | World) -> list[Contact]:
    return source.state.all(Contact)[:FRIENDS]


def marked(view: View | World, marks: Marks | History) -> list[Video]:
    return [videos.get(view, id) for id in marks.subjects(view)]


tabs = MainTabs(
    douyin,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("account_multiple", Say("朋友", "Friends"), "friends"),
    Tab("plus", Say("发布", "Create"), "album"),
    Tab("message", Say("消息", "Inbox"), "inbox"),
    Tab("account", Say("我", "Me"), "me"),
    look=_tab,
    bar=_bar,
)
videos = Catalogue(douyin, lambda world: library(world).videos, row=VideoCard, page="video", columns=2)
creators = Catalogue(douyin, lambda world: library(world).creators, row=CreatorRow, page="creator")
liked = Marks(douyin, LIKE, of=videos)
saved = Marks(douyin, of=videos)
later = Marks(
    douyin, "watch later", of=videos, on=Say("已添加至稍后再看", "Added to Watch later"), off=Say("已移除", "Removed")
)
hidden = Marks(douyin, "not interested", of=videos, on=Say("将不再推荐该视频", "Removed from For you"))
follows = Marks(douyin, FOLLOW, of=creators)
blocked = Marks(douyin, "block", of=creators)
saved_sounds = Marks(douyin, "saved sound")
saved_series = Marks(douyin, "saved series")
history = History(douyin, of=videos, most=60)
comments = Comments(douyin, lambda world, id: library(world).remarks(id), video_name)
folders = Folders(douyin, Collection, Filed, folder="collection", key="video")
chats = Chat(douyin, Message, "friend")
privacy = Settings(douyin, Privacy, SWITCHES)
profile = Settings(douyin, Profile)
name_subjects(
    douyin.id,
    {
        "post": lambda world, clip: CLIPS[clip][1],
        saved_sounds.kind: lambda world, id: SOUNDS[id],
        saved_series.kind: lambda world, id: library(world).creators[id].series,
    },
)
