"""The reader: turning pages, its menu, bookmarks, the progress slider and the look of the page."""

from phoneworld.apps.weread.app import BLUE, MIST, book_of, to, weread
from phoneworld.apps.weread.coins import Paywall
from phoneworld.apps.weread.content import Book
from phoneworld.apps.weread.pages import FOOT, MARGIN, PRINT, SHADES, TOP, Leaf, Print, leaf_at, leaves
from phoneworld.apps.weread.parts import Tool
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import PAPERS, SIZES, Bookmark, Position, options, position
from phoneworld.kit import (
    DIVIDER,
    STATUS_BAR,
    Button,
    IconButton,
    Note,
    Page,
    Pager,
    Slider,
    TextAction,
    TopBar,
    selected,
)
from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import IGNORE, Back, Context, Do, Handler, Set, Swap, View
from phoneworld.ui import At, Column, Icon, Row, Spacer, Stack, Text, Widget

EDGE = 40
PROGRESS, SIZE, PAPER = Say("进度", "Progress"), Say("字号", "Type size"), Say("背景", "Paper")


def turn(ctx: Context, id: int, at: int) -> None:
    order = max((row.order for row in ctx.state.all(Position)), default=0) + 1
    if row := ctx.state.get(Position, id):
        ctx.state.update(row, at=at, order=order)
    else:
        ctx.state.add(Position(id=id, at=at, order=order))


def resume(ctx: Context, id: int) -> None:
    turn(ctx, id, position(ctx.state, id))


def jump(ctx: Context, id: int, at: int) -> None:
    """From a list of places in the book. If the reader opened that list, it returns there."""
    turn(ctx, id, at)
    if [(entry.screen, entry.args) for entry in ctx.desk.stack[-2:-1]] == [(reader, (id,))]:
        ctx.back()
    else:
        ctx.go(reader, id)


def leave(ctx: Context) -> None:
    ctx.close(reader)


def bookmarks_on(view: View, id: int, leaf: Leaf) -> list[Bookmark]:
    return [row for row in view.state.all(Bookmark, book=id) if leaf.holds(row.span[0])]


def toggle_bookmark(ctx: Context, id: int) -> None:
    leaf = leaf_at(ctx.world, book_of(ctx, id), position(ctx.state, id))
    if rows := bookmarks_on(ctx, id, leaf):
        ctx.state.delete(*rows)
    else:
        ctx.state.add(Bookmark(book=id, span=(leaf.first, leaf.last)))
    ctx.toast(Say("已删除书签", "Bookmark removed") if rows else Say("已添加书签", "Bookmark added"))


def seek(book: Book, percent: int) -> Handler:
    return Do(turn, book.id, min(book.length * percent // 100, book.length - 1))


@weread.screen_with(on_open=resume)
def reader(view: View, id: int) -> Widget:
    book, at, own = book_of(view, id), position(view.state, id), options.row(view)
    number = at // LENGTH
    pages = leaves(view.world, book, number)
    place, leaf = next(each for each in enumerate(pages) if each[1].holds(at))
    # Only this chapter is set, with one more turn at each end that leads out of it.
    before = [Do(turn, id, pages[0].first - 1)] if number else []
    after = Do(turn, id, pages[-1].last + 1) if number + 1 < book.chapters else to("finish", id)
    turns, here = [*before, *(Do(turn, id, each.first) for each in pages), after], len(before) + place
    forward = Row(w=EDGE, on_tap=turns[here + 1], label=Say("下一页", "Next page"))
    back = Row(w=EDGE, on_tap=turns[max(here - 1, 0)], label=Say("上一页", "Previous page"))
    count = say("本章 {n}/{of}", "Page {n} of {of} in chapter", n=place + 1, of=len(pages))
    foot = Row(
        Text(count, 11, GREY) if own.page_numbers else None,
        Spacer(),
        Text(f"{book.percent(at)}%", 11, GREY),
        h=FOOT,
        pad=(MARGIN, 0),
    )
    page = Stack(
        Row(flex=1, bg=SHADES[own.paper], on_tap=to("menu", id), label=Say("阅读菜单", "Reading menu")),
        At(Text(book.heading(number) if place else book.name, 11, GREY), 0, 0, MARGIN, STATUS_BAR + 8),
        None if place else At(Text(book.heading(number), 20, PRINT, True), 0, 0, MARGIN, TOP + 20),
        *(Print(view, book, leaf) if leaf.runs else [At(Paywall(view, book, number), None, 0.45)]),
        At(foot, None, 1),
        At(Row(Icon("bookmark", 28, BLUE), role="image", label=Say("书签", "Bookmark")), 1, 0, -16, STATUS_BAR)
        if bookmarks_on(view, id, leaf)
        else None,
        At(forward if own.one_hand else back, 0, None),
        At(forward, 1, None),
    )
    return Page(Pager(Say("书页", "Pages"), page, turns, here, sideways=True), bg=SHADES[own.paper])


def Panel(view: View, book: Book, panel: str) -> Widget:
    own, at = options.row(view), position(view.state, book.id)
    number = at // LENGTH

    def swatch(key: str) -> Widget:
        on = key == own.paper
        name = Text(PAPERS[key], 13, BLUE if on else SLATE, on)
        return Row(
            name,
            flex=1,
            h=44,
            justify="center",
            bg=SHADES[key],
            radius=10,
            border=BLUE if on else "#d5d8de",
            on_tap=Do(options.set, "paper", key),
            flags=selected(on),
        )

    def step(name: Say, by: int) -> Widget:
        return Button(
            name,
            Do(turn, book.id, (number + by) * LENGTH),
            "quiet",
            h=34,
            flex=1,
            enabled=0 <= number + by < book.chapters,
        )

    if panel == "paper":
        return Row(*map(swatch, PAPERS), gap=10, pad=16)
    if panel == "size":
        sizes = Slider(
            SIZE,
            SIZES,
            own.size,
            lambda size: Do(options.set, "size", size),
            icons=("format_font_size_decrease", "format_font_size_increase"),
        )
        return Column(Row(Note(SIZE), Text(str(own.size), 18, bold=True), gap=8, justify="center"), sizes, pad=(6, 12))
    return Column(
        Row(Text(f"{book.percent(at)}%", 18, bold=True), Note(book.heading(number)), gap=10, justify="center"),
        Slider(
            PROGRESS,
            range(0, 101, 5),
            book.percent(at),
            lambda percent: seek(book, percent),
            "%",
            ("chevron_left", "chevron_right"),
        ),
        Row(step(Say("上一章", "Previous chapter"), -1), step(Say("下一章", "Next chapter"), 1), gap=10, pad=(10, 0)),
        pad=(6, 12),
    )


@weread.layer
def menu(view: View, id: int) -> Widget:
    book, panel, screens = book_of(view, id), view.get("panel", ""), weread.screens
    leaf = leaf_at(view.world, book, position(view.state, id))
    marked = bool(bookmarks_on(view, id, leaf))
    name = Say("删除书签", "Remove bookmark") if marked else Say("添加书签", "Add bookmark")

    def tool(key: str, icon: str, words: Say) -> Widget:
        return Tool(
            icon,
            words,
            Set("panel", "" if panel == key else key),
            BLUE if panel == key else SLATE,
            selected(panel == key),
        )

    top = TopBar(
        IconButton("chevron_left", Say("返回", "Back"), Do(leave), size=28),
        Spacer(),
        IconButton("magnify", Say("书内搜索", "Search in book"), Swap(screens["find"], id)),
        IconButton(
            "bookmark" if marked else "bookmark_outline", name, Do(toggle_bookmark, id), BLUE if marked else PRINT
        )
        if leaf.runs or marked
        else None,
        TextAction(Say("热门划线", "Popular"), Swap(screens["popular"], id)),
        TextAction(Say("详情", "Details"), Swap(screens["book"], id)),
    )
    tools = Row(
        Tool("format_list_bulleted", Say("目录", "Contents"), Swap(screens["contents"], id)),
        Tool("note_edit_outline", Say("笔记", "Notes"), Swap(screens["notes"], id)),
        tool("progress", "ray_vertex", PROGRESS),
        tool("paper", "palette_outline", PAPER),
        tool("size", "format_size", SIZE),
        bg=MIST,
    )
    foot = Column(DIVIDER, Panel(view, book, panel) if panel else None, tools, bg=WHITE, on_tap=IGNORE)
    return Stack(
        Row(on_tap=Back(), label=Say("收起菜单", "Hide menu")),
        At(Column(top, DIVIDER, on_tap=IGNORE), None, 0),
        At(foot, None, 1),
    )
