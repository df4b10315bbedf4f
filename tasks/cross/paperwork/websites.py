"""Errands that pass a link, an upload or a download through the browser."""

from random import Random

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import browser
from phoneworld.apps.browser import content as web
from phoneworld.apps.browser.app import Bookmark, Folder, Permit, Report, Ticket
from phoneworld.apps.browser.web import services
from phoneworld.apps.calendar import calendar
from phoneworld.apps.clock import clock
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.dialer import dialer
from phoneworld.apps.files import files
from phoneworld.apps.mail import mail
from phoneworld.apps.mail.post import Conversation, owner
from phoneworld.apps.mail.records import Email, Thread
from phoneworld.apps.mail.seeding import daytime
from phoneworld.apps.messages import messages
from phoneworld.apps.wechat import wechat
from phoneworld.formats import clock as hhmm
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, World
from phoneworld.tasks import See, Tap, Task, wording
from phoneworld.tasks.browser import shared as pages
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.cross.paperwork.shared import (
    copies,
    corrected,
    digits,
    downloaded,
    in_file,
    in_voicemail,
    line,
    party,
    people,
    save_attachment,
    save_from_chat,
    telling,
)
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.families import attached, plant_file, share_to
from phoneworld.tasks.files import shared as storage
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import ANY, AllOf, Caption, Deleted, Inserted, Number, SameText, Saw
from phoneworld.world import CITIES, DISTRICTS, Contact, make_file, random_street, reference


def _emailed_link(world: World, rng: Random, sender: Contact, subject: Words, text: Words, url: str) -> Conversation:
    """An email with a page's card, as the browser's share sheet makes it."""
    thread, link = (
        world.state.add(Thread(subject=world.tr(subject), unread=True)),
        (f"https://{url}", "browser", "visit", (url,)),
    )
    email = Email(
        thread=thread.id,
        subject=thread.subject,
        sender=party(sender).address,
        name=sender.name,
        to=(owner(world).address,),
        body=world.tr(text),
        link=link,
        at=daytime(world, rng, rng.randint(1, 4)),
    )
    return Conversation(thread, [world.state.add(email)])


@cross_template(wechat, level=3)
@pages.searching_as_told
def report_neighbours_photo(world: World, rng: Random) -> Task:
    """Report a street problem with the photo and the address in a chat."""
    (friend,), problem, district = (
        people(world, rng, 1),
        rng.randrange(len(web.PROBLEMS)),
        rng.randrange(len(DISTRICTS)),
    )
    street, photo = random_street(rng), make_file(world, f"IMG_{digits(rng, 4)[0]}.jpg", scene="🚧")
    while (wrong := random_street(rng)) == street:
        pass
    first = say(
        "{what}，在{district}，“{it}”",
        "{what} in {district}, at “{it}”",
        what=web.PROBLEMS[problem],
        district=DISTRICTS[district],
        it=wrong,
    )
    chats.plant_message(world, friend.id, first, 9)
    message = chats.plant_attachment(world, friend.id, photo)
    chats.plant_message(world, friend.id, say("地址写错了，是“{it}”", "Wrong address, it is “{it}”", it=street), 2)
    instruction = wording(
        rng,
        (
            "{who}在微信上说了一处道路问题。用浏览器到 council.example 报告，上传对方发的照片",
            "{who} told me of a street problem on WeChat. Report it on council.example in Browser, uploading their "
            "photo",
        ),
        (
            "用浏览器在云州市政网站替{who}报告道路问题，情况、地址和要附的照片都在微信里",
            "File a street problem for {who} on the council's site in Browser. What, where and the photo to attach "
            "are on WeChat",
        ),
        (
            "{who}不会上网报修。按对方的微信消息，在浏览器的 council.example 提交道路问题，带上那张照片",
            "{who} can't work the council's site. Use their WeChat messages to report the street problem on "
            "council.example in Browser, photo included",
        ),
        who=friend.name,
    )
    answers = {"problem": problem, "district": district, "street": street, "files": downloaded(photo)}
    check = Inserted(Report, problem=problem, district=district, street=SameText(street), files=attached(world, photo))
    return chain(
        instruction,
        Part(
            wechat,
            [*chats.open_chat(world, friend.id), See(street), *save_from_chat(message)],
            Saw(street, app=wechat),
            copies(photo),
        ),
        Part(browser, [*pages.find_page(at.REPORT), *pages.fill_form(at.REPORT, answers)], check),
        carried=[street, photo.name],
    )


@cross_template(messages, level=4)
def sign_up_from_texted_link(world: World, rng: Random) -> Task:
    """Follow a link, register for the session that the text names, and put it in the calendar."""
    (friend,), session, me = people(world, rng, 1), rng.randrange(2), owner(world)
    free = [
        id
        for id in range(len(web.EVENTS))
        if web.happening(world, id).places and not world.state.find(Ticket, event=id)
    ]
    event, other = rng.sample(free, 2)
    link, title = f"https://{at.event_at(event)}", Say("和朋友出去", "Out with a friend")
    texts.plant_sms(
        world, friend.phone, say("一起去吗？{it}", "Shall we go? {it}", it=f"https://{at.event_at(other)}"), 80
    )
    texts.plant_sms(
        world,
        friend.phone,
        say(
            "还是去这个吧，{which}：{it}", "Let's do this instead. {which}: {it}", which=web.SESSIONS[session], it=link
        ),
        15,
    )
    instruction = wording(
        rng,
        (
            "在浏览器打开{who}最后一条短信的链接，报名对方说的场次：2人，姓名{me}，邮箱 {at}。"
            "再按那场的时间在日历建“{it}”",
            "Open the link in {who}'s last text in Browser, and book that session for 2 people as {me}, email {at}. "
            "Then add “{it}” to Calendar at its time",
        ),
        (
            "{who}发短信约我参加活动，以最新的链接和场次为准。用浏览器以{me}、{at} 报2个人，"
            "并在日历记一条那场开始的“{it}”",
            "{who} texted me an event; the latest link and session stand. Register 2 people in Browser under {me} and "
            "{at}, and make a Calendar event “{it}” for when it starts",
        ),
        (
            "给我和{who}两个人报上对方短信里最后定的活动场次，浏览器里填{me}和 {at}。日历里也加上，标题“{it}”",
            "Sign {who} and me up, 2 places, for the session they settled on in Messages. Give {me} and {at} in "
            "Browser, and put it in Calendar as “{it}”",
        ),
        who=friend.name,
        me=me.name,
        at=me.address,
        it=title,
    )
    day, start = events.days_ahead(world, web.happening(world, event).in_days), web.session_time(world, event, session)
    check, moves = pages.register(event, me.name, me.address, 1, session)
    about = Caption(web.EVENTS[event], web.happening(world, event).district, web.SESSIONS[session])
    return chain(
        instruction,
        Part(
            messages,
            [*texts.open_thread(friend.phone), *pages.tap_link(link), See(hhmm(start)), *moves],
            AllOf(Saw(link, app=messages), check),
        ),
        Part(
            calendar,
            events.add_event(world, title, day, start),
            events.event_added(title, day, start, end=ANY, place=about, note=about),
        ),
        carried=[link, hhmm(start)],
    )


@cross_template(mail, level=4, split="test")
@pages.searching_as_told
def permit_from_emailed_details(world: World, rng: Random) -> Task:
    """Apply for someone's parking permit with the details and the proof in their email."""
    (sender,), subject, plates = (
        people(world, rng, 1),
        Say("帮我办停车证", "My parking permit"),
        [f"YZ{n}K" for n in digits(rng, 4)],
    )
    district, fuel, term = rng.randrange(len(DISTRICTS)), rng.randrange(3), rng.randrange(3)
    text, old = (
        say(
            "{name}，手机{n}，{district}，车牌{plate}，{fuel}，办{term}。住址证明见附件。",
            "{name}, mobile {n}, {district}, plate {plate}, {fuel}, for {term}. Proof of address is attached.",
            name=sender.name,
            n=sender.phone,
            district=DISTRICTS[district],
            plate=plate,
            fuel=web.FUELS[fuel],
            term=web.TERMS[term],
        )
        for plate in plates
    )
    proof, stale = (post.paper(world, f"address-{n}", sender.name, DISTRICTS[district]) for n in digits(rng, 4))
    own = corrected(world, rng, subject, sender, text, old, proof, stale)
    instruction = wording(
        rng,
        (
            "按{who}邮件“{it}”里最新的信息和附件，用浏览器在 council.example 申请停车证",
            "Apply for a parking permit on council.example in Browser, with the latest details and attachment in "
            "{who}'s email “{it}”",
        ),
        (
            "{who}发邮件托我办停车证，后来又更正了一次。在浏览器的云州市政网站提交，上传新的证明",
            "{who} emailed me about a parking permit, then sent a correction. Submit it on the council's site in "
            "Browser, uploading the new proof",
        ),
        (
            "用浏览器到 council.example 替{who}填停车证申请，资料和住址证明都用邮件“{it}”最后一封里的",
            "Fill in {who}'s parking permit form on council.example in Browser. Take the details and proof of address "
            "from the last “{it}” email",
        ),
        who=sender.name,
        it=subject,
    )
    fields = {"phone": sender.phone, "district": district, "fuel": fuel, "term": term}
    answers = {"name": sender.name, "plate": plates[0], "files": downloaded(proof), **fields}
    check = Inserted(
        Permit, name=SameText(sender.name), plate=pages.same_plate(plates[0]), files=attached(world, proof), **fields
    )
    return chain(
        instruction,
        Part(mail, save_attachment(world, own, proof), Saw(plates[0], app=mail), copies(proof, stale)),
        Part(browser, [*pages.find_page(at.PERMIT), *pages.fill_form(at.PERMIT, answers)], check),
        carried=[plates[0], proof.name],
    )


@cross_template(wechat, level=3)
def download_guide_for_a_friend(world: World, rng: Random) -> Task:
    """Download the guide for the model that a friend names, and send it to them."""
    (friend,), kind = people(world, rng, 1), rng.randrange(4)
    model, wrong = rng.sample(web.MODELS[4 * kind : 4 * kind + 4], 2)
    chats.plant_message(
        world, friend.id, say("新买的{it}不会用", "I can't work my new {it}", it=web.model_name(wrong)), 15
    )
    text = say("看错了，型号是{it}", "I misread it, the model is {it}", it=model)
    chats.plant_message(world, friend.id, text)
    guide, moves = pages.download(world, model, "quick-start")
    instruction = wording(
        rng,
        (
            "{who}在微信上说了家电的型号。用浏览器从 manuals.example 下载它的快速入门，把文件发给对方",
            "{who} gave me an appliance's model on WeChat. Download its quick start guide from manuals.example in "
            "Browser, and send them the file",
        ),
        (
            "给{who}微信发一份快速入门 PDF，型号按对方最后说的，用浏览器到说明书库下载",
            "WeChat {who} the quick start PDF for the model they named last. It's on the Manuals site in Browser",
        ),
        (
            "{who}不会用新家电，看看微信里是什么型号，在浏览器下载快速入门，再把 PDF 发回去",
            "{who} is stuck with a new appliance. Check WeChat for the model, get its quick start guide in Browser, "
            "and send the PDF back",
        ),
        who=friend.name,
    )
    return chain(
        instruction,
        reading(wechat, chats.open_chat(world, friend.id), text),
        Part(browser, moves, Saw(guide.name, app=browser), copies(guide)),
        Part(
            wechat,
            [*chats.open_chat(world, friend.id), *chats.send_files(guide)],
            chats.file_sent(world, friend.id, guide),
        ),
        carried=[model, guide.name],
    )


@cross_template(calendar, level=3, split="test")
def alarm_for_the_last_bus_in_time(world: World, rng: Random) -> Task:
    """Work back from an event, through a timetable, to an alarm."""
    route, trip, (title, other), before = (
        rng.choice(web.ROUTES),
        rng.randint(2, 4),
        events.unused_titles(world, rng, 2),
        rng.choice((15, 20, 30)),
    )
    day, stops = events.days_ahead(world, 1), web.stops(world, route)
    days = "weekends" if day.weekday() > 4 else "weekdays"
    start, bus = web.timetable(world, route, days)[trip][3] // 5 * 5 + 10, pages.bus_time(world, route, days, trip, 0)
    note = say("坐{n}路，{a}上，{b}下", "Bus {n}, from {a} to {b}", n=route, a=stops[0], b=stops[3])
    event = events.plant_event(world, title, day, start, note=note)
    events.plant_event(world, other, day, start + 240)
    alarms.make_room_for_alarm(world, bus.value - before)
    instruction = wording(
        rng,
        (
            "日历里明天的“{it}”写了坐哪路车。用浏览器在 citybus.example 查开始前能到的最后一班，"
            "在时钟设一个比它发车早{n}分钟的闹钟",
            "Tomorrow's “{it}” in Calendar says which bus to take. Find the last one that arrives before it starts on "
            "citybus.example in Browser, and set a Clock alarm {n} minutes before it leaves",
        ),
        (
            "明天坐公交去日历里的“{it}”，想赶不迟到的最晚一班。在浏览器查云州公交时刻表，按上车前{n}分钟定闹钟",
            "I'm taking the latest bus that gets me to tomorrow's Calendar event “{it}” on time. Check CityBus in "
            "Browser, and add an alarm {n} minutes before I board",
        ),
        (
            "定个闹钟，比明天赶得上“{it}”的最晚一班公交早{n}分钟。线路和时间在日历里，时刻表用浏览器看 citybus.example",
            "Set an alarm {n} minutes ahead of the last bus that makes “{it}” tomorrow. Calendar has the route and "
            "time, and citybus.example in Browser the timetable",
        ),
        it=title,
        n=before,
    )
    check = alarms.alarm_added(bus.value - before, Caption(alarms.LEAVING, note, "bus 公交"))
    return chain(
        instruction,
        reading(calendar, events.open_event(event), note),
        Part(browser, bus.moves, Saw(hhmm(bus.value), app=browser)),
        Part(clock, alarms.add_alarm(bus.value - before), check),
        carried=[note, hhmm(bus.value)],
    )


@cross_template(browser, level=3)
@pages.searching_as_told
def bulky_waste_day_into_calendar(world: World, rng: Random) -> Task:
    """Turn a weekday in the council's table into the next such date."""
    today, titles = world.now.weekday(), {2: Say("扔旧沙发", "Put out the sofa"), 1: Say("扔纸箱", "Put out the boxes")}
    # With today's weekday, "the next collection" could be either of two dates.
    choices = [
        (n, kind)
        for kind in titles
        for n in range(len(DISTRICTS))
        if web.WEEK.index(web.bin_days(world, n)[kind]) != today
    ]
    district, kind = rng.choice(choices)
    weekday, title = web.bin_days(world, district)[kind], titles[kind]
    day, start = events.days_ahead(world, (web.WEEK.index(weekday) - today) % 7), rng.choice((360, 375, 390))
    instruction = wording(
        rng,
        (
            "用浏览器在 council.example 查{where}哪天收{what}，在下一个收运日{at}建日历日程“{it}”，不重复",
            "Find on council.example in Browser when “{what}” is collected in {where}, and add a one-off “{it}” to "
            "Calendar at {at} on the next such day",
        ),
        (
            "我住{where}，有{what}要扔。在浏览器看云州市政的收运日，把“{it}”记在日历里最近那一次的{at}",
            "I live in {where} and have something for “{what}”. Check the council's collection days in Browser, and "
            "put “{it}” in Calendar at {at} on the coming one",
        ),
        (
            "在日历加一次“{it}”，{at}开始，日期是{where}下次收{what}的那天，用浏览器到 council.example 查",
            "Add “{it}” to Calendar once, at {at} on {where}'s next “{what}” day. Look that up on council.example in "
            "Browser",
        ),
        where=DISTRICTS[district],
        what=web.BINS[kind],
        at=hhmm(start),
        it=title,
    )
    check = events.event_added(title, day, start, end=ANY, place=Caption(), note=Caption())
    return chain(
        instruction,
        Part(browser, [*pages.find_page(at.BINS), See(DISTRICTS[district])], Saw(weekday, app=browser)),
        Part(calendar, events.add_event(world, title, day, start), check),
        carried=[weekday],
    )


@cross_template(mail, level=3)
def fact_check_emailed_link(world: World, rng: Random) -> Task:
    """Open the article that an email links to, and text the sender its year."""
    (sender, other), subject, (id, decoy) = (
        people(world, rng, 2),
        Say("帮忙核对年份", "Can you check a year"),
        rng.sample(range(8), 2),
    )
    text = Say(
        "我这儿打不开这个页面。它是哪年建成的？发短信告诉我吧。",
        "This page won't load for me. What year did it open? Text me.",
    )
    _emailed_link(
        world, rng, other, subject, Say("不用了，我查到了。", "Never mind, I found it."), at.article_at(decoy)
    )
    url, year = at.article_at(id), web.article(world, id).figures[0]
    own = _emailed_link(world, rng, sender, subject, text, url)
    instruction = wording(
        rng,
        (
            "在浏览器打开{who}邮件“{it}”里的链接，把对方问的年份用短信发过去，只写年份就行",
            "Open the link in {who}'s email “{it}” in Browser, and text them the year they ask for; that alone will do",
        ),
        (
            "{who}发邮件问一个网页上的年份。用浏览器看一下，短信只回那个年份",
            "{who} emailed to ask for a year on a web page. Read it in Browser, and send just the year in Messages",
        ),
        (
            "给{who}发条短信，写个年份就好：问题和链接在对方的邮件“{it}”里，用浏览器查",
            "Text {who} only a year. The question and the link are in their “{it}” in Mail; check it in Browser",
        ),
        who=sender.name,
        it=subject,
    )
    moves = [*post.open_thread(own), *pages.tap_link(url), See(str(year))]
    check = texts.sms_sent(
        sender.phone, telling(world, Number(year), web.ARTICLES[id], Say("年 建成 于", "opened built"))
    )
    return chain(
        instruction,
        Part(mail, moves, AllOf(Saw(url, app=mail), Saw(str(year), app=browser))),
        Part(messages, texts.send_sms(sender, str(year)), check),
        carried=[url, str(year)],
    )


@cross_template(dialer, level=2, split="test")
@pages.searching_as_told
def cancel_event_after_voicemail(world: World, rng: Random) -> Task:
    """Cancel the registration that a voicemail calls off."""
    (friend,), (ticket, other) = people(world, rng, 1), rng.sample(world.state.all(Ticket), 2)
    name = web.EVENTS[ticket.event]
    text = say("去不了的是“{it}”，另一个照常。", "it is “{it}” that I can't make. The other is still on.", it=name)
    old = say("“{it}”我去不了了，取消吧。", "I can't make “{it}”, so let's cancel.", it=web.EVENTS[other.event])
    instruction = wording(
        rng,
        (
            "{who}在电话留言里说有个活动去不了。按最新那条，用浏览器在 gather.example 取消报名",
            "{who} left a voicemail in Phone about missing an event. Going by the latest, cancel that registration on "
            "gather.example in Browser",
        ),
        (
            "听{who}最后一条语音留言，在浏览器的聚聚网站退掉不去的那个活动",
            "Check {who}'s last voicemail, and give up the event that is off on the Gather site in Browser",
        ),
        (
            "用浏览器到 gather.example 取消一个报名，是哪个以{who}更正后的语音留言为准",
            "One of my gather.example bookings needs cancelling in Browser. {who}'s corrected voicemail says which",
        ),
        who=friend.name,
    )
    moves = [
        *pages.find_page(at.TICKETS),
        Tap(Go(services.confirm_withdraw, "ticket", ticket.id)),
        Tap(services.withdraw),
    ]
    return chain(
        instruction,
        in_voicemail(world, rng, friend, text, old, name),
        Part(browser, moves, Deleted(ticket)),
        carried=[name],
    )


@cross_template(files, level=4)
def bookmark_required_reading(world: World, rng: Random) -> Task:
    """Bookmark the required articles of a reading list in a new folder."""
    ids, name, folder = (
        rng.sample(range(len(web.ARTICLES)), 5),
        Say("阅读书目", "reading-list"),
        world.tr(Say("本周必读", "Required")),
    )
    rows = [
        line("必读", "Required", web.ARTICLES[id]) if n < 3 else line("选读", "Optional", web.ARTICLES[id])
        for n, id in enumerate(ids)
    ]
    sheet, urls = (
        plant_file(world, f"Download/{world.tr(name)}.pdf", join(name, *rng.sample(rows, 5), by="\n")),
        [at.article_at(id) for id in ids[:3]],
    )
    world.state.delete(*(own for own in world.state.all(Bookmark) if own.url in urls))
    instruction = wording(
        rng,
        (
            "文件应用里的 {it} 列了开放百科的条目。在浏览器把必读的都加入新书签文件夹“{folder}”",
            "{it} in Files lists Openpedia articles. Bookmark the required ones in Browser, in a new folder “{folder}”",
        ),
        (
            "在浏览器新建书签文件夹“{folder}”，放入文件应用中 {it} 要求必读的开放百科条目，选读的不要",
            "Make a Browser bookmark folder “{folder}” with the Openpedia articles that {it} in Files requires, and "
            "none of the optional ones",
        ),
        (
            "要预习了：打开文件应用里的 {it}，用浏览器找到每篇必读的开放百科条目，存到新的书签文件夹“{folder}”",
            "I have to prepare for class. Open {it} in Files, find each required Openpedia article in Browser, and "
            "save it to a new bookmark folder “{folder}”",
        ),
        it=sheet.name,
        folder=folder,
    )
    moves = [move for url in urls for move in (*pages.find_page(url), *pages.add_bookmark(folder, new=url == urls[0]))]
    check = AllOf(Inserted(Folder, name=SameText(folder)), *(pages.bookmarked(url, SameText(folder)) for url in urls))
    return chain(
        instruction,
        in_file(files, storage.open_file(sheet), rows[0]),
        Part(browser, moves, check),
        carried=[web.ARTICLES[id] for id in ids[:3]],
    )


@cross_template(ctrip, level=3, split="test")
def text_forecast_for_hotel_city(world: World, rng: Random) -> Task:
    """Text a link to the forecast for the city of a hotel booking."""
    (friend,), (stay, hotel) = people(world, rng, 1), flights.plant_hotel_stay(world, rng)
    flights.plant_hotel_stay(world, rng)  # a decoy
    code, url, city = reference(world, "stay", stay.id), at.weather_at(hotel.city), CITIES[hotel.city]
    instruction = wording(
        rng,
        (
            "携程上确认号为{n}的酒店在哪个城市？用浏览器打开观云天气上该城市的页面，把链接用短信发给{who}，不加别的话",
            "Find the city of my Ctrip hotel booking with confirmation number {n}, open its Skycast page in Browser, "
            "and text {who} only the link",
        ),
        (
            "{who}想知道那边的天气。查携程确认号{n}的酒店所在城市，从浏览器把 skycast.example 的预报页分享到对方短信，"
            "只发链接",
            "{who} wants the weather there. See where Ctrip hotel booking {n} is, and share that city's "
            "skycast.example page from Browser by Messages, with nothing added",
        ),
        (
            "给{who}短信发一个观云天气的链接就好：城市是我携程酒店订单（确认号{n}）的所在地，页面用浏览器找",
            "Text {who} just a Skycast link, for the city of my Ctrip hotel stay with confirmation number {n}. Find "
            "the page in Browser",
        ),
        who=friend.name,
        n=code,
    )
    moves = [*pages.find_page(url), *pages.SHARE_PAGE, share_to("messages"), *texts.share_by_sms(friend)]
    return chain(
        instruction,
        reading(ctrip, flights.open_order(stay), code),
        Part(browser, moves, texts.sms_sent(friend.phone, pages.link_to(url))),
        carried=[city],
    )
