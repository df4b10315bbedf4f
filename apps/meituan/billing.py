"""What a cart costs, and how far along an order is."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from phoneworld.apps.meituan.content import Content
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.records import CartLine, Coupon, Items, Options, Order
from phoneworld.language import Say, join

PACKING_EACH = 50
MOST_PACKING = 300
Stage = Literal["unpaid", "accepted", "cooking", "on_the_way", "delivered", "cancelled", "refunded"]
CANCELLABLE: tuple[Stage, ...] = ("unpaid", "accepted", "cooking")


class Bill(NamedTuple):
    goods: int
    packing: int
    delivery: int
    discount: int
    coupon: int

    @property
    def total(self) -> int:
        return max(self.goods + self.packing + self.delivery - self.discount - self.coupon, 1)


def items_of(lines: Iterable[CartLine]) -> Items:
    return tuple(sorted((line.dish_id, line.options, line.count) for line in lines))


def unit_price(dish: Dish, options: Options) -> int:
    return dish.price + sum(group.choices[at].surcharge for group, at in zip(dish.options, options, strict=True))


def option_names(dish: Dish, options: Options) -> Say:
    return join(*(group.choices[at].name for group, at in zip(dish.options, options, strict=True)), by=Say("，", ", "))


def bill_for(content: Content, shop: Shop, items: Items, coupon: Coupon | None = None) -> Bill:
    goods = sum(unit_price(content.dish(dish_id), options) * count for dish_id, options, count in items)
    packing = min(sum(count for *_, count in items) * PACKING_EACH, MOST_PACKING)
    discount = max((offer.save for offer in shop.discounts if goods >= offer.spend), default=0)
    return Bill(goods, packing, shop.delivery_fee, discount, coupon.save if coupon else 0)


def is_usable(coupon: Coupon, goods: int, today: date) -> bool:
    return not coupon.used and coupon.expires >= today and goods >= coupon.spend


def due(order: Order, shop: Shop) -> datetime:
    return order.deliver_at or order.placed_at + timedelta(minutes=shop.minutes)


def stage(order: Order, shop: Shop, now: datetime) -> Stage:
    """A paid order moves on by itself as the clock advances."""
    if order.status != "paid":
        return order.status
    left = (due(order, shop) - now) // timedelta(minutes=1)
    if left <= 0:
        return "delivered"
    return "on_the_way" if left <= shop.minutes // 2 else "cooking" if left <= shop.minutes - 3 else "accepted"
