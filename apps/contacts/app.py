"""The app object, which every screen and task registers with."""

from phoneworld.apps.common.people import seed_contacts
from phoneworld.language import Say
from phoneworld.phone import App

contacts: App[None] = App(
    "contacts",
    Say("通讯录", "Contacts"),
    package="com.android.contacts",
    icon="account",
    color="#1a73e8",
    needs=("messages",),
)
contacts.setup(seed_contacts)
