"""What the apps of `PhoneWorld/Phone-v0` share, as its screen shows it."""

import re
from datetime import timedelta

import gymnasium as gym
import pytest

from phoneworld.actions import Action
from phoneworld.apps.alipay import tabs as alipay_tabs
from phoneworld.apps.alipay import transfers
from phoneworld.apps.ctrip.content import flights_between
from phoneworld.apps.didi.app import tabs as didi_tabs
from phoneworld.apps.didi.content import driver_of
from phoneworld.apps.didi.records import Ride
from phoneworld.apps.didi.screens import calling
from phoneworld.apps.keep import account as keep_account
from phoneworld.apps.keep import schedule
from phoneworld.apps.keep import tabs as keep_tabs
from phoneworld.apps.keep.app import library
from phoneworld.apps.meituan.app import address_screens as meituan_addresses
from phoneworld.apps.notes import writing as note_writing
from phoneworld.apps.taobao import tabs as taobao_tabs
from phoneworld.apps.taobao.app import address_screens as taobao_addresses
from phoneworld.apps.wechat.screens import tabs as wechat_tabs
from phoneworld.apps.wechat.screens import wallet
from phoneworld.apps.xiaohongshu.content import VISITS, visited
from phoneworld.catalog import load_app
from phoneworld.features.journeys import today
from phoneworld.formats import money, short_date
from phoneworld.kit import DRAFT
from phoneworld.phone import DeepLink, Do, Payment
from phoneworld.phone.system import share_with
from phoneworld.tasks import Act, Open, Press, See, Tap, Type
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.amap import shared as maps
from phoneworld.tasks.bilibili import shared as videos
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import myself
from phoneworld.tasks.keep import shared as workouts
from phoneworld.tasks.meituan import account as meituan_account
from phoneworld.tasks.messages import shared as sms
from phoneworld.tasks.neteasemusic import shared as music
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.wechat import shared as chats
from phoneworld.tasks.xiaohongshu import shared as posts
from phoneworld.world.city import place_named
from phoneworld.world.people import Contact
from support.system_apps import play, texts

PULL_DOWN_THE_SHADE = Act(Action("swipe", 500, 5, 500, 600))


@pytest.fixture(scope="module")
def device():
    with gym.make("PhoneWorld/Phone-v0", locale="en", screenshot=False) as env:
        yield env.unwrapped.device


@pytest.fixture
def phone(device):
    device.reset(5)
    return device


@pytest.fixture
def world(phone):
    return phone.world


@pytest.fixture
def rng(world):
    return world.random("test")


@pytest.fixture
def friend(world):
    return world.state.all(Contact)[3]


def use(phone, app, *moves):
    """Plays the moves from the app's first screen, and returns what then shows."""
    play(phone, Open(load_app(app)), *moves)
    return shown(phone)


def shown(phone):
    return "\n".join(texts(phone))


def app_on_screen(phone):
    return phone.desk.top.screen.app.id


@pytest.mark.parametrize(
    ("app", "moves"),
    [
        ("alipay", [Tap(alipay_tabs.main_tabs.open("me"))]),
        ("taobao", [Tap(taobao_tabs.main_tabs.open("me"))]),
        ("didi", [Tap(didi_tabs.open("me"))]),
        *((app, [Tap("Me")]) for app in ("railway12306", "ctrip", "amap", "xiaohongshu", "bilibili")),
        ("neteasemusic", [music.open_tab("me")]),
    ],
)
def test_every_account_is_the_owners(phone, world, app, moves):
    assert world.owner.name.en in use(phone, app, *moves)


@pytest.mark.parametrize(
    ("app", "moves"),
    [
        ("wechat", [Tap(wechat_tabs.main_tabs.open("contacts"))]),
        ("alipay", [Tap(transfers.transfers)]),
        ("messages", sms.send_sms("Ada", "")[:2]),
        ("didi", [Tap("Go home"), Tap(calling.choose_rider)]),
    ],
)
def test_a_new_contact_is_known_to_other_apps(phone, app, moves):
    use(phone, "contacts", *cards.add_contact("Ada Quill", "13900001111"))
    assert "Ada Quill" in use(phone, app, *moves, See("Ada Quill"))


def test_a_changed_number_shows_on_the_wechat_card(phone, friend):
    use(phone, "contacts", *cards.edit_contact(friend, phone="13900002222"))
    assert "13900002222" in use(phone, "wechat", *chats.open_friend(friend))


def test_an_address_saved_in_meituan_is_offered_by_taobao(phone, world, rng):
    new, product = meituan_account.draw_address(world, rng), goods.new_product(world, rng)
    use(phone, "meituan", *meituan_account.OPEN_ADDRESSES, *new.moves)
    assert phone.desk.top.screen is meituan_addresses.manage
    checkout = [*goods.open_product(product), *goods.choose(product, product.in_stock[0])]
    assert f"{new.place.en} {new.door.en}" in use(phone, "taobao", *checkout, Tap(taobao_addresses.choose))


def test_a_place_has_one_address_in_a_post_on_the_map_and_in_didi(phone, world, rng):
    note = posts.pick_note(world, rng, VISITS)
    place = visited(world, note)
    assert place.address.en in use(phone, "xiaohongshu", *posts.open_note(note))
    assert place.address.en in use(phone, "amap", *maps.open_place(place))
    assert place.address.en in use(phone, "didi", *rides.open_fares(place)[:2])


def test_one_clock_dates_the_launcher_a_chat_and_a_bill(phone, world, friend):
    later = f"{world.now + timedelta(minutes=3):%H:%M}"
    play(phone, *[Act(Action("wait", ms=60_000))] * 3)
    assert later in texts(phone)
    use(phone, "wechat", *chats.open_chat(world, friend.id), *chats.send_transfer(4321))
    assert later in texts(phone)
    assert f"{short_date(world.now).en} {later}" in use(phone, "alipay", payments.OPEN_BILLS)


def buy_on_taobao(world, rng):
    product = goods.new_product(world, rng)
    return "taobao", goods.buy(product, product.in_stock[0]), product.shop.name.en


def buy_a_train_ticket(world, rng):
    seat = trains.some_seat(world, rng)
    return "railway12306", trains.buy(seat, [myself(world)]), seat.train.code


def book_a_flight(world, rng):
    flight = flights_between(world, 0, 1)[0]
    return "ctrip", flights.book_flight(flight, today(world) + 3, "flex", [myself(world)]), flight.code


def transfer_on_wechat(world, rng):
    friend = chats.pick_friend(world, rng)
    return "wechat", [*chats.open_chat(world, friend.id), *chats.send_transfer(4321)], friend.name


def top_up_in_alipay(world, rng):
    return "alipay", payments.top_up(2000, "13900003333"), "13900003333"


def call_a_car(world, rng):
    place, driver = rides.unvisited(world, rng)[0], driver_of(world.seed, len(world.state.all(Ride)))
    return "didi", [*rides.open_fares(place), *rides.request(world, "taxi")], driver.plate


def book_a_class(world, rng):
    live = next(one for one in library(world).live if one.places)
    return "keep", [*workouts.open_live_class(live), Tap(schedule.toggle_booking)], live.name.en


@pytest.mark.parametrize(
    "purchase", [buy_on_taobao, buy_a_train_ticket, book_a_flight, transfer_on_wechat, top_up_in_alipay]
)
def test_a_payment_tops_the_bills_of_wechat_and_alipay(phone, world, rng, purchase):
    app, moves, _ = purchase(world, rng)
    before = len(world.state.all(Payment))
    use(phone, app, *moves)
    (payment,) = world.state.all(Payment)[before:]
    for payer, opening in (("wechat", chats.open_bills()), ("alipay", [payments.OPEN_BILLS])):
        bills = use(phone, payer, *opening)
        assert payment.payee in bills
        assert re.search(r"-\d[\d,]*\.\d\d", bills)[0].replace(",", "") == f"-{payment.cents / 100:.2f}"


def test_paying_in_alipay_lowers_the_balance_in_wechat(phone, friend):
    def balance():
        return re.search(r"¥[\d.]+", use(phone, "wechat", Tap(wechat_tabs.main_tabs.open("me")), Tap(wallet.services)))[
            0
        ]

    before = round(float(balance()[1:]) * 100)
    use(phone, "alipay", *payments.send_transfer(friend, 4321, method="balance"))
    assert balance() == money(before - 4321)


@pytest.mark.parametrize("booking", [buy_a_train_ticket, book_a_flight, top_up_in_alipay, call_a_car, book_a_class])
def test_a_booking_sends_a_text_whose_notification_opens_it(phone, world, rng, booking):
    app, moves, detail = booking(world, rng)
    use(phone, app, *moves)
    sender = load_app(app).name
    play(phone, Act(Action("wait")), PULL_DOWN_THE_SHADE)
    assert detail in shown(phone)
    phone.perform(Action("tap", *next(e for e in phone.elements() if detail in e.text).center))
    assert app_on_screen(phone) == "messages" and detail in shown(phone)
    assert detail in use(phone, "messages", *sms.open_service_thread(world, sender))


def test_a_login_code_arrives_by_text_and_only_it_is_accepted(phone, world):
    way_in = [Tap(keep_tabs.main_tabs.open("me")), Tap(keep_account.settings), Tap(keep_account.change_number)]
    use(phone, "keep", *way_in, Tap(keep_account.request_code))
    code = re.search(r"code is (\d{6})", use(phone, "messages", *sms.open_service_thread(world, "Keep")))[1]
    play(phone, Open(load_app("keep"), resume=True), Type("phone", "13900004444"))
    play(phone, Type("code", str(int(code) ^ 1)), Tap(keep_account.save_number))
    assert "That code is not right" in shown(phone)
    play(phone, Type("code", code), Tap(keep_account.save_number))
    assert phone.desk.top.screen is keep_account.settings and "13900004444" in shown(phone)


def test_what_is_copied_in_one_app_is_pasted_in_another(phone, world, friend):
    use(phone, "contacts", *cards.open_contact(friend))
    phone.perform(Action("tap", *next(e for e in phone.elements() if friend.email in e.text).center))
    use(phone, "wechat", *chats.open_chat(world, friend.id), Type(DRAFT, "Mail "), Tap("Paste"), Press("enter"))
    assert f"Mail {friend.email}" in texts(phone)


def test_a_video_shared_to_wechat_is_a_card_that_leads_back(phone, world, rng, friend):
    video = videos.pick_video(world, rng)
    use(phone, "bilibili", *videos.open_video(video), Tap("Share"), *chats.share_to(world, friend.id))
    assert video.title.en in use(phone, "wechat", *chats.open_chat(world, friend.id))
    play(phone, Tap(DeepLink("bilibili", "video", video.id)))
    assert app_on_screen(phone) == "bilibili" and video.title.en in shown(phone)


def test_the_share_sheet_reaches_messages_and_notes(phone, world, rng, friend):
    place = maps.new_places(world, rng)[0]
    sharing = [*maps.open_place(place), Tap("Share")]
    use(phone, "amap", *sharing, Tap(Do(share_with, "messages")), *sms.share_by_sms(friend))
    assert place.name.en in use(phone, "messages", *sms.open_thread(friend.phone))
    use(phone, "amap", *sharing, Tap(Do(share_with, "notes")), *memos.save_shared("Go here"))
    assert place.name.en in use(phone, "notes", *memos.find_note("Go here"), Tap(note_writing.note))


def test_deep_links_lead_from_a_contact_to_the_map_to_a_ride_and_back(phone, world, friend):
    home = place_named(world, friend.place)
    assert home.address.en in use(
        phone, "contacts", *cards.open_contact(friend), Tap(DeepLink("amap", "place", home.id))
    )
    play(phone, Tap(DeepLink("didi", "ride_to", home.id)))
    assert app_on_screen(phone) == "didi" and friend.place in shown(phone)
    play(phone, Press("back"), Press("back"))
    assert app_on_screen(phone) == "contacts" and friend.phone in shown(phone)


def test_an_events_place_opens_on_the_map(phone, world, rng):
    place = maps.new_places(world, rng)[0]
    event = events.plant_event(world, "Picnic", events.days_ahead(world, 2), 600, place=place.name)
    assert place.address.en in use(
        phone, "calendar", *events.open_event(event), Tap(DeepLink("amap", "place", place.id))
    )


def test_a_timer_rings_over_another_app_when_its_time_is_up(phone):
    use(phone, "clock", *alarms.set_timer(120, "Eggs"))
    assert "Eggs" not in use(phone, "taobao", PULL_DOWN_THE_SHADE)
    play(phone, Press("back"), *[Act(Action("wait", ms=60_000))] * 3, PULL_DOWN_THE_SHADE)
    assert "Eggs" in shown(phone)
