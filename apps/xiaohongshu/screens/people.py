"""Profiles, follows and private messages."""

from phoneworld.apps.xiaohongshu.app import content, xiaohongshu
from phoneworld.apps.xiaohongshu.records import (
    NOTHING,
    Board,
    Letter,
    Post,
    Profile,
    chats,
    collected,
    followed,
    likes,
    viewed,
)
from phoneworld.apps.xiaohongshu.screens import feed, reading, writing
from phoneworld.features.creators import FANS, FOLLOWING, CreatorRow, fans_of
from phoneworld.formats import large_count
from phoneworld.kit import (
    STATUS_BAR,
    Avatar,
    Button,
    Conversation,
    Figure,
    FormRow,
    Glyph,
    Group,
    IconButton,
    Input,
    Note,
    Page,
    Shortcut,
    Tabs,
    TextAction,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import ACCENT_INK, FAINT, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Share, View
from phoneworld.ui import Column, Gradient, Lazy, List, Row, Spacer, Text, Widget

DUSK = Gradient("#5d5470", "#3a3545")


def Header(avatar: Widget, name: Words, number: int, bio: Words, *foot: Widget) -> Widget:
    who = Column(Text(name, 19, WHITE, True), Text(say("小红书号：{n}", "ID: {n}", n=number), 11, FAINT), flex=1, gap=3)
    return Column(
        Row(avatar, who, gap=14),
        Text(bio, 13, WHITE, lines=3),
        Row(*foot, gap=6),
        gap=10,
        pad=(14, 4, 14, 12),
        bg=DUSK,
    )


@xiaohongshu.screen_with(dark=True)
def author(view: View, id: int) -> Widget:
    who, notes = content(view).authors[id], [note for note in content(view).notes if note.author == id]
    figures = (
        Figure(fans_of(view, followed, who), FANS, ink=WHITE),
        Figure(large_count(sum(n.likes for n in notes)), Say("获赞", "Likes"), ink=WHITE),
    )
    write = IconButton("message_outline", Say("私信", "Message"), chats.open(id), WHITE)
    header = Header(
        Avatar(who.avatar, 72, of=who.name),
        who.name,
        52_000_000 + who.fans * 613,
        who.bio,
        *figures,
        Spacer(),
        followed.FollowButton(view, id),
        write,
    )
    share = IconButton("share_outline", Say("分享", "Share"), Share(who.name, Go(author, id)), WHITE)
    return Page(TitleBar("", share, bg=DUSK.start, ink=WHITE), List(header, feed.Cards(view, notes)))


@xiaohongshu.screen_with(dark=True)
def me(view: View) -> Widget:
    profile, tab = view.state.row(Profile), view.get("tab", "notes")
    header = Header(
        Avatar("🐱", 72, of=view.world.seed),
        profile.name,
        int(view.world.owner.phone[-8:]),
        profile.bio,
        Figure(str(len(followed.subjects(view))), FOLLOWING, Go(follows), WHITE),
        Figure(str(len(view.state.all(Post, draft=True))), writing.DRAFTS, Go(writing.drafts), WHITE),
        Spacer(),
        Button(Say("编辑资料", "Edit profile"), Go(edit_profile), "quiet", h=28),
    )
    names = (
        ("notes", Say("笔记", "Notes")),
        ("collected", Say("收藏", "Collected")),
        ("boards", Say("专辑", "Boards")),
        ("liked", Say("赞过", "Liked")),
    )
    rows: list[Widget | Lazy]
    if tab == "notes":
        rows = [writing.OwnCards(view, False)]
    elif tab == "boards":
        rows = [
            reading.NewBoardRow(NOTHING),
            *(reading.BoardRow(view, row, Go(reading.board, row.id)) for row in view.state.all(Board)),
        ]
    elif tab == "liked":
        rows = [feed.CardsOf(view, likes.subjects(view))]
    else:
        rows = [feed.CardsOf(view, collected.subjects(view))]
    return Page(
        Row(h=STATUS_BAR + 10, bg=DUSK.start),
        header,
        Tabs("tab", names, tab),
        List(*rows, key=tab),
        feed.main_tabs.Bar(view),
    )


def _inputs(view: View) -> list[Input]:
    profile = view.state.row(Profile)
    return [
        Input("name", Say("名字", "Name"), Say("你的名字", "Your name"), profile.name, limit=24),
        Input("bio", Say("简介", "Bio"), Say("介绍一下自己", "About you"), profile.bio, required=False, limit=100),
    ]


def save_profile(ctx: Context) -> None:
    if typed := submitted(ctx, _inputs(ctx)):
        ctx.state.update(ctx.state.row(Profile), **typed)
        ctx.back()


@xiaohongshu.screen
def edit_profile(view: View) -> Widget:
    form = Group(*(FormRow(view, input) for input in _inputs(view)))
    save = TextAction(Say("保存", "Save"), Do(save_profile), ACCENT_INK)
    return Page(
        TitleBar(Say("编辑资料", "Edit profile"), save),
        List(Row(Avatar("🐱", 88, of=view.world.seed), pad=20, justify="center"), form),
    )


@xiaohongshu.screen
def follows(view: View) -> Widget:
    rows = (CreatorRow(view, followed, content(view).authors[id], Go(author, id)) for id in followed.subjects(view))
    return Page(TitleBar(FOLLOWING), List(*rows), bg=WHITE)


@xiaohongshu.screen
def history(view: View) -> Widget:
    return Page(
        TitleBar(Say("浏览记录", "History")),
        List(feed.CardsOf(view, viewed.subjects(view))),
    )


@xiaohongshu.screen
def inbox(view: View) -> Widget:
    def row(id: int, last: Letter) -> Widget:
        who = content(view).authors[id]
        return Row(
            Avatar(who.avatar, 46, of=who.name),
            Column(Text(who.name, 15), Note(last.text), flex=1, gap=2),
            gap=12,
            pad=(14, 9),
            on_tap=chats.open(id),
        )

    shortcuts = Row(
        Shortcut(Glyph("account", "#3d8bff", 46), FOLLOWING, Go(follows)),
        Shortcut(Glyph("history", "#ff5c6c", 46), Say("浏览记录", "History"), Go(history)),
        Shortcut(Glyph("file_edit", "#2ecc8f", 46), writing.DRAFTS, Go(writing.drafts)),
        pad=8,
    )
    latest = chats.latest(view)
    return Page(
        TitleBar(Say("消息", "Inbox"), back=False),
        List(shortcuts, *(row(*last) for last in reversed(latest.items()))),
        feed.main_tabs.Bar(view),
        bg=WHITE,
    )


@xiaohongshu.screen
def chat(view: View, id: int) -> Widget:
    who = content(view).authors[id]
    bubbles = list(chats.Bubbles(view, id, Avatar(who.avatar, of=who.name), Avatar("🐱", of=view.world.seed)))
    return Page(TitleBar(who.name), Conversation(bubbles), chats.Composer(view, id))
