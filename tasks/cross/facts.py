"""Values that one app shows, and the apps in which they can be passed on."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from phoneworld.apps.calendar import calendar
from phoneworld.apps.clinic import clinic
from phoneworld.apps.clinic.content import DEPARTMENTS
from phoneworld.apps.contacts import contacts
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.billing import due
from phoneworld.apps.meituan.screens import shops
from phoneworld.apps.meituan.seeding import plant_order
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.parcel import parcel
from phoneworld.apps.parcel.records import IN_LOCKER, locker_code
from phoneworld.apps.settings import settings
from phoneworld.apps.settings.app import Peer
from phoneworld.apps.wechat import wechat
from phoneworld.formats import clock, money
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, World
from phoneworld.tasks import Extra, Tap, wording
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clinic.shared import open_appointment, pick_upcoming
from phoneworld.tasks.contacts.shared import open_contact
from phoneworld.tasks.cross.parts import Part, reading
from phoneworld.tasks.families.people import any_contact
from phoneworld.tasks.meituan.shared import new_shop, open_order, open_shop, shop_of
from phoneworld.tasks.messages.shared import send_sms, sms_sent
from phoneworld.tasks.notes.shared import note_written, write_note
from phoneworld.tasks.parcel.shared import open_shipment, pick_shipment
from phoneworld.tasks.settings.shared import show_password
from phoneworld.tasks.wechat.shared import open_chat, pick_group, send_text, sent
from phoneworld.verifiers import Code, Just, Like, Money, Password, PhoneNumber, SameText, Time
from phoneworld.world import reference


class Fact(NamedTuple):
    name: Say
    part: Part
    text: Words
    """As the app shows it."""
    match: Like


Find = Callable[[World, Random], Fact]
Outlet = Callable[[World, Random, Fact], tuple[Say, Part]]


def order_total(world: World, rng: Random) -> Fact:
    """Of one of two unpaid orders, since the wallet's bills would show a sum that has been paid."""
    order = rng.choice([plant_order(world, rng, new_shop(world, rng), ago, status="unpaid") for ago in (8, 3)])
    name = say(
        "美团上{shop}那笔待付款订单的合计金额",
        "the total of my unpaid Meituan order from {shop}",
        shop=shop_of(world, order).name,
    )
    text = money(order.total)
    return Fact(name, reading(meituan, open_order(order), text), text, Just(Money(order.total)))


def arrival_time(world: World, rng: Random) -> Fact:
    shop = new_shop(world, rng)
    order = plant_order(world, rng, shop, rng.randint(1, 6))
    minute = (at := due(order, shop)).hour * 60 + at.minute
    name = say(
        "美团上{shop}那单的预计送达时间", "the time at which my Meituan order from {shop} should arrive", shop=shop.name
    )
    return Fact(name, reading(meituan, open_order(order), clock(minute)), clock(minute), Just(Time(minute)))


def shop_phone(world: World, rng: Random) -> Fact:
    shop = new_shop(world, rng)
    name = say("美团上{shop}的商家电话", "the phone number of {shop} on Meituan", shop=shop.name)
    match = Just(PhoneNumber(shop.phone))
    return Fact(
        name, reading(meituan, [*open_shop(shop), Tap(Do(shops.show_tab, "about"))], shop.phone), shop.phone, match
    )


def collection_code(world: World, rng: Random) -> Fact:
    row = pick_shipment(world, rng, True, IN_LOCKER)
    code = locker_code(world, row.id)
    name = say(
        "微信小程序“{app}”里{sender}寄来的包裹的取件码",
        "the collection code of the parcel from {sender} in the WeChat mini program {app}",
        app=parcel.name,
        sender=row.name,
    )
    return Fact(name, reading(parcel, open_shipment(row), code), code, Just(Code(code)))


def check_in_code(world: World, rng: Random) -> Fact:
    row = pick_upcoming(world, rng)
    code, department = reference(world, "visit", row.id, 6), DEPARTMENTS[clinic.content(world)[row.doctor].department]
    name = say(
        "微信小程序“{app}”里{department}预约的报到码",
        "the check-in code of the {department} visit in the WeChat mini program {app}",
        app=clinic.name,
        department=department.name,
    )
    return Fact(name, reading(clinic, open_appointment(row), code), code, Just(Code(code)))


def wifi_password(world: World, rng: Random) -> Fact:
    peer = rng.choice([peer for peer in world.state.all(Peer, kind="wifi", saved=True) if peer.password])
    name = say(
        "设置里已保存的Wi-Fi“{name}”的密码", "the password of the saved Wi-Fi {name} in Settings", name=peer.name
    )
    exact = Just(Password(peer.password))
    return Fact(name, reading(settings, show_password(peer), peer.password), peer.password, exact)


def email_address(world: World, rng: Random) -> Fact:
    person = any_contact(world, rng)
    name = say("{app}里{name}的邮箱", "the email address of {name} in {app}", name=person.name, app=contacts.name)
    return Fact(name, reading(contacts, open_contact(person), person.email), person.email, SameText(person.email))


def event_time(world: World, rng: Random) -> Fact:
    (title,), start = events.unused_titles(world, rng, 1), rng.randrange(8 * 60, 20 * 60, 5)
    event = events.plant_event(world, title, events.days_ahead(world, rng.randint(1, 12)), start)
    name = say("日历里“{title}”的开始时间", "the start time of “{title}” in Calendar", title=title)
    return Fact(name, reading(calendar, events.open_event(event), clock(start)), clock(start), Just(Time(start)))


def to_friend(world: World, rng: Random, fact: Fact) -> tuple[Say, Part]:
    friend = any_contact(world, rng)
    words = wording(
        rng,
        (
            "查到{fact}，用微信原样发给{name}，一个字也别多加",
            "Find {fact}, and send just that to {name} on WeChat, with no other words",
        ),
        (
            "{name}想知道{fact}，查好后在微信上原样发过去，前后不要加别的字",
            "{name} wants {fact}. Look it up, and send it on WeChat with nothing else",
        ),
        Extra(
            "给{name}发条微信，内容就是{fact}，照原样写，别的什么都不加",
            "Message {name} on WeChat with {fact}, exactly as shown and with nothing added",
        ),
        fact=fact.name,
        name=friend.name,
    )
    return words, Part(wechat, [*open_chat(world, friend.id), *send_text(fact.text)], sent(friend.id, fact.match))


def to_group(world: World, rng: Random, fact: Fact) -> tuple[Say, Part]:
    group = pick_group(world, rng)
    words = wording(
        rng,
        (
            "查到{fact}，原样发到微信群“{group}”，一个字也别多加",
            "Find {fact}, and post just that in the WeChat group {group}, with no other words",
        ),
        (
            "微信群“{group}”在问{fact}，查好后原样发到群里，前后不要加别的字",
            "The WeChat group {group} is asking for {fact}. Post it there, with nothing else",
        ),
        Extra(
            "我答应把{fact}发到微信群“{group}”。查一下，原样发，别加其他字",
            "I promised the WeChat group {group} {fact}. Look it up and post it on its own, with nothing added",
        ),
        fact=fact.name,
        group=group.name,
    )
    return words, Part(wechat, [*open_chat(world, group.id), *send_text(fact.text)], sent(group.id, fact.match))


def by_text(world: World, rng: Random, fact: Fact) -> tuple[Say, Part]:
    friend = any_contact(world, rng)
    words = wording(
        rng,
        (
            "查到{fact}，用短信原样发给{name}，一个字也别多加",
            "Find {fact}, and text just that to {name} in Messages, with no other words",
        ),
        ("用短信把{fact}发给{name}，前后不要加别的字", "Send {name} an SMS with {fact}, and nothing else"),
        Extra(
            "{name}在等{fact}，查到后发短信过去，只发它本身，不加别的字",
            "{name} is waiting for {fact}. Find it and text it over by SMS, on its own with nothing added",
        ),
        fact=fact.name,
        name=friend.name,
    )
    return words, Part(messages, send_sms(friend, fact.text), sms_sent(friend.phone, fact.match))


def into_note(world: World, rng: Random, fact: Fact) -> tuple[Say, Part]:
    title = rng.choice((Say("留个底", "For the record"), Say("备查", "For reference"), Say("要用的", "Needed later")))
    words = wording(
        rng,
        (
            "查到{fact}，在{app}里新建“{title}”，正文只写它，不加别的字",
            "Find {fact}, and make a note in {app} titled “{title}” that holds just that, with no other words",
        ),
        (
            "把{fact}记到{app}里：标题“{title}”，正文只写它，一个字也别多加",
            "Write {fact} in {app}, with the title “{title}” and nothing else in the body",
        ),
        Extra(
            "我怕忘了{fact}，在{app}新建一条“{title}”存着，正文只放它，别加其他字",
            "I'll need {fact} later. Keep it in {app} under the title “{title}”, with nothing else in the text",
        ),
        fact=fact.name,
        app=notes.name,
        title=title,
    )
    return words, Part(notes, write_note(title, fact.text), note_written(title, fact.match))
