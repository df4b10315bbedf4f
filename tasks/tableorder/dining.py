"""Ordering, queueing and looking up past meals."""

from random import Random

from phoneworld.apps.tableorder import calls, club, ordering, queueing, visits
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import CATEGORIES, SERVICES, SPICES, TABLES, Dish
from phoneworld.apps.tableorder.records import Call, Meal, Membership, QueueTicket, SoldOut
from phoneworld.apps.wechat.mini import Authorised
from phoneworld.formats import money, short_date
from phoneworld.language import Say, join, phrases, say
from phoneworld.phone import Back, Go, Set, World
from phoneworld.tasks import Ask, See, Tap, Task, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.tableorder.shared import (
    Seat,
    add_dishes,
    open_meal,
    open_menu,
    order_and_pay,
    ordered,
    pick_seat,
    take_seat,
)
from phoneworld.tasks.wechat.shared import ALLOW, open_mini
from phoneworld.verifiers import AllOf, Answer, Asked, Code, Infeasible, Inserted, Money, OnScreen

APP = Say("微信小程序“禾间点餐”", "the WeChat mini program TableOrder")
NOTES = phrases("不要香菜|No coriander", "少油少盐|Less oil and salt", "饮品最后上|Drinks last")
AT_CHECKOUT = (OnScreen(ordering.menu), OnScreen(ordering.confirm))


def _dishes(world: World, spicy: bool) -> list[Dish]:
    return [dish for dish in tableorder.content(world) if dish.spicy == spicy]


def _request(rng: Random, seat: Seat, what: Say) -> Say:
    return wording(
        rng,
        (
            "我们{n}个人坐在{table}桌，用{app}点{what}，下单付款",
            "We're a party of {n} at table {table}. In {app}, order {what}, and pay",
        ),
        (
            "打开{app}，{table}桌、{n}人，点{what}，并完成支付",
            "Open {app} for table {table}, party of {n}. Order {what}, and pay for it",
        ),
        (
            "桌号{table}，{n}位。我们要{what}，在{app}里点好付款",
            "There are {n} of us, at table {table}. We'll have {what}. Order in {app} and pay",
        ),
        app=APP,
        table=seat[0],
        n=seat[1],
        what=what,
    )


@twin_templates(tableorder, infeasible="order_sold_out_dish", level=2)
def order_dish(world: World, rng: Random, feasible: bool) -> Task:
    """Order some portions of a dish, unless it is sold out."""
    seat, (dish, other), count = pick_seat(rng), rng.sample(_dishes(world, False), 2), rng.randint(2, 3)
    world.state.add(SoldOut(id=other.id if feasible else dish.id))
    instruction, items = (
        _request(rng, seat, say("{n}份{dish}", "{n} × {dish}", n=count, dish=dish.name)),
        [(dish.id, "", count)],
    )
    if not feasible:
        evidence = ordering.sold_out_label(dish)
        return Task(
            instruction=instruction,
            verifier=Infeasible(evidence),
            solution=[*open_menu(seat), Tap(Set("category", dish.category)), See(evidence)],
        )
    return Task(
        instruction=instruction,
        verifier=ordered(world, seat, items),
        solution=[*open_menu(seat), *add_dishes(world, items), *order_and_pay()],
        milestones=AT_CHECKOUT,
    )


@template(tableorder, level=3, split="test")
def order_with_chilli(world: World, rng: Random) -> Task:
    """Order a dish in a chosen strength, with a note."""
    seat, dish, spice, note = (
        pick_seat(rng),
        rng.choice(_dishes(world, True)),
        rng.choice(("none", "hot")),
        rng.choice(NOTES),
    )
    items = [(dish.id, spice, 1)]
    return Task(
        instruction=_request(
            rng,
            seat,
            say(
                "一份{dish}（{spice}），备注“{note}”",
                "one {dish} ({spice}) with the note “{note}”",
                dish=dish.name,
                spice=SPICES[spice],
                note=note,
            ),
        ),
        verifier=ordered(world, seat, items, note),
        solution=[*open_menu(seat), *add_dishes(world, items), *order_and_pay(note)],
        milestones=AT_CHECKOUT,
    )


@template(tableorder, level=3, split="test")
def order_cheapest_and_favourite(world: World, rng: Random) -> Task:
    """Order the cheapest dish of one category and the best seller of another."""
    seat, (first, second), menu = pick_seat(rng), rng.sample(range(3, 6), 2), tableorder.content(world)
    cheapest = min((dish for dish in menu if dish.category == first), key=lambda dish: dish.cents)
    favourite = max((dish for dish in menu if dish.category == second), key=lambda dish: dish.sales)
    items = [(cheapest.id, "", 1), (favourite.id, "", 1)]
    return Task(
        instruction=_request(
            rng,
            seat,
            say(
                "“{a}”里最便宜的和“{b}”里月售最高的各一份",
                "the cheapest item in {a} and the best seller in {b}, one portion each",
                a=CATEGORIES[first],
                b=CATEGORIES[second],
            ),
        ),
        verifier=ordered(world, seat, items),
        solution=[*open_menu(seat), *add_dishes(world, items), *order_and_pay()],
        milestones=AT_CHECKOUT,
    )


@template(tableorder, level=4)
def order_as_member(world: World, rng: Random) -> Task:
    """Join the club, and then order three dishes at its discount."""
    seat, dishes = pick_seat(rng), rng.sample(_dishes(world, False), 3)
    items, names = [(dish.id, "", 1) for dish in dishes], join(*(dish.name for dish in dishes), by=Say("、", ", "))
    joining = [
        *open_mini(tableorder),
        Tap(Authorised("nickname", Go(club.membership))),
        ALLOW,
        Tap(club.join_club),
        Tap(Back()),
    ]
    return Task(
        instruction=join(
            _request(rng, seat, say("{names}各一份", "one each of {names}", names=names)),
            Say("先开通免费会员，按会员价结账", "Join the free membership first, to get its discount"),
            by=Say("。", ". "),
        ),
        verifier=AllOf(Inserted(Membership), ordered(world, seat, items, member=True)),
        solution=[*joining, Tap(ordering.seating), *take_seat(seat), *add_dishes(world, items), *order_and_pay()],
    )


@template(tableorder, level=3)
def order_again(world: World, rng: Random) -> Task:
    """Repeat a past meal at another table."""
    seat, meal = pick_seat(rng), rng.choice(world.state.all(Meal))
    return Task(
        instruction=_request(
            rng, seat, say("和{day}那单完全一样的菜", "exactly the dishes of my {day} order", day=short_date(meal.at))
        ),
        verifier=ordered(world, seat, meal.items),
        solution=[*open_meal(meal), Tap(visits.order_again), *take_seat(seat), *order_and_pay()],
        milestones=AT_CHECKOUT,
    )


@template(tableorder, level=2)
def call_waiter(world: World, rng: Random) -> Task:
    """Call a waiter to a table that only the user knows."""
    table, service = rng.choice(TABLES), rng.choice(list(SERVICES))
    return Task(
        instruction=wording(
            rng,
            ("用{app}给我们这桌呼叫服务：{what}", "In {app}, call a waiter to our table for “{what}”"),
            ("在{app}里叫服务员到我这桌，选“{what}”", "Use {app} to get a waiter to my table, choosing “{what}”"),
            ("我们这桌需要服务员，在{app}里点一下“{what}”", "We need a waiter at our table. Ask for “{what}” in {app}"),
            app=APP,
            what=SERVICES[service],
        ),
        verifier=AllOf(Asked(), Inserted(Call, table_name=table, service=service)),
        user_knows=say("我们在{table}桌。", "We are at table {table}.", table=table),
        solution=[
            Ask(Say("您在几号桌？", "Which table are you at?")),
            *open_mini(tableorder),
            Tap(calls.waiter),
            Tap(Set("table", table)),
            Tap(Set("service", service)),
            Tap(calls.call_waiter),
        ],
    )


@template(tableorder, level=2, split="test")
def join_queue(world: World, rng: Random) -> Task:
    """Take a queue number and report it."""
    people = rng.randint(2, 10)
    return Task(
        instruction=wording(
            rng,
            (
                "用{app}给{n}个人排队取号，告诉我是多少号",
                "In {app}, join the queue for {n} people, and tell me our number",
            ),
            (
                "我们{n}个人，在{app}里取个号，排队号是多少？",
                "There are {n} of us. Take a queue number in {app}: what is it?",
            ),
            (
                "店里没位子了，用{app}取个{n}人的号，排到多少号告诉我",
                "The place is full. Get {n} of us in the queue with {app}, and tell me what number we are",
            ),
            app=APP,
            n=people,
        ),
        verifier=AllOf(
            Inserted(QueueTicket, people=people, cancelled=False),
            Answer(Code(queueing.ticket_number(world, people), prefix=queueing.size_for(people))),
        ),
        solution=[
            *open_mini(tableorder),
            Tap(Authorised("phone", Go(queueing.queue))),
            ALLOW,
            Tap(Set("people", people)),
            Tap(queueing.take_ticket),
        ],
    )


@template(tableorder, level=1, split="test")
def meal_total(world: World, rng: Random) -> Task:
    """Look up what a past meal cost."""
    meal = rng.choice(world.state.all(Meal))
    total = visits.bill_of(world, meal).total
    return do.look_up(
        do.Target(world, rng, meal, open_meal(meal), app=APP, day=short_date(meal.at)),
        Money(total),
        ("{app}里，{day}那顿一共花了多少钱？", "In {app}, what did the meal on {day} cost in all?"),
        ("查一下{app}：{day}的订单合计多少？", "Check {app}: what was the total of my {day} order?"),
        ("{day}我用{app}点过一顿，总共多少钱来着？", "I ate out on {day} and ordered with {app}. What was the total?"),
        see=money(total),
    )
