from datetime import date, datetime

import pytest

from phoneworld.apps.tonghuashun import tonghuashun, trading, watching
from phoneworld.apps.tonghuashun.content import Candle, Stock, candles, limits, make_stocks, merged, trading_days
from phoneworld.apps.tonghuashun.records import Member, Order, Watch, cash, fill_price, free_cash, positions, sellable
from phoneworld.phone import State
from phoneworld.tasks import Tap
from phoneworld.tasks.tonghuashun.shared import deal, open_stock, toggle_groups, unwatched
from support.system_apps import opened, play

STOCK = Stock(0, "Test", "790000", 0, 2050, 2000, 250, 100, 1501, 201, 101)


def test_a_limit_fills_at_the_best_price_that_it_reaches():
    assert [fill_price(STOCK, "buy", price) for price in (2049, 2050, 2100)] == [0, 2050, 2050]
    assert [fill_price(STOCK, "sell", price) for price in (2050, 2049, 2000)] == [0, 2049, 2049]
    assert limits(STOCK) == (1800, 2200)


def test_the_account_follows_from_its_orders():
    state = State()
    for side, price, shares, status, day in (
        ("buy", 2000, 500, "filled", 1),
        ("sell", 2200, 100, "filled", 2),
        ("buy", 2050, 200, "filled", 3),
        ("sell", 2100, 100, "open", 3),
        ("buy", 1900, 100, "open", 3),
        ("buy", 1900, 900, "cancelled", 3),
    ):
        state.add(Order(stock=0, side=side, price=price, shares=shares, status=status, day=day, fill=price))
    assert positions(state)[0].profit(STOCK) == 40_000
    assert (cash(state), free_cash(state)) == (98_810_000, 98_620_000)
    assert (sellable(state, 0, 3), sellable(state, 0, 4)) == (300, 500)


def test_the_last_session_is_the_last_weekday_that_has_closed():
    assert trading_days(datetime(2026, 3, 2, 14, 59), 1) == [date(2026, 2, 27)]
    assert trading_days(datetime(2026, 3, 2, 15), 2) == [date(2026, 3, 2), date(2026, 2, 27)]


def test_candles_agree_with_the_quote_and_merge_into_weeks():
    for stock in make_stocks(3)[::12]:
        days = candles(stock, datetime(2026, 3, 4, 16), "day")
        assert (days[-2].close, days[-1].close) == (stock.previous, stock.price)
        assert all(day.low <= min(day.open, day.close) and day.high >= max(day.open, day.close) for day in days)
    first, last = date(2026, 3, 2), date(2026, 3, 3)
    assert merged([Candle(first, 10, 15, 9, 12, 1), Candle(last, 12, 13, 8, 11, 2)]) == (last, 10, 15, 8, 11, 3)


@pytest.mark.parametrize(
    ("side", "times", "shares"), [("buy", 1, 150), ("buy", 2, 100), ("buy", 1, 900_000), ("sell", 1, 100)]
)
def test_odd_lots_wild_prices_and_what_the_account_lacks_are_refused(side, times, shares):
    phone = opened(tonghuashun)
    stock = unwatched(phone.world)[0]
    play(phone, *open_stock(stock, stock.code), *deal(stock, side, stock.price * times, shares)[:-1])
    assert phone.context.entry.screen is trading.ticket


def test_a_group_puts_a_stock_on_the_watchlist_and_unwatching_empties_both():
    phone = opened(tonghuashun)
    stock, state = unwatched(phone.world)[0], phone.world.state
    play(phone, *open_stock(stock), *toggle_groups(stock, 1))
    assert state.find(Watch, stock=stock.id)
    phone.context.back()
    play(phone, Tap(watching.unwatch))
    assert not state.all(Watch, stock=stock.id) + state.all(Member, stock=stock.id)
