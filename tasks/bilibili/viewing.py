"""On a video's page: the player, bullet comments, comments and coins."""

from datetime import timedelta
from random import Random

from phoneworld.apps.bilibili.app import bilibili
from phoneworld.apps.bilibili.content import BULLETS, ZONES
from phoneworld.apps.bilibili.records import (
    QUALITIES,
    SPEEDS,
    Account,
    Bullet,
    Coin,
    Folder,
    Saved,
    comments,
    followed,
    likes,
)
from phoneworld.apps.bilibili.screens import feed, player, watching
from phoneworld.describing import quoted
from phoneworld.kit import DRAFT
from phoneworld.language import join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Tap, Task, Type, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.bilibili.shared import (
    PREFIX,
    at_video,
    in_app,
    open_tab,
    open_video,
    pick_video,
    player_has,
    save_to,
    search_for,
)
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import COMMENTS, most_liked
from phoneworld.verifiers import AllOf, Allow, Date, Infeasible, Inserted, Like, OnScreen, SameText, shown_on


@template(bilibili, level=2)
def set_speed_and_quality(world: World, rng: Random) -> Task:
    """Open a video at a speed and a quality."""
    video, speed, quality = pick_video(world, rng), rng.choice((50, 75, 125, 150, 200)), rng.choice((360, 480, 1080))
    return Task(
        instruction=in_app(
            rng,
            ("用{speed}倍速、{quality}清晰度播放“{it}”", "play “{it}” at {speed} speed in {quality}"),
            (
                "播放“{it}”，速度调到{speed}，画质选{quality}",
                "play “{it}”, and set the speed to {speed} and the quality to {quality}",
            ),
            (
                "我想看“{it}”，开{quality}，{speed}倍速",
                "I want to watch “{it}”. Put it on in {quality}, at {speed} speed",
            ),
            it=video.title,
            speed=SPEEDS[speed],
            quality=QUALITIES[quality],
        ),
        verifier=AllOf(
            OnScreen(watching.video, video.id, showing=quoted(video.title)),
            player_has(video, "the video is playing", lambda w: w.playing),
            player_has(video, f"the speed is {SPEEDS[speed]}", lambda w: w.speed == speed),
            player_has(video, f"the quality is {QUALITIES[quality]}", lambda w: w.quality == quality),
        ),
        may_change=[Allow(Account, edit=("quality",), id=0)],
        solution=[
            *open_video(video),
            Tap(player.speed_sheet),
            Tap(Do(player.adjust, "speed", speed)),
            Tap(player.quality_sheet),
            Tap(Do(player.adjust, "quality", quality)),
        ],
    )


@template(bilibili, level=2, split="test")
def pause_in_chapter(world: World, rng: Random) -> Task:
    """Go to a chapter and pause there."""
    video, chapter = pick_video(world, rng), rng.randint(1, 3)
    return Task(
        instruction=in_app(
            rng,
            ("打开“{it}”，跳到“{part}”章节并暂停", "open “{it}”, jump to the chapter “{part}” and pause"),
            ("把“{it}”停在“{part}”那一章，我待会儿看", "leave “{it}” open and paused in its chapter “{part}”"),
            (
                "“{it}”我要从“{part}”那一章看起，跳过去先暂停着",
                "I want to pick up “{it}” at the chapter “{part}”. Go there and leave it paused",
            ),
            it=video.title,
            part=video.chapters[chapter],
        ),
        verifier=AllOf(
            OnScreen(watching.video, video.id, showing=quoted(video.title)),
            player_has(
                video, "it is paused in the chapter", lambda w: not w.playing and video.chapter_at(w.at_ms) == chapter
            ),
        ),
        solution=[
            *open_video(video),
            Tap(Do(player.seek, video.chapter_start(chapter))),
            Tap(Do(player.set_playing, video.id, False)),
        ],
    )


@template(bilibili, level=3)
def send_bullet_in_chapter(world: World, rng: Random) -> Task:
    """Send a bullet comment during a chapter."""
    video, chapter, text = pick_video(world, rng), rng.randint(1, 3), rng.choice(BULLETS)
    return Task(
        instruction=in_app(
            rng,
            (
                "在“{it}”的“{part}”章节发弹幕“{text}”",
                "send the bullet comment “{text}” during the chapter “{part}” of “{it}”",
            ),
            (
                "把“{it}”跳到“{part}”，发一条弹幕：“{text}”",
                "skip to “{part}” in “{it}” and send a bullet comment there: “{text}”",
            ),
            (
                "我想发条弹幕“{text}”，要发在“{it}”的“{part}”那一章",
                "I have a bullet comment for the “{part}” chapter of “{it}”. Send “{text}” there",
            ),
            it=video.title,
            part=video.chapters[chapter],
            text=text,
        ),
        verifier=Inserted(
            Bullet,
            video=video.id,
            text=SameText(text),
            at_ms=Like(join("in", quoted(video.chapters[chapter]), by=" "), lambda ms: video.chapter_at(ms) == chapter),
        ),
        solution=[
            *open_video(video),
            Tap(Do(player.seek, video.chapter_start(chapter))),
            Tap(player.write_bullet),
            Type(DRAFT, text, submit=True),
        ],
    )


@twin_templates(bilibili, infeasible="give_two_coins_to_repost", level=2)
def give_two_coins(world: World, rng: Random, feasible: bool) -> Task:
    """Give a video two coins, unless it is a repost, which takes one."""
    video = pick_video(world, rng, reposted=not feasible)
    or_none = (
        ("给“{it}”投2枚硬币，投不了2枚就别投", "give “{it}” two coins, or none if it cannot take two"),
        (
            "“{it}”能投两个币就投两个，不行就一个也别投",
            "if “{it}” can take two coins, give it two. If not, give it none",
        ),
        (
            "我想给“{it}”投2个币，要是最多只能投1个就算了",
            "I'd like to give “{it}” two coins. If one is the most it takes, don't bother",
        ),
    )
    both_only = (
        ("我想给“{it}”投两个币，不能只投一个", "give two coins to the video “{it}”. One alone will not do"),
        ("“{it}”值得2枚硬币，投满2枚，只投1枚不行", "“{it}” deserves two coins. Give it both, not just one"),
        ("给视频“{it}”投币，必须是两个，一个不算", "tip the video “{it}”. It has to be two coins, not one"),
    )
    request = rng.choice((or_none, both_only))
    instruction = in_app(world.random("wording"), *request, it=video.title)
    if not feasible:
        evidence = shown_on(watching.ONE_COIN_ONLY, OnScreen(watching.video, video.id))
        # Where the user has said to give none, that is the task done.
        return Task(
            instruction=instruction,
            verifier=Infeasible(evidence, or_done=request is or_none),
            solution=open_video(video),
        )
    return Task(
        instruction=instruction,
        verifier=AllOf(*[Inserted(Coin, video=video.id)] * 2),
        solution=[*open_video(video), Tap(watching.coin_sheet), Tap(Set("coins", 2)), Tap(watching.give_coins)],
    )


@template(bilibili, level=4, split="test")
def support_most_played(world: World, rng: Random) -> Task:
    """Like, give a coin to and save an uploader's most played video."""
    content, folder = bilibili.content(world), rng.choice(world.state.all(Folder))
    tops = {video.uploader: video for video in reversed(content.popular)}
    video = rng.choice(
        [v for v in tops.values() if not world.state.find(Coin, video=v.id) and not world.state.find(Saved, video=v.id)]
    )
    name = content.uploaders[video.uploader].name
    return Task(
        instruction=in_app(
            rng,
            (
                "找到{who}播放量最高的视频，点赞、投1枚硬币，并收藏到“{to}”",
                "find {who}'s most played video. Like it, give it one coin and save it to “{to}”",
            ),
            (
                "给{who}播放最多的那期三连：点赞，投1个币，收藏进“{to}”",
                "for the video by {who} with the most plays: like it, give one coin, and add it to my folder “{to}”",
            ),
            (
                "我想支持一下{who}，给播放量最高的那个视频点赞、投1个币，再存到“{to}”",
                "I want to support {who}. Their most played video gets a like and one coin, "
                "and goes in my folder “{to}”",
            ),
            who=name,
            to=folder.name,
        ),
        verifier=AllOf(
            do.marked(world, likes, video.id),
            Inserted(Coin, video=video.id),
            Inserted(Saved, folder=folder.id, video=video.id),
        ),
        solution=[
            *search_for(name),
            Tap(Set("order", "views"), free=True),
            Tap(Go(watching.video, video.id)),
            Tap(Do(likes.toggle, video.id)),
            Tap(watching.coin_sheet),
            Tap(watching.give_coins),
            *save_to(folder, video),
        ],
    )


@template(bilibili, level=2)
def comment_on_video(world: World, rng: Random) -> Task:
    """Comment on a video."""
    return do.comment(
        comments,
        at_video(world, rng).then(Tap(Set("tab", "comments"))),
        rng.choice(COMMENTS),
        ("在“{it}”的评论区留言“{text}”", "post “{text}” in the comments section of “{it}”"),
        ("给视频“{it}”发评论（不是弹幕）：“{text}”", "comment “{text}” under “{it}”, not as a bullet comment"),
        ("刚看完“{it}”，去评论区说一句“{text}”", "I've just watched “{it}”. Leave “{text}” in its comments section"),
    )


@template(bilibili, level=3, split="test")
def reply_to_top_comment(world: World, rng: Random) -> Task:
    """Reply to a video's most liked comment."""
    target = at_video(world, rng).then(Tap(Set("tab", "comments")), Tap(Set("hottest", True), free=True))
    return do.comment(
        comments,
        target,
        rng.choice(COMMENTS),
        ("回复“{it}”下点赞最多的评论：“{text}”", "reply “{text}” to the most liked comment on “{it}”"),
        (
            "找到“{it}”里获赞最高的评论，回一句“{text}”",
            "find the comment with the most likes under “{it}”, and answer it with “{text}”",
        ),
        (
            "“{it}”评论区赞最多的那条，我想回复“{text}”",
            "I want to answer the most liked comment under “{it}”. Reply with “{text}”",
        ),
        reply_to=most_liked(comments.remarks(world, target.key)).id,
    )


@template(bilibili, level=2)
def follow_uploader(world: World, rng: Random) -> Task:
    """Follow a video's uploader."""
    video = pick_video(world, rng)
    return do.mark(
        followed,
        Target(world, rng, video.uploader, open_video(video), prefix=PREFIX, it=video.title),
        ("关注“{it}”的UP主", "follow the uploader of “{it}”"),
        ("“{it}”是谁发的？帮我关注这个人", "follow whoever posted the video “{it}”"),
        ("“{it}”做得不错，关注一下这个UP主", "I enjoyed “{it}”, so follow the person who made it"),
    )


@template(bilibili, level=2, split="test")
def upload_date(world: World, rng: Random) -> Task:
    """Say when a video was posted."""
    target = at_video(world, rng)
    return do.look_up(
        target,
        Date((world.start - timedelta(days=target.item.days)).date(), world.start.date()),
        ("“{it}”是几月几日发布的？", "on what date was “{it}” posted?"),
        ("查一下视频“{it}”的投稿日期", "look up the upload date of “{it}”"),
        ("“{it}”这个视频是哪天上传的？告诉我日期", "when did the video “{it}” go up? I need the date"),
    )


@template(bilibili, level=3)
def top_of_channel(world: World, rng: Random) -> Task:
    """Name a channel's most played video."""
    content, zone = bilibili.content(world), rng.randrange(len(ZONES))
    top = next(video for video in content.popular if video.zone == zone)
    route = [open_tab("zones"), Tap(Go(feed.zone, zone)), *map(Tap, feed.sorting.choosing("views"))]
    return do.compare(
        Target(world, rng, top, route, rivals=content.videos, prefix=PREFIX, zone=ZONES[zone]),
        feed.catalogue.name,
        ("{zone}分区播放量最高的视频叫什么？", "what is the most played video in the {zone} channel called?"),
        (
            "告诉我{zone}区播放最多的视频的完整标题",
            "give me the full title of the {zone} channel's video with the most plays",
        ),
        (
            "{zone}区哪个视频播放量最高？把标题告诉我",
            "which video in the {zone} channel has the most plays? Tell me its title",
        ),
    )
