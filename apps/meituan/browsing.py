"""Sorting and filtering shops."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from phoneworld.apps.meituan.content import Content
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.language import Say

# Each sort's name, its field, and whether the highest comes first.
SORTS = {
    "best": (Say("综合排序", "Best match"), "", False),
    "sales": (Say("销量最高", "Most sold"), "monthly_sales", True),
    "rating": (Say("评分最高", "Top rated"), "rating", True),
    "speed": (Say("速度最快", "Fastest"), "minutes", False),
    "distance": (Say("距离最近", "Nearest"), "distance_m", False),
    "price": (Say("人均最低", "Cheapest"), "per_person", False),
    "fee": (Say("配送费最低", "Lowest fee"), "delivery_fee", False),
    "minimum": (Say("起送价最低", "Lowest minimum"), "minimum", False),
}
FILTERS: dict[str, tuple[Say, Callable[[Shop], bool]]] = {
    "free": (Say("免配送费", "Free delivery"), lambda shop: shop.delivery_fee == 0),
    "rated": (Say("4.5分以上", "Over 4.5"), lambda shop: shop.rating > 45),
    "quick": (Say("30分钟内", "Within 30 min"), lambda shop: shop.minutes <= 30),
    "offers": (Say("满减优惠", "Discounts"), lambda shop: bool(shop.discounts)),
    "near": (Say("2km内", "Within 2 km"), lambda shop: shop.distance_m <= 2000),
    "popular": (Say("月售1000+", "1,000+ sold"), lambda shop: shop.monthly_sales >= 1000),
    "cheap": (Say("人均¥20内", "Up to ¥20 each"), lambda shop: shop.per_person <= 2000),
    "low_minimum": (Say("起送¥15内", "Minimum up to ¥15"), lambda shop: shop.minimum <= 1500),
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
        shops = list(filter(FILTERS[name][1], shops))
    _, field, descending = SORTS[sort]
    return sorted(shops, key=attrgetter(field), reverse=descending) if field else shops


@lru_cache(maxsize=32)
def in_order(content: Content, collection: str, sort: str, field: str, wanted: object) -> Sequence[Any]:
    """Deals or hotels by a field, or by "-field" downwards. Unless `wanted` is empty, only those with that value."""
    rows = [row for row in getattr(content, collection) if not wanted or getattr(row, field) == wanted]
    return sorted(rows, key=attrgetter(sort.lstrip("-")), reverse=sort.startswith("-"))
