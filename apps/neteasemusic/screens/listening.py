"""The player, its lyrics, queue and sleep timer, and the bar that stands for it on other screens."""

from phoneworld.apps.neteasemusic.app import content, neteasemusic
from phoneworld.apps.neteasemusic.content import LYRIC_LINES, Song
from phoneworld.apps.neteasemusic.queueing import (
    deck_now,
    dequeue,
    next_mode,
    seek,
    set_playing,
    set_timer,
    skip,
    start,
)
from phoneworld.apps.neteasemusic.records import MODES, NOTHING, Deck, SleepTimer, likes
from phoneworld.apps.neteasemusic.screens import lists
from phoneworld.kit import (
    DIVIDER,
    BackButton,
    Chip,
    ChoiceRow,
    Cover,
    IconButton,
    Note,
    Page,
    SeekBar,
    Sheet,
    TopBar,
    selected,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREY, INK, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Share, Swap, View
from phoneworld.ui import At, Column, Icon, Lazy, Lines, List, Row, Stack, Text, Tile, Widget

NIGHT = "#33303a"
DIM = "#a9a6b0"
TIMER, QUEUE = Say("定时关闭", "Sleep timer"), Say("播放列表", "Queue")
TIMER_MINUTES = (0, 10, 20, 30, 45, 60, 90)


def PlayButton(deck: Deck, color: str, size: float) -> Widget:
    icon, name = (
        ("pause_circle_outline", Say("暂停", "Pause")) if deck.playing else ("play_circle_outline", Say("播放", "Play"))
    )
    return IconButton(icon, name, Do(set_playing, not deck.playing), color, size)


def Disc(view: View, song: Song, size: float) -> Widget:
    label = round(size * 0.66)
    cover = Cover(content(view).albums[song.album].picture, song.album, label, label, label / 2)
    return Row(cover, w=size, h=size, bg="#131315", border="#4a4852", radius=size / 2, justify="center")


def MiniPlayer(view: View) -> Widget:
    deck = deck_now(view.world)
    song = content(view).songs[deck.song]
    words = Text(join(song.title, content(view).artists[song.artist].name, by=" - "), 13, flex=1)
    queue_button = IconButton("playlist_music", QUEUE, Go(queue), INK, 24)
    bar = Row(
        Disc(view, song, 38),
        words,
        PlayButton(deck, INK, 28),
        queue_button,
        gap=6,
        pad=(12, 3, 6, 3),
        on_tap=Go(player),
        label=Say("正在播放", "Now playing"),
    )
    return Column(DIVIDER, bar, bg=WHITE)


def _stage(view: View, deck: Deck, middle: Widget, other: Widget) -> Widget:
    song = content(view).songs[deck.song]
    artist = content(view).artists[song.artist]
    name = Row(Text(artist.name, 12, DIM), Icon("chevron_right", 14, DIM), on_tap=Go(lists.artist, artist.id))
    share = IconButton(
        "share_variant_outline", Say("分享", "Share"), Share(song.title, Go(lists.song_page, song.id)), WHITE
    )
    bar = TopBar(
        BackButton(WHITE), Column(Text(song.title, 16, WHITE, True), name, flex=1, align="center"), share, bg=NIGHT
    )
    actions = Row(
        likes.Icon(view, song.id, "heart", Say("喜欢", "Like"), ACCENT, WHITE, size=25),
        other,
        IconButton("comment_text_outline", Say("评论", "Comments"), Go(lists.song_page, song.id), WHITE, 23),
        IconButton("timer_outline", TIMER, Go(sleep_timer), WHITE, 24),
        IconButton("dots_vertical", Say("更多", "More"), Go(lists.song_menu, song.id, NOTHING), WHITE, 24),
        pad=(24, 4),
        justify="between",
    )
    mode, icon = MODES[deck.mode]
    controls = Row(
        IconButton(icon, mode, Do(next_mode), WHITE, 25),
        IconButton("skip_previous", Say("上一首", "Previous"), Do(skip, -1), WHITE, 32),
        PlayButton(deck, WHITE, 60),
        IconButton("skip_next", Say("下一首", "Next"), Do(skip, 1), WHITE, 32),
        IconButton("playlist_music", QUEUE, Go(queue), WHITE, 25),
        pad=(20, 0),
        justify="between",
    )
    foot = Column(controls, Text(mode, 11, DIM, align="center"), pad=(0, 0, 0, 10))
    return Page(bar, middle, actions, SeekBar(deck.at_ms, song.length_ms, seek, 260, "#fefefe"), foot, bg=NIGHT)


def _line_at(song: Song, deck: Deck) -> int:
    return deck.at_ms * LYRIC_LINES // song.length_ms


@neteasemusic.screen_with(dark=True, ticks=True)
def player(view: View) -> Widget:
    deck, words = deck_now(view.world), Say("歌词", "Lyrics")
    song = content(view).songs[deck.song]
    arm = Lines((((6, 6), (30, 52), (58, 70) if deck.playing else (76, 44)),), 84, 78, "#d8d8dc", 5)
    record = Stack(Column(Disc(view, song, 268), pad=(0, 44, 0, 0)), At(arm, 0.5, 0, 36))
    line = Text(content(view).lyrics(song)[_line_at(song, deck)], 14, DIM)
    middle = Column(
        Tile(record, NIGHT), line, flex=1, gap=24, align="center", justify="center", on_tap=Swap(lyrics), label=words
    )
    return _stage(view, deck, middle, IconButton("text", words, Swap(lyrics), WHITE, 24))


@neteasemusic.screen_with(dark=True, ticks=True)
def lyrics(view: View) -> Widget:
    deck = deck_now(view.world)
    song = content(view).songs[deck.song]

    def line(at: int, words: Say) -> Widget:
        on = at == _line_at(song, deck)
        text = Text(words, 16 if on else 14.5, WHITE if on else DIM, on)
        return Row(
            text, h=42, justify="center", on_tap=Do(seek, song.length_ms * at // LYRIC_LINES), flags=selected(on)
        )

    credit = Row(Text(say("作词：{who}", "Lyrics by {who}", who=song.lyricist), 13, DIM), h=60, justify="center")
    rows = List(credit, *(line(*pair) for pair in enumerate(content(view).lyrics(song))), key=f"lyrics:{song.id}")
    return _stage(view, deck, rows, IconButton("album", Say("唱片", "Record"), Swap(player), WHITE, 24))


@neteasemusic.screen_with(layer=True, ticks=True)
def queue(view: View) -> Widget:
    deck = deck_now(view.world)

    def row(id: int) -> Widget:
        song, on = content(view).songs[id], id == deck.song
        words = Row(
            Text(song.title, 14.5, ACCENT_INK if on else INK),
            Note(content(view).artists[song.artist].name),
            flex=1,
            gap=6,
        )
        remove = IconButton("close", say("移除{it}", "Remove {it}", it=song.title), Do(dequeue, id), GREY, 17)
        return Row(words, remove, h=44, pad=(16, 0, 10, 0), on_tap=Do(start, id), flags=selected(on))

    mode = Row(Chip(MODES[deck.mode][0], Do(next_mode), radius=15), pad=(16, 2))
    return Sheet(say("当前播放({n})", "Queue ({n})", n=len(deck.queue)), mode, Lazy(deck.queue, row), h=460)


@neteasemusic.screen_with(layer=True, ticks=True)
def sleep_timer(view: View) -> Widget:
    timer = view.state.row(SleepTimer)
    running = timer.minutes if timer.ends_ms > view.world.elapsed_ms else 0
    rows = (
        ChoiceRow(
            say("{n}分钟后", "In {n} minutes", n=n) if n else Say("不开启", "Off"), n == running, Do(set_timer, n)
        )
        for n in TIMER_MINUTES
    )
    return Sheet(TIMER, *rows)
