"""Questions about stores, food, orders and vouchers."""

from datetime import date
from random import Random

from phoneworld.apps.kfc import building, nutrition, orders, perks, stores
from phoneworld.apps.kfc.app import chain, kfc
from phoneworld.apps.kfc.content import BURGERS, CHICKEN
from phoneworld.apps.kfc.meals import allergens_of, energy_of, standard
from phoneworld.apps.kfc.parts import kcal, tabs
from phoneworld.apps.kfc.records import Voucher, is_valid
from phoneworld.apps.kfc.words import ALLERGENS
from phoneworld.formats import amount, date_and_time, short_date
from phoneworld.phone import Go, Handler, Set, World
from phoneworld.tasks import See, Tap, Task, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.kfc import shared
from phoneworld.verifiers import Answer, Code, Date, Money, Names, Number, Time


@template(kfc, level=1, split="test")
def pickup_number(world: World, rng: Random) -> Task:
    """Give the pick-up number of the order that is ready."""
    (own,) = shared.orders_at(world, "ready")
    return do.look_up(
        do.Target(world, rng, own, shared.open_order(own)),
        Code(orders.pickup_number(world, own.id), prefix="A"),
        ("肯德基已经做好的那单，取餐号是多少？", "What is the pick-up number of my KFC order that is ready?"),
        (
            "我到肯德基柜台了，现在能取的那单是几号？",
            "I'm at the KFC counter. What number is the order I can pick up now?",
        ),
        ("查一下肯德基“请取餐”那单的取餐号", "Look up the number for the KFC order marked “Ready to pick up”"),
    )


@template(kfc, level=1, split="test")
def closing_time(world: World, rng: Random) -> Task:
    """Say when a store closes."""
    store = rng.choice(chain(world).stores[1:])
    return do.look_up(
        do.Target(world, rng, store, [Tap(stores.stores), Tap(Go(stores.store, store.id))], it=store.name),
        Time(store.closes),
        ("肯德基{it}几点关门？", "When does KFC's {it} store close?"),
        ("查一下肯德基{it}的打烊时间", "Look up the closing time of the KFC at {it}"),
        ("今晚想去肯德基{it}，它几点结束营业？", "I may go to the KFC at {it} tonight. What time does it close?"),
    )


@template(kfc, level=1, split="test")
def voucher_expiry(world: World, rng: Random) -> Task:
    """Say when a voucher runs out."""
    own = rng.choice([own for own in world.state.all(Voucher) if is_valid(world, own)])
    day = date.fromordinal(own.expires)
    return do.look_up(
        do.Target(world, rng, own, [Tap(perks.vouchers)], it=chain(world).dishes[own.dish].name),
        Date(day, world.start.date()),
        ("我的肯德基{it}餐券有效期到哪天？", "Until what date is my KFC voucher for {it} valid?"),
        ("肯德基那张{it}的券，最晚哪天能用？", "What is the last day I can use my KFC voucher for {it}?"),
        ("查一下肯德基{it}餐券的到期日", "Look up the expiry date of my {it} voucher in KFC"),
        see=short_date(day),
    )


@template(kfc, level=2, split="test")
def list_allergens(world: World, rng: Random) -> Task:
    """List a dish's allergens."""
    dish = rng.choice(chain(world).under(BURGERS, CHICKEN))
    names = [ALLERGENS[key] for key in allergens_of(chain(world), standard(dish))]
    return do.look_up(
        do.Target(
            world, rng, dish, [*shared.open_guide(dish.category), Tap(Go(nutrition.facts, dish.id))], it=dish.name
        ),
        Names(names, list(ALLERGENS.values())),
        ("肯德基的{it}含有哪些致敏原？", "Which allergens are in KFC's {it}?"),
        ("列出肯德基{it}的全部致敏原", "List all the allergens of the {it} at KFC"),
        ("朋友有过敏，肯德基{it}标了哪些致敏原？", "My friend has allergies. What allergens does KFC list for {it}?"),
    )


@template(kfc, level=3, split="test")
def meal_calories(world: World, rng: Random) -> Task:
    """Work out the energy of a set meal with swaps and changes."""
    content, line = chain(world), shared.draw_set(world, rng, (2, 3), True)
    for store in content.stores:  # any store's menu will do
        shared.stock(world, store.id, (line,))
    energy = energy_of(content, line[1])
    return Task(
        instruction=wording(
            rng,
            ("肯德基{what}一共多少千卡？不用下单", "How many kcal are in KFC's {what}? Don't order it"),
            ("先别买，查一下肯德基{what}的总热量是多少千卡", "Without buying it, find the total kcal of {what} at KFC"),
            (
                "我在控制热量，在肯德基吃{what}是多少千卡？",
                "I'm counting calories. How many kcal would {what} be at KFC?",
            ),
            what=shared.line_words(world, line),
        ),
        verifier=Answer(Number(energy, "kcal")),
        solution=[
            *shared.ANY_MENU,
            Tap(Handler(building.dish, (line[0],))),
            *shared.build(content.dishes[line[0]], line[1]),
            See(kcal(energy)),
        ],
    )


@template(kfc, level=3, split="test")
def spent_at_store(world: World, rng: Random) -> Task:
    """Add up the completed orders at one store."""
    done = shared.orders_at(world, "done")
    store = rng.choice(done).store
    own = [order for order in reversed(done) if order.store == store]
    sums = tuple(amount(order.cents) for order in own)
    return Task(
        instruction=wording(
            rng,
            (
                "我在肯德基{it}已完成的订单一共花了多少钱？",
                "What did my completed orders at KFC's {it} store cost in all?",
            ),
            (
                "把肯德基{it}所有已完成订单的实付加起来，是多少？",
                "Add up what I paid for all completed KFC orders at {it}. What is the total?",
            ),
            (
                "只算已完成的订单，我在肯德基{it}总共消费多少？",
                "Counting completed orders only, how much have I spent at the KFC at {it}?",
            ),
            it=chain(world).stores[store].name,
        ),
        verifier=Answer(Money(sum(order.cents for order in own)), sums),
        solution=[Tap(tabs.open("orders")), Tap(Set("tab", "past")), *(See(date_and_time(order.at)) for order in own)],
    )
