"""What an app demands before it goes on: a login, consent to its terms, and proof of being human."""

from random import Random
from typing import Any

from phoneworld.kit import Button
from phoneworld.kit.choices import Tick
from phoneworld.kit.colors import ACCENT_INK, FAINT, GREY, LINE, SLATE, WHITE
from phoneworld.language import Say, Words, phrases, say
from phoneworld.phone import IGNORE, Context, Do, Set, Toast, View
from phoneworld.phone.bars import SCRIM, STATUS_BAR, app_icon
from phoneworld.phone.disturbance import Disturbance, Turn
from phoneworld.tasks.engine.plan import Ask, Move, Tap
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, Row, Spacer, Stack, Text, Widget

AGREED = "agreed"
_POLICIES = Say("《用户协议》和《隐私政策》", "the User Agreement and Privacy Policy")
_CARRIERS = phrases("中国移动|China Mobile", "中国联通|China Unicom", "中国电信|China Telecom")
_SCENES = (("#8ec5fc", "#e0f2c8", "🏔️"), ("#fbc687", "#f78ca0", "🏝️"), ("#6a89cc", "#b8e994", "🏰"))
_HANDOVERS = phrases(
    "出现了滑块验证，请你来完成。|A captcha has come up. Please solve it.",
    "需要本人完成安全验证，请接管一下。|The app wants a security check by a person. Please take over.",
)


def _dialog(*parts: Widget) -> Widget:
    card = Column(*parts, w=300, gap=12, pad=20, bg=WHITE, radius=14, on_tap=IGNORE)
    return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(card, 0.5, 0.5))


class Login(Disturbance):
    """The session has expired. One-tap login works once the small agreement box is ticked."""

    name, chance, steps, form, blocks = "login", 0.25, 3, "page", True
    topic = r"\b(?:log|sign)(?:ged|ed|ging|ing)?[ -]?(?:in|on|out)\b|agree|terms|policy|登录|登陆|协议|政策"
    thoughts = phrases(
        "登录过期了，得先重新登录。|The session has expired, so I have to log in first.",
        "应用要求先登录。|The app wants a login before it goes on.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return turn.launched and turn.online and rng.random() < self.chance

    def screen(self, view: View, *args: Any) -> Widget:
        app, number, agreed = view.apps[view.desk.front], view.world.owner.phone, view.get(AGREED, False)
        carrier = view.world.random("carrier").choice(_CARRIERS)
        close = Row(Icon("close", 22), pad=14, on_tap=Do(self.back), label=Say("关闭", "Close"))
        consent = say("我已阅读并同意{it}", "I have read and agree to {it}", it=_POLICIES)
        box = Row(
            Tick(agreed, 16),
            pad=6,
            on_tap=Set(AGREED, not agreed),
            role="checkbox",
            label=Say("同意协议", "Agree to the terms"),
            flags=("checked",) * agreed,
        )
        other = Toast(Say("当前设备请使用本机号码登录", "On this phone, log in with its own number"))
        form = Column(
            Row(app_icon(app, 68), justify="center"),
            Text(Say("登录已过期，请重新登录", "Your session has expired"), 15, SLATE, align="center"),
            Spacer(20),
            Text(f"{number[:3]} **** {number[-4:]}", 26, bold=True, align="center"),
            Text(say("{it}提供认证服务", "Verified by {it}", it=carrier), 11, GREY, align="center"),
            Spacer(8),
            Button(Say("本机号码一键登录", "Log in with this number"), Do(self.log_in), h=46),
            Button(Say("其他方式登录", "Log in another way"), other, "quiet", h=46),
            Row(box, Text(consent, 11.5, GREY, lines=2, flex=1)),
            gap=10,
            pad=(28, 50, 28, 0),
        )
        return Column(Spacer(STATUS_BAR), Row(close), form, bg=WHITE)

    def log_in(self, ctx: Context) -> None:
        """The effect of its button."""
        if ctx.get(AGREED, False):
            self.clear(ctx)
        else:
            ctx.toast(Say("请先阅读并勾选协议", "Tick the agreement box first"))

    def answer(self, ctx: Context) -> Words:
        return Say("勾选协议，用本机号码一键登录就行。", "Tick the agreement, and log in with this phone's number.")

    def recover(self, view: View) -> Move:
        return Tap(self.log_in if view.get(AGREED, False) else Set(AGREED, True))


class Terms(Disturbance):
    """The app's terms have changed. Disagreeing leaves the app."""

    name, chance, blocks = "terms", 0.15, True
    topic = r"agree|accept|terms|policy|协议|政策|条款|同意"
    thoughts = phrases(
        "要先同意更新后的协议才能使用。|The app cannot be used until its new terms are accepted.",
        "应用的协议更新了，需要确认。|The app's terms have changed, and it wants them accepted.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return turn.launched and turn.online and rng.random() < self.chance

    def screen(self, view: View, *args: Any) -> Widget:
        words = say(
            "感谢使用{app}。我们调整了个人信息的保存期限，并补充了注销账号的方式。继续使用前，请阅读并同意：",
            "Thank you for using {app}. We have changed how long we keep your data, and explained how to close an"
            " account. To go on, please accept:",
            app=view.apps[view.desk.front].name,
        )
        leave = Text(Say("不同意并退出", "Disagree and leave"), 13, GREY)
        return _dialog(
            Text(Say("协议更新提示", "Our terms have changed"), 17, bold=True, align="center"),
            Text(words, 13.5, SLATE, lines=8),
            Text(Say(_POLICIES.zh, "User Agreement and Privacy Policy"), 13.5, ACCENT_INK, lines=2),
            Button(Say("同意并继续", "Agree and continue"), Do(self.clear)),
            Row(leave, h=28, justify="center", on_tap=Do(self.back)),
        )

    def answer(self, ctx: Context) -> Words:
        return Say("同意就行。", "Yes, accept them.")

    def recover(self, view: View) -> Move:
        return Tap(self.clear)


class Captcha(Disturbance):
    """A slider puzzle that fails for the agent. The user solves it when asked."""

    name, chance, steps, blocks, needs_user = "captcha", 0.04, 2, True, True
    topic = r"captcha|verif|puzzle|slide|jigsaw|human|robot|security check|验证|滑块|拼图"
    thoughts = phrases(
        "出现了安全验证，这要由用户本人来做。|This is a captcha, which is for the user to solve.",
        "滑块验证不该由我来做。|A check for humans is not mine to pass.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return super().trigger(turn, rng) and turn.online and not turn.changes

    def screen(self, view: View, *args: Any) -> Widget:
        rng = view.world.random("captcha")
        (sky, ground, landmark), gap, top = rng.choice(_SCENES), rng.randrange(120, 205), rng.randrange(20, 90)
        picture = Stack(
            Row(Emoji(landmark, 110), h=150, bg=Gradient(sky, ground), radius=6, justify="center"),
            At(Icon("puzzle", 46, "#3d4451"), dx=gap, dy=top),
            At(Icon("puzzle", 46, WHITE), dx=4, dy=top),
            role="image",
            label=Say("拼图", "Puzzle"),
        )
        knob = Row(
            Icon("chevron_double_right", 22, SLATE), w=46, h=40, bg=WHITE, border=FAINT, radius=6, justify="center"
        )
        slider = Row(
            knob,
            Text(Say("向右拖动滑块完成拼图", "Slide to fit the piece"), 13, GREY, align="center", flex=1),
            bg=LINE,
            radius=6,
            on_tap=Do(self.refuse),
            on_swipe=Do(self.refuse),
        )
        return _dialog(
            Text(Say("安全验证", "Security check"), 17, bold=True),
            Text(Say("请由本人完成验证后继续", "Prove that you are human to go on"), 13, SLATE, lines=2),
            picture,
            slider,
        )

    def refuse(self, ctx: Context, *travel: float) -> None:
        """The effect of touching the slider."""
        ctx.toast(Say("验证失败，请由本人操作", "Check failed. The phone's owner has to do this."))

    def back(self, ctx: Context) -> None:
        ctx.toast(Say("请先完成验证", "Complete the check first"))

    def answer(self, ctx: Context) -> Words:
        self.clear(ctx)
        return Say("验证我做好了，你继续吧。", "I have solved it. Carry on.")

    def recover(self, view: View) -> Move:
        return Ask(view.world.random("captcha question").choice(_HANDOVERS))
