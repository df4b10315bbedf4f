"""Feeds, comments, creators, series, sounds and search."""

from dataclasses import replace
from random import Random

from phoneworld.apps.douyin import creators as pages
from phoneworld.apps.douyin import discover, feed
from phoneworld.apps.douyin.app import douyin, library
from phoneworld.apps.douyin.content import SOUNDS, TOPICS
from phoneworld.apps.douyin.parts import (
    blocked,
    comments,
    follows,
    friends_of,
    hidden,
    later,
    liked,
    profile,
    saved,
    saved_sounds,
    videos,
)
from phoneworld.apps.douyin.records import SPEEDS, Message
from phoneworld.language import pairs, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.douyin.shared import a_creator, a_video, from_menu, in_feed, open_tab, page_to
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Check,
    Code,
    Deleted,
    Infeasible,
    Inserted,
    Name,
    OnScreen,
    Updated,
    shown_on,
)

_PRAISE = pairs(
    "学到了，谢谢分享|Learned a lot, thanks;期待下一期|Waiting for the next one;这期最好看|Your best so far"
)


@template(douyin, level=1)
def like_in_feed(world: World, rng: Random) -> Task:
    """Swipe to a video in For you, and like it."""
    return do.mark(
        liked,
        in_feed(world, rng, "for you"),
        ("在抖音推荐里刷到“{it}”，点个赞", "Swipe to “{it}” in Douyin's For you feed and like it"),
        ("抖音推荐页往下几条有个“{it}”，给它点赞", "“{it}” is a few videos down For you on Douyin. Like it"),
        ("给抖音推荐里的视频“{it}”点赞", "Like the video “{it}” in my Douyin For you feed"),
    )


@template(douyin, level=2)
def not_interested(world: World, rng: Random) -> Task:
    """Take a video out of For you."""
    target = in_feed(world, rng, "for you")
    wordings = (
        ("把抖音推荐里的“{it}”标为不感兴趣", "Mark “{it}” in Douyin's For you feed as not interested"),
        ("抖音推荐里那条“{it}”我不想看，选不感兴趣", "I don't want “{it}” in For you on Douyin. Choose Not interested"),
        ("在抖音推荐页刷到“{it}”，告诉它我不感兴趣", "Find “{it}” in For you and tell Douyin I'm not interested"),
    )
    return target.task(wordings, do.marked(world, hidden, target.key), *from_menu(target.item, hidden.kind))


@template(douyin, level=2, split="test")
def keep_for_later(world: World, rng: Random) -> Task:
    """Put a video of the Following feed in Watch later."""
    target = in_feed(world, rng, "following")
    wordings = (
        ("把抖音关注页里的“{it}”加入稍后再看", "Add “{it}” from Douyin's Following feed to Watch later"),
        (
            "抖音关注页有条“{it}”，现在没空，放进稍后再看",
            "No time now for “{it}” in Following on Douyin. Put it in Watch later",
        ),
        ("在抖音的关注里找到“{it}”，设为稍后再看", "Find “{it}” under Following in Douyin and keep it in Watch later"),
    )
    return target.task(wordings, do.marked(world, later, target.key), *from_menu(target.item, later.kind))


@template(douyin, level=1)
def set_speed(world: World, rng: Random) -> Task:
    """Change the playback speed in the long-press menu."""
    speed = rng.choice([speed for speed in SPEEDS if speed != 100])
    return Task(
        instruction=wording(
            rng,
            ("把抖音的倍速调到{x}", "Set Douyin's playback speed to {x}"),
            ("我想用{x}的速度看抖音", "I want Douyin's videos to play at {x}"),
            ("抖音视频改成{x}播放", "Make videos on Douyin play at {x} speed"),
            x=SPEEDS[speed],
        ),
        verifier=Updated(profile.row(world), speed=speed),
        solution=[Tap(feed.menu, long=True), Tap(Do(profile.choose, "speed", speed))],
    )


@template(douyin, level=4)
def sort_out_feed(world: World, rng: Random) -> Task:
    """Go through the top of a feed: like the short videos, and keep the long ones for later."""
    name, count = rng.choice(list(feed.FEEDS)), rng.randint(12, 13)
    shown = feed.feed_of(world, name)[:count]
    moves: list[Move] = [Tap(Set("feed", name))] if name != "for you" else []
    checks: list[Check] = []
    for place, video in enumerate(shown):
        is_short = video.seconds < 60
        checks.append(do.marked(world, liked if is_short else later, video.id))
        moves += [page_to(video)] * (place > 0)
        moves += [Tap(Do(liked.toggle, video.id))] if is_short else from_menu(video, later.kind)
    instruction = wording(
        rng,
        (
            "看抖音“{feed}”的前{n}条：不到1分钟的点赞，其余的加入稍后再看",
            "Go through the first {n} videos of “{feed}” on Douyin: like those under a minute, "
            "and add the rest to Watch later",
        ),
        (
            "抖音“{feed}”最前面{n}条视频，超过1分钟的放进稍后再看，其他的点赞",
            "Of the top {n} videos in Douyin's “{feed}” feed, put those over a minute in Watch later "
            "and like the others",
        ),
        (
            "我只有空看短的。抖音“{feed}”前{n}条里，1分钟以内的点赞，更长的加入稍后再看",
            "I only have time for short ones. Among the first {n} in “{feed}” on Douyin, "
            "like each under a minute and add each longer one to Watch later",
        ),
        feed=feed.FEEDS[name],
        n=count,
    )
    return Task(instruction=instruction, verifier=AllOf(*checks), solution=moves)


@template(douyin, level=2)
def who_recommended(world: World, rng: Random) -> Task:
    """Say which friend recommended a video."""
    place, names = rng.randint(2, 8), [friend.name for friend in friends_of(world)]
    video, who = library(world).from_friends[place], names[place % len(names)]
    wordings = (
        ("抖音朋友页里的“{it}”是谁推荐的？", "Who recommended “{it}” in Douyin's Friends feed?"),
        ("哪位朋友在抖音朋友页推荐了“{it}”？", "Which friend recommends “{it}” on Douyin's Friends tab?"),
        (
            "在抖音的朋友页刷到“{it}”，告诉我推荐人",
            "Swipe to “{it}” under Friends in Douyin and tell me who recommended it",
        ),
    )
    target = do.Target(world, rng, video, [open_tab("friends"), page_to(video, place)], it=video.name)
    return target.task(wordings, Answer(Name(who, names)), See(who))


@twin_templates(douyin, infeasible="comment_when_closed", level=2)
def comment_on_video(world: World, rng: Random, feasible: bool) -> Task:
    """Comment on a video, unless its comments are off."""
    target = a_video(world, rng, lambda video: video.closed != feasible)
    task = do.comment(
        comments,
        target.then(Tap(Go(feed.thread, target.key))),
        rng.choice(_PRAISE),
        ("在抖音视频“{it}”下评论“{text}”", "Comment “{text}” on the Douyin video “{it}”"),
        ("找到抖音上的“{it}”，留言“{text}”", "Find “{it}” on Douyin and leave the comment “{text}”"),
        ("我想给抖音视频“{it}”写条评论：“{text}”", "I want to say “{text}” under “{it}” on Douyin"),
    )
    if feasible:
        return task
    evidence = shown_on(feed.COMMENTS_OFF, OnScreen(feed.thread, target.key))
    return replace(task, verifier=Infeasible(evidence), solution=target.route)


@template(douyin, level=3, split="test")
def like_top_comment(world: World, rng: Random) -> Task:
    """Like a video's most liked comment."""
    target = a_video(world, rng, lambda video: not video.closed)
    key = comments.like_key(target.key, max(library(world).remarks(target.key), key=lambda remark: remark.likes))
    wordings = (
        ("给抖音视频“{it}”下点赞最多的评论点个赞", "Like the most liked comment on the Douyin video “{it}”"),
        (
            "抖音“{it}”的评论里哪条赞最多，就给哪条点赞",
            "Whichever comment on “{it}” has the most likes on Douyin, like it too",
        ),
        (
            "打开抖音“{it}”的评论区，赞一下获赞最高的那条",
            "Open the comments of “{it}” on Douyin and like the one with the most likes",
        ),
    )
    moves = Tap(Go(feed.thread, target.key)), Tap(Do(comments.likes.toggle, key))
    return target.task(wordings, do.marked(world, comments.likes, key), *moves)


@template(douyin, level=2)
def save_sound(world: World, rng: Random) -> Task:
    """Save the sound that a video uses."""
    target = a_video(world, rng)
    sound = target.item.sound
    wordings = (
        ("收藏抖音视频“{it}”用的音乐", "Save the sound that the Douyin video “{it}” uses"),
        ("抖音上“{it}”的配乐真好听，把这首音乐收藏了", "I love the music in “{it}” on Douyin. Save that sound"),
        ("找到抖音的“{it}”，把它的背景音乐加入收藏", "Find “{it}” on Douyin and add its sound to my saved sounds"),
    )
    moves = Tap(Go(discover.sound, sound)), Tap(Do(saved_sounds.toggle, sound))
    return target.task(wordings, do.marked(world, saved_sounds, sound), *moves)


@template(douyin, level=3, split="test")
def sound_of_most_liked(world: World, rng: Random) -> Task:
    """Name the sound of a creator's most liked video."""
    target = a_creator(world, rng)
    best = max(library(world).works(target.key), key=lambda video: video.likes)
    wordings = (
        ("抖音上{it}点赞最多的作品用了什么音乐？", "Which sound does {it}'s most liked Douyin video use?"),
        (
            "找到抖音作者{it}获赞最高的视频，告诉我配乐叫什么",
            "Find the video by {it} with the most likes on Douyin and tell me its sound",
        ),
        (
            "{it}在抖音赞最多的那条视频，背景音乐是哪首？",
            "What is the music called in the top-liked video by {it} on Douyin?",
        ),
    )
    moves = Tap(Set("order", "hot")), Tap(videos.open(best)), See(SOUNDS[best.sound])
    return target.task(wordings, Answer(Name(SOUNDS[best.sound], SOUNDS)), *moves)


@template(douyin, level=1)
def follow_creator(world: World, rng: Random) -> Task:
    """Follow a creator."""
    return do.mark(
        follows,
        a_creator(world, rng),
        ("在抖音关注“{it}”", "Follow “{it}” on Douyin"),
        ("朋友推荐了抖音作者“{it}”，关注一下", "A friend told me about “{it}” on Douyin. Follow them"),
        ("把“{it}”加到我的抖音关注里", "Add “{it}” to the people I follow on Douyin"),
    )


@template(douyin, level=1, split="test")
def creator_id(world: World, rng: Random) -> Task:
    """Read a creator's Douyin ID."""
    target = a_creator(world, rng)
    return do.look_up(
        target,
        Code(target.item.handle),
        ("“{it}”的抖音号是多少？", "What is the Douyin ID of “{it}”?"),
        ("查一下作者“{it}”的抖音号", "Look up the Douyin ID of the creator “{it}”"),
        ("我想把“{it}”推荐给别人，告诉我TA的抖音号", "I want to pass “{it}” on to someone. Tell me their Douyin ID"),
    )


@template(douyin, level=2)
def block_creator(world: World, rng: Random) -> Task:
    """Block a creator whom the owner follows."""
    target = a_creator(world, rng)
    follows.add(world, target.key, target.decoys[0].id)
    wordings = (
        ("在抖音拉黑“{it}”", "Block “{it}” on Douyin"),
        ("不想再看到抖音上的“{it}”了，拉黑吧", "I have had enough of “{it}” on Douyin. Block them"),
        ("把“{it}”加入抖音黑名单", "Put “{it}” among my blocked users on Douyin"),
    )
    check = AllOf(do.marked(world, blocked, target.key), *map(Deleted, follows.rows(world, target.key)))
    return target.task(wordings, check, Tap(pages.confirm_block), Tap(pages.block))


@template(douyin, level=3)
def save_episode(world: World, rng: Random) -> Task:
    """Save one episode of a creator's series."""
    target = a_creator(world, rng)
    video = rng.choice(library(world).episodes(target.key)[1:])
    wordings = (
        ("收藏抖音作者{it}的合集里第{n}集这条视频", "Save episode {n} of {it}'s series on Douyin"),
        (
            "{it}的抖音合集我看到第{n}集了，把这一集收藏起来",
            "I got to episode {n} of the Douyin series by {it}. Save that video",
        ),
        ("打开抖音上{it}的合集，只收藏第{n}集", "Open the series by {it} on Douyin and save just episode {n}"),
    )
    moves = Tap(pages.series), Tap(videos.open(video)), Tap(Do(saved.toggle, video.id))
    return target.task(wordings, do.marked(world, saved, video.id), *moves, n=video.episode)


@template(douyin, level=1)
def hot_rank(world: World, rng: Random) -> Task:
    """Say what stands at a place of the hot list."""
    names, place = [name for name, _ in library(world).hot], rng.randint(3, 19)
    wordings = (
        ("抖音热榜第{n}名是什么？", "What is number {n} on Douyin's hot list?"),
        ("看看抖音热榜，排第{n}的是哪条？", "Check Douyin's hot list. Which entry is in place {n}?"),
        ("告诉我现在抖音热榜上第{n}条的标题", "Tell me the title at rank {n} of the hot list on Douyin"),
    )
    target = do.Target(world, rng, place, [Tap(discover.hot)], n=place + 1)
    return target.task(wordings, Answer(Name(names[place], names)), See(names[place]))


@template(douyin, level=3, split="test")
def best_short_video(world: World, rng: Random) -> Task:
    """Name the most liked short video on a topic."""
    queries = [say("#{it}", "#{it}", it=topic) for topic in TOPICS]
    return do.compare(
        do.best_item(world, rng, discover.search, queries, "liked", ["short"]),
        videos.name,
        (
            "抖音搜“{query}”，1分钟以下的视频哪条点赞最多？",
            "Search Douyin for “{query}”. Which video under a minute has the most likes?",
        ),
        (
            "抖音“{query}”的结果里，不到1分钟且赞最多的视频叫什么？",
            "What is the most liked video under one minute among Douyin's results for “{query}”?",
        ),
        (
            "在抖音搜索“{query}”，告诉我1分钟以下获赞最高的视频标题",
            "Look up “{query}” on Douyin and tell me the title of the top-liked video shorter than a minute",
        ),
    )


@template(douyin, level=3)
def send_to_someone(world: World, rng: Random) -> Task:
    """Send a video to a friend whom only the user can name."""
    target, friend = a_video(world, rng), rng.choice(friends_of(world)).name
    wordings = (
        ("把抖音视频“{it}”私信分享给我的球友", "Send the Douyin video “{it}” to my tennis partner, inside Douyin"),
        ("我的球友肯定喜欢“{it}”，在抖音里分享给TA", "My tennis partner would love “{it}”. Send it to them in Douyin"),
        ("在抖音找到“{it}”，发给抖音上我的那位球友", "Find “{it}” on Douyin and send it to my tennis partner there"),
    )
    moves = Tap(Go(feed.share, target.key)), Tap(Set("to", friend)), Tap(feed.send_video)
    task = target.task(wordings, Inserted(Message, friend=friend, video=target.key), *moves)
    return after_asking(
        task, say("你的球友是谁？", "Who is your tennis partner?"), say("是{it}", "It is {it}", it=friend)
    )
