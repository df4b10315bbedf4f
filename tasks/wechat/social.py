"""Friends, groups, settings and Moments."""

from random import Random

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import ALBUM, AUDIENCES, COMMENTS, MET_AT, SIGNATURES
from phoneworld.apps.wechat.people import name_of, set_pref
from phoneworld.apps.wechat.records import ME, ChatGroup, Comment, FriendRequest, Post, Profile
from phoneworld.apps.wechat.screens import details, moments, tabs
from phoneworld.kit import DRAFT, toggle_choice
from phoneworld.language import Say, Words, join, phrases
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.wechat.shared import (
    open_friend,
    open_info,
    open_tab,
    pick_friend,
    pick_friends,
    pick_group,
    posted,
    prefs_set,
    publish_post,
)
from phoneworld.verifiers import AllOf, Infeasible, Inserted, OnScreen, SameText, Updated, shown_on
from phoneworld.world import Contact

ALIASES = phrases(
    "房东|Landlord", "健身教练|Coach", "隔壁邻居|Next door", "吉他老师|Guitar teacher", "大学室友|Old roommate"
)
NEW_GROUPS = phrases(
    "露营小分队|Camping Crew", "生日惊喜|Birthday Surprise", "拼车上班|Car Pool", "读书打卡|Reading Circle"
)
CAPTIONS = phrases(
    "今天心情不错|In a fine mood today",
    "记录一下|One for the album",
    "平凡的一天|An ordinary day",
    "假期开始啦|The holiday begins",
)


def _edit(field: str, text: Words) -> list[Move]:
    return [Tap(Handler(details.edit_text, (field,))), Type(details.TEXT, text), Tap(details.save_text)]


def _tick(friend_id: int) -> Move:
    return Tap(Do(toggle_choice, details.TICKED, friend_id))


@template(wechat, level=1)
def pin_chat(world: World, rng: Random) -> Task:
    """Pin a friend's chat."""
    friend = pick_friend(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("把和{who}的微信聊天置顶", "Pin my WeChat chat with {who} to the top"),
            ("在微信里置顶{who}", "On WeChat, keep my chat with {who} at the top"),
            ("微信里{who}的聊天老被挤下去，置顶吧", "My WeChat chat with {who} keeps getting buried. Pin it"),
            who=friend.name,
        ),
        verifier=prefs_set(world, friend.id, pinned=True),
        solution=[*open_info(world, friend.id), Tap(Do(set_pref, friend.id, "pinned", True))],
    )


@template(wechat, level=1, split="test")
def mute_group(world: World, rng: Random) -> Task:
    """Mute a group."""
    group = pick_group(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("把微信群“{group}”设为消息免打扰", "Mute the WeChat group {group}"),
            ("微信的“{group}”群太吵了，开免打扰", "The {group} group on WeChat is too noisy. Mute its notifications"),
            (
                "我不想再收到微信“{group}”群的提醒，设成免打扰",
                "I don't want to be pinged by the WeChat group {group} any more. Put it on mute",
            ),
            group=group.name,
        ),
        verifier=prefs_set(world, group.id, muted=True),
        solution=[*open_info(world, group.id), Tap(Do(set_pref, group.id, "muted", True))],
    )


@template(wechat, level=2)
def set_alias(world: World, rng: Random) -> Task:
    """Give a friend an alias."""
    friend, alias = pick_friend(world, rng), rng.choice(ALIASES)
    return Task(
        instruction=wording(
            rng,
            ("把微信好友{who}的备注名改成“{alias}”", "Set the alias of my WeChat friend {who} to “{alias}”"),
            ("在微信里给{who}加个备注名：“{alias}”", "On WeChat, give {who} the alias “{alias}”"),
            (
                "我想让{who}在微信里显示成“{alias}”，改下备注名",
                "I want {who} to show up as “{alias}” on WeChat. Set that as their alias",
            ),
            who=friend.name,
            alias=alias,
        ),
        verifier=prefs_set(world, friend.id, remark=SameText(alias)),
        solution=[*open_friend(friend), *_edit("remark", alias)],
        milestones=(OnScreen(details.edit_text, "remark", friend.id),),
    )


@template(wechat, level=1)
def set_signature(world: World, rng: Random) -> Task:
    """Change the owner's signature."""
    profile = world.state.row(Profile)
    text = rng.choice([words for words in SIGNATURES if world.tr(words) != profile.signature])
    return do.edit(
        do.Target(world, rng, profile, [open_tab("me"), Tap(details.friend)], text=text),
        {"signature": text},
        ("把我的微信个性签名改成“{text}”", "Change my WeChat What's Up line to “{text}”"),
        ("微信签名换成“{text}”", "In my WeChat profile, set What's Up to “{text}”"),
        ("微信的个性签名用腻了，我想写“{text}”", "I'm tired of my What's Up line on WeChat. Make it “{text}”"),
        by=_edit("signature", text),
    )


@template(wechat, level=2, split="test")
def accept_friend(world: World, rng: Random) -> Task:
    """Accept the request of the person met at a place."""
    request = rng.choice(world.state.all(FriendRequest))
    place = next(place for place in MET_AT if world.tr(place) in request.greeting)
    return Task(
        instruction=wording(
            rng,
            ("通过在{at}认识的那个人的微信好友申请", "Accept the WeChat friend request of the person I met at {at}"),
            (
                "微信有几条好友申请，只接受在{at}见过的那位",
                "Of my WeChat friend requests, accept only the one from {at}",
            ),
            (
                "我在{at}认识了个人，对方加我微信了，通过一下",
                "Someone I met at {at} has added me on WeChat. Accept their request",
            ),
            at=place,
        ),
        verifier=AllOf(
            Updated(request, accepted=True), Inserted(Contact, name=request.name, phone=request.phone, group="friend")
        ),
        solution=[open_tab("contacts"), Tap(tabs.requests), Tap(Do(tabs.accept_request, request.id))],
    )


@template(wechat, level=4)
def create_group(world: World, rng: Random) -> Task:
    """Start a group with three friends, and name it."""
    friends, name = sorted(pick_friends(world, rng, 3), key=lambda friend: friend.id), rng.choice(NEW_GROUPS)
    ticks = [_tick(friend.id) for friend in friends]
    return Task(
        instruction=wording(
            rng,
            ("在微信里和{who}建一个群，群名叫“{name}”", "Start a WeChat group with {who}, and name it “{name}”"),
            ("建个微信群“{name}”，拉上{who}", "Create the WeChat group “{name}” with {who} in it"),
            (
                "我想跟{who}拉个微信群，名字就叫“{name}”",
                "I'd like a WeChat group for me and {who}. Set it up and call it “{name}”",
            ),
            who=join(*(friend.name for friend in friends), by=Say("、", ", ")),
            name=name,
        ),
        verifier=Inserted(
            ChatGroup, name=SameText(name), members=tuple(friend.id for friend in friends), left=False, notice=""
        ),
        solution=[
            Tap(details.pick_members),
            *ticks,
            Tap(details.save_members),
            Tap(details.chat_info),
            *_edit("name", name),
        ],
    )


@template(wechat, level=2)
def add_member(world: World, rng: Random) -> Task:
    """Invite a friend into a group."""
    group = pick_group(world, rng)
    friend = rng.choice([contact for contact in world.state.all(Contact) if contact.id not in group.members])
    return do.edit(
        do.Target(world, rng, group, open_info(world, group.id), who=friend.name, group=group.name),
        {"members": tuple(sorted((*group.members, friend.id)))},
        ("把{who}拉进微信群“{group}”", "Add {who} to the WeChat group {group}"),
        ("微信“{group}”群还差{who}，邀请一下", "{who} is missing from the {group} group on WeChat. Invite them"),
        ("{who}也想进微信“{group}”群，拉一下", "{who} would like to be in the WeChat group {group}. Bring them in"),
        by=[Tap(Go(details.pick_members, group.id, "add")), _tick(friend.id), Tap(details.save_members)],
    )


@twin_templates(wechat, infeasible="remove_member_as_guest", level=3, split="test")
def remove_member(world: World, rng: Random, feasible: bool) -> Task:
    """Remove someone from a group, which only its admin can."""
    group = pick_group(world, rng)
    admin, member = rng.sample(group.members, 2)
    group = world.state.update(group, admin=ME if feasible else admin)
    instruction = wording(
        rng,
        ("把{who}移出微信群“{group}”", "Remove {who} from the WeChat group {group}"),
        (
            "{who}不参加了，从微信“{group}”群里移除",
            "{who} has dropped out. Take them out of the {group} group on WeChat",
        ),
        (
            "微信“{group}”群里不该有{who}了，踢出去吧",
            "{who} shouldn't be in the WeChat group {group} any more. Remove them",
        ),
        who=name_of(world, member),
        group=group.name,
    )
    if not feasible:
        evidence = details.admin_line(world, group)
        return Task(
            instruction=instruction,
            verifier=Infeasible(shown_on(evidence, OnScreen(details.chat_info, group.id))),
            solution=[*open_info(world, group.id), See(evidence)],
        )
    return Task(
        instruction=instruction,
        verifier=Updated(group, members=tuple(who for who in group.members if who != member)),
        solution=[
            *open_info(world, group.id),
            Tap(Go(details.pick_members, group.id, "remove")),
            _tick(member),
            Tap(details.save_members),
        ],
    )


@template(wechat, level=3)
def post_photo(world: World, rng: Random) -> Task:
    """Post a photo for a limited audience."""
    text, photo, audience = rng.choice(CAPTIONS), rng.choice(list(ALBUM)), rng.choice(list(AUDIENCES)[1:])
    return Task(
        instruction=wording(
            rng,
            (
                "发一条微信朋友圈：文字“{text}”，配{photo}的照片，可见范围选“{who}”",
                "Post “{text}” to WeChat Moments with the {photo} photo, visible as “{who}”",
            ),
            (
                "把{photo}那张照片发到朋友圈，写“{text}”，设为“{who}”",
                "Share the {photo} photo on WeChat Moments, captioned “{text}” and set to “{who}”",
            ),
            (
                "我想晒一下{photo}的照片，发微信朋友圈，文案“{text}”，谁可以看选“{who}”",
                "I'd like my {photo} photo on WeChat Moments. The caption is “{text}”, "
                "and who can see it should be “{who}”",
            ),
            text=text,
            photo=ALBUM[photo],
            who=AUDIENCES[audience],
        ),
        verifier=posted(text, pictures=(photo,), audience=audience),
        solution=publish_post(text, Tap(Set("audience", audience)), Tap(Set("photo", photo))),
        milestones=(OnScreen(moments.new_post),),
    )


@template(wechat, level=3, split="test")
def like_and_comment(world: World, rng: Random) -> Task:
    """Like and comment on a friend's latest post."""
    post = rng.choice(list({post.author: post for post in world.state.all(Post) if post.author != ME}.values()))
    friend, text = world.state.row(Contact, post.author), rng.choice(COMMENTS)
    return Task(
        instruction=wording(
            rng,
            (
                "给{who}最新的一条朋友圈点赞，并评论“{text}”",
                "Like {who}'s latest post in WeChat Moments, and comment “{text}”",
            ),
            (
                "在{who}最近那条微信朋友圈下留言“{text}”，再点个赞",
                "Comment “{text}” on {who}'s most recent WeChat Moments post, and like it",
            ),
            (
                "{who}刚发了条微信朋友圈，给最新那条点个赞，评论“{text}”",
                "{who} has posted on WeChat Moments. Give the newest post a like, and write “{text}” under it",
            ),
            who=friend.name,
            text=text,
        ),
        verifier=AllOf(Updated(post, liked=True), Inserted(Comment, post=post.id, author=ME, text=SameText(text))),
        solution=[
            *open_friend(friend),
            Tap(moments.moments),
            Tap(Do(moments.like, post.id)),
            Tap(Go(moments.comment, post.id)),
            Type(DRAFT, text, submit=True),
        ],
    )


@template(wechat, level=2)
def delete_post(world: World, rng: Random) -> Task:
    """Delete one of the owner's posts."""
    post = rng.choice(world.state.all(Post, author=ME))
    return do.delete(
        do.Target(world, rng, post, [open_tab("me"), Tap(moments.moments)], text=post.text),
        ("删除我发的朋友圈“{text}”", "Delete my WeChat Moments post “{text}”"),
        ("我那条“{text}”的微信朋友圈不想留了，删掉", "Take down what I posted in WeChat Moments saying “{text}”"),
        ("我在微信朋友圈发过“{text}”，有点后悔，删了吧", "I regret posting “{text}” on WeChat Moments. Delete it"),
        by=[Tap(Go(moments.confirm_delete, post.id)), Tap(moments.delete_post)],
    )
