"""Several errands in one request, of which some are already done, withdrawn or not to be done at all."""

from phoneworld.apps.alipay import alipay, transfers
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
from phoneworld.language import Say, join
from phoneworld.phone import Do, Go, Pick
from phoneworld.tasks import Tap, Task, refunded
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.hard.props import day_of, yuan_between
from phoneworld.tasks.hard.story import BACK, Line, Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import Caption, Code, Time, Updated
from phoneworld.world import CITIES, Contact, reference


@hard(alipay)
def finish_family_errands(s: Story) -> Task:
    """Do those of a relative's errands that are neither withdrawn nor already done."""
    world, rng, (relative, gran, uncle, repaid, owed) = s.world, s.rng, s.friends(5)
    settled, unpaid = rng.sample(s.state.all(Meter, household="parents"), 2)
    settled = s.state.update(settled, due=0)
    (small, large), eggs, each, cash = (
        sorted(rng.sample(TOP_UPS[2:6], 2)),
        yuan_between(rng, 40, 90),
        yuan_between(rng, 23, 48),
        yuan_between(rng, 20, 40, 10),
    )
    s.sms(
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
        minutes_ago=90,
    )
    s.chat(
        relative,
        text(
            "短信里说的话费，{who}自己充过了，不用了|"
            "About the top-ups in my text: {who} has done their own, so skip that one",
            who=uncle.name,
        ),
        text("另一个改充{n}|Make the other one {n}", n=money(large)),
        text(
            "茶叶钱我已经给了{n}现金，转剩下的就行|I've given {n} in cash for the tea, so just send the rest",
            n=money(cash),
        ),
    )
    done = s.bill(repaid.name, text("鸡蛋钱|For the eggs"), eggs, s.today, world.now.hour * 60 + world.now.minute - 8)
    s.read_bills(repaid.name, [done])
    top_up, *paying = payments.top_up(large)
    s.open(alipay, top_up, Tap(transfers.choose_friend), Tap(Pick(transfers.PHONE.key, gran.phone)), *paying)
    s.expect(payments.topped_up(world, gran.phone, large))
    s.open(alipay, *payments.open_meter(settled), BACK, *payments.pay_meter(unpaid)[1:])
    s.expect(payments.meter_paid(world, unpaid))
    s.pay(owed, 3 * each - cash)
    return s.task(
        "{who}发短信交代了几件事，又在微信里补充过。把还没办的都用支付宝办了。|"
        "{who} texted me some errands and followed up on WeChat. Do those that are still outstanding, with Alipay.",
        "帮我把{who}托的事办完，都走支付宝。先看短信，再看微信里的改动。|"
        "Finish what {who} asked of me, all through Alipay. Read the texts first, then the changes on WeChat.",
        "{who}的短信和微信里有一串要付的钱，用支付宝处理一下。|"
        "There's a string of things to pay in the texts and WeChat messages from {who}. Deal with them in Alipay.",
        rules="有的可能已经付过了，看一下账单，别付两遍。不用回消息。|"
        "Some may have been paid already, so check the bills and pay nothing twice. No need to reply.",
        who=relative.name,
    )


@hard(wechat)
def accept_correct_transfers(s: Story) -> Task:
    """Accept each transfer that matches its sender's order, and return each that does not."""
    world, rng, people = s.world, s.rng, s.friends(5)
    peach, plum, postage = yuan_between(rng, 42, 58), yuan_between(rng, 27, 39), yuan_between(rng, 6, 9)
    boxes = [(1, 1), (2, 1), (rng.randint(1, 2), 2), (0, 2), (3, rng.randint(0, 1))]
    entries = [
        text("{who}：桃{a}箱，李子{b}箱|{who}: peaches {a}, plums {b}", who=own.name, a=a, b=b)
        for own, (a, b) in zip(people, boxes, strict=True)
    ]
    title = s.note(
        "水果团购|Fruit orders",
        text("桃每箱{a}，李子每箱{b}|A box of peaches is {a}, and of plums {b}", a=money(peach), b=money(plum)),
        text("不满3箱的加{n}运费|Under 3 boxes in all, add {n} for delivery", n=money(postage)),
        *rng.sample(entries, 5),
        stale=[text("桃每箱¥40，李子每箱¥25，包邮|Peaches ¥40, plums ¥25, free delivery")],
    )
    # What each one says, and by how many boxes of peaches and plums it changes their order.
    changes = [
        ("再加一箱李子|Add a box of plums to mine", 0, 1),
        ("桃少要一箱|One box of peaches fewer for me", -1, 0),
        ("", 0, 0),
        ("", 0, 0),
        ("李子再多来一箱|One more box of plums, please", 0, 1),
    ]
    wrong = rng.sample(range(5), 2)
    for at in rng.sample(range(5), 5):
        friend, (words, more_peaches, more_plums) = people[at], changes[at]
        a, b = boxes[at][0] + more_peaches, boxes[at][1] + more_plums
        cents = a * peach + b * plum + postage * (a + b < 3)
        if at in wrong:
            cents += -plum if at == 4 else -postage if a + b < 3 else postage
        row = s.chat(
            friend, *([text(words)] if words else []), Line(friend, text("水果钱|For the fruit"), cents), noise=4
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
        rules="有人在聊天里改过数量，按改后的算。不用发消息，也不用改便签。|"
        "Some changed their order in our chat, and the change counts. Send no messages, and leave the note "
        "alone.",
        title=title,
    )


@hard(wechat)
def answer_waiting_friends(s: Story) -> Task:
    """Look up what each of several friends has asked, in three apps, and answer those who still want to know."""
    world, rng, people = s.world, s.rng, s.friends(4)
    a, b, c, d = people
    s.clear(Stay, Ticket)
    (order, item), (_, other) = (goods.plant_order_pair(world, rng, "arrived") for _ in range(2))
    stay, hotel = flights.plant_hotel_stay(world, rng)
    s.state.update(plant_stay(world, hotel, stay.room, stay.day, stay.nights), cancelled=True)
    plant_stay(world, hotel, stay.room, stay.day + 14, stay.nights)
    ticket, train = trains.plant_trip(world, rng)
    town, arrives = rng.choice(train.stops)
    asked = [
        (
            a,
            text(
                "我路过驿站，{it}的取件码给我|I'm passing the pick-up point. What's the code for {it}?",
                it=goods.named(other),
            ),
            text(
                "那个先不取了，太沉。改取{it}，码是多少？|That one's too heavy. I'll fetch {it} instead. Its code?",
                it=goods.named(item),
            ),
        ),
        (
            b,
            text(
                "你在携程订的{city}酒店，确认号是多少？|What's the confirmation number of your Ctrip hotel in {city}?",
                city=CITIES[hotel.city],
            ),
            text("我说的是先住的那次|I mean the earlier stay"),
        ),
        (
            c,
            text(
                "你{day}那趟火车几点到终点？|When does your train on {day} reach the end of the line?",
                day=day_name(ticket.day),
            ),
            text(
                "不对，我在{it}上车，告诉我几点到那一站就行|"
                "No wait, I'm boarding at {it}. Just tell me when it arrives there",
                it=town,
            ),
        ),
        (
            d,
            text("你那趟火车是几号检票口？|Which gate does your train leave from?"),
            text("不用回了，我查到了|Never mind, I've found it"),
        ),
    ]
    for friend, *lines in rng.sample(asked, 4):
        s.chat(friend, *lines, noise=3)
    code, confirmation = pickup_code(world, order), reference(world, "stay", stay.id)
    s.open(taobao, *goods.track(order))
    s.see(code)
    s.open(ctrip, *flights.open_order(stay))
    s.see(confirmation)
    s.open(railway12306, *trains.open_ticket(ticket), Tap(timetables.stops))
    s.see(hhmm(arrives))
    for friend, value in ((a, Code(code)), (b, Code(confirmation)), (c, Time(arrives % (24 * 60)))):
        s.tell(friend, value)
    return s.task(
        "{names}都在微信上问了我事情，帮我查到后分别回复。|"
        "{names} have each asked me something on WeChat. Look it up and reply to each.",
        "微信上{names}的问题我还没回，你替我查一下答了吧。|"
        "I haven't answered the questions from {names} on WeChat. Find out and answer for me.",
        "处理一下{names}发来的微信，他们要的信息在我手机里都查得到。|"
        "Deal with the WeChat messages from {names}. What they want to know is all on my phone.",
        rules="答案在淘宝、携程和铁路12306里。每人一条，只写号码或时间；已经不需要的就别回。|"
        "The answers are in Taobao, Ctrip and Railway 12306. One message each, with only the number or time, "
        "and none to anyone who no longer needs it.",
        names=join(*(own.name for own in rng.sample(people, 4)), by=Say("、", ", ")),
    )


@hard(contacts)
def add_missing_birthdays(s: Story) -> Task:
    """Add the family's coming birthdays that the calendar lacks, where one card's note corrects its date."""
    world, rng, people = s.world, s.rng, s.friends(6)
    plain, corrected, entered, moved_out, later, outsider = people
    inside, outside = (
        [s.today + n for n in rng.sample(range(3, 21), 5)],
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
    ]
    for person, (day, true_day) in zip(people, facts, strict=True):
        note = world.tr(text(real, day=day_name(true_day))) if true_day else ""
        s.state.update(
            person,
            birthday=(day_of(day).month, day_of(day).day),
            note=note,
            group="friend" if person is outsider else "family",
        )
    s.open(contacts, Tap(contact_tabs.open("groups"), free=True), Tap(Go(contact_lists.group, "family"), free=True))
    for person in sorted(
        (plain, corrected, entered, moved_out, later), key=lambda own: contact_lists.sort_key(own.name)
    ):
        now = s.state.row(Contact, person.id)
        s.inspect(Go(card_screens.contact, person.id), now.note or card_screens.birthday_of(now.birthday))
    s.event(entered.name, inside[2], 9 * 60, 10 * 60, repeat="yearly")
    s.open_schedule()
    s.see(entered.name)
    for person, day in ((plain, inside[0]), (corrected, inside[1])):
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
        rules="按实际过的那天，09:00到10:00，每年重复，标题只写姓名。日历里已经有的别重复加。|"
        "Use the day that they really celebrate, 09:00 to 10:00, repeating every year, with just their name as "
        "the title. Don't add one that is there already.",
        day=day_name(s.today + 21),
    )
