"""The features and widgets that several screens share."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from phoneworld.apps.dianping.app import BROWN, CORAL, GOLD, PEACH, dianping
from phoneworld.apps.dianping.content import ASPECTS, LARGEST_PARTY, Shop, all_shops, dishes_of
from phoneworld.apps.dianping.records import Helpful, Listed, PlaceList, Saved, Seen
from phoneworld.apps.dianping.words import CUISINES
from phoneworld.features import Catalogue, FileAccess, Folders, History, MainTabs, Marks, Tab
from phoneworld.formats import money, tenths
from phoneworld.kit import CHEVRON, DIVIDER, Empty, Grid, MainTab, Note, Picture, Tag, selected
from phoneworld.kit.colors import FAINT, GREEN, INK, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, Set, View
from phoneworld.ui import Column, Gradient, Icon, Lazy, Row, Spacer, Text, Widget
from phoneworld.world import DISTRICTS

Item = TypeVar("Item")
MUST_EAT, BOOK, QUEUE = Say("必吃榜", "Must-Eat List"), Say("订座", "Book"), Say("排队", "Queue")
ROOM, HALL = Say("包间", "Private room"), Say("大厅", "Main hall")
WRITE, PARTY = Say("写评价", "Review"), Say("用餐人数", "Party size")


def to(screen: str, *args: Hashable) -> Handler:
    """Opens a screen by name, for modules that would otherwise import each other."""
    return Go(dianping.screens[screen], *args)


def people(count: int) -> Say:
    return Say(f"{count}人", "1 person" if count == 1 else f"{count} people")


def per_head(cents: int) -> Say:
    return say("{n}/人", "{n}/person", n=money(cents))


def sub_scores(scores: Sequence[object]) -> Say:
    return join(*(join(name, str(it), by=" ") for name, it in zip(ASPECTS.values(), scores, strict=True)), by="  ")


def shop_scores(shop: Shop) -> Say:
    return sub_scores([tenths(getattr(shop, key)) for key in ASPECTS])


def StarTile(lit: bool, size: float) -> Widget:
    fill = CORAL if lit else "#dddddd"
    return Row(Icon("star", size * 0.8, WHITE), w=size, h=size, bg=fill, radius=size * 0.36, justify="center")


def Rating(in_tenths: int, size: float = 13) -> Widget:
    return Row(*(StarTile(place * 10 + 5 <= in_tenths, size) for place in range(5)), gap=1.5)


def Photo(view: View, shop: Shop, side: float, place: int = 0) -> Widget:
    dish = dishes_of(view.world.seed, shop)[place]
    return Picture(dish.emoji, PEACH, side, name=dish.name, key=shop.id)


def Honour(words: Words) -> Widget:
    return Row(Icon("trophy", 12, BROWN), Text(words, 11, BROWN, True), gap=3, pad=(5, 2), bg=GOLD, radius=4)


def Entry(*parts: Widget | None, on_tap: Handler | None = None) -> Widget:
    return Column(Column(*parts, gap=7, pad=(0, 12)), DIVIDER, pad=(14, 0), bg=WHITE, on_tap=on_tap)


def Rows(items: Sequence[Item], row: Callable[[Item], Widget]) -> Lazy | Widget:
    return Lazy(items, row) if items else Empty(Say("这里还是空的", "Nothing here yet"), "🍽️")


def ShopRow(view: View, shop: Shop, foot: Widget | None = None) -> Widget:
    offers = ((shop.books, BOOK), (shop.room_minimum, ROOM), (shop.queues, QUEUE))
    tags = (Tag(name, GREEN if name is QUEUE else CORAL) for has, name in offers if has)
    count = say("{n}条", "({n})", n=shop.reviews)
    score = Row(Rating(shop.rating), Text(tenths(shop.rating), 13, CORAL, True), Note(count), gap=4)
    where = Note(join(CUISINES[shop.cuisine].name, DISTRICTS[shop.district]))
    words = Column(
        Text(shop.name, 15, bold=True, lines=2),
        score,
        Row(where, Spacer(), Text(per_head(shop.spend), 12, SLATE)),
        Row(Honour(Say("必吃榜", "Must-Eat")) if shop.years else None, *tags, gap=4),
        flex=1,
        gap=4,
    )
    return Entry(Row(Photo(view, shop, 84), words, gap=10, align="start"), foot, on_tap=to("shop", shop.id))


def ShopLink(view: View, shop: Shop, note: Words = "") -> Widget:
    words = Column(Text(shop.name, 14.5, bold=True, lines=2), Note(note or shop.address), flex=1, gap=3)
    return Row(Photo(view, shop, 44), words, CHEVRON, gap=10, on_tap=to("shop", shop.id))


def Cell(
    name: Words, note: Words, on: bool, on_tap: Handler, *, spent: bool = False, label: Words | None = None
) -> Widget:
    """One choice of a grid. A `spent` one is greyed out."""
    ink = FAINT if spent else CORAL if on else INK
    return Column(
        Text(name, 13, ink, on),
        Text(note, 10.5, ink if on or spent else SLATE) if note else None,
        h=44 if note or label else 34,
        flex=1,
        align="center",
        justify="center",
        bg=PEACH if on else PAPER,
        border=CORAL if on else None,
        radius=8,
        on_tap=on_tap,
        label=label,
        flags=selected(on),
    )


def PartyGrid(current: int) -> Widget:
    return Grid([Cell(str(n), "", n == current, Set("party", n)) for n in range(1, LARGEST_PARTY + 1)], 6, 6)


def _tab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int) -> Widget:
    if icon != "plus":
        return MainTab(icon, name, on_tap, on, badge)
    face = Row(Icon("pencil_plus", 20, WHITE), w=46, h=32, bg=Gradient("#ff9447", CORAL), radius=16, justify="center")
    return Row(face, flex=1, h=48, justify="center", on_tap=on_tap, label=name, role="tab", flags=selected(on))


shops = Catalogue(dianping, all_shops, row=ShopRow, page="shop")
saved = Marks(dianping, of=shops, table=Saved, on=Say("已收藏", "Saved"), off=Say("已取消收藏", "No longer saved"))
helpful = Marks(dianping, "helpful", table=Helpful)
history = History(dianping, of=shops, table=Seen, key="shop", most=40)
folders = Folders(dianping, PlaceList, Listed, folder="place_list", key="shop")
files = FileAccess(dianping, files=False)
tabs = MainTabs(
    dianping,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("trophy", Say("排行榜", "Rankings"), "rankings"),
    Tab("plus", WRITE, "to_review"),
    Tab("calendar_check", Say("订座排队", "Bookings"), "plans"),
    Tab("account", Say("我的", "Me"), "me"),
    look=_tab,
)
