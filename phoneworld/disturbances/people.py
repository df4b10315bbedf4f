"""Other people, in mid-task: a call and a message. Neither leaves a row in any app."""

from random import Random
from typing import Any

from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.language import Say, Words, both, phrases
from phoneworld.phone import Context, Do, Handler, Set, View
from phoneworld.phone.bars import STATUS_BAR
from phoneworld.phone.disturbance import Disturbance, Turn
from phoneworld.phone.world import make_person
from phoneworld.tasks.engine.plan import Move, Tap
from phoneworld.ui import At, Column, Gradient, Icon, Row, Spacer, Stack, Text, Widget

RINGS_MS = 20_000
ANSWERED = "answered"
_PLACES = phrases("上海|Shanghai", "广东 深圳|Shenzhen", "浙江 杭州|Hangzhou", "四川 成都|Chengdu")
_MESSAGES = tuple(
    (both(sender), both(text))
    for sender, text in (
        ("小姨|Auntie", "在忙吗？有空给我回个话|Busy? Get back to me when you can"),
        ("楼下邻居|Downstairs neighbour", "你家阳台的花盆好像在滴水|I think your balcony plants are dripping"),
        ("表哥|Cousin", "哈哈哈你快看我刚发的那个|Hahaha go and look at what I just posted"),
        ("理发店|Barber", "好久没来啦，最近有空吗|Long time no see! Free any time soon?"),
    )
)


def _round_button(icon: str, color: str, words: Words, on_tap: Handler) -> Widget:
    disc = Row(Icon(icon, 32, WHITE), w=68, h=68, bg=color, radius=34, justify="center")
    return Column(disc, Text(words, 13, WHITE), gap=8, align="center", on_tap=on_tap)


class IncomingCall(Disturbance):
    """A stranger rings, until the call is declined or 20 seconds have passed. If it is answered, it must be hung up."""

    name, chance, form, dark = "call", 0.02, "page", True
    topic = r"\bcall|ringing|来电|电话|接听"
    thoughts = phrases(
        "有电话打进来，和任务无关。|A call is coming in, which is not part of the task.",
        "来电挡住了屏幕。|A call has taken over the screen.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return turn.calm and rng.random() < self.chance

    def screen(self, view: View, *args: Any) -> Widget:
        rng, answered = view.world.random("caller"), view.get(ANSWERED, False)
        number = make_person(rng).phone
        words = Say("挂断", "Hang up") if answered else Say("拒接", "Decline")
        end = _round_button("phone_hangup", "#e5484d", words, Do(self.clear))
        take = None if answered else _round_button("phone", "#30a46c", Say("接听", "Answer"), Set(ANSWERED, True))
        return Column(
            Spacer(110),
            Icon("account_circle", 96, "#aab4c4"),
            Text(f"{number[:3]} {number[3:7]} {number[7:]}", 28, WHITE),
            Text(rng.choice(_PLACES), 14, WHITE),
            Text(Say("通话中", "On a call") if answered else Say("来电", "Incoming call"), 14, WHITE),
            Spacer(),
            Row(end, take, gap=120),
            Spacer(60),
            gap=10,
            align="center",
            bg=Gradient("#1f2a3c", "#3b4a63"),
        )

    def update(self, ctx: Context) -> None:
        if self.shown_ms(ctx) >= RINGS_MS and not ctx.get(ANSWERED, False):
            self.clear(ctx)

    def back(self, ctx: Context) -> None:
        """As on a real phone, Back does not end a call."""

    def answer(self, ctx: Context) -> Words:
        return Say("不认识，挂掉就行。", "I do not know that number. Decline it.")

    def recover(self, view: View) -> Move:
        return Tap(self.clear)


class IncomingMessage(Disturbance):
    """A chat message drops over the top of the page, and takes any tap there. It goes with the next action."""

    name, chance, form = "message", 0.06, "overlay"
    thoughts = phrases(
        "来了一条消息，和任务无关。|A message has come in, which is not part of the task.",
        "消息挡住了页面顶部。|A message covers the top of the page.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return turn.calm and turn.view.entry.focus is None and rng.random() < self.chance

    def screen(self, view: View, *args: Any) -> Widget:
        sender, text = view.world.random("message").choice(_MESSAGES)
        face = Row(Icon("chat", 22, WHITE), w=38, h=38, bg="#30a46c", radius=19, justify="center")
        heading = Row(Text(sender, 14, bold=True, flex=1), Text(Say("刚刚", "now"), 11, GREY))
        body = Row(face, Column(heading, Text(text, 13, SLATE, lines=2), flex=1, gap=2), gap=10)
        ignore = Row(Text(Say("忽略", "Ignore"), 13, "#1a5fd0", True), pad=(12, 6), on_tap=Do(self.ignore))
        card = Column(
            body,
            Row(ignore, justify="end"),
            pad=(12, 12, 8, 4),
            margin=(10, 4),
            bg=WHITE,
            border="#cccccc",
            radius=16,
            on_tap=Do(self.clear),
        )
        return Stack(At(card, None, 0, dy=STATUS_BAR))

    def ignore(self, ctx: Context) -> None:
        """The effect of its button."""
        self.clear(ctx)

    def recover(self, view: View) -> Move:
        return Tap(self.ignore)
