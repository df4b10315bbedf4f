"""The keypad, and a call while it lasts."""

from collections.abc import Callable

from phoneworld.apps.dialer.app import dialer, tabs
from phoneworld.apps.dialer.history import ongoing, recent_calls
from phoneworld.apps.dialer.lines import LINES, Line, captions, options_of, path_to
from phoneworld.apps.dialer.parts import (
    BAD_NUMBER,
    CALL,
    GO_GREEN,
    KEYPAD,
    Face,
    Labels,
    SavingRows,
    Slab,
    in_order,
    name_of,
    stopwatch,
)
from phoneworld.apps.dialer.records import Request, SpeedDial, Talk
from phoneworld.kit import Field, IconButton, TopBar
from phoneworld.kit.colors import ACCENT_INK, INK, SLATE, WHITE
from phoneworld.kit.material import SURFACE, AppBar, ListRow, MaterialPage, Section
from phoneworld.language import Say, Words, join
from phoneworld.phone import Back, Context, DeepLink, Do, Event, Handler, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget
from phoneworld.world import GIVEN_NAMES, MORE_GIVEN_NAMES, SURNAMES, is_dialable

DIGITS, LONGEST = "digits", 16
LETTERS = dict(
    zip("123456789*0#", ("", "ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ", "", "+", ""), strict=True)
)
_KEY_OF = {letter: key for key, letters in LETTERS.items() for letter in letters}
NIGHT, DUSK, MIST = "#14211e", "#2b3c37", "#b7cbc4"


def spells(digits: str, name: str) -> bool:
    """Whether the keys spell the name from the start of a word, or its initials. Chinese names go by their pinyin."""
    for part in (*GIVEN_NAMES, *MORE_GIVEN_NAMES, *SURNAMES):
        name = name.replace(part.zh, f" {part.en} ")
    words = ["".join(_KEY_OF.get(letter, "?") for letter in word) for word in name.upper().split()]
    spellings = ["".join(word[0] for word in words), *("".join(words[start:]) for start in range(len(words)))]
    return any(spelling.startswith(digits) for spelling in spellings)


def call(ctx: Context, phone: str) -> None:
    """Ends any call that is going on, and places this one."""
    if not (phone.isascii() and is_dialable(phone)):
        ctx.toast(BAD_NUMBER)
        return
    _end(ctx)
    ctx.close(keypad)
    ctx.log("call", phone)
    talk = ctx.state.add(Talk(id=ctx.state.all(Event)[-1].id, phone=phone, began_ms=ctx.world.elapsed_ms))
    ctx.go(in_call, talk.id)


def _lasted(view: View, talk: Talk) -> int:
    return (view.world.elapsed_ms - talk.began_ms) // 1000 if talk.seconds is None else talk.seconds


def _end(ctx: Context) -> None:
    if talk := ongoing(ctx.world):
        ctx.state.update(talk, seconds=_lasted(ctx, talk))


def hang_up(ctx: Context) -> None:
    _end(ctx)
    ctx.close(in_call)
    ctx.toast(Say("通话已结束", "Call ended"))


def CallButton(phone: str) -> Widget:
    return IconButton("phone_outline", CALL, Do(call, phone), ACCENT_INK)


def _pad(key: Callable[[str], Widget]) -> Widget:
    keys = list(LETTERS)
    return Column(*(Row(*map(key, keys[start : start + 3]), gap=6) for start in range(0, 12, 3)), gap=6, pad=(14, 4))


def _key(key: str, on_tap: Handler, held: Handler | None, bg: str, ink: str, h: float) -> Widget:
    under = Icon("voicemail", 12, ink) if key == "1" and held else Text(LETTERS[key] or " ", 9, ink)
    return Column(
        Text(key, 22, ink),
        under,
        flex=1,
        h=h,
        align="center",
        justify="center",
        bg=bg,
        radius=h / 2,
        on_tap=on_tap,
        on_long_press=held,
        label=key,
    )


def _dialled(view: View) -> str:
    return view.get(DIGITS, "").replace(" ", "").replace("-", "")


def press(ctx: Context, key: str) -> None:
    ctx.set(digits=(_dialled(ctx) + key)[:LONGEST])


def dial(ctx: Context) -> None:
    """With nothing dialled, it brings back the last number that was called."""
    if digits := _dialled(ctx):
        call(ctx, digits)
    elif last := next((own for own in recent_calls(ctx.world) if own.kind == "out"), None):
        ctx.set(digits=last.phone)
    else:
        ctx.toast(BAD_NUMBER)


def speed_call(ctx: Context, key: int) -> None:
    if phone := ctx.state.row(SpeedDial, key).phone:
        call(ctx, phone)
    else:
        ctx.go(dialer.screens["pick_speed_dial"], key)


@dialer.screen
def keypad(view: View) -> Widget:
    digits, calls = _dialled(view), recent_calls(view.world)

    def key(own: str) -> Widget:
        held = Do(press, "+") if own == "0" else None
        if not digits and own in "123456789":
            held = tabs.open("mailbox") if own == "1" else Do(speed_call, int(own))
        return _key(own, Do(press, own), held, SURFACE, INK, 52)

    def match(phone: str) -> Widget:
        return Slab(
            Face(view, phone), Labels(name_of(view, phone), phone), CallButton(phone), on_tap=Set(DIGITS, phone)
        )

    offers: list[Widget] = []
    if digits:
        found = [person.phone for person in in_order(view) if digits in person.phone or spells(digits, person.name)]
        found += [phone for phone in (*LINES, *(own.phone for own in calls)) if digits in phone]
    else:
        found = [own.phone for own in calls if own.kind == "out"][:5]
    if is_dialable(digits):
        offers = [
            *SavingRows(view, digits),
            ListRow(
                "message_text_outline", Say("发送短信", "Send a message"), "", DeepLink("messages", "thread", digits)
            ),
        ]
    heading = None if digits else Section(Say("最近拨打", "Recently called"))
    erase = (
        IconButton("backspace_outline", Say("退格", "Backspace"), Set(DIGITS, digits[:-1]), SLATE) if digits else None
    )
    field = Field(
        view, DIGITS, Say("输入号码", "Enter a number"), on_submit=Do(dial), limit=LONGEST, kind="number", size=26, h=52
    )
    green = Row(
        Icon("phone", 22, WHITE),
        Text(CALL, 16, WHITE),
        gap=8,
        h=52,
        pad=(28, 0),
        bg=GO_GREEN,
        radius=26,
        on_tap=Do(dial),
    )
    panel = Column(
        Row(field, erase, pad=(28, 2, 14, 0)),
        None if view.entry.focus else _pad(key),
        Row(green, justify="center", pad=(0, 6, 0, 14)),
        bg=WHITE,
        radius=(24, 24, 0, 0),
    )
    return MaterialPage(
        AppBar(KEYPAD), List(heading, Lazy(list(dict.fromkeys(found)), match), *offers, key=f"matches:{digits}"), panel
    )


def flip(ctx: Context, field: str) -> None:
    if talk := ongoing(ctx.world):
        ctx.state.update(talk, **{field: not getattr(talk, field)})


def tone(ctx: Context, key: str) -> None:
    """A key that is pressed during a call."""
    if (talk := ongoing(ctx.world)) is None:
        return
    if talk.held:
        ctx.toast(Say("通话保持中", "The call is on hold"))
    elif line := LINES.get(talk.phone):
        _work_menu(ctx, talk, line, key)
    else:
        ctx.state.update(talk, typed=(talk.typed + key)[-LONGEST:])


def _work_menu(ctx: Context, talk: Talk, line: Line, key: str) -> None:
    step = path_to(line.menu, talk.step)[-1]
    options = {str(n): option for n, option in enumerate(options_of(ctx.world, step), 1)}
    if key == "*":
        ctx.state.update(talk, step="", typed="", entered=())
    elif step.digits and key != "#":
        ctx.state.update(talk, typed=(talk.typed + key)[:LONGEST])
    elif step.digits and len(talk.typed) == step.digits:
        ctx.state.update(talk, step=step.options[0].key, typed="", entered=(*talk.entered, talk.typed))
    elif step.digits:
        ctx.state.update(talk, typed="")
        ctx.toast(Say("位数不对，请重新输入", "Wrong number of digits. Enter it again"))
    elif chosen := options.get(key):
        ctx.state.update(talk, step=chosen.key)
        if chosen.files:
            ctx.state.add(Request(line=line.number, kind=chosen.key, entered=talk.entered))
    else:
        ctx.toast(Say("没有这个选项", "That is not an option"))


def _captions(view: View, talk: Talk, line: Line) -> Widget:
    spoken = captions(view.world, path_to(line.menu, talk.step)[-1], talk.entered)
    title = Row(Icon("closed_caption_outline", 16, MIST), Text(Say("实时字幕", "Live Caption"), 11, MIST), gap=6)
    card = Column(
        title,
        *(Text(words, 14.5, WHITE, lines=4) for words in spoken),
        gap=5,
        pad=(14, 10),
        margin=(14, 4),
        bg="#000000",
        radius=16,
    )
    return List(card, key=f"captions:{talk.step}")


@dialer.screen_with(dark=True, ticks=True)
def in_call(view: View, id: int) -> Widget:
    talk = view.state.row(Talk, id)
    name, line, keys = name_of(view, talk.phone), LINES.get(talk.phone), view.get("keys", False)

    def control(icon: str, words: Words, on: bool, on_tap: Handler) -> Widget:
        disc = Row(
            Icon(icon, 24, NIGHT if on else WHITE), w=62, h=48, bg=WHITE if on else DUSK, radius=24, justify="center"
        )
        return Column(
            disc,
            Text(words, 12, WHITE),
            flex=1,
            gap=4,
            align="center",
            on_tap=on_tap,
            flags=("selected",) if on else (),
        )

    state = Say("通话保持中", "On hold") if talk.held else stopwatch(_lasted(view, talk))
    who = Column(
        Text(name, 21, WHITE),
        Text(join(talk.phone if name != talk.phone else "", state), 13, MIST),
        flex=1,
        align="center",
    )
    top = TopBar(IconButton("chevron_down", Say("收起", "Minimise"), Back(), WHITE), who, Spacer(40), bg=NIGHT)
    middle = (
        _captions(view, talk, line)
        if line
        else Column(Face(view, talk.phone, 84 if keys else 150), flex=1, align="center", justify="center")
    )
    pad = (
        Column(
            Row(Text(talk.typed or " ", 20, WHITE), h=30, justify="center"),
            _pad(lambda key: _key(key, Do(tone, key), None, DUSK, WHITE, 46)),
        )
        if keys
        else None
    )
    controls = Row(
        control("dialpad", KEYPAD, keys, Set("keys", not keys)),
        control("microphone_off", Say("静音", "Mute"), talk.muted, Do(flip, "muted")),
        control("volume_high", Say("免提", "Speaker"), talk.speaker, Do(flip, "speaker")),
        control("pause", Say("保持", "Hold"), talk.held, Do(flip, "held")),
        pad=(14, 10),
    )
    end = Row(
        Icon("phone_hangup", 30, WHITE),
        w=150,
        h=54,
        bg="#dc362e",
        radius=27,
        justify="center",
        on_tap=Do(hang_up),
        label=Say("挂断", "Hang up"),
    )
    return Column(top, middle, pad, controls, Row(end, justify="center", pad=(0, 2, 0, 22)), bg=NIGHT)
