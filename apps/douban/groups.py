"""Groups and their discussions. Anyone may read and reply, but only members start one."""

from phoneworld.apps.douban.app import LEAF, douban, library
from phoneworld.apps.douban.content import Group, Topic
from phoneworld.apps.douban.parts import DELETE, Header, joined, tabs
from phoneworld.apps.douban.records import Post
from phoneworld.apps.douban.words import GROUPS
from phoneworld.describing import name_subjects
from phoneworld.features import Comments, Selector, Sort
from phoneworld.formats import days_ago, large_count
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Button,
    Dialog,
    Empty,
    Field,
    Floating,
    IconButton,
    Note,
    Page,
    Picture,
    Tabs,
    TextAction,
    TextArea,
    TitleBar,
)
from phoneworld.kit.colors import ACCENT_WASH, GREY, PAPER, RED, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Share, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

comments = Comments(
    douban, lambda world, id: library(world).replies(id), lambda world, id: library(world).topic(id).name, "thumb_up"
)
order: Selector[Topic] = Selector(
    douban,
    "topics",
    {"new": Sort(Say("最新", "Latest")), "hot": Sort(Say("热门", "Most replies"), lambda it: -it.replies)},
)
name_subjects(douban.id, {"post": lambda world, id: GROUPS[id]})


def closed_notice(own: Group) -> Say:
    return say("{it}已暂停接受新成员", "{it} is closed to new members", it=own.name)


def flip_membership(ctx: Context, id: int) -> None:
    own, member = library(ctx).groups[id], joined.has(ctx, id)
    if own.closed and not member:
        ctx.toast(closed_notice(own))
        return
    joined.toggle(ctx, id)
    ctx.close()
    ctx.toast(Say("已退出小组", "You left the group") if member else Say("已加入小组", "You joined the group"))


def start_post(ctx: Context, id: int) -> None:
    if joined.has(ctx, id):
        ctx.go(write_post, id)
    else:
        ctx.toast(Say("加入小组后才能发帖", "Join the group to post"))


def publish(ctx: Context, id: int) -> None:
    title, text = ctx.get("title", "").strip(), ctx.get("text", "").strip()
    if not (title and text):
        ctx.toast(Say("请填写标题和正文", "Write a title and a text"))
        return
    ctx.state.add(Post(group=id, title=title, text=text))
    ctx.log("post", id)
    ctx.back()
    ctx.toast(Say("已发布", "Posted"))


def delete_post(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Post, id=id))
    ctx.back()


def _members(view: View, own: Group) -> Say:
    return say("{n}位成员", "{n} members", n=large_count(own.members + joined.has(view, own.id)))


def GroupRow(view: View, own: Group) -> Widget:
    words = Column(Text(own.name, 15, bold=True), Note(_members(view, own)), flex=1, gap=3)
    state = Note(Say("已加入", "Joined"), color=LEAF) if joined.has(view, own.id) else None
    return Row(
        Picture(own.emoji, "#d9ecd4", 48, key=own.id),
        words,
        state,
        gap=12,
        pad=(14, 8),
        bg=WHITE,
        on_tap=Go(group, own.id),
    )


def TopicRow(view: View, own: Topic) -> Widget:
    replies = own.replies + len(comments.rows(view, own.id))
    count = Column(Icon("comment", 17, "#f0b45a"), Text(str(replies), 11.5, SLATE), w=30, align="center")
    words = Column(
        Text(own.name, 15, lines=2), Note(join(GROUPS[own.group], own.author, days_ago(own.days))), flex=1, gap=4
    )
    return Row(count, words, gap=10, pad=(12, 11), bg=WHITE, on_tap=Go(topic, own.id))


def _OwnPost(own: Post) -> Widget:
    head = Row(
        Text(own.title, 15, bold=True, lines=2, flex=1), TextAction(DELETE, Go(confirm_delete_post, own.id), RED)
    )
    return Column(
        head,
        Text(own.text, 13.5, SLATE, lines=12),
        Note(join(Say("我的帖子", "My post"), GROUPS[own.group])),
        gap=4,
        pad=(14, 8),
        bg=WHITE,
    )


@douban.screen
def groups(view: View) -> Widget:
    content, tab = library(view), view.get("tab", "mine")
    mine = [content.groups[id] for id in joined.subjects(view)]
    listed = Lazy(mine if tab == "mine" else content.groups, lambda own: GroupRow(view, own))
    rows: list[Widget | Lazy] = [listed]
    if tab == "mine":
        latest = sorted((it for own in mine for it in content.topics(own.id)), key=lambda it: it.days)
        rows += [Header(Say("最新讨论", "Latest discussions")), Lazy(latest, lambda it: TopicRow(view, it))]
    names = [("mine", Say("我的小组", "My groups")), ("all", Say("发现小组", "Find groups"))]
    find = IconButton("magnify", Say("搜索", "Search"), Go(douban.screens["search"], ""))
    top = TitleBar(Say("小组", "Groups"), find, back=False)
    return Page(top, Tabs("tab", names, tab), List(*rows, key=tab, bg=WHITE), tabs.Bar(view), bg=WHITE)


@douban.screen
def group(view: View, id: int) -> Widget:
    own, member = library(view).groups[id], joined.has(view, id)
    button = (
        Button(Say("退出", "Leave"), Go(confirm_leave, id), "quiet", h=32)
        if member
        else Button(Say("加入", "Join"), Do(flip_membership, id), h=32)
    )
    words = Column(Text(own.name, 18, bold=True, lines=2), Note(_members(view, own)), flex=1, gap=4)
    notice = closed_notice(own) if own.closed else Say("友善交流，禁止广告", "Be kind, and post no adverts")
    rows = List(
        Column(
            Row(Picture(own.emoji, "#d9ecd4", 60, key=id), words, button, gap=12),
            Note(notice, 2, SLATE),
            gap=10,
            pad=14,
            bg=ACCENT_WASH,
        ),
        order.Tabs(view),
        Lazy(view.state.all(Post, group=id)[::-1], _OwnPost),
        Lazy(order.apply(view, library(view).topics(id)), lambda it: TopicRow(view, it)),
        Spacer(90),
        bg=WHITE,
    )
    page = Page(TitleBar(Say("小组", "Group"), bg=ACCENT_WASH), rows, bg=WHITE)
    return Floating(page, "pencil", Say("发帖", "New post"), Do(start_post, id))


@douban.screen
def topic(view: View, id: int) -> Widget:
    own = library(view).topic(id)
    who = Row(Avatar("🐱", 30, of=own.author), Text(own.author, 13, flex=1), Note(days_ago(own.days)), gap=8)
    body = Column(Text(own.name, 20, bold=True, lines=3), who, Text(own.text, 15, lines=8), gap=12, pad=14)
    share = IconButton("share_variant_outline", Say("分享", "Share"), Share(view.tr(own.name), Go(topic, id)), GREY)
    rows = List(body, GroupRow(view, library(view).groups[own.group]), comments.Thread(view, id), bg=WHITE)
    return Page(TitleBar(Say("讨论", "Discussion"), share), rows, ActionBar(comments.Pill(id)), bg=WHITE)


@douban.screen
def write_post(view: View, id: int) -> Widget:
    title = Row(Field(view, "title", Say("标题", "Title"), limit=50, size=16, h=44), pad=(10, 0), bg=PAPER, radius=8)
    form = Column(Note(GROUPS[id]), title, TextArea(view, "text", Say("正文", "Text")), gap=10, pad=14)
    send = ActionBar(Button(Say("发布", "Post"), Do(publish, id), flex=1))
    return Page(TitleBar(Say("发帖", "New post")), List(form, bg=WHITE), send, bg=WHITE)


@douban.screen
def my_posts(view: View) -> Widget:
    rows = view.state.all(Post)[::-1]
    return Page(
        TitleBar(Say("我的帖子", "My posts")),
        List(Lazy(rows, _OwnPost) if rows else Empty(Say("还没有发过帖", "No posts yet"))),
    )


@douban.layer
def confirm_leave(view: View, id: int) -> Widget:
    return Dialog(Say("退出小组？", "Leave this group?"), GROUPS[id], Say("退出", "Leave"), Do(flip_membership, id))


@douban.layer
def confirm_delete_post(view: View, id: int) -> Widget:
    return Dialog(
        Say("删除帖子？", "Delete this post?"),
        Say("删除后无法恢复。", "This cannot be undone."),
        DELETE,
        Do(delete_post, id),
    )
