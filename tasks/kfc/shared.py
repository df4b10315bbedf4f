"""Draws, words, moves and checks for ordering at KFC."""

from collections import Counter
from random import Random
from typing import NamedTuple

from phoneworld.apps.kfc import bag, building, menu, nutrition, orders, perks, stores
from phoneworld.apps.kfc.app import chain, kfc
from phoneworld.apps.kfc.content import BURGERS, MODES, SETS, Dish, Pack
from phoneworld.apps.kfc.meals import COMMA, Line, Lines, Parts, part_words, standard
from phoneworld.apps.kfc.parts import tabs
from phoneworld.apps.kfc.records import DAY, NOW, Order, Redeemed, SoldOut, Voucher, total_of
from phoneworld.apps.kfc.words import SLOTS
from phoneworld.formats import clock
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Back, Do, Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Tap, Type, paid
from phoneworld.verifiers import AllOf, Check, Inserted, SameText

ANY_MENU = (
    Tap(stores.stores),
    Tap(Go(stores.store, 0), free=True),
    Tap(Set("mode", "out"), free=True),
    Tap(stores.start),
)
"""From the first screen to a menu, where it does not matter whose."""


class Visit(NamedTuple):
    store: int
    mode: str
    pickup: int = NOW


def tomorrow(world: World, minute: int) -> int:
    return (world.start.toordinal() + 1) * DAY + minute


def draw_visit(world: World, rng: Random, pickup: int = NOW, needs: str = "") -> Visit:
    store = rng.choice([own for own in chain(world).stores[1:] if not needs or needs in own.has])
    return Visit(store.id, rng.choice(list(MODES)) if "seats" in store.has else "out", pickup)


def draw_set(
    world: World, rng: Random, slots: tuple[int, ...], changed: bool = False, meal: Dish | None = None
) -> Line:
    """A set meal with these slots swapped. If `changed`, its main and its drink each have a change."""
    meal = meal or rng.choice(chain(world).under(SETS))
    ids = [rng.choice(choices[1:]) if n in slots else choices[0] for n, choices in enumerate(meal.slots)]
    keys = (rng.choice("lm"), "", "", rng.choice("if")) if changed else ("",) * 4
    return meal.id, tuple(zip(ids, keys, strict=True)), 1


def draw_bucket(rng: Random, bucket: Dish, kinds: int) -> Line:
    ids = rng.sample(bucket.slots[0], kinds)
    ids += rng.choices(ids, k=bucket.any_of - kinds)
    return bucket.id, tuple((id, "") for id in sorted(ids)), 1


def single(dish: Dish, keys: str = "", count: int = 1) -> Line:
    return dish.id, ((dish.id, "".join(sorted(keys))),), count


def stock(world: World, store: int, lines: Lines) -> None:
    """Makes sure that the store has all that the lines need."""
    ids = {part for _, parts, _ in lines for part, _ in parts}
    world.state.delete(*(row for row in world.state.all(SoldOut, store=store) if row.dish in ids))


def line_words(world: World, line: Line) -> Say:
    content, (id, parts, count) = chain(world), line
    dish = content.dishes[id]
    name = say("{n}份{it}", "{n} × {it}", n=count, it=dish.name if dish.slots else part_words(content, parts[0]))
    if dish.any_of:
        told = [say("{it}×{n}", "{n} × {it}", n=n, it=part_words(content, part)) for part, n in Counter(parts).items()]
    else:
        told = [
            say("{slot}选{it}", "{slot}: {it}", slot=SLOTS[n], it=part_words(content, part))
            for n, part in enumerate(parts)
            if dish.slots and part != standard(dish)[n]
        ]
    return say("{it}【{how}】", "{it} [{how}]", it=name, how=join(*told, by=COMMA)) if told else name


def lines_words(world: World, lines: Lines) -> Say:
    return join(*(line_words(world, line) for line in lines), by=Say("，加", " and "))


def how_words(world: World, visit: Visit) -> Say:
    mode = Say("堂食", "to dine in") if visit.mode == "in" else Say("外带", "to take away")
    if visit.pickup == NOW:
        return say("{mode}，现在取", "{mode} now", mode=mode)
    day = Say("今天", "today") if visit.pickup // DAY == world.start.toordinal() else Say("明天", "tomorrow")
    return say("{mode}，{day}{at}取", "{mode} {day} at {at}", mode=mode, day=day, at=clock(visit.pickup % DAY))


def choose_store(world: World, visit: Visit) -> list[Move]:
    """From the list of stores to the menu."""
    moves: list[Move] = [Tap(Go(stores.store, visit.store)), Tap(Set("mode", visit.mode))]
    if visit.pickup:
        later = [Tap(Set("day", day))] if (day := visit.pickup // DAY) != world.start.toordinal() else []
        moves += [Tap(stores.pick_time), *later, Tap(Pick("pickup", visit.pickup))]
    return [*moves, Tap(stores.start)]


def open_menu(world: World, visit: Visit) -> list[Move]:
    """From the first screen, or from My vouchers."""
    return [Tap(stores.stores), *choose_store(world, visit)]


def build(dish: Dish, parts: Parts) -> list[Move]:
    """On a dish's page, from its standard parts."""
    if dish.any_of:
        return [Tap(Do(building.pick, id, 1)) for id, _ in parts]
    moves = list[Move]()
    for n, (id, keys) in enumerate(parts):
        moves += [Tap(Do(building.swap, n, id))] if id != standard(dish)[n][0] else []
        moves += [Tap(Do(building.alter, n, key)) for key in keys]
    return moves


def add_lines(world: World, visit: Visit, lines: Lines) -> list[Move]:
    """On the menu, as it first opens."""
    moves, category, dishes = list[Move](), menu.first_category(visit.pickup), chain(world).dishes
    for id, parts, count in sorted(lines, key=lambda line: dishes[line[0]].category):
        if dishes[id].category != category:
            moves.append(Tap(Set("category", category := dishes[id].category)))
        moves += [Tap(Handler(building.dish, (id,))), *build(dishes[id], parts)]
        moves += [*(Tap(Set("count", n)) for n in range(2, count + 1)), Tap(building.put)]
    return moves


def check_out(vouchers: Redeemed = (), note: Words = "", due: bool = True) -> list[Move]:
    """From the bag to the pick-up number. Unless something is `due`, there is no cashier."""
    moves: list[Move] = [Tap(bag.check_out)]
    if vouchers:
        moves += [
            Tap(bag.redeem),
            *(Tap(Do(bag.use, id, 1)) for id, uses in vouchers for _ in range(uses)),
            Tap(Back()),
        ]
    return [*moves, *([Type("note", note)] if note else []), Tap(bag.submit), *([Tap(bag.payment.pay)] if due else [])]


def order_and_pay(world: World, visit: Visit, lines: Lines, vouchers: Redeemed = (), note: Words = "") -> list[Move]:
    """From the first screen to the pick-up number, for an order that vouchers do not wholly cover."""
    return [*open_menu(world, visit), *add_lines(world, visit, lines), Tap(bag.bag), *check_out(vouchers, note)]


def ordered(
    world: World, visit: Visit, lines: Lines, vouchers: Redeemed = (), note: Words = "", covered: int = 0
) -> Check:
    """Stocks the store, and returns the check for one new order and its payment. The vouchers are worth `covered`."""
    stock(world, visit.store, lines)
    noted = {"note": SameText(note)} if note else {}
    order = Inserted(Order, **visit._asdict(), lines=tuple(sorted(lines)), vouchers=vouchers, **noted)
    due = total_of(world, lines) - covered
    return AllOf(order, paid(world, kfc.name, cents=due)) if due else order


def next_voucher(world: World) -> int:
    return max(own.id for own in world.state.all(Voucher)) + 1


def buy_pack(pack: Pack) -> list[Move]:
    """From any tab to My vouchers."""
    return [Tap(tabs.open("packs")), Tap(Go(perks.pack, pack.id)), Tap(perks.payment.page), Tap(perks.payment.pay)]


def bought(world: World, pack: Pack, used: int = 0) -> Check:
    return AllOf(
        Inserted(Voucher, dish=pack.dish, uses=pack.uses, left=pack.uses - used),
        paid(world, kfc.name, cents=pack.cents),
    )


def exchange(id: int) -> list[Move]:
    return [Tap(tabs.open("rewards")), Tap(Go(perks.confirm_exchange, id)), Tap(perks.exchange)]


def exchanged(world: World, id: int, used: int = 0) -> Check:
    return Inserted(Voucher, dish=id, uses=1, left=1 - used, points=chain(world).rewards[id])


def orders_at(world: World, stage: str) -> list[Order]:
    return [own for own in world.state.all(Order) if orders.stage_of(world, own) == stage]


def open_order(own: Order) -> list[Move]:
    return [Tap(tabs.open("orders")), Tap(Go(orders.order, own.id))]


def open_guide(category: int) -> list[Move]:
    return [Tap(nutrition.guide), *([Tap(Set("category", category))] if category != BURGERS else [])]
