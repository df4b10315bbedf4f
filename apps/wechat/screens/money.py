"""Transfers and red packets, sent and received."""

from phoneworld.apps.wechat.app import GREEN, wechat
from phoneworld.apps.wechat.content import GREETING, ICONS, KINDS, STATUSES
from phoneworld.apps.wechat.parts import AMBER, CORAL, LINK, wechat_pay
from phoneworld.apps.wechat.people import Face, name_of
from phoneworld.apps.wechat.records import ME, ChatGroup, Message
from phoneworld.features import Charge
from phoneworld.formats import date_and_time, money
from phoneworld.kit import DIVIDER, Fact, Field, Page, Price, TextAction, TitleBar, scaled
from phoneworld.kit.colors import INK, WHITE
from phoneworld.kit.flat import BACKDROP, Bar, Caption, Solid
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget
from phoneworld.world import Contact

LIMITS = {"transfer": 5_000_000, "packet": 20_000}
"""For one transfer, and for each red packet."""


def _typed_cents(view: View) -> int:
    return scaled(view.get("amount", ""), 2)


def problem_with(kind: str, cents: int, count: int, people: int) -> Words | None:
    if not 0 < count <= people:
        return say("红包个数应为1到{n}", "Send from 1 to {n} packets", n=people)
    if cents < count:
        return Say("请输入正确的金额", "Enter a valid amount")
    if cents > LIMITS[kind] * count:
        return say("单个金额不可超过{most}", "Each can hold {most} at most", most=money(LIMITS[kind]))
    return None


def check_amount(ctx: Context, chat: int, kind: str) -> None:
    group, cents = ctx.state.get(ChatGroup, chat), _typed_cents(ctx)
    count = scaled(ctx.get("count", ""), 0) if group else 1
    if problem := problem_with(kind, cents, count, len(group.members) + 1 if group else 1):
        ctx.toast(problem)
    else:
        note = ctx.get("note", "").strip() or ctx.tr(GREETING if kind == "packet" else "")
        ctx.go(payment.page, chat, kind, cents, count, note)


@wechat.screen
def transfer(view: View, chat: int) -> Widget:
    title = say("转账给 {who}", "Transfer to {who}", who=name_of(view, chat))
    form = Column(
        Text(Say("转账金额", "Amount"), 14),
        Row(Text("¥", 30, bold=True), Field(view, "amount", "0.00", kind="number", limit=10, size=34, h=56), gap=8),
        DIVIDER,
        Row(Field(view, "note", Say("添加转账说明", "Add a note"), limit=40)),
        Row(Solid(KINDS["transfer"], Do(check_amount, chat, "transfer")), pad=(0, 20), justify="center"),
        gap=8,
        pad=22,
        bg=WHITE,
        radius=14,
    )
    return Page(
        Bar(""),
        List(Row(Text(title, 16, bold=True, flex=1), Face(view, chat, 46), pad=(24, 4, 24, 18)), form),
        bg=BACKDROP,
    )


@wechat.screen
def red_packet(view: View, chat: int) -> Widget:
    def box(name: Words, field: Widget) -> Widget:
        return Row(Row(Text(name, 15), w=96), field, pad=(14, 9), margin=(16, 7), bg=WHITE, radius=7)

    group = view.state.get(ChatGroup, chat)
    button = Solid(Say("塞钱进红包", "Prepare packet"), Do(check_amount, chat, "packet"), CORAL)
    form = List(
        box(Say("红包个数", "Quantity"), Field(view, "count", Say("填写个数", "How many"), kind="number", limit=3))
        if group
        else None,
        Caption(say("本群共{n}人", "{n} people in this group", n=len(group.members) + 1)) if group else None,
        box(Say("总金额", "Total"), Field(view, "amount", "¥0.00", kind="number", limit=10)),
        box(Say("祝福语", "Greeting"), Field(view, "note", GREETING, limit=40)),
        Column(Price(_typed_cents(view), 42, INK), button, gap=14, pad=26, align="center"),
    )
    return Page(Bar(Say("发红包", "Send Red Packet")), form, bg=BACKDROP)


def payee_of(view: View, chat: int) -> str:
    """The name on a bill, which an alias does not change."""
    contact = view.state.get(Contact, chat)
    return contact.name if contact else name_of(view, chat)


def _due(view: View, chat: int, kind: str, cents: int, count: int, note: str) -> list[Charge]:
    return [Charge(payee_of(view, chat), KINDS[kind], cents, heading=name_of(view, chat))]


def _send_money(ctx: Context, chat: int, kind: str, cents: int, count: int, note: str) -> None:
    ctx.state.add(Message(chat=chat, kind=kind, cents=cents, count=count, text=note, at=ctx.now))
    ctx.close(transfer, red_packet)


payment = wechat_pay(wechat, "pay", _due, _send_money)


def settle(ctx: Context, id: int, status: str) -> None:
    message = ctx.state.update(ctx.state.row(Message, id), status=status)
    if status == "taken":
        ctx.pay(payee_of(ctx, message.sender), KINDS[message.kind], -message.cents, "balance")


@wechat.screen
def received(view: View, id: int) -> Widget:
    message = view.state.row(Message, id)
    packet, open_to_me = message.kind == "packet", message.status == "waiting" and message.sender != ME
    color = CORAL if packet else GREEN if message.status == "taken" else AMBER
    top = Column(
        Icon(ICONS[message.kind], 64, color),
        Text(say("来自{who}", "From {who}", who=name_of(view, message.sender)), 16, bold=True),
        Text(STATUSES[message.status], 14),
        Spacer(20) if packet and open_to_me else Price(message.cents, 42, INK),
        Solid(
            Say("开", "Open") if packet else Say("收款", "Accept"), Do(settle, id, "taken"), CORAL if packet else GREEN
        )
        if open_to_me
        else None,
        TextAction(Say("退还", "Return it"), Do(settle, id, "returned"), LINK) if open_to_me and not packet else None,
        gap=10,
        pad=(20, 36),
        align="center",
    )
    facts = Fact(Say("说明", "Note"), message.text or "-"), Fact(Say("时间", "Sent"), date_and_time(message.at))
    return Page(TitleBar(KINDS[message.kind]), List(top, Column(DIVIDER, *facts, gap=12, pad=(28, 0))), bg=WHITE)
