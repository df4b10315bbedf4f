"""The owner's page: history, watch later, folders, follows, coins and settings."""

from collections.abc import Sequence

from phoneworld.apps.bilibili.app import bilibili, content
from phoneworld.apps.bilibili.records import (
    NO_VIDEO,
    QUALITIES,
    Coin,
    Folder,
    Saved,
    Watch,
    account,
    coins_left,
    favourites,
    followed,
    likes,
    watch_later,
)
from phoneworld.apps.bilibili.screens import feed, watching
from phoneworld.features.creators import FOLLOWING, CreatorRow
from phoneworld.formats import counted
from phoneworld.kit import (
    CHEVRON,
    DIVIDER,
    STATUS_BAR,
    Avatar,
    Card,
    Cover,
    Dialog,
    Empty,
    Figure,
    Group,
    Heading,
    IconButton,
    Note,
    Page,
    Shortcut,
    Tag,
    TextAction,
    TitleBar,
    timecode,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, ORANGE, WHITE
from phoneworld.kit.material import DELETE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget

HISTORY, WATCH_LATER = Say("历史记录", "History"), Say("稍后再看", "Watch later")
FAVOURITES, PRIVATE, SETTINGS = Say("我的收藏", "Favourites"), Say("私密", "Private"), Say("设置", "Settings")
COIN_LOG, DEFAULT_QUALITY = Say("硬币记录", "Coins given"), Say("默认清晰度", "Default quality")


def coins_line(view: View) -> Say:
    return say("硬币：{n}", "Coins: {n}", n=coins_left(view))


def summary(view: View, row: Folder) -> Say:
    count = len(favourites.contents(view, row.id))
    size = Say(f"{count}个内容", counted(count, "video"))
    return join(size, PRIVATE if row.private else Say("公开", "Public"))


@bilibili.screen
def me(view: View) -> Widget:
    name = Row(Text(view.world.owner.name, 17, bold=True), Tag("LV5", ORANGE, "solid"), gap=6)
    who = Row(
        Avatar("🐱", 62, of=view.world.seed),
        Column(name, Row(Tag(Say("正式会员", "Member"), bilibili.color)), Note(coins_line(view)), flex=1, gap=3),
        gap=12,
    )
    figures = Row(
        Figure(str(len(followed.subjects(view))), FOLLOWING, Go(follows)),
        Figure(str(len(view.state.all(Saved))), FAVOURITES, Go(folders)),
        Figure(str(len(view.state.all(Coin))), COIN_LOG, Go(coin_log)),
        pad=(24, 0),
        justify="between",
    )
    entries = (
        ("history", HISTORY, history),
        ("star_outline", FAVOURITES, folders),
        ("clock_outline", WATCH_LATER, later),
        ("cog_outline", SETTINGS, settings),
    )
    shortcuts = Row(
        *(Shortcut(Icon(icon, 27, "#23ade5"), words, Go(to)) for icon, words, to in view.world.shuffled(entries, "me"))
    )
    liked = Heading(Say("最近点赞", "Recently liked"), size=15)
    header = Column(who, figures, DIVIDER, shortcuts, DIVIDER, liked, gap=12, pad=(14, 14, 14, 4))
    return Page(
        Row(h=STATUS_BAR),
        List(header, feed.Rows(view, [content(view).videos[id] for id in likes.subjects(view)])),
        feed.main_tabs.Bar(view),
        bg=WHITE,
    )


def _removable(view: View, id: int, remove: Handler, note: Words = "") -> Widget:
    return feed.VideoRow(
        view, content(view).videos[id], note, IconButton("trash_can_outline", Say("移除", "Remove"), remove, GREY, 18)
    )


def _listing(bar: Widget, rows: Sequence[Widget]) -> Widget:
    return Page(bar, List(*rows or [Empty(feed.NO_VIDEOS, "📺")]), bg=WHITE)


def forget(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(Watch, id))


@bilibili.screen
def history(view: View) -> Widget:
    rows = [
        _removable(view, w.id, Do(forget, w.id), say("看到 {t}", "Watched to {t}", t=timecode(w.at_ms)))
        for w in reversed(view.state.all(Watch))
    ]
    return _listing(TitleBar(HISTORY), rows)


@bilibili.screen
def later(view: View) -> Widget:
    return _listing(
        TitleBar(WATCH_LATER), [_removable(view, id, Do(watch_later.remove, id)) for id in watch_later.subjects(view)]
    )


@bilibili.screen
def folders(view: View) -> Widget:
    def row(item: Folder) -> Widget:
        first = view.state.find(Saved, folder=item.id)
        cover = Cover(content(view).videos[first.video].picture if first else "📁", item.id, 128, 76)
        return Row(
            cover,
            Column(Text(item.name, 15), Note(summary(view, item)), flex=1, gap=8),
            CHEVRON,
            gap=10,
            pad=(12, 6),
            on_tap=Go(folder, item.id),
        )

    add = IconButton("plus", watching.NEW_FOLDER, Go(watching.new_folder, NO_VIDEO))
    return _listing(TitleBar(FAVOURITES, add), [*map(row, view.state.all(Folder))])


@bilibili.screen
def folder(view: View, id: int) -> Widget:
    if (item := view.state.get(Folder, id)) is None:
        return _listing(TitleBar(FAVOURITES), [])
    rows = [_removable(view, video, Do(favourites.toggle, id, video)) for video in favourites.contents(view, id)]
    return _listing(TitleBar(item.name, TextAction(DELETE, Go(confirm_delete, id))), rows)


def delete_folder(ctx: Context, id: int) -> None:
    favourites.remove(ctx, id)
    ctx.close(folder)


@bilibili.layer
def confirm_delete(view: View, id: int) -> Widget:
    item = view.state.get(Folder, id)
    return Dialog(Say("删除收藏夹？", "Delete this folder?"), item.name if item else "", DELETE, Do(delete_folder, id))


@bilibili.screen
def follows(view: View) -> Widget:
    rows = (
        CreatorRow(view, followed, content(view).uploaders[id], Go(feed.uploader, id)) for id in followed.subjects(view)
    )
    return Page(TitleBar(FOLLOWING), List(*rows), bg=WHITE)


@bilibili.screen
def coin_log(view: View) -> Widget:
    rows = [
        feed.VideoRow(view, content(view).videos[coin.video], Say("硬币 -1", "1 coin"))
        for coin in reversed(view.state.all(Coin))
    ]
    return _listing(
        TitleBar(COIN_LOG), [Row(Text(coins_line(view), 20, ACCENT_INK, True), pad=20, justify="center"), *rows]
    )


@bilibili.screen
def settings(view: View) -> Widget:
    switches = Group(*(account.Switch(view, field) for field in account.switches))
    qualities = account.Choices(view, "quality", QUALITIES.items(), closes=False)
    return Page(TitleBar(SETTINGS), List(switches, Card(Heading(DEFAULT_QUALITY, size=14), *qualities, gap=0)))
