"""The editor of channels, and the local channel's city."""

from phoneworld.apps.toutiao.app import RED, toutiao
from phoneworld.apps.toutiao.content import CHANNELS, FIXED, LOCAL, TOWNS
from phoneworld.apps.toutiao.parts import NOTHING, REMOVE, Hint, preferences
from phoneworld.apps.toutiao.records import NONE, Lineup
from phoneworld.kit import QUERY, Button, ChoiceRow, Field, Grid, Heading, Page, Slider, TextAction, TitleBar, selected
from phoneworld.kit.colors import ACCENT_WASH, GREY, INK, PAPER, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Handler, Pick, Set, View, World
from phoneworld.ui import Column, Icon, List, Row, Text, Widget

STRIP, TAB_WIDTH = "channels", 64
FIRST = len(FIXED) + 1
"""The position, counted from 1, of the first channel that can be moved."""


def lineup(source: View | World) -> tuple[int, ...]:
    return source.state.row(Lineup).channels


def moved(order: tuple[int, ...], item: int, place: int) -> tuple[int, ...]:
    others = [it for it in order if it != item]
    return (*others[:place], item, *others[place:])


def _store(ctx: Context, order: tuple[int, ...]) -> None:
    ctx.state.update(ctx.state.row(Lineup), channels=order)


def add_channel(ctx: Context, id: int) -> None:
    _store(ctx, moved(lineup(ctx), id, len(CHANNELS)))


def remove_channel(ctx: Context, id: int) -> None:
    _store(ctx, tuple(it for it in lineup(ctx) if it != id))
    ctx.set(chosen=NONE)


def move_channel(ctx: Context, id: int, position: int) -> None:
    _store(ctx, moved(lineup(ctx), id, position - FIRST))


def open_channel(ctx: Context, id: int) -> None:
    """Goes back to the feed, with the strip scrolled so that the channel's tab shows."""
    ctx.run(Pick("channel", id))
    ctx.scroll(STRIP, 0, max((*FIXED, *lineup(ctx)).index(id) - 2, 0) * TAB_WIDTH)


def toggle_editing(ctx: Context) -> None:
    ctx.set(editing=not ctx.get("editing", False), chosen=NONE)


def hold(ctx: Context, id: int) -> None:
    ctx.set(editing=True, chosen=id)


def _tile(id: int, on_tap: Handler | None, icon: str = "", on: bool = False, held: Handler | None = None) -> Widget:
    ink = RED if on else INK if on_tap else GREY
    return Row(
        Icon(icon, 13, GREY) if icon else None,
        Text(CHANNELS[id], 13.5, ink, on),
        flex=1,
        h=44,
        bg=ACCENT_WASH if on else PAPER,
        radius=8,
        justify="center",
        on_tap=on_tap,
        on_long_press=held,
        flags=selected(on),
    )


def _mover(order: tuple[int, ...], id: int) -> Widget:
    position, positions = order.index(id) + FIRST, range(FIRST, FIRST + len(order))
    words = say("{it}：第{n}位", "{it}: position {n}", it=CHANNELS[id], n=position)
    top = Row(Text(words, 15, bold=True, flex=1), Button(REMOVE, Do(remove_channel, id), "quiet", h=30), pad=(14, 4))
    slider = Slider(
        Say("位置", "Position"),
        positions,
        position,
        lambda to: Do(move_channel, id, to),
        icons=("arrow_left", "arrow_right"),
    )
    hint = Hint(Say("拖动滑块或点击箭头调整顺序", "Drag the knob or tap the arrows to move it"))
    return Column(top, *((slider, hint) if len(order) > 1 else ()), pad=(0, 8))


@toutiao.screen
def channels(view: View) -> Widget:
    order, editing, chosen = lineup(view), view.get("editing", False), view.get("chosen", NONE)
    mine = [_tile(id, None if editing else Do(open_channel, id)) for id in FIXED]
    mine += [
        _tile(id, (Set("chosen", id) if editing else Do(open_channel, id)), "", id == chosen, Do(hold, id))
        for id in order
    ]
    more = [_tile(id, Do(add_channel, id), "plus") for id in range(len(CHANNELS)) if id not in (*FIXED, *order)]
    edit = TextAction(Say("完成", "Done") if editing else Say("编辑", "Edit"), Do(toggle_editing), RED)
    hint = (
        Say("点选一个频道，再移动或移除", "Tap a channel to move or remove it")
        if editing
        else Say("点击进入频道，点“编辑”排序或移除", "Tap to open a channel, or Edit to move or remove one")
    )
    return Page(
        TitleBar(Say("频道管理", "Channels")),
        List(
            Column(Heading(Say("我的频道", "My channels"), edit), pad=(14, 0)),
            Hint(hint),
            Column(Grid(mine, 4, 8), pad=(14, 4)),
            _mover(order, chosen) if chosen in order else None,
            Column(Heading(Say("更多频道", "More channels")), pad=(14, 18, 14, 0)),
            Hint(Say("点击添加频道", "Tap to add a channel") if more else Say("已全部添加", "You have them all")),
            Column(Grid(more, 4, 8), pad=(14, 4)) if more else None,
        ),
        bg=WHITE,
    )


@toutiao.screen
def cities(view: View) -> Widget:
    field = Row(
        Icon("magnify", 17, GREY),
        Field(view, QUERY, Say("搜索城市", "Search for a city")),
        gap=6,
        pad=(10, 0),
        margin=(14, 6),
        bg=PAPER,
        radius=8,
    )
    now = preferences.row(view).town
    rows = [
        ChoiceRow(name, id == now, Do(preferences.choose, "town", id), "" if id else Say("当前定位", "Your location"))
        for id, name in enumerate(TOWNS)
        if matches(view.get(QUERY, ""), name)
    ]
    return Page(
        TitleBar(join(CHANNELS[LOCAL], Say("选择城市", "Choose a city"))), field, List(*rows or [NOTHING]), bg=WHITE
    )
