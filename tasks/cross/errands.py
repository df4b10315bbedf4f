"""Things to do in one app, whose details are learnt in another."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from phoneworld.apps.calendar import calendar
from phoneworld.apps.clinic import booking, clinic
from phoneworld.apps.clinic.content import DEPARTMENTS
from phoneworld.apps.clock import clock
from phoneworld.apps.contacts import contacts
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import Favourite
from phoneworld.apps.notes import notes
from phoneworld.apps.parcel import parcel
from phoneworld.apps.parcel.content import GOODS
from phoneworld.apps.settings import settings
from phoneworld.apps.tableorder import tableorder
from phoneworld.apps.tableorder.records import SoldOut
from phoneworld.apps.wechat import wechat
from phoneworld.formats import clock as hhmm
from phoneworld.formats import money, short_date
from phoneworld.kit.addresses import PLACES
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import World
from phoneworld.tasks import Extra, Tap, Task, wording
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clinic import shared as visits
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.cross.parts import Errand, Part, doing
from phoneworld.tasks.families.people import any_contact, stranger
from phoneworld.tasks.meituan import account, deals, films, hotels
from phoneworld.tasks.meituan.ordering import Meal, draw_meal
from phoneworld.tasks.meituan.shared import new_shop, open_shop, order_task, portions
from phoneworld.tasks.notes.shared import checklist_written, write_checklist
from phoneworld.tasks.parcel.shared import parcel_sent, pick_consignment, send_parcel
from phoneworld.tasks.settings.shared import join_network, network_joined, new_network
from phoneworld.tasks.tableorder import shared as table
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import Caption, Inserted, SameText, Updated
from phoneworld.world import CITIES, Contact

Draw = Callable[[World, Random], Errand]
GROCERIES = pairs(
    "牛奶|milk;鸡蛋|eggs;酱油|soy sauce;电池|batteries;纸巾|tissues;蜂蜜|honey;土豆|potatoes;绿茶|green tea;肥皂|soap"
)


def craving(meal: Meal) -> Say:
    what = portions(meal.portions, meal.dish.name)
    return say("想吃{shop}的{what}", "Fancy {what} from {shop}", shop=meal.shop.name, what=what)


def takeaway(world: World, rng: Random) -> Errand:
    meal = draw_meal(world, rng)
    order = wording(
        rng,
        ("照着在美团点外卖，送到我的默认地址并付款", "Order that on Meituan to my default address, and pay"),
        (
            "去美团把说的那份外卖点到我的默认地址，付好款",
            "Get that takeaway on Meituan, sent to my default address and paid for",
        ),
        Extra(
            "要吃的就是那些，用美团下单付款，送默认地址",
            "That's the food to get. Order it on Meituan, pay, and have it sent to my default address",
        ),
    )
    task = order_task(world, order, meal.shop, meal.items, meal.moves)
    return Errand(craving(meal), order, doing(meituan, task), [meal.shop.name])


def favourite_shop(world: World, rng: Random) -> Errand:
    shop = new_shop(world, rng)
    order = wording(
        rng,
        ("在美团收藏提到的那家店", "Save the shop that it names on Meituan"),
        ("把那家店加到美团收藏里", "Add that shop to my Meituan favourites"),
        Extra("里面说的那家店，我想在美团收藏起来", "I want the shop mentioned there in my favourites on Meituan"),
    )
    part = Part(
        meituan, [*open_shop(shop), Tap(favourites["shop"].toggle)], Inserted(Favourite, kind="shop", item_id=shop.id)
    )
    return Errand(say("{shop}很值得一试", "{shop} is well worth a try", shop=shop.name), order, part, [shop.name])


def _as_asked(world: World, rng: Random, make: Callable[[World, Random], Task], order: Say) -> Errand:
    """One of Meituan's own tasks, whose instruction becomes the details."""
    task = make(world, rng)
    assert isinstance(task.instruction, Say)
    return Errand(task.instruction, order, doing(meituan, task), [task.instruction])


def film_seat(world: World, rng: Random) -> Errand:
    order = wording(
        rng,
        Extra("按要求在美团买好电影票", "Buy that film ticket on Meituan"),
        Extra("照着上美团订那张电影票，付好款", "Book that seat for the film on Meituan, and pay"),
        Extra("那张电影票还没买，去美团买了", "That cinema ticket still needs buying, so get it on Meituan"),
    )
    return _as_asked(world, rng, partial(films.seat_task, feasible=True), order)


def vouchers(world: World, rng: Random) -> Errand:
    order = wording(
        rng,
        Extra("按要求在美团买团购券", "Buy that deal on Meituan"),
        Extra("照着上美团把那个团购买了，付好款", "Get those vouchers on Meituan, and pay"),
        Extra("里面说的团购还没下单，去美团买了", "The deal mentioned there still needs buying, so get it on Meituan"),
    )
    return _as_asked(world, rng, deals.deal_task, order)


def hotel_room(world: World, rng: Random) -> Errand:
    order = wording(
        rng,
        Extra("按要求在美团用我的名字订酒店", "Book that hotel on Meituan, in my name"),
        Extra("照着上美团订那间房并付款，住客写我", "Reserve that room on Meituan and pay, with me as the guest"),
        Extra("那家酒店是我自己住，去美团订好付款", "I'm the one staying at that hotel. Book it on Meituan and pay"),
    )
    return _as_asked(world, rng, hotels.room_task, order)


def delivery_address(world: World, rng: Random) -> Errand:
    new = account.draw_address(world, rng)
    order = wording(
        rng,
        ("把这个地址新增到美团的收货地址里", "Add that to my delivery addresses on Meituan"),
        ("在美团存下这个收货地址", "Save that delivery address in Meituan"),
        Extra("那个地址以后点外卖要用，加到美团里", "I'll need that address for deliveries, so add it in Meituan"),
    )
    return Errand(
        new.words, order, Part(meituan, [*account.OPEN_ADDRESSES, *new.moves], new.check()), [new.person.phone]
    )


def alarm(world: World, rng: Random) -> Errand:
    leaving, before = rng.randrange(6 * 60 + 40, 10 * 60, 5), rng.choice((20, 30, 45))
    alarms.make_room_for_alarm(world, leaving - before)
    order = wording(
        rng,
        ("在时钟里设一个比出发早{n}分钟的闹钟", "Set an alarm in Clock for {n} minutes before we leave"),
        ("按出发时间提前{n}分钟定个闹钟", "Add an alarm {n} minutes ahead of the time to leave"),
        Extra("我想在出发前{n}分钟被叫醒，定个闹钟", "I want waking {n} minutes before we set off, so add an alarm"),
        n=before,
    )
    part = Part(
        clock, alarms.add_alarm(leaving - before), alarms.alarm_added(leaving - before, Caption(alarms.LEAVING))
    )
    return Errand(say("明早{at}出发", "We leave at {at} tomorrow", at=hhmm(leaving)), order, part, [hhmm(leaving)])


def timer(world: World, rng: Random) -> Errand:
    minutes = rng.randint(11, 58)
    details = say("汤要炖{n}分钟", "The soup needs {n} minutes", n=minutes)
    order = wording(
        rng,
        ("按炖汤的时长在时钟里启动计时器", "Start a timer in Clock for the soup"),
        ("照那个时长开一个计时器", "Set a timer running for that long"),
        Extra("里面写了要炖多久，照着开始计时", "It says how long the soup takes. Start a timer for that"),
    )
    return Errand(
        details,
        order,
        Part(
            clock,
            alarms.set_timer(minutes * 60),
            alarms.timer_started(minutes * 60, Caption(details, Say("汤 炖 煲 煮 计时器", "cook timer"))),
        ),
        [details],
    )


def appointment(world: World, rng: Random) -> Errand:
    (title,) = events.unused_titles(world, rng, 1)
    day, start = events.days_ahead(world, rng.randint(2, 20)), rng.randrange(9 * 60, 20 * 60, 15)
    place = rng.choice(PLACES)
    details = say(
        "定在{day} {at}，地点{place}",
        "It is on {day} at {at}, at {place}",
        day=short_date(day),
        at=hhmm(start),
        place=place,
    )
    order = wording(
        rng,
        (
            "按这个时间和地点在日历里建一个叫“{title}”的日程",
            "Put it in Calendar as “{title}”, with that time and place",
        ),
        (
            "把它加进日历，标题写“{title}”，填上时间和地点",
            "Add a Calendar event called “{title}” with its time and place",
        ),
        Extra(
            "别让我忘了，在日历里记成“{title}”，时间地点都照着填",
            "I mustn't forget that, so save it in Calendar as “{title}”, with the time and place given",
        ),
        title=title,
    )
    part = Part(
        calendar,
        events.add_event(world, title, day, start, place=place),
        events.event_added(title, day, start, place=SameText(place), note=Caption(details)),
    )
    return Errand(details, order, part, [hhmm(start), place])


def new_contact(world: World, rng: Random) -> Errand:
    name, phone = stranger(world, rng)
    order = wording(
        rng,
        ("把这个人的姓名和电话存进{app}", "Save that person's name and number in {app}"),
        ("在{app}里新建这位联系人", "Add that person to {app}"),
        Extra(
            "里面那个人我还没存，把名字和号码加到{app}",
            "I don't have that person in {app} yet. Save their name and number",
        ),
        app=contacts.name,
    )
    part = Part(contacts, cards.add_contact(name, phone), cards.contact_added(name, phone))
    return Errand(
        say("可以找{name}，电话{phone}", "Ask {name}, on {phone}", name=name, phone=phone), order, part, [phone]
    )


def new_number(world: World, rng: Random) -> Errand:
    person, (_, phone) = any_contact(world, rng), stranger(world, rng)
    order = wording(
        rng,
        ("把{app}里那个人的号码改过来", "Update that person's number in {app}"),
        ("照着更新{app}里的手机号", "Change the mobile number in {app} to match"),
        Extra(
            "{app}里存的还是那个人的旧号，换成新的",
            "I still have that person's old number in {app}. Put the new one in",
        ),
        app=contacts.name,
    )
    part = Part(
        contacts, cards.edit_contact(person, phone=phone), Updated(world.state.row(Contact, person.id), phone=phone)
    )
    return Errand(
        say("{name}换号了：{phone}", "{name} has a new number: {phone}", name=person.name, phone=phone),
        order,
        part,
        [phone],
    )


def wifi(world: World, rng: Random) -> Errand:
    peer = new_network(world, rng)
    details = say(
        "Wi-Fi是{name}，密码{password}",
        "The Wi-Fi is {name}, password {password}",
        name=peer.name,
        password=peer.password,
    )
    order = wording(
        rng,
        ("在设置里连上那个Wi-Fi", "Join that Wi-Fi in Settings"),
        ("用那个密码连接无线网", "Connect to that network with its password"),
        Extra("里面有Wi-Fi名和密码，给手机连上", "The Wi-Fi name and password are there. Get my phone on it"),
    )
    return Errand(details, order, Part(settings, join_network(peer), network_joined(world, peer)), [peer.password])


def shopping_list(world: World, rng: Random) -> Errand:
    items, title = rng.sample(GROCERIES, 3), Say("顺路买", "On the way")
    details = say("要买{items}", "We need {items}", items=join(*items, by=Say("、", ", ")))
    order = wording(
        rng,
        ("在{app}里建一个叫“{title}”的清单，每样一条", "Make a checklist in {app} called “{title}”, an item for each"),
        ("把要买的逐条记进{app}的新清单“{title}”", "Put each thing on a new {app} checklist, “{title}”"),
        Extra(
            "那些东西都得买，在{app}建个清单“{title}”，一样一条",
            "I have to buy all that. Start a checklist “{title}” in {app}, one item per thing",
        ),
        app=notes.name,
        title=title,
    )
    return Errand(
        details, order, Part(notes, write_checklist(title, items), checklist_written(title, items)), [details]
    )


def debt(world: World, rng: Random) -> Errand:
    person, cents = any_contact(world, rng), rng.randrange(1200, 30_000, 50)
    details = say("该还{name} {sum}", "{name} is owed {sum}", name=person.name, sum=money(cents))
    order = wording(
        rng,
        ("用微信转账把这笔钱还上", "Pay it back by WeChat transfer"),
        ("在微信里把钱转给那个人", "Transfer that sum to that person on WeChat"),
        Extra("这笔钱还欠着，微信转账还给人家", "I still owe that money. Send it to them as a WeChat transfer"),
    )
    moves = [*chats.open_chat(world, person.id), *chats.send_transfer(cents)]
    return Errand(details, order, Part(wechat, moves, chats.transferred(world, person, cents)), [money(cents)])


def doctor(world: World, rng: Random) -> Errand:
    who = rng.choice(clinic.content(world))
    day = visits.pick_day(world, rng, who)
    minute = rng.choice(booking.free_times(world, who.id, day))
    details = say(
        "挂{department}{name}，{day} {at}",
        "See {name} in {department}, {day} at {at}",
        department=DEPARTMENTS[who.department].name,
        name=who.name,
        day=short_date(date.fromordinal(day)),
        at=hhmm(minute),
    )
    order = wording(
        rng,
        Extra(
            "在微信小程序“{app}”里给我本人挂这个号并付款",
            "Book and pay for that visit for me in the WeChat mini program {app}",
        ),
        Extra(
            "那个号是我自己看，用微信小程序“{app}”挂上，付好款",
            "I'm the patient. Get that appointment in the WeChat mini program {app}, and pay",
        ),
        Extra(
            "照着用微信小程序“{app}”挂号付款，就诊人选我",
            "Use the WeChat mini program {app} to book that for me, and pay the fee",
        ),
        app=clinic.name,
    )
    moves = [*chats.open_mini(clinic), *visits.book(world, who, day, minute)]
    return Errand(details, order, Part(clinic, moves, visits.booked(world, who, day, minute)), [hhmm(minute)])


def shipment(world: World, rng: Random) -> Errand:
    it = pick_consignment(rng)
    details = say(
        "寄给{name}，{phone}，{city}，详细地址“{street}”",
        "Send it to {name}, {phone}, in {city}, at “{street}”",
        name=it.name,
        phone=it.phone,
        city=CITIES[it.city],
        street=it.street,
    )
    order = wording(
        rng,
        Extra(
            "用微信小程序“{app}”把{kilos}公斤{goods}寄过去，其他保持默认并付款",
            "Send {kilos} kg of {goods} there with the WeChat mini program {app}, leaving the rest as it is, and pay",
        ),
        Extra(
            "我有{kilos}公斤{goods}要寄到那儿，在微信小程序“{app}”下单付款，别的选项不用改",
            "I have {kilos} kg of {goods} to go there. "
            "Book it in the WeChat mini program {app} with the default options, and pay",
        ),
        Extra(
            "照那个地址寄{kilos}公斤{goods}，用微信小程序“{app}”，其余都按默认，付好款",
            "That address should get {kilos} kg of {goods}. "
            "Ship it with the WeChat mini program {app}, change no other option, and pay",
        ),
        app=parcel.name,
        kilos=it.kilos,
        goods=GOODS[it.goods],
    )
    return Errand(details, order, Part(parcel, send_parcel(it), parcel_sent(world, it)), [it.phone])


def table_order(world: World, rng: Random) -> Errand:
    menu = [dish for dish in tableorder.content(world) if not dish.spicy and not world.state.get(SoldOut, dish.id)]
    seat, dishes = table.pick_seat(rng), rng.sample(menu, 2)
    items = [(dish.id, "", 1) for dish in dishes]
    details = say(
        "{table}桌，{n}个人，点一份{a}和一份{b}",
        "Table {table}, {n} of us: one {a} and one {b}",
        table=seat[0],
        n=seat[1],
        a=dishes[0].name,
        b=dishes[1].name,
    )
    order = wording(
        rng,
        Extra("在微信小程序“{app}”里照着点餐并付款", "Order and pay for that in the WeChat mini program {app}"),
        Extra(
            "要点的就是那些，用微信小程序“{app}”下单付款",
            "That's what we're having. Put it in with the WeChat mini program {app}, and pay",
        ),
        Extra(
            "用微信小程序“{app}”按里面说的点好，把账结了",
            "Use the WeChat mini program {app} to order as it says, and settle the bill",
        ),
        app=tableorder.name,
    )
    moves = [*table.open_menu(seat), *table.add_dishes(world, items), *table.order_and_pay()]
    return Errand(details, order, Part(tableorder, moves, table.ordered(world, seat, items)), [dishes[0].name])
