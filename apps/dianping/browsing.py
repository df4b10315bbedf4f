"""Finding a restaurant: the home feed, search, filters and the rankings."""

import re
from collections.abc import Sequence
from functools import partial

from phoneworld.apps.dianping.app import BROWN, CORAL, GOLD, PEACH, dianping
from phoneworld.apps.dianping.content import ASPECTS, Shop, dishes_of, opinions_of, ranked
from phoneworld.apps.dianping.parts import (
    BOOK,
    MUST_EAT,
    QUEUE,
    ROOM,
    Cell,
    Honour,
    Photo,
    Rating,
    Rows,
    ShopRow,
    per_head,
    shop_scores,
    shops,
    tabs,
)
from phoneworld.apps.dianping.words import CUISINES, HEADLINES
from phoneworld.features import Filter, ItemSearch, Selector, Sort, Toggles
from phoneworld.formats import tenths
from phoneworld.kit import (
    Avatar,
    BackButton,
    Chip,
    FilterBar,
    Grid,
    LazyGrid,
    Note,
    Page,
    Picture,
    PromoBanner,
    Sheet,
    Shortcut,
    Tabs,
    TitleBar,
    TopBar,
    among,
    selected,
)
from phoneworld.kit.colors import GREY, INK, SLATE, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Go, Handler, Pick, Set, View, World
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, List, Row, Spacer, Stack, Sticky, Text, Widget, Wrap
from phoneworld.world import DISTRICTS, FACES, HOME_CITY

BOARDS = {"reviews": Say("热门", "Popular"), **ASPECTS}
NIGHT, CRIMSON, BOARD_LENGTH = "#2e2018", "#c8281e", 20


def _is(field: str, value: int, shop: Shop) -> bool:
    return bool(getattr(shop, field) == value)


def _selector(key: str, title: Say, everything: Say, names: Sequence[Say]) -> Selector[Shop]:
    options = {-1: Filter[Shop](everything)} | {n: Filter(it, partial(_is, key, n)) for n, it in enumerate(names)}
    selector = Selector(dianping, key, options, sheet=f"choose_{key}")

    @dianping.screen_with(name=f"choose_{key}", layer=True)
    def choose(view: View, current: int) -> Widget:
        cells = [Cell(name, "", value == current, Pick(key, value)) for value, name in selector.names]
        return Sheet(title, Column(Grid(cells, 3, 8), pad=(14, 4, 14, 30)))

    return selector


districts = _selector("district", Say("商区", "District"), Say("全部商区", "All districts"), DISTRICTS)
cuisines = _selector("cuisine", Say("菜系", "Cuisine"), Say("全部美食", "All cuisines"), [it.name for it in CUISINES])
_SORTS: dict[str, Sort[Shop]] = {
    "smart": Sort(Say("智能排序", "Best match")),
    "rating": Sort(Say("好评优先", "Top rated"), lambda shop: -shop.rating),
    "cheap": Sort(Say("人均最低", "Lowest spend"), lambda shop: shop.spend),
    "dear": Sort(Say("人均最高", "Highest spend"), lambda shop: -shop.spend),
}
sorting = Selector(dianping, "sort", _SORTS, sheet="choose_sort")
offers = Toggles[Shop](
    {
        "books": Filter(BOOK, lambda shop: shop.books),
        "room": Filter(ROOM, lambda shop: shop.room_minimum),
        "queues": Filter(QUEUE, lambda shop: shop.queues),
        "must": Filter(MUST_EAT, lambda shop: shop.years),
    }
)


def find(world: World, query: str) -> list[Shop]:
    """A branch's brackets may be typed in either width, or left out."""
    wanted = re.sub(r"[()（）]", " ", query)

    def fits(shop: Shop) -> bool:
        return matches(wanted, shop.name, shop.name.zh.replace("(", ""), CUISINES[shop.cuisine].name)

    by_dish = {n for n, it in enumerate(CUISINES) if any(matches(wanted, name) for _, name in it.dishes)}
    popular = ranked(world, "reviews")
    return [shop for shop in popular if fits(shop)] or [shop for shop in popular if shop.cuisine in by_dish]


search = ItemSearch(
    shops,
    hint=Say("搜索商户、菜系、商区", "Restaurant, cuisine, district"),
    find=find,
    ideas=lambda view: [*(it.name for it in CUISINES), *DISTRICTS],
    below=lambda view: [ShopRow(view, shop) for shop in ranked(view.world, "reviews")[:3]],
)


def _refined(view: View, found: Sequence[Shop]) -> tuple[list[Shop], Widget, str]:
    """What passes the filters, their bar, and a key that starts the list afresh when they change."""
    selectors, shown = (districts, cuisines, sorting), offers.apply(view, found)
    for selector in selectors:
        shown = selector.apply(view, shown)
    bar = FilterBar([it.Dropdown(view) for it in selectors], offers.Chips(view))
    return shown, bar, repr([*(it.chosen(view) for it in selectors), offers.chosen(view)])


@dianping.screen
def results(view: View, query: str) -> Widget:
    found = search.find(view, query)
    shown, bar, key = _refined(view, found)
    # Adverts and loose matches would ignore the district and cuisine that are chosen.
    rows = search.Rows(view, query) if shown == list(found) else [Rows(shown, partial(ShopRow, view))]
    return Page(search.QueryBar(query), bar, List(*rows, key=key), bg=WHITE)


def _start_with(ctx: Context, key: str, value: int) -> None:
    ctx.set(**{key: value})


@dianping.screen_with(on_open=_start_with)
def food(view: View, key: str, value: int) -> Widget:
    """Every restaurant, with the filter `key` set to `value` at first."""
    shown, bar, place = _refined(view, ranked(view.world, "reviews"))
    return Page(
        TopBar(BackButton(), search.Pill()), bar, List(Rows(shown, partial(ShopRow, view)), key=place), bg=WHITE
    )


def _note(view: View, shop: Shop) -> Widget:
    post = opinions_of(view.world.seed, shop)[0]
    dish = post.dish or dishes_of(view.world.seed, shop)[0]
    where = Row(
        Icon("map_marker", 11, WHITE), Text(DISTRICTS[shop.district], 10.5, WHITE), pad=(6, 2), bg=SLATE, radius=9
    )
    picture = Picture(dish.emoji, PEACH, None, 168, (8, 8, 0, 0), name=dish.name, key=shop.id)
    face = Avatar(FACES[post.id % len(FACES)], 16, of=post.author)
    words = Column(
        Column(
            Text(say(*HEADLINES[shop.id % len(HEADLINES)], dish=dish.name), 13, bold=True, lines=2),
            Note(shop.name, 2),
            h=74,
            gap=2,
        ),
        Row(face, Text(post.author, 11, GREY, flex=1), Text(tenths(shop.rating), 12, CORAL, True), gap=4),
        pad=8,
    )
    return Column(Stack(picture, At(where, 0, 1, 6, -6)), words, flex=1, bg=WHITE, radius=8, on_tap=shops.open(shop))


def _door(title: Words, line: Words, emoji: str, ink: str, on_tap: Handler) -> Widget:
    words = Column(Text(title, 15, ink, True), Note(line), flex=1, gap=2)
    return Row(words, Emoji(emoji, 30), flex=1, pad=10, bg=Gradient(PEACH, WHITE), radius=10, on_tap=on_tap)


@dianping.screen
def home(view: View) -> Widget:
    kinds = [Shortcut(Emoji(it.emoji, 32), it.name, Go(food, "cuisine", n)) for n, it in enumerate(CUISINES)]
    kinds += [
        Shortcut(Emoji("🛎️", 32), BOOK, Go(food, "books", 1)),
        Shortcut(Emoji("🎫", 32), QUEUE, Go(food, "queues", 1)),
    ]
    doors = Row(
        _door(MUST_EAT, Say("食客吃出来的榜单", "Chosen by diners"), "🏅", CRIMSON, Go(must_eat)),
        _door(Say("美食排行", "Rankings"), Say("口味·环境·服务", "By district"), "🏆", BROWN, tabs.open("rankings")),
        gap=8,
        pad=8,
    )
    district = view.get("feed", -1)
    areas = Tabs("feed", [(-1, Say("推荐", "For you")), *enumerate(DISTRICTS)], district, spread=False)
    feed = ranked(view.world, "reviews", district)[:40]
    advert = PromoBanner(
        "🥂",
        Say("聚餐订包间", "Dinner for a crowd?"),
        Say("在线订座，到店即坐", "Book a private room"),
        Go(food, "room", 1),
        CORAL,
    )
    notes = among(LazyGrid(feed, partial(_note, view)), [lambda: advert], 2)
    top = TopBar(Row(Text(HOME_CITY, 15, bold=True), pad=(8, 0)), search.Pill(WHITE))
    return Page(top, List(Column(Grid(kinds, 5), pad=(4, 6), bg=WHITE), doors, Sticky(areas), notes), tabs.Bar(view))


def _placed(view: View, shop: Shop, badge: Widget) -> Widget:
    score = Row(Rating(shop.rating), Text(tenths(shop.rating), 13, CORAL, True), Note(per_head(shop.spend)), gap=5)
    kind = join(CUISINES[shop.cuisine].name, say("{n}条评价", "{n} reviews", n=shop.reviews))
    words = Column(
        Text(shop.name, 15, bold=True, lines=2), score, Text(shop_scores(shop), 11.5, BROWN), Note(kind), flex=1, gap=4
    )
    picture = Stack(Photo(view, shop, 84), At(badge, 0, 0), w=84)
    return Row(picture, words, gap=10, pad=10, margin=(10, 4), bg=WHITE, radius=14, on_tap=shops.open(shop))


@dianping.screen_with(dark=True)
def rankings(view: View) -> Widget:
    board, district, cuisine = view.get("board", "reviews"), districts.chosen(view), cuisines.chosen(view)
    best = ranked(view.world, board, district, cuisine)[:BOARD_LENGTH]

    def row(place: int) -> Widget:
        number = Text(f"TOP {place + 1}", 11, WHITE, True)
        return _placed(
            view, best[place], Row(number, pad=(5, 2), bg=CORAL if place < 3 else SLATE, radius=(8, 0, 8, 0))
        )

    title = say("{city}美食排行榜", "{city} food rankings", city=HOME_CITY)
    head = TopBar(Row(Emoji("🏆", 30), Text(title, 20, GOLD, True), gap=8, pad=(8, 0)), bg=NIGHT)
    boards = (
        Row(
            Text(name, 14, INK if key == board else GOLD, True),
            flex=1,
            h=34,
            justify="center",
            radius=17,
            bg=GOLD if key == board else NIGHT,
            on_tap=Set("board", key),
            role="tab",
            flags=selected(key == board),
        )
        for key, name in BOARDS.items()
    )
    bar = Row(districts.Dropdown(view), cuisines.Dropdown(view), justify="between", pad=(40, 2), bg=WHITE)
    listing = List(Spacer(4), Rows(range(len(best)), row), key=f"{board}:{district}:{cuisine}")
    return Page(head, Row(*boards, pad=10, bg=NIGHT), bar, listing, tabs.Bar(view))


@dianping.screen_with(dark=True)
def must_eat(view: View) -> Widget:
    district = districts.chosen(view)
    chosen = [shop for shop in ranked(view.world, "rating", district) if shop.years]
    title = say("{year} {city}必吃榜", "{city} Must-Eat {year}", year=view.now.year, city=HOME_CITY)
    line = Text(say("{n}家餐厅上榜", "{n} restaurants", n=len(chosen)), 13, WHITE)
    head = Column(Emoji("🏅", 44), Text(title, 22, GOLD, True), line, gap=4, pad=12, align="center", bg=CRIMSON)
    chips = Wrap(
        *(Chip(name, Set("district", n), n == district) for n, name in districts.names), gap=6, pad=10, bg=WHITE
    )
    rows = Rows(chosen, lambda shop: _placed(view, shop, Honour(say("上榜{n}年", "Year {n}", n=shop.years))))
    return Page(TitleBar(MUST_EAT, bg=CRIMSON, ink=WHITE), List(head, chips, rows))
