"""The full-screen feeds and player, and the sheets that open over a video."""

from collections.abc import Sequence

from phoneworld.apps.douyin.app import GOLD, MIST, NIGHT, PINK, douyin, library
from phoneworld.apps.douyin.content import FEED, SOUNDS, TOPICS, Video
from phoneworld.apps.douyin.discover import search
from phoneworld.apps.douyin.parts import (
    Face,
    Still,
    Tool,
    blocked,
    comments,
    creators,
    folders,
    follows,
    friends_of,
    hidden,
    history,
    later,
    length,
    liked,
    profile,
    saved,
    tabs,
    tag,
    videos,
)
from phoneworld.apps.douyin.records import SPEEDS, Collection, Message
from phoneworld.features import NameSheet
from phoneworld.formats import days_ago, large_count
from phoneworld.kit import (
    GESTURE_BAR,
    ActionBar,
    Avatar,
    BackButton,
    Button,
    Chip,
    ChoiceRow,
    Cover,
    Empty,
    Grid,
    IconButton,
    Page,
    Pager,
    Sheet,
    Taps,
    TopBar,
    selected,
)
from phoneworld.kit.colors import INK, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Back, Context, Do, Go, Handler, Set, Share, Swap, View, World
from phoneworld.ui import At, Column, Icon, Row, Spacer, Stack, Text, Widget

FEEDS = {"following": Say("关注", "Following"), "for you": Say("推荐", "For you")}
COMMENTS_OFF = Say("作者已关闭评论", "The creator has turned off comments")
ADD_TO_COLLECTION = Say("加入收藏夹", "Add to collection")


def feed_of(source: View | World, feed: str) -> list[Video]:
    """The videos of one of `FEEDS`, in order."""
    own, banned = library(source), set(blocked.subjects(source))
    if feed == "following":
        works = (video for id in sorted(set(follows.subjects(source)) - banned) for video in own.works(id))
        return sorted(works, key=lambda video: video.days)[:FEED]
    unwanted = set(hidden.subjects(source))
    return [video for video in own.recommended if video.id not in unwanted and video.creator.id not in banned]


def watch(ctx: Context, id: int, feed: str, place: int) -> None:
    ctx.set(**{feed: place, "paused": None})
    history.visit(ctx, id)


def like(ctx: Context, id: int) -> None:
    """A double tap never takes a like back."""
    liked.add(ctx, id)


def _rail(view: View, video: Video) -> Widget:
    def button(icon: str, name: Say, count: int, on_tap: Handler, lit: str = "") -> Widget:
        parts = Icon(icon, 33, lit or WHITE), Text(large_count(count), 12, WHITE)
        label = join(name, large_count(count), by=" ")
        return Column(*parts, w=56, align="center", on_tap=on_tap, label=label, flags=selected(bool(lit)))

    id, creator = video.id, video.creator
    face = Column(Face(creator, 46), pad=(0, 0, 0, 12), on_tap=creators.open(creator), label=Say("作者主页", "Profile"))
    plus = Row(
        Icon("plus", 16, WHITE),
        pad=3,
        bg=PINK,
        radius=11,
        on_tap=Do(follows.toggle, creator.id),
        label=Say("关注", "Follow"),
    )
    is_liked, is_saved = liked.has(view, id), saved.has(view, id)
    said = len(library(view).remarks(id)) + len(comments.rows(view, id))
    return Column(
        Stack(face, None if follows.has(view, creator.id) else At(plus, 0.5, 1), w=46),
        button("heart", Say("点赞", "Like"), video.likes + is_liked, Do(liked.toggle, id), PINK * is_liked),
        button("comment_processing", Say("评论", "Comments"), said, Go(thread, id)),
        button("star", Say("收藏", "Save"), video.likes // 9 + is_saved, Do(saved.toggle, id), GOLD * is_saved),
        button("share", Say("分享", "Share"), video.likes // 14, Go(share, id)),
        Row(
            Cover("🎧", video.sound, 40, 40, 20),
            on_tap=Go(douyin.screens["sound"], video.sound),
            label=Say("音乐", "Sound"),
        ),
        w=60,
        gap=14,
        align="center",
    )


def _pill(icon: str, words: Words, on_tap: Handler | None) -> Widget:
    return Row(
        Row(Icon(icon, 15, GOLD), Text(words, 12, WHITE), gap=5, pad=(8, 6), bg="#00000077", radius=6, on_tap=on_tap)
    )


def _caption(view: View, video: Video, note: Words) -> Widget:
    creator, screens = video.creator, douyin.screens
    author = Row(Text(join("@", creator.name, by=""), 16, WHITE, True), on_tap=creators.open(creator))
    episode = say("合集 · {it} · 第{n}集", "Series · {it} · Ep. {n}", it=creator.series, n=video.episode)
    sound = Icon("music_note", 15, WHITE), Text(SOUNDS[video.sound], 13, WHITE)
    return Column(
        _pill("account_heart", note, None) if note else None,
        _pill("folder_plus", ADD_TO_COLLECTION, Go(file_video, video.id)) if saved.has(view, video.id) else None,
        _pill("layers", episode, Go(screens["series"], creator.id)) if video.episode else None,
        Row(author, Text(days_ago(video.days), 12, MIST), gap=8),
        Text(video.name, 15, WHITE, lines=2),
        Row(
            Row(Text(tag(TOPICS[video.topic]), 14, WHITE, True), pad=(0, 3), on_tap=Go(screens["topic"], video.topic)),
            Row(*sound, gap=2, pad=(0, 3), on_tap=Go(screens["sound"], video.sound)),
            gap=12,
        ),
        flex=1,
        gap=6,
    )


def _player(
    view: View,
    feed: str,
    shown: Sequence[Video],
    top: Widget,
    foot: Widget,
    first: int = 0,
    notes: Sequence[Words] = (),
) -> Widget:
    """`feed` is the screen's value that holds the place. When a video leaves the list, the next one takes its place."""
    if not shown:
        words = Row(Text(Say("暂时没有更多了", "No videos for now"), 15, MIST), flex=1, justify="center")
        return Page(top, words, foot, bg=NIGHT)
    at = min(view.get(feed, first), len(shown) - 1)
    video, speed = shown[at], profile.row(view).speed
    paused = view.get("paused", None) == video.id
    surface = Row(
        Icon("play", 76, "#ffffffbb") if paused else None,
        bg="#00000066",
        justify="center",
        on_tap=Taps(Set("paused", None if paused else video.id), Do(like, video.id)),
        on_long_press=Go(menu, video.id),
        label=Say("播放", "Play") if paused else Say("暂停", "Pause"),
    )
    time = Text(join(length(video), SPEEDS[speed] if speed != 100 else ""), 12, WHITE)
    track = Row(Row(w=24, h=2, bg=WHITE), Row(flex=1, h=2, bg="#ffffff55"), Spacer(8), time, pad=(0, 0, 10, 0))
    over = Column(
        Row(_caption(view, video, notes[at % len(notes)] if notes else ""), _rail(view, video), align="end"),
        track,
        gap=8,
        pad=(12, 0, 2, 6),
    )
    picture = At(Still(video, None, view.world.screen[1] - GESTURE_BAR - 50), None, 0)
    page = Stack(picture, surface, At(over, None, 1), At(top, None, 0))
    turns = (Do(watch, other.id, feed, place) for place, other in enumerate(shown))
    return Page(Pager(Say("视频", "Videos"), page, turns, at), foot, bg=NIGHT)


def _search_button() -> Widget:
    return IconButton("magnify", Say("搜索", "Search"), search.open(), WHITE, 27)


@douyin.screen_with(dark=True)
def home(view: View) -> Widget:
    feed = view.get("feed", "for you")

    def tab(key: str, name: Say) -> Widget:
        on = key == feed
        parts = Text(name, 17, WHITE if on else MIST, True), Row(w=24, h=2, bg=WHITE if on else None)
        return Column(
            *parts, gap=4, pad=(10, 6), align="center", on_tap=Set("feed", key), role="tab", flags=selected(on)
        )

    hot = IconButton("fire", Say("热榜", "Hot list"), Go(douyin.screens["hot"]), WHITE, 26)
    top = TopBar(hot, Spacer(), *(tab(*item) for item in FEEDS.items()), Spacer(), _search_button(), bg=None)
    return _player(view, feed, feed_of(view, feed), top, tabs.Bar(view))


@douyin.screen_with(dark=True)
def friends(view: View) -> Widget:
    top = TopBar(Spacer(10), Text(Say("朋友", "Friends"), 17, WHITE, True, flex=1), _search_button(), bg=None)
    notes = [say("{who} 推荐", "{who} recommends", who=friend.name) for friend in friends_of(view)]
    shown = [video for video in library(view).from_friends if not blocked.has(view, video.creator.id)]
    return _player(view, "place", shown, top, tabs.Bar(view), notes=notes)


@douyin.screen_with(dark=True, on_open=history.visit)
def video(view: View, id: int, among: tuple[int, ...] = ()) -> Widget:
    """Pages through the videos `among`, or else through its creator's."""
    own = videos.get(view, id)
    shown = [videos.get(view, other) for other in among] or library(view).works(own.creator.id)
    first = shown.index(own)
    words = Text(Say("期待你的评论", "Add a comment"), 14, MIST)
    pill = Row(
        words, flex=1, h=36, pad=(14, 0), bg="#2a2a32", radius=18, on_tap=Go(thread, shown[view.get("place", first)].id)
    )
    top = TopBar(BackButton(WHITE), Spacer(), _search_button(), bg=None)
    return _player(view, "place", shown, top, Row(pill, pad=(12, 7), bg=NIGHT), first)


def from_sheet(ctx: Context, kind: str, id: int) -> None:
    ctx.back()
    {later.kind: later, hidden.kind: hidden}[kind].toggle(ctx, id)


def _actions(view: View, id: int) -> Widget:
    waits, is_hidden = later.has(view, id), hidden.has(view, id)
    wait = Say("移出稍后再看", "Remove from Watch later") if waits else Say("稍后再看", "Watch later")
    hide = Say("恢复推荐", "Recommend again") if is_hidden else Say("不感兴趣", "Not interested")
    return Row(
        Tool("heart_broken_outline", hide, Do(from_sheet, hidden.kind, id), PINK if is_hidden else INK),
        Tool("clock_plus_outline", wait, Do(from_sheet, later.kind, id), PINK if waits else INK),
        Tool("folder_plus_outline", ADD_TO_COLLECTION, Swap(file_video, id)),
        Tool(
            "export_variant", Say("更多分享", "Share to apps"), Share(view.tr(videos.get(view, id).name), Go(video, id))
        ),
        pad=(8, 6, 8, 14),
        align="start",
    )


@douyin.layer
def menu(view: View, id: int) -> Widget:
    now = profile.row(view).speed
    chips = (Chip(name, Do(profile.choose, "speed", speed), speed == now) for speed, name in SPEEDS.items())
    speeds = Column(Text(Say("倍速", "Speed"), 14), Row(*chips, gap=6), gap=8, pad=(16, 6))
    return Sheet(videos.get(view, id).name, speeds, _actions(view, id))


def send_video(ctx: Context, id: int) -> None:
    if friend := ctx.get("to", ""):
        ctx.state.add(Message(friend=friend, video=id))
        ctx.back()
        ctx.toast(Say("已发送", "Sent"))


@douyin.layer
def share(view: View, id: int) -> Widget:
    chosen = view.get("to", "")

    def cell(name: str, face: str) -> Widget:
        on = name == chosen
        picture = Stack(Avatar(face, 48, of=name), At(Icon("check_circle", 20, PINK), 1, 1) if on else None, w=48)
        words = Text(name, 11.5, PINK if on else INK, lines=2, align="center")
        return Column(
            picture,
            words,
            flex=1,
            gap=4,
            pad=4,
            align="center",
            on_tap=Set("to", "" if on else name),
            flags=selected(on),
        )

    people = Grid([cell(friend.name, friend.avatar) for friend in friends_of(view)], 4)
    send = ActionBar(Button(Say("发送", "Send"), Do(send_video, id), flex=1))
    return Sheet(Say("分享给朋友", "Send to"), people, footer=send if chosen else _actions(view, id))


@douyin.layer
def thread(view: View, id: int) -> Widget:
    title = Say("评论", "Comments")
    if videos.get(view, id).closed:
        return Sheet(title, Empty(COMMENTS_OFF, "🔒"))
    return Sheet(title, comments.Thread(view, id), footer=ActionBar(comments.Pill(id)), h=view.world.screen[1] * 0.68)


@douyin.layer
def file_video(view: View, id: int) -> Widget:
    rows = (
        Column(ChoiceRow(own.name, id in folders.contents(view, own.id), Do(folders.toggle, own.id, id)))
        for own in reversed(view.state.all(Collection))
    )
    new = Button(Say("新建收藏夹", "New collection"), Go(new_collection, (id,)), "quiet", flex=1)
    return Sheet(ADD_TO_COLLECTION, *rows, footer=ActionBar(new, Button(Say("完成", "Done"), Back(), flex=1)), h=380)


def create_collection(ctx: Context, ids: tuple[int, ...]) -> None:
    if made := folders.create(ctx):
        for id in ids:
            folders.toggle(ctx, made.id, id)
        ctx.back()


@douyin.screen_with(layer=True, focus="name")
def new_collection(view: View, ids: tuple[int, ...]) -> Widget:
    return NameSheet(view, Say("新建收藏夹", "New collection"), Do(create_collection, ids))
