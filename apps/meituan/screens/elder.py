"""Elder mode: a simpler home page in large type, and the page that turns it on and off."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.apps.meituan.features import main_tabs
from phoneworld.apps.meituan.parts import Rating, ShopPicture, minutes, monthly, terms
from phoneworld.apps.meituan.records import ElderMode
from phoneworld.apps.meituan.screens import home, search, shops
from phoneworld.formats import distance
from phoneworld.kit import SEARCH, STATUS_BAR, Button, Card, Dialog, Link, Note, Page, TextAction, TitleBar
from phoneworld.kit.colors import ACCENT, INK, ON_ACCENT, PAPER, SLATE, WHITE
from phoneworld.language import Say, join
from phoneworld.phone import Back, Context, Do, Go, Handler, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

NAME = Say("长辈版", "Elder mode")


def is_on(view: View) -> bool:
    return view.state.find(ElderMode) is not None


def switch(ctx: Context, on: bool) -> None:
    """The app starts again from its home page, in the other mode."""
    ctx.state.delete(*ctx.state.all(ElderMode))
    if on:
        ctx.state.add(ElderMode(id=0, since=ctx.now))
    ctx.close(*meituan.screens.values())
    ctx.toast(Say("已开启长辈版", "Elder mode is on") if on else Say("已恢复标准版", "Elder mode is off"))


def _search_box(on_tap: Handler | None) -> Widget:
    button = Row(Text(SEARCH, 18, ON_ACCENT, True), h=40, pad=(12, 0), bg=ACCENT, radius=8)
    hint = Text(Say("输入商家或商品名", "Shop or dish"), 18, SLATE, flex=1)
    return Row(hint, button, h=46, pad=(12, 0, 3, 0), bg=WHITE, radius=10, on_tap=on_tap)


def _shop_card(shop: Shop, on_tap: Handler | None) -> Widget:
    words = Column(
        Text(shop.name, 20, bold=True, lines=2),
        Row(Rating(shop.rating, 17), Text(monthly(shop.monthly_sales), 17, SLATE), gap=10),
        Text(terms(shop), 17, SLATE),
        Text(join(minutes(shop.minutes), distance(shop.distance_m)), 17, SLATE),
        flex=1,
        gap=3,
    )
    return Card(Row(ShopPicture(shop, 76), words, gap=10, align="start"), on_tap=on_tap)


def Home(view: View) -> Widget:
    top = Row(home.PlaceButton(view), Spacer(), TextAction(NAME, Go(elder_mode)))
    header = Column(top, _search_box(search.shop_search.open()), gap=4, pad=(8, STATUS_BAR, 8, 10), bg=home.HEADER)
    rows = Lazy(content(view).shops, lambda shop: _shop_card(shop, Go(shops.shop, shop.id)))
    return Page(header, List(rows, key="elder"), main_tabs.Bar(view))


@meituan.screen
def elder_mode(view: View) -> Widget:
    on = is_on(view)
    preview = Column(
        Column(_search_box(None), pad=(10, 16, 10, 10), bg=home.HEADER, radius=(20, 20, 0, 0)),
        _shop_card(content(view).shops[0], None),
        pad=(3, 3, 3, 12),
        margin=(14, 12, 14, 28),
        bg=PAPER,
        border=INK,
        radius=22,
    )
    lines = (Say("大字看得清", "Large, clear type"), Say("点餐更省心", "Ordering made simple"))
    action = Say("关闭长辈版", "Turn off elder mode") if on else Say("开启长辈版", "Turn on elder mode")
    small_print = Row(
        Note(Say("首页部分功能不可用", "The home page offers less.")),
        Link(Say("了解详情", "Learn more"), Go(about_elder_mode), "#1a7cff"),
        gap=6,
        justify="center",
    )
    return Page(
        TitleBar(NAME),
        List(preview, Column(*(Text(line, 25, bold=True) for line in lines), gap=10, align="center")),
        Column(Button(action, Do(switch, not on), "outline" if on else "solid", h=46), small_print, gap=8, pad=16),
        bg=WHITE,
    )


@meituan.layer
def about_elder_mode(view: View) -> Widget:
    message = Say(
        "首页只保留搜索和外卖商家，并使用大字。订单、购物车和收藏不受影响。",
        "The home page keeps only search and takeaway shops, in large type. Orders, carts and favourites stay.",
    )
    return Dialog(NAME, message, Say("知道了", "OK"), Back(), None)
