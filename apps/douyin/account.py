"""The owner's page, lists, collections and settings."""

from phoneworld.apps.douyin.app import NIGHT, douyin
from phoneworld.apps.douyin.creators import UNBLOCK, Banner
from phoneworld.apps.douyin.feed import new_collection
from phoneworld.apps.douyin.inbox import fans, fans_of
from phoneworld.apps.douyin.parts import (
    NOTHING,
    Count,
    CreatorRow,
    SoundRow,
    Thumb,
    Tool,
    VideoRow,
    Wall,
    blocked,
    creators,
    folders,
    follows,
    hidden,
    history,
    later,
    liked,
    marked,
    privacy,
    profile,
    saved,
    saved_series,
    saved_sounds,
    tabs,
    videos,
)
from phoneworld.apps.douyin.publishing import Clip, post
from phoneworld.apps.douyin.records import AUDIENCES, RIGHTS, SWITCHES, Collection, Post
from phoneworld.features import Marks
from phoneworld.kit import (
    STATUS_BAR,
    ActionBar,
    Avatar,
    Button,
    Chips,
    Dialog,
    Empty,
    FormRow,
    Group,
    IconButton,
    Input,
    LazyGrid,
    MenuRow,
    Page,
    Sheet,
    Tabs,
    TextAction,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.kit.material import DELETE, SAVE, GonePage
from phoneworld.language import Say, Words
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import reference

LATER, HISTORY, EDIT = Say("稍后再看", "Watch later"), Say("观看历史", "History"), Say("编辑资料", "Edit profile")
PRIVACY, BLOCKED, HIDDEN = (
    Say("隐私设置", "Privacy"),
    Say("黑名单", "Blocked users"),
    Say("不感兴趣的视频", "Not interested"),
)
REMOVE = Say("移除", "Remove")
_TABS = [("posts", Say("作品", "Posts")), ("saved", Say("收藏", "Saved")), ("liked", Say("喜欢", "Liked"))]
_SHELVES = [
    ("videos", Say("视频", "Videos")),
    ("collections", Say("收藏夹", "Collections")),
    ("sounds", Say("音乐", "Sounds")),
    ("series", Say("合集", "Series")),
]


def _post_cell(own: Post) -> Widget:
    icon = {"all": "earth", "friends": "account_multiple", "me": "lock"}[own.audience]
    return Thumb(Clip(own.clip, None, 156), own.caption, icon, AUDIENCES[own.audience], Go(post, own.id))


def _shelf(view: View, shelf: str) -> list[Lazy | Widget]:
    if shelf == "videos":
        return [Wall(marked(view, saved))]
    if shelf == "sounds":
        return [SoundRow(id) for id in saved_sounds.subjects(view)]
    if shelf == "series":
        owners = (creators.get(view, id) for id in saved_series.subjects(view))
        return [Group(*(MenuRow(it.series, Go(douyin.screens["series"], it.id), it.name) for it in owners))]
    rows = (
        MenuRow(
            it.name, Go(collection, it.id), str(len(folders.contents(view, it.id))), Icon("folder_outline", 22, INK)
        )
        for it in view.state.all(Collection)
    )
    return [
        Group(MenuRow(Say("新建收藏夹", "New collection"), Go(new_collection, ()), icon=Icon("plus", 22, INK)), *rows)
    ]


@douyin.screen_with(dark=True)
def me(view: View) -> Widget:
    own, tab, shelf = profile.row(view), view.get("tab", "posts"), view.get("shelf", "videos")
    counts = Row(
        Count(str(len(follows.rows(view))), Say("关注", "Following"), Go(following)),
        Count(str(len(fans_of(view))), Say("粉丝", "Followers"), Go(fans)),
        gap=18,
    )
    tools = Row(
        Tool("clock_outline", LATER, Go(watch_later)),
        Tool("history", HISTORY, Go(watched)),
        Tool("pencil_outline", EDIT, Go(edit_profile)),
        Tool("shield_lock_outline", PRIVACY, Go(settings)),
    )
    body: list[Lazy | Widget]
    if tab == "saved":
        body = [Column(Chips("shelf", _SHELVES, shelf), pad=(12, 8)), *_shelf(view, shelf)]
    else:
        body = [Wall(marked(view, liked)) if tab == "liked" else LazyGrid(view.state.all(Post)[::-1], _post_cell, 3, 2)]
    banner = Banner(Avatar("🐱", 84, of=view.world.seed), own.name, reference(view.world, "douyin", 0))
    about = Column(counts, Text(own.bio, 13.5, lines=2), pad=(16, 6))
    top = Row(h=STATUS_BAR + 12, bg=NIGHT)
    return Page(top, List(banner, about, tools, Tabs("tab", _TABS, tab), *body), tabs.Bar(view), bg=WHITE)


@douyin.screen
def following(view: View) -> Widget:
    shown = [creators.get(view, id) for id in follows.subjects(view)]
    return Page(TitleBar(Say("我的关注", "Following")), List(creators.Rows(view, shown)), bg=WHITE)


def _removable(view: View, title: Words, marks: Marks) -> Widget:
    shown = marked(view, marks)
    rows = Lazy(shown, lambda it: VideoRow(it, shown, end=IconButton("close", REMOVE, Do(marks.remove, it.id), GREY)))
    return Page(TitleBar(title), List(rows if shown else Empty(NOTHING, "🎬")), bg=WHITE)


@douyin.screen
def watch_later(view: View) -> Widget:
    return _removable(view, LATER, later)


@douyin.screen
def not_interested(view: View) -> Widget:
    return _removable(view, HIDDEN, hidden)


@douyin.screen
def watched(view: View) -> Widget:
    top = TitleBar(HISTORY, TextAction(Say("清空", "Clear"), Do(history.clear)))
    return Page(top, List(Wall(marked(view, history))), bg=WHITE)


@douyin.screen
def collection(view: View, id: int) -> Widget:
    if (own := view.state.get(Collection, id)) is None:
        return GonePage()
    shown = [videos.get(view, video) for video in folders.contents(view, id)]
    rows = Lazy(
        shown, lambda it: VideoRow(it, shown, end=IconButton("close", REMOVE, Do(folders.toggle, id, it.id), GREY))
    )
    top = TitleBar(own.name, TextAction(DELETE, Go(confirm_discard, id)))
    return Page(top, List(rows if shown else Empty(NOTHING, "📁")), bg=WHITE)


def discard(ctx: Context, id: int) -> None:
    folders.remove(ctx, id)
    ctx.close(collection)


@douyin.layer
def confirm_discard(view: View, id: int) -> Widget:
    return Dialog(Say("删除这个收藏夹？", "Delete this collection?"), "", DELETE, Do(discard, id))


def _inputs(view: View) -> list[Input]:
    own = profile.row(view)
    return [
        Input("name", Say("名字", "Name"), Say("你的名字", "Your name"), own.name, limit=24),
        Input("bio", Say("简介", "Bio"), Say("介绍一下自己", "About you"), own.bio, required=False, limit=80),
    ]


def save_profile(ctx: Context) -> None:
    if typed := submitted(ctx, _inputs(ctx)):
        ctx.state.update(profile.row(ctx), **typed)
        ctx.back()


@douyin.screen
def edit_profile(view: View) -> Widget:
    face = Row(Avatar("🐱", 92, of=view.world.seed), pad=20, justify="center")
    form = Group(*(FormRow(view, field) for field in _inputs(view)))
    return Page(TitleBar(EDIT), List(face, form), ActionBar(Button(SAVE, Do(save_profile), flex=1)))


@douyin.screen
def settings(view: View) -> Widget:
    row = privacy.row(view)
    rights = (MenuRow(name, Go(choose_right, field), AUDIENCES[getattr(row, field)]) for field, name in RIGHTS.items())
    flips = view.world.shuffled([privacy.Switch(view, field) for field in SWITCHES], "douyin.privacy")
    lists = Group(MenuRow(BLOCKED, Go(blocked_users)), MenuRow(HIDDEN, Go(not_interested)))
    return Page(TitleBar(PRIVACY), List(Group(*rights), Group(*flips), lists))


@douyin.layer
def choose_right(view: View, field: str) -> Widget:
    return Sheet(RIGHTS[field], *privacy.Choices(view, field, AUDIENCES.items()))


@douyin.screen
def blocked_users(view: View) -> Widget:
    rows = [
        CreatorRow(view, creators.get(view, id), Button(UNBLOCK, Do(blocked.remove, id), "quiet", h=28))
        for id in blocked.subjects(view)
    ]
    return Page(TitleBar(BLOCKED), List(*rows or [Empty(NOTHING, "🚫")]), bg=WHITE)
