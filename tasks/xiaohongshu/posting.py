"""The owner's own notes, drafts and profile."""

from random import Random

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import PHOTOS, TOPICS
from phoneworld.apps.xiaohongshu.records import TOPIC_LIMIT, Post, Profile
from phoneworld.apps.xiaohongshu.screens import people, writing
from phoneworld.features.creators import BIOS
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Do, Event, Go, Set, World
from phoneworld.tasks import Tap, Task, Type, after_asking, template
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.xiaohongshu.shared import PREFIX, in_app, open_tab, own_post, published, start_note, tag_place
from phoneworld.verifiers import AllOf, Inserted, SameText, Updated
from phoneworld.world import places

TITLES = pairs(
    "今日份小确幸|A small joy today;周末碎片|Weekend scraps;好天气要出门|Too nice to stay in;"
    "慢一点也没关系|Slow is fine;最近的快乐|Lately I love"
)


@template(xiaohongshu, level=3)
def publish_note(world: World, rng: Random) -> Task:
    """Publish a note with a picture, a title and text."""
    picture, title, body = rng.randrange(len(PHOTOS)), rng.choice(TITLES), rng.choice(BIOS)
    return Task(
        instruction=in_app(
            rng,
            (
                "用{photo}的照片发一篇笔记，标题“{title}”，正文“{body}”",
                "publish a note with the {photo} photo, the title “{title}” and the text “{body}”",
            ),
            (
                "发布笔记“{title}”，配{photo}那张图，正文写“{body}”",
                "post a note titled “{title}” that says “{body}”, using the {photo} picture",
            ),
            (
                "我想发篇笔记，正文是“{body}”，标题叫“{title}”，图用{photo}那张",
                "I'd like to share my {photo} photo. Post it with “{title}” as the title and “{body}” as the text",
            ),
            photo=PHOTOS[picture][1],
            title=title,
            body=body,
        ),
        verifier=published([picture], title, body=SameText(body)),
        solution=[*start_note([picture], title), Type("body", body), Tap(writing.publish)],
    )


@template(xiaohongshu, level=4, split="test")
def publish_with_topics_and_place(world: World, rng: Random) -> Task:
    """Publish a note with two pictures, two topics and a place."""
    pictures, topics = rng.sample(range(len(PHOTOS)), 2), sorted(rng.sample(range(len(TOPICS)), 2))
    title, place = rng.choice(TITLES), rng.choice([p for p in places(world) if p.category in ("park", "cafe", "mall")])
    return Task(
        instruction=in_app(
            rng,
            (
                "发一篇笔记：{a}和{b}两张照片，标题“{title}”，添加话题{x}和{y}，标记地点{place}",
                "publish a note with the {a} and {b} photos, titled “{title}”, with the topics {x} and {y} and "
                "the place {place}",
            ),
            (
                "用{a}、{b}的照片发布“{title}”，地点选{place}，话题选{x}、{y}",
                "post “{title}” with the {a} and {b} pictures. Tag the place {place}, and choose the topics "
                "{x} and {y}",
            ),
            (
                "我想晒{a}和{b}这两张照片，标题写“{title}”，带上{x}、{y}两个话题，定位在{place}",
                "I want a note up with my {a} and {b} photos. Call it “{title}”, add the topics {x} and {y}, "
                "and tag {place}",
            ),
            a=PHOTOS[pictures[0]][1],
            b=PHOTOS[pictures[1]][1],
            x=TOPICS[topics[0]],
            y=TOPICS[topics[1]],
            title=title,
            place=place.name,
        ),
        verifier=published(pictures, title, topics=tuple(topics), place=place.id),
        solution=[
            *start_note(pictures, title),
            Tap(writing.choose_topics),
            *(Tap(Do(writing.toggle_choice, id, TOPIC_LIMIT)) for id in topics),
            Tap(writing.use_topics),
            *tag_place(place),
            Tap(writing.publish),
        ],
    )


@template(xiaohongshu, level=2)
def save_draft(world: World, rng: Random) -> Task:
    """Save a draft without publishing it."""
    picture, title = rng.randrange(len(PHOTOS)), rng.choice(TITLES)
    return Task(
        instruction=in_app(
            rng,
            (
                "用{photo}的照片写一篇标题为“{title}”的笔记，只存草稿",
                "start a note titled “{title}” with the {photo} photo, and only save it as a draft",
            ),
            (
                "存一篇草稿：标题“{title}”，配{photo}那张图",
                "save a draft with the {photo} picture and the title “{title}”",
            ),
            (
                "“{title}”这篇我还没想好，先用这个标题配{photo}的照片存个草稿，别发",
                "I'm not ready to post yet. Put the {photo} photo and the title “{title}” in a draft",
            ),
            photo=PHOTOS[picture][1],
            title=title,
        ),
        verifier=Inserted(Post, pictures=(picture,), title=SameText(title), draft=True),
        solution=[*start_note([picture], title), Tap(writing.keep_draft)],
    )


@template(xiaohongshu, level=3)
def publish_draft(world: World, rng: Random) -> Task:
    """Retitle a draft and publish it."""
    post, title = rng.choice(world.state.all(Post, draft=True)), rng.choice(TITLES)
    return Task(
        instruction=in_app(
            rng,
            ("把草稿“{old}”的标题改成“{new}”后发布", "retitle my draft “{old}” as “{new}” and publish it"),
            ("发布草稿箱里的“{old}”，标题换成“{new}”", "publish the draft “{old}” under the title “{new}”"),
            (
                "草稿“{old}”可以发了，不过标题要改成“{new}”",
                "my draft “{old}” is ready to go out, but its title should be “{new}”. Change that and post it",
            ),
            old=post.title,
            new=title,
        ),
        verifier=AllOf(
            Updated(post, title=SameText(title), draft=False), Inserted(Event, app=xiaohongshu.id, kind="publish")
        ),
        solution=[
            open_tab("me"),
            Tap(writing.drafts),
            Tap(Go(writing.compose, post.id)),
            Type("title", title),
            Tap(writing.publish),
        ],
    )


@template(xiaohongshu, level=2, split="test")
def hide_note(world: World, rng: Random) -> Task:
    """Make a published note private."""
    target = own_post(world, rng, draft=False)
    moves = [
        Tap(Go(writing.my_note, target.key)),
        Tap(writing.compose),
        Tap(Set("private", True)),
        Tap(writing.publish),
    ]
    return do.edit(
        target,
        {"private": True},
        ("把我的笔记“{it}”设为仅自己可见", "make my note “{it}” visible only to me"),
        ("我发的“{it}”不想给别人看了，别删，设成私密", "make my note “{it}” private, without deleting it"),
        (
            "笔记“{it}”我只想自己看，改成仅自己可见",
            "I'd rather nobody else saw my note “{it}”. Keep it, but set it to private",
        ),
        by=moves,
    )


@template(xiaohongshu, level=2)
def delete_some_draft(world: World, rng: Random) -> Task:
    """Delete a draft, after asking which."""
    target = own_post(world, rng, draft=True)
    task = do.delete(
        target,
        ("有一篇草稿我不要了，帮我删掉", "there is one draft that I no longer want. Delete it"),
        ("把我写废的那篇草稿删了", "delete the draft that I gave up on"),
        ("草稿箱里有一篇要删，是哪篇你问我", "one of my drafts has to go. Ask me which, then delete it"),
        by=[Tap(Go(writing.confirm_delete, target.key)), Tap(writing.delete_post)],
    )
    reply = say("“{it}”那篇", "The one titled “{it}”", it=target.item.title)
    return after_asking(task, Say("要删哪一篇？", "Which draft?"), reply)


@template(xiaohongshu, level=1, split="test")
def change_bio(world: World, rng: Random) -> Task:
    """Change the profile's bio."""
    profile = world.state.row(Profile)
    bio = rng.choice([bio for bio in BIOS if profile.bio not in bio])
    return do.edit(
        Target(world, rng, profile, [open_tab("me")], prefix=PREFIX, it=bio),
        {"bio": bio},
        ("把我的简介改成“{it}”", "change my bio to “{it}”"),
        ("个人简介换成“{it}”", "make my profile's bio read “{it}”"),
        ("主页的简介太旧了，我想写“{it}”", "my bio is out of date. It should say “{it}”"),
        by=[Tap(people.edit_profile), Type("bio", bio), Tap(people.save_profile)],
    )
