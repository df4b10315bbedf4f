"""The first screen and search, which lead to each topic's page."""

from typing import NamedTuple

from phoneworld.apps.settings.app import settings, value_of
from phoneworld.apps.settings.connections import (
    ADD_DEVICE,
    BLUETOOTH,
    NETWORK,
    WIFI,
    bluetooth,
    connected_to,
    mobile_network,
    wifi,
)
from phoneworld.apps.settings.content import CHOICES, LEVELS, PERMISSION_NAMES, SWITCHES
from phoneworld.apps.settings.more import MoreTopics, found_switches
from phoneworld.apps.settings.pages import (
    ABOUT,
    BATTERY,
    CHARGE,
    DEVICE_NAME,
    DISPLAY,
    SERIAL,
    SOUND,
    about,
    battery,
    display,
    sound,
)
from phoneworld.apps.settings.permissions import APPS, app_list, installed
from phoneworld.kit import QUERY
from phoneworld.kit.material import Disc, ListRow, LiveSearch, MaterialPage, Panel, SearchHeader
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Go, Screen, View
from phoneworld.ui import List, Row, Text, Widget


class Topic(NamedTuple):
    name: Say
    icon: str
    color: str
    keys: tuple[str, ...] = ()
    """The settings on its page."""
    also: tuple[Say, ...] = ()
    """What else a search finds there."""


TOPICS: dict[Screen[[]], Topic] = {
    wifi: Topic(WIFI, "wifi", "#1a73e8", ("wifi",)),
    mobile_network: Topic(NETWORK, "signal_cellular_3", "#12a4af", ("mobile_data", "data_roaming", "airplane_mode")),
    bluetooth: Topic(BLUETOOTH, "bluetooth", "#3f51b5", ("bluetooth",), (ADD_DEVICE,)),
    display: Topic(
        DISPLAY,
        "brightness_6",
        "#f29900",
        ("brightness", "auto_brightness", "screen_timeout", "night_light", "auto_rotate"),
    ),
    sound: Topic(
        SOUND,
        "volume_high",
        "#d0458f",
        (
            "media_volume",
            "ring_volume",
            "alarm_volume",
            "do_not_disturb",
            "ringtone",
            "vibrate_for_calls",
            "touch_sounds",
        ),
    ),
    battery: Topic(BATTERY, "battery_80", "#1e8e3e", ("battery_saver", "adaptive_charging")),
    app_list: Topic(APPS, "apps", "#8152d6", (), tuple(name for _, name in PERMISSION_NAMES.values())),
    about: Topic(ABOUT, "information_outline", "#5f6b7a", (), (DEVICE_NAME, SERIAL)),
}


@settings.screen
def home(view: View) -> Widget:
    def state(key: str) -> Words:
        return Say("已开启", "On") if value_of(view, key) else Say("已关闭", "Off")

    def row(screen: Screen[[]], note: Words) -> Widget:
        topic = TOPICS[screen]
        return ListRow(Disc(topic.icon, topic.color), topic.name, note, Go(screen))

    panels = (
        Panel(
            row(wifi, connected_to(view) or state("wifi")),
            row(mobile_network, Say("流量、漫游、飞行模式", "Data, roaming, aeroplane mode")),
            row(bluetooth, state("bluetooth")),
        ),
        MoreTopics("sharing", "wallpaper", "launcher", "lock", "status", "wellbeing", "gestures"),
        Panel(
            row(display, Say("亮度、息屏、护眼", "Brightness, timeout, night light")),
            row(sound, Say("音量、铃声、勿扰", "Volume, ringtone, do not disturb")),
            row(battery, f"{CHARGE}%"),
        ),
        MoreTopics("safety", "access", "system"),
        Panel(
            row(app_list, say("{n}个应用", "{n} apps", n=len(installed(view)))),
            row(about, str(value_of(view, "device_name"))),
        ),
    )
    title = Row(Text(settings.name, 30), pad=(22, 10, 22, 10))
    return MaterialPage(
        SearchHeader(Say("搜索设置", "Search settings"), Go(search)),
        List(title, *view.world.shuffled(panels, "settings")),
    )


def _name(key: str) -> Say:
    return SWITCHES.get(key) or LEVELS.get(key) or CHOICES[key][0]


@settings.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        return [
            ListRow(topic.icon, name, "" if name is topic.name else topic.name, Go(screen))
            for screen, topic in TOPICS.items()
            for name in (topic.name, *((*map(_name, topic.keys), *topic.also) if query else ()))
            if matches(query, name)
        ] + found_switches(query)

    return LiveSearch(view, Say("搜索设置", "Search settings"), results)
