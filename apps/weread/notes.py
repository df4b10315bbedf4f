"""Highlights and thoughts: making them on a page, and the lists of them."""

from phoneworld.apps.weread.app import BLUE, MIST, book_of, library, to, weread
from phoneworld.apps.weread.pages import INKS, MARGIN, TOP, WASHES, Underline, leaf_at, line_height
from phoneworld.apps.weread.parts import DELETE, Block, BookRow, Plain, Tool
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.reading import jump
from phoneworld.apps.weread.records import COLORS, STYLES, Bookmark, Highlight, Thought, options
from phoneworld.kit import (
    ActionBar,
    Button,
    Dialog,
    Empty,
    IconButton,
    Note,
    Page,
    SwitchRow,
    Tabs,
    TextArea,
    TitleBar,
    selected,
)
from phoneworld.kit.colors import GREY, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Set, Share, Swap, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Stack, Text, Widget

NEW = -1
Entry = Highlight | Thought | Bookmark
TABLES: dict[str, type[Entry]] = {"highlight": Highlight, "thought": Thought, "bookmark": Bookmark}
KINDS = {
    "highlight": Say("划线", "Highlights"),
    "thought": Say("想法", "Thoughts"),
    "bookmark": Say("书签", "Bookmarks"),
}
PRIVATE, _DARK = Say("仅自己可见", "Only me"), "#33363c"


def toggle_highlight(ctx: Context, id: int, at: int) -> None:
    if row := ctx.state.find(Highlight, book=id, at=at):
        ctx.state.delete(row)
        ctx.close()
    else:
        ctx.state.add(Highlight(book=id, at=at))


def restyle(ctx: Context, id: int, at: int, field: str, value: str) -> None:
    if row := ctx.state.find(Highlight, book=id, at=at):
        ctx.state.update(row, **{field: value})


def copy(ctx: Context, id: int, at: int) -> None:
    ctx.copy(ctx.tr(book_of(ctx, id).sentence(at)))
    ctx.close()
    ctx.toast(Say("已复制", "Copied"))


def Pens(mark: Highlight) -> Widget:
    def style(key: str) -> Widget:
        on = key == mark.style
        ink = INKS[mark.color] if on else "#d0d3d9"
        rule = Row(w=22, h=5, bg=ink) if key == "marker" else Underline(key, ink, 22)
        return Column(
            Text(STYLES[key], 11, ink, on),
            rule,
            w=48,
            h=42,
            gap=3,
            align="center",
            justify="center",
            on_tap=Do(restyle, mark.book, mark.at, "style", key),
            flags=selected(on),
        )

    def color(key: str) -> Widget:
        on = key == mark.color
        dot = Row(Icon("check", 15, WHITE) if on else None, w=22, h=22, radius=11, bg=INKS[key], justify="center")
        return Row(
            dot,
            flex=1,
            h=42,
            justify="center",
            on_tap=Do(restyle, mark.book, mark.at, "color", key),
            label=COLORS[key],
            flags=selected(on),
        )

    return Row(*map(style, STYLES), *map(color, COLORS), pad=(6, 0))


@weread.layer
def selection(view: View, id: int, at: int) -> Widget:
    book, mark, tall = (
        book_of(view, id),
        view.state.find(Highlight, book=id, at=at),
        line_height(options.row(view).size),
    )
    runs = [run for run in leaf_at(view.world, book, at).runs if run.sentence == at % LENGTH]
    tint = [At(Row(w=run.w, h=tall, bg="#1b88ee24"), 0, 0, MARGIN + run.x, TOP + run.line * tall) for run in runs]
    tools = Row(
        Tool("content_copy", Say("复制", "Copy"), Do(copy, id, at), WHITE),
        Tool(
            "eraser" if mark else "marker",
            Say("删除划线", "Unhighlight") if mark else Say("划线", "Highlight"),
            Do(toggle_highlight, id, at),
            WHITE,
        ),
        Tool("comment_edit_outline", Say("写想法", "Add thought"), Swap(write_thought, id, at, NEW), WHITE),
        Tool(
            "share_variant_outline",
            Say("分享", "Share"),
            Share(join(book.sentence(at), book.name, by=" — "), to("book", id)),
            WHITE,
        ),
    )
    thoughts = (
        Row(
            Icon("comment_text_outline", 15, WHITE),
            Text(row.text, 13, WHITE, flex=1),
            gap=8,
            pad=(14, 8),
            on_tap=Swap(write_thought, id, at, row.id),
        )
        for row in view.state.all(Thought, book=id, at=at)[-2:]
    )
    card = Column(tools, Pens(mark) if mark else None, *thoughts, w=324, pad=(0, 2), bg=_DARK, radius=10, on_tap=IGNORE)
    # It lies on the roomier side of the sentence, and leaves space for the row of pens.
    top, bottom = (TOP + runs[0].line * tall, TOP + (runs[-1].line + 1) * tall) if runs else (TOP, TOP)
    height = view.world.screen[1]
    placed = At(card, 0.5, 0, 0, bottom + 6) if top < height / 2 else At(card, 0.5, 1, 0, top - height + 8)
    return Stack(Row(on_tap=Back(), label=Say("取消选择", "Clear selection")), *tint, placed)


def save_thought(ctx: Context, id: int, at: int, thought: int) -> None:
    row = ctx.state.get(Thought, thought)
    text, private = ctx.get("text", row.text if row else "").strip(), ctx.get("private", bool(row and row.private))
    if not text:
        ctx.toast(Say("请先写下想法", "Write something first"))
        return
    if row:
        ctx.state.update(row, text=text, private=private)
    else:
        ctx.state.add(Thought(book=id, at=at, text=text, private=private))
    ctx.back()
    ctx.toast(Say("想法已保存", "Thought saved"))


def Quote(words: Words) -> Widget:
    return Row(Row(w=3, bg="#d5d8de"), Text(words, 13, GREY, lines=4, flex=1), gap=8, align="stretch")


@weread.screen_with(focus="text")
def write_thought(view: View, id: int, at: int, thought: int) -> Widget:
    row = view.state.get(Thought, thought)
    private = view.get("private", bool(row and row.private))
    form = Column(
        Quote(book_of(view, id).sentence(at)),
        TextArea(view, "text", Say("这一刻的想法…", "What does it make you think?"), row.text if row else ""),
        SwitchRow(PRIVATE, private, Set("private", not private)),
        gap=12,
        pad=(18, 8),
    )
    save = Button(Say("保存", "Save") if row else Say("发表", "Post"), Do(save_thought, id, at, thought), flex=1)
    return Page(TitleBar(Say("写想法", "Thought")), List(form), ActionBar(save), bg=WHITE)


def delete_note(ctx: Context, kind: str, id: int) -> None:
    if row := ctx.state.get(TABLES[kind], id):
        ctx.state.delete(row)
    ctx.close()


@weread.layer
def confirm_delete(view: View, kind: str, id: int) -> Widget:
    return Dialog(
        Say("删除这条笔记？", "Delete this note?"),
        Say("删除后无法恢复。", "It cannot be restored."),
        DELETE,
        Do(delete_note, kind, id),
    )


def place_of(row: Entry) -> int:
    return row.span[0] if isinstance(row, Bookmark) else row.at


def tally(view: View, id: int) -> Say:
    counts = {kind: len(view.state.all(table, book=id)) for kind, table in TABLES.items()}
    return join(*(join(KINDS[kind], str(count), by=" ") for kind, count in counts.items() if count))


@weread.screen
def notes(view: View, id: int) -> Widget:
    book, tab = book_of(view, id), view.get("kind", "all")
    rows: list[tuple[str, Entry]] = [
        (kind, row) for kind, table in TABLES.items() if tab in ("all", kind) for row in view.state.all(table, book=id)
    ]
    rows.sort(key=lambda each: place_of(each[1]))

    def card(entry: tuple[str, Entry]) -> Widget:
        kind, row = entry
        at, edit = place_of(row), None
        sentence = book.sentence(at)
        if isinstance(row, Highlight):
            icon, what = Icon("marker", 16, INKS[row.color]), join(STYLES[row.style], COLORS[row.color])
            body = Row(Text(sentence, 15, lines=4, flex=1), pad=6, bg=WASHES[row.color], radius=4)
        elif isinstance(row, Thought):
            icon, what = (
                Icon("comment_text_outline", 16, SLATE),
                join(Say("想法", "Thought"), PRIVATE if row.private else ""),
            )
            body = Column(Text(row.text, 15, lines=8), Quote(sentence), gap=6)
            edit = IconButton(
                "pencil_outline",
                join(Say("编辑", "Edit"), row.text, by=" "),
                Go(write_thought, id, at, row.id),
                GREY,
                18,
            )
        else:
            icon, what = Icon("bookmark", 16, BLUE), Say("书签", "Bookmark")
            body = Row(Text(sentence, 14, SLATE, lines=2, flex=1))
        where = join(say("第{n}章", "Chapter {n}", n=at // LENGTH + 1), what)
        delete = IconButton("delete_outline", join(DELETE, where, by=" "), Go(confirm_delete, kind, row.id), GREY, 18)
        head = Row(icon, Text(where, 12, GREY, flex=1), edit, delete, gap=4)
        return Column(
            head,
            body,
            pad=(14, 2, 10, 14),
            margin=(14, 5),
            bg=WHITE,
            radius=14,
            on_tap=Do(jump, id, at),
            label=join(where, row.text if isinstance(row, Thought) else "", sentence),
        )

    cards = (
        Lazy(rows, card)
        if rows
        else Empty(Say("长按书中的句子即可划线", "Long-press a sentence to highlight it"), "📝")
    )
    return Page(
        TitleBar(book.name, bg=MIST),
        Tabs("kind", [("all", Say("全部", "All")), *KINDS.items()], tab, spread=False, bg=MIST),
        List(cards, key=tab),
        bg=PAPER,
    )


@weread.screen
def notebooks(view: View) -> Widget:
    noted = {row.book for table in TABLES.values() for row in view.state.all(table)}
    rows = [BookRow(book, tally(view, book.id), Go(notes, book.id)) for book in library(view).books if book.id in noted]
    return Plain(Say("我的笔记", "My notes"), *(rows or [Empty(Say("还没有笔记", "No notes yet"), "📝")]))


def note_count(view: View) -> int:
    return sum(len(view.state.all(table)) for table in TABLES.values())


def NotesLink(view: View, id: int) -> Widget | None:
    counts = tally(view, id)
    return (
        Block(Text(Say("我的笔记", "My notes"), 15, bold=True), Note(counts), on_tap=Go(notes, id))
        if counts.en
        else None
    )
