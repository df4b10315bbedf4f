"""NetEase Music's tools, for playlists. The player is left to the screen."""

from phoneworld.apps.neteasemusic.app import content, neteasemusic
from phoneworld.apps.neteasemusic.content import Song
from phoneworld.apps.neteasemusic.records import Playlist, tracks_of
from phoneworld.apps.neteasemusic.screens import discover, library
from phoneworld.features.tools import Data, apply, existing, item_at, listing, tools_of
from phoneworld.phone import Context, Do


def _shown(ctx: Context, song: Song) -> Data:
    music = content(ctx)
    artist, album = music.artists[song.artist].name, music.albums[song.album].name
    return {"song_id": song.id, "title": ctx.tr(song.title), "artist": ctx.tr(artist), "album": ctx.tr(album)}


def music_search_songs(ctx: Context, query: str) -> Data:
    """Find songs in NetEase Music by title, artist or album."""
    return listing(_shown(ctx, song) for song in discover.search.find(ctx, query))


def music_list_playlists(ctx: Context) -> Data:
    """List the owner's playlists in NetEase Music, with their songs."""

    def titles(playlist: Playlist) -> list[str]:
        return [ctx.tr(content(ctx).songs[id].title) for id in tracks_of(ctx, playlist.id)]

    return listing({"playlist_id": row.id, "name": row.name, "songs": titles(row)} for row in ctx.state.all(Playlist))


def music_add_to_playlist(ctx: Context, playlist_id: int, song_id: int) -> Data:
    """Add a song to a playlist."""
    playlist, song = existing(ctx, Playlist, playlist_id, "playlist"), item_at(content(ctx).songs, song_id, "song")
    apply(ctx, Do(library.add_track, playlist.id, song.id))
    return {"added": ctx.tr(song.title), "to": playlist.name}


TOOLS = tools_of(neteasemusic, music_search_songs, music_list_playlists, music_add_to_playlist)
