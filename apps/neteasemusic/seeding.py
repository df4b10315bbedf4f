"""The account at the start of an episode. It names content only by id, so that none has to be made."""

from phoneworld.apps.neteasemusic.app import neteasemusic
from phoneworld.apps.neteasemusic.content import ARTIST_COUNT, MIXES, MORE_LISTS, OWN_LISTS, PLAYABLE
from phoneworld.apps.neteasemusic.records import (
    Deck,
    Playlist,
    SleepTimer,
    Track,
    followed,
    likes,
    played,
    saved_albums,
    saved_mixes,
)
from phoneworld.features import Mark
from phoneworld.phone import World, fills


@neteasemusic.setup
@fills("neteasemusic", Mark)
def seed_account(world: World) -> None:
    rng, state = world.random("neteasemusic"), world.state
    songs = rng.sample(PLAYABLE, 24)
    likes.add(world, *songs[:7])
    followed.add(world, *rng.sample(range(ARTIST_COUNT), 3))
    saved_mixes.add(world, *rng.sample(range(len(MIXES)), 2))
    saved_albums.add(world, *rng.sample(range(ARTIST_COUNT * 2), 2))
    own = [state.add(Playlist(name=world.tr(name))) for name in rng.sample(OWN_LISTS, 3)]
    for at, song in enumerate(songs[5:17]):
        state.add(Track(playlist=own[at % 3].id, song=song))
    state.add(Deck(id=0, queue=tuple(songs[18:]), song=songs[18], at_ms=rng.randint(5, 90) * 1000))
    state.add(SleepTimer(id=0))
    played.add(world, *songs[16:19])


@neteasemusic.backlog
@fills("neteasemusic")
def add_playlists(world: World) -> None:
    rng, state = world.random("neteasemusic backlog"), world.state
    for name in MORE_LISTS:
        playlist = state.add(Playlist(name=world.tr(name)))
        for song in rng.sample(PLAYABLE, 3):
            state.add(Track(playlist=playlist.id, song=song))
