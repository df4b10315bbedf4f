import pytest

from phoneworld.apps.contacts import cards, contacts
from phoneworld.apps.dialer import calling, dialer, options, recents
from phoneworld.apps.dialer.history import ongoing, recent_calls
from phoneworld.apps.dialer.lines import BANK
from phoneworld.apps.dialer.records import Forward, Request
from phoneworld.apps.messages import messages
from phoneworld.apps.messages.app import blocked
from phoneworld.apps.messages.threads import thread_menu
from phoneworld.catalog import app_name
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Do, Event, Set
from phoneworld.tasks import Open, Press, Tap
from phoneworld.tasks.contacts.shared import open_contact
from phoneworld.tasks.dialer import shared as do
from phoneworld.tasks.messages.shared import open_thread, plant_sms
from phoneworld.world import Contact, Sms
from support.system_apps import play, texts


@pytest.fixture
def phone():
    phone = SimulatedEnv(["dialer"], locale="en", screen=(180, 400)).device
    phone.reset(3)
    play(phone, Open(dialer))
    return phone


def test_phone_still_names_the_whole_phone_in_commands():
    assert (app_name("phone"), app_name("dialer")) == (None, "Dialer")


def test_keys_spell_names_and_initials_in_both_locales():
    for name in ("Lin Anran", "林安然"):
        assert [calling.spells(keys, name) for keys in ("546", "267", "52", "46")] == [True, True, True, False]
    assert calling.spells("93626", "陈文博")


def test_a_call_from_contacts_tops_recents_and_deleting_it_keeps_the_event(phone):
    state = phone.world.state
    person, before = state.all(Contact)[0], recent_calls(phone.world)
    play(phone, Open(contacts), *open_contact(person), Tap(cards.call), Open(dialer))
    assert (recent_calls(phone.world)[0].phone, recent_calls(phone.world)[0].kind) == (person.phone, "out")
    play(phone, *do.open_caller(person.phone), Tap(Do(recents.delete_call, True)))
    assert recent_calls(phone.world) == before and len(state.all(Event, kind="call")) == 1


def test_a_number_is_blocked_in_both_apps_whichever_blocked_it(phone):
    for number in ("555", "777"):
        plant_sms(phone.world, number, "hello")
    do.plant_missed_call(phone.world, "777")
    play(phone, *do.block_number("555"), Open(messages), *open_thread("555"))
    assert "You have blocked this number" in texts(phone)
    play(phone, Open(messages), *open_thread("777"), Tap(thread_menu), Tap(blocked.toggle))
    play(phone, Open(dialer), *do.open_caller("777"), Tap(recents.quick_reply), Tap(recents.send_reply))
    assert "Unblock" in texts(phone) and phone.world.state.all(Sms, phone="777", mine=True) == []


def test_a_menu_refuses_a_short_number_and_files_only_what_is_confirmed(phone):
    play(phone, *do.ring_line(phone.world, BANK, "lost?", "12"))
    assert phone.desk.toast == "Wrong number of digits. Enter it again"
    play(phone, Tap(Do(calling.tone, "*")), *do.work_menu(phone.world, BANK, "lost?", "1234"))
    assert phone.world.state.all(Request) == []
    play(phone, Tap(Do(calling.tone, "1")), Tap(Do(calling.tone, "1")))
    assert [(row.kind, row.entered) for row in phone.world.state.all(Request)] == [("lost", ("1234",))]


def test_a_call_goes_on_behind_recents_until_it_is_hung_up(phone):
    play(phone, *do.call_number("555"), Tap(Set("keys", True)), Press("back"), Tap("Return to call: 555"), do.HANG_UP)
    assert ongoing(phone.world) is None and recent_calls(phone.world)[0].seconds > 0


def test_bad_numbers_are_neither_called_nor_forwarded_to(phone):
    play(phone, *do.call_number("1#"), do.BACK, do.TO_SETTINGS, Tap(options.forwarding))
    play(phone, *do.forward(0, phone.world.owner.phone))
    assert phone.world.state.all(Event, kind="call") == [] and phone.world.state.row(Forward, 0).phone == ""
