"""Many rows to change by a rule, among look-alikes that must be left alone."""

from dataclasses import replace
from datetime import timedelta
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
from phoneworld.apps.keep import activity, keep
from phoneworld.apps.keep.records import Session, sport_session
from phoneworld.apps.neteasemusic import neteasemusic
from phoneworld.apps.neteasemusic.records import Playlist, Track
from phoneworld.apps.neteasemusic.screens import library
from phoneworld.apps.notes import notes, writing
from phoneworld.apps.notes.app import Folder, Memo
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import Order, tracking_number
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money, tenths
from phoneworld.kit.addresses import Address
from phoneworld.language import Words, join, pairs
from phoneworld.phone import Do, Go, Set
from phoneworld.tasks import Tap, Task, Type
from phoneworld.tasks import families as do
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.hard.conversations import Chatter, mine, said, unread_chat, unread_sms
from phoneworld.tasks.hard.filler.family import SCHOOL_BUS_REMARKS
from phoneworld.tasks.hard.filler.hobbies import ROAD_MUSIC_REMARKS, RUNNING_REMARKS
from phoneworld.tasks.hard.filler.home import KITCHEN_REMARKS, NEIGHBOURS_REMARKS
from phoneworld.tasks.hard.filler.shopping import PHONE_PLANS_REMARKS
from phoneworld.tasks.hard.filler.work import HANDOVER_REMARKS, TRADE_FAIR_REMARKS
from phoneworld.tasks.hard.props import (
    day_of,
    distinct_products,
    drop_bills,
    look_alike_name,
    yuan_between,
)
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.keep import shared as sports
from phoneworld.tasks.neteasemusic import shared as music
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import AnyOf, Code, Deleted, Inserted, SameText, Updated, UpdatedOrRemade
from phoneworld.world import ROADS, Contact, Sms, make_person, sort_key


@hard(contacts)
def update_changed_numbers(s: Story) -> Task:
    """Update the numbers that a long group chat really changes: one is corrected in private, and one comes by text."""
    world, rng, people = s.world, s.rng, s.friends(6)
    plain, typo, helpful, undecided, absent, reporter = people
    first, second, plumber, unused, third, flatmate = (make_person(rng).phone for _ in range(6))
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
    talk = Chatter(rng, PHONE_PLANS_REMARKS, [own for own in people if own != absent])
    unread_chat(
        s,
        group,
        said(
            plain,
            "今天本来只是去交话费，结果被说动办了张新卡，以后打{n}找我。柜台还送了一桶油|"
            "I only went in to pay my bill and came out with a new SIM, so it's {n} from now on. They threw in a "
            "bottle of cooking oil",
            n=first,
        ),
        *talk.lines(7),
        said(undecided, "我换号了：{n}|New number: {n}", n=unused),
        said(typo, "我也换了，{n}|Me too, {n}", n=second),
        said(helpful, "存一下这个号：{n}|Here's a number worth having: {n}", n=plumber),
        *talk.lines(3),
        said(
            reporter,
            "{who}也换了，说是停机前给大家挨个发过短信|"
            "{who} has changed too, and texted each of us before the old line closed",
            who=absent.name,
        ),
        said(helpful, "我发的是修水管师傅的，我自己的没变|That was my plumber's. My own hasn't changed"),
        *talk.lines(3),
        said(undecided, "新卡退了，还是用原来的号|I've returned the new SIM and kept my old number"),
        *talk.lines(2),
        aside=(
            typo,
            text("我的号后四位打错了，应该是{n}|I mistyped my last four digits. They should be {n}", n=ending),
        ),
    )
    unread_sms(
        s,
        absent,
        text("这个号快停了，我的新手机号是{n}|This line closes soon. My new mobile is {n}", n=third),
        text("实在找不到我就打{n}，是我室友的|If you can't get me, try {n}, which is my flatmate's", n=flatmate),
        minutes_ago=400,
    )
    changes = [(plain, first), (typo, second[:-4] + ending), (absent, third)]
    s.open(contacts)
    for person, phone in sorted(changes, key=lambda own: sort_key(own[0].name)):
        s.work_out(*cards.edit_contact(person, phone=phone), BACK)
        s.expect(Updated(person, phone=phone))
    return s.task(
        "微信群“{group}”里好几个人换了手机号，帮我把通讯录更新一下。|"
        "Several people in the WeChat group {group} have changed their mobile numbers. Update my Contacts.",
        "翻一下微信群“{group}”，谁换了号码，就在通讯录里改过来。|"
        "Go through the WeChat group {group}, and correct Contacts for everyone who has a new number.",
        "我通讯录里的号码过时了，按微信群“{group}”里的最新说法改。|"
        "Some numbers in my Contacts are out of date. Fix them from the latest word in the WeChat group {group}.",
        rules="只改已有联系人的手机号，不要新建。|Change only the mobile numbers of existing contacts, and add nobody.",
        group=group.name,
    )


@hard(calendar)
def clear_days_off(s: Story) -> Task:
    """In the leave that a chat and a text settle, move the meetings that the owner now runs and delete the others."""
    world, rng, (boss, colleague, clerk) = s.world, s.rng, s.friends(3)
    first, morning_off, talk = s.today + rng.randint(2, 4), rng.random() < 0.5, Chatter(rng, HANDOVER_REMARKS)
    unread_chat(
        s,
        boss,
        mine("我想请{a}到{b}三天假|May I take three days off, {a} to {b}?", a=day_name(first), b=day_name(first + 2)),
        text("可以|That's fine"),
        *talk(4),
        text(
            "等等，第一天你得在。后两天照休，再往后补你一天|"
            "Wait, I need you on the first day. Keep the other two, and take the day after them instead"
        ),
        *talk(4),
        text(
            "补的那天只能给半天，哪半天看{who}排班，会短信通知你|"
            "That extra day can only be a half. {who} does the rota, and will text you which half",
            who=clerk.name,
        ),
        *talk(4),
        mine("好的，谢谢，那假就这么定了|Thank you. That's my leave settled, then"),
    )
    halves = [text("12:00以前|until 12:00"), text("12:00以后|from 12:00")]
    unread_sms(
        s,
        clerk,
        text("你那半天假暂定{it}休|I've pencilled in your half day: off {it}", it=halves[morning_off]),
        text("考勤卡记得去前台换新的|Remember to pick up your new pass at reception"),
        text("那半天人手不够，给你换成另外半天了|We're short-handed then, so I've given you the other half instead"),
    )
    s.clear(Appointment)
    titles = rng.sample([title for title, category in ONE_OFFS.items() if category == "work"], 8)
    slots = [(0, 10), (1, 9), (1, 14), (2, 9), (2, 13), (2, 16), (3, 9), (3, 14)]
    kinds = ["mine", *rng.sample(["mine", "theirs", "taken", "given", "personal"], 5)]
    kinds += rng.sample(["mine", "theirs"], 2)
    me, other = world.owner.name, colleague.name
    hosted = "组织者：{a}|Organiser: {a}"
    handed = "发起人：{a}。材料会前发。现改由{b}组织|Set up by {a}. Papers to follow. {b} has taken over as organiser"
    descriptions = {
        "mine": text(hosted, a=me),
        "personal": text(hosted, a=me),
        "theirs": text(hosted, a=other),
        "taken": text(handed, a=other, b=me),
        "given": text(handed, a=me, b=other),
    }
    s.open_schedule()
    for at, ((ahead, hour), kind) in enumerate(zip(slots, kinds, strict=True)):
        title, category = (text("房贷评审|Mortgage review"), "personal") if kind == "personal" else (titles[at], "work")
        end = hour * 60 + rng.choice((60, 90))
        row = s.event(title, first + ahead, hour * 60, end, note=descriptions[kind], category=category)
        if kind == "personal":
            s.inspect(Go(event_page, row.id), row.note)
        if ahead == 0 or (ahead == 3 and (hour < 12) != morning_off) or kind == "personal":
            continue
        s.then(Tap(Go(event_page, row.id)))
        s.see(row.note)
        if kind in ("theirs", "given"):
            s.then(*events.delete_open_event(row))
            s.expect(Deleted(row))
        else:
            s.then(*events.edit_open_event(row, *events.choose_day(row.day, day_of(row.day + 7))), BACK)
            s.expect(UpdatedOrRemade(row, day=row.day + 7))
    return s.task(
        "{who}在微信上批了我的假，把日历里休假期间的工作日程清一清。|"
        "{who} has approved my leave on WeChat. Clear the work events in Calendar that fall within it.",
        "我要休假了，时间是在微信上跟{who}定的。处理一下日历里撞上的工作安排。|"
        "I'm taking the time off that I agreed with {who} on WeChat. Sort out the work events in my Calendar that it "
        "runs into.",
        "看看{who}在微信里准了我哪些时间的假，再把那段时间日历上的工作日程腾开。|"
        "See what leave {who} granted me on WeChat, and get my work events in Calendar out of its way.",
        rules="“工作”分类里，我（{me}）组织的推迟整一周，别人组织的删掉。|"
        "In the Work category, those that I ({me}) organise move to exactly a week later, and the others get deleted.",
        who=boss.name,
        me=world.owner.name,
    )


@hard(clock)
def shift_school_alarms(s: Story) -> Task:
    """Bring the school-morning alarms forward by as much as the bus, whose last change a parent passes on."""
    world, rng, (driver, parent) = s.world, s.rng, s.friends(2)
    s.clear(Alarm)
    old, by, road = rng.randrange(7 * 60 + 35, 8 * 60, 5), rng.choice((15, 20, 25, 30)), rng.choice(ROADS)
    ours, other = (text(end, it=road) for end in rng.sample(["{it}东口|{it} East", "{it}西口|{it} West"], 2))
    talk, late = Chatter(rng, SCHOOL_BUS_REMARKS), rng.choice((5, 10))

    def times(here: int, there: int) -> Words:
        stops = [join(ours, hhmm(here), by=" "), join(other, hhmm(there), by=" ")]
        return join(*rng.sample(stops, 2), by=text("，|, "))

    unread_sms(
        s,
        driver,
        text("开学头一周的校车时间：{it}|Bus times for the first week of term: {it}", it=times(old + 10, old + 15)),
        *talk(2),
        text("第二周起固定为：{it}|The regular times, from the second week on: {it}", it=times(old, old + 5)),
        *talk(5),
        text(
            "校车要改点了，新时间：{it}|The bus times are changing. New times: {it}",
            it=times(old - by + late, old - 35),
        ),
        text(
            "这两站可能还要微调，有变动由家委会的{who}在微信上通知|"
            "Either may still shift a little. If so, {who} from the parents' committee will tell you on WeChat",
            who=parent.name,
        ),
        *talk(4),
        minutes_ago=90,
    )
    # What came before the change is weeks old, so the regular times are those that the alarms were set for.
    for age, sms in enumerate(reversed(s.state.all(Sms, phone=driver.phone)[:9]), 1):
        s.state.update(sms, at=sms.at - timedelta(days=4 * age), read=True)
    unread_chat(
        s,
        parent,
        text(
            "校车定了：{a}比短信里的新时间再早{n}分钟|"
            "The bus is settled: {a} is {n} minutes earlier than the new time in the text",
            a=ours,
            n=late,
        ),
        text("{b}是晚5分钟|And {b} is 5 minutes later", b=other),
        noise=3,
    )
    labels = pairs(
        "起床|"
        "Wake up;做早饭|Breakfast;叫孩子|Wake the kids;装书包|School bags;浇花|Water plants;晨练|Exercise;喂猫|Feed "
        "the cat;吃药|Medicine;热牛奶|Warm the milk;看天气|Weather;倒垃圾|Bins;晨会|Stand-up"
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
        ((0, 1, 2, 3), True),
        ((0, 1, 2, 3, 6), True),
        ((1, 3), False),
    ]
    minutes = [*sorted(rng.sample(range(5 * 60 + 40, 7 * 60 + 50, 10), 11)), 8 * 60 + 10]
    s.open(clock)
    for minute, label, (days, on) in zip(minutes, labels, [*rng.sample(kinds, 11), (WORKDAYS, True)], strict=True):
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
        "校车改时间了，{who}发过短信。算算{stop}这一站早了几分钟，把早上的闹钟都调早这么多。|"
        "{who} has texted about a change to the school bus. Work out how many minutes earlier it is at {stop}, and "
        "set my morning alarms that much earlier.",
        rules="只调开着的、08:00之前的、而且周六周日都不响的闹钟。|"
        "Change only alarms that are on, are before 08:00, and never ring on a Saturday or Sunday.",
        who=driver.name,
        stop=ours,
    )


@hard(notes)
def sort_out_quotes(s: Story) -> Task:
    """Bin a job's expired quotes, file the others and pin the cheapest, after postscripts and a friend's haggling."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    firms = rng.sample(
        pairs("安居|Anju;巧匠|Handy;木森|Timber;恒美|Evergood;新筑|Newbuild;良工|Goodwork;百顺|Smooth;安家|Anjia"), 8
    )
    folder, base = rng.choice(s.state.all(Folder)), yuan_between(rng, 9000, 12_000, 100)
    # The extended quote is the lowest on paper, and stays so only if its new surcharge is the small one.
    surcharge, dearer = rng.choice((20_000, 30_000, 60_000, 70_000)), rng.choice((50_000, 60_000))
    asked = text(
        "又及：托{who}去问能不能延期了，等微信回话|PS: {who} is asking them to extend it, and will tell me on WeChat",
        who=friend.name,
    )
    recount = text(
        "又及：来电话说材料少算了，要再加{n}|PS: they rang to say that materials are {n} more", n=money(dearer)
    )
    # The room, the days of validity left, the price over the base, how much of that is an extra, and a postscript.
    quotes = [
        ("厨房|kitchen", 9, 0, 0, ""),
        ("厨房|kitchen", -2, -40_000, 0, asked),
        ("厨房|kitchen", 4, 20_000, 90_000, ""),
        ("厨房|kitchen", 15, -30_000, 0, recount),
        ("厨房|kitchen", -1, -60_000, 30_000, asked),
        ("厨房|kitchen", -6, 70_000, 30_000, ""),
        ("卫生间|bathroom", -5, -90_000, 0, ""),
        ("卫生间|bathroom", 7, -60_000, 0, ""),
    ]
    # Every note is older than the earliest expiry.
    ages, planted = rng.sample(range(7 * 24 * 60, 14 * 24 * 60, 60), 8), []
    for firm, (room, days, over, extra, postscript), age in zip(firms, quotes, ages, strict=True):
        labour = yuan_between(rng, 3000, 5000, 50)
        lines = [
            text(
                "师傅上门量过尺寸，说工期大约两周，开工前三天再联系确认，期间家里要留人。|"
                "They came round to measure, and say that it takes about two weeks. They will ring three days before "
                "starting, and someone has to be in."
            ),
            text("项目：{it}翻新|Job: refitting the {it}", it=text(room)),
            text("人工{a}，材料{b}|Labour {a}, materials {b}", a=money(labour), b=money(base + over - extra - labour)),
            text("有效期至{day}|Valid until {day}", day=day_name(s.today + days)),
            text(
                "签合同付三成，验收后付清，保修两年。{it}。|"
                "They want 30% on signing and the rest at the end, and give a two-year guarantee. {it}.",
                it=text("垃圾清运另收{n}|Rubbish removal is {n} extra", n=money(extra))
                if extra
                else text("垃圾清运不另收费|Rubbish removal is free"),
            ),
            *filter(None, [postscript]),
        ]
        memo = memos.plant_note(world, text("{it}报价|Quote from {it}", it=firm), join(*lines, by="\n"), age)
        planted.append((age, memo, lines[-1]))
    valid, expired = [own[1] for own in planted[:4]], [own[1] for own in planted[4:6]]
    best, talk = valid[1] if surcharge < 40_000 else valid[0], Chatter(rng, KITCHEN_REMARKS)
    extended, refused, until = firms[1], firms[4], day_name(s.today + rng.randint(5, 12))
    unread_chat(
        s,
        friend,
        text("{a}的报价可以延到{day}|{a} will extend their quote to {day}", a=extended, day=until),
        text("不过人工费要涨{n}|They want {n} more for labour, though", n=money(surcharge)),
        *talk(6),
        text("{a}那边应该也能延，我再跟老板确认|{a} will probably extend too. I'll check with the owner", a=refused),
        *talk(3),
        text("问到了，{a}不给延|I've heard back: {a} won't extend", a=refused),
        *talk(1),
    )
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
        rules="今天是{day}。有效的里面，全部算下来花钱最少的那份再置顶。|"
        "Today is {day}. Also pin the valid one that would cost me least in all.",
        folder=folder.name,
        day=day_name(s.today),
    )


@hard(neteasemusic)
def playlist_from_requests(s: Story) -> Task:
    """Edit a playlist to a group's requests, which are screens apart, after a veto, a swap and a limit on length."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), playlist = people, rng.choice(s.state.all(Playlist))
    while True:
        songs = [music.pick_song(world, rng) for _ in range(5)]
        *wanted, long = sorted(songs[:3], key=lambda song: song.length_ms)
        limit = wanted[-1].length_ms // 10_000 * 10 + 10
        if len({song.title for song in songs}) == 5 and long.length_ms >= (limit + 2) * 1000:
            break
    vetoed, swapped = songs[3:]
    tracks = rng.sample(s.state.all(Track, playlist=playlist.id), 2)
    unwanted, spared = (neteasemusic.content(world).songs[track.song] for track in tracks)
    asks = [(c, wanted[0]), *rng.sample([(b, swapped), (c, vetoed), (d, long)], 3)]
    first, *later = (said(who, "加一首{it}|Add {it}", it=music.full_name(world, song)) for who, song in asks)
    group, talk = s.group("自驾游|Road Trip", people), Chatter(rng, ROAD_MUSIC_REMARKS, people)
    unread_chat(
        s,
        group,
        mine("路上的歌单，大家来点歌|Requests for the road, please"),
        first,
        *talk.lines(2),
        mine(
            "说好了啊，新加的歌不能超过{m}分{s}秒|One thing: no new song may run over {m} min {s} s",
            m=limit // 60,
            s=limit % 60,
        ),
        *talk.lines(7),
        *later,
        said(
            d,
            "歌单里的{x}和{y}删了吧|Take {x} and {y} off the list",
            x=music.full_name(world, unwanted),
            y=music.full_name(world, spared),
        ),
        *talk.lines(4),
        said(
            a,
            "《{x}》别加了，听腻了。《{y}》留着，我爱听|Not “{x}”, I'm sick of it. And keep “{y}”, I love it",
            x=vetoed.title,
            y=spared.title,
        ),
        mine("好，听{who}的|All right, as {who} says", who=a.name),
        aside=(b, text("我点的那首换成{it}|Swap my request for {it}", it=music.full_name(world, wanted[1]))),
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
        group=group.name,
        it=playlist.name,
    )


@hard(alipay)
def flag_trip_bills(s: Story) -> Task:
    """Put a note on each bill paid by card during a trip, which ended later than the calendar planned."""
    world, rng, (colleague,) = s.world, s.rng, s.friends(1)
    first, leave, planned = (
        s.today - rng.randint(5, 7),
        rng.randrange(11 * 60, 14 * 60, 30),
        rng.randrange(14 * 60, 17 * 60, 30),
    )
    timetabled = planned + rng.randrange(90, 150, 10)
    back, words = timetabled + rng.randrange(50, 90, 10), text("展会报销|Fair expenses")
    drop_bills(world, lambda row: row.at.toordinal() >= first - 1)
    missed = text(
        "没赶上这班。实际几点到的，在微信上问过{who}|Missed this train. Asked {who} on WeChat when we really got back",
        who=colleague.name,
    )
    rows = [
        s.event(text("展会筹备会|Trade fair: briefing"), first, 9 * 60, 10 * 60),
        s.event(text("展会出发|Trade fair: leave"), first, leave, leave + 120),
        s.event(
            text("展会返程（原定，有变）|Trade fair: return (since changed)"),
            first + 2,
            planned - 120,
            planned,
            note=missed,
        ),
    ]
    s.open(calendar)
    s.work_out(*events.find_event(text("展会|Trade fair")))
    s.see(*(row.hours for row in rows[1:]))
    s.inspect(Go(event_page, rows[2].id), missed)
    talk = Chatter(rng, TRADE_FAIR_REMARKS)
    unread_chat(
        s,
        colleague,
        mine("展会回来那天，咱们几点到的？|When did we get back, the day we left the fair?"),
        text(
            "改签的那班，票上写的是{at}到|The ticket for the later train says that it gets in at {at}",
            at=hhmm(timetabled),
        ),
        *talk(4),
        text(
            "想起来了，那班车还晚点了{n}分钟|Come to think of it, that train ran {n} minutes late", n=back - timetabled
        ),
        *talk(4),
    )
    times = [
        (2, back + 25),
        (2, back - 20),
        (2, planned + 35),
        (2, 9 * 60),
        (1, 19 * 60),
        (1, 16 * 60),
        (1, 13 * 60),
        (1, 8 * 60),
        (0, 20 * 60),
        (0, leave + 25),
        (0, leave - 45),
    ]
    between = rng.sample(["card", "card", "card", "balance", "credit", "noted", "balance", "credit"], 8)
    kinds = ["outside", "card", *between, "outside"]
    s.open(alipay, payments.OPEN_BILLS)
    for (ahead, minute), kind, shop in zip(times, kinds, rng.sample(MERCHANTS, len(times)), strict=True):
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
        rules="从我出发那一刻算到返程到站，展会的行程在日历里。已经有备注的别动。|"
        "Count from the moment I left until my train got back; the trade fair is in my Calendar. Leave alone any "
        "bill that has a note already.",
        words=words,
    )


@hard(contacts)
def merge_duplicate_contacts(s: Story) -> Task:
    """Merge the contacts that share a number, one of them filed under another letter, and keep a namesake."""
    rng, state = s.rng, s.state
    people = sorted(s.friends(5), key=lambda own: sort_key(own.name))
    s.open(contacts)
    for person, kind in zip(people, rng.sample(["email", "both", "nothing", "namesake", "sim"], 5), strict=True):
        phone = person.phone
        if kind == "namesake":
            at = rng.choice([at for at in range(3, 10) if phone[at] != phone[at + 1]] or [0])
            phone = f"{phone[:at]}{phone[at + 1]}{phone[at]}{phone[at + 2 :]}"
        extra = {"email": person.email, "note": s.world.tr(text("门禁{n}|Gate code {n}", n=rng.randint(1000, 9999)))}
        lacking = {"email": ["email"], "both": ["email", "note"]}.get(kind, [])
        moved: dict[str, Any] = {key: extra[key] for key in lacking}
        full = replace(person, **dict.fromkeys(moved, ""), starred=False)  # type: ignore[arg-type]
        name = f"SIM {person.name}" if kind == "sim" else person.name
        bare = replace(full, name=name, phone=phone, place="", door="", birthday=None, **{"email": ""} | moved)
        ids = rng.sample([person.id, max(own.id for own in state.all(Contact)) + 1], 2)
        state.delete(person)
        kept, copy = (state.add(replace(row, id=id)) for row, id in zip((full, bare), ids, strict=True))
        s.inspect(Go(card_screens.contact, kept.id), kept.phone, kept.address)
        if kind == "sim":
            stray = copy
            continue
        s.then(Tap(Go(card_screens.contact, copy.id)))
        s.see(copy.phone, *moved.values())
        if kind == "namesake":
            s.then(BACK)
            continue
        s.then(Tap(card_screens.editor.deleting(copy.id)), Tap(card_screens.editor.delete))
        s.expect(Deleted(copy))
        if moved:
            s.then(Tap(Go(card_screens.contact, kept.id)), *do.fill_form(card_screens.editor, kept.id, moved), BACK)
            s.expect(Updated(kept, **{key: SameText(value) for key, value in moved.items()}))
    s.then(Tap(Go(card_screens.contact, stray.id)))
    s.see(stray.phone)
    s.then(Tap(card_screens.editor.deleting(stray.id)), Tap(card_screens.editor.delete))
    s.expect(Deleted(stray))
    return s.task(
        "通讯录里有些人存了两遍，帮我合并。|Some people are in my Contacts twice. Merge them.",
        "换手机以后通讯录多出了重复的名片，清理一下。|"
        "Since I changed phones, Contacts has duplicate cards. Clean them up.",
        "把通讯录从头到尾看一遍，重复的联系人只留一个。|"
        "Go through Contacts from top to bottom, and leave one card for each duplicated person.",
        rules="手机号相同才算重复。留下有住址的那张，它缺的信息从另一张原样抄过来。|"
        "Duplicates have the same mobile number. Keep the card with a home address, and copy over exactly whatever "
        "only the other has.",
    )


@hard(keep)
def reconcile_running_log(s: Story) -> Task:
    """Make a week's logged runs agree with a note, whose last lines add a run and defer to a friend's figure."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    s.state.delete(*(row for row in s.state.all(Session) if row.day >= s.today - 7))
    runs = [
        (ago, length * 100, length * 6 // 10 + rng.randint(1, 5))
        for ago, length in enumerate(rng.sample(range(32, 98), 6), 1)
    ]
    missing, doubled, mistyped, lost, twice, right = rng.sample(runs, 6)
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
        text(
            "这周状态还行，膝盖没再疼。{a}傍晚又跑了一趟，距离和用时跟早上一样。鞋底磨得差不多了，月底换一双。"
            "{b}手表丢了一段信号，用时没错，距离以一起跑的{who}微信上说的为准。|"
            "A decent week, and the knee held up. On {a} I ran again in the evening, the same distance and time as "
            "in the morning. The shoes are nearly worn through. On {b} the watch lost its signal: the time is right, "
            "but for the distance go by what {who}, who ran with me, says on WeChat.",
            a=day_name(s.today - twice[0]),
            b=day_name(s.today - lost[0]),
            who=friend.name,
        ),
    )
    # It was written after the last run that it lists.
    s.state.update(s.state.all(Memo, title=world.tr(title))[-1], edited=world.now - timedelta(hours=2))
    true, detour, talk = lost[1] + rng.randint(3, 6) * 100, rng.randint(2, 4) * 100, Chatter(rng, RUNNING_REMARKS)
    unread_chat(
        s,
        friend,
        text(
            "{day}那次，我的表上是{km}公里|For {day}, my watch says {km} km",
            day=day_name(s.today - lost[0]),
            km=tenths((true + detour) // 100),
        ),
        *talk(4),
        text(
            "对了，那里面有{n}米是碰头前我自己跑的，你得减掉|Oh, {n} m of that was before I met you, so take it off",
            n=detour,
        ),
        *talk(3),
    )

    def log(run: tuple[int, int, int], sport: str = "run", metres: int = 0, minutes: int = 0) -> Session:
        return s.state.add(sport_session(sport, run[1] + metres, run[2] + minutes, s.today - run[0]))

    for run in (right, twice, twice):
        log(run)
    log(missing, "walk", minutes=30)
    log((7, 5000, 31))
    slip = log(mistyped, metres=rng.choice((-100, 100))) if rng.random() < 0.5 else log(mistyped, minutes=1)
    twins, wrong = (log(doubled), log(doubled)), (slip, log(lost))
    s.open(keep, Tap(activity.history), Tap(Set("sport", "run"), free=True))
    s.see(day_and_weekday(s.today - 7))
    for row in sorted((twins[0], *wrong), key=lambda row: row.day):
        s.then(
            Tap(Go(activity.session, row.id), free=row is twins[0]),
            Tap(activity.confirm_delete),
            Tap(activity.delete_session),
        )
    s.expect(AnyOf(*map(Deleted, twins)), *map(Deleted, wrong))
    for ago, metres, minutes in (missing, mistyped, (lost[0], true, lost[2])):
        s.open(keep, *sports.log_sport("run", metres, minutes, ago))
        s.expect(sports.sport_logged(world, "run", metres, minutes, ago))
    return s.task(
        "照便签“{title}”，把Keep里那几天的跑步记录改对。|"
        "Going by my note “{title}”, put Keep's runs on those days right.",
        "Keep里最近的跑步记得乱七八糟，照着便签“{title}”核对改正。|"
        "My recent runs in Keep are a mess. Correct them from the note “{title}”.",
        "对一下便签“{title}”和Keep的跑步记录，Keep里记错的都改过来。|"
        "Compare my note “{title}” with the runs in Keep, and fix whatever Keep has wrong.",
        rules="记错的删了重记；没错的记录和别的运动别动。|"
        "Delete and re-enter a wrong run, and leave correct ones and other sports alone.",
        title=title,
    )


@hard(taobao)
def redirect_after_moving(s: Story) -> Task:
    """Redirect the owner's unshipped orders from an old address, and tell a neighbour of the one that has left."""
    world, rng, people = s.world, s.rng, s.friends(4)
    neighbour, busy, away, _ = people
    s.clear(Order)
    old, new, third = rng.sample(s.state.all(Address, name=world.tr(world.owner.name)), 3)
    for_landlord, urgent = (
        world.tr(text("给房东的，放门口|For the landlord, leave at the door")),
        world.tr(text("请尽快发货|Please ship soon")),
    )
    kinds = [(old, ""), (old, urgent), (old, ""), (old, for_landlord), (third, "")]
    items = distinct_products(world, rng, 8)
    unshipped = [
        s.state.update(plant_order(world, rng, item, "paid"), address=where.line, note=note)
        for item, (where, note) in zip(items, kinds, strict=False)
    ]
    shipped = [
        s.state.update(plant_order(world, rng, item, "shipped"), address=where.line, note=note)
        for item, (where, note) in zip(items[5:], ((old, ""), (third, ""), (old, for_landlord)), strict=True)
    ]
    group, talk = s.group("老邻居|Old Neighbours", people), Chatter(rng, NEIGHBOURS_REMARKS, people)
    unread_chat(
        s,
        group,
        mine(
            "有个快递还是寄到老地方了，谁能帮我收一下？|A parcel is still going to the old place. Who can take it in?"
        ),
        said(neighbour, "我可以|I can"),
        *talk.lines(6),
        said(busy, "快递我帮你收吧|I'll take that parcel in for you"),
        *talk.lines(2),
        said(away, "给我吧，我住得最近|Let me. I live nearest"),
        mine("那就麻烦{who}了|{who}, then. Thank you", who=away.name),
        *talk.lines(2),
        said(away, "不好意思，临时要出差，收不了了|Sorry, I've been sent away for work and can't after all"),
        mine("没事，那还是麻烦最先答应我的那位|No matter. I'll take up the very first offer I got"),
        *talk.lines(2),
    )
    s.open(taobao, *goods.list_orders(unshipped[0]))
    for order in sorted(unshipped, key=lambda order: order.placed_at)[::-1]:
        s.then(Tap(Go(taobao_orders.order, order.id), free=True))
        s.see(order.address, *filter(None, [order.note]))
        if order in unshipped[:3]:
            s.then(Tap(Go(taobao_orders.redirect, order.id)), *goods.deliver_to(new), Tap(taobao_orders.save_redirect))
            s.expect(Updated(order, address=new.line))
        s.then(BACK)
    s.then(Tap(Set("shelf", "coming"), free=True))
    for order in sorted(shipped, key=lambda order: order.placed_at)[::-1]:
        s.inspect(Go(taobao_orders.order, order.id), order.address, *filter(None, [order.note]))
    s.then(Tap(Go(taobao_orders.logistics, shipped[0].id), free=True))
    s.see(tracking_number(world, shipped[0]))
    s.tell_by_sms(neighbour, Code(tracking_number(world, shipped[0])))
    return s.task(
        "我从{old}搬走了。淘宝里还没发货、要寄到那儿的订单，都改寄{new}。|"
        "I've moved out of {old}. Redirect my unshipped Taobao orders that are going there to {new}.",
        "{old}那边我不去了，查一遍淘宝待发货的订单，寄往那里的换成{new}的地址。|"
        "I'm no longer at {old}. Check my Taobao orders that are yet to ship, and switch those bound for it to my "
        "address at {new}.",
        "搬家忘了改淘宝地址：凡是没发货又写着{old}的，帮我改到{new}。|"
        "I forgot Taobao when I moved. Whatever hasn't shipped and is addressed to {old} should go to {new} instead.",
        rules="备注是给别人的订单都不用管。我自己的有一单已经发往旧地址，把快递单号用短信发给微信群“{group}”里"
        "帮我代收的人，只写数字。|"
        "Ignore any order whose note says that it is for someone else. One of my own has already shipped to the old "
        "address: send its tracking number, digits only, by SMS to whoever in the WeChat group {group} is taking "
        "it in.",
        old=old.place,
        new=new.place,
        group=group.name,
    )
