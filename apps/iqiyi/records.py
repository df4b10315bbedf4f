"""The tables, and how they read in verdicts."""

from phoneworld.apps.iqiyi.app import plans_of, show_of
from phoneworld.apps.iqiyi.content import QUALITIES, TIERS
from phoneworld.describing import HIDDEN, Shown, describe, ordinal_day, switches
from phoneworld.language import Say, Words, pairs
from phoneworld.phone import Record, World

NONE = -1
SWITCHES = {
    "skip_intro": Say("跳过片头", "Skip intros"),
    "bullets": Say("显示弹幕", "Bullet comments"),
    "wifi_only": Say("仅Wi-Fi下载", "Download on Wi-Fi only"),
    "hide_plots": Say("隐藏未看剧情", "Hide spoilers"),
}
CHOICES: dict[str, tuple[Say, dict[int, Words]]] = {
    "speed": (Say("倍速", "Speed"), {75: "0.75X", 100: "1.0X", 125: "1.25X", 150: "1.5X", 200: "2.0X"}),
    "quality": (Say("清晰度", "Quality"), {place: own.name for place, own in enumerate(QUALITIES)}),
    "subtitles": (
        Say("字幕", "Subtitles"),
        dict(enumerate(pairs("无字幕|None;中文|English;法语|French;西班牙语|Spanish"))),
    ),
}


class Preferences(Record, table="iqiyi.preferences"):
    skip_intro: bool
    bullets: bool
    wifi_only: bool
    hide_plots: bool = False
    speed: int = 100
    quality: int = 1
    subtitles: int = 1


class Watched(Record, table="iqiyi.history", harmless=True):
    """Where the owner is in a series, under the series' id. `turn` orders the history, and is above 0 once played."""

    show: int
    episode: int = 1
    second: int = 0
    turn: int = 0


class Kept(Record, table="iqiyi.kept"):
    """An entry that the history started with. Watching is harmless, but erasing one of these is not."""

    show: int


class Followed(Record, table="iqiyi.watchlist"):
    show: int


class Reminder(Record, table="iqiyi.reminders"):
    show: int


class Download(Record, table="iqiyi.downloads", ignore=("percent", "since", "watched")):
    """It had reached `percent` at the minute `since` of the episode, and goes on from there unless it is paused."""

    show: int
    episode: int
    quality: int
    paused: bool = False
    percent: int = 0
    since: int = 0
    watched: bool = False


class Membership(Record, table="iqiyi.memberships"):
    """One row for each tier, under the tier's id. `renewal` is the plan that is charged on the day `until`."""

    tier: int
    until: int = 0
    renewal: int = NONE


class Purchase(Record, table="iqiyi.purchases", ignore=("day",)):
    plan: int
    day: int


def show_name(world: World, id: int) -> Say:
    return show_of(world, id).name


def _plan_name(world: World, id: int) -> Say:
    return plans_of(world)[id].name


describe(
    Preferences,
    "iQIYI settings",
    by="",
    **switches(SWITCHES),
    **{field: Shown(label, names) for field, (label, names) in CHOICES.items()},
)
describe(Kept, "entry of the watch history", show=Shown("for", show_name))
describe(Watched, "place in a series", show=Shown("for", show_name), turn=HIDDEN)
describe(Followed, "entry of the watchlist", show=Shown("for", show_name))
describe(Reminder, "reminder", show=Shown("for", show_name))
describe(
    Download,
    "download",
    by="show episode",
    show=Shown("of", show_name),
    quality=Shown("in", CHOICES["quality"][1]),
    since=HIDDEN,
    episode="episode",
)
describe(
    Membership,
    "membership",
    by="tier",
    tier=Shown("", TIERS),
    until=Shown("until", ordinal_day, special={0: "never"}),
    renewal=Shown("renewing as", _plan_name, special={NONE: "nothing"}),
)
describe(Purchase, "VIP order", plan=Shown("for", _plan_name), day=Shown("on", ordinal_day))
