"""Price protection and extended warranties, which only self-operated goods have."""

from datetime import timedelta

from phoneworld.apps.jd.app import SCARLET, jd
from phoneworld.apps.jd.content import COLOURS
from phoneworld.apps.jd.invoices import is_live
from phoneworld.apps.jd.parts import PLANS, Goods, Hint, OrderCard, plan_price, products, self_operated, store
from phoneworld.apps.jd.records import Claim, Warranty
from phoneworld.features import Charge, Order, PaymentStep
from phoneworld.formats import date_and_time, long_date, money
from phoneworld.kit import CHEVRON, ActionBar, Button, Card, ChoiceRow, Fact, Heading, Page, TitleBar, TotalBar
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, Set, View, World
from phoneworld.ui import Lazy, List, Row, Text, Widget

PROTECTED_DAYS = 30
PROTECTION, WARRANTY = Say("价格保护", "Price protection"), Say("延保服务", "Extended warranty")
EXPIRED, UNCOVERED = Say("已过价保期", "Protection ended"), Say("不支持价保", "Not protected")
RULES = Hint(
    Say(
        "自营商品下单后30天内降价，可申请退还差价",
        "If a JD-run product gets cheaper within 30 days of your order, claim the difference.",
    )
)


def refusal(world: World, order: Order) -> Say | None:
    """Why an order has no price protection, if it has none."""
    if not is_live(order) or not self_operated(world, order.items):
        return UNCOVERED
    return EXPIRED if (world.now.date() - order.placed_at.date()).days > PROTECTED_DAYS else None


def price_now(world: World, order: Order) -> int:
    """With the coupon that the order used, so that a coupon is never a fall in price."""
    return store.bill(world, order.items, [order.coupon] if order.coupon >= 0 else []).total


def claimed(view: View, order: Order) -> int:
    return sum(row.cents for row in view.state.all(Claim, order=order.id))


def _standing(view: View, order: Order) -> Say:
    if cents := claimed(view, order):
        return say("已退差价{sum}", "{sum} paid back", sum=money(cents))
    return refusal(view.world, order) or Say("价保中", "Protected")


@jd.screen
def protection(view: View) -> Widget:
    def card(order: Order) -> Widget:
        prices = say(
            "实付{paid}  现价{now}",
            "Paid {paid}, now {now}",
            paid=money(order.total + claimed(view, order)),
            now=money(price_now(view.world, order)),
        )
        return OrderCard(
            view, order, _standing(view, order), Go(claim_page, order.id), Row(Text(prices, 13, flex=1), CHEVRON)
        )

    return Page(TitleBar(PROTECTION), RULES, List(Lazy([*filter(is_live, store.orders(view))], card)))


@jd.screen
def claim_page(view: View, id: int) -> Widget:
    order = view.state.row(Order, id)
    refused = refusal(view.world, order)
    until = order.placed_at.date() + timedelta(days=PROTECTED_DAYS)
    prices = Card(
        Heading(_standing(view, order)),
        Fact(Say("下单时间", "Ordered"), date_and_time(order.placed_at)),
        None if refused == UNCOVERED else Fact(Say("价保截止", "Last day"), long_date(until)),
        Fact(Say("实付", "You paid"), money(order.total + claimed(view, order))),
        Fact(Say("现价", "Price now"), money(price_now(view.world, order)), SCARLET),
        gap=14,
    )
    button = Button(Say("申请价保", "Claim the difference"), Do(claim, id), flex=1, enabled=not refused)
    return Page(
        TitleBar(PROTECTION), RULES, List(Card(*(Goods(view, line) for line in order.items)), prices), ActionBar(button)
    )


def claim(ctx: Context, id: int) -> None:
    order = ctx.state.row(Order, id)
    cents = order.total - price_now(ctx.world, order)
    if (refused := refusal(ctx.world, order)) or cents <= 0:
        ctx.toast(refused or Say("当前没有差价可退", "There is no difference to pay back"))
        return
    # The total falls, so that a later return does not pay the difference again.
    ctx.state.update(order, total=order.total - cents)
    ctx.state.add(Claim(order=id, cents=cents))
    ctx.pay(jd.name, PROTECTION, -cents, order.method)
    ctx.toast(say("已退还{sum}", "{sum} paid back", sum=money(cents)))


def extra_years(view: View, order: Order) -> int:
    """The extension that came with the goods, or that was bought later."""
    later = view.state.find(Warranty, order=order.id)
    return later.years if later else max(line[1] // len(COLOURS) for line in order.items)


def extendable(view: View, order: Order) -> bool:
    return order.status == "received" and self_operated(view, order.items) and not extra_years(view, order)


def extension_price(source: View | World, order: Order, years: int) -> int:
    return sum(plan_price(products.get(source, id), years) * count for id, _, count in order.items)


def _cover(view: View, order: Order) -> Say:
    if years := extra_years(view, order):
        return PLANS[years]
    return Say("可购延保", "Can be extended") if extendable(view, order) else Say("仅厂家保修", "Maker's warranty only")


@jd.screen
def warranties(view: View) -> Widget:
    def card(order: Order) -> Widget:
        return OrderCard(view, order, _cover(view, order), Go(warranty, order.id))

    return Page(TitleBar(WARRANTY), List(Lazy(store.orders(view, status="received"), card)))


@jd.screen
def warranty(view: View, id: int) -> Widget:
    order, years = view.state.row(Order, id), view.get("years", 1)
    goods = Card(*(Goods(view, line) for line in order.items), Fact(Say("当前保障", "Cover"), _cover(view, order)))
    terms = Hint(
        Say(
            "延保自1年厂家保修结束后生效，含免费维修和上门取件。单独购买的延保不可退。",
            "An extension starts when the maker's year ends, and covers repairs and collection. "
            "One bought after delivery is not refundable.",
        )
    )
    if not extendable(view, order):
        return Page(TitleBar(WARRANTY), terms, List(goods))
    plans = (
        ChoiceRow(PLANS[n], n == years, Set("years", n), money(extension_price(view, order, n)))
        for n in range(1, len(PLANS))
    )
    buy = TotalBar(
        extension_price(view, order, years), "", Say("购买延保", "Buy cover"), Go(warranty_payment.page, id, years)
    )
    return Page(TitleBar(WARRANTY), terms, List(goods, Card(*plans, pad=0, gap=0)), buy)


def _due(view: View, id: int, years: int) -> list[Charge]:
    order = view.state.row(Order, id)
    return [Charge(jd.name, WARRANTY, extension_price(view, order, years))] if extendable(view, order) else []


def _paid(ctx: Context, id: int, years: int) -> None:
    ctx.state.add(Warranty(order=id, years=years))
    ctx.back()
    ctx.toast(Say("延保购买成功", "Warranty extended"))


warranty_payment: PaymentStep[[int, int]] = PaymentStep(jd, "warranty_cashier", _due, _paid)
