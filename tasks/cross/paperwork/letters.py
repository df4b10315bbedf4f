"""Errands that start or end with an email."""

from datetime import date
from random import Random

from phoneworld.apps.alipay import alipay
from phoneworld.apps.amap import amap
from phoneworld.apps.calendar import calendar
from phoneworld.apps.contacts import contacts
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.records import Ride
from phoneworld.apps.mail import mail
from phoneworld.apps.mail.post import Party
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import tracking_number
from phoneworld.apps.wechat import wechat
from phoneworld.formats import clock as hhmm
from phoneworld.formats import money, short_date
from phoneworld.kit.addresses import PLACES
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import World
from phoneworld.tasks import See, Tap, Task, wording
from phoneworld.tasks.alipay import shared as wallet
from phoneworld.tasks.amap import shared as maps
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.cross.paperwork.shared import (
    copies,
    corrected,
    covering,
    digits,
    downloaded,
    in_file,
    in_mail,
    line,
    open_attachment,
    party,
    people,
    replying,
    save_attachment,
    save_from_chat,
    telling,
)
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families import attached, share_to
from phoneworld.tasks.families.people import stranger
from phoneworld.tasks.families.travel import myself
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as shopping
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import ANY, Caption, Code, Like, SameText, Saw
from phoneworld.world import COMPANIES

OCCASIONS = pairs("终轮面试|Final interview;签约会|Contract signing;供应商评审|Supplier review;入职说明会|Induction")
NEW_VERSION = Say("以这份附件为准。", "please go by this attachment.")
ENCLOSED = Say("详情见附件。", "The details are attached.")


@cross_template(mail, level=3)
def emailed_plan_to_group(world: World, rng: Random) -> Task:
    """Pass the corrected attachment of an email on to a WeChat group."""
    (sender,), subject, group = people(world, rng, 1), rng.choice(post.TOPICS), chats.pick_group(world, rng)
    new, old = (post.paper(world, join(subject, n, by="-"), rng.choice(post.REMARKS)) for n in digits(rng, 3))
    own = corrected(world, rng, subject, sender, NEW_VERSION, ENCLOSED, new, old)
    instruction = wording(
        rng,
        (
            "把{who}在邮件“{it}”里最后发的附件发到微信群“{group}”",
            "Send the last attachment in {who}'s “{it}” emails in Mail to the WeChat group {group}",
        ),
        (
            "微信群“{group}”还没拿到“{it}”的文件。{who}用邮件发来了，把最新那版发到群里",
            "The WeChat group {group} hasn't had the “{it}” file. {who} emailed it; post the newest version there",
        ),
        (
            "{who}发邮件更正了“{it}”，把更正后的 PDF 转到微信群“{group}”",
            "{who} emailed a corrected “{it}”. Share that PDF from Mail with {group} on WeChat",
        ),
        who=sender.name,
        it=subject,
        group=group.name,
    )
    moves = [*chats.open_chat(world, group.id), *chats.send_files(downloaded(new))]
    return chain(
        instruction,
        Part(mail, save_attachment(world, own, new), Saw(new.name, app=mail), copies(new, old)),
        Part(wechat, moves, chats.file_sent(world, group.id, new)),
        carried=[new.name],
    )


@cross_template(wechat, level=3, split="test")
def signed_contract_by_mail(world: World, rng: Random) -> Task:
    """Email the signed one of two contracts in a chat to the address given there."""
    (friend,), subject = people(world, rng, 1), Say("已签合同", "Signed contract")
    states = pairs("双方已签字|Signed by both parties;草稿，尚未签字|Draft, not yet signed")
    signed, draft = (post.paper(world, f"scan-{n}", state) for n, state in zip(digits(rng, 4), states, strict=True))
    address = f"legal{rng.randint(10, 99)}@example.com"
    rows = {own.name: chats.plant_attachment(world, friend.id, own) for own in rng.sample([signed, draft], 2)}
    text = say(
        "一份是草稿，一份签好了。签好的请发到 {it}",
        "One is the draft and one is signed. The signed one goes to {it}",
        it=address,
    )
    chats.plant_message(world, friend.id, text, 3)
    instruction = wording(
        rng,
        (
            "{who}在微信上发来两份合同。用邮件把签好的那份发到对方说的邮箱，主题“{it}”",
            "{who} sent two contracts on WeChat. Use Mail to send the signed one to the address they gave, with the "
            "subject “{it}”",
        ),
        (
            "写一封主题为“{it}”的邮件，附上{who}微信里已签字的合同，收件地址也在聊天里",
            "Write an email titled “{it}” with the signed contract from {who}'s WeChat chat. The address is in the "
            "chat too",
        ),
        (
            "签好的合同该寄出去了：文件和邮箱都在{who}的微信里，邮件主题写“{it}”",
            "The signed contract needs emailing. {who} put the file and the address on WeChat. Make the subject “{it}”",
        ),
        who=friend.name,
        it=subject,
    )
    to = [Party("", address)]
    moves = [*chats.open_chat(world, friend.id), See(address), *save_from_chat(rows[signed.name])]
    check = post.sent(to, subject, covering(world, friend.name), files=attached(world, signed))
    return chain(
        instruction,
        Part(wechat, moves, Saw(address, app=wechat), copies(signed, draft)),
        Part(mail, post.write(to, subject, files=[downloaded(signed)]), check),
        carried=[address, signed.name],
    )


@cross_template(mail, level=3)
def settle_emailed_bill(world: World, rng: Random) -> Task:
    """Pay what an attached bill still has owing, and say so in a reply."""
    (sender,), done = people(world, rng, 1), Say("已付款", "Paid")
    subject = rng.choice(pairs("钢琴课费用|Piano lesson fees;修水管账单|Plumbing bill;照看宠物费用|Pet sitting bill"))
    (due, wrong), deposit = rng.sample(range(6000, 30_000, 100), 2), rng.randrange(2000, 5000, 500)
    owing = [line("尚需支付", "Left to pay", money(cents)) for cents in (due, wrong)]
    bill, old = (
        post.paper(
            world,
            f"bill-{n}",
            line("总额", "Total", money(cents + deposit)),
            line("已付定金", "Deposit paid", money(deposit)),
            rest,
        )
        for n, cents, rest in zip(digits(rng, 4), (due, wrong), owing, strict=True)
    )
    own = corrected(world, rng, subject, sender, NEW_VERSION, ENCLOSED, bill, old)
    instruction = wording(
        rng,
        (
            "按{who}邮件“{it}”里最新的账单，用支付宝把余款转给对方，再回邮件说“{done}”",
            "Pay {who} on Alipay what is left on the latest bill in their “{it}” email, then reply “{done}” in Mail",
        ),
        (
            "{who}用邮件发来了“{it}”。看最新的附件还差多少，支付宝转过去，并回复邮件“{done}”",
            "{who} emailed “{it}”. See what the newest attachment says I still owe, transfer it on Alipay, and answer "
            "the email with “{done}”",
        ),
        (
            "“{it}”还没结清，金额以{who}邮件里更正的账单为准。支付宝转账后回信“{done}”",
            "“{it}” isn't settled. Go by the corrected bill in {who}'s email, send the rest by Alipay and reply "
            "“{done}”",
        ),
        who=sender.name,
        it=subject,
        done=done,
    )
    return chain(
        instruction,
        in_file(mail, open_attachment(world, own, bill), owing[0]),
        Part(alipay, wallet.send_transfer(sender, due), wallet.transferred(world, sender.phone, due, about=subject)),
        Part(mail, replying(own, done), post.replied(world, own, done), copies(bill, old)),
        carried=[money(due)],
    )


@cross_template(mail, level=3)
def invitation_into_calendar(world: World, rng: Random) -> Task:
    """Put the time and place of an attached invitation in the calendar."""
    (sender,), title = people(world, rng, 1), rng.choice(OCCASIONS)
    days, starts = (
        [events.days_ahead(world, n) for n in rng.sample(range(2, 20), 2)],
        rng.sample(range(540, 1020, 15), 2),
    )
    spots = rng.sample(PLACES, 2)
    times = [line("时间", "When", join(short_date(days[n]), hhmm(starts[n]), by=" ")) for n in range(2)]
    new, old = (
        post.paper(world, f"invitation-{code}", title, times[n], line("地点", "Where", spots[n]))
        for n, code in enumerate(digits(rng, 3))
    )
    own = corrected(world, rng, title, sender, NEW_VERSION, ENCLOSED, new, old)
    instruction = wording(
        rng,
        (
            "按{who}邮件里最新的邀请函，在日历建“{it}”，填上时间和地点",
            "Add “{it}” to Calendar, with the time and place on the latest invitation that {who} emailed",
        ),
        (
            "“{it}”改期了，新的邀请函在{who}的邮件附件里。用这个标题记进日历，带上地点",
            "“{it}” has moved, and the new invitation is attached to {who}'s email. Put it in Calendar under that "
            "title, with its place",
        ),
        (
            "打开邮件“{it}”最后一个附件，照着时间、地点建一条同名的日历日程",
            "Open the last attachment of “{it}” in Mail, and make a Calendar event of that name with its time and "
            "place",
        ),
        who=sender.name,
        it=title,
    )
    check = events.event_added(title, days[0], starts[0], place=SameText(spots[0]), note=Caption(times[0], spots[0]))
    return chain(
        instruction,
        in_file(mail, open_attachment(world, own, new), times[0]),
        Part(calendar, events.add_event(world, title, days[0], starts[0], place=spots[0]), check, copies(new, old)),
        carried=[hhmm(starts[0]), spots[0]],
    )


@cross_template(mail, level=3, split="test")
def successor_into_contacts(world: World, rng: Random) -> Task:
    """Save the person whom a farewell email names for one of two jobs."""
    (sender,), subject = people(world, rng, 1), Say("工作交接", "Handing over")
    jobs, (name, number) = rng.sample(pairs("采购|purchasing;售后|repairs;结算|billing"), 2), stranger(world, rng)
    while (other := stranger(world, rng))[0] == name:
        pass
    addresses = [f"desk{n}@example.com" for n in digits(rng, 2)]
    rows = [
        say(
            "{job}请找{name}，手机{n}，邮箱 {at}",
            "For {job}, ask {name}: mobile {n}, email {at}",
            job=job,
            name=who[0],
            n=who[1],
            at=address,
        )
        for job, who, address in zip(jobs, ((name, number), other), addresses, strict=True)
    ]
    own = post.plant_thread(
        world, rng, subject, post.letter(world, party(sender), join(*rng.sample(rows, 2), by="\n\n"))
    )
    instruction = wording(
        rng,
        (
            "{who}的邮件“{it}”说了谁接手{job}。把这个人的姓名、手机和邮箱存进{app}",
            "{who}'s email “{it}” says who takes over {job}. Save that person's name, mobile and email in {app}",
        ),
        (
            "在{app}里新建{job}的新对接人，姓名、手机、邮箱见{who}的邮件“{it}”",
            "Add my new contact for {job} to {app}. The name, mobile and email are in “{it}” from {who} in Mail",
        ),
        (
            "{who}要离职了。看邮件“{it}”，把以后管{job}的人加到{app}，要有手机号和邮箱",
            "{who} is leaving. Read “{it}” in Mail and put whoever handles {job} in {app}, with number and email",
        ),
        who=sender.name,
        it=subject,
        job=jobs[0],
        app=contacts.name,
    )
    check = cards.contact_added(name, number, email=SameText(addresses[0]), note=Caption(jobs[0]))
    return chain(
        instruction,
        in_mail(own, number),
        Part(contacts, cards.add_contact(name, number, email=addresses[0]), check),
        carried=[number, addresses[0]],
    )


@cross_template(mail, level=4)
def train_from_travel_order(world: World, rng: Random) -> Task:
    """Buy the train that an attachment approves, and put its departure in the calendar."""
    (sender,), subject, title = people(world, rng, 1), Say("出差审批", "Travel approval"), Say("出差火车", "Work train")
    offers = (trains.seats_on(world, journey) for journey in trains.new_journeys(world, rng))
    early = ([own for own in seats if own.train.leaves < 22 * 60] for seats in offers)
    seat, other = rng.sample(next(seats for seats in early if len(seats) > 1), 2)
    approved = [line("批准", "Approved", own.words) for own in (seat, other)]
    new, old = (post.paper(world, f"travel-{n}", text) for n, text in zip(digits(rng, 4), approved, strict=True))
    own, me = corrected(world, rng, subject, sender, NEW_VERSION, ENCLOSED, new, old), [myself(world)]
    instruction = wording(
        rng,
        (
            "按邮件“{it}”最新的附件，在12306给我本人买票付款，再按发车时间在日历建“{title}”",
            "Buy and pay for my own ticket on 12306 as the latest attachment of “{it}” in Mail says, then add "
            "“{title}” to Calendar at its departure time",
        ),
        (
            "{who}邮件里更正的“{it}”写了车次。去12306买好我的票，并在日历记一条发车时开始的“{title}”",
            "The corrected “{it}” that {who} emailed names a train. Get my ticket on 12306, and make a Calendar event "
            "“{title}” that starts when it leaves",
        ),
        (
            "出差批下来了，见邮件“{it}”的最后一个附件。在12306订我的票并付款，日历里加“{title}”，从发车时间开始",
            "My trip is approved; see the last attachment of “{it}” in Mail. Book and pay for my seat on 12306, and "
            "start a Calendar event “{title}” at departure",
        ),
        who=sender.name,
        it=subject,
        title=title,
    )
    day, leaves, about = (
        date.fromordinal(seat.day),
        seat.train.leaves,
        Caption(seat.words, seat.train.start, alarms.LEAVING),
    )
    return chain(
        instruction,
        in_file(mail, open_attachment(world, own, new), approved[0]),
        Part(railway12306, trains.buy(seat, me), trains.bought(world, seat, me), copies(new, old)),
        Part(
            calendar,
            events.add_event(world, title, day, leaves),
            events.event_added(title, day, leaves, end=ANY, place=about, note=about),
        ),
        carried=[seat.train.code, hhmm(leaves)],
    )


@cross_template(mail, level=3, split="test")
def ride_invoice_as_finance_asks(world: World, rng: Random) -> Task:
    """Get a ride's invoice with the details that an email corrects."""
    (sender,), subject, company = people(world, rng, 1), Say("开票信息", "Invoicing details"), rng.choice(COMPANIES)
    paid = world.state.all(Ride, status="paid")
    ride = rng.choice([own for own in paid if len(world.state.all(Ride, end=own.end)) == 1])
    numbers, address = [f"9199{n}" for n in digits(rng, 8)], f"finance{rng.randint(10, 99)}@example.com"
    text, old = (
        say(
            "抬头{it}，税号{n}，发票发到 {at}",
            "make it out to {it}, tax number {n}, and send it to {at}",
            it=company,
            n=n,
            at=address,
        )
        for n in numbers
    )
    own = corrected(world, rng, subject, sender, text, old)
    instruction = wording(
        rng,
        (
            "按{who}邮件“{it}”里最新的信息，给去{to}的那趟滴滴开发票",
            "Get an invoice for my Didi ride to {to}, with the latest details in {who}'s email “{it}”",
        ),
        (
            "去{to}的滴滴要报销。抬头、税号和邮箱看邮件“{it}”，以更正的为准，把发票开了",
            "I'm claiming the Didi ride to {to}. Invoice it with the corrected title, tax number and address under "
            "“{it}” in Mail",
        ),
        (
            "{who}发邮件更正了“{it}”，照着在滴滴给去{to}的行程开票",
            "{who} emailed a correction to “{it}”. Use it to invoice my trip to {to} in Didi",
        ),
        who=sender.name,
        it=subject,
        to=rides.end_of(world, ride).name,
    )
    invoice = ([ride], company, address, numbers[0])
    return chain(
        instruction,
        in_mail(own, numbers[0]),
        Part(didi, rides.get_invoice(*invoice), rides.invoiced(*invoice)),
        carried=[numbers[0], address],
    )


@cross_template(mail, level=3)
def answer_mail_with_tracking_number(world: World, rng: Random) -> Task:
    """Find the order that an email asks after, and reply with its tracking number."""
    (sender,), subject = people(world, rng, 1), Say("东西寄出了吗", "Has it shipped")
    order, product = shopping.plant_order_pair(world, rng, "shipped")
    number = tracking_number(world, order)
    text = say(
        "你在淘宝帮我买的{it}，快递单号是多少？",
        "You ordered {it} for me on Taobao. What is the tracking number?",
        it=shopping.named(product),
    )
    own = post.plant_thread(world, rng, subject, post.letter(world, party(sender), text))
    instruction = wording(
        rng,
        (
            "{who}发邮件“{it}”问一个淘宝包裹。查到快递单号后回信，只写单号就行",
            "{who} asks about a Taobao parcel in the email “{it}”. Reply with its tracking number; that alone will do",
        ),
        (
            "回复{who}的邮件“{it}”，写上对方问的那笔淘宝订单的快递单号就好",
            "Answer {who}'s “{it}” in Mail with just the tracking number of the Taobao order it mentions",
        ),
        (
            "看看邮件“{it}”问的是哪件东西，到淘宝找出快递单号，单独回给{who}",
            "See which item “{it}” in Mail is about, find its tracking number on Taobao, and reply to {who} with only "
            "that",
        ),
        who=sender.name,
        it=subject,
    )
    body = telling(world, Code(number), sender.name, text, Say("运单 发货", "shipped courier"))
    return chain(
        instruction,
        in_mail(own, product.shop.name),
        reading(taobao, shopping.track(order), number),
        Part(mail, replying(own, number), post.replied(world, own, body)),
        carried=[product.shop.name, number],
    )


@cross_template(calendar, level=3, split="test")
def mail_the_venue_from_the_map(world: World, rng: Random) -> Task:
    """Email the map's page for the place of an event."""
    (guest,), titles, spots = (
        people(world, rng, 1),
        events.unused_titles(world, rng, 2),
        maps.new_places(world, rng)[:2],
    )
    event, _ = (
        events.plant_event(
            world, title, events.days_ahead(world, rng.randint(1, 9)), rng.randrange(540, 1080, 30), place=spot.name
        )
        for title, spot in zip(titles, spots, strict=True)
    )
    spot = spots[0]
    instruction = wording(
        rng,
        (
            "在高德地图找到日历里“{it}”的地点，把它用邮件分享给{who}，主题不用改",
            "Find the place of my Calendar event “{it}” in Amap, and share it with {who} by Mail, keeping the subject",
        ),
        (
            "{who}不知道“{it}”在哪儿。地点在日历里，从高德把那个地点分享到邮件发过去，用默认主题",
            "{who} doesn't know where “{it}” is. Calendar has the place; email them its Amap page, with the default "
            "subject",
        ),
        (
            "给{who}发邮件，内容是日历“{it}”所在地点的高德分享链接，主题保持原样",
            "Email {who} the Amap share link for where “{it}” in Calendar takes place. Leave the subject as it comes",
        ),
        who=guest.name,
        it=titles[0],
    )
    link = Like(
        join("Amap's page for", spot.name, by=" "), lambda found: tuple(found[1:]) == ("amap", "place", (spot.id,))
    )
    moves = [*maps.open_place(spot), Tap(Say("分享", "Share")), share_to("mail"), *post.fill([party(guest)]), post.SEND]
    check = post.sent([party(guest)], spot.name, covering(world, spot.name), link=link)
    return chain(
        instruction,
        reading(calendar, events.open_event(event), spot.name),
        Part(amap, moves, check),
        carried=[spot.name],
    )
