"""Account security: the devices that are signed in."""

from datetime import date, timedelta
from typing import NamedTuple

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.records import SignedOut
from phoneworld.formats import short_date
from phoneworld.kit import Button, Card, Dialog, Fact, Group, MenuRow, Note, Page, TitleBar
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, List, Row, Text, Widget

TITLE = Say("账号安全", "Account security")
DEVICES = Say("登录设备", "Signed-in devices")
SIGN_OUT = Say("下线", "Sign out")
MODELS = pairs(
    "星舟 X7|Starboat X7;星舟 X7 Pro|Starboat X7 Pro;青岚平板 11|Mistral Pad 11;"
    "青岚平板 13|Mistral Pad 13;远帆 Note 5|Farsail Note 5;网页版|Web browser"
)


class Device(NamedTuple):
    id: int  # its place in MODELS
    last_used: date


def other_devices(world: World) -> list[Device]:
    """Those that are still signed in, besides this phone."""
    rng = world.random("meituan devices")
    drawn = zip(rng.sample(range(len(MODELS)), 4), rng.sample(range(1, 120), 4), strict=True)
    devices = (Device(id, world.start.date() - timedelta(days=days)) for id, days in drawn)
    return [device for device in devices if not world.state.find(SignedOut, device=device.id)]


@meituan.screen
def account_security(view: View) -> Widget:
    owner = view.world.owner
    facts = Card(Fact(Say("实名", "Real name"), owner.name), Fact(Say("手机号", "Mobile"), owner.phone), pad=14, gap=14)
    devices = MenuRow(DEVICES, Go(signed_in_devices), str(1 + len(other_devices(view.world))))
    return Page(TitleBar(TITLE, bg=PAPER), List(facts, Group(devices)))


@meituan.screen
def signed_in_devices(view: View) -> Widget:
    def row(name: Say, note: Say, action: Widget | None) -> Widget:
        return Row(Column(Text(name, 15), Note(note), flex=1, gap=2), action, pad=(0, 12))

    def other(device: Device) -> Widget:
        label = say("下线：{it}", "Sign out: {it}", it=MODELS[device.id])
        button = Button(SIGN_OUT, Go(confirm_sign_out, device.id), "outline", h=28, label=label)
        return row(
            MODELS[device.id], say("最近使用 {day}", "Last used {day}", day=short_date(device.last_used)), button
        )

    this = row(Say("本机", "This phone"), Say("正在使用", "In use now"), None)
    return Page(TitleBar(DEVICES, bg=PAPER), List(Group(this, *map(other, other_devices(view.world)))))


def sign_out(ctx: Context, device: int) -> None:
    if not ctx.state.find(SignedOut, device=device):
        ctx.state.add(SignedOut(device=device))
    ctx.back()


@meituan.layer
def confirm_sign_out(view: View, device: int) -> Widget:
    return Dialog(Say("让这台设备下线？", "Sign this device out?"), MODELS[device], SIGN_OUT, Do(sign_out, device))
