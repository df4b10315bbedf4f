"""Draws, moves and checks for NetEase Music. Moves start on its first screen."""

from collections.abc import Callable
from random import Random

from phoneworld.apps.neteasemusic.app import content, neteasemusic
from phoneworld.apps.neteasemusic.content import PLAYABLE, Song
from phoneworld.apps.neteasemusic.records import MODES, Deck, Playlist, Track
from phoneworld.apps.neteasemusic.screens import discover, library, lists
from phoneworld.describing import quoted
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Do, Go, Handler, Swap, World
from phoneworld.tasks import Move, Tap
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import app_prefixes, wording_in
from phoneworld.verifiers import Check, Holds, Outcome

PREFIX, in_app = app_prefixes(neteasemusic), wording_in(neteasemusic)


def open_tab(screen: str) -> Move:
    return Tap(discover.main_tabs.open(screen))


def search_for(words: Words) -> list[Move]:
    return do.search_for(discover.search, words, free=True)


def pick_song(world: World, rng: Random) -> Song:
    """A playable song that is in none of the owner's playlists, nor in the queue."""
    known = {*(track.song for track in world.state.all(Track)), *world.state.row(Deck).queue}
    return content(world).songs[rng.choice([id for id in PLAYABLE if id not in known])]


def full_name(world: World, song: Song) -> Say:
    """With its artist, since a cover has the same title."""
    return say("{who}的《{it}》", "“{it}” by {who}", who=content(world).artists[song.artist].name, it=song.title)


def open_menu(song: Song) -> Move:
    return Tap(Handler(lists.song_menu, (song.id,)))


def find_song(song: Song) -> list[Move]:
    """Searches for the title, and opens the song's menu."""
    return [*search_for(song.title), open_menu(song)]


def play_song(song: Song) -> list[Move]:
    return [*search_for(song.title), Tap(Handler(lists.play, (song.id,)))]


def add_to(playlist: Playlist, song: Song) -> list[Move]:
    """With the song's menu open."""
    return [Tap(Swap(library.choose_playlist, song.id)), Tap(Do(library.add_track, playlist.id, song.id))]


def open_playlist(playlist: Playlist) -> list[Move]:
    return [open_tab("me"), Tap(Go(library.playlist, playlist.id))]


def at_song(world: World, rng: Random, route: Callable[[Song], list[Move]] = find_song) -> Target[Song]:
    """Draws a song as `pick_song` does. Its route ends on its menu unless given, and `{it}` is its full name."""
    song = pick_song(world, rng)
    return Target(world, rng, song, route(song), prefix=PREFIX, it=full_name(world, song))


def at_playlist(world: World, rng: Random) -> Target[Playlist]:
    """Draws one of the owner's playlists. Its route ends on the playlist's page, and `{it}` is the name."""
    playlist = rng.choice(world.state.all(Playlist))
    return Target(world, rng, playlist, open_playlist(playlist), prefix=PREFIX, it=playlist.name)


def open_chart(chart: int) -> list[Move]:
    return [open_tab("charts"), Tap(Go(lists.chart, chart))]


def _deck_in_words(outcome: Outcome) -> Say:
    deck = outcome.world.state.row(Deck)
    song = full_name(outcome.world, content(outcome.world).songs[deck.song])
    state = "playing on" if deck.playing else "paused on"
    return join(song, state, quoted(MODES[deck.mode][0]), f"in a queue of {len(deck.queue)}", by=" ")


def deck_has(description: Words, test: Callable[[Deck], bool]) -> Check:
    """Tests the player as it was last handled, so that a song's coming to its end spoils nothing."""
    return Holds(description, lambda outcome: test(outcome.world.state.row(Deck)), _deck_in_words)


def is_playing(song: Song) -> Check:
    return deck_has(join(quoted(song.title), "is playing", by=" "), lambda deck: deck.playing and deck.song == song.id)
