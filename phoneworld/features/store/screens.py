"""`Store`: the rules, with a plain screen for each step."""

from collections.abc import Callable, Iterator
from functools import partial

from phoneworld.features.catalogue import Catalogue, Item
from phoneworld.features.payment import Cancellation
from phoneworld.features.refining import Filter, Selector
from phoneworld.features.store.records import (
    CANCEL_REASONS,
    NO_COUPON,
    RETURN_REASONS,
    STATUSES,
    CartLine,
    Line,
    Lines,
    Order,
)
from phoneworld.features.store.rules import NO_ADDRESS, Bill, Offer, StoreRules, Terms
from phoneworld.features.tabs import MainTabs
from phoneworld.formats import counted, date_and_time, money
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    Button,
    Card,
    Chips,
    CouponPrice,
    Dialog,
    Empty,
    Fact,
    Field,
    Heading,
    Link,
    Note,
    Page,
    Price,
    PromoBanner,
    Review,
    Sheet,
    Stepper,
    TextAction,
    TitleBar,
    TotalBar,
)
from phoneworld.kit.addresses import AddressLines
from phoneworld.kit.colors import ACCENT_INK, INK, RED, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Copy, Do, Go, Handler, Payment, Set, Toast, View, World, fills
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

ADD, BUY, REMOVE = Say("加入购物车", "Add to cart"), Say("立即购买", "Buy now"), Say("删除", "Remove")
CANCEL, RETURN, RATE = Say("取消订单", "Cancel order"), Say("退货退款", "Return"), Say("评价", "Rate")
ALL, PAID = Say("全选", "Select all"), Say("实付款", "Paid")
EARLIER_ORDERS = 6
SHELVES: dict[str, Filter[Order]] = {
    "all": Filter(Say("全部", "All")),
    "paid": Filter(STATUSES["paid"], lambda order: order.status == "paid"),
    "shipped": Filter(Say("运输中", "In transit"), lambda order: order.status == "shipped"),
    "received": Filter(Say("已完成", "Done"), lambda order: order.status == "received"),
    "refunds": Filter(Say("退款", "Refunds"), lambda order: order.status in ("cancelled", "returned")),
}


class Store(StoreRules[Item]):
    """Sells a catalogue's items: a cart, checkout, payment, orders, cancelling, returns, reviews and coupons.

    `picture(item, side)` draws an item as a square of that many dp. `terms` gives prices, options, postage and coupons.
    With `tabs`, those of the store's screens that are main tabs show the bar. An episode starts with a few orders and
    lines in the cart, unless `lived_in` is false. End the app's own item page with `BuyBar(item)`.

    It adds these screens, and one of the app's own with the same name and arguments takes the place of any:
    `cart`, `orders`, `coupons` (if there are offers) and `addresses`, which a tab or a menu must lead to;
    `choose_option(id, purpose)`, `confirm_remove(ids)`, `checkout(lines, from_cart)`, `cashier`, and by an order's id
    `order`, `confirm_receipt`, `cancel_order`, `return_order` and `write_review`; and those of the
    address book.

    Its parts are features too: `cart`, `coupons`, `reviews`, `payment`, `cancelling`, `returning` and `addresses`.
    Set `after_order` to a function `(ctx, order)` that runs once an order is paid, with the checkout still on top.
    """

    def __init__(
        self,
        items: Catalogue[Item],
        picture: Callable[[Item, float], Widget],
        terms: Terms[Item] | None = None,
        *,
        tabs: MainTabs | None = None,
        lived_in: bool = True,
    ) -> None:
        super().__init__(items, terms or Terms())
        self._picture, self._tabs, self.shelves = picture, tabs, Selector(self.app, "shelf", SHELVES)
        pages: dict[str, Callable[..., Widget]] = {
            "cart": self._cart_page,
            "checkout": self._checkout,
            "orders": self._orders_page,
            "order": self._order_page,
            "write_review": self._write_review,
        }
        if self.terms.offers:
            pages["coupons"] = self._coupons_page
        layers: dict[str, Callable[..., Widget]] = {
            "choose_option": self._choose_option,
            "confirm_remove": self._confirm_remove,
            "confirm_receipt": self._confirm_receipt,
            "cancel_order": partial(self._ask_why, self.cancelling, CANCEL),
            "return_order": partial(self._ask_why, self.returning, RETURN),
        }
        for name, build in (pages | layers).items():
            self.app.screen_with(name=name, layer=name in layers, default=True)(build)
        if lived_in:
            self.app.setup(self._seed)
            self.app.backlog(self._earlier_orders)
        self.app.revisions.add("promoted")
        items.floating = ("cart_outline", Say("购物车", "Cart"), "cart")
        items.promotable = lambda item: not self.terms.sold_out(item)
        items.promotions += [partial(self._OfferBanner, offer) for offer in self.terms.offers]

    def BuyBar(self, item: Item, *before: Widget) -> Widget:
        """The foot of an item's page: the widgets `before`, such as a favourite star, then Add to cart and Buy now."""
        if self.terms.sold_out(item):
            notice = self.sold_out_notice(item)
            return ActionBar(
                *before, Button(self.terms.sold_out_label, Toast(notice), flex=1, enabled=False, label=notice)
            )
        sheet = self.screen("choose_option")
        add = Button(ADD, Go(sheet, item.id, "cart"), "outline", flex=1)
        bar = ActionBar(*before, add, Button(BUY, Go(sheet, item.id, "buy"), flex=1))
        if not (bill := self.coupon_bill(item)):
            return bar
        offer = self.terms.offers[bill.coupon]
        which = Text(join(self.option_name(item, 0), offer.title, offer.terms), 11.5, RED, flex=1)
        coupons = Go(self.screen("coupons"))
        return Column(Row(CouponPrice(bill.total), which, gap=6, pad=(12, 6), bg="#fff1ef", on_tap=coupons), bar)

    def OwnReviews(self, view: View, item: Item) -> list[Widget]:
        """A list of rows for an item's page: the owner's reviews of the orders that hold it."""
        orders = {order.id for order in self.orders(view) if any(line[0] == item.id for line in order.items)}
        mine = (row for row in self.reviews.rows(view) if row.order in orders)
        return [Review("🙂", view.world.owner.name, row.stars, Say("我的评价", "Mine"), row.text) for row in mine]

    @fills("store", Payment)
    def _seed(self, world: World) -> None:
        rng = world.random(f"{self.app.id} store")
        on_sale = [item for item in self.items.all(world) if not self.terms.sold_out(item)]
        # Most of a small catalogue is left for tasks to draw from.
        drawn = rng.sample(on_sale, min(6, len(on_sale) // 3))
        lines = [(item.id, self.draw_option(rng, item), rng.randint(1, 2)) for item in drawn]
        history = (("received", rng.randint(12, 30)), ("received", rng.randint(5, 9)), ("shipped", 2), ("paid", 0))
        for line, (status, days_ago) in zip(lines, history, strict=False):
            self.plant_order(world, (line,), status, days_ago)
        for id, option, count in lines[len(history) :]:
            self.cart.put(world, id, option, count=count)

    @fills("store", Payment)
    def _earlier_orders(self, world: World) -> None:
        rng, known = world.random(f"{self.app.id} store backlog"), {line.item for line in self.cart.lines(world)}
        known |= {line[0] for order in self.orders(world) for line in order.items}
        fresh = [item for item in self.items.all(world) if item.id not in known and not self.terms.sold_out(item)]
        for item in rng.sample(fresh, min(EARLIER_ORDERS, len(fresh) // 6)):
            self.plant_order(world, ((item.id, self.draw_option(rng, item), 1),), "received", rng.randint(3, 60))

    def _OfferBanner(self, offer: Offer, view: View) -> Widget:
        return PromoBanner("🧧", offer.title, offer.terms, Go(self.screen("coupons")))

    def _framed(self, view: View, title: Words, *parts: Widget | None, action: Widget | None = None) -> Widget:
        bar = self._tabs.BarIfTab(view) if self._tabs else None
        return Page(TitleBar(title, action, back=bar is None), *parts, bar)

    def _line(self, view: View, line: Line, trailing: Widget | None = None) -> Widget:
        item, (_, option, count) = self.items.get(view, line[0]), line
        name, detail, cents = self.items.name(item), self.option_name(item, option), self.terms.price(item, option)
        # The whole name shows, since its end may be all that tells it from a look-alike.
        foot = Row(Price(cents, 15), trailing or Note(f"×{count}"), justify="between")
        words = Column(Text(name, 14, lines=3), Note(detail) if detail else None, foot, flex=1, gap=1)
        return Row(self._picture(item, 60), words, gap=10)

    def _choose_option(self, view: View, id: int, purpose: str) -> Widget:
        item, option, count = self.items.get(view, id), view.get("option", 0), view.get("count", 1)
        less = Set("count", count - 1) if count > 1 else Toast(Say("至少购买1件", "One is the fewest"))
        more = Set("count", count + 1) if count < self.cart.most else Toast(self.cart.too_many)
        name, options = self.items.name(item), list(enumerate(self.options(item)))
        action = self.terms.sold_out_label if self.terms.sold_out(item) else BUY if purpose == "buy" else ADD
        return Sheet(
            name,
            Row(self._picture(item, 72), Price(self.terms.price(item, option), 24), gap=12, pad=(16, 4)),
            Column(Chips("option", options, option, Say("规格", "Option")), pad=(16, 8)) if options else None,
            Row(Text(Say("数量", "Quantity"), 13, SLATE, flex=1), Stepper(count, less, more, name), pad=(16, 8)),
            footer=ActionBar(Button(action, Do(self.take, id, purpose), flex=1)),
        )

    def _cart_page(self, view: View) -> Widget:
        def card(line: CartLine) -> Widget:
            item = self.items.get(view, line.item)
            name = join(self.items.name(item), self.option_name(item, line.option))
            stepper = self.cart.Stepper(line.count, name, line.item, line.option)
            body = Column(self._line(view, (line.item, line.option, 0), stepper), flex=1, on_tap=self.items.open(item))
            return Card(Row(self.cart.Checkbox([line], name), body), pad=(2, 10, 8, 10))

        lines, title = self.cart.lines(view)[::-1], Say("购物车", "Cart")
        if not lines:
            return self._framed(view, title, List(Empty(Say("购物车是空的", "The cart is empty"), "🛒")))
        ticked = [line for line in lines if line.ticked]
        items, none = self.cart.items(ticked), Toast(Say("请先勾选商品", "Tick some items first"))
        remove = Go(self.screen("confirm_remove"), tuple(line.id for line in ticked)) if ticked else none
        check_out = Go(self.screen("checkout"), items, True) if ticked else none
        action = say("结算({n})", "Check out ({n})", n=len(items))
        bill = self.bill(view, items)
        note = say("含运费{sum}", "With {sum} postage", sum=money(bill.postage)) if bill.postage else ""
        total = Column(TotalBar(bill.total, note, action, check_out), flex=1)
        foot = Row(self.cart.Checkbox(lines, ALL), Note(ALL), total, pad=(10, 0, 0, 0), bg=WHITE)
        return self._framed(view, title, List(Lazy(lines, card)), foot, action=TextAction(REMOVE, remove))

    def _confirm_remove(self, view: View, ids: tuple[int, ...]) -> Widget:
        question = Say(f"删除这{len(ids)}种商品？", f"Remove {counted(len(ids), 'item')} from the cart?")
        return Dialog(question, "", REMOVE, Do(self.cart.remove, ids))

    def _checkout(self, view: View, lines: Lines, from_cart: bool) -> Widget:
        address, bill, count = self.address(view), self.bill(view, lines), sum(line[2] for line in lines)
        where = Row(AddressLines(address) if address else Text(NO_ADDRESS, 15, flex=1), CHEVRON, gap=8)
        note = Field(view, "note", Say("选填，给商家留言", "Optional, for the seller"), limit=60, size=13)
        goods = Card(
            *(self._line(view, line) for line in lines),
            *self._fees(bill),
            self._to_claim(view, lines, bill),
            Row(Text(Say("订单备注", "Note"), 13, SLATE), note, gap=16),
        )
        how_many, place = Say(f"共{count}件", counted(count, "item")), Do(self.place_order, lines, from_cart)
        return Page(
            TitleBar(Say("确认订单", "Checkout")),
            List(Card(where, on_tap=Go(self.addresses.choose, address.id if address else -1)), goods),
            TotalBar(bill.total, how_many, Say("提交订单", "Place order"), place),
        )

    def _fees(self, bill: Bill) -> Iterator[Widget]:
        yield Fact(Say("运费", "Postage"), money(bill.postage) if bill.postage else Say("包邮", "Free"))
        if bill.discount:
            yield Fact(self.terms.offers[bill.coupon].title, money(-bill.discount), RED)

    def _to_claim(self, view: View, lines: Lines, bill: Bill) -> Widget | None:
        if self.bill(view, lines, self.unclaimed(view)).discount <= bill.discount:
            return None
        return Row(Link(Say("有可领的优惠券", "Claim a coupon for this order"), Go(self.screen("coupons")), RED, 13))

    def _actions(self, view: View, order: Order) -> Iterator[tuple[Words, Handler]]:
        if order.status == "paid":
            yield CANCEL, self.cancelling.open(order.id)
        elif order.status == "shipped":
            yield Say("确认收货", "Confirm receipt"), Go(self.screen("confirm_receipt"), order.id)
        else:
            yield Say("再买一单", "Buy again"), Go(self.screen("checkout"), order.items, False)
        if order.status == "received":
            yield RETURN, self.returning.open(order.id)
            if not self.reviews.row(view, order.id):
                yield RATE, self.reviews.open(order.id)

    def _buttons(self, view: View, order: Order) -> Widget:
        buttons = (Button(name, on_tap, "outline", h=30) for name, on_tap in self._actions(view, order))
        return Row(*buttons, gap=8, flex=1, justify="end")

    def _orders_page(self, view: View) -> Widget:
        def card(order: Order) -> Widget:
            return Card(
                Row(
                    Note(date_and_time(order.placed_at)),
                    Text(STATUSES[order.status], 12.5, ACCENT_INK),
                    justify="between",
                ),
                *(self._line(view, line) for line in order.items),
                Row(Note(PAID), Price(order.total, 15, INK), gap=4, justify="end"),
                Row(self._buttons(view, order)),
                on_tap=Go(self.screen("order"), order.id),
            )

        found = self.shelves.apply(view, self.orders(view))
        rows = Lazy(found, card) if found else Empty(Say("没有相关订单", "No orders here"), "📦")
        listing = List(rows, key=self.shelves.chosen(view))
        return self._framed(view, Say("我的订单", "My orders"), self.shelves.Tabs(view, spread=False), listing)

    def _order_page(self, view: View, id: int) -> Widget:
        order = view.state.row(Order, id)
        number, reason = self.order_number(view.world, order), (CANCEL_REASONS | RETURN_REASONS).get(order.reason)
        lines = (
            Column(self._line(view, own), on_tap=self.items.open(self.items.get(view, own[0]))) for own in order.items
        )
        facts = Card(
            Fact(Say("收货地址", "Address"), order.address),
            Fact(Say("收货人", "Recipient"), order.recipient),
            Column(Fact(Say("订单编号", "Order number"), number), on_tap=Copy(number)),
            Fact(Say("下单时间", "Placed"), date_and_time(order.placed_at)),
            Fact(Say("订单备注", "Note"), order.note) if order.note else None,
            gap=12,
        )
        fees = self._fees(self.bill(view, order.items, [] if order.coupon == NO_COUPON else [order.coupon]))
        status = Card(Heading(STATUSES[order.status], size=20), Note(reason) if reason else None)
        body = List(status, Card(*lines, *fees, Fact(PAID, money(order.total), RED)), facts)
        return Page(TitleBar(Say("订单详情", "Order")), body, ActionBar(self._buttons(view, order)))

    def _confirm_receipt(self, view: View, id: int) -> Widget:
        return Dialog(Say("确认收到货了吗？", "Has it arrived?"), "", Say("确认收货", "Confirm"), Do(self.receive, id))

    def _ask_why(self, refunding: Cancellation[Order], title: Words, view: View, id: int) -> Widget:
        order = view.state.row(Order, id)
        refund = Column(
            self._line(view, order.items[0]),
            Fact(Say("退款金额", "Refund"), money(order.total), RED),
            gap=8,
            pad=(16, 8),
        )
        submit = Button(Say("提交", "Submit"), Do(refunding.cancel, id), flex=1)
        return Sheet(title, refund, *refunding.Reasons(view), footer=ActionBar(submit))

    def _write_review(self, view: View, id: int) -> Widget:
        form = Card(self._line(view, view.state.row(Order, id).items[0]), *self.reviews.Form(view))
        post = Button(Say("发布", "Publish"), Do(self.reviews.post, id), flex=1)
        return Page(TitleBar(Say("发表评价", "Rate it")), List(form), ActionBar(post))

    def _coupons_page(self, view: View) -> Widget:
        def card(id: int, offer: Offer) -> Widget:
            word, free = self.coupons.label(view, id), not self.coupons.row(view, id)
            claim = Button(word, Do(self.coupons.claim, id), h=28, enabled=free, label=join(word, offer.title, by=" "))
            words = Column(Text(offer.title, 15, bold=True), Note(offer.terms), flex=1, gap=3)
            return Card(Row(Row(Price(offer.save, 24), w=72), words, claim, gap=8))

        rule = Row(
            Note(Say("结算时自动使用最优惠的一张", "Checkout uses the best coupon that you have claimed")), pad=(20, 6)
        )
        cards = (card(id, offer) for id, offer in enumerate(self.terms.offers))
        return self._framed(view, Say("领券中心", "Coupons"), List(*cards, rule))
