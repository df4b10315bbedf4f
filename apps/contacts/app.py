"""The app object, which every screen and task registers with."""

from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.world import seed_contacts

contacts: App[None] = App(
    "contacts",
    Say("通讯录", "Contacts"),
    package="com.android.contacts",
    icon="account",
    color="#1a73e8",
    needs=("messages",),
)
contacts.setup(seed_contacts)
