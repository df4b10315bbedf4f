"""Several errands in one request, of which some are already done, withdrawn or not to be done at all."""

from phoneworld.apps.alipay import alipay
from phoneworld.apps.alipay.content import HOUSEHOLDS, TOP_UPS, UTILITIES
from phoneworld.apps.alipay.records import Meter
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
from phoneworld.apps.wechat.screens import money as wechat_money
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import money
from phoneworld.language import Say, Words, join
from phoneworld.phone import Do, Go
from phoneworld.tasks import Fling, Tap, Task, refunded
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.hard.conversations import Line, mine, thread, unread_sms
from phoneworld.tasks.hard.filler.family import FAMILY_TALK
from phoneworld.tasks.hard.filler.food import FRUIT_TALK, FRUIT_TIPS
from phoneworld.tasks.hard.filler.travel import OUTING_TALK
from phoneworld.tasks.hard.props import day_of, look_alike_name, look_alike_number, yuan_between
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import Caption, Code, Time, Updated
from phoneworld.world import CITIES, Contact, reference, sort_key


@hard(alipay)
def finish_family_errands(s: Story) -> Task:
    """Do those of a relative's errands that are neither withdrawn nor already done, as corrected in a long chat."""
    world, rng, (relative, gran, uncle, repaid, owed) = s.world, s.rng, s.friends(5)
    settled, unpaid = rng.sample(s.state.all(Meter, household="parents"), 2)
    settled = s.state.update(settled, due=0)
    (small, large), eggs, each, cash = (
        sorted(rng.sample(TOP_UPS[2:6], 2)),
        yuan_between(rng, 40, 90),
        yuan_between(rng, 23, 48),
        yuan_between(rng, 20, 40, 10),
    )
    unread_sms(
        s,
        relative,
        text(
            "给{a}和{b}的手机各充{n}话费|Top up the phones of {a} and {b} with {n} each",
            a=gran.name,
            b=uncle.name,
            n=money(small),
        ),
        text(
            "把“{home}”的{a}和{b}交了|Pay these for “{home}”: {a}, {b}",
            home=HOUSEHOLDS["parents"],
            a=UTILITIES[settled.kind].name,
            b=UTILITIES[unpaid.kind].name,
        ),
        text("转给{who} {n}，是买鸡蛋的钱|Send {who} {n} for the eggs", who=repaid.name, n=money(eggs)),
        text(
            "{who}帮忙带了3盒茶叶，每盒{n}，也转一下|{who} got us 3 tins of tea at {n} a tin. Send that too",
            who=owed.name,
            n=money(each),
        ),
        text("有变动我微信上说|If anything changes I'll say so on WeChat"),
        minutes_ago=120,
    )
    phone = look_alike_number(rng, gran.phone)
    thread(
        s,
        relative,
        FAMILY_TALK,
        text(
            "短信里忘了说，{who}换号了，现在是{n}|I forgot to say in my texts that {who} has a new number, {n}",
            who=gran.name,
            n=phone,
        ),
        7,
        text(
            "话费的事，{who}自己充过了，不用了|About the top-ups: {who} has done their own, so skip that one",
            who=uncle.name,
        ),
        text("另一个改充{n}，别充到旧号上|Make the other one {n}, and not to the old number", n=money(large)),
        4,
        text(
            "茶叶钱我已经给了{n}现金，转剩下的就行|I've given {n} in cash for the tea, so just send the rest",
            n=money(cash),
        ),
        3,
        mine("我先转一笔，剩下的等会儿办|I'll send one of them now, and do the rest in a bit"),
        4,
    )
    debts = [(repaid, text("鸡蛋钱|For the eggs"), eggs), (owed, text("茶叶钱|For the tea"), 3 * each - cash)]
    (paid, what, cents), (waiting, other, due) = rng.sample(debts, 2)
    s.read_bills(paid.name, [s.bill(paid.name, what, cents, s.today, world.now.hour * 60 + world.now.minute - 8)])
    # The same sum for the same thing, but weeks before it was asked for.
    s.read_bills(waiting.name, [s.bill(waiting.name, other, due, s.today - rng.randint(28, 33))])
    s.open(alipay, *payments.top_up(large, phone))
    s.expect(payments.topped_up(world, phone, large))
    s.open(alipay, *payments.open_meter(settled), BACK, *payments.pay_meter(unpaid)[1:])
    s.expect(payments.meter_paid(world, unpaid))
    s.pay(waiting, due)
    return s.task(
        "{who}发短信交代了几件事，把还没办的都用支付宝办了。|"
        "{who} texted me some errands. Do those that are still outstanding, with Alipay.",
        "帮我把{who}短信里托的事办完，都走支付宝，我记不清办到哪儿了。|"
        "Finish what {who} asked of me by text, all through Alipay. I've lost track of how far I got.",
        "{who}的短信里有一串要付的钱，还没付的用支付宝处理一下。|"
        "There's a string of things to pay in the texts from {who}. Deal with what's left of them in Alipay.",
        rules="不用回消息。|No need to reply.",
        who=relative.name,
    )


@hard(wechat)
def accept_correct_transfers(s: Story) -> Task:
    """Accept each transfer that matches its sender's order as since changed, and return each that does not."""
    world, rng, people = s.world, s.rng, s.friends(5)
    peach, plum, postage = yuan_between(rng, 42, 58), yuan_between(rng, 27, 39), yuan_between(rng, 6, 9)
    boxes = [(1, 1), (2, 1), (rng.randint(1, 2), 2), (0, 2), (3, rng.randint(0, 1))]
    collects = rng.choice((1, 3))
    entries = [
        text("{who}：桃{a}箱，李子{b}箱|{who}: peaches {a}, plums {b}", who=own.name, a=a, b=b)
        for own, (a, b) in zip(people, boxes, strict=True)
    ]
    title = s.note(
        "水果团购|Fruit orders",
        text("桃每箱{a}，李子每箱{b}|A box of peaches is {a}, and of plums {b}", a=money(peach), b=money(plum)),
        text("不满3箱的加{n}运费|Under 3 boxes in all, add {n} for delivery", n=money(postage)),
        text("这是最初报的数，后来聊天里改的没记|As first ordered. Changes made in chats aren't copied here"),
        *rng.sample(entries, 5),
        *FRUIT_TIPS,
        text("{who}自己来取，不收运费|{who} is collecting, so no delivery charge", who=people[collects].name),
        stale=[text("桃每箱¥40，李子每箱¥25，包邮|Peaches ¥40, plums ¥25, free delivery")],
    )
    s.then(Fling("bottom"))
    # What each one says, and by how many boxes of peaches and plums it changes their order.
    changes = [
        (["再加一箱李子|Add a box of plums to mine"], 0, 1),
        (["桃少要一箱|One box of peaches fewer for me"], -1, 0),
        (["桃再加一箱|Another box of peaches, please", "刚才说的那箱算了|Forget that extra box"], 0, 0),
        (["同事问还能不能订，我说截止了|A colleague wanted to order too. I said it's too late"], 0, 0),
        (["李子再多来一箱|One more box of plums, please"], 0, 1),
    ]

    def price(peaches: int, plums: int, is_delivered: bool) -> int:
        return peaches * peach + plums * plum + postage * (is_delivered and peaches + plums < 3)

    wrong = rng.sample(range(5), rng.randint(2, 3))
    for turn, at in enumerate(rng.sample(range(5), 5)):
        friend, (a, b), (words, more_peaches, more_plums) = people[at], boxes[at], changes[at]
        cents = price(a + more_peaches, b + more_plums, at != collects)
        if at in wrong:
            # Where it can, a wrong sum agrees with the top of the note.
            cents = next(
                own for own in (price(a, b, True), cents + peach if at == 2 else cents + postage) if own != cents
            )
        first, *rest = map(text, words)
        paying = Line(friend, text("水果钱|For the fruit"), cents)
        row = thread(
            s, friend, FRUIT_TALK, 1, first, rng.randint(2, 5), *rest, 4, paying, 1, minutes_ago=10 + 7 * turn
        )[-1]
        status = "returned" if at in wrong else "taken"
        s.then(Tap(Go(wechat_money.received, row.id)), Tap(Do(wechat_money.settle, row.id, status)), BACK)
        s.expect(Updated(row, status=status), *([] if at in wrong else [refunded(world, friend.name, cents)]))
    return s.task(
        "便签“{title}”里的人都在微信上把钱转来了。金额正好的收下，不对的退还。|"
        "Everyone in my note “{title}” has sent their money on WeChat. Accept the transfers that are exactly right, "
        "and return the others.",
        "帮我收团购款：对照便签“{title}”核对微信里的每笔转账，分毫不差才收款，多了少了都退回去。|"
        "Collect the fruit money. Check each WeChat transfer against my note “{title}”: take it only if it is spot "
        "on, and send it back if it is over or under.",
        "微信里有几笔水果钱等着处理，价格和订单在便签“{title}”里。算对了的收，算错了的退。|"
        "Several fruit payments are waiting in WeChat; prices and orders are in my note “{title}”. Accept those who "
        "got the sum right and return the rest.",
        rules="不用发消息，也不用改便签。|Send no messages, and leave the note alone.",
        title=title,
    )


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
