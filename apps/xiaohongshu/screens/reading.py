"""A note, and the boards that notes are collected in."""

from collections.abc import Sequence

from phoneworld.apps.xiaohongshu.app import content, xiaohongshu
from phoneworld.apps.xiaohongshu.content import visited
from phoneworld.apps.xiaohongshu.records import Board, Collected, boards, collected, comments, followed, likes, viewed
from phoneworld.apps.xiaohongshu.screens import feed, people
from phoneworld.features import NameSheet
from phoneworld.formats import counted, days_ago
from phoneworld.kit import (
    CHEVRON,
    DIVIDER,
    ActionBar,
    Avatar,
    BackButton,
    Cover,
    IconButton,
    Link,
    MenuRow,
    Note,
    Page,
    Sheet,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, PAPER, WHITE
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, DeepLink, Do, Go, Handler, Share, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget, Wrap
from phoneworld.world import HOME_CITY, Place

LINK_BLUE = "#2b5a96"
CLOSED = Say("作者已关闭评论", "The author has turned off comments")
NEW_BOARD = Say("新建专辑", "New board")


def Body(title: Words, body: Words, topics: Sequence[int], place: Place | None, foot: Words) -> Widget:
    tags = Wrap(*(Row(Text(feed.hashtag(id), 14, LINK_BLUE), on_tap=Go(feed.topic, id)) for id in topics), gap=8)
    pin = None
    if place:
        words = Column(Text(place.name, 13, bold=True), Note(place.address), flex=1)
        pin = Row(
            Icon("map_marker", 20, ACCENT_INK),
            words,
            CHEVRON,
            gap=8,
            pad=8,
            bg=PAPER,
            radius=8,
            on_tap=DeepLink("amap", "place", place.id),
        )
    return Column(
        Text(title, 17, bold=True, lines=3),
        Text(body, 14, lines=20),
        tags,
        pin,
        Note(foot),
        DIVIDER,
        gap=8,
        pad=(14, 12, 14, 0),
    )


@xiaohongshu.screen_with(on_open=viewed.visit)
def note(view: View, id: int) -> Widget:
    story = content(view).notes[id]
    author, kept = content(view).authors[story.author], view.state.find(Collected, note=id)
    who = Row(
        Avatar(author.avatar, 32, of=author.name),
        Text(author.name, 14),
        flex=1,
        gap=8,
        on_tap=Go(people.author, author.id),
    )
    share = IconButton("share_outline", Say("分享", "Share"), Share(story.title, Go(note, id)), size=24)
    body = Body(
        story.title, story.body, story.topics, visited(view.world, story), join(days_ago(story.days), HOME_CITY)
    )
    thread = None if story.closed else comments.Thread(view, id)
    filing = None
    if kept:
        filed = view.state.get(Board, kept.board)
        status = Text(join(Say("已收藏", "Collected"), filed.name if filed else ""), 13, flex=1)
        filing = Row(
            status, Link(Say("加入专辑", "Add to board"), Go(choose_board, id), ACCENT_INK, 13), pad=(14, 3), bg=PAPER
        )
    star = collected.Count(view, id, story.saves, "star", 24, label=Say("收藏", "Collect"))
    pill = Text(CLOSED, 12, GREY, lines=2, flex=1) if story.closed else comments.Pill(id)
    return Page(
        TopBar(BackButton(), who, followed.FollowButton(view, author.id), share),
        List(Cover(story.picture, id * 3, None, 270, 0, story.caption), body, thread),
        filing,
        ActionBar(pill, likes.Count(view, id, story.likes, size=24), star),
        bg=WHITE,
    )


def file_note(ctx: Context, board_id: int, id: int) -> None:
    for kept in ctx.state.all(Collected, note=id):
        ctx.state.update(kept, board=board_id)
    ctx.close()


def BoardRow(view: View, row: Board, on_tap: Handler) -> Widget:
    kept = boards.contents(view, row.id)
    face = Cover(content(view).notes[kept[0]].picture if kept else "📁", row.id, 44, 44)
    size = Say(f"{len(kept)}篇笔记", counted(len(kept), "note"))
    words = Column(Text(row.name, 15), Note(size), flex=1)
    return Row(face, words, CHEVRON, gap=10, pad=(16, 7), bg=WHITE, on_tap=on_tap)


def NewBoardRow(note_id: int) -> Widget:
    return Column(MenuRow(NEW_BOARD, Go(new_board, note_id), icon=Icon("plus", 22, ACCENT_INK)), pad=(16, 0), bg=WHITE)


@xiaohongshu.layer
def choose_board(view: View, id: int) -> Widget:
    rows = (BoardRow(view, row, Do(file_note, row.id, id)) for row in view.state.all(Board))
    return Sheet(Say("加入专辑", "Add to board"), NewBoardRow(id), *rows, h=360)


def create_board(ctx: Context, note_id: int) -> None:
    if row := boards.create(ctx):
        file_note(ctx, row.id, note_id)


@xiaohongshu.screen_with(layer=True, focus="name")
def new_board(view: View, note_id: int) -> Widget:
    return NameSheet(view, NEW_BOARD, Do(create_board, note_id))


@xiaohongshu.screen
def board(view: View, id: int) -> Widget:
    return Page(TitleBar(view.state.row(Board, id).name), List(feed.CardsOf(view, boards.contents(view, id))))
