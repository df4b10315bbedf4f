"""Lists of songs: playlists, charts, albums and artists, and what can be done with one song."""

from collections.abc import Sequence

from phoneworld.apps.neteasemusic.app import content, neteasemusic
from phoneworld.apps.neteasemusic.content import CHARTS, MIXES, Song, album_songs, albums_of, artist_of, available
from phoneworld.apps.neteasemusic.queueing import play_next, start
from phoneworld.apps.neteasemusic.records import NOTHING, comments, followed, likes, saved_albums, saved_mixes
from phoneworld.apps.neteasemusic.screens import library, listening
from phoneworld.features import Marks
from phoneworld.features.creators import fans_of
from phoneworld.formats import counted, short_date
from phoneworld.kit import (
    TINTS,
    ActionBar,
    Button,
    Cover,
    Empty,
    IconButton,
    MenuRow,
    Note,
    Page,
    Sheet,
    Tabs,
    TitleBar,
    timecode,
)
from phoneworld.kit.colors import ACCENT_INK, FAINT, GREY, INK, LINE, PAPER, SLATE, WHITE, mix
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Share, Swap, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

NO_RIGHTS = Say("暂无版权", "Unavailable")
NO_SONGS = Say("这里还没有歌曲", "No songs here")
SHARE = Say("分享", "Share")


def byline(view: View | World, song: Song) -> Say:
    credit = join(content(view).artists[song.artist].name, content(view).albums[song.album].name, by=" - ")
    return join("" if available(song.id) else NO_RIGHTS, "" if song.cover_of is None else Say("翻唱", "Cover"), credit)


def play(ctx: Context, song: int, among: tuple[int, ...]) -> None:
    if not available(song):
        ctx.toast(byline(ctx, content(ctx).songs[song]))
        return
    start(ctx, song, queue=tuple(filter(available, among)))
    ctx.go(listening.player)


def play_all(ctx: Context, songs: tuple[int, ...]) -> None:
    play(ctx, next(filter(available, songs), songs[0]), songs)


def Art(view: View, album_id: int, size: float) -> Widget:
    return Cover(content(view).albums[album_id].picture, album_id, size, size)


def SongRow(view: View, songs: tuple[int, ...], at: int, playlist: int = NOTHING, numbered: bool = True) -> Widget:
    """The song at the place `at`. A tap plays it, with all of `songs` as the queue."""
    song = content(view).songs[songs[at]]
    lead = (
        Row(Text(str(at + 1), 14, ACCENT_INK if at < 3 else GREY), w=26, justify="center")
        if numbered
        else Art(view, song.album, 44)
    )
    heart = Icon("heart", 12, ACCENT_INK) if likes.has(view, song.id) else None
    words = Column(
        Text(song.title, 15, INK if available(song.id) else FAINT),
        Row(heart, Note(byline(view, song)), gap=3),
        flex=1,
    )
    more = IconButton(
        "dots_vertical",
        say("{it}的更多操作", "More for {it}", it=song.title),
        Go(song_menu, song.id, playlist),
        GREY,
        19,
    )
    return Row(
        lead,
        words,
        Note(timecode(song.length_ms)),
        more,
        h=56,
        gap=8,
        pad=(12, 0, 4, 0),
        on_tap=Do(play, song.id, songs),
        label=song.title,
    )


def Songs(view: View, songs: tuple[int, ...], playlist: int = NOTHING, numbered: bool = True) -> Lazy | Widget:
    if not songs:
        return Empty(NO_SONGS, "🎵")
    return Lazy(range(len(songs)), lambda at: SongRow(view, songs, at, playlist, numbered))


def ListRow(face: Widget, name: Words, note: Words, on_tap: Handler) -> Widget:
    return Row(face, Column(Text(name, 15), Note(note), flex=1, gap=2), gap=10, pad=(14, 6), on_tap=on_tap, label=name)


def song_count(songs: Sequence[int]) -> Say:
    return Say(f"{len(songs)}首", counted(len(songs), "song"))


def Collection(
    view: View,
    name: Words,
    picture: str,
    shade: int,
    note: Words,
    songs: tuple[int, ...],
    *actions: Widget,
    playlist: int = NOTHING,
) -> Widget:
    """A whole screen. Declare it `dark`."""
    tint = mix(TINTS[shade % len(TINTS)], INK, 0.45)
    words = Column(Text(name, 18, WHITE, True, 2), Text(note, 12, LINE, lines=3), flex=1, gap=8)
    header = Column(
        Row(Cover(picture, shade, 104, 104, 10), words, gap=14),
        Row(*actions, gap=8),
        gap=12,
        pad=(16, 2, 16, 14),
        bg=tint,
    )
    everything = Row(
        Icon("play_circle", 26, ACCENT_INK),
        Text(Say("播放全部", "Play all"), 15, bold=True),
        Note(song_count(songs)),
        h=46,
        gap=8,
        pad=(12, 0),
        on_tap=Do(play_all, songs),
    )
    rows = List(header, everything if songs else None, Songs(view, songs, playlist))
    return Page(TitleBar("", bg=tint, ink=WHITE), rows, listening.MiniPlayer(view), bg=WHITE)


def Pill(words: Words, on_tap: Handler, hot: bool = False) -> Widget:
    return Button(words, on_tap, "solid" if hot else "quiet", h=32, flex=1)


def SavePill(view: View, marks: Marks, id: int) -> Widget:
    saved = marks.has(view, id)
    return Pill(Say("已收藏", "Saved") if saved else Say("收藏", "Save"), Do(marks.toggle, id), not saved)


@neteasemusic.screen_with(dark=True)
def mix_page(view: View, id: int) -> Widget:
    (picture, name), note = MIXES[id], Say("云村编辑精选", "Picked by our editors")
    return Collection(
        view,
        name,
        picture,
        id,
        note,
        content(view).mixes[id],
        Pill(SHARE, Share(name, Go(mix_page, id))),
        SavePill(view, saved_mixes, id),
    )


@neteasemusic.screen_with(dark=True)
def chart(view: View, id: int) -> Widget:
    (picture, name), note = CHARTS[id], say("{day}更新", "Updated {day}", day=short_date(view.now))
    return Collection(
        view, name, picture, id * 3, note, content(view).charts[id], Pill(SHARE, Share(name, Go(chart, id)))
    )


@neteasemusic.screen_with(dark=True)
def album(view: View, id: int) -> Widget:
    record, who = content(view).albums[id], content(view).artists[artist_of(id)]
    note = join(who.name, say("发行时间：{day}", "Released {day}", day=record.released.isoformat()), by="\n")
    actions = (
        Pill(Say("歌手", "Artist"), Go(artist, who.id)),
        Pill(SHARE, Share(record.name, Go(album, id))),
        SavePill(view, saved_albums, id),
    )
    return Collection(view, record.name, record.picture, id, note, album_songs(id), *actions)


def AlbumRow(view: View, id: int) -> Widget:
    record = content(view).albums[id]
    return ListRow(
        Art(view, id, 50),
        record.name,
        join(Say("专辑", "Album"), content(view).artists[artist_of(id)].name, str(record.released.year)),
        Go(album, id),
    )


@neteasemusic.screen
def artist(view: View, id: int) -> Widget:
    who, albums, tab = content(view).artists[id], albums_of(id), view.get("tab", "songs")
    fans = Note(say("{n}粉丝", "{n} followers", n=fans_of(view, followed, who)))
    card = Column(Text(who.name, 20, bold=True), fans, followed.FollowButton(view, id), gap=5, pad=10, align="center")
    tabs = Tabs("tab", (("songs", Say("歌曲", "Songs")), ("albums", Say("专辑", "Albums"))), tab)
    rows = [Songs(view, album_songs(*albums))] if tab == "songs" else [AlbumRow(view, one) for one in albums]
    share = IconButton("share_variant_outline", SHARE, Share(who.name, Go(artist, id)))
    return Page(
        TitleBar(Say("歌手", "Artist"), share),
        List(Cover(who.avatar, id, None, 130, 0), card, tabs, *rows),
        listening.MiniPlayer(view),
        bg=WHITE,
    )


@neteasemusic.screen
def song_page(view: View, id: int) -> Widget:
    song = content(view).songs[id]
    rows = List(Songs(view, (id,), numbered=False), Row(h=6, bg=PAPER), comments.Thread(view, id))
    share = IconButton("share_variant_outline", SHARE, Share(song.title, Go(song_page, id)))
    return Page(
        TitleBar(Say("评论", "Comments"), share),
        rows,
        ActionBar(comments.Pill(id)),
        bg=WHITE,
    )


@neteasemusic.layer
def song_menu(view: View, id: int, playlist: int) -> Widget:
    def row(icon: str, name: Words, on_tap: Handler, value: Words = "") -> Widget:
        return MenuRow(name, on_tap, value, Icon(icon, 21, SLATE))

    song, liked = content(view).songs[id], likes.has(view, id)
    rows = Column(
        row("playlist_play", Say("下一首播放", "Play next"), Do(play_next, id)) if available(id) else None,
        row(
            "heart" if liked else "heart_outline",
            Say("取消喜欢", "Unlike") if liked else Say("喜欢", "Like"),
            Do(likes.toggle, id),
        ),
        row("folder_plus_outline", library.ADD_TO_PLAYLIST, Swap(library.choose_playlist, id)),
        row("comment_text_outline", Say("评论", "Comments"), Swap(song_page, id)),
        row("share_variant_outline", SHARE, Share(song.title, Go(song_page, id))),
        row(
            "account_music_outline",
            Say("歌手", "Artist"),
            Swap(artist, song.artist),
            content(view).artists[song.artist].name,
        ),
        row("album", Say("专辑", "Album"), Swap(album, song.album), content(view).albums[song.album].name),
        None
        if playlist == NOTHING
        else row(
            "trash_can_outline", Say("从歌单删除", "Remove from playlist"), Do(library.remove_track, playlist, id)
        ),
        pad=(16, 0),
    )
    return Sheet(song.title, rows)
