"""Sending a parcel, and what it would cost."""

from phoneworld.apps.parcel import tracking
from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.parcel.content import COURIER, GOODS, PICKUPS, SERVICES
from phoneworld.apps.parcel.records import MOST_KILOS, Shipment, fee_of, quote, waybill, zone_of
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.apps.wechat.parts import wechat_pay
from phoneworld.features import Charge
from phoneworld.formats import counted, money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    ChoiceRow,
    ChoiceSheet,
    Fact,
    FormRow,
    Group,
    Heading,
    Input,
    MenuRow,
    MobileInput,
    Note,
    Page,
    Price,
    Stepper,
    TotalBar,
    submitted,
)
from phoneworld.kit.addresses import LABELS, Address, default_address
from phoneworld.kit.colors import INK
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, List, Row, Text, Widget
from phoneworld.world import CITIES, HOME_CITY, send_service_text

SEND, RATES = Say("寄快递", "Send a parcel"), Say("运费时效", "Rates and times")
CITY, FROM, WEIGHT = Say("收件城市", "To city"), Say("取件地址", "Collect from"), Say("重量", "Weight")
NO_CITY = -1
FORM = (
    Input("name", Say("收件人", "Name"), Say("收件人姓名", "Who receives it"), limit=30),
    MobileInput("phone", Say("手机号", "Mobile"), Say("收件人手机号", "Their mobile number")),
    Input("street", Say("详细地址", "Address"), Say("街道、门牌号", "Street and number")),
)
Draft = tuple[str, str, str, int, str, int, str]
"""The recipient's name, phone, street and city; the goods and their kilos; and the owner's address."""


def weigh(ctx: Context, by: int) -> None:
    kilos = ctx.get("kilos", 1) + by
    if 1 <= kilos <= MOST_KILOS:
        ctx.set(kilos=kilos)
    else:
        ctx.toast(say("重量为1到{n}公斤", "From 1 to {n} kg", n=MOST_KILOS))


def _city_row(view: View) -> Widget:
    city = view.get("city", NO_CITY)
    return MenuRow(CITY, Go(city_sheet, city), Say("请选择", "Choose") if city == NO_CITY else CITIES[city], color=INK)


def _weight_row(view: View) -> Widget:
    return Row(
        Text(join(WEIGHT, "(kg)", by=" "), 15, flex=1),
        Stepper(view.get("kilos", 1), Do(weigh, -1), Do(weigh, 1), WEIGHT),
        h=48,
    )


@parcel.layer
def city_sheet(view: View, current: int) -> Widget:
    return ChoiceSheet(CITY, "city", list(enumerate(CITIES)), current)


@parcel.layer
def address_sheet(view: View, current: str) -> Widget:
    options = [(row.line, join(LABELS[row.label] if row.label else "", row.line)) for row in view.state.all(Address)]
    return ChoiceSheet(FROM, "address", options, current)


def _address(view: View) -> str:
    default = default_address(view)
    return view.get("address", default.line if default else "")


def check_form(ctx: Context) -> None:
    if (typed := submitted(ctx, FORM)) is None:
        return
    city, goods = ctx.get("city", NO_CITY), ctx.get("goods", "")
    if city == NO_CITY or not goods or not _address(ctx):
        ctx.toast(Say("请选择取件地址、城市和物品", "Choose the pickup address, the city and the contents"))
    else:
        ctx.go(
            choose_service,
            (typed["name"], typed["phone"], typed["street"], city, goods, ctx.get("kilos", 1), _address(ctx)),
        )


@parcel.screen
def send(view: View) -> Widget:
    goods = Column(Chips("goods", list(GOODS.items()), view.get("goods", ""), Say("物品类型", "Contents")), pad=(0, 12))
    rows = List(
        Group(MenuRow(FROM, Go(address_sheet, _address(view)), _address(view), color=INK)),
        Group(*(FormRow(view, field) for field in FORM), _city_row(view)),
        Group(goods, _weight_row(view)),
    )
    return Page(MiniBar(view, SEND), rows, ActionBar(Button(Say("下一步", "Next"), Do(check_form), flex=1)))


def _days(days: int) -> Say:
    return Say(f"{days}天送达", f"Arrives in {counted(days, 'day')}")


def _drafted(view: View, draft: Draft, service: str, pickup: int) -> Shipment:
    name, phone, street, city, goods, kilos, address = draft
    return Shipment(
        name=name,
        phone=phone,
        street=street,
        city=city,
        goods=goods,
        kilos=kilos,
        address=address,
        service=service,
        pickup=pickup,
        at=view.now,
    )


@parcel.screen
def choose_service(view: View, draft: Draft) -> Widget:
    row = _drafted(view, draft, view.get("service", "standard"), view.get("pickup", min(PICKUPS)))
    offers = {key: quote(key, zone_of(view.world, row.city), row.kilos) for key in SERVICES}
    choices = (
        ChoiceRow(join(SERVICES[key], money(cents)), key == row.service, Set("service", key), _days(days))
        for key, (cents, days) in offers.items()
    )
    rows = List(
        Card(
            Heading(join(HOME_CITY, CITIES[row.city], by=" → ")),
            Note(join(row.name, row.phone, row.street), 2),
            Fact(GOODS[row.goods], f"{row.kilos}kg"),
        ),
        Card(*choices, pad=0, gap=0),
        Card(Chips("pickup", list(PICKUPS.items()), row.pickup, Say("上门时间", "Pickup time"))),
    )
    order = TotalBar(
        offers[row.service].cents, "", Say("下单", "Book"), Go(payment.page, draft, row.service, row.pickup)
    )
    return Page(MiniBar(view, Say("选择服务", "Choose a service")), rows, order)


def _postage_due(view: View, draft: Draft, service: str, pickup: int) -> list[Charge]:
    return [Charge(COURIER, SERVICES[service], fee_of(view.world, _drafted(view, draft, service, pickup)))]


def _book(ctx: Context, draft: Draft, service: str, pickup: int) -> None:
    id = ctx.state.add(_drafted(ctx, draft, service, pickup)).id
    text = say(
        "运单{n}已下单，{when}上门取件。",
        "Waybill {n} is booked. Pickup: {when}.",
        n=waybill(ctx.world, id),
        when=PICKUPS[pickup],
    )
    send_service_text(ctx, text)
    ctx.close(choose_service, send)
    ctx.go(tracking.shipment, id)


payment = wechat_pay(parcel, "pay", _postage_due, _book)


@parcel.screen
def rates(view: View) -> Widget:
    def card(service: str) -> Widget:
        cents, days = quote(service, zone_of(view.world, city), view.get("kilos", 1))
        return Card(Row(Column(Text(SERVICES[service], 16, bold=True), Note(_days(days)), flex=1), Price(cents, 20)))

    city = view.get("city", NO_CITY)
    hint = Row(Note(Say("选择城市后显示各服务的运费", "Choose a city to see each service's price")), pad=(20, 8))
    form = Group(Column(Fact(Say("寄件城市", "From city"), HOME_CITY), pad=(0, 14)), _city_row(view), _weight_row(view))
    return Page(MiniBar(view, RATES), List(form, *([hint] if city == NO_CITY else map(card, SERVICES))))
