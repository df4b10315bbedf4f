"""A video's page, with its coins and folders."""

from datetime import timedelta

from phoneworld.apps.bilibili.app import bilibili, content
from phoneworld.apps.bilibili.content import Video
from phoneworld.apps.bilibili.records import (
    NO_VIDEO,
    Account,
    Coin,
    Folder,
    Saved,
    coins_left,
    comments,
    favourites,
    followed,
    likes,
    watch_later,
)
from phoneworld.apps.bilibili.screens import feed, library, player
from phoneworld.features import NameSheet
from phoneworld.features.creators import CreatorRow
from phoneworld.formats import counted, large_count
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    Button,
    Chip,
    ChoiceRow,
    CountButton,
    IconButton,
    MenuRow,
    Note,
    Page,
    Sheet,
    SwitchRow,
    Tabs,
    selected,
    timecode,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, GREY, PAPER, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Back, Context, Do, Go, Set, Share, View
from phoneworld.ui import Column, Emoji, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap

ONE_COIN_ONLY = Say("转载视频最多投1枚硬币", "A repost takes one coin at most")
NEW_FOLDER = Say("新建收藏夹", "New folder")


def start(ctx: Context, id: int) -> None:
    player.set_playing(ctx, id, ctx.state.row(Account).autoplay)


def _about(view: View, clip: Video) -> list[Widget | Lazy]:
    id, given, kept = clip.id, len(view.state.all(Coin, video=clip.id)), bool(view.state.find(Saved, video=clip.id))
    origin = ONE_COIN_ONLY if clip.reposted else Say("自制", "Original")
    facts = Note(join(plays_and_date(view, clip), origin), 2)
    actions = Row(
        likes.Count(view, id, clip.likes, "thumb_up", 25, True),
        CountButton(
            "hand_coin", Say("投币", "Give coins"), str(clip.coins + given), Go(coin_sheet, id), bool(given), 25, True
        ),
        CountButton(
            "star",
            Say("收藏", "Favourite"),
            large_count(clip.likes // 3 + kept),
            Go(choose_folders, id),
            kept,
            25,
            True,
        ),
        CountButton(
            "clock",
            library.WATCH_LATER,
            Say("稍后看", "Later"),
            Do(feed.toggle_later, id),
            watch_later.has(view, id),
            25,
            True,
        ),
        CountButton(
            "share", Say("分享", "Share"), Say("分享", "Share"), Share(clip.title, Go(video, id)), False, 25, True
        ),
    )
    starts = [clip.chapter_start(n) for n in range(len(clip.chapters))]
    chapters = Wrap(
        *(
            Chip(join(timecode(ms), name, by=" "), Do(player.seek, ms))
            for ms, name in zip(starts, clip.chapters, strict=True)
        ),
        gap=6,
    )
    related = [other for other in content(view).videos if other.zone == clip.zone and other.id != id][:6]
    return [
        CreatorRow(view, followed, content(view).uploaders[clip.uploader], Go(feed.uploader, clip.uploader)),
        Column(Text(clip.title, 16, lines=4), facts, actions, chapters, DIVIDER, gap=8, pad=(14, 0)),
        feed.Rows(view, related),
    ]


def plays_and_date(view: View, clip: Video) -> Say:
    return join(feed.plays(clip), f"{view.world.start - timedelta(days=clip.days):%Y-%m-%d}")


@bilibili.screen_with(dark=True, on_open=start)
def video(view: View, id: int) -> Widget:
    clip, tab, shown = content(view).videos[id], view.get("tab", "about"), player.watch_of(view, id).bullets
    tabs = Tabs("tab", (("about", Say("简介", "About")), ("comments", Say("评论", "Comments"))), tab)
    switch = IconButton(
        "subtitles" if shown else "subtitles_outline",
        Say("弹幕开关", "Show bullet comments"),
        Do(player.adjust, "bullets", not shown),
        ACCENT_INK if shown else GREY,
        on=shown,
    )
    bar = Row(
        Column(tabs, w=176),
        Spacer(),
        Chip(Say("点我发弹幕", "Send a bullet"), Go(player.write_bullet, id), radius=15),
        switch,
        pad=(0, 0, 6, 0),
    )
    on_comments = tab == "comments"
    rows = [comments.Thread(view, id)] if on_comments else _about(view, clip)
    pill = ActionBar(comments.Pill(id)) if on_comments else None
    return Page(player.Player(view, clip), Column(bar, DIVIDER), List(*rows, key=tab), pill, bg=WHITE)


def give_coins(ctx: Context, id: int) -> None:
    count, clip = ctx.get("coins", 1), content(ctx).videos[id]
    if len(ctx.state.all(Coin, video=id)) + count > clip.most_coins:
        ctx.toast(ONE_COIN_ONLY if clip.reposted else Say("每个视频最多投2枚硬币", "A video takes two coins at most"))
    elif count > coins_left(ctx):
        ctx.toast(Say("硬币不足", "Not enough coins"))
    else:
        for _ in range(count):
            ctx.state.add(Coin(video=id))
        ctx.back()
        ctx.toast(Say("投币成功", "Coins given"))


@bilibili.layer
def coin_sheet(view: View, id: int) -> Widget:
    def choice(count: int) -> Widget:
        on, name = count == view.get("coins", 1), Say(f"{count}硬币", counted(count, "coin"))
        faces = Row(*[Emoji("🪙", 40)] * count)
        return Column(
            faces,
            Text(name, 14),
            w=120,
            gap=6,
            pad=14,
            align="center",
            bg=ACCENT_WASH if on else PAPER,
            border=ACCENT if on else None,
            radius=10,
            on_tap=Set("coins", count),
            flags=selected(on),
        )

    choices = Row(*map(choice, range(1, content(view).videos[id].most_coins + 1)), gap=16, pad=12, justify="center")
    left = Text(say("硬币余额：{n}", "Coins left: {n}", n=coins_left(view)), 12, GREY, align="center")
    return Sheet(
        Say("给UP主投币", "Give coins"),
        choices,
        Column(left),
        footer=ActionBar(Button(Say("确定", "Give"), Do(give_coins, id), flex=1)),
    )


@bilibili.layer
def choose_folders(view: View, id: int) -> Widget:
    rows = (
        ChoiceRow(
            row.name,
            id in favourites.contents(view, row.id),
            Do(favourites.toggle, row.id, id),
            library.summary(view, row),
        )
        for row in view.state.all(Folder)
    )
    new = Column(MenuRow(NEW_FOLDER, Go(new_folder, id), icon=Icon("plus", 20, ACCENT_INK)), pad=(16, 0))
    return Sheet(
        Say("选择收藏夹", "Choose folders"),
        new,
        *rows,
        footer=ActionBar(Button(Say("完成", "Done"), Back(), flex=1)),
        h=430,
    )


def create_folder(ctx: Context, id: int) -> None:
    if folder := favourites.create(ctx, private=ctx.get("private", False)):
        if id != NO_VIDEO:
            favourites.toggle(ctx, folder.id, id)
        ctx.back()


@bilibili.screen_with(layer=True, focus="name")
def new_folder(view: View, id: int) -> Widget:
    private = view.get("private", False)
    return NameSheet(
        view, NEW_FOLDER, Do(create_folder, id), "", SwitchRow(library.PRIVATE, private, Set("private", not private))
    )
