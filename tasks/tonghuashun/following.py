"""Watchlists, groups, alerts and strategies."""

from random import Random

from phoneworld.apps.tonghuashun import alerts, content, screener, watching
from phoneworld.apps.tonghuashun.app import in_sector, stocks, tonghuashun
from phoneworld.apps.tonghuashun.content import NEW_GROUPS, SECTORS, Stock
from phoneworld.apps.tonghuashun.records import Alert, Folder, Member, Strategy, Watch
from phoneworld.formats import short_date, two_decimals
from phoneworld.language import Say, join
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, wording
from phoneworld.tasks.tonghuashun.reading import open_notice
from phoneworld.tasks.tonghuashun.shared import (
    BACK,
    WATCHLIST,
    a_group,
    add_group,
    new_stock,
    open_sector,
    open_stock,
    run_screener,
    set_alert,
    show,
    sort_by,
    toggle_groups,
    unwatched,
)
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, Like, SameText, Updated, UpdatedOrRemade


def forget(world: World, stock: Stock) -> None:
    world.state.delete(*world.state.all(Watch, stock=stock.id), *world.state.all(Member, stock=stock.id))


def filed(stock: Stock, group: Folder) -> list[Check]:
    return [Inserted(Watch, stock=stock.id), Inserted(Member, stock=stock.id, group=group.id)]


@template(tonghuashun, level=1, split="test")
def watch_stock(world: World, rng: Random) -> Task:
    """Add a stock to the watchlist."""
    stock = new_stock(world, rng)
    words = wording(
        rng,
        ("把{it}加入自选", "Add {it} to my watchlist"),
        ("我想关注{it}，给它加自选", "I want to follow {it}. Put it on my watchlist"),
        ("自选里加一只{it}", "My watchlist should have {it} on it"),
        it=stock.name,
    )
    return Task(
        instruction=words, verifier=Inserted(Watch, stock=stock.id), solution=[*open_stock(stock), Tap(watching.watch)]
    )


@template(tonghuashun, level=2, split="test")
def unwatch_worst(world: World, rng: Random) -> Task:
    """Take the watchlist's worst performer off it."""
    row = min(world.state.all(Watch), key=lambda each: stocks(world)[each.stock].change)
    words = wording(
        rng,
        ("把自选里涨幅最低的那只从自选删掉", "Remove the stock with the worst percentage change from my watchlist"),
        ("全部自选按涨幅排，垫底的那只删自选", "Sort my whole watchlist by change, and unwatch the worst stock"),
        (
            "自选里涨幅最差的那只我不想看了，删掉它",
            "I am done with the watched stock that has the lowest percentage change. Unwatch it",
        ),
    )
    gone = (Deleted(each) for each in (row, *world.state.all(Member, stock=row.stock)))
    return Task(
        instruction=words,
        verifier=AllOf(*gone),
        solution=[WATCHLIST, *sort_by("change", False), show(stocks(world)[row.stock]), Tap(watching.unwatch)],
    )


@template(tonghuashun, level=2, split="test")
def move_between_groups(world: World, rng: Random) -> Task:
    """Move a stock from one group to another."""
    old, new = rng.sample(world.state.all(Folder), 2)
    member = rng.choice(world.state.all(Member, group=old.id))
    stock = stocks(world)[member.stock]
    words = wording(
        rng,
        ("把{it}从“{old}”分组移到“{new}”", "Move {it} from my “{old}” group to “{new}”"),
        (
            "{it}不该在“{old}”里，改放到“{new}”分组",
            "{it} does not belong in “{old}”. Put it in the group “{new}” instead",
        ),
        ("自选里的{it}移出“{old}”，加入“{new}”", "In my watchlist, take {it} out of “{old}” and add it to “{new}”"),
        it=stock.name,
        old=old.name,
        new=new.name,
    )
    route = [WATCHLIST, Tap(Set("group", old.id), free=True), show(stock), *toggle_groups(stock, old.id, new.id)]
    return Task(
        instruction=words,
        verifier=AllOf(Deleted(member), Inserted(Member, stock=stock.id, group=new.id)),
        solution=route,
    )


@template(tonghuashun, level=1, split="test")
def rename_group(world: World, rng: Random) -> Task:
    """Rename a watchlist group."""
    group, name = a_group(world, rng), rng.choice(NEW_GROUPS)
    words = wording(
        rng,
        ("把自选分组“{old}”改名为“{new}”", "Rename my watchlist group “{old}” to “{new}”"),
        ("“{old}”这个分组以后叫“{new}”", "The group “{old}” should be called “{new}”"),
        ("重命名分组“{old}”，新名字是“{new}”", "Change the name of the “{old}” group to “{new}”"),
        old=group.name,
        new=name,
    )
    route: list[Move] = [
        Tap(watching.groups),
        Tap(Go(watching.name_group, group.id)),
        Type("name", name),
        Tap(watching.save_group),
    ]
    return Task(instruction=words, verifier=Updated(group, name=SameText(name)), solution=route)


@template(tonghuashun, level=2, split="test")
def lower_alert(world: World, rng: Random) -> Task:
    """Change one threshold of an alert and keep the other."""
    row = rng.choice(world.state.all(Alert))
    below = row.below - rng.randint(2, 9) * 10
    words = wording(
        rng,
        (
            "把{it}预警里的“股价跌到”改成{price}元，其他不变",
            "Change “Falls to” in my alert for {it} to ¥{price}, and keep the rest",
        ),
        (
            "{it}的下跌预警价调到{price}元，上涨预警保留",
            "Move the lower alert price of {it} to ¥{price}, leaving the upper one",
        ),
        (
            "{it}改成跌到{price}元再提醒我，别的条件不动",
            "For {it}, alert me on a fall to ¥{price} instead. Leave the other conditions",
        ),
        it=stocks(world)[row.stock].name,
        price=two_decimals(below),
    )
    route: list[Move] = [
        Tap(alerts.alerts),
        Tap(Go(alerts.alert, row.stock)),
        Type("below", two_decimals(below)),
        Tap(alerts.save_alert),
    ]
    return Task(instruction=words, verifier=UpdatedOrRemade(row, below=below), solution=route)


@template(tonghuashun, level=3, split="test")
def alert_at_buyback_cap(world: World, rng: Random) -> Task:
    """Set an alert at a price that an announcement gives."""
    stock = new_stock(world, rng)
    cap = content.notices(stock, world.start.date())[1].figure
    words = wording(
        rng,
        (
            "给{it}设个预警：股价涨到它公告的回购价格上限时提醒我",
            "Set an alert for when {it} rises to the top price in its buyback announcement",
        ),
        (
            "{it}发了回购方案，股价涨到回购价上限时提醒我",
            "{it} has announced a buyback. Alert me when it rises to the most that it will pay",
        ),
        (
            "查{it}的回购价格上限，把它设为“股价涨到”预警",
            "Find the price cap of the buyback plan of {it}, and make it a “Rises to” alert",
        ),
        it=stock.name,
    )
    return Task(
        instruction=words,
        verifier=Inserted(Alert, stock=stock.id, above=cap),
        solution=[*open_notice(stock, 1), See(two_decimals(cap)), BACK, BACK, *set_alert(above=cap)],
    )


@template(tonghuashun, level=3, split="test")
def save_strategy(world: World, rng: Random) -> Task:
    """Save three screener rules under a name."""
    rules = [rng.choice(("pe_mid", "pe_high")), rng.choice(("yield_2", "yield_4")), rng.choice(("rising", "falling"))]
    name = rng.choice(NEW_GROUPS)
    words = wording(
        rng,
        ("保存一个叫“{name}”的选股策略：{rules}", "Save a screener strategy called “{name}”: {rules}"),
        ("用{rules}做条件选股，存为策略“{name}”", "Screen for {rules}, and save that as the strategy “{name}”"),
        (
            "我常按{rules}选股，把它存成策略，名字叫“{name}”",
            "I often screen for {rules}. Keep it as a strategy named “{name}”",
        ),
        name=name,
        rules=screener.in_words(rules),
    )
    route = [*run_screener(rules), Tap(screener.name_strategy), Type("name", name), Tap(screener.save_strategy)]
    return Task(
        instruction=words, verifier=Inserted(Strategy, name=SameText(name), rules=tuple(sorted(rules))), solution=route
    )


@template(tonghuashun, level=4, split="test")
def group_sector_leaders(world: World, rng: Random) -> Task:
    """Make a group of the best payers of three sectors."""
    sectors, name = rng.sample(range(len(SECTORS)), 3), rng.choice(NEW_GROUPS)
    leaders = [max(in_sector(world, sector), key=lambda each: each.dividend) for sector in sectors]
    next_id = max(group.id for group in world.state.all(Folder)) + 1
    route = [*add_group(name), open_sector(0)[0]]
    checks: list[Check] = [Inserted(Folder, name=SameText(name))]
    for stock in leaders:
        forget(world, stock)
        route += [
            open_sector(stock.sector)[1],
            *sort_by("dividend"),
            show(stock),
            *toggle_groups(stock, next_id),
            BACK,
            BACK,
            BACK,
        ]
        checks += [Inserted(Watch, stock=stock.id), in_new_group(stock, next_id)]
    words = wording(
        rng,
        (
            "新建自选分组“{name}”，把{sectors}三个板块各自股息率最高的股票放进去",
            "Make a watchlist group “{name}” with the highest-yield stock of each of these sectors: {sectors}",
        ),
        (
            "从{sectors}板块各挑股息率最高的一只，加入新分组“{name}”",
            "From each of the sectors {sectors}, put the stock with the top yield in a new group “{name}”",
        ),
        (
            "我要一个叫“{name}”的分组，里面是{sectors}每个板块的股息率第一名",
            "I want a group called “{name}” that holds the best-yielding stock of each sector: {sectors}",
        ),
        name=name,
        sectors=join(*(SECTORS[id] for id in sectors), by=Say("、", ", ")),
    )
    return Task(instruction=words, verifier=AllOf(*checks), solution=route[:-3])


def in_new_group(stock: Stock, first_id: int) -> Check:
    """The group's id is not known, since it may have been deleted and made again."""
    return Inserted(Member, stock=stock.id, group=Like("the new group", lambda id: id >= first_id))


@template(tonghuashun, level=4, split="test")
def alerts_at_past_lows(world: World, rng: Random) -> Task:
    """Set alerts on three stocks at lows that are read from their charts."""
    place = content.DAYS - rng.randint(4, 18)
    lows = {stock: content.candles(stock, world.start, "day")[place].low for stock in rng.sample(unwatched(world), 40)}
    chosen = [stock for stock, low in lows.items() if low < stock.price][:3]
    route: list[Move] = []
    for stock in chosen:
        route += [
            *open_stock(stock),
            Tap(Set("period", "day")),
            Tap(Set("day", place)),
            *set_alert(below=lows[stock], move=500),
        ]
    day = short_date(content.candles(chosen[0], world.start, "day")[place].day)
    words = wording(
        rng,
        (
            "给{them}各设一个预警：跌到各自{day}的最低价，以及日涨跌幅达5%",
            "Set an alert on each of {them}: a fall to its own low of {day}, and a day move of 5%",
        ),
        (
            "{them}这三只，跌到{day}当天的最低价或日涨跌幅到5%时都要提醒我",
            "For each of {them}, alert me when it falls to its {day} low or moves 5% in a day",
        ),
        (
            "查{them}在{day}的最低价，分别设为“股价跌到”预警，日涨跌幅都设5%",
            "Find the {day} lows of {them}. Make each that stock's “Falls to” alert, with a day move of 5%",
        ),
        them=join(*(each.name for each in chosen), by=Say("、", ", ")),
        day=day,
    )
    return Task(
        instruction=words,
        verifier=AllOf(*(Inserted(Alert, stock=each.id, below=lows[each], move=500) for each in chosen)),
        solution=route,
    )


@template(tonghuashun, level=3, split="test")
def file_strategy_pick(world: World, rng: Random) -> Task:
    """Run a saved strategy and file its most traded stock."""
    (strategy,), group = world.state.all(Strategy), a_group(world, rng)
    stock = max(screener.passing(world, strategy.rules), key=lambda each: each.turnover)
    forget(world, stock)
    words = wording(
        rng,
        (
            "把我的策略“{name}”选出的股票里换手最高的一只加入“{group}”分组",
            "Of the stocks that my strategy “{name}” finds, add the one with the top turnover to my “{group}” group",
        ),
        (
            "运行策略“{name}”，换手率第一的放进自选分组“{group}”",
            "Run the strategy “{name}”, and put its top stock by turnover in the watchlist group “{group}”",
        ),
        (
            "“{group}”分组再加一只：策略“{name}”结果里换手最高的",
            "My group “{group}” needs one more stock: the one with the most turnover under the strategy “{name}”",
        ),
        name=strategy.name,
        group=group.name,
    )
    route = [
        Tap(screener.strategies),
        Tap(screener.screened),
        *sort_by("turnover"),
        show(stock),
        *toggle_groups(stock, group.id),
    ]
    return Task(instruction=words, verifier=AllOf(*filed(stock, group)), solution=route)
