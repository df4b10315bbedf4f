"""The account at the start of an episode. It names content only by id, so that none has to be made."""

from phoneworld.apps.neteasemusic.app import neteasemusic
from phoneworld.apps.neteasemusic.content import ARTIST_COUNT, MIXES, OWN_LISTS, PLAYABLE
from phoneworld.apps.neteasemusic.records import SAVED_ALBUM, SAVED_MIX, Deck, Played, Playlist, SleepTimer, Track
from phoneworld.features.marks import FOLLOW, LIKE
from phoneworld.features.old_marks import seed_marks
from phoneworld.phone import World


@neteasemusic.setup
def seed_account(world: World) -> None:
    rng, state = world.random("neteasemusic"), world.state
    songs = rng.sample(PLAYABLE, 24)
    seed_marks(world, neteasemusic, LIKE, songs[:7])
    seed_marks(world, neteasemusic, FOLLOW, rng.sample(range(ARTIST_COUNT), 3))
    seed_marks(world, neteasemusic, SAVED_MIX, rng.sample(range(len(MIXES)), 2))
    seed_marks(world, neteasemusic, SAVED_ALBUM, rng.sample(range(ARTIST_COUNT * 2), 2))
    playlists = [state.add(Playlist(name=world.tr(name))) for name in rng.sample(OWN_LISTS, 3)]
    for at, song in enumerate(songs[5:17]):
        state.add(Track(playlist=playlists[at % 3].id, song=song))
    state.add(Deck(id=0, queue=tuple(songs[18:]), song=songs[18], at_ms=rng.randint(5, 90) * 1000))
    state.add(SleepTimer(id=0))
    for song in songs[16:19]:
        state.add(Played(song=song))
