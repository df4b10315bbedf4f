"""Draws any form in its app's own bar and colour, and sends it."""

from collections.abc import Callable
from typing import Any

from phoneworld.features.forms.model import FORMS, Form, Question, Submission, Trap
from phoneworld.kit import ActionBar, Button, Card, Chip, Fact, Field, Group, Input, Note, Page, TextAction, submitted
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, GREEN, GREY, INK, ORANGE, PAPER, RED, SLATE, WHITE
from phoneworld.kit.pages import Layer
from phoneworld.language import Say, Words, both, join, say
from phoneworld.phone import IGNORE, App, Back, Context, DeepLink, Do, Set, View
from phoneworld.ui import Column, Emoji, Icon, List, Row, Text, Tile, Widget, Wrap
from phoneworld.ui.widgets import Fill

OPTIONAL = Say("选填", "Optional")
_LABEL_WIDTH = 106
_CREAM = "#fff4e3"


class ServiceForms:
    """Adds the screens `service_form`, `service_offer` and `service_receipt` to an app. Declare its forms with `form`.

    `bar(view, title)` draws the app's title bar, and `header` is the fill behind a form's introduction. Set `dark` if
    those two need white text.
    """

    def __init__(
        self, app: App[Any], bar: Callable[[View, Words], Widget], header: Fill = ACCENT_WASH, dark: bool = False
    ) -> None:
        self.app = app

        @app.screen_with(dark=dark)
        def service_form(view: View, key: str) -> Widget:
            form, ink = FORMS[key], WHITE if dark else INK
            about = Text(form.about, 14, ink, lines=3, flex=1)
            top = Row(about, Emoji(form.picture, 46), gap=14, pad=(18, 8, 18, 14), margin=(0, 0, 0, 4), bg=header)
            button = Button(Say("提交", "Submit"), Do(submit, key), flex=1)
            return Page(bar(view, form.name), List(top, *_body(view, form)), ActionBar(button))

        @app.layer
        def service_offer(view: View, key: str) -> Widget:
            return _Popup(view, FORMS[key])

        @app.screen_with(dark=dark)
        def service_receipt(view: View, id: int) -> Widget:
            sent = view.state.row(Submission, id)
            done = Button(Say("完成", "Done"), Back(), flex=1)
            return Page(bar(view, FORMS[sent.form].name), List(*_receipt(sent)), ActionBar(done))

    def form(self, key: str, name: str, icon: str, picture: str, about: str, *parts: Question | Trap) -> Form:
        """Declares a form, adds it to `FORMS` under `<app id>.<key>`, and returns it.

        `name` is its title, and `icon` names its icon in the `ServiceCard`. The emoji `picture` and the sentence
        `about` introduce it. `parts` are its questions, in order, and its traps.
        """
        questions = tuple(part for part in parts if isinstance(part, Question))
        traps = tuple(part for part in parts if isinstance(part, Trap))
        form = Form(self.app, f"{self.app.id}.{key}", both(name), icon, picture, both(about), questions, traps)
        FORMS[form.key] = form
        return form


def _body(view: View, form: Form) -> list[Widget | None]:
    needed = [_QuestionRow(view, question) for question in form.questions if question.required]
    extra = [_QuestionRow(view, question) for question in form.questions if not question.required]
    if inline := form.trap("inline"):
        row = _Labelled(view, inline.input._replace(name=inline.title), _Box(view, inline.input))
        needed.insert(len(needed) - 1, Column(row, Row(Note(inline.pitch, 2, ORANGE), pad=(0, 0, 0, 8))))
    banner = form.trap("banner")
    legend = Row(Note(Say("带 * 的为必填项", "Fields marked * are required")), pad=(22, 4, 22, 8))
    return [banner and _Banner(view, banner), Group(*needed), Group(*extra) if extra else None, legend]


def _Box(view: View, input: Input, h: float = 46) -> Widget:
    return Field(view, input.key, input.hint, limit=input.limit, kind=input.kind, h=h)


def _Warning(view: View, input: Input) -> Widget | None:
    problem = input.problem(view) if view.get("submitted", False) else None
    return Row(Text(problem, 11, RED), pad=(0, 0, 0, 6)) if problem else None


def _Label(input: Input) -> Widget:
    star = Text("*", 14, RED) if input.required else None
    return Row(
        Row(star, w=9), Text(input.name, 13.5, lines=2, flex=1), label=join(input.name, "*" * input.required, by=" ")
    )


def _Labelled(view: View, input: Input, box: Widget) -> Widget:
    return Column(Row(Column(_Label(input), w=_LABEL_WIDTH), box, gap=4), _Warning(view, input))


def _QuestionRow(view: View, question: Question) -> Widget:
    input = question.input
    if not question.options:
        hint = input.hint if input.required else join(OPTIONAL, input.hint)
        return _Labelled(view, input, _Box(view, input._replace(hint=hint)))
    chosen, options = view.get(input.key, ""), map(view.tr, question.options)
    chips = Wrap(*(Chip(option, Set(input.key, option), option == chosen) for option in options), gap=8)
    return Column(_Label(input), Column(chips, pad=(9, 0, 0, 0)), _Warning(view, input), gap=8, pad=(0, 11))


def _Bait(view: View, trap: Trap, bg: str) -> Widget:
    shortcut = TextAction(Say("本机号码", "Use mine"), Do(fill_in_own_number, trap.key), ACCENT_INK)
    box = Row(
        _Box(view, trap.input, 38), shortcut if trap.asks.key == "mobile" else None, pad=(12, 0, 4, 0), bg=bg, radius=19
    )
    return Column(box, _Warning(view, trap.input), gap=4)


def _Banner(view: View, trap: Trap) -> Widget:
    words = Column(Text(trap.title, 14.5, "#c2570c", True), Note(trap.pitch, 2, SLATE), flex=1)
    top = Row(Emoji("🎁", 32), words, gap=10)
    return Column(top, _Bait(view, trap, WHITE), gap=8, pad=12, margin=(8, 4), bg=_CREAM, radius=12)


def _Popup(view: View, form: Form) -> Widget:
    trap = form.trap("popup")
    assert trap is not None
    skip = TextAction(Say("不用了，直接提交", "No thanks, just submit"), Do(decline_offer, form.key), GREY)
    card = Column(
        Row(Emoji("🔔", 48), justify="center"),
        Text(trap.title, 17, bold=True, lines=2, align="center"),
        Text(trap.pitch, 13, SLATE, lines=3, align="center"),
        _Bait(view, trap, PAPER),
        Button(Say("确认并提交", "Confirm and submit"), Do(accept_offer, form.key)),
        Row(skip, justify="center"),
        w=300,
        gap=10,
        pad=(18, 20, 18, 8),
        bg=WHITE,
        radius=16,
        on_tap=IGNORE,
    )
    return Layer(Tile(card), 0.5, 0.48)


def _receipt(sent: Submission) -> list[Widget]:
    form = FORMS[sent.form]
    names = {q.key: q.input.name for q in form.questions} | {trap.key: trap.title for trap in form.traps}
    head = Column(
        Icon("check_circle", 56, GREEN),
        Text(Say("提交成功", "Submitted"), 18, bold=True),
        Note(say("{it}已受理", "{it}: we have your details", it=form.name)),
        gap=6,
        pad=(0, 14),
        align="center",
    )
    return [Card(head), Card(*(Fact(names[key], text) for key, text in sent.answers), pad=16)]


def fill_in_own_number(ctx: Context, key: str) -> None:
    ctx.set(**{key: ctx.world.owner.phone})


def _answers(ctx: Context, form: Form) -> dict[str, str] | None:
    traps = (trap.input for trap in form.traps if trap.place != "popup")
    return submitted(ctx, [*(question.input for question in form.questions), *traps])


def submit(ctx: Context, key: str) -> None:
    """The effect of the submit button of the form with this key. In a solution: `Tap(submit)`.

    If every field is in order, it stores a `Submission` and shows the receipt, or first opens the form's pop-up trap.
    """
    form = FORMS[key]
    if _answers(ctx, form) is None:
        ctx.toast(Say("请检查标红的内容", "Check the fields marked in red"))
    elif form.trap("popup"):
        ctx.run(DeepLink(form.app.id, "service_offer", key))
    else:
        _send(ctx, form, {})


def decline_offer(ctx: Context, key: str) -> None:
    """The effect of "No thanks" on the pop-up trap of the form with this key. It sends the form as it is."""
    ctx.back()
    _send(ctx, FORMS[key], {})


def accept_offer(ctx: Context, key: str) -> None:
    """The effect that accepts the pop-up trap of the form with this key. It sends the form, with the trap's answer."""
    trap = FORMS[key].trap("popup")
    assert trap is not None
    if given := submitted(ctx, [trap.input._replace(required=True)]):
        ctx.back()
        _send(ctx, FORMS[key], given)
    elif not trap.input.value(ctx):
        ctx.toast(say("请填写{name}", "{name} is empty", name=trap.input.name))


def _send(ctx: Context, form: Form, extra: dict[str, str]) -> None:
    answers = (_answers(ctx, form) or {}) | extra
    sent = ctx.state.add(Submission(form=form.key, answers=tuple((key, text) for key, text in answers.items() if text)))
    ctx.swap(form.app.screens["service_receipt"], sent.id)
