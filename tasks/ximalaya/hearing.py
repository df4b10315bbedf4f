"""The player: tracks, speed, skipping, the sleep timer, transcripts, marks and alarms."""

from random import Random

from phoneworld.apps.ximalaya import alarms, albums, discover, listening, playing
from phoneworld.apps.ximalaya.app import archive, ximalaya
from phoneworld.apps.ximalaya.content import NOTES, Album, Track, track_id
from phoneworld.apps.ximalaya.parts import catalogue
from phoneworld.apps.ximalaya.records import (
    Alarm,
    Bookmark,
    Deck,
    Skip,
    Sleep,
    Subscription,
    next_up,
    options,
    subscribed,
)
from phoneworld.formats import clock
from phoneworld.kit import timecode
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, template
from phoneworld.tasks import families as do
from phoneworld.tasks.ximalaya.shared import (
    BACK,
    ME,
    add_alarm,
    album_plays,
    deck_has,
    draw_alarm,
    in_app,
    is_playing,
    my_albums,
    new_album,
    open_album,
    open_mine,
    play_track,
    set_skips,
    set_sleep,
    set_speed,
    some_track,
)
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Check,
    Deleted,
    Inserted,
    Like,
    Number,
    SameText,
    Updated,
    UpdatedOrRemade,
)


def _other_album(world: World, rng: Random) -> Album:
    """A subscribed album that is not in the player."""
    now = archive(world).track(world.state.row(Deck).track).album
    return rng.choice([album for album in my_albums(world) if album != now])


@template(ximalaya, level=1)
def play_album(world: World, rng: Random) -> Task:
    """Search for one edition of a work, and play it."""
    album = new_album(world, rng)
    return Task(
        instruction=in_app(
            rng,
            ("播放《{it}》", "play “{it}”"),
            ("我想听《{it}》，放一下", "I'd like to hear “{it}”. Put it on"),
            ("找到专辑《{it}》并开始播放", "find the album “{it}” and start it"),
            it=album.name,
        ),
        verifier=album_plays(world, album),
        solution=[*do.search_for(discover.search, album.name, free=True), Tap(Do(playing.play, track_id(album.id, 1)))],
    )


@template(ximalaya, level=2)
def play_numbered_track(world: World, rng: Random) -> Task:
    """Play a track deep in a long album."""
    track = some_track(world, rng, new_album(world, rng))
    return Task(
        instruction=in_app(
            rng,
            ("播放《{it}》第{n}集", "play episode {n} of “{it}”"),
            ("《{it}》我想直接从第{n}集听，放一下", "jump straight to episode {n} of “{it}” and play it"),
            ("找到《{it}》，放第{n}集", "find “{it}” and put on its episode {n}"),
            it=track.album.name,
            n=track.number,
        ),
        verifier=is_playing(world, track),
        solution=[*open_album(track.album), *play_track(track)],
    )


@template(ximalaya, level=2, split="test")
def play_newest_track(world: World, rng: Random) -> Task:
    """Play the last of hundreds of tracks."""
    album = rng.choice([album for album in my_albums(world) if album.fresh])
    track = archive(world).track(track_id(album.id, album.track_count))
    return Task(
        instruction=in_app(
            rng,
            ("播放《{it}》最新的一集", "play the newest episode of “{it}”"),
            ("我订阅的《{it}》更新了，放最新那集", "“{it}”, which I subscribe to, has updates. Play the very latest"),
            ("《{it}》更新到哪集就放哪集", "put on whichever episode of “{it}” came out last"),
            it=album.name,
        ),
        verifier=is_playing(world, track),
        solution=[*open_mine(album), Tap(Set("descending", True)), Tap(Do(playing.play, track.id))],
    )


@template(ximalaya, level=1)
def rewind(world: World, rng: Random) -> Task:
    """Go back in the paused track by steps of 15 seconds."""
    start, taps = world.state.row(Deck), rng.randint(2, 5)
    goal = start.at_ms - taps * 15_000
    return Task(
        instruction=in_app(
            rng,
            (
                "把播放器里这集往回退{n}秒，保持暂停",
                "rewind the track in the player by {n} seconds, and leave it paused",
            ),
            (
                "刚才走神了，当前这集后退{n}秒，先别播",
                "I drifted off. Take the current track back {n} seconds, but keep it paused",
            ),
            ("正在听的那集进度倒回{n}秒，停在那里", "move the track I am on {n} seconds back, and have it wait there"),
            n=taps * 15,
        ),
        verifier=deck_has(
            f"the same track is paused near {timecode(goal)}",
            lambda deck: deck.track == start.track and not deck.playing and abs(deck.at_ms - goal) <= 7000,
        ),
        solution=[Tap(listening.player), *[Tap(Do(playing.jump, -15))] * taps],
    )


@template(ximalaya, level=2)
def resume_faster(world: World, rng: Random) -> Task:
    """Go on with an album where it was left, at another speed."""
    track, speed = next_up(world, _other_album(world, rng)), rng.choice((125, 150, 175, 200))
    return Task(
        instruction=in_app(
            rng,
            ("接着上次的进度听《{it}》，倍速调到{x}", "resume “{it}” where I left off, at {x} speed"),
            ("用{x}倍速续播《{it}》", "set the speed to {x} and carry on with “{it}”"),
            (
                "《{it}》念得太慢，改成{x}，从上次那集继续放",
                "“{it}” is read too slowly. Play on from my last episode at {x}",
            ),
            it=track.album.name,
            x=listening.speed_name(speed),
        ),
        verifier=AllOf(is_playing(world, track), Updated(options.row(world), speed=speed)),
        solution=[*open_mine(track.album), Tap(Do(playing.play, track.id)), *set_speed(speed)],
    )


@template(ximalaya, level=1, split="test")
def sleep_after_minutes(world: World, rng: Random) -> Task:
    """Set the sleep timer by minutes."""
    minutes = rng.choice(listening.SLEEP_MINUTES)
    return Task(
        instruction=in_app(
            rng,
            ("设置{n}分钟后定时关闭", "set the sleep timer to {n} minutes"),
            ("我快睡了，定时{n}分钟停止播放", "I'm off to sleep. Time playback to stop in {n} minutes"),
            ("把定时关闭设成{n}分钟", "put a sleep timer of {n} minutes on the player"),
            n=minutes,
        ),
        verifier=Updated(world.state.row(Sleep), minutes=minutes),
        solution=[Tap(listening.player), *set_sleep(minutes)],
    )


@template(ximalaya, level=3)
def sleep_after_tracks(world: World, rng: Random) -> Task:
    """Play from one track to another, by a sleep timer that counts tracks."""
    track, count = some_track(world, rng, new_album(world, rng)), rng.choice(listening.SLEEP_TRACKS[1:])
    return Task(
        instruction=in_app(
            rng,
            (
                "从第{a}集开始放《{it}》，定时到播完第{b}集就停",
                "play “{it}” from episode {a}, with the sleep timer set to stop when episode {b} ends",
            ),
            (
                "今晚听《{it}》第{a}到{b}集，现在开始放，按集数定时关闭",
                "tonight I want episodes {a} to {b} of “{it}”. Start now, and set the sleep timer by tracks",
            ),
            (
                "播放《{it}》第{a}集，让它听完第{b}集自动停",
                "put on episode {a} of “{it}”, and have it stop by itself after episode {b}",
            ),
            it=track.album.name,
            a=track.number,
            b=track.number + count - 1,
        ),
        verifier=AllOf(is_playing(world, track), Updated(world.state.row(Sleep), tracks=count)),
        solution=[*open_album(track.album), *play_track(track), *set_sleep(tracks=count)],
    )


def _draw_skips(rng: Random) -> list[int]:
    return rng.sample(range(10, 75, 5), 2)


@template(ximalaya, level=3)
def skip_intro_and_outro(world: World, rng: Random) -> Task:
    """Skip the start and end of every track of one album."""
    album, (intro, outro) = _other_album(world, rng), _draw_skips(rng)
    return Task(
        instruction=in_app(
            rng,
            ("给《{it}》设置跳过片头{a}秒、片尾{b}秒", "make “{it}” skip {a} seconds of intro and {b} of outro"),
            (
                "《{it}》每集开头{a}秒和结尾{b}秒都是广告，设成自动跳过",
                "each track of “{it}” has {a} seconds of ads at the start and {b} at the end. Have them skipped",
            ),
            (
                "以后听《{it}》，片尾跳{b}秒，片头跳{a}秒",
                "from now on, skip the last {b} and the first {a} seconds of tracks in “{it}”",
            ),
            it=album.name,
            a=intro,
            b=outro,
        ),
        verifier=Inserted(Skip, id=album.id, intro=intro, outro=outro),
        solution=[
            *open_mine(album),
            Tap(Do(playing.play, next_up(world, album).id), free=True),
            *set_skips(intro, outro),
        ],
    )


@template(ximalaya, level=3, split="test")
def figure_in_transcript(world: World, rng: Random) -> Task:
    """Read a figure from a track's transcript."""
    track = some_track(world, rng, new_album(world, rng))
    count = archive(world).steps_counted(track)
    return Task(
        instruction=in_app(
            rng,
            ("《{it}》第{n}集里说台阶共有多少级？", "how many stone steps are counted in episode {n} of “{it}”?"),
            (
                "看看《{it}》第{n}集的文稿，台阶有几级？",
                "check the transcript of episode {n} of “{it}”: how many stone steps are there?",
            ),
            (
                "《{it}》第{n}集数台阶那段我没听清，是多少级？",
                "I missed the bit about the stone steps in episode {n} of “{it}”. How many were there?",
            ),
            it=track.album.name,
            n=track.number,
        ),
        verifier=Answer(Number(count)),
        solution=[
            *open_album(track.album),
            *play_track(track),
            Tap(listening.transcript),
            See(say("共有{n}级", "counted {n} stone", n=count)),
        ],
    )


def _marking(world: World, rng: Random, track: Track, note: Say) -> tuple[Say, Check, list[Move]]:
    """A sentence of the track, the check that it is marked anywhere while it is spoken, and the moves on the player."""
    lines, at = archive(world).transcript(track), rng.randint(1, 8)
    span = range(lines[at].second, lines[at + 1].second)
    during = Like(f"any time in the sentence from {timecode(span[0] * 1000)}", lambda second: second in span)
    moves: list[Move] = [
        Tap(listening.transcript),
        Tap(Handler(listening.write_mark, (track.id, span[0]))),
        Type("note", note),
        Tap(listening.save_mark),
    ]
    return lines[at].text, Inserted(Bookmark, track=track.id, second=during, note=SameText(note)), moves


@template(ximalaya, level=3)
def mark_sentence(world: World, rng: Random) -> Task:
    """Put a mark with a note where a sentence is spoken."""
    track, note = some_track(world, rng, new_album(world, rng)), rng.choice(NOTES)
    sentence, check, moves = _marking(world, rng, track, note)
    return Task(
        instruction=in_app(
            rng,
            (
                "在《{it}》第{n}集“{line}”这句加标记，笔记写“{note}”",
                "mark the sentence “{line}” in episode {n} of “{it}”, with the note “{note}”",
            ),
            (
                "《{it}》第{n}集有句“{line}”，在那里打个标记，记上“{note}”",
                "episode {n} of “{it}” says “{line}”. Put a mark there and note “{note}”",
            ),
            (
                "给《{it}》第{n}集加一条笔记为“{note}”的标记，位置在“{line}”",
                "add a mark noted “{note}” to episode {n} of “{it}”, at “{line}”",
            ),
            it=track.album.name,
            n=track.number,
            line=sentence,
            note=note,
        ),
        verifier=check,
        solution=[*open_album(track.album), *play_track(track), *moves],
    )


@template(ximalaya, level=2, split="test")
def reword_mark(world: World, rng: Random) -> Task:
    """Change the note of a mark."""
    mark = rng.choice(world.state.all(Bookmark))
    note = rng.choice(
        (
            Say("已经想通了", "Worked it out"),
            Say("读书会要用", "For the book club"),
            Say("和结局呼应", "Echoes the ending"),
        )
    )
    return Task(
        instruction=in_app(
            rng,
            ("把标记“{a}”的笔记改成“{b}”", "change the note of my mark “{a}” to “{b}”"),
            ("我有条标记写着“{a}”，换成“{b}”", "one of my marks says “{a}”. Make it say “{b}” instead"),
            ("在我的标记里，用“{b}”替换笔记“{a}”", "in my marks, replace the note “{a}” with “{b}”"),
            a=mark.note,
            b=note,
        ),
        verifier=Updated(mark, note=SameText(note)),
        solution=[
            ME,
            Tap(listening.marks),
            Tap(Go(listening.write_mark, mark.track, mark.second, mark.id)),
            Type("note", note),
            Tap(listening.save_mark),
        ],
    )


@template(ximalaya, level=2)
def clear_marks_of_album(world: World, rng: Random) -> Task:
    """Delete every mark in one album."""
    marks, own = world.state.all(Bookmark)[::-1], archive(world)
    album = own.track(rng.choice(marks).track).album
    doomed = [mark for mark in marks if own.track(mark.track).album == album]
    return Task(
        instruction=in_app(
            rng,
            ("删除我在《{it}》里的所有标记", "delete all my marks in “{it}”"),
            ("《{it}》的标记用不上了，都删掉", "I no longer need the marks I made in “{it}”. Remove them"),
            ("清理标记：只删《{it}》的", "tidy my marks: get rid of those from “{it}” only"),
            it=album.name,
        ),
        verifier=AllOf(*map(Deleted, doomed)),
        solution=[ME, Tap(listening.marks), *(Tap(Do(listening.delete_mark, mark.id)) for mark in doomed)],
    )


@template(ximalaya, level=3)
def add_wake_up_alarm(world: World, rng: Random) -> Task:
    """Add an alarm that plays an album."""
    album, (minute, days) = _other_album(world, rng), draw_alarm(rng)
    return Task(
        instruction=in_app(
            rng,
            ("新建起床闹钟：{days}的{t}，播放《{it}》", "add a wake-up alarm for {t} on {days} that plays “{it}”"),
            (
                "我想每{days}的{t}被《{it}》叫醒，加一个起床闹钟",
                "I want “{it}” to wake me at {t} every {days}. Add a new alarm",
            ),
            (
                "添加一个{t}的起床闹钟，专辑选《{it}》，只在{days}响",
                "make a new {t} wake-up alarm with the album “{it}”, only on {days}",
            ),
            it=album.name,
            t=clock(minute),
            days=alarms.day_names(days),
        ),
        verifier=Inserted(Alarm, minute=minute, days=days, album=album.id),
        solution=add_alarm(minute, days, album),
    )


@template(ximalaya, level=3, split="test")
def change_alarm_album(world: World, rng: Random) -> Task:
    """Turn an alarm on, with an album that only the user knows."""
    alarm = rng.choice(world.state.all(Alarm))
    album = rng.choice([album for album in my_albums(world) if album.id != alarm.album])
    task = Task(
        instruction=in_app(
            rng,
            (
                "开启{t}的起床闹钟，换成我孩子最爱听的那张专辑",
                "turn on my {t} wake-up alarm, and have it play my child's favourite album",
            ),
            (
                "{t}那个起床闹钟要换专辑，问我换哪张，然后打开它",
                "my {t} wake-up alarm needs another album. Ask me which, and switch it on",
            ),
            (
                "把{t}的起床闹钟改成朋友推荐给我的专辑，并开启",
                "change my {t} wake-up alarm to the album that my friend recommended, and enable it",
            ),
            t=clock(alarm.minute),
        ),
        verifier=UpdatedOrRemade(alarm, album=album.id, on=True),
        solution=[
            ME,
            Tap(alarms.alarm_list),
            Tap(Go(alarms.edit_alarm, alarm.id)),
            Tap(alarms.alarm_album),
            Tap(Pick("album", album.id)),
            Tap(Set("on", True)),
            Tap(alarms.save_alarm),
        ],
    )
    return after_asking(task, Say("是哪张专辑？", "Which album?"), album.name)


@template(ximalaya, level=4)
def night_and_morning(world: World, rng: Random) -> Task:
    """Start a new album for the night, and have it play again in the morning."""
    track, (intro, outro), (minute, days) = (
        some_track(world, rng, new_album(world, rng)),
        _draw_skips(rng),
        draw_alarm(rng),
    )
    album, minutes = track.album, rng.choice(listening.SLEEP_MINUTES[1:])
    return Task(
        instruction=in_app(
            rng,
            (
                "订阅《{it}》并播放第{n}集，跳过片头{a}秒、片尾{b}秒，{m}分钟后定时关闭；再新建{days}{t}播放它的起床闹钟",
                "subscribe to “{it}” and play episode {n}, skipping {a} s of intro and {b} s of outro, with a "
                "{m}-minute sleep timer. Then add a wake-up alarm that plays it at {t} on {days}",
            ),
            (
                "今晚听《{it}》：先订阅，放第{n}集，定时{m}分钟，片头跳{a}秒、片尾跳{b}秒。另外加个起床闹钟，{days}的{t}放这张专辑",
                "tonight it's “{it}”: subscribe, put on episode {n}, set the sleep timer to {m} minutes, and skip "
                "intros by {a} s and outros by {b} s. Also add an alarm with that album for {t} on {days}",
            ),
            (
                "我想每{days}的{t}被《{it}》叫醒，订阅它并加起床闹钟。给它设跳过片头{a}秒、片尾{b}秒，现在放第{n}集，{m}分钟后停",
                "I want “{it}” to wake me at {t} every {days}, so subscribe and add the alarm. Have it skip {a} s "
                "of intro and {b} s of outro, and play episode {n} now, timed to stop in {m} minutes",
            ),
            it=album.name,
            n=track.number,
            a=intro,
            b=outro,
            m=minutes,
            t=clock(minute),
            days=alarms.day_names(days),
        ),
        verifier=AllOf(
            Inserted(Subscription, id=album.id),
            is_playing(world, track),
            Inserted(Skip, id=album.id, intro=intro, outro=outro),
            Updated(world.state.row(Sleep), minutes=minutes),
            Inserted(Alarm, minute=minute, days=days, album=album.id),
        ),
        solution=[
            *open_album(album),
            Tap(Do(subscribed.toggle, album.id)),
            BACK,
            BACK,
            *add_alarm(minute, days, album),
            BACK,
            Tap(catalogue.open(album)),
            *play_track(track),
            *set_skips(intro, outro),
            *set_sleep(minutes),
        ],
    )


@template(ximalaya, level=4, split="test")
def marks_for_book_club(world: World, rng: Random) -> Task:
    """Mark a sentence in each of three tracks."""
    album = new_album(world, rng)
    checks, moves, wanted = list[Check](), open_album(album), []
    for at, note in zip(sorted(rng.sample(range(1, 6), 3)), rng.sample(NOTES, 3), strict=True):
        track = archive(world).track(track_id(album.id, at * albums.RANGE + rng.randint(1, 8)))
        sentence, check, marking = _marking(world, rng, track, note)
        moves += [*([BACK, BACK] if checks else []), *play_track(track), *marking]
        checks.append(check)
        wanted.append(
            say(
                "第{n}集“{line}”处写“{note}”",
                "“{note}” at “{line}” in episode {n}",
                n=track.number,
                line=sentence,
                note=note,
            )
        )
    return Task(
        instruction=in_app(
            rng,
            ("给《{it}》加三条标记：{all}", "add three marks to “{it}”: {all}"),
            (
                "读书会要聊《{it}》，帮我打标记记笔记：{all}",
                "my book club is discussing “{it}”. Make marks with these notes: {all}",
            ),
            ("照着文稿在《{it}》里做标记：{all}", "use the transcripts of “{it}” to place these marks: {all}"),
            it=album.name,
            all=join(*wanted, by=Say("；", "; ")),
        ),
        verifier=AllOf(*checks),
        solution=moves,
    )
