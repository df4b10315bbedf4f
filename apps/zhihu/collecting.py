"""Collections of answers."""

from phoneworld.apps.zhihu.app import BLUE, library, zhihu
from phoneworld.apps.zhihu.parts import AnswerCard, Entry, Rows, Title, folders
from phoneworld.apps.zhihu.records import Collection, Filed
from phoneworld.features import NEW, NameSheet
from phoneworld.kit import ActionBar, Button, ChoiceRow, Dialog, Note, Page, Sheet, SwitchRow, TextAction, TitleBar
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.kit.material import DELETE, EDIT, GonePage
from phoneworld.language import Say, join, say
from phoneworld.phone import Back, Context, Do, Go, Set, View
from phoneworld.ui import Column, List, Text, Widget

COLLECTIONS, CREATE, PRIVATE = Say("收藏夹", "Collections"), Say("新建收藏夹", "New collection"), Say("私密", "Private")
NO_ANSWER = -1


def _summary(view: View, own: Collection) -> Say:
    count = say("{n} 个内容", "{n} saved", n=len(folders.contents(view, own.id)))
    return join(count, PRIVATE if own.private else Say("公开", "Public"))


def file(ctx: Context, id: int, answer: int) -> None:
    if (own := ctx.state.get(Collection, id)) is None:
        return
    folders.toggle(ctx, id, answer)
    kept = answer in folders.contents(ctx, id)
    words = ("已收藏到“{it}”", "Saved to “{it}”") if kept else ("已从“{it}”移除", "Removed from “{it}”")
    ctx.toast(say(*words, it=own.name))


@zhihu.layer
def collect(view: View, answer: int) -> Widget:
    rows = (
        ChoiceRow(own.name, answer in folders.contents(view, own.id), Do(file, own.id, answer), _summary(view, own))
        for own in reversed(view.state.all(Collection))
    )
    foot = ActionBar(
        Button(CREATE, Go(name_collection, NEW, answer), "quiet", flex=1), Button(Say("完成", "Done"), Back(), flex=1)
    )
    return Sheet(Say("收藏到", "Save to"), *rows, footer=foot, h=470)


def save_collection(ctx: Context, id: int, answer: int) -> None:
    old = ctx.state.get(Collection, id)
    if (own := folders.rename(ctx, old) if old else folders.create(ctx)) is None:
        return
    ctx.state.update(own, private=ctx.get("private", own.private))
    ctx.back()
    ctx.toast(Say("收藏夹已保存", "Collection saved"))
    if answer != NO_ANSWER:
        file(ctx, own.id, answer)


@zhihu.screen_with(layer=True, focus="name")
def name_collection(view: View, id: int, answer: int) -> Widget:
    old = view.state.get(Collection, id)
    private = view.get("private", bool(old and old.private))
    switch = SwitchRow(PRIVATE, private, Set("private", not private), Say("仅自己可见", "Only you can see it"))
    title = Say("编辑收藏夹", "Edit collection") if old else CREATE
    return NameSheet(view, title, Do(save_collection, id, answer), old.name if old else "", switch)


@zhihu.screen
def collections(view: View) -> Widget:
    def row(own: Collection) -> Widget:
        latest = (library(view).answer(id).question.name for id in folders.contents(view, own.id)[:-3:-1])
        lines = (Text(name, 13.5, SLATE) for name in latest)
        return Entry(Title(own.name), *lines, Note(_summary(view, own)), on_tap=Go(collection, own.id))

    top = TitleBar(COLLECTIONS, TextAction(CREATE, Go(name_collection, NEW, NO_ANSWER), BLUE))
    return Page(top, List(Rows(view.state.all(Collection)[::-1], row)), bg=WHITE)


@zhihu.screen
def collection(view: View, id: int) -> Widget:
    if (own := view.state.get(Collection, id)) is None:
        return GonePage()

    def row(entry: Filed) -> Widget:
        remove = TextAction(Say("移除", "Remove"), Do(file, id, entry.answer), BLUE)
        return AnswerCard(view, library(view).answer(entry.answer), end=remove)

    actions = TextAction(EDIT, Go(name_collection, id, NO_ANSWER)), TextAction(DELETE, Go(confirm_remove, id))
    head = Column(Title(own.name, 20), Note(_summary(view, own)), gap=6, pad=(16, 8))
    rows = Rows(view.state.all(Filed, collection=id)[::-1], row)
    return Page(TitleBar(Say("收藏夹", "Collection"), *actions), List(head, rows), bg=WHITE)


def remove_collection(ctx: Context, id: int) -> None:
    folders.remove(ctx, id)
    ctx.close(collection)
    ctx.toast(Say("收藏夹已删除", "Collection deleted"))


@zhihu.layer
def confirm_remove(view: View, id: int) -> Widget:
    warning = Say("其中的收藏也会移除", "What is saved in it goes too")
    return Dialog(Say("删除这个收藏夹？", "Delete this collection?"), warning, DELETE, Do(remove_collection, id))
