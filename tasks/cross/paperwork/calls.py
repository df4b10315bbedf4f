"""Errands that start with a call or a voicemail, or end with a call."""

from random import Random

from phoneworld.apps.alipay import alipay
from phoneworld.apps.calendar import calendar
from phoneworld.apps.contacts import contacts
from phoneworld.apps.dialer import dialer, options
from phoneworld.apps.dialer.lines import BANK, COURIER, POWER, figures
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.content import CARS
from phoneworld.apps.files import files
from phoneworld.apps.mail import mail
from phoneworld.apps.mail.post import Party
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.wechat import wechat
from phoneworld.formats import clock as hhmm
from phoneworld.formats import two_decimals
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import World
from phoneworld.tasks import See, Tap, Task, Type, wording
from phoneworld.tasks.alipay import shared as wallet
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.cross.paperwork.shared import (
    copies,
    corrected,
    digits,
    in_file,
    in_mail,
    in_picture,
    in_voicemail,
    line,
    open_attachment,
    people,
    worked_out,
)
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.dialer import shared as phone
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families import plant_file, plant_photo
from phoneworld.tasks.families.people import stranger
from phoneworld.tasks.files import shared as storage
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Code, Just, Saw, UpdatedOrRemade

SLOTS = {
    "morning": Say("明天上午", "tomorrow morning"),
    "evening": Say("明天晚上", "tomorrow evening"),
    "weekend": Say("周末", "at the weekend"),
}


@cross_template(mail, level=3)
def call_number_on_emailed_warranty(world: World, rng: Random) -> Task:
    """Ring the repair line that an attachment lists among others."""
    (firm, _), subject = post.shop(world, rng), Say("您的服务卡", "Your service card")
    numbers, desks = (
        [stranger(world, rng)[1] for _ in range(3)],
        rng.sample(pairs("售后|Support;订购|Orders;投诉|Complaints"), 3),
    )
    rows = [line(*desk, number) for desk, number in zip(desks, numbers, strict=True)]
    card = post.paper(world, Say("服务卡", "service-card"), *rng.sample(rows, 3))
    own = post.plant_thread(
        world, rng, subject, post.letter(world, firm, Say("联系方式见附件。", "Our numbers are attached."), card)
    )
    instruction = wording(
        rng,
        (
            "用电话拨打{firm}的“{desk}”号码，它在对方邮件的附件里",
            "Use Phone to call {firm}'s “{desk}” number, which is in the attachment they emailed",
        ),
        (
            "我要找{firm}的“{desk}”。打开邮件“{it}”的附件，打那个电话",
            "I need “{desk}” at {firm}. Open the attachment of “{it}” in Mail and ring that line",
        ),
        (
            "{firm}用邮件发过一张服务卡，给上面的“{desk}”打个电话",
            "{firm} emailed me a service card. Phone the “{desk}” line on it",
        ),
        firm=firm.name,
        desk=desks[0],
        it=subject,
    )
    return chain(
        instruction,
        in_file(mail, open_attachment(world, own, card), rows[0]),
        Part(dialer, phone.call_number(numbers[0]), cards.called(numbers[0]), copies(card)),
        carried=[numbers[0]],
    )


@cross_template(messages, level=4)
def redeliver_when_flatmate_is_in(world: World, rng: Random) -> Task:
    """Rebook a parcel by phone, with the waybill from a text and the time from a chat."""
    (friend,), (waybill, other), (slot, old) = people(world, rng, 1), digits(rng, 8), rng.sample(list(SLOTS), 2)
    missed = say(
        "运单{w}派送时家中无人，请致电{n}预约再次派送。",
        "Nobody was in for waybill {w}. Call {n} to book a redelivery.",
        w=waybill,
        n=COURIER.number,
    )
    came = say("运单{w}已签收。", "Waybill {w} has been signed for.", w=other)
    for text, ago in zip(rng.sample([missed, came], 2), (90, 30), strict=True):
        texts.plant_service_text(world, COURIER.name, text, ago)
    chats.plant_message(world, friend.id, say("我{it}在家", "I'm home {it}", it=SLOTS[old]), 20)
    free = say("计划变了，我只有{it}在家", "Change of plan, I'm only home {it}", it=SLOTS[slot])
    chats.plant_message(world, friend.id, free)
    instruction = wording(
        rng,
        (
            "{it}发短信说有个件没送成。打电话改约到{who}在微信里说在家的时间",
            "{it} texted about a failed delivery. Phone them and rebook it for when {who} says on WeChat they'll be "
            "home",
        ),
        (
            "{who}能替我收快递，时间看微信。按{it}短信里没送到的运单号，打电话预约再次派送",
            "{who} can take my parcel; WeChat says when. Call to book a redelivery of the undelivered waybill in "
            "{it}'s texts",
        ),
        (
            "用电话给{it}预约再次派送：运单号在短信里，时间按{who}最新的微信",
            "Use Phone to book a redelivery with {it}. The waybill is in Messages, and the time in {who}'s latest "
            "WeChat message",
        ),
        it=COURIER.name,
        who=friend.name,
    )
    return chain(
        instruction,
        reading(messages, texts.open_service_thread(world, COURIER.name), waybill),
        Part(wechat, [*chats.open_chat(world, friend.id), See(free)], Saw(SLOTS[slot], app=wechat)),
        Part(
            dialer,
            phone.ring_line(world, COURIER, slot, waybill),
            phone.requested(COURIER, slot, waybill),
            [phone.redials(COURIER)],
        ),
        carried=[waybill, SLOTS[slot]],
    )


@cross_template(files, level=4, split="test")
def phone_in_photographed_reading(world: World, rng: Random) -> Task:
    """Give a meter reading from a screenshot, for the account on a contract."""
    (account, number), figure, name = digits(rng, 6), rng.randrange(20_000, 90_000), Say("供电合同", "power-contract")
    row, title = line("户号", "Account number", account), Say("电表读数", "Meter reading")
    contract = plant_file(
        world,
        f"Documents/Home/{world.tr(name)}.pdf",
        join(POWER.name, line("合同号", "Contract number", number), row, by="\n"),
    )
    shot, _ = (
        plant_photo(world, "", title, f"{value} kWh", look="screenshot", days_ago=age)
        for value, age in ((figure, 1), (figure - rng.randint(90, 400), 31))
    )
    instruction = wording(
        rng,
        (
            "打电话给{it}（{n}）报电表读数：读数看相册里最新的电表截屏，户号在文件应用的 {file} 里",
            "Phone {it} on {n} with a meter reading. It's on my latest meter screenshot in Photos, and the account is "
            "in {file} in Files",
        ),
        (
            "该报电表了。从文件应用的 {file} 找户号，从相册最近的电表截屏找读数，拨{n}提交",
            "A meter reading is due. Get the account from {file} in Files and the figure from the newest meter "
            "screenshot in Photos, then ring {n} to submit it",
        ),
        (
            "相册里有昨天的电表读数截屏，拨{n}报给{it}，户号见文件应用里的 {file}",
            "Yesterday's meter screenshot is in Photos. Call {n} and give it to {it}; {file} in Files has the account "
            "number",
        ),
        it=POWER.name,
        n=POWER.number,
        file=contract.name,
    )
    request = (POWER, "reading", account, str(figure))
    return chain(
        instruction,
        in_file(files, storage.open_file(contract), row),
        in_picture(world, shot),
        Part(dialer, phone.ring_line(world, *request), phone.requested(*request), [phone.redials(POWER)]),
        carried=[account, shot.name],
    )


@cross_template(contacts, level=4)
def pay_landlord_the_power_bill(world: World, rng: Random) -> Task:
    """Hear a bill on the phone, for the account on a contact's card, and transfer it to them."""
    (landlord,), (account, water) = people(world, rng, 1), digits(rng, 6)
    rows = rng.sample([line("电费户号", "Power account", account), line("水费户号", "Water account", water)], 2)
    world.state.update(landlord, note=world.tr(join(*rows, by=Say("，", ", "))))
    due = figures(world, account)["due"]
    instruction = wording(
        rng,
        (
            "电费户号记在{app}里{who}的备注中。打{n}查本月应缴多少，用支付宝把这笔钱转给{who}",
            "The power account is in {who}'s note in {app}. Phone {n} for this month's bill, and transfer that sum to "
            "{who} on Alipay",
        ),
        (
            "{who}替我交电费。用{app}里对方名片上的户号拨{it}热线{n}问本月金额，再支付宝转给对方",
            "{who} pays my electricity. Ring {it} on {n} with the account on their card in {app}, then Alipay them "
            "what is due this month",
        ),
        (
            "用支付宝给{who}转这个月的电费。金额打电话问{it}（{n}），户号看{app}里对方的备注",
            "Send {who} this month's power bill by Alipay. Call {it} on {n} for the amount; the account is noted on "
            "their card in {app}",
        ),
        who=landlord.name,
        it=POWER.name,
        n=POWER.number,
        app=contacts.name,
    )
    heard = AllOf(cards.called(POWER.number), Saw(two_decimals(due), app=dialer))
    check = wallet.transferred(world, landlord.phone, due, about=Say("电费 本月", "power electricity bill"))
    return chain(
        instruction,
        reading(contacts, cards.open_contact(landlord), account),
        Part(
            dialer,
            [*phone.ring_line(world, POWER, "due", account), See(two_decimals(due)), phone.HANG_UP],
            heard,
            [phone.redials(POWER)],
        ),
        Part(alipay, worked_out(wallet.send_transfer(landlord, due), two_decimals(due)), check),
        carried=[account, two_decimals(due)],
    )


@cross_template(mail, level=4, split="test")
def freeze_card_and_note_reference(world: World, rng: Random) -> Task:
    """Freeze the card that an alert names, and keep the reference."""
    (card, other), bank, title = (
        digits(rng, 4),
        Party(world.tr(BANK.name), "alerts@bluemist.example.com"),
        Say("冻结编号", "Freeze reference"),
    )
    subject = Say("银行卡通知", "Card notice")
    alert = say("尾号{n}的卡出现一笔可疑的境外交易。", "The card ending {n} has a suspicious payment abroad.", n=card)
    own = post.plant_thread(world, rng, subject, post.letter(world, bank, alert))
    post.plant_thread(
        world,
        rng,
        subject,
        post.letter(world, bank, say("尾号{n}的卡本月一切正常。", "All is well with the card ending {n}.", n=other)),
    )
    code = str(figures(world, card)["ref"])
    instruction = wording(
        rng,
        (
            "{it}发邮件说有张卡有可疑交易。打{n}临时冻结它，在{app}新建“{title}”，正文只写业务编号",
            "{it} emailed about a suspicious payment. Phone {n} to freeze that card for now, and make a note "
            "“{title}” in {app} with only the reference",
        ),
        (
            "看{it}的邮件里哪张卡出了问题，拨{n}办临时冻结，把业务编号单独记到{app}的“{title}”里",
            "See in Mail which {it} card is at risk, ring {n} for a temporary freeze, and keep just the reference in "
            "a new note “{title}” in {app}",
        ),
        (
            "打电话给{it}（{n}）临时冻结邮件里提示可疑的那张卡。业务编号存进{app}，标题“{title}”，不写别的",
            "Call {it} on {n} and freeze, for now, the card that their email flags. Save the reference in {app} as "
            "“{title}”, with nothing else",
        ),
        it=BANK.name,
        n=BANK.number,
        title=title,
        app=notes.name,
    )
    return chain(
        instruction,
        in_mail(own, card),
        Part(
            dialer,
            [*phone.ring_line(world, BANK, "freeze", card), See(code), phone.HANG_UP],
            phone.requested(BANK, "freeze", card),
            [phone.redials(BANK)],
        ),
        Part(notes, memos.write_note(title, code), memos.note_written(title, Just(Code(code)))),
        carried=[card, code],
    )


@cross_template(dialer, level=3)
def move_event_after_voicemail(world: World, rng: Random) -> Task:
    """Move an event to the time that a voicemail gives."""
    (friend,), (title,), (was, start, wrong) = (
        people(world, rng, 1),
        events.unused_titles(world, rng, 1),
        rng.sample(range(540, 1140, 30), 3),
    )
    event = events.plant_event(world, title, events.days_ahead(world, rng.randint(2, 9)), was)
    text, old = (
        say("“{it}”改到当天{at}开始。", "“{it}” now starts at {at}, on the same day.", it=title, at=hhmm(minute))
        for minute in (start, wrong)
    )
    instruction = wording(
        rng,
        (
            "{who}在电话留言里改了一个安排的时间。按最新那条修改日历里的日程，时长不变",
            "{who} moved something in my Phone voicemail. Change that Calendar event as the latest message says, "
            "keeping its length",
        ),
        (
            "听{who}最后一条语音留言，把日历里对应的日程挪到新时间，长短照旧",
            "Check {who}'s last voicemail, and shift the event in Calendar to its new time, just as long as before",
        ),
        (
            "日历上有个时间不对了，{who}留言更正过。照语音留言改好，时长别变",
            "A time in Calendar is out of date. Fix it from {who}'s corrected voicemail, with the same duration",
        ),
        who=friend.name,
    )
    return chain(
        instruction,
        in_voicemail(world, rng, friend, text, old, hhmm(start)),
        Part(
            calendar,
            events.edit_event(event, *events.choose_time("start", start)),
            UpdatedOrRemade(event, start=start, end=start + 60),
        ),
        carried=[title, hhmm(start)],
    )


@cross_template(mail, level=3)
def block_numbers_in_scam_warning(world: World, rng: Random) -> Task:
    """Block the numbers that a warning lists, and not the one that it clears."""
    (sender,), subject = people(world, rng, 1), Say("小心诈骗电话", "Scam call warning")
    cleared, *bad = (stranger(world, rng)[1] for _ in range(3))
    old = say("这两个是诈骗号码：{a}、{b}。", "These two are scams: {a} and {b}.", a=cleared, b=bad[0])
    text = say(
        "{ok}是物业的，没问题。诈骗号码是{a}和{b}。",
        "{ok} is the building office, and is fine. The scams are {a} and {b}.",
        ok=cleared,
        a=bad[0],
        b=bad[1],
    )
    own = corrected(world, rng, subject, sender, text, old)
    instruction = wording(
        rng,
        (
            "在电话里屏蔽{who}邮件“{it}”最终确认的诈骗号码，不用举报",
            "In Phone, block the numbers that {who}'s email “{it}” finally confirms as scams, without reporting them",
        ),
        (
            "{who}发邮件提醒了几个诈骗电话，后来又更正过。到电话应用里把真有问题的都屏蔽就行",
            "{who} emailed some scam numbers, then a correction. Just block the bad ones in Phone",
        ),
        (
            "我不想接到邮件“{it}”里的骗子电话。按最新一封，在电话里只做屏蔽",
            "I don't want calls from the scammers under “{it}” in Mail. Go by the newest email, and simply block them "
            "in Phone",
        ),
        who=sender.name,
        it=subject,
    )
    moves = [*phone.block_number(bad[0]), Tap(options.add_blocked), Type("phone", bad[1]), Tap(options.block_typed)]
    return chain(
        instruction, in_mail(own, bad[1]), Part(dialer, moves, AllOf(*map(phone.number_blocked, bad))), carried=bad
    )


@cross_template(dialer, level=3, split="test")
def name_missed_caller_from_mail(world: World, rng: Random) -> Task:
    """Find a missed number in an email's signature, and save its owner."""
    subject, (name, number) = Say("报价跟进", "About your quote"), stranger(world, rng)
    while (other := stranger(world, rng))[0] == name:
        pass
    threads = []
    for (who, mobile), n, ago in zip(
        ((name, number), other), digits(rng, 2), (rng.randint(5, 40), rng.randint(70, 170)), strict=True
    ):
        phone.plant_missed_call(world, mobile, ago)
        text = say(
            "报价做好了，我会给您打电话。我的手机是{n}。",
            "Your quote is ready, and I will ring you. My mobile is {n}.",
            n=mobile,
        )
        threads.append(
            post.plant_thread(world, rng, subject, post.letter(world, Party(who, f"sales{n}@example.com"), text))
        )
    instruction = wording(
        rng,
        (
            "电话里最近一个未接来电是陌生号。在邮件里查出是谁，把姓名和号码存为联系人",
            "My latest missed call in Phone is from an unknown number. Find whose it is in Mail, and save the name "
            "and number as a contact",
        ),
        (
            "刚才没接到的那个电话，号码在某封邮件里出现过。用发件人的名字把它存成联系人，只填姓名和号码",
            "The number of the call I missed last appears in one of my emails. Save it as a contact under the "
            "sender's name, with nothing else",
        ),
        (
            "谁刚给我打过电话？拿电话里最新的未接号码去邮件里搜，然后新建联系人，写上姓名和号码",
            "Who just rang? Search Mail for the newest missed number in Phone, then make a contact with that name and "
            "number",
        ),
    )
    return chain(
        instruction,
        reading(dialer, [], number),
        reading(mail, post.open_thread(threads[0], number), name),
        Part(dialer, [*phone.open_caller(number), *phone.save_open_caller(name)], cards.contact_added(name, number)),
        carried=[number, name],
    )


@cross_template(dialer, level=3)
def ride_to_voicemail_place_and_call_back(world: World, rng: Random) -> Task:
    """Call a car to where a voicemail says, and ring its sender back."""
    (friend,), (spot, wrong), car = people(world, rng, 1), rides.unvisited(world, rng)[:2], rng.choice(list(CARS))
    text, old = (
        say("我在{it}等你，叫到车给我回个电话。", "I'm waiting at {it}. Ring me once you have a car.", it=own.name)
        for own in (spot, wrong)
    )
    instruction = wording(
        rng,
        (
            "按{who}最新的语音留言，用滴滴叫一辆{car}去对方等我的地方，再回个电话",
            "Call a Didi {car} to where {who}'s latest voicemail says they are waiting, then phone them back",
        ),
        (
            "{who}在电话留言里换了见面地点。现在叫滴滴{car}过去，然后给对方打电话",
            "{who} changed our meeting place in my Phone voicemail. Get a Didi {car} there now, and ring them",
        ),
        (
            "我得去找{who}，地点在最后一条语音留言里。滴滴叫{car}，叫好后拨对方的电话",
            "I have to go and meet {who}; the last voicemail says where. Order a {car} on Didi, then give them a call",
        ),
        who=friend.name,
        car=CARS[car].name,
    )
    return chain(
        instruction,
        in_voicemail(world, rng, friend, text, old, spot.name),
        Part(didi, [*rides.open_fares(spot), *rides.request(world, car)], rides.requested(world, spot, car)),
        Part(dialer, phone.call_person(friend), cards.called(friend.phone)),
        carried=[spot.name],
    )
