"""Questions about a product: anyone may ask, and those who have received it may answer."""

from phoneworld.apps.jd.app import SCARLET, jd, warehouse
from phoneworld.apps.jd.content import Thread
from phoneworld.apps.jd.parts import Hint, Photo, products, store
from phoneworld.apps.jd.records import NONE, Question, Reply
from phoneworld.kit import CHEVRON, ActionBar, Avatar, Button, Card, Heading, Note, Page, Tag, TextArea, TitleBar
from phoneworld.kit.colors import GREEN, GREY
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import List, Row, Text, Widget

ASK, ANSWER = Say("我要提问", "Ask a question"), Say("我来回答", "Answer")
WAITING = Say("我的提问，等待回答", "Mine, not yet answered")


def owns(view: View, id: int) -> bool:
    return any(line[0] == id for order in store.orders(view, status="received") for line in order.items)


def _Asked(text: Words) -> Widget:
    return Row(Tag(Say("问", "Q"), "#ff8a00", "solid"), Text(text, 14.5, bold=True, lines=5, flex=1), gap=8)


def _Said(text: Words) -> Widget:
    return Row(Tag(Say("答", "A"), GREEN, "solid"), Text(text, 13.5, lines=5, flex=1), gap=8)


def _About(view: View, id: int) -> Widget:
    own = products.get(view, id)
    return Card(Row(Photo(own, 40), Text(own.name, 13.5, lines=2, flex=1), gap=10))


@jd.screen
def questions(view: View, id: int) -> Widget:
    def card(at: int, own: Thread) -> Widget:
        count = len(own.answers) + len(view.state.all(Reply, product=id, thread=at))
        more = Note(say("全部{n}个回答", "All {n} answers", n=count))
        return Card(
            _Asked(own.question),
            _Said(own.answers[0][1]),
            Row(more, CHEVRON, justify="end"),
            on_tap=Go(thread, id, at),
            label=own.question,
        )

    mine = (Card(_Asked(row.text), Note(WAITING)) for row in view.state.all(Question, product=id)[::-1])
    others = (card(at, own) for at, own in enumerate(warehouse(view).threads(products.get(view, id))))
    return Page(
        TitleBar(Say("问答", "Q&A")),
        List(_About(view, id), *mine, *others),
        ActionBar(Button(ASK, Go(write, id, NONE), flex=1)),
    )


@jd.screen
def thread(view: View, id: int, at: int) -> Widget:
    item = products.get(view, id)
    own = warehouse(view).threads(item)[at]

    def card(who: Words, text: Words) -> Widget:
        role = Tag(Say("商家", "Seller"), SCARLET) if who == item.seller.name else Tag(Say("已购", "Buyer"), GREY)
        return Card(Row(Avatar("🙂", 26, of=who), Note(who), role, gap=6), _Said(text))

    mine: list[tuple[Words, Words]] = [
        (view.world.owner.name, row.text) for row in view.state.all(Reply, product=id, thread=at)
    ]
    body = List(_About(view, id), Card(_Asked(own.question)), *(card(who, text) for who, text in [*own.answers, *mine]))
    foot = (
        ActionBar(Button(ANSWER, Go(write, id, at), flex=1))
        if owns(view, id)
        else Hint(Say("收货后才能回答", "You can answer once you have received this product"))
    )
    return Page(TitleBar(Say("问答详情", "Question")), body, foot)


@jd.screen
def write(view: View, id: int, at: int) -> Widget:
    """An answer to the thread at this place or, with `NONE`, a new question."""
    asked = None if at == NONE else _Asked(warehouse(view).threads(products.get(view, id))[at].question)
    form = Card(asked, TextArea(view, "text", Say("请输入内容", "Write here"), limit=100))
    return Page(
        TitleBar(ASK if at == NONE else ANSWER),
        List(_About(view, id), form),
        ActionBar(Button(Say("发布", "Post"), Do(post, id, at), flex=1)),
    )


def post(ctx: Context, id: int, at: int) -> None:
    if text := ctx.get("text", "").strip():
        ctx.state.add(Question(product=id, text=text) if at == NONE else Reply(product=id, thread=at, text=text))
        ctx.back()
    ctx.toast(Say("发布成功", "Posted") if text else Say("请输入内容", "Write something first"))


@jd.screen
def my_questions(view: View) -> Widget:
    def card(id: int, body: Widget, on_tap: Handler) -> Widget:
        return Card(Note(products.get(view, id).name), body, on_tap=on_tap)

    asked = (card(row.product, _Asked(row.text), Go(questions, row.product)) for row in view.state.all(Question)[::-1])
    said = (
        card(row.product, _Said(row.text), Go(thread, row.product, row.thread)) for row in view.state.all(Reply)[::-1]
    )
    ids = dict.fromkeys(line[0] for order in store.orders(view, status="received") for line in order.items)
    invited = (
        card(id, _Asked(warehouse(view).threads(products.get(view, id))[0].question), Go(questions, id)) for id in ids
    )
    heading = Row(Heading(Say("邀请你回答", "Shoppers are asking you")), pad=12)
    return Page(TitleBar(Say("我的问答", "My Q&A")), List(*asked, *said, heading, *invited))
