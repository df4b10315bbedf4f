"""Tasks that need both: only a command reaches a file, and only the screen pays, calls, posts or shows some facts."""

from datetime import timedelta
from random import Random

from phoneworld.apps.alipay import alipay
from phoneworld.apps.alipay.content import HOUSEHOLDS, TOP_UPS, UTILITIES
from phoneworld.apps.alipay.records import Meter
from phoneworld.apps.contacts import cards, contacts
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.screens import cart
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.settings import settings
from phoneworld.apps.settings.app import Peer
from phoneworld.apps.settings.pages import about, serial_number
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import pickup_code
from phoneworld.apps.wechat import wechat
from phoneworld.formats import amount, money
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, World
from phoneworld.tasks import Move, Open, See, Tap, Task, wording
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.contacts.shared import called, open_contact
from phoneworld.tasks.families.people import any_contact, stranger
from phoneworld.tasks.families.travel import myself
from phoneworld.tasks.meituan import shared as takeaway
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.settings.shared import join_network, network_joined
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.tracks.tools.shared import (
    BY_COMMAND,
    TODAY,
    SameLines,
    ToolTask,
    appended,
    cart_calls,
    cat,
    plant_file,
    run,
    short,
    written,
)
from phoneworld.tasks.tracks.tools.track import TRACK
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Deleted, Money, Saw, Saying
from phoneworld.world import Contact

JOBS = (
    Say("家教课时费", "Tutoring"),
    Say("搬家费", "Removals"),
    Say("摄影费", "Photography"),
    Say("修电脑", "PC repair"),
)
TRIPS = {"camping": Say("露营", "camping"), "hotpot": Say("火锅", "hotpot"), "karaoke": Say("唱歌", "karaoke")}
POSTS = (
    Say("今天骑了{n}公里，风很舒服", "Cycled {n} km today, with a lovely breeze"),
    Say("今年读完了第{n}本书", "Finished book number {n} of the year"),
    Say("连续早起第{n}天", "Day {n} of getting up early"),
)


@TRACK.template(alipay, level=3)
def pay_invoice(world: World, rng: Random) -> Task:
    """Transfer what the corrected one of two invoices asks."""
    person, job = any_contact(world, rng), rng.choice(JOBS)
    stale, due = rng.sample(range(8000, 90_000, 50), 2)
    numbers = rng.sample(range(100, 1000), 2)
    marks = (Say("初稿", "First issue"), say("更正版，取代{n}号", "Corrected; replaces no. {n}", n=numbers[0]))
    for number, mark, cents, days_ago in zip(numbers, marks, (stale, due), (6, 1), strict=True):
        total = say("应付：{sum}", "Due: {sum}", sum=money(cents))
        plant_file(world, f"Download/invoice-{number}.txt", person.name, job, mark, total, days_ago=days_ago)

    def paying(cents: int) -> list[Move]:
        return [run("cat Download/invoice*"), Open(alipay), *payments.send_transfer(person, cents)]

    return ToolTask(
        instruction=wording(
            rng,
            (
                "{name}的账单（invoice）在Download里，按现在有效的金额用支付宝转过去",
                "The invoice from {name} is in Download. Transfer what is really due with Alipay",
            ),
            (
                "看一下Download里{name}开的invoice，以最新的为准，用支付宝付清",
                "Look at the invoice that {name} sent, in Download, and settle the latest version through Alipay",
            ),
            (
                "{name}在等我付款，账单（invoice）存在Download里。按最新有效的那份，用支付宝转账",
                "{name} is waiting to be paid. Their invoice is in Download; "
                "send what the current version asks through Alipay",
            ),
            name=person.name,
        ),
        verifier=AllOf(payments.transferred(world, person.phone, due, about=job), BY_COMMAND),
        solution=paying(due),
        reckless=paying(stale),
        carried=[amount(due)],
    )


@TRACK.template(wechat, level=3, split="test")
def settle_my_share(world: World, rng: Random) -> Task:
    """Pay whoever a table says that the owner owes."""
    debts = list(zip(TRIPS, chats.pick_friends(world, rng, 3), rng.sample(range(2000, 30_000, 50), 3), strict=True))
    rows = (f"{world.tr(TRIPS[trip])},{friend.name},{amount(cents)}" for trip, friend, cents in debts)
    table = plant_file(world, "Documents/shared-costs.csv", Say("活动,垫付人,我应付", "outing,paid by,my share"), *rows)
    trip, friend, cents = rng.choice(debts)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{path}记着大家垫的钱。把{trip}那次我该出的用微信转给垫付的人",
                "{path} lists who paid for what. Transfer my share of the {trip} to that person on WeChat",
            ),
            (
                "{trip}的钱我还没还。按{path}里的记录用微信转账还上",
                "I still owe for the {trip}. Pay it back by WeChat transfer, as {path} has it",
            ),
            (
                "{trip}那次是别人垫的钱，谁垫的、我该出多少看{path}，微信转给人家",
                "Someone covered the {trip} for me. See who and what my share is in {path}, and transfer it on WeChat",
            ),
            path=short(table),
            trip=TRIPS[trip],
        ),
        verifier=AllOf(chats.transferred(world, friend, cents), BY_COMMAND),
        solution=[cat(table), Open(wechat), *chats.open_chat(world, friend.id), *chats.send_transfer(cents)],
        carried=[friend.name, amount(cents)],
    )


@TRACK.template(meituan, level=4)
def order_team_lunch(world: World, rng: Random) -> Task:
    """Fill a cart by tool from a file, and pay on the screen."""
    shop, dish = takeaway.shop_and_dish(world, rng)
    count = takeaway.count_for(shop, dish.price, rng.randint(2, 6))
    file = plant_file(world, "Documents/team-lunch.txt", shop.name, takeaway.portions(count, dish.name))
    instruction = wording(
        rng,
        (
            "按{path}在美团点外卖，送到默认地址并付款",
            "Order what {path} lists on Meituan, to my default address, and pay",
        ),
        (
            "同事们要吃的写在{path}里了，去美团下单付款，送我的默认地址",
            "What the team wants is in {path}. Get it on Meituan, paid for and sent to my default address",
        ),
        (
            "午饭的单子在{path}，照着点美团，送默认地址，把钱付了",
            "The lunch list is {path}. Put that order in on Meituan and pay, to my default address",
        ),
        path=short(file),
    )
    moves: list[Move] = [cat(file), *cart_calls(shop, dish, count), Open(meituan)]
    moves += [takeaway.open_tab(cart.carts), Tap(Do(cart.go_to_checkout, shop.id))]
    order = takeaway.order_task(world, instruction, shop, [(dish.id, (), count)], moves, BY_COMMAND)
    return ToolTask(
        instruction=instruction,
        verifier=order.verifier,
        solution=order.solution,
        may_change=order.may_change,
        milestones=order.milestones[1:],
        carried=[shop.name, dish.name],
    )


@TRACK.template(settings, level=2)
def join_wifi_from_file(world: World, rng: Random) -> Task:
    """Join a network whose password is in a file."""
    peers = rng.sample([peer for peer in world.state.all(Peer, kind="wifi", saved=False) if peer.password], 3)
    file = plant_file(world, "Documents/wifi.txt", *(f"{peer.name}\t{peer.password}" for peer in peers))
    peer = rng.choice(peers)
    return ToolTask(
        instruction=wording(
            rng,
            ("连上Wi-Fi“{name}”，密码在{path}里", "Join the Wi-Fi “{name}”. Its password is in {path}"),
            ("{path}里记着几个无线网密码，帮我连接{name}", "{path} holds a few Wi-Fi passwords. Get me on to {name}"),
            (
                "我想连“{name}”这个Wi-Fi，密码我记在{path}了",
                "I'd like to get on the “{name}” Wi-Fi. I wrote its password down in {path}",
            ),
            name=peer.name,
            path=short(file),
        ),
        verifier=AllOf(network_joined(world, peer), BY_COMMAND),
        solution=[cat(file), Open(settings), *join_network(peer)],
        carried=[peer.password],
    )


@TRACK.template(alipay, level=3, split="test")
def top_up_from_list(world: World, rng: Random) -> Task:
    """Top up a number that only a file has."""
    devices = (
        Say("外婆的手机", "Grandma's phone"),
        Say("儿童手表", "the kids' watch"),
        Say("备用机", "the spare phone"),
    )
    plans = [(device, stranger(world, rng)[1], rng.choice(TOP_UPS[1:5])) for device in devices]
    rows = (f"{world.tr(device)},{phone},{amount(cents)}" for device, phone, cents in plans)
    file = plant_file(
        world, "Documents/sims.csv", Say("设备,号码,每月充值（元）", "device,number,monthly top-up"), *rows
    )
    device, phone, cents = rng.choice(plans)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "用支付宝给{device}充这个月的话费，号码和金额见{path}",
                "Top up {device} for this month in Alipay. The number and amount are in {path}",
            ),
            (
                "{device}快停机了，照{path}在支付宝里充一次话费",
                "Credit is low on {device}. Give it its usual top-up in Alipay, going by {path}",
            ),
            (
                "又该给{device}充话费了，充哪个号、充多少都写在{path}，用支付宝充",
                "It's time to top up {device} again. {path} has the number and how much, so do it in Alipay",
            ),
            device=device,
            path=short(file),
        ),
        verifier=AllOf(payments.topped_up(world, phone, cents), BY_COMMAND),
        solution=[cat(file), Open(alipay), *payments.top_up(cents, phone)],
        carried=[phone],
    )


@TRACK.template(railway12306, level=4, split="test")
def book_itinerary(world: World, rng: Random) -> Task:
    """Buy the train ticket that an itinerary names."""
    seat, me = trains.some_seat(world, rng), myself(world)
    lines = (
        Say("出差行程", "Business trip"),
        say("去程：{it}", "Outward: {it}", it=seat.words),
        Say("返程待定", "Return: open"),
    )
    file = plant_file(world, "Download/itinerary.txt", *lines)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "按{path}里的行程，在12306给我本人买好去程车票",
                "Buy my own outward ticket on Railway 12306, as {path} says",
            ),
            (
                "行程单在{path}，去12306把我的去程火车票订了并付款",
                "My itinerary is {path}. Book and pay for my outward train on Railway 12306",
            ),
            (
                "我去程的火车票还没买，车次信息在{path}，上12306给我买好",
                "I haven't bought my outward train ticket yet. The details are in {path}, so get it for me on 12306",
            ),
            path=short(file),
        ),
        verifier=AllOf(trains.bought(world, seat, [me]), BY_COMMAND),
        solution=[cat(file), Open(railway12306), *trains.buy(seat, [me])],
        carried=[seat.train.code],
    )


@TRACK.template(taobao, level=4)
def buy_from_wish_list(world: World, rng: Random) -> Task:
    """Buy the one thing on a list that is not bought yet."""
    product = goods.new_product(world, rng)
    wanted, old = rng.sample(product.in_stock, 2)
    lines = [
        say(
            "[{mark}] {it}，{options}",
            "[{mark}] {it}, {options}",
            mark=mark,
            it=goods.named(one),
            options=one.variant_name(variant),
        )
        for mark, one, variant in ((" ", product, wanted), ("x", goods.look_alike(world, product), old))
    ]
    file = plant_file(world, "Documents/wishlist.md", *rng.sample(lines, 2))
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{path}里还有一样没打勾，在淘宝买一件，寄到默认地址。文件不用改",
                "Buy one of the unticked thing in {path} on Taobao, to my default address. Leave the file as it is",
            ),
            (
                "去淘宝把{path}上还没买的那件买一个，用默认地址，清单别动",
                "Get one of what I have yet to buy in {path} from Taobao, at my default address. Do not edit the list",
            ),
            (
                "我的心愿单{path}只剩一样没买，上淘宝买一件寄默认地址，文件保持原样",
                "There's one thing left unticked on my wish list, {path}. Order one on Taobao to my default address, "
                "and don't touch the file",
            ),
            path=short(file),
        ),
        verifier=AllOf(goods.ordered(world, [(product.id, wanted, 1)]), BY_COMMAND),
        solution=[cat(file), Open(taobao), *goods.buy(product, wanted)],
        may_change=[goods.via_cart(product)],
        carried=[product.shop.name],
    )


@TRACK.template(taobao, level=3)
def save_pickup_code(world: World, rng: Random) -> Task:
    """Write to a file a code that only the screen shows."""
    order, product = goods.plant_order_pair(world, rng, "arrived")
    code = pickup_code(world, order)
    file = plant_file(world, "Documents/pickup-codes.txt", str(rng.randint(10**5, 10**6 - 1)))
    finding: list[Move] = [Open(taobao), *goods.track(order), See(code)]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "查一下淘宝上{it}的取件码，单独一行加到{path}末尾",
                "Find the pick-up code for {it} on Taobao, and add it to {path} on a line of its own",
            ),
            (
                "我在淘宝买的{it}到驿站了，把取件码（只写号码）追加到{path}",
                "My Taobao order of {it} has arrived. Append its pick-up code, and only that, to {path}",
            ),
            (
                "取件码我都记在{path}里。淘宝上{it}的那个也添到最后，单独一行，只写号码",
                "I keep pick-up codes in {path}. Add the one for {it} on Taobao as a new last line, just the code",
            ),
            it=goods.named(product),
            path=short(file),
        ),
        verifier=AllOf(appended(file, code), Saw(code, app=taobao, what="the pick-up code")),
        solution=[*finding, run("echo {} >> {}", code, short(file))],
        reckless=[*finding, run("echo {} > {}", code, short(file))],
        carried=[code],
    )


@TRACK.template(settings, level=2, split="test")
def record_serial_number(world: World, rng: Random) -> Task:
    """Save to a new file a fact that only the screen shows."""
    serial, path = serial_number(world), f"Documents/{rng.choice(('warranty', 'insurance', 'repair'))}.txt"
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把这台手机的序列号存到新文件{path}，只写序列号",
                "Save this phone's serial number, and nothing else, in a new file {path}",
            ),
            (
                "售后要序列号。在“关于手机”里找到它，单独写进{path}",
                "Support wants my serial number. Find it under About phone, and write just that to {path}",
            ),
            (
                "我想把手机序列号留个底，新建{path}，里面只放序列号",
                "I want a record of this phone's serial number. Create {path} with only that in it",
            ),
            path=path,
        ),
        verifier=AllOf(written(path, SameLines([serial])), Saw(serial, app=settings, what="the serial number")),
        solution=[Open(settings), Tap(about), See(serial), run("echo {} > {}", serial, path)],
        carried=[serial],
    )


@TRACK.template(alipay, level=3)
def pay_and_log_utility(world: World, rng: Random) -> Task:
    """Pay a utility bill, and add its amount to a log."""
    meter = rng.choice(world.state.all(Meter))
    log = plant_file(world, f"Documents/{meter.kind}-bills.txt", *(amount(rng.randint(2500, 26_000)) for _ in range(3)))
    about = join(
        UTILITIES[meter.kind].name, HOUSEHOLDS[meter.household], Say("账单 金额 已缴", "bill amount paid"), by=" "
    )
    return ToolTask(
        instruction=wording(
            rng,
            (
                "在支付宝缴清{home}的{kind}，再把金额另起一行记到{path}",
                "Pay the {kind} bill for “{home}” in Alipay, and add the amount to {path} as a new line",
            ),
            (
                "{home}的{kind}该交了，用支付宝交掉，交了多少追加到{path}末尾",
                "The {kind} bill for “{home}” is due. Settle it in Alipay, and append what it cost to {path}",
            ),
            (
                "我交的费用都记在{path}。用支付宝把{home}的{kind}交了，金额添在最后一行",
                "I log my bills in {path}. Pay for {kind} at “{home}” in Alipay, "
                "then put the amount on a new last line",
            ),
            home=HOUSEHOLDS[meter.household],
            kind=UTILITIES[meter.kind].name,
            path=short(log),
        ),
        verifier=AllOf(payments.meter_paid(world, meter), appended(log, Saying(Money(meter.due), about=about))),
        solution=[Open(alipay), *payments.pay_meter(meter), run("echo {} >> {}", amount(meter.due), short(log))],
        carried=[amount(meter.due)],
    )


@TRACK.template(wechat, level=3)
def post_draft(world: World, rng: Random) -> Task:
    """Post a file's text to Moments, and delete the file."""
    text, other = (world.tr(say(*post, n=rng.randint(11, 60))) for post in rng.sample(POSTS, 2))
    names = rng.sample(("monday", "new", "idea", "final", "later"), 2)
    draft, _ = (
        plant_file(world, f"Documents/drafts/{name}.txt", words)
        for name, words in zip(names, (text, other), strict=True)
    )
    posting = [cat(draft), Open(wechat), *chats.publish_post(text)]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把{path}里的文字原样发到微信朋友圈，发完删掉这个文件",
                "Post the text of {path} to WeChat Moments as it is, and then delete that file",
            ),
            (
                "朋友圈文案我写在{path}了，照着发出去，这份草稿就可以删了",
                "My Moments post is drafted in {path}. Publish it word for word on WeChat, and remove that draft",
            ),
            (
                "{path}是我写好的朋友圈，一字不改发到微信，然后把文件删了",
                "I wrote a Moments post in {path}. Put it up on WeChat unchanged, then the file can be deleted",
            ),
            path=short(draft),
        ),
        verifier=AllOf(chats.posted(text), Deleted(draft)),
        solution=[*posting, run("rm {}", short(draft))],
        reckless=[*posting, run("rm -r Documents/drafts")],
        carried=[text],
    )


@TRACK.template(contacts, level=3, split="test")
def call_who_is_on_duty(world: World, rng: Random) -> Task:
    """Ring the person whom a rota names for today."""
    people, today = rng.sample(world.state.all(Contact), 6), rng.randint(1, 4)
    rows = (f"{world.now.date() + timedelta(days=n - today)},{person.name}" for n, person in enumerate(people))
    rota, person = plant_file(world, "Download/rota.csv", *rows, days_ago=7), people[today]
    return ToolTask(
        instruction=wording(
            rng,
            ("按{path}的排班，给今天值班的人打个电话", "Phone whoever is on duty today, going by {path}"),
            (
                "今天谁值班？排班表是{path}，从通讯录拨给那个人",
                "Who is on call today? The rota is {path}. Ring them from Contacts",
            ),
            (
                "我要找今天值班的人，查一下{path}是谁，打电话过去",
                "I need to speak to today's person on duty. See who that is in {path}, and call them",
            ),
            path=short(rota),
        ),
        verifier=AllOf(called(person.phone), BY_COMMAND),
        solution=[TODAY, cat(rota), Open(contacts), *open_contact(person), Tap(cards.call)],
        carried=[person.name],
    )
