"""The owner's Bilibili account: its tables, and the features that keep them."""

from phoneworld.apps.bilibili.app import bilibili
from phoneworld.describing import Shown, describe, name_subjects, quoted
from phoneworld.features import FOLLOW, LIKE, Comments, Folders, Marks, Settings
from phoneworld.language import Say, Words
from phoneworld.phone import Record, View, World

NO_VIDEO = -1
SPEEDS = {50: "0.5X", 75: "0.75X", 100: "1.0X", 125: "1.25X", 150: "1.5X", 200: "2.0X"}
QUALITIES = {1080: "1080P", 720: "720P", 480: "480P", 360: "360P"}


class Account(Record, table="bilibili.account"):
    coins: int
    """Before any `Coin` was given."""
    quality: int = 720
    autoplay: bool = True
    wifi_only: bool = False


class Coin(Record, table="bilibili.coins", ledger=True):
    """One row for each coin, so two at once and one twice are the same."""

    video: int


class Folder(Record, table="bilibili.folders"):
    name: str
    private: bool = False


class Saved(Record, table="bilibili.saved"):
    folder: int
    video: int


class Bullet(Record, table="bilibili.bullets", ledger=True, ignore=("at_ms",)):
    video: int
    text: str
    at_ms: int


class Watch(Record, table="bilibili.history", harmless=True):
    """A video's row in the history, under its id, and the state of its player."""

    at_ms: int = 0
    playing: bool = False
    speed: int = 100
    quality: int = 720
    bullets: bool = True


def coins_left(view: View | World) -> int:
    return view.state.row(Account).coins - len(view.state.all(Coin))


def _video(world: World, id: int) -> Words:
    return quoted(bilibili.content(world).videos[id].title)


describe(Account, "Bilibili settings", by="", quality=Shown("default quality", QUALITIES), wifi_only="Wi-Fi only")
describe(Coin, "coin", video=Shown("for", _video))
describe(Saved, "saved video", by="video folder", folder=Shown("in", Folder), video=Shown("", _video))
describe(
    Bullet,
    "bullet comment",
    by="text",
    video=Shown("on", _video),
    at_ms=Shown("sent", lambda _, ms: f"at {ms // 60_000}:{ms // 1000 % 60:02}"),
)

likes, followed = Marks(bilibili, LIKE), Marks(bilibili, FOLLOW)
watch_later = Marks(
    bilibili, "watch later", on=Say("已添加至稍后再看", "Added to Watch later"), off=Say("已移除", "Removed")
)
favourites = Folders(bilibili, Folder, Saved, folder="folder", key="video")
comments = Comments(bilibili, lambda world, id: bilibili.content(world).remarks(id), _video, "thumb_up")
account = Settings(
    bilibili,
    Account,
    {
        "autoplay": Say("进入详情页自动播放", "Play on opening"),
        "wifi_only": Say("仅在Wi-Fi下缓存", "Download on Wi-Fi only"),
    },
)
name_subjects(
    bilibili.id,
    {LIKE: _video, watch_later.kind: _video, FOLLOW: lambda world, id: bilibili.content(world).uploaders[id]},
)
