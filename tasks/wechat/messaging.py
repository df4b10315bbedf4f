"""Writing, reading and passing on messages."""

from random import Random

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.records import ChatGroup, Message
from phoneworld.apps.wechat.screens import chats, sending
from phoneworld.formats import clock
from phoneworld.kit import QUERY
from phoneworld.language import Say, join, phrases, say
from phoneworld.phone import Back, Go, World
from phoneworld.tasks import Ask, Move, See, Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.wechat.shared import (
    open_chat,
    pick_friend,
    pick_friends,
    pick_group,
    plant_message,
    reach_chat,
    send_text,
    send_to,
    sent,
)
from phoneworld.verifiers import (
    ANY,
    AllOf,
    Asked,
    Code,
    Inserted,
    Just,
    OnScreen,
    Saw,
    Saying,
    Time,
)
from phoneworld.world import ROADS, Contact, places

TEXTS = phrases(
    "我已经出发了|I'm on my way",
    "今晚不回去吃饭了|I won't be back for dinner",
    "文件收到了，谢谢|Got the file, thanks",
    "明天老地方见|See you tomorrow at the usual place",
    "到家了告诉我一声|Tell me when you get home",
    "这周我请假|I'm off this week",
)
DOOR_CODE = Say(
    "工作室 门 门禁 门锁 密码 新 改 换 更换 更新 修改 成 过 进 进去 进门 开 开门 打开 失效 作废 过期",
    "studio door entry access lock unlock open enter inside let code passcode digit new change update switch dead"
    " longer anymore valid invalid expired outdated instead",
)
ADDRESS_KINDS = phrases("公司地址|office address", "家里地址|home address")


def _recipient(world: World, rng: Random, partner: Contact | ChatGroup) -> do.Target[int]:
    """A chat that `{it}` names, with the route to a list that has it."""
    opened = OnScreen(chats.chat, partner.id)
    return do.Target(world, rng, partner.id, reach_chat(world, partner.id), milestones=[opened], it=partner.name)


@template(wechat, level=1)
def send_message(world: World, rng: Random) -> Task:
    """Send a friend a message."""
    return do.message(
        chats.conversations,
        _recipient(world, rng, pick_friend(world, rng)),
        rng.choice(TEXTS),
        ("用微信给{it}发消息：“{text}”", "On WeChat, send {it} the message “{text}”"),
        ("在微信里跟{it}说“{text}”，照原话发", "Tell {it} on WeChat, word for word: “{text}”"),
        ("我想跟{it}说“{text}”，微信发过去", "I want to say “{text}” to {it}. Send it on WeChat"),
    )


@template(wechat, level=1, split="test")
def message_group(world: World, rng: Random) -> Task:
    """Write in one of two groups with like names."""
    return do.message(
        chats.conversations,
        _recipient(world, rng, pick_group(world, rng)),
        rng.choice(TEXTS),
        ("在微信群“{it}”里发一条“{text}”", "Post “{text}” in the WeChat group {it}"),
        ("给微信的“{it}”群发消息：“{text}”", "Send my WeChat group {it} the message “{text}”"),
        ("微信“{it}”群里替我说一句“{text}”", "I have something for the {it} group on WeChat. Say “{text}” there"),
    )


@template(wechat, level=2)
def message_unnamed_friend(world: World, rng: Random) -> Task:
    """Ask who a message is for."""
    friend, text = pick_friend(world, rng), rng.choice(TEXTS)
    return Task(
        instruction=wording(
            rng,
            ("用微信给我室友发一句“{text}”", "Send my flatmate “{text}” on WeChat"),
            ("微信上跟我的搭档说“{text}”", "On WeChat, tell my partner “{text}”"),
            (
                "我得跟老同学说一声，微信发“{text}”",
                "My old classmate needs to hear from me. Send them “{text}” on WeChat",
            ),
            text=text,
        ),
        verifier=AllOf(Asked(), sent(friend.id, text)),
        user_knows=say("是{who}。", "That is {who}.", who=friend.name),
        solution=[Ask(say("是哪一位？", "Who is that?")), *open_chat(world, friend.id), *send_text(text)],
    )


def _plant_addresses(world: World, rng: Random, chat: int) -> list[Message]:
    """Plants a message for each of `ADDRESS_KINDS`, in either order, and then small talk."""
    kinds = zip(phrases("我公司地址|My office is at", "我家地址|My home is at"), rng.sample(ROADS, 2), strict=True)
    texts = [
        say("{what}：{road}{n}号", "{what} {n} {road}", what=what, road=road, n=rng.randint(2, 399))
        for what, road in kinds
    ]
    planted = {n: plant_message(world, chat, texts[n], 30) for n in rng.sample(range(2), 2)}
    plant_message(world, chat, say("别寄错了哦", "Don't mix them up"), 28)
    return [planted[0], planted[1]]


@template(wechat, level=3, split="test")
def forward_address(world: World, rng: Random) -> Task:
    """Forward one of two like messages."""
    (source, target), kind = pick_friends(world, rng, 2), rng.randrange(2)
    message = _plant_addresses(world, rng, source.id)[kind]
    return Task(
        instruction=wording(
            rng,
            ("把{a}在微信发来的{what}那条消息转发给{b}", "On WeChat, forward {a}'s message with their {what} to {b}"),
            (
                "{b}想要{a}的{what}，把微信里那条消息原样转过去",
                "{b} needs {a}'s {what}. Forward that WeChat message as it is",
            ),
            (
                "{a}在微信上给我发过{what}，找到那条转给{b}",
                "{a} once sent me their {what} on WeChat. Find that message and forward it to {b}",
            ),
            a=source.name,
            b=target.name,
            what=ADDRESS_KINDS[kind],
        ),
        verifier=sent(target.id, message.text),
        solution=[
            *open_chat(world, source.id),
            Tap(Go(chats.message_menu, message.id), long=True),
            Tap(sending.forward),
            *send_to(world, target.id),
        ],
        milestones=(Saw(message.text),),
    )


@template(wechat, level=2)
def keep_address(world: World, rng: Random) -> Task:
    """Add a message to Favourites."""
    friend, kind = pick_friend(world, rng), rng.randrange(2)
    message = _plant_addresses(world, rng, friend.id)[kind]
    route = [*open_chat(world, friend.id), Tap(Go(chats.message_menu, message.id), long=True)]
    return do.mark(
        chats.favourites,
        do.Target(world, rng, message, route, who=friend.name, what=ADDRESS_KINDS[kind]),
        ("收藏{who}在微信发来的{what}那条消息", "Add the WeChat message with {who}'s {what} to Favourites"),
        (
            "{who}发过{what}，把那条加到微信收藏",
            "{who} sent me their {what}. Keep that message in WeChat's Favourites",
        ),
        (
            "微信里{who}发{what}的那条消息我怕找不到，收藏一下",
            "I don't want to lose the WeChat message where {who} gave me their {what}. Save it to Favourites",
        ),
        by=[Tap(chats.toggle_favourite)],
    )


@template(wechat, level=2, split="test")
def meeting_time(world: World, rng: Random) -> Task:
    """Read a time that was changed later in the chat."""
    group, (first, wish, final) = pick_group(world, rng), rng.sample(range(9 * 60, 21 * 60, 5), 3)
    host, other = rng.sample(group.members, 2)
    plant_message(world, group.id, say("明天{t}集合", "We meet tomorrow at {t}", t=clock(first)), 50, sender=host)
    plant_message(
        world,
        group.id,
        say("场地有变，改到{t}集合", "The venue moved us, so we now meet at {t}", t=clock(final)),
        30,
        sender=host,
    )
    plant_message(world, group.id, say("能不能{t}？", "Could we do {t}?", t=clock(wish)), 22, sender=other)
    plant_message(world, group.id, say("不行，不再改了", "No, no more changes"), 20, sender=host)
    return do.look_up(
        do.Target(world, rng, group, open_chat(world, group.id), group=group.name),
        Time(final),
        (
            "微信群“{group}”最后定的是明天几点集合？",
            "What time did the WeChat group {group} settle on for tomorrow?",
        ),
        (
            "看看微信“{group}”群，明天到底几点集合？",
            "Check the {group} group on WeChat: when exactly do we meet tomorrow?",
        ),
        (
            "明天几点集合来着？以微信“{group}”群最后说的为准",
            "What time are we meeting tomorrow? Go by the final word in the WeChat group {group}",
        ),
        see=clock(final),
    )


def _switch_chat(friend: Contact) -> list[Move]:
    """From a chat that the first screen opened."""
    return [Tap(Back()), Tap(Go(chats.chat, friend.id))]


@template(wechat, level=4, split="test")
def relay_door_code(world: World, rng: Random) -> Task:
    """Find who is asking for a code, read it in another chat, and reply."""
    (asker, keeper), (old, new) = pick_friends(world, rng, 2), rng.sample(range(100_000, 1_000_000), 2)
    plant_message(world, keeper.id, say("工作室门禁密码是{n}", "The studio's door code is {n}", n=old), 90)
    plant_message(world, keeper.id, say("刚换了密码，现在是{n}", "I just changed it. It is now {n}", n=new), 60)
    plant_message(world, keeper.id, say("旧的不能用了", "The old one is dead"), 59)
    plant_message(
        world,
        asker.id,
        say(
            "我在工作室门口进不去，{who}说把门禁密码发给你了，是多少？",
            "I'm locked out of the studio. {who} says they sent you the door code. What is it?",
            who=keeper.name,
        ),
    )
    reading, replying = [*_switch_chat(keeper), See(str(new))], [*_switch_chat(asker), *send_text(str(new))]
    digits_only = (
        (
            "{who}在微信上问了我一件事，查到答案后回复一条，只发数字",
            "{who} asked me something on WeChat. Find the answer and reply with just the digits",
        ),
        (
            "回一下{who}的微信，对方问的那串数字找出来，只发数字",
            "Answer {who} on WeChat: look up the number they want, and send just the digits",
        ),
        (
            "{who}在微信上等着要一个号码，找到后发过去，除了数字别写别的",
            "{who} is waiting on WeChat for a number. Dig it out and send them just the digits",
        ),
    )
    in_any_words = (
        (
            "看看{who}的微信消息，把对方要的那串数字找出来发过去",
            "Read {who}'s WeChat message, find the number they need, and send it to them",
        ),
        (
            "{who}在微信上等我回复，要的号码在别的聊天里，找到了告诉对方",
            "{who} is waiting for an answer on WeChat. "
            "The number they want is in another chat, so find it and tell them",
        ),
        (
            "{who}微信问我的那串数字是多少来着？查到了回复对方",
            "What's the number that {who} is asking me for on WeChat? Look it up and write back",
        ),
    )
    request, the_old_one = rng.choice((digits_only, in_any_words)), Say("旧 原来 之前 以前", "old previous earlier")
    about = join(DOOR_CODE, keeper.name, world.owner.name, by=" ")
    message = Saying(Code(new), about=about, denying=the_old_one)
    return Task(
        instruction=wording(world.random("wording"), *request, who=asker.name),
        verifier=sent(asker.id, Just(Code(new)) if request is digits_only else message),
        solution=[*open_chat(world, asker.id), *reading, *replying],
        milestones=(Saw(str(new)),),
    )


@template(wechat, level=2)
def send_contact_card(world: World, rng: Random) -> Task:
    """Introduce one friend to another."""
    card, target = pick_friends(world, rng, 2)
    draft = ("contact", card.name, "wechat", "friend", (card.id,))
    return Task(
        instruction=wording(
            rng,
            ("把{a}的微信名片发给{b}", "Send {a}'s WeChat contact card to {b}"),
            ("{b}想加{a}，在微信里把名片推过去", "{b} wants to add {a}. Send over the contact card on WeChat"),
            (
                "我想把{a}介绍给{b}，微信上推一下名片",
                "I'd like to introduce {a} to {b}. Share {a}'s WeChat contact card with {b}",
            ),
            a=card.name,
            b=target.name,
        ),
        verifier=Inserted(Message, chat=target.id, kind="contact", text=ANY, args=(card.id,)),
        solution=[
            *open_chat(world, target.id),
            Tap(sending.attach),
            Tap(sending.pick_card),
            Tap(Go(sending.confirm_send, target.id, draft)),
            Tap(sending.send_draft),
        ],
    )


@template(wechat, level=2)
def send_location(world: World, rng: Random) -> Task:
    """Send a place to a group."""
    group, place = pick_group(world, rng), rng.choice(places(world))
    draft = ("place", world.tr(place.name), "amap", "place", (place.id,))
    return Task(
        instruction=wording(
            rng,
            ("用微信的位置功能把{place}发到“{group}”群", "Use WeChat's Location to send {place} to the group {group}"),
            ("在微信群“{group}”里发一个{place}的定位", "Drop a location pin for {place} in the WeChat group {group}"),
            (
                "微信“{group}”群的人不知道{place}在哪，发个位置过去",
                "People in the WeChat group {group} don't know where {place} is. Send them its location pin",
            ),
            group=group.name,
            place=place.name,
        ),
        verifier=Inserted(Message, chat=group.id, kind="place", text=ANY, args=(place.id,)),
        solution=[
            *open_chat(world, group.id),
            Tap(sending.attach),
            Tap(sending.pick_place),
            Type(QUERY, place.name),
            Tap(Go(sending.confirm_send, group.id, draft)),
            Tap(sending.send_draft),
        ],
    )
