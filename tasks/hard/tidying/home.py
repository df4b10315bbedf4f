"""Quotes and orders to put straight when refitting a home or leaving it."""

from phoneworld.apps.notes import notes, writing
from phoneworld.apps.notes.app import Folder
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import Order, tracking_number
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.features.journeys import day_name
from phoneworld.formats import money
from phoneworld.kit.addresses import Address
from phoneworld.language import Words, join, pairs
from phoneworld.phone import Do, Go, Set
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.hard.conversations import Chatter, mine, said, unread_chat
from phoneworld.tasks.hard.filler.home import KITCHEN_REMARKS, NEIGHBOURS_REMARKS
from phoneworld.tasks.hard.props import distinct_products, yuan_between
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import Code, Updated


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
    quotes: list[tuple[str, int, int, int, Words]] = [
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
            *([postscript] if postscript else []),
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
