"""The owner's NetEase Music account: its tables, and the features that keep them."""

from phoneworld.apps.neteasemusic.app import neteasemusic
from phoneworld.apps.neteasemusic.content import MIXES
from phoneworld.describing import Shown, describe, name_subjects, quoted
from phoneworld.features import FOLLOW, LIKE, Comments, Folders, History, Marks
from phoneworld.language import Say, Words, join
from phoneworld.phone import Record, View, World

NOTHING = -1
"""In place of the id of a song or a playlist."""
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
    return tuple(playlists.contents(view, playlist))


def _song(world: World, id: int) -> Words:
    music = neteasemusic.content(world)
    return join(quoted(music.songs[id].title), music.artists[music.songs[id].artist].name, by=" by ")


describe(Track, "song in a playlist", by="song playlist", playlist=Shown("in", Playlist), song=Shown("", _song))
describe(SleepTimer, "sleep timer", by="", minutes="{} minutes")

likes, followed = Marks(neteasemusic, LIKE), Marks(neteasemusic, FOLLOW)
saved_mixes, saved_albums = Marks(neteasemusic, "playlist"), Marks(neteasemusic, "album")
playlists = Folders(neteasemusic, Playlist, Track, folder="playlist", key="song")
played = History(neteasemusic, table=Played, key="song")
comments = Comments(neteasemusic, lambda world, id: neteasemusic.content(world).remarks(id), _song, "thumb_up")
name_subjects(
    neteasemusic.id,
    {
        LIKE: _song,
        FOLLOW: lambda world, id: neteasemusic.content(world).artists[id],
        saved_albums.kind: lambda world, id: neteasemusic.content(world).albums[id],
        saved_mixes.kind: lambda _, id: MIXES[id],
    },
)
