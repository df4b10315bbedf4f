"""Music, videos, posts and workouts: their errands, their facts, and the tasks that lead through them."""

from random import Random

from phoneworld.apps.bilibili import bilibili
from phoneworld.apps.bilibili.records import Folder, Saved
from phoneworld.apps.bilibili.records import comments as video_comments
from phoneworld.apps.calendar import calendar
from phoneworld.apps.keep import keep, schedule
from phoneworld.apps.keep.app import library
from phoneworld.apps.keep.content import SPORTS, LiveClass
from phoneworld.apps.keep.parts import kilometres
from phoneworld.apps.keep.records import Booking
from phoneworld.apps.neteasemusic import neteasemusic
from phoneworld.apps.neteasemusic.content import CHARTS
from phoneworld.apps.neteasemusic.records import Playlist, Track
from phoneworld.apps.xiaohongshu import xiaohongshu
from phoneworld.apps.xiaohongshu.content import PHOTOS
from phoneworld.apps.xiaohongshu.screens import writing
from phoneworld.features import TOP_LEVEL, Comment
from phoneworld.features.journeys import day_name, today
from phoneworld.formats import amount, clock
from phoneworld.language import Say, say
from phoneworld.phone import Event, Set, World
from phoneworld.tasks import Extra, Tap, Task, Type, wording
from phoneworld.tasks.bilibili import shared as videos
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.cross.facts import Fact
from phoneworld.tasks.cross.parts import Errand, Part, chain, reading, sentences
from phoneworld.tasks.cross.sources import Source
from phoneworld.tasks.families import write_comment
from phoneworld.tasks.keep import shared as workouts
from phoneworld.tasks.neteasemusic import shared as songs
from phoneworld.tasks.xiaohongshu.shared import published, start_note
from phoneworld.verifiers import ANY, AllOf, Caption, Inserted, Just, Name, Number

DIARY_TITLES = (Say("今日打卡", "Daily log"), Say("小小的进步", "A little progress"), Say("坚持住", "Keeping it up"))


def song(world: World, rng: Random) -> Errand:
    it, playlist = songs.pick_song(world, rng), rng.choice(world.state.all(Playlist))
    details = say("{it}太好听了，你一定要听", "You have to hear {it}", it=songs.full_name(world, it))
    order = wording(
        rng,
        ("把那首歌加到我的{app}歌单“{to}”里", "Add that song to my {app} playlist “{to}”"),
        ("在{app}找到推荐的那首，收藏进歌单“{to}”", "Find the song on {app}, and put it in my playlist “{to}”"),
        Extra(
            "那首歌我想留着听，放进{app}的“{to}”歌单",
            "I'd like to keep that song. It goes in my playlist “{to}” on {app}",
        ),
        app=neteasemusic.name,
        to=playlist.name,
    )
    moves = [*songs.find_song(it), *songs.add_to(playlist, it)]
    part = Part(neteasemusic, moves, Inserted(Track, playlist=playlist.id, song=it.id))
    return Errand(details, order, part, [it.title])


def video(world: World, rng: Random) -> Errand:
    it, folder = videos.pick_video(world, rng), rng.choice(world.state.all(Folder))
    details = say("要看的视频是“{it}”", "The video to watch is “{it}”", it=it.title)
    order = wording(
        rng,
        ("在{app}把那个视频收藏到“{to}”", "Save that video to my {app} folder “{to}”"),
        ("去{app}找到那个视频，放进收藏夹“{to}”", "Find the video on {app}, and put it in my folder “{to}”"),
        Extra(
            "说的那个视频我想留着，存到{app}的收藏夹“{to}”",
            "I'd like to keep the video mentioned there. It goes in my folder “{to}” on {app}",
        ),
        app=bilibili.name,
        to=folder.name,
    )
    moves = [*videos.open_video(it), *videos.save_to(folder, it)]
    return Errand(details, order, Part(bilibili, moves, Inserted(Saved, folder=folder.id, video=it.id)), [it.title])


def exercise(world: World, rng: Random) -> Errand:
    sport, metres, ago = rng.choice(list(SPORTS)), rng.randint(21, 119) * 100, rng.randint(1, 6)
    minutes = metres * {"run": 6, "ride": 3}.get(sport, 13) // 1000 + rng.randint(1, 9)
    details = say(
        "{day}{sport}{far}，用时{n}分钟，还没记录",
        "{sport} on {day}: {far} in {n} minutes, not logged yet",
        day=day_name(today(world) - ago),
        sport=SPORTS[sport].name,
        far=kilometres(metres),
        n=minutes,
    )
    order = wording(
        rng,
        ("把这次运动补记到Keep里", "Log that exercise in Keep"),
        ("按上面的日期、距离和时长在Keep补一条运动记录", "Add it to Keep, with its date, distance and time"),
        Extra("那次运动Keep里还没有，照着补上", "That workout isn't in Keep yet, so enter it as described"),
    )
    entry = (sport, metres, minutes, ago)
    part = Part(keep, workouts.log_sport(*entry), workouts.sport_logged(world, *entry))
    return Errand(details, order, part, [kilometres(metres)])


def uploader(world: World, rng: Random) -> Fact:
    it, everyone = videos.pick_video(world, rng), [who.name for who in bilibili.content(world).uploaders]
    name = say(
        "{app}视频“{it}”的UP主名字", "the name of the uploader of “{it}” on {app}", app=bilibili.name, it=it.title
    )
    who = everyone[it.uploader]
    return Fact(name, reading(bilibili, videos.open_video(it), who), who, Just(Name(who, everyone)))


def chart_song(world: World, rng: Random) -> Fact:
    music, chart, rank = neteasemusic.content(world), rng.randrange(len(CHARTS)), rng.randint(1, 6)
    title = music.songs[music.charts[chart][rank - 1]].title
    name = say(
        "{app}{chart}第{n}名的歌名",
        "the title of number {n} in the {chart} chart on {app}",
        app=neteasemusic.name,
        chart=CHARTS[chart][1],
        n=rank,
    )
    match = Just(Name(title, [other.title for other in music.songs]))
    return Fact(name, reading(neteasemusic, songs.open_chart(chart), title), title, match)


def run_distance(world: World, rng: Random) -> Fact:
    run = workouts.plant_sports(world, rng, "run")
    name = say("Keep里我{day}那次跑步的公里数", "the kilometres of my run on {day} in Keep", day=day_name(run.day))
    far = kilometres(run.metres)
    return Fact(name, reading(keep, workouts.open_session(run), far), far, Just(Number(amount(run.metres // 10), "km")))


def as_request(world: World, rng: Random, fact: Fact) -> tuple[Say, Part]:
    """A comment that asks a musician to play a song."""
    it = rng.choice([one for one in bilibili.content(world).videos if one.picture in "🎸🎹🥁🎻"])
    words = wording(
        rng,
        (
            "查到{fact}，去{app}视频“{it}”下面评论点歌，只写歌名",
            "Find {fact}, and request that song in a comment on the {app} video “{it}”. Write only the title",
        ),
        (
            "{app}视频“{it}”的UP主在征集曲目，把{fact}发到评论区，别写其他内容",
            "The uploader of “{it}” on {app} is taking requests. Comment there with {fact}, and nothing else",
        ),
        Extra(
            "我想在{app}视频“{it}”的评论区点首歌，就发{fact}，别的不写",
            "I have a song request for the {app} video “{it}”: {fact}. Post it as a comment, "
            "the title and nothing more",
        ),
        fact=fact.name,
        app=bilibili.name,
        it=it.title,
    )
    moves = [*videos.open_video(it), Tap(Set("tab", "comments")), *write_comment(video_comments, it.id, fact.text)]
    comment = Inserted(Comment, app=bilibili.id, subject=it.id, reply_to=TOP_LEVEL, text=fact.match)
    return words, Part(bilibili, moves, AllOf(comment, Inserted(Event, app=bilibili.id, kind="comment")))


def into_post(world: World, rng: Random, fact: Fact) -> tuple[Say, Part]:
    picture, title = rng.randrange(len(PHOTOS)), rng.choice(DIARY_TITLES)
    words = wording(
        rng,
        (
            "查到{fact}，在{app}用{photo}的照片发一篇笔记“{title}”，正文只写它，不加别的字",
            "Find {fact}, and publish a {app} note titled “{title}” with the {photo} photo and just that as its text, "
            "with no other words",
        ),
        (
            "发一篇{app}笔记：标题“{title}”，配{photo}那张图，正文只写{fact}，不加别的字",
            "Post a note on {app} with the title “{title}” and the {photo} picture. Its text should be only {fact}",
        ),
        Extra(
            "我想在{app}晒一下{fact}，正文就写它，别的字不要。标题“{title}”，图用{photo}那张",
            "I want to share {fact} on {app}, as the whole text of a new note. "
            "Title it “{title}” and use the {photo} photo",
        ),
        fact=fact.name,
        app=xiaohongshu.name,
        photo=PHOTOS[picture][1],
        title=title,
    )
    moves = [*start_note([picture], title), Type("body", fact.text), Tap(writing.publish)]
    return words, Part(xiaohongshu, moves, published([picture], title, body=fact.match))


def join_a_class(source: Source, world: World, rng: Random) -> Task:
    """Book the live class that a friend suggests, and put its time in the calendar."""

    def invitation(to: LiveClass) -> Say:
        day = day_name(today(world) + to.days_ahead)
        return say("一起上{day}的直播课“{it}”吧", "Let's take the live class “{it}” on {day}", it=to.name, day=day)

    live, other = rng.sample([one for one in library(world).live if one.places], 2)
    lead, title = source(world, rng, invitation(live), invitation(other)), Say("Keep直播课", "Keep class")
    day = events.days_ahead(world, live.days_ahead)
    about = Caption(live.name, live.coach, Say("线上 在线 直播 教练 预约", "online app live coach"))
    order = wording(
        rng,
        (
            "在Keep预约那节课，再按开课的日期和时间在日历里建一个叫“{title}”的日程",
            "Book that class in Keep, and add a Calendar event called “{title}” for when it starts",
        ),
        (
            "去Keep约上这节课，然后把开课时间加进日历，标题写“{title}”",
            "Get me a place in it on Keep, then put its date and start time in Calendar as “{title}”",
        ),
        Extra(
            "那节课我想上，在Keep约好，日历里也按开课时间记一条“{title}”",
            "I'd like to do that class. Reserve it in Keep, and mark its start in Calendar as “{title}”",
        ),
        title=title,
    )
    return chain(
        sentences(lead.words, order),
        lead.showing(live.name),
        Part(keep, [*workouts.open_live_class(live), Tap(schedule.toggle_booking)], Inserted(Booking, id=live.id)),
        Part(
            calendar,
            events.add_event(world, title, day, live.minute),
            events.event_added(title, day, live.minute, end=ANY, place=about, note=about),
        ),
        carried=[live.name, clock(live.minute)],
    )
