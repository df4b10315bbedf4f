"""The owner's NetEase Music account."""

from phoneworld.apps.neteasemusic.app import neteasemusic
from phoneworld.apps.neteasemusic.content import MIXES
from phoneworld.describing import Shown, describe, name_subjects, quoted
from phoneworld.features.marks import FOLLOW, LIKE
from phoneworld.language import Say, Words, join
from phoneworld.phone import Record, View, World

NOTHING = -1
"""In place of the id of a song or a playlist."""
SAVED_MIX, SAVED_ALBUM = "playlist", "album"
"""Kinds of mark."""
MODES = {
    "loop": (Say("列表循环", "Repeat all"), "repeat"),
    "single": (Say("单曲循环", "Repeat one"), "repeat_once"),
    "shuffle": (Say("随机播放", "Shuffle"), "shuffle_variant"),
}


class Playlist(Record, table="neteasemusic.playlists"):
    name: str


class Track(Record, table="neteasemusic.tracks"):
    playlist: int
    song: int


class Deck(Record, table="neteasemusic.deck", harmless=True):
    """The player as it was at `since_ms`. `queueing.deck_now` gives it as it is."""

    queue: tuple[int, ...]
    song: int
    at_ms: int = 0
    since_ms: int = 0
    playing: bool = False
    mode: str = "loop"


class SleepTimer(Record, table="neteasemusic.sleep_timer", ignore=("ends_ms",)):
    minutes: int = 0
    ends_ms: int = 0


class Played(Record, table="neteasemusic.played", harmless=True):
    song: int


def tracks_of(view: View | World, playlist: int) -> tuple[int, ...]:
    return tuple(track.song for track in view.state.all(Track, playlist=playlist))


def _song(world: World, id: int) -> Words:
    music = neteasemusic.content(world)
    return join(quoted(music.songs[id].title), music.artists[music.songs[id].artist].name, by=" by ")


describe(Track, "song in a playlist", by="song playlist", playlist=Shown("in", Playlist), song=Shown("", _song))
describe(SleepTimer, "sleep timer", by="", minutes="{} minutes")
name_subjects(
    neteasemusic.id,
    {
        LIKE: _song,
        "comment": _song,
        FOLLOW: lambda world, id: neteasemusic.content(world).artists[id],
        SAVED_ALBUM: lambda world, id: neteasemusic.content(world).albums[id],
        SAVED_MIX: lambda _, id: MIXES[id],
        "remarks": lambda world, id: neteasemusic.content(world).remarks(id),
    },
)
