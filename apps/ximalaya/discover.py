"""Finding something to hear: the home page, clips, search, rankings and membership."""

from collections.abc import Sequence

from phoneworld.apps.ximalaya.app import CORAL, GOLD, archive, ximalaya
from phoneworld.apps.ximalaya.content import CATEGORIES, CHARTS, FREE_TRACKS, PLANS, Album, Line, Track, track_id
from phoneworld.apps.ximalaya.parts import (
    NOTHING,
    AlbumArt,
    AlbumRow,
    BottomBar,
    HostRow,
    PlayDisc,
    SoundRow,
    SubscribeButton,
    catalogue,
    main_tabs,
    shade,
)
from phoneworld.apps.ximalaya.playing import change, play
from phoneworld.apps.ximalaya.records import Membership, Place, heard_ms, likes, next_up, played
from phoneworld.features import (
    Charge,
    Filter,
    ItemSearch,
    PaymentStep,
    Selector,
    Sort,
    Toggles,
)
from phoneworld.kit import (
    Button,
    Card,
    Chip,
    Heading,
    IconButton,
    Link,
    Note,
    Page,
    Price,
    PromoBanner,
    SearchPill,
    Sheet,
    Sideways,
    Sponsored,
    Tabs,
    Tag,
    TitleBar,
    TopBar,
    selected,
    timecode,
)
from phoneworld.kit.colors import GREY, LINE, WHITE, mix
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Set, Swap, View
from phoneworld.ui import At, Column, Gradient, Icon, Lazy, List, Row, Spacer, Stack, Text, Widget, Wrap

RANKINGS, FOR_YOU, GET_VIP = Say("排行榜", "Rankings"), Say("推荐", "For you"), Say("立即开通", "Join now")
VIP_PITCH, CREAM = Say("开启VIP 无限畅听", "Go VIP and hear it all"), "#ffe9d6"


def _Title(words: Words, *trailing: Widget) -> Widget:
    return Column(Heading(words, *trailing), pad=(14, 14, 14, 8))


def _Ranked(view: View, albums: Sequence[Album], side: float = 60) -> Lazy:
    def row(at: int) -> Widget:
        return AlbumRow(view, albums[at], Row(Text(str(at + 1), 15, CORAL if at < 3 else GREY, True), w=20), side)

    return Lazy(range(len(albums)), row)


def _hot(view: View) -> list[Widget]:
    rows = (
        Row(Text(str(at), 14, CORAL, True), Text(own.name, 14, flex=1), gap=12, pad=(16, 9), on_tap=catalogue.open(own))
        for at, own in enumerate(archive(view).chart(0)[:9], 1)
    )
    return [_Title(Say("热搜", "Trending")), *rows]


sorting = Selector[Album](
    ximalaya,
    "sort",
    {
        "best": Sort(Say("综合排序", "Relevance")),
        "plays": Sort(Say("播放最多", "Most played"), lambda own: -own.plays),
        "fresh": Sort(Say("更新最多", "Most updates"), lambda own: -own.fresh),
    },
)
filters = Toggles[Album](
    {
        "free": Filter(Say("免费", "Free"), lambda own: own.access == "free"),
        "done": Filter(Say("完结", "Complete"), lambda own: own.finished),
    }
)
search = ItemSearch(
    catalogue,
    hint=Say("搜索专辑或主播", "Albums or hosts"),
    by=lambda own: (own.name, own.host.name, CATEGORIES[own.category].name),
    ideas=lambda view: [own.works[view.world.seed % len(own.works)] for own in CATEGORIES],
    below=_hot,
    sorting=sorting,
    filters=filters,
)


def _BestMatch(view: View, album: Album) -> Widget:
    track = next_up(view, album)
    verb = Say("续播", "Resume") if view.state.get(Place, album.id) else Say("播放", "Play")
    start = Row(
        Icon("play", 18, WHITE),
        Text(join(verb, track.name, by=" "), 12.5, WHITE, flex=1),
        flex=1,
        h=34,
        gap=3,
        pad=(8, 0),
        radius=6,
        bg=CORAL,
        on_tap=Do(play, track.id),
    )
    return Card(
        _Title(Say("最佳匹配", "Best match")),
        AlbumRow(view, album),
        Row(SubscribeButton(view, album), start, gap=10, pad=(14, 4, 14, 14)),
        pad=0,
        gap=0,
    )


@ximalaya.screen
def results(view: View, query: str) -> Widget:
    tab, found, order = view.get("tab", "top"), search.shown(view, query), sorting.chosen(view)
    tabs = Tabs(
        "tab",
        [("top", Say("精选", "Top")), ("albums", Say("专辑", "Albums")), ("hosts", Say("主播", "Hosts"))],
        tab,
        spread=False,
    )
    chips = [*(Chip(name, Set("sort", key), key == order) for key, name in sorting.names), *filters.Chips(view)]
    hosts = dict.fromkeys(own.host for own in search.find(view, query))
    if tab == "hosts":
        return Page(search.QueryBar(query), tabs, List(*[HostRow(view, host) for host in hosts] or [NOTHING], key=tab))
    named = [HostRow(view, host) for host in hosts if matches(query, host.name)]
    top = [*(named or [_BestMatch(view, found[0])]), _Title(Say("专辑", "Albums"))] if found and tab == "top" else []
    page = Page(
        search.QueryBar(query),
        tabs,
        Sideways("chips", chips, pad=(12, 8)),
        List(*top, *search.Rows(view, query), key=f"{tab} {order} {filters.chosen(view)}"),
    )
    return Stack(page, At(PlayDisc(view), 0.5, 1, dy=-20))


def _ResumeCard(view: View, album: Album) -> Widget:
    track = next_up(view, album)
    left = say("剩{n}分钟", "{n} min left", n=(track.ms - heard_ms(view, track)) // 60_000)
    pill = Row(Icon("play", 13, shade(album)), Text(left, 10.5, shade(album)), h=22, pad=(6, 0), radius=11, bg=WHITE)
    words = Text(say("{it} 第{n}集", "{it}, Ep. {n}", it=album.work, n=track.number), 12, WHITE, lines=3)
    return Column(
        AlbumArt(album, 44),
        words,
        Spacer(),
        Row(pill),
        w=108,
        h=148,
        gap=5,
        pad=10,
        radius=8,
        bg=mix(shade(album), WHITE, 0.12),
        on_tap=Do(play, track.id),
    )


def _picks(view: View, purpose: str, count: int) -> list[Track]:
    rng = view.world.random(f"ximalaya {purpose}")
    return [
        archive(view).track(track_id(own.id, rng.randint(1, FREE_TRACKS)))
        for own in rng.sample(archive(view).albums, count)
    ]


@ximalaya.screen
def home(view: View) -> Widget:
    channel, wash = view.get("channel", -1), "#ffe3e1"
    bar = TopBar(
        Spacer(8),
        SearchPill(search.hint, search.open(), ink=GREY, button=False),
        IconButton("history", Say("历史", "History"), Go(ximalaya.screens["history"])),
        bg=Gradient("#ff6b66", wash),
    )
    channels = Tabs(
        "channel", [(-1, FOR_YOU), *enumerate(own.name for own in CATEGORIES)], channel, spread=False, bg=wash
    )
    charts = Link(RANKINGS, Go(rankings, channel))
    if channel >= 0:
        albums = [own for own in catalogue.all(view) if own.category == channel]
        return Page(
            bar,
            channels,
            List(_Title(CATEGORIES[channel].name, charts), catalogue.Rows(view, albums), key=str(channel)),
            BottomBar(view),
            bg=WHITE,
        )
    recent = [_ResumeCard(view, catalogue.get(view, id)) for id in played.subjects(view)[:5]]
    advert = Sponsored(
        PromoBanner("👑", VIP_PITCH, Say("精品好书随心听", "Every VIP album, start to end"), main_tabs.open("vip"))
    )
    feed = List(
        _Title(Say("继续收听", "Keep listening"), charts),
        Sideways("recent", recent, pad=(14, 0)),
        _Title(
            Say("猜你想听的声音", "Tracks you may like"),
            Link(Say("换一批", "Others"), Set("turn", view.get("turn", 0) + 1)),
        ),
        *map(SoundRow, _picks(view, f"picks {view.get('turn', 0)}", 3)),
        advert,
        _Title(Say("为你精选", "Albums for you")),
        catalogue.Rows(view, catalogue.all(view)[:30]),
    )
    return Page(bar, channels, feed, BottomBar(view), bg=WHITE)


@ximalaya.screen
def clips(view: View) -> Widget:
    def card(clip: tuple[Track, Line]) -> Widget:
        track, line = clip
        tint = shade(track.album)
        listen = Button(
            say("从{t}开始听", "Listen from {t}", t=timecode(line.second * 1000)),
            Do(play, track.id, line.second),
            "outline",
            h=28,
        )
        source = Row(
            AlbumArt(track.album, 36),
            Column(Text(track.album.name, 12.5, WHITE), Text(track.name, 11, LINE), flex=1),
            gap=8,
            on_tap=catalogue.open(track.album),
        )
        return Column(
            Text(say("“{it}”", "“{it}”", it=line.text), 19, WHITE, True, 2),
            source,
            Row(listen, Spacer(), likes.Icon(view, track.id, "heart", Say("喜欢", "Like"), CORAL, WHITE)),
            gap=10,
            pad=16,
            margin=(12, 5),
            radius=14,
            bg=tint,
        )

    unlike: dict[Say, tuple[Track, Line]] = {}
    for pick in _picks(view, "clips", 20):
        quote = archive(view).transcript(pick)[3]
        unlike.setdefault(quote.text, (pick, quote))
    return Page(TitleBar(Say("快听", "Clips"), back=False), List(Lazy(list(unlike.values()), card)), BottomBar(view))


@ximalaya.screen
def rankings(view: View, first: int) -> Widget:
    kind, category = view.get("chart", 0), view.get("category", first)
    names = [(-1, Say("总榜", "Overall")), *enumerate(own.name for own in CATEGORIES)]
    chips = Wrap(
        *(Chip(name, Set("category", at), at == category, h=28) for at, name in names), gap=7, pad=(14, 8), bg=WHITE
    )
    return Page(
        TitleBar(RANKINGS, bg=CREAM),
        Tabs("chart", list(enumerate(name for name, _ in CHARTS)), kind, bg=CREAM),
        chips,
        List(_Ranked(view, archive(view).chart(kind, category)), key=f"{kind} {category}"),
        bg=WHITE,
    )


def _joined(ctx: Context, plan: int) -> None:
    change(ctx)
    ctx.state.add(Membership(plan=plan))
    ctx.back()
    ctx.toast(Say("VIP已开通", "You are now a VIP"))


def _fee(view: View, plan: int) -> list[Charge]:
    return [Charge(ximalaya.name, join("VIP", PLANS[plan].name, by=" "), PLANS[plan].cents)]


vip_payment = PaymentStep(ximalaya, "vip_cashier", _fee, _joined)


def _vip_albums(view: View) -> list[Album]:
    return [own for own in catalogue.all(view) if own.access == "vip"]


@ximalaya.screen
def vip(view: View) -> Widget:
    chosen, days = view.get("plan", 0), sum(PLANS[row.plan].days for row in view.state.all(Membership))
    plans = (
        Column(
            Text(plan.name, 14),
            Price(plan.cents, 24, GOLD),
            Note(say("{n}天", "{n} days", n=plan.days)),
            flex=1,
            gap=4,
            pad=(0, 14),
            align="center",
            radius=10,
            bg=CREAM if at == chosen else WHITE,
            border=GOLD if at == chosen else LINE,
            on_tap=Set("plan", at),
            flags=selected(at == chosen),
        )
        for at, plan in enumerate(PLANS)
    )
    status = say("VIP剩余{n}天", "{n} days of VIP left", n=days) if days else VIP_PITCH
    offer = Card(
        Text(status, 19, GOLD, True),
        Row(*plans, gap=8),
        Button(Say("续费", "Renew") if days else GET_VIP, Go(vip_payment.page, chosen)),
        gap=12,
    )
    return Page(
        TitleBar(Say("会员", "VIP"), bg=CREAM, back=False),
        List(offer, _Title(Say("VIP畅听专辑", "Included with VIP")), catalogue.Rows(view, _vip_albums(view))),
        BottomBar(view),
    )


@ximalaya.screen_with(interrupts=True)
def vip_offer(view: View) -> Widget:
    covers = Row(*(AlbumArt(own, 76) for own in _vip_albums(view)[:3]), gap=18, justify="center")
    price = Row(
        Price(PLANS[0].cents, 44, GOLD),
        Tag(PLANS[0].name, GOLD, "solid"),
        gap=8,
        pad=18,
        radius=14,
        bg=CREAM,
        justify="center",
    )
    return Sheet(VIP_PITCH, Column(price, covers, Button(GET_VIP, Swap(vip)), gap=18, pad=(28, 4, 28, 28)))
