"""The player and its queue, and questions about the music."""

from random import Random

from phoneworld.apps.neteasemusic.app import content, neteasemusic
from phoneworld.apps.neteasemusic.content import CHARTS, available
from phoneworld.apps.neteasemusic.queueing import dequeue, next_mode, play_next, set_timer
from phoneworld.apps.neteasemusic.records import Deck, Playlist, SleepTimer, tracks_of
from phoneworld.apps.neteasemusic.screens import listening, lists
from phoneworld.language import Say, say
from phoneworld.phone import Do, Swap, World
from phoneworld.tasks import See, Tap, Task, after_asking, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.neteasemusic.shared import (
    PREFIX,
    at_song,
    deck_has,
    find_song,
    full_name,
    in_app,
    is_playing,
    open_chart,
    open_playlist,
    pick_song,
    play_song,
    search_for,
)
from phoneworld.verifiers import AllOf, Date, Infeasible, Name, Updated


@twin_templates(neteasemusic, infeasible="play_unavailable_song", level=1)
def play_a_song(world: World, rng: Random, feasible: bool) -> Task:
    """Play a song, unless it is unavailable."""
    song = pick_song(world, rng) if feasible else rng.choice([s for s in content(world).songs if not available(s.id)])
    instruction = in_app(
        rng,
        ("播放{it}", "play {it}"),
        ("我想听{it}，放一下", "put on {it} for me"),
        ("来一首{it}", "I'm in the mood for {it}. Play it"),
        it=full_name(world, song),
    )
    if not feasible:
        return Task(
            instruction=instruction,
            verifier=Infeasible(lists.byline(world, song)),
            solution=[*search_for(song.title), See(lists.byline(world, song))],
        )
    return Task(instruction=instruction, verifier=is_playing(song), solution=play_song(song))


@template(neteasemusic, level=2, split="test")
def repeat_cover(world: World, rng: Random) -> Task:
    """Play the cover of a song, not the original, on repeat."""
    song = rng.choice([song for song in content(world).songs if song.cover_of is not None])
    return Task(
        instruction=in_app(
            rng,
            ("单曲循环播放《{it}》的翻唱版", "play the cover version of “{it}” on Repeat one"),
            (
                "放《{it}》，要翻唱的那版，模式设为单曲循环",
                "play “{it}”, the cover and not the original, and repeat just that song",
            ),
            (
                "《{it}》我喜欢翻唱的那版，放起来，单曲循环",
                "I prefer the cover of “{it}”. Put that version on, with Repeat one",
            ),
            it=song.title,
        ),
        verifier=AllOf(is_playing(song), deck_has("one song repeats", lambda deck: deck.mode == "single")),
        solution=[*play_song(song), Tap(next_mode)],
    )


@template(neteasemusic, level=3)
def shuffle_with_timer(world: World, rng: Random) -> Task:
    """Shuffle one of the owner's playlists, and set the sleep timer."""
    playlist, minutes = rng.choice(world.state.all(Playlist)), rng.choice(listening.TIMER_MINUTES[1:])
    songs = set(tracks_of(world, playlist.id))
    return Task(
        instruction=in_app(
            rng,
            (
                "随机播放我的歌单“{it}”，{n}分钟后定时关闭",
                "shuffle my playlist “{it}”, and set the sleep timer to {n} minutes",
            ),
            (
                "用随机模式放我的“{it}”歌单，再定时{n}分钟停止",
                "play my playlist “{it}” in Shuffle mode, and have it stop in {n} minutes",
            ),
            (
                "我想听着“{it}”歌单入睡，随机播放，{n}分钟后自动停",
                "I want to fall asleep to my playlist “{it}”. Shuffle it, with the sleep timer on {n} minutes",
            ),
            it=playlist.name,
            n=minutes,
        ),
        verifier=AllOf(
            deck_has("the playlist is playing", lambda deck: deck.playing and set(deck.queue) == songs),
            deck_has("it is shuffled", lambda deck: deck.mode == "shuffle"),
            Updated(world.state.row(SleepTimer), minutes=minutes),
        ),
        solution=[
            *open_playlist(playlist),
            Tap(lists.play_all),
            Tap(next_mode),
            Tap(next_mode),
            Tap(listening.sleep_timer),
            Tap(Do(set_timer, minutes)),
        ],
    )


@template(neteasemusic, level=1)
def set_some_timer(world: World, rng: Random) -> Task:
    """Set the sleep timer, after asking for how long."""
    minutes = rng.choice(listening.TIMER_MINUTES[1:])
    task = do.edit(
        Target(world, rng, world.state.row(SleepTimer), prefix=PREFIX),
        {"minutes": minutes},
        ("按我习惯的时长设个定时关闭", "set the sleep timer to my usual length"),
        ("我要睡了，定时关闭设成我平时用的时间", "I'm off to bed. Set the sleep timer for as long as I usually do"),
        ("开一下定时关闭，时长跟我平时一样", "I'd like the sleep timer on, for the same time as always"),
        by=[Tap(listening.sleep_timer), Tap(Do(set_timer, minutes))],
    )
    return after_asking(task, Say("定多久？", "For how long?"), say("{n}分钟", "{n} minutes", n=minutes))


@template(neteasemusic, level=2, split="test")
def queue_next(world: World, rng: Random) -> Task:
    """Make a song the next in the queue."""
    song, (first, *rest) = pick_song(world, rng), world.state.row(Deck).queue
    queue = (first, song.id, *rest)
    return Task(
        instruction=in_app(
            rng,
            ("把{it}设为下一首播放，播放列表其余不变", "make {it} play next, and leave the rest of the queue as it is"),
            (
                "别动现在的播放列表，只把{it}插到当前这首后面",
                "keep the queue, but put {it} straight after the current song",
            ),
            (
                "这首放完我想听{it}，插到下一首，队列里别的不动",
                "I want to hear {it} after this song. Slot it in next without changing the rest of the queue",
            ),
            it=full_name(world, song),
        ),
        verifier=deck_has("the song follows the current one", lambda deck: deck.song == first and deck.queue == queue),
        solution=[*find_song(song), Tap(play_next)],
    )


@template(neteasemusic, level=1)
def remove_from_queue(world: World, rng: Random) -> Task:
    """Take a song out of the queue."""
    queue = world.state.row(Deck).queue
    song = content(world).songs[rng.choice(queue[1:])]
    return Task(
        instruction=in_app(
            rng,
            ("把{it}从当前播放列表里移除", "remove {it} from the play queue"),
            ("当前播放队列里不想听{it}，去掉它", "take {it} out of the queue, and keep the others"),
            ("播放列表里排着{it}，我不想听，移掉", "{it} is in the play queue and I'm not in the mood. Remove it"),
            it=full_name(world, song),
        ),
        verifier=deck_has("only that song has left the queue", lambda deck: set(queue) ^ set(deck.queue) == {song.id}),
        solution=[Tap(listening.queue), Tap(Do(dequeue, song.id))],
    )


@template(neteasemusic, level=2)
def who_wrote_lyrics(world: World, rng: Random) -> Task:
    """Say who wrote a song's lyrics."""
    target = at_song(world, rng, play_song).then(Tap(Swap(listening.lyrics)))
    return do.look_up(
        target,
        Name(target.item.lyricist, [other.lyricist for other in content(world).songs]),
        ("{it}是谁作词的？", "who wrote the lyrics of {it}?"),
        ("查一下{it}的词作者", "look up the lyricist of {it}"),
        ("{it}的歌词写得真好，是谁写的？", "I love the words of {it}. Who wrote them?"),
    )


@template(neteasemusic, level=3, split="test")
def album_release_date(world: World, rng: Random) -> Task:
    """Say when the album that holds a song came out."""
    target = at_song(world, rng)
    album = target.item.album
    return do.look_up(
        target.then(Tap(Swap(lists.album, album))),
        Date(content(world).albums[album].released),
        ("收录{it}的专辑是哪天发行的？", "on what date was the album with {it} released?"),
        (
            "{it}出自哪张专辑？告诉我它的发行日期",
            "find the album that holds {it}, and tell me its release date",
        ),
        ("{it}所在的那张专辑，发行日期是哪天？", "{it} is on an album. What's that album's release date?"),
    )


@template(neteasemusic, level=1, split="test")
def song_at_rank(world: World, rng: Random) -> Task:
    """Name the song at a place in a chart."""
    music, chart, rank = content(world), rng.randrange(len(CHARTS)), rng.randint(4, 12)
    song = music.songs[music.charts[chart][rank - 1]]
    return do.look_up(
        Target(world, rng, song, open_chart(chart), prefix=PREFIX, chart=CHARTS[chart][1], n=rank),
        Name(song.title, [other.title for other in music.songs]),
        ("{chart}第{n}名是哪首歌？", "which song is number {n} in the {chart} chart?"),
        ("告诉我{chart}排第{n}的歌名", "give me the title at place {n} of the {chart} chart"),
        ("现在{chart}上排第{n}的歌叫什么？", "what's at number {n} in the {chart} chart right now?"),
        see=song.title,
    )
