"""What a slow network does to a page: a skeleton, content that shifts, and an error with a retry."""

from copy import copy
from random import Random
from typing import Any

from phoneworld.actions import Action
from phoneworld.kit import Button
from phoneworld.kit.colors import FAINT, GREY, SLATE, WHITE
from phoneworld.language import Say, phrases
from phoneworld.phone import Context, Do, View
from phoneworld.phone.bars import STATUS_BAR
from phoneworld.phone.compositor import compose
from phoneworld.phone.disturbance import Disturbance, Turn
from phoneworld.phone.variation import look_of
from phoneworld.tasks.engine.plan import Act, Move, Tap
from phoneworld.ui import At, Column, Icon, List, Row, Spacer, Stack, Text, Widget
from phoneworld.ui.scrolling import TOP
from phoneworld.ui.style import styled
from phoneworld.ui.widgets import Box

WAIT = Act(Action("wait"))
FAILURES = "failures"
BONE, CARD = "#e6e6e6", "#f4f4f4"
MOST_BONES = 60
_REFRESHING = Row(
    Icon("loading", 18, GREY), Text(Say("正在加载…", "Loading…"), 13, GREY), h=64, gap=6, bg=WHITE, justify="center"
)


class Skeleton(Disturbance):
    """Grey blocks in the shape of the page that is coming, for one or two steps."""

    name, chance, most, steps, form = "skeleton", 0.2, 2, 4, "page"
    thoughts = phrases(
        "页面只有灰色的占位块。|The page shows only grey placeholders.", "内容还没出来。|Nothing has come in yet."
    )

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        nodes, (width, height) = compose(ctx.world, ctx.apps, ctx.desk, look_of(ctx.world)).nodes, ctx.world.screen
        bones = [
            (round(left), round(top), round(right - left), round(bottom - top), control.role == "text")
            for left, top, right, bottom, control in nodes
            if control.role not in ("", "list") and top >= STATUS_BAR
            if min(right - left, bottom - top) > 8 and (right - left) * (bottom - top) < width * height / 3
        ]
        self.show(ctx, rng.choice((1500, 1500, 3500)), tuple(bones[:MOST_BONES]))

    def screen(self, view: View, *args: Any) -> Widget:
        blocks = (
            At(Row(w=w - 4, h=h - 4, bg=BONE if is_text else CARD, radius=4 if is_text else 8), dx=x + 2, dy=y + 2)
            for x, y, w, h, is_text in args[1]
        )
        return Stack(Row(bg=WHITE, label=Say("加载中", "Loading")), *blocks)

    def update(self, ctx: Context) -> None:
        if self.shown_ms(ctx) >= ctx.entry.args[0]:
            self.clear(ctx)

    def back(self, ctx: Context) -> None:
        self.clear(ctx)
        ctx.back()

    def recover(self, view: View) -> Move:
        return WAIT


def _pushed_down(widget: Widget) -> Widget | None:
    """The page with a spinner before the rows of its last list. None if it has no list that starts at its top."""
    if isinstance(widget, List) and widget.start in (None, TOP):
        longer = copy(widget)
        longer.parts = [_REFRESHING, *widget.parts]
        return longer
    if isinstance(widget, At) and (child := _pushed_down(widget.child)):
        return widget._replace(child=child)
    if isinstance(widget, Box):
        for place in reversed(range(len(widget.children))):
            if child := _pushed_down(widget.children[place]):
                return widget._replace(children=(*widget.children[:place], child, *widget.children[place + 1 :]))
    return None


class Shift(Disturbance):
    """A spinner pushes the page's rows down. They jump back just before the next action lands, so a tap may miss."""

    name, chance, most, steps, form = "shift", 0.22, 2, 2, "overlay"
    thoughts = phrases(
        "列表还在加载，内容的位置还会变。|The list is still loading, so its rows will move.",
        "现在点可能会点偏。|A tap now could land on the wrong row.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        view, page = turn.view, turn.view.entry
        is_due = super().trigger(turn, rng) and not page.scrolls
        with styled(page.screen.app.style):
            return is_due and _pushed_down(page.screen.build(view, *page.args)) is not None

    def screen(self, view: View, *args: Any) -> Widget:
        stack = view.desk.stack
        desk = view.desk.with_stack(stack[: stack.index(view.entry)])
        page = desk.top.screen.build(View(view.world, view.apps, desk), *desk.top.args)
        return Stack(Row(bg=WHITE), _pushed_down(page) or page)

    def recover(self, view: View) -> Move:
        return WAIT


class NetworkError(Disturbance):
    """The page fails to load. Retry brings it, sometimes only at the second try, and Back leaves it."""

    name, chance, steps, form, blocks = "network_error", 0.07, 2, "page", True
    thoughts = phrases(
        "网络出错，页面没加载出来。|The page failed to load.", "网络不好，得重试。|The network failed, so I retry."
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        # After a payment or a save, an error would leave it open whether to do that again.
        return super().trigger(turn, rng) and turn.online and not turn.changes

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        self.show(ctx, rng.choice((1, 1, 2)))

    def screen(self, view: View, *args: Any) -> Widget:
        leave = Row(Icon("chevron_left", 28), pad=10, on_tap=Do(self.back), label=Say("返回", "Back"))
        again = Say("还是没连上，请再试一次", "Still offline. Try once more.")
        advice = again if view.get(FAILURES, 0) else Say("请检查网络后重试", "Check your connection and try again")
        notice = Column(
            Icon("wifi_off", 84, FAINT),
            Text(Say("网络连接失败", "Could not connect"), 17, SLATE, True),
            Text(advice, 13, GREY),
            Spacer(6),
            Button(Say("重新加载", "Retry"), Do(self.retry), "outline", h=38),
            flex=1,
            gap=10,
            pad=(0, 0, 0, 120),
            align="center",
            justify="center",
        )
        return Column(Spacer(STATUS_BAR), Row(leave), notice, bg=WHITE)

    def retry(self, ctx: Context) -> None:
        """The effect of its button."""
        ctx.set(**{FAILURES: ctx.get(FAILURES, 0) + 1})
        if ctx.get(FAILURES, 0) >= ctx.entry.args[0]:
            self.clear(ctx)

    def back(self, ctx: Context) -> None:
        self.clear(ctx)
        ctx.back()

    def recover(self, view: View) -> Move:
        return Tap(self.retry)
