"""Reading aloud: the player and its queue. Playing never changes the queue."""

from phoneworld.apps.toutiao.app import RED, newsroom, toutiao
from phoneworld.apps.toutiao.arranging import moved
from phoneworld.apps.toutiao.parts import NOTHING, REMOVE, Entry, articles, preferences, tabs
from phoneworld.apps.toutiao.records import NONE, SPEEDS, VOICES, Playback, Queue
from phoneworld.kit import Chip, Cover, Heading, IconButton, Note, Page, Progress, Sheet, TitleBar, timecode
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, Gradient, List, Row, Spacer, Text, Widget, Wrap

MINUTE = 60_000
ENQUEUE, DEQUEUE = Say("加入待听", "Add to queue"), Say("移出待听", "Remove from queue")


def queue(source: View | World) -> tuple[int, ...]:
    return source.state.row(Queue).articles


def playing(world: World) -> tuple[int, int, bool]:
    """The article, the ms heard of it, and whether it runs. It goes on down the queue, and stops at the end."""
    row, order = world.state.row(Playback), queue(world)
    id, heard = row.article, row.heard
    if id == NONE:
        return (order[0] if order else NONE), 0, False
    if row.since == NONE:
        return id, heard, False
    heard += (world.elapsed_ms - row.since) * preferences.row(world).speed // 100
    for following in (*(order[order.index(id) + 1 :] if id in order else ()), NONE):
        if heard < (whole := newsroom(world).article(id).minutes * MINUTE):
            return id, heard, True
        if following != NONE:
            id, heard = following, heard - whole
    return id, 0, False


def _cue(ctx: Context, id: int, heard: int, runs: bool) -> None:
    ctx.state.update(ctx.state.row(Playback), article=id, heard=heard, since=ctx.world.elapsed_ms if runs else NONE)


def _settle(ctx: Context) -> None:
    """So that a new speed or order applies only from now on."""
    if ctx.state.row(Playback).since != NONE:
        _cue(ctx, *playing(ctx.world))


def play(ctx: Context, id: int) -> None:
    """Plays the article, or pauses it."""
    current, heard, runs = playing(ctx.world)
    _cue(ctx, id, heard if id == current else 0, not (runs and id == current))


def toggle_queued(ctx: Context, id: int) -> None:
    _settle(ctx)
    order = queue(ctx)
    ctx.state.update(
        ctx.state.row(Queue), articles=tuple(it for it in order if it != id) if id in order else (*order, id)
    )
    ctx.toast(
        Say("已移出待听列表", "Removed from the queue") if id in order else Say("已加入待听列表", "Added to the queue")
    )


def move_up(ctx: Context, id: int) -> None:
    _settle(ctx)
    ctx.state.update(ctx.state.row(Queue), articles=moved(queue(ctx), id, max(queue(ctx).index(id) - 1, 0)))


def tune(ctx: Context, field: str, value: int) -> None:
    _settle(ctx)
    preferences.set(ctx, field, value)


def PlayButton(view: View, id: int, size: float) -> Widget:
    current, _, runs = playing(view.world)
    icon, label = (
        ("pause_circle", Say("暂停", "Pause")) if runs and id == current else ("play_circle", Say("朗读", "Read aloud"))
    )
    return IconButton(icon, label, Do(play, id), RED, size)


def QueueButton(view: View, id: int) -> Widget:
    on = id in queue(view)
    return Chip(Say("已在待听", "Queued") if on else Say("+ 待听", "+ Queue"), Do(toggle_queued, id), on)


def _player(view: View) -> Widget | None:
    (id, heard, _), own = playing(view.world), preferences.row(view)
    if id == NONE:
        return None
    item = articles.get(view, id)
    whole = item.minutes * MINUTE
    return Column(
        Row(
            Cover(item.emoji, id, 64, 64),
            Text(item.name, 16, bold=True, lines=3, flex=1),
            PlayButton(view, id, 42),
            gap=10,
        ),
        Progress(heard, whole, RED, 4),
        Row(
            Note(timecode(heard)),
            Spacer(),
            Note(VOICES[own.voice]),
            Note(SPEEDS[own.speed]),
            Spacer(),
            Note(timecode(whole)),
            gap=6,
        ),
        gap=10,
        pad=14,
        bg=Gradient(WHITE, "#ffece8"),
    )


@toutiao.screen_with(ticks=True)
def listen(view: View) -> Widget:
    rows = [
        Entry(
            articles.get(view, id),
            *[IconButton("arrow_up", Say("上移", "Move up"), Do(move_up, id), GREY, 20)] * (at > 0),
            IconButton("close", REMOVE, Do(toggle_queued, id), GREY, 20),
            lead=PlayButton(view, id, 24),
        )
        for at, id in enumerate(queue(view))
    ]
    top = TitleBar(Say("听头条", "Listen"), Chip(Say("音色语速", "Voice"), Go(voice)), Row(w=8), back=False)
    heading = Column(Heading(say("待听列表（{n}）", "Queue ({n})", n=len(rows))), pad=(14, 12, 14, 2))
    return Page(top, List(_player(view), heading, *rows or [NOTHING]), tabs.Bar(view), bg=WHITE)


@toutiao.layer
def voice(view: View) -> Widget:
    own = preferences.row(view)
    voices = Wrap(*(Chip(name, Do(tune, "voice", at), at == own.voice) for at, name in enumerate(VOICES)), gap=8)
    speeds = Wrap(*(Chip(name, Do(tune, "speed", it), it == own.speed) for it, name in SPEEDS.items()), gap=8)
    body = Column(Note(Say("音色", "Voice")), voices, Note(Say("语速", "Speed")), speeds, gap=10, pad=(16, 4, 16, 28))
    return Sheet(Say("音色语速", "Voice and speed"), body)
