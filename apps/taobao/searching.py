"""Search, with sorting and filters."""

from collections.abc import Callable

from phoneworld.apps.taobao import products
from phoneworld.apps.taobao.app import catalogue, taobao
from phoneworld.apps.taobao.content import Product, suggestions
from phoneworld.apps.taobao.parts import FLAGSHIP, FREE_POSTAGE, ProductRow
from phoneworld.kit import (
    QUERY,
    ActionBar,
    BackButton,
    Button,
    Card,
    Chip,
    ChoiceSheet,
    Dropdown,
    Empty,
    Field,
    FilterBar,
    Heading,
    Page,
    SearchPage,
    SearchPill,
    TitleBar,
    TopBar,
    scaled,
)
from phoneworld.kit.colors import INK, PAPER, WHITE
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, Set, Swap, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

SORTS: dict[str, tuple[Say, Callable[[Product], int]]] = {
    "": (Say("综合排序", "Best match"), lambda _: 0),
    "sales": (Say("销量优先", "Best selling"), lambda item: -item.sales),
    "cheap": (Say("价格从低到高", "Lowest price"), lambda item: item.price),
    "dear": (Say("价格从高到低", "Highest price"), lambda item: -item.price),
    "rating": (Say("评分优先", "Top rated"), lambda item: -item.rating),
}
TOGGLES: dict[str, tuple[Say, Callable[[Product], bool]]] = {
    "free": (FREE_POSTAGE, lambda item: not item.shop.postage),
    "flagship": (FLAGSHIP, lambda item: item.shop.flagship),
    "praised": (Say("4.7分及以上", "Rated 4.7+"), lambda item: item.rating >= 47),
}
PRICE_RANGE = Say("价格区间", "Price range")


@taobao.screen_with(focus=QUERY)
def search(view: View, initial: str) -> Widget:
    ideas = dict.fromkeys(catalogue(view).product(id).kind.name for id in catalogue(view).feed[:12])
    heading = Column(Heading(Say("淘宝热卖", "Selling fast"), size=14), pad=(14, 10, 14, 2))
    hot = (ProductRow(catalogue(view).product(id), Go(products.product, id)) for id in catalogue(view).feed[12:16])
    return SearchPage(view, results, Say("搜索宝贝或店铺", "Items or shops"), list(ideas), suggestions, heading, *hot)


@taobao.screen
def results(view: View, query: str) -> Widget:
    sort, low, high = view.get("sort", ""), view.get("low", ""), view.get("high", "")
    on = [key for key in TOGGLES if view.get(key, False)]
    least, most = scaled(low, 2), scaled(high, 2)
    found = [
        item
        for item in catalogue(view).search(query)
        if least <= item.price <= (most or item.price) and all(TOGGLES[key][1](item) for key in on)
    ]
    found.sort(key=SORTS[sort][1])
    dropdowns = (
        Dropdown(SORTS[sort][0], Go(choose_sort, sort), bool(sort)),
        Dropdown(
            f"¥{low or 0} - {high}" if least or most else PRICE_RANGE, Go(price_filter, low, high), bool(least or most)
        ),
    )
    rows = Lazy(found, lambda item: ProductRow(item, Go(products.product, item.id)))
    return Page(
        TopBar(BackButton(), SearchPill(query, Swap(search, query), bg=PAPER, ink=INK)),
        FilterBar(dropdowns, [Chip(name, Set(key, key not in on), key in on) for key, (name, _) in TOGGLES.items()]),
        List(rows if found else Empty(Say("没有找到相关宝贝", "Nothing found"), "🔍"), key=f"{sort}:{low}:{high}:{on}"),
        bg=WHITE,
    )


@taobao.layer
def choose_sort(view: View, current: str) -> Widget:
    return ChoiceSheet(Say("排序", "Sort by"), "sort", [(key, name) for key, (name, _) in SORTS.items()], current)


def apply_prices(ctx: Context, low: str, high: str) -> None:
    ctx.back()
    ctx.set(low=low, high=high)


@taobao.screen
def price_filter(view: View, low: str, high: str) -> Widget:
    def box(key: str, hint: Say, initial: str) -> Widget:
        return Row(Field(view, key, hint, initial, kind="number", limit=7), flex=1, pad=(12, 2), bg=PAPER, radius=8)

    boxes = Row(box("low", Say("最低价", "Lowest"), low), Text("-"), box("high", Say("最高价", "Highest"), high), gap=8)
    bands = Row(
        *(Chip(f"¥{a}-{b}", Do(apply_prices, a, b)) for a, b in (("0", "50"), ("50", "150"), ("150", "400"))), gap=8
    )
    done = Button(Say("确定", "Apply"), Do(apply_prices, view.get("low", low), view.get("high", high)), flex=1)
    return Page(
        TitleBar(Say("筛选", "Filter")),
        List(Card(Heading(PRICE_RANGE), boxes, bands, gap=12)),
        ActionBar(Button(Say("重置", "Reset"), Do(apply_prices, "", ""), "outline", flex=1), done),
    )
