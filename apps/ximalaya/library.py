"""The owner's own pages: subscriptions, history, downloads, listening time and settings."""

from collections.abc import Sequence
from datetime import timedelta

from phoneworld.apps.ximalaya.alarms import alarm_list
from phoneworld.apps.ximalaya.app import CORAL, GOLD, archive, ximalaya
from phoneworld.apps.ximalaya.content import Album, Track
from phoneworld.apps.ximalaya.listening import marks, speed, speed_name
from phoneworld.apps.ximalaya.parts import (
    NOTHING,
    AlbumArt,
    AlbumRow,
    BottomBar,
    HostRow,
    SoundRow,
    TrackRow,
    catalogue,
    episodes,
    facts,
    spell,
)
from phoneworld.apps.ximalaya.playing import play, settle
from phoneworld.apps.ximalaya.records import (
    SWITCHES,
    Day,
    Membership,
    Place,
    Purchase,
    Subscription,
    downloads,
    follows,
    heard_ms,
    likes,
    next_up,
    options,
    played,
    subscribed,
    updates,
)
from phoneworld.formats import WEEKDAYS, long_date
from phoneworld.kit import (
    STATUS_BAR,
    Avatar,
    BarChart,
    Card,
    Chip,
    Fact,
    Group,
    Heading,
    IconButton,
    IconMenu,
    MenuRow,
    Note,
    Page,
    Sheet,
    Tabs,
    Tag,
    TextAction,
    TitleBar,
)
from phoneworld.kit.colors import FAINT, GREY, PAPER, SLATE, WHITE
from phoneworld.kit.material import DELETE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

DOWNLOADS, HISTORY, BOUGHT, LIKED = (
    Say("下载", "Downloads"),
    Say("历史", "History"),
    Say("已购", "Bought"),
    Say("喜欢", "Liked"),
)
FOLLOWING, TIME, SETTINGS = Say("关注", "Following"), Say("收听时长", "Listening time"), Say("设置", "Settings")


def _Shelved(album: Album, note: Words, on_tap: Handler, *tags: Widget | None, trail: Widget | None = None) -> Widget:
    words = Column(Text(album.name, 14.5, lines=2), Note(note), Row(*tags, gap=6), flex=1, gap=3)
    return Row(AlbumArt(album, 62), words, trail, gap=11, pad=(14, 7, 6, 7), bg=WHITE, on_tap=on_tap)


def minutes_on(view: View, day: int) -> int:
    row = view.state.get(Day, day)
    return row.ms // 60_000 if row else 0


@ximalaya.screen_with(on_open=settle)
def me(view: View) -> Widget:
    def row(own: Subscription) -> Widget:
        album = catalogue.get(view, own.id)
        new = updates(view, album)
        return _Shelved(
            album,
            facts(album),
            catalogue.open(album),
            Tag(Say("置顶", "Pinned"), GOLD, "wash") if own.pinned else None,
            Tag(say("{n}集更新", "{n} new", n=new), CORAL, "wash") if new else None,
            Note(say("听到第{n}集", "Up to Ep. {n}", n=next_up(view, album).number))
            if view.state.get(Place, own.id)
            else None,
            trail=IconButton("dots_vertical", Say("更多", "More"), Go(subscription_menu, own.id), GREY, 20),
        )

    only = view.get("updated", False)
    mine = sorted(view.state.all(Subscription), key=lambda own: own.pinned)[::-1]
    shown = [own for own in mine if not only or updates(view, catalogue.get(view, own.id))]
    today = say("今日收听{n}分钟", "{n} min of listening today", n=minutes_on(view, view.now.toordinal()))
    name = Row(
        Text(view.world.owner.name, 19, bold=True),
        Tag("VIP", GOLD, "solid") if view.state.all(Membership) else None,
        gap=6,
    )
    head = Row(
        Avatar("🐱", 56, of=view.world.seed),
        Column(name, Note(today), flex=1, gap=3),
        gap=12,
        pad=(16, STATUS_BAR + 14, 16, 8),
    )
    menu = IconMenu(
        [
            ("tray_arrow_down", DOWNLOADS, Go(download_list)),
            ("history", HISTORY, Go(history)),
            ("shopping_outline", BOUGHT, Go(bought)),
            ("heart_outline", LIKED, Go(liked)),
            ("flag_outline", Say("标记", "Marks"), Go(marks)),
            ("alarm", Say("起床闹钟", "Alarm"), Go(alarm_list)),
            ("chart_bar", Say("收听时长", "Time"), Go(listening_time)),
            ("account_heart_outline", FOLLOWING, Go(following)),
            ("cog_outline", SETTINGS, Go(settings)),
        ],
        5,
    )
    title = Heading(
        say("我的订阅 {n}", "Subscriptions {n}", n=len(mine)),
        Chip(Say("有更新", "Updated"), Set("updated", not only), only, h=26),
    )
    return Page(
        head,
        List(Card(menu, pad=6), Column(title, pad=(14, 10), bg=WHITE), Lazy(shown, row) if shown else NOTHING),
        BottomBar(view),
    )


def pin(ctx: Context, id: int, on: bool) -> None:
    ctx.state.update(ctx.state.row(Subscription, id), pinned=on)
    ctx.back()


def unsubscribe(ctx: Context, id: int) -> None:
    subscribed.remove(ctx, id)
    ctx.back()


@ximalaya.layer
def subscription_menu(view: View, id: int) -> Widget:
    pinned = bool(view.state.find(Subscription, id=id, pinned=True))
    pinning = MenuRow(
        Say("取消置顶", "Unpin") if pinned else Say("置顶", "Pin to top"),
        Do(pin, id, not pinned),
        icon=Icon("pin_outline", 20),
    )
    return Sheet(
        catalogue.get(view, id).name,
        Column(
            pinning,
            MenuRow(Say("取消订阅", "Unsubscribe"), Do(unsubscribe, id), icon=Icon("close_circle_outline", 20)),
            pad=(16, 0, 16, 20),
        ),
    )


@ximalaya.screen_with(on_open=settle)
def history(view: View) -> Widget:
    def row(id: int) -> Widget:
        track = next_up(view, catalogue.get(view, id))
        share = Note(say("已播{n}%", "{n}% played", n=heard_ms(view, track) * 100 // track.ms), color=GOLD)
        resume = IconButton("play_circle_outline", Say("续播", "Resume"), Do(play, track.id), SLATE, 26)
        return _Shelved(track.album, track.name, catalogue.open(track.album), share, trail=resume)

    ids = played.subjects(view)
    return Page(
        TitleBar(HISTORY, TextAction(Say("清空", "Clear"), Do(played.clear)) if ids else None),
        List(Lazy(ids, row) if ids else NOTHING),
        bg=WHITE,
    )


def _saved(view: View) -> list[Track]:
    return [archive(view).track(id) for id in sorted(downloads.subjects(view))]


def _size(tracks: Sequence[Track]) -> Say:
    """At 64 kbit a second."""
    return join(episodes(len(tracks)), f"{sum(track.ms for track in tracks) * 8 / 1e6:.1f} MB")


@ximalaya.screen
def download_list(view: View) -> Widget:
    tracks = _saved(view)
    albums = dict.fromkeys(track.album for track in tracks)
    rows = [
        _Shelved(
            own,
            _size([it for it in tracks if it.album == own]),
            Go(downloaded, own.id),
            Note(own.host.name),
            trail=Icon("chevron_right", 20, FAINT),
        )
        for own in albums
    ]
    return Page(
        TitleBar(DOWNLOADS), Row(Note(_size(tracks)), pad=(14, 8), bg=PAPER), List(*rows or [NOTHING]), bg=WHITE
    )


@ximalaya.screen_with(on_open=settle)
def downloaded(view: View, id: int) -> Widget:
    def row(track: Track) -> Widget:
        return TrackRow(
            view,
            track,
            Do(play, track.id),
            IconButton("trash_can_outline", DELETE, Do(downloads.remove, track.id), GREY, 19),
        )

    tracks = [track for track in _saved(view) if track.album.id == id]
    return Page(
        TitleBar(DOWNLOADS),
        List(AlbumRow(view, catalogue.get(view, id)), Lazy(tracks, row) if tracks else NOTHING),
        bg=WHITE,
    )


def _Sounds(view: View, title: Words, ids: Sequence[int]) -> Widget:
    return Page(
        TitleBar(title), List(Lazy(ids, lambda id: SoundRow(archive(view).track(id))) if ids else NOTHING), bg=WHITE
    )


@ximalaya.screen
def bought(view: View) -> Widget:
    return _Sounds(view, BOUGHT, [row.id for row in view.state.all(Purchase)])


@ximalaya.screen
def liked(view: View) -> Widget:
    return _Sounds(view, LIKED, likes.subjects(view))


@ximalaya.screen
def following(view: View) -> Widget:
    hosts, ids = archive(view).hosts, follows.subjects(view)
    others = (HostRow(view, host) for host in hosts if host.id not in ids)
    return Page(
        TitleBar(FOLLOWING),
        List(
            *(HostRow(view, hosts[id]) for id in ids),
            Column(Heading(Say("推荐主播", "Suggested hosts")), pad=14),
            *others,
        ),
    )


@ximalaya.screen_with(on_open=settle)
def listening_time(view: View) -> Widget:
    back = view.get("week", 0)
    days = [view.now - timedelta(days=back * 7 + ago) for ago in range(7)]
    minutes = [minutes_on(view, day.toordinal()) for day in days]
    chart = BarChart(
        [(WEEKDAYS[day.weekday()], count, str(count)) for day, count in zip(days, minutes, strict=True)][::-1], CORAL
    )
    rows = (Fact(long_date(day), spell(count * 60_000)) for day, count in zip(days, minutes, strict=True))
    weeks = Tabs("week", [(0, Say("近7天", "Last 7 days")), (1, Say("再往前7天", "The 7 days before"))], back)
    return Page(
        TitleBar(TIME),
        weeks,
        List(
            Card(Note(Say("累计收听", "In all")), Text(spell(sum(minutes) * 60_000), 28, CORAL, True), chart),
            Card(*rows, gap=16, pad=16),
        ),
    )


@ximalaya.screen_with(on_open=settle)
def settings(view: View) -> Widget:
    pace = MenuRow(Say("倍速播放", "Playback speed"), Go(speed), speed_name(options.row(view).speed))
    return Page(TitleBar(SETTINGS), List(Group(*(options.Switch(view, field) for field in SWITCHES), pace)))
