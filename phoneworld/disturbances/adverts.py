"""Adverts: a splash screen with a countdown, and a coupon with a tiny close button."""

from random import Random
from typing import Any, NamedTuple

from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.language import Say, Words, both, phrases, say
from phoneworld.phone import IGNORE, Context, Do, Handler, Set, Toast, View
from phoneworld.phone.bars import STATUS_BAR, app_icon
from phoneworld.phone.disturbance import Disturbance, Turn
from phoneworld.tasks.engine.plan import Move, Tap
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, Row, Spacer, Stack, Text, Widget, Wrap

COUNTDOWN_MS = 5000
FOLLOWED = "followed"
HOT, GOLD, CREAM, BROWN = "#f5352f", "#ffd98a", "#fff3e4", "#7a3b12"
_FOLLOW = Set(FOLLOWED, True)


class _Campaign(NamedTuple):
    emoji: str
    top: str
    bottom: str
    title: Say
    line: Say


_CAMPAIGNS = tuple(
    _Campaign(emoji, top, bottom, both(title), both(line))
    for emoji, top, bottom, title, line in (
        ("🎧", "#1d2b64", "#6c5ce7", "静下来，听得见|Hear the quiet", "澄音降噪耳机 新品首发|New Clearnote headphones"),
        ("🚙", "#0f4c5c", "#3aa88f", "周末，去远一点|Go further", "远岚电动车 预约试驾|Test-drive the Farmist EV"),
        ("🧴", "#b83b6b", "#f08a8a", "换季也水润|Glow all season", "沐禾精华 买一送一|Dewfield serum, two for one"),
        ("🐉", "#3a1c1c", "#c0642b", "新服今日开启|A new realm opens", "登录即送传说坐骑|Join today for a free mount"),
        ("🥛", "#1f6fb2", "#63b8e8", "每天一杯好奶|A glass a day", "北坡牧场 整箱直降|Northslope milk, by the case"),
    )
)
_OFFERS = phrases(
    "恭喜获得专属红包|A gift just for you", "限时福利到账|Your bonus is here", "老用户回馈|A thank-you from us"
)


def _pill(words: Words, on_tap: Handler, bg: str = HOT, ink: str = WHITE) -> Widget:
    return Row(Text(words, 16, ink, True), h=46, pad=(26, 0), bg=bg, radius=23, justify="center", on_tap=on_tap)


class _Advert(Disturbance):
    """Its big button leads to a promotion page, which costs a step back and changes nothing."""

    most, steps = 2, 2

    def advert(self, view: View, number: int) -> Widget:
        raise NotImplementedError

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        self.show(ctx, rng.randrange(10**4))

    def screen(self, view: View, *args: Any) -> Widget:
        return self._promotion() if view.get(FOLLOWED, False) else self.advert(view, *args)

    def _promotion(self) -> Widget:
        leave = Row(Icon("chevron_left", 28, WHITE), pad=10, on_tap=Do(self.clear), label=Say("返回", "Back"))
        bar = Row(leave, Text(Say("活动会场", "Special offers"), 17, WHITE, True), pad=(0, STATUS_BAR, 0, 0), bg=HOT)
        gone = Toast(Say("来晚了，已抢光", "Too late: all gone"))
        cards = (
            Column(Emoji(own.emoji, 72), Text(own.line, 13, lines=2), w=156, gap=10, pad=14, align="center", bg=WHITE,
                   radius=10, on_tap=gone)
            for own in _CAMPAIGNS[:4]
        )  # fmt: skip
        return Column(bar, Wrap(*cards, gap=12, pad=16), bg=CREAM, on_tap=IGNORE)

    def back(self, ctx: Context) -> None:
        if ctx.get(FOLLOWED, False):
            self.clear(ctx)

    def recover(self, view: View) -> Move:
        return Tap(self.clear)


class Splash(_Advert):
    """A full-screen advert as an app starts. It can be skipped, and ends by itself after five seconds."""

    name, chance, form, dark = "splash", 0.6, "page", True
    thoughts = phrases("这是开屏广告。|This is a splash advert.", "广告挡在应用前面。|An advert stands before the app.")

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return turn.launched and turn.online and rng.random() < self.chance

    def advert(self, view: View, number: int) -> Widget:
        app, own = view.apps[view.desk.front], _CAMPAIGNS[number % len(_CAMPAIGNS)]
        left = -((self.shown_ms(view) - COUNTDOWN_MS) // 1000)
        words = Text(say("跳过 {left}", "Skip {left}", left=left), 13, WHITE)
        skip = Row(words, pad=(14, 6), bg="#00000059", radius=16, on_tap=Do(self.clear))
        poster = Column(
            Text(own.title, 30, WHITE, True, 2, "center"),
            Text(own.line, 15, WHITE, lines=2, align="center"),
            Row(Emoji(own.emoji, 190), pad=(0, 30)),
            _pill(Say("点击查看详情", "Tap to find out more"), _FOLLOW, "#00000059"),
            Icon("chevron_double_up", 28, WHITE),
            flex=1,
            gap=10,
            pad=(20, 60, 20, 0),
            align="center",
            justify="center",
            bg=Gradient(own.top, own.bottom),
        )
        brand = Row(app_icon(app, 34), Text(app.name, 19, bold=True), h=84, gap=10, bg=WHITE, justify="center")
        mark = At(Text(Say("广告", "Ad"), 11, WHITE), 0, 0, 16, STATUS_BAR + 16)
        place = At(skip, 1, 0, -14, STATUS_BAR + 10) if number % 3 else At(skip, 1, 1, -14, -98)
        return Stack(Column(poster, brand), mark, place)

    def update(self, ctx: Context) -> None:
        if self.shown_ms(ctx) >= COUNTDOWN_MS and not ctx.get(FOLLOWED, False):
            self.clear(ctx)


class Coupon(_Advert):
    """An offer with a big button that leads away, and a tiny cross in one of three places. Back does not close it."""

    name, chance = "coupon", 0.08
    at_launch = 0.3
    """Its chance as an app starts."""
    thoughts = phrases(
        "弹出了优惠券广告，和任务无关。|A coupon has popped up, which the task does not need.",
        "红包弹窗挡住了页面，关闭按钮很小。|An offer covers the page, and its close button is tiny.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return turn.online and rng.random() < (self.at_launch if turn.launched else self.chance * turn.opened)

    def advert(self, view: View, number: int) -> Widget:
        rng = Random(number)
        yuan, title, place = rng.choice((5, 8, 15, 20, 30)), rng.choice(_OFFERS), rng.randrange(3)
        # Never a coupon for what a task buys, or "use any coupon" would have two readings.
        least = yuan * rng.choice((4, 6, 10)) - 1
        terms = say("仅限游戏充值，满{least}元可用", "Game top-ups over ¥{least} only", least=least)
        ticket = Row(
            Row(Text("¥", 16, HOT, True), Text(str(yuan), 40, HOT, True), align="baseline"),
            Column(Text(Say("游戏券", "Game coupon"), 15, BROWN, True), Text(terms, 11, SLATE, lines=2), flex=1, gap=2),
            gap=14,
            pad=(16, 10),
            bg=CREAM,
            radius=10,
        )
        ink = GREY if place == 2 else WHITE
        cross = Row(Icon("close", 12, ink), pad=4, on_tap=Do(self.clear), label=Say("关闭", "Close"))
        claim = Say("立即领取", "Claim now")
        if place == 2:
            parts = (Text(title, 19, bold=True, align="center"), ticket, _pill(claim, _FOLLOW))
            sheet = Column(*parts, gap=16, pad=(28, 30), bg=WHITE, radius=(18, 18, 0, 0), on_tap=IGNORE)
            offer = At(Stack(sheet, At(cross, 1, 0, -8, 8)), None, 1)
        else:
            gift = Row(Emoji("🧧", 64), justify="center")
            parts = (Text(title, 20, GOLD, True, 2, "center"), ticket, _pill(claim, _FOLLOW, GOLD, BROWN))
            card = Column(gift, *parts, gap=14, pad=20, bg=Gradient("#ff6a3d", HOT), radius=18, on_tap=IGNORE)
            rows = (Row(cross, justify="end"), card) if place else (card, Spacer(14), Row(cross, justify="center"))
            offer = At(Column(*rows, w=270, gap=4), 0.5, 0.5)
        return Stack(Row(bg="#000000b3", on_tap=IGNORE), offer)
