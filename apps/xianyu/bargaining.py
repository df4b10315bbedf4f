"""The chat with a seller, and the offers made in it."""

from collections.abc import Iterator

from phoneworld.apps.xianyu.app import CREAM, xianyu
from phoneworld.apps.xianyu.content import SLOTS, SPOTS, Item, Person
from phoneworld.apps.xianyu.haggling import rounds
from phoneworld.apps.xianyu.parts import (
    SOLD,
    Face,
    Photo,
    SumInput,
    Summary,
    is_sold,
    items,
    postage_words,
    price_now,
    to,
)
from phoneworld.apps.xianyu.records import Message
from phoneworld.features import Chat
from phoneworld.formats import money
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Bubble,
    Button,
    Conversation,
    FormRow,
    Input,
    Note,
    Page,
    Sheet,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Row, Widget

OFFER = Say("出价", "Make an offer")
_NOTED = Say("看到了。想讲价请点“出价”。", "Noted. To talk price, tap “Make an offer”.")
_SAFETY = Say("钱款由平台保管，确认收货后才打给卖家", "Payment is held until the buyer confirms receipt")
messages = Chat(xianyu, Message, "item")

Line = tuple[Words, bool]
"""What is said in a chat, and whether the owner says it."""


def greeting(own: Item) -> Say:
    if not own.local:
        return Say("你好，我在外地，只能发快递。", "Hi. I am out of town, so it goes by post.")
    return say(
        "你好，可以快递。面交的话我只有{when}有空，在{where}。",
        "Hi. I can post it. To meet, I can only do {when}, at the {where}.",
        when=SLOTS[own.slot],
        where=SPOTS[own.spot],
    )


def seller_lines(view: View, own: Item) -> Iterator[Line]:
    yield greeting(own), False
    sent = view.state.all(Message, item=own.id)
    answers = rounds(own, [it.cents for it in sent if it.cents])
    for message in sent:
        yield message.text or say("我出价{sum}", "I offer {sum}", sum=money(message.cents)), True
        yield next(answers).words if message.cents else _NOTED, False


def Talk(view: View, partner: Person, lines: Iterator[Line]) -> Widget:
    me, them = Avatar("🙂", of=view.world.owner.name), Face(partner, 36)
    notice = Row(Note(_SAFETY, 2, SLATE), pad=8, margin=(16, 6), bg=CREAM, radius=8, justify="center")
    return Conversation([notice, *(Bubble(view.tr(words), mine, me if mine else them) for words, mine in lines)])


@xianyu.screen
def chat(view: View, id: int) -> Widget:
    own = items.get(view, id)
    price, sold = price_now(view, own), is_sold(view, own)
    head = Summary(Photo(own, 56), own.name, price, SOLD if sold else postage_words(own.postage), items.open(own))
    answers = rounds(own, [sent.cents for sent in messages.rows(view, id) if sent.cents])
    settled = any(answer.verdict == "final" for answer in answers)
    actions = ActionBar(
        None if settled else Button(OFFER, Go(make_offer, id), "quiet", h=34, flex=1),
        Button(say("{sum} 购买", "Buy at {sum}", sum=money(price)), to("checkout", id), h=34, flex=1),
    )
    return Page(
        TitleBar(own.seller.name),
        Column(head, pad=(12, 4, 12, 10), bg=WHITE),
        Talk(view, own.seller, seller_lines(view, own)),
        None if sold else actions,
        messages.Composer(view, id),
    )


def _input(view: View, id: int) -> Input:
    return SumInput("sum", Say("我的出价", "My offer"), below=price_now(view, items.get(view, id)))


def send_offer(ctx: Context, id: int) -> None:
    if form := submitted(ctx, [_input(ctx, id)]):
        ctx.state.add(Message(item=id, cents=scaled(form["sum"], 2)))
        ctx.back()


@xianyu.layer
def make_offer(view: View, id: int) -> Widget:
    price = money(price_now(view, items.get(view, id)))
    note = Note(say("现价{sum}，不含邮费", "Now {sum}, without postage", sum=price))
    send = Button(Say("发送出价", "Send offer"), Do(send_offer, id), flex=1)
    return Sheet(OFFER, Column(note, FormRow(view, _input(view, id)), pad=(16, 4)), footer=ActionBar(send))
