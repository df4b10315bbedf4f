"""Meituan's tools, for takeaway. Checking out, paying and refunds are left to the screen."""

from typing import Annotated

from pydantic import Field

from phoneworld import BadAction
from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import stage
from phoneworld.apps.meituan.content.model import DISH_IDS_PER_SHOP, Dish, Shop
from phoneworld.apps.meituan.features import favourites, shop_carts
from phoneworld.apps.meituan.records import Order
from phoneworld.features.tools import Data, apply, chosen_options, item_at, listing, tools_of
from phoneworld.formats import date_and_time, money, tenths
from phoneworld.language import matches
from phoneworld.phone import Context, Do


def _shop(ctx: Context, shop_id: int) -> Shop:
    return item_at(content(ctx).shops, shop_id, "shop")


def _options(ctx: Context, dish: Dish) -> list[list[str]]:
    return [[ctx.tr(choice.name) for choice in group.choices] for group in dish.options]


def meituan_search_shops(ctx: Context, query: str) -> Data:
    """Find takeaway shops by name, cuisine or dish."""

    def shown(shop: Shop) -> Data:
        terms = {"minimum": money(shop.minimum), "delivery_fee": money(shop.delivery_fee), "minutes": shop.minutes}
        return {"shop_id": shop.id, "name": ctx.tr(shop.name), "rating": tenths(shop.rating), **terms}

    return listing(map(shown, content(ctx).search_shops(query)))


def meituan_get_menu(ctx: Context, shop_id: int, query: str = "") -> Data:
    """List a shop's dishes, or those with these words in their name."""

    def shown(dish: Dish) -> Data:
        name, price, options = ctx.tr(dish.name), money(dish.price), _options(ctx, dish)
        return {"dish_id": dish.id, "name": name, "price": price, "options": options, "sold_out": dish.sold_out or None}

    return listing(shown(dish) for dish in content(ctx).menu(_shop(ctx, shop_id).id) if matches(query, dish.name))


def meituan_add_to_cart(
    ctx: Context,
    dish_id: int,
    count: Annotated[int, Field(ge=1, le=shop_carts.most)] = 1,
    options: tuple[str, ...] = (),
) -> Data:
    """Add a dish to its shop's cart, with one name from each list of its options. Ordering needs the screen."""
    shop_id, place = divmod(dish_id, DISH_IDS_PER_SHOP)
    dish = item_at(content(ctx).menu(_shop(ctx, shop_id).id), place, "dish")
    if dish.sold_out:
        raise BadAction("that dish is sold out")
    chosen = chosen_options(options, _options(ctx, dish))
    for _ in range(count):
        apply(ctx, Do(shop_carts.add_one, dish.id, chosen))
    lines = shop_carts.lines(ctx, shop_id=shop_id)
    return {"cart": [{"dish": ctx.tr(content(ctx).dish(line.dish_id).name), "count": line.count} for line in lines]}


def meituan_set_favourite(ctx: Context, shop_id: int, favourite: bool = True) -> Data:
    """Add a shop to the favourites, or take it out."""
    shop = _shop(ctx, shop_id)
    if favourite != favourites["shop"].has(ctx, shop.id):
        apply(ctx, Do(favourites["shop"].toggle, shop.id))
    return {"name": ctx.tr(shop.name), "favourite": favourite}


def meituan_list_orders(ctx: Context) -> Data:
    """List takeaway orders, newest first."""

    def shown(order: Order) -> Data:
        shop = _shop(ctx, order.shop_id)
        dishes = [f"{ctx.tr(content(ctx).dish(id).name)} ×{count}" for id, _, count in order.items]
        facts = {"at": date_and_time(order.placed_at), "total": money(order.total), "dishes": dishes}
        return {"shop_id": shop.id, "shop": ctx.tr(shop.name), **facts, "status": stage(order, shop, ctx.now)}

    return listing(map(shown, sorted(ctx.state.all(Order), key=lambda order: order.placed_at, reverse=True)))


TOOLS = tools_of(
    meituan, meituan_search_shops, meituan_get_menu, meituan_add_to_cart, meituan_set_favourite, meituan_list_orders
)
