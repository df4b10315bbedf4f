"""The owner's lists (豆列), whose entries each have a note."""

from phoneworld.apps.douban.app import douban
from phoneworld.apps.douban.parts import PRIVATE, SAVE, Poster, Quote, SubjectRow, subjects
from phoneworld.apps.douban.records import Doulist, Listed
from phoneworld.features import Editor
from phoneworld.kit import (
    ActionBar,
    Button,
    ChoiceRow,
    Empty,
    Input,
    Link,
    Note,
    Page,
    Sheet,
    TextAction,
    TextArea,
    TitleBar,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, RED, WHITE
from phoneworld.kit.material import GonePage
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

MY_LISTS, NEW_LIST = Say("我的豆列", "My lists"), Say("新建豆列", "New list")
NOTE_HINT = Say("写点备注（选填）", "Add a note (optional)")


def _inputs(own: Doulist) -> list[Input]:
    return [
        Input("name", Say("名称", "Name"), Say("给豆列起个名字", "Name the list"), own.name, limit=40),
        Input("about", Say("简介", "About"), Say("选填", "Optional"), own.about, required=False),
    ]


editor = Editor(
    douban,
    Doulist,
    blank=lambda view: Doulist(name=""),
    inputs=_inputs,
    closes=("doulist",),
    along=lambda world, row: world.state.all(Listed, doulist=row.id),
)
editor.add_screens(Say("豆列", "List"), switches={"private": PRIVATE})


def _summary(view: View, own: Doulist) -> Say:
    return join(
        say("{n}个条目", "Titles: {n}", n=len(view.state.all(Listed, doulist=own.id))), PRIVATE if own.private else ""
    )


def ListCard(view: View, own: Doulist) -> Widget:
    covers = (Poster(subjects.get(view, row.subject), 58) for row in view.state.all(Listed, doulist=own.id)[:5])
    head = Row(Text(own.name, 15, bold=True, flex=1), Note(_summary(view, own)), gap=8)
    return Column(head, Row(*covers, gap=8), gap=8, pad=14, margin=(0, 0, 0, 6), bg=WHITE, on_tap=Go(doulist, own.id))


def collect(ctx: Context, id: int) -> None:
    own = ctx.state.get(Doulist, ctx.get("into", -1))
    if own is None:
        ctx.toast(Say("请选择豆列", "Choose a list"))
    elif ctx.state.find(Listed, doulist=own.id, subject=id):
        ctx.toast(Say("已经在这个豆列里了", "It is already in that list"))
    else:
        ctx.state.add(Listed(doulist=own.id, subject=id, note=ctx.get("note", "").strip()))
        ctx.back()
        ctx.toast(Say("已加入豆列", "Added to the list"))


def save_note(ctx: Context, id: int) -> None:
    if row := ctx.state.get(Listed, id):
        ctx.state.update(row, note=ctx.get("note", row.note).strip())
    ctx.back()


def take_out(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Listed, id=id))
    ctx.toast(Say("已移出豆列", "Removed from the list"))


@douban.screen
def doulists(view: View) -> Widget:
    rows = Lazy(view.state.all(Doulist)[::-1], lambda own: ListCard(view, own))
    return Page(TitleBar(MY_LISTS, TextAction(NEW_LIST, editor.open(), ACCENT_INK)), List(rows))


@douban.screen
def doulist(view: View, id: int) -> Widget:
    if (own := view.state.get(Doulist, id)) is None:
        return GonePage()

    def entry(row: Listed) -> Widget:
        actions = Row(
            Link(Say("编辑备注", "Edit note"), Go(edit_note, row.id)),
            TextAction(Say("移出", "Remove"), Do(take_out, row.id), RED),
            justify="between",
        )
        return SubjectRow(view, subjects.get(view, row.subject), Quote(row.note) if row.note else None, actions)

    entries = view.state.all(Listed, doulist=id)
    about = Text(own.about, 13, GREY, lines=4) if own.about else None
    top = Column(
        Text(own.name, 21, bold=True, lines=2),
        Note(join(view.world.owner.name, _summary(view, own))),
        about,
        gap=6,
        pad=14,
    )
    empty = Empty(Say("在条目页右上角把它加入豆列", "Add titles from the top of their pages"))
    bar = TitleBar(Say("豆列", "List"), TextAction(Say("编辑", "Edit"), editor.open(id)))
    return Page(bar, List(top, Lazy(entries, entry) if entries else empty))


@douban.screen
def add_to_list(view: View, id: int) -> Widget:
    def choice(own: Doulist) -> Widget:
        held = Say("已包含", "Already in it") if view.state.find(Listed, doulist=own.id, subject=id) else ""
        return Column(
            ChoiceRow(own.name, view.get("into", -1) == own.id, Set("into", own.id), join(_summary(view, own), held))
        )

    own = subjects.get(view, id)
    rows = List(
        Row(Poster(own, 34), Text(own.title, 15, bold=True, lines=2, flex=1), gap=10, pad=(14, 6)),
        Column(TextArea(view, "note", NOTE_HINT, limit=100), pad=(14, 8)),
        Lazy(view.state.all(Doulist)[::-1], choice),
        bg=WHITE,
    )
    bar = TitleBar(Say("加入豆列", "Add to a list"), TextAction(NEW_LIST, editor.open(), ACCENT_INK))
    return Page(bar, rows, ActionBar(Button(Say("加入", "Add"), Do(collect, id), flex=1)), bg=WHITE)


@douban.layer
def edit_note(view: View, id: int) -> Widget:
    row = view.state.get(Listed, id)
    field = Column(TextArea(view, "note", NOTE_HINT, row.note if row else "", 100), pad=(14, 4))
    return Sheet(Say("备注", "Note"), field, footer=ActionBar(Button(SAVE, Do(save_note, id), flex=1)))
