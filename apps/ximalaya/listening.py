"""The player, its sheets, the transcript and timed marks."""

from phoneworld.apps.ximalaya.albums import RANGE, ListTools, listed
from phoneworld.apps.ximalaya.app import CORAL, archive, ximalaya
from phoneworld.apps.ximalaya.parts import (
    NOTHING,
    AlbumArt,
    SubscribeButton,
    TrackRow,
    catalogue,
    episodes,
    shade,
    spell,
)
from phoneworld.apps.ximalaya.playing import (
    change,
    current,
    jump,
    play,
    put,
    seek,
    set_playing,
    set_sleep,
    set_speed,
    settle,
    step,
)
from phoneworld.apps.ximalaya.records import (
    Bookmark,
    Skip,
    Sleep,
    comments,
    likes,
    options,
)
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    ChoiceRow,
    Fact,
    IconButton,
    Note,
    Page,
    SeekBar,
    Sheet,
    Slider,
    TextAction,
    TextArea,
    TitleBar,
    TopBar,
    timecode,
)
from phoneworld.kit.colors import GREY, INK, WHITE, mix
from phoneworld.kit.material import DELETE, SAVE, SHARE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Back, Context, Do, Go, Handler, Set, Share, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Sticky, Text, Widget, Wrap

SPEEDS, SLEEP_MINUTES, SLEEP_TRACKS = (50, 75, 100, 125, 150, 175, 200, 300), (15, 30, 45, 60, 90), (1, 2, 3, 5)
SKIPS = range(0, 121, 5)
MARKS, MARK, TRANSCRIPT = Say("我的标记", "My marks"), Say("标记", "Mark"), Say("文稿", "Transcript")
SLEEP, SKIP = Say("定时关闭", "Sleep timer"), Say("跳过头尾", "Skip ends")


def speed_name(speed: int) -> str:
    return f"{speed / 100:g}x"


@ximalaya.screen_with(dark=True, ticks=True)
def player(view: View) -> Widget:
    deck, track = current(view)
    own, second = track.album, deck.at_ms // 1000
    tint, pale, veil = shade(own), mix(shade(own), WHITE, 0.7), mix(shade(own), WHITE, 0.12)
    said = [line.text for line in archive(view).transcript(track) if line.second <= max(second, 0)][-1]

    def tool(icon: str, words: Words, on_tap: Handler) -> Widget:
        return Column(
            Icon(icon, 22, WHITE), Text(words, 10.5, pale), flex=1, gap=3, pad=(0, 6), align="center", on_tap=on_tap
        )

    tools = Row(
        tool("speedometer", say("倍速 {it}", "Speed {it}", it=speed_name(options.row(view).speed)), Go(speed)),
        tool("debug_step_over", SKIP, Go(skipping, own.id)),
        tool("flag_outline", MARK, Go(write_mark, track.id, second, -1)),
        tool("text_box_outline", TRANSCRIPT, Go(transcript, track.id)),
        tool("comment_outline", Say("评论", "Comments"), Go(discussion, own.id)),
        pad=(6, 4),
    )
    seeking = Row(
        IconButton("rewind_15", Say("后退15秒", "Back 15 seconds"), Do(jump, -15), WHITE, 26),
        SeekBar(deck.at_ms, track.ms, seek, 180, WHITE),
        IconButton("fast_forward_15", Say("前进15秒", "Forward 15 seconds"), Do(jump, 15), WHITE, 26),
        justify="center",
    )
    toggle = Row(
        Icon("pause" if deck.playing else "play", 40, WHITE),
        w=64,
        h=64,
        radius=32,
        bg=veil,
        justify="center",
        on_tap=Do(set_playing, not deck.playing),
        label=Say("暂停", "Pause") if deck.playing else Say("播放", "Play"),
    )
    left = (
        timecode(deck.stop_ms - view.world.elapsed_ms)
        if deck.stop_ms
        else episodes(deck.tracks_left)
        if deck.tracks_left
        else Say("定时", "Timer")
    )
    transport = Row(
        tool("playlist_play", Say("列表", "Tracks"), Go(playlist)),
        IconButton("skip_previous", Say("上一集", "Previous"), Do(step, -1), WHITE, 32),
        toggle,
        IconButton("skip_next", Say("下一集", "Next"), Do(step, 1), WHITE, 32),
        tool("alarm", left, Go(sleep_timer)),
        gap=12,
        pad=(4, 8),
    )
    source = Row(
        AlbumArt(own, 40),
        Column(Text(own.name, 13, WHITE, lines=2), Text(own.host.name, 11, pale), flex=1),
        SubscribeButton(view, own, 26),
        gap=9,
        pad=10,
        margin=(14, 4, 14, 22),
        radius=10,
        bg=veil,
        on_tap=catalogue.open(own),
    )
    bar = TopBar(
        IconButton("chevron_down", Say("收起", "Close"), Back(), WHITE, 28),
        Text(track.name, 15, WHITE, lines=2, flex=1),
        likes.Icon(view, track.id, "heart", Say("喜欢", "Like"), CORAL, WHITE),
        IconButton("export_variant", SHARE, Share(track.name, catalogue.open(own)), WHITE),
        bg=tint,
    )
    stage = Column(
        AlbumArt(own, 230, 14),
        Text(said, 15, pale, lines=2, align="center"),
        flex=1,
        gap=18,
        pad=(24, 0),
        align="center",
        justify="center",
    )
    return Page(bar, stage, tools, seeking, transport, source, bg=tint)


@ximalaya.screen
def discussion(view: View, id: int) -> Widget:
    return Page(
        TitleBar(catalogue.get(view, id).name), List(comments.Thread(view, id)), ActionBar(comments.Pill(id)), bg=WHITE
    )


@ximalaya.screen_with(layer=True, on_open=settle)
def playlist(view: View) -> Widget:
    track = current(view)[1]
    first = (track.number - 1) // RANGE
    rows = Lazy(listed(view, track.album, first), lambda it: TrackRow(view, archive(view).track(it), Do(play, it)))
    return Sheet(Say("播放列表", "Tracks"), Sticky(ListTools(view, track.album, first=first)), rows, h=540)


@ximalaya.layer
def speed(view: View) -> Widget:
    now = options.row(view).speed
    return Sheet(
        Say("倍速播放", "Playback speed"), *(ChoiceRow(speed_name(it), it == now, Do(set_speed, it)) for it in SPEEDS)
    )


@ximalaya.layer
def sleep_timer(view: View) -> Widget:
    deck, timer = current(view)[0], view.state.row(Sleep)
    chosen = (timer.minutes, timer.tracks) if deck.stop_ms or deck.tracks_left else (0, 0)

    def chip(words: Words, minutes: int, tracks: int) -> Widget:
        return Chip(words, Do(set_sleep, minutes, tracks), chosen == (minutes, tracks), h=36)

    by_tracks = (
        chip(Say("播完本集", "This track") if n == 1 else say("播完{n}集", "{n} tracks", n=n), 0, n)
        for n in SLEEP_TRACKS
    )
    body = Column(
        Note(Say("按时间", "After a time")),
        Wrap(*(chip(spell(n * 60_000), n, 0) for n in SLEEP_MINUTES), gap=8),
        Note(Say("按集数（含本集）", "After some tracks, counting this one")),
        Wrap(*by_tracks, gap=8),
        Row(chip(Say("不开启", "Off"), 0, 0)),
        gap=12,
        pad=(16, 4, 16, 28),
    )
    return Sheet(SLEEP, body)


def _skips(view: View, id: int) -> tuple[int, int]:
    saved = view.state.get(Skip, id) or Skip()
    return view.get("intro", saved.intro), view.get("outro", saved.outro)


def save_skips(ctx: Context, id: int) -> None:
    intro, outro = _skips(ctx, id)
    change(ctx)
    put(ctx, Skip, id, intro=intro, outro=outro)
    ctx.state.delete(*ctx.state.all(Skip, intro=0, outro=0))
    deck, track = current(ctx)
    if track.album.id == id and deck.at_ms < intro * 1000:
        seek(ctx, intro * 1000)
    ctx.back()
    ctx.toast(Say("已对本专辑生效", "Saved for this album"))


@ximalaya.layer
def skipping(view: View, id: int) -> Widget:
    def slider(key: str, name: Say, value: int) -> Widget:
        return Column(
            Column(Fact(name, say("{n}秒", "{n} s", n=value)), pad=(16, 6)),
            Slider(name, SKIPS, value, lambda it: Set(key, it), "s"),
        )

    intro, outro = _skips(view, id)
    about = Row(
        Note(say("对《{it}》的每一集生效", "For every track of “{it}”", it=catalogue.get(view, id).name), 2),
        pad=(16, 4),
    )
    return Sheet(
        SKIP,
        about,
        slider("intro", Say("跳过片头", "Skip intro"), intro),
        slider("outro", Say("跳过片尾", "Skip outro"), outro),
        footer=ActionBar(Button(SAVE, Do(save_skips, id), flex=1)),
    )


@ximalaya.screen_with(ticks=True)
def transcript(view: View, id: int) -> Widget:
    track, deck = archive(view).track(id), current(view)[0]
    lines = archive(view).transcript(track)
    spoken = [line for line in lines if line.second * 1000 <= deck.at_ms][-1] if deck.track == id else None
    rows = (
        Row(
            Note(timecode(line.second * 1000)),
            Text(line.text, 16, CORAL if line is spoken else INK, lines=3, flex=1),
            IconButton("flag_outline", MARK, Go(write_mark, id, line.second, -1), GREY, 19),
            gap=12,
            pad=(16, 13, 8, 13),
            on_tap=Do(play, id, line.second),
        )
        for line in lines
    )
    paper = "#fbf6ec"
    return Page(
        TitleBar(TRANSCRIPT, TextAction(MARKS, Go(marks)), bg=paper),
        List(Column(Text(track.name, 19, bold=True, lines=2), Note(track.album.name), gap=4, pad=16), *rows),
        bg=paper,
    )


def save_mark(ctx: Context, track: int, second: int, id: int) -> None:
    if old := ctx.state.get(Bookmark, id):
        ctx.state.update(old, note=ctx.get("note", old.note).strip())
    else:
        ctx.state.add(Bookmark(track=track, second=second, note=ctx.get("note", "").strip()))
    ctx.back()
    ctx.toast(Say("标记已保存", "Mark saved"))


@ximalaya.screen_with(layer=True, focus="note")
def write_mark(view: View, track: int, second: int, id: int) -> Widget:
    """An `id` of -1 makes a new mark."""
    old = view.state.get(Bookmark, id)
    field = TextArea(view, "note", Say("写点笔记（选填）", "Add a note (optional)"), old.note if old else "", 60)
    return Sheet(
        join(MARK, timecode(second * 1000), by=" "),
        Column(Note(archive(view).track(track).name), field, gap=8, pad=(16, 0, 16, 8)),
        footer=ActionBar(Button(SAVE, Do(save_mark, track, second, id), flex=1)),
    )


def delete_mark(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Bookmark, id=id))
    ctx.toast(Say("标记已删除", "Mark deleted"))


@ximalaya.screen
def marks(view: View) -> Widget:
    def card(mark: Bookmark) -> Widget:
        track = archive(view).track(mark.track)
        source = Row(AlbumArt(track.album, 38), Column(Text(track.name, 13.5), Note(track.album.name), flex=1), gap=9)
        foot = Row(
            Button(timecode(mark.second * 1000), Do(play, mark.track, mark.second), "outline", h=24),
            Text(mark.note, 14.5, lines=3, flex=1),
            IconButton(
                "pencil_outline",
                Say("编辑笔记", "Edit note"),
                Go(write_mark, mark.track, mark.second, mark.id),
                GREY,
                18,
            ),
            IconButton("trash_can_outline", DELETE, Do(delete_mark, mark.id), GREY, 18),
            gap=6,
        )
        return Card(source, foot, gap=4)

    rows = view.state.all(Bookmark)[::-1]
    return Page(TitleBar(MARKS), List(Lazy(rows, card) if rows else NOTHING))
