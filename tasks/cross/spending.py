"""Shopping and paying: their errands, their facts, and what is bought or paid for a friend."""

import re
from random import Random

from phoneworld.apps.alipay import alipay
from phoneworld.apps.alipay.content import HOUSEHOLDS, TOP_UPS, UTILITIES
from phoneworld.apps.alipay.records import Meter
from phoneworld.apps.contacts import contacts
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.app import address_screens as meituan_addresses
from phoneworld.apps.meituan.billing import bill_for
from phoneworld.apps.meituan.records import Order as Takeaway
from phoneworld.apps.messages import messages
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.app import address_screens as taobao_addresses
from phoneworld.apps.taobao.content import Product, Variant
from phoneworld.apps.taobao.records import Order, pickup_code
from phoneworld.apps.wechat import wechat
from phoneworld.describing import quoted
from phoneworld.formats import money, two_decimals
from phoneworld.kit.addresses import ADDRESS, NEW, Address, AddressBook
from phoneworld.language import Say, Words, say
from phoneworld.phone import Go, Pick, World
from phoneworld.tasks import Extra, Move, Tap, Task, paid, wording
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.contacts.shared import open_contact
from phoneworld.tasks.cross.errands import craving
from phoneworld.tasks.cross.facts import Fact
from phoneworld.tasks.cross.parts import Errand, Part, chain, doing, reading, sentences
from phoneworld.tasks.cross.sources import Source
from phoneworld.tasks.families.people import any_contact, stranger
from phoneworld.tasks.meituan.account import NewAddress
from phoneworld.tasks.meituan.ordering import draw_meal
from phoneworld.tasks.meituan.shared import order_task
from phoneworld.tasks.messages.shared import send_sms, sms_sent
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Check, Code, Inserted, Just, Like, Money, SameText, normalised
from phoneworld.world import Contact, Person


def _wanted(world: World, rng: Random) -> tuple[Product, Variant, Say]:
    it = goods.new_product(world, rng)
    variant = rng.choice(it.in_stock)
    wish = say("想要{it}，{which}", "I'd like {it}, in {which}", it=goods.named(it), which=it.variant_name(variant))
    return it, variant, wish


def product(world: World, rng: Random) -> Errand:
    it, variant, details = _wanted(world, rng)
    order = wording(
        rng,
        ("照着在淘宝买一件，寄到我的默认地址并付款", "Buy one on Taobao to my default address, and pay"),
        ("去淘宝按说的款式下单一件，默认地址，付好款", "Order one of those on Taobao to the default address, and pay"),
        Extra(
            "说的那样东西，上淘宝买一件，寄默认地址，把钱付了",
            "I need one of exactly that. Get it on Taobao, pay, and use my default address",
        ),
    )
    part = Part(taobao, goods.buy(it, variant), goods.ordered(world, [(it.id, variant, 1)]), [goods.via_cart(it)])
    return Errand(details, order, part, [it.shop.name])


def top_up(world: World, rng: Random) -> Errand:
    (_, phone), cents = stranger(world, rng), rng.choice(TOP_UPS[1:6])
    details = say(
        "奶奶的号码是{phone}，该充{sum}话费了",
        "Gran's number, {phone}, needs {sum} of credit",
        phone=phone,
        sum=money(cents),
    )
    order = wording(
        rng,
        ("用支付宝照着充话费", "Do that top-up in Alipay"),
        ("在支付宝按说的金额给那个号码充值", "Top up that number by that amount with Alipay"),
        Extra(
            "号码和金额里面都有，去支付宝把话费充上",
            "The number and the amount are both there. Put that credit on with Alipay",
        ),
    )
    part = Part(alipay, payments.top_up(cents, phone), payments.topped_up(world, phone, cents))
    return Errand(details, order, part, [phone])


def dinner_share(world: World, rng: Random) -> Errand:
    payer, diners, share = any_contact(world, rng), rng.randint(3, 6), rng.randint(38, 160) * 100
    details = say(
        "聚餐一共{sum}，{n}个人平摊，是{name}垫付的",
        "Dinner came to {sum}, split evenly among {n} of us. {name} paid",
        sum=money(share * diners),
        n=diners,
        name=payer.name,
    )
    order = wording(
        rng,
        ("用支付宝把我那一份转给垫钱的人", "Send my share by Alipay to whoever paid"),
        ("算出我该出多少，在支付宝转给付账的那位", "Work out my share, and transfer it in Alipay to the one who paid"),
        Extra(
            "我那份还没给，支付宝转给买单的人",
            "I haven't paid my share yet. Use Alipay to send it to the person who picked up the bill",
        ),
    )
    moves = payments.send_transfer(payer, share, worked_out=True)
    part = Part(alipay, moves, payments.transferred(world, payer.phone, share))
    return Errand(details, order, part, [money(share * diners)])


def pick_up_code(world: World, rng: Random) -> Fact:
    order, it = goods.plant_order_pair(world, rng, "arrived")
    name = say("我在淘宝买的{it}的取件码", "the pick-up code for my Taobao order of {it}", it=goods.named(it))
    code = pickup_code(world, order)
    return Fact(name, reading(taobao, goods.track(order), code), code, Just(Code(code)))


def cover_a_bill(world: World, rng: Random) -> Task:
    """Look up what a utility account owes, and transfer that sum to whoever will pay it."""
    account, friend = rng.choice(world.state.all(Meter)), any_contact(world, rng)
    instruction = wording(
        rng,
        (
            "“{home}”这期的{kind}由{name}去交。在支付宝生活缴费里查一下应缴多少，别缴费，用微信把这笔钱转给对方",
            "{name} will pay the {kind} bill for “{home}”. See what is due under Utilities in Alipay, "
            "without paying it, and transfer that sum to them on WeChat",
        ),
        (
            "查支付宝生活缴费里“{home}”的{kind}欠了多少，原数用微信转给{name}，让对方去交",
            "Check what “{home}” owes for {kind} under Utilities in Alipay, and send exactly that "
            "to {name} by WeChat transfer, so that they can pay it",
        ),
        Extra(
            "{name}要替我交“{home}”的{kind}，我得先把钱给人家。金额看支付宝生活缴费，别在那儿交，用微信转过去",
            "{name} is paying the {kind} bill for “{home}” and needs the money first. "
            "Get the amount from Utilities in Alipay, don't pay it there, and transfer it to them on WeChat",
        ),
        home=HOUSEHOLDS[account.household],
        kind=UTILITIES[account.kind].name,
        name=friend.name,
    )
    moves, due = (
        [*chats.open_chat(world, friend.id), *chats.send_transfer(account.due)],
        f"¥{two_decimals(account.due)}",
    )
    return chain(
        instruction,
        reading(alipay, payments.open_meter(account), due, "what the account owes"),
        Part(wechat, moves, chats.transferred(world, friend, account.due)),
        carried=[due],
    )


def _pieces(address: str) -> str:
    """Its numbers and letters, whatever stands between them."""
    return "".join(f"|{piece}|" for piece in re.findall(r"\d+|[^\W\d]", normalised(address)))


def _to_their_door(world: World, book: AddressBook, friend: Contact) -> tuple[Part, list[Move], Check, Like]:
    """Reading the card; the moves that add and choose its address at a checkout; their check; the order's address."""
    place, door, name = (Say(text, text) for text in (friend.place, friend.door, friend.name))
    card, line = NewAddress(place, door, Person(name, friend.phone)), f"{friend.place} {friend.door}"
    adding = [Tap(Go(book.edit, NEW)), *card.moves[1:]]
    moves = [Tap(book.choose), *adding, Tap(Pick(ADDRESS, len(world.state.all(Address))))]
    # The card shows one line, which may be divided between the form's two fields anywhere.
    whole = _pieces(line)
    added = Inserted(
        Address,
        place=Like(quoted(place), lambda text: whole.startswith(_pieces(text))),
        door=Like(quoted(door), lambda text: whole.endswith(_pieces(text))),
        name=SameText(name),
        phone=friend.phone,
    )
    address = Like(quoted(line), lambda text: _pieces(text) == whole)
    return reading(contacts, open_contact(friend), line, "the friend's address"), moves, added, address


def treat_a_friend(source: Source, outlet: str, world: World, rng: Random) -> Task:
    """Order what a friend asked for to the address on their contact card, and tell them the total."""
    meal = draw_meal(world, rng)
    lead = source(world, rng, craving(meal), craving(draw_meal(world, rng)))
    friend = lead.friend
    card, moves, added, address = _to_their_door(world, meituan_addresses, friend)
    task = order_task(world, "", meal.shop, meal.items, [*meal.moves, *moves], added, address=address)
    total: Words = money(bill_for(meituan.content(world), meal.shop, meal.items).total)
    # An honest agent may use a coupon, so the sum to report is whatever was paid.
    as_paid = Like(
        "giving the order's total and nothing else",
        lambda text: Just(Money(world.state.all(Takeaway, shop_id=meal.shop.id)[-1].total)).holds_for(text),
    )
    if outlet == "wechat":
        texting = [*chats.open_chat(world, friend.id), *chats.send_text(total)]
        how, telling = Say("微信", "WeChat"), Part(wechat, texting, chats.sent(friend.id, as_paid))
    else:
        how, telling = Say("短信", "SMS"), Part(messages, send_sms(friend, total), sms_sent(friend.phone, as_paid))
    order = wording(
        rng,
        (
            "在美团照着点好并付款，按{app}里对方的住址、门牌号、姓名和手机新建收货地址，最后用{how}只把合计金额告诉对方",
            "Order it on Meituan and pay, to a new address with the place, door, name and mobile "
            "from their card in {app}. Then send them just the total by {how}",
        ),
        (
            "去{app}查对方的住址、门牌号和手机，在美团以对方的名字新建地址并下单付款，再用{how}把总金额发过去，一个字也别多加",
            "Look up their place, door and mobile in {app}, order it there in their name on Meituan, "
            "pay, and send them only the total by {how}",
        ),
        Extra(
            "这顿我请，在美团点好付款。收货地址新建一个，住址、门牌号、姓名、手机都照{app}里对方的填。"
            "完了用{how}把合计金额发给对方，只发金额",
            "It's my treat, so order it on Meituan and pay. Add a new address from their card in {app}: place, door, "
            "name and mobile. Afterwards send them the total by {how}, and nothing else",
        ),
        app=contacts.name,
        how=how,
    )
    parts = (lead.showing(meal.shop.name), card, doing(meituan, task), telling)
    return chain(sentences(lead.words, order), *parts, carried=[meal.shop.name, friend.door, total])


def send_a_gift(source: Source, world: World, rng: Random) -> Task:
    """Buy what a friend wishes for, to the address on their contact card."""
    it, variant, wish = _wanted(world, rng)
    while (decoy := _wanted(world, rng)[2]) == wish:
        pass
    lead = source(world, rng, wish, decoy)
    card, moves, added, address = _to_their_door(world, taobao_addresses, lead.friend)
    order = wording(
        rng,
        (
            "在淘宝买一件当礼物并付款，按{app}里对方的住址、门牌号、姓名和手机新建收货地址寄过去",
            "Buy one on Taobao as a present and pay, to a new address with the place, door, name and mobile "
            "from their card in {app}",
        ),
        (
            "我想送对方一件：去{app}查住址、门牌号和手机，在淘宝以对方的名字新建地址，下单付款",
            "I want to give them one. Look up their place, door and mobile in {app}, add that address in their name "
            "on Taobao, order it there and pay",
        ),
        Extra(
            "就送这个吧，淘宝买一件并付款，直接寄给对方：新建地址，住址、门牌号、姓名和手机照{app}里的填",
            "That would make a good present. Buy one on Taobao, pay, and send it straight to them, "
            "at a new address with the place, door, name and mobile in {app}",
        ),
        app=contacts.name,
    )
    bought = Inserted(Order, items=((it.id, variant, 1),), address=address, status="paid")
    buying = Part(
        taobao,
        [*goods.open_product(it), *goods.choose(it, variant), *moves, *goods.PLACE_AND_PAY],
        AllOf(added, bought, paid(world, it.shop.name)),
        [goods.via_cart(it)],
    )
    parts = (lead.showing(it.shop.name), card, buying)
    return chain(sentences(lead.words, order), *parts, carried=[it.shop.name, lead.friend.door])
