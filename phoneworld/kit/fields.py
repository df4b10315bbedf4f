"""Text fields, and forms that say what is wrong with them."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from phoneworld.kit.colors import ACCENT_INK, FAINT, INK, PAPER, RED
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Focus, Handler, Set, View
from phoneworld.ui import Column, Icon, Row, Spacer, Text, Widget

Kind = Literal["text", "number", "lines"]
Rule = Callable[[str], Words | None]


def Field(
    view: View,
    key: str,
    hint: Words,
    initial: str = "",
    *,
    on_submit: Handler | None = None,
    limit: int = 200,
    kind: Kind = "text",
    size: float = 14,
    h: float = 34,
) -> Widget:
    """A bare field that takes its parent's width. Its text is `view.get(key, initial)`."""
    text, focused = view.get(key, initial), view.entry.focus == key
    flags = ("focused",) * focused + ("empty",) * (not text)
    cursor = Row(w=1.5, h=size * 1.25, bg=ACCENT_INK) if focused else None
    many = kind == "lines"
    shown = Text(
        text or hint,
        size,
        INK if text else FAINT,
        lines=max(1, int(h / size / 1.6)) if many else 1,
        keep_end=focused and bool(text) and not many,
    )
    clear = Row(Icon("close_circle", 16, FAINT), pad=(6, 4), on_tap=Set(key, ""), label=Say("清除", "Clear"))
    line = Row(*((shown, cursor) if text else (cursor, shown)), flex=1, align="end" if many else "center")
    tap = Focus(key, text, on_submit, limit, kind)
    return Row(
        line,
        clear if focused and text else None,
        h=h,
        flex=1,
        align="start" if many else "center",
        on_tap=tap,
        role="input",
        label=text or hint,
        flags=flags,
    )


def TextArea(view: View, key: str, hint: Words, initial: str = "", limit: int = 200) -> Widget:
    count = Row(Spacer(), Text(f"{len(view.get(key, initial))}/{limit}", 11, FAINT))
    return Column(
        Row(Field(view, key, hint, initial, limit=limit, kind="lines", h=92)), count, pad=10, bg=PAPER, radius=8
    )


def phone_number(text: str) -> Words | None:
    return None if re.fullmatch(r"1\d{10}", text) else Say("请输入11位手机号", "Enter an 11-digit mobile number")


class Input(NamedTuple):
    """A field of a form."""

    key: str
    name: Words
    hint: Words
    initial: str = ""
    required: bool = True
    rule: Rule | None = None
    kind: Kind = "text"
    limit: int = 60

    def value(self, view: View) -> str:
        text = view.get(self.key, self.initial).strip()
        return text.replace(" ", "") if self.kind == "number" else text

    def problem(self, view: View) -> Words | None:
        if text := self.value(view):
            return self.rule(text) if self.rule else None
        return say("请填写{name}", "{name} is required", name=self.name) if self.required else None


def MobileInput(
    key: str,
    name: Words,
    hint: Words,
    initial: str = "",
    required: bool = True,
    *,
    rule: Rule | None = phone_number,
    kind: Kind = "number",
    limit: int = 13,
) -> Input:
    return Input(key, name, hint, initial, required, rule, kind, limit)


def FormRow(view: View, input: Input) -> Widget:
    """Shows its problem once the form has been submitted."""
    field = Field(view, input.key, input.hint, input.initial, limit=input.limit, kind=input.kind, h=48)
    problem = input.problem(view) if view.get("submitted", False) else None
    warning = Row(Text(problem, 11, RED), pad=(78, 0, 0, 6)) if problem else None
    return Column(Row(Row(Text(input.name, 14, bold=True), w=78), field), warning)


def submitted(ctx: Context, inputs: Sequence[Input]) -> dict[str, str] | None:
    """The form's values by key, or None once it shows what is wrong with them."""
    if any(input.problem(ctx) for input in inputs):
        ctx.set(submitted=True)
        ctx.focus(None)
        return None
    return {input.key: input.value(ctx) for input in inputs}
