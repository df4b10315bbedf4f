"""A product, its variants and reviews, its shop, and chat with the shop."""

from phoneworld.apps.taobao import buying
from phoneworld.apps.taobao.app import ORANGE, inventory, taobao
from phoneworld.apps.taobao.content import BUYERS, OPINIONS, REPLY, Product, Variant
from phoneworld.apps.taobao.parts import (
    HalfButton,
    Photo,
    ProductCard,
    ShopName,
    Showcase,
    WithCoupon,
    coupon_name,
    postage,
    rated,
    sold,
)
from phoneworld.apps.taobao.records import (
    FREE_POSTAGE_FROM,
    MOST_OF_ONE,
    Order,
    Rating,
    cart_lines,
    chats,
    follows,
    history,
    saved,
    shop_coupons,
)
from phoneworld.features import Selector, Sort, planted_remarks
from phoneworld.formats import large_count, money
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Bubble,
    Button,
    Card,
    Chips,
    Conversation,
    Fact,
    Heading,
    IconButton,
    LazyGrid,
    Link,
    MenuRow,
    Note,
    Page,
    Price,
    Review,
    Sheet,
    Stepper,
    Tag,
    TitleBar,
)
from phoneworld.kit.colors import GREY, RED, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, Share, Toast, View
from phoneworld.ui import Column, Gradient, Icon, List, Row, Spacer, Text, Widget

ADD, BUY = Say("加入购物车", "Add to cart"), Say("立即购买", "Buy now")
AXES = ("first", "second")
"""The keys under which the variant sheet keeps its two choices."""
shop_sorting = Selector[Product](
    taobao,
    "order",
    {
        "": Sort(Say("综合", "Featured")),
        "sales": Sort(Say("销量", "Sales"), lambda item: -item.sales),
        "price": Sort(Say("价格", "Price"), lambda item: item.price),
    },
)


def CouponRow(view: View, shop_id: int) -> Widget:
    name = join(Say("店铺券", "Shop coupon"), coupon_name(inventory(view).shop(shop_id)))
    return Row(
        Text(name, 12.5, ORANGE, flex=1),
        Text(shop_coupons.label(view, shop_id), 12.5, ORANGE, True),
        pad=(10, 8),
        bg="#fff1eb",
        radius=6,
        on_tap=Do(shop_coupons.claim, shop_id),
    )


def _reviews(view: View, item: Product) -> list[Widget]:
    rng = view.world.random(f"taobao reviews:{item.id}")
    mine = [
        Review("🙂", view.world.owner.name, rating.stars, Say("我的评价", "Mine"), rating.text)
        for rating in view.state.all(Rating)
        if any(id == item.id for order in view.state.all(Order, id=rating.order_id) for id, _, _ in order.items)
    ]
    planted = [
        Review(own.avatar, own.author, 5, Say("今天", "Today"), own.text) for own in planted_remarks(view, item.id)
    ]
    others = zip(
        "🐱🐰🦊🐼🐶", rng.sample(BUYERS, 5), rng.sample(OPINIONS, 5), sorted(rng.sample(range(2, 60), 5)), strict=True
    )
    theirs = [
        Review(
            face,
            buyer,
            stars,
            say("{n}天前", "{n} days ago", n=days),
            text,
            item.variant_name(rng.choice(item.in_stock)),
        )
        for face, buyer, (stars, text), days in others
    ]
    return mine + planted + theirs


def _FootIcon(icon: str, name: Words, on_tap: Handler, color: str = SLATE) -> Widget:
    return Column(Icon(icon, 21, color), Text(name, 10, SLATE), w=38, align="center", on_tap=on_tap)


@taobao.screen_with(on_open=history.visit)
def product(view: View, id: int) -> Widget:
    item, is_saved = inventory(view).product(id), saved.has(view, id)
    store = item.shop
    banner = Row(
        Price(item.price, 27, WHITE),
        Text(Say("起", "and up") if item.kind.step else "", 12, WHITE),
        WithCoupon(view, item),
        Spacer(),
        Text(sold(item), 12, WHITE),
        gap=4,
        pad=(14, 8),
        bg=Gradient("#ff7a1a", "#ff3b30", True),
    )
    free_from = say("满{n}包邮", "free from {n}", n=money(FREE_POSTAGE_FROM)) if store.postage else ""
    terms = Card(
        Fact(Say("发货", "Ships from"), store.city),
        Fact(Say("快递", "Delivery"), join(postage(store), free_from)),
        Fact(Say("保障", "Returns"), Say("7天无理由退货 · 极速退款", "Within 7 days · Instant refund")),
        MenuRow(Say("选择", "Options"), Go(variants, id, "cart"), join(*(axis.name for axis in item.kind.axes))),
        pad=(12, 12, 12, 0),
    )
    opinions = Card(
        Column(Heading(Say("宝贝评价", "Reviews"), Link(rated(item), Go(reviews, id), ORANGE)), pad=(12, 8, 12, 0)),
        _reviews(view, item)[0],
        pad=0,
        gap=0,
    )
    actions = (
        IconButton("share_outline", Say("分享", "Share"), Share(item.title, Go(product, id))),
        IconButton("cart_outline", Say("购物车", "Cart"), Go(taobao.screens["cart"])),
    )
    return Page(
        TitleBar(Say("宝贝详情", "Item"), *actions),
        List(
            Showcase(item, 230, 0),
            banner,
            Card(
                Text(item.title, 16, bold=True, lines=2),
                Row(ShopName(store, Go(shop, store.id))),
                CouponRow(view, store.id),
                gap=5,
            ),
            terms,
            opinions,
        ),
        Row(
            _FootIcon("storefront_outline", Say("店铺", "Shop"), Go(shop, store.id), ORANGE),
            _FootIcon("message_processing_outline", Say("客服", "Chat"), Go(chat, store.id)),
            _FootIcon(
                "star" if is_saved else "star_outline",
                Say("已收藏", "Saved") if is_saved else Say("收藏", "Save"),
                Do(saved.toggle, id),
                ORANGE if is_saved else SLATE,
            ),
            Spacer(6),
            HalfButton(ADD, Go(variants, id, "cart"), "#ffa200", (8, 0, 0, 8)),
            HalfButton(BUY, Go(variants, id, "buy"), ORANGE, (0, 8, 8, 0)),
            pad=8,
            bg=WHITE,
        ),
    )


def sold_out_notice(item: Product) -> Say:
    return say(
        "{shop}的{it}已售罄", "{it} is sold out at {shop}", shop=item.shop.name, it=item.variant_name(item.sold_out)
    )


def _variant(view: View) -> Variant:
    return view.get(AXES[0], -1), view.get(AXES[1], -1)


def take_variant(ctx: Context, id: int, purpose: str) -> None:
    item, variant, count = inventory(ctx).product(id), _variant(ctx), ctx.get("count", 1)
    if -1 in variant:
        ctx.toast(say("请选择{it}", "Choose: {it}", it=item.kind.axes[variant.index(-1)].name))
    elif variant == item.sold_out:
        ctx.toast(sold_out_notice(item))
    elif purpose == "buy":
        ctx.swap(buying.checkout, ((id, variant, count),), False)
    elif cart_lines.put(ctx.world, id, variant, count=count):
        ctx.back()
        ctx.toast(Say("已加入购物车", "Added to your cart"))
    else:
        ctx.toast(cart_lines.too_many)


@taobao.layer
def variants(view: View, id: int, purpose: str) -> Widget:
    item, variant, count = inventory(view).product(id), _variant(view), view.get("count", 1)
    gone, chosen = variant == item.sold_out, -1 not in variant
    note = (
        sold_out_notice(item)
        if gone
        else item.variant_name(variant)
        if chosen
        else Say("请选择规格", "Choose the options")
    )
    price = Price(item.price_of((0, max(variant[1], 0))), 24, ORANGE)
    axes = (
        Column(Chips(key, list(enumerate(axis.options)), at, axis.name), pad=(16, 8))
        for key, axis, at in zip(AXES, item.kind.axes, variant, strict=True)
    )
    less = Set("count", count - 1) if count > 1 else Toast(Say("至少购买1件", "One is the fewest"))
    more = Set("count", count + 1) if count < MOST_OF_ONE else Toast(cart_lines.too_many)
    return Sheet(
        item.title,
        Row(
            Photo(item, 76),
            Column(Row(price), Note(note, 2, RED if gone else GREY), flex=1, gap=4),
            gap=12,
            pad=(16, 4),
        ),
        *axes,
        Row(Text(Say("数量", "Quantity"), 13, SLATE, flex=1), Stepper(count, less, more, item.kind.name), pad=(16, 8)),
        footer=ActionBar(
            Button(BUY if purpose == "buy" else ADD, Do(take_variant, id, purpose), flex=1, enabled=not gone)
        ),
    )


@taobao.screen
def reviews(view: View, id: int) -> Widget:
    item = inventory(view).product(id)
    summary = Row(
        Photo(item, 44), Text(item.title, 14, flex=1, lines=2), Text(rated(item), 15, ORANGE, True), gap=10, pad=12
    )
    return Page(TitleBar(Say("宝贝评价", "Reviews")), List(summary, *_reviews(view, item)), bg=WHITE)


@taobao.screen_with(dark=True)
def shop(view: View, id: int) -> Widget:
    store, goods = inventory(view).shop(id), shop_sorting.apply(view, inventory(view).goods_of(id))
    dark = "#3a2f2b"
    fans = say("{n}粉丝 · {city}", "{n} fans · {city}", n=large_count(store.fans), city=store.city)
    head = Row(
        Avatar(store.picture, 50, radius=8, of=store.name),
        Column(Text(store.name, 16, WHITE, True), Text(fans, 11.5, WHITE), flex=1, gap=3),
        follows.FollowButton(view, id, h=30),
        gap=10,
        pad=(14, 4, 14, 14),
        bg=dark,
    )
    talk = IconButton("message_processing_outline", Say("客服", "Chat"), Go(chat, id), WHITE)
    return Page(
        TitleBar("", talk, bg=dark, ink=WHITE),
        head,
        shop_sorting.Tabs(view),
        List(
            Column(CouponRow(view, id), pad=(8, 8, 8, 4)),
            LazyGrid(goods, ProductCard),
            key=shop_sorting.chosen(view),
        ),
    )


@taobao.screen
def chat(view: View, shop_id: int) -> Widget:
    store = inventory(view).shop(shop_id)
    theirs, mine = Avatar(store.picture, of=store.name), Avatar("🙂", of=view.world.owner.name)
    bubbles = [
        Row(Tag(Say("官方客服在线", "Online now"), GREY, "wash"), justify="center"),
        Bubble(view.tr(Say("亲，欢迎光临，有什么可以帮您？", "Welcome! How can we help?")), False, theirs),
        *chats.Bubbles(view, shop_id, theirs, mine, lambda _: REPLY),
    ]
    return Page(TitleBar(store.name), Conversation(bubbles), chats.Composer(view, shop_id))
