"""A product's page, its specifications, its options and its seller."""

from collections.abc import Sequence

from phoneworld.apps.jd.app import SCARLET, jd, warehouse
from phoneworld.apps.jd.comparing import CompareChip
from phoneworld.apps.jd.content import COLOURS, PEOPLE, REMARKS, SELLERS
from phoneworld.apps.jd.parts import (
    OFFERS,
    PLANS,
    Photo,
    Praise,
    SellerRow,
    SellerTag,
    chat,
    favourites,
    followed,
    go,
    history,
    option_of,
    plan_price,
    products,
    sellers,
    sorting,
    store,
)
from phoneworld.formats import days_ago, money
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    Avatar,
    BackButton,
    Button,
    Card,
    Chips,
    Heading,
    IconButton,
    Note,
    Page,
    Picture,
    Price,
    Review,
    Sheet,
    Stepper,
    TextAction,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.language import Say, Words, join
from phoneworld.phone import Do, Go, Handler, Set, Toast, View
from phoneworld.ui import Column, Gradient, List, Row, Spacer, Text, Widget

SPECS, ADD, BUY = Say("规格参数", "Specifications"), Say("加入购物车", "Add to cart"), Say("立即购买", "Buy now")


def _Line(name: Words, value: Words, on_tap: Handler | None = None) -> Widget:
    label = Row(Text(name, 12.5, GREY), w=62)
    return Row(label, Text(value, 13, lines=2, flex=1), CHEVRON if on_tap else None, gap=6, pad=(0, 3), on_tap=on_tap)


@jd.screen_with(on_open=history.visit)
def product(view: View, id: int) -> Widget:
    own = products.get(view, id)
    ours, rng = own.seller.self_operated, view.world.random(f"jd reviews:{id}")
    price = Row(
        Price(own.price, 26, WHITE),
        Spacer(),
        Text(Say("京东价", "JD price"), 13, WHITE, True),
        pad=(14, 8),
        bg=Gradient(SCARLET, "#ff6a3c", True),
    )
    cells = (
        Column(Text(value, 13, bold=True), Note(spec.name), flex=1, align="center")
        for spec, value in zip(own.kind.specs, own.highlights, strict=True)
    )
    promise = (
        Say(
            "京东发货，可预约送达，30天价保，可购延保",
            "Sent by JD. Delivery slots, 30-day price protection, extended warranty",
        )
        if ours
        else Say(
            "商家发货，不支持预约送达、价保和延保",
            "Sent by the seller. No slots, price protection or extended warranty",
        )
    )
    threads = warehouse(view).threads(own)
    remarks = zip(rng.sample(PEOPLE, 3), rng.sample(REMARKS, 3), strict=True)
    body = List(
        Picture(own.kind.emoji, "#eef1f6", None, 190, 0, key=id),
        price,
        Card(
            Text(own.name, 17, bold=True, lines=3),
            Row(SellerTag(own.seller), Praise(own), Spacer(), CompareChip(view, own), gap=6),
        ),
        Card(Heading(SPECS, CHEVRON, size=14), Row(*cells), on_tap=Go(specifications, id)),
        Card(
            _Line(Say("优惠", "Offers"), join(*(offer.terms for offer in OFFERS[:2])), go("coupons")),
            _Line(Say("服务", "Service"), promise),
        ),
        Card(
            Heading(Say("问答", "Q&A"), CHEVRON, size=14),
            *(Text(thread.question, 13) for thread in threads[:2]),
            on_tap=go("questions", id),
        ),
        SellerRow(view, own.seller),
        Card(
            Heading(Say("买家评价", "Reviews"), size=14),
            *store.OwnReviews(view, own),
            *(Review("🙂", who, rng.randint(4, 5), days_ago(rng.randint(2, 40)), text) for who, text in remarks),
        ),
    )
    shop = IconButton("storefront_outline", Say("店铺", "Shop"), sellers.open(own.seller))
    cart = IconButton("cart_outline", Say("购物车", "Cart"), go("cart"))
    add = Row(
        Text(ADD, 15, WHITE, True),
        h=42,
        flex=1,
        bg="#ffa800",
        radius=10,
        justify="center",
        on_tap=Go(choose_option, id, "cart"),
    )
    foot = (
        store.BuyBar(own, shop)
        if own.sold_out
        else ActionBar(shop, cart, add, Button(BUY, Go(choose_option, id, "buy"), flex=1))
    )
    tray = TextAction(Say("对比栏", "Compare list"), go("tray"))
    return Page(TopBar(BackButton(), Spacer(), tray, favourites.Icon(view, id)), body, foot)


@jd.screen
def specifications(view: View, id: int) -> Widget:
    own = products.get(view, id)

    def table(title: Words, lines: Sequence[tuple[Say, Words]]) -> Widget:
        rows = (
            Row(
                Row(Text(name, 13, SLATE), w=110),
                Text(value, 13, lines=2, flex=1),
                pad=(10, 9),
                bg=WHITE if at % 2 else "#f4f6fa",
            )
            for at, (name, value) in enumerate(lines)
        )
        return Card(Heading(title, size=14), Column(*rows))

    body = List(
        Card(Row(Photo(own, 48), Text(own.name, 14, bold=True, lines=2, flex=1), gap=10)),
        table(Say("主体", "General"), own.sheet[:4]),
        table(Say("主要参数", "Performance"), own.sheet[4:9]),
        table(Say("包装与售后", "Package and service"), own.sheet[9:]),
    )
    return Page(TitleBar(SPECS, CompareChip(view, own)), body)


@jd.layer
def choose_option(view: View, id: int, purpose: str) -> Widget:
    own, option, count = products.get(view, id), view.get("option", 0), view.get("count", 1)
    years, colour = divmod(option, len(COLOURS))
    colours = [(option_of(at, years), name) for at, name in enumerate(COLOURS)]
    plans = [
        (option_of(colour, at), join(name, money(plan_price(own, at)) if at else "", by=" "))
        for at, name in enumerate(PLANS)
    ]
    less = Set("count", count - 1) if count > 1 else Toast(Say("至少购买1件", "One is the fewest"))
    more = Set("count", count + 1) if count < store.cart.most else Toast(store.cart.too_many)
    warranty = (
        Chips("option", plans, option, Say("延保服务", "Extended warranty")) if own.seller.self_operated else None
    )
    return Sheet(
        own.name,
        Row(Photo(own, 72), Price(store.terms.price(own, option), 24), gap=12, pad=(16, 4)),
        Column(Chips("option", colours, option, Say("颜色", "Colour")), warranty, gap=14, pad=(16, 8)),
        Row(Text(Say("数量", "Quantity"), 13, SLATE, flex=1), Stepper(count, less, more, own.name), pad=(16, 8)),
        footer=ActionBar(Button(BUY if purpose == "buy" else ADD, Do(store.take, id, purpose), flex=1)),
    )


@jd.screen
def seller(view: View, id: int) -> Widget:
    own = SELLERS[id]
    stock = sorting.apply(view, [item for item in products.all(view) if item.seller.id == id])
    name = Column(Text(own.name, 15, bold=True, lines=2), Row(SellerTag(own)), flex=1, gap=4)
    head = Row(Avatar("🏬", 48, of=own.name), name, followed.FollowButton(view, id), gap=10, pad=12, bg=WHITE)
    bar = TitleBar(Say("店铺", "Shop"), TextAction(Say("客服", "Chat"), chat.open(id)))
    return Page(bar, head, sorting.Tabs(view, spread=False), List(products.Rows(view, stock), key=sorting.chosen(view)))
