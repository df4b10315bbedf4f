"""The list of products to compare, and their specifications side by side."""

from collections.abc import Sequence

from phoneworld.apps.jd.app import SCARLET, jd
from phoneworld.apps.jd.content import BRANDS, KINDS, PER_KIND, Product
from phoneworld.apps.jd.parts import MARKET, SELF, Hint, Photo, compared, products, search
from phoneworld.formats import money
from phoneworld.kit import (
    DIVIDER,
    Button,
    Card,
    Chip,
    Empty,
    Heading,
    IconButton,
    Note,
    Page,
    Price,
    SwitchRow,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Swap, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

MOST = 4
DIFFERENCES = Say("只看不同", "Only differences")


def _alike(view: View, kind: int) -> list[int]:
    return sorted(id for id in compared.subjects(view) if id // PER_KIND == kind)


def toggle_compared(ctx: Context, id: int) -> None:
    if not compared.has(ctx, id) and len(_alike(ctx, id // PER_KIND)) >= MOST:
        ctx.toast(say("同类商品最多对比{n}件", "Compare up to {n} of a kind", n=MOST))
    else:
        compared.toggle(ctx, id)


def CompareChip(view: View, product: Product) -> Widget:
    on = compared.has(view, product.id)
    return Chip(
        Say("已加对比", "Comparing") if on else Say("+ 对比", "+ Compare"), Do(toggle_compared, product.id), on, h=26
    )


def table_of(items: Sequence[Product], differences: bool) -> list[tuple[Say, list[Words]]]:
    """Each line's name, with its value for each of these products of one kind."""
    sheets = [
        [
            (Say("价格", "Price"), money(own.price)),
            (Say("商家", "Seller"), SELF if own.seller.self_operated else MARKET),
            *own.sheet,
        ]
        for own in items
    ]
    lines: list[tuple[Say, list[Words]]] = [
        (line[0][0], [value for _, value in line]) for line in zip(*sheets, strict=True)
    ]
    return [line for line in lines if not differences or len(set(line[1])) > 1]


@jd.screen
def tray(view: View) -> Widget:
    def row(own: Product) -> Widget:
        remove = IconButton("close", say("移除{it}", "Remove {it}", it=own.name), Do(compared.remove, own.id), GREY, 18)
        words = Column(Text(own.name, 13.5, lines=2), Row(Price(own.price, 14)), flex=1)
        return Row(Photo(own, 48), words, remove, gap=10, on_tap=products.open(own))

    def card(kind: int) -> Widget:
        ids, name = _alike(view, kind), KINDS[kind].name
        more = Button(Say("添加商品", "Add more"), Go(search.results, view.tr(name)), "outline", h=34, flex=1)
        start = Button(
            Say("开始对比", "Compare"), Go(comparison, tuple(ids), False), h=34, flex=1, enabled=len(ids) > 1
        )
        return Card(
            Heading(name, Note(f"{len(ids)}/{MOST}")),
            *(row(products.get(view, id)) for id in ids),
            Row(more, start, gap=10),
        )

    kinds = list(dict.fromkeys(id // PER_KIND for id in compared.subjects(view)))
    hint = Hint(
        Say(
            "在商品页点“+ 对比”，可对比2至4件同类商品",
            "Tap “+ Compare” on a product's page. Compare two to four of a kind.",
        )
    )
    return Page(
        TitleBar(Say("对比栏", "Compare list")),
        hint,
        List(Lazy(kinds, card) if kinds else Empty(Say("还没有商品", "No products yet"), "⚖️")),
    )


@jd.screen
def comparison(view: View, ids: tuple[int, ...], differences: bool) -> Widget:
    items = [products.get(view, id) for id in ids]

    def head(own: Product) -> Widget:
        name = Text(join(BRANDS[own.brand], own.model, by=" "), 11.5, bold=True, lines=2, align="center")
        return Column(Photo(own, 56), name, flex=1, gap=3, align="center", on_tap=products.open(own), label=own.name)

    def line(name: Words, values: list[Words]) -> Widget:
        differ = len(set(values)) > 1
        cells = (Text(value, 11.5, SCARLET if differ else INK, lines=3, align="center", flex=1) for value in values)
        return Column(
            Row(Row(Text(name, 11, SLATE, lines=2), w=60), *cells, gap=3, pad=(8, 11)),
            DIVIDER,
            bg="#fff8f7" if differ else WHITE,
        )

    switch = Column(SwitchRow(DIFFERENCES, differences, Swap(comparison, ids, not differences)), pad=(14, 0), bg=WHITE)
    heads = Row(Row(w=60), *map(head, items), gap=3, pad=8, bg=WHITE, align="start")
    return Page(
        TitleBar(Say("商品对比", "Comparison")),
        switch,
        heads,
        List(*(line(*own) for own in table_of(items, differences))),
    )
