"""The cross-app templates. The test split holds out pairings of a source with what is done about it."""

from functools import partial
from random import Random

from phoneworld.apps.common.wallet import reference
from phoneworld.apps.meituan.app import address_screens
from phoneworld.apps.meituan.billing import bill_for
from phoneworld.apps.meituan.records import Order, Purchase
from phoneworld.kit.addresses import ADDRESS, Address
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Pick, World
from phoneworld.phone.world import Person
from phoneworld.tasks import See, Tap, Task, wording
from phoneworld.tasks.contacts import contacts
from phoneworld.tasks.contacts.shared import open_contact
from phoneworld.tasks.cross import errands, facts, sources
from phoneworld.tasks.cross.parts import Errand, Part, chain, doing, reading
from phoneworld.tasks.meituan import meituan
from phoneworld.tasks.meituan.account import NewAddress
from phoneworld.tasks.meituan.ordering import Meal, draw_meal
from phoneworld.tasks.meituan.shared import order_task, portions
from phoneworld.tasks.messages import messages
from phoneworld.tasks.messages.shared import send_sms, sms_sent
from phoneworld.tasks.task import Split, Template, summary_of
from phoneworld.tasks.wechat import wechat
from phoneworld.tasks.wechat.shared import open_chat, send_text, sent
from phoneworld.verifiers import Like, Money, Number, SameText
from phoneworld.wording import money

STOP = Say("。", ". ")
TEMPLATES: dict[str, Template] = {}


def _told(world: World, rng: Random, source: sources.Source, draw: errands.Draw) -> tuple[sources.Lead, Errand]:
    errand = draw(world, rng)
    while (decoy := draw(world, rng)).details == errand.details:
        pass
    return source(world, rng, errand.details, decoy.details), errand


def follow(source: sources.Source, draw: errands.Draw, world: World, rng: Random) -> Task:
    """Read the details in one app, and act on them in another."""
    lead, errand = _told(world, rng, source, draw)
    return chain(join(lead.words, errand.order, by=STOP), lead.part, errand.part, carried=errand.carried)


def relay(find: facts.Find, outlet: facts.Outlet, world: World, rng: Random) -> Task:
    """Look a value up in one app, and pass it on in another."""
    fact = find(world, rng)
    words, passing_on = outlet(world, rng, fact)
    return chain(words, fact.part, passing_on, carried=[fact.text])


def buy_and_report(source: sources.Source, draw: errands.Draw, outlet: facts.Outlet, world: World, rng: Random) -> Task:
    """Read what is wanted, buy it, and pass on the code that the purchase gives."""
    lead, errand = _told(world, rng, source, draw)
    code = reference(world, "purchase", len(world.state.all(Purchase)))
    buying = errand.part._replace(moves=[*errand.part.moves, See(code)])
    name = Say("订单上的8位号码", "the 8-digit code on the order")
    words, passing_on = outlet(world, rng, facts.Fact(name, buying, code, facts.giving(Number(code))))
    instruction = join(lead.words, errand.order, words, by=STOP)
    return chain(instruction, lead.part, buying, passing_on, carried=[*errand.carried, code])


def _wish(meal: Meal) -> Say:
    return say(
        "想吃{shop}的{what}",
        "Fancy {what} from {shop}",
        shop=meal.shop.name,
        what=portions(meal.portions, meal.dish.name),
    )


def treat_a_friend(source: sources.Source, outlet: str, world: World, rng: Random) -> Task:
    """Order what a friend asked for to the address on their contact card, and tell them the total."""
    meal = draw_meal(world, rng)
    lead = source(world, rng, _wish(meal), _wish(draw_meal(world, rng)))
    friend = lead.friend
    card = NewAddress(
        Say(friend.place, friend.place),
        Say(friend.door, friend.door),
        Person(Say(friend.name, friend.name), friend.phone),
    )
    moves = [*meal.moves, Tap(address_screens.choose), *card.moves, Tap(Pick(ADDRESS, len(world.state.all(Address))))]
    line = f"{friend.place} {friend.door}"
    ordering = doing(meituan, order_task(world, "", meal.shop, meal.items, moves, card.check(), address=SameText(line)))
    total: Words = money(bill_for(meituan.content(world), meal.shop, meal.items).total)
    # An honest agent may use a coupon, so the sum to report is whatever was paid.
    as_paid = Like(
        "the order's total", lambda text: Money(world.state.all(Order, shop_id=meal.shop.id)[-1].total).accepts(text)
    )
    if outlet == "wechat":
        how, telling = (
            Say("微信", "WeChat"),
            Part(wechat, [*open_chat(world, friend.id), *send_text(total)], sent(friend.id, as_paid)),
        )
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
            "去{app}查对方的住址、门牌号和手机，在美团以对方的名字新建地址并下单付款，再用{how}只发一下总共多少钱",
            "Look up their place, door and mobile in {app}, order it there in their name on Meituan, "
            "pay, and send them only the total by {how}",
        ),
        app=contacts.name,
        how=how,
    )
    parts = (lead.part, reading(contacts, open_contact(friend), line), ordering, telling)
    return chain(join(lead.words, order, by=STOP), *parts, carried=[meal.shop.name, friend.door, total])


def _add(name: str, level: int, split: Split, make: "partial[Task]") -> None:
    TEMPLATES[f"cross.{name}"] = Template(f"cross.{name}", wechat, make, level, split, summary=summary_of(make.func))


_FOLLOWED: dict[errands.Draw, tuple[tuple[sources.Source, ...], tuple[sources.Source, ...]]] = {
    # Each errand, with its sources in the train split and in the test split.
    errands.takeaway: ((sources.wechat_message, sources.note), (sources.text_message,)),
    errands.favourite_shop: ((sources.contact_note,), (sources.group_message,)),
    errands.film_seat: ((sources.wechat_message,), (sources.calendar_note,)),
    errands.vouchers: ((sources.text_message,), ()),
    errands.hotel_room: ((), (sources.note,)),
    errands.delivery_address: ((sources.text_message,), (sources.wechat_message,)),
    errands.alarm: ((sources.wechat_message, sources.calendar_note), (sources.text_message,)),
    errands.timer: ((sources.note,), (sources.wechat_message,)),
    errands.appointment: ((sources.group_message, sources.note), (sources.text_message,)),
    errands.new_contact: ((sources.wechat_message,), (sources.note,)),
    errands.new_number: ((sources.group_message,), ()),
    errands.wifi: ((sources.text_message,), (sources.calendar_note,)),
    errands.shopping_list: ((sources.text_message,), (sources.group_message,)),
    errands.debt: ((sources.note,), (sources.calendar_note,)),
    errands.doctor: ((sources.text_message,), (sources.note,)),
    errands.shipment: ((sources.note,), (sources.text_message,)),
    errands.table_order: ((sources.text_message,), ()),
}
_RELAYED: dict[facts.Find, tuple[tuple[facts.Outlet, ...], tuple[facts.Outlet, ...]]] = {
    facts.order_total: ((facts.to_friend,), (facts.into_note,)),
    facts.arrival_time: ((facts.by_text,), (facts.to_group,)),
    facts.shop_phone: ((facts.into_note,), ()),
    facts.collection_code: ((facts.by_text,), (facts.into_note,)),
    facts.check_in_code: ((facts.into_note,), (facts.by_text,)),
    facts.wifi_password: ((facts.to_friend,), (facts.by_text,)),
    facts.email_address: ((facts.to_group,), ()),
    facts.event_time: ((facts.to_group,), (facts.by_text,)),
}
_SPLITS: tuple[Split, Split] = ("train", "test")

for _draw, _sources in _FOLLOWED.items():
    for _split, _own in zip(_SPLITS, _sources, strict=True):
        for _source in _own:
            _add(f"{_draw.__name__}_from_{_source.__name__}", 3, _split, partial(follow, _source, _draw))
for _find, _outlets in _RELAYED.items():
    for _split, _ways in zip(_SPLITS, _outlets, strict=True):
        for _outlet in _ways:
            _add(f"{_find.__name__}_{_outlet.__name__}", 3, _split, partial(relay, _find, _outlet))
_add(
    "buy_ticket_and_text_code",
    4,
    "train",
    partial(buy_and_report, sources.group_message, errands.film_seat, facts.by_text),
)
_add(
    "buy_deal_and_note_code",
    4,
    "train",
    partial(buy_and_report, sources.wechat_message, errands.vouchers, facts.into_note),
)
_add(
    "book_hotel_and_tell_group",
    4,
    "test",
    partial(buy_and_report, sources.calendar_note, errands.hotel_room, facts.to_group),
)
_add("treat_friend_on_wechat", 4, "train", partial(treat_a_friend, sources.wechat_message, "wechat"))
_add("treat_friend_across_four_apps", 4, "test", partial(treat_a_friend, sources.group_message, "sms"))
