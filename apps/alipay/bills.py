"""The bills of every app, with filters, details, notes and monthly statistics."""

from collections import Counter
from itertools import groupby

from phoneworld.apps.alipay.app import BLUE, alipay
from phoneworld.apps.alipay.content import CATEGORIES
from phoneworld.apps.alipay.parts import Badge, Line
from phoneworld.apps.alipay.records import BillCategory, BillNote, categorised, month_name, month_of, usual_category
from phoneworld.formats import MONTHS, date_and_time, short_date, signed, two_decimals
from phoneworld.kit import (
    PAYMENT_METHODS,
    QUERY,
    ActionBar,
    BarChart,
    Button,
    Card,
    Chip,
    ChoiceRow,
    ChoiceSheet,
    Dropdown,
    Empty,
    Fact,
    Field,
    FilterBar,
    Group,
    Heading,
    IconButton,
    MenuRow,
    Note,
    Page,
    Progress,
    Sheet,
    TextAction,
    TextArea,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, PAPER, RED, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Copy, Do, Go, Payment, Set, Share, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import reference

ALL_TIME = Say("全部时间", "Any time")
ALL_CATEGORIES = Say("全部分类", "Any category")
ALL_APPS = Say("全部来源", "Any app")
FLOWS = ((0, Say("全部", "All")), (1, Say("支出", "Spent")), (-1, Say("收入和退款", "Received")))
MONTHS_KEPT = 4


def order_number(world: World, payment: Payment) -> str:
    return f"{payment.at:%Y%m%d}{reference(world, 'bill', payment.id, 6)}"


def _app_name(view: View, app_id: str) -> Words:
    return view.apps[app_id].name if app_id in view.apps else app_id


def BillLine(payment: Payment, category: str) -> Widget:
    note = join(CATEGORIES[category].name, join(short_date(payment.at), f"{payment.at:%H:%M}", by=" "))
    if payment.app == "wechat":  # or a transfer that its chat shows too would look like a second one
        note = join(Say("微信", "WeChat"), note)
    cents = Text(signed(payment.cents), 16, INK if payment.cents > 0 else RED, True)
    return Line(Badge(CATEGORIES[category]), payment.payee, note, Go(bill, payment.id), cents)


def _bill_row(item: tuple[Payment, str] | Say) -> Widget:
    if isinstance(item, Say):
        return Row(Text(item, 12.5, bold=True), pad=(14, 11), bg=PAPER)
    return Column(BillLine(*item), pad=(14, 0), bg=WHITE)


@alipay.screen
def bills(view: View, month: int, category: str) -> Widget:
    """The arguments are the filters that it opens with: 0 and "" are none."""
    month, category, app = view.get("month", month), view.get("category", category), view.get("app", "")
    flow, query = view.get("flow", 0), view.get(QUERY, "")
    found = [
        (payment, own)
        for payment, own in categorised(view.state)
        if month in (0, month_of(payment.at))
        and category in ("", own)
        and app in ("", payment.app)
        and payment.cents * flow >= 0
        and (not query or matches(query, payment.payee, payment.title))
    ]
    items: list[tuple[Payment, str] | Say] = []
    for key, group in groupby(found, lambda pair: month_of(pair[0].at)):
        pairs = list(group)
        spent, got = (two_decimals(sum(p.cents for p, _ in pairs if p.cents * way > 0)) for way in (1, -1))
        items += [say("{m}  支出 ¥{a}  收入 ¥{b}", "{m}  Out ¥{a}  In ¥{b}", m=month_name(key), a=spent, b=got), *pairs]
    field = Field(view, QUERY, Say("搜索交易记录", "Search transactions"))
    pill = Row(Icon("magnify", 17, GREY), field, flex=1, gap=5, pad=(11, 0, 4, 0), bg=PAPER, radius=17)
    filters = (
        Dropdown(month_name(month) if month else ALL_TIME, Go(choose_month, month), bool(month)),
        Dropdown(
            CATEGORIES[category].name if category else ALL_CATEGORIES, Go(choose_category, category), bool(category)
        ),
        Dropdown(_app_name(view, app) if app else ALL_APPS, Go(choose_app, app), bool(app)),
    )
    return Page(
        TitleBar(Say("账单", "Bills"), TextAction(Say("统计", "Stats"), Go(statistics))),
        Row(pill, pad=(12, 2), bg=WHITE),
        FilterBar(filters, [Chip(name, Set("flow", key), key == flow) for key, name in FLOWS]),
        List(
            Lazy(items, _bill_row) if items else Empty(Say("没有符合条件的账单", "No bills match"), "🧾"),
            key=f"{month}:{category}:{app}:{flow}:{query}",
        ),
    )


def _months(view: View) -> range:
    return range(month_of(view.now), month_of(view.now) - MONTHS_KEPT, -1)


@alipay.layer
def choose_month(view: View, current: int) -> Widget:
    return ChoiceSheet(
        Say("选择月份", "Month"), "month", [(0, ALL_TIME), *((m, month_name(m)) for m in _months(view))], current
    )


@alipay.layer
def choose_category(view: View, current: str) -> Widget:
    options = [("", ALL_CATEGORIES), *((key, kind.name) for key, kind in CATEGORIES.items())]
    return ChoiceSheet(Say("选择分类", "Category"), "category", options, current)


@alipay.layer
def choose_app(view: View, current: str) -> Widget:
    apps = sorted({payment.app for payment in view.state.all(Payment)})
    return ChoiceSheet(
        Say("交易来源", "Paid in"), "app", [("", ALL_APPS), *((app, _app_name(view, app)) for app in apps)], current
    )


def _category(view: View, payment: Payment) -> str:
    chosen = view.state.find(BillCategory, payment_id=payment.id)
    return chosen.category if chosen else usual_category(payment)


def _note(view: View, payment_id: int) -> str:
    note = view.state.find(BillNote, payment_id=payment_id)
    return note.text if note else ""


@alipay.screen
def bill(view: View, payment_id: int) -> Widget:
    payment = view.state.row(Payment, payment_id)
    kind, number = CATEGORIES[_category(view, payment)], order_number(view.world, payment)
    top = Column(
        Badge(kind, 46),
        Text(payment.payee, 15),
        Text(signed(payment.cents), 32, bold=True),
        Note(Say("交易成功", "Completed")),
        gap=5,
        pad=(0, 12),
        align="center",
    )
    method = PAYMENT_METHODS[payment.method][0] if payment.method in PAYMENT_METHODS else payment.method
    facts = Card(
        top,
        Fact(Say("支付时间", "Time"), date_and_time(payment.at)),
        Fact(Say("付款方式", "Method"), method),
        Fact(Say("商品说明", "For"), payment.title),
        Fact(Say("交易来源", "Paid in"), _app_name(view, payment.app)),
        Column(Fact(Say("订单号", "Order number"), number, BLUE), on_tap=Copy(number)),
        gap=13,
        pad=16,
    )
    manage = Group(
        MenuRow(Say("账单分类", "Category"), Go(recategorise, payment_id), kind.name),
        MenuRow(Say("备注", "Note"), Go(edit_note, payment_id), _note(view, payment_id) or Say("添加", "Add")),
    )
    share = IconButton(
        "share_variant_outline",
        Say("分享", "Share"),
        Share(f"{payment.payee} {signed(payment.cents)}", Go(bill, payment_id)),
    )
    return Page(TitleBar(Say("账单详情", "Bill details"), share), List(facts, manage))


def set_category(ctx: Context, payment_id: int, category: str) -> None:
    ctx.state.delete(*ctx.state.all(BillCategory, payment_id=payment_id))
    if category != usual_category(ctx.state.row(Payment, payment_id)):
        ctx.state.add(BillCategory(payment_id=payment_id, category=category))
    ctx.back()


@alipay.layer
def recategorise(view: View, payment_id: int) -> Widget:
    current = _category(view, view.state.row(Payment, payment_id))
    rows = (
        ChoiceRow(kind.name, key == current, Do(set_category, payment_id, key), icon=Badge(kind, 24))
        for key, kind in CATEGORIES.items()
    )
    return Sheet(Say("修改分类", "Change the category"), *rows, h=470)


def save_note(ctx: Context, payment_id: int) -> None:
    text = ctx.get("note", _note(ctx, payment_id)).strip()
    ctx.state.delete(*ctx.state.all(BillNote, payment_id=payment_id))
    if text:
        ctx.state.add(BillNote(payment_id=payment_id, text=text))
    ctx.back()


@alipay.screen_with(focus="note")
def edit_note(view: View, payment_id: int) -> Widget:
    payment = view.state.row(Payment, payment_id)
    area = TextArea(view, "note", Say("记录点什么，仅自己可见", "Only you see this"), _note(view, payment_id), 60)
    form = Card(Fact(payment.payee, signed(payment.cents)), area)
    return Page(
        TitleBar(Say("备注", "Note")),
        List(form),
        ActionBar(Button(Say("保存", "Save"), Do(save_note, payment_id), flex=1)),
    )


@alipay.screen
def statistics(view: View) -> Widget:
    month, monthly, spent = view.get("month", month_of(view.now)), Counter[int](), Counter[str]()
    for payment, category in categorised(view.state):
        if payment.cents > 0:
            monthly[month_of(payment.at)] += payment.cents
            spent[category] += payment.cents if month_of(payment.at) == month else 0

    def short(month: int) -> Say:
        return Say(f"{month % 12 + 1}月", MONTHS[month % 12][:3])

    def share(category: str, cents: int) -> Widget:
        kind = CATEGORIES[category]
        bar = Column(
            Fact(kind.name, f"¥{two_decimals(cents)}"), Progress(cents, monthly[month], kind.color), flex=1, gap=5
        )
        return Row(Badge(kind, 30), bar, gap=10, pad=(0, 3), on_tap=Go(bills, month, category))

    months = _months(view)[::-1]
    total = Card(
        Note(join(month_name(month), Say("总支出", "Spent"))),
        Text(f"¥{two_decimals(monthly[month])}", 28, bold=True),
        BarChart([(short(m), monthly[m], two_decimals(monthly[m])) for m in months], BLUE, 80),
    )
    shares = [share(*pair) for pair in spent.most_common() if pair[1]] or [Note(Say("本月没有支出", "Nothing spent"))]
    return Page(
        TitleBar(Say("收支统计", "Statistics")),
        Row(*(Chip(short(m), Set("month", m), m == month) for m in months), gap=8, pad=(12, 8), bg=WHITE),
        List(total, Card(Heading(Say("支出分类", "By category")), *shares), key=str(month)),
    )
