"""Forms of several pages, which end with a page to check the answers on. Until then those are the screen's values."""

import re
from typing import Any, Literal, NamedTuple

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser.app import Permit, Report, Ticket, access
from phoneworld.apps.browser.tabs import follow
from phoneworld.apps.browser.web.parts import Hyperlink, Push, Title
from phoneworld.kit import Field, Grid, Progress, phone_number
from phoneworld.kit.colors import RED, SLATE, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Record, Set, View
from phoneworld.ui import Column, Icon, Row, Text, Widget
from phoneworld.world import DISTRICTS, file_names


class Question(NamedTuple):
    field: str
    label: Say
    kind: Literal["text", "phone", "email", "choice", "tick", "file", "photo"] = "text"
    options: tuple[Say, ...] = ()


class Form(NamedTuple):
    name: str
    table: type[Record]
    steps: tuple[tuple[Question, ...], ...]
    done: str
    radius: float = 0
    event: int | None = None

    def key(self, question: Question) -> str:
        return f"{self.name}.{question.field}"


_NAME, _DISTRICT = (
    Question("name", Say("姓名", "Full name")),
    Question("district", Say("所在区", "District"), "choice", DISTRICTS),
)
_PERMIT = (
    (_NAME, Question("phone", Say("手机号", "Mobile number"), "phone"), _DISTRICT),
    (
        Question("plate", Say("车牌号", "Number plate")),
        Question("fuel", Say("动力类型", "Fuel"), "choice", c.FUELS),
        Question("term", Say("有效期", "Length of permit"), "choice", c.TERMS),
    ),
    (Question("files", Say("住址证明", "Proof of address"), "file"),),
)
_REPORT = (
    (
        Question("problem", Say("问题类型", "What is wrong"), "choice", c.PROBLEMS),
        Question("files", Say("照片（选填）", "Photo (optional)"), "photo"),
    ),
    (Question("street", Say("街道地址", "Street address")), _DISTRICT),
)
_TICKET = (
    (
        Question("seats", Say("人数", "Places"), "choice", c.SEATS),
        Question("session", Say("场次", "Session"), "choice", c.SESSIONS),
    ),
    (
        _NAME,
        Question("email", Say("邮箱", "Email"), "email"),
        Question("newsletter", Say("订阅活动简报", "Send me the newsletter"), "tick"),
    ),
)
FORMS = {
    at.PERMIT: Form("permit", Permit, _PERMIT, at.REQUESTS),
    at.REPORT: Form("report", Report, _REPORT, at.REQUESTS),
    **{
        f"{at.event_at(id)}/register": Form(f"event{id}", Ticket, _TICKET, at.TICKETS, 20, id)
        for id in range(len(c.EVENTS))
    },
}
_BLANK: dict[str, Any] = {"choice": -1, "tick": False, "file": (), "photo": ()}


def step_at(url: str, step: int) -> str:
    return f"{url}/{step + 1}" if step else url


def _answer(view: View, form: Form, question: Question) -> Any:
    value = view.get(form.key(question), _BLANK.get(question.kind, ""))
    return value.replace(" ", "") if question.kind == "phone" else value.strip() if isinstance(value, str) else value


def _problem(view: View, form: Form, question: Question) -> Words | None:
    value = _answer(view, form, question)
    if question.kind not in ("tick", "photo") and value == _BLANK.get(question.kind, ""):
        return Say("此项必填", "This is required")
    if question.kind == "email" and not re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", value):
        return Say("请输入有效的邮箱", "Enter a valid email address")
    return phone_number(value) if question.kind == "phone" else None


def _refused(ctx: Context, url: str, last: int) -> bool:
    """Shows the first step up to `last` that has a problem, since an address can skip steps."""
    form = FORMS[url]
    for step, questions in enumerate(form.steps[: last + 1]):
        if any(_problem(ctx, form, question) for question in questions):
            follow(ctx, step_at(url, step))
            ctx.set(submitted=True)
            return True
    return False


def next_step(ctx: Context, url: str, step: int) -> None:
    if not _refused(ctx, url, step):
        follow(ctx, step_at(url, step + 1))


def submit(ctx: Context, url: str) -> None:
    form = FORMS[url]
    if _refused(ctx, url, len(form.steps)):
        return
    questions = [question for step in form.steps for question in step]
    fields = {question.field: _answer(ctx, form, question) for question in questions}
    ctx.state.add(form.table(**fields, **({} if form.event is None else {"event": form.event})))
    ctx.set(**{form.key(question): _BLANK.get(question.kind, "") for question in questions})
    follow(ctx, form.done)
    ctx.toast(Say("已提交", "Submitted"))


def _ask(view: View, form: Form, question: Question, color: str) -> Widget:
    key, value = form.key(question), _answer(view, form, question)

    def option(name: Words, on: bool, sets: int, role: Literal["radio", "checkbox"]) -> Widget:
        icons = (
            ("radiobox_blank", "radiobox_marked") if role == "radio" else ("checkbox_blank_outline", "checkbox_marked")
        )
        parts = Icon(icons[on], 22, color if on else SLATE), Text(name, 14, lines=2, flex=1)
        return Row(*parts, flex=1, h=42, gap=8, on_tap=Set(key, sets), role=role, flags=("checked",) * on)

    if question.kind == "tick":
        return Row(option(question.label, value, not value, "checkbox"), pad=(16, 4))
    if question.kind == "choice":
        control = Grid([option(name, n == value, n, "radio") for n, name in enumerate(question.options)], 2)
    elif question.kind in ("file", "photo"):
        photo = question.kind == "photo"
        words = Say("选择照片", "Choose photo") if photo else Say("选择文件", "Choose file")
        choose = Push(words, access.pick_photos(key) if photo else access.pick_files(key), SLATE, solid=False)
        control = Column(Row(choose), access.Picked(view, key))
    else:
        field = Field(
            view, key, question.label, limit=60, kind="number" if question.kind == "phone" else "text", size=15, h=42
        )
        control = Row(
            field, pad=(12, 0), bg=WHITE, border=color if view.entry.focus == key else SLATE, radius=form.radius
        )
    problem = _problem(view, form, question) if view.get("submitted", False) else None
    return Column(
        Text(question.label, 15, bold=True), Text(problem, 13, RED) if problem else None, control, gap=6, pad=(16, 8)
    )


def _told(view: View, form: Form, question: Question) -> Widget:
    value = _answer(view, form, question)
    if question.kind == "choice":
        value = question.options[value] if value >= 0 else ""
    elif question.kind == "tick":
        value = Say("是", "Yes") if value else Say("否", "No")
    elif value and question.kind in ("file", "photo"):
        value = file_names(view.world, value)
    return Row(
        Text(question.label, 13.5, SLATE, lines=2, flex=1),
        Text(value or "–", 14, lines=4, flex=1.3),
        gap=8,
        pad=(16, 6),
    )


def form_rows(view: View, url: str, page: str) -> list[Widget] | None:
    """The rows of `page`, if it is a step of the form at `url`."""
    form, color = FORMS[url], c.SITES[at.host_of(url)].color
    count = len(form.steps) + 1
    step = next((n for n in range(count) if step_at(url, n) == page), None)
    if step is None:
        return None
    progress = Text(say("第{n}步，共{all}步", "Step {n} of {all}", n=step + 1, all=count), 13, SLATE)
    rows = [Title(at.title_of(url), 21), Column(progress, Progress(step + 1, count, color), gap=6, pad=(16, 4))]
    if step < len(form.steps):
        rows += (_ask(view, form, question, color) for question in form.steps[step])
        return [*rows, Row(Push(Say("下一步", "Continue"), Do(next_step, url, step), color, form.radius), pad=16)]
    rows.append(Title(Say("核对信息", "Check your answers"), 17))
    for n, questions in enumerate(form.steps):
        rows += (_told(view, form, question) for question in questions)
        rows.append(Hyperlink(step_at(url, n), say("修改第{n}步", "Change step {n}", n=n + 1)))
    return [*rows, Row(Push(Say("提交", "Submit"), Do(submit, url), color, form.radius), pad=16)]
