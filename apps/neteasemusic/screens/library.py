"""The owner's library: liked songs, recent ones, and playlists of their own."""

from phoneworld.apps.neteasemusic.app import SCARLET, content, neteasemusic
from phoneworld.apps.neteasemusic.content import ALBUM_LENGTH
from phoneworld.apps.neteasemusic.records import (
    NOTHING,
    Playlist,
    Track,
    followed,
    likes,
    played,
    playlists,
    saved_albums,
    saved_mixes,
    tracks_of,
)
from phoneworld.apps.neteasemusic.screens import discover, listening, lists
from phoneworld.features import NameSheet
from phoneworld.kit import STATUS_BAR, Avatar, Cover, Dialog, Empty, Glyph, Page, Sheet, Tabs, Tag, TitleBar
from phoneworld.kit.colors import GREY, INK, PAPER, SLATE, WHITE
from phoneworld.language import Say
from phoneworld.phone import Back, Context, Do, Go, Handler, Share, View
from phoneworld.ui import Column, Gradient, Icon, List, Row, Text, Widget

LIKED, RECENT = Say("我喜欢的音乐", "Liked songs"), Say("最近播放", "Recently played")
ADD_TO_PLAYLIST, NEW_PLAYLIST = Say("收藏到歌单", "Add to playlist"), Say("新建歌单", "New playlist")
RENAME, DELETE = Say("重命名", "Rename"), Say("删除", "Delete")


def _picture(view: View, songs: tuple[int, ...]) -> str:
    return content(view).albums[songs[0] // ALBUM_LENGTH].picture if songs else "🎵"


def PlaylistRow(view: View, row: Playlist, on_tap: Handler) -> Widget:
    songs = tracks_of(view, row.id)
    return lists.ListRow(Cover(_picture(view, songs), row.id, 50, 50), row.name, lists.song_count(songs), on_tap)


def NewRow(song: int) -> Widget:
    plus = Row(Icon("plus", 26, SLATE), w=50, h=50, bg=PAPER, radius=6, justify="center")
    return lists.ListRow(plus, NEW_PLAYLIST, Say("收集喜欢的歌", "Gather songs that you like"), Go(new_playlist, song))


@neteasemusic.screen
def me(view: View) -> Widget:
    tab = view.get("tab", "own")
    who = Column(
        Avatar("🐱", 64, of=view.world.seed),
        Row(Text(view.world.owner.name, 17, bold=True), Tag("Lv.7", GREY), gap=6),
        gap=6,
        pad=(0, STATUS_BAR + 12, 0, 8),
        align="center",
        bg=Gradient("#ffdcdc", WHITE),
    )
    names = (("own", Say("创建", "Created")), ("saved", Say("收藏", "Saved")), ("artists", discover.ARTISTS))
    if tab == "own":
        rows = [*(PlaylistRow(view, row, Go(playlist, row.id)) for row in view.state.all(Playlist)), NewRow(NOTHING)]
    elif tab == "saved":
        rows = [
            *(discover.MixRow(view, id) for id in saved_mixes.subjects(view)),
            *(lists.AlbumRow(view, id) for id in saved_albums.subjects(view)),
        ]
    else:
        rows = [discover.ArtistRow(view, id) for id in followed.subjects(view)]
    fixed = (
        lists.ListRow(Glyph("heart", SCARLET, 50, 6), LIKED, lists.song_count(likes.subjects(view)), Go(liked)),
        lists.ListRow(Glyph("history", "#6f8fc9", 50, 6), RECENT, lists.song_count(played.subjects(view)), Go(recent)),
    )
    return Page(who, List(*fixed, Tabs("tab", names, tab), *rows), discover.PlayerAndTabs(view), bg=WHITE)


@neteasemusic.screen_with(dark=True)
def liked(view: View) -> Widget:
    return lists.Collection(view, LIKED, "💗", 5, view.world.owner.name, tuple(likes.subjects(view)))


@neteasemusic.screen
def recent(view: View) -> Widget:
    return Page(
        TitleBar(RECENT),
        List(lists.Songs(view, tuple(played.subjects(view)), numbered=False)),
        listening.MiniPlayer(view),
        bg=WHITE,
    )


@neteasemusic.screen_with(dark=True)
def playlist(view: View, id: int) -> Widget:
    if (row := view.state.get(Playlist, id)) is None:
        return Page(TitleBar("", bg=INK, ink=WHITE), List(Empty(Say("歌单已删除", "This playlist was deleted"))))
    songs = tracks_of(view, id)
    actions = (
        lists.Pill(lists.SHARE, Share(row.name, Go(playlist, id))),
        lists.Pill(RENAME, Go(rename, id)),
        lists.Pill(DELETE, Go(confirm_delete, id)),
    )
    return lists.Collection(
        view, row.name, _picture(view, songs), id, view.world.owner.name, songs, *actions, playlist=id
    )


def add_track(ctx: Context, id: int, song: int) -> None:
    there = song in tracks_of(ctx, id)
    if not there:
        ctx.state.add(Track(playlist=id, song=song))
    ctx.close()
    ctx.toast(Say("歌曲已存在", "It is there already") if there else Say("已收藏到歌单", "Added to the playlist"))


def remove_track(ctx: Context, id: int, song: int) -> None:
    ctx.state.delete(*ctx.state.all(Track, playlist=id, song=song))
    ctx.close()


@neteasemusic.layer
def choose_playlist(view: View, song: int) -> Widget:
    return Sheet(
        ADD_TO_PLAYLIST,
        NewRow(song),
        *(PlaylistRow(view, row, Do(add_track, row.id, song)) for row in view.state.all(Playlist)),
        h=400,
    )


def create_playlist(ctx: Context, song: int) -> None:
    if row := playlists.create(ctx):
        ctx.close()
        if song != NOTHING:
            add_track(ctx, row.id, song)


@neteasemusic.screen_with(layer=True, focus="name")
def new_playlist(view: View, song: int) -> Widget:
    return NameSheet(view, NEW_PLAYLIST, Do(create_playlist, song))


def rename_playlist(ctx: Context, id: int) -> None:
    if playlists.rename(ctx, ctx.state.row(Playlist, id)):
        ctx.close()


@neteasemusic.screen_with(layer=True, focus="name")
def rename(view: View, id: int) -> Widget:
    row = view.state.get(Playlist, id)
    return NameSheet(view, RENAME, Do(rename_playlist, id) if row else Back(), row.name if row else "")


def delete_playlist(ctx: Context, id: int) -> None:
    playlists.remove(ctx, id)
    ctx.close(playlist)


@neteasemusic.layer
def confirm_delete(view: View, id: int) -> Widget:
    return Dialog(
        Say("删除该歌单？", "Delete this playlist?"),
        lists.song_count(tracks_of(view, id)),
        DELETE,
        Do(delete_playlist, id),
    )
