"""Table bookings and queue numbers."""

from datetime import date
from random import Random
from typing import Any

from phoneworld.apps.dianping import booking, queueing, reading
from phoneworld.apps.dianping.app import dianping
from phoneworld.apps.dianping.content import DINNER, full_slots, line_for
from phoneworld.apps.dianping.parts import shops
from phoneworld.apps.dianping.records import Booking, Ticket
from phoneworld.formats import clock, money, short_date
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.dianping.shared import (
    BACK,
    CONFIRM,
    TO_PLANS,
    Table,
    a_shop,
    a_table,
    a_winner,
    free_times,
    open_shop,
    untouched,
)
from phoneworld.verifiers import (
    AllOf,
    Answer,
    AnyOf,
    Check,
    Code,
    Infeasible,
    Inserted,
    Money,
    OnScreen,
    SameText,
    Updated,
    shown_on,
)
from phoneworld.world import make_person

_NOTES = pairs("需要宝宝椅|One high chair;有人过生日|It is a birthday;不吃花生|No peanuts")
_CANCEL = Tap(booking.confirm_cancel), Tap(booking.cancel)


def _a_booking(world: World, rng: Random) -> do.Target[Booking]:
    """An upcoming one. The owner has been to the same restaurant before."""
    own = rng.choice([it for it in world.state.all(Booking) if it.day > world.now.toordinal()])
    past = world.state.all(Booking)[0]
    world.state.update(past, shop=own.shop, room=False)
    route = [TO_PLANS, Tap(Go(booking.booking, own.id))]
    return do.Target(world, rng, own, route, it=shops.get(world, own.shop).name)


def _changed(own: Booking, **changes: Any) -> Check:
    """Cancelling and booking afresh is as good as a change."""
    table = Table(own.shop, own.day, own.minute, own.party, own.room)._replace(**changes)
    return AnyOf(Updated(own, **changes), AllOf(Updated(own, cancelled=True), table.booked()))


def _take_number(party: int) -> list[Move]:
    return [Tap(queueing.queue), Tap(Set("party", party)), Tap(queueing.take_number)]


@twin_templates(dianping, infeasible="book_full_slot", level=2)
def book_table(world: World, rng: Random, feasible: bool) -> Task:
    """Book a table at one time, unless that time is full."""
    target = a_shop(world, rng, lambda shop: shop.books)
    table = a_table(world, rng, target.item)
    wordings = (
        (
            "在大众点评订“{it}”{day} {time}的大厅座位，{n}人，别的时间不行",
            "On Dianping, book the main hall at “{it}” for {n} on {day} at {time}. No other time will do",
        ),
        (
            "我们{n}个人只有{day} {time}有空，用大众点评在“{it}”订个大厅的位子",
            "The {n} of us can only make {time} on {day}. Book a main hall table at “{it}” on Dianping",
        ),
        (
            "大众点评订座：“{it}”，{day} {time}整，{n}人，只要大厅",
            "Dianping booking: “{it}”, {day} at exactly {time}, {n} people, main hall only",
        ),
    )
    if feasible:
        return target.task(wordings, table.booked(), *table.moves, CONFIRM, **table.words)
    table = table._replace(minute=rng.choice(sorted(full_slots(world.seed, table.shop, table.day, False) & {*DINNER})))
    label = booking.full_label(table.day, table.minute, False)
    check = Infeasible(shown_on(label, OnScreen(booking.book, table.shop)))
    return target.task(wordings, check, Tap(booking.book), Tap(Set("day", table.day)), See(label), **table.words)


@template(dianping, level=3)
def book_room_for_someone(world: World, rng: Random) -> Task:
    """Book a private room in another person's name, with a note."""
    target, guest, note = a_shop(world, rng, lambda shop: shop.room_minimum), make_person(rng), rng.choice(_NOTES)
    table = a_table(world, rng, target.item, room=True)
    wordings = (
        (
            "在大众点评订“{it}”{day} {time}的包间，{n}人，联系人{who}，手机{phone}，备注“{note}”",
            "On Dianping, book a private room at “{it}” for {n} on {day} at {time}, under the name {who}, mobile "
            "{phone}, with the note “{note}”",
        ),
        (
            "{who}（{phone}）{day} {time}要在“{it}”请客，共{n}人。用对方的姓名和手机在大众点评订包间，备注“{note}”",
            "{who} ({phone}) is hosting a party of {n} at “{it}” on {day} at {time}. Book a private room on Dianping "
            "with their name and number, and the note “{note}”",
        ),
        (
            "大众点评订包间：“{it}”，{day} {time}，{n}人。联系人填{who}、{phone}，备注写“{note}”",
            "Private room via Dianping: “{it}”, {day}, {time}, {n} people. Give {who} and {phone} as the contact, "
            "and “{note}” as the note",
        ),
    )
    check = table.booked(guest=SameText(guest.name), phone=guest.phone, note=SameText(note))
    typing = Type("guest", guest.name), Type("phone", guest.phone), Type("note", note)
    return target.task(
        wordings, check, *table.moves, *typing, CONFIRM, who=guest.name, phone=guest.phone, note=note, **table.words
    )


@template(dianping, level=3, split="test")
def book_next_free_time(world: World, rng: Random) -> Task:
    """Book the first free time from a given one, which is full."""
    target = a_shop(world, rng, lambda shop: shop.books)
    options = [
        (day, wanted, later[0])
        for day in range(world.now.toordinal() + 1, world.now.toordinal() + 7)
        for wanted in DINNER
        if (later := [it for it in free_times(world, target.key, day) if it >= wanted]) and later[0] != wanted
    ]
    day, wanted, minute = rng.choice(options)
    table = Table(target.key, day, minute, rng.randint(3, 6))
    wordings = (
        (
            "在大众点评订“{it}”{day} {time}的大厅，{n}人；满了就订之后最早的空位",
            "On Dianping, book the main hall at “{it}” for {n} on {day} at {time} or, if that is full, the first "
            "free time after it",
        ),
        (
            "我们{n}个人{day}最早{time}能到“{it}”，在大众点评订个尽量早的大厅座位",
            "The {n} of us can reach “{it}” from {time} on {day}. Book the earliest main hall table we can get on "
            "Dianping",
        ),
        (
            "大众点评上“{it}”{day}不早于{time}的第一个大厅空位，订{n}人",
            "Take the first free main hall slot at “{it}” on {day} that is no earlier than {time}, for {n}, on "
            "Dianping",
        ),
    )
    return target.task(wordings, table.booked(), *table.moves, CONFIRM, **table._replace(minute=wanted).words)


@template(dianping, level=3)
def book_for_unknown_party(world: World, rng: Random) -> Task:
    """Book a table, when only the user knows how many are coming."""
    target = a_shop(world, rng, lambda shop: shop.books)
    table = a_table(world, rng, target.item)
    wordings = (
        (
            "在大众点评给我们订“{it}”{day} {time}的大厅座位，大家都要坐得下",
            "Book the main hall at “{it}” on Dianping for our whole group, on {day} at {time}",
        ),
        (
            "{day} {time}同学聚餐，在大众点评订“{it}”的大厅，人数问我",
            "My classmates meet on {day} at {time}. Book the main hall at “{it}” on Dianping, and check the numbers "
            "with me",
        ),
        (
            "用大众点评订“{it}”的大厅，{day} {time}，按来的人数订",
            "Use Dianping to get a main hall table at “{it}” on {day} at {time}, for as many as are coming",
        ),
    )
    task = target.task(wordings, table.booked(), *table.moves, CONFIRM, **table.words)
    return after_asking(
        task, Say("一共几个人？", "How many people?"), say("一共{n}人", "{n} people in all", n=table.party)
    )


@template(dianping, level=3)
def book_best_rated(world: World, rng: Random) -> Task:
    """Book the winner of a ranking."""
    target = a_winner(world, rng, lambda shop: shop.books)
    table = a_table(world, rng, target.item)
    wordings = (
        (
            "在大众点评订{district}{aspect}分最高的{cuisine}店，{day} {time}，大厅{n}人",
            "On Dianping, book the {cuisine} place in {district} with the best {aspect} score: main hall, {n} "
            "people, {day} at {time}",
        ),
        (
            "大众点评{district}{cuisine}{aspect}榜的第一名，订{day} {time}的大厅座位，{n}人",
            "Whoever tops Dianping's {aspect} ranking for {cuisine} in {district}, book their main hall for {n} on "
            "{day} at {time}",
        ),
        (
            "{day} {time}我们{n}个人想在{district}吃{cuisine}，在大众点评挑{aspect}分最高的那家订大厅",
            "{n} of us want {cuisine} food in {district} on {day} at {time}. Book the main hall at the one that "
            "Dianping scores highest for {aspect}",
        ),
    )
    return target.task(wordings, table.booked(), Tap(shops.open(target.item)), *table.moves, CONFIRM, **table.words)


@template(dianping, level=4, split="test")
def book_cheapest_room(world: World, rng: Random) -> Task:
    """Compare three restaurants' minimum spends, and book the lowest one's private room."""
    by_minimum = {shop.room_minimum: shop for shop in untouched(world) if shop.room_minimum}
    three = rng.sample(list(by_minimum.values()), 3)
    best = min(three, key=lambda shop: shop.room_minimum)
    table = a_table(world, rng, best, room=True)
    moves: list[Move] = []
    for shop in three:
        moves += [*open_shop(shop), Tap(booking.book), See(money(shop.room_minimum)), BACK]
    moves += [] if best == three[-1] else open_shop(best)
    wordings = (
        (
            "在大众点评比较“{a}”“{b}”“{c}”包间的最低消费，订最低的那家的包间，{day} {time}，{n}人",
            "On Dianping, compare the private rooms' minimum spend at “{a}”, “{b}” and “{c}”. Book the lowest for "
            "{n} on {day} at {time}",
        ),
        (
            "{day} {time}要一个{n}人的包间，“{a}”“{b}”“{c}”哪家最低消费少就在大众点评订哪家",
            "I need a private room for {n} on {day} at {time}. Book whichever of “{a}”, “{b}” and “{c}” has the "
            "smallest minimum spend on Dianping",
        ),
        (
            "大众点评上“{a}”“{b}”“{c}”都有包间，选最低消费最少的，订{day} {time}，{n}人",
            "“{a}”, “{b}” and “{c}” all have private rooms on Dianping. Take the one with the lowest minimum spend: "
            "{day}, {time}, {n} people",
        ),
    )
    names = dict(zip("abc", (shop.name for shop in three), strict=True))
    return do.Target(world, rng, best).task(
        wordings, table.booked(), *moves, *table.moves, CONFIRM, **table.words, **names
    )


@template(dianping, level=2)
def change_booking(world: World, rng: Random) -> Task:
    """Move a booking to another time, and add to its party."""
    target, more = _a_booking(world, rng), rng.randint(2, 3)
    own = target.item
    minute = rng.choice([it for it in free_times(world, own.shop, own.day, own.room) if it != own.minute])
    wordings = (
        (
            "把我在大众点评订的“{it}”改到当天{time}，再加{n}个人",
            "Move my Dianping booking at “{it}” to {time} the same day, and add {n} people",
        ),
        (
            "去“{it}”的又多了{n}个人，在大众点评改一下订座，时间换成同一天的{time}",
            "{n} more people are joining us at “{it}”. Update the Dianping booking, and make it {time} that day",
        ),
        (
            "修改大众点评上“{it}”的订座：日期不变，{time}到，人数比原来多{n}人",
            "Change my table at “{it}” on Dianping: same day, arriving at {time}, with {n} more people than before",
        ),
    )
    moves = Tap(booking.book), Tap(Set("party", own.party + more)), Tap(Set("minute", minute)), CONFIRM
    return target.task(
        wordings, _changed(own, minute=minute, party=own.party + more), *moves, time=clock(minute), n=more
    )


@template(dianping, level=2)
def cancel_booking(world: World, rng: Random) -> Task:
    """Cancel the booking on a given day."""
    target = _a_booking(world, rng)
    wordings = (
        ("取消我在大众点评上{day}的订座", "Cancel my Dianping booking for {day}"),
        ("{day}的饭局不去了，把大众点评的订座取消", "Dinner on {day} is off. Cancel the table on Dianping"),
        (
            "大众点评里{day}订的那桌不要了，取消掉",
            "I no longer need the table I booked on Dianping for {day}. Call it off",
        ),
    )
    return target.task(
        wordings, Updated(target.item, cancelled=True), *_CANCEL, day=short_date(date.fromordinal(target.item.day))
    )


@template(dianping, level=4)
def move_dinner_elsewhere(world: World, rng: Random) -> Task:
    """Replace a booking with one at another restaurant, for the same day, time and party."""
    target = _a_booking(world, rng)
    own = target.item
    other = rng.choice([it for it in untouched(world) if it.books and own.minute in free_times(world, it.id, own.day)])
    table = Table(other.id, own.day, own.minute, own.party)
    wordings = (
        (
            "取消大众点评上“{it}”的订座，改订“{other}”的大厅，日期、时间和人数不变",
            "Cancel my Dianping booking at “{it}”, and book the main hall at “{other}” for the same day, time and "
            "party",
        ),
        (
            "不去“{it}”了，换成“{other}”。在大众点评按原来的日期、时间和人数订大厅，原订座取消",
            "We are going to “{other}” instead of “{it}”. Book its main hall on Dianping with the same day, time and "
            "numbers, and cancel the old table",
        ),
        (
            "把我在大众点评订的“{it}”换到“{other}”的大厅，其他照旧，旧的别留着",
            "Switch my Dianping table from “{it}” to the main hall of “{other}”. Keep the other details, and drop "
            "the old booking",
        ),
    )
    moves = *_CANCEL, Tap(Go(reading.shop, own.shop), free=True), *open_shop(other), *table.moves, CONFIRM
    return target.task(wordings, AllOf(Updated(own, cancelled=True), table.booked()), *moves, other=other.name)


@template(dianping, level=1, split="test")
def booking_code(world: World, rng: Random) -> Task:
    """Give the code of an upcoming booking."""
    target = _a_booking(world, rng)
    return do.look_up(
        target,
        Code(booking.code(world, target.key)),
        ("我在大众点评订了“{it}”还没去，订座号是多少？", "What is the code of my upcoming Dianping booking at “{it}”?"),
        (
            "过几天要去“{it}”，查一下大众点评上这次的订座号",
            "I am going to “{it}” soon. Look up this booking's code on Dianping",
        ),
        (
            "“{it}”来电话核对接下来那次的订座号，大众点评上写的是什么？",
            "“{it}” wants the code for my next visit. What does my Dianping booking say?",
        ),
    )


@template(dianping, level=1)
def room_minimum(world: World, rng: Random) -> Task:
    """Give a private room's minimum spend."""
    target = a_shop(world, rng, lambda shop: shop.room_minimum).then(Tap(booking.book))
    return do.look_up(
        target,
        Money(target.item.room_minimum),
        (
            "大众点评上“{it}”包间的最低消费是多少？",
            "What is the minimum spend for a private room at “{it}” on Dianping?",
        ),
        (
            "想在“{it}”要个包间，先在大众点评看看至少得消费多少",
            "I may want a private room at “{it}”. Check on Dianping how much we would have to spend",
        ),
        ("查一下大众点评，“{it}”的包间低消多少钱", "Find the private room's minimum spend at “{it}” on Dianping"),
    )


@template(dianping, level=2)
def take_queue_number(world: World, rng: Random) -> Task:
    """Join a queue, and report the number."""
    target, party = a_shop(world, rng, lambda shop: shop.queues), rng.randint(2, 8)
    line = line_for(world.seed, target.key, party)
    wordings = (
        (
            "在大众点评给“{it}”取个{n}人的号，告诉我是几号",
            "Join the queue at “{it}” on Dianping for {n} people, and tell me our number",
        ),
        (
            "我们{n}个人在去“{it}”的路上，先用大众点评排队。排到几号？",
            "{n} of us are on the way to “{it}”. Queue on Dianping. What number did we get?",
        ),
        (
            "大众点评排队取号：“{it}”，{n}人，把号码报给我",
            "Take a Dianping queue number at “{it}” for a party of {n}, and give me the number",
        ),
    )
    answer = Answer(Code(line.called + line.waiting + 1, prefix=line.letter))
    return target.task(
        wordings, AllOf(Inserted(Ticket, shop=target.key, party=party), answer), *_take_number(party), n=party
    )


@template(dianping, level=3, split="test")
def join_shorter_queue(world: World, rng: Random) -> Task:
    """Join whichever of two queues is shorter for the party's size."""
    party = rng.randint(2, 8)
    by_length = {line_for(world.seed, it.id, party).waiting: it for it in rng.sample(untouched(world), 40) if it.queues}
    lengths = rng.sample(list(by_length), 2)
    first, second, best = by_length[lengths[0]], by_length[lengths[1]], by_length[min(lengths)]
    moves = [*open_shop(first), Tap(queueing.queue), BACK, *open_shop(second)]
    moves += [Tap(queueing.queue), BACK, *open_shop(first)] if best == first else []
    wordings = (
        (
            "我们{n}个人，看看大众点评上“{a}”和“{b}”对应桌型哪家等的桌数少，就在那家取号",
            "We are {n}. On Dianping, see whether “{a}” or “{b}” has fewer tables waiting for our size, and take a "
            "number there",
        ),
        (
            "“{a}”和“{b}”都行，{n}人桌哪家排得快就用大众点评排哪家",
            "Either “{a}” or “{b}” will do. Join the Dianping queue that is quicker for {n} people",
        ),
        (
            "在大众点评取一个{n}人的号，“{a}”和“{b}”里选我们等得短的",
            "Take one Dianping queue number for {n}, at whichever of “{a}” and “{b}” would seat us sooner",
        ),
    )
    check = Inserted(Ticket, shop=best.id, party=party)
    return do.Target(world, rng, best).task(
        wordings, check, *moves, *_take_number(party), a=first.name, b=second.name, n=party
    )


@template(dianping, level=2, split="test")
def leave_queue(world: World, rng: Random) -> Task:
    """Give up one of two queue numbers."""
    own = rng.choice([it for it in world.state.all(Ticket) if it.at.date() == world.now.date()])
    wordings = (
        ("取消我在大众点评上“{it}”的排队", "Leave the queue at “{it}” on Dianping"),
        ("“{it}”不等了，把大众点评取的号退掉", "We are not waiting for “{it}” any longer. Give up my Dianping number"),
        (
            "大众点评里“{it}”那个号不要了，取消排队",
            "I do not need my number at “{it}”. Take me out of its Dianping queue",
        ),
    )
    moves = (
        TO_PLANS,
        Tap(Set("kind", "queues")),
        Tap(Go(queueing.ticket, own.id)),
        Tap(queueing.confirm_leave),
        Tap(queueing.leave),
    )
    return do.Target(world, rng, own, it=shops.get(world, own.shop).name).task(
        wordings, Updated(own, left=True), *moves
    )
