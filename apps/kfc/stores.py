"""The first step of an order: which store, eating in or out, and when."""

from collections.abc import Callable

from phoneworld.apps.kfc.app import CHERRY, GOLD, chain, kfc
from phoneworld.apps.kfc.content import FACILITIES, HOURS, MODES, NEEDS, Store
from phoneworld.apps.kfc.meals import Lines
from phoneworld.apps.kfc.parts import Awning
from phoneworld.apps.kfc.records import DAY, NOW, Bag, SavedStore, pickup_words, stamp
from phoneworld.apps.kfc.words import CATEGORIES
from phoneworld.features import Marks
from phoneworld.formats import clock, distance
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    ChoiceRow,
    Empty,
    Fact,
    Field,
    Heading,
    MenuRow,
    Note,
    Page,
    Sideways,
    Tabs,
    Tag,
    TitleBar,
    selected,
    toggle_choice,
)
from phoneworld.kit.colors import ACCENT_WASH, GREY, INK, LINE, PAPER, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Handler, Pick, Set, View
from phoneworld.ui import Column, Emoji, Icon, Lazy, List, Row, Text, Widget, Wrap

NOTICE = 30
"""The fewest minutes ahead for which a pick-up can be booked."""
saved = Marks(kfc, table=SavedStore, on=Say("已收藏餐厅", "Store saved"), off=Say("已取消收藏", "No longer saved"))


def hours(own: Store) -> str:
    return f"{clock(own.opens)}–{clock(own.closes)}"


def _facilities(own: Store) -> Widget:
    tags = [Tag(name, GOLD, "wash") for key, name in FACILITIES.items() if key in own.has]
    return Wrap(*tags, None if "seats" in own.has else Tag(Say("仅外带", "Takeaway only"), CHERRY), gap=4)


def StoreCard(view: View, own: Store) -> Widget:
    name = Row(Text(own.name, 16, bold=True), Icon("star", 15, GOLD) if saved.has(view, own.id) else None, gap=4)
    left = Column(name, Note(own.address), Note(hours(own)), _facilities(own), flex=1, gap=4)
    right = Column(
        Text(Say("去点餐", "Order"), 14, CHERRY, bold=True), Note(distance(own.metres)), w=58, gap=3, align="center"
    )
    return Card(Row(left, Row(w=1, h=56, bg=LINE), right, gap=8), on_tap=Go(store, own.id))


@kfc.screen
def stores(view: View) -> Widget:
    query, needs, tab = view.get("query", ""), view.get("needs", tuple[str, ...]()), view.get("tab", "near")
    found = [
        own
        for own in chain(view).stores
        if matches(query, own.name, own.address)
        and own.has.issuperset(needs)
        and (tab == "near" or saved.has(view, own.id))
    ]
    field = Field(view, "query", Say("搜索餐厅名称或地址", "Store name or street"))
    chips = [Chip(name, Do(toggle_choice, "needs", key), key in needs) for key, name in FACILITIES.items()]
    return Page(
        TitleBar(Say("选择餐厅", "Choose a store")),
        Column(Row(Icon("magnify", 18, GREY), field, bg=PAPER, radius=8, pad=(10, 0), gap=6), pad=(12, 2), bg=WHITE),
        Tabs("tab", [("near", Say("附近餐厅", "Nearby")), ("saved", Say("收藏餐厅", "Saved"))], tab),
        Sideways("needs", chips, 6, 10),
        List(
            Lazy(found, lambda own: StoreCard(view, own))
            if found
            else Empty(Say("没有符合的餐厅", "No store matches")),
            key=f"{tab} {needs} {query}",
        ),
    )


def _chosen(view: View, id: int) -> tuple[str, int]:
    bag = view.state.row(Bag)
    mode, pickup = (bag.mode, bag.pickup) if bag.store == id else ("", NOW)
    return view.get("mode", mode), view.get("pickup", pickup)


def start(ctx: Context, id: int) -> None:
    mode, pickup = _chosen(ctx, id)
    if not mode:
        ctx.toast(Say("请选择堂食或外带", "Choose Dine in or Takeaway"))
        return
    ctx.state.update(ctx.state.row(Bag), store=id, mode=mode, pickup=pickup)
    ctx.close(store, stores, kfc.screens["menu"])
    if ctx.entry.screen.name != "checkout":  # a time changed at the checkout leads back there
        ctx.go(kfc.screens["menu"])


def refill(ctx: Context, lines: Lines) -> None:
    """Starts an order with these lines in place of the bag's."""
    ctx.state.update(ctx.state.row(Bag), lines=lines, vouchers=())
    ctx.go(stores)
    ctx.toast(Say("已放入餐袋，请选择餐厅", "It is in your bag. Choose a store"))


def ModeTiles(own: Store, current: str, on_pick: Callable[[str], Handler]) -> Widget:
    def tile(mode: str, face: str, note: Words) -> Widget:
        on, shut = mode == current, mode == "in" and "seats" not in own.has
        return Column(
            Emoji(face, 34),
            Text(MODES[mode], 15, GREY if shut else CHERRY if on else INK, bold=True),
            Note(Say("本店无座位", "No seats here") if shut else note),
            flex=1,
            pad=10,
            gap=2,
            align="center",
            radius=10,
            bg=PAPER if shut else ACCENT_WASH if on else WHITE,
            border=CHERRY if on else LINE,
            on_tap=None if shut else on_pick(mode),
            flags=selected(on),
        )

    return Row(tile("in", "🍽️", Say("店内用餐", "On a tray")), tile("out", "🛍️", Say("打包带走", "In a bag")), gap=10)


@kfc.screen
def store(view: View, id: int) -> Widget:
    own, (mode, pickup) = chain(view).stores[id], _chosen(view, id)
    extras = (
        Fact(CATEGORIES[category], f"{clock(max(first, own.opens))}–{clock(min(last, own.closes))}")
        for category, (first, last) in HOURS.items()
        if NEEDS[category] in own.has
    )
    return Page(
        TitleBar(Say("餐厅", "Store"), saved.Icon(view, id, on=GOLD)),
        Awning(),
        List(
            Card(Text(own.name, 21, bold=True), Note(join(own.address, distance(own.metres))), _facilities(own)),
            Card(
                Heading(Say("就餐方式", "How will you eat?")),
                ModeTiles(own, mode, lambda key: Set("mode", key)),
                MenuRow(Say("取餐时间", "Pick-up time"), Go(pick_time, id, pickup), pickup_words(pickup), color=CHERRY),
                Note(
                    Say("可预约今明两天，菜单随取餐时间变化", "Book for today or tomorrow. The menu follows the time."),
                    2,
                ),
            ),
            Card(
                Fact(Say("营业时间", "Opening hours"), hours(own)),
                *extras,
                Fact(Say("当前等候", "Wait now"), say("约{n}分钟", "About {n} min", n=own.queue)),
            ),
        ),
        ActionBar(Button(Say("开始点餐", "Start ordering"), Do(start, id), flex=1)),
    )


def Times(view: View, own: Store, current: int, on_pick: Callable[[int], Handler]) -> tuple[Widget, Widget]:
    """Tabs for today and tomorrow, and the quarter hours that can still be booked."""
    today = view.now.toordinal()
    day = view.get("day", max(today, current // DAY))
    free = [at for at in range(day * DAY + own.opens, day * DAY + own.closes, 15) if at >= stamp(view.now) + NOTICE]

    def row(hour: int) -> Widget:
        cells = (
            Column(Chip(clock(at % DAY), on_pick(at), at == current, h=36) if at in free else None, flex=1)
            for at in range(hour * 60, hour * 60 + 60, 15)
        )
        return Row(*cells, gap=8, pad=(14, 8, 14, 0))

    days = Tabs("day", [(today, Say("今天", "Today")), (today + 1, Say("明天", "Tomorrow"))], day)
    return days, List(Lazy(sorted({at // 60 for at in free}), row), key=f"times {day}", bg=WHITE)


@kfc.screen
def pick_time(view: View, id: int, current: int) -> Widget:
    return Page(
        TitleBar(Say("取餐时间", "Pick-up time")),
        ChoiceRow(pickup_words(NOW), current == NOW, Pick("pickup", NOW)),
        *Times(view, chain(view).stores[id], current, lambda at: Pick("pickup", at)),
        bg=WHITE,
    )
