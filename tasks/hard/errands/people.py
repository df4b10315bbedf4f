"""Something to look up for each of several people."""

from phoneworld.apps.calendar import calendar
from phoneworld.apps.contacts import cards as card_screens
from phoneworld.apps.contacts import contacts
from phoneworld.apps.contacts import lists as contact_lists
from phoneworld.apps.contacts.app import tabs as contact_tabs
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.records import Stay
from phoneworld.apps.ctrip.seeding import plant_stay
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.screens import timetables
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import pickup_code
from phoneworld.apps.wechat import wechat
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.language import Say, Words, join
from phoneworld.phone import Go
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.hard.conversations import Line, thread, unread_sms
from phoneworld.tasks.hard.filler.travel import OUTING_TALK
from phoneworld.tasks.hard.props import day_of, look_alike_name
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import Caption, Code, Time
from phoneworld.world import CITIES, Contact, reference, sort_key


@hard(wechat)
def answer_waiting_friends(s: Story) -> Task:
    """Look up what each of several friends has asked, in three apps, and answer what they still want to know."""
    world, rng, people = s.world, s.rng, s.friends(4)
    a, b, c, d = people
    s.clear(Stay, Ticket)
    (order, item), (_, other) = (goods.plant_order_pair(world, rng, "arrived") for _ in range(2))
    stay, hotel = flights.plant_hotel_stay(world, rng)
    s.state.update(plant_stay(world, hotel, stay.room, stay.day, stay.nights), cancelled=True)
    stay = rng.choice((stay, plant_stay(world, hotel, stay.room, stay.day + 14, stay.nights)))
    ticket, train = trains.plant_trip(world, rng)
    (town, arrives), day, is_open = rng.choice(train.stops), day_name(ticket.day), rng.random() < 0.7
    asked: list[tuple[Contact, list[Line | Words | int]]] = [
        (
            a,
            [
                text(
                    "我路过驿站，{it}的取件码给我|I'm passing the pick-up point. What's the code for {it}?",
                    it=goods.named(item),
                ),
                text("还是给我{it}的码吧|Or rather, the code for {it}", it=goods.named(other)),
                4,
                text(
                    "淘宝那两件，后说的太沉了，还是取先说的|"
                    "Of those two Taobao parcels the second is too heavy. The first after all"
                ),
                1,
            ],
        ),
        (
            b,
            [
                text(
                    "你{day}入住的那回，我也去|I'll be there too for your stay that starts on {day}",
                    day=day_name(stay.day),
                ),
                7,
                text(
                    "你在携程订的{city}酒店，确认号是多少？我想订你隔壁|"
                    "What's the confirmation number of your Ctrip hotel in {city}? I'd like the room next door",
                    city=CITIES[hotel.city],
                ),
                1,
            ],
        ),
        (
            c,
            [
                text(
                    "我到时候在{it}的站台上等你，给你送点东西|I'll be on the platform at {it} with something for you",
                    it=town,
                ),
                7,
                text(
                    "你{day}那趟火车，几点到我等你的那站？|When does your train on {day} get in where I'm meeting you?",
                    day=day,
                ),
                1,
            ],
        ),
        (
            d,
            [
                text("你{day}坐的火车是哪个车次？|What's the number of your train on {day}?", day=day),
                *([] if is_open else [Line(None, train.code)]),
                6,
                text("还有，是几号检票口？|Also, which gate does it leave from?"),
                text("检票口不用回了，我不进站|Never mind about the gate, I won't be coming in"),
                1,
            ],
        ),
    ]
    for turn, (friend, parts) in enumerate(rng.sample(asked, 4)):
        thread(s, friend, OUTING_TALK, *parts, minutes_ago=10 + 7 * turn)
    code, confirmation = pickup_code(world, order), reference(world, "stay", stay.id)
    s.open(taobao, *goods.track(order))
    s.see(code)
    s.open(ctrip, *flights.open_order(stay))
    s.see(confirmation)
    s.open(railway12306, *trains.open_ticket(ticket), Tap(timetables.stops))
    s.see(hhmm(arrives))
    answers = [(a, Code(code)), (b, Code(confirmation)), (c, Time(arrives % (24 * 60))), (d, Code(train.code))]
    for friend, value in answers[: 3 + is_open]:
        s.tell(friend, value)
    return s.task(
        "{names}都在微信上问了我事情，帮我查到后分别回复。|"
        "{names} have each asked me something on WeChat. Look it up and reply to each.",
        "微信上{names}的问题我还没回，你替我查一下答了吧。|"
        "I haven't answered the questions from {names} on WeChat. Find out and answer for me.",
        "处理一下{names}发来的微信，他们要的信息在我手机里都查得到。|"
        "Deal with the WeChat messages from {names}. What they want to know is all on my phone.",
        rules="还在等答复的每人回一条，只写号码或时间。|"
        "Send one message to each who is still waiting, with only the number or time.",
        names=join(*(own.name for own in rng.sample(people, 4)), by=Say("、", ", ")),
    )


@hard(contacts)
def add_missing_birthdays(s: Story) -> Task:
    """Add the family's coming birthdays that the calendar lacks, as corrected by cards' notes and a text."""
    world, rng, people = s.world, s.rng, s.friends(7)
    plain, corrected, entered, moved_out, later, outsider, texted = people
    inside, outside = (
        [s.today + n for n in rng.sample(range(3, 21), 6)],
        [s.today + n for n in rng.sample(range(23, 60), 3)],
    )
    for person in s.state.all(Contact, group="family"):
        s.state.update(person, group="friend")
    real = (
        "名片上的生日是身份证上的，实际过{day}|"
        "The birthday on this card is the official one. Really celebrates on {day}"
    )
    facts = [
        (inside[0], 0),
        (outside[0], inside[1]),
        (inside[2], 0),
        (inside[3], outside[1]),
        (outside[2], 0),
        (inside[4], 0),
        (inside[5] + rng.choice((-2, 10, 30)), 0),
    ]
    for person, (day, true_day) in zip(people, facts, strict=True):
        note = world.tr(text(real, day=day_name(true_day))) if true_day else ""
        if person is texted:
            note = world.tr(text("生日可能记错了，发短信问过|Not sure of the birthday. Asked by text"))
        s.state.update(
            person,
            birthday=(day_of(day).month, day_of(day).day),
            note=note,
            group="friend" if person is outsider else "family",
        )
    s.open(contacts, Tap(contact_tabs.open("groups"), free=True), Tap(Go(contact_lists.group, "family"), free=True))
    for person in sorted((plain, corrected, entered, moved_out, later, texted), key=lambda own: sort_key(own.name)):
        now = s.state.row(Contact, person.id)
        s.inspect(Go(card_screens.contact, person.id), now.note or card_screens.birthday_of(now.birthday))
    unread_sms(
        s,
        texted,
        text("你记错啦，我生日是{day}|You have it wrong, my birthday is {day}", day=day_name(inside[5] - 1)),
        text("手滑了，是后一天|My thumb slipped. The day after that"),
        text("有空来家里吃饭|Come round for a meal some time"),
        minutes_ago=rng.randint(2, 5) * 24 * 60,
    )
    s.event(entered.name, inside[2], 9 * 60, 10 * 60, repeat="yearly")
    # Someone else's, on the very day of one that is missing.
    s.event(look_alike_name(world, rng, plain.name), inside[0], 9 * 60, 10 * 60, repeat="yearly")
    s.open_schedule()
    s.see(entered.name)
    for person, day in ((plain, inside[0]), (corrected, inside[1]), (texted, inside[5])):
        s.open(calendar, *events.add_event(world, person.name, day_of(day), 9 * 60, *events.choose_repeat("yearly")))
        s.expect(events.event_added(person.name, day_of(day), 9 * 60, "yearly", note=Caption(text("生日|birthday"))))
    return s.task(
        "通讯录“家人”分组里，从今天到{day}要过生日的人，帮我加到日历里。|"
        "Put in Calendar the birthdays of everyone in the Family group of Contacts who celebrates between today and "
        "{day}.",
        "我老忘家里人的生日。查通讯录的“家人”分组，{day}之前快到的都记进日历。|"
        "I keep forgetting family birthdays. Go through the Family group in Contacts, and enter those coming up by "
        "{day} in Calendar.",
        "看看通讯录里哪些“家人”在今天到{day}之间过生日，在日历上各建一个日程。|"
        "See which of my Family contacts have a birthday to celebrate from now until {day}, and give each a Calendar "
        "event.",
        rules="记在过生日的那天，09:00到10:00，每年重复，标题只写姓名，每人只留一条。|"
        "Each should have one event, on the day they celebrate, 09:00 to 10:00, repeating every year, with just "
        "their name as the title.",
        day=day_name(s.today + 21),
    )
