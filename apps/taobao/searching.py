"""Search, with sorting and filters."""

from phoneworld.apps.taobao.app import inventory, taobao
from phoneworld.apps.taobao.content import Product, suggestions
from phoneworld.apps.taobao.parts import FLAGSHIP, FREE_POSTAGE, ProductRow, catalogue
from phoneworld.features import Filter, ItemSearch, Selector, Sort, Toggles
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    Dropdown,
    Field,
    FilterBar,
    Heading,
    Page,
    TitleBar,
    scaled,
)
from phoneworld.kit.colors import PAPER, WHITE
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

PRICE_RANGE = Say("价格区间", "Price range")

sorting = Selector[Product](
    taobao,
    "sort",
    {
        "": Sort(Say("综合排序", "Best match")),
        "sales": Sort(Say("销量优先", "Best selling"), lambda item: -item.sales),
        "cheap": Sort(Say("价格从低到高", "Lowest price"), lambda item: item.price),
        "dear": Sort(Say("价格从高到低", "Highest price"), lambda item: -item.price),
        "rating": Sort(Say("评分优先", "Top rated"), lambda item: -item.rating),
    },
    sheet="choose_sort",
)
filters = Toggles[Product](
    {
        "free": Filter(FREE_POSTAGE, lambda item: not item.shop.postage),
        "flagship": Filter(FLAGSHIP, lambda item: item.shop.flagship),
        "praised": Filter(Say("4.7分及以上", "Rated 4.7+"), lambda item: item.rating >= 47),
    }
)


def _selling_fast(view: View) -> list[Widget]:
    heading = Column(Heading(Say("淘宝热卖", "Selling fast"), size=14), pad=(14, 10, 14, 2))
    return [heading, *(ProductRow(catalogue.get(view, id)) for id in inventory(view).feed[12:16])]


search = ItemSearch(
    catalogue,
    hint=Say("搜索宝贝或店铺", "Items or shops"),
    find=lambda world, query: inventory(world).search(query),
    ideas=lambda view: dict.fromkeys(catalogue.get(view, id).kind.name for id in inventory(view).feed[:12]),
    below=_selling_fast,
    suggest=lambda view, typed: suggestions(typed),
    sorting=sorting,
    filters=filters,
    empty=Say("没有找到相关宝贝", "Nothing found"),
)


@taobao.screen
def results(view: View, query: str) -> Widget:
    """Takes the place of the search's own page, to add a price range."""
    low, high = view.get("low", ""), view.get("high", "")
    least, most = scaled(low, 2), scaled(high, 2)
    found = [item for item in search.shown(view, query) if least <= item.price <= (most or item.price)]
    dropdowns = (
        sorting.Dropdown(view),
        Dropdown(
            f"¥{low or 0} - {high}" if least or most else PRICE_RANGE, Go(price_filter, low, high), bool(least or most)
        ),
    )
    rows = search.Rows(view, query, found if least or most else None)
    key = f"{sorting.chosen(view)}:{low}:{high}:{list(filters.chosen(view))}"
    page = Page(search.QueryBar(query), FilterBar(dropdowns, filters.Chips(view)), List(*rows, key=key), bg=WHITE)
    return search.Float(view, page, key)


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
