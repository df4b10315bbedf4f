"""The app object, its two tables and its starting state."""

from typing import Literal

from phoneworld.apps.settings.content import (
    CHOICES,
    DEVICES,
    GRANTS,
    LEVEL_STEP,
    LEVELS,
    NETWORKS,
    OPEN_NETWORK,
    PASSWORD_WORDS,
    PERMISSION_NAMES,
    ROUTERS,
    SWITCHES,
)
from phoneworld.describing import Shown, app_in_words, describe, quoted
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Record, State, View, World, fills
from phoneworld.ui import Style

Value = bool | int | str

settings: App[None] = App(
    "settings",
    Say("设置", "Settings"),
    package="com.android.settings",
    icon="cog",
    color="#3d6aa8",
    needs=("contacts", "messages", "calendar", "clock", "notes"),
    colors={SURFACE: "#f3f3f3", TONAL: "#e5e5e5"},
    style=Style(
        weight="heavy",
        density=1.12,
        corners=0.8,
        icons="tile",
        buttons="rounded",
        search="plain",
        title_bar="large",
        headings="quiet",
        switches="large",
    ),
)


class Setting(Record, table="settings.values"):
    """Its key is one of `SWITCHES`, `LEVELS` or `CHOICES`, or else wifi_network or device_name."""

    key: str
    value: Value


class ChangedPermission(Record, table="settings.changed_permissions"):
    """A permission changed here, and not put back. Unlike an answer to an app's prompt, it can be a side effect."""

    app: str
    name: str
    was: str
    grant: str


class Peer(Record, table="settings.peers"):
    """A Wi-Fi network or a Bluetooth device that is in range."""

    kind: Literal["wifi", "bluetooth"]
    name: str
    saved: bool = False
    """A network that is remembered, or a device that is paired."""
    password: str = ""
    signal: int = 4


def setting(state: State, key: str) -> Setting:
    return state.all(Setting, key=key)[0]


def value_of(view: View, key: str) -> Value:
    return setting(view.state, key).value


def put(ctx: Context, key: str, value: Value) -> None:
    ctx.state.update(setting(ctx.state, key), value=value)


@settings.setup
@fills("settings")
def seed_settings(world: World) -> None:
    """Permissions are left alone, so that each app still asks for its own."""
    rng = world.random("settings")
    names = [name + band for name in rng.sample(NETWORKS, 4) for band in ("", "-5G")]
    saved = rng.sample(names, 3)
    for name in names:
        password = f"{rng.choice(PASSWORD_WORDS)}{rng.randrange(1000, 10_000)}"
        world.state.add(Peer(kind="wifi", name=name, saved=name in saved, password=password, signal=rng.randint(1, 4)))
    world.state.add(Peer(kind="wifi", name=OPEN_NETWORK, signal=2))
    for place, name in enumerate(rng.sample(list(DEVICES), 7)):
        world.state.add(Peer(kind="bluetooth", name=name, saved=place < 3))
    values: dict[str, Value] = {
        **{key: rng.random() < 0.5 for key in SWITCHES},
        **{key: rng.randrange(20, 100, LEVEL_STEP) for key in LEVELS},
        **{key: rng.choice(list(options)) for key, (_, options) in CHOICES.items()},
        "wifi": True,
        "airplane_mode": False,
        "wifi_network": saved[0],
        "device_name": world.tr(say("{name}的手机", "{name}'s phone", name=world.owner.name)),
    }
    for id, (key, value) in enumerate(values.items()):
        world.state.add(Setting(id=id, key=key, value=value))


@settings.backlog
@fills("settings")
def add_neighbours(world: World) -> None:
    """Other people's networks, which show among those that are available."""
    rng = world.random("settings backlog")
    for maker in rng.sample(ROUTERS, 8):
        name, password = (
            f"{maker}_{rng.randrange(16**4):04X}",
            f"{rng.choice(PASSWORD_WORDS)}{rng.randrange(1000, 10_000)}",
        )
        world.state.add(Peer(kind="wifi", name=name, password=password, signal=rng.randint(2, 4)))


def _value_in_words(world: World, value: Value, key: str) -> Words:
    if key in SWITCHES:
        return "on" if value else "off"
    if key in CHOICES:
        return CHOICES[key][1][value]
    return f"{value}%" if key in LEVELS else quoted(str(value))


_NAMES: dict[str, Words] = {
    **SWITCHES,
    **LEVELS,
    **{key: name for key, (name, _) in CHOICES.items()},
    "wifi_network": "Wi-Fi network",
    "device_name": "Device name",
}
describe(Setting, "setting", key=Shown("", _NAMES), value=Shown("", _value_in_words, ("key",)))
describe(
    ChangedPermission,
    "change of permission",
    app=Shown("for the app", app_in_words),
    name=Shown("", lambda _, name: PERMISSION_NAMES[name][1]),
    was=Shown("from", GRANTS),
    grant=Shown("to", GRANTS),
)
describe(Peer, "network or device", by="name", saved="saved or paired")
