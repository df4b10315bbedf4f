"""A store's prices, and the effects that buy, receive and refund."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from operator import attrgetter
from random import Random
from typing import Any, Generic, NamedTuple

from phoneworld.describing import name_subjects, quoted
from phoneworld.features.base import Feature, Source
from phoneworld.features.cart import Cart
from phoneworld.features.catalogue import Catalogue, Item
from phoneworld.features.coupons import Coupons
from phoneworld.features.payment import Cancellation, Charge, PaymentStep
from phoneworld.features.reviews import Reviews
from phoneworld.features.store.records import (
    CANCEL_REASONS,
    NO_COUPON,
    RETURN_REASONS,
    CartLine,
    HeldCoupon,
    Lines,
    Order,
    OrderReview,
)
from phoneworld.formats import money
from phoneworld.kit import chosen_method
from phoneworld.kit.addresses import ADDRESS, Address, address_book, default_address
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Payment, View, World
from phoneworld.world import reference

STANDARD = Say("标准款", "Standard")
NO_ADDRESS = Say("请先添加收货地址", "Add an address first")
CHANGED = Say("订单状态已变化", "This order has changed")


class Offer(NamedTuple):
    """A coupon that can be claimed: `save` cents off goods of `spend` cents or more."""

    title: Words
    save: int
    spend: int

    @property
    def terms(self) -> Say:
        """Reads "¥5 off ¥50"."""
        return say("满{spend}减{save}", "{save} off {spend}", spend=money(self.spend), save=money(self.save))


class Bill(NamedTuple):
    """What an order costs, in cents. `coupon` is the place of the offer that gives the `discount`, or -1."""

    goods: int
    postage: int
    discount: int
    coupon: int

    @property
    def total(self) -> int:
        """What is paid."""
        return self.goods + self.postage - self.discount


def _list_price(item: Any, option: int) -> int:
    price: int = item.price
    return price


@dataclass(frozen=True, kw_only=True)
class Terms(Generic[Item]):
    """How a store sells. Money is in cents.

    `options(item)` names the choices of an item, such as its sizes; an item that has none then has the one option
    "Standard". `price(item, option)` is the price of the option at that place, by default `item.price`. An item that is
    `sold_out(item)` cannot be bought; if your rows say so, use the words of `sold_out_label`, which tasks accept as
    evidence. `postage` is charged on goods under `free_from`. Checkout uses the best claimed one of `offers`. A line
    of the cart holds at most `most`.
    """

    options: Callable[[Item], Sequence[Words]] | None = None
    price: Callable[[Item, int], int] = _list_price
    sold_out: Callable[[Item], bool] = lambda item: False
    sold_out_label: Words = Say("售罄", "Sold out")  # noqa: RUF009  # a Say is immutable
    postage: int = 0
    free_from: int | None = None
    offers: Sequence[Offer] = ()
    most: int = 9


class StoreRules(Feature, Generic[Item]):
    """All of a `Store` but its screens."""

    def __init__(self, items: Catalogue[Item], terms: Terms[Item]) -> None:
        super().__init__(app := items.app)
        self.items, self.terms, own = items, terms, {"app": app.id}
        self.addresses = address_book(app)
        self.after_order: Callable[[Context, Order], None] | None = None
        self.cart = Cart(app, CartLine, ("item", "option"), most=terms.most, where=own)
        self.coupons = Coupons(app, HeldCoupon, key="offer", where=own)
        self.reviews = Reviews(app, OrderReview, "order", where=own)
        self.payment = PaymentStep(app, "cashier", self._due, self._paid)
        self.cancelling = self._refunding("cancel_order", "paid", "cancelled", CANCEL_REASONS)
        self.returning = self._refunding("return_order", "received", "returned", RETURN_REASONS)
        items.name_in_verdicts("store item")
        name_subjects(
            app.id,
            {
                "store options": lambda world, id: self.options(items.get(world, id)),
                "store offer": lambda _, id: quoted(terms.offers[id].title),
            },
        )

    def orders(self, source: Source, **where: object) -> list[Order]:
        """The orders that have the fields in `where`, newest first."""
        found = source.state.all(Order, app=self.app.id, **where)
        return sorted(found, key=attrgetter("placed_at", "id"), reverse=True)

    def order_number(self, world: World, order: Order) -> str:
        """The twelve digits that an order's page shows."""
        return reference(world, f"{self.app.id} order", order.id, 12)

    def options(self, item: Item) -> Sequence[Words]:
        """The names of an item's options. There are none only in a store without options."""
        return (self.terms.options(item) or (STANDARD,)) if self.terms.options else ()

    def draw_option(self, rng: Random, item: Item) -> int:
        """One of an item's options at random, or 0 if it has none."""
        return rng.randrange(len(self.options(item)) or 1)

    def option_name(self, item: Item, option: int) -> Words:
        """The name of one of an item's options, or "" if it has none."""
        options = self.options(item)
        return options[option] if options else ""

    def sold_out_notice(self, item: Item) -> Say:
        """Reads "Sold out: Blue Teapot"."""
        return join(self.terms.sold_out_label, self.items.name(item), by=Say("：", ": "))

    def bill(self, source: Source, lines: Lines, offers: Iterable[int] | None = None) -> Bill:
        """What these (item, option, count) lines would cost now, with the best coupon that fits.

        That is one of those held, or of `offers`, which are places in `terms.offers`.
        """
        goods = sum(self.terms.price(self.items.get(source, id), option) * count for id, option, count in lines)
        held = [row.offer for row in self.coupons.unused(source)] if offers is None else offers
        return self._bill(goods, held) if lines else Bill(0, 0, 0, NO_COUPON)

    def coupon_bill(self, item: Item) -> Bill | None:
        """The bill for one of the item, in its first option, with the best offer. None unless it is below the price."""
        bill = self._bill(self.terms.price(item, 0), range(len(self.terms.offers)))
        return bill if bill.total < bill.goods else None

    def _bill(self, goods: int, held: Iterable[int]) -> Bill:
        terms = self.terms
        free = terms.free_from is not None and goods >= terms.free_from
        usable = [id for id in held if terms.offers[id].spend <= goods]
        best = max(sorted(usable), key=lambda id: terms.offers[id].save, default=NO_COUPON)
        discount = 0 if best == NO_COUPON else min(terms.offers[best].save, max(goods - 1, 0))
        return Bill(goods, 0 if free else terms.postage, discount, best)

    def unclaimed(self, source: Source) -> list[int]:
        """The places of the offers that can still be claimed."""
        return [id for id in range(len(self.terms.offers)) if not self.coupons.row(source, id)]

    def plant_order(self, world: World, lines: Lines, status: str = "paid", days_ago: int = 0) -> Order:
        """Adds a past order of these (item, option, count) lines to the default address, with its payment."""
        address = default_address(world)
        assert address is not None
        at = world.start - timedelta(days=days_ago, minutes=20 + len(self.orders(world)) * 7)
        order = self._new_order(world, lines, address.line, _recipient(address), placed_at=at, status=status)
        payment = partial(Payment, app=self.app.id, payee=world.tr(self.app.name), method="balance", at=at)
        world.state.add(payment(title=world.tr(self._title(world, lines)), cents=order.total))
        if status in ("cancelled", "returned"):
            world.state.add(payment(title=world.tr(Say("退款", "Refund")), cents=-order.total))
        return order

    def take(self, ctx: Context, id: int, purpose: str) -> None:
        """The effect of the sheet of options: goes to the checkout if `purpose` is "buy", or else adds to the cart."""
        option, count = ctx.get("option", 0), ctx.get("count", 1)
        if self.terms.sold_out(item := self.items.get(ctx, id)):
            ctx.toast(self.sold_out_notice(item))
        elif purpose == "buy":
            ctx.swap(self.screen("checkout"), ((id, option, count),), False)
        elif self.cart.put(ctx.world, id, option, count=count):
            ctx.back()
            ctx.toast(Say("已加入购物车", "Added to your cart"))
        else:
            ctx.toast(self.cart.too_many)

    def address(self, view: View) -> Address | None:
        """On the checkout: the address that is chosen, or else the default one."""
        return view.state.get(Address, view.get(ADDRESS, -1)) or default_address(view)

    def place_order(self, ctx: Context, lines: Lines, from_cart: bool) -> None:
        """The effect of the checkout's button, which opens the cashier."""
        if address := self.address(ctx):
            note = ctx.get("note", "").strip()
            ctx.go(self.payment.page, lines, from_cart, address.line, _recipient(address), note)
        else:
            ctx.toast(NO_ADDRESS)

    def receive(self, ctx: Context, id: int) -> None:
        """The effect of the dialog that confirms that an order has arrived."""
        ctx.back()
        if order := ctx.state.find(Order, id=id, status="shipped"):
            ctx.state.update(order, status="received")
        else:
            ctx.toast(CHANGED)

    def _title(self, source: Source, lines: Lines) -> Words:
        return self.items.name(self.items.get(source, lines[0][0]))

    def _new_order(self, world: World, lines: Lines, address: str, recipient: str, **fields: Any) -> Order:
        bill = self.bill(world, lines)
        self.coupons.spend(world, bill.coupon)
        fields |= {"address": address, "recipient": recipient, "total": bill.total, "coupon": bill.coupon}
        return world.state.add(Order(app=self.app.id, items=tuple(sorted(lines)), **fields))

    def _due(self, view: View, lines: Lines, from_cart: bool, address: str, recipient: str, note: str) -> list[Charge]:
        return [Charge(self.app.name, self._title(view, lines), self.bill(view, lines).total)]

    def _paid(self, ctx: Context, lines: Lines, from_cart: bool, address: str, recipient: str, note: str) -> None:
        method = chosen_method(ctx)
        order = self._new_order(ctx.world, lines, address, recipient, placed_at=ctx.now, method=method, note=note)
        self.cart.take_out(ctx, lines if from_cart else ())
        ctx.close(self.payment.page)
        if self.after_order:
            self.after_order(ctx, order)
        ctx.close(self.screen("checkout"))
        ctx.go(self.screen("order"), order.id)
        ctx.toast(Say("支付成功", "Paid"))

    def _refunding(self, screen: str, before: str, after: str, reasons: Mapping[str, Words]) -> Cancellation[Order]:
        return Cancellation(
            self.app,
            Order,
            screen,
            allowed=lambda _, order: order.status == before,
            changes=lambda _, reason: {"status": after, "reason": reason},
            refund=lambda _, order: Charge(self.app.name, Say("退款", "Refund"), order.total, method=order.method),
            reasons=reasons,
            done=Say("退款已原路退回", "Your money is on its way back"),
            refused=CHANGED,
            then=lambda ctx, order: self.coupons.give_back(ctx, order.coupon),
        )


def _recipient(address: Address) -> str:
    return f"{address.name} {address.phone}"
