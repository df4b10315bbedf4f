"""The first page, charts, editors' playlists, artists and search."""

from phoneworld.apps.neteasemusic.app import SCARLET, content, neteasemusic
from phoneworld.apps.neteasemusic.content import ARTIST_COUNT, CHARTS, MIXES, Song, available
from phoneworld.apps.neteasemusic.records import followed
from phoneworld.apps.neteasemusic.screens import library, listening, lists
from phoneworld.features import Catalogue, ItemSearch, MainTabs, Tab
from phoneworld.features.creators import CreatorRow
from phoneworld.formats import long_date
from phoneworld.kit import (
    Advert,
    BackButton,
    Card,
    Cover,
    Empty,
    Glyph,
    Grid,
    Heading,
    IconButton,
    LazyGrid,
    Link,
    Note,
    Page,
    SearchPill,
    Shortcut,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import GREY, INK, PAPER, WHITE
from phoneworld.language import Say, join, matches
from phoneworld.phone import Go, Swap, View, World
from phoneworld.ui import Column, Gradient, Lazy, List, Row, Text, Widget

DAILY, TOP_CHARTS = Say("每日推荐", "Daily mix"), Say("排行榜", "Charts")
PLAYLISTS, ARTISTS = Say("歌单", "Playlists"), Say("歌手", "Artists")


def matching_songs(world: World, query: str) -> list[Song]:
    music = content(world)
    return [s for s in music.songs if matches(query, s.title, music.artists[s.artist].name, music.albums[s.album].name)]


catalogue: Catalogue[Song] = Catalogue(
    neteasemusic,
    lambda world: content(world).songs,
    row=lambda view, song: lists.SongRow(view, (song.id,), 0, numbered=False),
    page="song_page",
    name=lambda song: song.title,
)
catalogue.promotable = lambda song: available(song.id)
search = ItemSearch(
    catalogue,
    hint=Say("歌曲、歌手、专辑或歌单", "Songs, artists, albums"),
    find=matching_songs,
    ideas=lambda view: [content(view).songs[id].title for id in content(view).charts[2][:8]],
    # A cover has its original's title, which is suggested once.
    suggest=lambda view, typed: list(dict.fromkeys(song.title for song in matching_songs(view.world, typed)))[:8],
)
main_tabs = MainTabs(
    neteasemusic,
    Tab("compass", Say("发现", "Discover"), "home"),
    Tab("trophy", TOP_CHARTS, "charts"),
    Tab("music_note", Say("我的", "Library"), "me"),
    unwind=False,
)


def PlayerAndTabs(view: View) -> Widget:
    return Column(listening.MiniPlayer(view), main_tabs.Bar(view))


def MixCard(id: int) -> Widget:
    picture, name = MIXES[id]
    return Column(
        Cover(picture, id, None, 104, 8), Text(name, 12), flex=1, gap=4, on_tap=Go(lists.mix_page, id), label=name
    )


def mix_order(view: View) -> list[int]:
    return view.world.random("mix order").sample(range(len(MIXES)), len(MIXES))


@neteasemusic.screen
def home(view: View) -> Widget:
    music, more = content(view), Say("更多", "More")
    fresh = music.songs[music.daily[-1]]
    pill = SearchPill(fresh.title, search.open(), bg=PAPER, ink=GREY, button=False)
    bar = TopBar(
        IconButton("timer_outline", listening.TIMER, Go(listening.sleep_timer)),
        pill,
        IconButton("history", library.RECENT, Go(library.recent)),
    )
    words = Column(
        Text(Say("新碟首发", "New release"), 12, WHITE),
        Text(music.albums[fresh.album].name, 22, WHITE, True),
        Text(music.artists[fresh.artist].name, 13, WHITE),
        flex=1,
    )
    banner = Row(
        words,
        listening.Disc(view, fresh, 92),
        h=116,
        pad=(18, 0),
        margin=(14, 4),
        bg=Gradient("#d8434e", "#7a3f8f", True),
        radius=12,
        on_tap=Go(lists.album, fresh.album),
    )
    entries = (
        ("calendar_today", DAILY, Go(daily)),
        ("playlist_music", PLAYLISTS, Go(mixes)),
        ("poll", TOP_CHARTS, main_tabs.open("charts")),
        ("account_music", ARTISTS, Go(artists)),
        ("heart", Say("我喜欢", "Liked"), Go(library.liked)),
    )
    shortcuts = Row(
        *(Shortcut(Glyph(icon, SCARLET, 40, 20), name, go) for icon, name, go in view.world.shuffled(entries, "music")),
        pad=4,
    )
    picks = Column(
        Heading(Say("推荐歌单", "Playlists for you"), Link(more, Go(mixes))),
        Grid([*map(MixCard, mix_order(view)[:3])], 3, 8),
        Heading(Say("为你推荐", "Songs for you"), Link(more, Go(daily))),
        gap=8,
        pad=(14, 0),
    )
    return Page(
        bar,
        List(banner, shortcuts, picks, lists.Songs(view, music.daily[:6], numbered=False)),
        PlayerAndTabs(view),
        bg=WHITE,
    )


@neteasemusic.screen_with(dark=True)
def daily(view: View) -> Widget:
    return lists.Collection(view, DAILY, "📅", 9, long_date(view.now), content(view).daily)


@neteasemusic.screen
def charts(view: View) -> Widget:
    def card(id: int) -> Widget:
        music, (picture, name) = content(view), CHARTS[id]
        top = (music.songs[song] for song in music.charts[id][:3])
        lines = (
            Text(join(f"{n}. ", song.title, " - ", music.artists[song.artist].name, by=""), 12.5)
            for n, song in enumerate(top, 1)
        )
        return Card(
            Heading(name, Note(Say("每天更新", "Daily"))),
            Row(Cover(picture, id * 3, 72, 72), Column(*lines, flex=1, gap=4), gap=12),
            on_tap=Go(lists.chart, id),
        )

    return Page(TitleBar(TOP_CHARTS, back=False), List(*map(card, range(len(CHARTS)))), PlayerAndTabs(view))


@neteasemusic.screen
def mixes(view: View) -> Widget:
    return Page(
        TitleBar(Say("歌单广场", "All playlists")),
        List(LazyGrid(mix_order(view), MixCard, 3, 12)),
        listening.MiniPlayer(view),
        bg=WHITE,
    )


def ArtistRow(view: View, id: int) -> Widget:
    return CreatorRow(view, followed, content(view).artists[id], Go(lists.artist, id))


def MixRow(view: View, id: int) -> Widget:
    return lists.ListRow(
        Cover(MIXES[id][0], id, 50, 50), MIXES[id][1], lists.song_count(content(view).mixes[id]), Go(lists.mix_page, id)
    )


@neteasemusic.screen
def artists(view: View) -> Widget:
    return Page(
        TitleBar(ARTISTS),
        List(Lazy(range(ARTIST_COUNT), lambda id: ArtistRow(view, id))),
        listening.MiniPlayer(view),
        bg=WHITE,
    )


@neteasemusic.screen
def results(view: View, query: str) -> Widget:
    music, songs = content(view), tuple(song.id for song in search.find(view, query))

    def row(song: Song) -> Widget:
        """A tap on a result queues all the results."""
        queue = songs if song.id in songs else (song.id,)
        return lists.SongRow(view, queue, queue.index(song.id), numbered=False)

    others = [
        *(ArtistRow(view, who.id) for who in music.artists if matches(query, who.name)),
        *(lists.AlbumRow(view, id) for id, album in enumerate(music.albums) if matches(query, album.name)),
        *(MixRow(view, id) for id, (_, name) in enumerate(MIXES) if matches(query, name)),
    ]
    bar = TopBar(BackButton(), SearchPill(query, Go(search.page, query), bg=PAPER, ink=INK, button=False))
    rows = search.Rows(view, query, row=row, empty=Empty(lists.NO_SONGS, "🎵")) if songs or not others else []
    return search.Float(view, Page(bar, List(*others, *rows), listening.MiniPlayer(view), bg=WHITE), above=80)


@neteasemusic.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "🎧",
        Say("今日推荐已更新", "Your daily mix is ready"),
        Say("十二首为你挑选的歌", "Twelve songs picked for you"),
        SCARLET,
        Swap(daily),
    )
