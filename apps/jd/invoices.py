"""Invoice titles, asking for and changing an invoice, and its PDF."""

import re

from phoneworld.apps.jd.app import SCARLET, jd
from phoneworld.apps.jd.content import DEPARTMENTS
from phoneworld.apps.jd.parts import Goods, Hint, OrderCard, products, store
from phoneworld.apps.jd.records import CONTENTS, NONE, Invoice, Title
from phoneworld.features import Editor, Order, save_to_phone, share_files
from phoneworld.formats import money
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    Button,
    Card,
    Chips,
    ChoiceRow,
    Fact,
    Heading,
    Input,
    Link,
    Menu,
    Note,
    Page,
    Price,
    Tabs,
    TextAction,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, SLATE
from phoneworld.language import Say, Words, join, pairs
from phoneworld.phone import Context, Do, Go, Handler, Set, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import File, attach, make_file, reference

NO_INVOICE, TITLES = Say("不开发票", "No invoice"), Say("发票抬头", "Invoice titles")
APPLY, CHANGE = Say("申请开票", "Get invoice"), Say("换开发票", "Change invoice")
NEW_TITLE, TAX = Say("添加抬头", "Add a title"), Say("税号", "Tax number")
TYPES = {True: Say("单位", "Company"), False: Say("个人", "Personal")}


def tax_rule(text: str) -> Words | None:
    return None if re.fullmatch(r"[0-9A-Za-z]{18}", text) else Say("税号为18位数字或字母", "Enter 18 letters or digits")


def _inputs(title: Title) -> list[Input]:
    name = Input("name", Say("名称", "Name"), Say("单位名称或姓名", "Company or person"), title.name, limit=40)
    return (
        [name, Input("tax", Say("税号", "Tax no."), Say("18位", "18 characters"), title.tax, rule=tax_rule)]
        if title.company
        else [name]
    )


title_editor = Editor(
    jd,
    Title,
    blank=lambda view: Title(name=""),
    inputs=_inputs,
    parse={"tax": str.upper},
    screen="edit_title",
    saved=Say("抬头已保存", "Title saved"),
)
title_editor.add_screens(Say("发票抬头", "Invoice title"), chips={"company": (Say("抬头类型", "Type"), TYPES)})


def tax_of(title: Title) -> str:
    return title.tax if title.company else ""


def is_live(order: Order) -> bool:
    return order.status not in ("cancelled", "returned")


def issue(world: World, order: int, title: Title, content: str = "details") -> Invoice:
    """An order has one invoice, so this replaces any that it had."""
    if old := world.state.find(Invoice, order=order):
        return world.state.update(old, title=title.name, tax=tax_of(title), content=content)
    return world.state.add(Invoice(order=order, title=title.name, tax=tax_of(title), content=content))


def invoice_number(world: World, order: int) -> str:
    return reference(world, "jd invoice", order)


def facts(world: World, own: Invoice) -> list[tuple[Say, Words]]:
    order = world.state.row(Order, own.order)
    items = [products.get(world, line[0]) for line in order.items]
    goods = (item.name if own.content == "details" else DEPARTMENTS[item.kind.department] for item in items)
    lines: list[tuple[Say, Words]] = [
        (Say("发票号码", "Invoice number"), invoice_number(world, order.id)),
        (Say("抬头", "Title"), own.title),
        (TAX, own.tax),
        (Say("内容", "For"), join(*dict.fromkeys(goods))),
        (Say("销售方", "Seller"), join(*dict.fromkeys(item.seller.name for item in items))),
        (Say("订单编号", "Order number"), store.order_number(world, order)),
        (Say("价税合计", "Total with tax"), money(order.total)),
    ]
    return [line for line in lines if line[1]]


def pdf(world: World, own: Invoice) -> File:
    page = join(Say("电子发票", "Electronic invoice"), *(join(*line, by=": ") for line in facts(world, own)), by="\n")
    return make_file(world, f"invoice-{invoice_number(world, own.order)}.pdf", page, days_ago=0)


def use_pdf(ctx: Context, order: int, how: str) -> None:
    """`how` is "view", "save" or "share"."""
    id = attach(ctx.world, pdf(ctx.world, ctx.state.all(Invoice, order=order)[0]))
    if how == "view":
        ctx.go(jd.screens["view_file"], id)
    elif how == "save":
        save_to_phone(ctx, id)
    else:
        share_files(ctx, (id,))


def open_invoice(view: View, order: int) -> Handler:
    return Go(invoice, order) if view.state.find(Invoice, order=order) else Go(invoice_form, order, NONE, "details")


@jd.screen
def titles(view: View) -> Widget:
    def card(title: Title) -> Widget:
        words = Column(
            Text(title.name, 15, bold=True, lines=2), Note(join(TYPES[title.company], tax_of(title))), flex=1, gap=4
        )
        return Card(Row(words, Icon("square_edit_outline", 19, GREY)), on_tap=title_editor.open(title.id))

    hint = Hint(Say("修改抬头不影响已开具的发票", "Editing a title does not change invoices that were already issued."))
    return Page(
        TitleBar(TITLES),
        hint,
        List(*map(card, view.state.all(Title))),
        ActionBar(Button(NEW_TITLE, title_editor.open(), flex=1)),
    )


@jd.screen
def invoices(view: View) -> Widget:
    def card(order: Order) -> Widget:
        own = view.state.find(Invoice, order=order.id)
        foot = Row(Text(own.title if own else APPLY, 12.5, SLATE, flex=1), Price(order.total, 14, INK), CHEVRON, gap=4)
        return OrderCard(view, order, names[2 if own else 1], open_invoice(view, order.id), foot)

    names, tab = pairs("全部|All;未开票|Not invoiced;已开票|Issued"), view.get("tab", 0)
    found = [
        order
        for order in store.orders(view)
        if is_live(order) and tab in (0, 2 if view.state.find(Invoice, order=order.id) else 1)
    ]
    bar = TitleBar(Say("发票服务", "Invoices"), TextAction(Say("抬头", "Titles"), Go(titles)))
    return Page(bar, Tabs("tab", list(enumerate(names)), tab), List(Lazy(found, card), key=f"invoices:{tab}"))


@jd.screen
def invoice_form(view: View, order: int, title: int, content: str) -> Widget:
    """For an order or, with `NONE`, for the checkout. `title` and `content` are what it starts with."""
    title, content = view.get("title", title), view.get("content", content)
    rows = (
        ChoiceRow(own.name, own.id == title, Set("title", own.id), join(TYPES[own.company], tax_of(own)))
        for own in view.state.all(Title)
    )
    without = ChoiceRow(NO_INVOICE, title == NONE, Set("title", NONE)) if order == NONE else None
    body = List(
        None if order == NONE else Card(*(Goods(view, line) for line in view.state.row(Order, order).items)),
        Card(
            Column(Heading(TITLES, Link(NEW_TITLE, title_editor.open(), SCARLET), size=14), pad=(12, 8)),
            without,
            *rows,
            pad=0,
            gap=0,
        ),
        Card(Heading(Say("发票内容", "Content"), size=14), Chips("content", list(CONTENTS.items()), content)),
    )
    return Page(
        TitleBar(Say("电子发票", "E-invoice")),
        body,
        ActionBar(Button(Say("确定", "Confirm"), Do(confirm_invoice, order, title, content), flex=1)),
    )


def confirm_invoice(ctx: Context, order: int, title: int, content: str) -> None:
    if order == NONE:
        ctx.back()
        ctx.set(invoice=(title, content))
    elif chosen := ctx.state.get(Title, title):
        issue(ctx.world, order, chosen, content)
        ctx.swap(invoice, order)
        ctx.toast(Say("发票已开具", "Invoice issued"))
    else:
        ctx.toast(Say("请选择抬头", "Choose a title"))


@jd.screen
def invoice(view: View, order: int) -> Widget:
    own = view.state.all(Invoice, order=order)[0]
    title = view.state.find(Title, name=own.title)
    seal = Row(
        Icon("seal_variant", 30, SCARLET),
        Text(Say("电子普通发票", "Electronic invoice"), 18, "#9a5a2b", True),
        gap=8,
        justify="center",
    )
    paper = Card(seal, Row(h=2, bg="#c99a6b"), *(Fact(*line) for line in facts(view.world, own)), gap=14)
    actions = Menu(
        ("file_pdf_box", Say("查看PDF", "View PDF"), Do(use_pdf, order, "view")),
        ("download", Say("保存到手机", "Save to phone"), Do(use_pdf, order, "save")),
        ("share_variant", Say("分享", "Share"), Do(use_pdf, order, "share")),
    )
    change = Button(CHANGE, Go(invoice_form, order, title.id if title else NONE, own.content), "outline", flex=1)
    return Page(TitleBar(Say("发票详情", "Invoice")), List(paper, actions), ActionBar(change))
