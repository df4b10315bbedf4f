"""An album's page, choosing many of its tracks to download or buy, and its host."""

from phoneworld.apps.ximalaya.app import CORAL, GOLD, archive, ximalaya
from phoneworld.apps.ximalaya.content import CATEGORIES, FREE_TRACKS, Album, track_id
from phoneworld.apps.ximalaya.parts import (
    AlbumArt,
    AlbumRow,
    HostRow,
    SubscribeButton,
    TrackRow,
    catalogue,
    episodes,
    facts,
    shade,
)
from phoneworld.apps.ximalaya.playing import change, play, put, settle
from phoneworld.apps.ximalaya.records import Place, Purchase, comments, downloads, follows, is_locked, next_up
from phoneworld.features import Charge, PaymentStep
from phoneworld.formats import large_count, money
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Button,
    Dialog,
    Empty,
    Fact,
    Figure,
    Grid,
    Heading,
    IconButton,
    Note,
    Page,
    Price,
    Sheet,
    Tabs,
    TextAction,
    Tick,
    TitleBar,
    selected,
    toggle_choice,
)
from phoneworld.kit.colors import FAINT, GREY, INK, PAPER, SLATE, WHITE, mix
from phoneworld.kit.material import SHARE
from phoneworld.language import Say, Words, say
from phoneworld.phone import IGNORE, Context, Do, Go, Handler, Pick, Set, Share, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

RANGE, ALL = 20, -1
NO_DOWNLOADS = Say("因版权原因，本专辑不支持下载", "For copyright reasons, this album cannot be downloaded")
DOWNLOAD, BUY = Say("下载", "Download"), Say("购买", "Buy")


def range_numbers(album: Album, at: int) -> range:
    return (
        range(1, album.track_count + 1)
        if at == ALL
        else range(at * RANGE + 1, min((at + 1) * RANGE, album.track_count) + 1)
    )


def _range_name(album: Album, at: int) -> Words:
    numbers = range_numbers(album, at)
    return Say("全部", "All") if at == ALL else f"{numbers[0]}-{numbers[-1]}"


def listed(view: View, album: Album, first: int = ALL) -> list[int]:
    """The ids of the tracks in the chosen range and order."""
    ids = [track_id(album.id, number) for number in range_numbers(album, view.get("range", first))]
    return ids[::-1] if view.get("descending", False) else ids


def list_key(view: View) -> str:
    return f"tracks {view.get('range', ALL)} {view.get('descending', False)}"


def ListTools(view: View, album: Album, *more: Widget, first: int = ALL) -> Widget:
    at, down = view.get("range", first), view.get("descending", False)

    def tool(icon: str, words: Words, on_tap: Handler) -> Widget:
        return Row(Icon(icon, 17, SLATE), Text(words, 12.5, SLATE), h=40, gap=3, pad=(6, 0), on_tap=on_tap)

    order = Say("倒序", "Newest first") if down else Say("正序", "Oldest first")
    return Row(
        tool("view_grid_outline", say("选集 {it}", "Range: {it}", it=_range_name(album, at)), Go(ranges, album.id, at)),
        tool("sort_descending" if down else "sort_ascending", order, Set("descending", not down)),
        Spacer(),
        *more,
        pad=(10, 0),
        bg=WHITE,
    )


@ximalaya.layer
def ranges(view: View, id: int, chosen: int) -> Widget:
    own = catalogue.get(view, id)
    cells = [
        Row(
            Text(_range_name(own, at), 13, WHITE if at == chosen else INK),
            flex=1,
            h=38,
            radius=6,
            bg=CORAL if at == chosen else PAPER,
            justify="center",
            on_tap=Pick("range", at),
            flags=selected(at == chosen),
        )
        for at in range(ALL, (own.track_count - 1) // RANGE + 1)
    ]
    return Sheet(Say("选集", "Choose a range"), Column(Grid(cells, 4, 8), pad=(14, 4, 14, 24)))


def download(ctx: Context, ids: tuple[int, ...]) -> None:
    first = archive(ctx).track(ids[0])
    if not first.album.downloadable:
        ctx.go(batch, first.album.id, "download")
    elif is_locked(ctx, first):
        ctx.go(locked, first.id)
    else:
        downloads.add(ctx, *ids)
        ctx.set(picked=())
        ctx.toast(say("已下载{n}", "Downloaded {n}", n=episodes(len(ids))))


def DownloadIcon(view: View, id: int) -> Widget:
    if downloads.has(view, id):
        return Row(Icon("check_circle_outline", 19, GOLD), pad=8, label=Say("已下载", "Downloaded"))
    return IconButton("tray_arrow_down", DOWNLOAD, Do(download, (id,)), GREY, 19)


@ximalaya.screen_with(dark=True, on_open=settle)
def album(view: View, id: int) -> Widget:
    own, tab = catalogue.get(view, id), view.get("tab", "tracks")
    tint, pale, onward = shade(own), mix(shade(own), WHITE, 0.75), next_up(view, own)
    by = Row(
        Avatar(own.host.face, 20, of=own.host.name),
        Text(own.host.name, 13, WHITE),
        Icon("chevron_right", 16, pale),
        gap=5,
        on_tap=Go(host, own.host.id),
    )
    audience = say(
        "{s}分 · {n}订阅", "★ {s} · {n} subscribers", s=f"{own.score / 1000:.1f}", n=large_count(own.subscribers)
    )
    words = Column(
        Text(own.name, 17, WHITE, True, 2),
        by,
        Text(facts(own), 11.5, pale, lines=2),
        Text(audience, 11.5, pale),
        flex=1,
        gap=5,
    )
    start = (
        say("续播 第{n}集", "Resume Ep. {n}", n=onward.number) if view.state.get(Place, id) else Say("开始播放", "Play")
    )
    names = [("about", Say("简介", "About")), ("tracks", Say("节目", "Tracks")), ("comments", Say("评论", "Comments"))]
    body: list[Widget]
    if tab == "tracks":
        tools = [TextAction(BUY, Go(batch, id, "buy"), GOLD)] if own.access == "paid" else []
        tools.append(TextAction(Say("批量下载", "Download"), Go(batch, id, "download"), SLATE))
        rows = Lazy(
            listed(view, own), lambda it: TrackRow(view, archive(view).track(it), Do(play, it), DownloadIcon(view, it))
        )
        body = [ListTools(view, own, *tools), List(rows, key=list_key(view))]
    elif tab == "comments":
        body = [List(comments.Thread(view, id), key=tab), ActionBar(comments.Pill(id))]
    else:
        terms = Column(
            Fact(Say("分类", "Category"), CATEGORIES[own.category].name),
            Fact(Say("免费收听", "Free to hear"), episodes(own.track_count if own.access == "free" else FREE_TRACKS)),
            None if own.downloadable else Note(NO_DOWNLOADS, 2),
            gap=10,
            pad=14,
        )
        alike = [it for it in archive(view).chart(0, own.category) if it is not own]
        body = [
            List(
                terms,
                HostRow(view, own.host),
                Column(Heading(Say("相似推荐", "More like this")), pad=14),
                catalogue.Rows(view, alike),
                key=tab,
            )
        ]
    return Page(
        TitleBar("", IconButton("export_variant", SHARE, Share(own.name, Go(album, id)), WHITE), bg=tint, ink=WHITE),
        Row(AlbumArt(own, 96), words, gap=13, pad=(16, 0, 14, 12), bg=tint),
        Row(
            SubscribeButton(view, own),
            Button(start, Do(play, onward.id), h=34, flex=1),
            gap=10,
            pad=(16, 0, 16, 12),
            bg=tint,
        ),
        Tabs("tab", names, tab),
        *body,
        bg=WHITE,
    )


@ximalaya.screen
def batch(view: View, id: int, purpose: str) -> Widget:
    """Ticks stay when the range changes, so that one batch may span several."""
    own, buying, picked = catalogue.get(view, id), purpose == "buy", view.get("picked", tuple[int, ...]())
    bar = TitleBar(Say("选集购买", "Buy tracks") if buying else Say("批量下载", "Batch download"))
    if not (buying or own.downloadable):
        return Page(bar, AlbumRow(view, own), Empty(NO_DOWNLOADS, "🔒"), bg=WHITE)

    def is_open(it: int) -> bool:
        shut = own.access != "free" and is_locked(view, archive(view).track(it))
        return shut if buying else not shut and not downloads.has(view, it)

    def row(it: int) -> Widget:
        track = archive(view).track(it)
        if is_open(it):
            return TrackRow(view, track, Do(toggle_choice, "picked", it), Row(Tick(it in picked), pad=8))
        if is_locked(view, track):
            return TrackRow(view, track, Go(locked, it), Row(Icon("lock_outline", 19, FAINT), pad=8))
        return TrackRow(view, track, IGNORE, Note(Say("可收听", "Unlocked") if buying else Say("已下载", "Downloaded")))

    ids = listed(view, own)
    free = set(filter(is_open, ids))
    whole = bool(free) and free <= set(picked)
    every = Set("picked", tuple(sorted(set(picked) - free if whole else set(picked) | free)))
    count = say("已选{n}集", "{n} selected", n=len(picked))
    act = Button(
        BUY if buying else DOWNLOAD,
        Go(track_payment.page, picked) if buying else Do(download, picked),
        enabled=bool(picked),
    )
    foot = ActionBar(
        Row(Tick(whole), Text(Say("全选", "All"), 14), gap=6, h=40, on_tap=every),
        Text(count, 13, GREY, flex=1),
        Price(own.cents * len(picked)) if buying else None,
        act,
    )
    return Page(
        bar,
        Row(Note(own.name), pad=(16, 2)),
        ListTools(view, own),
        List(Lazy(ids, row), key=list_key(view)),
        foot,
        bg=WHITE,
    )


@ximalaya.layer
def locked(view: View, id: int) -> Widget:
    track = archive(view).track(id)
    own = track.album
    if own.access == "vip":
        return Dialog(
            Say("本集为VIP专享", "This track is for VIP members"),
            track.name,
            Say("开通VIP", "Get VIP"),
            Swap(ximalaya.screens["vip"]),
        )
    return Dialog(
        say("本集需购买，{it}/集", "This track costs {it}", it=money(own.cents)),
        track.name,
        BUY,
        Swap(batch, own.id, "buy"),
    )


def _due(view: View, ids: tuple[int, ...]) -> list[Charge]:
    tracks = [track for track in map(archive(view).track, ids) if is_locked(view, track)]
    return [Charge(ximalaya.name, tracks[0].album.name, sum(track.album.cents for track in tracks))] if tracks else []


def _bought(ctx: Context, ids: tuple[int, ...]) -> None:
    change(ctx)
    for id in ids:
        put(ctx, Purchase, id)
    ctx.close(track_payment.page, batch)
    ctx.toast(Say("购买成功", "Bought"))


track_payment = PaymentStep(ximalaya, "cashier", _due, _bought)


@ximalaya.screen_with(dark=True)
def host(view: View, id: int) -> Widget:
    own, works = archive(view).hosts[id], archive(view).albums_of(id)
    tint = shade(works[0])
    figures = Row(
        Figure(large_count(own.fans), Say("粉丝", "Followers"), ink=WHITE),
        Figure(str(len(works)), Say("专辑", "Albums"), ink=WHITE),
        Figure(str(sum(it.track_count for it in works)), Say("声音", "Tracks"), ink=WHITE),
    )
    head = Row(
        Avatar(own.face, 64, of=own.name),
        Text(own.name, 19, WHITE, True, 2, flex=1),
        follows.FollowButton(view, id, 32),
        gap=12,
    )
    return Page(
        TitleBar(Say("主播", "Host"), bg=tint, ink=WHITE),
        List(Column(head, figures, gap=12, pad=16, bg=tint), catalogue.Rows(view, works)),
        bg=WHITE,
    )
