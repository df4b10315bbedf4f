"""Dinners whose dishes, time or place a group keeps changing."""

from datetime import timedelta

from phoneworld.apps.calendar import calendar
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.content import REASONS
from phoneworld.apps.didi.records import Usual
from phoneworld.apps.didi.screens import riding
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.apps.tableorder import ordering, tableorder
from phoneworld.apps.tableorder.records import SoldOut
from phoneworld.features.journeys import moment
from phoneworld.formats import clock as hhmm
from phoneworld.tasks import Task, Type
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.hard.conversations import mine, said, thread, unread_sms
from phoneworld.tasks.hard.filler.food import DINNER_TALK
from phoneworld.tasks.hard.props import undo
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.tableorder import shared as table
from phoneworld.verifiers import SameText, UpdatedOrRemade
from phoneworld.world import places


@hard(tableorder)
def order_for_the_table(s: Story) -> Task:
    """Order what a group finally wants, with an early request, changes of mind, guests and a sold-out dish."""
    world, rng, people = s.world, s.rng, s.friends(5)
    (a, b, c, d, e), menu = people, [dish for dish in tableorder.content(world) if not dish.spicy]
    s.clear(SoldOut)
    gone = rng.choice([dish for dish in menu if dish.category == 0])
    s.state.add(SoldOut(id=gone.id))
    first, second, spare, left, unneeded, kept = rng.sample([dish for dish in menu if 0 < dish.category < 5], 6)
    drink, early = rng.sample([dish for dish in menu if dish.category == 5], 2)
    guests = rng.randint(1, 2)
    group, seat = s.group("今晚聚餐|Dinner Tonight", people), (table.pick_seat(rng)[0], 5 + guests)
    *_, pointer, _ = thread(
        s,
        group,
        DINNER_TALK,
        2,
        said(
            c,
            "先说好，给我来一杯{it}，菜等会儿再想|Put me down for one {it}. I'll think about food later",
            it=early.name,
        ),
        8,
        mine("我到了，大家报菜吧|I'm here. What does everyone want?"),
        said(a, "我要一份{it}|One {it} for me", it=first.name),
        said(b, "我要{it}，没有的话就{other}|{it} for me, or {other} if they're out", it=gone.name, other=spare.name),
        said(
            c, "吃的我也想好了，来一份和{who}一样的|As for food, I'll have one of what {who} just asked for", who=a.name
        ),
        said(e, "我来两份{it}|Two of the {it} for me", it=left.name),
        said(
            d,
            "我要{it}，卖完了就换{other}|{it} please, and {other} if that's sold out",
            it=kept.name,
            other=unneeded.name,
        ),
        3,
        said(a, "我的换成{it}，别人的不变|Change mine to {it}. Nobody else's changes", it=second.name),
        said(b, "再给我和{who}各来一杯{it}|And one {it} each for {who} and me", who=e.name, it=drink.name),
        said(
            e, "抱歉我来不了了，给我点的吃的喝的都不要了|Sorry, I can't come. Drop all the food and drink meant for me"
        ),
        3,
        said(d, "点菜的那位，我私聊你了|Whoever's ordering, I've sent you a message"),
        mine("我吃和{who}一样的菜，也来一份|I'll have one of the same dish as {who}", who=c.name),
        5,
    )
    bringing = text(
        "我多带{n}个朋友，我点的那个菜每人一份|I'm bringing {n} more along. We'll each have the dish I picked", n=guests
    )
    thread(s, d, DINNER_TALK, bringing, 1, minutes_ago=s.ago(pointer))
    counts = ((first, 2), (second, 1), (spare, 1), (kept, 1 + guests), (drink, 1), (early, 1))
    items = [(dish.id, "", count) for dish, count in counts]
    s.open(tableorder, *table.open_menu(seat))
    s.see(ordering.sold_out_label(gone))
    s.then(*table.add_dishes(world, items), *table.order_and_pay())
    s.expect(table.ordered(world, seat, items))
    return s.task(
        "我们坐{table}桌。把微信群“{group}”里大家最后要的菜在小程序“{app}”里点好。|"
        "We're at table {table}. Order what everyone in the WeChat group {group} finally wants, in the mini program "
        "{app}.",
        "微信群“{group}”里报完菜了，帮我在小程序“{app}”给{table}桌下单。|"
        "Everyone has said what they want in the WeChat group {group}. Place the order for table {table} in the mini "
        "program {app}.",
        "我先到店了，{table}桌。照着微信群“{group}”的聊天，用小程序“{app}”替所有人点餐。|"
        "I got here first, table {table}. Go by the chat in the WeChat group {group} and order for us all with the "
        "mini program {app}.",
        rules="人数照实填，一单点齐并付款。|Give the true number of diners, make it one order, and pay.",
        table=seat[0],
        group=group.name,
        app=tableorder.name,
    )


@hard(didi)
def follow_moved_dinner(s: Story) -> Task:
    """Move an event to its new time and place, and replace the car booked for it with a like one."""
    world, rng, people = s.world, s.rng, s.friends(3)
    (a, b, c), day, home = people, s.today + rng.randint(1, 2), places(world)[s.state.row(Usual).home]
    old, first, new = rng.sample([own for own in places(world) if own.category == "restaurant"], 3)
    start, lead, later = rng.choice((17 * 60, 17 * 60 + 30)), rng.choice((30, 60, 90)), rng.choice((90, 120))
    group, title = s.group("老友饭局|Old Friends", people), text("老友聚餐|Dinner with old friends")
    shift = rng.choice((-30, 30))
    *_, pointer = thread(
        s,
        group,
        DINNER_TALK,
        said(
            a,
            "原来那家订不到了，改去{x}或者{y}？|Our restaurant has fallen through. {x} or {y} instead?",
            x=new.name,
            y=first.name,
        ),
        said(b, "后一家吧。时间能推迟{n}分钟吗|The second. And can we start {n} minutes later?", n=later),
        said(a, "好，都按你说的|Fine, yes to both"),
        3,
        said(c, "那就是{at}，{it}见|So it's {at} at {it}", at=hhmm(start + later), it=first.name),
        5,
        said(b, "刚查了，那家那天不营业，只能去另一家|Just checked: it's closed that day, so it has to be the other"),
        said(
            a,
            "那就另一家，我去订，订到几点我挨个短信通知|"
            "The other it is. I'll book, and text each of you the time I get",
        ),
        6,
    )
    unread_sms(
        s,
        a,
        text(
            "订好了，比群里说的{how}半小时|Booked, for half an hour {how} than we said in the group",
            how=text("早|earlier" if shift < 0 else "晚|later"),
        ),
        minutes_ago=s.ago(pointer) - 10,
    )
    s.free_days(day)
    row, moved = s.event(title, day, start, start + 120, place=old.name), start + later + shift
    s.open(calendar, *events.edit_event(row, Type("place", new.name), *events.choose_time("start", moved)))
    s.expect(UpdatedOrRemade(row, start=moved, end=moved + 120, place=SameText(new.name)))
    booked = [
        plant_ride(
            world,
            rng,
            end,
            (moment(day, at) - world.now) // timedelta(minutes=1),
            start=home.id,
            booked=rides.booked_time(day, at),
        )
        for end, at in (
            (old, start - lead),
            (next(own for own in rides.unvisited(world, rng) if own.category != "restaurant"), 10 * 60),
        )
    ]
    moves, check = undo(world, riding.cancelling, booked[0], "plans")
    s.open(didi, *rides.open_trip(booked[0]), *moves)
    when = rides.booked_time(day, moved - lead)
    s.open(didi, *rides.open_fares(new, home), *rides.request(world, booked[0].car, when))
    s.expect(check, rides.requested(world, new, booked[0].car, when, home))
    return s.task(
        "微信群“{group}”把饭局改了。更新日历里“{title}”的时间和地点，再把为它预约的滴滴取消重订。|"
        "The WeChat group {group} has changed our dinner. Update the time and location of “{title}” in Calendar, and "
        "cancel and rebook the Didi that I reserved for it.",
        "“{title}”换时间换地方了，详见微信群“{group}”。日历要改，原来约的那辆滴滴也要退了重约。|"
        "“{title}” has a new time and place; see the WeChat group {group}. Fix it in Calendar, and replace the Didi "
        "that I had booked to get there.",
        "照微信群“{group}”最后定的，改好日历里“{title}”的时间、地点，并把去吃饭的滴滴预约换成新的。|"
        "Going by what the WeChat group {group} finally decided, correct when and where “{title}” is in Calendar, and "
        "swap my Didi reservation to it for a new one.",
        rules="日程时长不变，地点只写店名。取消原因选“{why}”；新车的上车点、车型和比开饭提前的时间都和原来一样。|"
        "The event keeps its length, and its location is just the restaurant's name. Cancel with the reason "
        "“{why}”. The new ride has the same pickup point and car type, and is as far ahead of the dinner as the "
        "old one was.",
        group=group.name,
        title=title,
        why=REASONS["plans"],
    )
