"""Transfers to people, and phone top-ups."""

from phoneworld.apps.alipay.app import BLUE, alipay
from phoneworld.apps.alipay.bills import bills
from phoneworld.apps.alipay.content import CARRIER, TOP_UPS
from phoneworld.apps.alipay.parts import NEXT, AmountCard, Line, typed_cents
from phoneworld.apps.alipay.paying import cashier, name_of
from phoneworld.apps.alipay.records import TRANSFER_LIMIT, top_up_price
from phoneworld.formats import amount, money, two_decimals
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    ActionBar,
    Avatar,
    Button,
    Card,
    Field,
    FormRow,
    Glyph,
    Grid,
    Group,
    Heading,
    IconButton,
    MobileInput,
    Note,
    Page,
    Shortcut,
    TitleBar,
    phone_number,
    submitted,
)
from phoneworld.kit.colors import WHITE
from phoneworld.kit.flat import Finder, Picker
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Handler, Pick, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget
from phoneworld.world import Contact

PHONE = MobileInput("phone", Say("手机号", "Mobile"), Say("对方的手机号", "Their mobile number"))


def _friends(view: View) -> list[Contact]:
    return [friend for friend in view.state.all(Contact) if matches(view.get(QUERY, ""), friend.name, friend.phone)]


def _FriendLine(friend: Contact, on_tap: Handler) -> Widget:
    return Column(
        Line(Avatar(friend.avatar, 38, radius=6, of=friend.id), friend.name, friend.phone, on_tap),
        pad=(16, 0),
        bg=WHITE,
    )


@alipay.screen
def transfers(view: View) -> Widget:
    ways = Row(
        Shortcut(Glyph("cellphone", BLUE), Say("转到手机号", "To a number"), Go(find_account)),
        Shortcut(Glyph("history", "#f5a400"), Say("转账记录", "History"), Go(bills, 0, "transfer")),
    )
    friends = Lazy(_friends(view), lambda friend: _FriendLine(friend, Go(transfer, friend.phone)))
    return Page(
        TitleBar(Say("转账", "Transfer")),
        Card(ways, pad=6),
        Row(Finder(view), pad=(8, 4, 8, 8)),
        List(friends, key=view.get(QUERY, "")),
    )


def look_up(ctx: Context) -> None:
    if values := submitted(ctx, [PHONE]):
        if values["phone"] == ctx.world.owner.phone:
            ctx.toast(Say("不能给自己转账", "You cannot pay yourself"))
        else:
            ctx.swap(transfer, values["phone"])


@alipay.screen_with(focus=PHONE.key)
def find_account(view: View) -> Widget:
    warning = Row(
        Note(Say("钱将实时转入对方账户，无法退回", "The money arrives at once, and cannot be recalled"), 2), pad=(20, 6)
    )
    return Page(
        TitleBar(Say("转到手机号", "To a number")),
        List(Group(FormRow(view, PHONE)), warning),
        ActionBar(Button(NEXT, Do(look_up), flex=1)),
    )


def start_transfer(ctx: Context, phone: str) -> None:
    if 0 < (cents := typed_cents(ctx)) <= TRANSFER_LIMIT:
        ctx.go(cashier, "transfer", phone, cents, ctx.get("note", "").strip())
    else:
        ctx.toast(say("请输入{most}以内的金额", "Enter an amount up to {most}", most=money(TRANSFER_LIMIT)))


@alipay.screen
def transfer(view: View, phone: str) -> Widget:
    friend = view.state.find(Contact, phone=phone)
    who = Row(
        Avatar(friend.avatar if friend else "👤", 46, "#e3efff", 8, of=friend.id if friend else None),
        Column(Text(name_of(view, phone), 17, bold=True), Note(phone)),
        gap=12,
        pad=(20, 14),
    )
    note = Row(Field(view, "note", Say("添加备注", "Add a note"), limit=40))
    limit = say("单笔限额{most}", "Up to {most} at a time", most=money(TRANSFER_LIMIT))
    return Page(
        TitleBar(Say("转账", "Transfer")),
        List(who, AmountCard(view, Say("转账金额", "Amount"), limit, DIVIDER, note)),
        ActionBar(Button(Say("转账", "Transfer"), Do(start_transfer, phone), flex=1)),
    )


def _number(view: View) -> str:
    return view.get(PHONE.key, view.world.owner.phone).replace(" ", "")


def start_top_up(ctx: Context, cents: int) -> None:
    if problem := phone_number(_number(ctx)):
        ctx.toast(problem)
    else:
        ctx.go(cashier, "top_up", _number(ctx), cents, "")


@alipay.screen
def top_up(view: View) -> Widget:
    def offer(cents: int) -> Widget:
        face = Text(say("{n}元", "¥{n}", n=amount(cents)), 18, BLUE, True)
        price = Note(say("售价{n}元", "Costs ¥{n}", n=two_decimals(top_up_price(cents))))
        return Column(
            face,
            price,
            flex=1,
            pad=(0, 12),
            gap=2,
            align="center",
            border="#b9d5ff",
            radius=8,
            on_tap=Do(start_top_up, cents),
        )

    number, owner = _number(view), view.world.owner
    field = Field(view, PHONE.key, PHONE.hint, owner.phone, limit=13, kind="number", size=24, h=46)
    whose = Say("本机号码", "This phone") if number == owner.phone else name_of(view, number)
    book = IconButton("account_box_outline", Say("通讯录", "Contacts"), Go(choose_friend), BLUE, 26)
    return Page(
        TitleBar(Say("充值中心", "Top-up")),
        List(
            Card(Row(field, book), Note(join(whose, CARRIER)), pad=16, gap=2),
            Card(Heading(Say("充话费", "Phone credit")), Grid([*map(offer, TOP_UPS)], 3, 8)),
        ),
    )


@alipay.screen
def choose_friend(view: View) -> Widget:
    return Picker(
        view,
        Say("选择联系人", "Choose a contact"),
        Lazy(_friends(view), lambda friend: _FriendLine(friend, Pick(PHONE.key, friend.phone))),
    )
