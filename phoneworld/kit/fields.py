"""Text fields, and forms that say what is wrong with them."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from math import ceil
from typing import Literal, NamedTuple

from phoneworld.kit.colors import ACCENT_INK, FAINT, INK, PAPER, RED
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Focus, Handler, Set, View
from phoneworld.phone.variation import look_of
from phoneworld.ui import Column, Icon, Row, Spacer, Text, Widget
from phoneworld.ui.style import current_style
from phoneworld.ui.text import SLACK, text_width

Kind = Literal["text", "number", "lines"]
Rule = Callable[[str], Words | None]
LABEL_WIDTH, WIDEST_LABEL, LABEL_GAP = 78, 150, 8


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
    """A text field with no border, for a `Row`, whose spare width it takes. It shows `hint` while it is empty, and
    a clear button of its own while it is being typed in.

    What is typed becomes the screen's value `key`: read it with `view.get(key, initial)`, or `ctx.get` in an effect.
    `on_submit` runs on the Enter key, and `limit` is the most characters. `kind` is "text" for one line, "number" for
    the number pad or "lines" for several lines.
    """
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
    """A grey box for several lines of text, with a count of characters up to `limit`.

    What is typed becomes the screen's value `key`, as in a `Field`.
    """
    count = Row(Spacer(), Text(f"{len(view.get(key, initial))}/{limit}", 11, FAINT))
    return Column(
        Row(Field(view, key, hint, initial, limit=limit, kind="lines", h=92)), count, pad=10, bg=PAPER, radius=8
    )


def phone_number(text: str) -> Words | None:
    """A `rule` for an `Input`: returns None for 11 digits that start with 1, and otherwise the message to show."""
    return None if re.fullmatch(r"1\d{10}", text) else Say("请输入11位手机号", "Enter an 11-digit mobile number")


class Input(NamedTuple):
    """Declares one field of a form. `FormRow` draws it, and `submitted` checks and reads it.

    Its text is the screen's value `key`, which starts as `initial`. `name` is its label, and `hint` shows while it is
    empty. `rule(text)` returns the message for a bad text or None for a good one, and is not called for an empty one.
    `kind` and `limit` are as in `Field`. `unit`, such as "kg", shows after the field and is no part of its text.

        NAME = Input("name", Say("姓名", "Name"), Say("收货人姓名", "Who receives it"))
    """

    key: str
    name: Words
    hint: Words
    initial: str = ""
    required: bool = True
    rule: Rule | None = None
    kind: Kind = "text"
    limit: int = 60
    unit: Words = ""

    def value(self, view: View) -> str:
        """Returns the field's text without spaces at its ends, or without any spaces if it is a number."""
        text = view.get(self.key, self.initial).strip()
        return text.replace(" ", "") if self.kind == "number" else text

    def problem(self, view: View) -> Words | None:
        """Returns the message for a required field that is empty or a text that breaks the rule, or else None."""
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
    """Returns an `Input` for a mobile number: it opens the number pad, and wants 11 digits that start with 1.

    The `limit` leaves room for two spaces, as in "138 0013 8000".
    """
    return Input(key, name, hint, initial, required, rule, kind, limit)


def FormRow(view: View, input: Input) -> Widget:
    """A form's row for an `Input`: its name and its field. After `submitted` has failed, it shows what is wrong.

    The name has 78 dp, which holds about nine letters. A longer one takes two lines, or else up to 150 dp.
    """
    field = Field(view, input.key, input.hint, input.initial, limit=input.limit, kind=input.kind, h=48)
    problem = input.problem(view) if view.get("submitted", False) else None
    label, width = _label(view, input.name)
    unit = Row(Text(input.unit, 14), pad=(6, 0, 0, 0)) if input.unit else None
    warning = Row(Text(problem, 11, RED), pad=(width, 0, 0, 6)) if problem else None
    return Column(Row(label, field, unit), warning)


def _label(view: View, name: Words) -> tuple[Widget, float]:
    """It keeps the usual width where it can, so that a form's fields line up."""
    style, text = current_style(), view.tr(name)
    size, bold = 14 * style.text_scale * look_of(view.world).font_scale, style.weight != "light"
    if (whole := text_width(text, size, bold)) <= LABEL_WIDTH + SLACK:
        return Row(Text(name, 14, bold=True), w=LABEL_WIDTH), LABEL_WIDTH
    words = text.split(" ")
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    needed = min([whole, *(max(text_width(half, size, bold) for half in pair) for pair in halves)])
    width = min(max(ceil(needed) + LABEL_GAP, LABEL_WIDTH), WIDEST_LABEL)
    return Row(Text(name, 14, bold=True, lines=2), w=width, pad=(0, 0, LABEL_GAP, 0)), width


def submitted(ctx: Context, inputs: Sequence[Input]) -> dict[str, str] | None:
    """Checks a form in the effect of its button. Returns the texts by key, or None if any input has a problem.

    In that case it hides the keyboard and sets the screen's value "submitted", so that each `FormRow` shows its
    problem.

        if (form := submitted(ctx, [NAME, PHONE])) is not None:
            ctx.state.add(Member(name=form["name"], phone=form["phone"]))
    """
    if any(input.problem(ctx) for input in inputs):
        ctx.set(submitted=True)
        ctx.focus(None)
        return None
    return {input.key: input.value(ctx) for input in inputs}


def scaled(text: str, places: int) -> int:
    """Returns a typed decimal as an integer of its smallest unit: `scaled("38.5", 2)` is 3850 cents.

    It returns 0 for anything but an unsigned number of at most seven digits and `places` decimals.
    """
    found = re.fullmatch(r"[0-9]{1,7}(?:\.([0-9]*))?", text := text.strip())
    return int(Decimal(text).scaleb(places)) if found and len((found[1] or "").rstrip("0")) <= places else 0
