"""What each setting is called and may hold, and the networks and devices nearby."""

from phoneworld.language import Say

SWITCHES = {
    "wifi": Say("使用 WLAN", "Use Wi-Fi"),
    "bluetooth": Say("使用蓝牙", "Use Bluetooth"),
    "airplane_mode": Say("飞行模式", "Aeroplane mode"),
    "mobile_data": Say("移动数据", "Mobile data"),
    "data_roaming": Say("数据漫游", "Data roaming"),
    "auto_brightness": Say("自动调节亮度", "Adaptive brightness"),
    "night_light": Say("护眼模式", "Night light"),
    "auto_rotate": Say("自动旋转屏幕", "Auto-rotate screen"),
    "do_not_disturb": Say("勿扰模式", "Do not disturb"),
    "vibrate_for_calls": Say("来电振动", "Vibrate for calls"),
    "touch_sounds": Say("触摸提示音", "Touch sounds"),
    "battery_saver": Say("省电模式", "Battery saver"),
    "adaptive_charging": Say("智能充电", "Adaptive charging"),
}
# Percentages, in steps of ten.
LEVELS = {
    "brightness": Say("亮度", "Brightness"),
    "media_volume": Say("媒体音量", "Media volume"),
    "ring_volume": Say("铃声音量", "Ring volume"),
    "alarm_volume": Say("闹钟音量", "Alarm volume"),
}
LEVEL_STEP = 10
CHOICES: dict[str, tuple[Say, dict[int | str, Say]]] = {
    "screen_timeout": (
        Say("自动息屏", "Screen timeout"),
        {
            15: Say("15秒", "15 seconds"),
            30: Say("30秒", "30 seconds"),
            60: Say("1分钟", "1 minute"),
            **{n * 60: Say(f"{n}分钟", f"{n} minutes") for n in (2, 5, 10, 30)},
        },
    ),
    "ringtone": (
        Say("手机铃声", "Phone ringtone"),
        {
            "brook": Say("溪流", "Brook"),
            "marimba": Say("木琴", "Marimba"),
            "orbit": Say("星轨", "Orbit"),
            "bamboo": Say("竹林", "Bamboo"),
            "classic": Say("经典", "Classic"),
            "drizzle": Say("细雨", "Drizzle"),
        },
    ),
}
NETWORKS = (
    "Wutong-Home",
    "Starsea-Office",
    "Lakeview-Cafe",
    "Ginkgo-Flat",
    "Daybreak-Lab",
    "Maple-Inn",
    "Bamboo-House",
    "Begonia-Studio",
)
ROUTERS = ("YZNet", "Linkwell", "Fibrehome", "Meshly", "AirNest", "DIRECT-Print", "Skyport", "Netleaf", "Homewave")
OPEN_NETWORK = "Yunzhou-Free"
PASSWORD_WORDS = ("lotus", "panda", "maple", "comet", "pebble", "lantern", "walnut", "harbor")
# Each device's icon.
DEVICES = {
    "Larkbuds Lite": "headphones",
    "Larkbuds 2": "headphones",
    "Larkbuds Pro": "headphones",
    "Pebblebox Mini": "speaker",
    "Pebblebox Max": "speaker",
    "Stride Band 7": "watch",
    "Stride Band 8": "watch",
    "Quill Keys K3": "keyboard",
    "Roadmate Car Kit": "car",
}
PERMISSION_NAMES = {
    "location": ("map_marker_outline", Say("位置信息", "Location")),
    "camera": ("camera_outline", Say("相机", "Camera")),
    "photos": ("image_outline", Say("照片", "Photos")),
    "contacts": ("account_outline", Say("通讯录", "Contacts")),
    "microphone": ("microphone_outline", Say("麦克风", "Microphone")),
}
ASK = "ask"
GRANTS = {
    "always": Say("始终允许", "Always allow"),
    "while_using": Say("仅在使用时允许", "Only while using the app"),
    ASK: Say("每次询问", "Ask every time"),
    "denied": Say("不允许", "Don't allow"),
}
