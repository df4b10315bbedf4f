"""Prepaid packs of vouchers, the vouchers that the owner holds, and points to exchange for more."""

from datetime import date, datetime

from phoneworld.apps.kfc import stores
from phoneworld.apps.kfc.app import CHARCOAL, CHERRY, CREAM, GOLD, chain, kfc
from phoneworld.apps.kfc.content import BURGERS, CHICKEN, SETS, Pack
from phoneworld.apps.kfc.parts import Photo, tabs
from phoneworld.apps.kfc.records import Voucher, is_valid, points_history, points_of
from phoneworld.apps.kfc.words import CATEGORIES
from phoneworld.features import Charge, PaymentStep
from phoneworld.formats import date_and_time, money, short_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Dialog,
    Fact,
    LazyGrid,
    Link,
    Note,
    Page,
    Price,
    Tabs,
    TextAction,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

MINE, HISTORY = Say("我的餐券", "My vouchers"), Say("积分明细", "Points history")
RULE = Say(
    "每次抵扣一份餐品的原价，换购和加料另付", "Each use covers one dish's menu price. Swaps and extras are paid for."
)
REWARD_DAYS = 14


def _expiry(own: Voucher) -> Say:
    return say("有效期至{day}", "Valid until {day}", day=short_date(date.fromordinal(own.expires)))


def voucher_label(view: View, own: Voucher) -> Say:
    return join(chain(view).dishes[own.dish].name, _expiry(own))


def Ticket(view: View, own: Voucher, end: Widget | None) -> Widget:
    stub = Column(
        Text(str(own.left), 26, WHITE, bold=True),
        Text(Say("剩余次数", "left"), 11, WHITE),
        w=70,
        h=84,
        align="center",
        justify="center",
        radius=(10, 0, 0, 10),
        bg=CHERRY if is_valid(view.world, own) else GREY,
    )
    origin = Say("积分兑换", "From points") if own.points else say("{n}次卡", "Pack of {n}", n=own.uses)
    words = Column(
        Text(chain(view).dishes[own.dish].name, 14, bold=True, lines=2), Note(origin), Note(_expiry(own)), flex=1, gap=1
    )
    return Row(stub, words, end, gap=10, pad=(0, 0, 10, 0), margin=(10, 5), bg=WHITE, radius=10)


@kfc.screen
def vouchers(view: View) -> Widget:
    tab = view.get("tab", "valid")
    held = [own for own in reversed(view.state.all(Voucher)) if is_valid(view.world, own) == (tab == "valid")]
    return Page(
        TitleBar(MINE),
        Tabs("tab", [("valid", Say("可使用", "Usable")), ("void", Say("已用完或过期", "Used up or expired"))], tab),
        List(Column(Note(RULE, 2), pad=(14, 8)), *(Ticket(view, own, None) for own in held), key=tab),
        ActionBar(Button(Say("去点餐，结算时使用", "Order, and use them at checkout"), Go(stores.stores), flex=1)),
    )


def pack_name(view: View, own: Pack) -> Say:
    return say("{it}{n}次卡", "{it}, pack of {n}", it=chain(view).dishes[own.dish].name, n=own.uses)


@kfc.screen
def packs(view: View) -> Widget:
    content, category = chain(view), view.get("category", -1)

    def card(id: int) -> Widget:
        dish = content.dishes[id]
        sizes = (
            Column(
                Text(say("{n}次卡", "Pack of {n}", n=own.uses), 12, GOLD, bold=True),
                Price(own.cents),
                flex=1,
                pad=(0, 7),
                align="center",
                bg=CREAM,
                radius=8,
                on_tap=Go(pack, own.id),
                label=join(pack_name(view, own), money(own.cents)),
            )
            for own in content.packs
            if own.dish == id
        )
        words = Column(
            Text(dish.name, 15, bold=True, lines=2),
            Note(say("单点{it}", "{it} on the menu", it=money(dish.cents))),
            flex=1,
            gap=3,
        )
        return Card(Row(Photo(dish, 56), words, gap=10), Row(*sizes, gap=8))

    ids = list(dict.fromkeys(own.dish for own in content.packs if category in (-1, content.dishes[own.dish].category)))
    return Page(
        TitleBar(Say("买券更省", "Prepay and save"), TextAction(MINE, Go(vouchers), CHERRY), back=False),
        Tabs("category", [(-1, Say("全部", "All")), *((n, CATEGORIES[n]) for n in (SETS, BURGERS, CHICKEN))], category),
        List(Lazy(ids, card), key=f"packs {category}"),
        tabs.Bar(view),
    )


@kfc.screen
def pack(view: View, id: int) -> Widget:
    own = chain(view).packs[id]
    dish = chain(view).dishes[own.dish]
    terms = Card(
        Fact(Say("可用次数", "Uses"), str(own.uses)),
        Fact(Say("每次约", "Each use, about"), money(round(own.cents / own.uses))),
        Fact(Say("有效期", "Valid for"), say("{n}天", "{n} days", n=own.days)),
        Fact(Say("适用餐厅", "Stores"), Say("全部餐厅", "All")),
        Note(RULE, 2),
    )
    return Page(
        TitleBar(Say("餐券详情", "Voucher pack")),
        List(
            Photo(dish, None, 220, 0),
            Card(
                Text(pack_name(view, own), 18, bold=True, lines=2), Row(Price(own.cents, 22, was=dish.cents * own.uses))
            ),
            terms,
        ),
        ActionBar(Button(Say("立即购买", "Buy now"), Go(payment.page, id), flex=1)),
    )


def _charges(view: View, id: int) -> list[Charge]:
    own = chain(view).packs[id]
    return [Charge(kfc.name, pack_name(view, own), own.cents)]


def _bought(ctx: Context, id: int) -> None:
    own = chain(ctx).packs[id]
    ctx.state.add(
        Voucher(dish=own.dish, uses=own.uses, left=own.uses, expires=ctx.now.toordinal() + own.days, at=ctx.now)
    )
    ctx.close(payment.page, pack)
    ctx.go(vouchers)


payment = PaymentStep(kfc, "pack_cashier", _charges, _bought)


def points_words(count: int) -> Say:
    return say("{n}积分", "{n} points", n=count)


@kfc.screen_with(dark=True)
def rewards(view: View) -> Widget:
    content = chain(view)

    def cell(id: int) -> Widget:
        words = Column(
            Column(Text(content.dishes[id].name, 12, bold=True, lines=3), h=48),
            Text(points_words(content.rewards[id]), 13, GOLD, bold=True),
            pad=7,
        )
        return Column(
            Photo(content.dishes[id], None, 78, 0), words, flex=1, bg=WHITE, radius=6, on_tap=Go(confirm_exchange, id)
        )

    figure = Column(
        Text(Say("可用积分", "Your points"), 12, CREAM), Text(str(points_of(view.world)), 32, CREAM, bold=True), flex=1
    )
    links = Column(Link(HISTORY, Go(history), CREAM), Link(MINE, Go(vouchers), CREAM), gap=8, align="end")
    return Page(
        TitleBar(Say("积分兑换", "Rewards"), bg=CHARCOAL, ink=CREAM, back=False),
        Row(figure, links, pad=(18, 0, 14, 14), bg=CHARCOAL),
        List(Spacer(8), LazyGrid(list(content.rewards), cell, 3)),
        tabs.Bar(view),
    )


def exchange(ctx: Context, id: int) -> None:
    cost = chain(ctx).rewards[id]
    ctx.back()
    if cost > points_of(ctx.world):
        ctx.toast(Say("积分不足", "Not enough points"))
    else:
        ctx.state.add(
            Voucher(dish=id, uses=1, left=1, points=cost, expires=ctx.now.toordinal() + REWARD_DAYS, at=ctx.now)
        )
        ctx.toast(Say("已放入我的餐券", "Added to My vouchers"))


@kfc.layer
def confirm_exchange(view: View, id: int) -> Widget:
    content = chain(view)
    terms = say(
        "用{it}兑换一张餐券，{n}天内有效",
        "One voucher for {it}, valid for {n} days.",
        it=points_words(content.rewards[id]),
        n=REWARD_DAYS,
    )
    return Dialog(content.dishes[id].name, terms, Say("兑换", "Exchange"), Do(exchange, id))


@kfc.screen
def history(view: View) -> Widget:
    def row(entry: tuple[datetime, Words, int]) -> Widget:
        at, name, count = entry
        words = Column(Text(name, 14, bold=True, lines=2), Note(date_and_time(at)), flex=1, gap=2)
        return Row(words, Text(f"{count:+}", 16, CHERRY if count > 0 else INK, bold=True), pad=(16, 9))

    rule = Row(Note(Say("点餐每实付1元得1积分", "Orders earn a point for each ¥1 paid")), pad=(16, 8), bg=CREAM)
    return Page(TitleBar(HISTORY), rule, List(Lazy(points_history(view.world), row)), bg=WHITE)
