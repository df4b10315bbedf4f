"""Dianping's restaurants, bookings and reviews."""

from datetime import date
from random import Random

from phoneworld.apps.dianping import booking, dianping
from phoneworld.apps.dianping.content import DINNER, all_shops
from phoneworld.apps.dianping.parts import folders as place_lists
from phoneworld.apps.dianping.records import Booking, PlaceList
from phoneworld.apps.dianping.records import Listed as ListedPlace
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.content import CARS
from phoneworld.apps.douyin import douyin
from phoneworld.apps.douyin.parts import chats as douyin_chats
from phoneworld.apps.douyin.parts import friends_of
from phoneworld.apps.douyin.records import Message as DouyinMessage
from phoneworld.apps.expenses import expenses
from phoneworld.apps.expenses.content import CREDIT, ID
from phoneworld.apps.expenses.parts import figure
from phoneworld.apps.wechat import wechat
from phoneworld.formats import amount
from phoneworld.formats import clock as hhmm
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Go, World
from phoneworld.tasks import See, Tap, Task, Type, wording
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.pastimes.shared import after, in_group, into_calendar, tell
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.dianping import shared as places
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.douyin import shared as clips
from phoneworld.tasks.expenses import shared as books
from phoneworld.tasks.expenses.shared import Spend
from phoneworld.verifiers import Code, Inserted, Saying


@cross_template(wechat, level=4)
def book_the_group_dinner(world: World, rng: Random) -> Task:
    """Book the table that a group settles on, send it the booking's code, and put the dinner in Calendar."""
    shop, title = places.a_shop(world, rng, lambda it: it.books).item, Say("聚餐", "Group dinner")
    table = places.a_table(world, rng, shop)
    old = table._replace(party=table.party + 2, minute=rng.choice([it for it in DINNER if it != table.minute]))
    text, decoy = (
        say("{day} {time}，{it}，{n}个人", "{day} at {time}, {it}, {n} of us", it=shop.name, **own.words)
        for own in (table, old)
    )
    lead, group = in_group(world, rng, text, decoy)
    code = booking.code(world, max(it.id for it in world.state.all(Booking)) + 1)
    told = Saying(Code(code), about=join(Say("订好 订座 位子 大厅", "booked table"), text, by=" "))
    return chain(
        after(
            lead,
            rng,
            (
                "照着在大众点评订大厅的位子，把订座号发到群里，再按那个时间在日历建“{title}”",
                "Book that in the main hall on Dianping, post the booking's code in the group, and add “{title}” to "
                "Calendar for then",
            ),
            (
                "这顿饭我来订：大众点评订大厅，订座号告诉群里，日历按开饭时间记一条“{title}”",
                "I'm doing the booking: get a main hall table on Dianping, tell the group its code, and mark the time "
                "in Calendar as “{title}”",
            ),
            (
                "按说好的去大众点评订座，坐大厅，然后在群里发订座号，并在日历的用餐时间加上“{title}”",
                "Reserve on Dianping as agreed, in the main hall. Then send the group the code, and put “{title}” "
                "in Calendar at the time of the meal",
            ),
            title=title,
        ),
        lead.showing(shop.name),
        Part(dianping, [*places.open_shop(shop), *table.moves, places.CONFIRM, See(code)], table.booked()),
        tell(world, group, code, told),
        into_calendar(world, title, date.fromordinal(table.day), table.minute, text, code, shop.address),
        carried=[shop.name, code],
    )


@cross_template(dianping, level=3, split="test")
def ride_to_booked_dinner(world: World, rng: Random) -> Task:
    """Book a Didi for an hour before tomorrow's table, to the landmark beside the restaurant."""
    far, day = rides.unvisited(world, rng), world.now.toordinal() + 1
    shop, other = rng.sample(
        [it for it in places.untouched(world) if it.books and it.near in far and it.near.name != it.name], 2
    )
    world.state.delete(*world.state.all(Booking, day=day))
    minute, car = rng.choice(places.free_times(world, shop.id, day)), rng.choice(list(CARS))
    guest, phone = world.tr(world.owner.name), world.owner.phone
    dropped = rng.choice([it for it in DINNER if it != minute])
    world.state.add(Booking(shop=other.id, day=day, minute=dropped, party=2, guest=guest, phone=phone, cancelled=True))
    own = world.state.add(Booking(shop=shop.id, day=day, minute=minute, party=2, guest=guest, phone=phone))
    words = wording(
        rng,
        (
            "我在大众点评订了明天的晚饭。用滴滴预约一辆{car}，比订座时间早一小时出发，去餐厅页面上写的附近地标",
            "I have a table on Dianping for tomorrow. Book a Didi {car} for an hour before it, to the landmark that "
            "the restaurant's page says it is near",
        ),
        (
            "看大众点评明天那桌几点、餐厅靠近哪里，在滴滴约提前一小时的{car}到那个地方",
            "See when tomorrow's Dianping booking is and what the restaurant is near, and schedule a Didi {car} to "
            "that place an hour earlier",
        ),
        (
            "明晚的餐厅订在大众点评。滴滴约{car}，上车时间是订座前一小时，终点填它页面上“近”的那个地点",
            "Tomorrow's dinner is booked on Dianping. Reserve a {car} on Didi, leaving an hour before the table, to "
            "the place after “Near” on its page",
        ),
        car=CARS[car].name,
    )
    at = rides.booked_time(day, minute - 60)
    route = [places.TO_PLANS, Tap(Go(booking.booking, own.id)), Tap(dianping.screens["shop"])]
    return chain(
        words,
        reading(dianping, route, shop.near.name),
        Part(
            didi,
            [*rides.open_fares(shop.near), *rides.request(world, car, at)],
            rides.requested(world, shop.near, car, at),
        ),
        carried=[shop.near.name, hhmm(minute)],
    )


@cross_template(expenses, level=3)
def review_with_logged_spend(world: World, rng: Random) -> Task:
    """Review a restaurant that an entry in Expenses names, with the spend per head from its sum."""
    shop, other = rng.sample(places.untouched(world), 2)
    party, ago, occasions = (
        rng.randint(2, 4),
        rng.sample(range(1, 9), 2),
        rng.sample(pairs("生日饭|Birthday meal;接风|Welcome dinner;庆功宴|Celebration"), 2),
    )
    each = shop.spend + rng.randint(3, 15) * 100
    entry, _ = (
        books.plant_entry(
            world, Spend(own.name, cents * party, ID["Restaurants"], CREDIT, days), note=world.tr(occasion)
        )
        for own, cents, days, occasion in zip((shop, other), (each, other.spend), ago, occasions, strict=True)
    )
    verdict = places.a_verdict(rng, shop.id)
    words = wording(
        rng,
        (
            "{app}里备注“{it}”的那顿是{n}个人吃的。在大众点评评价那家店：{what}，人均按这笔账算",
            "The meal noted “{it}” in {app} was for {n}. Review that restaurant on Dianping: {what}, with the spend "
            "per person worked out from the entry",
        ),
        (
            "去大众点评给“{it}”那家店写评价，{what}。店名和总价在{app}这条备注的账里，人均填总价除以{n}",
            "Write a Dianping review of where we had the “{it}”: {what}. The entry with that note in {app} has the "
            "place and the total; give the total split {n} ways per person",
        ),
        (
            "查{app}里“{it}”在哪吃的、花了多少，到大众点评发评价，填上{n}人平摊的人均，{what}",
            "See in {app} where the “{it}” was and what it cost, and review the place on Dianping with what each of "
            "the {n} of us paid: {what}",
        ),
        app=expenses.name,
        it=occasions[0],
        n=party,
        what=verdict.words,
    )
    route = [*books.find(occasions[0]), Tap(Go(expenses.screens["entry"], entry.id))]
    moves = [
        *places.open_shop(shop),
        *verdict.moves,
        Type("spend", amount(each), derived_from=(figure(entry.cents),)),
        places.PUBLISH,
    ]
    return chain(
        words,
        reading(expenses, route, figure(entry.cents)),
        Part(dianping, moves, verdict.posted(spend=each)),
        carried=[shop.name, figure(entry.cents)],
    )


@cross_template(douyin, level=2)
def douyin_tip_into_dianping_list(world: World, rng: Random) -> Task:
    """Add the branch that a friend recommends in a Douyin chat to a Dianping list."""
    own, friend = rng.choice(world.state.all(PlaceList)), rng.choice(friends_of(world))
    shop = places.a_shop(world, rng, lambda it: it.id not in place_lists.contents(world, own.id)).item
    branches = [it for it in all_shops(world) if it != shop and it.cuisine == shop.cuisine]
    chain_name = shop.name.en.partition("(")[0]
    other = rng.choice([it for it in branches if it.name.en.startswith(chain_name)] or branches)
    for text in (
        say("刷到一家店：{it}", "Saw this place in a video: {it}", it=other.name),
        say("说错了，是{it}", "My mistake, it is {it}", it=shop.name),
    ):
        world.state.add(DouyinMessage(friend=friend.name, text=world.tr(text), mine=False))
    words = wording(
        rng,
        (
            "{who}在抖音私信里推荐了一家店，把它加进大众点评的清单“{to}”",
            "{who} recommended a restaurant in a Douyin message. Add it to my Dianping list “{to}”",
        ),
        (
            "看抖音上{who}最后说的是哪家店，在大众点评放进“{to}”清单",
            "See which place {who} named last in our Douyin chat, and put it on the list “{to}” in Dianping",
        ),
        (
            "大众点评的“{to}”清单再加一家，就是{who}抖音消息里说的那家，别弄错分店",
            "My “{to}” list on Dianping needs the place from {who}'s Douyin messages. Get the right branch",
        ),
        who=friend.name,
        to=own.name,
    )
    moves = [*places.open_shop(shop), *places.put_in_list(own.id, shop.id)[:-1]]
    return chain(
        words,
        reading(douyin, [clips.open_tab("inbox"), Tap(douyin_chats.open(friend.name))], shop.name),
        Part(dianping, moves, Inserted(ListedPlace, place_list=own.id, shop=shop.id)),
        carried=[shop.name],
    )
