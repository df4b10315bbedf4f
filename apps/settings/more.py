"""The topics that are only pages of switches, such as notifications and accessibility."""

from typing import NamedTuple

from phoneworld.apps.settings.app import settings
from phoneworld.describing import Shown, describe
from phoneworld.kit.material import AppBar, Disc, ListRow, MaterialPage, Panel, ToggleRow
from phoneworld.language import Say, both, join, matches, pairs
from phoneworld.phone import Context, Do, Go, Record, View
from phoneworld.ui import List, Widget


class Page(NamedTuple):
    name: Say
    icon: str
    color: str
    switches: tuple[Say, ...]


PAGES = {
    key: Page(both(name), icon, color, pairs(switches))
    for key, name, icon, color, switches in (
        (
            "sharing",
            "连接与共享|Connection and sharing",
            "share_variant",
            "#0b8043",
            "NFC;附近分享|Nearby sharing;打印服务|Printing",
        ),
        (
            "wallpaper",
            "壁纸与个性化|Wallpaper and style",
            "palette",
            "#e8710a",
            "主题图标|Themed icons;壁纸轮播|Rotate wallpapers",
        ),
        (
            "launcher",
            "桌面|Home screen",
            "view_grid",
            "#4285f4",
            "锁定布局|Lock the layout;新应用加到桌面|Add new apps",
        ),
        ("lock", "锁屏|Lock screen", "lock", "#7b57c8", "抬起唤醒|Lift to wake;双击亮屏|Double tap to wake"),
        (
            "status",
            "通知与状态栏|Notifications",
            "bell",
            "#d93025",
            "通知历史|Notification history;图标角标|Badges on icons",
        ),
        (
            "wellbeing",
            "健康使用手机|Digital wellbeing",
            "heart_pulse",
            "#12a4af",
            "每周报告|Weekly report;久坐提醒|Move reminders",
        ),
        (
            "gestures",
            "快捷手势|Gestures",
            "gesture_tap",
            "#f29900",
            "三指截屏|Three-finger screenshot;单手模式|One-handed mode",
        ),
        (
            "safety",
            "安全与紧急情况|Safety and emergency",
            "shield_check",
            "#188038",
            "地震预警|Earthquake alerts;查找设备|Find my device",
        ),
        ("access", "无障碍|Accessibility", "human", "#1967d2", "单声道音频|Mono audio;实时字幕|Live captions"),
        (
            "system",
            "系统与更新|System and updates",
            "update",
            "#5f6b7a",
            "夜间自动更新|Update overnight;自动备份|Back up daily",
        ),
    )
}


class Flipped(Record, table="settings.flipped"):
    """A switch that is not as it came: the first of each page comes on, and the others off."""

    page: str
    switch: int


def flip(ctx: Context, key: str, place: int) -> None:
    if row := ctx.state.find(Flipped, page=key, switch=place):
        ctx.state.delete(row)
    else:
        ctx.state.add(Flipped(page=key, switch=place))


@settings.screen
def switches(view: View, key: str) -> Widget:
    page, flipped = PAGES[key], {row.switch for row in view.state.all(Flipped, page=key)}
    rows = (ToggleRow(name, (at == 0) != (at in flipped), Do(flip, key, at)) for at, name in enumerate(page.switches))
    return MaterialPage(AppBar(page.name), List(Panel(*rows)))


def MoreTopics(*keys: str) -> Widget:
    def row(key: str) -> Widget:
        name, icon, color, own = PAGES[key]
        return ListRow(Disc(icon, color), name, join(*own[:2], by=Say("、", ", ")), Go(switches, key))

    return Panel(*map(row, keys))


def found_switches(query: str) -> list[Widget]:
    return [
        ListRow(page.icon, name, "" if name is page.name else page.name, Go(switches, key))
        for key, page in PAGES.items()
        for name in (page.name, *(page.switches if query else ()))
        if matches(query, name)
    ]


describe(
    Flipped,
    "change of a switch",
    page=Shown("under", lambda _, key: PAGES[key].name),
    switch=Shown("", lambda _, place, key: PAGES[key].switches[place], ("page",)),
)
