"""The app object, which every screen and task registers with."""

from phoneworld.apps.tonghuashun.content import Stock, make_stocks
from phoneworld.features import MainTabs, Tab
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

UP, DOWN, BLUE = "#e93030", "#0a9a4a", "#3579e6"

tonghuashun = App(
    "tonghuashun",
    Say("同花顺", "Tonghuashun"),
    package="com.hexin.plat.android",
    icon="cards_playing",
    color=UP,
    content=make_stocks,
    style=Style(
        density=0.85,
        corners=0.4,
        cards="flat",
        icons="filled",
        buttons="square",
        chips="outlined",
        headings="marked",
        tab_bar="plain",
        dialogs="split",
    ),
)

tabs = MainTabs(
    tonghuashun,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("chart_box", Say("行情", "Markets"), "markets"),
    Tab("account_plus", Say("自选", "Watchlist"), "watchlist"),
    Tab("swap_horizontal_circle", Say("交易", "Trade"), "account"),
    Tab("newspaper_variant", Say("资讯", "News"), "news"),
)


def stocks(source: View | World) -> list[Stock]:
    return tonghuashun.content(source.world if isinstance(source, View) else source)


def in_sector(source: View | World, sector: int) -> list[Stock]:
    return [stock for stock in stocks(source) if stock.sector == sector]
