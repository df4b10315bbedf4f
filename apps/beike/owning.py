"""Valuing a home, keeping it among the owner's, and putting it on sale."""

from phoneworld.apps.beike.app import CORAL, beike, city
from phoneworld.apps.beike.calculators import Banner
from phoneworld.apps.beike.content import WAN, Estate, big_money, layout, size, worth
from phoneworld.apps.beike.estates import Trend
from phoneworld.apps.beike.parts import (
    DELETE,
    AreaInput,
    EstateRow,
    Options,
    PriceInput,
    Ruled,
    Stat,
    per_metre,
    read_price,
)
from phoneworld.apps.beike.records import OwnHome
from phoneworld.apps.beike.words import FACINGS, FINISHES, FLOORS
from phoneworld.kit import (
    QUERY,
    ActionBar,
    BackButton,
    Button,
    Card,
    Dialog,
    Empty,
    Field,
    FormRow,
    Input,
    MenuRow,
    Note,
    Page,
    Sheet,
    TextAction,
    TitleBar,
    TopBar,
    scaled,
    submitted,
)
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Pick, View, World
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget
from phoneworld.world import DISTRICTS

NEW = UNCHOSEN = -1
FIELDS = ("estate", "area", "beds", "facing", "floor", "finish")
MY_HOMES, VALUE = Say("我的房产", "My homes"), Say("房屋估价", "Value a home")
_BLANK = OwnHome(estate=UNCHOSEN, area=0, beds=UNCHOSEN, facing=UNCHOSEN, floor=UNCHOSEN, finish=UNCHOSEN)


def estimate(world: World, own: OwnHome) -> int:
    return worth(city(world).estates[own.estate], own.area / 10, own.facing, own.floor, own.finish)


def details(own: OwnHome) -> Say:
    return join(layout(own.beds), size(own.area / 10), FACINGS[own.facing], FLOORS[own.floor], FINISHES[own.finish])


def value(ctx: Context, id: int) -> None:
    row = ctx.state.get(OwnHome, id) or _BLANK
    if (form := submitted(ctx, [AreaInput(row.area / 10)])) is None:
        return
    facts = tuple(scaled(form[key], 1) if key == "area" else ctx.get(key, getattr(row, key)) for key in FIELDS)
    ctx.focus(None)
    if UNCHOSEN in facts:
        ctx.toast(Say("请选好小区和每一项", "Choose the estate and every detail"))
    else:
        ctx.go(valuation, id, facts)


@beike.screen
def valuing(view: View, id: int = NEW) -> Widget:
    row = view.state.get(OwnHome, id) or _BLANK
    estate = view.get("estate", row.estate)
    form = Card(
        MenuRow(
            Say("小区", "Estate"),
            Go(pick_estate),
            Say("请选择", "Choose") if estate == UNCHOSEN else city(view).estates[estate].name,
        ),
        FormRow(view, AreaInput(row.area / 10)),
        Options(
            "beds", Say("房型", "Layout"), [layout(n) for n in range(1, 5)], view.get("beds", row.beds), range(1, 5)
        ),
        Options("facing", Say("朝向", "Facing"), FACINGS, view.get("facing", row.facing)),
        Options("floor", Say("楼层", "Floor"), FLOORS, view.get("floor", row.floor)),
        Options("finish", Say("装修", "Finish"), FINISHES, view.get("finish", row.finish)),
        pad=(16, 6),
        gap=2,
    )
    note = Note(
        Say(
            "估价以小区最新均价为基础，按朝向、楼层和装修调整。",
            "The estimate starts from the estate's latest average, and allows for facing, floor and finish.",
        ),
        3,
    )
    return Page(
        TitleBar(VALUE),
        List(form, Column(note, pad=16)),
        ActionBar(Button(Say("立即估价", "Get estimate"), Do(value, id), flex=1)),
    )


@beike.screen_with(focus=QUERY)
def pick_estate(view: View) -> Widget:
    def row(own: Estate) -> Widget:
        return Ruled(Text(own.name, 15, flex=1), Note(DISTRICTS[own.district]), on_tap=Pick("estate", own.id))

    typed = view.get(QUERY, "")
    shown = [own for own in city(view).estates if matches(typed, own.name, DISTRICTS[own.district])]
    field = Row(Field(view, QUERY, Say("输入小区名", "Name of the estate")), flex=1, pad=(10, 0), bg=PAPER, radius=8)
    rows = Lazy(shown, row) if shown else Empty(Say("没有这个小区", "No such estate"))
    return Page(TopBar(BackButton(), field), List(rows, key=f"estates:{typed}"), bg=WHITE)


def keep(ctx: Context, id: int, facts: tuple[int, ...]) -> None:
    fields = dict(zip(FIELDS, facts, strict=True))
    row = ctx.state.get(OwnHome, id) or ctx.state.find(OwnHome, **fields) or ctx.state.add(OwnHome(**fields))
    ctx.state.update(row, **fields)
    ctx.close(valuation, valuing, my_homes)
    ctx.go(my_homes)


@beike.screen
def valuation(view: View, id: int, facts: tuple[int, ...]) -> Widget:
    own = OwnHome(**dict(zip(FIELDS, facts, strict=True)))
    estate, price = city(view).estates[own.estate], estimate(view.world, own)
    banner = Banner(
        Say("估价", "Estimate"), big_money(price), join(per_metre(price * WAN * 10 // own.area), details(own))
    )
    save = Button(Say("保存到我的房产", "Save to My homes"), Do(keep, id, facts), flex=1)
    return Page(
        TitleBar(Say("估价结果", "Valuation")),
        List(banner, EstateRow(view, estate), Trend(view, estate.trend)),
        ActionBar(save),
    )


def AskingInput(view: View, id: int) -> Input:
    return PriceInput(view, "asking", Say("挂牌价", "Asking"), (view.state.get(OwnHome, id) or _BLANK).asking)


def put_on_sale(ctx: Context, id: int) -> None:
    if (form := submitted(ctx, [AskingInput(ctx, id)])) is not None:
        ctx.state.update(ctx.state.row(OwnHome, id), asking=read_price(ctx, form["asking"]))
        ctx.back()


def withdraw(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(OwnHome, id), asking=0)


@beike.layer
def sell(view: View, id: int) -> Widget:
    footer = ActionBar(Button(Say("确认挂牌", "Put on sale"), Do(put_on_sale, id), flex=1))
    return Sheet(
        Say("委托卖房", "Sell this home"), Column(FormRow(view, AskingInput(view, id)), pad=(16, 0)), footer=footer
    )


def remove(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(OwnHome, id))
    ctx.back()


@beike.layer
def confirm_remove(view: View, id: int) -> Widget:
    return Dialog(Say("删除这处房产？", "Delete this home?"), "", DELETE, Do(remove, id))


@beike.screen
def my_homes(view: View) -> Widget:
    def card(own: OwnHome) -> Widget:
        figures = Row(
            Stat(big_money(estimate(view.world, own)), Say("估价", "Estimate"), CORAL, 20),
            Stat(
                big_money(own.asking) if own.asking else Say("未挂牌", "Not on sale"), Say("挂牌价", "Asking"), size=15
            ),
        )
        buttons = Row(
            TextAction(DELETE, Go(confirm_remove, own.id), GREY),
            Button(Say("修改", "Edit"), Go(valuing, own.id), "outline", h=30),
            Button(Say("下架", "Withdraw"), Do(withdraw, own.id), "outline", h=30) if own.asking else None,
            Button(Say("调价", "Reprice") if own.asking else Say("卖房", "Sell"), Go(sell, own.id), h=30),
            gap=6,
            justify="end",
        )
        return Card(
            Text(city(view).estates[own.estate].name, 17, bold=True), Note(details(own), 2), figures, buttons, pad=16
        )

    rows = view.state.all(OwnHome)
    total = say(
        "共{n}处，估价合计{sum}",
        "{n} in all, worth {sum}",
        n=len(rows),
        sum=big_money(sum(estimate(view.world, own) for own in rows)),
    )
    return Page(
        TitleBar(MY_HOMES),
        List(Row(Note(total), pad=(16, 8)), *map(card, rows)),
        ActionBar(Button(VALUE, Go(valuing), flex=1)),
    )
