"""Settings: blocking, speed dial, forwarding, quick responses and the voicemail greeting."""

from phoneworld.apps.dialer.app import blocked, dialer, preferences
from phoneworld.apps.dialer.content import CONDITIONS, GREETING_TEXTS, GREETINGS
from phoneworld.apps.dialer.parts import (
    BLOCKING,
    MOBILE,
    SETTINGS,
    Face,
    Labels,
    NumberInput,
    Slab,
    name_of,
    spam_label,
)
from phoneworld.apps.dialer.people import ContactPicker
from phoneworld.apps.dialer.recents import BLOCK, UNBLOCK, confirm_forget, unblock
from phoneworld.apps.dialer.records import SWITCHES, Forward, Response, SpeedDial
from phoneworld.kit import CHEVRON, Button, ChoiceRow, IconButton, Input, Note, TextAction, submitted
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.material import (
    SAVE,
    TONAL,
    AppBar,
    BoxedField,
    ListRow,
    MaterialDialog,
    MaterialPage,
    Panel,
    Section,
    ToggleRow,
)
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Pick, View
from phoneworld.ui import Column, List, Row, Text, Widget

BLOCKED, SPEED_DIAL = Say("已屏蔽的号码", "Blocked numbers"), Say("快速拨号", "Speed dial")
FORWARDING, QUICK = Say("来电转接", "Call forwarding"), Say("快速回复", "Quick responses")
GREETING, OFF = Say("语音信箱问候语", "Voicemail greeting"), Say("已关闭", "Off")
ADD_NUMBER = Say("添加号码", "Add a number")


def _switch(view: View, field: str) -> Widget:
    return ToggleRow(SWITCHES[field], getattr(preferences.row(view), field), Do(preferences.flip, field))


def _hint(words: Words) -> Widget:
    return Row(Text(words, 13, SLATE, lines=4, flex=1), pad=(20, 8))


@dialer.screen
def settings(view: View) -> Widget:
    return MaterialPage(
        AppBar(SETTINGS),
        List(
            Section(Say("通话", "Calls")),
            Panel(
                ListRow("phone_forward_outline", FORWARDING, "", Go(forwarding), CHEVRON),
                ListRow("dialpad", SPEED_DIAL, "", Go(speed_dial), CHEVRON),
                ListRow("reply_outline", QUICK, "", Go(responses), CHEVRON),
                ListRow("cancel", BLOCKED, "", Go(blocked_numbers), CHEVRON),
                ListRow("voicemail", GREETING, GREETINGS[preferences.row(view).greeting], Go(greeting), CHEVRON),
            ),
            Section(Say("骚扰拦截", "Caller ID and spam")),
            Panel(*(_switch(view, field) for field in ("caller_id", "filter_spam", "block_private"))),
            Section(Say("通用", "General")),
            Panel(*(_switch(view, field) for field in ("waiting", "tones", "vibrate", "transcripts"))),
            Panel(
                ListRow(
                    "delete_sweep_outline", Say("清除全部通话记录", "Clear call history"), "", Go(confirm_forget, None)
                )
            ),
        ),
    )


@dialer.screen
def blocked_numbers(view: View) -> Widget:
    def row(phone: str) -> Widget:
        name = name_of(view, phone)
        words = Labels(phone, name if name != phone else spam_label(view, phone) or MOBILE)
        return Slab(Face(view, phone), words, TextAction(UNBLOCK, Do(unblock, phone), ACCENT_INK))

    rows = [row(str(phone)) for phone in blocked.subjects(view)] or [
        _hint(Say("还没有屏蔽任何号码", "No numbers are blocked"))
    ]
    add = Panel(_switch(view, "block_private"), ListRow("plus", ADD_NUMBER, "", Go(add_blocked)))
    return MaterialPage(AppBar(BLOCKED), List(_hint(BLOCKING), add, *rows))


def block_typed(ctx: Context) -> None:
    if (form := submitted(ctx, [NumberInput()])) is not None:
        blocked.add(ctx, form["phone"])
        ctx.back()


@dialer.screen_with(layer=True, focus="phone")
def add_blocked(view: View) -> Widget:
    return MaterialDialog(
        ADD_NUMBER,
        BoxedField(view, NumberInput(), on_submit=Do(block_typed)),
        confirm=BLOCK,
        on_confirm=Do(block_typed),
    )


def assign(ctx: Context, key: int, phone: str) -> None:
    ctx.state.update(ctx.state.row(SpeedDial, key), phone=phone)
    ctx.close(pick_speed_dial)


@dialer.screen
def speed_dial(view: View) -> Widget:
    def row(own: SpeedDial) -> Widget:
        key = Row(Text(str(own.key), 19, ACCENT_INK, True), w=42, h=42, bg=TONAL, radius=21, justify="center")
        words = (
            Labels(name_of(view, own.phone), own.phone)
            if own.phone
            else Labels(Say("未设置", "Not set"), Say("点按选择联系人", "Tap to choose a contact"))
        )
        clear = IconButton("close", Say("移除", "Remove"), Do(assign, own.key, ""), SLATE) if own.phone else None
        return Slab(key, words, clear, on_tap=Go(pick_speed_dial, own.key))

    hint = _hint(
        Say("在拨号键盘上长按数字即可呼叫。1 是语音信箱。", "Hold a key on the keypad to call. 1 is voicemail.")
    )
    return MaterialPage(AppBar(SPEED_DIAL), List(hint, *map(row, view.state.all(SpeedDial))))


@dialer.screen
def pick_speed_dial(view: View, key: int) -> Widget:
    return ContactPicker(view, lambda person: Do(assign, key, person.phone))


@dialer.screen
def forwarding(view: View) -> Widget:
    def row(own: Forward) -> Widget:
        note = say("转接到 {it}", "Forwarding to {it}", it=own.phone) if own.phone else OFF
        return ListRow(
            "phone_forward" if own.phone else "phone_outline",
            CONDITIONS[own.when],
            note,
            Go(forward_to, own.when),
            CHEVRON,
        )

    hint = _hint(
        Say("“始终转接”开启时，其他三项不起作用。", "While “Always forward” is on, the other three have no effect.")
    )
    own = ListRow("sim_outline", Say("本机号码", "This phone"), view.world.owner.phone)
    return MaterialPage(AppBar(FORWARDING), List(Panel(own), Panel(*map(row, view.state.all(Forward))), hint))


def save_forward(ctx: Context, when: int) -> None:
    own = ctx.state.row(Forward, when)
    if (form := submitted(ctx, [NumberInput(own.phone)])) is None:
        return
    if form["phone"] == ctx.world.owner.phone:
        ctx.toast(Say("不能转接到本机号码", "Calls cannot be forwarded to this phone"))
    else:
        ctx.state.update(own, phone=form["phone"])
        ctx.back()


def stop_forward(ctx: Context, when: int) -> None:
    ctx.state.update(ctx.state.row(Forward, when), phone="")
    ctx.back()


@dialer.screen
def forward_to(view: View, when: int) -> Widget:
    own = view.state.row(Forward, when)
    off = Button(Say("关闭转接", "Turn off"), Do(stop_forward, when), "quiet", flex=1) if own.phone else None
    on = Button(Say("更新", "Update") if own.phone else Say("开启转接", "Turn on"), Do(save_forward, when), flex=1)
    rows = List(
        _hint(Say("将来电转接到这个号码", "Forward calls to this number")),
        BoxedField(view, NumberInput(own.phone), "phone_forward_outline", Do(save_forward, when)),
        ListRow("account_search_outline", Say("从联系人中选择", "Choose a contact"), "", Go(pick_forward)),
        Row(off, on, gap=12, pad=16),
    )
    return MaterialPage(AppBar(CONDITIONS[when]), rows)


@dialer.screen
def pick_forward(view: View) -> Widget:
    return ContactPicker(view, lambda person: Pick("phone", person.phone))


@dialer.screen
def responses(view: View) -> Widget:
    rows = (ListRow("pencil_outline", own.text, "", Go(edit_response, own.id)) for own in view.state.all(Response))
    hint = _hint(Say("在通话详情中，点一下就能用短信发出。", "From a call's details, one tap sends these as a text."))
    return MaterialPage(AppBar(QUICK), List(hint, Panel(*rows)))


def _response_input(view: View, id: int) -> Input:
    return Input("text", Say("回复内容", "Response"), Say("输入内容", "Your words"), view.state.row(Response, id).text)


def save_response(ctx: Context, id: int) -> None:
    if (form := submitted(ctx, [_response_input(ctx, id)])) is not None:
        ctx.state.update(ctx.state.row(Response, id), text=form["text"])
        ctx.back()


@dialer.screen_with(layer=True, focus="text")
def edit_response(view: View, id: int) -> Widget:
    field = BoxedField(view, _response_input(view, id), on_submit=Do(save_response, id))
    return MaterialDialog(Say("编辑快速回复", "Edit response"), field, confirm=SAVE, on_confirm=Do(save_response, id))


@dialer.screen
def greeting(view: View) -> Widget:
    current = preferences.row(view).greeting
    rows = (ChoiceRow(name, n == current, Do(preferences.set, "greeting", n)) for n, name in enumerate(GREETINGS))
    heard = Column(Note(Say("来电者会听到", "Callers hear")), Text(GREETING_TEXTS[current], 15, lines=3), gap=6, pad=16)
    return MaterialPage(AppBar(GREETING), List(Panel(*rows), Panel(heard)))
