"""The owner's old posts, follow groups, muting and privacy."""

from random import Random

from phoneworld.apps.weibo import account, composing, people, timeline
from phoneworld.apps.weibo.app import weibo
from phoneworld.apps.weibo.content import NAMES
from phoneworld.apps.weibo.model import follows, groups, muted, privacy, toggle_follow
from phoneworld.apps.weibo.records import AUDIENCES, MUTE_DAYS, FollowGroup, Member, MutedWord, Post
from phoneworld.language import pairs
from phoneworld.phone import Context, Do, Go, Handler, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template
from phoneworld.tasks import families as do
from phoneworld.tasks.weibo.shared import (
    BACK,
    NEWS,
    SEND,
    TO_MY_POSTS,
    an_own_post,
    open_profile,
    open_tab,
    own_menu,
    quotes,
    saying,
)
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, SameText, Updated

_WORDS = pairs("减肥|dieting;星座|horoscope;带货|flash sale;八卦|gossip;加班|overtime")
_TO_GROUPS = (open_tab("me"), Tap(people.follow_groups))


@template(weibo, level=2)
def edit_own_post(world: World, rng: Random) -> Task:
    """Change the text of a post."""
    target, text = an_own_post(world, rng), rng.choice(NEWS)
    wordings = (
        ("把我的微博“{it}”编辑成“{text}”", "Edit my Weibo post “{it}” to read “{text}”"),
        (
            "我那条微博“{it}”想改一下，别删，文字换成“{text}”",
            "Keep my Weibo post “{it}”, but replace its text with “{text}”",
        ),
        ("编辑微博“{it}”，新内容只写“{text}”", "My post “{it}” on Weibo should say only “{text}”. Edit it"),
    )
    return target.task(
        wordings,
        Updated(target.item, text=saying(text)),
        Tap(Handler(Context.swap, (composing.edit_post,))),
        Type(composing.TEXT, text),
        SEND,
        text=text,
    )


@template(weibo, level=2, split="test")
def pin_own_post(world: World, rng: Random) -> Task:
    """Pin a post in place of the pinned one."""
    target, (old,) = an_own_post(world, rng), world.state.all(Post, pinned=True)
    wordings = (
        ("置顶我的微博“{it}”", "Pin my Weibo post “{it}”"),
        ("把微博置顶换成“{it}”那条", "Change my pinned post on Weibo to “{it}”"),
        ("我想让“{it}”固定在我微博的最上面", "I want “{it}” pinned at the top of my Weibo posts"),
    )
    return target.task(
        wordings, AllOf(Updated(target.item, pinned=True), Updated(old, pinned=False)), Tap(timeline.toggle_pin)
    )


@template(weibo, level=1)
def delete_own_post(world: World, rng: Random) -> Task:
    """Delete a post."""
    return do.delete(
        an_own_post(world, rng),
        ("删除我的微博“{it}”", "Delete my Weibo post “{it}”"),
        ("我发的微博“{it}”不想留了，删掉", "I regret posting “{it}” on Weibo. Delete it"),
        ("把“{it}”从我的微博里删了", "Remove “{it}” from my posts on Weibo"),
        by=[Tap(Handler(Context.swap, (timeline.confirm_delete,))), Tap(timeline.delete_post)],
    )


@template(weibo, level=3)
def restrict_public_posts(world: World, rng: Random) -> Task:
    """Give every public post another visibility, and leave the rest."""
    posts, audience = world.state.all(Post), rng.choice(("fans", "friends"))
    public = rng.sample(posts, 3)
    for own in posts:
        world.state.update(own, audience="all" if own in public else rng.choice(("fans", "friends", "me")))
    rows = sorted(world.state.all(Post, audience="all"), key=lambda it: (not it.pinned, -it.id))
    moves = (
        move
        for own in rows
        for move in (
            own_menu(own),
            Tap(Handler(Context.swap, (timeline.post_audience,))),
            Tap(Do(timeline.set_audience, own.id, audience)),
        )
    )
    wordings = (
        (
            "把我所有公开的微博改成“{to}”可见，其他的不动",
            "Change all my public Weibo posts to the visibility “{to}”, and leave the others",
        ),
        (
            "我不想再有公开微博了，现在公开的都改为“{to}”",
            "I want no public posts on Weibo. Set those that are public to “{to}”",
        ),
        (
            "检查我的微博，凡是可见范围为公开的都换成“{to}”",
            "Go through my Weibo posts and switch each public one to “{to}”",
        ),
    )
    return do.Target(world, rng, 0, TO_MY_POSTS, to=AUDIENCES[audience]).task(
        wordings, AllOf(*(Updated(own, audience=audience) for own in rows)), *moves
    )


@template(weibo, level=2)
def move_between_groups(world: World, rng: Random) -> Task:
    """Move someone from one follow group to another."""
    old, new = rng.sample(world.state.all(FollowGroup), 2)
    member = rng.choice(world.state.all(Member, group=old.id))
    world.state.delete(*world.state.all(Member, group=new.id, user=member.user))
    wordings = (
        ("把{who}从微博分组“{a}”移到“{b}”", "Move {who} from my Weibo group “{a}” to “{b}”"),
        ("微博关注里，{who}不该在“{a}”组，应该在“{b}”", "On Weibo, {who} belongs in the group “{b}”, not in “{a}”"),
        (
            "调整微博分组：{who}移出“{a}”，加入“{b}”",
            "In my Weibo groups, take {who} out of “{a}” and add them to “{b}”",
        ),
    )
    moves = Tap(people.set_groups), *(Tap(Do(groups.toggle, it.id, member.user)) for it in (old, new))
    target = do.Target(world, rng, member, open_profile(member.user), who=NAMES[member.user], a=old.name, b=new.name)
    return target.task(wordings, AllOf(Deleted(member), Inserted(Member, group=new.id, user=member.user)), *moves)


@template(weibo, level=4)
def follow_into_group(world: World, rng: Random) -> Task:
    """Follow four people, and put them in a group."""
    own = rng.choice(world.state.all(FollowGroup))
    users = rng.sample([id for id in range(len(NAMES)) if not follows.has(world, id)], 4)
    moves: list[Move] = []
    checks: list[Check] = []
    for user in users:
        moves += [BACK] * 3 * bool(moves)
        moves += [
            *open_profile(user),
            Tap(Do(toggle_follow, user)),
            Tap(people.set_groups),
            Tap(Do(groups.toggle, own.id, user)),
        ]
        checks += [do.marked(world, follows, user), Inserted(Member, group=own.id, user=user)]
    wordings = (
        ("在微博关注{all}，都放进分组“{it}”", "Follow {all} on Weibo, and put them all in the group “{it}”"),
        (
            "朋友推荐了微博博主{all}，关注后加到“{it}”分组",
            "A friend recommends {all} on Weibo. Follow each and add them to my group “{it}”",
        ),
        ("我的微博分组“{it}”要加上{all}，先关注他们", "My Weibo group “{it}” needs {all}. Follow them and add them"),
    )
    return do.Target(world, rng, own, all=quotes(NAMES[id] for id in users), it=own.name).task(
        wordings, AllOf(*checks), *moves
    )


@template(weibo, level=2, split="test")
def replace_group(world: World, rng: Random) -> Task:
    """Delete a follow group, and start another."""
    old, name = (
        rng.choice(world.state.all(FollowGroup)),
        rng.choice(pairs("生活灵感|Inspiration;每天必看|Daily reads;老朋友|Old friends")),
    )
    wordings = (
        (
            "删除微博分组“{it}”，再新建一个空分组“{name}”",
            "Delete my Weibo group “{it}”, and make a new empty one called “{name}”",
        ),
        (
            "微博的“{it}”分组不要了，删掉，另建一个“{name}”，先不加人",
            "I am done with the Weibo group “{it}”. Delete it, and create “{name}” with nobody in it yet",
        ),
        (
            "在微博新建空的关注分组“{name}”，并删除“{it}”",
            "On Weibo, add an empty follow group “{name}” and delete “{it}”",
        ),
    )
    moves = (
        Tap(Go(people.group, old.id)),
        Tap(people.confirm_delete_group),
        Tap(people.delete_group),
        Tap(people.new_group),
        Type("name", name),
        Tap(people.create_group),
    )
    check = AllOf(
        Deleted(old), *map(Deleted, groups.rows_in(world, old.id)), Inserted(FollowGroup, name=SameText(name))
    )
    return do.Target(world, rng, old, _TO_GROUPS, it=old.name, name=name).task(wordings, check, *moves)


@template(weibo, level=2)
def change_muted_words(world: World, rng: Random) -> Task:
    """Mute one word for a time, and unmute another."""
    word, days, old = rng.choice(_WORDS), rng.choice((7, 30)), rng.choice(world.state.all(MutedWord))
    wordings = (
        (
            "在微博屏蔽关键词“{it}”{days}，并解除对“{old}”的屏蔽",
            "Mute the word “{it}” on Weibo for {days}, and unmute “{old}”",
        ),
        (
            "微博屏蔽词里去掉“{old}”，加上“{it}”，时长{days}",
            "In Weibo's muted words, drop “{old}” and add “{it}” for {days}",
        ),
        (
            "接下来{days}我不想在微博看到“{it}”这个词；“{old}”不用再屏蔽了",
            "I don't want to see the word “{it}” on Weibo for {days}. “{old}” need not be muted any more",
        ),
    )
    route = open_tab("me"), Tap(account.muting), Tap(Do(account.unmute_word, old.id)), Tap(account.add_word)
    check = AllOf(Deleted(old), Inserted(MutedWord, word=SameText(word), days=days))
    target = do.Target(world, rng, old, route, it=word, old=old.word, days=MUTE_DAYS[days])
    return target.task(wordings, check, Type("word", word), Tap(Set("days", days)), Tap(account.mute_word))


@template(weibo, level=1)
def mute_person(world: World, rng: Random) -> Task:
    """Mute someone, and keep following them."""
    user = rng.choice(follows.subjects(world))
    return do.mark(
        muted,
        do.Target(world, rng, user, open_profile(user), it=NAMES[user]),
        ("在微博屏蔽{it}，但不要取关", "Mute {it} on Weibo, but keep following them"),
        ("{it}的微博太刷屏了，屏蔽TA，关注保留", "{it} posts too much on Weibo. Mute them without unfollowing"),
        ("把{it}加到我微博屏蔽的人里", "Add {it} to my muted people on Weibo"),
    )


@template(weibo, level=2, split="test")
def privacy_switches(world: World, rng: Random) -> Task:
    """Flip two privacy switches."""
    return do.toggle(world, rng, privacy, (open_tab("me"), Tap(account.settings)))
