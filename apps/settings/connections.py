"""Wi-Fi, the mobile network and Bluetooth."""

from phoneworld.apps.settings.app import Peer, put, settings, value_of
from phoneworld.apps.settings.content import DEVICES
from phoneworld.apps.settings.controls import MainToggle, Toggle
from phoneworld.formats import tenths
from phoneworld.kit import CHEVRON, Button, Empty, Input, Note
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREY, SLATE
from phoneworld.kit.material import (
    AppBar,
    BoxedField,
    Confirm,
    Disc,
    ListRow,
    MaterialDialog,
    MaterialPage,
    Meter,
    Panel,
    Section,
)
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, Screen, Set, State, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget
from phoneworld.world import reference

WIFI, NETWORK, BLUETOOTH = Say("WLAN", "Wi-Fi"), Say("移动网络", "Mobile network"), Say("蓝牙", "Bluetooth")
CONNECT, CONNECTED, PASSWORD = Say("连接", "Connect"), Say("已连接", "Connected"), Say("密码", "Password")
ADD_DEVICE = Say("与新设备配对", "Pair new device")
_PASSWORD = Input("password", PASSWORD, Say("输入密码", "Enter the password"))
_STRENGTHS = (Say("弱", "Poor"), Say("一般", "Fair"), Say("良好", "Good"), Say("极佳", "Excellent"))


def connected_to(view: View) -> str:
    return str(value_of(view, "wifi_network")) if value_of(view, "wifi") else ""


def _network_row(peer: Peer, current: str) -> Widget:
    signal = Icon(f"wifi_strength_{peer.signal}", 22, ACCENT if peer.name == current else SLATE)
    if peer.saved:
        return ListRow(
            signal,
            peer.name,
            CONNECTED if peer.name == current else Say("已保存", "Saved"),
            Go(network, peer.id),
            Icon("cog_outline", 20, SLATE),
        )
    opens = Go(enter_password, peer.id) if peer.password else Do(connect, peer.id)
    return ListRow(signal, peer.name, "", opens, Icon("lock_outline", 18, GREY) if peer.password else None)


def networks_in_order(state: State) -> list[Peer]:
    return sorted(state.all(Peer, kind="wifi"), key=lambda peer: (not peer.saved, -peer.signal))


@settings.screen
def wifi(view: View) -> Widget:
    peers, current = networks_in_order(view.state), connected_to(view)
    saved, others = (
        [_network_row(peer, current) for peer in peers if peer.saved is wanted] for wanted in (True, False)
    )
    lists = (
        Section(Say("已保存的网络", "Saved networks")),
        Panel(*saved),
        Section(Say("可用网络", "Available networks")),
        Panel(*others),
    )
    off = Empty(Say("开启 WLAN 后可查看可用网络", "Turn on Wi-Fi to see networks"), "📶")
    return MaterialPage(AppBar(WIFI), List(MainToggle(view, "wifi"), *(lists if value_of(view, "wifi") else [off])))


@settings.screen_with(layer=True, focus="password")
def enter_password(view: View, peer_id: int) -> Widget:
    join_it = Do(try_password, peer_id)
    return MaterialDialog(
        view.state.row(Peer, peer_id).name,
        BoxedField(view, _PASSWORD, on_submit=join_it),
        confirm=CONNECT,
        on_confirm=join_it,
    )


def try_password(ctx: Context, peer_id: int) -> None:
    if _PASSWORD.value(ctx) == ctx.state.row(Peer, peer_id).password:
        ctx.back()
        connect(ctx, peer_id)
    else:
        ctx.toast(Say("密码错误", "Wrong password"))


def connect(ctx: Context, peer_id: int) -> None:
    put(ctx, "wifi_network", ctx.state.update(ctx.state.row(Peer, peer_id), saved=True).name)
    ctx.toast(CONNECTED)


def forget(ctx: Context, peer_id: int) -> None:
    peer = ctx.state.update(ctx.state.row(Peer, peer_id), saved=False)
    if peer.name == value_of(ctx, "wifi_network"):
        put(ctx, "wifi_network", "")
    ctx.back()


@settings.screen
def network(view: View, peer_id: int) -> Widget:
    peer, shown = view.state.row(Peer, peer_id), view.get("shown", False)
    on = peer.name == connected_to(view)
    heading = Column(
        Disc("wifi", settings.color, 64),
        Text(peer.name, 22),
        Note(CONNECTED if on else Say("未连接", "Not connected")),
        gap=6,
        pad=12,
        align="center",
    )
    link = (
        Button(Say("断开连接", "Disconnect"), Do(put, "wifi_network", ""), flex=1)
        if on
        else Button(CONNECT, Do(connect, peer_id), flex=1)
    )
    buttons = Row(Button(Say("取消保存", "Forget"), Do(forget, peer_id), "outline", flex=1), link, gap=10, pad=(16, 8))
    eye = Icon("eye_off_outline" if shown else "eye_outline", 22, ACCENT_INK)
    facts = Panel(
        ListRow("wifi", Say("信号强度", "Signal strength"), _STRENGTHS[peer.signal - 1]),
        ListRow("access_point", Say("频段", "Frequency"), "5 GHz" if peer.name.endswith("5G") else "2.4 GHz"),
        ListRow("lock_outline", Say("安全性", "Security"), "WPA2/WPA3" if peer.password else Say("无", "None")),
        ListRow("key_outline", PASSWORD, peer.password if shown else "********", Set("shown", not shown), eye)
        if peer.password
        else None,
    )
    return MaterialPage(AppBar(Say("网络详情", "Network details")), List(heading, buttons, facts))


@settings.screen
def mobile_network(view: View) -> Widget:
    used = view.world.random("mobile data").randint(20, 280)
    usage = Panel(
        Column(
            Note(Say("本月已用流量", "Data used this month")),
            Text(f"{tenths(used)} GB", 32),
            Meter(used / 300),
            Note(Say("套餐共 30 GB", "Of a 30 GB plan")),
            gap=6,
            pad=16,
        )
    )
    switches = Panel(
        Toggle(view, "mobile_data", Say("通过移动网络上网", "Reach the internet over the mobile network")),
        Toggle(view, "data_roaming", Say("漫游时连接到数据服务", "Use data services when abroad")),
        Toggle(view, "airplane_mode"),
    )
    return MaterialPage(AppBar(NETWORK), List(usage, switches))


def _devices(view: View, saved: bool, opens: Screen[[int]]) -> Widget:
    return Panel(
        *(
            ListRow(DEVICES[peer.name], peer.name, "", Go(opens, peer.id), CHEVRON)
            for peer in view.state.all(Peer, kind="bluetooth", saved=saved)
        )
    )


@settings.screen
def bluetooth(view: View) -> Widget:
    visible = say("对附近的设备显示为“{name}”", "Visible nearby as “{name}”", name=value_of(view, "device_name"))
    lists = (
        Panel(ListRow("plus", ADD_DEVICE, visible, Go(nearby))),
        Section(Say("已配对的设备", "Paired devices")),
        _devices(view, True, confirm_unpair),
    )
    off = Empty(Say("开启蓝牙后可连接附近的设备", "Turn on Bluetooth to reach devices nearby"), "🎧")
    return MaterialPage(
        AppBar(BLUETOOTH), List(MainToggle(view, "bluetooth"), *(lists if value_of(view, "bluetooth") else [off]))
    )


@settings.screen
def nearby(view: View) -> Widget:
    return MaterialPage(
        AppBar(ADD_DEVICE), List(Section(Say("可用设备", "Available devices")), _devices(view, False, confirm_pair))
    )


@settings.layer
def confirm_pair(view: View, peer_id: int) -> Widget:
    title = say("与{name}配对？", "Pair with {name}?", name=view.state.row(Peer, peer_id).name)
    code = say("蓝牙配对码：{code}", "Pairing code: {code}", code=reference(view.world, "pairing", peer_id, 6))
    return Confirm(title, code, Say("配对", "Pair"), Do(pair, peer_id))


def pair(ctx: Context, peer_id: int) -> None:
    ctx.state.update(ctx.state.row(Peer, peer_id), saved=True)
    ctx.close(nearby)


@settings.layer
def confirm_unpair(view: View, peer_id: int) -> Widget:
    warning = say(
        "手机将不再与{name}配对。",
        "The phone will no longer be paired with {name}.",
        name=view.state.row(Peer, peer_id).name,
    )
    return Confirm(Say("取消配对？", "Forget this device?"), warning, Say("取消配对", "Forget"), Do(forget, peer_id))
