"""Ximalaya's tables. A field called `track` holds a track's id."""

from phoneworld.apps.ximalaya.app import archive, ximalaya
from phoneworld.apps.ximalaya.content import FREE_TRACKS, PLANS, Album, Track, track_id
from phoneworld.describing import Shown, describe, quoted, switches, time_of_day, weekdays
from phoneworld.features import FOLLOW, LIKE, Comments, History, Marks, Settings
from phoneworld.kit import timecode
from phoneworld.language import Say, join
from phoneworld.phone import Record, View, World


class Deck(Record, table="ximalaya.deck", harmless=True):
    """The player and what is left of its sleep timer, at `since_ms`. `playing.deck_now` gives it as it is."""

    track: int
    at_ms: int = 0
    since_ms: int = 0
    playing: bool = False
    stop_ms: int = 0
    tracks_left: int = 0


class Heard(Record, table="ximalaya.heard", harmless=True):
    """Where the track with this id was left."""

    ms: int


class Place(Record, table="ximalaya.places", harmless=True):
    """The track last played in the album with this id. Those up to number `done` were heard out before the episode."""

    track: int
    done: int = 0


class Played(Record, table="ximalaya.played", harmless=True):
    album: int


class Day(Record, table="ximalaya.days", harmless=True):
    """Time spent listening. Its id is the day's ordinal."""

    ms: int


class Options(Record, table="ximalaya.options"):
    speed: int = 100
    continuous: bool = True
    resume: bool = True


class Sleep(Record, table="ximalaya.sleep"):
    minutes: int = 0
    tracks: int = 0


class Skip(Record, table="ximalaya.skips"):
    """Seconds to skip in each track of the album with this id."""

    intro: int = 0
    outro: int = 0


class Bookmark(Record, table="ximalaya.marks"):
    track: int
    second: int
    note: str = ""


class Subscription(Record, table="ximalaya.subscriptions"):
    """Its id is the album's."""

    pinned: bool = False


class Download(Record, table="ximalaya.downloads"):
    """Its id is the track's."""


class Purchase(Record, table="ximalaya.purchases"):
    """Its id is the track's."""


class Liked(Record, table="ximalaya.likes"):
    """Its id is the track's."""


class Followed(Record, table="ximalaya.follows"):
    """Its id is the host's."""


class Membership(Record, table="ximalaya.memberships"):
    plan: int


class Alarm(Record, table="ximalaya.alarms"):
    minute: int
    days: tuple[int, ...]
    album: int
    on: bool = True


def album_name(world: World, id: int) -> Say:
    return archive(world).albums[id].name


def track_name(world: World, id: int) -> Say:
    track = archive(world).track(id)
    return join(quoted(track.name), quoted(track.album.name), by=" of ")


def is_locked(source: View | World, track: Track) -> bool:
    if track.album.access == "free" or track.number <= FREE_TRACKS:
        return False
    return not (source.state.all(Membership) if track.album.access == "vip" else source.state.get(Purchase, track.id))


def heard_ms(source: View | World, track: Track) -> int:
    if heard := source.state.get(Heard, track.id):
        return heard.ms
    place = source.state.get(Place, track.album.id)
    return track.ms if place and track.number <= place.done else 0


def next_up(source: View | World, album: Album) -> Track:
    """Where listening to the album goes on."""
    place = source.state.get(Place, album.id)
    return archive(source).track(place.track if place else track_id(album.id, 1))


def updates(source: View | World, album: Album) -> int:
    """How many of its new tracks have not been started."""
    return sum(not source.state.get(Heard, track_id(album.id, album.track_count - back)) for back in range(album.fresh))


SWITCHES = {"continuous": Say("连续播放", "Play the next track"), "resume": Say("断点续播", "Resume where I left off")}
options = Settings(ximalaya, Options, SWITCHES)
subscribed = Marks(
    ximalaya,
    "subscription",
    table=Subscription,
    on=Say("订阅成功", "Subscribed"),
    off=Say("已取消订阅", "Unsubscribed"),
)
downloads = Marks(ximalaya, "download", table=Download)
likes, follows = Marks(ximalaya, LIKE, table=Liked), Marks(ximalaya, FOLLOW, table=Followed)
played = History(ximalaya, table=Played, key="album")
comments = Comments(ximalaya, lambda world, id: archive(world).remarks(id), album_name, "thumb_up")

_TRACK = Shown("", track_name)
describe(
    Options,
    "playback settings",
    by="",
    speed=Shown("speed", lambda _, speed: f"{speed / 100:g}x"),
    **switches(SWITCHES),
)
describe(Sleep, "sleep timer", by="", minutes="{} minutes", tracks="{} tracks")
describe(Skip, "skip setting", id=Shown("for", album_name), intro="intro {} s", outro="outro {} s")
describe(Bookmark, "mark", track=Shown("in", track_name), second=Shown("at", lambda _, at: timecode(at * 1000)))
describe(Subscription, "subscription", id=Shown("to", album_name))
describe(Download, "download", id=_TRACK)
describe(Purchase, "bought track", id=_TRACK)
describe(Liked, "liked track", id=_TRACK)
describe(Followed, "followed host", id=Shown("", lambda world, id: archive(world).hosts[id].name))
describe(Membership, "VIP membership", plan=Shown("", PLANS))
describe(
    Alarm,
    "wake-up alarm",
    minute=Shown("at", time_of_day),
    days=Shown("on", weekdays),
    album=Shown("playing", album_name),
)
