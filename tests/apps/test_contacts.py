import pytest

from phoneworld.apps.contacts import contacts
from phoneworld.tasks.contacts.shared import add_contact, choose_birthday
from phoneworld.world import sort_key
from phoneworld.world.people import Contact
from support.system_apps import opened, play, texts


def test_chinese_names_sort_by_spelling_and_other_marks_come_last():
    names = ["周可欣", "123", "程安然", "bob", "陈子墨"]
    assert sorted(names, key=sort_key) == ["bob", "陈子墨", "程安然", "周可欣", "123"]


@pytest.mark.parametrize(
    ("number", "email", "warning"),
    [("12", "a@example.com", "Enter a valid phone number"), ("120", "nobody", "Enter a valid email address")],
)
def test_a_bad_form_saves_nothing(number, email, warning):
    phone = opened(contacts)
    play(phone, *add_contact("Ada", number, email=email))
    assert warning in texts(phone)
    assert phone.world.state.find(Contact, name="Ada") is None


def test_a_birthday_can_be_a_leap_day():
    phone = opened(contacts)
    play(phone, *add_contact("Ada", "138 0000 1111", *choose_birthday(2, 29)))
    assert phone.world.state.find(Contact, name="Ada", phone="13800001111").birthday == (2, 29)
    assert "Feb 29" in texts(phone)
