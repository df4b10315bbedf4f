"""The features and widgets that several screens share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from phoneworld.apps.xianyu.app import BLUE, CREAM, YELLOW, market, xianyu
from phoneworld.apps.xianyu.content import CONDITIONS, CREDITS, Item, Person
from phoneworld.apps.xianyu.haggling import rounds
from phoneworld.apps.xianyu.records import DELIVERIES, Followed, Listing, Message, Offer, Order, Saved, Viewed
from phoneworld.features import Catalogue, FileAccess, History, MainTabs, Marks, Tab
from phoneworld.formats import money
from phoneworld.kit import Avatar, BottomTabs, Empty, Input, Note, Picture, Price, Tag, scaled
from phoneworld.kit.colors import GREEN, GREY, INK, ORANGE, WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.language import Say, Words, say
from phoneworld.phone import Go, Handler, View, World
from phoneworld.ui import Column, Icon, Lazy, Row, Spacer, Text, Widget
from phoneworld.world import file_by_id

T = TypeVar("T")
NEW = -1
SOLD, SELL, PRICE = Say("卖掉了", "Sold out"), Say("卖闲置", "Sell"), Say("价格", "Price")
CONFIRM = Say("确定", "Confirm")
_TINTS = ("#e9eef3", "#f4ece0", "#e6f0e6", "#f1e8ee")


def to(screen: str, *args: Any) -> Handler:
    return Go(xianyu.screens[screen], *args)


def is_sold(view: View, item: Item) -> bool:
    return item.sold or any(order.status != "cancelled" for order in view.state.all(Order, item=item.id))


def price_now(source: View | World, item: Item) -> int:
    """What the seller asks of the owner, after any bargaining."""
    offers = [sent.cents for sent in source.state.all(Message, item=item.id) if sent.cents]
    return min([item.price, *(own.price for own in rounds(item, offers))])


def waiting_offers(source: View | World) -> list[Offer]:
    on_sale = {own.id for own in source.state.all(Listing, status="on")}
    return [offer for offer in source.state.all(Offer, status="open") if offer.listing in on_sale]


def SumInput(key: str, name: Words, initial: str = "", above: int = 0, below: int = 0) -> Input:
    """A sum of money, strictly between the bounds that are given."""

    def rule(text: str) -> Words | None:
        if not (cents := scaled(text, 2)):
            return Say("请输入有效金额", "Enter a valid amount")
        if cents <= above:
            return say("须高于{sum}", "Must be above {sum}", sum=money(above))
        return say("不能高于{sum}", "At most {sum}", sum=money(below - 1)) if 0 < below <= cents else None

    return Input(key, name, "0.00", initial, rule=rule, kind="number", limit=9, unit=Say("元", "yuan"))


def Rows(things: Sequence[T], row: Callable[[T], Widget]) -> Lazy | Widget:
    return Lazy(things, row) if things else Empty(Say("这里空空的", "Nothing here"), "🐟")


def Face(person: Person, size: float) -> Widget:
    return Avatar("👩👨"[person.id % 2], size, of=person.name)


def Credit(person: Person) -> Widget:
    return Tag(CREDITS[person.credit], (GREY, GREEN, BLUE)[person.credit], "wash")


def Photo(item: Item, w: float | None, h: float | None = None) -> Widget:
    return Picture(item.kind.emoji, _TINTS[item.id % 4], w, h, key=item.id)


def OwnPhoto(view: View, own: Listing, side: int) -> Widget:
    file = file_by_id(view.world, own.photos[0]) if own.photos else None
    return FilePicture(file, side) if file else Picture(own.scene, CREAM, side, key=own.id)


def postage_words(cents: int) -> Say:
    return say("邮费{sum}", "Postage {sum}", sum=money(cents)) if cents else DELIVERIES["free"]


def Summary(picture: Widget, name: Words, cents: int, note: Words, on_tap: Handler | None = None) -> Widget:
    words = Column(Text(name, 14, bold=True, lines=2), Price(cents, 16), Note(note), flex=1, gap=2)
    return Row(picture, words, gap=10, on_tap=on_tap)


def ItemCard(view: View, item: Item) -> Widget:
    wants = SOLD if is_sold(view, item) else say("{n}人想要", "{n} want it", n=item.wants)
    words = Column(
        Text(item.name, 13.5, bold=True, lines=2),
        Row(
            None if item.postage else Tag(Say("包邮", "Free post"), ORANGE, "wash"),
            Note(CONDITIONS[item.condition]),
            gap=4,
        ),
        Row(Price(item.price, 18), Note(wants), gap=6),
        Row(Face(item.seller, 18), Note(item.seller.name), gap=4),
        Row(Credit(item.seller), Note(Say("同城", "Local")) if item.local else None, gap=4),
        gap=4,
        pad=8,
    )
    return Column(Photo(item, None, 132), words, flex=1, bg=WHITE, radius=10, on_tap=items.open(item))


def _Bar(*drawn: Widget) -> Widget:
    disc = Column(
        Icon("camera", 20, INK),
        Text(SELL, 10, bold=True),
        w=52,
        h=52,
        bg=YELLOW,
        radius=26,
        align="center",
        justify="center",
    )
    sell = Row(Spacer(), disc, Spacer(), flex=1, on_tap=to("publish", NEW), label=SELL)
    return BottomTabs(*drawn[:2], sell, *drawn[2:])


items = Catalogue(
    xianyu, lambda world: market(world).items, row=ItemCard, get=lambda world, id: market(world).item(id), columns=2
)
tabs = MainTabs(
    xianyu,
    Tab("home", Say("闲鱼", "Home"), "home"),
    Tab("map_marker", Say("同城", "Local"), "local"),
    Tab("message_processing", Say("消息", "Messages"), "inbox", lambda view: len(waiting_offers(view))),
    Tab("emoticon_happy", Say("我的", "Me"), "me"),
    bar=_Bar,
)
saved = Marks(xianyu, of=items, table=Saved, on=Say("已收藏", "Saved"), off=Say("已取消收藏", "No longer saved"))
followed = Marks(xianyu, "follow", table=Followed)
history = History(xianyu, of=items, table=Viewed, key="item")
files = FileAccess(xianyu, files=False)
