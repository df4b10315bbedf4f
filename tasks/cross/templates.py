"""The cross-app templates. The test split holds out pairings of a source with what is done about it."""

from functools import partial
from random import Random

from phoneworld.apps.meituan.records import Purchase
from phoneworld.apps.wechat import wechat
from phoneworld.language import Say
from phoneworld.phone import World
from phoneworld.tasks import See, Split, Task, Template, summary_of
from phoneworld.tasks.cross import errands, facts, leisure, outings, references, sources, spending, trips
from phoneworld.tasks.cross.parts import Errand, called, chain, sentences
from phoneworld.tasks.cross.registry import TEMPLATES
from phoneworld.verifiers import Code, Just
from phoneworld.world import reference


def _told(world: World, rng: Random, source: sources.Source, draw: errands.Draw) -> tuple[sources.Lead, Errand]:
    errand = draw(world, rng)
    while (decoy := draw(world, rng)).details == errand.details:
        pass
    return source(world, rng, errand.details, decoy.details), errand


def follow(source: sources.Source, draw: errands.Draw, world: World, rng: Random) -> Task:
    """Read the details in one app, and act on them in another."""
    lead, errand = _told(world, rng, source, draw)
    return chain(
        sentences(lead.words, errand.order), lead.showing(*errand.carried), errand.part, carried=errand.carried
    )


def relay(find: facts.Find, outlet: facts.Outlet, world: World, rng: Random) -> Task:
    """Look a value up in one app, and pass it on in another."""
    fact = find(world, rng)
    words, passing_on = outlet(world, rng, fact)
    return chain(words, called(fact.part, fact.name), passing_on, carried=[fact.text])


def buy_and_report(source: sources.Source, draw: errands.Draw, outlet: facts.Outlet, world: World, rng: Random) -> Task:
    """Read what is wanted, buy it, and pass on the code that the purchase gives."""
    lead, errand = _told(world, rng, source, draw)
    code = reference(world, "purchase", len(world.state.all(Purchase)))
    buying = errand.part._replace(moves=[*errand.part.moves, See(code)])
    name = Say("订单上的8位号码", "the 8-digit code on the order")
    words, passing_on = outlet(world, rng, facts.Fact(name, buying, code, Just(Code(code))))
    instruction = sentences(lead.words, errand.order, words)
    return chain(instruction, lead.showing(*errand.carried), buying, passing_on, carried=[*errand.carried, code])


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
    leisure.song: ((sources.wechat_message,), ()),
    leisure.video: ((sources.group_message,), ()),
    leisure.exercise: ((sources.note,), ()),
    spending.product: ((sources.text_message,), ()),
    spending.top_up: ((sources.wechat_message,), ()),
    spending.dinner_share: ((), (sources.group_message,)),
    trips.flight: ((sources.text_message,), ()),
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
    leisure.uploader: ((facts.to_group,), ()),
    leisure.chart_song: ((), (leisure.as_request,)),
    leisure.run_distance: ((leisure.into_post,), ()),
    spending.pick_up_code: ((facts.to_friend,), ()),
    trips.train_arrival: ((facts.to_friend,), ()),
    trips.hotel_confirmation: ((facts.into_note,), ()),
    trips.number_plate: ((facts.by_text,), ()),
}
_LOCATED: tuple[tuple[outings.Locate, outings.Use, Split], ...] = (
    (outings.recommended_place, outings.onto_map, "train"),
    (outings.nearest_place, outings.by_taxi, "train"),
    (outings.tagged_place, outings.by_taxi, "test"),
    (outings.event_place, outings.into_post, "test"),
)
_SPLITS: tuple[Split, Split] = ("train", "test")

for _draw, _sources in _FOLLOWED.items():
    for _split, _own in zip(_SPLITS, _sources, strict=True):
        for _source in _own:
            _add(f"{_draw.__name__}_from_{_source.__name__}", 3, _split, partial(follow, _source, _draw))
for _find, _outlets in _RELAYED.items():
    for _split, _ways in zip(_SPLITS, _outlets, strict=True):
        for _outlet in _ways:
            _add(f"{_find.__name__}_{_outlet.__name__}", 3, _split, partial(relay, _find, _outlet))
for _locate, _use, _split in _LOCATED:
    _add(f"{_locate.__name__}_{_use.__name__}", 3, _split, partial(outings.use_a_place, _locate, _use))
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
_add("treat_friend_on_wechat", 4, "train", partial(spending.treat_a_friend, sources.wechat_message, "wechat"))
_add("treat_friend_across_four_apps", 4, "test", partial(spending.treat_a_friend, sources.group_message, "sms"))
_add("pay_a_relation", 3, "train", partial(references.pay_a_relation))
_add("utility_bill_into_transfer", 3, "train", partial(spending.cover_a_bill))
_add("alarm_for_train", 3, "test", partial(trips.alarm_for_train))
_add("ride_to_flight", 4, "train", partial(trips.ride_to_flight))
_add("leave_in_time", 4, "test", partial(outings.leave_in_time))
_add("join_live_class", 4, "test", partial(leisure.join_a_class, sources.group_message))
_add("send_friend_a_gift", 4, "test", partial(spending.send_a_gift, sources.wechat_message))
_add("visit_friend_by_train", 4, "train", partial(trips.visit_a_friend, sources.text_message))
_add("business_trip", 4, "test", partial(trips.business_trip, sources.note, facts.to_friend))
