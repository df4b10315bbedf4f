"""Many rows to change by a rule, among look-alikes that must be left alone."""

from dataclasses import replace
from typing import Any

from phoneworld.apps.alipay import alipay, bills
from phoneworld.apps.alipay.content import MERCHANTS
from phoneworld.apps.alipay.records import BillNote
from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.content import ONE_OFFS
from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.clock import clock
from phoneworld.apps.clock.app import EVERY_DAY, WEEKEND, WORKDAYS, Alarm
from phoneworld.apps.contacts import cards as card_screens
from phoneworld.apps.contacts import contacts
from phoneworld.apps.contacts import lists as contact_lists
from phoneworld.apps.keep import activity, keep
from phoneworld.apps.keep.records import Session, sport_session
from phoneworld.apps.neteasemusic import neteasemusic
from phoneworld.apps.neteasemusic.records import Playlist, Track
from phoneworld.apps.neteasemusic.screens import library
from phoneworld.apps.notes import notes, writing
from phoneworld.apps.notes.app import Folder
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import Order, tracking_number
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money, tenths
from phoneworld.kit.addresses import Address
from phoneworld.language import join, pairs
from phoneworld.phone import Do, Go, Set
from phoneworld.tasks import Tap, Task, Type
from phoneworld.tasks import families as do
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.hard.props import (
    day_of,
    distinct_products,
    drop_bills,
    look_alike_name,
    yuan_between,
)
from phoneworld.tasks.hard.story import BACK, Line, Story, hard, text
from phoneworld.tasks.keep import shared as sports
from phoneworld.tasks.neteasemusic import shared as music
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import AnyOf, Code, Deleted, Inserted, SameText, Updated, UpdatedOrRemade
from phoneworld.world import ROADS, Contact, make_person


@hard(contacts)
def update_changed_numbers(s: Story) -> Task:
    """Update the numbers that a group's chat really changes, one of them corrected and one reported by a friend."""
    world, rng, people = s.world, s.rng, s.friends(6)
    plain, typo, helpful, undecided, absent, reporter = people
    first, second, plumber, unused, third = (make_person(rng).phone for _ in range(5))
    ending = f"{(int(second[-4:]) + rng.randint(1, 8) * 1010) % 10_000:04}"
    for person in (plain, absent):
        s.state.add(
            replace(
                person,
                id=max(own.id for own in s.state.all(Contact)) + 1,
                name=look_alike_name(world, rng, person.name),
                phone=make_person(rng).phone,
                email="",
            )
        )
    group = s.group("大学室友|College Flatmates", people)
    s.chat(
        group,
        Line(undecided, text("我换号了：{n}|New number: {n}", n=unused)),
        Line(typo, text("我也换了，{n}|Me too, {n}", n=second)),
        Line(helpful, text("存一下这个号：{n}|Here's a number worth having: {n}", n=plumber)),
        Line(
            reporter,
            text(
                "{n}，这是{who}的新号，让我转告大家|{n} is the new number of {who}, who asked me to pass it on",
                n=third,
                who=absent.name,
            ),
        ),
        Line(helpful, text("我发的是修水管师傅的，我自己的没变|That was my plumber's. My own hasn't changed")),
        Line(plain, text("以后打{n}找我，旧号停了|Reach me on {n} from now on. The old one is dead", n=first)),
        Line(undecided, text("新卡退了，还是用原来的号|I've returned the new SIM and kept my old number")),
        noise=9,
    )
    s.aside(
        group,
        typo,
        Line(typo, text("我的号后四位打错了，应该是{n}|I mistyped my last four digits. They should be {n}", n=ending)),
    )
    for person, phone in ((plain, first), (typo, second[:-4] + ending), (absent, third)):
        s.open(contacts)
        s.work_out(*cards.edit_contact(person, phone=phone))
        s.expect(Updated(person, phone=phone))
    return s.task(
        "微信群“{group}”里好几个人换了手机号，帮我把通讯录更新一下。|"
        "Several people in the WeChat group {group} have changed their mobile numbers. Update my Contacts.",
        "翻一下微信群“{group}”，谁的号码真的变了，就在通讯录里改过来。|"
        "Go through the WeChat group {group}, and for everyone whose number has really changed, correct it in "
        "Contacts.",
        "我通讯录里的号码过时了，按微信群“{group}”里的最新说法改。|"
        "Some numbers in my Contacts are out of date. Fix them from the latest word in the WeChat group {group}.",
        rules="只改已有联系人的手机号，不要新建。|Change only the mobile numbers of existing contacts, and add nobody.",
        group=group.name,
    )


@hard(calendar)
def clear_days_off(s: Story) -> Task:
    """On the days of leave that were granted, move the owner's own meetings and delete other people's."""
    world, rng, (boss, colleague) = s.world, s.rng, s.friends(2)
    first = s.today + rng.randint(2, 4)
    s.chat(
        boss,
        Line(
            None,
            text(
                "我想请{a}到{b}三天假|May I take three days off, {a} to {b}?", a=day_name(first), b=day_name(first + 2)
            ),
        ),
        text("可以|That's fine"),
        text(
            "等等，第一天你得在。后两天照休，再往后补你一天|"
            "Wait, I need you on the first day. Keep the other two, and take the day after them instead"
        ),
        text("抱歉，补的那天只能休上午，12点以后要来|Sorry, that extra day can only be the morning. Be in from 12:00"),
    )
    s.clear(Appointment)
    titles = rng.sample([title for title, category in ONE_OFFS.items() if category == "work"], 8)
    slots = [(0, 10), (1, 9), (1, 14), (2, 10), (2, 15), (3, 9), (3, 14)]
    kinds = ["mine", *rng.sample(["mine", "theirs", "theirs", "personal"], 4), "mine", "theirs"]
    s.open_schedule()
    for at, ((ahead, hour), kind) in enumerate(zip(slots, kinds, strict=True)):
        host = colleague.name if kind == "theirs" else world.owner.name
        title, category = (text("房贷评审|Mortgage review"), "personal") if kind == "personal" else (titles[at], "work")
        row = s.event(
            title,
            first + ahead,
            hour * 60,
            hour * 60 + rng.choice((60, 90)),
            note=text("组织者：{who}|Organiser: {who}", who=host),
            category=category,
        )
        if kind == "personal":
            s.inspect(Go(event_page, row.id), row.note)
        if at in (0, 6) or kind == "personal":
            continue
        s.then(Tap(Go(event_page, row.id)))
        s.see(row.note)
        if kind == "theirs":
            s.then(*events.delete_open_event(row))
            s.expect(Deleted(row))
        else:
            s.then(*events.edit_open_event(row, *events.choose_day(row.day, day_of(row.day + 7))), BACK)
            s.expect(UpdatedOrRemade(row, day=row.day + 7))
    return s.task(
        "{who}在微信上批了我的假，把日历里休假期间的工作日程清一清。|"
        "{who} has approved my leave on WeChat. Clear the work events in Calendar that fall within it.",
        "我要休假了，具体时间以{who}微信里最后说的为准。处理一下日历里撞上的工作安排。|"
        "I'm taking time off, exactly as {who} last put it on WeChat. Sort out the work events in my Calendar that it "
        "runs into.",
        "看看{who}在微信里最终准了我哪些时间的假，再把那段时间日历上的工作日程腾开。|"
        "See what leave {who} finally granted me on WeChat, and get my work events in Calendar out of its way.",
        rules="组织者是我（{me}）的推迟整一周，时间不变；别人组织的删掉。不属于“工作”分类的别动。|"
        "Those that I ({me}) organise move to the same time a week later, and those that others organise get "
        "deleted. Leave alone whatever is not in the Work category.",
        who=boss.name,
        me=world.owner.name,
    )


@hard(clock)
def shift_school_alarms(s: Story) -> Task:
    """Bring the school-morning alarms forward by as much as the owner's bus stop has moved."""
    world, rng, (driver,) = s.world, s.rng, s.friends(1)
    s.clear(Alarm)
    old, by, (ours, other) = rng.randrange(7 * 60 + 35, 8 * 60, 5), rng.choice((15, 20, 25)), rng.sample(ROADS, 2)
    s.sms(
        driver,
        text(
            "校车原来的时间：{a} {x}，{b} {y}|The school bus used to call at {a} at {x}, and {b} at {y}",
            a=ours,
            x=hhmm(old),
            b=other,
            y=hhmm(old + 10),
        ),
        text(
            "新时间：{a} {x}，{b} {y}|New times: {a} {x}, {b} {y}",
            a=ours,
            x=hhmm(old - by + 10),
            b=other,
            y=hhmm(old - 25),
        ),
        text("更正：{a}比刚才通知的再早10分钟|Correction: {a} is another 10 minutes earlier than I just said", a=ours),
        text("{b}比刚才通知的晚5分钟|And {b} is 5 minutes later than I said", b=other),
    )
    labels = pairs(
        "起床|"
        "Wake up;做早饭|Breakfast;叫孩子|Wake the kids;装书包|School bags;浇花|Water plants;晨练|Exercise;喂猫|Feed "
        "the cat;吃药|Medicine;晨会|Stand-up"
    )
    kinds = [
        (WORKDAYS, True),
        (WORKDAYS, True),
        ((0, 2, 4), True),
        ((1, 3), True),
        (WORKDAYS, False),
        (WEEKEND, True),
        (EVERY_DAY, True),
        ((4, 5), True),
    ]
    minutes = [*sorted(rng.sample(range(5 * 60 + 40, 7 * 60 + 50, 10), 8)), 8 * 60 + 10]
    s.open(clock)
    for minute, label, (days, on) in zip(minutes, labels, [*rng.sample(kinds, 8), (WORKDAYS, True)], strict=True):
        row = s.state.add(Alarm(minute=minute, label=world.tr(label), days=days, on=on))
        if on and minute < 8 * 60 and set(days) <= set(WORKDAYS):
            s.then(*alarms.edit_alarm(row, *alarms.choose_time(minute - by)))
            s.expect(UpdatedOrRemade(row, minute=minute - by))
    s.see(labels[-1])
    return s.task(
        "{who}发短信说校车改点了，我们在{stop}上车。校车提前多少，就把上学日早上的闹钟提前多少。|"
        "{who} texted that the school bus has new times; our stop is {stop}. Bring my school-morning alarms forward "
        "by as much as the bus.",
        "校车到{stop}比以前早了，详见{who}的短信。把时钟里相关的闹钟同样往前调。|"
        "The school bus now reaches {stop} earlier; see the texts from {who}. Move the alarms concerned earlier by "
        "the same amount.",
        "按{who}的短信算算{stop}这一站的校车早了几分钟，然后把早上的闹钟都调早这么多。|"
        "From the texts of {who}, work out how many minutes earlier the bus is at {stop}, and set my morning alarms "
        "that much earlier.",
        rules="只调开着的、08:00之前的、而且周六周日都不响的闹钟。|"
        "Change only alarms that are on, are before 08:00, and never ring on a Saturday or Sunday.",
        who=driver.name,
        stop=ours,
    )


@hard(notes)
def sort_out_quotes(s: Story) -> Task:
    """Bin the expired quotes for one job, file the others, and pin the one whose full price is lowest."""
    world, rng = s.world, s.rng
    firms = rng.sample(
        pairs("安居|Anju;巧匠|Handy;木森|Timber;恒美|Evergood;新筑|Newbuild;良工|Goodwork;百顺|Smooth"), 7
    )
    folder, base = rng.choice(s.state.all(Folder)), yuan_between(rng, 9000, 12_000, 100)
    # The room, the days of validity left, the full price over the base, and how much of it is an extra.
    quotes = [
        ("厨房|kitchen", 9, 0, 0),
        ("厨房|kitchen", 4, 20_000, 60_000),
        ("厨房|kitchen", 15, 50_000, 90_000),
        ("厨房|kitchen", -2, -40_000, 0),
        ("厨房|kitchen", -9, 70_000, 30_000),
        ("卫生间|bathroom", -5, -90_000, 0),
        ("卫生间|bathroom", 7, -60_000, 0),
    ]
    planted = []
    for firm, (room, days, over, extra), age in zip(firms, quotes, rng.sample(range(300, 9000, 60), 7), strict=True):
        labour = yuan_between(rng, 3000, 5000, 50)
        lines = [
            text(
                "师傅上门量过尺寸，说工期大约两周，开工前三天再联系确认，期间家里要留人。|"
                "They came round to measure, and say that it takes about two weeks. They will ring three days before "
                "starting, and someone has to be in."
            ),
            text("项目：{it}翻新|Job: refitting the {it}", it=text(room)),
            text("人工{a}，材料{b}|Labour {a}, materials {b}", a=money(labour), b=money(base + over - extra - labour)),
            text("垃圾清运另收{n}|Rubbish removal is {n} extra", n=money(extra))
            if extra
            else text("含垃圾清运|Rubbish removal included"),
            text("有效期至{day}|Valid until {day}", day=day_name(s.today + days)),
        ]
        planted.append(
            (
                age,
                memos.plant_note(world, text("{it}报价|Quote from {it}", it=firm), join(*lines, by="\n"), age),
                lines[-1],
            )
        )
    best, valid, expired = planted[0][1], [own[1] for own in planted[:3]], [own[1] for own in planted[3:5]]
    s.open(notes, *memos.find_note(text("报价|Quote")))
    for _, memo, last in sorted(planted, key=lambda own: own[0]):
        s.then(Tap(Go(writing.note, memo.id)))
        s.see(last)
        if memo in expired:
            s.then(Tap(writing.move_to_bin))
            s.expect(Updated(memo, binned=True))
            continue
        if memo in valid:
            s.then(Tap(writing.move_sheet), Tap(Do(writing.move, memo.id, folder.id)))
            s.expect(Updated(memo, folder=folder.id, pinned=memo is best))
        s.then(BACK)
    s.then(Tap(Go(writing.note, best.id)), Tap(writing.toggle_pin))
    return s.task(
        "整理便签里厨房翻新的报价：过期的删到回收站，还有效的移到“{folder}”文件夹。|"
        "Tidy the quotes for the kitchen in Notes: bin those that have expired, and move those still valid to the "
        "folder “{folder}”.",
        "便签里存了一堆装修报价。厨房的那些，没过期的归到“{folder}”，过期的扔进回收站。|"
        "I have a heap of builders' quotes in Notes. Of those for the kitchen, file the live ones under “{folder}” "
        "and put the lapsed ones in the bin.",
        "该定厨房的施工队了。把便签里厨房的报价过一遍，失效的放回收站，其余放进文件夹“{folder}”。|"
        "Time to choose who does the kitchen. Go through its quotes in Notes, sending any that ran out to the bin and "
        "the rest to the folder “{folder}”.",
        rules="今天是{day}。有效的里面，连垃圾清运在内总价最低的那份再置顶。别的项目的报价别动。|"
        "Today is {day}. Also pin the valid one with the lowest total, rubbish removal included. Leave quotes "
        "for other jobs alone.",
        folder=folder.name,
        day=day_name(s.today),
    )


@hard(neteasemusic)
def playlist_from_requests(s: Story) -> Task:
    """Edit a playlist to a group's requests, after a veto, a swap and a limit on length."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), playlist = people, rng.choice(s.state.all(Playlist))
    while True:
        songs = [music.pick_song(world, rng) for _ in range(6)]
        *wanted, long = sorted(songs[:4], key=lambda song: song.length_ms)
        limit = wanted[-1].length_ms // 10_000 * 10 + 10
        if len({song.title for song in songs}) == 6 and long.length_ms >= (limit + 2) * 1000:
            break
    vetoed, swapped = songs[4:]
    tracks = rng.sample(s.state.all(Track, playlist=playlist.id), 2)
    unwanted, spared = (neteasemusic.content(world).songs[track.song] for track in tracks)
    asks = rng.sample([(a, wanted[0]), (b, swapped), (c, vetoed), (d, long), (c, wanted[1])], 5)
    group = s.group("自驾游|Road Trip", people)
    s.chat(
        group,
        Line(
            None,
            text(
                "来点歌，新加的歌不能超过{m}分{s}秒|Requests, please. No new song may run over {m} min {s} s",
                m=limit // 60,
                s=limit % 60,
            ),
        ),
        *(Line(who, text("加一首{it}|Add {it}", it=music.full_name(world, song))) for who, song in asks),
        Line(
            d,
            text(
                "歌单里的{x}和{y}删了吧|Take {x} and {y} off the list",
                x=music.full_name(world, unwanted),
                y=music.full_name(world, spared),
            ),
        ),
        Line(
            a,
            text(
                "《{x}》别加了，听腻了。《{y}》留着，我爱听|Not “{x}”, I'm sick of it. And keep “{y}”, I love it",
                x=vetoed.title,
                y=spared.title,
            ),
        ),
        Line(None, text("好，听{who}的|All right, as {who} says", who=a.name)),
    )
    s.aside(
        group, b, Line(b, text("我点的那首换成{it}|Swap my request for {it}", it=music.full_name(world, wanted[2])))
    )
    s.open(neteasemusic, *music.search_for(long.title))
    s.see(long.title)
    for song in wanted:
        s.open(neteasemusic, *music.find_song(song), *music.add_to(playlist, song))
        s.expect(Inserted(Track, playlist=playlist.id, song=song.id))
    s.open(neteasemusic, *music.open_playlist(playlist), music.open_menu(unwanted), Tap(library.remove_track))
    s.expect(Deleted(tracks[0]))
    return s.task(
        "按微信群“{group}”里商量的结果，修改网易云音乐的歌单“{it}”。|"
        "Edit my NetEase Music playlist “{it}” to match what the WeChat group {group} has settled on.",
        "大家在微信群“{group}”里点了歌，帮我在网易云音乐的“{it}”里该加的加、该删的删。|"
        "People have been making requests in the WeChat group {group}. Add and remove songs in “{it}” on NetEase "
        "Music accordingly.",
        "路上要放网易云音乐的歌单“{it}”，照微信群“{group}”最后的意见把它弄好。|"
        "We'll play “{it}” from NetEase Music on the road. Get it ready by the final wishes of the WeChat group "
        "{group}.",
        rules="歌手要对，也要守我在群里定的规矩。|Mind the artists, and keep to the rule that I set in the group.",
        group=group.name,
        it=playlist.name,
    )


@hard(alipay)
def flag_trip_bills(s: Story) -> Task:
    """Put a note on each bill that was paid by card between two calendar events, unless it has one."""
    world, rng = s.world, s.rng
    first, leave, back = (
        s.today - rng.randint(5, 7),
        rng.randrange(11 * 60, 14 * 60, 30),
        rng.randrange(15 * 60, 18 * 60, 30),
    )
    drop_bills(world, lambda row: row.at.toordinal() >= first - 1)
    titles, words = (
        (text("展会出发|Trade fair: leave"), text("展会返程|Trade fair: return")),
        text("展会报销|Fair expenses"),
    )
    rows = [s.event(titles[0], first, leave, leave + 120), s.event(titles[1], first + 2, back - 120, back)]
    s.open(calendar)
    s.work_out(*events.find_event(text("展会|Trade fair")))
    s.see(*(row.hours for row in rows))
    times = [
        (2, back + 40),
        (2, back - 35),
        (2, 9 * 60),
        (1, 19 * 60),
        (1, 13 * 60),
        (1, 8 * 60),
        (0, 20 * 60),
        (0, leave + 25),
        (0, leave - 45),
    ]
    kinds = ["outside", "card", *rng.sample(["card", "card", "balance", "credit", "noted", "balance"], 6), "outside"]
    s.open(alipay, payments.OPEN_BILLS)
    for (ahead, minute), kind, shop in zip(times, kinds, rng.sample(MERCHANTS, 9), strict=True):
        row = s.bill(
            shop.name,
            shop.goods,
            shop.usual_yuan * rng.randint(7, 14) * 10,
            first + ahead,
            minute,
            kind if kind in ("balance", "credit") else "card",
        )
        if kind == "noted":
            s.state.add(BillNote(payment_id=row.id, text=world.tr(text("私人开销|Personal"))))
        if kind == "card":
            s.then(Tap(Go(bills.bill, row.id)), Tap(bills.edit_note), Type("note", words), Tap(bills.save_note), BACK)
            s.expect(Inserted(BillNote, payment_id=row.id, text=SameText(words)))
        elif kind != "outside":
            s.inspect(Go(bills.bill, row.id), date_and_time(row.at))
    return s.task(
        "给我出差期间用银行卡付的支付宝账单都加上备注“{words}”。|"
        "Add the note “{words}” to each Alipay bill that I paid by bank card while I was away.",
        "要报销展会的花费：支付宝账单里，出差那段时间付款方式是银行卡的，备注写“{words}”。|"
        "I'm claiming for the trade fair. In my Alipay bills, write the note “{words}” on those from the trip whose "
        "payment method was the bank card.",
        "把支付宝里出差时刷银行卡的每一笔标出来，备注填“{words}”。|"
        "Mark every Alipay payment that went on my bank card during the trip, with “{words}” as its note.",
        rules="出差从日历里“{a}”开始的那一刻算到“{b}”结束。已经有备注的别动。|"
        "The trip runs from the moment that “{a}” starts in my Calendar until “{b}” ends. Leave alone any bill "
        "that has a note already.",
        words=words,
        a=titles[0],
        b=titles[1],
    )


@hard(contacts)
def merge_duplicate_contacts(s: Story) -> Task:
    """Merge the contacts that share a name and a number, and keep the namesakes whose numbers differ by two digits."""
    rng, people = s.rng, sorted(s.friends(4), key=lambda own: contact_lists.sort_key(own.name))
    s.open(contacts)
    for person, kind in zip(people, rng.sample(["email", "note", "nothing", "namesake"], 4), strict=True):
        phone = person.phone
        if kind == "namesake":
            phone = f"{phone[:6]}{(int(phone[6:8]) + 11) % 100:02}{phone[8:]}"
        extra = {"email": person.email, "note": s.world.tr(text("门禁{n}|Gate code {n}", n=rng.randint(1000, 9999)))}
        moved: dict[str, Any] = {kind: extra[kind]} if kind in extra else {}
        full = replace(person, **dict.fromkeys(moved, ""), starred=False)  # type: ignore[arg-type]
        bare = replace(full, phone=phone, place="", door="", birthday=None, **{"email": ""} | moved)
        ids = rng.sample([person.id, max(own.id for own in s.state.all(Contact)) + 1], 2)
        s.state.delete(person)
        kept, copy = (s.state.add(replace(row, id=id)) for row, id in zip((full, bare), ids, strict=True))
        s.inspect(Go(card_screens.contact, kept.id), kept.phone, kept.address)
        s.then(Tap(Go(card_screens.contact, copy.id)))
        s.see(copy.phone, *moved.values())
        if kind == "namesake":
            s.then(BACK)
            continue
        s.then(Tap(card_screens.editor.deleting(copy.id)), Tap(card_screens.editor.delete))
        s.expect(Deleted(copy))
        if moved:
            s.then(Tap(Go(card_screens.contact, kept.id)), *do.fill_form(card_screens.editor, kept.id, moved), BACK)
            s.expect(Updated(kept, **{kind: SameText(moved[kind])}))
    return s.task(
        "通讯录里有些人存了两遍，帮我合并。|Some people are in my Contacts twice. Merge them.",
        "换手机以后通讯录多出了重复的名片，清理一下。|"
        "Since I changed phones, Contacts has duplicate cards. Clean them up.",
        "把通讯录从头到尾看一遍，重复的联系人只留一个。|"
        "Go through Contacts from top to bottom, and leave one card for each duplicated person.",
        rules="姓名和手机号都相同才算重复。留下有住址的那张；另一张上有它缺的邮箱或备注，就先原样抄过去，"
        "再把另一张删掉。|"
        "Cards are duplicates only if both name and mobile number match. Keep the one with a home address. If "
        "the other has an email or a note that it lacks, copy that over exactly, then delete the other.",
    )


@hard(keep)
def reconcile_running_log(s: Story) -> Task:
    """Make a week's logged runs agree with a note: one is missing, one doubled and one has a wrong distance."""
    world, rng = s.world, s.rng
    s.state.delete(*(row for row in s.state.all(Session) if row.day >= s.today - 7))
    runs = [
        (ago, length * 100, length * 6 // 10 + rng.randint(1, 5))
        for ago, length in enumerate(rng.sample(range(32, 98), 6), 1)
    ]
    title = s.note(
        "手表跑步记录|Runs from my watch",
        *(
            text(
                "{day}  {km}公里  {n}分钟|{day}: {km} km, {n} min",
                day=day_name(s.today - ago),
                km=tenths(metres // 100),
                n=minutes,
            )
            for ago, metres, minutes in reversed(runs)
        ),
    )
    missing, doubled, mistyped, slow, *right = rng.sample(runs, 6)

    def log(run: tuple[int, int, int], sport: str = "run", metres: int = 0, minutes: int = 0) -> Session:
        return s.state.add(sport_session(sport, run[1] + metres, run[2] + minutes, s.today - run[0]))

    for run in right:
        log(run)
    log(missing, "walk", minutes=30)
    log((7, 5000, 31))
    twins, wrong = (log(doubled), log(doubled)), (log(mistyped, metres=rng.choice((-300, 300))), log(slow, minutes=4))
    s.open(keep, Tap(activity.history), Tap(Set("sport", "run"), free=True))
    s.see(day_and_weekday(s.today - 7))
    for row in sorted((twins[0], *wrong), key=lambda row: row.day):
        s.then(
            Tap(Go(activity.session, row.id), free=row is twins[0]),
            Tap(activity.confirm_delete),
            Tap(activity.delete_session),
        )
    s.expect(AnyOf(*map(Deleted, twins)), *map(Deleted, wrong))
    for ago, metres, minutes in (missing, mistyped, slow):
        s.open(keep, *sports.log_sport("run", metres, minutes, ago))
        s.expect(sports.sport_logged(world, "run", metres, minutes, ago))
    return s.task(
        "便签“{title}”里的数据是准的，把Keep里那几天的跑步记录改得和它一致。|"
        "My note “{title}” is accurate. Make Keep's runs on those days agree with it.",
        "Keep里最近的跑步记得乱七八糟，以便签“{title}”为准核对一遍。|"
        "My recent runs in Keep are a mess. Check them against the note “{title}”, which is right.",
        "对一下便签“{title}”和Keep的跑步记录，不一样的地方在Keep里改正。|"
        "Compare my note “{title}” with the runs in Keep, and fix Keep wherever they differ.",
        rules="漏的补上，重复的删掉一条，距离或时长不对的删了重记。对的记录、别的运动和别的日子都别动。|"
        "Add what is missing, delete one of any pair, and delete and re-enter any with a wrong distance or "
        "time. Leave correct runs, other sports and other days alone.",
        title=title,
    )


@hard(taobao)
def redirect_after_moving(s: Story) -> Task:
    """Redirect the unshipped orders bound for an old address, and pass on the number of the one that has left."""
    world, rng, (neighbour,) = s.world, s.rng, s.friends(1)
    s.clear(Order)
    old, new, third = rng.sample(s.state.all(Address, name=world.tr(world.owner.name)), 3)
    for_landlord, urgent = (
        world.tr(text("给房东的，放门口|For the landlord, leave at the door")),
        world.tr(text("请尽快发货|Please ship soon")),
    )
    kinds = [(old, ""), (old, urgent), (old, ""), (old, for_landlord), (third, ""), (new, "")]
    items = distinct_products(world, rng, 8)
    unshipped = [
        s.state.update(plant_order(world, rng, item, "paid"), address=where.line, note=note)
        for item, (where, note) in zip(items, kinds, strict=False)
    ]
    shipped = [
        s.state.update(plant_order(world, rng, item, "shipped"), address=where.line)
        for item, where in zip(items[6:], (third, old), strict=True)
    ]
    s.open(taobao, *goods.list_orders(unshipped[0]))
    for order in sorted(unshipped, key=lambda order: order.placed_at)[::-1]:
        s.then(Tap(Go(taobao_orders.order, order.id), free=True))
        s.see(order.address, *filter(None, [order.note]))
        if order in unshipped[:3]:
            s.then(Tap(Go(taobao_orders.redirect, order.id)), *goods.deliver_to(new), Tap(taobao_orders.save_redirect))
            s.expect(Updated(order, address=new.line))
        s.then(BACK)
    s.then(Tap(Set("shelf", "coming"), free=True))
    for order in shipped:
        s.inspect(Go(taobao_orders.logistics, order.id), tracking_number(world, order), order.address)
    s.tell_by_sms(neighbour, Code(tracking_number(world, shipped[1])))
    return s.task(
        "我从{old}搬走了。淘宝里还没发货、要寄到那儿的订单，都改寄{new}。|"
        "I've moved out of {old}. Redirect my unshipped Taobao orders that are going there to {new}.",
        "{old}那边我不去了，查一遍淘宝待发货的订单，寄往那里的换成{new}的地址。|"
        "I'm no longer at {old}. Check my Taobao orders that are yet to ship, and switch those bound for it to my "
        "address at {new}.",
        "搬家忘了改淘宝地址：凡是没发货又写着{old}的，帮我改到{new}。|"
        "I forgot Taobao when I moved. Whatever hasn't shipped and is addressed to {old} should go to {new} instead.",
        rules="订单备注写明是给别人的不要改。已经发往旧地址的那一单，把快递单号用短信发给{who}，只写数字。|"
        "Don't change one whose order note says that it is for someone else. For the one that has already "
        "shipped to the old address, text {who} its tracking number by SMS, digits only.",
        old=old.place,
        new=new.place,
        who=neighbour.name,
    )
