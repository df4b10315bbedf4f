from phoneworld.apps.messages import messages
from phoneworld.apps.messages.app import Blocked, Pinned
from phoneworld.apps.messages.inbox import receive_share
from phoneworld.apps.messages.threads import delete_message, message_menu
from phoneworld.phone import Event, Go
from phoneworld.tasks import Tap
from phoneworld.tasks.messages.shared import open_thread, plant_sms, send_sms, share_by_sms
from phoneworld.world.people import Contact
from phoneworld.world.texts import Sms
from support.system_apps import opened, play, texts


def test_a_pinned_thread_stays_above_a_newer_one():
    phone = opened(messages)
    plant_sms(phone.world, "555", "old", minutes_ago=50_000)
    plant_sms(phone.world, "777", "new", minutes_ago=1)
    phone.world.state.add(Pinned(phone="555"))
    assert texts(phone).index("555") < texts(phone).index("777")


def test_opening_a_thread_reads_only_that_thread():
    phone = opened(messages)
    seen, unseen = (plant_sms(phone.world, number, "hello") for number in ("555", "777"))
    play(phone, *open_thread("555"))
    assert [phone.world.state.row(Sms, sms.id).read for sms in (seen, unseen)] == [True, False]


def test_deleting_a_sent_text_leaves_its_record():
    phone = opened(messages)
    play(phone, *send_sms("555", "oops"), Tap(message_menu, long=True), Tap(delete_message))
    assert phone.world.state.all(Sms, phone="555") == []
    assert [(event.kind, event.subject) for event in phone.world.state.all(Event)] == [("sms", "555")]


def test_nothing_is_shared_with_a_blocked_number():
    phone = opened(messages)
    person = phone.world.state.all(Contact)[0]
    phone.world.state.add(Blocked(phone=person.phone))
    phone.context.run(Go(receive_share, "A link", "messages", "home", ()))
    play(phone, *share_by_sms(person))
    assert phone.desk.toast == "Not sent: you have blocked this number"
    assert phone.world.state.all(Sms, text="A link") == []
