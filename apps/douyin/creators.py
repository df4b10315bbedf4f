"""A creator's page and series."""

from phoneworld.apps.douyin.app import MIST, NIGHT, douyin, library
from phoneworld.apps.douyin.content import EPISODES, WORKS
from phoneworld.apps.douyin.discover import Header, SaveButton
from phoneworld.apps.douyin.parts import Count, Face, Still, VideoRow, Wall, blocked, creators, follows, saved_series
from phoneworld.formats import large_count
from phoneworld.kit import Button, Dialog, Empty, MenuRow, Page, Tabs, TextAction, TitleBar
from phoneworld.kit.colors import INK, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Gradient, Icon, List, Row, Text, Widget

BLOCK, UNBLOCK = Say("拉黑", "Block"), Say("解除拉黑", "Unblock")


def Banner(face: Widget, name: Words, handle: str) -> Widget:
    number = Text(say("抖音号：{id}", "Douyin ID: {id}", id=handle), 12, MIST)
    words = Column(Text(name, 20, WHITE, True, lines=2), number, flex=1, gap=5)
    return Row(face, words, gap=14, pad=(16, 6, 16, 20), bg=Gradient(NIGHT, "#45395c"))


@douyin.screen_with(dark=True)
def creator(view: View, id: int) -> Widget:
    own, works, order = creators.get(view, id), library(view).works(id), view.get("order", "new")
    banner = Banner(Face(own, 84), own.name, own.handle)
    if blocked.has(view, id):
        notice = Empty(
            Say("你已拉黑该用户", "You have blocked this user"), "🚫", Button(UNBLOCK, Do(blocked.remove, id))
        )
        return Page(TitleBar("", bg=NIGHT, ink=WHITE), List(banner, notice), bg=WHITE)
    counts = Row(
        Count(large_count(sum(video.likes for video in works)), Say("获赞", "Likes")),
        Count(large_count(own.fans + follows.has(view, id)), Say("粉丝", "Followers")),
        Count(str(WORKS), Say("作品", "Videos")),
        gap=16,
    )
    link = MenuRow(
        say("合集 · {it}", "Series · {it}", it=own.series), Go(series, id), icon=Icon("layers_outline", 20, INK)
    )
    about = Column(
        counts, Text(own.bio, 13.5, lines=2), follows.FollowButton(view, id, 38), link, gap=8, pad=(16, 8, 16, 0)
    )
    orders = Tabs("order", [("new", Say("最新", "Latest")), ("hot", Say("最热", "Popular"))], order)
    wall = Wall(works if order == "new" else sorted(works, key=lambda video: -video.likes))
    top = TitleBar("", TextAction(BLOCK, Go(confirm_block, id), WHITE), bg=NIGHT, ink=WHITE)
    return Page(top, List(banner, about, orders, wall), bg=WHITE)


def block(ctx: Context, id: int) -> None:
    blocked.add(ctx, id)
    follows.remove(ctx, id)
    ctx.back()


@douyin.layer
def confirm_block(view: View, id: int) -> Widget:
    title = say("拉黑{it}？", "Block {it}?", it=creators.get(view, id).name)
    return Dialog(
        title,
        Say("将取消关注，并不再推荐其作品", "You will unfollow them, and their videos will leave your feeds"),
        BLOCK,
        Do(block, id),
    )


@douyin.screen
def series(view: View, id: int) -> Widget:
    own, shown = creators.get(view, id), library(view).episodes(id)
    note = say("{who} · 更新至第{n}集", "{who} · {n} episodes", who=own.name, n=EPISODES)
    header = Header(
        Still(shown[0], 92, 92, 8), own.series, note, SaveButton(view, saved_series, id, Say("收藏合集", "Save series"))
    )
    rows = (VideoRow(video, shown, say("第{n}集", "Ep. {n}", n=video.episode)) for video in shown)
    return Page(TitleBar(Say("合集", "Series")), List(header, *rows), bg=WHITE)
