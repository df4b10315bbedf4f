"""Sorting and filtering shops, deals and hotels. The results are cached, since each step of a scroll needs them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from phoneworld.apps.meituan.content import Content
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.features import Filter, Sort
from phoneworld.language import Say

SORTS: dict[str, Sort[Shop]] = {
    "best": Sort(Say("综合排序", "Best match")),
    "sales": Sort(Say("销量最高", "Most sold"), lambda shop: -shop.monthly_sales),
    "rating": Sort(Say("评分最高", "Top rated"), lambda shop: -shop.rating),
    "speed": Sort(Say("速度最快", "Fastest"), lambda shop: shop.minutes),
    "distance": Sort(Say("距离最近", "Nearest"), lambda shop: shop.distance_m),
    "price": Sort(Say("人均最低", "Cheapest"), lambda shop: shop.per_person),
    "fee": Sort(Say("配送费最低", "Lowest fee"), lambda shop: shop.delivery_fee),
    "minimum": Sort(Say("起送价最低", "Lowest minimum"), lambda shop: shop.minimum),
}
FILTERS: dict[str, Filter[Shop]] = {
    "free": Filter(Say("免配送费", "Free delivery"), lambda shop: shop.delivery_fee == 0),
    "rated": Filter(Say("4.5分以上", "Over 4.5"), lambda shop: shop.rating > 45),
    "quick": Filter(Say("30分钟内", "Within 30 min"), lambda shop: shop.minutes <= 30),
    "offers": Filter(Say("满减优惠", "Discounts"), lambda shop: bool(shop.discounts)),
    "near": Filter(Say("2km内", "Within 2 km"), lambda shop: shop.distance_m <= 2000),
    "popular": Filter(Say("月售1000+", "1,000+ sold"), lambda shop: shop.monthly_sales >= 1000),
    "cheap": Filter(Say("人均¥20内", "Up to ¥20 each"), lambda shop: shop.per_person <= 2000),
    "low_minimum": Filter(Say("起送¥15内", "Minimum up to ¥15"), lambda shop: shop.minimum <= 1500),
}
CHANNELS = {
    "food": Say("美食", "Food"),
    "drinks": Say("甜点饮品", "Sweets & Drinks"),
    "market": Say("超市便利", "Groceries"),
    "fruit": Say("蔬菜水果", "Fruit"),
    "flowers": Say("浪漫鲜花", "Flowers"),
    "pharmacy": Say("看病买药", "Pharmacy"),
}
ANY_CUISINE = -1


@lru_cache(maxsize=32)
def arranged(
    content: Content,
    sort: str,
    filters: tuple[str, ...],
    query: str = "",
    channel: str = "",
    cuisine: int = ANY_CUISINE,
) -> Sequence[Shop]:
    shops: Sequence[Shop] = content.search_shops(query) if query else content.shops
    if cuisine != ANY_CUISINE:
        shops = [shop for shop in shops if shop.cuisine.id == cuisine]
    elif channel:
        shops = [shop for shop in shops if shop.cuisine.channel == channel]
    for name in filters:
        shops = FILTERS[name].apply(shops)
    return SORTS[sort].apply(shops)


@lru_cache(maxsize=32)
def in_order(
    content: Content, collection: Literal["deals", "hotels"], *steps: Filter[Any] | Sort[Any]
) -> Sequence[Any]:
    """The deals or the hotels, after each filter or sort in turn."""
    rows: Sequence[Any] = getattr(content, collection)
    for step in steps:
        rows = step.apply(rows)
    return rows
