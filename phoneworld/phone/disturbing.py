"""Runs a phone's disturbances, and holds the three that `variation` brings."""

from collections.abc import Sequence
from random import Random

from phoneworld.actions import Action
from phoneworld.language import Say
from phoneworld.phone import variation
from phoneworld.phone.context import Context
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.disturbance import HELD, Disturbance, Disturbed, Turn
from phoneworld.phone.records import Notification
from phoneworld.state import State, Tables
from phoneworld.ui.display import Display

NOTICES = (
    (Say("天气提醒", "Weather"), Say("今晚有阵雨，出门记得带伞", "Showers tonight. Take an umbrella.")),
    (Say("今日步数", "Steps today"), Say("再走一会儿就能达成今日目标", "A short walk will reach today's goal.")),
    (Say("存储空间", "Storage"), Say("照片已完成备份", "Your photos are backed up.")),
)


class _Varied(Disturbance):
    """These share one roll, and each takes its own part of the range. Stored episodes depend on that."""

    most, steps = None, 0

    def _stream(self, turn: Turn) -> str:
        return f"disturb:{turn.view.world.elapsed_ms}"

    def trigger(self, turn: Turn, rng: Random) -> bool:
        top = turn.view.entry
        is_busy = top.screen.app.id == SYSTEM or top.screen.interrupts or top.ready_ms > turn.view.world.elapsed_ms
        return turn.action is not None and not is_busy and self.takes(turn, rng.random())

    def takes(self, turn: Turn, roll: float) -> bool:
        raise NotImplementedError


class _PopUp(_Varied):
    name = "pop_up"

    def takes(self, turn: Turn, roll: float) -> bool:
        return roll < variation.POP_UP_CHANCE and not turn.before.top.screen.interrupts

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        screens = (*ctx.entry.screen.app.screens.values(), *ctx.apps[SYSTEM].screens.values())
        pop_up = rng.choice([screen for screen in screens if screen.interrupts])
        # Not `go`, which would take the focus from a field.
        ctx.desk = ctx.desk.with_stack((*ctx.desk.stack, Entry(pop_up)))


class _Banner(_Varied):
    name = "banner"

    def takes(self, turn: Turn, roll: float) -> bool:
        return variation.POP_UP_CHANCE <= roll < variation.POP_UP_CHANCE + variation.BANNER_CHANCE

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        title, text = rng.choice(NOTICES)
        ctx.state.add(Notification(app=SYSTEM, title=ctx.tr(title), text=ctx.tr(text), at=ctx.now))


class _Loading(_Varied):
    name = "loading"

    def takes(self, turn: Turn, roll: float) -> bool:
        desk = turn.view.desk
        is_new_page = not desk.top.screen.layer and len(desk.stack) > len(turn.before.stack)
        return roll > 1 - variation.LOADING_CHANCE and is_new_page

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        ctx.desk = ctx.desk.with_top(ready_ms=ctx.world.elapsed_ms + rng.choice((500, 1000, 3000)))


VARIATION = (_PopUp(), _Banner(), _Loading())


def lift_overlay(ctx: Context, action: Action, seen: Display) -> None:
    """Before an action: ends an overlay, unless the action taps one of its own controls."""
    if (own := ctx.desk.disturbance) and own.form == "overlay":
        node = seen.touched(*action.point) if action.type == "tap" else None
        handler = node and node.control.on_tap
        if not handler or getattr(handler.target, "__self__", None) is not own:
            ctx.back()


def disturb(
    disturbances: Sequence[Disturbance], ctx: Context, action: Action | None, before: Desk, tables: Tables
) -> None:
    """Runs after an action, so the agent always sees a disturbance before it has to act on it.

    `before` and `tables` are the phone as the action met it.
    """
    _update(ctx)
    turn = Turn(ctx, action, before, (tables, ctx.state.tables))
    for own in disturbances:
        rng = ctx.world.random(own._stream(turn))
        if own.blocks and _is_pending(own, ctx):
            if _is_uncovered(own, ctx.desk):
                own.start(ctx, turn, rng)
        elif _may_begin(own, ctx, tables) and own.trigger(turn, rng):
            is_held = own.holds and action is not None
            if is_held:
                ctx.desk, ctx.state.tables = before, tables
            if own.most is not None or own.blocks:
                ctx.state.add(Disturbed(name=own.name, app=ctx.desk.front))
            own.start(ctx, turn, rng)
            if is_held and action:
                ctx.set(**{HELD: action.to_json()})
                return


def _update(ctx: Context) -> None:
    """One that ends may uncover another."""
    last = None
    while (own := ctx.desk.disturbance) and own is not last:
        own.update(ctx)
        last = own


def _may_begin(own: Disturbance, ctx: Context, before: Tables) -> bool:
    if own.holds and ctx.state.all(Disturbed, name=own.name) != State(before).all(Disturbed, name=own.name):
        return False  # it has just let its action through
    return own.most is None or len(ctx.state.all(Disturbed, name=own.name, cleared=False)) < own.most


def _is_pending(own: Disturbance, ctx: Context) -> bool:
    log = ctx.state.all(Disturbed, name=own.name, app=ctx.desk.front)
    return bool(log) and not log[-1].cleared


def _is_uncovered(own: Disturbance, desk: Desk) -> bool:
    """Whether the app could be used, since the agent has got rid of the screen without clearing it."""
    return all(entry.screen is not own.interruption for entry in desk.stack)
