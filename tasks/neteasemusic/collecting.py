"""Likes, playlists, saved albums and comments."""

from random import Random

from phoneworld.apps.neteasemusic.app import content, neteasemusic
from phoneworld.apps.neteasemusic.content import CHARTS, MIXES, albums_of
from phoneworld.apps.neteasemusic.records import (
    Playlist,
    Track,
    comments,
    followed,
    likes,
    playlists,
    saved_albums,
    saved_mixes,
)
from phoneworld.apps.neteasemusic.screens import discover, library, lists
from phoneworld.phone import Do, Go, Set, Swap, World
from phoneworld.tasks import Tap, Task, Type, template
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import LIST_NAMES, most_liked, new_folder_id
from phoneworld.tasks.neteasemusic.shared import (
    PREFIX,
    add_to,
    at_playlist,
    at_song,
    find_song,
    full_name,
    in_app,
    open_chart,
    open_menu,
    open_playlist,
    pick_song,
    search_for,
)
from phoneworld.verifiers import AllOf, Inserted, SameText


@template(neteasemusic, level=1)
def like_song(world: World, rng: Random) -> Task:
    """Add a song to the liked ones."""
    return do.mark(
        likes,
        at_song(world, rng),
        ("把{it}加入我喜欢的音乐", "add {it} to my liked songs"),
        ("给{it}点个红心", "give {it} a heart"),
        ("{it}太好听了，放进我喜欢的音乐", "I love {it}. Put it in my liked songs"),
    )


@template(neteasemusic, level=2)
def add_to_playlist(world: World, rng: Random) -> Task:
    """Add a song to a playlist."""
    song, playlist = pick_song(world, rng), rng.choice(world.state.all(Playlist))
    return Task(
        instruction=in_app(
            rng,
            ("把{it}加到我的歌单“{to}”", "add {it} to my playlist “{to}”"),
            ("我的“{to}”歌单还缺{it}，收藏进去", "my playlist “{to}” is missing {it}. Put it in"),
            ("我想在歌单“{to}”里听到{it}，加进去", "I want {it} on my playlist “{to}”"),
            it=full_name(world, song),
            to=playlist.name,
        ),
        verifier=Inserted(Track, playlist=playlist.id, song=song.id),
        solution=[*find_song(song), *add_to(playlist, song)],
    )


@template(neteasemusic, level=4, split="test")
def playlist_from_chart(world: World, rng: Random) -> Task:
    """Make a playlist of a chart's top three."""
    chart, name = rng.randrange(len(CHARTS)), rng.choice(LIST_NAMES)
    top = [content(world).songs[id] for id in content(world).charts[chart][:3]]
    moves = [
        *open_chart(chart),
        open_menu(top[0]),
        Tap(Swap(library.choose_playlist, top[0].id)),
        Tap(library.new_playlist),
        Type("name", name, submit=True),
    ]
    for song in top[1:]:
        moves += [open_menu(song), Tap(Swap(library.choose_playlist, song.id)), Tap(name)]
    return Task(
        instruction=in_app(
            rng,
            (
                "新建歌单“{to}”，放入{chart}的前三首",
                "make a playlist called “{to}” with the top three of the {chart} chart",
            ),
            (
                "把{chart}前三名收进一个叫“{to}”的新歌单",
                "put the first three songs of the {chart} chart in a new playlist, “{to}”",
            ),
            (
                "{chart}的前三首我都想要，建个歌单“{to}”装起来",
                "I want the top three songs of the {chart} chart together. Start a playlist “{to}” for them",
            ),
            chart=CHARTS[chart][1],
            to=name,
        ),
        verifier=AllOf(
            Inserted(Playlist, name=SameText(name)),
            *(Inserted(Track, song=song.id, playlist=new_folder_id(world, Playlist, name)) for song in top),
        ),
        solution=moves,
    )


@template(neteasemusic, level=3)
def remove_longest(world: World, rng: Random) -> Task:
    """Remove a playlist's longest song."""
    playlist, songs = rng.choice(world.state.all(Playlist)), content(world).songs
    *others, longest = sorted(
        world.state.all(Track, playlist=playlist.id), key=lambda track: songs[track.song].length_ms
    )
    world.state.delete(*(track for track in others if songs[track.song].length_ms == songs[longest.song].length_ms))
    return do.delete(
        Target(world, rng, longest, open_playlist(playlist), prefix=PREFIX, it=playlist.name),
        ("把我的歌单“{it}”里时长最长的歌删掉", "remove the longest song from my playlist “{it}”"),
        (
            "我的“{it}”歌单里哪首最长？从歌单里去掉它",
            "find which song in my playlist “{it}” runs longest, and take it out",
        ),
        ("歌单“{it}”有点长，去掉时长最长的那一首", "my playlist “{it}” goes on a bit. Drop its longest song"),
        by=[open_menu(songs[longest.song]), Tap(library.remove_track)],
    )


@template(neteasemusic, level=2, split="test")
def rename_playlist(world: World, rng: Random) -> Task:
    """Rename a playlist."""
    target, name = at_playlist(world, rng), rng.choice(LIST_NAMES)
    return do.edit(
        target,
        {"name": name},
        ("把歌单“{it}”改名为“{name}”", "rename my playlist “{it}” to “{name}”"),
        ("我的“{it}”歌单以后叫“{name}”", "my playlist “{it}” should be called “{name}” from now on"),
        ("给歌单“{it}”换个名字，叫“{name}”", "I've thought of a better name for my playlist “{it}”. Call it “{name}”"),
        by=[Tap(library.rename), Type("name", name, submit=True)],
    )


@template(neteasemusic, level=2)
def delete_playlist(world: World, rng: Random) -> Task:
    """Delete a playlist."""
    target = at_playlist(world, rng)
    return do.delete(
        target,
        ("删除我的歌单“{it}”", "delete my playlist “{it}”"),
        ("“{it}”这个歌单不听了，删掉", "I no longer listen to my playlist “{it}”. Get rid of it"),
        ("我自己建的“{it}”歌单没用了，整个删掉", "the playlist “{it}” that I made can go. Delete it"),
        by=[Tap(library.confirm_delete), Tap(library.delete_playlist)],
        along=playlists.rows_in(world, target.key),
    )


@template(neteasemusic, level=3, split="test")
def follow_and_save_newest(world: World, rng: Random) -> Task:
    """Follow an artist and save their newer album."""
    music = content(world)
    artist = rng.choice(music.artists)
    album = max(albums_of(artist.id), key=lambda id: music.albums[id].released)
    return Task(
        instruction=in_app(
            rng,
            ("关注歌手{it}，并收藏其最新的专辑", "follow the artist {it}, and save their newest album"),
            ("收藏{it}最近发行的那张专辑，再关注这位歌手", "save the latest album by {it}, and follow them too"),
            (
                "最近迷上了{it}，关注一下，最新那张专辑也收藏了",
                "I've got into {it} lately. Follow them and save their most recent album",
            ),
            it=artist.name,
        ),
        verifier=AllOf(do.marked(world, followed, artist.id), do.marked(world, saved_albums, album)),
        solution=[
            *search_for(artist.name),
            Tap(Go(lists.artist, artist.id)),
            Tap(Do(followed.toggle, artist.id)),
            Tap(Set("tab", "albums")),
            Tap(Go(lists.album, album)),
            Tap(Do(saved_albums.toggle, album)),
        ],
    )


@template(neteasemusic, level=1)
def save_playlist(world: World, rng: Random) -> Task:
    """Save one of the editors' playlists."""
    id = rng.randrange(len(MIXES))
    route = [Tap(discover.mixes), Tap(Go(lists.mix_page, id))]
    return do.mark(
        saved_mixes,
        Target(world, rng, id, route, prefix=PREFIX, it=MIXES[id][1]),
        ("收藏歌单“{it}”", "save the playlist “{it}”"),
        ("歌单广场里的“{it}”不错，帮我收藏", "find the editors' playlist “{it}” and save it to my library"),
        ("有个歌单叫“{it}”，我想收藏起来", "there's a playlist called “{it}” that I'd like saved"),
    )


@template(neteasemusic, level=3)
def like_top_comment(world: World, rng: Random) -> Task:
    """Like a song's most liked comment."""
    song = pick_song(world, rng)
    key = comments.like_key(song.id, most_liked(comments.remarks(world, song.id)))
    route = [*find_song(song), Tap(Swap(lists.song_page, song.id))]
    return do.mark(
        comments.likes,
        Target(world, rng, key, route, prefix=PREFIX, it=full_name(world, song)),
        ("给{it}下点赞最多的评论点个赞", "like the most liked comment on {it}"),
        (
            "看看{it}的评论，赞一下获赞最高的那条",
            "read the comments on {it}, and give the top one by likes a thumbs up",
        ),
        ("{it}的评论里哪条赞最多？我也赞一个", "which comment on {it} has the most likes? Add mine to it"),
    )
