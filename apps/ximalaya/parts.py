"""Widgets that several of Ximalaya's screens share."""

from phoneworld.apps.ximalaya.app import CORAL, GOLD, archive, ximalaya
from phoneworld.apps.ximalaya.content import Album, Host, Track
from phoneworld.apps.ximalaya.playing import current, play
from phoneworld.apps.ximalaya.records import Place, follows, heard_ms, is_locked, subscribed
from phoneworld.features import Catalogue, MainTabs, Tab
from phoneworld.formats import large_count, money
from phoneworld.kit import Avatar, BottomTabs, Button, Empty, Note, Picture, PlainTab, Tag, timecode
from phoneworld.kit.colors import FAINT, GREY, INK, LINE, SLATE, WHITE, mix
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Handler, View
from phoneworld.ui import Column, Icon, Row, Text, Widget

NOTHING = Empty(Say("这里还没有内容", "Nothing here yet"), "🎧")
_SHADES = ("#6b2c1e", "#2f4358", "#55503a", "#4b3558", "#24514b", "#7a3b3b", "#3c3f63")

main_tabs = MainTabs(
    ximalaya,
    Tab("ear_hearing", Say("首页", "Home"), "home"),
    Tab("headphones", Say("快听", "Clips"), "clips"),
    Tab("crown_outline", Say("会员", "VIP"), "vip"),
    Tab("account_outline", Say("我的", "Me"), "me"),
)


def shade(album: Album) -> str:
    return _SHADES[album.id % len(_SHADES)]


def episodes(count: int) -> Say:
    return say("{n}集", "{n} track" if count == 1 else "{n} tracks", n=count)


def spell(ms: int) -> Say:
    return say("{n}分钟", "{n} min", n=ms // 60_000)


def facts(album: Album) -> Say:
    state = Say("完结", "Complete") if album.finished else Say("连载", "Ongoing")
    return join(state, episodes(album.track_count), say("{n}播放", "{n} plays", n=large_count(album.plays)))


def AlbumArt(album: Album, side: float, radius: float = 6) -> Widget:
    return Picture(
        album.picture,
        mix(shade(album), WHITE, 0.45),
        side,
        side,
        radius,
        key=album.id,
        banner=album.work if side > 60 else "",
    )


def AlbumRow(view: View, album: Album, lead: Widget | None = None, side: float = 72) -> Widget:
    access = {"vip": "VIP", "paid": Say("付费", "Paid")}.get(album.access)
    rating = Text(say("{n}分", "★ {n}", n=f"{album.score / 1000:.1f}"), 11.5, GOLD)
    byline = Row(
        Tag(access, GOLD, "wash") if access else None, rating, Text(album.host.name, 11.5, GREY, flex=1), gap=6
    )
    words = Column(Text(album.name, 14.5, lines=2), byline, Text(facts(album), 11, GREY, lines=2), flex=1, gap=4)
    return Row(lead, AlbumArt(album, side), words, gap=11, pad=(14, 8), bg=WHITE, on_tap=catalogue.open(album))


catalogue: Catalogue[Album] = Catalogue(ximalaya, lambda world: archive(world).albums, row=AlbumRow, page="album")


def SubscribeButton(view: View, album: Album, h: float = 34) -> Widget:
    on = subscribed.has(view, album.id)
    words = Say("已订阅", "Subscribed") if on else Say("+ 订阅", "+ Subscribe")
    return Button(words, Do(subscribed.toggle, album.id), "quiet" if on else "outline", h=h)


def TrackRow(view: View, track: Track, on_tap: Handler, trail: Widget | None = None) -> Widget:
    """A line of an album's list, with the share of it that has been heard."""
    album, share, place = track.album, heard_ms(view, track) * 100 // track.ms, view.state.get(Place, track.album.id)
    heard = Say("已播完", "Finished") if share == 100 else say("已播{n}%", "{n}% played", n=share)
    last = place is not None and place.track == track.id
    notes = Row(
        Tag("VIP" if album.access == "vip" else money(album.cents), GOLD, "wash") if is_locked(view, track) else None,
        Tag(Say("新", "New"), CORAL, "wash") if track.number > album.track_count - album.fresh else None,
        Icon("clock_outline", 12, FAINT),
        Note(timecode(track.ms)),
        Tag(Say("上次听到", "Last played"), CORAL)
        if last
        else Note(say("{n}播放", "{n} plays", n=large_count(track.plays))),
        Note(heard, color=GOLD) if share else None,
        gap=5,
    )
    words = Column(Text(track.name, 14.5, CORAL if last else GREY if share == 100 else INK), notes, flex=1, gap=5)
    return Column(Row(words, trail, h=56, gap=4), Row(h=1, bg=LINE), pad=(16, 0, 10, 0), bg=WHITE, on_tap=on_tap)


def SoundRow(track: Track, trail: Widget | None = None) -> Widget:
    """A track away from its album."""
    words = Column(
        Text(track.name, 14.5, lines=2),
        Note(track.album.name),
        Note(join(track.album.host.name, spell(track.ms))),
        flex=1,
        gap=2,
    )
    ring = Row(Icon("play", 18, SLATE), w=30, h=30, radius=15, bg=WHITE, border=FAINT, justify="center")
    return Row(AlbumArt(track.album, 56), words, trail or ring, gap=11, pad=(14, 7), on_tap=Do(play, track.id))


def HostRow(view: View, host: Host) -> Widget:
    words = Column(Text(host.name, 15), Note(say("{n}粉丝", "{n} followers", n=large_count(host.fans))), flex=1, gap=3)
    return Row(
        Avatar(host.face, 46, of=host.name),
        words,
        follows.FollowButton(view, host.id),
        gap=11,
        pad=(14, 9),
        bg=WHITE,
        on_tap=Go(ximalaya.screens["host"], host.id),
    )


def PlayDisc(view: View) -> Widget:
    """The round cover that opens the player."""
    deck, track = current(view)
    face = Row(
        Icon("equalizer" if deck.playing else "play", 24, WHITE),
        w=42,
        h=42,
        radius=21,
        bg=shade(track.album),
        justify="center",
    )
    return Row(
        face,
        w=48,
        h=48,
        radius=24,
        bg=CORAL,
        justify="center",
        on_tap=Go(ximalaya.screens["player"]),
        label=Say("播放器", "Player"),
    )


def BottomBar(view: View) -> Widget:
    tabs = [
        PlainTab(tab.icon, tab.name, main_tabs.open(tab.screen), tab.screen == view.entry.screen.name)
        for tab in main_tabs.tabs
    ]
    return BottomTabs(*tabs[:2], Row(PlayDisc(view), flex=1, justify="center"), *tabs[2:])
