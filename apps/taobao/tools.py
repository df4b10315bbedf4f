"""Taobao's tools. Buying, returns and pick-up codes are left to the screen."""

from typing import Annotated

from pydantic import Field

from phoneworld.apps.taobao import products
from phoneworld.apps.taobao.app import inventory, taobao
from phoneworld.apps.taobao.content import PRODUCTS, Product
from phoneworld.apps.taobao.records import MOST_OF_ONE, Order, order_number
from phoneworld.features.tools import Data, apply, chosen_options, item_at, listing, tools_of
from phoneworld.formats import date_and_time, money
from phoneworld.phone import Context, Do


def _options(ctx: Context, product: Product) -> list[list[str]]:
    return [[ctx.tr(option) for option in axis.options] for axis in product.kind.axes]


def taobao_search(ctx: Context, query: str) -> Data:
    """Find products by their name or their shop's. The price is that of the cheapest options."""

    def shown(product: Product) -> Data:
        names = {"title": ctx.tr(product.title), "shop": ctx.tr(product.shop.name)}
        return {"product_id": product.id, **names, "price": money(product.price), "options": _options(ctx, product)}

    return listing(map(shown, inventory(ctx).search(query)))


def taobao_add_to_cart(
    ctx: Context, product_id: int, options: tuple[str, ...], count: Annotated[int, Field(ge=1, le=MOST_OF_ONE)] = 1
) -> Data:
    """Add a product to the cart, with one name from each list of its options. Buying needs the screen."""
    product = inventory(ctx).product(item_at(range(PRODUCTS), product_id, "product"))
    chosen = dict(zip(products.AXES, chosen_options(options, _options(ctx, product)), strict=True))
    apply(ctx, Do(products.take_variant, product.id, "cart"), count=count, **chosen)
    return {"added": ctx.tr(product.title), "options": options, "count": count}


def taobao_list_orders(ctx: Context) -> Data:
    """List orders, newest first. Tracking and pick-up codes show only on the screen."""

    def shown(order: Order) -> Data:
        goods = [f"{ctx.tr(inventory(ctx).product(id).title)} ×{count}" for id, _, count in order.items]
        shop, number = ctx.tr(inventory(ctx).shop(order.shop_id).name), order_number(ctx.world, order)
        facts = {"at": date_and_time(order.placed_at), "total": money(order.total), "status": order.status}
        return {"number": number, "shop": shop, "goods": goods, **facts}

    return listing(map(shown, sorted(ctx.state.all(Order), key=lambda order: order.placed_at, reverse=True)))


TOOLS = tools_of(taobao, taobao_search, taobao_add_to_cart, taobao_list_orders)
