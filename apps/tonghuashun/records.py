"""Tonghuashun's tables. Positions and cash are worked out from the orders, so that they cannot disagree."""

from typing import NamedTuple

from phoneworld.apps.tonghuashun.app import stocks
from phoneworld.apps.tonghuashun.content import Stock
from phoneworld.describing import Shown, describe, ordinal_day, yuan
from phoneworld.formats import two_decimals
from phoneworld.phone import Record, State, World

CAPITAL = 100_000_000


class Watch(Record, table="tonghuashun.watchlist"):
    stock: int


class Folder(Record, table="tonghuashun.groups"):
    name: str


class Member(Record, table="tonghuashun.members"):
    group: int
    stock: int


class Alert(Record, table="tonghuashun.alerts"):
    """A threshold of 0 is not set."""

    stock: int
    above: int = 0
    below: int = 0
    move: int = 0


class Strategy(Record, table="tonghuashun.strategies"):
    name: str
    rules: tuple[str, ...]


class Order(Record, table="tonghuashun.orders", ignore=("day",), derived=("fill",)):
    stock: int
    side: str
    price: int
    shares: int
    status: str  # open, filled or cancelled
    day: int
    fill: int = 0


class Position(NamedTuple):
    shares: int
    cost: int  # purchases less sales

    def profit(self, stock: Stock) -> int:
        return self.shares * stock.price - self.cost


def positions(state: State) -> dict[int, Position]:
    """By stock, with those that have been sold out."""
    held: dict[int, Position] = {}
    for order in state.all(Order, status="filled"):
        shares, cost = held.get(order.stock, (0, 0))
        more = order.shares if order.side == "buy" else -order.shares
        held[order.stock] = Position(shares + more, cost + more * order.fill)
    return held


def cash(state: State) -> int:
    return CAPITAL - sum(position.cost for position in positions(state).values())


def free_cash(state: State) -> int:
    return cash(state) - sum(order.price * order.shares for order in state.all(Order, status="open", side="buy"))


def sellable(state: State, stock: int, today: int) -> int:
    """Shares can be sold from the day after they were bought, unless an open order offers them already."""
    locked = state.all(Order, stock=stock, side="sell", status="open")
    fresh = state.all(Order, stock=stock, side="buy", status="filled", day=today)
    return positions(state).get(stock, Position(0, 0)).shares - sum(order.shares for order in (*locked, *fresh))


def fill_price(stock: Stock, side: str, price: int) -> int:
    """The best price on the other side of the book if the limit reaches it, and otherwise 0."""
    if side == "buy":
        return stock.price if price >= stock.price else 0
    return stock.price - 1 if price < stock.price else 0


def _stock(world: World, id: int) -> Stock:
    return stocks(world)[id]


def _percent(_: World, move: int) -> str:
    return f"{two_decimals(move)}%"


_OF, _UNSET = Shown("for", _stock), {0: "nothing"}
describe(Watch, "watchlist entry", stock=_OF)
describe(Folder, "watchlist group")
describe(Member, "group entry", stock=_OF, group=Shown("in", Folder))
describe(
    Alert,
    "price alert",
    stock=_OF,
    above=Shown("rising to", yuan, special=_UNSET),
    below=Shown("falling to", yuan, special=_UNSET),
    move=Shown("moving by", _percent, special=_UNSET),
)
describe(Strategy, "screener strategy")
describe(
    Order,
    "paper order",
    stock=_OF,
    price=Shown("at", yuan),
    fill=Shown("filled at", yuan, special=_UNSET),
    day=Shown("on", ordinal_day),
    shares="{} shares",
)
