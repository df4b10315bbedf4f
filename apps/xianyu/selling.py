"""The owner's listings: publishing and editing, lowering the price, bumping, taking down and relisting."""

from dataclasses import replace
from typing import Any

from phoneworld.apps.xianyu.app import xianyu
from phoneworld.apps.xianyu.content import CONDITIONS
from phoneworld.apps.xianyu.offers import OfferRow
from phoneworld.apps.xianyu.parts import (
    CONFIRM,
    NEW,
    PRICE,
    SOLD,
    OwnPhoto,
    Rows,
    SumInput,
    Summary,
    files,
    postage_words,
)
from phoneworld.apps.xianyu.records import DELIVERIES, Listing, Offer
from phoneworld.formats import amount, money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    Chips,
    Dialog,
    Fact,
    FormRow,
    Heading,
    Input,
    Note,
    Page,
    Sheet,
    Tabs,
    TextArea,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.colors import GREY, PAPER
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget

MINE, LOWER, TAKE_DOWN = Say("我发布的", "My listings"), Say("降价", "Cut price"), Say("下架", "Take down")
STATUSES = {"on": Say("在卖", "On sale"), "off": Say("已下架", "Taken down"), "sold": SOLD}
_CONDITION, _POSTAGE = Say("成色", "Condition"), Say("邮费", "Postage")
_BLANK = Listing(title="", cents=0, condition=-1)
MOST_PHOTOS = 6


def _draft(view: View, id: int) -> tuple[Listing, list[Input]]:
    """The listing with what has been chosen on the form, and the form's typed fields."""
    old = view.state.get(Listing, id) or _BLANK
    chosen: dict[str, Any] = {
        key: view.get(key, getattr(old, key)) for key in ("photos", "condition", "delivery", "description")
    }
    inputs = [
        Input("title", Say("标题", "Title"), Say("品牌、型号", "Brand and model"), old.title, limit=40),
        SumInput("price", PRICE, amount(old.cents) if old.cents else ""),
    ]
    if chosen["delivery"] == "paid":
        inputs.append(SumInput("postage", _POSTAGE, amount(old.postage) if old.postage else ""))
    return replace(old, **chosen), inputs


def save_listing(ctx: Context, id: int) -> None:
    own, inputs = _draft(ctx, id)
    if (form := submitted(ctx, inputs)) is None:
        ctx.toast(next(problem for input in inputs if (problem := input.problem(ctx))))
    elif not (own.photos or own.scene):
        ctx.toast(Say("请至少添加一张照片", "Add at least one photo"))
    elif own.condition < 0:
        ctx.toast(Say("请选择成色", "Choose the condition"))
    else:
        fields: dict[str, Any] = {
            "title": form["title"],
            "cents": scaled(form["price"], 2),
            "postage": scaled(form.get("postage", ""), 2),
            "description": own.description.strip(),
            **{key: getattr(own, key) for key in ("photos", "condition", "delivery")},
        }
        ctx.back()
        if id == NEW:
            ctx.go(listing, ctx.state.add(Listing(**fields)).id)
        else:
            ctx.state.update(ctx.state.row(Listing, id), **fields)
        ctx.toast(Say("发布成功", "Published") if id == NEW else Say("已保存", "Saved"))


@xianyu.screen
def publish(view: View, id: int) -> Widget:
    own, (title, price, *postage) = _draft(view, id)
    add = Column(
        Icon("camera_plus_outline", 26, GREY),
        Note(Say("添加照片", "Add photos")),
        w=88,
        h=88,
        bg=PAPER,
        radius=8,
        align="center",
        justify="center",
        on_tap=files.pick_photos("photos", MOST_PHOTOS, own.photos),
    )
    form = List(
        Card(
            FormRow(view, title),
            TextArea(view, "description", Say("描述一下宝贝（选填）", "Describe it (optional)"), own.description),
            Row(OwnPhoto(view, own, 88) if own.photos or own.scene else None, add, gap=8),
            files.Picked(view, "photos", own.photos),
        ),
        Card(Chips("condition", list(enumerate(CONDITIONS)), own.condition, _CONDITION)),
        Card(
            FormRow(view, price),
            Chips("delivery", list(DELIVERIES.items()), own.delivery, Say("发货方式", "Delivery")),
            *(FormRow(view, input) for input in postage),
        ),
    )
    save = Button(Say("发布", "Publish") if id == NEW else Say("保存", "Save"), Do(save_listing, id), h=32)
    return Page(TitleBar(Say("发闲置", "Sell an item") if id == NEW else Say("编辑宝贝", "Edit listing"), save), form)


def bump(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(Listing, id), bumped=True)
    ctx.toast(Say("已擦亮，每天可擦亮一次", "Bumped. You can do this once a day"))


def set_status(ctx: Context, id: int, status: str) -> None:
    ctx.close()
    ctx.state.update(ctx.state.row(Listing, id), status=status)
    ctx.toast(Say("已重新上架", "Relisted") if status == "on" else STATUSES["off"])


def _Actions(own: Listing) -> Widget:
    edit = Button(Say("编辑", "Edit"), Go(publish, own.id), "quiet", h=30)
    if own.status == "off":
        return Row(Spacer(), edit, Button(Say("重新上架", "Relist"), Do(set_status, own.id, "on"), h=30), gap=6)
    return Row(
        Spacer(),
        Button(TAKE_DOWN, Go(take_down, own.id), "quiet", h=30),
        Button(LOWER, Go(lower_price, own.id), "quiet", h=30),
        edit,
        Note(Say("已擦亮", "Bumped")) if own.bumped else Button(Say("擦亮", "Bump"), Do(bump, own.id), h=30),
        gap=4,
    )


def _interest(view: View, own: Listing) -> Say:
    offers = len(view.state.all(Offer, listing=own.id))
    return say("浏览 {a} · 出价 {b}", "Views {a} · Offers {b}", a=own.views, b=offers)


@xianyu.screen
def my_listings(view: View) -> Widget:
    def card(own: Listing) -> Widget:
        summary = Summary(OwnPhoto(view, own, 72), own.title, own.cents, _interest(view, own))
        return Card(summary, _Actions(own), pad=8, on_tap=Go(listing, own.id))

    status = view.get("status", "on")
    names = [(key, join(STATUSES[key], str(len(view.state.all(Listing, status=key))), by=" ")) for key in ("on", "off")]
    rows = Rows(view.state.all(Listing, status=status)[::-1], card)
    return Page(TitleBar(MINE), Tabs("status", names, status), List(rows, key=status))


@xianyu.screen
def listing(view: View, id: int) -> Widget:
    own, offers = view.state.row(Listing, id), view.state.all(Offer, listing=id)
    delivery = postage_words(own.postage) if own.postage else DELIVERIES[own.delivery]
    rows = List(
        Card(
            Summary(OwnPhoto(view, own, 110), own.title, own.cents, _interest(view, own)),
            Text(own.description, 14, lines=12) if own.description else None,
            files.Rows(view, own.photos),
            Fact(Say("状态", "Status"), STATUSES[own.status]),
            Fact(_CONDITION, CONDITIONS[own.condition]),
            Fact(Say("发货方式", "Delivery"), delivery),
        ),
        Column(Heading(Say("收到的出价", "Offers received")), pad=12),
        Rows(offers, lambda offer: OfferRow(view, offer)),
    )
    foot = None if own.status == "sold" else ActionBar(Column(_Actions(own), flex=1))
    return Page(TitleBar(Say("我的宝贝", "My listing")), rows, foot)


@xianyu.layer
def take_down(view: View, id: int) -> Widget:
    title = view.state.row(Listing, id).title
    return Dialog(Say("下架这个宝贝？", "Take this down?"), title, CONFIRM, Do(set_status, id, "off"))


def _lower(own: Listing) -> Input:
    return SumInput("sum", Say("降价至", "New price"), below=own.cents)


def save_price(ctx: Context, id: int) -> None:
    own = ctx.state.row(Listing, id)
    if form := submitted(ctx, [_lower(own)]):
        ctx.state.update(own, cents=scaled(form["sum"], 2))
        ctx.back()
        ctx.toast(Say("降价成功", "Price cut"))


@xianyu.layer
def lower_price(view: View, id: int) -> Widget:
    own = view.state.row(Listing, id)
    cuts = [(share, amount(own.cents * (100 - share) // 100)) for share in (5, 10, 20)]
    chips = (Chip(f"-{share}%", Set("sum", text), view.get("sum", "") == text) for share, text in cuts)
    body = Column(Note(join(own.title, money(own.cents))), FormRow(view, _lower(own)), Row(*chips, gap=8), pad=(16, 4))
    return Sheet(LOWER, body, footer=ActionBar(Button(CONFIRM, Do(save_price, id), flex=1)))
