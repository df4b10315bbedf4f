"""Collections, the inbox, posts and privacy."""

from random import Random

from phoneworld.apps.douyin import account, publishing
from phoneworld.apps.douyin.app import douyin, library
from phoneworld.apps.douyin.content import CAPTIONS, CLIPS, SOUNDS, TOPICS
from phoneworld.apps.douyin.parts import chats, folders, follows, later, liked, marked, privacy, tag, videos
from phoneworld.apps.douyin.records import AUDIENCES, NONE, RIGHTS, Collection, Filed, Message, Post
from phoneworld.kit import DRAFT
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Back, Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.douyin.shared import may_star, open_collections, open_tab, open_video, page_to, publish, published
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, SameText, Updated

_TO_PRIVACY = (open_tab("me"), Tap(account.settings))
_AND = Say("、", ", ")
_REPLIES = pairs("看完了，真不错|Watched it, so good;已点赞|Liked it;还有类似的吗|Got any more like that")


def _new_captions(world: World, rng: Random, count: int) -> list[Say]:
    return rng.sample([it for it in CAPTIONS if not world.state.find(Post, caption=world.tr(it))], count)


def _a_post(world: World, rng: Random) -> do.Target[Post]:
    own = rng.choice(world.state.all(Post))
    return do.Target(world, rng, own, [open_tab("me"), Tap(Go(publishing.post, own.id))], it=own.caption)


@template(douyin, level=4)
def fill_collection(world: World, rng: Random) -> Task:
    """Find four videos, and put them in a collection."""
    own = rng.choice(world.state.all(Collection))
    chosen = rng.sample([it for it in library(world).videos if it.id not in folders.contents(world, own.id)], 4)
    moves: list[Move] = []
    for video in chosen:
        moves += [
            *open_video(video),
            *open_collections(video),
            Tap(Do(folders.toggle, own.id, video.id)),
            Tap(Back(), free=True),
        ]
    return Task(
        instruction=wording(
            rng,
            ("把抖音视频{all}加入收藏夹“{name}”", "Add the Douyin videos {all} to my collection “{name}”"),
            (
                "我的抖音收藏夹“{name}”还缺这几条：{all}，加进去",
                "My Douyin collection “{name}” is missing {all}. Put them in",
            ),
            ("在抖音找到{all}，都放进“{name}”收藏夹", "Find {all} on Douyin and file each in the collection “{name}”"),
            all=join(*(say("“{it}”", "“{it}”", it=video.name) for video in chosen), by=_AND),
            name=own.name,
        ),
        verifier=AllOf(*(Inserted(Filed, collection=own.id, video=video.id) for video in chosen)),
        solution=moves,
        may_change=[may_star(video) for video in chosen],
    )


@template(douyin, level=4, split="test")
def file_watch_later(world: World, rng: Random) -> Task:
    """Move everything in Watch later to a collection."""
    own, waiting = rng.choice(world.state.all(Collection)), marked(world, later)
    world.state.delete(*(row for it in waiting for row in world.state.all(Filed, collection=own.id, video=it.id)))
    moves: list[Move] = [open_tab("me"), Tap(account.watch_later), Tap(videos.open(waiting[0]), free=True)]
    for place, video in enumerate(waiting):
        moves += [page_to(video)] * (place > 0)
        moves += [*open_collections(video), Tap(Do(folders.toggle, own.id, video.id)), Tap(Back(), free=True)]
    moves += [Tap(Back(), free=True), *(Tap(Do(later.remove, video.id), free=True) for video in waiting)]
    filed = (Inserted(Filed, collection=own.id, video=video.id) for video in waiting)
    return Task(
        instruction=wording(
            rng,
            (
                "把抖音稍后再看里的视频全部加入收藏夹“{name}”，再清空稍后再看",
                "Add every video in Douyin's Watch later to the collection “{name}”, then empty Watch later",
            ),
            (
                "抖音的稍后再看攒太多了，全挪到收藏夹“{name}”，原来的列表不要留",
                "Watch later on Douyin has piled up. Move it all to my collection “{name}”, leaving none behind",
            ),
            (
                "我想让抖音的稍后再看变空，但里面每条视频都先存进“{name}”收藏夹",
                "I want Douyin's Watch later empty, with each of its videos kept in the collection “{name}”",
            ),
            name=own.name,
        ),
        verifier=AllOf(*filed, *map(Deleted, later.rows(world))),
        solution=moves,
        may_change=[may_star(video) for video in waiting],
    )


@template(douyin, level=3)
def answer_shared_video(world: World, rng: Random) -> Task:
    """Like the last video that a friend sent, and reply."""
    friend, text = rng.choice(list(chats.latest(world))), rng.choice(_REPLIES)
    video = videos.get(
        world, [row.video for row in chats.rows(world, friend) if not row.mine and row.video != NONE][-1]
    )
    wordings = (
        (
            "给{it}在抖音最近发给我的那条视频点赞，再私信回复“{text}”",
            "Like the last video that {it} sent me on Douyin, and reply “{text}” in the chat",
        ),
        (
            "{it}在抖音私信里分享了视频，把TA最后发来的那条点个赞，然后回TA“{text}”",
            "{it} has sent me videos on Douyin. Like the latest one from them, then message back “{text}”",
        ),
        (
            "在抖音私信{it}“{text}”，并赞一下TA最后分享给我的视频",
            "Message {it} “{text}” on Douyin, and like the video they most recently sent me",
        ),
    )
    check = AllOf(do.marked(world, liked, video.id), Inserted(Message, friend=friend, text=SameText(text)))
    route = (
        open_tab("inbox"),
        Tap(chats.open(friend)),
        Tap(videos.open(video)),
        Tap(Do(liked.toggle, video.id)),
        Tap(Back()),
    )
    return do.Target(world, rng, friend, route, it=friend).task(
        wordings, check, Type(DRAFT, text, submit=True), text=text
    )


@template(douyin, level=2)
def unfollow_creator(world: World, rng: Random) -> Task:
    """Stop following a creator."""
    everyone = library(world).creators
    own, route = rng.choice(everyone), [open_tab("me"), Tap(account.following)]
    return do.unmark(
        follows,
        do.Target(world, rng, own, route, decoys=[everyone[own.id ^ 1]], it=own.name),
        ("在抖音取消关注“{it}”", "Unfollow “{it}” on Douyin"),
        ("抖音上的“{it}”我不看了，取关吧", "I no longer watch “{it}” on Douyin. Stop following them"),
        ("把“{it}”从我的抖音关注里去掉", "Take “{it}” off my Following list on Douyin"),
    )


@template(douyin, level=3)
def publish_clip(world: World, rng: Random) -> Task:
    """Publish a clip with a caption, a topic and an audience."""
    clip, topic, audience = rng.randrange(len(CLIPS)), rng.randrange(len(TOPICS)), rng.choice(list(AUDIENCES))
    (caption,) = _new_captions(world, rng, 1)
    instruction = wording(
        rng,
        (
            "在抖音发布“{clip}”那段视频，描述写“{text}”，带话题{tag}，{who}可见",
            "Post my “{clip}” clip on Douyin with the caption “{text}” and the topic {tag}, visible to “{who}”",
        ),
        (
            "我想发条抖音：视频选“{clip}”，描述“{text}”，话题{tag}，谁可以看选“{who}”",
            "I want a new Douyin post: clip “{clip}”, caption “{text}”, topic {tag}, who can watch “{who}”",
        ),
        (
            "把“{clip}”视频发到抖音的{tag}话题，配文“{text}”，设为{who}可见",
            "Put the “{clip}” clip on Douyin under {tag}, captioned “{text}”, with the audience “{who}”",
        ),
        clip=CLIPS[clip][1],
        text=caption,
        tag=tag(TOPICS[topic]),
        who=AUDIENCES[audience],
    )
    post = clip, caption, (topic,), audience
    return Task(instruction=instruction, verifier=published(*post), solution=publish(*post))


@template(douyin, level=4, split="test")
def publish_two_clips(world: World, rng: Random) -> Task:
    """Publish two clips, each with its own caption, topics, sound and audience."""
    moves: list[Move] = []
    checks: list[Check] = []
    briefs = []
    for clip, caption, audience in zip(
        rng.sample(range(len(CLIPS)), 2), _new_captions(world, rng, 2), rng.sample(("friends", "me"), 2), strict=True
    ):
        topics, sound = tuple(sorted(rng.sample(range(len(TOPICS)), 2))), rng.randrange(len(SOUNDS))
        moves += publish(clip, caption, topics, audience, sound)
        checks.append(published(clip, caption, topics, audience, sound))
        briefs.append(
            say(
                "“{clip}”视频，描述“{text}”，话题{tags}，音乐“{sound}”，{who}可见",
                "the “{clip}” clip with the caption “{text}”, topics {tags} and sound “{sound}”, visible to “{who}”",
                clip=CLIPS[clip][1],
                text=caption,
                tags=join(*(tag(TOPICS[topic]) for topic in topics), by=Say("和", " and ")),
                sound=SOUNDS[sound],
                who=AUDIENCES[audience],
            )
        )
    instruction = wording(
        rng,
        ("在抖音发两个作品：{a}；{b}", "Make two posts on Douyin: {a}; and {b}"),
        ("我有两段视频要发抖音。一是{a}。二是{b}", "I have two things to post on Douyin. One is {a}. The other is {b}"),
        ("用抖音发布{a}，再发布{b}", "On Douyin, post {a}. Then post {b}"),
        a=briefs[0],
        b=briefs[1],
    )
    return Task(instruction=instruction, verifier=AllOf(*checks), solution=moves)


@template(douyin, level=2, split="test")
def change_post_audience(world: World, rng: Random) -> Task:
    """Change who can watch a post."""
    target = _a_post(world, rng)
    audience = rng.choice([key for key in AUDIENCES if key != target.item.audience])
    wordings = (
        ("把我的抖音作品“{it}”改成{who}可见", "Make my Douyin post “{it}” visible to “{who}”"),
        ("我发的抖音“{it}”，谁可以看改为“{who}”", "Change who can watch my post “{it}” on Douyin to “{who}”"),
        (
            "抖音作品“{it}”的可见范围设错了，应该是“{who}”",
            "My Douyin post “{it}” has the wrong audience. It should be “{who}”",
        ),
    )
    moves = Tap(publishing.post_privacy), Tap(Do(publishing.change_post, target.key, "audience", audience))
    return target.task(wordings, Updated(target.item, audience=audience), *moves, who=AUDIENCES[audience])


@template(douyin, level=2)
def delete_post(world: World, rng: Random) -> Task:
    """Delete one of the owner's posts."""
    return do.delete(
        _a_post(world, rng),
        ("删除我的抖音作品“{it}”", "Delete my Douyin post “{it}”"),
        ("我发的那条抖音“{it}”不想留了，删掉", "I regret posting “{it}” on Douyin. Delete it"),
        ("把“{it}”从我的抖音作品里删了", "Remove “{it}” from my posts on Douyin"),
        by=[Tap(publishing.confirm_delete), Tap(publishing.delete_post)],
    )


@template(douyin, level=2)
def limit_audience(world: World, rng: Random) -> Task:
    """Limit who may comment, message or see the owner's lists."""
    field, audience = rng.choice(list(RIGHTS)), rng.choice(("friends", "me"))
    wordings = (
        ("把抖音的“{it}”设为“{who}”", "Set “{it}” to “{who}” on Douyin"),
        ("抖音隐私设置里，“{it}”改成“{who}”", "In Douyin's privacy settings, change “{it}” to “{who}”"),
        ("我想在抖音低调点，“{it}”选“{who}”", "I want more privacy on Douyin. Choose “{who}” for “{it}”"),
    )
    moves = Tap(Go(account.choose_right, field)), Tap(Do(privacy.choose, field, audience))
    target = do.Target(world, rng, field, _TO_PRIVACY, it=RIGHTS[field], who=AUDIENCES[audience])
    return target.task(wordings, Updated(privacy.row(world), **{field: audience}), *moves)


@template(douyin, level=2, split="test")
def privacy_switches(world: World, rng: Random) -> Task:
    """Flip two privacy switches."""
    return do.toggle(world, rng, privacy, _TO_PRIVACY)


@template(douyin, level=3)
def take_out_of_collection(world: World, rng: Random) -> Task:
    """Take a video out of one collection, and leave it in another."""
    own, other = rng.sample(world.state.all(Collection), 2)
    entry = rng.choice(world.state.all(Filed, collection=own.id))
    if entry.video not in folders.contents(world, other.id):
        world.state.add(Filed(collection=other.id, video=entry.video))
    wordings = (
        ("把“{it}”从我的抖音收藏夹“{name}”里移除", "Remove “{it}” from my Douyin collection “{name}”"),
        ("抖音的“{name}”收藏夹里不该有“{it}”，拿出来", "“{it}” does not belong in “{name}” on Douyin. Take it out"),
        ("整理抖音收藏夹“{name}”：去掉“{it}”", "Tidy the Douyin collection “{name}” by dropping “{it}”"),
    )
    route = (
        open_tab("me"),
        Tap(Set("tab", "saved")),
        Tap(Set("shelf", "collections")),
        Tap(Go(account.collection, own.id)),
    )
    target = do.Target(world, rng, entry, route, it=videos.get(world, entry.video).name, name=own.name)
    return target.task(wordings, Deleted(entry), Tap(Do(folders.toggle, own.id, entry.video)))
