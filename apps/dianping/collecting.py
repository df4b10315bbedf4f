"""The owner's lists of places."""

from phoneworld.apps.dianping.app import CORAL, PEACH, dianping
from phoneworld.apps.dianping.parts import Entry, Photo, Rows, ShopRow, folders, shops, to
from phoneworld.apps.dianping.records import PlaceList
from phoneworld.features import NEW, NameSheet
from phoneworld.kit import ActionBar, Button, ChoiceRow, Dialog, Note, Page, Sheet, SwitchRow, TextAction, TitleBar
from phoneworld.kit.colors import WHITE
from phoneworld.kit.material import DELETE, EDIT, GonePage
from phoneworld.language import Say, join, say
from phoneworld.phone import Back, Context, Do, Go, Set, View
from phoneworld.ui import Column, List, Row, Text, Widget

LISTS, CREATE, PRIVATE = Say("我的清单", "My lists"), Say("新建清单", "New list"), Say("私密", "Private")
NO_SHOP = -1


def _summary(view: View, own: PlaceList) -> Say:
    count = say("{n}家店", "Places: {n}", n=len(folders.contents(view, own.id)))
    return join(count, PRIVATE if own.private else Say("公开", "Public"))


@dianping.layer
def add_to_list(view: View, shop: int) -> Widget:
    rows = (
        ChoiceRow(it.name, shop in folders.contents(view, it.id), Do(folders.toggle, it.id, shop), _summary(view, it))
        for it in reversed(view.state.all(PlaceList))
    )
    foot = ActionBar(
        Button(CREATE, Go(name_list, NEW, shop), "outline", flex=1), Button(Say("完成", "Done"), Back(), flex=1)
    )
    return Sheet(Say("加入清单", "Add to list"), *rows, footer=foot, h=460)


def save_list(ctx: Context, id: int, shop: int) -> None:
    old = ctx.state.get(PlaceList, id)
    if own := folders.rename(ctx, old) if old else folders.create(ctx):
        ctx.state.update(own, private=ctx.get("private", own.private))
        if shop != NO_SHOP:
            folders.toggle(ctx, own.id, shop)
        ctx.back()


@dianping.screen_with(layer=True, focus="name")
def name_list(view: View, id: int, shop: int) -> Widget:
    old = view.state.get(PlaceList, id)
    private = view.get("private", bool(old and old.private))
    switch = SwitchRow(PRIVATE, private, Set("private", not private), Say("仅自己可见", "Only you can see it"))
    title = Say("编辑清单", "Edit list") if old else CREATE
    return NameSheet(view, title, Do(save_list, id, shop), old.name if old else "", switch)


@dianping.screen
def lists(view: View) -> Widget:
    def row(own: PlaceList) -> Widget:
        photos = [Photo(view, shops.get(view, id), 78) for id in folders.contents(view, own.id)[:4]]
        return Entry(
            Text(own.name, 16, bold=True), Note(_summary(view, own)), Row(*photos, gap=6), on_tap=Go(place_list, own.id)
        )

    top = TitleBar(LISTS, TextAction(CREATE, Go(name_list, NEW, NO_SHOP), CORAL))
    return Page(top, List(Rows(view.state.all(PlaceList)[::-1], row)), bg=WHITE)


@dianping.screen
def place_list(view: View, id: int) -> Widget:
    if (own := view.state.get(PlaceList, id)) is None:
        return GonePage()

    def row(shop: int) -> Widget:
        remove = Button(Say("移出清单", "Remove"), Do(folders.toggle, id, shop), "quiet", h=26)
        return ShopRow(view, shops.get(view, shop), Row(remove, justify="end"))

    head = Column(Text(own.name, 20, bold=True, lines=2), Note(_summary(view, own)), gap=6, pad=14, bg=PEACH)
    top = TitleBar(
        "", TextAction(EDIT, Go(name_list, id, NO_SHOP)), TextAction(DELETE, Go(confirm_remove, id)), bg=PEACH
    )
    foot = ActionBar(Button(Say("去找店", "Find places"), to("search", ""), "outline", flex=1))
    return Page(top, List(head, Rows(folders.contents(view, id), row)), foot, bg=WHITE)


def remove_list(ctx: Context, id: int) -> None:
    folders.remove(ctx, id)
    ctx.close(place_list)


@dianping.layer
def confirm_remove(view: View, id: int) -> Widget:
    warning = Say("删除后无法恢复", "This cannot be undone")
    return Dialog(Say("删除这个清单？", "Delete this list?"), warning, DELETE, Do(remove_list, id))
