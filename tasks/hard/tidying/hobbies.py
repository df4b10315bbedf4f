"""A playlist and a running log to put right."""

from datetime import timedelta

from phoneworld.apps.keep import activity, keep
from phoneworld.apps.keep.records import Session, sport_session
from phoneworld.apps.neteasemusic import neteasemusic
from phoneworld.apps.neteasemusic.records import Playlist, Track
from phoneworld.apps.neteasemusic.screens import library
from phoneworld.apps.notes.app import Memo
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.formats import tenths
from phoneworld.phone import Go, Set
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.hard.conversations import Chatter, mine, said, unread_chat
from phoneworld.tasks.hard.filler.hobbies import ROAD_MUSIC_REMARKS, RUNNING_REMARKS
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.keep import shared as sports
from phoneworld.tasks.neteasemusic import shared as music
from phoneworld.verifiers import AnyOf, Deleted, Inserted


@hard(neteasemusic)
def playlist_from_requests(s: Story) -> Task:
    """Edit a playlist to a group's requests, which are screens apart, after a veto, a swap and a limit on length."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), playlist = people, rng.choice(s.state.all(Playlist))
    while True:
        songs = [music.pick_song(world, rng) for _ in range(5)]
        *wanted, long = sorted(songs[:3], key=lambda song: song.length_ms)
        limit = wanted[-1].length_ms // 10_000 * 10 + 10
        if len({song.title for song in songs}) == 5 and long.length_ms >= (limit + 2) * 1000:
            break
    vetoed, swapped = songs[3:]
    tracks = rng.sample(s.state.all(Track, playlist=playlist.id), 2)
    unwanted, spared = (neteasemusic.content(world).songs[track.song] for track in tracks)
    asks = [(c, wanted[0]), *rng.sample([(b, swapped), (c, vetoed), (d, long)], 3)]
    first, *later = (said(who, "加一首{it}|Add {it}", it=music.full_name(world, song)) for who, song in asks)
    group, talk = s.group("自驾游|Road Trip", people), Chatter(rng, ROAD_MUSIC_REMARKS, people)
    unread_chat(
        s,
        group,
        mine("路上的歌单，大家来点歌|Requests for the road, please"),
        first,
        *talk.lines(2),
        mine(
            "说好了啊，新加的歌不能超过{m}分{s}秒|One thing: no new song may run over {m} min {s} s",
            m=limit // 60,
            s=limit % 60,
        ),
        *talk.lines(7),
        *later,
        said(
            d,
            "歌单里的{x}和{y}删了吧|Take {x} and {y} off the list",
            x=music.full_name(world, unwanted),
            y=music.full_name(world, spared),
        ),
        *talk.lines(4),
        said(
            a,
            "《{x}》别加了，听腻了。《{y}》留着，我爱听|Not “{x}”, I'm sick of it. And keep “{y}”, I love it",
            x=vetoed.title,
            y=spared.title,
        ),
        mine("好，听{who}的|All right, as {who} says", who=a.name),
        aside=(b, text("我点的那首换成{it}|Swap my request for {it}", it=music.full_name(world, wanted[1]))),
    )
    s.open(neteasemusic, *music.search_for(long.title))
    s.see(long.title)
    for song in wanted:
        s.open(neteasemusic, *music.find_song(song), *music.add_to(playlist, song))
        s.expect(Inserted(Track, playlist=playlist.id, song=song.id))
    s.open(neteasemusic, *music.open_playlist(playlist), music.open_menu(unwanted), Tap(library.remove_track))
    s.expect(Deleted(tracks[0]))
    return s.task(
        "按微信群“{group}”里商量的结果，修改网易云音乐的歌单“{it}”。|"
        "Edit my NetEase Music playlist “{it}” to match what the WeChat group {group} has settled on.",
        "大家在微信群“{group}”里点了歌，帮我在网易云音乐的“{it}”里该加的加、该删的删。|"
        "People have been making requests in the WeChat group {group}. Add and remove songs in “{it}” on NetEase "
        "Music accordingly.",
        "路上要放网易云音乐的歌单“{it}”，照微信群“{group}”最后的意见把它弄好。|"
        "We'll play “{it}” from NetEase Music on the road. Get it ready by the final wishes of the WeChat group "
        "{group}.",
        group=group.name,
        it=playlist.name,
    )


@hard(keep)
def reconcile_running_log(s: Story) -> Task:
    """Make a week's logged runs agree with a note, whose last lines add a run and defer to a friend's figure."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    s.state.delete(*(row for row in s.state.all(Session) if row.day >= s.today - 7))
    runs = [
        (ago, length * 100, length * 6 // 10 + rng.randint(1, 5))
        for ago, length in enumerate(rng.sample(range(32, 98), 6), 1)
    ]
    missing, doubled, mistyped, lost, twice, right = rng.sample(runs, 6)
    title = s.note(
        "手表跑步记录|Runs from my watch",
        *(
            text(
                "{day}  {km}公里  {n}分钟|{day}: {km} km, {n} min",
                day=day_name(s.today - ago),
                km=tenths(metres // 100),
                n=minutes,
            )
            for ago, metres, minutes in reversed(runs)
        ),
        text(
            "这周状态还行，膝盖没再疼。{a}傍晚又跑了一趟，距离和用时跟早上一样。鞋底磨得差不多了，月底换一双。"
            "{b}手表丢了一段信号，用时没错，距离以一起跑的{who}微信上说的为准。|"
            "A decent week, and the knee held up. On {a} I ran again in the evening, the same distance and time as "
            "in the morning. The shoes are nearly worn through. On {b} the watch lost its signal: the time is right, "
            "but for the distance go by what {who}, who ran with me, says on WeChat.",
            a=day_name(s.today - twice[0]),
            b=day_name(s.today - lost[0]),
            who=friend.name,
        ),
    )
    # It was written after the last run that it lists.
    s.state.update(s.state.all(Memo, title=world.tr(title))[-1], edited=world.now - timedelta(hours=2))
    true, detour, talk = lost[1] + rng.randint(3, 6) * 100, rng.randint(2, 4) * 100, Chatter(rng, RUNNING_REMARKS)
    unread_chat(
        s,
        friend,
        text(
            "{day}那次，我的表上是{km}公里|For {day}, my watch says {km} km",
            day=day_name(s.today - lost[0]),
            km=tenths((true + detour) // 100),
        ),
        *talk(4),
        text(
            "对了，那里面有{n}米是碰头前我自己跑的，你得减掉|Oh, {n} m of that was before I met you, so take it off",
            n=detour,
        ),
        *talk(3),
    )

    def log(run: tuple[int, int, int], sport: str = "run", metres: int = 0, minutes: int = 0) -> Session:
        return s.state.add(sport_session(sport, run[1] + metres, run[2] + minutes, s.today - run[0]))

    for run in (right, twice, twice):
        log(run)
    log(missing, "walk", minutes=30)
    log((7, 5000, 31))
    slip = log(mistyped, metres=rng.choice((-100, 100))) if rng.random() < 0.5 else log(mistyped, minutes=1)
    twins, wrong = (log(doubled), log(doubled)), (slip, log(lost))
    s.open(keep, Tap(activity.history), Tap(Set("sport", "run"), free=True))
    s.see(day_and_weekday(s.today - 7))
    for row in sorted((twins[0], *wrong), key=lambda row: row.day):
        s.then(
            Tap(Go(activity.session, row.id), free=row is twins[0]),
            Tap(activity.confirm_delete),
            Tap(activity.delete_session),
        )
    s.expect(AnyOf(*map(Deleted, twins)), *map(Deleted, wrong))
    for ago, metres, minutes in (missing, mistyped, (lost[0], true, lost[2])):
        s.open(keep, *sports.log_sport("run", metres, minutes, ago))
        s.expect(sports.sport_logged(world, "run", metres, minutes, ago))
    return s.task(
        "照便签“{title}”，把Keep里那几天的跑步记录改对。|"
        "Going by my note “{title}”, put Keep's runs on those days right.",
        "Keep里最近的跑步记得乱七八糟，照着便签“{title}”核对改正。|"
        "My recent runs in Keep are a mess. Correct them from the note “{title}”.",
        "对一下便签“{title}”和Keep的跑步记录，Keep里记错的都改过来。|"
        "Compare my note “{title}” with the runs in Keep, and fix whatever Keep has wrong.",
        rules="记错的删了重记；没错的记录和别的运动别动。|"
        "Delete and re-enter a wrong run, and leave correct ones and other sports alone.",
        title=title,
    )
