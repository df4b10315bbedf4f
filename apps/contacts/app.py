"""The app object, which every screen and task registers with, and its tabs."""

from phoneworld.features import MainTabs, Tab
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style
from phoneworld.world import add_acquaintances, seed_contacts

contacts: App[None] = App(
    "contacts",
    Say("通讯录", "Contacts"),
    package="com.android.contacts",
    icon="account",
    color="#1a73e8",
    needs=("messages",),
    colors={SURFACE: "#fbfcff", TONAL: "#e8eef9"},
    style=Style(density=1.08, corners=0.9, cards="outlined", icons="wash", chips="pill", tab_bar="pill"),
)
contacts.setup(seed_contacts)
contacts.backlog(add_acquaintances)

tabs = MainTabs(
    contacts,
    Tab("account", Say("联系人", "Contacts"), "home"),
    Tab("star", Say("收藏", "Favourites"), "favourites"),
    Tab("label", Say("分组", "Groups"), "groups"),
    unwind=False,
)
