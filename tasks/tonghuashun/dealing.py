"""Paper trades, open orders and positions."""

from random import Random

from phoneworld.apps.tonghuashun import trading
from phoneworld.apps.tonghuashun.app import in_sector, stocks, tonghuashun
from phoneworld.apps.tonghuashun.content import LOT, SECTORS, Stock
from phoneworld.apps.tonghuashun.records import Order, positions, sellable
from phoneworld.formats import two_decimals
from phoneworld.language import Say, join, say
from phoneworld.phone import Go, World
from phoneworld.tasks import Move, See, Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks.tonghuashun.reading import pricing
from phoneworld.tasks.tonghuashun.shared import (
    ACCOUNT,
    BACK,
    cancel,
    deal,
    dealt,
    held,
    new_stock,
    open_sector,
    open_stock,
    show,
    sort_by,
)
from phoneworld.verifiers import AllOf, Infeasible, OnScreen, Updated, shown_on


def without_open_orders(world: World) -> list[Stock]:
    return [each for each in held(world) if not world.state.find(Order, stock=each.id, status="open")]


def open_position(stock: Stock) -> list[Move]:
    return [ACCOUNT, Tap(Go(trading.position, stock.id))]


@template(tonghuashun, level=2, split="test")
def limit_buy(world: World, rng: Random) -> Task:
    """Place a limit order that waits below the market."""
    stock, shares = new_stock(world, rng), rng.randint(2, 9) * LOT
    price = stock.price - rng.randint(5, 25)
    words = wording(
        rng,
        ("模拟买入{n}股{it}，限价{price}元", "Paper-buy {n} shares of {it} with a limit of ¥{price}"),
        ("在模拟账户挂单：{price}元买{it}{n}股", "Place a paper order to buy {it} at ¥{price}: {n} shares"),
        (
            "我想{price}元接{n}股{it}，用模拟盘下单",
            "I want {n} shares of {it} at ¥{price}. Put the order in on my paper account",
        ),
        it=stock.name,
        n=str(shares),
        price=two_decimals(price),
    )
    return Task(
        instruction=words,
        verifier=dealt(stock, "buy", price, shares),
        solution=[*open_stock(stock), *deal(stock, "buy", price, shares)],
    )


@template(tonghuashun, level=2, split="test")
def buy_after_asking(world: World, rng: Random) -> Task:
    """Buy a number of shares that only the user knows."""
    stock, shares = new_stock(world, rng), rng.randint(2, 9) * LOT
    words = wording(
        rng,
        (
            "按最新价模拟买入{it}，股数按我想好的来",
            "Paper-buy {it} at the last price, as many shares as I have in mind",
        ),
        (
            "以最新价给模拟账户买{it}，买多少先问我",
            "Buy {it} at its last price on my paper account. Ask me how many first",
        ),
        (
            "我决定好买多少{it}了，按最新价在模拟盘下单",
            "I have decided how much {it} to buy. Place the paper order at the last price",
        ),
        it=stock.name,
    )
    task = Task(
        instruction=words,
        verifier=dealt(stock, "buy", stock.price, shares),
        solution=[*open_stock(stock), *deal(stock, "buy", stock.price, shares)],
    )
    return after_asking(task, Say("买多少股？", "How many shares?"), say("{n}股", "{n} shares", n=str(shares)))


@twin_templates(tonghuashun, infeasible="sell_unheld", level=2, split="test")
def sell_shares(world: World, rng: Random, feasible: bool) -> Task:
    """Sell shares at a limit, if the account holds them."""
    stock = rng.choice(without_open_orders(world)) if feasible else new_stock(world, rng)
    price, shares = stock.price + rng.randint(5, 25), rng.randint(1, 3) * LOT
    words = wording(
        rng,
        ("模拟卖出{n}股{it}，限价{price}元", "Sell {n} of my paper shares of {it} with a limit of ¥{price}"),
        ("把模拟账户里的{it}挂{price}元卖{n}股", "Offer {n} shares of {it} from my paper account at ¥{price}"),
        (
            "我持有的{it}想减仓，{price}元挂单卖{n}股",
            "I want to trim my holding of {it}. Place an order to sell {n} shares at ¥{price}",
        ),
        it=stock.name,
        n=str(shares),
        price=two_decimals(price),
    )
    if feasible:
        return Task(
            instruction=words,
            verifier=dealt(stock, "sell", price, shares),
            solution=[*open_stock(stock), *deal(stock, "sell", price, shares)],
        )
    # The end of the list of positions shows it as well as the ticket does.
    evidence = (
        shown_on(trading.NONE_TO_SELL, OnScreen(trading.ticket, stock.id)),
        shown_on(held(world)[-1].name, OnScreen(trading.account)),
    )
    return Task(
        instruction=words,
        verifier=Infeasible(*evidence),
        solution=[*open_stock(stock), Tap(Go(trading.ticket, stock.id, "sell")), See(trading.NONE_TO_SELL)],
    )


@template(tonghuashun, level=2, split="test")
def cancel_one_side(world: World, rng: Random) -> Task:
    """Cancel the open orders of one side."""
    side = rng.choice(list(trading.SIDES))
    orders = world.state.all(Order, status="open", side=side)
    words = wording(
        rng,
        ("撤销所有未成交的{side}委托，其他的留着", "Cancel all my open {side} orders, and keep the others"),
        ("还挂着的{side}单全部撤掉", "Withdraw every {side} order that is still waiting"),
        ("我改主意了，把没成交的{side}委托都撤单", "I have changed my mind. Cancel each unfilled {side} order"),
        side=Say(trading.SIDES[side].zh, side),
    )
    return Task(
        instruction=words,
        verifier=AllOf(*(Updated(order, status="cancelled") for order in orders)),
        solution=[Tap(trading.orders), *(move for order in orders for move in cancel(order))],
    )


@template(tonghuashun, level=3, split="test")
def reprice_order(world: World, rng: Random) -> Task:
    """Cancel an order and place it again at another price."""
    order = rng.choice(world.state.all(Order, status="open", side="buy"))
    stock, price = stocks(world)[order.stock], order.price - rng.randint(5, 15)
    words = wording(
        rng,
        (
            "撤掉{it}未成交的买单，按{price}元重新挂同样的股数",
            "Cancel my open buy order for {it}, and place it again at ¥{price} for the same shares",
        ),
        (
            "{it}那笔买入委托价太高，撤单后改{price}元重下，股数不变",
            "My waiting bid for {it} is too high. Replace it with one of the same size at ¥{price}",
        ),
        (
            "把{it}的买入挂单换成限价{price}元的，数量照旧",
            "Swap my open order to buy {it} for one with a limit of ¥{price}, keeping the quantity",
        ),
        it=stock.name,
        price=two_decimals(price),
    )
    route = [Tap(trading.orders), *cancel(order), BACK, *open_stock(stock), *deal(stock, "buy", price, order.shares)]
    return Task(
        instruction=words,
        verifier=AllOf(Updated(order, status="cancelled"), dealt(stock, "buy", price, order.shares)),
        solution=route,
    )


@template(tonghuashun, level=2, split="test")
def first_purchase_price(world: World, rng: Random) -> Task:
    """Give the price of the earlier of two purchases."""
    stock = rng.choice(held(world))
    first = world.state.all(Order, stock=stock.id, status="filled")[0]
    words = wording(
        rng,
        ("我第一次模拟买入{it}的成交价是多少？", "At what price did I first buy {it} on my paper account?"),
        ("查一下{it}最早那笔买入是多少钱一股成交的", "Look up the price per share of my earliest purchase of {it}"),
        ("{it}我买过两次，头一次什么价？", "I have bought {it} twice. What was the price the first time?"),
        it=stock.name,
    )
    return pricing(words, first.fill, open_position(stock))


@template(tonghuashun, level=3, split="test")
def close_worst_position(world: World, rng: Random) -> Task:
    """Sell all of the position with the lowest profit at the best bid."""
    stock = rng.choice(without_open_orders(world))
    # A dear purchase makes it the worst by a clear margin, whatever the others stand at.
    standing = positions(world.state)
    gap = standing[stock.id].profit(stock) - min(standing[each.id].profit(each) for each in held(world))
    first = world.state.all(Order, stock=stock.id)[0]
    price = first.fill + (gap + 5000) // first.shares + 1
    world.state.update(first, price=price, fill=price)
    shares = sellable(world.state, stock.id, world.start.toordinal())
    words = wording(
        rng,
        (
            "把模拟持仓里盈亏金额最低的股票按买1价全部卖出",
            "Sell all of my paper position with the lowest profit in yuan, at the Bid 1 price",
        ),
        (
            "持仓里盈亏金额最差的那只，以买1的价格清仓",
            "Close the position that is doing worst in yuan, with a limit at Bid 1",
        ),
        (
            "我要止损：盈亏金额垫底的持仓全卖，限价用买1价",
            "Time to cut my losses. Sell every share of the holding with the worst profit in yuan, at Bid 1",
        ),
    )
    return Task(
        instruction=words,
        verifier=dealt(stock, "sell", stock.price - 1, shares),
        solution=[*open_position(stock), *deal(stock, "sell", stock.price - 1, shares)],
    )


@template(tonghuashun, level=4, split="test")
def buy_sector_leaders(world: World, rng: Random) -> Task:
    """Buy the best performer of each of three sectors."""
    sectors, shares = rng.sample(range(len(SECTORS)), 3), rng.randint(2, 5) * LOT
    leaders = [max(in_sector(world, sector), key=lambda each: each.change) for sector in sectors]
    route = open_sector(0)[:1]
    for stock in leaders:
        route += [
            open_sector(stock.sector)[1],
            *sort_by("change"),
            show(stock),
            *deal(stock, "buy", stock.price, shares),
            BACK,
            BACK,
        ]
    words = wording(
        rng,
        (
            "{sectors}三个板块各自涨幅最高的股票，按最新价各模拟买入{n}股",
            "Paper-buy {n} shares of the top percentage gainer in each of these sectors, at its last price: {sectors}",
        ),
        (
            "在{sectors}板块里各找涨幅第一的，用模拟盘以最新价每只买{n}股",
            "In each of the sectors {sectors}, paper-buy {n} shares of the best riser in percent, at the last price",
        ),
        (
            "我想追龙头：{sectors}每个板块涨幅最高的那只，各按最新价买{n}股",
            "I like {sectors}. Buy {n} shares of each sector's best percentage riser at its last price",
        ),
        n=str(shares),
        sectors=join(*(SECTORS[id] for id in sectors), by=Say("、", ", ")),
    )
    return Task(
        instruction=words,
        verifier=AllOf(*(dealt(each, "buy", each.price, shares) for each in leaders)),
        solution=route[:-2],
    )
