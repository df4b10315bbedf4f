"""The owner's page, their details and their wallet."""

from operator import attrgetter

from phoneworld.apps.meituan.app import YELLOW, address_screens, meituan
from phoneworld.apps.meituan.features import chats, main_tabs, owner_profile
from phoneworld.apps.meituan.records import SUPPORT
from phoneworld.apps.meituan.screens import coupons, films, home, hotels, orders, reviews, saved, settings
from phoneworld.formats import date_and_time, money
from phoneworld.kit import (
    CHEVRON,
    PAYMENT_METHODS,
    STATUS_BAR,
    ActionBar,
    Avatar,
    Button,
    Card,
    Fact,
    FormRow,
    Grid,
    Group,
    Heading,
    Input,
    LazyGrid,
    Link,
    MenuRow,
    Note,
    Page,
    Price,
    Sheet,
    Shortcut,
    Tag,
    TextAction,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import GREEN, INK, PAPER
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Handler, Payment, View
from phoneworld.ui import Column, Gradient, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import balance

GENDERS = (("female", Say("女", "Female")), ("male", Say("男", "Male")), ("secret", Say("保密", "Not given")))
AVATARS = "🐱🐼🦊🐰🐯🐶🐨🐧"
TEXT_FIELDS = {"nickname": (Say("昵称", "Nickname"), 20), "bio": (Say("个性签名", "Bio"), 60)}


@meituan.screen
def me(view: View) -> Widget:
    def shortcuts(*entries: tuple[str, Say, Handler]) -> Widget:
        cells = [Shortcut(Icon(icon, 25), name, tap) for icon, name, tap in entries]
        return Grid(view.world.shuffled(cells, entries[0][0]), 4)

    def figure(value: str, name: Say, tap: Handler) -> Widget:
        return Column(
            Text(value, 16, bold=True), Note(name), flex=1, gap=2, pad=(0, 4), align="center", on_tap=tap, label=name
        )

    owner = owner_profile.row(view)
    words = Column(
        Text(owner.nickname, 18, bold=True),
        Row(Tag(Say("黄金会员", "Gold member"), "#a8731a", "wash"), Note(owner.bio), gap=6),
        flex=1,
        gap=4,
    )
    header = Row(
        Row(
            Avatar(owner.avatar, 56, of=view.world.seed),
            words,
            flex=1,
            gap=10,
            on_tap=Go(details),
            label=owner.nickname,
        ),
        TextAction(Say("客服", "Help"), chats.open(SUPPORT)),
        TextAction(Say("设置", "Settings"), Go(settings.settings)),
        pad=(14, STATUS_BAR + 12, 8, 10),
        bg=Gradient("#fff3c4", PAPER),
    )
    library = shortcuts(
        ("star_outline", Say("收藏", "Favourites"), Go(saved.favourites)),
        ("history", Say("浏览记录", "History"), Go(saved.history)),
        ("ticket_percent_outline", Say("红包卡券", "Coupons"), Go(coupons.my_coupons)),
        ("map_marker_outline", Say("收货地址", "Addresses"), Go(address_screens.manage)),
    )
    order_tabs = shortcuts(
        ("wallet_outline", Say("待付款", "To pay"), Do(orders.open_orders, "unpaid")),
        ("clock_outline", Say("待使用", "Open"), Do(orders.open_orders, "open")),
        ("comment_processing_outline", Say("待评价", "To rate"), Do(orders.open_orders, "review")),
        ("cash_refund", Say("退款售后", "Refunds"), Do(orders.open_orders, "refund")),
    )
    figures = Row(
        figure(money(balance(view.world)), Say("余额", "Balance"), Go(wallet)),
        figure(str(len(coupons.held.unused(view))), Say("可用红包", "Coupons"), Go(coupons.my_coupons)),
        figure(str(reviews.count(view)), Say("我的评价", "My reviews"), Go(reviews.my_reviews)),
    )
    services = (
        ("🧧", Say("天天领券", "Offers"), Go(coupons.coupon_centre)),
        ("🎬", Say("看电影", "Films"), Go(films.films)),
        ("🏨", Say("订酒店", "Hotels"), Go(hotels.hotels)),
        ("💬", Say("客服中心", "Help"), chats.open(SUPPORT)),
    )
    return Page(
        header,
        List(
            Card(library, pad=6),
            Card(
                Heading(
                    Say("订单", "Orders"), Link(Say("全部订单", "All orders"), Do(orders.open_orders, "all")), size=15
                ),
                order_tabs,
                gap=2,
            ),
            Card(Heading(Say("钱包", "Wallet"), Link(Say("进入钱包", "Open"), Go(wallet)), size=15), figures, gap=2),
            Card(
                Grid([Shortcut(Avatar(face, 42, "#fff3d1", 12), name, tap) for face, name, tap in services], 4), pad=8
            ),
            LazyGrid(range(8), lambda place: home.feed_card(view, place + 8)),
        ),
        main_tabs.Bar(view),
    )


@meituan.screen
def wallet(view: View) -> Widget:
    def row(payment: Payment) -> Widget:
        how = join(payment.title, PAYMENT_METHODS[payment.method][0], date_and_time(payment.at)[5:])
        figure = Text(
            ("+" if payment.cents < 0 else "") + money(-payment.cents), 15, GREEN if payment.cents < 0 else INK, True
        )
        return Card(Row(Column(Text(payment.payee, 14), Note(how), flex=1, gap=2), figure, gap=8))

    card = Column(
        Text(Say("钱包余额", "Balance"), 13),
        Price(balance(view.world), 32, INK),
        gap=4,
        pad=18,
        margin=8,
        bg=YELLOW,
        radius=14,
    )
    payments = sorted(view.state.all(Payment, app=meituan.id), key=attrgetter("at", "id"), reverse=True)
    return Page(
        TitleBar(Say("我的钱包", "Wallet")),
        List(card, Row(Heading(Say("账单", "Bills")), pad=(16, 6)), Lazy(payments, row)),
    )


@meituan.screen
def details(view: View) -> Widget:
    owner = owner_profile.row(view)
    avatar = Row(
        Text(Say("头像", "Picture"), 15, flex=1),
        Avatar(owner.avatar, 48, of=view.world.seed),
        CHEVRON,
        h=68,
        gap=6,
        on_tap=Go(choose_avatar),
    )
    texts = (
        MenuRow(name, Go(edit_text, field), getattr(owner, field) or Say("未填写", "Not set"))
        for field, (name, _) in TEXT_FIELDS.items()
    )
    gender = MenuRow(Say("性别", "Gender"), Go(choose_gender), dict(GENDERS)[owner.gender])
    account = Card(
        Fact(Say("实名", "Real name"), view.world.owner.name),
        Fact(Say("手机号", "Mobile"), view.world.owner.phone),
        pad=14,
        gap=14,
    )
    return Page(TitleBar(Say("个人信息", "Personal details")), List(Group(avatar, *texts, gender), account))


@meituan.layer
def choose_gender(view: View) -> Widget:
    return Sheet(Say("性别", "Gender"), *owner_profile.Choices(view, "gender", GENDERS))


@meituan.layer
def choose_avatar(view: View) -> Widget:
    cells = [
        Row(
            Avatar(face, 60, of=view.world.seed),
            flex=1,
            justify="center",
            on_tap=Do(owner_profile.choose, "avatar", face),
            label=face,
        )
        for face in AVATARS
    ]
    return Sheet(Say("选择头像", "Choose a picture"), Column(Grid(cells, 4, 12), pad=16))


def _text_input(view: View, field: str) -> Input:
    name, limit = TEXT_FIELDS[field]
    return Input(
        field,
        name,
        Say(f"最多{limit}个字", f"Up to {limit} characters"),
        getattr(owner_profile.row(view), field),
        field == "nickname",
        limit=limit,
    )


def save_text(ctx: Context, field: str) -> None:
    if (typed := submitted(ctx, [_text_input(ctx, field)])) is not None:
        owner_profile.choose(ctx, field, typed[field])


@meituan.screen
def edit_text(view: View, field: str) -> Widget:
    title = TitleBar(say("修改{name}", "Edit: {name}", name=TEXT_FIELDS[field][0]))
    return Page(
        title,
        List(Group(FormRow(view, _text_input(view, field)))),
        ActionBar(Button(Say("保存", "Save"), Do(save_text, field), flex=1)),
    )
