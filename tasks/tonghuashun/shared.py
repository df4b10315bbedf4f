"""Moves and checks for Tonghuashun's templates and for cross-app ones."""

from collections.abc import Iterable
from random import Random

from phoneworld.apps.tonghuashun import alerts, markets, quotes, screener, trading, watching
from phoneworld.apps.tonghuashun.app import stocks, tabs
from phoneworld.apps.tonghuashun.content import Stock
from phoneworld.apps.tonghuashun.records import Folder, Order, Watch, fill_price, positions
from phoneworld.formats import amount, two_decimals
from phoneworld.kit import QUERY
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Press, Tap, Type
from phoneworld.verifiers import Check, Inserted

BACK = Press("back")
ACCOUNT, WATCHLIST = Tap(tabs.open("account")), Tap(tabs.open("watchlist"))


def unwatched(world: World) -> list[Stock]:
    """These have no alert, order or position either."""
    watched = {row.stock for row in world.state.all(Watch)}
    return [each for each in stocks(world) if each.id not in watched]


def new_stock(world: World, rng: Random) -> Stock:
    return rng.choice(unwatched(world))


def held(world: World) -> list[Stock]:
    return [stocks(world)[id] for id in positions(world.state)]


def a_group(world: World, rng: Random) -> Folder:
    return rng.choice(world.state.all(Folder))


def show(stock: Stock) -> Tap:
    return Tap(Go(quotes.stock, stock.id))


def open_stock(stock: Stock, query: Words = "") -> list[Move]:
    """From any screen with a search button."""
    return [Tap(quotes.search), Type(QUERY, query or stock.name, free=True), show(stock)]


def open_sector(sector: int) -> list[Move]:
    return [Tap(markets.sectors), Tap(Go(markets.sector, sector))]


def sort_by(column: str, falling: bool = True) -> list[Move]:
    first = Tap(Set("sort", f"-{column}"), free=True)
    return [first] if falling else [first, Tap(Set("sort", column), free=True)]


def run_screener(rules: Iterable[str], free: bool = False) -> list[Move]:
    return [
        Tap(screener.screener),
        *(Tap(Do(screener.choose, key), free=free) for key in rules),
        Tap(screener.screened),
    ]


def add_group(name: Words) -> list[Move]:
    """From the home screen, and back to it."""
    return [
        Tap(watching.groups),
        Tap(Go(watching.name_group, watching.NONE)),
        Type("name", name),
        Tap(watching.save_group),
        BACK,
    ]


def toggle_groups(stock: Stock, *groups: int) -> list[Move]:
    """On the stock's page. It leaves the sheet open."""
    return [Tap(watching.file_stock), *(Tap(Do(watching.toggle_member, stock.id, group)) for group in groups)]


def set_alert(**thresholds: int) -> list[Move]:
    """On the stock's page, to which it returns."""
    return [
        Tap(alerts.alert),
        *(Type(key, amount(value) if key == "move" else two_decimals(value)) for key, value in thresholds.items()),
        Tap(alerts.save_alert),
    ]


def deal(stock: Stock, side: str, price: int, shares: int) -> list[Move]:
    """On the page of the stock or its position, to which it returns. The ticket starts at the last price."""
    limit = [Type("price", two_decimals(price))] if price != stock.price else []
    return [
        Tap(Go(trading.ticket, stock.id, side)),
        *limit,
        Type("shares", str(shares)),
        Tap(trading.review),
        Tap(trading.place),
    ]


def dealt(stock: Stock, side: str, price: int, shares: int) -> Check:
    status = "filled" if fill_price(stock, side, price) else "open"
    return Inserted(Order, stock=stock.id, side=side, price=price, shares=shares, status=status)


def cancel(order: Order) -> list[Move]:
    """On the list of open orders."""
    return [Tap(Go(trading.confirm_cancel, order.id)), Tap(trading.cancel)]
