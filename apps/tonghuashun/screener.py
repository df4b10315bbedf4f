"""Picks stocks by rules, which can be saved as a strategy."""

from collections.abc import Iterable
from typing import NamedTuple

from phoneworld.apps.tonghuashun.app import stocks, tonghuashun
from phoneworld.apps.tonghuashun.content import SECTORS, Stock
from phoneworld.apps.tonghuashun.parts import Bar, Line, QuoteTable, page
from phoneworld.apps.tonghuashun.records import Strategy
from phoneworld.kit import ActionBar, Button, Card, Chip, Field, Heading, IconButton, Note, Page
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.kit.material import MaterialDialog
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, List, Row, Text, Widget, Wrap


class Rule(NamedTuple):
    field: str
    name: Say
    low: int
    high: int = 10**9


FIELDS = {
    "pe": Say("市盈率", "P/E"),
    "dividend": Say("股息率", "Dividend yield"),
    "cap": Say("总市值", "Market cap"),
    "change": Say("股价", "Price"),
    "sector": Say("板块", "Sector"),
}
RULES = {
    "pe_low": Rule("pe", Say("低于20", "under 20"), 0, 2000),
    "pe_mid": Rule("pe", Say("20至40", "20 to 40"), 2000, 4000),
    "pe_high": Rule("pe", Say("高于40", "over 40"), 4000),
    "yield_2": Rule("dividend", Say("高于2%", "over 2%"), 200),
    "yield_4": Rule("dividend", Say("高于4%", "over 4%"), 400),
    "cap_small": Rule("cap", Say("低于500亿", "under 50B"), 0, 500),
    "cap_large": Rule("cap", Say("高于500亿", "over 50B"), 500),
    "rising": Rule("change", Say("上涨", "up"), 1),
    "falling": Rule("change", Say("下跌", "down"), -1000, 0),
    **{f"sector_{id}": Rule("sector", name, id, id + 1) for id, name in enumerate(SECTORS)},
}
SAVE = Say("保存策略", "Save strategy")


def passing(source: View | World, keys: Iterable[str]) -> list[Stock]:
    rules = [RULES[key] for key in keys]
    return [each for each in stocks(source) if all(rule.low <= getattr(each, rule.field) < rule.high for rule in rules)]


def in_words(keys: Iterable[str]) -> Words:
    return join(*(join(FIELDS[RULES[key].field], RULES[key].name, by=Say("", " ")) for key in keys), by=Say("、", ", "))


def choose(ctx: Context, key: str) -> None:
    """A field has one rule at most, and a second tap takes it off."""
    chosen: tuple[str, ...] = ctx.get("rules", ())
    others = [each for each in chosen if RULES[each].field != RULES[key].field]
    ctx.set(rules=tuple(sorted(others if key in chosen else [*others, key])))


def save_strategy(ctx: Context, rules: tuple[str, ...]) -> None:
    if name := ctx.get("name", "").strip():
        ctx.state.add(Strategy(name=name, rules=rules))
        ctx.close()
    ctx.toast(Say("策略已保存", "Strategy saved") if name else Say("请输入名称", "Enter a name"))


def delete_strategy(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(Strategy, id))


@page
def screener(view: View) -> Widget:
    chosen: tuple[str, ...] = view.get("rules", ())
    cards = (
        Card(
            Heading(name, size=14),
            Wrap(
                *(
                    Chip(rule.name, Do(choose, key), key in chosen)
                    for key, rule in RULES.items()
                    if rule.field == field
                ),
                gap=8,
            ),
        )
        for field, name in FIELDS.items()
    )
    show = Button(Say("查看结果", "Show results"), Go(screened, chosen), flex=1, enabled=bool(chosen))
    return Page(Bar(Say("条件选股", "Screener")), List(*cards), ActionBar(show))


@page
def screened(view: View, rules: tuple[str, ...]) -> Widget:
    found = passing(view, rules)
    summary = Column(
        Text(Say(f"共选出 {len(found)} 只", f"Stocks found: {len(found)}"), 15, bold=True),
        Note(in_words(rules), 3),
        pad=8,
        gap=3,
        bg=WHITE,
    )
    return Page(
        Bar(Say("选股结果", "Results")),
        summary,
        *QuoteTable(view, found),
        ActionBar(Button(SAVE, Go(name_strategy, rules), flex=1)),
    )


@tonghuashun.screen_with(layer=True, focus="name")
def name_strategy(view: View, rules: tuple[str, ...]) -> Widget:
    field = Row(Field(view, "name", Say("策略名称", "Strategy name"), limit=16), pad=(8, 2), bg=PAPER)
    return MaterialDialog(SAVE, field, on_confirm=Do(save_strategy, rules))


@page
def strategies(view: View) -> Widget:
    def row(each: Strategy) -> Widget:
        delete = IconButton(
            "delete_outline", join(Say("删除", "Delete"), each.name, by=" "), Do(delete_strategy, each.id), GREY
        )
        return Line(
            Column(Text(each.name, 15), Note(in_words(each.rules)), flex=1), delete, on_tap=Go(screened, each.rules)
        )

    new = ActionBar(Button(Say("新建策略", "New strategy"), Go(screener), flex=1))
    return Page(Bar(Say("我的策略", "Strategies")), List(*map(row, view.state.all(Strategy))), new)
