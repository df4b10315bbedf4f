"""Changing settings, joining networks, pairing devices and limiting apps."""

from itertools import groupby
from random import Random

from phoneworld.apps.settings.app import ChangedPermission, Peer, Setting, Value, setting, settings
from phoneworld.apps.settings.connections import (
    confirm_pair,
    confirm_unpair,
    forget,
    nearby,
    network,
    networks_in_order,
    pair,
    wifi,
)
from phoneworld.apps.settings.content import (
    ASK,
    CHOICES,
    GRANTS,
    LEVEL_STEP,
    LEVELS,
    NETWORKS,
    PERMISSION_NAMES,
    SWITCHES,
)
from phoneworld.apps.settings.pages import about, rename, save_name, serial_number
from phoneworld.language import Say, join, say
from phoneworld.phone import Back, Go, Permission, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.settings.shared import (
    change_setting,
    join_network,
    network_joined,
    new_network,
    open_page_of,
    plant_setting,
    set_permission,
    set_value,
    setting_is,
    show_password,
)
from phoneworld.verifiers import AllOf, Code, Infeasible, Inserted, Password, Updated

ON, OFF = Say("打开", "on"), Say("关闭", "off")
PLAIN_SWITCHES = [key for key in SWITCHES if key not in ("wifi", "bluetooth")]
PHONE_NAMES = (
    Say("小蓝", "Bluebird"),
    Say("口袋电台", "Pocket Radio"),
    Say("备用机", "Spare Phone"),
    Say("工作手机", "Work Phone"),
)


def _setting(world: World, rng: Random, key: str) -> do.Target[Setting]:
    """A switch, a level or a choice, with the route to its page."""
    return do.Target(world, rng, setting(world.state, key), [open_page_of(key)])


def _other_level(world: World, rng: Random, key: str) -> int:
    return rng.choice([level for level in range(10, 101, LEVEL_STEP) if level != setting(world.state, key).value])


def _other_choice(world: World, rng: Random, key: str) -> int | str:
    return rng.choice([value for value in CHOICES[key][1] if value != setting(world.state, key).value])


def _idle_network(world: World, rng: Random) -> Peer:
    current = setting(world.state, "wifi_network").value
    return rng.choice([peer for peer in world.state.all(Peer, kind="wifi", saved=True) if peer.name != current])


@template(settings, level=1)
def flip_switch(world: World, rng: Random) -> Task:
    """Turn a switch on or off."""
    key = rng.choice(PLAIN_SWITCHES)
    on = not setting(world.state, key).value
    return do.edit(
        _setting(world, rng, key).then(verb=ON if on else OFF, name=SWITCHES[key]),
        {"value": on},
        ("在设置里{verb}“{name}”", "In Settings, turn {verb} “{name}”"),
        ("把手机的“{name}”{verb}", "Switch the phone's “{name}” {verb}"),
        ("手机设置里有个“{name}”，我想{verb}它", "I want “{name}” {verb}. It's in the phone's Settings"),
        by=set_value(key, on),
    )


@template(settings, level=1)
def set_level(world: World, rng: Random) -> Task:
    """Set the brightness or a volume."""
    key = rng.choice(list(LEVELS))
    level = _other_level(world, rng, key)
    return do.edit(
        _setting(world, rng, key).then(name=LEVELS[key], n=level),
        {"value": level},
        ("在设置里把{name}调到{n}%", "In Settings, set “{name}” to {n}%"),
        ("手机的{name}改成{n}%", "Change the phone's “{name}” to {n}%"),
        ("{name}不太合适，去设置里调成{n}%", "“{name}” isn't right on this phone. Put it at {n}%"),
        by=set_value(key, level),
    )


@template(settings, level=1, split="test")
def pick_option(world: World, rng: Random) -> Task:
    """Choose the screen timeout or the ringtone."""
    key = rng.choice(list(CHOICES))
    (name, options), value = CHOICES[key], _other_choice(world, rng, key)
    return do.edit(
        _setting(world, rng, key).then(name=name, value=options[value]),
        {"value": value},
        ("把{name}设为“{value}”", "Set “{name}” to {value}"),
        ("在设置里将{name}改成“{value}”", "In Settings, change “{name}” to {value}"),
        ("{name}我想用“{value}”，去设置里换一下", "I'd prefer {value} for “{name}”. Switch it in Settings"),
        by=set_value(key, value),
    )


@template(settings, level=4, split="test")
def prepare_for_night(world: World, rng: Random) -> Task:
    """Change five settings on three pages."""
    for key in ("night_light", "do_not_disturb", "battery_saver"):
        plant_setting(world, key, False)
    volume, timeout = _other_level(world, rng, "alarm_volume"), _other_choice(world, rng, "screen_timeout")
    wanted: dict[str, Value] = {
        "night_light": True,
        "screen_timeout": timeout,
        "do_not_disturb": True,
        "alarm_volume": volume,
        "battery_saver": True,
    }
    moves: list[Move] = []
    for page, keys in groupby(wanted, open_page_of):
        moves += [page, *(move for key in keys for move in set_value(key, wanted[key])), Tap(Back(), free=True)]
    return Task(
        instruction=wording(
            rng,
            (
                "准备睡觉了：打开护眼模式、勿扰模式和省电模式，自动息屏设为{timeout}，闹钟音量调到{n}%",
                "Bedtime: turn on night light, do not disturb and battery saver, "
                "set the screen timeout to {timeout} and the alarm volume to {n}%",
            ),
            (
                "在设置里把闹钟音量设为{n}%、自动息屏设为{timeout}，再开启勿扰、护眼和省电模式",
                "In Settings, make the alarm volume {n}% and the screen timeout {timeout}, "
                "then enable do not disturb, night light and battery saver",
            ),
            (
                "睡前把手机调一下：自动息屏{timeout}，闹钟音量{n}%，护眼、勿扰、省电三个模式都开上",
                "Get my phone ready for the night. I want the screen timeout at {timeout}, the alarm volume at {n}%, "
                "and night light, do not disturb and battery saver all on",
            ),
            timeout=CHOICES["screen_timeout"][1][timeout],
            n=volume,
        ),
        verifier=AllOf(*(setting_is(world, key, value) for key, value in wanted.items())),
        solution=moves[:-1],
    )


@twin_templates(settings, infeasible="join_absent_wifi", level=2)
def join_wifi(world: World, rng: Random, feasible: bool) -> Task:
    """Join a network with its password, or say that it is out of range."""
    peer = new_network(world, rng)
    absent = [name + band for name in NETWORKS for band in ("", "-5G") if not world.state.find(Peer, name=name + band)]
    name = peer.name if feasible else rng.choice(absent)
    instruction = wording(
        rng,
        ("连接 WLAN“{name}”，密码是{password}", "Join the Wi-Fi network “{name}” with the password {password}"),
        ("用密码{password}连上无线网“{name}”", "Use the password {password} to get on the “{name}” Wi-Fi"),
        (
            "这儿的Wi-Fi叫“{name}”，密码{password}，连一下",
            "The Wi-Fi here is “{name}” and the password is {password}, so get me connected",
        ),
        name=name,
        password=peer.password,
    )
    if not feasible:
        names = [network.name for network in networks_in_order(world.state)]
        # Not one whose name is part of another's, which may show higher up or on the first screen.
        last = [own for own in names if sum(own in other for other in names) == 1][-1]
        return Task(instruction=instruction, verifier=Infeasible(last), solution=[Tap(wifi), See(last)])
    return Task(instruction=instruction, verifier=network_joined(world, peer), solution=join_network(peer))


@template(settings, level=2)
def join_wifi_asking(world: World, rng: Random) -> Task:
    """Join a network whose password only the user knows."""
    peer = new_network(world, rng)
    task = Task(
        instruction=wording(
            rng,
            ("连接 WLAN“{name}”", "Join the Wi-Fi network “{name}”"),
            ("帮我把手机连到无线网“{name}”", "Get my phone on the “{name}” Wi-Fi"),
            ("这儿有个Wi-Fi叫“{name}”，连一下", "There's a Wi-Fi here called “{name}”. Connect to it"),
            name=peer.name,
        ),
        verifier=network_joined(world, peer),
        solution=join_network(peer),
    )
    return after_asking(
        task, Say("密码是多少？", "What is the password?"), say("密码是 {it}", "The password is {it}", it=peer.password)
    )


@template(settings, level=2, split="test")
def read_wifi_password(world: World, rng: Random) -> Task:
    """Reveal a saved password."""
    peer = _idle_network(world, rng)
    return do.look_up(
        do.Target(world, rng, peer, show_password(peer), name=peer.name),
        Password(peer.password, [other.password for other in world.state.all(Peer) if other.password]),
        ("手机里保存的 WLAN“{name}”密码是什么？", "What is the saved password of the Wi-Fi network “{name}”?"),
        ("在设置里查一下无线网“{name}”的密码", "Look up the password for the “{name}” Wi-Fi in Settings"),
        (
            "朋友要连“{name}”，我手机里存的Wi-Fi密码是什么？",
            "A friend wants to get on the “{name}” Wi-Fi. What password has my phone saved for it?",
        ),
    )


@template(settings, level=2)
def forget_wifi(world: World, rng: Random) -> Task:
    """Forget a saved network."""
    peer = _idle_network(world, rng)
    return do.edit(
        do.Target(world, rng, peer, [Tap(wifi), Tap(Go(network, peer.id))], name=peer.name),
        {"saved": False},
        ("取消保存 WLAN“{name}”", "Forget the Wi-Fi network “{name}”"),
        (
            "以后不用无线网“{name}”了，从已保存的网络里移除",
            "I no longer use the “{name}” Wi-Fi. Remove it from my saved networks",
        ),
        (
            "手机还记着“{name}”这个Wi-Fi，让它忘掉",
            "My phone still remembers the “{name}” Wi-Fi. Make it forget that one",
        ),
        by=[Tap(forget)],
    )


@template(settings, level=3, split="test")
def replace_device(world: World, rng: Random) -> Task:
    """Turn Bluetooth on, forget one device and pair another."""
    plant_setting(world, "bluetooth", False)
    old, new = (rng.choice(world.state.all(Peer, kind="bluetooth", saved=saved)) for saved in (True, False))
    return Task(
        instruction=wording(
            rng,
            ("打开蓝牙，取消与{old}的配对，再和{new}配对", "Turn on Bluetooth, forget {old} and pair with {new}"),
            (
                "我把{old}换成了{new}：开启蓝牙，配对新的，并取消旧的配对",
                "I have replaced my {old} with a {new}. Switch Bluetooth on, pair the new one and forget the old",
            ),
            (
                "{old}不用了，以后用{new}。把蓝牙打开，旧的取消配对，新的配上",
                "I'm using a {new} now instead of the {old}. With Bluetooth on, unpair the old one and pair the new",
            ),
            old=old.name,
            new=new.name,
        ),
        verifier=AllOf(setting_is(world, "bluetooth", True), Updated(old, saved=False), Updated(new, saved=True)),
        solution=[
            *change_setting("bluetooth", True),
            Tap(Go(confirm_unpair, old.id)),
            Tap(forget),
            Tap(nearby),
            Tap(Go(confirm_pair, new.id)),
            Tap(pair),
        ],
    )


@template(settings, level=2)
def limit_permission(world: World, rng: Random) -> Task:
    """Take a permission from an app, or narrow it."""
    grants = [(app, name) for app in settings.needs for name in rng.sample(list(PERMISSION_NAMES), 2)]
    for app, name in grants:
        world.state.add(Permission(app=app, name=name, grant="always"))
    (app, name), grant = rng.choice(grants), rng.choice(("denied", "while_using", ASK))
    return Task(
        instruction=wording(
            rng,
            (
                "在设置里把“{app}”应用的{name}权限改为“{grant}”",
                "In Settings, change the {app} app's {name} permission to “{grant}”",
            ),
            ("应用“{app}”的{name}权限请设成“{grant}”", "Set the {name} permission of the app {app} to “{grant}”"),
            (
                "我想管一下“{app}”的{name}权限，去设置里选“{grant}”",
                "The {app} app's {name} permission should be “{grant}”. Fix that in Settings",
            ),
            app=world.app_names[app],
            name=PERMISSION_NAMES[name][1],
            grant=GRANTS[grant],
        ),
        verifier=Inserted(ChangedPermission, app=app, name=name, grant=grant),
        solution=set_permission(app, name, grant),
    )


@template(settings, level=1)
def read_serial(world: World, rng: Random) -> Task:
    """Read the serial number."""
    serial = serial_number(world)
    return do.look_up(
        do.Target(world, rng, serial, [Tap(about)]),
        Code(serial),
        ("这台手机的序列号是多少？", "What is this phone's serial number?"),
        ("报修要用序列号，帮我在设置里查一下", "I need the serial number for a repair. Find it in Settings"),
        (
            "客服问我手机序列号，设置里写的是多少？",
            "Support is asking for my phone's serial number. What does Settings say?",
        ),
    )


@template(settings, level=2, split="test")
def rename_phone(world: World, rng: Random) -> Task:
    """Change the device's name."""
    name = join(rng.choice(PHONE_NAMES), str(rng.randint(2, 99)), by=Say("", " "))
    return do.edit(
        do.Target(world, rng, setting(world.state, "device_name"), [Tap(about)], name=name),
        {"value": name},
        ("把手机的设备名称改成“{name}”", "Change the phone's device name to “{name}”"),
        ("在设置里将本机重命名为“{name}”", "In Settings, rename this phone “{name}”"),
        ("我想给手机起个名，设备名称就用“{name}”", "I'd like my phone to show up as “{name}”. Change its device name"),
        by=[Tap(rename), Type("name", name), Tap(save_name)],
    )
