"""Placing orders: swaps, buckets, bookings and vouchers."""

from dataclasses import replace
from random import Random

from phoneworld.apps.kfc import bag, building, menu, orders, stores, usuals
from phoneworld.apps.kfc.app import chain, kfc
from phoneworld.apps.kfc.content import BREAKFAST, BUCKETS, BURGERS, CHICKEN, COFFEE, DRINKS, LATE, SETS, SIDES
from phoneworld.apps.kfc.meals import Lines
from phoneworld.apps.kfc.parts import tabs
from phoneworld.apps.kfc.records import DAY, REASONS, SOLD_OUT, Order, SoldOut, Usual, Voucher, is_valid, points_of
from phoneworld.apps.kfc.words import ALLERGENS
from phoneworld.formats import short_date
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import See, Tap, Task, Type, after_asking, refunded, template, twin_templates, wording
from phoneworld.tasks.kfc import shared
from phoneworld.tasks.kfc.shared import (
    Visit,
    draw_bucket,
    draw_set,
    draw_visit,
    lines_words,
    order_and_pay,
    ordered,
    single,
    tomorrow,
)
from phoneworld.verifiers import AllOf, Answer, Code, Infeasible, Inserted, OnScreen, SameText, Updated

NOTES = pairs("多给两包番茄酱|Two extra ketchups;请分开装|Pack them separately;多放些纸巾|Extra napkins")
ON_THE_WAY = (OnScreen(menu.menu), OnScreen(bag.checkout))


def _request(world: World, rng: Random, visit: Visit, what: Words, then: Words = "", where: Words = "") -> Say:
    request = wording(
        rng,
        ("在肯德基{store}点{what}，{how}，下单付款", "At KFC's {store}, order {what}, {how}, and pay"),
        ("肯德基{store}，{how}。我要{what}，帮我下好单", "Place a KFC order at the {store}, {how}. I want {what}"),
        ("我想吃肯德基：{what}。在{store}下单，{how}", "I feel like KFC: {what}. Order it from the {store}, {how}"),
        store=where or say("{it}", "{it} store", it=chain(world).stores[visit.store].name),
        what=what,
        how=shared.how_words(world, visit),
    )
    return join(request, then, by=Say("。", ". "))


def _order(
    world: World, rng: Random, visit: Visit, lines: Lines, what: Words = "", where: Words = "", note: Words = ""
) -> Task:
    then = say("备注“{it}”", "Add the note “{it}”", it=note) if note else ""
    return Task(
        instruction=_request(world, rng, visit, what or lines_words(world, lines), then, where),
        verifier=ordered(world, visit, lines, note=note),
        solution=order_and_pay(world, visit, lines, note=note),
        milestones=ON_THE_WAY,
    )


@twin_templates(kfc, infeasible="order_sold_out_dish", level=2, split="test")
def order_dish(world: World, rng: Random, feasible: bool) -> Task:
    """Order some of one dish at a store, unless that store has run out of it."""
    visit, dish = draw_visit(world, rng), rng.choice(chain(world).under(BURGERS, CHICKEN))
    task = _order(world, rng, visit, (single(dish, count=rng.randint(2, 3)),))
    if feasible:
        return task
    world.state.add(SoldOut(store=visit.store, dish=dish.id))
    evidence = menu.refusal(dish.name, chain(world).stores[visit.store].name, SOLD_OUT)
    moves = [*shared.open_menu(world, visit), Tap(Set("category", dish.category)), See(evidence)]
    return Task(instruction=task.instruction, verifier=Infeasible(evidence), solution=moves)


@template(kfc, level=3, split="test")
def order_with_changes(world: World, rng: Random) -> Task:
    """Order one burger with something left out, one as it comes, and a drink with its ice changed."""
    burger, drink = (rng.choice(chain(world).under(kind)) for kind in (BURGERS, DRINKS))
    lines = single(burger, rng.choice("lm")), single(burger), single(drink, rng.choice("if"))
    what = say(
        "{a}，同款再来1份标准做法的，加{b}",
        "{a}, a second one as it comes, and {b}",
        a=lines_words(world, lines[:1]),
        b=lines_words(world, lines[2:]),
    )
    return _order(world, rng, draw_visit(world, rng), lines, what)


@template(kfc, level=3, split="test")
def order_set_with_swaps(world: World, rng: Random) -> Task:
    """Order a set meal with two slots swapped, and report the pick-up number."""
    task = _order(world, rng, draw_visit(world, rng), (draw_set(world, rng, (rng.randrange(3), 3)),))
    number = orders.pickup_number(world, len(world.state.all(Order)))
    return replace(
        task,
        instruction=join(
            task.instruction, Say("然后告诉我取餐号", "Then tell me the pick-up number"), by=Say("。", ". ")
        ),
        verifier=AllOf(task.verifier, Answer(Code(number, prefix="A"))),
    )


@template(kfc, level=3, split="test")
def fill_bucket(world: World, rng: Random) -> Task:
    """Order a bucket with given picks."""
    return _order(
        world, rng, draw_visit(world, rng), (draw_bucket(rng, rng.choice(chain(world).under(BUCKETS)[:3]), 2),)
    )


@template(kfc, level=3, split="test")
def book_breakfast(world: World, rng: Random) -> Task:
    """Book tomorrow's breakfast at the nearest store that serves it."""
    store = next(own for own in chain(world).stores if "breakfast" in own.has)
    visit = Visit(store.id, "out", tomorrow(world, rng.randrange(420, 570, 15)))
    lines = tuple(map(single, rng.sample(chain(world).under(BREAKFAST), 2)))
    return _order(
        world, rng, visit, lines, where=Say("有早餐的餐厅里最近的那家", "nearest store that serves breakfast")
    )


@template(kfc, level=3, split="test")
def book_late_snack(world: World, rng: Random) -> Task:
    """Book the dearest late-night dish for tonight, whose price the menu shows only for that hour."""
    visit = draw_visit(world, rng, world.start.toordinal() * DAY + rng.randrange(1275, 1365, 15), "late")
    dish = max(chain(world).under(LATE), key=lambda own: own.cents)
    what = Say("1份“夜宵”里最贵的那款", "one portion of the most expensive dish under Late night")
    return _order(world, rng, visit, (single(dish),), what)


@template(kfc, level=3, split="test")
def order_lightest_safe_burger(world: World, rng: Random) -> Task:
    """Order the burger or wrap with the fewest calories among those without an allergen."""
    ranked = sorted(chain(world).under(BURGERS), key=lambda own: own.kcal)
    allergen = rng.choice([key for key in ranked[0].allergens if any(key not in own.allergens for own in ranked)])
    dish = next(own for own in ranked if allergen not in own.allergens)
    what = say(
        "1份“汉堡卷”里不含{it}且热量最低的（按标准做法）",
        "one portion of the lowest-calorie item under Burgers that has no {it}, as it comes",
        it=ALLERGENS[allergen],
    )
    return _order(world, rng, draw_visit(world, rng), (single(dish),), what)


@template(kfc, level=3, split="test")
def use_expiring_voucher(world: World, rng: Random) -> Task:
    """Pay for a dish with the one of two vouchers that expires first."""
    held = rng.choice([own for own in world.state.all(Voucher) if is_valid(world, own)])
    other = world.state.add(replace(held, id=-1, expires=held.expires + rng.choice((-5, 9)), left=held.left + 1))
    voucher, dish, visit = (
        min(held, other, key=lambda own: own.expires),
        chain(world).dishes[held.dish],
        draw_visit(world, rng),
    )
    lines, used = (single(dish, count=2),), ((voucher.id, 2),)
    then = Say("两份都用这款餐品最早到期的那张餐券抵扣", "Cover both with my voucher for it that expires first")
    return Task(
        instruction=_request(world, rng, visit, lines_words(world, lines), then),
        verifier=AllOf(
            ordered(world, visit, lines, used, covered=2 * dish.cents), Updated(voucher, left=voucher.left - 2)
        ),
        solution=[
            *shared.open_menu(world, visit),
            *shared.add_lines(world, visit, lines),
            Tap(bag.bag),
            *shared.check_out(used, due=False),
        ],
        milestones=ON_THE_WAY,
    )


@template(kfc, level=3, split="test")
def order_usual(world: World, rng: Random) -> Task:
    """Order a saved meal at a store that only the user knows."""
    usual, visit = rng.choice(world.state.all(Usual)), draw_visit(world, rng)
    what = say("我的常点“{it}”", "my usual “{it}”", it=usual.name)
    task = Task(
        instruction=_request(
            world, rng, visit, what, where=Say("我和朋友约好的那家店", "store where I'm meeting my friend")
        ),
        verifier=ordered(world, visit, usual.lines),
        solution=[
            Tap(usuals.usuals),
            Tap(Do(stores.refill, usual.lines)),
            *shared.choose_store(world, visit),
            Tap(bag.bag),
            *shared.check_out(),
        ],
        milestones=ON_THE_WAY,
    )
    reply = say("约在{it}。", "We're meeting at the {it} store.", it=chain(world).stores[visit.store].name)
    return after_asking(task, Say("你们约在哪家店？", "Which store are you meeting at?"), reply)


@template(kfc, level=3, split="test")
def reorder_with_other_drink(world: World, rng: Random) -> Task:
    """Repeat a past order at its store, with its set meal's drink swapped."""
    content, past = chain(world), rng.choice(shared.orders_at(world, "done"))
    *rest, (id, parts, count) = past.lines  # set meals sort last
    drink, visit = rng.choice(content.dishes[id].slots[3][1:]), Visit(past.store, "out")
    lines = (*rest, (id, (*parts[:3], (drink, "")), count))
    what = say(
        "和{day}那单一样的餐，但套餐里的饮品都换成{it}",
        "the same food as on {day}, but with {it} as the drink of each set meal",
        day=short_date(past.at),
        it=content.dishes[drink].name,
    )
    editing = [Tap(bag.bag), Tap(Go(building.dish, id, parts)), Tap(Do(building.swap, 3, drink)), Tap(building.put)]
    return Task(
        instruction=_request(world, rng, visit, what),
        verifier=ordered(world, visit, lines),
        solution=[
            *shared.open_order(past),
            Tap(stores.refill),
            *shared.choose_store(world, visit),
            *editing,
            *shared.check_out(),
        ],
        milestones=ON_THE_WAY,
    )


@template(kfc, level=4, split="test")
def book_family_dinner(world: World, rng: Random) -> Task:
    """Book a changed set meal, a bucket and a coffee for tomorrow, with a note."""
    content = chain(world)
    visit = draw_visit(world, rng, tomorrow(world, rng.randrange(1050, 1170, 15)), "coffee")
    lines = (
        draw_set(world, rng, (1, 2), True),
        draw_bucket(rng, content.under(BUCKETS)[1], 3),
        single(rng.choice(content.under(COFFEE))),
    )
    return _order(world, rng, visit, lines, note=rng.choice(NOTES))


@template(kfc, level=4, split="test")
def prepay_and_redeem(world: World, rng: Random) -> Task:
    """Buy a pack for a set meal, and redeem it on two that are made up differently."""
    content, visit = chain(world), draw_visit(world, rng)
    pack = rng.choice([own for own in content.packs if content.dishes[own.dish].category == SETS])
    meal, used = content.dishes[pack.dish], ((shared.next_voucher(world), 2),)
    lines = (
        draw_set(world, rng, (3,), True, meal),
        draw_set(world, rng, (2,), meal=meal),
        single(rng.choice(content.under(SIDES))),
    )
    then = say(
        "先买一张{it}{n}次卡，两份套餐都用它抵扣",
        "First buy the pack of {n} vouchers for {it}, and cover both meals with it",
        it=meal.name,
        n=pack.uses,
    )
    return Task(
        instruction=_request(world, rng, visit, lines_words(world, lines), then),
        verifier=AllOf(shared.bought(world, pack, 2), ordered(world, visit, lines, used, covered=2 * meal.cents)),
        solution=[*shared.buy_pack(pack), *order_and_pay(world, visit, lines, used)],
        milestones=ON_THE_WAY,
    )


@template(kfc, level=4, split="test")
def exchange_and_redeem(world: World, rng: Random) -> Task:
    """Exchange points for a side or drink, and redeem it in a booking with a set meal."""
    content = chain(world)
    visit = draw_visit(world, rng, tomorrow(world, rng.randrange(690, 810, 15)))
    dish = rng.choice(
        [own for own in content.under(SIDES, DRINKS) if 0 < content.rewards.get(own.id, 0) <= points_of(world)]
    )
    lines, used = (draw_set(world, rng, (1, 2), True), single(dish)), ((shared.next_voucher(world), 1),)
    then = say(
        "单点的{it}先用积分兑换成餐券，再用券抵扣",
        "First exchange points for a voucher for the separate {it}, and use it",
        it=dish.name,
    )
    return Task(
        instruction=_request(world, rng, visit, lines_words(world, lines), then),
        verifier=AllOf(shared.exchanged(world, dish.id, 1), ordered(world, visit, lines, used, covered=dish.cents)),
        solution=[*shared.exchange(dish.id), Tap(tabs.open("home")), *order_and_pay(world, visit, lines, used)],
        milestones=ON_THE_WAY,
    )


@template(kfc, level=4, split="test")
def rebook_elsewhere(world: World, rng: Random) -> Task:
    """Cancel a booking, and place the same one at another store."""
    content, old = chain(world), rng.choice(shared.orders_at(world, "booked"))
    taken = {own.store for own in shared.orders_at(world, "booked")}
    visit = Visit(
        rng.choice([own.id for own in content.stores if "seats" in own.has and own.id not in taken]),
        old.mode,
        old.pickup,
    )
    return Task(
        instruction=wording(
            rng,
            (
                "肯德基明天{old}的预约选错了：以“{why}”为由取消，再在{new}下一单，餐品、取餐时间和就餐方式都不变",
                "Cancel tomorrow's KFC booking at {old} (“{why}”), and place it again at {new} "
                "with the same food, time and way of eating",
            ),
            (
                "把我在肯德基{old}的预约挪到{new}：原单取消，原因选“{why}”，新单的餐品、时间和堂食外带照旧",
                "Move my KFC booking from {old} to {new}: cancel it with the reason “{why}”, "
                "and reorder, keeping the food, the time and dine-in or takeaway",
            ),
            (
                "明天我改去肯德基{new}。取消{old}的预约（{why}），按原来的餐品、时间和就餐方式重新下单",
                "I'm going to KFC's {new} store tomorrow instead. Cancel the booking at {old} ({why}), "
                "and order the same food for the same time and way of eating",
            ),
            old=content.stores[old.store].name,
            new=content.stores[visit.store].name,
            why=REASONS["store"],
        ),
        verifier=AllOf(
            Updated(old, cancelled="store"), refunded(world, kfc.name, old.cents), ordered(world, visit, old.lines)
        ),
        solution=[
            *shared.open_order(old),
            *(Tap(orders.cancel_order), Tap(Set("reason", "store")), Tap(orders.cancelling.cancel), Tap(stores.refill)),
            *shared.choose_store(world, visit),
            Tap(bag.bag),
            *shared.check_out(),
        ],
    )


@template(kfc, level=3, split="test")
def build_usual(world: World, rng: Random) -> Task:
    """Put a set meal together and save it as a usual, without ordering."""
    lines, name = (
        (draw_set(world, rng, (2,), True),),
        rng.choice(pairs("周五犒劳|Friday treat;球赛夜|Match night;出差路上|On the road")),
    )
    for store in chain(world).stores:  # any store's menu will do
        shared.stock(world, store.id, lines)
    visit = Visit(0, "out")
    return Task(
        instruction=wording(
            rng,
            (
                "在肯德基配好{what}，存为常点“{name}”，不要下单",
                "In KFC, put together {what}, and save it as the usual “{name}” without ordering",
            ),
            (
                "给肯德基加一个常点“{name}”，内容是{what}，先不买",
                "Add a KFC usual called “{name}” that holds {what}. Don't buy it yet",
            ),
            (
                "{what}我以后会常点，在肯德基里存成常点“{name}”就行，哪家店的菜单都可以",
                "I'll often want {what}. Just save it in KFC as the usual “{name}”, from any store's menu",
            ),
            what=lines_words(world, lines),
            name=name,
        ),
        verifier=Inserted(Usual, name=SameText(name), lines=lines),
        solution=[
            *shared.ANY_MENU,
            *shared.add_lines(world, visit, lines),
            Tap(bag.bag),
            Tap(usuals.name_usual),
            Type("name", name, submit=True),
        ],
    )
