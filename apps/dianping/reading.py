"""A restaurant's page, its recommended dishes, and its reviews."""

from collections.abc import Callable
from functools import partial

from phoneworld.apps.dianping import booking, collecting, queueing, writing
from phoneworld.apps.dianping.app import CORAL, PEACH, dianping
from phoneworld.apps.dianping.content import OPENS, Dish, Opinion, Shop, dishes_of, opinions_of, ranked
from phoneworld.apps.dianping.parts import (
    BOOK,
    MUST_EAT,
    QUEUE,
    WRITE,
    Entry,
    Honour,
    Photo,
    Rating,
    Rows,
    ShopRow,
    helpful,
    history,
    per_head,
    saved,
    shop_scores,
    shops,
    sub_scores,
    to,
)
from phoneworld.apps.dianping.records import Review
from phoneworld.apps.dianping.words import CUISINES, TAGS
from phoneworld.features import NEW, Filter
from phoneworld.formats import clock, days_ago, money, tenths
from phoneworld.kit import (
    CHEVRON,
    SEARCH,
    ActionBar,
    Avatar,
    Button,
    Card,
    Chip,
    Heading,
    IconButton,
    Link,
    Note,
    Page,
    Picture,
    Sideways,
    Tabs,
    Tag,
    TitleBar,
    selected,
)
from phoneworld.kit.colors import GREEN, GREY, INK, SLATE, WHITE
from phoneworld.kit.material import SHARE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import DeepLink, Do, Go, Handler, Set, Share, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap
from phoneworld.world import DISTRICTS, FACES

DISHES, REVIEWS = Say("推荐菜", "Recommended dishes"), Say("评价", "Reviews")


def _tagged(tag: int, it: Opinion) -> bool:
    return it.tag == tag


FILTERS: dict[str, Filter[Opinion]] = {
    "all": Filter(Say("全部", "All")),
    "photos": Filter(Say("有图", "With photos"), lambda it: it.photos),
    "bad": Filter(Say("差评", "Negative"), lambda it: it.stars < 3),
    **{name.en: Filter(name, partial(_tagged, tag)) for tag, name in enumerate(TAGS)},
}


def fans(view: View, id: int, dish: Dish) -> Say:
    own = view.state.find(Review, shop=id)
    return say("{n}人推荐", "{n} recommend", n=dish.fans + bool(own and dish.id in own.dishes))


def OpinionRow(view: View, it: Opinion) -> Widget:
    face = Avatar(FACES[it.id % len(FACES)], 32, of=it.author)
    head = Row(face, Column(Text(it.author, 13.5, bold=True), Note(days_ago(it.days)), flex=1), gap=8)
    dish, on = it.dish, helpful.has(view, it.id)
    photos = (
        [Picture(dish.emoji, PEACH, 92, name=dish.name, key=it.id * 3 + n) for n in range(it.photos)] if dish else []
    )
    ink = CORAL if on else SLATE
    vote = Row(
        Icon("thumb_up" if on else "thumb_up_outline", 15, ink),
        Text(say("有用 {n}", "Helpful {n}", n=it.likes + on), 12, ink),
        gap=4,
        h=32,
        on_tap=Do(helpful.toggle, it.id),
        flags=selected(on),
    )
    return Entry(
        Row(Column(head, flex=1), vote),
        Row(Rating(it.stars * 10), Note(per_head(it.spend)), Spacer(), Tag(TAGS[it.tag], CORAL, "wash"), gap=8),
        Note(sub_scores(it.scores)),
        Text(it.text, 14, lines=5),
        Row(*photos, gap=4) if photos else None,
    )


def _tag_chips(view: View, own: Shop, current: str, pick: Callable[[str], Handler]) -> Widget:
    everything = opinions_of(view.world.seed, own)
    chips = (
        Chip(join(it.name, str(len(it.apply(everything))), by=" "), pick(key), key == current, bg=PEACH)
        for key, it in FILTERS.items()
    )
    return Wrap(*chips, gap=6)


def _service(icon: str, name: Words, note: Words, on_tap: Handler) -> Widget:
    title = Row(Icon(icon, 18, CORAL), Text(name, 15, bold=True, flex=1), CHEVRON, gap=5)
    return Column(title, Note(note), flex=1, gap=3, pad=10, bg=PEACH, radius=10, on_tap=on_tap)


def _tool(icon: str, name: Words, on_tap: Handler) -> Widget:
    return Column(Icon(icon, 21, INK), Text(name, 11), w=62, align="center", on_tap=on_tap)


def _facts(own: Shop) -> Widget:
    score = Row(
        Rating(own.rating, 16),
        Text(tenths(own.rating), 16, CORAL, True),
        Note(say("{n}条", "({n})", n=own.reviews)),
        Text(per_head(own.spend), 13),
        gap=7,
    )
    listed = Row(Honour(join(MUST_EAT, say("上榜{n}年", "Year {n}", n=own.years))), on_tap=to("must_eat"))
    hours = Row(Text(Say("营业时间", "Hours"), 13, GREEN, True), Text(f"{clock(OPENS)}–{clock(own.closes)}", 13), gap=8)
    beside = None if own.near.name == own.name else Note(say("近{it}", "Near {it}", it=own.near.name))
    way = _tool("map_marker_radius_outline", Say("地图", "Map"), DeepLink("amap", "place", own.near.id))
    return Card(
        Text(own.name, 20, bold=True, lines=2),
        score,
        Note(shop_scores(own), color=SLATE),
        Note(join(CUISINES[own.cuisine].name, DISTRICTS[own.district])),
        listed if own.years else None,
        hours,
        Row(Column(Text(own.address, 13.5), beside, flex=1), way),
        gap=6,
    )


@dianping.screen_with(on_open=history.visit)
def shop(view: View, id: int) -> Widget:
    own, seed = shops.get(view, id), view.world.seed

    def dish_card(dish: Dish) -> Widget:
        picture = Picture(dish.emoji, PEACH, 116, 84, name=dish.name, key=id)
        return Column(picture, Text(dish.name, 12), Note(fans(view, id, dish)), w=116, gap=2, on_tap=Go(dishes, id))

    seats = Say("大厅、包间可订", "Hall or private room") if own.room_minimum else Say("仅大厅", "Main hall only")
    services = [
        _service("calendar_check", BOOK, seats, Go(booking.book, id, NEW)) if own.books else None,
        _service("ticket_confirmation", QUEUE, Say("在线取号", "Take a number"), Go(queueing.queue, id))
        if own.queues
        else None,
    ]
    mine, everything = view.state.find(Review, shop=id), Say("查看全部", "See all")
    others = [it for it in ranked(view.world, "rating", own.district, own.cuisine) if it != own]
    listing = List(
        Row(*(Photo(view, own, 108, place) for place in range(3)), gap=6, pad=(12, 0), bg=WHITE),
        _facts(own),
        Card(Row(*services, gap=8)) if any(services) else None,
        Column(Heading(DISHES, Link(everything, Go(dishes, id))), pad=(12, 8), bg=WHITE),
        Sideways("dishes", map(dish_card, dishes_of(seed, own)[:5]), pad=(12, 0, 12, 10)),
        Card(
            Heading(REVIEWS, Link(everything, Go(reviews, id, "all"))),
            _tag_chips(view, own, "", lambda tag: Go(reviews, id, tag)),
        ),
        writing.OwnReview(view, mine) if mine else None,
        Lazy(opinions_of(seed, own)[:2], partial(OpinionRow, view)),
        Card(Heading(Say("附近同类好店", "More like this nearby"))),
        Lazy(others, partial(ShopRow, view)),
    )
    actions = (
        IconButton("magnify", SEARCH, to("search", "")),
        saved.Icon(view, id, on=CORAL),
        IconButton("share_outline", SHARE, Share(own.name, Go(shop, id))),
    )
    foot = ActionBar(
        _tool("map_marker_check_outline", Say("打卡", "Check in"), Go(writing.check_in, id)),
        _tool("playlist_plus", Say("加入清单", "Add to list"), Go(collecting.add_to_list, id)),
        Button(Say("修改评价", "Edit my review") if mine else WRITE, Go(writing.write_review, id), flex=1),
    )
    return Page(TitleBar("", *actions), listing, foot)


@dianping.screen
def dishes(view: View, id: int) -> Widget:
    own, order = shops.get(view, id), view.get("order", "fans")
    menu = dishes_of(view.world.seed, own)

    def row(dish: Dish) -> Widget:
        words = Column(Text(dish.name, 15, bold=True), Note(fans(view, id, dish)), flex=1, gap=4)
        picture = Picture(dish.emoji, PEACH, 84, 60, name=dish.name, key=id)
        place = Text(str(menu.index(dish) + 1), 16, CORAL if dish in menu[:3] else GREY, True)
        return Entry(Row(place, picture, words, Text(money(dish.price), 15, CORAL, True), gap=10))

    orders = Tabs(
        "order", [("fans", Say("推荐最多", "Most recommended")), ("price", Say("价格最低", "Cheapest"))], order
    )
    shown = menu if order == "fans" else sorted(menu, key=lambda dish: dish.price)
    return Page(TitleBar(DISHES), orders, List(Entry(Note(own.name)), Lazy(shown, row), key=order), bg=WHITE)


@dianping.screen
def reviews(view: View, id: int, first: str) -> Widget:
    own, tag = shops.get(view, id), view.get("tag", first)
    mine = view.state.find(Review, shop=id) if tag == "all" else None
    head = Entry(
        Text(own.name, 15, bold=True),
        _tag_chips(view, own, tag, partial(Set, "tag")),
        Note(Say("近三个月的评价，最新在前", "From the last three months, newest first")),
    )
    rows = Rows(FILTERS[tag].apply(opinions_of(view.world.seed, own)), partial(OpinionRow, view))
    return Page(TitleBar(REVIEWS), head, List(writing.OwnReview(view, mine) if mine else None, rows, key=tag), bg=WHITE)
