"""The soft keyboard, and editing the focused field."""

from functools import cache

from phoneworld.errors import BadAction
from phoneworld.language import Say, Words
from phoneworld.phone.context import Context
from phoneworld.phone.handlers import FieldSpec
from phoneworld.ui import Column, Icon, Row, Spacer, Text, Tile, Widget
from phoneworld.ui.widgets import IGNORE, Handler

HEIGHT = 244
PASTE = Say("粘贴", "Paste")
_LAYOUTS = {
    "letters": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "capitals": ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    "symbols": ("1234567890", "-/:;()¥&@", "?!'\"#%+"),
}
_NUMERIC = frozenset("0123456789.+- ")


def insert(ctx: Context, field: FieldSpec, text: str, clear: bool = False) -> None:
    """The text arrives exactly, or `BadAction` says why it cannot."""
    whole = text if clear else field.text + text
    if field.kind == "number" and not _NUMERIC.issuperset(text):
        raise BadAction("this field takes only a number")
    if field.kind != "lines" and "\n" in text:
        raise BadAction("this field takes only one line")
    if len(whole) > field.limit:
        raise BadAction(f"this field takes at most {field.limit} characters")
    ctx.set(**{field.key: whole})


def submit(ctx: Context, field: FieldSpec) -> None:
    if field.on_submit:
        ctx.run(field.on_submit)
    else:
        ctx.focus(None)


def press(ctx: Context, field: FieldSpec, key: str) -> None:
    """The target of every key. The phone supplies the field."""
    if key in _LAYOUTS:
        ctx.desk = ctx.desk._replace(keyboard=key)
    elif key == "hide":
        ctx.focus(None)
    elif key == "enter":
        submit(ctx, field)
    elif key == "backspace":
        ctx.set(**{field.key: field.text[:-1]})
    else:
        try:
            insert(ctx, field, ctx.desk.clipboard if key == "paste" else key)
        except BadAction:
            ctx.toast(Say("这里无法输入该内容", "That does not fit in this field"))


def _key(face: Widget, key: str, label: Words, flex: float = 1, bg: str = "#ffffff") -> Widget:
    cap = Row(face, flex=1, h=42, bg=bg, radius=6, justify="center")
    return Row(cap, flex=flex, pad=(2.5, 4), on_tap=Handler(press, (key,)), label=label)


def _characters(chars: str) -> list[Widget]:
    return [_key(Text(char, 19), char, char) for char in chars]


def _number_pad() -> list[Widget]:
    erase = _key(Icon("backspace_outline"), "backspace", Say("删除", "Delete"), bg="#c9ced8")
    return [*(Row(*_characters(digits)) for digits in ("123", "456", "789")), Row(*_characters(".0"), erase)]


def _full_keys(mode: str) -> list[Widget]:
    first, second, third = _LAYOUTS[mode]
    grey, symbols, enter = "#c9ced8", mode == "symbols", Say("确定", "Enter")
    arrow = Icon("arrow_up_bold" if mode == "capitals" else "arrow_up_bold_outline")
    shift = _key(arrow, "letters" if mode == "capitals" else "capitals", Say("大写", "Shift"), 1.5, grey)
    erase = _key(Icon("backspace_outline"), "backspace", Say("删除", "Delete"), 1.5, grey)
    switch = "ABC" if symbols else "123"
    return [
        Row(*_characters(first)),
        Row(Row(flex=0.5), *_characters(second), Row(flex=0.5)),
        Row(shift, *_characters(third), erase),
        Row(
            _key(Text(switch, 15), "letters" if symbols else "symbols", switch, 2, grey),
            *_characters(","),
            _key(Icon("keyboard_space", 22, "#888888"), " ", Say("空格", "Space"), 4),
            *_characters("."),
            _key(Text(enter, 15, "#ffffff"), "enter", enter, 2, "#1a7cff"),
        ),
    ]


@cache
def keyboard(mode: str, can_paste: bool) -> Widget:
    """`mode` is one of the layouts, or "number"."""
    paste = Row(Icon("content_paste", 16), Text(PASTE, 13), gap=4, pad=(12, 8), on_tap=Handler(press, ("paste",)))
    hide = Row(
        Icon("chevron_down", 24, "#555555"),
        pad=(14, 7),
        on_tap=Handler(press, ("hide",)),
        label=Say("收起键盘", "Hide keyboard"),
    )
    keys = _number_pad() if mode == "number" else _full_keys(mode)
    tools = Row(paste if can_paste else None, Spacer(), hide, h=40)
    return Tile(Column(tools, *keys, h=HEIGHT, pad=(3, 0), on_tap=IGNORE), "#e4e7ec")
