"""The owner's watchlist, alerts and paper account at the start."""

from phoneworld.apps.tonghuashun.app import stocks, tonghuashun
from phoneworld.apps.tonghuashun.content import GROUPS, LOT, trading_days
from phoneworld.apps.tonghuashun.records import Alert, Folder, Member, Order, Strategy, Watch
from phoneworld.language import Say
from phoneworld.phone import World, fills


@tonghuashun.setup
@fills("tonghuashun")
def seed(world: World) -> None:
    rng, state = world.random("tonghuashun"), world.state
    watched = rng.sample(stocks(world), 16)
    for stock in watched:
        state.add(Watch(stock=stock.id))
    for place, name in enumerate(GROUPS):
        group = state.add(Folder(name=world.tr(name)))
        for stock in watched[place:12:3]:
            state.add(Member(group=group.id, stock=stock.id))
    for stock in rng.sample(watched, 4):
        state.add(Alert(stock=stock.id, above=stock.price * 12 // 100 * 10, below=stock.price * 8 // 100 * 10))
    state.add(Strategy(name=world.tr(Say("低估值", "Good value")), rules=("pe_low", "yield_2")))
    held = rng.sample(watched, 6)
    for stock, day in zip(held * 2, reversed(trading_days(world.start, 14)[2:]), strict=True):
        price, shares = stock.price * rng.randint(88, 112) // 100, rng.randint(2, 8) * LOT
        state.add(
            Order(
                stock=stock.id, side="buy", price=price, shares=shares, status="filled", day=day.toordinal(), fill=price
            )
        )
    waiting = [
        (held[0], "buy"),
        (held[0], "sell"),
        (held[1], "sell"),
        *((each, "buy") for each in rng.sample([each for each in watched if each not in held], 2)),
    ]
    for stock, side in rng.sample(waiting, len(waiting)):
        price = stock.price + rng.randint(3, 9) * (1 if side == "sell" else -1)
        state.add(
            Order(
                stock=stock.id,
                side=side,
                price=price,
                shares=rng.randint(1, 2) * LOT,
                status="open",
                day=world.start.toordinal(),
            )
        )
