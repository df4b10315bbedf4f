"""The soft keyboard, and editing the focused field."""

from functools import lru_cache

from phoneworld.errors import BadAction
from phoneworld.language import Say, Words
from phoneworld.phone.context import Context
from phoneworld.phone.desk import Desk
from phoneworld.phone.handlers import FieldSpec
from phoneworld.phone.pinyin import Candidate, candidates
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
# The keys of the row of candidates. A candidate's own is `CANDIDATE` and its word.
CANDIDATE, AS_TYPED, MORE = "candidate ", "as typed", "more"
_PINYIN = "pinyin "
_LONGEST_PINYIN = 24
_WORD_SIZE, _WORD_PAD, _ROOM_FOR_WORDS = 18, 8, 216


def is_pinyin(key: str) -> bool:
    return len(key) == 1 and "a" <= key <= "z"


def composing(desk: Desk, field: FieldSpec | None) -> tuple[str, int]:
    """The pinyin that ends the field and has not yet become words, and the page of candidates that shows."""
    if field and desk.keyboard.startswith(_PINYIN):
        _, letters, page = desk.keyboard.split()
        if field.text.endswith(letters):
            return letters, int(page) % len(pages(letters))
    return "", 0


def mode_of(desk: Desk, field: FieldSpec | None) -> str:
    """The `mode` to draw the keyboard in."""
    if field and field.kind == "number":
        return "number"
    return desk.keyboard if desk.keyboard in _LAYOUTS or composing(desk, field)[0] else "letters"


@lru_cache(maxsize=64)
def pages(letters: str) -> list[list[Candidate]]:
    """The candidates, in rows that fit the keyboard. There is always one row."""
    rows, used = [list[Candidate]()], 0
    for candidate in candidates(letters):
        width = len(candidate.word) * _WORD_SIZE + 2 * _WORD_PAD
        if used + width > _ROOM_FOR_WORDS:
            rows, used = [*rows, []], 0
        rows[-1].append(candidate)
        used += width
    return rows


def way_to(char: str, mode: str) -> str | None:
    """The character's own key if it shows, or else the key that leads towards its layout. None if it has none."""
    mode = "letters" if mode.startswith(_PINYIN) else mode
    if char in ("0123456789." if mode == "number" else "".join(_LAYOUTS[mode]) + ", ."):
        return char
    return None if mode == "number" else next((name for name, rows in _LAYOUTS.items() if char in "".join(rows)), None)


def _compose(ctx: Context, letters: str, page: int = 0) -> None:
    if letters or ctx.desk.keyboard.startswith(_PINYIN):
        ctx.desk = ctx.desk._replace(keyboard=f"{_PINYIN}{letters} {page}" if letters else "letters")


def _convert(ctx: Context, field: FieldSpec, letters: str, candidate: Candidate) -> None:
    rest = letters[candidate.letters :]
    ctx.set(**{field.key: (field.text.removesuffix(letters) + candidate.word + rest)[: field.limit]})
    _compose(ctx, rest)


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
    _compose(ctx, "")


def submit(ctx: Context, field: FieldSpec) -> None:
    _compose(ctx, "")
    if field.on_submit:
        ctx.run(field.on_submit)
    else:
        ctx.focus(None)


def press(ctx: Context, field: FieldSpec, key: str) -> None:
    """The target of every key. The phone supplies the field."""
    letters, page = composing(ctx.desk, field)
    if key == AS_TYPED or (letters and key == "enter"):
        _compose(ctx, "")
    elif key == MORE:
        _compose(ctx, letters, (page + 1) % len(pages(letters)))
    elif letters and (key == " " or key.startswith(CANDIDATE)) and (shown := pages(letters)[page]):
        _convert(ctx, field, letters, next((it for it in shown if CANDIDATE + it.word == key), shown[0]))
    elif key in _LAYOUTS:
        ctx.desk = ctx.desk._replace(keyboard=key)
    elif key == "hide":
        ctx.focus(None)
    elif key == "enter":
        submit(ctx, field)
    elif key == "backspace":
        ctx.set(**{field.key: field.text[:-1]})
        _compose(ctx, letters[:-1])
    else:
        try:
            insert(ctx, field, ctx.desk.clipboard if key == "paste" else key)
        except BadAction:
            ctx.toast(Say("这里无法输入该内容", "That does not fit in this field"))
        else:
            if ctx.world.locale == "zh" and is_pinyin(key) and len(letters) < _LONGEST_PINYIN:
                _compose(ctx, letters + key)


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


def _candidate_row(letters: str, page: int) -> Widget:
    def word(candidate: Candidate, ink: str) -> Widget:
        on_tap = Handler(press, (CANDIDATE + candidate.word,))
        return Row(Text(candidate.word, _WORD_SIZE, ink), h=40, pad=(_WORD_PAD, 0), on_tap=on_tap)

    rows = pages(letters)
    typed = Row(Text(letters, 13, "#555555", keep_end=True), w=72, h=40, pad=(6, 0), on_tap=Handler(press, (AS_TYPED,)))
    words = (word(it, "#222222" if place else "#1a7cff") for place, it in enumerate(rows[page % len(rows)]))
    more = Row(
        Icon("chevron_right", 24, "#555555"),
        pad=8,
        on_tap=Handler(press, (MORE,)),
        label=Say("更多候选词", "More candidates"),
    )
    return Row(typed, Row(*words, flex=1), more if len(rows) > 1 else None, h=40)


@lru_cache(maxsize=64)
def keyboard(mode: str, can_paste: bool) -> Widget:
    """`mode` is "number", or as `Desk.keyboard`."""
    paste = Row(Icon("content_paste", 16), Text(PASTE, 13), gap=4, pad=(12, 8), on_tap=Handler(press, ("paste",)))
    hide = Row(
        Icon("chevron_down", 24, "#555555"),
        pad=(14, 7),
        on_tap=Handler(press, ("hide",)),
        label=Say("收起键盘", "Hide keyboard"),
    )
    tools: Widget = Row(paste if can_paste else None, Spacer(), hide, h=40)
    if mode.startswith(_PINYIN):
        _, letters, page = mode.split()
        tools, mode = _candidate_row(letters, int(page)), "letters"
    keys = _number_pad() if mode == "number" else _full_keys(mode)
    return Tile(Column(tools, *keys, h=HEIGHT, pad=(3, 0), on_tap=IGNORE), "#e4e7ec")
