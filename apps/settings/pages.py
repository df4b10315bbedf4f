"""The pages for display, sound, battery and the phone itself."""

from phoneworld.apps.settings.app import settings, value_of
from phoneworld.apps.settings.content import LEVELS
from phoneworld.apps.settings.controls import Chooser, Level, Toggle, choose
from phoneworld.apps.settings.permissions import app_info, installed
from phoneworld.kit import CHEVRON, Input, Note, app_icon, submitted
from phoneworld.kit.colors import SLATE
from phoneworld.kit.material import AppBar, BoxedField, ListRow, MaterialDialog, MaterialPage, Meter, Panel, Section
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Copy, Do, Go, View, World
from phoneworld.ui import Column, List, Text, Widget
from phoneworld.world import reference

DISPLAY, SOUND, BATTERY, ABOUT = (
    Say("显示", "Display"),
    Say("声音与振动", "Sound and vibration"),
    Say("电池", "Battery"),
    Say("关于手机", "About phone"),
)
DEVICE_NAME, SERIAL = Say("设备名称", "Device name"), Say("序列号", "Serial number")
CHARGE = 80
"""As the status bar draws it."""


@settings.screen
def display(view: View) -> Widget:
    light = Panel(
        Level(view, "brightness"),
        Toggle(view, "auto_brightness", Say("根据环境光线调节", "Follows the light around you")),
    )
    screen = Panel(
        Chooser(view, "screen_timeout"),
        Toggle(view, "night_light", Say("让屏幕色调偏暖", "Tints the screen amber")),
        Toggle(view, "auto_rotate"),
    )
    return MaterialPage(
        AppBar(DISPLAY), List(Section(LEVELS["brightness"]), light, Section(Say("屏幕", "Screen")), screen)
    )


@settings.screen
def sound(view: View) -> Widget:
    volumes = Panel(*(Level(view, key) for key in ("media_volume", "ring_volume", "alarm_volume")))
    quiet = Toggle(view, "do_not_disturb", Say("来电和通知不再响铃", "Silences calls and notifications"))
    return MaterialPage(
        AppBar(SOUND),
        List(
            volumes,
            Panel(quiet, Chooser(view, "ringtone")),
            Panel(Toggle(view, "vibrate_for_calls"), Toggle(view, "touch_sounds")),
        ),
    )


@settings.screen
def battery(view: View) -> Widget:
    hours = 26 if value_of(view, "battery_saver") else 19
    level = Column(
        Text(f"{CHARGE}%", 48),
        Meter(CHARGE / 100),
        Note(say("预计还能使用{n}小时", "About {n} hours left", n=hours)),
        gap=8,
        pad=(24, 4, 24, 12),
    )
    switches = Panel(
        Toggle(view, "battery_saver", Say("限制后台活动", "Limits background activity")),
        Toggle(view, "adaptive_charging", Say("夜间缓慢充电以延长寿命", "Charges slowly overnight to last longer")),
    )
    rng, apps = view.world.random("battery use"), installed(view)
    shares = zip(rng.sample(apps, min(5, len(apps))), sorted(rng.sample(range(2, 22), 5), reverse=True), strict=False)
    use = (
        ListRow(app_icon(app, 32), app.name, "", Go(app_info, app.id), Text(f"{share}%", 14, SLATE))
        for app, share in shares
    )
    return MaterialPage(
        AppBar(BATTERY), List(level, switches, Section(Say("耗电排行", "Share of battery use")), Panel(*use))
    )


def serial_number(world: World) -> str:
    return reference(world, "serial", 0, 10)


@settings.screen
def about(view: View) -> Widget:
    def fact(name: Words, value: str) -> Widget:
        return ListRow(None, name, value, Copy(value))

    basics = Panel(
        ListRow(None, DEVICE_NAME, str(value_of(view, "device_name")), Go(rename), CHEVRON),
        fact(Say("电话号码", "Phone number"), view.world.owner.phone),
    )
    details = Panel(
        fact(Say("型号", "Model"), "PW-8"),
        fact(Say("Android 版本", "Android version"), "15"),
        fact(SERIAL, serial_number(view.world)),
        fact("IMEI", reference(view.world, "imei", 0, 15)),
        fact(Say("版本号", "Build number"), f"PW8.{reference(view.world, 'build', 0, 6)}"),
    )
    return MaterialPage(
        AppBar(ABOUT),
        List(Section(Say("基本信息", "Basic info")), basics, Section(Say("设备详情", "Device details")), details),
    )


def _name_input(view: View) -> Input:
    return Input("name", DEVICE_NAME, DEVICE_NAME, str(value_of(view, "device_name")), limit=32)


@settings.screen_with(layer=True, focus="name")
def rename(view: View) -> Widget:
    return MaterialDialog(
        Say("重命名", "Rename"), BoxedField(view, _name_input(view), on_submit=Do(save_name)), on_confirm=Do(save_name)
    )


def save_name(ctx: Context) -> None:
    if typed := submitted(ctx, [_name_input(ctx)]):
        choose(ctx, "device_name", typed["name"])
