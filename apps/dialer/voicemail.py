"""The voicemail box, and one message with its transcript."""

from phoneworld.apps.dialer.app import dialer, preferences
from phoneworld.apps.dialer.calling import call
from phoneworld.apps.dialer.parts import (
    CALL,
    FOOT,
    TEXT,
    Action,
    Face,
    Portrait,
    Slab,
    TabPage,
    name_of,
    stopwatch,
    when,
)
from phoneworld.apps.dialer.recents import details
from phoneworld.apps.dialer.records import Voicemail
from phoneworld.kit import Empty, IconButton, Note
from phoneworld.kit.colors import ACCENT, ACCENT_INK, INK, SLATE
from phoneworld.kit.material import DELETE, SHARE, TONAL, AppBar, Confirm, GonePage, MaterialPage, Panel
from phoneworld.language import Say, join
from phoneworld.phone import Context, Copy, DeepLink, Do, Go, Share, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

BARS = 36


@dialer.screen
def mailbox(view: View) -> Widget:
    def row(own: Voicemail) -> Widget:
        words = Column(
            Text(name_of(view, own.phone), 16, INK, not own.heard),
            Text(join(when(view, own.at), stopwatch(own.seconds)), 12.5, SLATE),
            Text(own.text, 13, SLATE if own.heard else INK) if preferences.row(view).transcripts else None,
            flex=1,
            gap=2,
        )
        dot = Row(w=9, h=9, margin=(6, 0), bg=None if own.heard else ACCENT, radius=4.5)
        return Slab(Face(view, own.phone), words, dot, on_tap=Go(message, own.id))

    left = sorted(view.state.all(Voicemail), key=lambda own: own.at, reverse=True)
    return TabPage(view, List(Lazy(left, row) if left else Empty(Say("没有语音留言", "No voicemail"), "📭"), FOOT))


def hear(ctx: Context, id: int) -> None:
    if own := ctx.state.get(Voicemail, id):
        ctx.state.update(own, heard=True)


def _position(view: View, seconds: int) -> tuple[int, bool]:
    """How many milliseconds have been played, and whether it is playing now."""
    since = view.get("since_ms", -1)
    played = view.get("played_ms", 0) + (view.world.elapsed_ms - since if since >= 0 else 0)
    return (played, since >= 0) if played < seconds * 1000 else (0, False)


def play(ctx: Context, seconds: int) -> None:
    played, playing = _position(ctx, seconds)
    ctx.set(played_ms=played, since_ms=-1 if playing else ctx.world.elapsed_ms)


def _player(view: View, own: Voicemail) -> Widget:
    (played, playing), rng = _position(view, own.seconds), view.world.random(f"dialer.wave:{own.id}")
    done = played * BARS / (own.seconds * 1000)
    wave = (Row(w=3, h=rng.randint(5, 28), bg=ACCENT if n < done else TONAL, radius=1.5) for n in range(BARS))
    icon, label = ("pause_circle", Say("暂停", "Pause")) if playing else ("play_circle", Say("播放", "Play"))
    button = IconButton(icon, label, Do(play, own.seconds), ACCENT_INK, 36)
    return Row(
        button, Row(*wave, gap=2, flex=1), Note(stopwatch(own.seconds - played // 1000)), gap=8, pad=(8, 4, 16, 4)
    )


@dialer.screen_with(on_open=hear, ticks=True)
def message(view: View, id: int) -> Widget:
    if (own := view.state.get(Voicemail, id)) is None:
        return GonePage()
    shown = preferences.row(view).transcripts
    words = (
        Text(own.text, 15.5, lines=14)
        if shown
        else Note(Say("留言转文字已在设置中关闭", "Transcripts are turned off in Settings"))
    )
    transcript = Column(
        Note(join(Say("留言文字", "Transcript"), when(view, own.at))), words, gap=6, pad=(16, 6, 16, 14)
    )
    actions = Row(
        Action("phone_outline", CALL, Do(call, own.phone)),
        Action("message_text_outline", TEXT, DeepLink("messages", "thread", own.phone)),
        Action("information_outline", Say("详情", "Details"), Go(details, own.phone)),
        Action("trash_can_outline", DELETE, Go(confirm_delete, id)),
        pad=(12, 8),
    )
    copy = IconButton("content_copy", Say("复制文字", "Copy transcript"), Copy(own.text))
    share = IconButton("share_variant_outline", SHARE, Share(own.text, Go(message, id)))
    bar = AppBar(Say("语音留言", "Voicemail"), *((copy, share) if shown else ()))
    return MaterialPage(bar, List(Portrait(view, own.phone), Panel(_player(view, own), transcript), actions))


def delete_message(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Voicemail, id=id))
    ctx.close(message)
    ctx.toast(Say("留言已删除", "Voicemail deleted"))


@dialer.layer
def confirm_delete(view: View, id: int) -> Widget:
    words = Say("录音和文字都将删除。", "The recording and its transcript will be deleted.")
    return Confirm(Say("删除这条留言？", "Delete this voicemail?"), words, DELETE, Do(delete_message, id))
