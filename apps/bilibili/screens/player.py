"""The player. A video moves on with the virtual clock, at its speed, for as long as its page is in view."""

from dataclasses import replace
from typing import Any

from phoneworld import Action
from phoneworld.apps.bilibili.app import bilibili, content
from phoneworld.apps.bilibili.content import BULLETS, Video
from phoneworld.apps.bilibili.records import QUALITIES, SPEEDS, Account, Bullet, Watch
from phoneworld.apps.bilibili.screens import watching
from phoneworld.kit import (
    DRAFT,
    STATUS_BAR,
    BackButton,
    ChoiceRow,
    Composer,
    Cover,
    IconButton,
    SeekBar,
    Sheet,
    TextAction,
    take_draft,
)
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import STEP_MS, Context, Do, Entry, Go, View
from phoneworld.ui import At, Column, Row, Stack, Text, Widget

NIGHT = "#17181a"
BULLET_MS = 8000
"""How long a bullet comment takes to cross the picture."""


def page_in_view(view: View) -> Entry:
    """The open page, under any sheets."""
    return [entry for entry in view.desk.stack if not entry.screen.layer][-1]


def play_on(ctx: Context, action: Action) -> bool:
    page = page_in_view(ctx)
    if page.screen is watching.video and (watch := ctx.state.get(Watch, page.args[0])) and watch.playing:
        spent = action.ms if action.type == "wait" and action.ms is not None else STEP_MS
        at, length = watch.at_ms + spent * watch.speed // 100, content(ctx).videos[watch.id].length_ms
        ctx.state.update(watch, at_ms=min(at, length), playing=at < length)
    return False


bilibili.intercept = play_on


def watch_of(view: View, id: int) -> Watch:
    return view.state.get(Watch, id) or Watch(id=id, quality=view.state.row(Account).quality)


def _change(ctx: Context, id: int, **fields: Any) -> None:
    """Also puts the video at the head of the history."""
    watch = replace(watch_of(ctx, id), **fields)
    ctx.state.delete(*ctx.state.all(Watch, id=id))
    ctx.state.add(watch)


def set_playing(ctx: Context, id: int, playing: bool) -> None:
    _change(ctx, id, playing=playing, at_ms=watch_of(ctx, id).at_ms % content(ctx).videos[id].length_ms)


def seek(ctx: Context, ms: int) -> None:
    _change(ctx, page_in_view(ctx).args[0], at_ms=ms)


def adjust(ctx: Context, name: str, value: int) -> None:
    _change(ctx, page_in_view(ctx).args[0], **{name: value})
    ctx.close()


def _bullets(view: View, watch: Watch) -> list[Widget]:
    beat, gap = divmod(watch.at_ms, BULLET_MS // 2)
    flying: list[tuple[Words, int, int]] = [
        (BULLETS[(watch.id + beat - n) % len(BULLETS)], gap + n * BULLET_MS // 2, (beat - n) % 2) for n in (0, 1)
    ]
    flying += [(own.text, watch.at_ms - own.at_ms, 2) for own in view.state.all(Bullet, video=watch.id)]
    return [
        At(Text(text, 13, WHITE, True), 1 - age / BULLET_MS, 0, 0, 36 + lane * 20)
        for text, age, lane in flying
        if 0 <= age < BULLET_MS
    ]


def Player(view: View, video: Video) -> Widget:
    watch = watch_of(view, video.id)
    name = Say("暂停", "Pause") if watch.playing else Say("播放", "Play")
    toggle = IconButton(
        "pause" if watch.playing else "play", name, Do(set_playing, video.id, not watch.playing), WHITE, 24
    )
    top = Row(
        BackButton(WHITE),
        Text(video.chapters[video.chapter_at(watch.at_ms)], 12, WHITE, flex=1),
        TextAction(
            Say("倍速", "Speed") if watch.speed == 100 else SPEEDS[watch.speed], Go(speed_sheet, video.id), WHITE
        ),
        TextAction(QUALITIES[watch.quality], Go(quality_sheet, video.id), WHITE),
        h=36,
        bg="#00000044",
    )
    foot = Row(toggle, SeekBar(watch.at_ms, video.length_ms, seek, 226), bg="#00000077")
    picture = Stack(
        Cover(video.picture, video.id * 7, None, 204, 0),
        Row(bg="#00000055"),  # keeps the white controls and comments legible on any picture
        *(_bullets(view, watch) if watch.bullets else ()),
        At(top, None, 0),
        At(foot, None, 1),
    )
    return Column(picture, pad=(0, STATUS_BAR, 0, 0), bg=NIGHT)


@bilibili.layer
def speed_sheet(view: View, id: int) -> Widget:
    now = watch_of(view, id).speed
    return Sheet(
        Say("播放速度", "Speed"), *(ChoiceRow(name, n == now, Do(adjust, "speed", n)) for n, name in SPEEDS.items())
    )


@bilibili.layer
def quality_sheet(view: View, id: int) -> Widget:
    now = watch_of(view, id).quality
    return Sheet(
        Say("清晰度", "Quality"),
        *(ChoiceRow(name, n == now, Do(adjust, "quality", n)) for n, name in QUALITIES.items()),
    )


def send_bullet(ctx: Context, id: int) -> None:
    if not (text := take_draft(ctx)):
        ctx.toast(Say("弹幕不能为空", "Write something first"))
        return
    ctx.state.add(Bullet(video=id, text=text, at_ms=watch_of(ctx, id).at_ms))
    ctx.back()
    ctx.toast(Say("弹幕已发送", "Bullet comment sent"))


@bilibili.screen_with(layer=True, focus=DRAFT)
def write_bullet(view: View, id: int) -> Widget:
    return Sheet(Say("发个友善的弹幕", "Send a bullet comment"), Composer(view, Do(send_bullet, id)))
