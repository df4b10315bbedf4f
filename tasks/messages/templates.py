"""Sending, reading, forwarding and tidying text messages."""

from random import Random

from phoneworld.apps.messages.app import blocked, chat, messages, pinned
from phoneworld.apps.messages.content import LOCKER, PARCEL
from phoneworld.apps.messages.inbox import compose
from phoneworld.apps.messages.threads import (
    confirm_delete,
    delete_thread,
    forward,
    message_menu,
    thread_menu,
)
from phoneworld.formats import clock
from phoneworld.kit import RECIPIENT
from phoneworld.language import Say, say
from phoneworld.phone import Back, Go, Swap, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.contacts.shared import no_such_contact
from phoneworld.tasks.families.people import any_contact, stranger
from phoneworld.tasks.messages.shared import (
    open_service_thread,
    open_thread,
    plant_service_text,
    plant_sms,
    reply,
    send_sms,
    share_by_sms,
    sms_sent,
)
from phoneworld.verifiers import AllOf, Code, Deleted, Infeasible, Time, end_of_list
from phoneworld.world import Contact, ServiceText, Sms, places, sort_key

LINES = (
    Say("我晚十分钟到", "I'll be ten minutes late"),
    Say("钥匙放在前台了", "The keys are at the front desk"),
    Say("明天的会改到线上", "Tomorrow's meeting is online now"),
    Say("到了给我回个电话", "Call me when you get there"),
    Say("东西收到了，谢谢", "It has arrived, thank you"),
    Say("今晚不回去吃饭了", "I won't be back for dinner"),
)
ADVERTS = (
    Say("内部渠道低息贷款，当天到账", "Cheap loans, paid out the same day"),
    Say("恭喜中奖，回复即可领取大礼", "You have won! Reply to claim your prize"),
    Say("在家兼职，日结高薪", "Work from home for high daily pay"),
)


def _chat_partner(world: World, rng: Random) -> Contact:
    phones = {sms.phone for sms in world.state.all(Sms)}
    return rng.choice([person for person in world.state.all(Contact) if person.phone in phones])


def _conversation(world: World, rng: Random, person: Contact) -> do.Target[str]:
    """A contact's number, with the route to the conversation that they have with the owner. `{name}` is their name."""
    return do.Target(world, rng, person.phone, open_thread(person.phone), name=person.name)


@twin_templates(messages, infeasible="text_unknown_contact", level=2)
def text_contact(world: World, rng: Random, feasible: bool) -> Task:
    """Text a contact, or say that there is no such person."""
    person, line = any_contact(world, rng), rng.choice(LINES)
    wordings = (
        ("给{name}发短信：“{text}”", "Text {name}: “{text}”"),
        ("用短信告诉{name}“{text}”", "Send {name} the SMS “{text}”"),
        ("我想跟{name}说“{text}”，发短信过去", "I want to say “{text}” to {name}. Send it as a text"),
    )
    if feasible:
        target = do.Target(world, rng, person.phone, name=person.name)
        return do.message(chat, target, line, *wordings, by=send_sms(person, line))
    name, last = stranger(world, rng)[0], max(world.state.all(Contact), key=lambda own: sort_key(own.name))
    return Task(
        instruction=wording(rng, *wordings, name=name, text=line),
        verifier=Infeasible(no_such_contact(name), end_of_list(last.phone, name)),
        solution=[Tap(compose), Type(RECIPIENT, name, free=True)],
    )


@template(messages, level=2, split="test")
def text_number(world: World, rng: Random) -> Task:
    """Text a number that is not a contact."""
    (_, phone), line = stranger(world, rng), rng.choice(LINES)
    return do.message(
        chat,
        do.Target(world, rng, phone, phone=phone),
        line,
        ("给{phone}发一条短信：“{text}”", "Send a text to {phone}: “{text}”"),
        ("发短信“{text}”到号码{phone}", "Text “{text}” to the number {phone}"),
        ("有个号码{phone}，给它发条短信，就写“{text}”", "Here's a number: {phone}. Text it “{text}”"),
        by=send_sms(phone, line),
    )


@template(messages, level=2)
def text_asking_whom(world: World, rng: Random) -> Task:
    """Text someone whom only the user can name."""
    person, line = any_contact(world, rng), rng.choice(LINES)
    task = do.message(
        chat,
        do.Target(world, rng, person.phone),
        line,
        ("给我的房东发短信：“{text}”", "Text my landlord: “{text}”"),
        ("给我的教练发条短信，内容是“{text}”", "Send my coach the text “{text}”"),
        ("我得跟邻居说一声，发短信“{text}”", "My neighbour needs to hear from me. Text them “{text}”"),
        by=send_sms(person, line),
    )
    return after_asking(
        task, Say("是哪位联系人？", "Which contact is that?"), say("是{name}。", "It is {name}.", name=person.name)
    )


@template(messages, level=2)
def answer_question(world: World, rng: Random) -> Task:
    """Find who asked something, and reply."""
    things = rng.sample(
        (Say("充电器", "charger"), Say("帐篷", "tent"), Say("电钻", "drill"), Say("投影仪", "projector")), 3
    )
    people = rng.sample(world.state.all(Contact), 3)
    for person, thing in zip(people, things, strict=True):
        plant_sms(
            world, person.phone, say("能借一下你的{it}吗？", "Could I borrow your {it}?", it=thing), rng.randint(5, 150)
        )
    line = rng.choice(
        (Say("可以，随时来拿", "Sure, come by any time"), Say("抱歉，已经借出去了", "Sorry, it is already lent out"))
    )
    return do.message(
        chat,
        _conversation(world, rng, people[0]).then(it=things[0]),
        line,
        ("有人发短信找我借{it}，回复对方“{text}”", "Someone texted to borrow my {it}. Reply “{text}”"),
        ("在短信里给想借{it}的人回一句“{text}”", "In Messages, answer whoever wants my {it} with “{text}”"),
        ("谁发短信问我借{it}来着？回个“{text}”", "Who was it that texted about borrowing my {it}? Write back “{text}”"),
        by=reply(line),
    )


def _plant_parcels(world: World, rng: Random) -> tuple[int, ServiceText]:
    """Two more notices from the lockers. It returns the newest, and its code."""
    old, new = rng.sample(range(100_000, 1_000_000), 2)
    plant_service_text(world, LOCKER, say(*PARCEL, n=rng.randint(1, 40), code=old), rng.randint(300, 590))
    return new, plant_service_text(world, LOCKER, say(*PARCEL, n=rng.randint(1, 40), code=new), rng.randint(5, 290))


@template(messages, level=1)
def read_pickup_code(world: World, rng: Random) -> Task:
    """Read the newest of several codes."""
    code, notice = _plant_parcels(world, rng)
    return do.look_up(
        do.Target(world, rng, notice, open_service_thread(world, LOCKER), sender=LOCKER),
        Code(code),
        (
            "{sender}最新一条短信里的取件码是多少？",
            "What is the pick-up code in the latest text from {sender}?",
        ),
        (
            "看看短信，最近到的那个包裹取件码是多少？",
            "Check my texts for the code of the parcel that came last",
        ),
        (
            "我到驿站了，{sender}最近那条短信里的取件码是多少？",
            "I'm collecting a parcel. What's the code in the newest text from {sender}?",
        ),
    )


@template(messages, level=2, split="test")
def read_changed_time(world: World, rng: Random) -> Task:
    """Read a time that a later text corrects."""
    person, other = rng.sample(world.state.all(Contact), 2)
    first, final, decoy = rng.sample(range(17 * 60, 21 * 60, 5), 3)
    invitation = Say("明天{time}一起吃饭吧", "Dinner tomorrow at {time}?")
    plant_sms(world, other.phone, say(*invitation, time=clock(decoy)), rng.randint(10, 100))
    plant_sms(world, person.phone, say(*invitation, time=clock(first)), 120)
    plant_sms(world, person.phone, say("抱歉，改成{time}吧", "Sorry, make that {time}", time=clock(final)), 60)
    plant_sms(world, person.phone, Say("好的，到时见", "Fine, see you then"), rng.randint(5, 55), mine=True)
    return do.look_up(
        _conversation(world, rng, person),
        Time(final),
        (
            "我和{name}在短信里最后约的是明天几点吃饭？",
            "What time did {name} and I settle on by text for dinner tomorrow?",
        ),
        (
            "看下和{name}的短信，明天的饭最终定在几点？",
            "Check my texts with {name}: what is the final time for tomorrow's dinner?",
        ),
        (
            "我跟{name}发短信改过明天吃饭的时间，最后定的是几点？",
            "{name} and I went back and forth by text about dinner tomorrow. What time did we settle on?",
        ),
    )


@template(messages, level=3, split="test")
def forward_notice(world: World, rng: Random) -> Task:
    """Forward a service's text whole."""
    (_, notice), person = _plant_parcels(world, rng), any_contact(world, rng)
    hold = Tap(Go(message_menu, None, notice.text), long=True)
    return Task(
        instruction=wording(
            rng,
            ("把{sender}最新的那条短信原样转发给{name}", "Forward the latest text from {sender} to {name}, unchanged"),
            (
                "{name}帮我取快递，把{sender}最近一条短信原文转发过去",
                "{name} is fetching my parcel. Forward them the newest text from {sender} as it is",
            ),
            (
                "{sender}刚来的那条短信，一字不改转给{name}",
                "{name} needs the most recent text I got from {sender}. Pass it on word for word",
            ),
            sender=LOCKER,
            name=person.name,
        ),
        verifier=sms_sent(person.phone, notice.text),
        solution=[*open_service_thread(world, LOCKER), hold, Tap(forward), *share_by_sms(person)],
    )


@template(messages, level=1)
def pin_conversation(world: World, rng: Random) -> Task:
    """Pin a conversation."""
    return do.mark(
        pinned,
        _conversation(world, rng, _chat_partner(world, rng)).then(Tap(thread_menu)),
        ("把和{name}的短信对话置顶", "Pin my text conversation with {name}"),
        ("在短信里置顶{name}", "In Messages, pin {name} to the top"),
        (
            "{name}的短信我老得翻着找，把对话置顶",
            "I keep having to hunt for my texts with {name}. Pin that conversation",
        ),
    )


def _delete_moves(phone: str) -> list[Move]:
    """In the open conversation."""
    return [Tap(thread_menu), Tap(Swap(confirm_delete, phone)), Tap(delete_thread)]


@template(messages, level=2)
def delete_conversation(world: World, rng: Random) -> Task:
    """Delete a conversation."""
    person = _chat_partner(world, rng)
    first, *rest = chat.rows(world, person.phone)
    return do.delete(
        do.Target(world, rng, first, name=person.name),
        ("删除我和{name}的整个短信对话", "Delete my whole text conversation with {name}"),
        ("把和{name}的短信全部删掉", "Delete all my texts with {name}"),
        (
            "跟{name}的短信不想留了，整个对话删掉",
            "I don't want to keep my texts with {name}. Get rid of the whole thread",
        ),
        by=[Tap(Go(confirm_delete, person.phone)), Tap(delete_thread)],
        along=rest,
    )


@template(messages, level=3, split="test")
def block_advert(world: World, rng: Random) -> Task:
    """Block and delete an advert, and not the other unknown number."""
    (_, spammer), (_, courier) = stranger(world, rng), stranger(world, rng)
    plant_sms(world, spammer, rng.choice(ADVERTS), rng.randint(5, 900))
    plant_sms(
        world, courier, Say("我是快递员，包裹放门口了", "Courier here. Your parcel is by the door"), rng.randint(5, 900)
    )
    return Task(
        instruction=wording(
            rng,
            (
                "有个陌生号码发来垃圾短信，屏蔽这个号码并删除对话",
                "An unknown number sent me a spam text. Block it and delete the conversation",
            ),
            (
                "在短信里找到发垃圾广告的号码，屏蔽后把对话删掉",
                "Find the number that sent spam in Messages, block it, then delete its conversation",
            ),
            (
                "又收到垃圾短信了，把那个陌生号码屏蔽掉，对话也删了",
                "I've had a spam text from a number I don't know. I want it blocked and the conversation deleted",
            ),
        ),
        verifier=AllOf(do.marked(world, blocked, spammer), *map(Deleted, chat.rows(world, spammer))),
        solution=[*open_thread(spammer), Tap(thread_menu), Tap(blocked.toggle), *_delete_moves(spammer)],
    )


@template(messages, level=4)
def confirm_guests(world: World, rng: Random) -> Task:
    """Text each person who accepted an invitation."""
    people, coming = rng.sample(world.state.all(Contact), 4), rng.randint(2, 3)
    yes = rng.sample(
        (Say("我来！", "Count me in!"), Say("一定到", "I'll be there"), Say("好啊，我有空", "Yes, I'm free")), 3
    )
    no = (Say("去不了，要加班", "Can't, I'm working"), Say("这次就不去了", "Not this time"))
    for person, answer in zip(people, (*yes[:coming], *no), strict=False):
        plant_sms(world, person.phone, Say("周六来野餐吗？", "Picnic on Saturday?"), 170, mine=True)
        plant_sms(world, person.phone, answer, rng.randint(5, 160))
    line = say(
        "在{place}集合", "Meet at {place}", place=rng.choice([p.name for p in places(world) if p.category == "park"])
    )
    leave = Tap(Back(), free=True)
    moves = [move for person in people[:coming] for move in (*open_thread(person.phone), *reply(line), leave)]
    return Task(
        instruction=wording(
            rng,
            (
                "我发短信约了几个人周六野餐，给每个答应来的人发“{text}”",
                "I texted some people about a picnic on Saturday. Text “{text}” to each one who said yes",
            ),
            (
                "看看短信里谁答应了周六的野餐，分别回复他们“{text}”",
                "See who accepted my picnic invitation in Messages, and reply “{text}” to each of them",
            ),
            (
                "周六野餐，短信里说要来的人，每人发一条“{text}”",
                "Everyone who texted back yes to Saturday's picnic should get “{text}” from me. Text each of them",
            ),
            text=line,
        ),
        verifier=AllOf(*(sms_sent(person.phone, line) for person in people[:coming])),
        solution=moves[:-1],
    )
