"""The profile, the daily reminder, and changing the account's number with a code that arrives by text."""

from phoneworld.apps.keep.app import MINT, keep
from phoneworld.apps.keep.content import REMINDER_TIMES
from phoneworld.apps.keep.parts import number_input
from phoneworld.apps.keep.records import Profile
from phoneworld.features import Settings
from phoneworld.formats import clock
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Button,
    Card,
    Fact,
    FormRow,
    Group,
    Input,
    Link,
    MenuRow,
    MobileInput,
    Page,
    Sheet,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.material import SAVE
from phoneworld.language import Say, Words
from phoneworld.phone import Context, DeepLink, Do, Go, View
from phoneworld.ui import List, Row, Widget
from phoneworld.world import login_code, send_login_code

SETTINGS, PROFILE, REMINDER = Say("设置", "Settings"), Say("个人资料", "Profile"), Say("运动提醒", "Daily reminder")
CHANGE_NUMBER = Say("更换手机号", "Change number")
READ_TEXT = DeepLink("messages", "service_thread", "Keep")
NUMBER_INPUTS = (
    Input("code", Say("验证码", "Code"), Say("短信里的6位数字", "The six digits in the text"), kind="number", limit=6),
    MobileInput("phone", Say("新手机号", "New"), Say("11位手机号", "The new mobile number")),
)

preferences = Settings(keep, Profile)


def _reminder_name(minute: int | None) -> Words:
    return Say("关闭", "Off") if minute is None else clock(minute)


@keep.screen
def settings(view: View) -> Widget:
    own = preferences.row(view)
    rows = Group(
        MenuRow(PROFILE, Go(profile), own.nickname),
        MenuRow(CHANGE_NUMBER, Go(change_number), own.phone),
        MenuRow(REMINDER, Go(choose_reminder), _reminder_name(own.reminder)),
    )
    return Page(TitleBar(SETTINGS), List(rows))


@keep.layer
def choose_reminder(view: View) -> Widget:
    times = [(at, _reminder_name(at)) for at in (None, *REMINDER_TIMES)]
    return Sheet(REMINDER, *preferences.Choices(view, "reminder", times), h=490)


def _profile_inputs(own: Profile) -> list[Input]:
    return [
        Input("nickname", Say("昵称", "Name"), Say("怎么称呼你", "What others see"), own.nickname, limit=20),
        number_input("height", Say("身高cm", "Height"), "cm", 100, 230, 0, str(own.height)),
    ]


def save_profile(ctx: Context) -> None:
    own = preferences.row(ctx)
    if values := submitted(ctx, _profile_inputs(own)):
        ctx.state.update(own, nickname=values["nickname"], height=scaled(values["height"], 0))
        ctx.back()


@keep.screen
def profile(view: View) -> Widget:
    form = Group(*(FormRow(view, input) for input in _profile_inputs(preferences.row(view))))
    return Page(
        TitleBar(PROFILE),
        List(Row(Avatar("🏃", 80, of=view.world.seed), pad=18, justify="center"), form),
        ActionBar(Button(SAVE, Do(save_profile), flex=1)),
    )


def request_code(ctx: Context) -> None:
    send_login_code(ctx)
    ctx.set(sent=True)
    ctx.toast(Say("验证码已发送", "Code sent"))


def save_number(ctx: Context) -> None:
    if (values := submitted(ctx, NUMBER_INPUTS)) is None:
        return
    if ctx.get("sent", False) and values["code"] == login_code(ctx.world, keep.id):
        preferences.choose(ctx, "phone", values["phone"])
        ctx.toast(Say("手机号已更换", "Number changed"))
    else:
        ctx.toast(Say("验证码不正确，请重新获取", "That code is not right. Ask for a new one"))


@keep.screen
def change_number(view: View) -> Widget:
    sent = view.get("sent", False)
    send = Button(
        Say("重新发送", "Send again") if sent else Say("获取验证码", "Text me a code"),
        Do(request_code),
        "outline",
        h=32,
    )
    proof = Card(
        Fact(Say("当前手机号", "Current number"), preferences.row(view).phone),
        Row(send, Link(Say("查看短信", "Open Messages"), READ_TEXT, MINT, 13) if sent else None, justify="between"),
        gap=14,
        pad=14,
    )
    form = Group(*(FormRow(view, input) for input in NUMBER_INPUTS))
    return Page(
        TitleBar(CHANGE_NUMBER),
        List(proof, form),
        ActionBar(Button(Say("确认更换", "Confirm"), Do(save_number), flex=1)),
    )
