"""Bank cards."""

import re

from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.content import BANKS, CARD_KINDS
from phoneworld.apps.alipay.records import BankCard
from phoneworld.features import NEW, Editor
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    Dialog,
    Fact,
    FormRow,
    Group,
    Input,
    Page,
    TitleBar,
)
from phoneworld.kit.colors import WHITE, mix
from phoneworld.kit.material import GonePage
from phoneworld.language import Say, Words
from phoneworld.phone import Do, Go, Handler, View
from phoneworld.ui import Column, Gradient, Icon, List, Row, Text, Widget


def _sixteen_digits(text: str) -> Words | None:
    return None if re.fullmatch(r"[0-9]{16}", text) else Say("卡号为16位数字", "A card number has 16 digits")


CARD_NUMBER = Input(
    "number",
    Say("卡号", "Number"),
    Say("本人的银行卡号", "A card in your own name"),
    rule=_sixteen_digits,
    kind="number",
)


def _problem_with(view: View, new: BankCard) -> Words | None:
    if not new.bank:
        return Say("请选择银行", "Choose the bank")
    return Say("这张卡已绑定", "That card is already linked") if view.state.find(BankCard, number=new.number) else None


# A card is never edited: `add_card` is the form of a new one, and `card` only shows one and deletes it.
editor = Editor(
    alipay,
    BankCard,
    blank=lambda view: BankCard(bank="", kind="debit", number=""),
    inputs=lambda own: [CARD_NUMBER],
    choices=("bank", "kind"),
    check=_problem_with,
    screen="card",
    confirm="confirm_unlink",
    deleted=Say("已解除绑定", "Card unlinked"),
)


def _CardFace(own: BankCard, on_tap: Handler | None = None) -> Widget:
    bank = BANKS[own.bank]
    names = Column(Text(bank.name, 16, WHITE, True), Text(CARD_KINDS[own.kind], 12, WHITE))
    return Column(
        Row(Icon(bank.icon, 30, WHITE), names, gap=10),
        Text(f"**** **** **** {own.number[-4:]}", 20, WHITE),
        gap=14,
        pad=16,
        margin=(10, 5),
        bg=Gradient(mix(bank.color, WHITE, 0.2), bank.color, True),
        radius=12,
        on_tap=on_tap,
    )


@alipay.screen
def cards(view: View) -> Widget:
    faces = (_CardFace(own, editor.open(own.id)) for own in view.state.all(BankCard))
    return Page(
        TitleBar(Say("银行卡", "Bank cards")),
        List(*faces),
        ActionBar(Button(Say("添加银行卡", "Add a card"), Go(add_card), flex=1)),
    )


@alipay.screen
def card(view: View, id: int) -> Widget:
    if (own := view.state.get(BankCard, id)) is None:
        return GonePage()
    facts = Card(
        Fact(Say("持卡人", "Holder"), view.world.owner.name),
        Fact(CARD_NUMBER.name, own.number),
        Fact(Say("预留手机号", "Mobile"), view.world.owner.phone),
        gap=13,
        pad=16,
    )
    unlink = Button(Say("解除绑定", "Unlink this card"), editor.deleting(id), "outline", flex=1)
    return Page(TitleBar(Say("卡片详情", "Card details")), List(_CardFace(own), facts), ActionBar(unlink))


@alipay.layer
def confirm_unlink(view: View, id: int) -> Widget:
    message = Say("解绑后不能再用这张卡付款", "You will no longer be able to pay with it")
    return Dialog(Say("解除绑定？", "Unlink this card?"), message, Say("解绑", "Unlink"), Do(editor.delete, id))


@alipay.screen
def add_card(view: View) -> Widget:
    banks = Chips("bank", [(key, bank.name) for key, bank in BANKS.items()], view.get("bank", ""), Say("银行", "Bank"))
    kinds = Chips("kind", list(CARD_KINDS.items()), view.get("kind", "debit"), Say("卡类型", "Type"))
    return Page(
        TitleBar(Say("添加银行卡", "Add a card")),
        List(Group(FormRow(view, CARD_NUMBER)), Card(banks, kinds, gap=16)),
        ActionBar(Button(Say("同意并绑卡", "Link the card"), Do(editor.save, NEW), flex=1)),
    )
