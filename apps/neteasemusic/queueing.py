"""The queue. Music plays on in the background, so what is playing is worked out from the clock."""

from dataclasses import replace
from typing import Any

from phoneworld.apps.neteasemusic.app import content
from phoneworld.apps.neteasemusic.records import MODES, Deck, SleepTimer, played
from phoneworld.language import Say, say
from phoneworld.phone import Context, World


def neighbour(deck: Deck, step: int) -> int:
    order = sorted(deck.queue, key=lambda song: song * 53 % 127) if deck.mode == "shuffle" else deck.queue
    return order[(order.index(deck.song) + step) % len(order)]


def deck_now(world: World) -> Deck:
    deck, timer, now_ms = world.state.row(Deck), world.state.row(SleepTimer), world.elapsed_ms
    if not deck.playing:
        return replace(deck, since_ms=now_ms)
    asleep = deck.since_ms < timer.ends_ms <= now_ms
    at = deck.at_ms + (timer.ends_ms if asleep else now_ms) - deck.since_ms
    while at >= (length := content(world).songs[deck.song].length_ms):
        at, deck = at - length, replace(deck, song=neighbour(deck, deck.mode != "single"))
    return replace(deck, at_ms=at, since_ms=now_ms, playing=not asleep)


def change(ctx: Context, **fields: Any) -> None:
    deck = replace(deck_now(ctx.world), **fields)
    ctx.state.update(deck, **{name: getattr(deck, name) for name in Deck.graded_fields})


def start(ctx: Context, /, song: int, **fields: Any) -> None:
    change(ctx, song=song, at_ms=0, playing=True, **fields)
    played.visit(ctx, song)


def set_playing(ctx: Context, playing: bool) -> None:
    change(ctx, playing=playing)


def seek(ctx: Context, ms: int) -> None:
    change(ctx, at_ms=ms)


def skip(ctx: Context, step: int) -> None:
    start(ctx, neighbour(deck_now(ctx.world), step))


def next_mode(ctx: Context) -> None:
    modes = list(MODES)
    change(ctx, mode=modes[(modes.index(ctx.state.row(Deck).mode) + 1) % len(modes)])


def play_next(ctx: Context, song: int) -> None:
    deck = deck_now(ctx.world)
    if song != deck.song:
        queue = [other for other in deck.queue if other != song]
        queue.insert(queue.index(deck.song) + 1, song)
        change(ctx, queue=tuple(queue))
    ctx.close()
    ctx.toast(Say("已添加到下一首播放", "It will play next"))


def dequeue(ctx: Context, song: int) -> None:
    deck = deck_now(ctx.world)
    if deck.queue == (song,):
        ctx.toast(Say("播放列表至少保留一首", "The queue keeps at least one song"))
        return
    if song == deck.song:
        change(ctx, song=neighbour(deck, 1), at_ms=0)
    change(ctx, queue=tuple(other for other in deck.queue if other != song))


def set_timer(ctx: Context, minutes: int) -> None:
    change(ctx)  # so that a timer which has run out still has its effect
    ends = ctx.world.elapsed_ms + minutes * 60_000 if minutes else 0
    ctx.state.update(ctx.state.row(SleepTimer), minutes=minutes, ends_ms=ends)
    ctx.close()
    ctx.toast(
        say("{n}分钟后停止播放", "Stopping in {n} minutes", n=minutes)
        if minutes
        else Say("定时关闭已取消", "Timer off")
    )
